//! All of a game's enemies, and when they catch the player.

use super::{Actor, Chaser, Line, Patroller, Ticks, patroller::Patrol};
use crate::map::{Cell, Direction, Map, Search, Tile, Walker};

/// How near an enemy must be on both axes, in pixels, for the two to be seen to touch.
const CONTACT: i32 = 40;

/// Whether `enemy` catches a `player` who was in `player_was` a tick ago, when it was in `enemy_was`.
#[inline]
fn catches(enemy: &Actor, enemy_was: Cell, player: &Actor, player_was: Cell) -> bool {
    let met =
        enemy.cell() == player.cell() || (enemy.cell() == player_was && enemy_was == player.cell());
    met && player.is_grounded() && {
        let (a, b) = (enemy.position(), player.position());
        (a.x - b.x).abs() <= CONTACT && (a.y - b.y).abs() <= CONTACT
    }
}

/// The chasers that are awake, each with its index. The rest follows from the map and the time.
pub(super) type Awake = Box<[(u32, Chaser)]>;

#[derive(Clone, Debug)]
pub struct Enemies {
    /// Sorted by lane.
    patrols: Vec<Patrol>,
    /// Only the patrollers whose lines pass through the player's cell are moved, as only they can
    /// catch anyone. The others are worked out when they are wanted.
    near: Vec<Patroller>,
    near_to: Option<Cell>,
    ticks: Ticks,
    chasers: Vec<Chaser>,
    dens: Vec<Cell>,
    /// A cache of distances from the player; only a map with chasers has one.
    scent: Option<Search>,
}

impl Enemies {
    pub(super) fn new(map: &Map) -> Self {
        let dens: Vec<Cell> = map.grid().all(Tile::Chaser).iter().collect();
        let mut patrols = Patrol::all(map);
        patrols.sort_by_key(|patrol| patrol.line.lane());
        Self {
            patrols,
            near: Vec::new(),
            near_to: None,
            ticks: Ticks(0),
            chasers: dens.iter().copied().map(Chaser::asleep).collect(),
            scent: (!dens.is_empty()).then(|| Search::new(map, Walker::Enemy)),
            dens,
        }
    }

    pub fn patrollers(&self) -> impl Iterator<Item = Patroller> {
        self.patrols.iter().map(|patrol| patrol.at(self.ticks))
    }

    /// Those whose lines have a cell from `min` up to but not including `max`.
    pub fn patrollers_about(&self, min: Cell, max: Cell) -> impl Iterator<Item = Patroller> {
        self.patrols
            .iter()
            .filter(move |patrol| patrol.line.crosses(min, max))
            .map(|patrol| patrol.at(self.ticks))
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
        Ticks(
            self.patrols
                .iter()
                .map(Patrol::period)
                .try_fold(1, join)
                .unwrap_or(u64::MAX),
        )
    }

    /// Moves every enemy, and returns whether one then touches the player.
    #[inline]
    pub(super) fn tick(&mut self, map: &Map, player: &Actor, player_was: Cell) -> bool {
        if self.near_to.replace(player.cell()) != Some(player.cell()) {
            self.find_near(player.cell());
        }
        self.ticks.0 += 1;
        let mut caught = false;
        for patroller in &mut self.near {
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

    fn find_near(&mut self, cell: Cell) {
        self.near.clear();
        for lane in [Direction::Right, Direction::Down].map(|forward| Line::lane_of(cell, forward))
        {
            let patrols = &self.patrols[self
                .patrols
                .partition_point(|patrol| patrol.line.lane() < lane)..];
            let in_lane = patrols
                .iter()
                .take_while(|patrol| patrol.line.lane() == lane);
            self.near.extend(
                in_lane
                    .filter(|patrol| patrol.line.holds(cell))
                    .map(|patrol| patrol.at(self.ticks)),
            );
        }
    }

    pub(super) fn awake(&self) -> Awake {
        (0..)
            .zip(self.chasers.iter().copied())
            .filter(|(_, chaser)| chaser.is_awake())
            .collect()
    }

    pub(super) fn restore(&mut self, ticks: Ticks, awake: &Awake) {
        (self.ticks, self.near_to) = (ticks, None);
        for (chaser, &den) in self.chasers.iter_mut().zip(&self.dens) {
            *chaser = Chaser::asleep(den);
        }
        for &(index, chaser) in awake {
            self.chasers[index as usize] = chaser;
        }
    }
}
