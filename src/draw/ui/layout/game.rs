//! The screen of a game: the board, the status bar, and whatever lies over them.

use super::{
    bar::BAR_HEIGHT,
    board::{BoardLayout, FEWEST_COLUMNS},
    marker::MarkerLayout,
    notice::NoticeLayout,
    panel::{Avoid, PanelLayout, boxed_panel, slim_panel},
    status::StatusLayout,
    touch::DockLayout,
};
use crate::{
    draw::{
        raster::{Font, Rect, Size, Viewport, Zoom},
        view::{Panel, View},
    },
    game::{CELL, Game, Outcome},
    map::Grid,
};

/// Nothing is clipped in a window of at least this size, times the display's scale.
pub const SMALLEST_WINDOW: Size = Size::new(640, 360);
/// The window for a small map has this many pixels above the bar, which is room for the help.
const LEAST_OPENING_HEIGHT: i32 = 400;
/// A panel keeps the side of a cell, divided by this, away from the player.
const CLEARANCE_DIVISOR: i32 = 3;
/// A review's cross may reach this many pixels out of a small cell.
const CROSS_OVERHANG: i32 = 9;

/// The window that shows all of a map at the rules' own size, on an ordinary display.
pub fn window_size(grid: &Grid) -> Size {
    let width = (grid.width() as i32).max(FEWEST_COLUMNS) * CELL;
    let height = (grid.height() as i32 * CELL).max(LEAST_OPENING_HEIGHT);
    let mut zoom = Zoom::ORDINARY;
    // A larger window has a taller bar, which makes the window larger again.
    loop {
        let size = Size::new(width, height + BAR_HEIGHT * zoom.factor());
        let needed = Viewport {
            size,
            display_scale: 1,
            thumb: None,
        }
        .zoom();
        if needed <= zoom {
            return size;
        }
        zoom = needed;
    }
}

#[derive(Debug)]
pub struct GameLayout<'a> {
    /// The zoom of the marker, the status and the notice. A panel has its own.
    pub zoom: Zoom,
    /// The pixels that the bar and the dock leave.
    pub background: Rect,
    pub board: BoardLayout,
    pub marker: Option<MarkerLayout>,
    pub status: StatusLayout<'a>,
    pub dock: DockLayout,
    pub notice: Option<NoticeLayout<'a>>,
    pub panel: Option<PanelLayout<'a>>,
}

impl<'a> GameLayout<'a> {
    pub fn new(
        viewport: Viewport,
        font: &Font,
        game: &Game,
        view: &'a View,
        panel: Option<&'a Panel>,
    ) -> Self {
        let zoom = viewport.zoom();
        let dock = DockLayout::new(viewport, font, &view.dock);
        let area = dock.area;
        let background = zoom.pixels(area).intersect(viewport.size.into());
        let notice = top_line(game, view, panel).map(|text| NoticeLayout::new(area, font, text));
        let notice_end = notice.as_ref().map_or(0, |notice| notice.rect.bottom());
        let below_notice = background.below(notice_end * zoom.factor());

        // The prompt's room is kept even while it gives way, so that the board stays still.
        // A review needs all the room, so a passing notice lies over its top wall.
        let mut clear = below_notice;
        if view.review.is_some() {
            clear = background;
        } else if let Some(prompt) = &view.prompt {
            clear =
                clear.below(NoticeLayout::new(area, font, prompt).rect.bottom() * zoom.factor());
        }
        let mut panel_layout = None;
        if let Some(panel) = panel
            && panel.keeps_clear
        {
            let slim = slim_panel(below_notice, zoom, viewport.thumb, font, panel);
            clear = clear.above(slim.pixels().y);
            panel_layout = Some(slim);
        }
        if view.review.is_some() {
            clear = clear.below(clear.y + CROSS_OVERHANG);
            clear = clear.above(clear.bottom() - CROSS_OVERHANG);
        }

        let board = BoardLayout::new(viewport, background, clear, game, view);
        let player = board.camera.square(game.player().position());
        if let Some(panel) = panel
            && !panel.keeps_clear
        {
            let clearance = player.width / CLEARANCE_DIVISOR;
            let avoid = Avoid {
                board: board.camera.map.inset(-clearance),
                player: player.inset(-clearance),
            };
            panel_layout = Some(boxed_panel(
                below_notice,
                zoom,
                viewport.thumb,
                font,
                panel,
                avoid,
            ));
        }
        let mut marker = None;
        // A marker would only be in the way of a panel, or of what a slim one leaves to be read.
        if let Some(goal) = view.goal
            && panel.is_none()
        {
            marker = MarkerLayout::new(
                zoom.dots_over(board.window),
                zoom.dot_at(player.centre()),
                zoom.dot_at(board.camera.square(goal).centre()),
            );
        }
        Self {
            zoom,
            background,
            board,
            marker,
            status: StatusLayout::new(dock.screen, font, game, view),
            dock,
            notice,
            panel: panel_layout,
        }
    }
}

/// The notice, the banner or the prompt, whichever comes first. The banner gives way to any panel,
/// and the prompt to a win and to a table of keys.
fn top_line<'a>(game: &Game, view: &'a View, panel: Option<&Panel>) -> Option<&'a str> {
    if let Some(notice) = &view.notice {
        return Some(notice);
    }
    if view.banner.is_some() && panel.is_none() {
        return view.banner.as_deref();
    }
    let shows_table = panel.is_some_and(|panel| !panel.table.is_empty());
    if game.outcome() == Outcome::Won || shows_table {
        return None;
    }
    view.prompt.as_deref()
}
