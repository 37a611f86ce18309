//! The rules and the drawing, called directly.

use std::{
    hint::black_box,
    sync::{Arc, atomic::Ordering::Relaxed},
};

use chrono::NaiveDate;
use so_long::{
    app::Key,
    draw::{Art, Canvas, Size, View, ui},
    game::{Game, History, Input},
    generate::{PuzzleRecipe, make_puzzle},
    map::{Direction, ExitRule, Map, Rules},
};

use crate::{
    common::*,
    measure::{ALLOCATIONS, BYTES_HELD, Target, Value::*, median, row, seconds},
};

/// A roomy map that is too long to win by chance.
pub fn roomy(width: usize, height: usize, things: &str, dice: &mut Dice) -> Arc<Map> {
    let rules = Rules {
        exit: ExitRule::Walkable,
        ..Rules::BONUS
    };
    let pillars = |x: usize, y: usize, dice: &mut Dice| {
        x.is_multiple_of(2) && y.is_multiple_of(2) && dice.below(3) == 0
    };
    Arc::new(
        std::iter::repeat_with(|| {
            Map::parse(&scatter(width, height, things, dice, pillars), rules)
        })
        .flatten()
        .next()
        .unwrap(),
    )
}

/// The daily puzzles of a whole year.
pub fn puzzles(dice: &mut Dice) {
    let year = 2027 + dice.below(10) as i32;
    let first_day = NaiveDate::from_yo_opt(year, 1).unwrap();
    let mut times = Vec::new();
    for date in first_day.iter_days().take(365) {
        let recipe = PuzzleRecipe::of_date(date);
        times.push(seconds(|| _ = black_box(make_puzzle(recipe))));
    }
    let worst = times.iter().copied().fold(0.0, f64::max);
    for (name, time) in [("median", median(times)), ("worst", worst)] {
        let job = format!("A daily puzzle of {year}, the {name}");
        row(
            &job,
            Seconds(time),
            None,
            None,
            Target::AtMost(Seconds(1.0)),
        );
    }
}

pub fn rules(dice: &mut Dice) {
    let ways: Vec<Input> = (0..4096)
        .map(|_| Input::walk(dice.pick(&Direction::ALL)))
        .collect();
    let mut events = Vec::new();
    let enemies = |count: usize| format!("PEC{}{}", "X".repeat(count / 2), "M".repeat(count / 2));
    for (name, map, ticks, target) in [
        (
            "20×11",
            roomy(20, 11, "PECCCCCCCC", dice),
            20_000_000,
            Target::AtMost(Seconds(1e-7)),
        ),
        (
            "4000×4000, 100000 coins",
            roomy(4000, 4000, &format!("PE{}", "C".repeat(100_000)), dice),
            20_000_000,
            Target::AtMost(Seconds(1e-7)),
        ),
        (
            "1000×1000, 1000 enemies",
            roomy(1000, 1000, &enemies(1000), dice),
            50_000,
            Target::AtMost(Seconds(1e-3)),
        ),
        (
            "1000×1000, 10000 enemies",
            roomy(1000, 1000, &enemies(10_000), dice),
            10_000,
            Target::None,
        ),
    ] {
        let mut game = Game::new(map);
        let start = game.snapshot();
        let time = seconds(|| {
            for tick in 0..ticks {
                events.clear();
                game.tick(ways[tick / 16 % ways.len()], &mut events);
                if game.is_over() {
                    game.restore(&start);
                }
            }
        });
        row(
            &format!("A tick, {name}"),
            Seconds(time / ticks as f64),
            None,
            None,
            target,
        );
    }

    // The worst case for chasers: one that is awake, and has been left far behind.
    let mut cells = scatter(1000, 1000, "", dice, |_, _, _| false).into_bytes();
    cells[500 * 1001 + 1..][..4].copy_from_slice(b"ECMP");
    let mut game = Game::new(Arc::new(
        Map::parse(std::str::from_utf8(&cells).unwrap(), Rules::BONUS).unwrap(),
    ));
    let times: Vec<f64> = (0..16 * 990)
        .map(|_| seconds(|| game.tick(Input::walk(Direction::Right), &mut events)))
        .collect();
    row(
        "A tick, outrunning a chaser across 1000×1000",
        Seconds(times.iter().sum::<f64>() / times.len() as f64),
        None,
        None,
        Target::AtMost(Seconds(1e-3)),
    );
    row(
        "  the slowest",
        Seconds(times.into_iter().fold(0.0, f64::max)),
        None,
        None,
        Target::AtMost(Seconds(1.0 / 60.0)),
    );

    let mut history = History::new(Game::new(roomy(
        4000,
        4000,
        &format!("PE{}{}", "C".repeat(100_000), "X".repeat(1000)),
        dice,
    )));
    let before = BYTES_HELD.load(Relaxed);
    for tick in 0..60 * 60 * 60 {
        events.clear();
        history.tick(ways[tick / 16 % ways.len()], &mut events);
        if history.game().is_over() {
            history.restart();
        }
    }
    let held = (BYTES_HELD.load(Relaxed) - before) as f64 / 1e6;
    row(
        "An hour's history, 4000×4000, 1000 enemies",
        Megabytes(held),
        None,
        None,
        Target::AtMost(Megabytes(20.0)),
    );
    let slowest = (0..2000)
        .map(|_| seconds(|| _ = history.undo()))
        .fold(0.0, f64::max);
    row(
        "  the slowest of 2000 undos",
        Seconds(slowest),
        None,
        None,
        Target::AtMost(Seconds(1.0 / 60.0)),
    );
}

/// What the frames of a random walk cost.
struct Walk {
    /// The seconds that each frame took, of those that changed enough to count.
    draws: Vec<f64>,
    /// The seconds that a plain copy of each of those frames took.
    copies: Vec<f64>,
    /// How many of the last quarter of the frames allocated.
    allocating: usize,
}

/// Taps arrow keys at random. If the board `scrolls`, only the frames in which it moved count, as
/// the others have little to paint.
fn walk(player: &mut Player, size: Size, ticks: usize, scrolls: bool, dice: &mut Dice) -> Walk {
    let least_change = if scrolls { size.area() / 2 } else { 1 };
    let mut copy = vec![0; size.area()];
    let mut walk = Walk {
        draws: Vec::new(),
        copies: Vec::new(),
        allocating: 0,
    };
    for tick in 0..ticks {
        if tick % 16 == 0 {
            player.tap(dice.pick(&[UP, DOWN, LEFT, RIGHT]));
        }
        player.wait(1);
        let before = ALLOCATIONS.load(Relaxed);
        let time = seconds(|| _ = player.frame(size));
        if tick >= ticks * 3 / 4 && ALLOCATIONS.load(Relaxed) != before {
            walk.allocating += 1;
        }
        let changed: usize = player
            .canvas
            .changes()
            .iter()
            .map(|rect| rect.size().area())
            .sum();
        if changed >= least_change {
            walk.draws.push(time);
            walk.copies.push(seconds(|| {
                black_box(&mut copy).copy_from_slice(player.canvas.frame().pixels())
            }));
        }
    }
    assert!(walk.draws.len() > 1, "the picture hardly changed");
    walk
}

fn median_row(job: &str, walk: Walk) {
    let baseline = Some(("copy", Seconds(median(walk.copies))));
    row(
        job,
        Seconds(median(walk.draws)),
        baseline,
        None,
        Target::Ratio(3.0),
    );
}

fn slowest_row(job: &str, draws: Vec<f64>) {
    let slowest = Seconds(draws.into_iter().fold(0.0, f64::max));
    row(
        job,
        slowest,
        None,
        None,
        Target::AtMost(Seconds(1.0 / 60.0)),
    );
}

pub fn draw(dice: &mut Dice) {
    const ORDINARY: Size = Size::new(1280, 704);
    const LARGE: Size = Size::new(3840, 2160);
    let home = Sandbox::new();
    let coins = |count: usize| format!("PE{}", "C".repeat(count));
    let small = roomy(20, 11, &coins(8), dice);
    let rich = roomy(20, 11, &coins(140), dice);
    let huge = roomy(4000, 4000, &coins(1_000_000), dice);
    let play = |map: &Arc<Map>| Player::single(map.clone(), "a.ber", home.saves());

    for (name, map, size, scrolls) in [
        ("1280×704, 20×11", &small, ORDINARY, false),
        ("1280×704, 20×11, full of coins", &rich, ORDINARY, false),
        ("1280×704, scrolling 4000×4000", &huge, ORDINARY, true),
        ("3840×2160, 20×11, full of coins", &rich, LARGE, false),
        ("3840×2160, scrolling 4000×4000", &huge, LARGE, true),
    ] {
        let walk = walk(&mut play(map), size, 4000, scrolls, dice);
        let allocating = Count(walk.allocating as f64);
        median_row(&format!("Draw {name}"), walk);
        row(
            "  frames that allocate, of the last 1000",
            allocating,
            None,
            None,
            Target::AtMost(Count(0.0)),
        );
    }

    let whole_map = walk(play(&huge).tap(Key::Tab), ORDINARY, 4000, false, dice);
    slowest_row(
        "Draw 1280×704, 4000×4000, whole map: slowest",
        whole_map.draws,
    );

    let mut menu = Player::built_in(home.saves(), 0);
    median_row(
        "Draw 3840×2160, the menu",
        walk(&mut menu, LARGE, 1000, false, dice),
    );
    let mut fades = Vec::new();
    let view = View::default();
    let game = Game::new(rich);
    let mut canvas = Canvas::new(Art::default());
    for veil in 1..=200 {
        canvas.set_veil(veil);
        fades.push(seconds(|| {
            canvas.draw(LARGE, |canvas| ui::game_screen(canvas, &game, &view, None))
        }));
    }
    row(
        "Draw 3840×2160, fading in",
        Seconds(median(fades)),
        None,
        None,
        Target::AtMost(Seconds(1.0 / 60.0)),
    );
}
