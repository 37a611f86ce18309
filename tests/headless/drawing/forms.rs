//! Files in every form come back as they were.

use proptest::prelude::*;
use so_long::{
    app::{Judge, Session},
    draw::{Art, Canvas, Size, Theme, brushes, maze},
    edit::*,
    map::{Direction, Rules, Tile, decode},
};

use super::*;
use crate::{cases, common::Dice};

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(to_bytes)
        .collect()
}

/// A map that is more or less broken, saved in any way.
fn any_file(dice: &mut Dice) -> Vec<u8> {
    let mut text = String::new();
    let width = dice.below(9);
    let is_ragged = dice.below(3) == 0;
    let letters: Vec<char> = dice
        .pick(&["0001", "0011CPEXN~$", "01CPEp \t\r?С😀\u{feff}"])
        .chars()
        .collect();
    let endings = dice.pick(&[
        &["\n"][..],
        &["\r\n"],
        &["\n", "\r\n", " \n", "\t \r\n", "\n\n"],
    ]);
    for _ in 0..dice.below(8) {
        for _ in 0..if is_ragged { dice.below(9) } else { width } {
            text.push(dice.pick(&letters));
        }
        text += dice.pick(endings);
    }
    if dice.below(3) == 0 {
        text.pop();
    }
    let mut file = match dice.below(5) {
        0 => format!("\u{feff}{text}").into_bytes(),
        1 => utf16(&text, u16::to_le_bytes),
        2 => utf16(&text, u16::to_be_bytes),
        _ => text.into_bytes(),
    };
    for _ in 0..dice.pick(&[0, 0, 1, 3]) {
        let byte = dice.pick(&[0xe9, 0xd8, 0xff, 0x80, 0xf0]);
        file.insert(dice.below(file.len() + 1), byte);
    }
    file
}

fn any_edit(document: &mut Document, dice: &mut Dice) {
    let [one, other, third] = [(); 3].map(|()| at(dice.below(11) as u32, dice.below(10) as u32));
    let area = Area::between(one, other);
    let tile = dice.pick(&brushes().collect::<Vec<_>>());
    let mirror = dice.pick(&[Mirror::LeftRight, Mirror::TopBottom]);
    match dice.below(16) {
        0 | 1 => document.paint(&line(one, other), tile).unwrap(),
        2 => document.paint(&box_outline(one, other), tile).unwrap(),
        3 => document.paint(&document.region(one), tile).unwrap(),
        4 => document.paste(&document.copy(area), third),
        5 => document.clear(area),
        6 => _ = document.move_area(area, third),
        7 => document.mirror(area, mirror),
        8 | 9 => _ = document.resize(dice.pick(&Direction::ALL), dice.below(7) as i32 - 3),
        10 => _ = document.mend(),
        11 => document.toggle_exit_rule(),
        12 => document.begin_stroke(),
        13 => document.end_stroke(),
        14 => document.revert_stroke(),
        _ => _ = document.undo(),
    }
}

fn any_rules(dice: &mut Dice) -> Rules {
    let enemy_letters = "N".parse().unwrap();
    dice.pick(&[
        Rules::default(),
        Rules::BONUS,
        Rules {
            enemy_letters,
            ..Rules::BONUS
        },
    ])
}

proptest! {
    #![proptest_config(cases(2000))]

    #[test]
    fn any_edits_undone_give_the_same_bytes_and_redone_the_edited_ones(seed: u64) {
        let dice = &mut Dice::new(seed);
        let (file, rules) = (any_file(dice), any_rules(dice));
        let mut document = Document::from_bytes(&file, rules).unwrap();
        let state = |document: &Document| (document.to_bytes(), document.rules(), document.revision());
        let original = (file, rules, document.revision());
        prop_assert_eq!(&state(&document), &original);
        for _ in 0..dice.below(25) {
            any_edit(&mut document, dice);
        }
        let edited = state(&document);
        let mut steps = 0;
        while document.undo() {
            steps += 1;
        }
        prop_assert_eq!(state(&document), original);
        for _ in 0..steps {
            prop_assert!(document.redo());
        }
        prop_assert_eq!(state(&document), edited);
    }

    #[test]
    fn any_file_is_mended_in_one_step_and_loses_no_coin(seed: u64) {
        let dice = &mut Dice::new(seed);
        let file = any_file(dice);
        let mut document = Document::from_bytes(&file, any_rules(dice)).unwrap();
        let coins = |document: &Document| document.to_text().matches('C').count();
        let before = coins(&document);
        document.mend();
        let saved = so_long::map::Map::parse(&decode(&document.to_bytes()), document.rules());
        prop_assert!(!saved.is_err_and(|refusal| can_mend(&refusal)), "{}", document.to_text());
        prop_assert!(coins(&document) >= before);
        prop_assert!(!document.mend());
        document.undo();
        prop_assert_eq!(document.to_bytes(), file);
    }
}

#[test]
fn any_drawing_can_be_judged_and_drawn() {
    let dice = &mut Dice::new(1);
    let mut canvas = Canvas::new(Art::default());
    for _ in 0..300 {
        let mut document = Document::from_bytes(&any_file(dice), any_rules(dice)).unwrap();
        let mut judge = Judge::default();
        let side = dice.pick(&[1, 5, 16, 24]);
        for _ in 0..4 {
            judge.update(&document, &mut Session::default());
            let verdict = judge.view();
            assert!(!verdict.headline.is_empty() && !verdict.remarks.is_empty());
            assert!(
                marked_faults(&verdict.marks)
                    .iter()
                    .all(|&cell| document.area().contains(cell))
            );
            canvas.draw(Size::new(200, 160), |canvas| {
                maze::faults(
                    canvas,
                    document.grid(),
                    Theme::default(),
                    &verdict.marks,
                    side,
                );
            });
            any_edit(&mut document, dice);
        }
    }
}

#[test]
fn edits_keep_the_encoding_the_line_ends_the_blanks_and_the_final_newline() {
    let before = "11111 \r\n1PCE1\t\n11111";
    let encodings: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.into(),
        |text| format!("\u{feff}{text}").into(),
        |text| utf16(text, u16::to_le_bytes),
        |text| utf16(text, u16::to_be_bytes),
    ];
    for (before, after) in [
        (before, "111111 \r\n1PCE01\t\n1C0001\n111111"),
        (
            "11111\r\n1PCE1\r\n11111",
            "111111\r\n1PCE01\r\n1C0001\r\n111111",
        ),
        ("11111\r\n1PCE1\r\n", "111111\r\n1PCE01\r\n1C1111\r\n"),
    ] {
        for encode in encodings {
            let mut document = Document::from_bytes(&encode(before), Rules::default()).unwrap();
            document.resize(Direction::Down, 1).unwrap();
            document.resize(Direction::Right, 1).unwrap();
            document.paint(&[at(1, 2)], Tile::Coin).unwrap();
            assert_eq!(document.to_bytes(), encode(after));
        }
    }
}

#[test]
fn bytes_that_are_not_utf_8_outlive_an_edit_beside_them() {
    let mut document = Document::from_bytes(b"1\xe90\xf0\x9f1\n", Rules::default()).unwrap();
    assert_eq!(document.width(), 5);
    document.paint(&[at(2, 0)], Tile::Coin).unwrap();
    assert_eq!(document.to_bytes(), b"1\xe9C\xf0\x9f1\n");
}

#[test]
fn a_file_over_a_limit_is_refused() {
    let open = |file: String| Document::from_bytes(file.as_bytes(), Rules::default());
    let side = MAX_SIDE as usize;
    let block = |width: usize, height: usize| ("1".repeat(width) + "\r\n").repeat(height);
    for (width, height, edge) in [
        (2000, 2000, Direction::Up),
        (400, 10_000, Direction::Left),
        (side, 3, Direction::Right),
    ] {
        let mut largest = open(block(width, height)).unwrap();
        assert_eq!(largest.resize(edge, 1), Err(EditError::TooLarge));
    }
    for (file, words) in [
        (
            "1\n".repeat(side + 1),
            "the map has more than the editor's limit of 20000 rows",
        ),
        (
            format!("1\n{}", "1".repeat(side + 1)),
            "line 2 is wider than the editor's limit of 20000 columns",
        ),
        (
            block(1, 2000) + &block(2000, 1),
            "the map has more than the editor's limit of 4 million cells",
        ),
        (
            " ".repeat(MAX_FILE_BYTES + 1),
            "the file is over the editor's limit of 8 MiB",
        ),
    ] {
        assert_eq!(open(file).unwrap_err().to_string(), words);
    }
}
