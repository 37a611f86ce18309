//! Reading the inputs and guarding the outputs of several commands.

use std::{
    hash::{BuildHasher, RandomState},
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{args::RuleFlags, failure::Failure, terminal::warn};
use crate::{
    game::{Replay, Script},
    map::{self, Code, EnemyLetters, Map, Place, RuleOptions, Rules, Tile},
    share::{Shared, looks_like_a_code},
    store::{self, Destination, Protection, Saves, StoreError},
};

/// The rules for the map at `path`. Flags go before its pack, and its pack goes before `base`.
pub(super) fn rules(path: &Path, flags: RuleFlags, base: Rules) -> Result<Rules, Failure> {
    let of_pack = store::pack_rules(store::folder_of(path))?;
    Ok(flags.options().or(of_pack).over(base))
}

/// Reads a map, whether or not it can be won, or fails with its headline fault.
pub(super) fn map(path: &Path, rules: Rules) -> Result<Arc<Map>, Failure> {
    match store::read_map(path, rules) {
        Ok(map) => Ok(Arc::new(map)),
        Err(refusal) => Err(Failure::refused(path, &refusal)),
    }
}

/// Whether an argument is meant as a code or a link. A file of that name goes first.
pub(super) fn names_a_code(argument: &Path) -> bool {
    looks_like_a_code(&argument.to_string_lossy()) && argument.symlink_metadata().is_err()
}

/// The level that `arguments` hold, if they are a code or a link rather than paths. A shell makes
/// several arguments of a code that a mail has wrapped.
pub(super) fn shared_level(
    arguments: &[PathBuf],
    flags: RuleFlags,
) -> Result<Option<Shared>, Failure> {
    let pieces: Vec<_> = arguments
        .iter()
        .map(|piece| piece.to_string_lossy())
        .collect();
    let text = pieces.join(" ");
    let codes = arguments.iter().filter(|piece| names_a_code(piece)).count();
    let has_a_file = arguments
        .iter()
        .any(|piece| piece.symlink_metadata().is_ok());
    if codes == 0 && (has_a_file || !looks_like_a_code(&text)) {
        return Ok(None);
    }
    if codes > 1 || has_a_file {
        return Err(Failure::Usage("give one code or link, by itself".into()));
    }
    if flags.options() != RuleOptions::default() {
        let advice = "a code brings its own rules: leave out the flags that set rules";
        return Err(Failure::Usage(advice.into()));
    }
    Ok(Some(Shared::from_text(&text)?))
}

/// A map and what to play on it: a replay, which brings its own rules, or keys, or nothing.
pub(super) fn map_and_script(
    map_path: &Path,
    replay_path: Option<&Path>,
    keys: Option<&str>,
    flags: RuleFlags,
    base: Rules,
) -> Result<(Arc<Map>, Script), Failure> {
    match replay_path {
        Some(replay_path) => map_and_replay(map_path, replay_path, flags),
        None => Ok((
            map(map_path, rules(map_path, flags, base)?)?,
            keys.unwrap_or_default().parse()?,
        )),
    }
}

/// Reads a replay and its map. Any flags will do that make the file read as the replay's map.
pub(super) fn map_and_replay(
    map_path: &Path,
    replay_path: &Path,
    flags: RuleFlags,
) -> Result<(Arc<Map>, Script), Failure> {
    let replay = store::read_replay(replay_path)?;
    let mismatch = |line, what: String| {
        Failure::from(StoreError::at(
            replay_path,
            Some(Place { line, column: 1 }),
            what,
        ))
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
        // The advice for those faults is to add flags, which need not make this the right map.
        Err(refusal)
            if !matches!(
                refusal.headline().code(),
                Code::BadCharacter | Code::NoPlate | Code::CoinBehindExit
            ) =>
        {
            return Err(Failure::refused(map_path, &refusal));
        }
        _ => {}
    }
    Err(match advice_on_flags(&text, &replay) {
        Some(advice) => mismatch(Replay::BONUS_LINE, advice),
        None => mismatch(
            Replay::MAP_LINE,
            format!(
                "this is a replay of another map than {}",
                map_path.display()
            ),
        ),
    })
}

/// How to change the flags so that `text` reads as the replay's map, if any flags can do that.
fn advice_on_flags(text: &str, replay: &Replay) -> Option<String> {
    let fits = |rules| Map::parse(text, rules).is_ok_and(|map| replay.is_of(&map));
    if fits(replay.rules) {
        return Some("this was recorded with other enemy rules: leave out --enemy-letters".into());
    }
    for letters in likely_enemy_letters(text) {
        let enemy_letters: EnemyLetters = letters.parse().ok()?;
        if fits(Rules {
            bonus: true,
            enemy_letters,
            ..replay.rules
        }) {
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

/// What a run that reads `inputs` must not write over.
pub(super) fn protection(mut inputs: Vec<PathBuf>, force: bool) -> Protection {
    // A map's pack.toml may be a link to a file of another name.
    let maps = inputs.iter().filter(|input| store::is_named_as_map(input));
    let manifests: Vec<PathBuf> = maps
        .map(|map| map.with_file_name(store::MANIFEST_NAME))
        .collect();
    inputs.extend(manifests);
    Protection {
        inputs,
        bests: Saves::of_user().bests().folder(),
        force,
    }
}

/// A random seed that is short enough to copy from the screen.
pub(super) fn new_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}

/// Writes a command's output, and says so if a file had to be given another name.
pub(super) fn write_output(output: &Destination, bytes: &[u8]) -> Result<(), Failure> {
    if let Some(kept_aside) = output.write(bytes)? {
        warn(kept_aside);
    }
    Ok(())
}
