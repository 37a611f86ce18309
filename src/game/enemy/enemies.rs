//! All of a game's enemies, and when they catch the player.

use num_integer::Integer;

use super::{
    chaser::Chaser,
    daze::{DAZE_REACH, Daze},
    patrol::Patrol,
    patrol_line::Lane,
    patroller::Patroller,
};
use crate::{
    game::{
        board::Board,
        movement::{Actor, ActorReport},
        units::Ticks,
    },
    map::{Cell, CellSet, Map, Search, Tile, Walker},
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
    daze: Daze,
    /// In a rehearsal they catch nobody.
    are_harmless: bool,
    /// A cache of distances from the player. Only a map with chasers has one.
    distances: Option<Search>,
}

impl Enemies {
    /// The map's enemies as they are before the first tick.
    pub fn new(map: &Map) -> Self {
        let spawns = map.grid().all(Tile::Chaser);
        let chasers: Vec<Chaser> = spawns.iter().map(Chaser::asleep).collect();
        let mut patrols = Patrol::all(map);
        patrols.sort_by_key(|patrol| patrol.line.lane());
        Self {
            patrols,
            near: Vec::new(),
            near_to: None,
            distances: (!chasers.is_empty()).then(|| Search::new(map, Walker::Enemy)),
            chasers,
            daze: Daze::default(),
            are_harmless: false,
        }
    }

    /// Makes every enemy harmless, and removes those that can never be on one of the board's plates.
    pub fn disarm(&mut self, board: &Board) {
        let map = board.map();
        let mut plates = board.plates();
        if map.grid().all(Tile::Gate).is_empty() {
            plates = &[];
        }
        self.patrols.retain(|patrol| {
            let is_plate = |cell| map.holds(Tile::Plate, cell);
            !plates.is_empty() && patrol.line.cells().any(is_plate)
        });
        if !self.chasers.is_empty() {
            let reach = reach_of_enemies(map, plates);
            self.chasers.retain(|chaser| reach.contains(chaser.spawn()));
        }
        self.near_to = None;
        self.daze = Daze::default();
        self.are_harmless = true;
    }

    /// Whether any enemy counts as being in `cell` at the time `now`.
    pub fn is_any_in(&self, cell: Cell, now: Ticks) -> bool {
        let is_there = |actor: &Actor| actor.cell() == cell;
        patrols_through(&self.patrols, cell).any(|patrol| is_there(patrol.at(now).actor()))
            || self.chasers.iter().any(|chaser| is_there(chaser.actor()))
    }

    /// Every patroller's round, from which its place at any time follows.
    pub fn patrols(&self) -> &[Patrol] {
        &self.patrols
    }

    pub fn chasers(&self) -> &[Chaser] {
        &self.chasers
    }

    pub fn are_harmless(&self) -> bool {
        self.are_harmless
    }

    pub fn daze(&self) -> &Daze {
        &self.daze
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

    /// Moves every enemy on by one tick from the time `now`. Returns whether one then catches the
    /// player, who has already moved as `report` says.
    #[inline]
    pub fn tick(&mut self, map: &Map, now: Ticks, player: &Actor, report: ActorReport) -> bool {
        if self.patrols.is_empty() && self.chasers.is_empty() {
            return false;
        }
        if self.near_to != Some(player.cell()) {
            self.choose_near(player.cell(), now);
        }
        if !self.are_harmless {
            let dazes = self.daze.is_firm_landing(report);
            self.daze.tick(report);
            if dazes {
                self.daze_those_near(map, player.cell());
            }
        }

        let mut caught = false;
        for patroller in &mut self.near {
            let was = patroller.actor().cell();
            patroller.tick();
            caught |= meets(patroller.actor(), was, player, report.cell_before)
                && !self.daze.holds(patroller.spawn());
        }
        if let Some(distances) = &mut self.distances {
            for chaser in &mut self.chasers {
                let was = chaser.actor().cell();
                chaser.tick(map, player.cell(), distances);
                caught |= meets(chaser.actor(), was, player, report.cell_before)
                    && !self.daze.holds(chaser.spawn());
            }
        }
        caught && !self.are_harmless
    }

    /// Dazes every enemy that could walk to `landing` in a few steps.
    fn daze_those_near(&mut self, map: &Map, landing: Cell) {
        let mut spawns = Vec::new();
        for patroller in &self.near {
            if patroller.actor().cell().manhattan(landing) <= DAZE_REACH {
                spawns.push(patroller.spawn());
            }
        }
        if let Some(distances) = &mut self.distances {
            for chaser in &self.chasers {
                if chaser.is_within(DAZE_REACH, map, landing, distances) {
                    spawns.push(chaser.spawn());
                }
            }
        }
        self.daze.begin(spawns);
    }

    /// Fills `near` with the patrollers whose lines pass through `cell`, as they are at `now`.
    fn choose_near(&mut self, cell: Cell, now: Ticks) {
        self.near_to = Some(cell);
        self.near.clear();
        for patrol in patrols_through(&self.patrols, cell) {
            self.near.push(patrol.at(now));
        }
    }

    /// The only enemies that a snapshot must keep: the rest follow from the map and the time.
    pub fn awake_chasers(&self) -> impl Iterator<Item = &Chaser> {
        self.chasers.iter().filter(|chaser| chaser.is_awake())
    }

    /// Goes to another time, at which only these chasers were awake. They must be in their order.
    pub fn restore(&mut self, mut awake_chasers: &[Chaser], daze: &Daze) {
        self.near_to = None;
        self.daze = daze.clone();
        for chaser in &mut self.chasers {
            match awake_chasers {
                [awake, rest @ ..] if awake.spawn() == chaser.spawn() => {
                    *chaser = *awake;
                    awake_chasers = rest;
                }
                _ => *chaser = Chaser::asleep(chaser.spawn()),
            }
        }
    }
}

/// The patrols whose lines pass through `cell`. `patrols` must be sorted by lane.
#[inline]
fn patrols_through(patrols: &[Patrol], cell: Cell) -> impl Iterator<Item = &Patrol> {
    let in_lane = |lane| {
        let first = patrols.partition_point(|patrol| patrol.line.lane() < lane);
        let rest = patrols[first..].iter();
        rest.take_while(move |patrol| patrol.line.lane() == lane)
    };
    in_lane(Lane::Row(cell.y))
        .chain(in_lane(Lane::Column(cell.x)))
        .filter(move |patrol| patrol.line.holds(cell))
}

/// Every cell from which an enemy could walk to one of `goals`.
fn reach_of_enemies(map: &Map, goals: &[Cell]) -> CellSet {
    let mut reach = CellSet::new(map.width(), map.height());
    let mut search = Search::new(map, Walker::Enemy);
    for &goal in goals {
        if !reach.contains(goal) {
            search.start(goal);
            for &cell in search.exhaust(map) {
                reach.insert(cell);
            }
        }
    }
    reach
}

/// Whether `enemy` runs into `player` on the ground, given the cells that they were in a tick ago.
#[inline]
fn meets(enemy: &Actor, enemy_was: Cell, player: &Actor, player_was: Cell) -> bool {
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
