//! `so_long MAP.ber`: one map, which may be recorded, and reloaded when it is saved.

use std::sync::Arc;

use super::{
    game_keys,
    screen::{Screen, Signal, Transition},
    watch::{FaultySaveScreen, check_map_now_and_then},
};
use crate::{
    app::{
        input::{Action, Offer, Scope},
        messages::{FileRequest, Reply, Request},
        play::{Attempt, Scene},
        session::Session,
    },
    draw::Theme,
    game::{TICKS_PER_SECOND, Ticks},
    map::Map,
};

/// How long the result shows before the window closes.
const RESULT_TICKS: u32 = TICKS_PER_SECOND * 3 / 2;
/// The ticks between saves of the recording, which limit what a kill can lose.
const RECORD_INTERVAL: u64 = 5 * TICKS_PER_SECOND as u64;
/// An author who wins a watched map wants to go on editing it.
const OFFERS_WHILE_WATCHING: [Offer; 3] = [
    (Action::Restart, "restart"),
    (Action::Share, "share"),
    (Action::Leave, "quit"),
];

#[derive(Clone, Debug, Default)]
pub struct SingleOptions {
    /// What to call the map on screen.
    pub name: String,
    pub theme: Theme,
    /// Whether the host has a file to record to.
    pub record: bool,
    /// Whether the host watches the map's file.
    pub watch: bool,
}

impl SingleOptions {
    pub(super) fn window_title(&self) -> String {
        format!("so_long: {}", self.name)
    }
}

pub struct SingleScreen {
    attempt: Attempt,
    options: SingleOptions,
    ticks: u64,
    ticks_since_win: u32,
    /// The game's own time when it was last recorded.
    recorded_at: Ticks,
}

impl SingleScreen {
    pub fn new(map: Arc<Map>, options: SingleOptions, session: &Session) -> Self {
        let mut attempt = Attempt::new(map, options.name.clone(), options.theme, session);
        if options.watch {
            attempt.title_to_share = options.name.trim_end_matches(".ber").into();
            attempt.set_offers_after_win(&OFFERS_WHILE_WATCHING, session);
        }
        Self {
            attempt,
            options,
            ticks: 0,
            ticks_since_win: 0,
            recorded_at: Ticks(0),
        }
    }

    /// Asks the host to save the game so far, if it is being recorded.
    fn record(&mut self, session: &mut Session) {
        if self.options.record {
            let game = self.attempt.game();
            self.recorded_at = game.ticks();
            let request = FileRequest::Record(game.map().clone(), self.attempt.keys());
            session.request(request);
        }
    }

    /// Does what goes on by the clock, paused or not: recording, watching, and closing after a win.
    fn keep_time(&mut self, session: &mut Session) -> Transition {
        self.ticks += 1;
        self.attempt.ask_for_par(session);
        let has_news = self.attempt.game().ticks() != self.recorded_at;
        if has_news && self.ticks.is_multiple_of(RECORD_INTERVAL) {
            self.record(session);
        }
        if self.options.watch {
            check_map_now_and_then(self.ticks, session);
        } else if self.attempt.is_won() {
            self.ticks_since_win += 1;
        }
        if self.ticks_since_win >= RESULT_TICKS {
            Transition::Pop
        } else {
            Transition::Stay
        }
    }

    /// A screen like this one for a newly saved map.
    fn reloaded(&self, map: Arc<Map>, session: &Session) -> Self {
        let mut screen = Self::new(map, self.options.clone(), session);
        screen.attempt.stage.view.other_zoom = self.attempt.stage.view.other_zoom;
        screen.attempt.stage.say("Reloaded");
        screen
    }
}

impl Screen for SingleScreen {
    fn name(&self) -> &'static str {
        "map"
    }

    fn window_title(&self) -> String {
        self.options.window_title()
    }

    fn scope(&self) -> Scope {
        Scope::Game
    }

    fn handle(&mut self, signal: Signal, session: &mut Session) -> Transition {
        game_keys::handle(&mut self.attempt, signal, session)
    }

    fn handle_covered(&mut self, signal: Signal, _: &mut Session) -> Transition {
        game_keys::handle_covered(&mut self.attempt, signal)
    }

    fn tick(&mut self, session: &mut Session) -> Transition {
        self.attempt.tick(session);
        if self.attempt.has_just_ended() {
            self.record(session);
        }
        self.keep_time(session)
    }

    fn tick_covered(&mut self, session: &mut Session) -> Transition {
        self.keep_time(session)
    }

    fn receive(&mut self, reply: &Reply, session: &mut Session) -> Transition {
        self.attempt.receive(reply, session);
        match reply {
            Reply::MapChanged(Err(drawing)) => Transition::Push(Box::new(FaultySaveScreen::new(
                &self.options.name,
                self.options.theme,
                drawing,
                session,
            ))),
            Reply::MapChanged(Ok(map)) if map.grid() != self.attempt.game().map().grid() => {
                Transition::Replace(Box::new(self.reloaded(map.clone(), session)))
            }
            _ => Transition::Stay,
        }
    }

    fn close(mut self: Box<Self>, session: &mut Session) {
        self.record(session);
        session.request(Request::StopSolving);
    }

    fn scene(&self) -> Option<&dyn Scene> {
        Some(&self.attempt)
    }

    fn scene_mut(&mut self) -> Option<&mut dyn Scene> {
        Some(&mut self.attempt)
    }
}
