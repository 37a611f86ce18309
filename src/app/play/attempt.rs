//! One map being played, with its undo history, par and hints, up to the saving of a win.

use std::sync::Arc;

use super::{
    announce,
    banner::banner,
    hints::{Hints, excuse},
    panels,
    par_search::ParSearch,
    scene::Scene,
    stage::Stage,
    steer::{Controls, Intent, Turn},
    terrain_sounds::TerrainSounds,
};
use crate::{
    app::{
        input::{Action, Offer, Scope},
        messages::{FileRequest, Reply, Request, Ticket, Win},
        question::Answer,
        session::Session,
        sound::Cue,
    },
    draw::{Canvas, Effects, Panel, Point, Size, Target, Theme},
    game::{Event, Game, History, Outcome, Par, Script, Timeline},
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
const NO_JUMP_ON_ICE: &str = "Ice is too slippery to jump from.";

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
    terrain_sounds: TerrainSounds,
    par_search: ParSearch,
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
            terrain_sounds: TerrainSounds::new(&game),
            history: History::new(game),
            has_travelled: false,
            hints: Hints::default(),
            par_search: ParSearch::default(),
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

    /// Sets a par that is known beforehand, with the keys that win in it.
    pub fn set_par(&mut self, par: Par, keys: Script) {
        self.stage.view.par = Some(par);
        self.par_search = ParSearch::Found { par, keys };
    }

    pub fn par_search(&self) -> &ParSearch {
        &self.par_search
    }

    /// Takes up a game that was left half done on this map.
    pub fn take_up(&mut self, timeline: &Timeline) {
        self.history = History::from_timeline(self.game().clone(), timeline);
        self.has_travelled = self.game().ticks().0 > 0;
        self.terrain_sounds.skip_to(self.history.game());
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
            Action::Walk(way) if self.ignores_bumps() && !self.game().can_step(way) => {
                // The rules will not hear of this bump, as it must not move the enemies.
                session.sound(Cue::Bump);
                self.controls.press(action);
            }
            _ => self.controls.press(action),
        }
    }

    /// Whether time stands still, for the assist or a hint, until the player really moves.
    fn ignores_bumps(&self) -> bool {
        (self.history.has_assist() || self.hints.holds_time()) && self.history.is_waiting()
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
            self.terrain_sounds.skip_to(self.history.game());
            self.stage.hush();
            self.stage.view.effects = Effects::default();
            announce::moves(self.game().moves(), session);
        }
    }

    /// Asks for par if it is not known. Call it on a tick, so that the solver starts only after the
    /// first frame.
    pub fn ask_for_par(&mut self, session: &mut Session) {
        self.par_search.begin(self.history.game().map(), session);
    }

    /// Plays one tick.
    pub fn tick(&mut self, session: &mut Session) {
        self.follow_assist_setting(session);
        if self.is_unfinished() && !self.controls.has_backlog() {
            self.hints.ask_if_wanted(&mut self.history, session);
        }
        self.events.clear();
        self.play_turn(session);

        let game = self.history.game();
        for &event in &self.events {
            // A win is announced once it has been saved.
            if event != Event::Won {
                announce::event(event, game, session);
            }
        }
        self.terrain_sounds.follow(&self.events, game, session);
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

    /// Plays one tick of the history as the user steers it. A jump on ice is only answered.
    fn play_turn(&mut self, session: &mut Session) {
        let mut turn = match self.hints.turn_owed(&self.history) {
            Some(turn) => turn,
            None => self.controls.next_turn(&self.history),
        };
        let can_jump = self.game().terrain().can_jump();
        if turn == Turn::Act(Intent::Jump) && !can_jump && self.is_unfinished() {
            session.sound(Cue::Bump);
            self.stage.say(NO_JUMP_ON_ICE);
            turn = Turn::Idle;
        }
        self.hints.play(turn, &mut self.history, &mut self.events);
    }

    /// Switches the assist as the user has set it, and says so if that is news among enemies.
    fn follow_assist_setting(&mut self, session: &Session) {
        let had_assist = self.history.has_assist();
        self.history.set_assist(session.settings.assist);
        if self.history.has_assist() && !had_assist {
            self.stage.say(session.keymap.fill_in(announce::ASSIST_ON));
        }
    }

    fn update_banner(&mut self, session: &Session) {
        if !self.history.is_waiting() {
            self.has_travelled = false;
        }
        let text = banner(
            &self.history,
            &self.par_search,
            &self.hints,
            self.has_travelled,
        );
        self.stage.view.banner = text.map(|text| session.keymap.fill_in(text));
    }

    fn update_view(&mut self) {
        let game = self.history.game();
        self.stage.tick(&self.events, game);
        let view = &mut self.stage.view;
        view.is_waiting = self.history.is_waiting();
        view.hint = self.hints.steps_ahead(game);
        view.route.clear();
        if game.outcome() == Outcome::Unfinished {
            self.controls
                .trace_route(&mut self.history, &mut view.route);
        }
    }

    /// Takes any reply to one of this attempt's own requests.
    pub fn receive(&mut self, reply: &Reply, session: &mut Session) {
        match reply {
            Reply::Solved(ticket, Answer::Par(answer)) => {
                let map = self.history.game().map();
                self.par_search.receive(*ticket, answer, map, session);
                self.stage.view.par = self.par_search.par();
            }
            Reply::Solved(ticket, Answer::Hint(answer)) => {
                if let Some(why) = self.hints.receive(*ticket, answer, self.history.game()) {
                    let could_undo_help = self.history.can_undo() && !self.par_search.is_hopeless();
                    self.stage
                        .say(session.keymap.fill_in(&excuse(why, could_undo_help)));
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
