//! From a program's behaviour to its faults, notes and habits.

use so_long::{
    grade::{Exercise, Report, Stop},
    map::{Code, Map, Rules},
};

use super::pretend::Pretender;

fn pretender(change: impl FnOnce(&mut Pretender)) -> Pretender {
    let mut pretender = Pretender::default();
    change(&mut pretender);
    pretender
}

fn faults(report: &Report) -> Vec<String> {
    let names = report
        .faults
        .iter()
        .map(|fault| format!("{} {}", fault.code, fault.case));
    names.collect()
}

fn habit<'a>(report: &'a Report, name: &str) -> &'a str {
    &report
        .habits
        .iter()
        .find(|habit| habit.name == name)
        .unwrap()
        .value
}

#[track_caller]
fn assert_full_pass(report: &Report) {
    assert!(
        report.faults.is_empty() && report.not_judged.is_empty(),
        "{report:#?}"
    );
}

#[test]
fn a_sound_program_passes_with_nothing_to_note_and_always_the_same_report() {
    let report = Pretender::default().graded();
    assert_full_pass(&report);
    assert_eq!(report.notes, [""; 0]);
    assert_eq!(habit(&report, "keys"), "arrows");
    assert_eq!(habit(&report, "line_ends"), "LF or CRLF");
    assert_eq!(report, Pretender::default().graded());
}

#[test]
fn each_check_that_is_missing_is_one_fault_with_a_small_map_that_has_only_that_wrong() {
    use Code::*;
    let codes = [
        BadCharacter,
        BlankLine,
        NotRectangular,
        OpenWall,
        NoPlayer,
        ExtraPlayer,
        NoExit,
        ExtraExit,
        NoCoin,
        CoinUnreachable,
        ExitUnreachable,
    ];
    for code in codes {
        // Our checker looks no further once the shape is wrong, but a program would.
        let report = pretender(|it| {
            it.overlooks = Some(code);
            it.dislikes =
                Some(|text| text.lines().count() < 3 || text.lines().all(|row| row.len() < 3));
        })
        .graded();
        assert_eq!(
            faults(&report),
            [format!("accepts-bad-map {}", code.name())]
        );
        let text = report.faults[0].launch.text().unwrap();
        let refusal = Map::parse(text, Rules::default()).unwrap_err();
        assert!(
            refusal.faults().iter().all(|fault| fault.code() == code),
            "{text}"
        );
        assert!(text.replace('\n', "").len() <= 25, "{text}");
    }
}

#[test]
fn opinions_and_the_older_exercise_fail_no_one() {
    assert_full_pass(&pretender(|it| it.overlooks = Some(Code::CoinBehindExit)).graded());
    let old = Exercise {
        is_old: true,
        ..Exercise::default()
    };
    for code in [
        Code::ExtraExit,
        Code::ExtraPlayer,
        Code::CoinUnreachable,
        Code::ExitUnreachable,
    ] {
        assert_full_pass(
            &pretender(|it| it.overlooks = Some(code))
                .graded_for(old)
                .unwrap(),
        );
    }
    let report = pretender(|it| it.counts_bumps = true).graded();
    assert_full_pass(&report);
    assert_eq!(report.notes, ["it counts a bump into a wall as a move"]);
}

#[test]
fn line_ends_hide_no_fault() {
    let report = pretender(|it| {
        it.dislikes = Some(|text| !text.contains('\r') || text.ends_with('\n'));
        it.overlooks = Some(Code::ExtraExit);
    })
    .graded();
    assert_eq!(faults(&report), ["accepts-bad-map extra-exit"]);
    assert_eq!(habit(&report, "line_ends"), "CRLF without a final newline");
}

#[test]
fn a_limit_on_size_is_a_note_and_a_limit_on_coins_a_fault() {
    let report = pretender(|it| it.dislikes = Some(|text| text.lines().count() > 8)).graded();
    assert_full_pass(&report);
    assert_eq!(report.notes, ["it refuses a good map of 17 by 11 cells"]);
    let report =
        pretender(|it| it.dislikes = Some(|text| text.matches('C').count() > 128)).graded();
    assert_eq!(faults(&report), ["refuses-good-map many-coins"]);
}

#[test]
fn one_check_that_refuses_several_shapes_is_one_fault() {
    let is_not_wide = |text: &str| text.lines().count() >= text.find(['\r', '\n']).unwrap_or(0);
    let report = pretender(|it| it.dislikes = Some(is_not_wide)).graded();
    assert_eq!(faults(&report), ["refuses-good-map narrow"]);
    assert!(report.faults[0].also.contains(&"a good map that is square"));
}

#[test]
fn a_program_that_accepts_nothing_is_not_graded_and_its_words_are_given() {
    let result = pretender(|it| it.dislikes = Some(|_| true)).graded_for(Exercise::default());
    assert!(matches!(result, Err(Stop::CannotGrade(reason)) if reason.contains("Bad map")));
}

#[test]
fn what_only_looks_wrong_in_haste_is_no_fault() {
    let slow_for_strays: fn(&str) -> u32 = |text| if text.contains('Z') { 1200 } else { 0 };
    assert_full_pass(&pretender(|it| it.shows_window_for = Some(slow_for_strays)).graded());
    assert_full_pass(&pretender(|it| it.thinks_for = Some(slow_for_strays)).graded());
    assert_full_pass(&pretender(|it| it.shows_window_for = Some(|_| 900)).graded());
    assert_full_pass(&pretender(|it| it.thinks_for = Some(|_| 4000)).graded());
    assert_full_pass(&pretender(|it| it.move_time = 250).graded());
}

#[test]
fn a_false_suspect_hides_no_later_case_of_its_kind() {
    let report = pretender(|it| {
        it.thinks_for = Some(|text| match text {
            _ if text.contains('X') => 60_000,
            _ if text.contains('Z') => 1200,
            _ => 0,
        })
    })
    .graded();
    assert_eq!(faults(&report), ["hang bad-character"]);
}

#[test]
fn any_letter_that_is_left_in_from_the_bonus_is_found() {
    let report = pretender(|it| {
        it.overlooks = Some(Code::BadCharacter);
        it.dislikes = Some(|text| text.contains(|letter| !"01CEPM\r\n".contains(letter)));
    })
    .graded();
    assert_eq!(faults(&report), ["accepts-bad-map bad-character"]);
    assert!(report.faults[0].launch.text().unwrap().contains('M'));
}

#[test]
fn a_count_that_goes_on_after_the_exit_shows_no_win() {
    let report = pretender(|it| it.stays_open = true).graded();
    assert_eq!(faults(&report), [""; 0]);
    assert!(report.not_judged[0].starts_with("the win"), "{report:#?}");
}

#[test]
fn a_map_with_no_inside_is_no_second_fault_of_a_missing_wall_check() {
    let report = pretender(|it| it.overlooks = Some(Code::OpenWall)).graded();
    assert_eq!(faults(&report), ["accepts-bad-map open-wall"]);
}

#[test]
fn a_title_screen_is_left() {
    let report = pretender(|it| it.needs_enter = true).graded();
    assert_full_pass(&report);
    assert_eq!(habit(&report, "keys"), "arrows, after Enter");
}

#[test]
fn faults_of_play() {
    type Change = fn(&mut Pretender);
    let rows: [(Change, &str); 7] = [
        (
            |it| it.counts_anew_at_the_exit = true,
            "wrong-count locked-exit",
        ),
        (|it| it.ignores_walls = true, "walks-through-walls wall"),
        (|it| it.is_silent = true, "no-count win"),
        (|it| it.wipes_exit = true, "cannot-win locked-exit"),
        (|it| it.wins_on_last_coin = true, "ends-early win"),
        (|it| it.is_frozen = true, "no-movement win"),
        (|it| it.crashes_at_the_end = true, "crash win"),
    ];
    for (change, fault) in rows {
        assert_eq!(faults(&pretender(change).graded()), [fault]);
    }
}

#[test]
fn the_picture_shows_that_a_silent_program_moves_and_a_bonus_program_may_be_silent() {
    let silent = pretender(|it| {
        it.is_silent = true;
        it.stays_open = true;
    });
    assert_eq!(faults(&silent.graded()), ["no-count win"]);
    let bonus = Exercise {
        rules: Rules::BONUS,
        ..Exercise::default()
    };
    let report = silent.graded_for(bonus).unwrap();
    assert_eq!(faults(&report), [""; 0]);
    assert!(
        report
            .not_judged
            .iter()
            .any(|point| point.starts_with("the move count"))
    );
}
