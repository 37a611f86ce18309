//! The tests' host: the whole game with no window, thread or clock.

use std::{
    collections::VecDeque,
    sync::{Arc, LazyLock, atomic::AtomicBool},
};

use so_long::{
    app::{App, Cue, FileRequest, InputEvent, Key, Level, Pack, Request, SingleOptions},
    draw::{Art, Canvas, Frame, Size},
    game::{Game, Script, ScriptKey},
    host::{Disk, load_progress},
    map::{Direction, Map, Rules},
    store::{Bests, Protection, Recorder, StoreError, Watcher, read_map},
};

use super::{Sandbox, map};

pub const UP: Key = Key::Arrow(Direction::Up);
pub const DOWN: Key = Key::Arrow(Direction::Down);
pub const LEFT: Key = Key::Arrow(Direction::Left);
pub const RIGHT: Key = Key::Arrow(Direction::Right);
pub const SPACE: Key = Key::Char(' ');

pub static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| Pack::classic().levels);

/// Carries out each request right after the tick that made it.
pub struct Player {
    pub app: App,
    pub canvas: Canvas,
    pub sounds: Vec<Cue>,
    pub warnings: Vec<String>,
    /// While this is set, requests for files wait.
    pub disk_is_stalled: bool,
    lines: Vec<String>,
    disk: Disk,
    file_requests: VecDeque<FileRequest>,
}

impl Player {
    pub fn new(app: App, disk: Disk) -> Self {
        Self {
            app,
            canvas: Canvas::new(Art::default()),
            sounds: Vec::new(),
            warnings: Vec::new(),
            disk_is_stalled: false,
            lines: Vec::new(),
            disk,
            file_requests: VecDeque::new(),
        }
    }

    pub fn single(map: Arc<Map>, name: &str, bests: Bests) -> Self {
        let options = SingleOptions {
            name: name.into(),
            ..SingleOptions::default()
        };
        Self::new(App::single(map, options), Disk::new(bests))
    }

    pub fn on(rows: &str, home: &Sandbox) -> Self {
        Self::single(map(rows), "a.ber", home.bests())
    }

    /// As `so_long_bonus FILE --watch --record a.replay`.
    pub fn watching_and_recording(file: &str, home: &Sandbox) -> Self {
        let mut disk = Disk::new(home.bests());
        disk.watcher = Some(Watcher::new(home.path(file), Rules::BONUS));
        disk.recorder =
            Some(Recorder::new(&home.path("a.replay"), &Protection::default()).unwrap());
        let map = Arc::new(read_map(&home.path(file), Rules::BONUS).unwrap());
        let options = SingleOptions {
            name: file.into(),
            record: true,
            watch: true,
        };
        Self::new(App::single(map, options), disk)
    }

    pub fn campaign(bests: Bests, seed: u64) -> Self {
        let pack = Pack::classic();
        let progress = load_progress(&pack, &bests);
        Self::new(App::campaign(pack, progress, seed), Disk::new(bests))
    }

    pub fn replay(map: Arc<Map>, keys: Script, home: &Sandbox) -> Self {
        Self::new(
            App::replay(map, keys, "a.ber".into()),
            Disk::new(home.bests()),
        )
    }

    fn serve(&mut self) {
        loop {
            let mut replies = Vec::new();
            for request in self.app.take_requests() {
                match request {
                    Request::Print(line) => self.lines.push(line),
                    Request::Warn(text) => self.warnings.push(text),
                    Request::Sound(cue) => self.sounds.push(cue),
                    Request::Solve(ticket, question) => {
                        let answer = question.answer(&AtomicBool::new(false));
                        replies.push(so_long::app::Reply::Solved(ticket, answer));
                    }
                    Request::File(request) => self.file_requests.push_back(request),
                }
            }
            if !self.disk_is_stalled {
                for request in self.file_requests.drain(..) {
                    self.disk.handle(request, &mut replies);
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

    pub fn down(&mut self, key: Key) -> &mut Self {
        self.app.handle(InputEvent::Down(key));
        self
    }

    pub fn up(&mut self, key: Key) -> &mut Self {
        self.app.handle(InputEvent::Up(key));
        self
    }

    pub fn tap(&mut self, key: Key) -> &mut Self {
        self.down(key).up(key)
    }

    pub fn wait(&mut self, ticks: usize) -> &mut Self {
        for _ in 0..ticks {
            self.app.tick();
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
            self.wait(1);
        }
        self.wait(50)
    }

    pub fn type_keys(&mut self, keys: &str) -> &mut Self {
        self.enter(&keys.parse().unwrap())
    }

    fn is_ready_for(&self, key: ScriptKey) -> bool {
        let player = self.game().player();
        let is_ready = if key == ScriptKey::Jump {
            player.is_settled()
        } else {
            player.is_free()
        };
        is_ready || self.game().is_over()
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
