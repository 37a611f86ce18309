//! The steps from a recipe to a puzzle: climb from a few random rooms, trim each, and keep the best.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    appraisal::Appraisal,
    difficulty::Bounds,
    mix::{mix_for, spare_mix},
    mutate::Mutator,
    recipe::PuzzleRecipe,
    search::BitSearch,
    trim::trimmed,
};
use crate::{
    generate::{draft::Draft, rng::Rng},
    map::{Map, Rules},
};

/// This many rooms are climbed from, and more only if none of them has led to a puzzle.
const CLIMBS: u32 = 3;
/// A climb ends when it has tried this many maps, or its searches have met this many states.
const TRIES_PER_CLIMB: u32 = 4000;
const STATES_PER_CLIMB: u32 = 450_000;
/// A change is kept even if it loses this many points, so that a climb can leave a low hill.
const TOLERANCE: i32 = 4;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Puzzle {
    pub map: Arc<Map>,
    /// It is proven that no win has fewer moves.
    pub par: u32,
}

/// A map that can be won, and how good it is.
#[derive(Clone)]
struct ScoredDraft {
    draft: Draft,
    appraisal: Appraisal,
    score: i32,
}

/// Makes a small map with terrain, on which always taking the nearest coin gets stuck or misses par
/// by at least a fifth. Its work is counted and not timed, so every machine makes the same one.
pub fn make_puzzle(recipe: PuzzleRecipe) -> Puzzle {
    let bounds = recipe.difficulty.bounds();
    let mut rng = Rng::new(recipe.seed);
    let mut puzzles = Vec::new();
    for _ in 0..CLIMBS {
        let mutator = Mutator::new(&mut rng, mix_for(recipe.seed), bounds);
        puzzles.extend(find_puzzle(mutator, bounds));
    }
    let mut failures = 0;
    while puzzles.is_empty() {
        let mutator = Mutator::new(&mut rng, spare_mix(failures), bounds);
        puzzles.extend(find_puzzle(mutator, bounds));
        failures += 1;
    }
    let best = puzzles.into_iter().max_by_key(|puzzle| puzzle.score);
    let best = best.expect("the climbs go on until there is a puzzle");
    let map = Map::parse(&best.draft.to_text(), Rules::BONUS);
    Puzzle {
        map: Arc::new(map.expect("a map that can be won is valid")),
        par: best.appraisal.par,
    }
}

/// The trimmed top of one climb, if that is a puzzle.
fn find_puzzle(mutator: Mutator, bounds: Bounds) -> Option<ScoredDraft> {
    let mut search = BitSearch::default();
    let top = climb(mutator, bounds, &mut search)?;
    let draft = trimmed(top.draft, top.appraisal.par, &mut search);
    scored(draft, bounds, &mut search).filter(|found| found.appraisal.is_puzzle(bounds))
}

/// Changes a new room again and again, and returns the best puzzle that it has been, if any.
fn climb(mut mutator: Mutator, bounds: Bounds, search: &mut BitSearch) -> Option<ScoredDraft> {
    let mut current: Option<ScoredDraft> = None;
    let mut best: Option<ScoredDraft> = None;
    for _ in 0..TRIES_PER_CLIMB {
        if search.states_met > STATES_PER_CLIMB {
            break;
        }
        let draft = match &current {
            Some(current) => mutator.changed(&current.draft),
            None => mutator.new_room(),
        };
        let Some(next) = scored(draft, bounds, search) else {
            continue;
        };
        if next.appraisal.is_puzzle(bounds) && next.score > score_of(&best) {
            best = Some(next.clone());
        }
        if next.score + TOLERANCE >= score_of(&current) {
            current = Some(next);
        }
    }
    best
}

/// `draft` with its score, unless it cannot be appraised.
fn scored(draft: Draft, bounds: Bounds, search: &mut BitSearch) -> Option<ScoredDraft> {
    let appraisal = Appraisal::of(&draft, search)?;
    Some(ScoredDraft {
        score: appraisal.score(&draft, bounds),
        appraisal,
        draft,
    })
}

/// The score of a map, where any map is better than none.
fn score_of(found: &Option<ScoredDraft>) -> i32 {
    found.as_ref().map_or(i32::MIN, |found| found.score)
}
