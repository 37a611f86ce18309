use so_long::{
    app::InputEvent,
    draw::{Size, Target},
    map::{Cell, Direction, Tile},
};

use super::{player_on, random_terrain};
use crate::common::*;

const SIZE: Size = Size::new(640, 448);

/// Points at a cell and clicks it. Checks that the route shown is the one taken, and returns it.
fn click(player: &mut Player, x: u32, y: u32) -> Vec<Cell> {
    let targets = player.targets(SIZE);
    let wanted = Target::Cell(Cell::new(x, y));
    let &(_, point) = targets.iter().find(|found| found.0 == wanted).unwrap();
    player.send(InputEvent::PointerMoved(point.offset(1, 0)));
    player.send(InputEvent::PointerMoved(point));
    let shown = player.wait(1).view().route.clone();
    player.send(InputEvent::Clicked(point));
    let mut taken = Vec::new();
    for _ in 0..16 * shown.len() + 60 {
        let before = player.game().player().cell();
        let after = player.wait(1).game().player().cell();
        if after != before {
            taken.push(after);
        }
    }
    assert_eq!(taken, shown);
    taken
}

#[test]
fn a_walk_goes_round_terrain_and_never_ends_on_it() {
    for tile in ["%", "~", "$", "+", "_"] {
        let mut player = player_on(&format!("P0{tile}00/0000C/1111E"));
        assert_eq!(click(&mut player, 3, 1), [], "{tile}");
        let moves = if tile == "_" { 4 } else { 6 };
        assert_eq!(click(&mut player, 5, 1).len(), moves, "{tile}");
    }
}

#[test]
fn the_mouse_alone_pushes_leaps_and_slides() {
    let mut player = player_on("P$__0~~CE");
    click(&mut player, 2, 1);
    click(&mut player, 3, 1);
    assert_eq!(click(&mut player, 1, 1).len(), 2, "The crate has gone.");
    assert_eq!(click(&mut player, 3, 1).len(), 2, "The pit is filled.");
    assert_eq!(click(&mut player, 5, 1).len(), 2);
    assert_eq!(click(&mut player, 6, 1).len(), 3);
    click(&mut player, 9, 1);
    assert!(player.game().is_over());
}

#[test]
fn a_walk_may_leave_a_crack_and_leap_the_pit_that_it_leaves() {
    let mut player = player_on("P%00CE");
    click(&mut player, 2, 1);
    assert_eq!(click(&mut player, 4, 1).len(), 2);
    assert_eq!(click(&mut player, 1, 1).len(), 3);
}

#[test]
fn a_walk_leaps_single_pits_and_only_sideways() {
    let mut player = player_on("P0_0_0C_E");
    assert_eq!(click(&mut player, 9, 1), [], "The exit is locked.");
    assert_eq!(click(&mut player, 7, 1).len(), 6);
    assert_eq!(click(&mut player, 9, 1).len(), 2);
    assert!(player.game().is_over());

    let mut player = player_on("P00/1_0/C00/E11");
    assert_eq!(click(&mut player, 2, 3).len(), 5);
}

#[test]
fn a_click_that_leads_nowhere_says_why_and_what_to_click() {
    for (rows, x, words) in [
        ("P0~~CE", 5, "next to ice and click it."),
        (
            "P0%0CE",
            5,
            "a crack and click it, or the far side of a gap",
        ),
        ("P0$0~C/1111E0", 6, "ice or a crate"),
        ("P0__0/CE111", 5, "A leap crosses one pit"),
        ("P_0CE", 2, "Click its far side"),
        ("P0CE", 4, "The exit is locked"),
        ("PCE10", 4, "wall"),
        ("PCE10", 5, "No walk leads there"),
    ] {
        let mut player = player_on(rows);
        assert_eq!(click(&mut player, x, 1), [], "{rows}");
        let notice = player.view().notice.clone().unwrap();
        assert!(notice.contains(words), "{rows}: {notice}");
    }

    let mut player = player_on("P0~~CE");
    click(&mut player, 2, 1);
    assert_eq!(player.view().notice, None);
}

#[test]
fn a_walk_goes_through_a_gate_only_while_crates_hold_it_open() {
    let mut player = player_on("P$0+/|111/CE11");
    assert_eq!(click(&mut player, 1, 3), []);
    player.type_keys("2R");
    assert_eq!(click(&mut player, 1, 3).len(), 4);

    let mut player = player_on("P+|CE");
    click(&mut player, 2, 1);
    assert_eq!(click(&mut player, 4, 1), []);
    assert_eq!(click(&mut player, 3, 1).len(), 1);
    assert_eq!(click(&mut player, 4, 1).len(), 1);
}

#[test]
fn on_any_map_a_far_click_enters_no_terrain_but_open_gates_and_leapt_pits() {
    let mut dice = Dice::new(3);
    let home = Sandbox::new();
    for _ in 0..15 {
        let map = random_terrain("", &mut dice);
        let mut player = Player::single(map.clone(), "a.ber", home.saves());
        player.solver_is_stalled = true;
        player.disk_is_stalled = true;
        for _ in 0..12 {
            let before = player.game().clone();
            if before.is_over() {
                break;
            }
            let here = before.player().cell();
            let x = (here.x + dice.below(5) as u32).saturating_sub(2);
            let y = (here.y + dice.below(3) as u32).saturating_sub(1);
            let goal = Cell::new(x.min(map.width() - 1), y.min(map.height() - 1));
            let route = click(&mut player, goal.x, goal.y);
            let leaps_there =
                |way| here.step(way).step(way) == goal && before.terrain().can_leap(way);
            let is_deliberate =
                here.manhattan(goal) == 1 || Direction::ALL.into_iter().any(leaps_there);
            assert!(is_deliberate || route.last().is_none_or(|&last| last == goal));
            for cell in route {
                let is_gate = map.holds(Tile::Gate, cell);
                let is_leapt = before.board().terrain_at(cell) == Some(Tile::Pit);
                assert!(is_deliberate || is_gate || is_leapt || before.terrain().is_plain(cell));
            }
        }
    }
}
