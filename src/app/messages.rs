//! What the app asks of its host, and what the host answers. The app never waits for a reply.

use std::sync::Arc;

use chrono::NaiveDate;

use super::{
    editor::{EditRequest, Exported, OwnWork, SaveOutcome},
    levels::{Bookmark, EndlessRound, LoadedLevel, UnfinishedGame, Wanted},
    puzzles::{DailyLog, DailyResult},
    question::{Answer, Question},
    settings::Setting,
    sound::Cue,
};
use crate::{edit::FaultyDrawing, game::Script, map::Map};

/// A number that ties a reply to the request that it answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(pub(super) u64);

#[derive(Debug)]
pub enum Request {
    /// Print a line on stdout.
    Print(String),
    /// Print a line on stderr. It may hold a file's name, unescaped.
    Warn(String),
    Sound(Cue),
    /// Put this text on the clipboard, and send [`Reply::Copied`].
    Copy(String),
    /// Put this text on the clipboard if that can be done, and send nothing.
    CopyQuietly(String),
    /// Send [`Reply::Pasted`].
    Paste,
    /// Put this level's code on the clipboard, as a link or with words on how to play it, and send
    /// [`Reply::Copied`].
    Share(String),
    /// Enter full screen, or leave it.
    FullScreen(bool),
    /// Work out the answer, and send [`Reply::Solved`]. Any earlier question of the same kind is
    /// no longer wanted.
    Solve(Ticket, Question),
    /// Give up on every question, as the map that they are about has been left.
    StopSolving,
    /// Read and solve these levels before the others. Every level is read, wanted or not.
    LoadFirst(Wanted),
    File(FileRequest),
}

impl From<FileRequest> for Request {
    fn from(request: FileRequest) -> Self {
        Self::File(request)
    }
}

impl From<EditRequest> for Request {
    fn from(request: EditRequest) -> Self {
        Self::File(FileRequest::Edit(request))
    }
}

/// The requests that need a disk. A host carries them out in the order in which they were made.
#[derive(Debug)]
pub enum FileRequest {
    /// Save this win if it is the best yet, and then send [`Reply::BestSaved`].
    SaveBest(Win),
    /// Save a level that is half done, in the place of any earlier game on its map.
    SaveGame(UnfinishedGame),
    /// Remove the saved game on this map.
    ForgetGame(Arc<Map>),
    /// Save this win of a day's puzzle if it is that day's best, and then send [`Reply::DaySaved`].
    SaveDay(NaiveDate, DailyResult),
    /// Remember that an endless run has reached this round.
    SaveRound(EndlessRound),
    /// Remember which built-in level was opened last.
    SaveBookmark(Bookmark),
    /// Remember one setting, and leave the others as another game may have set them.
    SaveSetting(Setting, bool),
    /// Save these keys as the recording.
    Record(Arc<Map>, Script),
    /// Send [`Reply::MapChanged`] if the watched map has been saved.
    CheckMap,
    Edit(EditRequest),
}

#[derive(Clone, Debug)]
pub struct Win {
    pub ticket: Ticket,
    pub map: Arc<Map>,
    pub keys: Script,
    pub moves: u32,
}

#[derive(Debug)]
pub enum Reply {
    Solved(Ticket, Answer),
    BestSaved {
        win: Win,
        /// The moves of the best win before this one, or why nothing could be saved.
        best_before: Result<Option<u32>, String>,
    },
    /// The win of this date has been dealt with. The log has every day on disk, also other games'.
    DaySaved(NaiveDate, DailyLog),
    /// The text is on the clipboard, or this is why not.
    Copied(Result<(), String>),
    /// The clipboard's text, which is empty if there is none or it cannot be read.
    Pasted(String),
    /// A game or a setting could not be saved. `what` is such as "your settings".
    NotSaved {
        what: &'static str,
        why: String,
    },
    LevelLoaded(LoadedLevel),
    OwnWork(OwnWork),
    /// How the editor's save went.
    Saved(SaveOutcome),
    /// Some program has saved the editor's file, which now holds this.
    FileSaved(Arc<[u8]>),
    /// An own level has been renamed, deleted or put back, or this is why not.
    OwnLevelChanged(Result<(), String>),
    /// A map has been handed to the user as a file, or this is why not.
    Exported(Result<Exported, String>),
    MapChanged(Result<Arc<Map>, Box<FaultyDrawing>>),
    /// Something that the user should hear of, such as a file that was given another name.
    Note(String),
}
