//! What each of the editor's buttons is called, and what it does. A text fits one line of a phone.

use crate::{
    draw::{Control, ToolKind},
    map::Tile,
};

type NameAndText = (&'static str, &'static str);

pub(super) const HANDLE: NameAndText = ("Edge", "Drag it to resize. A click adds a line.");

pub(super) fn describe(control: Control) -> NameAndText {
    match control {
        Control::Tile(tile) => describe_tile(tile),
        Control::Tool(kind) => describe_tool(kind),
        Control::Resize => ("Resize", "Drag a handle, or use the arrows."),
        Control::Copy => ("Copy", "Copies the selection."),
        Control::Cut => ("Cut", "Copies the selection and clears it."),
        Control::Paste => ("Paste", "Puts down a copy, a map or a code."),
        Control::Mirror => ("Mirror", "Mirrors the selection, or the map."),
        Control::Flip => ("Flip", "Turns the selection, or the map, over."),
        Control::Mend => ("Mend", "Mends the wall, rows and letters."),
        Control::Undo => ("Undo", "Takes back the last change."),
        Control::Redo => ("Redo", "Makes an undone change again."),
        Control::ZoomIn => ("Zoom in", "Looks closer. So does the wheel."),
        Control::ZoomOut => ("Zoom out", "Shows more. So does the wheel."),
        Control::Fit => ("Fit", "Shows the whole map."),
        Control::ShowRoute => ("Route", "Shows or hides the shortest win."),
        Control::ShowIdle => ("Idle tiles", "Marks with = what par does not need."),
        Control::Verdict => ("Verdict", "Shows all that is known of the level."),
        Control::Settings => ("This level", "Sets its theme and exit rule."),
        Control::Save => ("Save", "Saves the level."),
        Control::Export => ("Export", "Gives you the map as a .ber file."),
        Control::Share => ("Share", "Copies the level, to send to a friend."),
        Control::Help => ("Keys", "Lists every key."),
        Control::Play => ("Play", "Tries the level, and comes back."),
        Control::Leave => ("Leave", "Leaves the editor."),
    }
}

/// What to call a cell's tile. A stray letter, or a place past the end of a row, has none.
pub(super) fn name_of(tile: Option<Tile>) -> &'static str {
    tile.map_or("No tile", |tile| describe_tile(tile).0)
}

fn describe_tool(kind: ToolKind) -> NameAndText {
    match kind {
        ToolKind::Pencil => ("Pencil", "Drag on the map to draw."),
        ToolKind::Line => ("Line", "Drag from one end to the other."),
        ToolKind::Box => ("Box", "Drag from corner to corner."),
        ToolKind::Fill => ("Fill", "Fills all that is joined and alike."),
        ToolKind::Eraser => ("Eraser", "Erases. So does the right button."),
        ToolKind::Select => ("Select", "Drag a box. Drag that to move it."),
        ToolKind::Hand => ("Hand", "Drag to move the view."),
    }
}

fn describe_tile(tile: Tile) -> NameAndText {
    match tile {
        Tile::Floor => ("Floor", "Anyone can walk here."),
        Tile::Wall => ("Wall", "Nobody gets through."),
        Tile::Coin => ("Coin", "The exit opens once all are taken."),
        Tile::Exit => ("Exit", "The level ends here. There is one."),
        Tile::Player => ("Player", "The level starts here. There is one."),
        Tile::Patroller => ("Patroller", "Walks to and fro. It can be jumped."),
        Tile::Chaser => ("Chaser", "Wakes when you come near, and hunts."),
        Tile::Pit => ("Pit", "Leap it sideways, or push a crate in."),
        Tile::Crack => ("Crack", "Bears you once, and is then a pit."),
        Tile::Ice => ("Ice", "You slide until something stops you."),
        Tile::Crate => ("Crate", "Push it. It fills pits and holds plates."),
        Tile::Plate => ("Plate", "You, a crate or an enemy can hold it."),
        Tile::Gate => ("Gate", "Open while every plate is held."),
    }
}
