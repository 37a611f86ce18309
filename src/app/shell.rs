//! The app as a host sees it. It turns input into actions, and passes them to the stack of screens.

use std::sync::Arc;

use chrono::NaiveDate;

use super::{
    input::{Action, HeldKeys, InputEvent, Key, Keymap, Pointer, Scope, button_action},
    levels::{Bookmark, Pack, Progress},
    messages::{Reply, Request},
    play::announce,
    puzzles::PuzzleBook,
    screens::{
        Campaign, ReplayScreen, Screen, ScreenStack, SharedCampaign, Signal, SingleOptions,
        SingleScreen, first_screen,
    },
    session::Session,
    settings::{Setting, Settings},
};
use crate::{
    draw::{Canvas, MENU_VIEWPORT, Panel, Point, ShownPage, Size, Target, View, window_size},
    game::{Game, Script},
    map::Map,
};

/// The second click of a double click comes within this many ticks.
const DOUBLE_CLICK_TICKS: u32 = 30;

pub struct App {
    title: String,
    size: Size,
    session: Session,
    screens: ScreenStack,
    /// Only a menu has a campaign.
    campaign: Option<SharedCampaign>,
    held: HeldKeys,
    pointer: Pointer,
    /// The things that the user has been told cannot be saved. Once for each is enough.
    unsaved: Vec<&'static str>,
}

impl App {
    fn new(title: String, size: Size, session: Session, first: Box<dyn Screen>) -> Self {
        Self {
            title,
            size,
            session,
            screens: ScreenStack::new(first),
            campaign: None,
            held: HeldKeys::default(),
            pointer: Pointer::default(),
            unsaved: Vec::new(),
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

    /// The app for a menu of packs, with the daily puzzle and the endless run.
    pub fn campaign(
        packs: Vec<Pack>,
        progress: Progress,
        bookmark: Option<Bookmark>,
        puzzles: PuzzleBook,
    ) -> Self {
        let mut session = Session::default();
        session.puzzles = puzzles;
        let campaign = Campaign::shared(packs, progress, bookmark);
        let first = first_screen(campaign.clone(), &mut session);
        let mut app = Self::new("so_long".into(), MENU_VIEWPORT.size, session, first);
        app.campaign = Some(campaign);
        app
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

    pub fn settings(&self) -> Settings {
        self.session.settings
    }

    /// Sets what applies at the start. That alone saves nothing.
    pub fn set_settings(&mut self, settings: Settings) {
        self.session.settings = settings;
    }

    /// Tells the app the player's local date. A host calls it before the first frame, and often.
    pub fn set_today(&mut self, today: NaiveDate) {
        if today != self.session.puzzles.today {
            self.session.puzzles.today = today;
            self.screens.refresh(&self.session);
        }
    }

    /// Takes an event. `canvas` holds the last frame, which is what a click was aimed at.
    pub fn handle(&mut self, event: InputEvent, canvas: &Canvas) {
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
            InputEvent::LayoutChanged(layout) => {
                self.session.keymap = Keymap::new(layout);
                self.screens.refresh(&self.session);
            }
            InputEvent::PointerMoved(point) => self.pointer.move_to(point),
            InputEvent::PointerLeft => self.pointer.put_down(),
            InputEvent::Clicked(point) => self.click(point, canvas),
            InputEvent::WheelTurned(notches) => {
                if self.screens.scope() == Scope::Menu {
                    self.perform(Action::Scroll(notches));
                }
            }
            InputEvent::FullScreenChanged(is_on) => self.session.settings.full_screen = is_on,
        }
    }

    fn click(&mut self, point: Point, canvas: &Canvas) {
        // A double click on one screen must not also be a click on the next.
        let is_new_screen = self.screens.ticks_since_change() < DOUBLE_CLICK_TICKS;
        if is_new_screen && self.pointer.is_near_last_click(point) {
            return;
        }
        self.pointer.click(point);
        let target = self.target_at(point, canvas);
        self.signal(Signal::Clicked(target));
        if let Some(Target::Button(button)) = target
            && let Some(action) = button_action(button)
        {
            self.perform(action);
            self.signal(Signal::Released(action));
        }
    }

    fn key_down(&mut self, key: Key) {
        // The system repeats a held key at its own pace, which is not ours.
        if self.held.contains(key) {
            return;
        }
        self.pointer.put_down();
        self.signal(Signal::AnyKey);
        if let Some(meaning) = self.session.keymap.meaning(self.screens.scope(), key) {
            self.held.press(key, meaning);
            self.perform(meaning.action);
        }
    }

    /// Carries out the actions that mean the same everywhere, and gives the rest to the screens.
    fn perform(&mut self, action: Action) {
        match action {
            Action::Mute => {
                let is_muted = self.session.toggle(Setting::Mute);
                self.say(if is_muted { "Sound off" } else { "Sound on" });
            }
            Action::Assist => {
                let is_on = self.session.toggle(Setting::Assist);
                self.say(if is_on {
                    announce::ASSIST_ON
                } else {
                    "Assist off"
                });
            }
            Action::FullScreen => {
                let is_on = self.session.toggle(Setting::FullScreen);
                self.session.request(Request::FullScreen(is_on));
            }
            Action::Zoom => {
                if let Some(stage) = self.screens.stage() {
                    stage.view.other_zoom = !stage.view.other_zoom;
                }
            }
            _ => self.signal(Signal::Pressed(action)),
        }
    }

    /// Shows a line over the game for a moment, if a game is in the window.
    fn say(&mut self, text: &str) {
        if let Some(stage) = self.screens.stage() {
            stage.say(self.session.keymap.fill_in(text));
        }
    }

    fn signal(&mut self, signal: Signal) {
        self.screens.handle(signal, &mut self.session);
    }

    /// Advances by a sixtieth of a second. `canvas` holds the last frame, which is what the pointer
    /// is over.
    pub fn tick(&mut self, canvas: &Canvas) {
        let target = match self.pointer.aim() {
            Some(point) => self.target_at(point, canvas),
            None => None,
        };
        self.screens.hover(target, &self.session);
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
                    self.warn_of_saving("your best", why);
                }
                announce::win(win.moves, &mut self.session);
            }
            Reply::DaySaved(date, saved_days) => {
                self.session.puzzles.daily.merge(saved_days);
                if let Some(line) = self.session.puzzles.daily.line_to_share(*date) {
                    self.session.print(line);
                }
            }
            Reply::Copied(Ok(())) => self.say("Copied. Paste it to a friend."),
            Reply::Copied(Err(why)) => {
                self.session
                    .request(Request::Warn(format!("cannot copy: {why}")));
                self.say("Cannot copy. The line is in the terminal too.");
            }
            Reply::NotSaved { what, why } => self.warn_of_saving(what, why),
            Reply::Solved(..) | Reply::LevelLoaded(_) | Reply::MapChanged(_) => {}
        }
        if let Some(campaign) = &self.campaign {
            campaign.borrow_mut().receive(&reply);
        }
        self.screens.receive(&reply, &mut self.session);
    }

    fn warn_of_saving(&mut self, what: &'static str, why: &str) {
        if self.unsaved.contains(&what) {
            return;
        }
        self.unsaved.push(what);
        self.session
            .request(Request::Warn(format!("cannot save {what}: {why}")));
        self.say(&format!("Cannot save {what}. The terminal says why."));
    }

    /// The requests made since the last call, oldest first.
    pub fn take_requests(&mut self) -> impl Iterator<Item = Request> {
        self.session.take_requests()
    }

    pub fn draw(&self, canvas: &mut Canvas, size: Size) {
        self.screens.draw(canvas, size, &self.session);
    }

    /// What lies under `point` in the last frame, which `canvas` holds.
    pub fn target_at(&self, point: Point, canvas: &Canvas) -> Option<Target> {
        self.screens.target_at(point, canvas, &self.session)
    }

    /// The page of the menu that is in the window, if one is.
    pub fn page(&self) -> Option<ShownPage> {
        self.screens.page(&self.session)
    }

    /// What is shown with the game in the window, if one is there.
    pub fn view(&mut self) -> Option<&View> {
        self.screens.stage().map(|stage| &stage.view)
    }

    /// The panel in the window, if one is up.
    pub fn panel(&self) -> Option<Panel> {
        self.screens.panel(&self.session)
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
