//! One map being played, with its undo history, par and hints, up to the saving of a win.

use std::sync::Arc;

use super::{
    announce,
    hints::Hints,
    panels,
    stage::Stage,
    steering::{Intent, Steering},
};
use crate::{
    app::{
        input::{Action, Offer, Scope},
        messages::{FileRequest, Reply, Request, Ticket, Win},
        question::{Answer, Question},
        session::Session,
    },
    draw::{Canvas, Effects, Panel, Size, Theme},
    game::{Event, Game, History, Outcome, Script},
    map::Map,
};

/// The keys in the status bar. Where there is too little room, the first go first.
const STATUS_OFFERS: [Offer; 5] = [
    (Action::WholeMap, "map"),
    (Action::Restart, "restart"),
    (Action::Hint, "hint"),
    (Action::Undo, "undo"),
    (Action::Help, "keys"),
];

pub struct Attempt {
    pub stage: Stage,
    /// The fewest moves that the map was won in before, for the win's panel.
    pub best_before: Option<u32>,
    /// What the win's panel offers. With nothing to offer, a win is final.
    pub offers_after_win: &'static [Offer],
    history: History,
    steering: Steering,
    hints: Hints,
    /// The question about par, once it has been asked.
    par_ticket: Option<Ticket>,
    /// The win that is being saved. It is not shown until the host has replied.
    saving: Option<Ticket>,
    /// What happened on the last tick.
    events: Vec<Event>,
}

impl Attempt {
    pub fn new(map: Arc<Map>, title: String, theme: Theme, session: &Session) -> Self {
        let game = Game::new(map);
        let mut stage = Stage::new(&game, title, theme);
        stage.view.keys = session.keymap.labels(Scope::Game, &STATUS_OFFERS);
        Self {
            stage,
            best_before: None,
            offers_after_win: &[],
            history: History::new(game),
            steering: Steering::default(),
            hints: Hints::default(),
            par_ticket: None,
            saving: None,
            events: Vec::new(),
        }
    }

    pub fn game(&self) -> &Game {
        self.history.game()
    }

    /// The keys that lead from the start to now, without what was undone.
    pub fn keys(&self) -> Script {
        self.history.keys()
    }

    pub fn is_unfinished(&self) -> bool {
        self.game().outcome() == Outcome::Unfinished
    }

    /// Whether the map is won, and the host has dealt with saving that.
    pub fn is_won(&self) -> bool {
        self.game().outcome() == Outcome::Won && self.saving.is_none()
    }

    /// Whether there are moves to lose by leaving: some have been made, and they are no win yet.
    pub fn is_half_played(&self) -> bool {
        self.game().moves() > 0 && self.game().outcome() != Outcome::Won
    }

    /// Whether the player won or was caught on the last tick.
    pub fn has_just_ended(&self) -> bool {
        self.events.contains(&Event::Won) || self.events.contains(&Event::Caught)
    }

    /// Whether enemies would go on moving if the player looked away.
    pub fn has_enemies_under_way(&self) -> bool {
        self.game().map().has_enemies() && self.is_unfinished() && !self.history.is_waiting()
    }

    /// Carries out an action of the game itself, and ignores any other.
    pub fn press(&mut self, action: Action, session: &mut Session) {
        match action {
            Action::Undo => self.travel(History::undo, session),
            Action::Redo => self.travel(History::redo, session),
            Action::Restart => self.travel(History::restart, session),
            _ if !self.is_unfinished() => {}
            Action::Walk(way) => self.steering.press(Intent::Walk(way)),
            Action::Jump => self.steering.press(Intent::Jump),
            Action::Hint => self.hints.ask(self.history.game(), session),
            _ => {}
        }
    }

    /// Notes a key that went down during a pause, so that walking starts as soon as play does.
    pub fn hold(&mut self, action: Action) {
        if let Action::Walk(way) = action {
            self.steering.hold(Intent::Walk(way));
        }
    }

    pub fn release(&mut self, action: Action) {
        match action {
            Action::Walk(way) => self.steering.release(Intent::Walk(way)),
            Action::Jump => self.steering.release(Intent::Jump),
            _ => {}
        }
    }

    /// Lets go of every key, so that the attempt can be set aside and taken up again later.
    pub fn release_all(&mut self) {
        self.steering.clear();
    }

    /// Goes to another moment of the history by `go`, which says whether there was one.
    fn travel(&mut self, go: fn(&mut History) -> bool, session: &mut Session) {
        let is_final = self.is_won() && self.offers_after_win.is_empty();
        if is_final || self.saving.is_some() {
            return;
        }
        let has_moved = go(&mut self.history);
        if has_moved {
            self.steering.clear();
            self.hints.forget();
            self.stage.view.effects = Effects::default();
            announce::moves(self.game().moves(), session);
        }
    }

    pub fn tick(&mut self, session: &mut Session) {
        // Par is asked for here, so that the solver starts only after the first frame.
        if self.stage.view.par.is_none() && self.par_ticket.is_none() {
            self.par_ticket = Some(session.ask(Question::Par(self.game().map().clone())));
        }
        self.events.clear();
        let input = self.steering.input(self.history.game());
        self.history.tick(input, &mut self.events);

        let game = self.history.game();
        for &event in &self.events {
            if event == Event::Won {
                self.saving = Some(save_win(&self.history, session));
            } else {
                announce::event(event, game, session);
            }
        }
        self.stage.tick(&self.events, game);
        self.stage.view.hint.clear();
        self.stage.view.hint.extend(self.hints.steps_ahead(game));
    }

    /// Takes any reply to one of this attempt's own requests.
    pub fn receive(&mut self, reply: &Reply) {
        match reply {
            Reply::Solved(ticket, Answer::Par(par)) if Some(*ticket) == self.par_ticket => {
                self.stage.view.par = *par;
            }
            Reply::Solved(ticket, Answer::Hint(route)) if self.hints.is_waiting_for(*ticket) => {
                match route {
                    Ok(route) => self.hints.accept(route),
                    Err(too_large) => {
                        self.hints.forget();
                        self.stage.say(format!("No hint: {too_large}"));
                    }
                }
            }
            Reply::BestSaved { win, best_before } if Some(win.ticket) == self.saving => {
                self.saving = None;
                if let Ok(Some(best)) = best_before {
                    self.best_before = Some(*best);
                }
            }
            _ => {}
        }
    }

    /// Draws the game under `overlay`, or else under its own panel if it has ended.
    pub fn draw(&self, canvas: &mut Canvas, size: Size, overlay: Option<Panel>, session: &Session) {
        let panel = overlay.or_else(|| self.result_panel(session));
        self.stage.draw(canvas, size, self.game(), panel.as_ref());
    }

    fn result_panel(&self, session: &Session) -> Option<Panel> {
        let game = self.game();
        if game.outcome() == Outcome::Caught {
            Some(panels::caught(&session.keymap))
        } else if self.is_won() && game.is_over() {
            let keys = session.keymap.labels(Scope::Game, self.offers_after_win);
            Some(panels::won(
                game.moves(),
                self.stage.view.par,
                self.best_before,
                keys,
            ))
        } else {
            None
        }
    }
}

/// Asks the host to save the win that `history` has just reached, and returns the request's ticket.
fn save_win(history: &History, session: &mut Session) -> Ticket {
    let ticket = session.new_ticket();
    session.request(Request::File(FileRequest::SaveBest(Win {
        ticket,
        map: history.game().map().clone(),
        keys: history.keys(),
        moves: history.game().moves(),
    })));
    ticket
}
