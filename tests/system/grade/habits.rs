//! What the exercise leaves open fails no one.

use super::{
    Graded, Student, for_each,
    quirks::Quirk::{self, *},
};
use crate::common::{SO_LONG, Sandbox};

fn each_passes(habits: &[Quirk]) {
    for_each(habits, |&habit| {
        Student::with(&[habit]).grade("").assert_full_pass()
    });
}

#[test]
fn a_sound_program_passes_and_so_does_our_own() {
    Student::with(&[]).grade("").assert_full_pass();
    Graded::by(Sandbox::new().command(SO_LONG).args(["grade", SO_LONG])).assert_full_pass();
}

#[test]
fn ways_of_reading_and_refusing() {
    each_passes(&[
        OpensWindowBeforeRefusing,
        OpensWindowSlowly,
        HasUnmappedWindow,
        NeedsFinalNewline,
        NeedsNoFinalNewline,
        NeedsCrlf,
        ForgivesBomAndTrailingBlanks,
        TakesExtraArguments,
        RefusesDotsInPath,
        RefusesBareExtension,
        RefusesLargerThanScreen,
        ErrorsOnStdout,
        ErrorsInColour,
        RefusalExitsZero,
    ]);
}

#[test]
fn ways_of_playing_and_counting() {
    each_passes(&[
        NeedsKeyHeld,
        WalksOnlyOnLetters,
        WalksOnlyOnArrows,
        ActsOnRelease,
        QuitsOnQ,
        EscapeExitsOne,
        CountsOnOneLine,
        CountsInASentence,
        CountsFromZero,
        SkipsLastCount,
        RepeatsCountOnBump,
        CountsFrames,
        BuffersOutput,
        LockedExitIsSolid,
        StaysOpenAfterWin,
    ]);
}

#[test]
fn flags_allow_for_the_older_exercise_and_for_enemies() {
    let rows: [(&str, &[Quirk]); 2] = [
        (
            "--old-exercise",
            &[TakesTwoExits, TakesUnreachableCoin, TakesUnreachableExit],
        ),
        ("--bonus --enemy-letters N", &[TakesEnemies]),
    ];
    for_each(&rows, |(flags, quirks)| {
        Student::with(quirks).grade(flags).assert_faults(&[])
    });
}
