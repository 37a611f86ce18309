//! The app's state, the ways to start it, and what a host can ask of it.

use std::sync::Arc;

use chrono::NaiveDate;

use crate::{
    app::{
        editor::{Editing, EditorScreen},
        input::{Action, Fingers, HeldKeys, Pointer},
        levels::{Bookmark, Pack, Progress},
        messages::Request,
        puzzles::PuzzleBook,
        screens::{
            Campaign, NeverValidScreen, ReplayScreen, Screen, ScreenStack, SharedCampaign,
            SingleOptions, SingleScreen, first_screen, open_shared_level,
        },
        session::{HostKind, Session, SitePage},
        settings::Settings,
    },
    draw::{
        Canvas, MENU_VIEWPORT, Panel, Point, ShownPage, Size, Target, Theme, View, window_size,
    },
    edit::{Document, FaultyDrawing},
    game::{Game, Script},
    map::Map,
    share::Shared,
};

pub struct App {
    size: Size,
    pub(super) session: Session,
    pub(super) screens: ScreenStack,
    /// Only a menu has a campaign.
    pub(super) campaign: Option<SharedCampaign>,
    pub(super) held: HeldKeys,
    pub(super) pointer: Pointer,
    pub(super) fingers: Fingers,
    pub(super) held_by_fingers: HeldKeys<Action>,
    /// The things that the user has been told cannot be saved. Once for each is enough.
    pub(super) unsaved: Vec<&'static str>,
}

impl App {
    fn new(size: Size, session: Session, first: Box<dyn Screen>) -> Self {
        Self {
            size,
            session,
            screens: ScreenStack::new(first),
            campaign: None,
            held: HeldKeys::default(),
            pointer: Pointer::default(),
            fingers: Fingers::default(),
            held_by_fingers: HeldKeys::default(),
            unsaved: Vec::new(),
        }
    }

    /// The app for playing one map.
    pub fn single(map: Arc<Map>, options: SingleOptions) -> Self {
        let session = Session::default();
        let size = window_size(map.grid());
        let screen = SingleScreen::new(map, options, &session);
        Self::new(size, session, Box::new(screen))
    }

    /// The app for a watched map that has faults. Play starts when it is saved without any.
    pub fn unfinished(drawing: &FaultyDrawing, options: SingleOptions) -> Self {
        let session = Session::default();
        let screen = NeverValidScreen::new(drawing, options, &session);
        Self::new(MENU_VIEWPORT.size, session, Box::new(screen))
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
        let mut app = Self::new(MENU_VIEWPORT.size, session, first);
        app.campaign = Some(campaign);
        app
    }

    /// Opens a level that a friend has sent, over the menu. Only [`App::campaign`] has one.
    pub fn open_shared(&mut self, level: Shared) {
        let campaign = self.campaign.clone().expect("the app has a menu");
        let screen = open_shared_level(level, campaign, &self.session);
        self.screens.push(screen);
    }

    /// Opens the editor over whatever is in the window.
    pub fn open_editor(&mut self, editing: Editing) {
        let screen = EditorScreen::new(editing, &mut self.session);
        self.screens.push(Box::new(screen));
    }

    /// The app for watching `keys` being played on a map.
    pub fn replay(map: Arc<Map>, keys: Script, name: String, theme: Theme) -> Self {
        let session = Session::default();
        let size = window_size(map.grid());
        let screen = ReplayScreen::of_file(map, keys, name, theme, &session);
        Self::new(size, session, Box::new(screen))
    }

    /// The app for editing one level.
    pub fn editor(editing: Editing) -> Self {
        let mut session = Session::default();
        let screen = EditorScreen::new(editing, &mut session);
        Self::new(MENU_VIEWPORT.size, session, Box::new(screen))
    }

    /// The title for the window. It changes when a level is named.
    pub fn title(&self) -> String {
        self.screens.window_title()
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

    /// Says what the app runs in, if that is not a desktop.
    pub fn set_host(&mut self, host: HostKind) {
        self.session.host = host;
    }

    /// Puts a card for each of the host's own pages in the menu.
    pub fn offer_pages(&mut self, pages: &'static [SitePage]) {
        self.session.site_pages = pages;
    }

    /// The offered page that the user has chosen since the last call, which the host is to show.
    pub fn take_chosen_page(&mut self) -> Option<SitePage> {
        self.session.chosen_page.take()
    }

    /// Tells the app the player's local date. A host calls it before the first frame, and often.
    pub fn set_today(&mut self, today: NaiveDate) {
        if today != self.session.puzzles.today {
            self.session.puzzles.today = today;
            self.screens.refresh(&self.session);
        }
    }

    /// Shows a line over the game for a moment, if a game is in the window.
    pub(super) fn say(&mut self, text: &str) {
        if let Some(stage) = self.screens.stage() {
            stage.say(self.session.keymap.fill_in(text));
        }
    }

    /// The requests made since the last call, oldest first.
    pub fn take_requests(&mut self) -> impl Iterator<Item = Request> {
        self.session.take_requests()
    }

    pub fn draw(&self, canvas: &mut Canvas, size: Size) {
        canvas.set_touch(self.session.keymap.is_touch);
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

    /// The line that the editor shows for a moment, if it does.
    pub fn notice(&self) -> Option<&str> {
        self.screens.notice()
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

    /// How many steps back lead to the first screen.
    pub fn depth(&self) -> usize {
        self.screens.depth()
    }

    /// The game that the keys are steering, if any.
    pub fn game(&self) -> Option<&Game> {
        self.screens.game()
    }

    /// The map that is being edited in the window, if any.
    pub fn document(&self) -> Option<&Document> {
        self.screens.document()
    }

    /// Whether something may start to move at any tick, so that a host must draw every frame.
    pub fn moves_by_itself(&self) -> bool {
        self.screens.moves_by_itself()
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
