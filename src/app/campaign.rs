//! `so_long play`: the menu, the levels, the ending and the endless run.

use std::sync::{Arc, atomic::AtomicBool};

use super::{
    LEVELS, Mode, Output,
    endless::endless_map,
    keys::{Action, Key},
    panels::labels,
    play::Play,
    saver::Saver,
    spectate::Spectate,
};
use crate::{
    draw::{Award, Canvas, Card, EndingView, MENU_COLUMNS, MenuView, Size, Theme, ui},
    game::{Event, Medal, Par},
    map::Direction,
    solve::{Budget, solve},
    store::Bests,
};

/// Room for 19 by 9 cells, a prompt above them and the status bar.
const WINDOW: Size = Size::new(1280, 720);
/// Ample for the small maps of the endless run.
const PAR_ROUTE_STEPS: u64 = 500_000_000;

enum Screen {
    Menu,
    Level(Box<Play>),
    /// The par route, and the win that it will return to.
    ParRoute(Box<Spectate>, Box<Play>),
    Ending,
}

pub(super) struct Campaign {
    screen: Screen,
    menu: MenuView,
    /// The level that was left half played, so that a stray Esc costs nothing.
    parked: Option<Box<Play>>,
    under_way: Option<usize>,
    /// The column to come back to from the endless run's row.
    column: usize,
    saver: Saver,
    /// The seed of the endless run, and how far it has got.
    seed: u64,
    round: u32,
    left: bool,
}

impl Campaign {
    pub fn new(bests: Bests, seed: u64) -> Self {
        let card = |(index, level): (usize, &super::Level)| {
            let (map, par) = (level.map(), level.par());
            // A best that cannot be read is reported when a win would replace it.
            let best = bests.load(&map).ok().flatten().map(|moves| Award {
                moves,
                medal: Medal::for_win(moves, par),
            });
            Card {
                name: level.name.into(),
                map,
                theme: Theme::ALL[index / MENU_COLUMNS],
                par,
                best,
            }
        };
        let cards: Vec<Card> = LEVELS.iter().enumerate().map(card).collect();
        let selected = cards.iter().take_while(|card| card.best.is_some()).count();
        let menu = MenuView {
            cards,
            selected,
            ..MenuView::default()
        };
        Self {
            screen: Screen::Menu,
            menu,
            parked: None,
            under_way: None,
            column: 0,
            saver: Saver::new(bests),
            seed,
            round: 1,
            left: false,
        }
    }

    /// Starts what is selected in the menu, or takes it up again.
    fn start(&mut self) -> Screen {
        let index = self.menu.selected;
        if let (Some(play), true) = (self.parked.take(), self.under_way.take() == Some(index)) {
            return Screen::Level(play);
        }
        let mut play =
            if let Some((level, card)) = LEVELS.get(index).zip(self.menu.cards.get(index)) {
                let mut play = Play::new(
                    level.map(),
                    format!("{}. {}", index + 1, level.name),
                    card.theme,
                );
                play.stage.view.par = Some(Par {
                    moves: card.par,
                    proven: true,
                });
                play.stage.view.prompt = level.prompt.map(String::from);
                play
            } else {
                let theme = Theme::ALL[(self.round - 1) as usize % Theme::ALL.len()];
                let title = format!("Endless {}, seed {}", self.round, self.seed);
                let mut play = Play::new(
                    Arc::new(endless_map(self.seed, self.round)),
                    title.clone(),
                    theme,
                );
                play.stage.say(title);
                play
            };
        play.keys_after_win = &[
            ("Enter", "next"),
            ("R", "retry"),
            ("V", "watch par"),
            ("Esc", "menu"),
        ];
        Screen::Level(Box::new(play))
    }

    fn next(&mut self) -> Screen {
        if self.menu.selected == LEVELS.len() {
            self.round += 1;
            return self.start();
        }
        self.menu.selected += 1;
        if self.menu.selected == LEVELS.len() {
            Screen::Ending
        } else {
            self.start()
        }
    }

    fn par_route(&self, play: Box<Play>) -> Screen {
        let (map, view) = (play.game().map(), &play.stage.view);
        let solved = || {
            solve(
                map,
                &mut Budget::steps(PAR_ROUTE_STEPS, &AtomicBool::new(false)),
            )
            .ok()
            .map(|win| win.keys)
        };
        let Some(keys) = LEVELS
            .get(self.menu.selected)
            .map(super::Level::par_keys)
            .or_else(solved)
        else {
            return Screen::Level(play);
        };
        let mut spectate = Spectate::new(map.clone(), keys, "The par route".into(), view.theme);
        spectate.stage.view.par = view.par;
        Screen::ParRoute(Box::new(spectate), play)
    }

    fn select(&mut self, way: Direction) {
        let (now, endless) = (self.menu.selected, LEVELS.len());
        if now < endless {
            self.column = now % MENU_COLUMNS;
        }
        self.menu.selected = match way {
            Direction::Left => now.saturating_sub(1),
            Direction::Right => now + 1,
            Direction::Up if now == endless => endless - MENU_COLUMNS + self.column,
            Direction::Up => now.checked_sub(MENU_COLUMNS).unwrap_or(now),
            Direction::Down => now + MENU_COLUMNS,
        }
        .min(endless);
    }
}

impl Mode for Campaign {
    fn title(&self) -> String {
        "so_long".into()
    }

    fn size(&self) -> Size {
        WINDOW
    }

    fn play(&mut self) -> Option<&mut Play> {
        if let Screen::Level(play) = &mut self.screen {
            Some(play)
        } else {
            None
        }
    }

    fn press(&mut self, key: Key, action: Action, out: &mut Vec<Output>) {
        let used = match &mut self.screen {
            Screen::Level(play) => play.press(key, action, out),
            Screen::ParRoute(spectate, _) => spectate.press(action, out),
            Screen::Menu | Screen::Ending => false,
        };
        if used {
            return;
        }
        self.screen = match (std::mem::replace(&mut self.screen, Screen::Menu), action) {
            (Screen::Menu, Action::Walk(way)) => return self.select(way),
            (Screen::Menu, Action::Leave) => return self.left = true,
            (Screen::Menu | Screen::Ending, Action::Confirm | Action::Jump) => self.start(),
            (Screen::Level(play), Action::Confirm) if play.is_won() => self.next(),
            (Screen::Level(play), Action::ShowPar) if play.is_won() => self.par_route(play),
            (Screen::ParRoute(_, play), Action::Leave | Action::Confirm) => Screen::Level(play),
            (Screen::Level(mut play), Action::Leave)
                if !play.is_won() && play.game().moves() > 0 =>
            {
                play.park();
                (self.parked, self.under_way) = (Some(play), Some(self.menu.selected));
                Screen::Menu
            }
            (_, Action::Leave) => Screen::Menu,
            (screen, _) => screen,
        };
    }

    fn tick(&mut self, out: &mut Vec<Output>) {
        self.menu.clock.0 += 1;
        match &mut self.screen {
            Screen::Level(play) => {
                play.tick(out);
                self.saver.tick(play, out);
                if let Some(card) = self
                    .menu
                    .cards
                    .get_mut(self.menu.selected)
                    .filter(|_| play.just(Event::Won))
                {
                    // The card remembers for this sitting even what could not be saved.
                    play.best_before = play.best_before.or(card.best.map(|best| best.moves));
                    let moves = play
                        .game()
                        .moves()
                        .min(play.best_before.unwrap_or(u32::MAX));
                    card.best = Some(Award {
                        moves,
                        medal: Medal::for_win(moves, card.par),
                    });
                }
            }
            Screen::ParRoute(spectate, _) => {
                // Its moves are not the player's.
                let mut all = Vec::new();
                spectate.tick(&mut all);
                out.extend(
                    all.into_iter()
                        .filter(|output| matches!(output, Output::Sound(_))),
                );
            }
            Screen::Menu | Screen::Ending => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, size: Size) {
        match &self.screen {
            Screen::Menu => {
                let going_on = self.under_way == Some(self.menu.selected);
                let enter = if going_on { "go on" } else { "play" };
                let menu = MenuView {
                    cards: self.menu.cards.clone(),
                    keys: labels(&[("Esc", "quit"), ("←↑↓→", "choose"), ("Enter", enter)]),
                    ..self.menu
                };
                canvas.draw(size, |canvas| ui::menu_screen(canvas, &menu));
            }
            Screen::Ending => {
                let medals = self.menu.cards.iter().map(|card| Some(card.best?.medal));
                let ending = EndingView {
                    medals: medals.collect(),
                    clock: self.menu.clock,
                    keys: labels(&[("Esc", "menu"), ("Enter", "endless run")]),
                };
                canvas.draw(size, |canvas| ui::ending_screen(canvas, &ending));
            }
            Screen::Level(play) => play.stage.draw(canvas, size, play.game(), play.panel()),
            Screen::ParRoute(spectate, _) => {
                spectate
                    .stage
                    .draw(canvas, size, &spectate.game, spectate.panel())
            }
        }
    }

    fn is_done(&self) -> bool {
        self.left
    }
}
