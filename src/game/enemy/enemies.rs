//! All of a game's enemies, and when they catch the player.

use std::sync::Arc;

use num_integer::Integer;

use super::{
    chaser::Chaser,
    chasers::Chasers,
    daze::{DAZE_REACH, Daze},
    patrol::Patrol,
    patrol_line::Lane,
    patroller::Patroller,
};
use crate::{
    game::{
        board::Board,
        movement::{Actor, ActorReport, STEP_TICKS},
        units::Ticks,
    },
    map::{Cell, CellSet, Direction, Map, Search, Tile, Walker},
};

/// How near an enemy must be on both axes, in pixels, for the two to be seen to touch.
const CONTACT_PIXELS: i32 = 40;

#[derive(Clone, Debug)]
pub(in crate::game) struct Enemies {
    /// These are sorted by lane, and then along it.
    patrols: Arc<[Patrol]>,
    /// Only the patrollers that are near the player along their own lines are moved, as only they
    /// can catch anyone. The others are worked out when they are wanted.
    near: Vec<Patroller>,
    /// The cell for which `near` was chosen, unless `near` is out of date.
    near_to: Option<Cell>,
    chasers: Option<Chasers>,
    daze: Daze,
    /// In a rehearsal they catch nobody.
    are_harmless: bool,
}

impl Enemies {
    /// The map's enemies as they are before the first tick.
    pub fn new(map: &Map) -> Self {
        let mut patrols = Patrol::all(map);
        patrols.sort_by_key(|patrol| (patrol.line.lane(), patrol.line.span().start));
        Self {
            patrols: patrols.into(),
            near: Vec::new(),
            near_to: None,
            chasers: Chasers::of(map),
            daze: Daze::default(),
            are_harmless: false,
        }
    }

    /// Makes every enemy harmless, and removes those that can never be on one of the board's plates.
    pub fn disarm(&mut self, board: &Board) {
        let map = board.map();
        // A plate matters only where there is a gate.
        let mut plates = board.plates();
        if map.grid().all(Tile::Gate).is_empty() {
            plates = &[];
        }
        let is_plate = |cell| map.holds(Tile::Plate, cell);
        let can_hold = |patrol: &Patrol| !plates.is_empty() && patrol.line.cells().any(is_plate);
        self.patrols = self.patrols.iter().copied().filter(can_hold).collect();
        if let Some(chasers) = &mut self.chasers {
            let reach = reach_of_enemies(map, plates);
            chasers.retain(|chaser| reach.contains(chaser.spawn()));
        }
        self.chasers.take_if(|chasers| chasers.all().is_empty());
        self.near_to = None;
        self.daze = Daze::default();
        self.are_harmless = true;
    }

    /// Whether any enemy counts as being in `cell` at the time `now`.
    pub fn is_any_in(&self, cell: Cell, now: Ticks) -> bool {
        // A patroller is never more than one cell from where its step began.
        let mut patrols = patrols_near(&self.patrols, cell, now, 1);
        let has_chaser = |chasers: &Chasers| chasers.is_any_in(cell);
        patrols.any(|patrol| patrol.at(now).actor().cell() == cell)
            || self.chasers.as_ref().is_some_and(has_chaser)
    }

    /// Every patroller's round, from which its place at any time follows.
    pub fn patrols(&self) -> &[Patrol] {
        &self.patrols
    }

    pub fn chasers(&self) -> &[Chaser] {
        self.chasers.as_ref().map_or(&[], Chasers::all)
    }

    /// The way to the next cell that `chaser` will be in, if the player stays put.
    pub fn heading_of(&self, chaser: &Chaser, map: &Map, player: Cell) -> Option<Direction> {
        self.chasers.as_ref()?.heading(map, chaser, player)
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
        for patrol in self.patrols.iter() {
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
        if self.patrols.is_empty() && self.chasers.is_none() {
            return false;
        }
        let patrollers_begin_a_step = now.0.is_multiple_of(u64::from(STEP_TICKS));
        if self.near_to != Some(player.cell()) || patrollers_begin_a_step {
            self.choose_near(player.cell(), now);
        }
        if let Some(chasers) = &mut self.chasers {
            chasers.wake_those_near(map, player.cell());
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
        if let Some(chasers) = &mut self.chasers {
            let catches = |chaser: &Chaser, was| {
                meets(chaser.actor(), was, player, report.cell_before)
                    && !self.daze.holds(chaser.spawn())
            };
            caught |= chasers.tick(map, player.cell(), catches);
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
        if let Some(chasers) = &self.chasers {
            spawns.extend(chasers.spawns_within(map, landing, DAZE_REACH));
        }
        self.daze.begin(spawns);
    }

    /// Fills `near` with the patrollers that could catch or be dazed by a player in `cell` before
    /// their next step begins, as they are at `now`.
    fn choose_near(&mut self, cell: Cell, now: Ticks) {
        self.near_to = Some(cell);
        self.near.clear();
        for patrol in patrols_near(&self.patrols, cell, now, DAZE_REACH + 1) {
            self.near.push(patrol.at(now));
        }
    }

    /// The only enemies that a snapshot must keep: the rest follow from the map and the time.
    pub fn awake_chasers(&self) -> impl Iterator<Item = &Chaser> {
        self.chasers.iter().flat_map(Chasers::awake)
    }

    /// Goes to another time, at which only these chasers were awake. They must be in their order.
    pub fn restore(&mut self, awake_chasers: &[Chaser], daze: &Daze) {
        self.near_to = None;
        self.daze = daze.clone();
        if let Some(chasers) = &mut self.chasers {
            chasers.restore(awake_chasers);
        }
    }
}

/// The patrols whose lines pass through `cell`, and whose patrollers began the step under way at
/// `now` at most `steps` from it. `patrols` must be sorted by lane, and then along it.
#[inline]
fn patrols_near(
    patrols: &[Patrol],
    cell: Cell,
    now: Ticks,
    steps: u32,
) -> impl Iterator<Item = &Patrol> {
    let in_lane = |lane: Lane, along: u32| {
        // The lines of one lane never overlap, so the patrols on one line lie together.
        let first = patrols.partition_point(|patrol| {
            (patrol.line.lane(), patrol.line.span().end) <= (lane, along)
        });
        let rest = patrols[first..].iter();
        rest.take_while(move |patrol| patrol.line.lane() == lane && patrol.line.holds(cell))
    };
    in_lane(Lane::Row(cell.y), cell.x)
        .chain(in_lane(Lane::Column(cell.x), cell.y))
        .filter(move |patrol| patrol.cell_before_step(now).manhattan(cell) <= steps)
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
