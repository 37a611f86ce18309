//! The app, its canvas, and the work of one frame. `site/main.js` calls these methods.

use std::sync::Arc;

use chrono::NaiveDate;
use so_long::{
    app::{App, HostKind, InputEvent, Narration, Progress, Reply, SitePage},
    draw::{Art, Canvas, ORDINARY_THUMB, Rect, Size},
    host::{Loader, load_puzzles},
    map::RuleOptions,
    platform::input::Inbox,
    store::{Saves, Shelf},
};
use wasm_bindgen::{Clamped, prelude::*};

use crate::{
    clock::Clock, keyboard::Keyboard, page::Page, picture::rgba_of, services::Services,
    storage::LocalStorage,
};

#[wasm_bindgen]
pub struct Host {
    pub(crate) app: App,
    pub(crate) inbox: Inbox,
    pub(crate) keyboard: Keyboard,
    /// A bit for each of the gamepad's buttons that is down.
    pub(crate) pad_buttons: u32,
    pub(crate) is_full_screen: bool,
    /// Whether the main pointer is a finger, so that the buttons for one show from the start.
    pub(crate) prefers_touch: bool,
    canvas: Canvas,
    size: Size,
    clock: Clock,
    today: NaiveDate,
    pub(crate) saves: Saves,
    /// The seed for an endless run, if none has been begun.
    new_seed: u32,
    pub(crate) services: Services,
    /// What the page was last told is on screen.
    narration: Narration,
    /// The pixels of one patch, in the page's order of colours.
    patch: Vec<u8>,
}

#[wasm_bindgen]
impl Host {
    /// The game at its menu. It needs a size and a date before its first frame.
    #[wasm_bindgen(constructor)]
    pub fn new(page: Page, new_seed: u32) -> Self {
        let saves = Saves::new(Arc::new(LocalStorage));
        let (app, loader) = menu(&saves, new_seed);
        let mut host = Self {
            size: app.size(),
            app,
            inbox: Inbox::default(),
            keyboard: Keyboard::default(),
            pad_buttons: 0,
            is_full_screen: false,
            prefers_touch: false,
            canvas: Canvas::new(Art::default()),
            clock: Clock::default(),
            today: NaiveDate::default(),
            services: Services::new(page, saves.clone()),
            saves,
            new_seed,
            narration: Narration::default(),
            patch: Vec::new(),
        };
        host.canvas.display.shows_veil = true;
        host.introduce(Some(loader));
        host
    }

    /// Leaves whatever is on screen for the menu, and reads the saves afresh.
    #[wasm_bindgen(js_name = openMenu)]
    pub fn open_menu(&mut self) {
        self.close();
        let (app, loader) = menu(&self.saves, self.new_seed);
        self.app = app;
        self.introduce(Some(loader));
    }

    /// Sets the size in the display's own pixels, and how many times denser than usual those are.
    pub fn resize(&mut self, width: i32, height: i32, scale: i32) {
        self.size = Size::new(width.max(1), height.max(1));
        self.canvas.display.scale = scale;
    }

    /// Says how many of the display's pixels there really are to one of the page's.
    #[wasm_bindgen(js_name = setPixelRatio)]
    pub fn set_pixel_ratio(&mut self, ratio: f64) {
        self.canvas.display.thumb = (f64::from(ORDINARY_THUMB) * ratio).ceil() as i32;
    }

    /// Says whether the user has asked for less motion.
    #[wasm_bindgen(js_name = setCalm)]
    pub fn set_calm(&mut self, is_calm: bool) {
        self.canvas.display.is_calm = is_calm;
    }

    /// Sets the player's local date. January is month 1.
    #[wasm_bindgen(js_name = setToday)]
    pub fn set_today(&mut self, year: i32, month: u32, day: u32) {
        self.today = NaiveDate::from_ymd_opt(year, month, day).unwrap_or_default();
        self.app.set_today(self.today);
    }

    /// Advances the game to `now_ms`, and shows what has changed.
    pub fn frame(&mut self, now_ms: f64) {
        self.services.load_levels(&mut self.app);
        for _ in 0..self.clock.ticks_due(now_ms) {
            self.app.tick(&self.canvas);
        }
        self.services.take_requests(&mut self.app);
        if self.app.is_done() {
            self.open_menu();
        }
        self.draw();
    }

    /// Shows what has changed, without letting time pass.
    pub fn draw(&mut self) {
        self.app.draw(&mut self.canvas, self.size);
        for index in 0..self.canvas.changes().len() {
            self.put_patch(self.canvas.changes()[index]);
        }
        self.services.page.set_veil(self.canvas.veil());
        if !self.canvas.changes().is_empty() {
            self.narrate();
        }
    }

    /// Shows the whole picture again, for a page that has lost it.
    pub fn repaint(&mut self) {
        self.put_patch(self.canvas.size().into());
    }

    /// How many steps back lead to the menu's first page.
    pub fn depth(&self) -> usize {
        self.app.depth()
    }

    /// Goes back to this depth, or as far as the screens allow.
    #[wasm_bindgen(js_name = goBackTo)]
    pub fn go_back_to(&mut self, depth: usize) {
        for next in (depth..self.app.depth()).rev() {
            self.app.go_back();
            if self.app.depth() > next {
                // The screen has a question for the user.
                break;
            }
        }
        self.services.take_requests(&mut self.app);
    }

    /// Takes a worker's answer.
    pub fn solved(&mut self, job: u32, answer: &[u8]) {
        if let Some(reply) = self.services.solver.reply(job, answer) {
            self.app.receive(reply);
        }
    }

    /// Learns that the text is on the clipboard.
    pub fn copied(&mut self) {
        self.app.receive(Reply::Copied(Ok(())));
    }

    /// Takes the text that is on the clipboard.
    pub fn pasted(&mut self, text: String) {
        self.app.receive(Reply::Pasted(text));
    }
}

impl Host {
    /// Gives the app an event, and carries out its requests at once. A browser allows sound, copying
    /// and full screen only in answer to the user, and a hidden page gets no more frames.
    pub(crate) fn handle(&mut self, event: InputEvent) {
        self.app.handle(event, &self.canvas);
        self.services.take_requests(&mut self.app);
    }

    /// Has the app save what it must, and stops its searches.
    fn close(&mut self) {
        self.app.close();
        self.services.take_requests(&mut self.app);
        self.services.solver.cancel_all(&self.services.page);
    }

    /// Tells a new app what the host knows.
    fn introduce(&mut self, loader: Option<Loader>) {
        self.services.loader = loader;
        self.app.set_host(HostKind::Browser);
        self.app.offer_pages(&[SitePage::Check, SitePage::Saves]);
        self.app.use_touch(self.prefers_touch);
        self.app.set_settings(self.saves.settings());
        self.app.set_today(self.today);
        self.handle(InputEvent::FullScreenChanged(self.is_full_screen));
        self.handle(InputEvent::LayoutChanged(self.keyboard.alphabet().layout));
    }

    fn put_patch(&mut self, rect: Rect) {
        self.patch.resize(rect.size().area() * 4, 0);
        let patch_rows = self
            .patch
            .as_chunks_mut()
            .0
            .chunks_exact_mut(rect.width as usize);
        for (patch_row, row) in patch_rows.zip(self.canvas.frame().rows(rect)) {
            for (rgba, pixel) in patch_row.iter_mut().zip(row) {
                *rgba = rgba_of(*pixel);
            }
        }
        let page = &self.services.page;
        page.put_patch(Clamped(&self.patch), rect.x, rect.y, rect.width);
    }

    fn narrate(&mut self) {
        let narration = self.app.narration();
        if narration != self.narration {
            let page = &self.services.page;
            page.narrate(&narration.title, &narration.status, &narration.message);
            self.narration = narration;
        }
    }
}

/// The app for the built-in levels, and the loader that fills them in.
fn menu(saves: &Saves, new_seed: u32) -> (App, Loader) {
    let shelf = Shelf::built_in(RuleOptions::default()).expect("the built-in packs are sound");
    let progress = Progress::new(saves.unfinished_games());
    let puzzles = load_puzzles(saves, None, new_seed.into());
    let app = App::campaign(shelf.packs, progress, saves.bookmark(), puzzles);
    (app, Loader::new(shelf.sources, saves.bests()))
}
