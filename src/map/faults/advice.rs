//! What to tell someone whose map holds a bad character.

use std::sync::LazyLock;

use crate::map::{
    rules::{BonusVeto, Rules},
    tile::{Tile, list_letters, list_letters_and_names},
};

/// The sentence that names every tile that is allowed with or without bonus rules.
pub(super) fn legend(bonus: bool) -> &'static str {
    fn sentence(bonus: bool) -> String {
        format!("a map holds only {}", list_letters_and_names(bonus))
    }
    static PLAIN: LazyLock<String> = LazyLock::new(|| sentence(false));
    static BONUS: LazyLock<String> = LazyLock::new(|| sentence(true));
    if bonus { &BONUS } else { &PLAIN }
}

/// Names a character so that it can be recognised even if it is invisible.
pub(super) fn describe(found: char) -> String {
    match found {
        ' ' => "a space".into(),
        char::REPLACEMENT_CHARACTER => "a byte that is not UTF-8".into(),
        _ if found.is_ascii() => format!("{found:?}"),
        // The number tells a Cyrillic С from the C that it looks like.
        _ => format!("{found:?} (U+{:04X})", u32::from(found)),
    }
}

/// Says what to do about a character that these rules do not allow.
pub(super) fn remedy(found: char, rules: &Rules) -> String {
    if let Some(meant) = Tile::meant_by(found, rules.bonus) {
        return remedy_for_look_alike(found, meant, rules);
    }
    // A tile's own letter is bad only where the tile needs bonus rules.
    match Tile::with_letter(found) {
        Some(tile) if tile.is_terrain() => {
            return format!("the {} tile needs {}", tile.name(), way_to_bonus(rules));
        }
        Some(_) => return format!("enemies need {}", way_to_bonus(rules)),
        None => {}
    }
    let letters = list_letters(rules.bonus, "or");
    match found {
        ' ' | '\t' | '\u{a0}' => "delete it, or write 0 for floor".into(),
        '#' => "a wall is the digit 1, and a map has no comments".into(),
        '\r' => "end lines with LF or CRLF, not with a lone CR".into(),
        '\0' | char::REPLACEMENT_CHARACTER => "save the file as plain UTF-8 text".into(),
        _ if found.is_ascii_alphanumeric() => {
            format!("use {letters}, or {}", as_enemy(found, rules))
        }
        _ => format!("use {letters}"),
    }
}

/// Names what turned bonus rules off, or else what turns them on.
fn way_to_bonus(rules: &Rules) -> String {
    match rules.veto {
        Some(veto) => format!("bonus rules, which {veto} turns off"),
        None => "--bonus or so_long_bonus".into(),
    }
}

/// Says how to write the tile that `found` was meant to be.
fn remedy_for_look_alike(found: char, meant: Tile, rules: &Rules) -> String {
    let letter = meant.letter();
    match meant {
        Tile::Floor => format!("floor is the digit {letter}, or {}", as_enemy(found, rules)),
        Tile::Wall => format!(
            "a wall is the digit {letter}, or {}",
            as_enemy(found, rules)
        ),
        _ if found.is_ascii() => format!("write {letter} in upper case"),
        _ => format!("write {letter} as a Latin letter"),
    }
}

/// Names the flag that would add `found` to the enemy letters.
fn as_enemy(found: char, rules: &Rules) -> String {
    let others = rules.enemy_letters;
    // The two flags cannot be given together.
    let instead = match rules.veto {
        Some(BonusVeto::Flag) => " in place of --no-bonus",
        Some(BonusVeto::Pack) | None => "",
    };
    format!("--enemy-letters {others}{found}{instead} reads it as an enemy")
}
