//! The rules and the drawing, called directly.

use std::{
    hint::black_box,
    sync::{Arc, atomic::Ordering::Relaxed},
};

use so_long::{
    app::Key,
    draw::Size,
    game::{Game, History, Input},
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

pub fn draw(dice: &mut Dice) {
    const SIZE: Size = Size::new(1280, 704);
    let home = Sandbox::new();
    let coins = |count: usize| format!("PE{}", "C".repeat(count));
    for (name, map, whole) in [
        ("20×11", roomy(20, 11, &coins(8), dice), false),
        (
            "20×11, full of coins",
            roomy(20, 11, &coins(140), dice),
            false,
        ),
        (
            "4000×4000",
            roomy(4000, 4000, &coins(1_000_000), dice),
            false,
        ),
        (
            "4000×4000, whole map",
            roomy(4000, 4000, &coins(1_000_000), dice),
            true,
        ),
    ] {
        let mut player = Player::single(map, "a.ber", home.saves());
        if whole {
            player.tap(Key::Tab);
        }
        let (mut copy, mut draws, mut copies) = (vec![0; SIZE.area()], Vec::new(), Vec::new());
        let mut allocating = 0;
        for tick in 0..4000 {
            if tick % 16 == 0 {
                player.tap(dice.pick(&[UP, DOWN, LEFT, RIGHT]));
            }
            player.wait(1);
            let before = ALLOCATIONS.load(Relaxed);
            let time = seconds(|| player.app.draw(&mut player.canvas, SIZE));
            allocating += usize::from(tick >= 3000 && ALLOCATIONS.load(Relaxed) != before);
            if !player.canvas.changes().is_empty() {
                draws.push(time);
                copies.push(seconds(|| {
                    black_box(&mut copy).copy_from_slice(player.canvas.frame().pixels())
                }));
            }
        }
        let job = format!("Draw 1280×704, {name}");
        if whole {
            row(
                &format!("{job}: slowest"),
                Seconds(draws.into_iter().fold(0.0, f64::max)),
                None,
                None,
                Target::AtMost(Seconds(1.0 / 60.0)),
            );
        } else {
            row(
                &job,
                Seconds(median(draws)),
                Some(("copy", Seconds(median(copies)))),
                None,
                Target::Ratio(3.0),
            );
            row(
                "  frames that allocate, of the last 1000",
                Count(allocating as f64),
                None,
                None,
                Target::AtMost(Count(0.0)),
            );
        }
    }
}
