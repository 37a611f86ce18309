//! The page that shows a map's faults, as marks on its picture and as a list.

use std::cell::Cell;

use crate::{
    app::{
        editor::{fault_remarks, marks_of_document, marks_of_grid},
        input::{Action, Offer, Scope},
        play::Scene,
        session::Session,
    },
    draw::{BadMapView, Canvas, MarkedMap, Panel, Point, ShownPage, Size, Target, ui},
    edit::Document,
    map::{Direction, ExitRule, Refusal},
};

const OFFERS_TO_SCROLL: [Offer; 2] = [
    (Action::PreviousPage, "earlier"),
    (Action::NextPage, "later"),
];

pub(super) struct FaultsPage {
    view: BadMapView,
    /// The keys that the page's screen answers.
    offers: &'static [Offer],
    /// How many faults were in sight in the last frame.
    shown: Cell<usize>,
}

impl FaultsPage {
    /// A page that shows `view`, whose keys it fills in.
    pub fn new(view: BadMapView, offers: &'static [Offer], session: &Session) -> Self {
        let mut page = Self {
            view,
            offers,
            shown: Cell::new(1),
        };
        page.refresh(session);
        page
    }

    /// Moves the list, if that is what `action` asks for.
    pub fn press(&mut self, action: Action) {
        let page = self.shown.get() as isize;
        match action {
            Action::Select(Direction::Up) => self.scroll(-1),
            Action::Select(Direction::Down) => self.scroll(1),
            Action::Scroll(notches) => self.scroll(notches as isize),
            Action::PreviousPage => self.scroll(-page),
            Action::NextPage => self.scroll(page),
            Action::SelectFirst => self.scroll(isize::MIN),
            Action::SelectLast => self.scroll(isize::MAX),
            _ => {}
        }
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

/// A map's picture and its faults, as the editor marks and tells them. The page has no title yet.
pub(super) fn view_of_faults(refusal: &Refusal, document: Option<&Document>) -> BadMapView {
    let remarks = fault_remarks(refusal);
    BadMapView {
        picture: marked_map(refusal, document),
        faults: remarks.into_iter().map(|remark| remark.text).collect(),
        ..BadMapView::default()
    }
}

/// Without a document, there is a picture only of a rectangle of known letters.
fn marked_map(refusal: &Refusal, document: Option<&Document>) -> Option<MarkedMap> {
    if let Some(document) = document {
        // An empty file has nothing to show.
        document.letters().next()?;
        return Some(MarkedMap {
            grid: document.grid().clone(),
            marks: marks_of_document(document, Some(refusal)),
        });
    }
    let grid = refusal.grid()?;
    Some(MarkedMap {
        grid: grid.clone().into(),
        // What this rule shades is out of reach under either rule.
        marks: marks_of_grid(grid, ExitRule::Walkable, Some(refusal)),
    })
}

impl Scene for FaultsPage {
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
        let offers = [&OFFERS_TO_SCROLL, self.offers].concat();
        self.view.keys = session.keymap.labels(Scope::Menu, &offers);
    }
}
