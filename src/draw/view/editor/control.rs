//! The editor's buttons.

use crate::map::Tile;

/// The palette, which has every tile. The wall comes first, as drawing starts with it.
pub fn brushes() -> impl Iterator<Item = Tile> {
    let others = Tile::all().filter(|&tile| tile != Tile::Wall);
    [Tile::Wall].into_iter().chain(others)
}

/// The ways in which a drag on the board can act.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ToolKind {
    Pencil,
    Line,
    Box,
    Fill,
    Eraser,
    Select,
    Hand,
}

impl ToolKind {
    /// Whether it puts down the chosen tile.
    pub fn draws(self) -> bool {
        matches!(self, Self::Pencil | Self::Line | Self::Box | Self::Fill)
    }
}

/// Something that the editor can be told to do. Each has a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Tile(Tile),
    Tool(ToolKind),
    Resize,
    Copy,
    Cut,
    Paste,
    Mirror,
    Flip,
    Mend,
    Undo,
    Redo,
    ZoomIn,
    ZoomOut,
    Fit,
    ShowRoute,
    ShowIdle,
    /// The report is its own button.
    Verdict,
    /// The theme and the exit rule.
    Settings,
    Save,
    /// This hands over the map as a new file.
    Export,
    Share,
    Help,
    Play,
    Leave,
}
