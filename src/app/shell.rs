//! The app as a host sees it. It turns keys into actions, and passes them to the stack of screens.

use std::sync::Arc;

use super::{
    input::{Action, HeldKeys, InputEvent, Key},
    levels::{Pack, Progress},
    messages::{Reply, Request},
    play::announce,
    screens::{MenuScreen, ReplayScreen, Screen, ScreenStack, Signal, SingleOptions, SingleScreen},
    session::Session,
};
use crate::{
    draw::{Canvas, Size, window_size},
    game::{Game, Script},
    map::Map,
};

/// The window for the levels has room for 19 by 9 cells, a tip above them and the status bar.
const CAMPAIGN_WINDOW: Size = Size::new(1280, 720);

pub struct App {
    title: String,
    size: Size,
    session: Session,
    screens: ScreenStack,
    held: HeldKeys,
}

impl App {
    fn new(title: String, size: Size, session: Session, first: Box<dyn Screen>) -> Self {
        Self {
            title,
            size,
            session,
            screens: ScreenStack::new(first),
            held: HeldKeys::default(),
        }
    }

    /// The app for playing one map.
    pub fn single(map: Arc<Map>, options: SingleOptions) -> Self {
        let session = Session::default();
        let title = format!("so_long: {}", options.name);
        let size = window_size(map.grid());
        let screen = SingleScreen::new(map, options, &session);
        Self::new(title, size, session, Box::new(screen))
    }

    /// The app for a menu of levels, which are followed by the endless run with this seed.
    pub fn campaign(pack: Pack, progress: Progress, seed: u64) -> Self {
        let session = Session::default();
        let screen = MenuScreen::new(pack, progress, seed, &session);
        Self::new("so_long".into(), CAMPAIGN_WINDOW, session, Box::new(screen))
    }

    /// The app for watching `keys` being played on a map.
    pub fn replay(map: Arc<Map>, keys: Script, name: String) -> Self {
        let session = Session::default();
        let title = format!("so_long: replay of {name}");
        let size = window_size(map.grid());
        let screen = ReplayScreen::of_file(map, keys, name, &session);
        Self::new(title, size, session, Box::new(screen))
    }

    /// The title for the window.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The size of window that suits the first screen.
    pub fn size(&self) -> Size {
        self.size
    }

    pub fn is_muted(&self) -> bool {
        self.session.muted
    }

    pub fn set_muted(&mut self, muted: bool) {
        self.session.muted = muted;
    }

    pub fn handle(&mut self, event: InputEvent) {
        match event {
            InputEvent::Down(key) => self.key_down(key),
            InputEvent::Up(key) => {
                if let Some(action) = self.held.release(key) {
                    self.signal(Signal::Released(action));
                }
            }
            InputEvent::FocusLost => {
                for action in self.held.release_all() {
                    self.signal(Signal::Released(action));
                }
                self.signal(Signal::FocusLost);
            }
            _ => {}
        }
    }

    fn key_down(&mut self, key: Key) {
        // The system repeats a held key at its own pace, which is not ours.
        if self.held.contains(key) {
            return;
        }
        if let Some(meaning) = self.session.keymap.meaning(self.screens.scope(), key) {
            self.held.press(key, meaning);
            self.perform(meaning.action);
        }
    }

    /// Carries out the actions that mean the same everywhere, and gives the rest to the screens.
    fn perform(&mut self, action: Action) {
        match action {
            Action::Mute => self.toggle_mute(),
            Action::WholeMap => {
                if let Some(stage) = self.screens.stage() {
                    stage.view.whole_map = !stage.view.whole_map;
                }
            }
            _ => self.signal(Signal::Pressed(action)),
        }
    }

    fn toggle_mute(&mut self) {
        self.session.muted = !self.session.muted;
        if let Some(stage) = self.screens.stage() {
            stage.say(if self.session.muted {
                "Sound off"
            } else {
                "Sound on"
            });
        }
    }

    fn signal(&mut self, signal: Signal) {
        self.screens.handle(signal, &mut self.session);
    }

    /// Advances by a sixtieth of a second.
    pub fn tick(&mut self) {
        if let Some(action) = self.held.tick() {
            self.perform(action);
        }
        self.screens.tick(&mut self.session);
    }

    /// Takes the host's reply to a request.
    pub fn receive(&mut self, reply: Reply) {
        match &reply {
            Reply::Note(text) => self.session.request(Request::Warn(text.clone())),
            // The win is announced here, as the screen on which it happened may be gone by now.
            Reply::BestSaved { win, best_before } => {
                if let Err(why) = best_before {
                    self.warn_of_saving(why);
                }
                announce::win(win.moves, &mut self.session);
            }
            Reply::Solved(..) | Reply::MapChanged(_) => {}
        }
        self.screens.receive(&reply, &mut self.session);
    }

    fn warn_of_saving(&mut self, why: &str) {
        if self.session.has_warned_of_saving {
            return;
        }
        self.session.has_warned_of_saving = true;
        self.session
            .request(Request::Warn(format!("cannot save your best: {why}")));
        if let Some(stage) = self.screens.stage() {
            stage.say("Your best cannot be saved. The terminal says why.");
        }
    }

    /// The requests made since the last call, oldest first.
    pub fn take_requests(&mut self) -> impl Iterator<Item = Request> {
        self.session.take_requests()
    }

    pub fn draw(&self, canvas: &mut Canvas, size: Size) {
        self.screens.draw(canvas, size, &self.session);
    }

    /// The name of the screen on top, such as "menu" or "pause".
    pub fn top_screen(&self) -> &'static str {
        self.screens.top_name()
    }

    /// The game that the keys are steering, if any.
    pub fn game(&self) -> Option<&Game> {
        self.screens.game()
    }

    /// Whether the user has left the last screen.
    pub fn is_done(&self) -> bool {
        self.screens.is_done()
    }

    /// Makes the last requests, such as saving the recording. A host calls it however play ended.
    pub fn close(&mut self) {
        self.screens.close_all(&mut self.session);
    }
}
