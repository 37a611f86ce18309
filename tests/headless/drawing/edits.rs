//! Each of the document's edits.

use so_long::{
    draw::brushes,
    edit::*,
    map::{Direction::*, ExitRule, Rules, Tile},
};

use super::*;

const ROOM: &str = "111111 1P0C01 1000E1 111111";

#[test]
fn a_new_level_is_a_plain_map_and_the_palette_has_every_tile() {
    assert!(non_plain_features(&Document::new_level().to_map().unwrap()).is_empty());
    assert_eq!(brushes().next(), Some(Tile::Wall));
    assert_eq!(brushes().count(), Tile::all().count());
    for tile in brushes() {
        let mut document = document(ROOM);
        document.paint(&[at(2, 2)], tile).unwrap();
        assert_eq!(document.tile_at(at(2, 2)), Some(tile));
        assert_eq!(document.rules().bonus, tile.needs_bonus());
        document.undo();
        assert_eq!(document.rules(), Rules::default());
    }
}

#[test]
fn a_line_joins_its_ends_with_no_gap_and_no_diagonal() {
    for from in Area::of(7, 7).cells() {
        for to in Area::of(7, 7).cells() {
            let cells = line(from, to);
            assert_eq!((cells[0], cells[cells.len() - 1]), (from, to));
            assert_eq!(cells.len() as u32, from.manhattan(to) + 1);
            assert!(cells.windows(2).all(|pair| pair[0].manhattan(pair[1]) == 1));
        }
    }
}

#[test]
fn a_box_is_hollow_and_a_fill_stops_at_other_tiles() {
    let mut document = document("00000 00000 00000 00000");
    document
        .paint(&box_outline(at(3, 3), at(0, 0)), Tile::Wall)
        .unwrap();
    document
        .paint(&document.region(at(1, 1)), Tile::Coin)
        .unwrap();
    assert_eq!(rows_of(&document), "11110 1CC10 1CC10 11110");
}

#[test]
fn a_stroke_is_one_step_and_painting_the_same_is_none() {
    let mut document = document(ROOM);
    let revision = document.revision();
    document.paint(&[at(0, 0), at(60, 0)], Tile::Wall).unwrap();
    document.paint(&[at(1, 1)], Tile::Player).unwrap();
    assert!(!document.can_undo() && document.revision() == revision);
    document.begin_stroke();
    document.paint(&[at(1, 2)], Tile::Wall).unwrap();
    document.paint(&[at(2, 2)], Tile::Wall).unwrap();
    document.end_stroke();
    assert_ne!(document.revision(), revision);
    assert!(document.undo() && !document.can_undo());

    document.begin_stroke();
    document.clear(document.area());
    document.revert_stroke();
    document.end_stroke();
    assert!(document.can_redo(), "a reverted stroke loses nothing");
    assert_eq!(
        (rows_of(&document).as_str(), document.revision()),
        (ROOM, revision)
    );
}

#[test]
fn the_player_and_the_exit_move_and_a_drag_harms_nothing_on_its_way() {
    let mut document = document(ROOM);
    document.begin_stroke();
    for cell in [at(3, 1), at(3, 1), at(3, 0), at(4, 2), at(2, 2)] {
        document.paint(&[cell], Tile::Player).unwrap();
    }
    document.end_stroke();
    document
        .paint(&document.region(at(2, 1)), Tile::Exit)
        .unwrap();
    assert_eq!(rows_of(&document), "111111 10EC01 10P001 111111");
}

#[test]
fn patrollers_are_written_with_the_maps_own_letter() {
    let with = |letters: &str, rows: &str| {
        let enemy_letters = letters.parse().unwrap();
        let rules = Rules {
            enemy_letters,
            ..Rules::BONUS
        };
        Document::from_bytes(rows.as_bytes(), rules).unwrap()
    };
    for (letters, before, after) in [("FN", "0N", "NN"), ("FN", "00", "F0"), ("N", "0X", "XX")] {
        let mut document = with(letters, before);
        document.paint(&[at(0, 0)], Tile::Patroller).unwrap();
        assert_eq!(document.to_text(), after);
    }
    let refused = with("M", "0").paint(&[at(0, 0)], Tile::Chaser);
    assert_eq!(refused, Err(EditError::LetterTaken(Tile::Chaser)));
}

#[test]
fn the_exit_rule_is_toggled_and_undone() {
    let mut document = document("11111 1PEC1 11111");
    assert!(document.to_map().is_err());
    document.toggle_exit_rule();
    assert_eq!(document.to_map().unwrap().rules().exit, ExitRule::Walkable);
    document.undo();
    assert!(document.to_map().is_err());
}

#[test]
fn areas_are_mirrored_moved_copied_and_cleared() {
    let inside = Area::between(at(1, 1), at(4, 2));
    let start = Area::between(at(1, 1), at(3, 1));
    let after = |edit: &dyn Fn(&mut Document)| {
        let mut document = document(ROOM);
        edit(&mut document);
        rows_of(&document)
    };
    assert_eq!(
        after(&|it| it.mirror(inside, Mirror::LeftRight)),
        "111111 10C0P1 1E0001 111111"
    );
    assert_eq!(
        after(&|it| it.mirror(inside, Mirror::TopBottom)),
        "111111 1000E1 1P0C01 111111"
    );
    assert_eq!(
        after(&|it| _ = it.move_area(start, at(2, 1))),
        "111111 10P0C1 1000E1 111111"
    );
    assert_eq!(
        after(&|it| _ = it.move_area(start, at(9, 1))),
        "111111 100P0C 1000E1 111111"
    );
    assert_eq!(
        after(&|it| it.paste(&it.copy(start), at(1, 2))),
        "111111 1P0C01 100CE1 111111"
    );
    assert_eq!(
        after(&|it| it.clear(Area::of(4, 9))),
        "111111 100001 1000E1 111111"
    );
    let cut_and_paste = |it: &mut Document| {
        let clip = it.copy(start);
        it.clear(start);
        it.paste(&clip, at(1, 2));
    };
    assert_eq!(after(&cut_and_paste), "111111 100001 1P0CE1 111111");
}

#[test]
fn resizing_keeps_the_border_closed() {
    for (side, grown) in [
        (Left, "1111111 10P0C01 10000E1 1111111"),
        (Right, "1111111 1P0C001 1000E01 1111111"),
        (Up, "111111 100001 1P0C01 1000E1 111111"),
        (Down, "111111 1P0C01 1000E1 100001 111111"),
    ] {
        let mut document = document(ROOM);
        document.resize(side, 1).unwrap();
        assert_eq!(rows_of(&document), grown);
        let lost = if matches!(side, Left | Up) {
            Tile::Player
        } else {
            Tile::Exit
        };
        assert_eq!(document.resize(side, -5), Err(EditError::WouldLose(lost)));
        assert_eq!(rows_of(&document), ROOM);
    }
    assert_eq!(
        document("111 101 111").resize(Up, -1),
        Err(EditError::TooSmall)
    );
}

#[test]
fn broken_maps_are_mended_by_painting_and_by_resizing() {
    let mut short = document("11111 1Pq 11111");
    short.paint(&[at(2, 1)], Tile::Coin).unwrap();
    short.paint(&[at(3, 1)], Tile::Exit).unwrap();
    short.paint(&[at(4, 1)], Tile::Wall).unwrap();
    let mut long = document("11111 1PCE11 11111");
    long.resize(Right, -1).unwrap();
    let mut open = document("11111 1PCE1");
    open.resize(Down, 1).unwrap();
    let mut blank = Document::from_bytes(b"11111\n1PCE1\n11111\n\n", Rules::default()).unwrap();
    blank.resize(Down, -1).unwrap();
    for document in [short, long, open, blank] {
        assert_eq!(rows_of(&document), "11111 1PCE1 11111");
    }

    let mut empty = Document::from_bytes(b"", Rules::default()).unwrap();
    empty.resize(Right, 4).unwrap();
    empty.resize(Down, 2).unwrap();
    assert_eq!(rows_of(&empty), "11111 10001 11111");
}

#[test]
fn mending_does_what_the_author_meant() {
    let new_level = rows_of(&Document::new_level());
    for (file, mended) in [
        ("", new_level.as_str()),
        ("\n11111\n\n1p\u{421}E1\n11111\n\n", "11111 1PCE1 11111"),
        ("11111\r1PCE1\r11111\r", "11111 1PCE1 11111"),
        ("1,1,1,1,1\n1,P,C,E,1\n1,1,1,1,1\n", "11111 1PCE1 11111"),
        ("  11111\n  1PCE1\n  11111\n", "11111 1PCE1 11111"),
        ("111111\n1P CE1\n111111\n", "111111 1P0CE1 111111"),
        (
            "111111\n1PCE1\n1000001\n111111\n",
            "111111 1PCE01 100001 111111",
        ),
        ("11111\n1PCCE1\n11111\n", "111111 1PCCE1 111111"),
        ("11011\n1PPE1\n11111\n", "11111 1PCE1 11111"),
        ("PC~E", "111111 1PC~E1 111111"),
    ] {
        let mut document = Document::from_bytes(file.as_bytes(), Rules::default()).unwrap();
        assert!(document.mend());
        assert_eq!(rows_of(&document), mended, "{file:?}");
        assert!(document.to_map().is_ok());
    }
    assert!(!document(ROOM).mend());
}

#[test]
fn a_map_that_replaces_another_brings_its_own_letter_for_patrollers() {
    let with_letter = Rules {
        enemy_letters: "N".parse().unwrap(),
        ..Rules::BONUS
    };
    let mut document = Document::new_level_under(with_letter);
    document.replace_with(Document::new_level());
    document.paint(&[at(1, 1)], Tile::Patroller).unwrap();
    assert_eq!(document.tile_at(at(1, 1)), Some(Tile::Patroller));
    document.undo();
    document.undo();
    assert_eq!(document.letter_of(Tile::Patroller), 'N');
}
