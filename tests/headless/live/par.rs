use std::sync::atomic::AtomicBool;

use so_long::{
    app::{Answer, Key, Question, Reply},
    game::Par,
    solve::NoSolution,
};

use super::player_on;
use crate::common::*;

/// A player whose search for par has run out of time, and who is waiting for the long search.
fn undecided(rows: &str) -> Player {
    let mut player = player_on(rows);
    player.solver_is_stalled = true;
    let (ticket, _) = player.wait(1).questions.remove(0);
    let answer = Answer::Par(Err(NoSolution::OutOfTime));
    player.app.receive(Reply::Solved(ticket, answer));
    assert_eq!(player.wait(1).view().par, None);
    assert!(matches!(
        player.questions[..],
        [(_, Question::LongSearch(_))]
    ));
    player
}

fn finish_search(player: &mut Player) -> &mut Player {
    let (ticket, question) = player.questions.remove(0);
    let answer = question.answer(&AtomicBool::new(false));
    player.app.receive(Reply::Solved(ticket, answer));
    player.wait(1)
}

#[test]
fn par_is_a_win_under_the_real_rules() {
    let par = Par {
        moves: 8,
        proven: true,
    };
    assert_eq!(player_on("C%%P0E").wait(2).view().par, Some(par));
    let mut player = undecided("C%%P0E");
    assert_eq!(finish_search(&mut player).view().par, Some(par));
}

#[test]
fn a_map_that_turns_out_hopeless_says_so_for_good() {
    let mut player = undecided("P0~~~/11C1E");
    assert_eq!(player.view().banner, None);
    finish_search(&mut player).type_keys("R");
    let view = player.tap(Key::Backspace).wait(1000).view();
    assert!(view.banner.as_ref().unwrap().contains("cannot be won"));
    assert_eq!(view.par, None);

    player.solver_is_stalled = false;
    let view = player.type_keys("R").tap(Key::Char('h')).wait(2).view();
    assert!(view.notice.as_ref().unwrap().contains("cannot be won"));
}

#[test]
fn the_long_search_is_made_once_and_given_up_on_leaving() {
    let mut player = undecided("P_CE");
    player.close().unwrap();
    assert!(player.questions.is_empty());

    let mut player = undecided("P_CE");
    let (ticket, _) = player.questions.remove(0);
    let answer = Answer::Par(Err(NoSolution::OutOfTime));
    player.app.receive(Reply::Solved(ticket, answer));
    assert!(player.wait(5).questions.is_empty());
    assert_eq!(player.view().banner, None);
}
