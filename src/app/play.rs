//! One map being played.

use std::sync::Arc;

use super::{
    Output,
    hints::Hints,
    job::Job,
    keys::{Action, Key},
    output::{announce, moves_line},
    panels::{self, KeyList},
    stage::Stage,
    steering::Steering,
};
use crate::{
    draw::{Effects, Panel, Theme},
    game::{Event, Game, History, Outcome, Par},
    map::Map,
    solve,
};

/// A panel that stops the game until it is closed.
enum Hold {
    Paused,
    Help,
    Message(Panel),
}

pub(super) struct Play {
    pub history: History,
    pub stage: Stage,
    /// The fewest moves before this win, for its panel.
    pub best_before: Option<u32>,
    /// What the win panel offers. With nothing to offer, a win is final.
    pub keys_after_win: KeyList,
    steering: Steering,
    hints: Hints,
    par: Option<Job<Option<Par>>>,
    hold: Option<Hold>,
    events: Vec<Event>,
}

impl Play {
    pub fn new(map: Arc<Map>, title: String, theme: Theme) -> Self {
        let game = Game::new(map);
        let mut stage = Stage::new(&game, title, theme);
        stage.view.keys = panels::labels(&[
            ("Tab", "map"),
            ("R", "restart"),
            ("H", "hint"),
            ("U", "undo"),
            ("F1", "keys"),
        ]);
        Self {
            history: History::new(game),
            stage,
            best_before: None,
            keys_after_win: &[],
            steering: Steering::default(),
            hints: Hints::default(),
            par: None,
            hold: None,
            events: Vec::new(),
        }
    }

    pub fn game(&self) -> &Game {
        self.history.game()
    }

    pub fn is_won(&self) -> bool {
        self.game().outcome() == Outcome::Won
    }

    /// Whether the last tick is the one that won or lost.
    pub fn just(&self, event: Event) -> bool {
        self.events.contains(&event)
    }

    pub fn show_message(&mut self, message: Option<Panel>) {
        self.hold = message.map(Hold::Message);
    }

    /// Returns whether the key was used. The rest are for whoever runs this game.
    pub fn press(&mut self, key: Key, action: Action, out: &mut Vec<Output>) -> bool {
        match (action, &self.hold) {
            (Action::WholeMap, _) => self.stage.view.whole_map ^= true,
            (Action::Help | Action::Leave, Some(Hold::Help))
            | (Action::Pause | Action::Confirm, Some(_)) => self.hold = None,
            (Action::Help, _) => self.hold = Some(Hold::Help),
            (Action::Walk(_), Some(_)) => self.steering.hold(key),
            (_, Some(_)) => return false,
            (Action::Pause, _) if self.game().outcome() == Outcome::Unfinished => {
                self.hold = Some(Hold::Paused)
            }
            _ if self.is_won() && self.keys_after_win.is_empty() => return false,
            (Action::Undo, _) => self.travel(History::undo, out),
            (Action::Redo, _) => self.travel(History::redo, out),
            (Action::Restart, _) => self.travel(History::restart, out),
            _ if self.game().outcome() != Outcome::Unfinished => return false,
            (Action::Walk(_) | Action::Jump, _) => self.steering.press(key),
            (Action::Hint, _) => self.hints.ask(self.history.game()),
            _ => return false,
        }
        true
    }

    pub fn release(&mut self, key: Key) {
        self.steering.release(key);
    }

    pub fn lose_focus(&mut self) {
        let game = self.game();
        if game.map().has_enemies()
            && game.outcome() == Outcome::Unfinished
            && !self.history.is_waiting()
        {
            self.hold.get_or_insert(Hold::Paused);
        }
    }

    /// Lets go of every key, and stops any enemies, so that it can be taken up again later.
    pub fn park(&mut self) {
        self.steering.clear();
        self.lose_focus();
    }

    fn travel(&mut self, go: fn(&mut History) -> bool, out: &mut Vec<Output>) {
        if go(&mut self.history) {
            self.steering.clear();
            self.hints.forget();
            self.stage.view.effects = Effects::default();
            out.push(moves_line(self.game().moves()));
        }
    }

    pub fn tick(&mut self, out: &mut Vec<Output>) {
        self.events.clear();
        self.find_par();
        if self.hold.is_some() {
            return;
        }
        let input = self.steering.input(self.history.game());
        self.history.tick(input, &mut self.events);
        let game = self.history.game();
        announce(&self.events, game, out);
        self.stage.tick(&self.events, game);
        if let Err(too_large) = self.hints.tick(game, &mut self.stage.view) {
            self.stage.say(format!("No hint: {too_large}"));
        }
    }

    /// Starts on the first tick, which comes after the first frame.
    fn find_par(&mut self) {
        if self.stage.view.par.is_none() {
            let map = self.history.game().map();
            let job = self.par.get_or_insert_with(|| {
                let map = map.clone();
                Job::start(move |cancelled| {
                    let route = solve::par(&map, cancelled).ok()?;
                    Some(Par {
                        moves: route.walk.moves(),
                        proven: route.is_optimal(),
                    })
                })
            });
            self.stage.view.par = job.poll().flatten();
        }
    }

    pub fn panel(&self) -> Option<Panel> {
        let game = self.game();
        match &self.hold {
            Some(Hold::Paused) => Some(panels::paused()),
            Some(Hold::Help) => Some(panels::help()),
            Some(Hold::Message(panel)) => Some(panel.clone()),
            None if !game.is_over() => None,
            None if self.is_won() => Some(panels::won(
                game.moves(),
                self.stage.view.par,
                self.best_before,
                self.keys_after_win,
            )),
            None => Some(panels::caught()),
        }
    }
}
