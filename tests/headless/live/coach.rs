use std::sync::atomic::AtomicBool;

use so_long::{
    app::{Answer, InputEvent, Key, Prospect, Reply, WayBack},
    draw::{Size, Target},
    game::{Outcome, Script},
    map::Cell,
    solve::{NoSolution, Solution},
};

use super::player_on;
use crate::common::*;

const HINT: Key = Key::Char('h');
const BACK: Key = Key::Char('k');
const REDO: Key = Key::Char('y');
const SIZE: Size = Size::new(1280, 720);

fn ask(player: &mut Player) -> String {
    player.tap(HINT).wait(2).panel_text()
}

/// Gives this answer to the oldest question that waits.
fn answer(player: &mut Player, answer: Answer) -> &mut Player {
    let (ticket, _) = player.questions.remove(0);
    player.app.receive(Reply::Solved(ticket, answer));
    player.wait(10)
}

/// A player on a map whose search for par has ended in `par`.
fn with_par(rows: &str, par: Result<Solution, NoSolution>) -> Player {
    let mut player = player_on(rows);
    player.solver_is_stalled = true;
    answer(player.wait(1), Answer::Par(par)).solver_is_stalled = false;
    player
}

/// A win by these plain steps, with no proof that it is the best.
fn unproven(keys: &str) -> Result<Solution, NoSolution> {
    let keys: Script = keys.parse().unwrap();
    let steps = keys.iter().filter_map(|key| key.input().direction);
    Ok(Solution {
        steps: steps.collect(),
        keys,
        bound: 1,
        limit: None,
    })
}

#[test]
fn the_first_press_gives_nothing_away_and_the_second_shows_moves() {
    let mut player = player_on("0P00CE");
    assert_eq!(ask(&mut player), "Gold is still possible.");
    assert!(player.wait(100).view().hint.is_empty());
    assert_eq!(player.tap(HINT).wait(2).view().hint.len(), 4);
    assert_eq!(player.app.panel(), None);
}

#[test]
fn a_hint_that_was_followed_to_its_end_is_followed_by_the_next() {
    let mut player = player_on("P00000000000CE");
    player.tap(HINT).tap(HINT).wait(2).type_keys("8R");
    assert!(player.view().hint.is_empty());
    assert_eq!(player.tap(HINT).wait(2).view().hint.len(), 5);
}

#[test]
fn advice_goes_with_a_move_but_not_with_a_bump_and_stops_the_enemies() {
    let mut player = player_on("0P00CE/111111/X00000");
    ask(player.type_keys("R"));
    let stopped_at = player.game().ticks();
    player.down(UP).wait(100).up(UP);
    assert_eq!(player.game().ticks(), stopped_at);
    assert!(player.app.panel().is_some());
    assert_eq!(player.type_keys("L").app.panel(), None);
    assert_eq!(player.tap(BACK).game().moves(), 2);
}

#[test]
fn a_lost_win_and_lost_gold_each_have_their_way_back() {
    let mut player = player_on("C%%P0E");
    let text = ask(player.type_keys("R L 3L"));
    let expected = "No win is left from here. For gold, undo 5 moves. For any win, undo 2 moves.";
    assert_eq!(text, expected);
    assert_eq!(ask(&mut player), expected);
    let text = player.tap(Key::Enter).wait(1).panel_text();
    assert!(text.starts_with("Gold is lost, but you can still win."));
    assert_eq!(player.game().moves(), 3);
    let text = player.tap(BACK).wait(1).panel_text();
    assert_eq!(text, "Gold is still possible.");
    assert_eq!(player.tap(REDO).game().moves(), 3);
    assert_eq!(player.tap(REDO).game().moves(), 4);
}

#[test]
fn the_way_back_and_the_board_can_both_be_clicked() {
    let mut player = player_on("00P0CE");
    ask(player.type_keys("2L"));
    let back = player.app.panel().unwrap().keys[0].button.unwrap();
    for (target, moves) in [
        (Target::Button(back), 0),
        (Target::Cell(Cell::new(4, 1)), 1),
    ] {
        let targets = player.targets(SIZE);
        let &(_, point) = targets.iter().find(|found| found.0 == target).unwrap();
        player.send(InputEvent::Clicked(point)).wait(40);
        assert_eq!(player.game().moves(), moves);
    }
}

#[test]
fn only_the_run_since_a_restart_counts() {
    let mut player = player_on("00P0CE");
    player.type_keys("2L").tap(Key::Char('r'));
    assert_eq!(ask(&mut player), "Gold is still possible.");
    assert!(ask(player.type_keys("R L")).ends_with("undo 1 move."));
    for _ in 0..3 {
        player.tap(Key::Backspace);
    }
    assert!(ask(&mut player).ends_with("undo 2 moves."));
}

#[test]
fn a_player_in_the_air_lands_first() {
    let mut player = player_on("00_P0CE");
    player.tap(SPACE).tap(LEFT).wait(12).tap(HINT).wait(60);
    let text = player.panel_text();
    assert!(text.ends_with("undo 2 moves (1 press of U)."), "{text}");
}

#[test]
fn a_caught_player_is_told_the_way_back_with_or_without_the_assist() {
    for has_assist in [false, true] {
        let mut player = player_on("P00000X0CE");
        if has_assist {
            player.tap(Key::Char('i'));
        }
        player.type_keys("R L").down(RIGHT).wait(300).up(RIGHT);
        assert_eq!(player.game().outcome(), Outcome::Caught);
        let moves = player.game().moves();
        let text = ask(&mut player);
        let start = format!("Caught! For gold, undo {} moves", moves - 1);
        assert!(text.starts_with(&start), "{text}");
        assert!(text.contains("For any win"), "{text}");
        let text = player.tap(BACK).wait(1).panel_text();
        assert_eq!(text, "Gold is still possible.");
        assert_eq!(player.game().moves(), 1);
    }
}

#[test]
fn it_says_that_it_is_thinking_and_drops_an_answer_for_a_game_that_has_moved_on() {
    let mut player = player_on("0P00CE");
    player.wait(1).solver_is_stalled = true;
    assert_eq!(player.tap(HINT).wait(10).panel_text(), "Thinking...");
    player.type_keys("L");
    for text in [
        "Thinking...",
        "Gold is lost. For gold, undo 1 move. Looking",
    ] {
        let found = player.questions[0].1.answer(&AtomicBool::new(false));
        assert!(answer(&mut player, found).panel_text().starts_with(text));
    }
}

#[test]
fn a_search_that_ran_out_claims_nothing() {
    let unsure = Some(WayBack {
        undos: 2,
        moves: 2,
        is_shortest: false,
    });
    for (gold, expected) in [
        (
            Prospect::Undecided(unsure),
            "Hard to say. No way to gold was found, though there may be one. To be sure, undo 2 moves.",
        ),
        (
            Prospect::Lost(unsure),
            "Gold is lost. For gold, undo 2 moves. Fewer may do.",
        ),
    ] {
        let mut player = player_on("00P0CE");
        player.type_keys("2L").solver_is_stalled = true;
        answer(player.tap(HINT).wait(1), Answer::Prospect(gold));
        answer(&mut player, Answer::Prospect(Prospect::Undecided(None)));
        let expected = format!("{expected} No win was found, though there may be one.");
        assert_eq!(player.panel_text(), expected);
    }
}

#[test]
fn without_a_par_it_speaks_only_of_winning() {
    let mut player = with_par("C%%P0E", Err(NoSolution::OutOfMemory));
    assert!(ask(&mut player).starts_with("You can still win. No par is known"));
    assert!(ask(player.type_keys("3L")).ends_with("For any win, undo 2 moves."));
}

#[test]
fn gold_under_an_unproven_par_is_any_win_that_is_no_longer() {
    let mut player = with_par("00P0CE", unproven("L 4R"));
    let open = "Gold is still possible. Par is not proven, so it may even be beaten.";
    assert_eq!(ask(player.type_keys("R")), open);
    assert_eq!(ask(player.type_keys("L")), open);
    assert!(ask(player.type_keys("L")).ends_with("For gold, undo 1 move."));
}

#[test]
fn it_copes_with_hundreds_of_coins_and_thousands_of_steps() {
    let mut player = player_on(&format!("P{}E", "C".repeat(300)));
    player.type_keys("200R");
    for _ in 0..1000 {
        player.tap(LEFT).wait(16).tap(RIGHT).wait(16);
    }
    assert!(ask(player.wait(20)).ends_with("For gold, undo 2000 moves."));
    assert_eq!(player.tap(BACK).game().moves(), 200);
    assert_eq!(player.tap(REDO).game().moves(), 2200);
}
