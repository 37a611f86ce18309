//! The solver against the cell-by-cell model, on maps with terrain and no enemies.

use std::sync::Arc;

use so_long::{game::Game, map::Map};

use super::{
    judge::{check_solver, check_verdict, random_map, scaled},
    model::fewest_moves,
};
use crate::common::*;

const TERRAIN: [&str; 6] = ["_", "%", "~", "$", "+", "|"];

/// Each map has only some kinds of terrain, so that those are thick enough to matter.
pub(super) fn random_terrain_map(dice: &mut Dice) -> Arc<Map> {
    loop {
        let across = 3 + dice.below(7);
        let down = dice.pick(&[1, 2, 2, 3, 3, 4]);
        let mut things = format!("PE{}", "C".repeat(1 + dice.below(3)));
        for _ in 0..2 + dice.below(3) {
            let kind = dice.pick(&["_", "_", "%", "%", "~", "~", "$", "|$+|", "+|"]);
            let most = if "_%~".contains(kind) { 7 } else { 2 };
            things += &kind.repeat(1 + dice.below(most));
        }
        if things.len() <= across * down
            && let Some(map) = random_map(across, down, &things, dice)
        {
            return map;
        }
    }
}

#[test]
fn the_model_gives_the_pars_worked_out_for_the_rules() {
    for (rows, par) in [
        ("111111 1P_CE1 111111", Some(3)),
        ("1111111 1P__CE1 1111111", None),
        ("111 1P1 1_1 1C1 1E1 111", None),
        ("11111111 1C%%P0E1 11111111", Some(8)),
        ("11111111 1P~~~CE1 11111111", Some(5)),
        ("111111 1P~~~1 11C1E1 111111", None),
        ("11111111 1P$__CE1 11111111", Some(5)),
        ("111111 1P$0+1 1|1111 1CE111 111111", Some(7)),
    ] {
        assert_eq!(fewest_moves(&text(rows), Default::default()), par, "{rows}");
    }
}

#[test]
fn the_solver_agrees_with_the_model() {
    let mut dice = Dice::new(1);
    let maps = scaled(3000);
    let mut winnable = 0;
    // For each tile, the winnable maps whose par is different when that tile is floor.
    let mut mattered = [0; TERRAIN.len()];
    for _ in 0..maps {
        let map = random_terrain_map(&mut dice);
        let text = map.grid().to_text();
        let exit = map.rules().exit;
        let truth = fewest_moves(&text, exit);
        check_solver(&Game::new(map.clone()), truth);
        check_verdict(&map, truth);
        if truth.is_none() {
            continue;
        }
        winnable += 1;
        for (tile, count) in TERRAIN.iter().zip(&mut mattered) {
            if text.contains(tile) && fewest_moves(&text.replace(tile, "0"), exit) != truth {
                *count += 1;
            }
        }
    }
    println!("Of {maps} maps {winnable} can be won, and {TERRAIN:?} matter in {mattered:?}.");
    assert!((maps / 4..maps * 4 / 5).contains(&winnable));
    assert!(mattered.iter().all(|&count| count > maps / 200));
}
