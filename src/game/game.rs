//! One game on one map, and the order of what happens in a tick.

use std::sync::Arc;

use super::{
    board::Board,
    changes::BoardChange,
    enemy::{Chaser, Enemies, Patroller},
    event::Event,
    input::Input,
    movement::{Actor, ActorReport, Gait, Step},
    outcome::Outcome,
    snapshot::{SearchKey, Snapshot},
    terrain::{TerrainRules, change_terrain},
    units::Ticks,
};
use crate::map::{Cell, CellSet, Direction, Map};

#[derive(Clone, Debug)]
pub struct Game {
    board: Board,
    player: Actor,
    enemies: Enemies,
    moves: u32,
    ticks: Ticks,
    outcome: Outcome,
}

impl Game {
    /// A game before its first tick.
    pub fn new(map: Arc<Map>) -> Self {
        Self {
            player: Actor::new(map.start()),
            enemies: Enemies::new(&map),
            board: Board::new(map),
            moves: 0,
            ticks: Ticks(0),
            outcome: Outcome::Unfinished,
        }
    }

    /// A copy in which nobody can be caught, and only the enemies that could hold a plate remain.
    /// Any moves that win this game also win its rehearsal, which is far quicker to search.
    pub fn rehearsal(&self) -> Self {
        let mut copy = self.clone();
        copy.enemies.disarm(&self.board);
        copy
    }

    /// Advances the game by one tick, and adds what happened to `events`.
    #[inline]
    pub fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        if self.is_over() {
            return;
        }
        let report = self.move_player(input, events);
        let map = self.board.map();
        let touched = self.enemies.tick(map, self.ticks, &self.player, report);
        self.ticks.0 += 1;
        if report.entered_cell {
            self.take_any_coin(events);
        }
        self.judge(touched, events);
        if let Some(step) = report.finished {
            self.carry_player_on(step, events);
        }
    }

    /// Moves the player as far as the board allows, and counts a move if a cell is entered.
    #[inline]
    fn move_player(&mut self, input: Input, events: &mut Vec<Event>) -> ActorReport {
        let input = self.heeded(input);
        let gait = input.direction.and_then(|way| self.terrain().gait(way));
        let report = self.player.tick(input, gait);
        match gait {
            Some(Gait::LeapUp) => events.push(Event::Leapt),
            Some(Gait::Push) => events.push(Event::Pushed),
            _ => {}
        }
        if report.took_off {
            events.push(Event::Jumped);
        }
        if report.landed {
            events.push(Event::Landed);
        }
        if report.bumped {
            events.push(Event::Bumped);
        }
        if report.entered_cell {
            self.moves += 1;
            events.push(Event::Moved { moves: self.moves });
            if self.map().has_terrain()
                && let Some(step) = self.player.step()
            {
                change_terrain(&mut self.board, report.cell_before, step, events);
            }
        }
        report
    }

    /// The part of `input` that the next tick acts on: a jump that can start, or else a step that
    /// does not have to wait.
    #[inline]
    pub(super) fn heeded(&self, input: Input) -> Input {
        if !self.player.is_free() {
            return Input::NONE;
        }
        if input.jump && self.terrain().can_jump() {
            return Input::JUMP;
        }
        match input.direction {
            Some(way) if !self.terrain().waits_for_landing(way) => Input::walk(way),
            _ => Input::NONE,
        }
    }

    /// Begins the rest of a leap or a slide, if one follows from the step that has `ended`.
    fn carry_player_on(&mut self, ended: Step, events: &mut Vec<Event>) {
        if !self.map().has_terrain() || self.outcome != Outcome::Unfinished {
            return;
        }
        if let Some(step) = self.terrain().step_after(ended) {
            self.player.carry_on(step);
            if step.gait == Gait::Slide && ended.gait != Gait::Slide {
                events.push(Event::Slid);
            }
        } else if ended.gait == Gait::Slide && self.terrain().is_on_ice() {
            events.push(Event::Bumped);
        }
    }

    /// Takes the coin in the player's cell, if there is one.
    fn take_any_coin(&mut self, events: &mut Vec<Event>) {
        let cell = self.player.cell();
        if self.board.coins().contains(cell) {
            self.board.change(BoardChange::CoinTaken(cell));
            events.push(Event::TookCoin(cell));
            if self.board.is_exit_open() {
                events.push(Event::ExitOpened);
            }
        }
    }

    /// Ends the game if an enemy has `touched` the player, or the player stands in the open exit.
    #[inline]
    fn judge(&mut self, touched: bool, events: &mut Vec<Event>) {
        if self.outcome != Outcome::Unfinished {
            return;
        }
        if touched {
            self.outcome = Outcome::Caught;
            events.push(Event::Caught);
        } else if self.board.is_open_exit(self.player.cell()) && self.player.is_grounded() {
            self.outcome = Outcome::Won;
            events.push(Event::Won);
        }
    }

    /// Whether a step this way from the player's cell would be taken.
    pub fn can_step(&self, direction: Direction) -> bool {
        self.terrain().gait(direction).is_some()
    }

    /// What the terrain would do to the player on the next tick.
    #[inline]
    pub fn terrain(&self) -> TerrainRules<'_> {
        TerrainRules {
            board: &self.board,
            enemies: &self.enemies,
            player: &self.player,
            now: self.ticks,
        }
    }

    /// Whether there are enemies that could end the game. In a rehearsal there are none.
    pub fn can_be_caught(&self) -> bool {
        self.map().has_enemies() && !self.enemies.are_harmless()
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
        self.board.map()
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn player(&self) -> &Actor {
        &self.player
    }

    /// Every patroller as it is on this tick.
    pub fn patrollers(&self) -> impl Iterator<Item = Patroller> {
        let patrols = self.enemies.patrols().iter();
        patrols.map(|patrol| patrol.at(self.ticks))
    }

    /// The patrollers whose lines have a cell from `min` up to but not including `max`.
    pub fn patrollers_about(&self, min: Cell, max: Cell) -> impl Iterator<Item = Patroller> {
        let patrols = self.enemies.patrols().iter();
        let within = patrols.filter(move |patrol| patrol.line.crosses(min, max));
        within.map(|patrol| patrol.at(self.ticks))
    }

    /// A time after which every patroller is back as it was; in effect never, if that overflows.
    pub fn patrol_period(&self) -> Ticks {
        self.enemies.patrol_period()
    }

    /// Every chaser, asleep or awake.
    pub fn chasers(&self) -> &[Chaser] {
        self.enemies.chasers()
    }

    /// The way to the next cell that one of its chasers will be in, if the player stays put. No
    /// rule reads this, so it is worked out only when it is wanted.
    pub fn heading_of(&self, chaser: &Chaser) -> Option<Direction> {
        self.enemies
            .heading_of(chaser, self.map(), self.player.cell())
    }

    /// Whether the enemy that started in `spawn` is dazed by a landing, and so catches nobody.
    pub fn is_dazed(&self, spawn: Cell) -> bool {
        self.enemies.daze().holds(spawn)
    }

    /// The coins not yet taken.
    pub fn coins(&self) -> &CellSet {
        self.board.coins()
    }

    pub fn coins_left(&self) -> usize {
        self.board.coins_left()
    }

    pub fn is_exit_open(&self) -> bool {
        self.board.is_exit_open()
    }

    /// How many cells the player has entered.
    pub fn moves(&self) -> u32 {
        self.moves
    }

    pub fn ticks(&self) -> Ticks {
        self.ticks
    }

    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// Records this tick, for [`Self::restore`].
    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            player: self.player,
            awake_chasers: self.enemies.awake_chasers().copied().collect(),
            daze: self.enemies.daze().clone(),
            board: self.board.bookmark(),
            moves: self.moves,
            ticks: self.ticks,
            outcome: self.outcome,
        }
    }

    /// Goes back or forward to a snapshot, which must have been taken of this game.
    pub fn restore(&mut self, snapshot: &Snapshot) {
        self.player = snapshot.player;
        self.enemies
            .restore(&snapshot.awake_chasers, &snapshot.daze);
        self.board.go_to(snapshot.board);
        self.moves = snapshot.moves;
        self.ticks = snapshot.ticks;
        self.outcome = snapshot.outcome;
    }

    /// What decides the game's future. The caller keeps [`Self::patrol_period`], which is slow.
    pub fn search_key(&self, patrol_period: Ticks) -> SearchKey {
        let awake = self.enemies.awake_chasers();
        SearchKey {
            player: self.player.motion(),
            awake_chasers: awake.map(Chaser::search_key).collect(),
            daze: self.enemies.daze().clone(),
            board: self.board.fingerprint(),
            patrol_time: Ticks(self.ticks.0 % patrol_period.0),
            outcome: self.outcome,
        }
    }
}
