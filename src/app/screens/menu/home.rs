//! The menu's first page: what to play next, the worlds, Classic and the generated puzzles.

use std::{cell::Cell, ops::Range};

use super::{
    home_view::{EXTRA_COUNT, HomeChoice, home_view},
    opening::open_chosen,
    own::gallery_of_own_work,
    packs::gallery_of_levels,
    pasting::paste_level,
};
use crate::{
    app::{
        editor::Editing,
        input::{Action, Scope},
        play::Scene,
        screens::{
            campaign::SharedCampaign,
            puzzles::{edit_daily, open_daily, open_endless},
            screen::{Screen, Signal, Transition},
        },
        session::{HostKind, Session},
    },
    draw::{
        ButtonId, Canvas, HomeShape, HomeView, MENU_VIEWPORT, Panel, Point, ShownPage, Size,
        Target, ui,
    },
    game::Ticks,
    map::Direction,
};

pub(super) struct HomeScreen {
    campaign: SharedCampaign,
    /// An index, as [`HomeView`] counts them.
    selected: usize,
    /// The column to come back to from a row that has only one thing in it.
    column: usize,
    /// The shape of the last frame, which decides where the arrows lead.
    shape: Cell<HomeShape>,
    /// Whether the player asked to go on before the bests were read, which say where to.
    is_waiting_to_go_on: bool,
    clock: Ticks,
    hovered: Option<ButtonId>,
}

impl HomeScreen {
    pub fn new(campaign: SharedCampaign) -> Self {
        Self {
            campaign,
            selected: 0,
            column: 0,
            shape: Cell::new(HomeShape::new(MENU_VIEWPORT, EXTRA_COUNT)),
            is_waiting_to_go_on: false,
            clock: Ticks::default(),
            hovered: None,
        }
    }

    fn choice(&self, session: &Session) -> HomeChoice {
        HomeChoice::at(self.selected, &self.campaign.borrow(), session)
    }

    fn last_index(&self, session: &Session) -> usize {
        self.campaign.borrow().world_count() + EXTRA_COUNT + session.site_pages.len()
    }

    /// The indices in each row of the page, from the top down.
    fn rows(&self, session: &Session) -> Vec<Range<usize>> {
        let shape = self.shape.get();
        let extras_start = 1 + self.campaign.borrow().world_count();
        let mut rows = rows_of(0..1, 1);
        rows.extend(rows_of(1..extras_start, shape.poster_columns));
        rows.extend(rows_of(
            extras_start..self.last_index(session) + 1,
            shape.extra_columns,
        ));
        rows
    }

    /// Moves the choice this many rows down, or up if that is negative.
    fn change_row(&mut self, change: isize, session: &Session) {
        let rows = self.rows(session);
        let index = rows.partition_point(|row| row.end <= self.selected);
        if rows[index].len() > 1 {
            self.column = self.selected - rows[index].start;
        }
        let row = &rows[index.saturating_add_signed(change).min(rows.len() - 1)];
        self.selected = (row.start + self.column).min(row.end - 1);
    }

    /// Carries out an action that moves the choice, and ignores any other.
    fn steer(&mut self, action: Action, session: &Session) {
        match action {
            Action::Select(Direction::Up) => self.change_row(-1, session),
            Action::Select(Direction::Down) => self.change_row(1, session),
            Action::Select(Direction::Left) => self.selected = self.selected.saturating_sub(1),
            Action::Select(Direction::Right) => {
                self.selected = self.last_index(session).min(self.selected + 1)
            }
            Action::SelectFirst | Action::PreviousPage => self.selected = 0,
            Action::SelectLast | Action::NextPage => self.selected = self.last_index(session),
            _ => {}
        }
    }

    fn open(&mut self, session: &mut Session) -> Transition {
        Transition::Push(match self.choice(session) {
            HomeChoice::Next => return self.go_on(session),
            HomeChoice::Pack(pack) => {
                self.campaign.borrow_mut().choose_pack(pack);
                gallery_of_levels(self.campaign.clone())
            }
            HomeChoice::Daily => open_daily(session.puzzles.today),
            HomeChoice::Endless => open_endless(session),
            HomeChoice::Own => gallery_of_own_work(self.campaign.clone()),
            HomeChoice::Page(page) => {
                session.chosen_page = Some(page);
                return Transition::Stay;
            }
        })
    }

    /// Opens the level to play next, as soon as that is known.
    fn go_on(&mut self, session: &mut Session) -> Transition {
        self.is_waiting_to_go_on = !self.campaign.borrow().overview().is_complete;
        if self.is_waiting_to_go_on {
            return Transition::Stay;
        }
        let Some(next) = self.campaign.borrow().overview().next else {
            return Transition::Push(open_endless(session));
        };
        self.campaign.borrow_mut().choose(next);
        Transition::Push(open_chosen(self.campaign.clone(), session))
    }

    fn view(&self, session: &Session) -> HomeView {
        let confirm = match self.choice(session) {
            HomeChoice::Pack(_) | HomeChoice::Own | HomeChoice::Page(_) => "open",
            _ => "play",
        };
        let mut offers = vec![(Action::FullScreen, "full screen")];
        // A phone's bar has no room for this, and a tap on a link opens its level there.
        if !session.keymap.is_touch {
            offers.push((Action::PASTE, "play a copied code"));
        }
        if session.puzzles.day_to_finish().is_some() {
            offers.push((Action::FinishPastDay, "finish an old daily"));
        }
        if self.choice(session) == HomeChoice::Daily {
            offers.push((Action::Edit, "edit a copy"));
        }
        offers.extend([
            (Action::NewLevel, "new level"),
            (Action::Leave, "quit"),
            (Action::Select(Direction::Up), "choose"),
            (Action::Confirm, confirm),
        ]);
        if session.host == HostKind::Browser {
            offers.retain(|&(action, _)| action != Action::Leave);
        }
        HomeView {
            keys: session.keymap.labels(Scope::Menu, &offers),
            clock: self.clock,
            hovered: self.hovered,
            ..home_view(&self.campaign.borrow(), self.selected, session)
        }
    }
}

/// Cuts `indices` into rows of this many, of which the last may be shorter.
fn rows_of(indices: Range<usize>, columns: usize) -> Vec<Range<usize>> {
    let end = indices.end;
    let starts = indices.step_by(columns);
    starts
        .map(|start| start..end.min(start + columns))
        .collect()
}

impl Screen for HomeScreen {
    fn name(&self) -> &'static str {
        "home"
    }

    fn scope(&self) -> Scope {
        Scope::Menu
    }

    fn handle(&mut self, signal: Signal, session: &mut Session) -> Transition {
        match signal {
            Signal::Pressed(Action::Leave) if session.host == HostKind::Desktop => Transition::Pop,
            Signal::Pressed(Action::Confirm) => self.open(session),
            Signal::Pressed(Action::NewLevel) => Transition::edit(Some(Editing::new_level())),
            Signal::Pressed(Action::PASTE) => {
                Transition::Push(paste_level(self.campaign.clone(), session))
            }
            Signal::Pressed(Action::FinishPastDay) => match session.puzzles.day_to_finish() {
                Some(date) => Transition::Push(open_daily(date)),
                None => Transition::Stay,
            },
            Signal::Pressed(Action::Edit) if self.choice(session) == HomeChoice::Daily => {
                Transition::Push(edit_daily(session))
            }
            Signal::Clicked(Some(Target::Card(index))) => {
                self.selected = index;
                self.open(session)
            }
            Signal::Pressed(action) => {
                self.steer(action, session);
                Transition::Stay
            }
            _ => Transition::Stay,
        }
    }

    fn tick(&mut self, session: &mut Session) -> Transition {
        self.clock.0 += 1;
        if self.is_waiting_to_go_on {
            return self.go_on(session);
        }
        Transition::Stay
    }

    fn tick_covered(&mut self, _: &mut Session) -> Transition {
        // The player has opened something else meanwhile.
        self.is_waiting_to_go_on = false;
        Transition::Stay
    }

    fn scene(&self) -> Option<&dyn Scene> {
        Some(self)
    }

    fn scene_mut(&mut self) -> Option<&mut dyn Scene> {
        Some(self)
    }
}

impl Scene for HomeScreen {
    fn draw(&self, canvas: &mut Canvas, size: Size, panel: Option<Panel>, session: &Session) {
        let view = self.view(session);
        canvas.draw(size, |canvas| {
            ui::home_screen(canvas, &view);
            if let Some(panel) = &panel {
                ui::modal_panel(canvas, panel, self.hovered);
            }
        });
        self.shape
            .set(HomeShape::new(canvas.viewport(), view.extras.len()));
    }

    fn target_at(
        &self,
        point: Point,
        canvas: &Canvas,
        panel: Option<Panel>,
        session: &Session,
    ) -> Option<Target> {
        match panel {
            Some(panel) => ui::modal_target(canvas, &panel, point),
            None => ui::home_target(canvas, &self.view(session), point),
        }
    }

    fn page(&self, session: &Session) -> Option<ShownPage> {
        Some(ShownPage::Home(self.view(session)))
    }

    fn hover(&mut self, target: Option<Target>, _: &Session) {
        self.hovered = target.and_then(Target::button);
        if let Some(Target::Card(index)) = target {
            self.selected = index;
        }
    }
}
