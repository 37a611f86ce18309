//! The board of bits states the rules of terrain a second time. This holds it to the game's own.

use std::sync::{Arc, atomic::AtomicBool};

use super::{appraisal::Appraisal, board::BitBoard, search::BitSearch};
use crate::{
    generate::{draft::Draft, rng::Rng},
    map::{Cell, Map, Rules, Tile},
    solve::{Budget, NoSolution, ObviousRoute, obvious_route, par},
};

const MAPS: usize = 6000;

/// A map may have any of these, or all of them.
const TILES: [Tile; 7] = [
    Tile::Wall,
    Tile::Pit,
    Tile::Crack,
    Tile::Ice,
    Tile::Crate,
    Tile::Plate,
    Tile::Gate,
];

static NOT_CANCELLED: AtomicBool = AtomicBool::new(false);

/// A room of up to 7 by 4 cells. One in twenty is as wide as the bits allow, and one as high.
fn random_draft(rng: &mut Rng) -> Draft {
    let mut draft = match rng.below(20) {
        0 => Draft::solid(17, 4),
        1 => Draft::solid(4, 10),
        _ => Draft::solid(6 + rng.below(4) as u32, 4 + rng.below(3) as u32),
    };
    let mut free: Vec<Cell> = draft.inside().collect();
    for &cell in &free {
        draft.set(cell, Tile::Floor);
    }
    let mut tiles = vec![Tile::Player, Tile::Exit];
    tiles.extend(vec![Tile::Coin; 1 + rng.below(3)]);
    for tile in TILES {
        let most = if tile == Tile::Ice { 6 } else { 2 };
        tiles.extend(vec![tile; rng.below(most + 1)]);
    }
    for tile in tiles {
        if let Some(cell) = rng.take(&mut free) {
            draft.set(cell, tile);
        }
    }
    draft
}

/// The par that the real solver proves, unless the map is refused or has no win.
fn real_par(text: &str) -> Option<u32> {
    let map = Arc::new(Map::parse(text, Rules::BONUS).ok()?);
    match par(&map, &NOT_CANCELLED) {
        Ok(win) if win.is_optimal() => Some(win.moves()),
        Err(NoSolution::Impossible) => None,
        other => panic!("the solver gives {other:?} on\n{text}"),
    }
}

#[test]
fn the_bits_and_the_solver_agree_on_each_verdict_and_par() {
    let mut rng = Rng::new(1);
    let mut search = BitSearch::default();
    let mut won = 0;
    let mut hopeless = 0;
    for _ in 0..MAPS {
        let draft = random_draft(&mut rng);
        let text = draft.to_text();
        let board = BitBoard::of(&draft);
        if !board.is_complete() {
            assert!(Map::parse(&text, Rules::BONUS).is_err(), "\n{text}");
            continue;
        }
        // The generator drops a map that has too many states, so it needs no verdict.
        let Ok(win) = search.best_win(&board) else {
            continue;
        };
        assert_eq!(win.map(|win| win.moves), real_par(&text), "\n{text}");
        match win {
            Some(_) => won += 1,
            None => hopeless += 1,
        }
    }
    assert!(won >= 3000 && hopeless >= 1000, "{won} and {hopeless}");
}

#[test]
fn the_real_obvious_route_misses_par_by_a_fifth_wherever_the_bits_say_so() {
    let mut rng = Rng::new(2);
    let mut search = BitSearch::default();
    let mut defeats = 0;
    for _ in 0..MAPS {
        let draft = random_draft(&mut rng);
        let Some(appraisal) = Appraisal::of(&draft, &mut search) else {
            continue;
        };
        let text = draft.to_text();
        let map = Arc::new(Map::parse(&text, Rules::BONUS).expect(&text));
        match obvious_route(&map, &mut Budget::steps(1 << 30, &NOT_CANCELLED)) {
            ObviousRoute::Wins(moves) => {
                // The bits break each tie the luckiest way, so the real route does no better.
                let luckiest = appraisal.obvious.expect(&text);
                assert!(moves >= luckiest, "\n{text}");
                let is_far_off = 5 * moves >= 6 * appraisal.par;
                assert!(is_far_off || !appraisal.defeats_the_obvious(), "\n{text}");
            }
            ObviousRoute::GetsStuck => {}
            ObviousRoute::Unknown => panic!("the obvious route is unknown on\n{text}"),
        }
        defeats += u32::from(appraisal.defeats_the_obvious());
    }
    assert!(defeats >= 100, "only {defeats}");
}
