//! The last test of a map that has been read: whether its terrain and enemies allow a win.

use std::{
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use crate::{
    game::Game,
    map::{ExitRule, Map, Obstacle, Refusal},
    solve::{Budget, CHECK_STEPS, NoSolution, Winnability, solve_from, winnability},
};

/// These searches are short, or have a time limit, so nothing stops them from outside.
static NEVER_CANCELLED: AtomicBool = AtomicBool::new(false);

/// A map that is not known to be hopeless.
pub struct VettedMap {
    pub map: Arc<Map>,
    /// Whether the search ended with neither a win nor a proof that there is none.
    pub is_undecided: bool,
    /// Whether it was the limit of memory that ended the search.
    pub ran_out_of_memory: bool,
}

/// Refuses a map that is proven hopeless. A short search, the same on every machine, always comes
/// first, so that no `extra_time` can let through a map that the game refuses.
pub fn vet(map: Map, extra_time: Option<Duration>) -> Result<VettedMap, Refusal> {
    let map = Arc::new(map);
    let mut found = winnability(&map, &mut short_budget());
    if found == Winnability::Undecided
        && let Some(time) = extra_time
    {
        found = winnability(&map, &mut Budget::time(time, &NEVER_CANCELLED));
    }
    if found == Winnability::Hopeless {
        return Err(Refusal::unwinnable(map.grid(), obstacle_in(&map)));
    }
    Ok(VettedMap {
        map,
        is_undecided: found != Winnability::Winnable,
        ran_out_of_memory: found == Winnability::OutOfMemory,
    })
}

fn short_budget() -> Budget<'static> {
    Budget::steps(CHECK_STEPS, &NEVER_CANCELLED)
}

/// What is to blame on a hopeless map, as far as short searches of easier games can prove it.
fn obstacle_in(map: &Arc<Map>) -> Obstacle {
    if is_won_across_the_exit(map) {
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
    match solve_from(&harmless, &mut short_budget()) {
        Ok(_) => Obstacle::Enemies,
        Err(NoSolution::Impossible) => Obstacle::Terrain,
        Err(_) => Obstacle::TerrainOrEnemies,
    }
}

/// Whether the locked exit is solid, and a short search finds a win once it is walkable.
fn is_won_across_the_exit(map: &Map) -> bool {
    if map.rules().exit == ExitRule::Walkable {
        return false;
    }
    let easier = Arc::new(map.with_walkable_exit());
    winnability(&easier, &mut short_budget()) == Winnability::Winnable
}
