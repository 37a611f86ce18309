//! Carries out the app's requests for files. Each call blocks until the disk is done.

use std::sync::Arc;

use super::workshop::Workshop;
use crate::{
    app::{FileRequest, PuzzleBook, Reply, Win},
    game::Script,
    map::Map,
    store::{KeptAside, Recorder, Saves, StoreError, Watcher},
};

/// What an unfinished game is called in a warning.
const GAME: &str = "your game";

/// The saved daily puzzles and endless runs. The run to play is the one with `wanted_seed`, or else
/// the last one, or else a new one with `new_seed`.
pub fn load_puzzles(saves: &Saves, wanted_seed: Option<u64>, new_seed: u64) -> PuzzleBook {
    PuzzleBook::new(
        saves.daily_log(),
        saves.endless_log(),
        saves.unfinished_games(),
        wanted_seed,
        new_seed,
    )
}

pub struct Disk {
    saves: Saves,
    /// The file that the game is recorded to, if any.
    pub recorder: Option<Recorder>,
    /// The map that is watched for saves, if any.
    pub watcher: Option<Watcher>,
    pub workshop: Workshop,
    /// The wins that met a busy lock, and are to be offered again.
    contested_wins: Vec<Win>,
    /// A winning recording that could not be written, which no later one may pass by.
    unrecorded_win: Option<(Arc<Map>, Script)>,
    /// Why the latest recording could not be written, if it could not.
    recording_error: Option<StoreError>,
}

impl Disk {
    pub fn new(saves: Saves) -> Self {
        Self {
            workshop: Workshop::new(saves.clone()),
            saves,
            recorder: None,
            watcher: None,
            contested_wins: Vec::new(),
            unrecorded_win: None,
            recording_error: None,
        }
    }

    /// Carries out one request, and adds any replies to `replies`.
    pub fn handle(&mut self, request: FileRequest, replies: &mut Vec<Reply>) {
        match request {
            FileRequest::SaveBest(win) => {
                let saved = self.save_best(&win, replies);
                let best_before = saved.map_err(|error| error.to_string());
                replies.push(Reply::BestSaved { win, best_before });
            }
            FileRequest::SaveGame(game) => report(GAME, self.saves.save_game(&game), replies),
            FileRequest::ForgetGame(map) => {
                report(GAME, self.saves.forget_game(&map).map(|()| None), replies)
            }
            FileRequest::SaveDay(date, result) => {
                report("your streak", self.saves.save_day(date, result), replies);
                replies.push(Reply::DaySaved(date, self.saves.daily_log()));
            }
            FileRequest::SaveRound(round) => {
                report("your endless run", self.saves.save_round(round), replies)
            }
            FileRequest::SaveBookmark(bookmark) => {
                report(GAME, self.saves.save_bookmark(bookmark), replies)
            }
            FileRequest::SaveSetting(setting, is_on) => {
                let saved = self.saves.save_setting(setting, is_on);
                report("your settings", saved, replies);
            }
            FileRequest::Record(map, keys) => self.record(map, keys, replies),
            FileRequest::Edit(request) => self.workshop.handle(request, replies),
            FileRequest::CheckMap => {
                if let Some(watcher) = &mut self.watcher
                    && let Some(result) = watcher.poll()
                {
                    replies.push(Reply::MapChanged(result));
                }
            }
        }
    }

    /// Offers a win as a best, and returns the best before it.
    fn save_best(
        &mut self,
        win: &Win,
        replies: &mut Vec<Reply>,
    ) -> Result<Option<u32>, StoreError> {
        let bests = self.saves.bests();
        let offered = bests.offer(&win.map, win.keys.clone(), win.moves)?;
        if let Some(kept_aside) = offered.kept_aside {
            replies.push(Reply::Note(kept_aside.to_string()));
        }
        if offered.lock_was_busy {
            self.contested_wins.push(win.clone());
        }
        Ok(offered.best_before)
    }

    /// Whether [`Self::retry`] has anything to do.
    pub fn has_retries(&self) -> bool {
        !self.contested_wins.is_empty()
    }

    /// Offers the wins that met a busy lock again, in case its holder has written over them.
    pub fn retry(&mut self, replies: &mut Vec<Reply>) {
        for win in std::mem::take(&mut self.contested_wins) {
            if let Err(error) = self.save_best(&win, replies) {
                replies.push(Reply::Note(format!("cannot save your best: {error}")));
            }
        }
    }

    /// Saves a recording, after any win that is still waiting to be saved.
    fn record(&mut self, map: Arc<Map>, keys: Script, replies: &mut Vec<Reply>) {
        let Some(recorder) = &mut self.recorder else {
            return;
        };
        self.recording_error = None;
        let waiting = self.unrecorded_win.take();
        for (map, keys) in waiting.into_iter().chain([(map, keys)]) {
            match recorder.save(&map, keys.clone()) {
                Ok(None) => {}
                Ok(Some(kept_aside)) => replies.push(Reply::Note(kept_aside.to_string())),
                Err(error) => {
                    self.recording_error = Some(error);
                    if keys.winning_moves(&map).is_some() {
                        self.unrecorded_win = Some((map, keys));
                    }
                    return;
                }
            }
        }
    }

    /// Makes the last tries. Fails if the recording, as it last stood, is not on disk.
    pub fn finish(&mut self, replies: &mut Vec<Reply>) -> Result<(), StoreError> {
        self.retry(replies);
        match self.recording_error.take() {
            Some(error) => Err(error),
            None => Ok(()),
        }
    }
}

/// Adds a reply if the user should hear how the saving of `what` went.
fn report(
    what: &'static str,
    saved: Result<Option<KeptAside>, StoreError>,
    replies: &mut Vec<Reply>,
) {
    match saved {
        Ok(None) => {}
        Ok(Some(kept_aside)) => replies.push(Reply::Note(kept_aside.to_string())),
        Err(error) => replies.push(Reply::NotSaved {
            what,
            why: error.to_string(),
        }),
    }
}
