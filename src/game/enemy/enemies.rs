//! All of a game's enemies, and when they catch the player.

use num_integer::Integer;

use super::{
    chaser::{AwakeChaser, Chaser},
    patrol::Patrol,
    patrol_line::Lane,
    patroller::Patroller,
};
use crate::{
    game::{movement::Actor, units::Ticks},
    map::{Cell, Map, Search, Tile, Walker},
};

/// How near an enemy must be on both axes, in pixels, for the two to be seen to touch.
const CONTACT_PIXELS: i32 = 40;

#[derive(Clone, Debug)]
pub(in crate::game) struct Enemies {
    /// These are sorted by lane.
    patrols: Vec<Patrol>,
    /// Only the patrollers whose lines pass through the player's cell are moved, as only they can
    /// catch anyone. The others are worked out when they are wanted.
    near: Vec<Patroller>,
    /// The cell for which `near` was chosen, unless `near` is out of date.
    near_to: Option<Cell>,
    chasers: Vec<Chaser>,
    /// The cell in which each chaser starts.
    spawns: Vec<Cell>,
    /// A cache of distances from the player. Only a map with chasers has one.
    distances: Option<Search>,
}

impl Enemies {
    /// The map's enemies as they are before the first tick.
    pub fn new(map: &Map) -> Self {
        let spawns: Vec<Cell> = map.grid().all(Tile::Chaser).iter().collect();
        let mut patrols = Patrol::all(map);
        patrols.sort_by_key(|patrol| patrol.line.lane());
        Self {
            patrols,
            near: Vec::new(),
            near_to: None,
            chasers: spawns.iter().copied().map(Chaser::asleep).collect(),
            distances: (!spawns.is_empty()).then(|| Search::new(map, Walker::Enemy)),
            spawns,
        }
    }

    /// Every patroller's round, from which its place at any time follows.
    pub fn patrols(&self) -> &[Patrol] {
        &self.patrols
    }

    pub fn chasers(&self) -> &[Chaser] {
        &self.chasers
    }

    /// The least common multiple of the patrollers' periods, or the longest time if that overflows.
    pub fn patrol_period(&self) -> Ticks {
        let mut common: u64 = 1;
        for patrol in &self.patrols {
            // The library's `lcm` cannot report an overflow, so only its `gcd` is used.
            let Ticks(period) = patrol.period();
            match common.checked_mul(period / common.gcd(&period)) {
                Some(multiple) => common = multiple,
                None => return Ticks(u64::MAX),
            }
        }
        Ticks(common)
    }

    /// Moves every enemy on by one tick from the time `now`. Returns whether one then touches the
    /// player, who has already moved and was in `player_was` before that.
    #[inline]
    pub fn tick(&mut self, map: &Map, now: Ticks, player: &Actor, player_was: Cell) -> bool {
        if self.near_to != Some(player.cell()) {
            self.choose_near(player.cell(), now);
        }
        let mut caught = false;
        for patroller in &mut self.near {
            let was = patroller.actor().cell();
            patroller.tick();
            caught |= catches(patroller.actor(), was, player, player_was);
        }
        if let Some(distances) = &mut self.distances {
            for chaser in &mut self.chasers {
                let was = chaser.actor().cell();
                chaser.tick(map, player.cell(), distances);
                caught |= catches(chaser.actor(), was, player, player_was);
            }
        }
        caught
    }

    /// Fills `near` with the patrollers whose lines pass through `cell`, as they are at `now`.
    fn choose_near(&mut self, cell: Cell, now: Ticks) {
        self.near_to = Some(cell);
        self.near.clear();
        for lane in [Lane::Row(cell.y), Lane::Column(cell.x)] {
            let first = self
                .patrols
                .partition_point(|patrol| patrol.line.lane() < lane);
            for patrol in &self.patrols[first..] {
                if patrol.line.lane() != lane {
                    break;
                }
                if patrol.line.holds(cell) {
                    self.near.push(patrol.at(now));
                }
            }
        }
    }

    /// The only enemies that a snapshot must keep: the rest follow from the map and the time.
    pub fn awake_chasers(&self) -> impl Iterator<Item = AwakeChaser> {
        (0..)
            .zip(&self.chasers)
            .filter(|(_, chaser)| chaser.is_awake())
            .map(|(index, &chaser)| AwakeChaser { index, chaser })
    }

    /// Goes to another time, at which only these chasers were awake.
    pub fn restore(&mut self, awake_chasers: &[AwakeChaser]) {
        self.near_to = None;
        for (chaser, &spawn) in self.chasers.iter_mut().zip(&self.spawns) {
            *chaser = Chaser::asleep(spawn);
        }
        for awake in awake_chasers {
            self.chasers[awake.index as usize] = awake.chaser;
        }
    }
}

/// Whether `enemy` catches `player`, given the cells that the two were in a tick ago.
#[inline]
fn catches(enemy: &Actor, enemy_was: Cell, player: &Actor, player_was: Cell) -> bool {
    let share_a_cell = enemy.cell() == player.cell();
    let swapped_cells = enemy.cell() == player_was && enemy_was == player.cell();
    (share_a_cell || swapped_cells) && player.is_grounded() && are_touching(enemy, player)
}

/// Whether two actors are near enough to be seen to touch.
fn are_touching(enemy: &Actor, player: &Actor) -> bool {
    let gap_x = enemy.position().x - player.position().x;
    let gap_y = enemy.position().y - player.position().y;
    gap_x.abs() <= CONTACT_PIXELS && gap_y.abs() <= CONTACT_PIXELS
}
