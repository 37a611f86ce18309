//! What a code holds once it is unpacked: a byte of rules, a byte for the theme, and lines of text.

use super::{
    error::ShareError,
    limits::{MAX_CELLS, MAX_TITLE_LENGTH},
};
use crate::{
    draw::Theme,
    game::{Script, ScriptError, ScriptFault},
    map::{ExitRule, Map, Rules},
};

const BONUS_BIT: u8 = 1;
const WALKABLE_EXIT_BIT: u8 = 2;

/// A theme's number is its place here, so a new one goes at the end.
const THEMES: [Theme; Theme::ALL.len()] = [
    Theme::Garden,
    Theme::Tomb,
    Theme::Frost,
    Theme::Ember,
    Theme::Canyon,
    Theme::Harbour,
];

/// A level as it has been read. Its keys have not been played yet.
pub(super) struct Contents {
    pub map: Map,
    pub title: String,
    pub theme: Theme,
    pub keys: Option<Script>,
}

pub(super) fn write(
    map: &Map,
    title: &str,
    theme: Theme,
    keys: Option<&Script>,
) -> Result<Vec<u8>, ShareError> {
    check_size(map)?;
    let title = clean_title(title);
    let keys = keys.map_or(String::new(), |keys| keys.to_string().replace(' ', ""));
    // The grid's own text has an X for every patroller, so a code needs no enemy letters.
    let rows = map.grid().to_text();
    let theme_number = THEMES.iter().position(|&listed| listed == theme);
    let theme_number = theme_number.expect("every theme has a number") as u8;
    let mut bytes = vec![rules_byte(map.rules()), theme_number];
    bytes.extend(format!("{title}\n{keys}\n{rows}").bytes());
    Ok(bytes)
}

pub(super) fn read(bytes: &[u8]) -> Result<Contents, ShareError> {
    let lacks_a_part = ShareError::Malformed("a part of it is missing");
    let [rules, theme_number, text @ ..] = bytes else {
        return Err(lacks_a_part);
    };
    let text = str::from_utf8(text).map_err(|_| ShareError::Malformed("its text is not UTF-8"))?;
    let mut parts = text.splitn(3, '\n');
    let (Some(title), Some(keys), Some(rows)) = (parts.next(), parts.next(), parts.next()) else {
        return Err(lacks_a_part);
    };
    let map = Map::parse(rows, read_rules(*rules)?).map_err(ShareError::BadMap)?;
    check_size(&map)?;
    // A theme from a later release changes only the look, so it is no reason to refuse a level.
    let theme = THEMES.get(usize::from(*theme_number));
    Ok(Contents {
        map,
        title: clean_title(title),
        theme: theme.copied().unwrap_or_default(),
        keys: read_keys(keys)?,
    })
}

fn check_size(map: &Map) -> Result<(), ShareError> {
    let cells = u64::from(map.width()) * u64::from(map.height());
    if cells > MAX_CELLS {
        return Err(ShareError::MapTooLarge(cells));
    }
    Ok(())
}

/// The start of `title` as one line, with nothing in it that a terminal would obey, or that would
/// turn the text around it backwards.
fn clean_title(title: &str) -> String {
    let is_command = |letter: char| {
        letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let text = title.replace(is_command, " ");
    let words: Vec<&str> = text.split_whitespace().collect();
    let start: String = words.join(" ").chars().take(MAX_TITLE_LENGTH).collect();
    start.trim_end().into()
}

fn rules_byte(rules: Rules) -> u8 {
    let mut byte = 0;
    if rules.bonus {
        byte |= BONUS_BIT;
    }
    if rules.exit == ExitRule::Walkable {
        byte |= WALKABLE_EXIT_BIT;
    }
    byte
}

fn read_rules(byte: u8) -> Result<Rules, ShareError> {
    if byte & !(BONUS_BIT | WALKABLE_EXIT_BIT) != 0 {
        return Err(ShareError::Malformed("it has an unknown rule"));
    }
    let is_walkable = byte & WALKABLE_EXIT_BIT != 0;
    Ok(Rules {
        bonus: byte & BONUS_BIT != 0,
        exit: if is_walkable {
            ExitRule::Walkable
        } else {
            ExitRule::Solid
        },
        ..Rules::default()
    })
}

fn read_keys(line: &str) -> Result<Option<Script>, ShareError> {
    if line.is_empty() {
        return Ok(None);
    }
    let keys = line
        .parse()
        .map_err(|error: ScriptError| match error.fault {
            ScriptFault::TooMany => ShareError::WinTooLong,
            _ => ShareError::Malformed("its win is not made of keys"),
        })?;
    Ok(Some(keys))
}
