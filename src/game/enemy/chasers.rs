//! All of a game's chasers, kept so that those asleep cost nothing until the player is near.

use super::{
    chaser::Chaser,
    pursuit::{Navigator, Pursuer},
    spawn::reading_order,
};
use crate::map::{Cell, Direction, Map, Tile};

/// How near the player may come, in steps by path, before a chaser wakes.
const WAKING_DISTANCE: u32 = 8;

#[derive(Clone, Debug)]
pub(super) struct Chasers {
    /// These are in the reading order of their spawns.
    all: Vec<Chaser>,
    /// The indices in `all` of those that are awake, in order.
    awake: Vec<usize>,
    /// A cell that is known to be too far from every sleeper to wake it.
    quiet_cell: Option<Cell>,
    navigator: Navigator,
}

impl Chasers {
    /// The map's chasers, all asleep, unless it has none.
    pub fn of(map: &Map) -> Option<Self> {
        let spawns = map.grid().all(Tile::Chaser);
        let all: Vec<Chaser> = spawns.iter().map(Chaser::asleep).collect();
        if all.is_empty() {
            return None;
        }
        Some(Self {
            all,
            awake: Vec::new(),
            quiet_cell: None,
            navigator: Navigator::new(map),
        })
    }

    pub fn all(&self) -> &[Chaser] {
        &self.all
    }

    pub fn awake(&self) -> impl Iterator<Item = &Chaser> {
        self.awake.iter().map(|&index| &self.all[index])
    }

    /// Removes every chaser that `keep` says no to.
    pub fn retain(&mut self, keep: impl Fn(&Chaser) -> bool) {
        self.all.retain(keep);
        let indices = 0..self.all.len();
        self.awake = indices.filter(|&i| self.all[i].is_awake()).collect();
    }

    /// Whether any chaser counts as being in `cell`.
    pub fn is_any_in(&self, cell: Cell) -> bool {
        let is_there = |chaser: &Chaser| chaser.actor().cell() == cell;
        // A sleeper is where it started.
        self.all.get(self.first_from(cell)).is_some_and(is_there) || self.awake().any(is_there)
    }

    /// Moves all that are awake. Returns whether `catches` holds for any, given the chaser and the
    /// cell that it was in before.
    #[inline]
    pub fn tick(
        &mut self,
        map: &Map,
        player: Cell,
        catches: impl Fn(&Chaser, Cell) -> bool,
    ) -> bool {
        let mut caught = false;
        for (number, &index) in self.awake.iter().enumerate() {
            let chaser = &mut self.all[index];
            let pursuer = Pursuer {
                cell: chaser.actor().cell(),
                number,
                awake_count: self.awake.len(),
            };
            let mut step = None;
            if chaser.is_ready() {
                step = self.navigator.way(map, pursuer, player);
            }
            chaser.tick(step);
            caught |= catches(chaser, pursuer.cell);
        }
        caught
    }

    /// The way to the next cell that `chaser` will be in, if the player stays put.
    pub fn heading(&self, map: &Map, chaser: &Chaser, player: Cell) -> Option<Direction> {
        if !chaser.is_awake() {
            return None;
        }
        if let Some(direction) = chaser.actor().motion().leaving_toward() {
            return Some(direction);
        }
        let index = self.first_from(chaser.spawn());
        let pursuer = Pursuer {
            cell: chaser.actor().cell(),
            number: self.awake.binary_search(&index).ok()?,
            awake_count: self.awake.len(),
        };
        self.navigator.way(map, pursuer, player)
    }

    /// Where those started that are awake and at most `steps` from the player by path.
    pub fn spawns_within(&self, map: &Map, player: Cell, steps: u32) -> Vec<Cell> {
        let is_near = |cell| self.navigator.is_within(map, cell, player, steps);
        let near = self.awake().filter(|chaser| is_near(chaser.actor().cell()));
        near.map(Chaser::spawn).collect()
    }

    /// Wakes every sleeper that the player is near.
    #[inline]
    pub fn wake_those_near(&mut self, map: &Map, player: Cell) {
        if self.quiet_cell == Some(player) || self.awake.len() == self.all.len() {
            return;
        }
        self.quiet_cell = Some(player);
        let left = player.x.saturating_sub(WAKING_DISTANCE);
        let top = player.y.saturating_sub(WAKING_DISTANCE);
        // Only the spawns in a square round the player are looked at, and the rest are skipped.
        let mut index = self.first_from(Cell::new(left, top));
        while let Some(spawn) = self.all.get(index).map(Chaser::spawn)
            && spawn.y <= player.y + WAKING_DISTANCE
        {
            if spawn.x < left {
                index = self.first_from(Cell::new(left, spawn.y));
            } else if spawn.x > player.x + WAKING_DISTANCE {
                index = self.first_from(Cell::new(left, spawn.y + 1));
            } else {
                self.wake_if_near(index, map, player);
                index += 1;
            }
        }
    }

    fn wake_if_near(&mut self, index: usize, map: &Map, player: Cell) {
        let chaser = &mut self.all[index];
        let spawn = chaser.spawn();
        let navigator = &self.navigator;
        if !chaser.is_awake() && navigator.is_within(map, spawn, player, WAKING_DISTANCE) {
            chaser.wake();
            let place = self.awake.partition_point(|&other| other < index);
            self.awake.insert(place, index);
        }
    }

    /// Goes to another time, at which only these chasers were awake. They must be in their order.
    pub fn restore(&mut self, awake: &[Chaser]) {
        let spawns = awake.iter().map(Chaser::spawn);
        if !self.awake().map(Chaser::spawn).eq(spawns.clone()) {
            for &index in &self.awake {
                self.all[index] = Chaser::asleep(self.all[index].spawn());
            }
            self.awake = spawns.map(|spawn| self.first_from(spawn)).collect();
            self.quiet_cell = None;
        }
        for (&index, chaser) in self.awake.iter().zip(awake) {
            self.all[index] = *chaser;
        }
    }

    /// The index of the first chaser that started in `cell`, or after it in reading order.
    fn first_from(&self, cell: Cell) -> usize {
        let is_before = |spawn: Cell| reading_order(&spawn) < reading_order(&cell);
        self.all.partition_point(|chaser| is_before(chaser.spawn()))
    }
}
