//! From flags to the things that several commands need.

use std::{
    hash::{BuildHasher, RandomState},
    path::Path,
    sync::Arc,
};

use super::{
    Failure,
    args::{ArtFlags, RuleFlags},
};
use crate::{
    draw::Art,
    game::{Replay, Script},
    map::{Code, Map, Place, Rules},
    store::{self, StoreError},
};

impl RuleFlags {
    /// `base` holds what applies where no flag is given.
    pub fn over(self, base: Rules) -> Rules {
        Rules {
            bonus: base.bonus || self.bonus || self.enemy_letters.is_some(),
            exit: self.exit.unwrap_or(base.exit),
            enemy_letters: self.enemy_letters.unwrap_or(base.enemy_letters),
        }
    }
}

impl ArtFlags {
    pub fn load(&self) -> Result<Art, StoreError> {
        self.textures
            .as_deref()
            .map_or(Ok(Art::default()), store::read_pack)
    }
}

pub(super) fn map(path: &Path, rules: Rules) -> Result<Map, Failure> {
    store::read_map(path, rules).map_err(|refusal| Failure::refused(path, &refusal))
}

/// A map and what to play on it: a replay, which brings its own rules, or keys, or nothing.
pub(super) fn script(
    map_path: &Path,
    replay: Option<&Path>,
    keys: Option<&str>,
    flags: RuleFlags,
    base: Rules,
) -> Result<(Arc<Map>, Script), Failure> {
    let Some(path) = replay else {
        return Ok((
            Arc::new(map(map_path, flags.over(base))?),
            keys.unwrap_or_default().parse()?,
        ));
    };
    let Replay {
        map: id,
        rules,
        keys,
    } = store::read_replay(path)?;
    let mismatch = |line, what: String| {
        Err(StoreError::at(path, Some(Place { line, column: 1 }), what).into())
    };
    let asked = flags.over(rules);
    if asked.exit != rules.exit {
        return mismatch(
            Replay::EXIT_LINE,
            format!(
                "this was recorded with --exit {}: leave that flag out",
                rules.exit.name()
            ),
        );
    }
    if asked != rules {
        return mismatch(
            Replay::BONUS_LINE,
            "this was recorded with other enemy rules: leave out --bonus and --enemy-letters"
                .into(),
        );
    }
    match store::read_map(map_path, rules) {
        Ok(map) if map.id() == id => Ok((Arc::new(map), keys)),
        // Those two refusals would advise flags that the replay rules out.
        Err(refusal)
            if !matches!(
                refusal.headline().code(),
                Code::BadCharacter | Code::CoinBehindExit
            ) =>
        {
            Err(Failure::refused(map_path, &refusal))
        }
        _ => mismatch(
            Replay::MAP_LINE,
            format!(
                "this is a replay of another map than {}",
                map_path.display()
            ),
        ),
    }
}

/// Short enough to copy from the screen.
pub(super) fn new_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}
