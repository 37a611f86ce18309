//! Each planted fault is reported once, under its code, and nothing else is.

use super::{
    Student, for_each,
    quirks::Quirk::{self, *},
};
use crate::common::Ran;

fn each_is_found(flags: &str, rows: &[(Quirk, &str)]) {
    for_each(rows, |&(quirk, fault)| {
        Student::with(&[quirk]).grade(flags).assert_faults(&[fault]);
    });
}

#[test]
fn a_bad_map_that_is_accepted() {
    each_is_found(
        "",
        &[
            (TakesAnyName, "accepts-bad-map bad-extension"),
            (TakesBerInsideTheName, "accepts-bad-map bad-extension"),
            (TakesStrayLetters, "accepts-bad-map bad-character"),
            (TakesWalledOffLetters, "accepts-bad-map bad-character"),
            (TakesLongMiddleRow, "accepts-bad-map not-rectangular"),
            (TakesLongLastRow, "accepts-bad-map not-rectangular"),
            (TakesLeadingBlankLine, "accepts-bad-map blank-line"),
            (TakesGapOnTheRight, "accepts-bad-map open-wall"),
            (TakesWalledOffGap, "accepts-bad-map open-wall"),
            (TakesTwoPlayers, "accepts-bad-map extra-player"),
            (TakesTwoExits, "accepts-bad-map extra-exit"),
            (TakesNoExit, "accepts-bad-map no-exit"),
            (TakesNoCoin, "accepts-bad-map no-coin"),
            (TakesUnreachableCoin, "accepts-bad-map coin-unreachable"),
            (TakesUnreachableExit, "accepts-bad-map exit-unreachable"),
        ],
    );
}

#[test]
fn a_refusal_that_goes_wrong_and_a_good_map_that_is_refused() {
    each_is_found(
        "",
        &[
            (HangsOnTwoPlayers, "hang extra-player"),
            (CrashesWithNoArgument, "crash no-argument"),
            (CrashesOnEmptyFile, "crash empty"),
            (CrashesOnFolder, "crash folder"),
            (CrashesAfterErrorForNoCoin, "crash no-coin"),
            (NoErrorForName, "no-error bad-extension"),
            (NoMessageForName, "no-message bad-extension"),
            (RefusesSquare, "refuses-good-map square"),
            (RefusesThreeWide, "refuses-good-map narrow"),
            (RefusesNoFloor, "refuses-good-map no-floor"),
            (RefusesManyCoins, "refuses-good-map many-coins"),
        ],
    );
}

#[test]
fn a_game_that_goes_wrong() {
    each_is_found(
        "",
        &[
            (IgnoresEscape, "ignores-esc esc"),
            (IgnoresClose, "ignores-close close-button"),
            (PrintsNoCount, "no-count win"),
            (CountSticksAtOne, "wrong-count win"),
            (WinsWithoutCoins, "exit-without-coins locked-exit"),
            (CrashesOnWin, "crash win"),
            (CrashesOnEscape, "crash esc"),
            (CrashesOnClose, "crash close-button"),
        ],
    );
}

#[test]
fn walking_through_walls_is_one_fault() {
    each_is_found("", &[(WalksThroughWalls, "walks-through-walls wall")]);
}

#[test]
fn a_crash_on_ragged_rows_is_one_fault() {
    each_is_found("", &[(CrashesOnRaggedRows, "crash not-rectangular")]);
}

#[test]
fn lost_memory_is_a_fault_only_with_the_flag_and_reachable_memory_never() {
    let rows: [(Quirk, &str, &[&str]); 3] = [
        (LeaksOnRefusal, "--leaks", &["leak bad-extension"]),
        (LeaksOnEscape, "--leaks", &["leak esc"]),
        (LeaksOnRefusal, "", &[]),
    ];
    for_each(&rows, |&(quirk, flags, faults)| {
        Student::with(&[quirk, KeepsMemoryReachable])
            .grade(flags)
            .assert_faults(faults);
    });
}

#[test]
fn a_habit_hides_no_fault() {
    let rows = [
        ([NeedsCrlf, TakesTwoExits], "accepts-bad-map extra-exit"),
        (
            [NeedsNoFinalNewline, TakesLongLastRow],
            "accepts-bad-map not-rectangular",
        ),
        (
            [OpensWindowBeforeRefusing, TakesNoCoin],
            "accepts-bad-map no-coin",
        ),
        (
            [StaysOpenAfterWin, WinsWithoutCoins],
            "exit-without-coins locked-exit",
        ),
        (
            [CountsFrames, WinsWithoutCoins],
            "exit-without-coins locked-exit",
        ),
        (
            [NeedsKeyHeld, WinsWithoutCoins],
            "exit-without-coins locked-exit",
        ),
    ];
    for_each(&rows, |(quirks, fault)| {
        Student::with(quirks).grade("").assert_faults(&[fault])
    });
}

#[test]
fn a_count_of_frames_does_not_vouch_for_walls() {
    let graded = Student::with(&[CountsFrames, WalksThroughWalls]).grade("");
    let is_about_walls = |point: &serde_json::Value| point.to_string().contains("walls");
    assert!(graded.list("not_judged").iter().any(is_about_walls));
}

#[test]
fn a_program_that_opens_no_good_map_cannot_be_graded() {
    let ran = Ran::of(&mut Student::with(&[RefusesEverything]).command(""));
    ran.fails_with("This map will not do");
}
