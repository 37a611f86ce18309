//! One map being played, with its undo history, par, coach and hints, up to the saving of a win.

use std::sync::Arc;

use crate::{
    app::{
        input::Offer,
        levels::{EndlessRound, ParWin, UnfinishedGame},
        messages::Ticket,
        play::{
            coach::{Coach, Reviewer},
            hints::Hints,
            par_search::ParSearch,
            scene::Scene,
            stage::Stage,
            steer::Controls,
            terrain_sounds::TerrainSounds,
        },
        session::Session,
    },
    draw::Theme,
    game::{Event, Game, History, Outcome, Script, Timeline},
    map::Map,
    share::WinToBeat,
};

pub struct Attempt {
    pub stage: Stage,
    pub controls: Controls,
    /// A line that introduces the level. It names keys by placeholders such as `{undo}`.
    pub(super) tip: Option<String>,
    /// The level's one idea, which the panel for a win at par gives away.
    pub idea: Option<String>,
    /// The fewest moves that the map was won in before, for the win's panel.
    pub best_before: Option<u32>,
    /// A last line for the win's panel.
    pub footnote: Option<String>,
    /// What a code calls the level. The title on screen may have a number, and has only the font's letters.
    pub title_to_share: String,
    /// The win that came with a shared level.
    pub win_to_beat: Option<WinToBeat>,
    /// A win that did not come from the solver. It sets par only if the solver finds none as short.
    pub known_win: Option<ParWin>,
    /// Whether an author is trying the map out. A win is then not saved.
    pub is_trial: bool,
    /// Whether the pause leads to the editor.
    pub can_be_edited: bool,
    /// What the win's panel offers. With nothing to offer, a win is final.
    pub(super) offers_after_win: &'static [Offer],
    /// Whether the game stood won on the last tick, for which the status bar has fewer keys.
    pub(super) was_won: bool,
    pub(super) history: History,
    /// Whether the player came to this tick by undo, redo or a saved game, and has not gone on.
    pub(super) has_travelled: bool,
    /// The steps that the next redo makes. They are several right after the coach's way back.
    pub(super) steps_to_redo: usize,
    pub(super) coach: Coach,
    pub(super) reviewer: Reviewer,
    pub(super) hints: Hints,
    pub(super) terrain_sounds: TerrainSounds,
    pub(super) par_search: ParSearch,
    /// The win that is being saved. It is not shown until the host has replied.
    pub(super) saving: Option<Ticket>,
    /// The fewest moves of the wins that this attempt has asked to have saved.
    pub(super) fewest_moves_saved: u32,
    /// What happened on the last tick.
    pub(super) events: Vec<Event>,
}

impl Attempt {
    pub fn new(map: Arc<Map>, title: String, theme: Theme, session: &Session) -> Self {
        let game = Game::new(map);
        let mut attempt = Self {
            title_to_share: title.clone(),
            stage: Stage::new(&game, title, theme),
            controls: Controls::default(),
            tip: None,
            idea: None,
            best_before: None,
            footnote: None,
            win_to_beat: None,
            known_win: None,
            is_trial: false,
            can_be_edited: false,
            offers_after_win: &[],
            was_won: false,
            terrain_sounds: TerrainSounds::new(&game),
            history: History::new(game),
            has_travelled: false,
            steps_to_redo: 1,
            coach: Coach::default(),
            reviewer: Reviewer::default(),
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

    pub fn set_offers_after_win(&mut self, offers: &'static [Offer], session: &Session) {
        self.offers_after_win = offers;
        self.refresh(session);
    }

    /// Sets a par that is known beforehand, with the keys that win in it.
    pub fn set_par(&mut self, win: ParWin) {
        self.stage.view.par = Some(win.par);
        self.par_search = ParSearch::Found(win);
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

    /// The game with its undo history, if leaving would lose something: it is not won, and has moves
    /// or a restart to undo. `endless` is the round that it is played in, if any.
    pub fn unfinished_game(&self, endless: Option<EndlessRound>) -> Option<UnfinishedGame> {
        if !self.history.can_undo() || self.game().outcome() == Outcome::Won {
            return None;
        }
        Some(UnfinishedGame {
            map: self.game().map().key(),
            endless,
            daily: None,
            timeline: self.history.timeline(),
        })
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

    /// Whether the win is one that the coach reviews: it is over par, and the player can go back.
    pub(super) fn is_under_review(&self) -> bool {
        let game = self.game();
        let is_over_par = self
            .par_search
            .par()
            .is_some_and(|par| game.moves() > par.moves);
        self.is_won() && game.is_over() && is_over_par && !self.offers_after_win.is_empty()
    }
}
