//! One map being played, with its undo history, par and hints, up to the saving of a win.

use std::sync::Arc;

use super::{announce, controls::Controls, hints::Hints, panels, scene::Scene, stage::Stage};
use crate::{
    app::{
        input::{Action, Offer, Scope},
        messages::{FileRequest, Reply, Request, Ticket, Win},
        question::{Answer, Question},
        session::Session,
        sound::Cue,
    },
    draw::{Canvas, Effects, Panel, Point, Size, Target, Theme},
    game::{Event, Game, History, Outcome, Script, Timeline},
    map::Map,
};

/// The keys in the status bar. Where there is too little room, the first go first.
const STATUS_OFFERS: [Offer; 5] = [
    (Action::Zoom, "zoom"),
    (Action::Restart, "restart"),
    (Action::Hint, "hint"),
    (Action::Undo, "undo"),
    (Action::Help, "keys"),
];
const TIME_HAS_STOPPED: &str = "Time has stopped. Move, or press {wait} to let it run.";

pub struct Attempt {
    pub stage: Stage,
    pub controls: Controls,
    /// A line that introduces the level. It names keys by placeholders such as `{undo}`.
    tip: Option<String>,
    /// The fewest moves that the map was won in before, for the win's panel.
    pub best_before: Option<u32>,
    /// What the win's panel offers. With nothing to offer, a win is final.
    pub offers_after_win: &'static [Offer],
    history: History,
    /// Whether the player came to this tick by undo, redo or a saved game, and has not gone on.
    has_travelled: bool,
    hints: Hints,
    /// The question about par, once it has been asked.
    par_ticket: Option<Ticket>,
    /// The win that is being saved. It is not shown until the host has replied.
    saving: Option<Ticket>,
    /// The fewest moves of the wins that this attempt has asked to have saved.
    fewest_moves_saved: u32,
    /// What happened on the last tick.
    events: Vec<Event>,
}

impl Attempt {
    pub fn new(map: Arc<Map>, title: String, theme: Theme, session: &Session) -> Self {
        let game = Game::new(map);
        let mut attempt = Self {
            stage: Stage::new(&game, title, theme),
            controls: Controls::default(),
            tip: None,
            best_before: None,
            offers_after_win: &[],
            history: History::new(game),
            has_travelled: false,
            hints: Hints::default(),
            par_ticket: None,
            saving: None,
            fewest_moves_saved: u32::MAX,
            events: Vec::new(),
        };
        attempt.refresh(session);
        attempt
    }

    pub fn set_tip(&mut self, tip: Option<String>, session: &Session) {
        self.tip = tip;
        self.refresh(session);
    }

    /// Takes up a game that was left half done on this map.
    pub fn take_up(&mut self, timeline: &Timeline) {
        self.history = History::from_timeline(self.game().clone(), timeline);
        self.has_travelled = self.game().ticks().0 > 0;
    }

    /// The game with its undo history, to be taken up later.
    pub fn timeline(&self) -> Timeline {
        self.history.timeline()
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

    /// Whether leaving would lose something: it is not won, and has moves or a restart to undo.
    pub fn is_half_played(&self) -> bool {
        self.history.can_undo() && self.game().outcome() != Outcome::Won
    }

    /// Whether the player won or was caught on the last tick.
    pub fn has_just_ended(&self) -> bool {
        self.events.contains(&Event::Won) || self.events.contains(&Event::Caught)
    }

    /// Whether enemies would go on moving if the player looked away.
    pub fn has_enemies_under_way(&self) -> bool {
        self.game().map().has_enemies()
            && self.is_unfinished()
            && !self.history.is_waiting()
            && !self.history.has_assist()
    }

    /// Carries out an action of the game itself, and ignores any other.
    pub fn press(&mut self, action: Action, session: &mut Session) {
        match action {
            Action::Undo => self.travel(History::undo, session),
            Action::Redo => self.travel(History::redo, session),
            Action::Restart => {
                self.travel(History::restart, session);
                self.has_travelled = false;
            }
            _ if !self.is_unfinished() => {}
            Action::Hint => self.hints.want(),
            Action::Walk(way) if self.is_assisted_and_still() && !self.game().can_step(way) => {
                // The rules will not hear of this bump, as it must not move the enemies.
                session.sound(Cue::Bump);
                self.controls.press(action);
            }
            _ => self.controls.press(action),
        }
    }

    fn is_assisted_and_still(&self) -> bool {
        self.history.has_assist() && self.history.is_waiting()
    }

    /// Goes to another moment of the history by `go`, which says whether there was one.
    fn travel(&mut self, go: fn(&mut History) -> bool, session: &mut Session) {
        let is_final = self.is_won() && self.offers_after_win.is_empty();
        if is_final || self.saving.is_some() {
            return;
        }
        let has_moved = go(&mut self.history);
        if has_moved {
            self.has_travelled = true;
            self.controls.clear();
            self.hints.forget();
            self.stage.hush();
            self.stage.view.effects = Effects::default();
            announce::moves(self.game().moves(), session);
        }
    }

    /// Asks for par if it is not known. Call it on a tick, so that the solver starts only after the
    /// first frame.
    pub fn ask_for_par(&mut self, session: &mut Session) {
        if self.stage.view.par.is_none() && self.par_ticket.is_none() {
            self.par_ticket = Some(session.ask(Question::Par(self.game().map().clone())));
        }
    }

    /// Plays one tick.
    pub fn tick(&mut self, session: &mut Session) {
        self.follow_assist_setting(session);
        if self.history.is_ready() && self.is_unfinished() && !self.controls.has_backlog() {
            self.hints.ask_if_wanted(self.history.game(), session);
        }
        self.events.clear();
        self.controls.drive(&mut self.history, &mut self.events);

        let game = self.history.game();
        for &event in &self.events {
            // A win is announced once it has been saved.
            if event != Event::Won {
                announce::event(event, game, session);
            }
        }
        // A game that was left during its last step is taken up as won, with no event to say so.
        let is_unsaved_win =
            game.outcome() == Outcome::Won && game.moves() < self.fewest_moves_saved;
        if self.events.contains(&Event::Won) || is_unsaved_win {
            self.fewest_moves_saved = self.fewest_moves_saved.min(game.moves());
            self.saving = Some(save_win(&self.history, session));
        }
        self.update_banner(session);
        self.update_view();
    }

    /// Switches the assist as the user has set it, and says so if that is news among enemies.
    fn follow_assist_setting(&mut self, session: &Session) {
        let had_assist = self.history.has_assist();
        self.history.set_assist(session.settings.assist);
        if self.history.has_assist() && !had_assist {
            self.stage.say(session.keymap.fill_in(announce::ASSIST_ON));
        }
    }

    /// Says that time has stopped, for as long as enemies stand still where a player might not
    /// expect it.
    fn update_banner(&mut self, session: &Session) {
        let is_waiting = self.history.is_waiting();
        if !is_waiting {
            self.has_travelled = false;
        }
        let is_after_long_idling = self.game().ticks().0 > 0 && !self.history.has_assist();
        let has_stopped = is_waiting && (self.has_travelled || is_after_long_idling);
        if !has_stopped || !self.is_unfinished() || !self.game().map().has_enemies() {
            self.stage.view.banner = None;
        } else if self.stage.view.banner.is_none() {
            self.stage.view.banner = Some(session.keymap.fill_in(TIME_HAS_STOPPED));
        }
    }

    fn update_view(&mut self) {
        let game = self.history.game();
        self.stage.tick(&self.events, game);
        let view = &mut self.stage.view;
        view.is_waiting = self.history.is_waiting();
        view.hint.clear();
        view.hint.extend(self.hints.steps_ahead(game));
        view.route.clear();
        if game.outcome() == Outcome::Unfinished {
            self.controls.trace_route(game, &mut view.route);
        }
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

    fn result_panel(&self, session: &Session) -> Option<Panel> {
        let game = self.game();
        if game.outcome() == Outcome::Caught {
            Some(panels::caught(&session.keymap, session.settings.assist))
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

/// The game is drawn under any overlay, or else under its own panel once it has ended.
impl Scene for Attempt {
    fn draw(&self, canvas: &mut Canvas, size: Size, overlay: Option<Panel>, session: &Session) {
        let panel = overlay.or_else(|| self.result_panel(session));
        self.stage.draw(canvas, size, self.game(), panel.as_ref());
    }

    fn target_at(
        &self,
        point: Point,
        canvas: &Canvas,
        overlay: Option<Panel>,
        session: &Session,
    ) -> Option<Target> {
        let panel = overlay.or_else(|| self.result_panel(session));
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
        self.stage.view.keys = keymap.labels(Scope::Game, &STATUS_OFFERS);
        self.stage.view.prompt = self.tip.as_deref().map(|tip| keymap.fill_in(tip));
        self.stage.view.banner = None;
    }

    fn stage(&mut self) -> Option<&mut Stage> {
        Some(&mut self.stage)
    }

    fn steered_game(&self) -> Option<&Game> {
        Some(self.game())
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
