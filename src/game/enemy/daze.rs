//! What makes a jump forgiving: its landing dazes the enemies nearby, which then catch nobody.

use super::spawn::reading_order;
use crate::{
    game::{
        movement::{ActorReport, LANDING_TICKS, STEP_TICKS},
        units::TICKS_PER_SECOND,
    },
    map::Cell,
};

/// How many steps from the player a landing reaches.
pub(super) const DAZE_REACH: u32 = 2;
/// A second is enough for an enemy at the edge of the reach to pass, and for the player to run clear.
const DAZE_TICKS: u8 = TICKS_PER_SECOND as u8;
/// The ticks that follow a touchdown before a jump can daze again: the rest of the landing, and
/// then a step's time.
const RECOVERY_TICKS: u8 = LANDING_TICKS - 1 + STEP_TICKS;

/// Whether the player's next landing will daze. Without this, hopping would be safe everywhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Footing {
    #[default]
    Firm,
    /// The player has landed, and will be firm again after this many ticks.
    Recovering(u8),
    /// The jump under way began too soon after the last.
    Hasty,
}

/// Which enemies are dazed, and for how long. A daze wears off before another can begin.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(in crate::game) struct Daze {
    footing: Footing,
    /// This is boxed because it is rare, and every step of a game's history holds a `Daze`.
    dazed: Option<Box<Dazed>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Dazed {
    ticks_left: u8,
    /// Each dazed enemy is named by the cell in which it started. They are in reading order.
    spawns: Vec<Cell>,
}

impl Daze {
    /// Whether the tick that `player` reports on ends a jump that dazes. Ask before [`Self::tick`].
    #[inline]
    pub fn is_firm_landing(&self, player: ActorReport) -> bool {
        player.landed && self.footing == Footing::Firm
    }

    /// Lets one tick pass, in which the player did what `player` reports.
    #[inline]
    pub fn tick(&mut self, player: ActorReport) {
        if player.landed {
            self.footing = Footing::Recovering(RECOVERY_TICKS);
        } else if let Footing::Recovering(ticks) = self.footing {
            self.footing = match ticks {
                _ if player.took_off => Footing::Hasty,
                1 => Footing::Firm,
                _ => Footing::Recovering(ticks - 1),
            };
        }
        if let Some(dazed) = &mut self.dazed {
            dazed.ticks_left -= 1;
            if dazed.ticks_left == 0 {
                self.dazed = None;
            }
        }
    }

    /// Dazes the enemies that started in these cells.
    pub fn begin(&mut self, mut spawns: Vec<Cell>) {
        if !spawns.is_empty() {
            spawns.sort_by_key(reading_order);
            self.dazed = Some(Box::new(Dazed {
                ticks_left: DAZE_TICKS,
                spawns,
            }));
        }
    }

    /// The sizes of the blocks of memory that it points to.
    pub fn block_sizes(&self) -> [usize; 2] {
        match &self.dazed {
            Some(dazed) => [size_of::<Dazed>(), size_of_val(&dazed.spawns[..])],
            None => [0, 0],
        }
    }

    /// Whether the enemy that started in `spawn` is dazed.
    pub fn holds(&self, spawn: Cell) -> bool {
        let Some(dazed) = &self.dazed else {
            return false;
        };
        dazed
            .spawns
            .binary_search_by_key(&reading_order(&spawn), reading_order)
            .is_ok()
    }
}
