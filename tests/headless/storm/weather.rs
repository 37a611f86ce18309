//! The storm itself: a user who does anything at any time, and the checks on what comes of it.

use std::{collections::BTreeSet, mem, sync::atomic::AtomicBool};

use chrono::{Days, NaiveDate};
use so_long::{
    app::{InputEvent, Key, Question, Reply},
    draw::{Art, Canvas, Point, Size, Target},
    store::ExportFolder,
};

use crate::common::*;

const STEERING: [Key; 5] = [UP, DOWN, LEFT, RIGHT, SPACE];
const NAMED_KEYS: [Key; 15] = [
    Key::Backspace,
    Key::Delete,
    Key::Enter,
    Key::Enter,
    Key::Enter,
    Key::Escape,
    Key::Escape,
    Key::Tab,
    Key::F1,
    Key::F11,
    Key::AltEnter,
    Key::PageUp,
    Key::PageDown,
    Key::Home,
    Key::End,
];
const LETTERS: &[u8] = b"abcdefghhiklmnopqrstuuvwxyz+-?.1234567890";
const MONITOR: Size = Size::new(1366, 768);
/// The game is started afresh after this many frames, as a storm soon strays from where it began.
const ROUND: usize = 250;
/// A storm goes on for at most this many frames more, if it has not yet been everywhere.
const OVERTIME: usize = 30_000;

/// Storms for at least this many frames, and until it has met each of `wanted`. That is a list of
/// screens' names and of the words in [`Storm::note_where_it_is`].
pub fn storm(frames: usize, wanted: &str, new_player: impl Fn(&mut Dice, &Sandbox) -> Player) {
    storm_with_art(frames, wanted, Art::default(), new_player);
}

pub fn storm_with_art(
    frames: usize,
    wanted: &str,
    art: Art,
    new_player: impl Fn(&mut Dice, &Sandbox) -> Player,
) {
    let setting = |name, usual| std::env::var(name).map_or(usual, |text| text.parse().unwrap());
    let frames = setting("STORM_FRAMES", frames);
    let mut dice = Dice::new(setting("STORM_SEED", 1) as u64);
    let home = Sandbox::new();
    let mut storm = Storm {
        player: new_player(&mut dice, &home),
        dice,
        window: Size::new(640, 448),
        shown: (Size::new(0, 0), Vec::new()),
        held: Vec::new(),
        is_dragging: false,
        pointer: Point::default(),
        met: BTreeSet::new(),
        frame: 0,
        art: art.clone(),
    };
    storm.player.canvas = Canvas::new(art);
    loop {
        storm.player.disk.workshop.exports = ExportFolder(home.path(""));
        storm.round();
        let mut missed: Vec<&str> = wanted.split(", ").collect();
        missed.retain(|place| !storm.met.contains(place));
        if storm.frame >= frames && missed.is_empty() {
            return println!("{} frames met {:?}", storm.frame, storm.met);
        }
        assert!(storm.frame < frames + OVERTIME, "it never met {missed:?}");
        // The canvas stays, so that what one game leaves on it meets the next.
        let mut next = new_player(&mut storm.dice, &home);
        mem::swap(&mut next.canvas, &mut storm.player.canvas);
        storm.player = next;
    }
}

struct Storm {
    player: Player,
    dice: Dice,
    art: Art,
    /// The window's size outside full screen.
    window: Size,
    /// What a window that is sent only the changes shows.
    shown: (Size, Vec<u32>),
    held: Vec<Key>,
    is_dragging: bool,
    pointer: Point,
    met: BTreeSet<&'static str>,
    frame: usize,
}

impl Storm {
    fn round(&mut self) {
        for _ in 0..ROUND {
            self.show_a_frame();
            self.note_where_it_is();
            match self.dice.below(100) {
                0..30 => self.use_the_keyboard(),
                30..50 => self.use_the_mouse(),
                50..53 => self.disturb(),
                _ => {}
            }
            self.player.wait(1);
            if self.player.app.is_done() {
                break;
            }
        }
        self.end_all_stalls();
        if !self.player.app.is_done() {
            self.check_that_nothing_sticks();
        }
        self.player.close().unwrap();
        assert_eq!(self.player.warnings, [""; 0], "frame {}", self.frame);
    }

    fn size(&self) -> Size {
        if self.player.is_full_screen {
            MONITOR
        } else {
            self.window
        }
    }

    fn use_the_keyboard(&mut self) {
        let letter = char::from(self.dice.pick(LETTERS));
        let key = match self.dice.below(16) {
            0..8 => self.dice.pick(&STEERING),
            8..11 => self.dice.pick(&NAMED_KEYS),
            11 => Key::Ctrl(self.dice.pick(b"acsvxyzz").into()),
            _ => Key::Char(letter),
        };
        if key == Key::Char(letter) {
            let typed = self.dice.pick(&[letter, letter, 'É', '迷']);
            self.player.send(InputEvent::Typed(typed));
        }
        match self.dice.below(4) {
            0 => {
                self.held.push(key);
                self.player.down(key);
            }
            1 if !self.held.is_empty() => {
                let index = self.dice.below(self.held.len());
                self.player.up(self.held.remove(index));
            }
            _ => _ = self.player.tap(key),
        }
    }

    fn use_the_mouse(&mut self) {
        let point = self.aim();
        if self.is_dragging && point != self.pointer {
            self.met.insert("drag");
        }
        self.pointer = point;
        self.player.send(InputEvent::PointerMoved(point));
        let event = match self.dice.below(16) {
            0..6 if self.is_dragging => InputEvent::Released(point),
            0..6 => InputEvent::Clicked(point),
            6 => InputEvent::RightClicked(point),
            7 => InputEvent::MiddleClicked(point),
            8 | 9 => InputEvent::WheelTurned(self.dice.pick(&[-40, -3, -1, 1, 2, 40])),
            10 => InputEvent::PointerLeft,
            _ => return,
        };
        match event {
            InputEvent::WheelTurned(_) => _ = self.met.insert("wheel"),
            InputEvent::Released(_) | InputEvent::PointerLeft => self.is_dragging = false,
            _ => self.is_dragging = true,
        }
        self.player.send(event);
    }

    /// A point in or just beside the window. Buttons are small, so they get more than their share.
    fn aim(&mut self) -> Point {
        let Size { width, height } = self.size();
        let mut point = Point::default();
        for _ in 0..self.dice.pick(&[1, 1, 12]) {
            point.x = self.dice.below(width as usize + 40) as i32 - 20;
            point.y = self.dice.below(height as usize + 40) as i32 - 20;
            let target = self.player.app.target_at(point, &self.player.canvas);
            if !matches!(target, None | Some(Target::Cell(_) | Target::Panel)) {
                break;
            }
        }
        point
    }

    /// Does what a desktop, a calendar or a slow machine might.
    fn disturb(&mut self) {
        let (player, dice) = (&mut self.player, &mut self.dice);
        let mut up_to = |most| 1 + dice.below(most) as i32;
        match up_to(14) {
            1 | 2 => self.window = Size::new(up_to(1300), up_to(760)),
            3 => self.window = Size::new(up_to(60), up_to(60)),
            4 | 5 => self.window = Size::new(640, 448),
            6 => _ = player.send(InputEvent::FocusLost),
            7 => {
                player.is_full_screen = false;
                player.send(InputEvent::FullScreenChanged(false));
            }
            8 => {
                let day = NaiveDate::from_ymd_opt(2027, 1, 1).unwrap();
                player.app.set_today(day + Days::new(up_to(5) as u64));
            }
            9 => player.disk_is_stalled = true,
            10 => player.solver_is_stalled = true,
            11 => player.loader_is_stalled = true,
            _ => self.end_all_stalls(),
        }
    }

    /// The answers come late, perhaps to a screen that has gone.
    fn end_all_stalls(&mut self) {
        self.player.disk_is_stalled = false;
        self.player.solver_is_stalled = false;
        self.player.loader_is_stalled = false;
        for (ticket, question) in mem::take(&mut self.player.questions) {
            if !matches!(question, Question::LongSearch(_)) {
                let answer = question.answer(&AtomicBool::new(false));
                self.player.app.receive(Reply::Solved(ticket, answer));
            }
        }
    }

    /// Draws a frame, sends its changes to the window, and now and then compares that with a fresh one.
    fn show_a_frame(&mut self) {
        let size = self.size();
        self.player.frame(size);
        if self.shown.0 != size {
            self.shown = (size, vec![0; size.area()]);
        }
        let (canvas, shown) = (&self.player.canvas, &mut self.shown.1);
        for &rect in canvas.changes() {
            for (y, row) in (rect.y..).zip(canvas.frame().rows(rect)) {
                shown[(y * size.width + rect.x) as usize..][..row.len()].copy_from_slice(row);
            }
        }
        self.frame += 1;
        if self.frame.is_multiple_of(8) {
            let mut fresh = Canvas::new(self.art.clone());
            self.player.app.draw(&mut fresh, size);
            let screen = self.player.screen();
            let is_same = shown == fresh.frame().pixels();
            assert!(is_same, "stale in frame {} of {screen}", self.frame);
        }
    }

    fn note_where_it_is(&mut self) {
        let app = &mut self.player.app;
        let title = app.view().map_or(String::new(), |view| view.title.clone());
        let moved_on = app
            .game()
            .filter(|game| game.moves() > 0)
            .map(|game| game.map());
        let document = app.document();
        for (place, is_there) in [
            (app.top_screen(), true),
            ("full screen", self.player.is_full_screen),
            ("terrain", moved_on.is_some_and(|map| map.has_terrain())),
            ("enemies", moved_on.is_some_and(|map| map.has_enemies())),
            ("daily", moved_on.is_some() && title.starts_with("Daily")),
            (
                "endless",
                moved_on.is_some() && title.starts_with("Endless"),
            ),
            (
                "shared",
                moved_on.is_some() && title.contains("From a friend"),
            ),
            ("painted", moved_on.is_some() && title.contains("Painted")),
            ("edit", document.is_some_and(|it| it.can_undo())),
            ("undo", document.is_some_and(|it| it.can_redo())),
            (
                "save",
                app.notice().is_some_and(|it| it.starts_with("Saved")),
            ),
            ("copy", self.player.clipboard.is_some()),
        ] {
            if is_there {
                self.met.insert(place);
            }
        }
    }

    /// Lets go of everything, or loses the focus, after which nothing may move or be drawn.
    fn check_that_nothing_sticks(&mut self) {
        // Any key ends a walk that a click began.
        self.player.tap(Key::Char('j'));
        let held = mem::take(&mut self.held);
        if self.dice.below(2) == 0 {
            self.player.send(InputEvent::FocusLost);
        } else {
            for key in held {
                self.player.up(key);
            }
            self.player.send(InputEvent::Released(self.pointer));
        }
        self.is_dragging = false;
        let state = |player: &Player| {
            let moves = player.app.game().map(|game| game.moves());
            let drawing = player.app.document().map(|it| it.to_text());
            (player.screen(), moves, drawing)
        };
        // Taps that were waiting still get their turns, and each may be a long slide.
        let settled = state(self.player.wait(600));
        for _ in 0..10 {
            let point = self.aim();
            self.player.send(InputEvent::PointerMoved(point)).wait(10);
        }
        assert_eq!(
            state(&self.player),
            settled,
            "stuck in frame {}",
            self.frame
        );
    }
}
