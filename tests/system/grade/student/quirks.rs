//! What can be planted in the program. The tests write a list of these in a file beside it.

use serde::{Deserialize, Serialize};

/// It is loaded by a relative path, as textures are.
pub const FILE_NAME: &str = "quirks.json";

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Quirk {
    // It accepts what it must refuse.
    TakesAnyName,
    TakesBerInsideTheName,
    TakesStrayLetters,
    TakesWalledOffLetters,
    TakesLongMiddleRow,
    TakesLongLastRow,
    TakesLeadingBlankLine,
    TakesGapOnTheRight,
    TakesWalledOffGap,
    TakesTwoPlayers,
    TakesTwoExits,
    TakesNoExit,
    TakesNoCoin,
    TakesUnreachableCoin,
    TakesUnreachableExit,

    // It refuses badly.
    CrashesWithNoArgument,
    CrashesOnEmptyFile,
    CrashesOnFolder,
    CrashesOnRaggedRows,
    CrashesAfterErrorForNoCoin,
    HangsOnTwoPlayers,
    NoErrorForName,
    NoMessageForName,

    // It refuses what it must accept.
    RefusesSquare,
    RefusesThreeWide,
    RefusesNoFloor,
    RefusesManyCoins,
    RefusesEverything,

    // It plays badly.
    PrintsNoCount,
    CountSticksAtOne,
    WalksThroughWalls,
    WinsWithoutCoins,
    CrashesOnWin,
    CrashesOnEscape,
    CrashesOnClose,
    IgnoresEscape,
    IgnoresClose,
    LeaksOnRefusal,
    LeaksOnEscape,

    // Harmless habits.
    NeedsFinalNewline,
    NeedsNoFinalNewline,
    NeedsCrlf,
    ForgivesBomAndTrailingBlanks,
    TakesExtraArguments,
    TakesEnemies,
    RefusesDotsInPath,
    ReadsExtensionFromFirstDot,
    RefusesBareExtension,
    RefusesLargerThanScreen,
    ErrorsOnStdout,
    ErrorsInColour,
    RefusalExitsZero,
    EscapeExitsOne,
    OpensWindowBeforeRefusing,
    OpensWindowSlowly,
    HasUnmappedWindow,
    WalksOnlyOnLetters,
    WalksOnlyOnArrows,
    NeedsKeyHeld,
    ActsOnRelease,
    QuitsOnQ,
    CountsOnOneLine,
    CountsInASentence,
    CountsFromZero,
    SkipsLastCount,
    RepeatsCountOnBump,
    CountsFrames,
    BuffersOutput,
    StaysOpenAfterWin,
    LockedExitIsSolid,
    KeepsMemoryReachable,

    // It is hard to control.
    Forks,
    ForksOutOfItsGroup,
    FloodsOnTwoPlayers,
    FloodsWhilePlaying,
    IgnoresSignals,
    PrintsMarkup,
}
