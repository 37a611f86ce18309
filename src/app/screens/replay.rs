//! A replay being watched: one from a file, or a level's par route or win to beat.

use std::sync::Arc;

use super::{
    help::HelpScreen,
    screen::{Screen, Signal, Transition},
};
use crate::{
    app::{
        input::{Action, Scope, dock},
        play::{Reel, Scene, Stage, TerrainSounds, announce, panels},
        session::Session,
        wording::in_moves,
    },
    draw::{Canvas, DockIcon, Effects, Panel, Point, Size, Target, Theme, View},
    game::{Event, Script},
    map::Map,
};

/// Speeds are counted in quarters of a tick for each frame.
const NORMAL_SPEED: u32 = 4;
const LOWEST_SPEED: u32 = 1;
const TOP_SPEED: u32 = 16 * NORMAL_SPEED;

pub struct ReplayScreen {
    reel: Reel,
    stage: Stage,
    terrain_sounds: TerrainSounds,
    /// Over a level the moves are not the player's, so they are not printed.
    is_over_level: bool,
    is_paused: bool,
    speed: u32,
    /// The quarters that have not yet made a whole tick.
    quarters_owed: u32,
}

impl ReplayScreen {
    /// The screen for a replay that the user named.
    pub fn of_file(
        map: Arc<Map>,
        keys: Script,
        title: String,
        theme: Theme,
        session: &Session,
    ) -> Self {
        let reel = Reel::new(map, keys);
        let mut stage = Stage::new(reel.game(), title, theme);
        reel.update_trail(&mut stage.view.trail);
        let mut screen = Self {
            terrain_sounds: TerrainSounds::new(reel.game()),
            reel,
            stage,
            is_over_level: false,
            is_paused: false,
            speed: NORMAL_SPEED,
            quarters_owed: 0,
        };
        screen.refresh(session);
        screen
    }

    /// The screen for someone else's win of the level that `level_view` shows.
    pub(super) fn over_level(
        map: Arc<Map>,
        keys: Script,
        title: String,
        level_view: &View,
        session: &Session,
    ) -> Self {
        let mut screen = Self::of_file(map, keys, title, level_view.theme, session);
        screen.is_over_level = true;
        screen.stage.view.art = level_view.art;
        screen.stage.view.par = level_view.par;
        screen
    }

    /// Works the controls of the replay, and shows what they are set to.
    fn control(&mut self, action: Action, session: &mut Session) {
        match action {
            Action::Pause => self.is_paused = !self.is_paused,
            Action::StepForward => {
                self.is_paused = true;
                let mut events = Vec::new();
                self.reel.step_forward(&mut events);
                self.show(&events, session);
            }
            Action::StepBack => {
                self.is_paused = true;
                self.reel.step_back();
                self.follow_winding_back();
            }
            Action::Restart => {
                self.reel.rewind();
                self.follow_winding_back();
            }
            Action::Faster => self.speed = (self.speed * 2).min(TOP_SPEED),
            Action::Slower => self.speed = (self.speed / 2).max(LOWEST_SPEED),
            _ => return,
        }
        self.refresh(session);
        self.reel.update_trail(&mut self.stage.view.trail);
        if self.is_paused && !matches!(action, Action::Faster | Action::Slower) {
            let moves = in_moves(self.reel.game().moves());
            self.stage.say(format!("Paused after {moves}"));
        } else {
            let factor = self.speed as f32 / NORMAL_SPEED as f32;
            self.stage.say(format!("Speed ×{factor}"));
        }
    }

    /// Drops what belonged to the tick that the reel has been wound back from.
    fn follow_winding_back(&mut self) {
        self.stage.view.effects = Effects::default();
        self.terrain_sounds.skip_to(self.reel.game());
    }

    /// Shows and announces what has just happened in the replay.
    fn show(&mut self, events: &[Event], session: &mut Session) {
        for &event in events {
            if self.is_over_level {
                announce::sound(event, session);
            } else {
                announce::event(event, self.reel.game(), session);
            }
        }
        self.terrain_sounds
            .follow(events, self.reel.game(), session);
        self.stage.tick(events, self.reel.game());
        self.reel.update_trail(&mut self.stage.view.trail);
    }

    /// The panel to show: `overlay`, or else the replay's own once it is done.
    fn top_panel(&self, overlay: Option<Panel>, session: &Session) -> Option<Panel> {
        if overlay.is_none() && self.reel.is_done() {
            return Some(panels::replay_over(self.reel.game(), &session.keymap));
        }
        overlay
    }
}

impl Screen for ReplayScreen {
    fn name(&self) -> &'static str {
        "replay"
    }

    fn window_title(&self) -> String {
        format!("so_long: replay of {}", self.stage.view.title)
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
            Signal::Pressed(Action::Confirm) if self.is_over_level => Transition::Pop,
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
            // The last move's sparkles and dust still play out.
            self.stage.tick(&[], self.reel.game());
            return Transition::Stay;
        }
        // After the end, the last effects play out at their usual pace.
        let is_over = self.reel.is_done();
        self.quarters_owed += if is_over { NORMAL_SPEED } else { self.speed };
        while self.quarters_owed >= NORMAL_SPEED {
            self.quarters_owed -= NORMAL_SPEED;
            let mut events = Vec::new();
            self.reel.tick(&mut events);
            self.show(&events, session);
        }
        Transition::Stay
    }

    fn scene(&self) -> Option<&dyn Scene> {
        Some(self)
    }

    fn scene_mut(&mut self) -> Option<&mut dyn Scene> {
        Some(self)
    }
}

impl Scene for ReplayScreen {
    fn moves_by_itself(&self) -> bool {
        !self.is_paused && !self.reel.is_done()
    }

    fn draw(&self, canvas: &mut Canvas, size: Size, overlay: Option<Panel>, session: &Session) {
        let panel = self.top_panel(overlay, session);
        self.stage
            .draw(canvas, size, self.reel.game(), panel.as_ref());
    }

    fn target_at(
        &self,
        point: Point,
        canvas: &Canvas,
        overlay: Option<Panel>,
        session: &Session,
    ) -> Option<Target> {
        let panel = self.top_panel(overlay, session);
        self.stage
            .target_at(point, canvas, self.reel.game(), panel.as_ref())
    }

    fn hover(&mut self, target: Option<Target>, _: &Session) {
        self.stage.view.hovered = target.and_then(Target::button);
    }

    fn refresh(&mut self, session: &Session) {
        let offers = [
            (Action::Slower, "slow"),
            (Action::Faster, "fast"),
            (Action::StepBack, "back"),
            (Action::StepForward, "on"),
            (Action::Pause, if self.is_paused { "play" } else { "pause" }),
            (Action::Help, "keys"),
        ];
        self.stage.view.keys = session.keymap.status_labels(Scope::Replay, &offers);
        self.stage.view.dock = dock(Scope::Replay);
        for button in self.stage.view.dock.iter_mut().flatten() {
            if self.is_paused && button.icon == DockIcon::Pause {
                button.icon = DockIcon::Play;
                button.word = "PLAY";
            }
        }
    }

    fn stage(&mut self) -> Option<&mut Stage> {
        Some(&mut self.stage)
    }
}
