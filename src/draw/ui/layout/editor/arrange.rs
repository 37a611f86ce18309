//! The editor's three arrangements: for a wide window, a small one, and an upright one.

use super::rooms::EditorRooms;
use crate::draw::{
    raster::{ORDINARY_THUMB, Point, Rect, Size, Viewport},
    view::{
        Control::{self, *},
        ToolKind, brushes,
    },
};

/// The side of a button's room. Even the smaller is 40 pixels on a phone, which fits a thumb.
const SMALL_BUTTON: i32 = 20;
const BUTTON: i32 = 24;
const PLAY_BUTTON_WIDTH: i32 = 52;
const MARGIN: i32 = 4;
const GROUP_GAP: i32 = 8;
const HEADING_HEIGHT: i32 = 13;
const LINE_HEIGHT: i32 = 10;
const FOOT_HEIGHT: i32 = 17;

/// The least screens that have room for the wide arrangement, and for the larger buttons.
const WIDE_SCREEN: Size = Size::new(560, 300);
const ROOMY_SCREEN: Size = Size::new(400, 240);
/// The tiles without terrain fill the first row of a wide palette.
const WIDE_PALETTE_COLUMNS: i32 = 7;
const UPRIGHT_COLUMNS: i32 = 9;
/// The rows of buttons on an upright screen whose two blocks lie one above the other.
const DOCK_ROWS: i32 = 4;
const SMALL_TOOL_COLUMNS: i32 = 3;
const SMALL_PALETTE_COLUMNS: i32 = 2;
const WIDE_TOOL_COLUMNS: i32 = 2;
/// A report that lies under the board has a line for every so many dots of the screen's height.
const HEIGHT_FOR_A_LINE: i32 = 56;
const MOST_LINES: i32 = 6;
/// An upright screen of this height has room for the larger buttons.
const TALL_SCREEN: i32 = 400;

const TOOLS: [Control; 8] = [
    Tool(ToolKind::Pencil),
    Tool(ToolKind::Line),
    Tool(ToolKind::Box),
    Tool(ToolKind::Fill),
    Tool(ToolKind::Eraser),
    Tool(ToolKind::Select),
    Tool(ToolKind::Hand),
    Resize,
];
const EDITS: [Control; 6] = [Copy, Cut, Paste, Mend, Mirror, Flip];
const ZOOMS: [Control; 3] = [ZoomIn, ZoomOut, Fit];
const MARKS: [Control; 2] = [ShowRoute, ShowIdle];
const HISTORY: [Control; 2] = [Undo, Redo];

/// Divides up a viewport for the editor.
pub fn editor_rooms(viewport: Viewport) -> EditorRooms {
    let Size { width, height } = viewport.size;
    // An upright screen takes the zoom that it would have on its side, so its buttons are as large.
    let mut on_its_side = Viewport {
        size: Size::new(width.max(height), width.min(height)),
        thumb: None,
        ..viewport
    };
    if let Some(thumb) = viewport.thumb {
        // A phone counts as less dense than it is, which would make the buttons too small.
        on_its_side.display_scale = (thumb + ORDINARY_THUMB - 1) / ORDINARY_THUMB;
    }
    let zoom = on_its_side.zoom();
    let screen = zoom.dots_over(viewport.size.into());
    let mut rooms = EditorRooms::empty(zoom, screen);
    rooms.thumb = viewport.thumb;
    if height > width {
        arrange_upright(&mut rooms);
    } else if screen.holds(WIDE_SCREEN.into()) {
        arrange_wide(&mut rooms);
    } else {
        arrange_small(&mut rooms);
    }
    rooms
}

/// Tools on the left, and the tiles and the report on the right.
fn arrange_wide(rooms: &mut EditorRooms) {
    let screen = rooms.screen;
    let top = BUTTON + MARGIN;
    let foot = add_foot(rooms, screen.height - FOOT_HEIGHT);
    let left = WIDE_TOOL_COLUMNS * BUTTON + 2 * MARGIN;
    let right = screen.width - WIDE_PALETTE_COLUMNS * BUTTON - 2 * MARGIN;
    rooms.board = Rect::new(left, top, right - left, foot - top);

    let leave = Rect::new(MARGIN, MARGIN / 2, BUTTON, BUTTON);
    let play = Rect {
        x: screen.width - MARGIN - PLAY_BUTTON_WIDTH,
        width: PLAY_BUTTON_WIDTH,
        ..leave
    };
    add_top_bar(
        rooms,
        leave,
        play,
        &[&[Settings, Save, Export, Share, Help], &ZOOMS, &HISTORY],
        GROUP_GAP,
    );

    let tools_end = add_group(
        rooms,
        "TOOLS",
        &TOOLS,
        Point::new(MARGIN, top),
        WIDE_TOOL_COLUMNS,
    );
    add_group(
        rooms,
        "EDIT",
        &EDITS,
        Point::new(MARGIN, tools_end),
        WIDE_TOOL_COLUMNS,
    );

    let corner = Point::new(right + MARGIN, top);
    let tiles_end = add_group(rooms, "TILES", &tiles(), corner, WIDE_PALETTE_COLUMNS) + MARGIN;
    rooms
        .rules
        .push(Rect::new(right, tiles_end, screen.width - right, 1));
    let switch = Rect::new(
        screen.width - MARGIN - BUTTON,
        tiles_end + MARGIN,
        BUTTON,
        BUTTON,
    );
    let switches = rooms.add_row_ending(&MARKS, switch);
    let start = corner.x + 2;
    rooms.headline = Rect::new(start, switch.y, switches - start, BUTTON);
    let side = Rect::new(right, top, screen.width - right, foot - top);
    rooms.report = side.inset(MARGIN + 2).below(switch.bottom() + MARGIN);
}

/// Tools on the left, tiles on the right, and the report under the board.
fn arrange_small(rooms: &mut EditorRooms) {
    let screen = rooms.screen;
    let is_roomy = screen.holds(ROOMY_SCREEN.into());
    let side = if is_roomy { BUTTON } else { SMALL_BUTTON };
    let gap = if is_roomy { GROUP_GAP } else { 0 };
    let foot = add_foot(rooms, screen.height - FOOT_HEIGHT);

    let leave = Rect::new(0, 0, side, side);
    let play = leave.offset(screen.width - side, 0);
    add_top_bar(
        rooms,
        leave,
        play,
        &[&[Save, Export, Share, Help], &HISTORY],
        gap,
    );

    let top = side + 2;
    let mut next = leave.offset(0, top);
    for group in [
        &TOOLS[..],
        &EDITS,
        &[&ZOOMS[..], &MARKS, &[Settings]].concat(),
    ] {
        next.y = rooms.add_buttons(group, next, SMALL_TOOL_COLUMNS) + gap;
    }
    let palette = Rect::new(screen.width - SMALL_PALETTE_COLUMNS * side, top, side, side);
    rooms.add_buttons(&tiles(), palette, SMALL_PALETTE_COLUMNS);

    let left = SMALL_TOOL_COLUMNS * side + 1;
    add_board_and_report(
        rooms,
        Rect::new(left, top, palette.x - 1 - left, foot - top),
    );
}

/// Everything under the board, where a thumb can reach it.
fn arrange_upright(rooms: &mut EditorRooms) {
    let screen = rooms.screen;
    let side = if screen.height >= TALL_SCREEN {
        (screen.width / UPRIGHT_COLUMNS).clamp(SMALL_BUTTON, BUTTON)
    } else {
        SMALL_BUTTON
    };
    let leave = Rect::new(0, 0, side, side);
    let play = leave.offset(screen.width - side, 0);
    add_top_bar(rooms, leave, play, &[&[Save, Export, Share]], 0);

    // The buttons are two blocks of two rows, which lie side by side if there is room.
    let blocks_across = (screen.width / (UPRIGHT_COLUMNS * SMALL_BUTTON)).clamp(1, 2);
    let width = screen.width / (blocks_across * UPRIGHT_COLUMNS);
    let margin = (screen.width - blocks_across * UPRIGHT_COLUMNS * width) / 2;
    let dock_top = screen.height - DOCK_ROWS / blocks_across * side - 1;
    let first = Rect::new(margin, dock_top, width, side);
    let last_column = (UPRIGHT_COLUMNS - 1) * width;
    rooms.add_buttons(&tiles(), first, UPRIGHT_COLUMNS);
    rooms.add_row_ending(
        &[&ZOOMS[..], &MARKS].concat(),
        first.offset(last_column, side),
    );
    let second = match blocks_across {
        1 => first.offset(0, 2 * side),
        _ => first.offset(UPRIGHT_COLUMNS * width, 0),
    };
    rooms.add_buttons(&[&TOOLS[..], &[Help]].concat(), second, UPRIGHT_COLUMNS);
    let edits = [&EDITS[..], &[Settings]].concat();
    rooms.add_buttons(&edits, second.offset(0, side), UPRIGHT_COLUMNS);
    rooms.add_row_ending(&HISTORY, second.offset(last_column, side));

    let foot = add_foot(rooms, dock_top - FOOT_HEIGHT - LINE_HEIGHT);
    rooms.explanation = rooms.explanation.above(dock_top - 1);
    let top = side + 1;
    add_board_and_report(rooms, Rect::new(0, top, screen.width, foot - top));
}

fn tiles() -> Vec<Control> {
    brushes().map(Tile).collect()
}

/// Adds the way out, the title, the `groups` of buttons from right to left, and the play button.
fn add_top_bar(rooms: &mut EditorRooms, leave: Rect, play: Rect, groups: &[&[Control]], gap: i32) {
    rooms.buttons.push((Leave, leave));
    rooms.buttons.push((Play, play));
    let mut end = play.x;
    for group in groups {
        let last = Rect {
            x: end - gap - leave.width,
            ..leave
        };
        end = rooms.add_row_ending(group, last);
    }
    let start = leave.right() + MARGIN;
    rooms.title = Rect::new(start, leave.y, end - MARGIN - start, leave.height);
}

/// Adds buttons under a heading, and returns their foot.
fn add_group(
    rooms: &mut EditorRooms,
    heading: &'static str,
    controls: &[Control],
    corner: Point,
    columns: i32,
) -> i32 {
    rooms
        .headings
        .push((heading, corner.offset(2, GROUP_GAP - 1)));
    let first = Rect::square(corner.offset(0, MARGIN + HEADING_HEIGHT), BUTTON);
    rooms.add_buttons(controls, first, columns)
}

/// Gives the screen from `top` down to the explanation, and returns `top`.
fn add_foot(rooms: &mut EditorRooms, top: i32) -> i32 {
    let screen = rooms.screen;
    rooms.rules.push(Rect::new(0, top, screen.width, 1));
    let width = screen.width - 2 * MARGIN;
    rooms.explanation = Rect::new(MARGIN, 0, width, screen.height).below(top + 5);
    top
}

/// Shares `area` between the board and a report under it.
fn add_board_and_report(rooms: &mut EditorRooms, area: Rect) {
    let lines = (rooms.screen.height / HEIGHT_FOR_A_LINE).min(MOST_LINES);
    let top = area.bottom() - lines * LINE_HEIGHT - MARGIN - 1;
    rooms.board = area.above(top);
    let width = area.width - 2 * MARGIN;
    rooms.headline = Rect::new(area.x + MARGIN, top + 2, width, LINE_HEIGHT + 1);
    let under = area.below(rooms.headline.bottom() + 1);
    rooms.report = Rect::new(rooms.headline.x, under.y, width, under.height);
}
