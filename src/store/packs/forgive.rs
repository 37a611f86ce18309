//! Reading a map as `play` does, which assumes what the map needs where no option says otherwise.

use std::sync::Arc;

use crate::{
    app::Assumed,
    map::{EnemyLetters, ExitRule, Fault, Map, Obstacle, Refusal, RuleOptions, Rules},
};

/// A map or its refusal, and what was assumed on the way to it.
pub(super) struct Forgiven {
    pub map: Result<Arc<Map>, Refusal>,
    pub assumed: Assumed,
}

/// Reads `text` under `options`. `vet` is the last test of a map that has been parsed.
pub(super) fn read_forgivingly(
    text: &str,
    options: RuleOptions,
    vet: impl Fn(Map) -> Result<Arc<Map>, Refusal>,
) -> Forgiven {
    let mut rules = options.over(Rules::BONUS);
    let mut assumed = Assumed::default();
    if rules.bonus && options.enemy_letters.is_none() {
        assumed.enemy_letters = unknown_capitals(text);
        rules.enemy_letters = assumed.enemy_letters;
    }
    let mut map = Map::parse(text, rules).and_then(&vet);
    if options.exit.is_none() && map.as_ref().is_err_and(blames_the_locked_exit) {
        assumed.walkable_exit = true;
        rules.exit = ExitRule::Walkable;
        map = Map::parse(text, rules).and_then(&vet);
    }
    Forgiven { map, assumed }
}

/// The capital letters in `text` that stand for no tile.
fn unknown_capitals(text: &str) -> EnemyLetters {
    let unknown: String = ('A'..='Z')
        .filter(|&letter| Rules::BONUS.tile(letter).is_none() && text.contains(letter))
        .collect();
    unknown.parse().expect("no such letter is a tile's")
}

fn blames_the_locked_exit(refusal: &Refusal) -> bool {
    matches!(
        refusal.headline(),
        Fault::CoinBehindExit { .. }
            | Fault::Unwinnable {
                obstacle: Obstacle::LockedExit,
                ..
            }
    )
}
