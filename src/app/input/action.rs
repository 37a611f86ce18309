//! What a user can ask for, whichever key it is on.

use crate::{draw::Control, map::Direction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Walk(Direction),
    Jump,
    /// Let time pass without moving.
    Wait,
    Undo,
    Redo,
    Restart,
    /// Ask the coach, and then for the next moves.
    Hint,
    /// Undo to where the coach has found that gold was last possible.
    BackToGold,
    /// Switch between the whole map and a closer view.
    Zoom,
    Pause,
    Mute,
    Assist,
    FullScreen,
    Help,
    WatchPar,
    /// Watch the win that came with a shared level.
    WatchFriend,
    /// Copy a level's code with the win in it, or the daily puzzle's result, to the clipboard.
    Share,
    /// Move the choice in a menu.
    Select(Direction),
    /// Move the choice by as much as a menu shows at once.
    PreviousPage,
    NextPage,
    SelectFirst,
    SelectLast,
    /// Move a long list by this many rows, which are negative towards its start.
    Scroll(i32),
    StepBack,
    StepForward,
    Faster,
    Slower,
    /// Open the editor on the level in hand.
    Edit,
    NewLevel,
    /// Go on with the daily puzzle that was left half done on an earlier day.
    FinishPastDay,
    /// List what can be done with one of the user's own levels, which includes the next three.
    Options,
    Rename,
    Export,
    Delete,
    /// Say yes to something that Enter must not do.
    Agree,
    /// Give a question's other answer.
    Decline,
    /// Leave a question for another day.
    Postpone,
    /// Do what one of the editor's buttons does.
    Control(Control),
    /// Press the editor's tool at its cursor.
    UseTool,
    Erase,
    SelectAll,
    NextTheme,
    OtherExitRule,
    PreviousTile,
    NextTile,
    Confirm,
    Leave,
}

impl Action {
    /// The menu pastes by the same action as the editor's button.
    pub const PASTE: Self = Self::Control(Control::Paste);
}

/// The kinds of screen, which give the same keys different meanings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// A question with a key for each answer.
    Prompt,
    /// A question whose answer is typed.
    Typing,
    Menu,
    Game,
    Replay,
    Editor,
}
