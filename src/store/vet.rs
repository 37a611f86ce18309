//! The last test of a map that has been read: whether its terrain and enemies allow a win.

use std::{
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use crate::{
    map::{Map, Refusal},
    solve::{Budget, CHECK_STEPS, Winnability, obstacle_in, winnability},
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
    let mut found = winnability(&map, &mut Budget::steps(CHECK_STEPS, &NEVER_CANCELLED));
    if found == Winnability::Undecided
        && let Some(time) = extra_time
    {
        found = winnability(&map, &mut Budget::time(time, &NEVER_CANCELLED));
    }
    if found == Winnability::Hopeless {
        return Err(Refusal::unwinnable(
            map.grid(),
            obstacle_in(&map, &NEVER_CANCELLED),
        ));
    }
    Ok(VettedMap {
        map,
        is_undecided: found != Winnability::Winnable,
        ran_out_of_memory: found == Winnability::OutOfMemory,
    })
}
