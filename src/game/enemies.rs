//! All of a game's enemies, and when they catch the player.

use super::{Actor, Chaser, Patroller, Ticks};
use crate::map::{Cell, Map, Search, Tile, Walker};

/// How near an enemy must be on both axes, in pixels, for the two to be seen to touch.
const CONTACT: i32 = 40;

/// Whether `enemy` catches a `player` who was in `player_was` a tick ago, when it was in `enemy_was`.
#[inline]
fn catches(enemy: &Actor, enemy_was: Cell, player: &Actor, player_was: Cell) -> bool {
    let met = enemy.cell() == player.cell() || (enemy.cell() == player_was && enemy_was == player.cell());
    met && player.is_grounded() && {
        let (a, b) = (enemy.position(), player.position());
        (a.x - b.x).abs() <= CONTACT && (a.y - b.y).abs() <= CONTACT
    }
}

/// The chasers that are awake, each with its index. The rest follows from the map and the time.
pub(super) type Awake = Box<[(u32, Chaser)]>;

#[derive(Clone, Debug)]
pub struct Enemies {
    patrollers: Vec<Patroller>,
    chasers: Vec<Chaser>,
    dens: Vec<Cell>,
    /// A cache of distances from the player; only a map with chasers has one.
    scent: Option<Search>,
}

impl Enemies {
    pub(super) fn new(map: &Map) -> Self {
        let dens: Vec<Cell> = map.grid().all(Tile::Chaser).iter().collect();
        Self {
            patrollers: Patroller::all(map),
            chasers: dens.iter().copied().map(Chaser::asleep).collect(),
            scent: (!dens.is_empty()).then(|| Search::new(map, Walker::Enemy)),
            dens,
        }
    }

    pub fn count(&self) -> usize {
        self.patrollers.len() + self.chasers.len()
    }

    pub fn patrollers(&self) -> &[Patroller] {
        &self.patrollers
    }

    pub fn chasers(&self) -> &[Chaser] {
        &self.chasers
    }

    /// A time after which every patroller is back as it was; in effect never, if that overflows.
    pub fn period(&self) -> Ticks {
        let join = |so_far: u64, Ticks(own)| {
            let (mut divisor, mut rest) = (so_far, own);
            while rest != 0 {
                (divisor, rest) = (rest, divisor % rest);
            }
            (so_far / divisor).checked_mul(own)
        };
        Ticks(self.patrollers.iter().map(Patroller::period).try_fold(1, join).unwrap_or(u64::MAX))
    }

    /// Moves every enemy, and returns whether one then touches the player.
    #[inline]
    pub(super) fn tick(&mut self, map: &Map, player: &Actor, player_was: Cell) -> bool {
        let mut caught = false;
        for patroller in &mut self.patrollers {
            let was = patroller.actor().cell();
            patroller.tick();
            caught |= catches(patroller.actor(), was, player, player_was);
        }
        if let Some(scent) = &mut self.scent {
            for chaser in &mut self.chasers {
                let was = chaser.actor().cell();
                chaser.tick(map, player.cell(), scent);
                caught |= catches(chaser.actor(), was, player, player_was);
            }
        }
        caught
    }

    pub(super) fn awake(&self) -> Awake {
        (0..).zip(self.chasers.iter().copied()).filter(|(_, chaser)| chaser.is_awake()).collect()
    }

    pub(super) fn restore(&mut self, ticks: Ticks, awake: &Awake) {
        self.patrollers.iter_mut().for_each(|patroller| patroller.rewind_to(ticks));
        for (chaser, &den) in self.chasers.iter_mut().zip(&self.dens) {
            *chaser = Chaser::asleep(den);
        }
        for &(index, chaser) in awake {
            self.chasers[index as usize] = chaser;
        }
    }
}
