//! All of a user's saves, in whatever storage holds them.

use std::{path::PathBuf, sync::Arc};

use chrono::NaiveDate;
use etcetera::BaseStrategy;

use super::{
    bests::Bests,
    bookmark, daily, endless,
    folder::Folder,
    made::{self, Drafts},
    parcel::{self, Imported, Parcel},
    settings,
    storage::Storage,
    unfinished,
};
use crate::{
    app::{
        Bookmark, DailyLog, DailyResult, EndlessLog, EndlessRound, Setting, Settings,
        UnfinishedGame,
        editor::{Draft, OwnLevel, OwnWork, SaveOutcome},
    },
    map::Map,
    store::{error::StoreError, write::KeptAside},
};

#[derive(Clone, Debug)]
pub struct Saves {
    /// There is no storage for a user who has no home.
    storage: Option<Arc<dyn Storage>>,
}

impl Saves {
    pub fn new(storage: Arc<dyn Storage>) -> Self {
        Self {
            storage: Some(storage),
        }
    }

    pub fn in_folder(folder: PathBuf) -> Self {
        Self::new(Arc::new(Folder::new(folder)))
    }

    /// The saves in the user's data folder.
    pub fn of_user() -> Self {
        match etcetera::choose_base_strategy().map(|base| base.data_dir()) {
            Ok(data) if data.is_absolute() => Self::in_folder(data.join("so_long")),
            _ => Self { storage: None },
        }
    }

    pub fn bests(&self) -> Bests {
        Bests::among(self.storage.clone())
    }

    /// The saved settings, or the defaults if none can be read. Saving one then says why.
    pub fn settings(&self) -> Settings {
        self.storage
            .as_deref()
            .and_then(settings::load)
            .unwrap_or_default()
    }

    /// Saves one setting. Returns any damaged file that was in the way.
    pub fn save_setting(
        &self,
        setting: Setting,
        is_on: bool,
    ) -> Result<Option<KeptAside>, StoreError> {
        settings::save(self.required_storage()?, setting, is_on)
    }

    /// The built-in level that was opened last, if that can be read.
    pub fn bookmark(&self) -> Option<Bookmark> {
        bookmark::load(self.storage.as_deref()?)
    }

    /// Saves which built-in level was opened last. Returns any damaged file that was in the way.
    pub fn save_bookmark(&self, bookmark: Bookmark) -> Result<Option<KeptAside>, StoreError> {
        bookmark::save(self.required_storage()?, bookmark)
    }

    /// Every unfinished game that can be read, with the one that was saved last at the end.
    pub fn unfinished_games(&self) -> Vec<UnfinishedGame> {
        self.storage
            .as_deref()
            .map(unfinished::load_all)
            .unwrap_or_default()
    }

    /// Saves a game in the place of any on its map. Returns any damaged file that was in the way.
    pub fn save_game(&self, game: &UnfinishedGame) -> Result<Option<KeptAside>, StoreError> {
        unfinished::save(self.required_storage()?, game)
    }

    /// Removes the unfinished game on `map`, if there is one that can be read.
    pub fn forget_game(&self, map: &Map) -> Result<(), StoreError> {
        match self.storage.as_deref() {
            Some(storage) => unfinished::remove(storage, map),
            None => Ok(()),
        }
    }

    /// Every daily puzzle's win that can be read.
    pub fn daily_log(&self) -> DailyLog {
        self.storage.as_deref().map(daily::load).unwrap_or_default()
    }

    /// Saves a day's win if it is that day's best. Returns any damaged file that was in the way.
    pub fn save_day(
        &self,
        date: NaiveDate,
        result: DailyResult,
    ) -> Result<Option<KeptAside>, StoreError> {
        daily::save(self.required_storage()?, date, result)
    }

    /// Every endless run that can be read.
    pub fn endless_log(&self) -> EndlessLog {
        self.storage
            .as_deref()
            .map(endless::load)
            .unwrap_or_default()
    }

    /// Saves that an endless run has reached `round`. Returns any damaged file that was in the way.
    pub fn save_round(&self, round: EndlessRound) -> Result<Option<KeptAside>, StoreError> {
        endless::save(self.required_storage()?, round)
    }

    /// An editor's hold on the drafts.
    pub fn drafts(&self) -> Drafts {
        Drafts::among(self.storage.clone())
    }

    /// The user's own levels and left drafts. Each that cannot be read is added to `passed_over`.
    pub fn own_work(&self, passed_over: &mut Vec<StoreError>) -> OwnWork {
        match self.storage.as_deref() {
            Some(storage) => made::list_own_work(storage, passed_over),
            None => OwnWork::default(),
        }
    }

    /// Saves a draft as one of the user's own levels. With `keeps_theirs`, the level that it
    /// replaces becomes a new one.
    pub fn save_own_level(
        &self,
        draft: &Draft,
        keeps_theirs: bool,
    ) -> Result<SaveOutcome, StoreError> {
        made::save_own_level(self.required_storage()?, draft, keeps_theirs)
    }

    pub fn rename_own_level(&self, name: &str, title: String) -> Result<(), StoreError> {
        made::rename_own_level(self.required_storage()?, name, title)
    }

    /// Removes a level, unless another program has changed it. Any draft of it stays.
    pub fn delete_own_level(&self, level: &OwnLevel) -> Result<(), StoreError> {
        made::delete_own_level(self.required_storage()?, level)
    }

    /// Puts back a level that has been deleted.
    pub fn restore_own_level(&self, level: &OwnLevel) -> Result<(), StoreError> {
        made::restore_own_level(self.required_storage()?, level)
    }

    /// All of the saves, to take elsewhere. Each that cannot be read is added to `passed_over`.
    pub fn export(&self, passed_over: &mut Vec<StoreError>) -> Result<Parcel, StoreError> {
        Parcel::gather(self.required_storage()?, &self.bests(), passed_over)
    }

    /// Adds whatever is new or better in `parcel`.
    pub fn import(&self, parcel: &Parcel) -> Result<Imported, StoreError> {
        Ok(parcel::merge(
            self.required_storage()?,
            &self.bests(),
            self.drafts(),
            parcel,
        ))
    }

    fn required_storage(&self) -> Result<&dyn Storage, StoreError> {
        self.storage.as_deref().ok_or_else(StoreError::no_home)
    }
}
