//! What the editor works out after a stroke.

use std::{
    hint::black_box,
    sync::atomic::{AtomicBool, Ordering},
};

use so_long::{
    app::{Judge, Session},
    edit::{Appraisal, Document, MAX_CELLS, line},
    map::{Cell, RuleOptions, Rules, Tile},
    store::Shelf,
};

use crate::{
    common::{Dice, known_levels, scatter},
    measure::{
        BYTES_HELD, Target,
        Value::{Count, Seconds},
        median, row, seconds,
    },
};

const FRAME: f64 = 1.0 / 60.0;
const STROKES: usize = 50;
const SMALL_MAPS: usize = 100;
const SMALL_MAP_THINGS: &str = "PECCCCC~~~~~~~~__%%%$$X";

static NOT_CANCELLED: AtomicBool = AtomicBool::new(false);

pub fn run(dice: &mut Dice) {
    strokes(200, Target::AtMost(Seconds(FRAME)), dice);
    strokes(MAX_CELLS.isqrt(), Target::None, dice);
    first_par(dice);
}

fn drawing(width: usize, height: usize, things: &str, dice: &mut Dice) -> Document {
    let text = scatter(width, height, things, dice, |_, _, dice| dice.below(5) == 0);
    Document::from_bytes(text.as_bytes(), Rules::BONUS).unwrap()
}

/// Times a line of wall with its faults and marks, and weighs the undo of a single cell.
fn strokes(side: usize, target: Target, dice: &mut Dice) {
    let mut document = drawing(side, side, &format!("PE{}", "C".repeat(side)), dice);
    let mut judge = Judge::default();
    let mut session = Session::default();
    let mut any_cell = || Cell::new(dice.below(side) as u32, dice.below(side) as u32);
    let mut times = Vec::new();
    for _ in 0..STROKES {
        let cells = line(any_cell(), any_cell());
        times.push(seconds(|| {
            document.paint(&cells, Tile::Wall).unwrap();
            judge.update(&document, &mut session);
            black_box(judge.view());
        }));
        document.undo();
    }
    let job = format!("A stroke and its faults, {side}×{side}");
    row(&job, Seconds(median(times)), None, None, target);

    document.paint(&[any_cell()], Tile::Ice).unwrap();
    let before = BYTES_HELD.load(Ordering::Relaxed);
    for _ in 0..STROKES {
        document.paint(&[any_cell()], Tile::Ice).unwrap();
    }
    let bytes = BYTES_HELD.load(Ordering::Relaxed).saturating_sub(before) / STROKES;
    let job = format!("Bytes of undo for one cell, {side}×{side}");
    row(&job, Count(bytes as f64), None, None, Target::None);
}

/// Times the first search on the built-in levels that fit in 19×9, and on random drawings.
fn first_par(dice: &mut Dice) {
    let shelf = Shelf::built_in(RuleOptions::default()).unwrap();
    let mut levels = Vec::new();
    for level in (0..shelf.packs.len()).flat_map(|pack| known_levels(&shelf, pack)) {
        if level.map.width() <= 19 && level.map.height() <= 9 {
            let text = level.map.grid().to_text();
            levels.push(Document::from_bytes(text.as_bytes(), level.map.rules()).unwrap());
        }
    }
    let drawings = std::iter::repeat_with(|| drawing(19, 9, SMALL_MAP_THINGS, dice));
    let valid = drawings.filter(|drawing| drawing.to_map().is_ok());
    for (name, documents) in [
        ("built-in", levels),
        ("random", valid.take(SMALL_MAPS).collect()),
    ] {
        let mut slowest: f64 = 0.0;
        let mut settled = 0;
        for document in &documents {
            let mut appraisal = Appraisal::of(document);
            let inquiry = appraisal.next_inquiry().unwrap();
            slowest = slowest.max(seconds(|| appraisal.learn(inquiry.answer(&NOT_CANCELLED))));
            settled += usize::from(!appraisal.is_seeking_par());
        }
        let job = format!(
            "Slowest par on 19×9, {name} ({settled}/{} proven)",
            documents.len()
        );
        row(
            &job,
            Seconds(slowest),
            None,
            None,
            Target::AtMost(Seconds(0.1)),
        );
    }
}
