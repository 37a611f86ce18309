//! A lab whose program is a few lines here, and whose time passes at once.

use so_long::{
    grade::{
        Ending, Exercise, Lab, Launch, LeakReport, Program, Pulse, Report, Stop, TestKey, grade,
    },
    map::{Code, Map, Rules},
};

const PULSE: u32 = 10;

/// How a program differs from a sound one.
#[derive(Clone, Copy, Default)]
pub struct Pretender {
    /// It does not see this kind of fault in a map.
    pub overlooks: Option<Code>,
    /// It refuses any text for which this holds.
    pub dislikes: Option<fn(&str) -> bool>,
    /// For a text, how long it shows a window, or shows nothing, before it refuses.
    pub shows_window_for: Option<fn(&str) -> u32>,
    pub thinks_for: Option<fn(&str) -> u32>,
    /// It drops a key that comes sooner than this after a move.
    pub move_time: u32,
    pub needs_enter: bool,
    pub is_silent: bool,
    pub counts_bumps: bool,
    pub counts_anew_at_the_exit: bool,
    pub stays_open: bool,
    pub wipes_exit: bool,
    pub ignores_walls: bool,
    pub wins_on_last_coin: bool,
    pub is_frozen: bool,
    pub crashes_at_the_end: bool,
}

struct Running {
    habits: Pretender,
    text: String,
    is_refused: bool,
    rows: Vec<Vec<char>>,
    at: (usize, usize),
    moves: u32,
    clock: u32,
    busy_until: u32,
    printed: String,
    ending: Option<Ending>,
}

impl Pretender {
    pub fn graded_for(self, exercise: Exercise) -> Result<Report, Stop> {
        grade(&self, exercise, &|_| {})
    }

    pub fn graded(self) -> Report {
        self.graded_for(Exercise::default()).unwrap()
    }

    fn refuses(self, launch: &Launch) -> bool {
        let Some(text) = launch.text() else {
            return true;
        };
        let is_bad = Map::parse(text, Rules::default()).is_err_and(|refusal| {
            refusal
                .faults()
                .iter()
                .any(|fault| Some(fault.code()) != self.overlooks)
        });
        let is_disliked = self.dislikes.is_some_and(|dislikes| dislikes(text));
        is_bad || is_disliked || launch.arguments != 1 || !launch.name.ends_with(".ber")
    }
}

impl Lab for Pretender {
    fn start(&self, launch: &Launch) -> Result<Box<dyn Program + '_>, Stop> {
        let text = launch.text().unwrap_or_default();
        let rows: Vec<Vec<char>> = text.lines().map(|row| row.chars().collect()).collect();
        let mut numbered = rows.iter().enumerate();
        let at = numbered.find_map(|(y, row)| Some((row.iter().position(|cell| *cell == 'P')?, y)));
        Ok(Box::new(Running {
            habits: *self,
            text: text.into(),
            is_refused: self.refuses(launch),
            at: at.unwrap_or_default(),
            rows,
            moves: 0,
            clock: 0,
            busy_until: 0,
            printed: String::new(),
            ending: None,
        }))
    }
}

impl Running {
    fn end(&mut self) {
        self.ending = Some(if self.habits.crashes_at_the_end {
            Ending::Signalled("Aborted".into())
        } else {
            Ending::Exited(0)
        });
    }

    fn step(&mut self, x: usize, y: usize) {
        let letter = match self.rows.get(y).and_then(|row| row.get(x)) {
            Some('1') if self.habits.ignores_walls => '0',
            Some(letter) => *letter,
            None => '1',
        };
        if letter != '1' || self.habits.counts_bumps {
            self.moves += 1;
            self.busy_until = self.clock + self.habits.move_time;
            if !self.habits.is_silent {
                self.printed += &format!("Moves: {}\n", self.moves);
            }
        }
        if letter == '1' {
            return;
        }
        self.at = (x, y);
        if letter == 'E' && self.habits.counts_anew_at_the_exit {
            self.moves = 0;
        }
        if letter == 'C' || self.habits.wipes_exit {
            self.rows[y][x] = '0';
        }
        let has_all = !self.rows.concat().contains(&'C');
        if has_all && (letter == 'E' || self.habits.wins_on_last_coin) && !self.habits.stays_open {
            self.end();
        }
    }
}

impl Program for Running {
    fn watch(&mut self) -> Result<Pulse, Stop> {
        self.clock += PULSE;
        let time = |habit: Option<fn(&str) -> u32>| habit.map_or(0, |time| time(&self.text));
        let thinking = time(self.habits.thinks_for);
        if self.is_refused && self.clock > thinking + time(self.habits.shows_window_for) {
            self.printed += "Error\nBad map\n";
            self.ending = Some(Ending::Exited(1));
        }
        Ok(Pulse {
            own_time: PULSE,
            is_idle: false,
            has_window: self.clock > thinking && self.ending.is_none(),
            printed: std::mem::take(&mut self.printed).into(),
            ending: self.ending.clone(),
        })
    }

    fn press(&mut self, key: TestKey) {
        let (x, y) = self.at;
        match key {
            TestKey::Esc => self.end(),
            TestKey::Enter => self.habits.needs_enter = false,
            _ if self.habits.needs_enter
                || self.habits.is_frozen
                || self.clock < self.busy_until => {}
            TestKey::Up => self.step(x, y.wrapping_sub(1)),
            TestKey::Down => self.step(x, y + 1),
            TestKey::Left => self.step(x.wrapping_sub(1), y),
            TestKey::Right => self.step(x + 1, y),
            _ => {}
        }
    }

    fn release(&mut self, _: TestKey) {}

    fn ask_to_close(&mut self) -> bool {
        self.end();
        true
    }

    fn picture(&mut self) -> Option<u64> {
        Some((self.at.0 * 100 + self.at.1) as u64)
    }

    fn leak_report(&mut self) -> Option<LeakReport> {
        None
    }
}
