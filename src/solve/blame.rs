//! What is to blame on a map that cannot be won.

use std::sync::{Arc, atomic::AtomicBool};

use super::{
    budget::Budget,
    play::{CHECK_STEPS, NoSolution, Winnability, solve_from, winnability},
};
use crate::{
    game::Game,
    map::{ExitRule, Map, Obstacle},
};

/// What is to blame on a hopeless map, as far as short searches of easier games can prove it.
pub fn obstacle_in(map: &Arc<Map>, cancelled: &AtomicBool) -> Obstacle {
    if is_won_across_the_exit(map, cancelled) {
        return Obstacle::LockedExit;
    }
    // Parsing has found a way between the walls, so a map with one kind of obstacle needs no search.
    if !map.has_terrain() {
        return Obstacle::Enemies;
    }
    if !map.has_enemies() {
        return Obstacle::Terrain;
    }
    let harmless = Game::new(map.clone()).rehearsal();
    match solve_from(&harmless, &mut Budget::steps(CHECK_STEPS, cancelled)) {
        Ok(_) => Obstacle::Enemies,
        Err(NoSolution::Impossible) => Obstacle::Terrain,
        Err(_) => Obstacle::TerrainOrEnemies,
    }
}

/// Whether the locked exit is solid, and a short search finds a win once it is walkable.
fn is_won_across_the_exit(map: &Map, cancelled: &AtomicBool) -> bool {
    if map.rules().exit == ExitRule::Walkable {
        return false;
    }
    let easier = Arc::new(map.with_walkable_exit());
    winnability(&easier, &mut Budget::steps(CHECK_STEPS, cancelled)) == Winnability::Winnable
}
