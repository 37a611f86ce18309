//! A replay being watched: one from a file, or a level's par route.

use std::sync::Arc;

use super::{
    help::HelpScreen,
    screen::{Screen, Signal, Transition},
};
use crate::{
    app::{
        input::{Action, Offer, Scope},
        play::{Stage, announce, panels},
        session::Session,
    },
    draw::{Canvas, Panel, Size, Theme, View},
    game::{Game, Playback, Script},
    map::Map,
};

/// Speeds are counted in quarters of a tick for each frame.
const NORMAL_SPEED: u32 = 4;
const LOWEST_SPEED: u32 = 1;
const TOP_SPEED: u32 = 16 * NORMAL_SPEED;

const STATUS_OFFERS: [Offer; 4] = [
    (Action::Faster, "speed"),
    (Action::StepForward, "step"),
    (Action::Pause, "pause"),
    (Action::Help, "keys"),
];

pub struct ReplayScreen {
    game: Game,
    stage: Stage,
    playback: Playback,
    /// A par route's moves are not the player's, so they are not printed.
    is_par_route: bool,
    is_paused: bool,
    speed: u32,
    /// The quarters that have not yet made a whole tick.
    quarters_owed: u32,
}

impl ReplayScreen {
    /// The screen for a replay that the user named.
    pub fn of_file(map: Arc<Map>, keys: Script, title: String, session: &Session) -> Self {
        let game = Game::new(map);
        let mut stage = Stage::new(&game, title, Theme::default());
        stage.view.keys = session.keymap.labels(Scope::Replay, &STATUS_OFFERS);
        Self {
            game,
            stage,
            playback: Playback::new(keys),
            is_par_route: false,
            is_paused: false,
            speed: NORMAL_SPEED,
            quarters_owed: 0,
        }
    }

    /// The screen for the par route of the level that `level_view` shows.
    pub(super) fn of_par_route(
        map: Arc<Map>,
        keys: Script,
        level_view: &View,
        session: &Session,
    ) -> Self {
        let mut screen = Self::of_file(map, keys, "The par route".into(), session);
        screen.is_par_route = true;
        screen.stage.view.theme = level_view.theme;
        screen.stage.view.par = level_view.par;
        screen
    }

    /// Works the controls of the replay, and shows what they are set to.
    fn control(&mut self, action: Action, session: &mut Session) {
        match action {
            Action::Pause => self.is_paused = !self.is_paused,
            Action::StepForward => {
                self.is_paused = true;
                self.step(session);
            }
            Action::Faster => self.speed = (self.speed * 2).min(TOP_SPEED),
            Action::Slower => self.speed = (self.speed / 2).max(LOWEST_SPEED),
            Action::Restart => {
                self.game = Game::new(self.game.map().clone());
                self.playback.rewind();
            }
            _ => return,
        }
        if self.is_paused {
            self.stage
                .say(format!("Paused at tick {}", self.game.ticks().0));
        } else {
            self.stage.say(format!(
                "Speed ×{}",
                self.speed as f32 / NORMAL_SPEED as f32
            ));
        }
    }

    /// Plays one tick of the replay.
    fn step(&mut self, session: &mut Session) {
        let mut events = Vec::new();
        self.playback.tick(&mut self.game, &mut events);
        for &event in &events {
            if self.is_par_route {
                announce::sound(event, session);
            } else {
                announce::event(event, &self.game, session);
            }
        }
        self.stage.tick(&events, &self.game);
    }
}

impl Screen for ReplayScreen {
    fn name(&self) -> &'static str {
        "replay"
    }

    fn scope(&self) -> Scope {
        Scope::Replay
    }

    fn handle(&mut self, signal: Signal, session: &mut Session) -> Transition {
        match signal {
            Signal::Pressed(Action::Help) => Transition::Push(Box::new(HelpScreen {
                scope: Scope::Replay,
            })),
            Signal::Pressed(Action::Leave) => Transition::Pop,
            Signal::Pressed(Action::Confirm) if self.is_par_route => Transition::Pop,
            _ => self.handle_covered(signal, session),
        }
    }

    fn handle_covered(&mut self, signal: Signal, session: &mut Session) -> Transition {
        if let Signal::Pressed(action) = signal {
            self.control(action, session);
        }
        Transition::Stay
    }

    fn tick(&mut self, session: &mut Session) -> Transition {
        if self.is_paused {
            return Transition::Stay;
        }
        // After the end, the last effects play out at their usual pace.
        let is_over = self.playback.is_done(&self.game);
        self.quarters_owed += if is_over { NORMAL_SPEED } else { self.speed };
        while self.quarters_owed >= NORMAL_SPEED {
            self.quarters_owed -= NORMAL_SPEED;
            self.step(session);
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, size: Size, overlay: Option<Panel>, session: &Session) {
        let mut panel = overlay;
        if panel.is_none() && self.playback.is_done(&self.game) {
            panel = Some(panels::replay_over(&self.game, &session.keymap));
        }
        self.stage.draw(canvas, size, &self.game, panel.as_ref());
    }

    fn stage(&mut self) -> Option<&mut Stage> {
        Some(&mut self.stage)
    }
}
