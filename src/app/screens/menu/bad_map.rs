//! The page of a level whose map cannot be played.

use std::cell::Cell;

use crate::{
    app::{
        input::{Action, Offer, Scope},
        levels::LevelState,
        messages::Reply,
        play::Scene,
        screens::{
            campaign::SharedCampaign,
            faults::with_place,
            screen::{Screen, Signal, Transition},
        },
        session::Session,
    },
    draw::{BadMapView, Canvas, MarkedMap, Panel, Point, ShownPage, Size, Target, legible, ui},
    map::{Code, Direction, ExitRule, Refusal, unreachable},
};

const OFFERS: [Offer; 3] = [
    (Action::PreviousPage, "earlier"),
    (Action::NextPage, "later"),
    (Action::Leave, "back"),
];

pub(super) struct BadMapScreen {
    campaign: SharedCampaign,
    view: BadMapView,
    /// How many faults were in sight in the last frame.
    shown: Cell<usize>,
}

impl BadMapScreen {
    /// The page of the chosen level.
    pub fn new(campaign: SharedCampaign, session: &Session) -> Self {
        let mut screen = Self {
            campaign,
            view: BadMapView::default(),
            shown: Cell::new(1),
        };
        screen.refresh(session);
        screen
    }

    /// Moves the list on by this many faults, or back if that is negative.
    fn scroll(&mut self, faults: isize) {
        let last = self.view.faults.len().saturating_sub(1);
        let is_end_in_sight = self.view.first + self.shown.get() > last;
        if faults < 0 || !is_end_in_sight {
            self.view.first = self.view.first.saturating_add_signed(faults).min(last);
        }
    }
}

/// One sentence for each fault that was kept, and a last one that counts the others.
fn sentences(refusal: &Refusal) -> Vec<String> {
    let faults = refusal.faults().iter();
    let mut lines: Vec<String> = faults.map(|fault| legible(&with_place(fault))).collect();
    let omitted: usize = Code::ALL
        .iter()
        .map(|&(code, _)| refusal.omitted(code))
        .sum();
    if omitted > 0 {
        lines.push(format!("The map has {omitted} more of the same kinds."));
    }
    lines
}

fn marked_map(refusal: &Refusal) -> Option<MarkedMap> {
    Some(MarkedMap {
        // What this rule shades is out of reach under either rule.
        unreachable: unreachable(refusal.grid()?, ExitRule::Walkable),
        refusal: refusal.clone(),
    })
}

impl Screen for BadMapScreen {
    fn name(&self) -> &'static str {
        "bad map"
    }

    fn scope(&self) -> Scope {
        Scope::Menu
    }

    fn handle(&mut self, signal: Signal, _: &mut Session) -> Transition {
        let Signal::Pressed(action) = signal else {
            return Transition::Stay;
        };
        let page = self.shown.get() as isize;
        match action {
            Action::Leave | Action::Confirm => return Transition::Pop,
            Action::Select(Direction::Up) => self.scroll(-1),
            Action::Select(Direction::Down) => self.scroll(1),
            Action::Scroll(notches) => self.scroll(notches as isize),
            Action::PreviousPage => self.scroll(-page),
            Action::NextPage => self.scroll(page),
            Action::SelectFirst => self.scroll(isize::MIN),
            Action::SelectLast => self.scroll(isize::MAX),
            _ => {}
        }
        Transition::Stay
    }

    fn receive(&mut self, reply: &Reply, session: &mut Session) -> Transition {
        // A large map's picture comes only once the host has read it again.
        if let Reply::LevelLoaded(loaded) = reply
            && loaded.id == self.campaign.borrow().chosen()
        {
            self.refresh(session);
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

impl Scene for BadMapScreen {
    fn draw(&self, canvas: &mut Canvas, size: Size, _: Option<Panel>, _: &Session) {
        canvas.draw(size, |canvas| ui::bad_map_screen(canvas, &self.view));
        self.shown.set(ui::faults_in_sight(canvas, &self.view));
    }

    fn target_at(
        &self,
        point: Point,
        canvas: &Canvas,
        _: Option<Panel>,
        _: &Session,
    ) -> Option<Target> {
        ui::bad_map_target(canvas, &self.view, point)
    }

    fn page(&self, _: &Session) -> Option<ShownPage> {
        Some(ShownPage::BadMap(self.view.clone()))
    }

    fn hover(&mut self, target: Option<Target>, _: &Session) {
        self.view.hovered = target.and_then(Target::button);
    }

    fn refresh(&mut self, session: &Session) {
        let campaign = self.campaign.borrow();
        let id = campaign.chosen();
        let level = campaign.level(id);
        if let LevelState::Refused(refusal) = &level.state {
            self.view = BadMapView {
                title: campaign.title(id),
                theme: level.theme,
                picture: marked_map(refusal),
                faults: sentences(refusal),
                keys: session.keymap.labels(Scope::Menu, &OFFERS),
                ..BadMapView::default()
            };
        }
    }
}
