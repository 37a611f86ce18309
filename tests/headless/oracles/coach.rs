//! The coach against the cell-by-cell model, after random play on random terrain.

use so_long::{
    app::Key,
    map::{Direction, Map},
};

use super::{judge::scaled, model::Model, terrain_maps::random_terrain_map};
use crate::common::*;

/// What the model knows of a place where undo would stop.
struct Stop {
    moves: u32,
    /// The moves in all of the best win through here, if there is one.
    best_win: Option<u32>,
}

/// Makes the same random steps and leaps in the model and at the keys, and stops short of a win.
fn wander(map: &Map, player: &mut Player, dice: &mut Dice) -> Vec<Stop> {
    let mut model = Model::new(&map.grid().to_text(), map.rules().exit);
    let mut moves = 0;
    let mut stops = vec![Stop {
        moves,
        best_win: model.fewest_moves(),
    }];
    for _ in 0..dice.below(40) {
        let way = dice.pick(&Direction::ALL);
        let leaps = dice.below(3) == 0;
        let Some((after, cost)) = model.after(way, leaps) else {
            continue;
        };
        if after.is_won() {
            continue;
        }
        if leaps {
            player.tap(SPACE);
        }
        player.tap(Key::Arrow(way)).wait(200);
        model = after;
        moves += cost;
        assert_eq!(player.game().moves(), moves);
        let best_win = model.fewest_moves().map(|rest| moves + rest);
        stops.push(Stop { moves, best_win });
    }
    stops
}

/// Checks that the coach names the way back to this stop, and that `key` goes there.
fn check_way_back(player: &mut Player, stops: &[Stop], stop: usize, goal: &str, key: Key) {
    let present = stops.len() - 1;
    let moves = stops[present].moves - stops[stop].moves;
    let undos = present - stop;
    let mut words = format!("For {goal}, undo {moves} move");
    if undos != moves as usize {
        words += &format!("s ({undos} press");
    }
    let text = player.tap(Key::Char('h')).wait(1).panel_text();
    assert!(text.contains(&words), "{text:?} lacks {words:?}");
    assert!(!text.contains("may"), "{text}");
    assert_eq!(player.tap(key).game().moves(), stops[stop].moves);
    let redone = player.tap(Key::Char('y')).game().moves();
    assert_eq!(redone, stops[present].moves);
}

#[test]
fn the_count_to_undo_is_exact() {
    let mut dice = Dice::new(14);
    let home = Sandbox::new();
    let games = scaled(400);
    let mut gold_open = 0;
    let mut only_gold_lost = 0;
    let mut win_lost_later = 0;
    while gold_open + only_gold_lost < games {
        let map = random_terrain_map(&mut dice);
        let mut player = Player::single(map.clone(), "a.ber", home.saves());
        let Some(par) = player.wait(1).view().par else {
            continue;
        };
        let stops = wander(&map, &mut player, &mut dice);
        let present = stops.len() - 1;
        let is_gold = |stop: &Stop| stop.best_win == Some(par.moves);
        let last_gold = stops.iter().rposition(is_gold).unwrap();
        let last_win = stops.iter().rposition(|stop| stop.best_win.is_some());
        let last_win = last_win.unwrap();

        if last_gold < present {
            check_way_back(&mut player, &stops, last_gold, "gold", Key::Char('k'));
        }
        if last_gold < last_win && last_win < present {
            check_way_back(&mut player, &stops, last_win, "any win", Key::Enter);
            win_lost_later += 1;
        }
        let title = if last_gold == present {
            gold_open += 1;
            "Gold is still possible."
        } else if last_win == present {
            only_gold_lost += 1;
            "Gold is lost, but you can still win."
        } else {
            "No win is left from here."
        };
        let text = player.tap(Key::Char('h')).wait(1).panel_text();
        assert!(text.starts_with(title), "{text}\n{}", map.grid().to_text());
    }
    let counts = [gold_open, only_gold_lost, win_lost_later];
    assert!(counts.iter().all(|&count| count > games / 40), "{counts:?}");
}
