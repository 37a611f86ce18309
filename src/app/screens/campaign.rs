//! What the menu, the levels and the endings share: the packs, and the player's place in them.

use std::{
    cell::{OnceCell, RefCell},
    rc::Rc,
    sync::Arc,
};

use super::screen::Screen;
use crate::{
    app::{
        editor::Editing,
        levels::{Bookmark, Catalogue, Level, LevelId, Overview, OwnLevels, Pack, Progress},
        messages::{FileRequest, Reply},
        play::Attempt,
        session::Session,
    },
    draw::legible,
    map::Map,
};

/// The app and each screen of a campaign hold one of these.
pub type SharedCampaign = Rc<RefCell<Campaign>>;

/// A function that makes the screen for the chosen level. The screens that lead to a level are
/// given it, because the level leads to them in turn.
pub(super) type OpenChosen = fn(SharedCampaign, &mut Session) -> Box<dyn Screen>;

pub struct Campaign {
    catalogue: Catalogue,
    progress: Progress,
    /// This is missing until the player makes a choice.
    chosen: Option<LevelId>,
    /// This is worked out when it is wanted, and thrown away by any change.
    overview: OnceCell<Overview>,
}

impl Campaign {
    /// A campaign of at least one pack, for a player who was last at `bookmark`.
    pub fn shared(
        packs: Vec<Pack>,
        mut progress: Progress,
        bookmark: Option<Bookmark>,
    ) -> SharedCampaign {
        let catalogue = Catalogue::new(packs);
        if bookmark.is_some() {
            let mut ids = catalogue.ids();
            progress.last_opened = ids.find(|&id| catalogue.bookmark(id) == bookmark);
        }
        Rc::new(RefCell::new(Self {
            catalogue,
            progress,
            chosen: None,
            overview: OnceCell::new(),
        }))
    }

    /// Takes any news of a level or of a win.
    pub fn receive(&mut self, reply: &Reply) {
        match reply {
            Reply::LevelLoaded(loaded) => self.catalogue.receive(loaded, &mut self.progress),
            Reply::BestSaved { win, best_before } => {
                self.progress.note_win(win.map.key(), win.moves);
                // Another game may have saved a better win since this one started.
                if let Ok(Some(moves)) = best_before {
                    self.progress.note_win(win.map.key(), *moves);
                }
            }
            // A menu of given paths offers nothing else.
            Reply::OwnWork(work) if self.world_count() > 0 => {
                self.catalogue.set_own(work);
                self.chosen = self.chosen.filter(|&id| self.catalogue.has(id));
            }
            _ => return,
        }
        self.forget_overview();
    }

    pub(super) fn packs(&self) -> &[Pack] {
        self.catalogue.packs()
    }

    pub(super) fn level(&self, id: LevelId) -> &Level {
        self.catalogue.level(id)
    }

    pub(super) fn own(&self) -> &OwnLevels {
        self.catalogue.own()
    }

    /// The words for editing a level, if it can be edited now.
    pub(super) fn edit_job(&self, id: LevelId) -> Option<&'static str> {
        match self.own().level(id) {
            Some(_) => Some("edit"),
            None => self.level(id).can_be_copied().then_some("edit a copy"),
        }
    }

    /// One of the user's own levels, or a copy of any other, for the editor to open.
    pub(super) fn editing(&self, id: LevelId) -> Option<Editing> {
        match self.own().level(id) {
            Some(own) => Editing::of_own(own).ok(),
            None => Some(Editing {
                art: self.packs()[id.pack].art,
                ..Editing::copy_of(&self.level(id).work()?).ok()?
            }),
        }
    }

    pub(super) fn progress(&self) -> &Progress {
        &self.progress
    }

    pub(super) fn overview(&self) -> &Overview {
        self.overview
            .get_or_init(|| Overview::new(&self.catalogue, &self.progress))
    }

    fn forget_overview(&mut self) {
        self.overview = OnceCell::new();
    }

    /// How many of the first packs are worlds. Classic is the built-in pack that follows them.
    pub(super) fn world_count(&self) -> usize {
        let built_in = self.packs().iter().filter(|pack| pack.is_built_in);
        built_in.count().saturating_sub(1)
    }

    /// Whether there is only one level, and so nothing to choose.
    pub(super) fn is_one_level(&self) -> bool {
        self.catalogue.ids().nth(1).is_none()
    }

    /// The level that the player has chosen, or else the one to play next.
    pub(super) fn chosen(&self) -> LevelId {
        self.chosen.unwrap_or_else(|| {
            let overview = self.overview();
            overview.next.unwrap_or(overview.packs[0].next)
        })
    }

    pub(super) fn choose(&mut self, id: LevelId) {
        self.chosen = Some(id);
    }

    /// Chooses the level that a pack opens on.
    pub(super) fn choose_pack(&mut self, pack: usize) {
        self.choose(self.overview().packs[pack].next);
    }

    /// The first level from `start` to the end of its pack that is not known to be bad.
    pub(super) fn playable_from(&self, start: LevelId) -> Option<LevelId> {
        let count = self.packs()[start.pack].levels.len();
        let mut ids = (start.level..count).map(|level| LevelId { level, ..start });
        ids.find(|&id| !self.level(id).is_refused())
    }

    /// A level's number and title, in letters that the font has.
    pub(super) fn title(&self, id: LevelId) -> String {
        let title = legible(&self.level(id).title);
        if self.is_one_level() {
            title
        } else {
            format!("{}. {title}", id.level + 1)
        }
    }

    /// Has the host read the chosen level, and then the `shown` ones, before any others.
    pub(super) fn want(&mut self, shown: Vec<LevelId>, session: &mut Session) {
        self.catalogue.want(self.chosen(), shown, session);
    }

    /// An attempt at the chosen level, whose map this is. It goes on from where it was left.
    pub(super) fn begin_attempt(&mut self, map: Arc<Map>, session: &mut Session) -> Attempt {
        let id = self.chosen();
        self.move_bookmark(id, session);
        let level = self.level(id);
        let key = map.key();
        let mut attempt = Attempt::new(map, self.title(id), level.theme, session);
        attempt.stage.view.art = self.packs()[id.pack].art;
        match level.par_win() {
            Some(win) if level.has_final_par() => attempt.set_par(win.clone()),
            // This is the replay beside the map, which may be far from the shortest win.
            win => attempt.known_win = win.cloned(),
        }
        attempt.set_tip(level.opening_line(), session);
        attempt.title_to_share = level.title.clone();
        attempt.idea = level.idea.as_deref().map(legible);
        if let Some(game) = self.progress.unfinished.on(key) {
            attempt.take_up(&game.timeline);
        }
        attempt
    }

    /// Notes that a level has been opened. For a built-in one, the host is asked to do the same.
    fn move_bookmark(&mut self, id: LevelId, session: &mut Session) {
        if self.progress.last_opened == Some(id) {
            return;
        }
        self.progress.last_opened = Some(id);
        self.forget_overview();
        if let Some(bookmark) = self.catalogue.bookmark(id) {
            session.request(FileRequest::SaveBookmark(bookmark));
        }
    }

    /// Sees an attempt after each tick, and saves it when it has been won or lost.
    pub(super) fn follow_attempt(&mut self, attempt: &mut Attempt, session: &mut Session) {
        if attempt.has_just_ended() {
            // The campaign remembers for this sitting even a best that could not be saved.
            attempt.best_before = self.progress.best(attempt.game().map().key());
            self.save_attempt(attempt, session);
        }
    }

    /// Remembers an attempt at a level if it is half played, and forgets it if not. The host is
    /// asked to do the same, unless nothing has changed.
    pub(super) fn save_attempt(&mut self, attempt: &Attempt, session: &mut Session) {
        let map = attempt.game().map();
        let game = attempt.unfinished_game(None);
        let change = self.progress.unfinished.set(map, game);
        if let Some(request) = change {
            self.forget_overview();
            session.request(request);
        }
    }
}
