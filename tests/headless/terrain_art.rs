//! How terrain looks and moves, and that changing it leaves no stale pixel.

use so_long::{
    draw::{Art, Canvas, Effects, Frame, HintKind, HintStep, Rect, Size, Theme, View, maze, ui},
    game::{Event, Game, History, Input},
    map::{Cell, Direction, Map, Rules},
};

use crate::{common::*, figures::watch, overlays::picture};

const CELL: i32 = 64;
/// Colours that only one image has.
const LEAP_MARK: u32 = 0x8c_7e80;
const CRACK_LEAP_MARK: u32 = 0xb8_9c84;
const CRATE_LID: u32 = 0xe0_b078;
const GATE_RAIL: u32 = 0xcc_58ac;
const GREEN_SIGN: u32 = 0x9b_dc5a;
const BEETLE_SHELL: u32 = 0xff_5a6a;

fn after(rows: &str, keys: &str, more_ticks: u32) -> Frame {
    let (game, view) = watch(rows, keys, more_ticks);
    picture(&game, &view, CELL)
}

/// How many pixels of a cell have this colour.
fn count(frame: &Frame, x: i32, y: i32, colour: u32) -> usize {
    let pixels = frame
        .rows(Rect::new(x * CELL, y * CELL, CELL, CELL))
        .flatten();
    pixels.filter(|&&pixel| pixel == colour).count()
}

/// Plays one tick, and moves the view on with it.
fn tick(game: &mut Game, view: &mut View, input: Input) {
    let mut events = Vec::new();
    game.tick(input, &mut events);
    view.tick(&events, game);
}

#[test]
fn a_pit_has_a_leap_mark_only_where_it_can_be_leapt() {
    for (row, is_marked) in [
        ("0_0", true),
        ("%_%", true),
        ("~_0", true),
        ("0_|", true),
        ("0__", false),
        ("0_1", false),
        ("1_1", false),
        ("~_~", false),
        ("|_|", false),
        ("~_|", true),
    ] {
        let frame = after(&format!("111111 1PCE+1 1{row}01 100001 111111"), "", 0);
        assert_eq!(count(&frame, 2, 2, LEAP_MARK) > 0, is_marked, "{row}");
    }
}

#[test]
fn a_crack_has_a_leap_mark_only_where_it_can_be_leapt() {
    for (row, is_marked) in [
        ("0%0", true),
        ("%%%", true),
        ("0%_", false),
        ("0%1", false),
        ("~%~", false),
    ] {
        let frame = after(&format!("111111 1PCE+1 1{row}01 100001 111111"), "", 0);
        assert_eq!(count(&frame, 2, 2, CRACK_LEAP_MARK) > 0, is_marked, "{row}");
    }
}

#[test]
fn a_gate_sinks_over_several_ticks_and_rises_only_behind_the_player() {
    let mut game = Game::new(map("111111111 1P+|00CE1 111111111"));
    let mut view = View::default();
    let mut looks = Vec::new();
    for _ in 0..80 {
        tick(&mut game, &mut view, Input::walk(Direction::Right));
        let frame = picture(&game, &view, CELL);
        let rail = count(&frame, 3, 1, GATE_RAIL);
        let is_in_gate = (game.player().position().x - 3 * CELL).abs() < CELL;
        if is_in_gate {
            assert_eq!(rail, 0);
            // After a replay is wound back, no effect remembers the gate.
            let rewound = picture(&game, &View::default(), CELL);
            assert_eq!(count(&rewound, 3, 1, GATE_RAIL), 0);
        }
        looks.push(rail);
    }
    looks.dedup();
    assert!(looks.len() > 4, "{looks:?}");
    assert_eq!(looks.first(), looks.last());
}

#[test]
fn a_crate_on_a_plate_shows_its_sign_and_opens_the_gate() {
    const ROOM: &str = "11111111 1P$+|CE1 11111111";
    for x in [3, 4] {
        assert_eq!(count(&after(ROOM, "", 0), x, 1, GREEN_SIGN), 0);
        assert!(count(&after(ROOM, "R", 20), x, 1, GREEN_SIGN) > 0);
    }
}

#[test]
fn an_open_gate_leaves_the_middle_of_its_doorway_as_bare_floor() {
    let across = "1111111 1P$+111 10000C1 111|101 1E00001 1111111";
    let along = "1111111 1P$+111 1001111 100|CE1 1111111";
    let middle = Rect::new(3 * CELL, 3 * CELL, CELL, CELL).inset(CELL / 4);
    for rows in [across, along] {
        let bare = after(&rows.replace(['|', '+'], "0"), "R", 40);
        let is_bare = |frame: Frame| frame.rows(middle).eq(bare.rows(middle));
        assert!(!is_bare(after(rows, "", 0)), "{rows}");
        assert!(is_bare(after(rows, "R", 40)), "{rows}");
    }
}

#[test]
fn a_crate_glides_with_the_player_and_then_sinks() {
    let mut game = Game::new(map("1111111 1P$_CE1 1111111"));
    let mut view = View::default();
    let lid_corner = |game: &Game, view: &View| {
        let frame = picture(game, view, CELL);
        let index = frame
            .pixels()
            .iter()
            .position(|&pixel| pixel == CRATE_LID)? as i32;
        Some((index % frame.size().width, index / frame.size().width))
    };
    let (left, top) = lid_corner(&game, &view).unwrap();
    for ticks in 1..=16 {
        tick(&mut game, &mut view, Input::walk(Direction::Right));
        assert_eq!(lid_corner(&game, &view).unwrap().0, left + 4 * ticks);
    }
    assert!(lid_corner(&game, &view).unwrap().1 > top);
    for _ in 0..16 {
        tick(&mut game, &mut view, Input::NONE);
    }
    assert_eq!(lid_corner(&game, &view), None);
}

#[test]
fn an_enemy_on_a_crate_is_drawn_whole_and_higher() {
    let shell = |tile| {
        let frame = after(
            &format!("111111 1PCE11 111111 1X{tile}001 111111"),
            "16.",
            0,
        );
        let top = frame
            .pixels()
            .iter()
            .position(|&pixel| pixel == BEETLE_SHELL);
        let size = count(&frame, 2, 2, BEETLE_SHELL) + count(&frame, 2, 3, BEETLE_SHELL);
        (top.unwrap(), size)
    };
    let (top_on_floor, size_on_floor) = shell('0');
    let (top_on_crate, size_on_crate) = shell('$');
    assert!(top_on_crate < top_on_floor);
    assert_eq!(size_on_crate, size_on_floor);
}

#[test]
fn each_tile_looks_different_at_every_size_played_or_not() {
    let maps = "0_%~$+|"
        .chars()
        .map(|tile| format!("111111 1PCE+1 1000{tile}1 111111"));
    let games: Vec<Game> = maps.map(|rows| Game::new(map(&rows))).collect();
    for theme in Theme::ALL {
        for cell in [1, 2, 5, 6, 7, 15, 16] {
            let view = View {
                theme,
                ..View::default()
            };
            let mut played = Vec::new();
            let mut still = Vec::new();
            for game in &games {
                let frame = picture(game, &view, cell);
                let mut canvas = Canvas::new(Art::default());
                let grid = game.map().grid();
                canvas.draw(frame.size(), |canvas| {
                    maze::faults(canvas, grid, theme, &Default::default(), cell);
                });
                assert!(!still.contains(canvas.frame()), "{theme:?} {cell}");
                still.push(canvas.frame().clone());
                // On so small a map, the pins would hide the smallest cells.
                assert!(cell < 5 || !played.contains(&frame), "{theme:?} {cell}");
                played.push(frame);
            }
        }
    }
}

#[test]
fn each_kind_of_hint_has_its_own_mark() {
    let game = Game::new(map("1111111 1000001 1P00CE1 1111111"));
    let mut frames = vec![picture(&game, &View::default(), CELL)];
    for kind in [HintKind::Walk, HintKind::Jump, HintKind::Carried] {
        for waits_first in [false, true] {
            let walk = HintStep::walk(Cell::new(2, 2), Direction::Right);
            let hint = vec![HintStep {
                kind,
                waits_first,
                ..walk
            }];
            let frame = picture(
                &game,
                &View {
                    hint,
                    ..View::default()
                },
                CELL,
            );
            assert!(!frames.contains(&frame), "{kind:?} {waits_first}");
            frames.push(frame);
        }
    }
}

#[test]
fn only_the_arrow_for_the_next_key_is_gold() {
    const GOLD: u32 = 0xff_d83d;
    let game = Game::new(map("111111111 100000001 100000001 1P0000CE1 111111111"));
    for kind in [HintKind::Walk, HintKind::Jump] {
        let step = |x, kind| HintStep {
            kind,
            ..HintStep::walk(Cell::new(x, 1), Direction::Right)
        };
        let view = View {
            hint: vec![step(1, HintKind::Carried), step(3, kind), step(5, kind)],
            ..View::default()
        };
        let frame = picture(&game, &view, CELL);
        let is_gold = [2, 4, 6].map(|x| count(&frame, x, 1, GOLD) > 0);
        assert_eq!(is_gold, [false, true, false], "{kind:?}");
    }
}

#[test]
fn filling_a_pit_repaints_only_the_cells_round_it() {
    let hall = format!("1{}1 ", "~".repeat(18)).repeat(8);
    let wall = "1".repeat(20);
    let mut game = Game::new(map(&format!("{wall} 1P$_000000000000CE01 {hall}{wall}")));
    let mut view = View::default();
    let mut canvas = Canvas::new(Art::default());
    let size = Size::new(20 * CELL, 11 * CELL);
    canvas.draw(size, |canvas| maze::picture(canvas, &game, &view, CELL));
    for _ in 0..32 {
        tick(&mut game, &mut view, Input::walk(Direction::Right));
        canvas.draw(size, |canvas| maze::picture(canvas, &game, &view, CELL));
        let area: usize = canvas.changes().iter().map(|rect| rect.size().area()).sum();
        assert!(area < size.area() / 10);
    }
}

/// A map that is crowded with terrain.
fn random_game(width: usize, height: usize, dice: &mut Dice) -> Game {
    let things = format!("PECC+X{}", "__%%%~$$$|".repeat(width * height / 30));
    let rules = Rules {
        bonus: true,
        ..Rules::default()
    };
    loop {
        let text = scatter(width, height, &things, dice, |_, _, dice| {
            dice.below(12) == 0
        });
        if let Ok(map) = Map::parse(&text, rules) {
            return Game::new(map.into());
        }
    }
}

#[test]
fn a_frame_drawn_over_the_last_equals_one_drawn_afresh() {
    const SIZE: Size = Size::new(400, 270);
    let mut dice = Dice::new(1);
    let mut all_events = Vec::new();
    // The maps fit the window, scroll in it, and are seen whole as tiles and as a minimap.
    for (width, height, other_zoom) in [
        (9, 7, false),
        (11, 7, true),
        (40, 30, false),
        (30, 20, true),
        (120, 90, true),
    ] {
        let mut history = History::new(random_game(width, height, &mut dice));
        let theme = dice.pick(&Theme::ALL);
        let mut view = View {
            theme,
            other_zoom,
            ..View::default()
        };
        let mut kept = Canvas::new(Art::default());
        let mut fresh = Canvas::new(Art::default());
        for frame in 0..400 {
            let travel: Option<fn(&mut History) -> bool> = match dice.below(60) {
                0 => Some(History::restart),
                1..=3 => Some(History::undo),
                4..=6 => Some(History::redo),
                _ if history.game().is_over() => Some(History::undo),
                _ => None,
            };
            if let Some(travel) = travel {
                travel(&mut history);
                view.effects = Effects::default();
            }
            let direction = Some(dice.pick(&Direction::ALL));
            let input = Input {
                direction,
                jump: dice.below(12) == 0,
            };
            for _ in 0..dice.below(12) {
                let mut events = Vec::new();
                history.tick(input, &mut events);
                view.tick(&events, history.game());
                all_events.extend(events);
            }
            let scene = |canvas: &mut Canvas| ui::game_screen(canvas, history.game(), &view, None);
            kept.draw(SIZE, scene);
            // A change of size makes a canvas forget its last frame.
            fresh.draw(Size::new(1, 1), |_| {});
            fresh.draw(SIZE, scene);
            assert!(
                kept.frame() == fresh.frame(),
                "{width}x{height}, frame {frame}"
            );
        }
    }
    assert!(all_events.contains(&Event::Slid));
    assert!(
        all_events
            .iter()
            .any(|event| matches!(event, Event::BrokeCrack(_)))
    );
    assert!(
        all_events
            .iter()
            .any(|event| matches!(event, Event::FilledPit(_)))
    );
}
