//! A level that was opened from the menu, be it of a pack or a generated puzzle, or from a code.

use super::{
    game_keys,
    replay::ReplayScreen,
    screen::{Screen, Signal, Transition},
};
use crate::{
    app::{
        editor::{Editing, Work},
        input::{Action, Offer, Scope},
        messages::{Reply, Request},
        play::{Attempt, ParSearch, Scene},
        session::Session,
    },
    game::{Script, TICKS_PER_SECOND},
};

/// The ticks between saves of a level that is half done, which limit what a kill can lose.
const SAVE_INTERVAL: u64 = 5 * TICKS_PER_SECOND as u64;

/// What a win offers when another level follows.
pub(super) const OFFERS_WITH_NEXT: [Offer; 5] = [
    (Action::Confirm, "next"),
    (Action::Restart, "retry"),
    (Action::WatchPar, "watch par"),
    (Action::Share, "share"),
    (Action::Leave, "menu"),
];

/// What a level is one of. That decides where it is kept, and what comes after it.
pub(super) trait Series {
    /// Remembers the attempt if there is something to go on with, and forgets it if not.
    fn save(&self, attempt: &Attempt, session: &mut Session);

    /// Sees the attempt after each tick that is played, to note how it ends.
    fn follow(&mut self, attempt: &mut Attempt, session: &mut Session);

    /// Leads on from a win.
    fn go_on(&mut self, attempt: &mut Attempt, session: &mut Session) -> Transition;

    /// The screen that is to take the level's place, if `reply` brings one that `go_on` asked for.
    fn screen_in(&self, _reply: &Reply, _session: &Session) -> Option<Box<dyn Screen>> {
        None
    }

    /// What the editor opens from this level's pause.
    fn editing(&self, attempt: &Attempt) -> Option<Editing> {
        let view = &attempt.stage.view;
        let work = Work::copy_of(attempt.game().map(), view.title.clone(), view.theme);
        Editing::copy_of(&work).ok()
    }

    /// The result in one line, if there is one to send to a friend.
    fn line_to_share(&self, _session: &Session) -> Option<String> {
        None
    }
}

pub(super) struct LevelScreen {
    attempt: Attempt,
    series: Box<dyn Series>,
    ticks: u64,
    /// Whether the user has asked for the par route, and the solver is still looking for it.
    awaits_par_route: bool,
}

impl LevelScreen {
    /// The screen on which `attempt` is played.
    pub fn open(mut attempt: Attempt, series: impl Series + 'static) -> Box<dyn Screen> {
        attempt.can_be_edited = Work::fits_the_editor(attempt.game().map());
        Box::new(Self {
            attempt,
            series: Box::new(series),
            ticks: 0,
            awaits_par_route: false,
        })
    }

    /// Counts a tick, paused or not, and saves the game on the first and then every few seconds.
    fn keep_time(&mut self, session: &mut Session) -> Transition {
        self.attempt.ask_for_par(session);
        if self.ticks.is_multiple_of(SAVE_INTERVAL) {
            self.series.save(&self.attempt, session);
        }
        self.ticks += 1;
        Transition::Stay
    }

    /// Saves when the focus goes, as a browser may end a hidden page without another word.
    fn save_if_put_aside(&self, signal: Signal, session: &mut Session) {
        if signal == Signal::FocusLost {
            self.series.save(&self.attempt, session);
        }
    }

    /// Asks the host to copy the series' own line if it has one, or else the code of a win.
    fn share(&mut self, session: &mut Session) -> Transition {
        match self.series.line_to_share(session) {
            Some(line) => session.request(Request::Copy(line)),
            None => self.attempt.press(Action::Share, session),
        }
        Transition::Stay
    }

    /// Shows the win to beat, if the level came with one.
    fn watch_friend(&self, session: &Session) -> Transition {
        match &self.attempt.win_to_beat {
            Some(win) => self.watch("Your friend's win", &win.keys, session),
            None => Transition::Stay,
        }
    }

    /// Shows `keys` being played on this level.
    fn watch(&self, title: &str, keys: &Script, session: &Session) -> Transition {
        let map = self.attempt.game().map().clone();
        let view = &self.attempt.stage.view;
        let screen = ReplayScreen::over_level(map, keys.clone(), title.into(), view, session);
        Transition::Push(Box::new(screen))
    }

    /// Shows the win that sets par. It may still have to be found.
    fn watch_par(&mut self, session: &Session) -> Transition {
        self.awaits_par_route = false;
        match self.attempt.par_search() {
            ParSearch::Found(win) => return self.watch("The par route", &win.keys, session),
            ParSearch::NotBegun | ParSearch::Short(_) => self.awaits_par_route = true,
            _ => self.attempt.stage.say("No par route is known."),
        }
        Transition::Stay
    }
}

impl Screen for LevelScreen {
    fn name(&self) -> &'static str {
        "level"
    }

    fn scope(&self) -> Scope {
        Scope::Game
    }

    fn handle(&mut self, signal: Signal, session: &mut Session) -> Transition {
        self.save_if_put_aside(signal, session);
        match signal {
            Signal::Pressed(Action::Confirm) if self.attempt.is_won() => {
                self.series.go_on(&mut self.attempt, session)
            }
            Signal::Pressed(Action::WatchPar) if self.attempt.is_won() => self.watch_par(session),
            Signal::Pressed(Action::WatchFriend) if self.attempt.is_won() => {
                self.watch_friend(session)
            }
            Signal::Pressed(Action::Share) => self.share(session),
            _ => game_keys::handle(&mut self.attempt, signal, session),
        }
    }

    fn handle_covered(&mut self, signal: Signal, session: &mut Session) -> Transition {
        self.save_if_put_aside(signal, session);
        match signal {
            Signal::Pressed(Action::Edit) => {
                Transition::edit_instead(self.series.editing(&self.attempt))
            }
            _ => game_keys::handle_covered(&mut self.attempt, signal),
        }
    }

    fn tick(&mut self, session: &mut Session) -> Transition {
        self.attempt.tick(session);
        self.series.follow(&mut self.attempt, session);
        if !self.attempt.is_won() {
            // The wish was for the win that has been left, and must not interrupt the next.
            self.awaits_par_route = false;
        }
        self.keep_time(session)
    }

    fn tick_covered(&mut self, session: &mut Session) -> Transition {
        self.keep_time(session)
    }

    fn receive(&mut self, reply: &Reply, session: &mut Session) -> Transition {
        self.attempt.receive(reply, session);
        self.attempt.footnote = self.series.line_to_share(session);
        if let Some(next) = self.series.screen_in(reply, session) {
            return Transition::Replace(next);
        }
        if self.awaits_par_route && self.attempt.is_won() {
            return self.watch_par(session);
        }
        Transition::Stay
    }

    fn close(self: Box<Self>, session: &mut Session) {
        self.series.save(&self.attempt, session);
        session.request(Request::StopSolving);
    }

    fn scene(&self) -> Option<&dyn Scene> {
        Some(&self.attempt)
    }

    fn scene_mut(&mut self) -> Option<&mut dyn Scene> {
        Some(&mut self.attempt)
    }
}
