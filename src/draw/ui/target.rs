//! What lies under the pointer. It is read from the layouts that painting uses.

use super::layout::{EndingLayout, GameLayout, KeyLayout, MenuLayout};
use crate::{
    draw::{
        raster::{Canvas, Point},
        view::{ButtonId, EndingView, MenuView, Panel, View},
    },
    game::Game,
    map::Cell,
};

/// Something on screen that can be pointed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Button(ButtonId),
    /// The index of a card in the menu. One past the last card is the endless run.
    Card(usize),
    /// A cell of the map, which may be a wall.
    Cell(Cell),
    /// A part of a panel that is not a button.
    Panel,
}

impl Target {
    /// The button that this is, if it is one.
    pub fn button(self) -> Option<ButtonId> {
        match self {
            Self::Button(button) => Some(button),
            _ => None,
        }
    }
}

/// What lies at `point` on a game's screen. No cell can be pointed at while a panel is up.
pub fn game_target(
    canvas: &Canvas,
    game: &Game,
    view: &View,
    panel: Option<&Panel>,
    point: Point,
) -> Option<Target> {
    let layout = GameLayout::new(canvas.size(), canvas.font(), game, view, panel);
    if let Some(panel) = &layout.panel
        && panel.rect.contains(point)
    {
        let button = button_at(&panel.table, point).or(button_at(&panel.foot.keys, point));
        return button.or(Some(Target::Panel));
    }
    if panel.is_none() && layout.maze.contains(point) {
        return layout.camera.cell_at(point).map(Target::Cell);
    }
    button_at(&layout.status.bar.row.keys, point)
}

/// What lies at `point` in the menu.
pub fn menu_target(canvas: &Canvas, menu: &MenuView, point: Point) -> Option<Target> {
    let layout = MenuLayout::new(canvas.size(), canvas.font(), canvas.art(), menu);
    for (index, card) in layout.cards.iter().enumerate() {
        if card.rect.contains(point) {
            return Some(Target::Card(index));
        }
    }
    if layout.endless.contains(point) {
        return Some(Target::Card(layout.cards.len()));
    }
    button_at(&layout.bar.row.keys, point)
}

/// What lies at `point` on the screen after the last level.
pub fn ending_target(canvas: &Canvas, ending: &EndingView, point: Point) -> Option<Target> {
    let layout = EndingLayout::new(canvas.size(), canvas.font(), canvas.art(), ending);
    button_at(&layout.bar.row.keys, point)
}

fn button_at(keys: &[KeyLayout], point: Point) -> Option<Target> {
    let key = keys.iter().find(|key| key.rect().contains(point))?;
    key.button.map(Target::Button)
}
