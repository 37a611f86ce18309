//! Reading a replay with its map, and saying why the two do not fit if they do not.

use std::{path::Path, sync::Arc};

use super::{args::RuleFlags, failure::Failure};
use crate::{
    game::{Replay, Script},
    map::{self, Code, EnemyLetters, Map, Place, Rules, Tile},
    store::{self, StoreError},
};

/// The advice for these faults is to add flags, which need not make a map the replay's.
const FAULTS_OF_FLAGS: [Code; 3] = [Code::BadCharacter, Code::NoPlate, Code::CoinBehindExit];

/// Reads a replay and its map. Any flags will do that make the file read as the replay's map.
pub(super) fn map_and_replay(
    map_path: &Path,
    replay_path: &Path,
    flags: RuleFlags,
) -> Result<(Arc<Map>, Script), Failure> {
    let replay = store::read_replay(replay_path)?;
    let mismatch = |line, what: String| {
        let place = Place { line, column: 1 };
        Failure::from(StoreError::at(replay_path, Some(place), what))
    };
    let rules = flags.over(replay.rules);
    if rules.exit != replay.rules.exit {
        let exit = replay.rules.exit.name();
        let advice = format!("this was recorded with --exit {exit}: leave that flag out");
        return Err(mismatch(Replay::EXIT_LINE, advice));
    }

    if flags.no_bonus && replay.rules.bonus {
        let advice = "this was recorded with bonus rules: leave out --no-bonus";
        return Err(mismatch(Replay::BONUS_LINE, advice.into()));
    }

    let bytes =
        store::map_bytes(map_path).map_err(|fault| Failure::refused(map_path, &fault.into()))?;
    let text = map::decode(&bytes);
    match Map::parse(&text, rules) {
        Ok(map) if replay.is_of(&map) => return Ok((Arc::new(map), replay.keys)),
        Err(refusal) if !FAULTS_OF_FLAGS.contains(&refusal.headline().code()) => {
            return Err(Failure::refused(map_path, &refusal));
        }
        _ => {}
    }
    if let Some(advice) = advice_on_flags(&text, &replay) {
        return Err(mismatch(Replay::BONUS_LINE, advice));
    }
    let what = format!(
        "this is a replay of another map than {}",
        map_path.display()
    );
    Err(mismatch(Replay::MAP_LINE, what))
}

/// How to change the flags so that `text` reads as the replay's map, if any flags can do that.
fn advice_on_flags(text: &str, replay: &Replay) -> Option<String> {
    let fits = |rules| Map::parse(text, rules).is_ok_and(|map| replay.is_of(&map));
    if fits(replay.rules) {
        return Some("this was recorded with other enemy rules: leave out --enemy-letters".into());
    }
    for letters in likely_enemy_letters(text) {
        let enemy_letters: EnemyLetters = letters.parse().ok()?;
        let rules = Rules {
            bonus: true,
            enemy_letters,
            ..replay.rules
        };
        if fits(rules) {
            return Some(format!(
                "this replay fits the map with --enemy-letters {enemy_letters}"
            ));
        }
    }
    None
}

/// The sets of letters that the author of `text` may have meant as patrollers. Each has every
/// unknown letter, and none, one or all of terrain's signs, with or without the chaser's letter.
fn likely_enemy_letters(text: &str) -> Vec<String> {
    let mut unknown = String::new();
    let mut signs = String::new();
    for letter in ('!'..='~').filter(|&letter| text.contains(letter)) {
        match Rules::BONUS.tile(letter) {
            None => unknown.push(letter),
            Some(tile) if tile.is_terrain() => signs.push(letter),
            Some(_) => {}
        }
    }
    let mut choices_of_signs = vec![String::new()];
    choices_of_signs.extend(signs.chars().map(String::from));
    if signs.len() > 1 {
        choices_of_signs.push(signs);
    }
    let mut sets = Vec::new();
    for choice in choices_of_signs {
        sets.push(format!("{unknown}{choice}"));
        sets.push(format!("{unknown}{choice}{}", Tile::Chaser.letter()));
    }
    sets
}
