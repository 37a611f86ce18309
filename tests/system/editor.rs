//! The editor in a real window.

use so_long::{
    draw::{Control, Framing, Point, Target, ToolKind, Viewport, ui::layout::editor_rooms},
    edit::Document,
    map::{Cell, Tile},
};

use crate::{common::*, display::*, launch};

#[test]
fn a_level_is_drawn_saved_and_won_with_the_real_mouse() {
    const DRAWN: &str = "1111111111111 1000100000001 1000100000001 10P010C000E01 \
                         1000000000001 1000C00000001 1111111111111";
    let display = Display::managed(Sandbox::new());
    let (mut editor, window) = launch(&display, "edit new.ber");
    let size = display.area(window).size();
    let rooms = editor_rooms(Viewport {
        size,
        display_scale: 1,
        thumb: None,
    });
    let camera = rooms
        .board_room()
        .camera(Document::new_level().grid(), Framing::Whole);
    let cell = |x, y| camera.square(Cell::new(x, y)).centre();
    let click = |point: Point| {
        display.point_at(window, point);
        display.click();
    };
    let push = |control: Control| {
        let (_, rect) = rooms
            .buttons
            .iter()
            .find(|(other, _)| *other == control)
            .unwrap();
        click(rooms.zoom.pixels(*rect).centre());
    };
    let drag = |button: u8, from: Point, to: Point| {
        display.point_at(window, from);
        display.tool(&format!("xdotool mousedown {button}"));
        display.point_at(window, to);
        display.tool(&format!("xdotool mouseup {button}"));
    };

    drag(1, cell(4, 1), cell(4, 5));
    drag(3, cell(4, 4), cell(4, 5));
    push(Control::Tile(Tile::Coin));
    push(Control::Tool(ToolKind::Line));
    click(cell(4, 5));
    push(Control::Save);
    let saved = eventually("the save", || {
        std::fs::read_to_string(display.home.path("new.ber")).ok()
    });
    assert_eq!(saved, text(DRAWN));

    // A twin of the game says where its cells are.
    let targets = Player::on(DRAWN, &display.home).targets(size);
    push(Control::Play);
    for (x, y, line) in [
        (4, 5, "Moves: 4"),
        (6, 3, "Moves: 8"),
        (10, 3, "You win in 12 moves!"),
    ] {
        let wanted = Target::Cell(Cell::new(x, y));
        let (_, point) = targets
            .iter()
            .find(|(target, _)| *target == wanted)
            .unwrap();
        click(*point);
        editor.wait_for(line);
    }
    display.tool("xdotool key Escape Escape");
    assert_eq!(editor.status(), Some(0));
    assert_eq!(display.home.read("stderr"), "");
}
