//! What the judge says of a drawing, and when.

use std::sync::atomic::AtomicBool;

use so_long::{
    app::{Answer, Judge, Reply, Request, Session},
    draw::{Art, Canvas, Size, Theme, Verdict, maze},
    edit::{Discovery, line},
    map::Tile,
};

use super::*;
use crate::render::assert_golden;

#[derive(Default)]
struct Bench {
    judge: Judge,
    session: Session,
}

impl Bench {
    /// Does what a tick does, and returns the reply to any question that it asks.
    fn tick(&mut self, document: &Document) -> Option<Reply> {
        self.judge.update(document, &mut self.session);
        self.session
            .take_requests()
            .find_map(|request| match request {
                Request::Solve(ticket, question) => Some(Reply::Solved(
                    ticket,
                    question.answer(&AtomicBool::new(false)),
                )),
                _ => None,
            })
    }
}

fn verdict(document: &Document) -> Verdict {
    let mut bench = Bench::default();
    while let Some(reply) = bench.tick(document) {
        bench.judge.receive(&reply);
    }
    bench.judge.view().clone()
}

fn words(verdict: &Verdict) -> String {
    let remarks = verdict.remarks.iter().map(|remark| remark.text.as_str());
    format!(
        "{}: {}",
        verdict.headline,
        remarks.collect::<Vec<_>>().join(" ")
    )
}

#[track_caller]
fn assert_says(document: &Document, expected: &str) -> Verdict {
    let verdict = verdict(document);
    assert!(words(&verdict).contains(expected), "{}", words(&verdict));
    verdict
}

#[test]
fn faults_need_no_search_and_lie_on_their_cells() {
    let mut bench = Bench::default();
    assert!(bench.tick(&document("110011 1PqCE1 1111 111111")).is_none());
    let verdict = bench.judge.view();
    insta::assert_snapshot!(words(verdict), @"4 faults: Line 2, column 3: 'q' is not a map character: use 0, 1, C, E or P, or --enemy-letters q reads it as an enemy. Line 3, column 5: the map is not a rectangle: this row is 4 wide, and others are 6. Line 1, column 3: the top wall has a gap. There is 1 more like it. A map holds only 0 floor, 1 wall, C coin, E exit and P player.");
    assert_eq!(
        marked_faults(&verdict.marks),
        [at(2, 0), at(3, 0), at(2, 1), at(4, 2)]
    );
    assert_eq!(verdict.marks.strays, [(at(2, 1), 'q')]);
    assert_eq!(verdict.marks.row_ends, [at(4, 2)]);
    assert_eq!(verdict.remarks[0].cell, Some(at(2, 1)));
    assert!(bench.judge.can_mend());
}

#[test]
fn every_cell_of_a_long_gap_is_marked() {
    let wall = "1".repeat(40);
    let mut document = document(&format!("{wall} 1PCE{} {wall}", &wall[4..]));
    document
        .paint(&line(at(1, 0), at(30, 0)), Tile::Floor)
        .unwrap();
    let verdict = assert_says(
        &document,
        "30 faults: Line 1, column 2: the top wall has a gap. There are 29 more like it.",
    );
    assert_eq!(marked_faults(&verdict.marks).len(), 30);
}

#[test]
fn what_cannot_be_reached_is_shaded_even_on_a_valid_map() {
    let verdict = assert_says(
        &document("11111111 1PCE1001 11111111"),
        "2 shaded cells cannot",
    );
    let shaded: Vec<Cell> = verdict.marks.unreachable.unwrap().iter().collect();
    assert_eq!(shaded, [at(5, 1), at(6, 1)]);
}

#[test]
fn a_hopeless_map_has_what_is_to_blame_marked() {
    let document = bonus_document("1111111 1P__CE1 1111111");
    let verdict = assert_says(
        &document,
        "Cannot be won: The map cannot be won: its terrain",
    );
    assert_eq!(marked_faults(&verdict.marks), [at(2, 1), at(3, 1)]);
    assert!(verdict.marks.route.is_none());
}

#[test]
fn the_obvious_route_decides_whether_it_is_a_puzzle() {
    for (inside, expected) in [
        ("1P0C0E1", "Par 4: Not a puzzle yet"),
        (
            "1C00P0C00C0E1",
            "Par 13: A puzzle: always taking the nearest coin needs 23 moves.",
        ),
        (
            "1C0PC00000000000000000000E1",
            "Par 26: Nearly a puzzle: always taking the nearest coin needs 28",
        ),
        ("1C00P0C~~0E1", "Par 12: A puzzle"),
    ] {
        let wall = "1".repeat(inside.len());
        assert_says(
            &bonus_document(&format!("{wall} {inside} {wall}")),
            expected,
        );
    }
    let trap = bonus_document("11111 1C0E1 10111 10111 1P111 1%111 1C111 11111");
    assert_says(&trap, "Cannot be won");
    let trap = bonus_document("1111 1C11 1011 1011 1P11 1%11 1CE1 1111");
    assert_says(
        &trap,
        "Par 9: A puzzle: always taking the nearest coin gets you stuck.",
    );
}

#[test]
fn tiles_that_leave_par_alone_are_marked() {
    let document = bonus_document("1111111 1P000~1 1_11101 1C00001 1E11111 1111111");
    let verdict = assert_says(&document, "Par is the same without the tile marked =.");
    assert_eq!(verdict.marks.idle, [at(5, 1)]);
    let document = bonus_document("11111 1P001 1_101 1C001 1E111 11111");
    assert_says(&document, "Every enemy and piece of terrain matters");
    let document = bonus_document("11111 1PCE1 11111 1X0M1 11111");
    assert_says(&document, "any one of the 2 tiles");
}

#[test]
fn it_says_why_a_map_is_not_plain() {
    let mut document = bonus_document("111111 1PCE01 111111 100001 111111");
    document.toggle_exit_rule();
    assert_says(&document, "A plain map, which graders accept.");
    for (cell, tile, reasons) in [
        (at(1, 3), Tile::Ice, "it has terrain."),
        (at(2, 3), Tile::Chaser, "it has enemies and terrain."),
        (
            at(4, 1),
            Tile::Coin,
            "it has enemies, terrain and a coin behind the exit.",
        ),
    ] {
        document.paint(&[cell], tile).unwrap();
        assert_says(&document, reasons);
    }
}

#[test]
fn par_comes_first_and_no_answer_outlives_its_drawing() {
    let mut document = bonus_document("1111111 1P~C0E1 1111111");
    let mut bench = Bench::default();
    let par = bench.tick(&document).unwrap();
    assert_eq!(bench.judge.view().headline, "Par …");
    bench.judge.receive(&par);
    assert_eq!(bench.judge.view().headline, "Par 4");
    assert!(bench.judge.view().marks.route.is_some());
    let late = bench.tick(&document).unwrap();

    document.paint(&[at(4, 1)], Tile::Exit).unwrap();
    bench.judge.update(&document, &mut bench.session);
    assert!(matches!(
        bench.session.take_requests().next(),
        Some(Request::StopSolving)
    ));
    let fresh = bench.judge.view().clone();
    assert!(fresh.headline == "Par …" && fresh.marks.route.is_none());
    bench.judge.receive(&par);
    bench.judge.receive(&late);
    assert_eq!(bench.judge.view(), &fresh);

    assert!(
        bench.tick(&document).is_none(),
        "the question is not asked twice"
    );
    bench.judge.resume();
    let par = bench.tick(&document).unwrap();
    bench.judge.receive(&par);
    assert_eq!(bench.judge.view().headline, "Par 3");
}

#[test]
fn an_unproven_par_and_an_undecided_map_are_told_as_such() {
    let document = document("1111111 1P0C0E1 1111111");
    for (finds_a_win, expected) in [
        (
            true,
            "Par ≤4: It can be won, but par is not proven. No win is under 2.",
        ),
        (false, "No win found: The solver gave up"),
    ] {
        let mut bench = Bench::default();
        while let Some(mut reply) = bench.tick(&document) {
            if let Reply::Solved(_, Answer::Appraise(discovery)) = &mut reply
                && let Discovery::Win(win) = discovery
            {
                win.par.proven = false;
                win.bound = 2;
                if !finds_a_win {
                    *discovery = Discovery::Undecided;
                }
            }
            bench.judge.receive(&reply);
        }
        assert!(words(bench.judge.view()).starts_with(expected));
    }
}

#[test]
fn the_marks_match_the_golden_ones() {
    let valid = "1111111111111 1C00_0P0$00C1 1011~~~110101 10%0~C~0X0001 1E11111111111 1110001111111 1111111111111";
    let broken = "1111001111 1P0c0?1C01 10001 1E0P001111 1111111111";
    for (name, rows) in [("verdict", valid), ("verdict_faults", broken)] {
        let document = bonus_document(rows);
        let marks = verdict(&document).marks;
        let mut canvas = Canvas::new(Art::default());
        let size = Size::new(48 * document.width() as i32, 48 * document.height() as i32);
        canvas.draw(size, |canvas| {
            maze::faults(canvas, document.grid(), Theme::default(), &marks, 48);
        });
        let png = so_long::store::png(canvas.frame());
        assert_golden(name, &image::load_from_memory(&png).unwrap().into_rgb8());
    }
}
