//! Drawing with a mouse or a finger.

use super::*;

#[test]
fn the_pencil_draws_walls_at_first_and_leaves_no_gap_and_one_undo_takes_a_stroke_back() {
    let mut author = Author::on(ROOM, DESKTOP);
    author.drag(&[(1, 2), (4, 2), (4, 3)]);
    let drawn = "1111111 1P00001 1111101 1000101 1C000E1 1111111";
    assert_eq!(author.rows(), drawn);
    assert_eq!(author.push(Control::Undo).rows(), ROOM);
    assert_eq!(author.push(Control::Redo).rows(), drawn);
}

#[test]
fn one_finger_can_use_every_drawing_tool_on_a_phone() {
    for size in [PHONE, Size::new(640, 360)] {
        let mut author = Author::on(ROOM, size);
        author
            .take(ToolKind::Box, Tile::Ice)
            .drag(&[(2, 1), (5, 4), (4, 3)]);
        assert_eq!(
            author.rows(),
            "1111111 1P~~~01 10~0~01 10~~~01 1C000E1 1111111"
        );
        author.take(ToolKind::Fill, Tile::Crack).drag(&[(2, 2)]);
        author
            .take(ToolKind::Line, Tile::Coin)
            .drag(&[(5, 1), (1, 3), (5, 3)]);
        author.take(ToolKind::Eraser, Tile::Coin).drag(&[(3, 1)]);
        author
            .push(Control::Tile(Tile::Player))
            .drag(&[(2, 2), (3, 2)]);
        assert_eq!(
            author.rows(),
            "1111111 10%0%C1 10%P%C1 10%%%C1 1C000E1 1111111"
        );
    }
}

#[test]
fn a_shape_shows_as_it_is_dragged_and_escape_takes_it_back() {
    let mut author = Author::on(ROOM, DESKTOP);
    let points = [author.cell(2, 2), author.cell(4, 2)];
    author
        .take(ToolKind::Line, Tile::Pit)
        .hold(InputEvent::Clicked, &points);
    assert_eq!(
        author.rows(),
        "1111111 1P00001 10___01 1000001 1C000E1 1111111"
    );
    author
        .tap(Key::Escape)
        .send(InputEvent::Released(points[1]));
    assert_eq!((author.rows().as_str(), author.screen()), (ROOM, "editor"));
}

#[test]
fn the_right_button_erases_all_but_the_outer_wall() {
    let mut author = Author::on("1111111 1P1C~01 1C000E1 1111111", DESKTOP);
    let points = [author.cell(2, 1), author.cell(6, 1)];
    author.drag_by(InputEvent::RightClicked, &points);
    assert_eq!(author.rows(), "1111111 1P00001 1C000E1 1111111");
}

#[test]
fn a_drag_ends_when_the_pointer_leaves_or_the_focus_goes_or_a_panel_comes_up() {
    for end in [
        InputEvent::PointerLeft,
        InputEvent::FocusLost,
        InputEvent::Down(Key::F1),
    ] {
        let mut author = Author::on(ROOM, DESKTOP);
        let points = [author.cell(2, 2), author.cell(3, 2), author.cell(5, 2)];
        author
            .hold(InputEvent::Clicked, &points[..2])
            .send(end)
            .wait(1);
        if author.screen() == "help" {
            author.tap(Key::Escape);
        }
        author.send(InputEvent::PointerMoved(points[2]));
        assert_eq!(
            author.rows(),
            "1111111 1P00001 1011001 1000001 1C000E1 1111111"
        );
        assert_eq!(author.keys("u").rows(), ROOM);
    }
}

#[test]
fn the_click_that_closes_the_help_draws_nothing() {
    let mut author = Author::on(ROOM, DESKTOP);
    let point = author.push(Control::Tile(Tile::Floor)).cell(0, 2);
    assert_eq!(author.push(Control::Help).screen(), "help");
    assert_eq!(author.touch(point).screen(), "editor");
    assert_eq!(author.rows(), ROOM);
}

#[test]
fn a_selection_harms_nothing_that_it_is_set_down_on_and_taken_off_again() {
    let start = "1111111 1P$0001 1~_0001 1000%01 1C000E1 1111111";
    let mut author = Author::on(start, DESKTOP);
    author
        .push(Control::Tool(ToolKind::Select))
        .drag(&[(1, 1), (2, 2)]);
    author.drag(&[(2, 2), (4, 3)]).drag(&[(3, 2), (4, 1)]);
    assert_eq!(
        author.rows(),
        "1111111 1000P$1 1000~_1 1000%01 1C000E1 1111111"
    );
    assert_eq!(author.push(Control::Undo).rows(), start);
}

#[test]
fn a_copy_is_pasted_mirrored_and_moved_by_buttons_alone() {
    let mut author = Author::on("1111111 1C10001 1000001 1000001 1P000E1 1111111", PHONE);
    author
        .push(Control::Tool(ToolKind::Select))
        .drag(&[(1, 1), (2, 1)]);
    author
        .push(Control::Copy)
        .push(Control::Paste)
        .push(Control::Mirror);
    let pasted = author.rows().replace(' ', "").rfind('C').unwrap() as u32;
    author.drag(&[(pasted % 7, pasted / 7), (5, 1)]);
    assert_eq!(
        author.rows(),
        "1111111 1C101C1 1000001 1000001 1P000E1 1111111"
    );
    author.push(Control::Cut).push(Control::Flip);
    assert_eq!(
        author.rows(),
        "1111111 1P000E1 1000001 1000001 1C10001 1111111"
    );
}

#[test]
fn each_edge_follows_its_handle_while_the_rest_stays_still() {
    for (edge, wanted) in [
        (Direction::Left, "1111111 100PCE1 1111111"),
        (Direction::Right, "1111111 1PCE001 1111111"),
        (Direction::Up, "11111 10001 10001 1PCE1 11111"),
        (Direction::Down, "11111 1PCE1 10001 10001 11111"),
    ] {
        let mut author = Author::on("11111 1PCE1 11111", DESKTOP);
        let coin = author.cell(2, 1);
        let (x, y) = edge.offset();
        let start = author.handle(edge);
        let end = start.offset(x * 192, y * 192);
        author.hold(
            InputEvent::Clicked,
            &[start, start.offset(x * 300, y * 300), end],
        );
        assert_eq!(author.rows(), wanted);
        let Some(Target::Cell(cell)) = author.target_at(coin) else {
            panic!("the map has gone from under the coin");
        };
        assert_eq!(author.app.document().unwrap().char_at(cell), Some('C'));
        author.send(InputEvent::Released(end));
        assert_eq!(author.keys("u").rows(), "11111 1PCE1 11111");
    }
}

#[test]
fn a_tap_on_a_handle_adds_one_line() {
    let mut author = Author::on("11111 1PCE1 11111", PHONE);
    let handle = author.handle(Direction::Down);
    assert_eq!(author.touch(handle).rows(), "11111 1PCE1 10001 11111");
}

#[test]
fn the_wheel_zooms_about_the_pointer_and_the_middle_button_pans() {
    for (width, height) in [(200, 200), (2000, 50)] {
        let map = scatter(width, height, "PEC", &mut Dice::new(1), |_, _, _| false);
        let mut author = Author::on(&map.trim().replace('\n', " "), DESKTOP);
        let point = Point::new(600, 370);
        let Some(Target::Cell(before)) = author.target_at(point) else {
            panic!("the map is not in the middle");
        };
        author
            .send(InputEvent::PointerMoved(point))
            .send(InputEvent::WheelTurned(-6));
        let Some(Target::Cell(after)) = author.look().target_at(point) else {
            panic!("the map has gone");
        };
        assert!(after.manhattan(before) <= 3, "{before:?} {after:?}");
        assert_eq!(
            author.cell(after.x + 1, after.y).y,
            author.cell(after.x, after.y).y
        );

        let elsewhere = point.offset(-300, 100);
        author.drag_by(InputEvent::MiddleClicked, &[point, elsewhere]);
        assert_eq!(author.target_at(elsewhere), Some(Target::Cell(after)));
        author.send(InputEvent::WheelTurned(20));
        assert_eq!(author.look().target_at(point), Some(Target::Cell(before)));
        assert!(!author.app.document().unwrap().can_undo());
    }
}

#[test]
fn no_pan_loses_the_map() {
    let mut author = Author::on(ROOM, DESKTOP);
    let start = author.cell(3, 3);
    author.push(Control::Tool(ToolKind::Hand));
    author.drag_by(InputEvent::Clicked, &[start, start.offset(5000, 5000)]);
    author.cell(0, 0);
    author.push(Control::Fit);
    assert_eq!(author.cell(3, 3), start);
}

#[test]
fn an_editor_that_is_left_alone_paints_nothing() {
    let mut author = Author::on(ROOM, DESKTOP);
    author.drag(&[(2, 2)]).wait(600);
    author.look();
    for _ in 0..120 {
        assert_eq!(author.look().canvas.changes(), []);
    }
}

#[test]
fn the_view_follows_a_drag_at_its_edge_as_far_as_the_map_goes() {
    let map = scatter(60, 9, "PEC", &mut Dice::new(1), |_, _, _| false);
    let mut author = Author::on(&map.trim().replace('\n', " "), DESKTOP);
    author.take(ToolKind::Line, Tile::Ice).keys("++++");
    let area = editor_rooms(author.canvas.viewport()).board_room().area;
    let edge = Point::new(area.right() - 1, area.centre().y);
    let before = author.target_at(edge);

    // A press that goes nowhere must not draw on and on.
    author.hold(InputEvent::Clicked, &[edge, edge]).wait(60);
    assert_eq!(author.look().target_at(edge), before);
    author.tap(Key::Escape).send(InputEvent::Released(edge));

    author.hold(InputEvent::Clicked, &[area.centre(), edge]);
    author.wait(600).send(InputEvent::Released(edge));
    let Some(Target::Cell(last)) = author.look().target_at(edge) else {
        panic!("the view has left the map");
    };
    assert_eq!(last.x, 59);
    assert!(author.rows().contains(&"~".repeat(12)));
    assert!(!author.keys("u").app.document().unwrap().can_undo());
}

#[test]
fn giving_up_a_drag_keeps_an_earlier_move_of_the_selection() {
    const MOVED: &str = "1111111 1000001 100P001 1000001 1C000E1 1111111";
    let mut author = Author::on(ROOM, DESKTOP);
    author.push(Control::Tool(ToolKind::Select));
    author.drag(&[(1, 1)]).drag(&[(1, 1), (3, 2)]);
    let points = [author.cell(3, 2), author.cell(4, 3)];
    for press in [InputEvent::Clicked, InputEvent::MiddleClicked] {
        author.hold(press, &points).tap(Key::Escape);
        author.send(InputEvent::Released(points[1]));
        assert_eq!(author.rows(), MOVED);
    }
    assert_eq!(author.push(Control::Undo).rows(), ROOM);
}
