//! A crowd of enemies, of which the game looks only at those that can matter.

use std::sync::Arc;

use so_long::{
    game::{Game, ScriptKey},
    map::{Cell, Map, Rules, Search, Tile, Walker},
};

use crate::common::*;

/// A map in which the enemies can reach a plate, so that a rehearsal keeps them.
fn crowded_map(side: usize, dice: &mut Dice) -> Arc<Map> {
    let things = format!("PEC|{}", "X+M_".repeat(side * side / 40));
    loop {
        let text = scatter(side, side, &things, dice, |_, _, dice| dice.below(8) == 0);
        if let Ok(map) = Map::parse(&text, Rules::BONUS) {
            return Arc::new(map);
        }
    }
}

fn check_plates(game: &Game) {
    let patrollers = game.patrollers().map(|enemy| enemy.actor().cell());
    let chasers = game.chasers().iter().map(|enemy| enemy.actor().cell());
    let mut taken: Vec<Cell> = patrollers.chain(chasers).collect();
    taken.push(game.player().cell());
    for plate in game.map().grid().all(Tile::Plate).iter() {
        assert_eq!(game.terrain().is_held(plate), taken.contains(&plate));
    }
}

/// Checks who has woken on the tick that led from `before` to `game`, and where each is heading.
fn check_chasers(before: &Game, game: &Game) {
    let map = &**game.map();
    let mut search = Search::new(map, Walker::Enemy);
    search.start(game.player().cell());
    for (was, chaser) in before.chasers().iter().zip(game.chasers()) {
        let is_near = search.distance(map, chaser.spawn(), 8).is_some();
        assert_eq!(chaser.is_awake(), was.is_awake() || is_near);
        if !chaser.is_awake() {
            assert_eq!(game.heading_of(chaser), None);
        } else if chaser.actor().is_settled() {
            let cell = chaser.actor().cell();
            search.distance(map, cell, u32::MAX);
            let way = search.way_back(cell);
            let way = way.filter(|&way| map.is_passable(cell.step(way), Walker::Enemy));
            assert_eq!(game.heading_of(chaser), way);
        }
    }
}

#[test]
fn waking_headings_and_plates_are_as_a_look_at_every_enemy_finds_them() {
    let mut dice = Dice::new(1);
    for side in [12, 25, 40, 70] {
        let mut game = Game::new(crowded_map(side, &mut dice)).rehearsal();
        let mut snapshots = vec![game.snapshot()];
        for tick in 1..2000 {
            if tick % 300 == 0 {
                let snapshot = &snapshots[dice.below(snapshots.len())];
                game.restore(snapshot);
                assert_eq!(&game.snapshot(), snapshot);
            }
            let before = game.clone();
            game.tick(dice.pick(&ScriptKey::ALL[..4]).input(), &mut Vec::new());
            snapshots.push(game.snapshot());
            check_chasers(&before, &game);
            check_plates(&game);
        }
        assert!(game.chasers().iter().any(|chaser| chaser.is_awake()));
    }
}
