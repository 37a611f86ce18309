//! Each rule of the six terrain tiles, on the smallest map that shows it.

use std::sync::Arc;

use so_long::{
    game::{Game, History, Input, Outcome, Playback, Script, ScriptKey},
    map::{Cell, Direction, ExitRule, Map, Rules, Tile},
};

use crate::common::*;

/// Puts walls round rows that are written with `/` between them. A further row below holds the
/// coin and the exit, if the rows lack them, and hangs from the first column.
fn walled(rows: &str) -> String {
    let mut rows: Vec<&str> = rows.split('/').collect();
    let lacking = ["C", "E"].map(|tile| {
        if rows.concat().contains(tile) {
            ""
        } else {
            tile
        }
    });
    let lacking = lacking.concat();
    rows.push(&lacking);
    let width = rows.iter().map(|row| row.len()).max().unwrap();
    let wall = "1".repeat(width + 2);
    let rows: Vec<String> = rows.iter().map(|row| format!("1{row:1<width$}1")).collect();
    format!("{wall} {} {wall}", rows.join(" "))
}

fn after(rows: &str, keys: &str) -> Game {
    play(&walled(rows), keys)
}

/// The cell in this column of the first row, counted from 0 inside the walls.
fn column(x: u32) -> Cell {
    Cell::new(x + 1, 1)
}

/// Checks the column of the first row in which the keys leave the player, and the moves counted.
#[track_caller]
fn ends(rows: &str, keys: &str, x: u32, moves: u32) -> Game {
    let game = after(rows, keys);
    assert_eq!((game.player().cell(), game.moves()), (column(x), moves));
    game
}

fn terrain(game: &Game, x: u32) -> Option<Tile> {
    game.board().terrain_at(column(x))
}

fn crates(game: &Game) -> Vec<Cell> {
    game.board().crates().iter().collect()
}

#[test]
fn terrain_needs_bonus_rules_and_enemy_letters_go_first() {
    for sign in ["_", "%", "~", "$", "+", "|"] {
        let sandbox = Sandbox::with_map(&walled(&format!("P0{sign}")));
        let ran = sandbox.run("check a.ber");
        assert!(ran.status == 1 && (ran.out + &ran.err).contains("--bonus"));

        let rules = Rules {
            enemy_letters: sign.parse().unwrap(),
            ..Rules::BONUS
        };
        let map = Map::parse(&sandbox.read("a.ber"), rules).unwrap();
        assert!(map.has_enemies() && !map.has_terrain());
    }
}

#[test]
fn a_pit_refuses_a_step_and_can_be_leapt_either_way() {
    ends("P_0", "3R", 0, 0);
    ends("P_0", "J R", 2, 2);
    ends("0_P", "J L", 0, 2);
}

#[test]
fn a_crack_breaks_when_the_player_leaves_it() {
    assert_eq!(terrain(&ends("P%0", "R 99. J", 1, 1), 1), Some(Tile::Crack));
    assert_eq!(terrain(&ends("P%0", "2R L", 2, 2), 1), Some(Tile::Pit));
    assert_eq!(terrain(&ends("P%_0", "R J R", 3, 3), 1), Some(Tile::Pit));
}

#[test]
fn a_crack_that_is_leapt_stays_whole() {
    assert_eq!(terrain(&ends("P%0", "J R", 2, 2), 1), Some(Tile::Crack));
}

#[test]
fn ice_carries_the_player_until_it_ends_or_something_is_in_the_way() {
    ends("P~~~00", "R", 4, 4);
    for stop in ["1", "_", "$0", "|+"] {
        ends(&format!("P~~{stop}"), "R", 2, 2);
    }
    ends("P~~E/C", "R", 2, 2);
    assert_eq!(after("PC~~E", "2R").outcome(), Outcome::Won);
    assert_eq!(after("P/~/~/0", "D").player().cell(), Cell::new(1, 4));
}

#[test]
fn no_key_is_read_in_a_slide() {
    let mut game = after("P~~~0/00000", "");
    game.tick(Input::walk(Direction::Right), &mut Vec::new());
    for key in ScriptKey::ALL.iter().cycle().take(4 * 16 - 1) {
        game.tick(key.input(), &mut Vec::new());
    }
    assert!(game.player().is_settled());
    assert_eq!((game.player().cell(), game.moves()), (column(4), 4));
}

#[test]
fn no_jump_starts_on_ice() {
    let mut game = ends("P~_0", "R J R", 1, 1);
    game.tick(Input::JUMP, &mut Vec::new());
    assert!(game.player().is_settled());
}

#[test]
fn a_step_pushes_a_crate_one_cell_even_on_ice() {
    assert_eq!(crates(&ends("P$00", "R", 1, 1)), [column(2)]);
    assert_eq!(crates(&ends("P$~~~", "R", 1, 1)), [column(2)]);
    assert_eq!(crates(&ends("P$~~~", "2R", 2, 2)), [column(3)]);
    assert_eq!(crates(&ends("P~$00", "2R", 2, 2)), [column(3)]);
}

#[test]
fn a_crate_goes_into_no_wall_exit_gate_coin_or_crate() {
    for rows in ["P$1", "P$E/C", "P$|+", "P$C", "P$$0"] {
        ends(rows, "R", 0, 0);
    }
    // The gate is open here, and the exit too.
    ends("0P+$|", "2R", 2, 1);
    ends("PC$E/0000", "2R", 1, 1);
    // A coin that has been taken is in no crate's way.
    assert_eq!(crates(&ends("CP$0/0000", "L D 3R U 2L", 1, 8)), [column(0)]);
}

#[test]
fn a_crate_fills_a_pit_for_good() {
    let game = ends("P$_0", "3R 2L 2R", 3, 7);
    assert_eq!((terrain(&game, 2), crates(&game)), (None, vec![]));
    let game = ends("0$%P/0000", "L D 2L U 3R L R", 3, 10);
    assert_eq!((terrain(&game, 2), crates(&game)), (None, vec![]));
}

#[test]
fn a_crate_breaks_no_crack() {
    let game = ends("P$%0", "2R", 2, 2);
    assert_eq!(terrain(&game, 2), Some(Tile::Crack));
    assert_eq!(crates(&game), [column(3)]);
}

#[test]
fn a_gate_opens_only_while_every_plate_is_held() {
    ends("P|0+", "R", 0, 0);
    ends("P+|0", "3R", 3, 3);
    ends("P+0|", "3R", 2, 2);
    ends("P+|+", "2R", 1, 1);
    ends("0|P$+", "R 3L", 0, 4);
    ends("0|+P$+", "R 4L", 0, 5);
}

#[test]
fn an_enemy_holds_a_plate() {
    let beetle = "P|0/0/0_X+";
    ends(beetle, "R", 0, 0);
    ends(beetle, "16. R", 1, 1);
    ends("0|P0+00M", "L", 2, 0);
    ends("0|P0+00M", "80. L", 1, 1);
}

#[test]
fn a_gate_never_shuts_on_the_player() {
    let game = ends("P+|0", "2R 99.", 2, 2);
    assert!(!game.terrain().are_gates_open());
    assert_eq!(game.outcome(), Outcome::Unfinished);
    ends("P+|0", "2R 99. R L", 3, 3);
}

#[test]
fn a_gate_with_no_plate_is_a_fault() {
    let ran = Sandbox::with_map(&walled("P|0")).run("check --bonus a.ber");
    assert!(ran.status == 1 && (ran.out + &ran.err).contains("no-plate"));
}

#[test]
fn a_leap_needs_a_cell_to_land_on() {
    for rows in ["P_1", "P__0", "P_$0", "P_E/C"] {
        ends(rows, "J R", 0, 0);
    }
    ends("P+_|", "R J R", 1, 1);
    ends("P_%", "J R", 2, 2);
    ends("P_+", "J R", 2, 2);
    ends("P_~~0", "J R", 4, 4);
    assert_eq!(after("PC_E", "R J R").outcome(), Outcome::Won);

    let rules = Rules {
        exit: ExitRule::Walkable,
        ..Rules::BONUS
    };
    let map = Arc::new(Map::parse(&text(&walled("P_EC")), rules).unwrap());
    assert_eq!(play_on(&map, &"J R".parse().unwrap()).moves(), 2);
}

#[test]
fn a_leap_begins_at_take_off_and_goes_sideways_over_no_crate() {
    ends("P_0", "J . R", 0, 0);
    ends("P0_0", "J 2R", 1, 1);
    ends("P/_/0", "J D", 0, 0);
    assert_eq!(crates(&ends("P$%00", "R J R", 2, 2)), [column(3)]);
}

#[test]
fn any_other_step_in_the_air_into_terrain_waits_for_the_landing() {
    for rows in ["P%0", "P~1", "P$0", "P+0"] {
        let mut game = after(rows, "");
        let mut playback = Playback::new("J . R".parse().unwrap());
        let start = game.player().position();
        while playback.tick(&mut game, &mut Vec::new()) {
            assert!(game.player().is_grounded() || game.player().position() == start);
        }
        assert_eq!(game.moves(), 1, "{rows}");
    }
}

#[test]
fn undo_takes_back_a_whole_leap_push_or_slide() {
    for (rows, keys) in [
        ("P_0", "J R"),
        ("P$_", "R"),
        ("P~~~0", "R"),
        ("P_~~C", "J R"),
    ] {
        let start = after(rows, "");
        let mut history = History::new(start.clone());
        for key in keys.parse::<Script>().unwrap().iter() {
            history.tick(key.input(), &mut Vec::new());
            while !history.game().player().is_free() {
                history.tick(Input::NONE, &mut Vec::new());
            }
        }
        let end = history.game().snapshot();
        assert_eq!(history.game().moves(), after(rows, keys).moves());
        assert!(history.undo());
        assert_eq!(history.game().snapshot(), start.snapshot(), "{rows}");
        assert_eq!(crates(history.game()), crates(&start));
        assert!(history.redo());
        assert_eq!(history.game().snapshot(), end, "{rows}");
    }
}

/// The columns of the first row that the map's one enemy visits while the player waits.
fn enemy_columns(mut game: Game) -> Vec<u32> {
    let mut columns = Vec::new();
    for _ in 0..400 {
        game.tick(Input::NONE, &mut Vec::new());
        columns.extend(game.patrollers().map(|enemy| enemy.actor().cell().x - 1));
        columns.extend(
            game.chasers()
                .iter()
                .map(|enemy| enemy.actor().cell().x - 1),
        );
    }
    columns.sort();
    columns.dedup();
    columns
}

#[test]
fn enemies_treat_the_maps_pits_cracks_and_gates_as_walls() {
    for wall in ["_", "%", "|"] {
        assert_eq!(enemy_columns(after(&format!("P+{wall}0X"), "R")), [3, 4]);
        assert_eq!(enemy_columns(after(&format!("P+{wall}0M"), "R")), [4]);
    }
    // A pit that has been filled is still a wall to them.
    assert_eq!(enemy_columns(after("P$_0X", "R")), [3, 4]);
    assert_eq!(enemy_columns(after("P$_0M", "R")), [4]);
}

#[test]
fn enemies_ignore_ice_and_climb_over_crates() {
    for (rows, columns) in [
        ("P_~~$X", vec![2, 3, 4, 5]),
        ("P0~~$M", vec![0, 1, 2, 3, 4, 5]),
    ] {
        assert_eq!(enemy_columns(after(rows, "")), columns);
    }
    let game = after("P_~~$X", "16.");
    assert_eq!(game.patrollers().next().unwrap().actor().cell(), column(4));
    assert_eq!(crates(&game), [column(4)]);
}
