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
        display.wait_for_release();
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

#[test]
fn a_map_is_edited_in_its_packs_art_unless_a_folder_is_given() {
    const OF_THE_PACK: [u8; 3] = [0x12, 0xef, 0x34];
    const OF_THE_FOLDER: [u8; 3] = [0xef, 0x12, 0x34];
    let display = Display::managed(Sandbox::with_map(crate::LINE));
    let home = &display.home;
    home.write("pack.toml", "version = 2\n[textures]\nwall = 'own.xpm'\n");
    for (file, [red, green, blue]) in [("own.xpm", OF_THE_PACK), ("art/wall.xpm", OF_THE_FOLDER)] {
        let colour = format!("#{red:02x}{green:02x}{blue:02x}");
        let lines = format!(r#""1 1 1 1", "x c {colour}", "x""#);
        home.write(
            file,
            format!("/* XPM */\nstatic char *wall[] = {{{lines}}};\n"),
        );
    }
    for (args, [red, green, blue]) in [("", OF_THE_PACK), (" --textures art", OF_THE_FOLDER)] {
        let (mut editor, window) = launch(&display, &format!("edit a.ber{args}"));
        let wanted = u32::from_be_bytes([0, red, green, blue]);
        eventually("the wall's colour", || {
            let (_, pixels) = display.picture(window)?;
            pixels.into_iter().find(|pixel| pixel & 0xff_ffff == wanted)
        });
        display.tool("xdotool key Escape");
        assert_eq!(editor.status(), Some(0));
    }
}
