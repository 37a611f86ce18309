//! The tests' host: the whole game with no window, thread or clock.

use std::{
    collections::VecDeque,
    sync::{Arc, LazyLock, atomic::AtomicBool},
};

use so_long::{
    app::{
        App, Cue, FileRequest, InputEvent, Key, LevelState, Progress, Question, Reply, Request,
        SingleOptions, Ticket, editor::EditRequest,
    },
    draw::{Art, Canvas, Frame, Point, Size, Target, View},
    game::{Game, Script, ScriptKey},
    host::{Disk, Loader, load_puzzles},
    map::{Direction, Map, RuleOptions, Rules},
    store::{ExportFolder, Protection, Recorder, Saves, Shelf, StoreError, Watcher, read_map},
};

use super::{Sandbox, map};

pub const UP: Key = Key::Arrow(Direction::Up);
pub const DOWN: Key = Key::Arrow(Direction::Down);
pub const LEFT: Key = Key::Arrow(Direction::Left);
pub const RIGHT: Key = Key::Arrow(Direction::Right);
pub const SPACE: Key = Key::Char(' ');

/// The levels of Classic.
pub static LEVELS: LazyLock<Vec<KnownLevel>> = LazyLock::new(|| known_levels(&classic(), 0));

/// A built-in level that has been read.
pub struct KnownLevel {
    pub name: String,
    pub map: Arc<Map>,
    pub par: u32,
    pub par_keys: Script,
}

/// The last of the built-in packs, alone.
pub fn classic() -> Shelf {
    let mut shelf = Shelf::built_in(RuleOptions::default()).unwrap();
    let worlds = shelf.packs.len() - 1;
    shelf.packs.drain(..worlds);
    shelf.sources.drain(..worlds);
    shelf
}

/// The level at which a new player starts.
pub fn first_level() -> KnownLevel {
    known_levels(&Shelf::built_in(RuleOptions::default()).unwrap(), 0).remove(0)
}

/// Reads the levels of one pack, each of which must have a replay that wins.
pub fn known_levels(shelf: &Shelf, pack: usize) -> Vec<KnownLevel> {
    let mut known = Vec::new();
    for (level, source) in shelf.packs[pack].levels.iter().zip(&shelf.sources[pack]) {
        let (LevelState::Playable(playable), _) = source.load() else {
            panic!("{} is refused", level.title);
        };
        let Some(win) = playable.par_win else {
            panic!("no replay wins {}", level.title);
        };
        known.push(KnownLevel {
            name: level.title.clone(),
            map: playable.map.unwrap(),
            par: win.par.moves,
            par_keys: win.keys,
        });
    }
    known
}

/// Carries out each request right after the tick that made it.
pub struct Player {
    pub app: App,
    pub canvas: Canvas,
    pub sounds: Vec<Cue>,
    pub warnings: Vec<String>,
    pub clipboard: Option<String>,
    pub is_full_screen: bool,
    /// While this is set, requests for files wait.
    pub disk_is_stalled: bool,
    /// While this is set, questions wait in `questions`. A long search always does.
    pub solver_is_stalled: bool,
    /// While this is set, no level is read.
    pub loader_is_stalled: bool,
    pub questions: Vec<(Ticket, Question)>,
    lines: Vec<String>,
    pub disk: Disk,
    loader: Option<Loader>,
    file_requests: VecDeque<FileRequest>,
}

impl Player {
    pub fn new(app: App, mut disk: Disk) -> Self {
        // A storm of keys must leave no file among the sources.
        disk.workshop.exports = ExportFolder(env!("CARGO_TARGET_TMPDIR").into());
        Self {
            app,
            canvas: Canvas::new(Art::default()),
            sounds: Vec::new(),
            warnings: Vec::new(),
            clipboard: None,
            is_full_screen: false,
            disk_is_stalled: false,
            solver_is_stalled: false,
            questions: Vec::new(),
            lines: Vec::new(),
            disk,
            loader: None,
            loader_is_stalled: false,
            file_requests: VecDeque::new(),
        }
    }

    pub fn single(map: Arc<Map>, name: &str, saves: Saves) -> Self {
        let options = SingleOptions {
            name: name.into(),
            ..SingleOptions::default()
        };
        Self::new(App::single(map, options), Disk::new(saves))
    }

    pub fn on(rows: &str, home: &Sandbox) -> Self {
        Self::single(map(rows), "a.ber", home.saves())
    }

    /// As `so_long_bonus FILE --watch --record a.replay`.
    pub fn watching_and_recording(file: &str, home: &Sandbox) -> Self {
        let mut disk = Disk::new(home.saves());
        disk.watcher = Some(Watcher::new(home.path(file), Rules::BONUS));
        disk.recorder =
            Some(Recorder::new(&home.path("a.replay"), &Protection::default()).unwrap());
        let map = Arc::new(read_map(&home.path(file), Rules::BONUS).unwrap());
        let options = SingleOptions {
            name: file.into(),
            record: true,
            watch: true,
            ..SingleOptions::default()
        };
        Self::new(App::single(map, options), disk)
    }

    /// The menu of Classic, once its levels have been read.
    pub fn campaign(saves: Saves, seed: u64) -> Self {
        let mut player = Self::menu_of(classic(), saves, seed);
        player.serve();
        player
    }

    /// As `so_long play`, at the first frame.
    pub fn built_in(saves: Saves, seed: u64) -> Self {
        Self::menu_of(
            Shelf::built_in(RuleOptions::default()).unwrap(),
            saves,
            seed,
        )
    }

    /// The menu of `shelf` as it is at the first frame. The first tick has its levels read.
    pub fn menu_of(shelf: Shelf, saves: Saves, seed: u64) -> Self {
        let progress = Progress::new(saves.unfinished_games());
        let puzzles = load_puzzles(&saves, Some(seed), seed);
        let app = App::campaign(shelf.packs, progress, saves.bookmark(), puzzles);
        let mut player = Self::new(app, Disk::new(saves.clone()));
        player.loader = Some(Loader::new(shelf.sources, saves.bests()));
        player.with_settings(&saves)
    }

    pub fn replay(map: Arc<Map>, keys: Script, home: &Sandbox) -> Self {
        Self::new(
            App::replay(map, keys, "a.ber".into(), Default::default()),
            Disk::new(home.saves()),
        )
    }

    fn with_settings(mut self, saves: &Saves) -> Self {
        self.app.set_settings(saves.settings());
        self
    }

    fn serve(&mut self) {
        loop {
            let mut replies = Vec::new();
            for request in self.app.take_requests() {
                match request {
                    Request::Print(line) => self.lines.push(line),
                    Request::Warn(text) => self.warnings.push(text),
                    Request::Sound(cue) => self.sounds.push(cue),
                    Request::Copy(text) | Request::Share(text) => self.clipboard = Some(text),
                    Request::CopyQuietly(text) => self.clipboard = Some(text),
                    Request::Paste => {
                        replies.push(Reply::Pasted(self.clipboard.clone().unwrap_or_default()));
                    }
                    Request::FullScreen(is_on) => self.is_full_screen = is_on,
                    Request::StopSolving => self.questions.clear(),
                    Request::Solve(ticket, question)
                        if self.solver_is_stalled
                            || matches!(question, Question::LongSearch(_)) =>
                    {
                        self.questions.push((ticket, question));
                    }
                    Request::Solve(ticket, question) => {
                        let answer = question.answer(&AtomicBool::new(false));
                        replies.push(Reply::Solved(ticket, answer));
                    }
                    Request::LoadFirst(wanted) => self.loader.as_mut().unwrap().want(wanted),
                    Request::File(request) => self.file_requests.push_back(request),
                }
            }
            if !self.disk_is_stalled {
                for request in self.file_requests.drain(..) {
                    self.disk.handle(request, &mut replies);
                }
            }
            if let Some(loader) = &mut self.loader
                && !self.loader_is_stalled
            {
                while let Some(loaded) = loader.work(&AtomicBool::new(false)) {
                    replies.push(Reply::LevelLoaded(loaded));
                }
            }
            if replies.is_empty() {
                return;
            }
            for reply in replies {
                self.app.receive(reply);
            }
        }
    }

    /// Does what the desktop does when its window closes.
    pub fn close(&mut self) -> Result<(), StoreError> {
        self.app.close();
        self.serve();
        self.disk.finish(&mut Vec::new())
    }

    pub fn send(&mut self, event: InputEvent) -> &mut Self {
        self.app.handle(event, &self.canvas);
        self
    }

    pub fn down(&mut self, key: Key) -> &mut Self {
        self.send(InputEvent::Down(key))
    }

    pub fn up(&mut self, key: Key) -> &mut Self {
        self.send(InputEvent::Up(key))
    }

    /// Each thing in a window of this size that can be pointed at, in reading order, and a pixel of it.
    pub fn targets(&mut self, size: Size) -> Vec<(Target, Point)> {
        self.frame(size);
        let mut found: Vec<(Target, Point)> = Vec::new();
        for y in (0..size.height).step_by(12) {
            for x in (0..size.width).step_by(12) {
                if let Some(target) = self.app.target_at(Point::new(x, y), &self.canvas)
                    && found.iter().all(|&(other, _)| other != target)
                {
                    found.push((target, Point::new(x, y)));
                }
            }
        }
        found
    }

    pub fn view(&mut self) -> &View {
        self.app.view().expect("no game is shown")
    }

    /// The title and the lines of the panel that is up, with a space between each two.
    pub fn panel_text(&self) -> String {
        let panel = self.app.panel().expect("no panel is up");
        [vec![panel.title], panel.lines].concat().join(" ")
    }

    pub fn tap(&mut self, key: Key) -> &mut Self {
        self.down(key).up(key)
    }

    pub fn wait(&mut self, ticks: usize) -> &mut Self {
        for _ in 0..ticks {
            self.app.tick(&self.canvas);
            self.serve();
        }
        self
    }

    /// Taps each key on the very tick on which a replay would read it.
    pub fn enter(&mut self, keys: &Script) -> &mut Self {
        for key in keys.iter() {
            while !self.is_ready_for(key) {
                self.wait(1);
            }
            match key {
                ScriptKey::Step(way) => self.tap(Key::Arrow(way)),
                ScriptKey::Jump => self.tap(SPACE),
                ScriptKey::Wait => self,
            };
            self.wait_for_a_played_tick();
        }
        self.wait(50)
    }

    /// Waits for one tick and, beside a gap, for as long as time is held for the rest of a leap.
    fn wait_for_a_played_tick(&mut self) {
        const LONGEST_HOLD: usize = 20;
        let before = self.game().ticks();
        let has_terrain = self.game().map().has_terrain();
        self.wait(1);
        for _ in 0..LONGEST_HOLD {
            if has_terrain && self.game().ticks() == before {
                self.wait(1);
            }
        }
    }

    pub fn type_keys(&mut self, keys: &str) -> &mut Self {
        self.enter(&keys.parse().unwrap())
    }

    fn is_ready_for(&self, key: ScriptKey) -> bool {
        let player = self.game().player();
        let is_ready = match key {
            ScriptKey::Jump => player.is_settled(),
            ScriptKey::Step(way) => {
                player.is_free() && !self.game().terrain().waits_for_landing(way)
            }
            ScriptKey::Wait => player.is_free(),
        };
        is_ready || self.game().is_over()
    }

    /// The editor's looks at its file do not count.
    pub fn waiting_file_requests(&self) -> usize {
        let is_look =
            |request: &&FileRequest| matches!(request, FileRequest::Edit(EditRequest::CheckFile));
        self.file_requests.len() - self.file_requests.iter().filter(is_look).count()
    }

    pub fn notice(&self) -> String {
        self.app.notice().expect("no notice is shown").into()
    }

    pub fn screen(&self) -> &'static str {
        self.app.top_screen()
    }

    pub fn game(&self) -> &Game {
        self.app.game().expect("no game is being played")
    }

    pub fn place(&self) -> (u32, u32) {
        let cell = self.game().player().cell();
        (cell.x, cell.y)
    }

    pub fn lines(&self) -> Vec<&str> {
        self.lines.iter().map(String::as_str).collect()
    }

    pub fn frame(&mut self, size: Size) -> &Frame {
        self.app.draw(&mut self.canvas, size);
        self.canvas.frame()
    }
}
