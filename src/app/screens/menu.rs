//! The menu of levels, with the endless run in a row of its own below them.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use super::{
    campaign::{Campaign, SharedCampaign},
    level::LevelScreen,
    screen::{Screen, Signal, Transition},
};
use crate::{
    app::{
        input::{Action, Scope},
        levels::{Level, Pack, Progress},
        messages::Reply,
        play::Scene,
        session::Session,
    },
    draw::{Award, Canvas, Card, MENU_COLUMNS, MenuView, Panel, Point, Size, Target, ui},
    game::Medal,
    map::Direction,
};

pub struct MenuScreen {
    campaign: SharedCampaign,
    view: MenuView,
    /// The column to come back to from the endless run's row.
    column: usize,
    /// How many cards stood in a row when the menu was last drawn.
    columns: Cell<usize>,
}

impl MenuScreen {
    /// A menu of `packs`.
    pub fn new(packs: Vec<Pack>, progress: Progress, session: &Session) -> Self {
        let mut menu = Self {
            campaign: Rc::new(RefCell::new(Campaign::new(packs, progress))),
            view: MenuView::default(),
            column: 0,
            columns: Cell::new(MENU_COLUMNS),
        };
        menu.refresh_view(session);
        menu
    }

    /// Derives all that is shown from the campaign.
    fn refresh_view(&mut self, session: &Session) {
        let campaign = self.campaign.borrow();
        let levels = campaign.levels();
        self.view.cards = levels
            .filter_map(|level| card(level, &campaign.progress))
            .collect();
        self.view.selected = campaign.selected;
        self.view.endless_round = session.puzzles.endless_standing().round_under_way;
        let offers = [
            (Action::FullScreen, "full screen"),
            (Action::Leave, "quit"),
            (Action::Select(Direction::Up), "choose"),
            (
                Action::Confirm,
                if campaign.is_selected_unfinished(session) {
                    "go on"
                } else {
                    "play"
                },
            ),
        ];
        self.view.keys = session.keymap.labels(Scope::Menu, &offers);
    }

    /// Moves the choice one card this way.
    fn select(&mut self, way: Direction) {
        let mut campaign = self.campaign.borrow_mut();
        let current = campaign.selected;
        let endless = campaign.levels().len();
        let columns = self.columns.get();
        if current < endless {
            self.column = current % columns;
        }
        let next = match way {
            Direction::Left => current.saturating_sub(1),
            Direction::Right => current + 1,
            Direction::Up if current == endless => {
                let last_card = endless.saturating_sub(1);
                let last_row = last_card / columns * columns;
                (last_row + self.column).min(last_card)
            }
            Direction::Up => current.checked_sub(columns).unwrap_or(current),
            Direction::Down => current + columns,
        };
        campaign.selected = next.min(endless);
    }
}

fn card(level: &Level, progress: &Progress) -> Option<Card> {
    let map = level.map()?;
    let par = level.par()?.moves;
    Some(Card {
        name: level.title.clone(),
        map: map.clone(),
        theme: level.theme,
        par,
        is_under_way: progress.unfinished_on(map.key()).is_some(),
        best: progress.best(map.key()).map(|moves| Award {
            moves,
            medal: Medal::for_win(moves, par),
        }),
    })
}

impl Screen for MenuScreen {
    fn name(&self) -> &'static str {
        "menu"
    }

    fn scope(&self) -> Scope {
        Scope::Menu
    }

    fn handle(&mut self, signal: Signal, session: &mut Session) -> Transition {
        match signal {
            Signal::Pressed(Action::Select(way)) => {
                self.select(way);
                self.refresh_view(session);
                Transition::Stay
            }
            Signal::Pressed(Action::Confirm) => {
                Transition::Push(LevelScreen::open(self.campaign.clone(), session))
            }
            Signal::Clicked(Some(Target::Card(index))) => {
                self.campaign.borrow_mut().selected = index;
                Transition::Push(LevelScreen::open(self.campaign.clone(), session))
            }
            Signal::Pressed(Action::Leave) => Transition::Pop,
            _ => Transition::Stay,
        }
    }

    fn tick(&mut self, session: &mut Session) -> Transition {
        self.campaign.borrow_mut().want_levels(session);
        self.view.clock.0 += 1;
        Transition::Stay
    }

    fn receive(&mut self, reply: &Reply, session: &mut Session) -> Transition {
        if let Reply::LevelLoaded(loaded) = reply {
            self.campaign.borrow_mut().receive(loaded, session);
            self.refresh_view(session);
        }
        if let Reply::BestSaved { win, best_before } = reply {
            // Another game may have saved a better win since this one started.
            let fewest = match best_before {
                Ok(Some(moves)) => win.moves.min(*moves),
                _ => win.moves,
            };
            self.campaign
                .borrow_mut()
                .progress
                .note_win(win.map.key(), fewest);
            self.refresh_view(session);
        }
        Transition::Stay
    }

    fn scene(&self) -> Option<&dyn Scene> {
        Some(self)
    }

    fn scene_mut(&mut self) -> Option<&mut dyn Scene> {
        Some(self)
    }
}

impl Scene for MenuScreen {
    fn draw(&self, canvas: &mut Canvas, size: Size, _: Option<Panel>, _: &Session) {
        canvas.draw(size, |canvas| ui::menu_screen(canvas, &self.view));
        self.columns.set(ui::menu_columns(canvas, &self.view));
    }

    fn target_at(
        &self,
        point: Point,
        canvas: &Canvas,
        _: Option<Panel>,
        _: &Session,
    ) -> Option<Target> {
        ui::menu_target(canvas, &self.view, point)
    }

    fn hover(&mut self, target: Option<Target>, session: &Session) {
        self.view.hovered = target.and_then(Target::button);
        if let Some(Target::Card(index)) = target
            && index != self.view.selected
        {
            self.campaign.borrow_mut().selected = index;
            self.refresh_view(session);
        }
    }

    fn refresh(&mut self, session: &Session) {
        self.refresh_view(session);
    }
}
