//! How an attempt fills the window, and which panel it shows.

use super::attempt::Attempt;
use crate::{
    app::{
        input::{Action, Offer, Scope, dock},
        play::{panels, scene::Scene, stage::Stage},
        session::Session,
    },
    draw::{Canvas, Panel, Point, Size, Target},
    game::{Game, Medal, Outcome},
};

/// The keys in the status bar. Where there is too little room, the first go first.
const STATUS_OFFERS: [Offer; 5] = [
    (Action::Zoom, "zoom"),
    (Action::Restart, "restart"),
    (Action::Hint, "hint"),
    (Action::Undo, "undo"),
    (Action::Help, "keys"),
];

/// Every key that a win's panel can offer, in the order that all such panels keep.
const WIN_KEY_ORDER: [Action; 7] = [
    Action::Confirm,
    Action::Restart,
    Action::BackToGold,
    Action::WatchFriend,
    Action::WatchPar,
    Action::Share,
    Action::Leave,
];

const MENU_OFFER: Offer = (Action::Leave, "menu");
/// Only the zoom gives up its room in the status bar before the way back to the menu.
const MENU_OFFER_PLACE: usize = 1;

impl Attempt {
    /// The keys in the status bar, with the way back to the menu if there is a menu.
    fn status_offers(&self) -> Vec<Offer> {
        let mut offers = STATUS_OFFERS.to_vec();
        if self.game().outcome() == Outcome::Won {
            offers.retain(|&(action, _)| self.works_after_win(action));
        }
        if self.offers_after_win.contains(&MENU_OFFER) {
            offers.insert(MENU_OFFER_PLACE, MENU_OFFER);
        }
        if self.is_trial {
            offers.push((Action::Leave, "edit"));
        }
        offers
    }

    /// Whether one of the status bar's keys does anything once the map is won.
    fn works_after_win(&self, action: Action) -> bool {
        match action {
            Action::Hint => false,
            Action::Restart | Action::Undo => !self.offers_after_win.is_empty(),
            _ => true,
        }
    }

    /// The keys on the win's panel.
    fn win_offers(&self) -> Vec<Offer> {
        let mut offers = Vec::new();
        for action in WIN_KEY_ORDER {
            if action == Action::BackToGold && self.reviewer.way_back().is_some() {
                offers.push((action, "back to the cross"));
            }
            let mut of_level = self.offers_after_win.iter();
            offers.extend(of_level.find(|(offered, _)| *offered == action));
        }
        offers
    }

    /// The panel for a win. One that is under review keeps clear of its trail.
    fn win_panel(&self, session: &Session) -> Panel {
        let mut panel = panels::won(
            self.game().moves(),
            self.stage.view.par,
            self.best_before,
            session.keymap.labels(Scope::Game, &self.win_offers()),
        );
        panel.lines.extend(self.against_friend());
        if panel.medal == Some(Medal::Par)
            && let Some(idea) = &self.idea
        {
            panel
                .lines
                .push(format!("The idea: {}", session.keymap.fill_in(idea)));
        }
        if self.is_under_review() {
            panel.keeps_clear = true;
            panel.lines = vec![panel.lines.join(" "), self.reviewer.sentence()];
        }
        panel.lines.extend(self.footnote.clone());
        panel
    }
}

/// The game is drawn under any overlay, or else under any panel of its own.
impl Scene for Attempt {
    fn draw(&self, canvas: &mut Canvas, size: Size, overlay: Option<Panel>, session: &Session) {
        let panel = overlay.or_else(|| self.own_panel(session));
        self.stage.draw(canvas, size, self.game(), panel.as_ref());
    }

    fn target_at(
        &self,
        point: Point,
        canvas: &Canvas,
        overlay: Option<Panel>,
        session: &Session,
    ) -> Option<Target> {
        let panel = overlay.or_else(|| self.own_panel(session));
        self.stage
            .target_at(point, canvas, self.game(), panel.as_ref())
    }

    fn hover(&mut self, target: Option<Target>, _: &Session) {
        self.stage.view.hovered = target.and_then(Target::button);
        // A tick traces the route again. Until then, as under a panel, there is none.
        self.stage.view.route.clear();
        self.controls.hover(match target {
            Some(Target::Cell(cell)) => Some(cell),
            _ => None,
        });
    }

    fn refresh(&mut self, session: &Session) {
        let keymap = &session.keymap;
        self.stage.view.keys = keymap.status_labels(Scope::Game, &self.status_offers());
        self.stage.view.dock = dock(Scope::Game);
        self.stage.view.prompt = self.tip.as_deref().map(|tip| keymap.fill_in(tip));
        self.stage.view.banner = None;
    }

    fn stage(&mut self) -> Option<&mut Stage> {
        Some(&mut self.stage)
    }

    fn own_panel(&self, session: &Session) -> Option<Panel> {
        let game = self.game();
        match game.outcome() {
            Outcome::Unfinished => self.coach.panel(game, &session.keymap),
            Outcome::Caught => {
                let advice = self.coach.panel(game, &session.keymap);
                advice.or_else(|| Some(panels::caught(&session.keymap, session.settings.assist)))
            }
            Outcome::Won if self.is_won() && game.is_over() => Some(self.win_panel(session)),
            Outcome::Won => None,
        }
    }

    fn moves_by_itself(&self) -> bool {
        self.has_enemies_under_way()
    }

    fn steered_game(&self) -> Option<&Game> {
        Some(self.game())
    }
}
