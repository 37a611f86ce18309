//! The way into a generated puzzle: a short wait while the host makes it.

use std::sync::Arc;

use chrono::NaiveDate;

use super::{
    order::PuzzleOrder,
    puzzle::{open_if_made, open_puzzle},
};
use crate::{
    app::{
        editor::{Editing, Work},
        input::{Action, Scope},
        levels::endless_maze,
        messages::Reply,
        puzzles::PuzzleChoice,
        screens::screen::{Screen, Signal, Transition},
        session::Session,
    },
    draw::Panel,
    game::TICKS_PER_SECOND,
};

/// Most puzzles are made sooner than this, and a panel for them would only flash.
const TICKS_BEFORE_PANEL: u32 = TICKS_PER_SECOND / 2;

/// The screen that leads to a day's puzzle.
pub fn open_daily(date: NaiveDate) -> Box<dyn Screen> {
    MakingScreen::open(PuzzleChoice::Daily(date))
}

/// The screen that leads to the editor, on a copy of today's puzzle.
pub fn edit_daily(session: &Session) -> Box<dyn Screen> {
    Box::new(MakingScreen {
        choice: PuzzleChoice::Daily(session.puzzles.today),
        order: None,
        ticks: 0,
        leads_to_editor: true,
    })
}

/// The screen that leads to the round at which the endless run stands. A round that was saved on a
/// maze goes on there.
pub fn open_endless(session: &Session) -> Box<dyn Screen> {
    let round = session.puzzles.round();
    let choice = PuzzleChoice::Endless(round);
    if let Some(game) = session.puzzles.unfinished.in_round(round) {
        let maze = endless_maze(round);
        if game.is_on(&maze) {
            return open_puzzle(choice, Arc::new(maze), None, session);
        }
    }
    MakingScreen::open(choice)
}

struct MakingScreen {
    choice: PuzzleChoice,
    /// It is placed on the first tick, as a screen that this one replaces cancels every question.
    order: Option<PuzzleOrder>,
    ticks: u32,
    leads_to_editor: bool,
}

impl MakingScreen {
    fn open(choice: PuzzleChoice) -> Box<dyn Screen> {
        Box::new(Self {
            choice,
            order: None,
            ticks: 0,
            leads_to_editor: false,
        })
    }
}

impl Screen for MakingScreen {
    fn name(&self) -> &'static str {
        "making"
    }

    fn scope(&self) -> Scope {
        Scope::Menu
    }

    fn handle(&mut self, signal: Signal, _: &mut Session) -> Transition {
        match signal {
            Signal::Pressed(Action::Leave) => Transition::Pop,
            _ => Transition::Stay,
        }
    }

    fn tick(&mut self, session: &mut Session) -> Transition {
        self.ticks += 1;
        if self.order.is_none() {
            self.order = Some(PuzzleOrder::place(self.choice, session));
        }
        Transition::Stay
    }

    fn receive(&mut self, reply: &Reply, session: &mut Session) -> Transition {
        let Some(order) = self.order else {
            return Transition::Stay;
        };
        if self.leads_to_editor
            && let Some(puzzle) = order.puzzle_in(reply)
        {
            let work = Work::copy_of(&puzzle.map, self.choice.title(), self.choice.theme());
            return Transition::edit_instead(Editing::copy_of(&work).ok());
        }
        match open_if_made(order, reply, session) {
            Some(screen) => Transition::Replace(screen),
            None => Transition::Stay,
        }
    }

    fn panel(&self, _: &Session) -> Option<Panel> {
        (self.ticks >= TICKS_BEFORE_PANEL).then(|| Panel {
            title: "Making the puzzle…".into(),
            ..Panel::default()
        })
    }
}
