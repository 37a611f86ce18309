//! The rules of play. Knows no window, clock or file, and uses no floats or chance: the same map
//! and inputs give the same game everywhere.

mod actor;
mod chaser;
mod enemies;
mod history;
mod input;
mod jump;
mod line;
mod patroller;
mod replay;
mod score;
mod script;
mod units;

use std::sync::Arc;

pub use actor::{Actor, IDLE_FRAME_TICKS, Pose, STEP_TICKS};
pub use chaser::Chaser;
pub use enemies::Enemies;
pub use history::History;
pub use input::Input;
pub use line::Line;
pub use patroller::Patroller;
pub use replay::{Replay, ReplayError, ReplayFault};
pub use score::{Medal, Par};
pub use script::{MAX_KEYS, Playback, Script, ScriptError, ScriptFault, ScriptKey};
pub use units::{CELL, Position, TICKS_PER_SECOND, Ticks};

use crate::map::{Cell, CellSet, Direction, Map, Walker};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    Unfinished,
    Won,
    Caught,
}

impl Outcome {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Unfinished => "unfinished",
            Self::Won => "won",
            Self::Caught => "caught",
        }
    }
}

/// Something that happened to the player, for sound, effects and the move line to react to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Moved { moves: u32 },
    Bumped,
    Jumped,
    Landed,
    TookCoin(Cell),
    ExitOpened,
    Caught,
    Won,
}

#[derive(Clone, Debug)]
pub struct Game {
    map: Arc<Map>,
    player: Actor,
    enemies: Enemies,
    coins: CellSet,
    /// The coins taken, in order.
    taken: Vec<Cell>,
    moves: u32,
    ticks: Ticks,
    outcome: Outcome,
}

/// A game at one tick, apart from its coins. Its size does not depend on the map's.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Snapshot {
    player: Actor,
    awake: enemies::Awake,
    moves: u32,
    ticks: Ticks,
    outcome: Outcome,
}

impl Snapshot {
    /// Equal for two moments from which, with the same coins, the same inputs have the same results.
    /// `period` is a time after which every patroller is back as it was.
    pub fn search_key(&self, period: Ticks) -> Self {
        Self {
            player: self.player.search_key(),
            awake: self
                .awake
                .iter()
                .map(|&(index, chaser)| (index, chaser.search_key()))
                .collect(),
            moves: 0,
            ticks: Ticks(self.ticks.0 % period.0),
            outcome: self.outcome,
        }
    }
}

impl Game {
    pub fn new(map: Arc<Map>) -> Self {
        Self {
            player: Actor::new(map.start()),
            enemies: Enemies::new(&map),
            coins: map.coins().clone(),
            taken: Vec::new(),
            moves: 0,
            ticks: Ticks(0),
            outcome: Outcome::Unfinished,
            map,
        }
    }

    /// Advances the game by one tick.
    #[inline]
    pub fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        if self.is_over() {
            return;
        }
        self.ticks.0 += 1;
        let player_was = self.player.cell();
        self.move_player(input, events);
        let touched = self.enemies.tick(&self.map, &self.player, player_was);
        if self.player.cell() != player_was {
            self.take_coin(events);
        }
        self.judge(touched, events);
    }

    fn move_player(&mut self, input: Input, events: &mut Vec<Event>) {
        let mut player = self.player;
        let motion = player.tick(input, |cell| self.can_enter(cell));
        self.player = player;
        self.moves += u32::from(motion.entered_cell);
        for (happened, event) in [
            (motion.took_off, Event::Jumped),
            (motion.landed, Event::Landed),
            (motion.bumped, Event::Bumped),
            (motion.entered_cell, Event::Moved { moves: self.moves }),
        ] {
            if happened {
                events.push(event);
            }
        }
    }

    fn take_coin(&mut self, events: &mut Vec<Event>) {
        let cell = self.player.cell();
        if self.coins.remove(cell) {
            self.taken.push(cell);
            events.push(Event::TookCoin(cell));
            if self.is_exit_open() {
                events.push(Event::ExitOpened);
            }
        }
    }

    fn judge(&mut self, touched: bool, events: &mut Vec<Event>) {
        if self.outcome != Outcome::Unfinished {
            return;
        }
        if touched {
            self.outcome = Outcome::Caught;
            events.push(Event::Caught);
        } else if self.is_at_open_exit() && self.player.is_grounded() {
            self.outcome = Outcome::Won;
            events.push(Event::Won);
        }
    }

    fn is_at_open_exit(&self) -> bool {
        self.player.cell() == self.map.exit() && self.is_exit_open()
    }

    fn can_enter(&self, cell: Cell) -> bool {
        let walker = if self.is_exit_open() {
            Walker::Leaving
        } else {
            Walker::Collecting
        };
        self.map.is_passable(cell, walker) && !self.is_at_open_exit()
    }

    /// Whether a step this way from the player's cell would be taken.
    pub fn can_step(&self, direction: Direction) -> bool {
        self.can_enter(self.player.cell().step(direction))
    }

    /// Whether ticks have stopped. A winner first finishes the glide into the exit.
    #[inline]
    pub fn is_over(&self) -> bool {
        match self.outcome {
            Outcome::Unfinished => false,
            Outcome::Won => self.player.is_settled(),
            Outcome::Caught => true,
        }
    }

    pub fn map(&self) -> &Arc<Map> {
        &self.map
    }

    pub fn player(&self) -> &Actor {
        &self.player
    }

    pub fn enemies(&self) -> &Enemies {
        &self.enemies
    }

    /// The coins not yet taken.
    pub fn coins(&self) -> &CellSet {
        &self.coins
    }

    pub fn coins_left(&self) -> usize {
        self.map.coin_count() - self.taken.len()
    }

    /// The coins taken, in order.
    pub fn taken(&self) -> &[Cell] {
        &self.taken
    }

    pub fn is_exit_open(&self) -> bool {
        self.coins_left() == 0
    }

    pub fn moves(&self) -> u32 {
        self.moves
    }

    pub fn ticks(&self) -> Ticks {
        self.ticks
    }

    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    pub fn snapshot(&self) -> Snapshot {
        let Self {
            player,
            moves,
            ticks,
            outcome,
            ..
        } = *self;
        Snapshot {
            player,
            awake: self.enemies.awake(),
            moves,
            ticks,
            outcome,
        }
    }

    /// Goes to another moment of a game on this map, at which the coins taken were the first
    /// `kept` of [`Self::taken`] and then `more`. Returns those that followed `kept` until now.
    pub fn restore(&mut self, moment: &Snapshot, kept: usize, more: &[Cell]) -> Vec<Cell> {
        Snapshot {
            player: self.player,
            moves: self.moves,
            ticks: self.ticks,
            outcome: self.outcome,
            ..
        } = *moment;
        self.enemies.restore(moment.ticks, &moment.awake);
        let returned = self.taken.split_off(kept);
        returned.iter().for_each(|&coin| self.coins.insert(coin));
        for &coin in more {
            self.coins.remove(coin);
            self.taken.push(coin);
        }
        returned
    }
}
