//! The screen of a game: the maze and its camera, the status bar, and whatever lies over them.

use super::{
    bar::{BAR_HEIGHT, above_bar},
    marker::MarkerLayout,
    notice::NoticeLayout,
    panel::PanelLayout,
    status::StatusLayout,
};
use crate::{
    draw::{
        maze::Camera,
        raster::{Font, Rect, Size},
        view::{Panel, View},
    },
    game::{CELL, Game, Outcome},
    map::Grid,
};

/// Nothing is clipped in a window of at least this size, times the display's scale.
pub const SMALLEST_WINDOW: Size = Size::new(640, 360);
/// The window for a small map has room for the status bar's figures and the list of keys.
const SMALLEST_OPENING: Size = Size::new(640, 400 + BAR_HEIGHT);
const PROMPT_HEIGHT: i32 = 52;
/// A panel keeps this far from the player.
const PLAYER_CLEARANCE: i32 = 24;

/// The window that shows all of a map.
pub fn window_size(grid: &Grid) -> Size {
    let width = grid.width() as i32 * CELL;
    let height = grid.height() as i32 * CELL + BAR_HEIGHT;
    Size::new(
        width.max(SMALLEST_OPENING.width),
        height.max(SMALLEST_OPENING.height),
    )
}

#[derive(Debug)]
pub struct GameLayout<'a> {
    /// The strip above the maze that is kept clear for a prompt. It may be empty.
    pub prompt_strip: Rect,
    pub maze: Rect,
    pub camera: Camera,
    pub marker: Option<MarkerLayout>,
    pub status: StatusLayout<'a>,
    pub notice: Option<NoticeLayout<'a>>,
    pub panel: Option<PanelLayout<'a>>,
}

impl<'a> GameLayout<'a> {
    pub fn new(
        screen: Size,
        font: &Font,
        game: &Game,
        view: &'a View,
        panel: Option<&'a Panel>,
    ) -> Self {
        let area = above_bar(screen);
        let grid = game.map().grid();
        let top = prompt_height(area, grid, view);
        let maze = Rect {
            y: top,
            height: area.height - top,
            ..area
        };
        let camera = if view.whole_map {
            Camera::fitting(grid, maze, CELL)
        } else {
            Camera::following(grid, maze, game.player().position())
        };
        let player = camera.square(game.player().position());
        let marker = match view.goal {
            Some(goal) => MarkerLayout::new(maze, player.centre(), camera.square(goal).centre()),
            None => None,
        };
        let keep_clear = player.inset(-PLAYER_CLEARANCE);
        Self {
            prompt_strip: Rect {
                height: top,
                ..area
            },
            maze,
            camera,
            marker,
            status: StatusLayout::new(screen, font, game, view),
            notice: top_line(game, view, panel).map(|text| NoticeLayout::new(area, font, text)),
            panel: panel.map(|panel| PanelLayout::new(area, font, panel, keep_clear)),
        }
    }
}

/// The height to keep clear for the prompt. Over a map that fits, a prompt hides only wall, but a
/// map that scrolls must pass below it.
fn prompt_height(area: Rect, grid: &Grid, view: &View) -> i32 {
    let scrolls = grid.height() as i32 * CELL > area.height;
    if view.prompt.is_some() && scrolls {
        PROMPT_HEIGHT.min(area.height)
    } else {
        0
    }
}

/// The notice if there is one, or else the prompt, which gives way to a win and to a table of keys.
fn top_line<'a>(game: &Game, view: &'a View, panel: Option<&Panel>) -> Option<&'a str> {
    if let Some(notice) = &view.notice {
        return Some(notice);
    }
    let shows_table = panel.is_some_and(|panel| !panel.table.is_empty());
    if game.outcome() == Outcome::Won || shows_table {
        return None;
    }
    view.prompt.as_deref()
}
