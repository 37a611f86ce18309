//! Reading the inputs that several commands take: rules, maps, codes, keys and seeds.

use std::{
    hash::{BuildHasher, RandomState},
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    args::RuleFlags,
    argument::{exists, names_a_code},
    failure::Failure,
    replay_input::map_and_replay,
};
use crate::{
    game::Script,
    map::{Map, RuleOptions, Rules},
    share::{Shared, looks_like_a_code},
    store,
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

/// The level that `arguments` hold, if they are a code or a link rather than paths. A shell makes
/// several arguments of a code that a mail has wrapped.
pub(super) fn shared_level(
    arguments: &[PathBuf],
    flags: RuleFlags,
) -> Result<Option<Shared>, Failure> {
    let pieces = arguments.iter().map(|piece| piece.to_string_lossy());
    let text = Vec::from_iter(pieces).join(" ");
    let codes = arguments.iter().filter(|piece| names_a_code(piece)).count();
    let has_a_file = arguments.iter().any(|piece| exists(piece));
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
    if let Some(replay_path) = replay_path {
        return map_and_replay(map_path, replay_path, flags);
    }
    let map = map(map_path, rules(map_path, flags, base)?)?;
    Ok((map, keys.unwrap_or_default().parse()?))
}

/// A random seed that is short enough to copy from the screen.
pub(super) fn new_seed() -> u64 {
    const SEEDS: u64 = 1_000_000;
    // The standard library has chance only in the keys of its hash maps.
    RandomState::new().hash_one(()) % SEEDS
}
