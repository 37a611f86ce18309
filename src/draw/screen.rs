//! A game, in a window or as a picture.

use super::{
    BAR_HEIGHT, Canvas, Panel, Point, Rect, Size, Texture, View,
    camera::Camera,
    colour::{EDGE, INK},
};
use crate::{
    game::{CELL, Game, Outcome},
    map::Grid,
};

/// Room for the status bar's figures and the list of keys.
const SMALLEST_WINDOW: Size = Size::new(640, 400 + BAR_HEIGHT);

/// With smaller cells than this, the player and the exit are hard to find without pins.
const SMALLEST_LEGIBLE: i32 = 16;
const PROMPT_HEIGHT: i32 = 52;

/// The window that shows all of a map.
pub fn window_size(grid: &Grid) -> Size {
    let (width, height) = (
        grid.width() as i32 * CELL,
        grid.height() as i32 * CELL + BAR_HEIGHT,
    );
    Size::new(
        width.max(SMALLEST_WINDOW.width),
        height.max(SMALLEST_WINDOW.height),
    )
}

impl Canvas {
    /// A marker where the line from the player to an unseen `goal` leaves the screen.
    fn pointer(&mut self, goal: Rect, player: Point, icon: Texture) {
        const SIDE: i32 = 48;
        let track = self.clip.inset(SIDE + 8);
        if !Rect::square(goal.centre(), 1)
            .intersect(self.clip)
            .is_empty()
            || track.is_empty()
        {
            return;
        }
        let from = Point::new(
            (player.x + CELL / 2).clamp(track.x, track.right()),
            (player.y + CELL / 2).clamp(track.y, track.bottom()),
        );
        let (dx, dy) = (
            f64::from(goal.centre().x - from.x),
            f64::from(goal.centre().y - from.y),
        );
        let share = |delta: f64, at: i32, low: i32, high: i32| {
            f64::from(if delta < 0.0 { at - low } else { high - at }) / delta.abs()
        };
        // A zero delta gives infinity or NaN, both of which `min` passes over.
        let share = share(dx, from.x, track.x, track.right()).min(share(
            dy,
            from.y,
            track.y,
            track.bottom(),
        ));
        let centre = from.offset((dx * share) as i32, (dy * share) as i32);

        // The strip's eight arrows run clockwise from up.
        let sign = |own: f64, other: f64| {
            if own.abs() * 2.4 < other.abs() {
                0
            } else {
                own.signum() as i32
            }
        };
        let (x, y) = (sign(dx, dy), sign(dy, dx));
        let frame = [[7, 0, 1], [6, 0, 2], [5, 4, 3]][(y + 1) as usize][(x + 1) as usize];
        let reach = if x != 0 && y != 0 { 25 } else { 37 };
        let corner = centre.offset(-SIDE / 2, -SIDE / 2);
        self.card(Rect::square(corner, SIDE), EDGE, INK);
        self.sprite(icon.frame(0), corner.offset(8, 8), 32);
        self.sprite(
            Texture::Pointer.frame(frame),
            corner.offset(x * reach, y * reach),
            SIDE,
        );
    }
}

/// The maze alone, filling the canvas with cells of this size.
pub fn picture(canvas: &mut Canvas, game: &Game, view: &View, cell: i32) {
    canvas.world(
        game,
        view,
        Camera::fitting(game.map().grid(), canvas.bounds(), cell),
    );
}

/// The maze, the status bar, and whatever lies over them.
pub fn game_screen(canvas: &mut Canvas, game: &Game, view: &View, panel: Option<&Panel>) {
    let area = canvas.above_bar();
    let (grid, player) = (game.map().grid(), game.player().position());
    let prompt = view.prompt.as_deref().filter(|_| {
        game.outcome() != Outcome::Won && panel.is_none_or(|panel| panel.table.is_empty())
    });
    // Over a map that fits, a prompt hides only wall. One that scrolls must pass below it.
    let top = if view.prompt.is_some() && grid.height() as i32 * CELL > area.height {
        PROMPT_HEIGHT.min(area.height)
    } else {
        0
    };
    let maze = Rect {
        y: top,
        height: area.height - top,
        ..area
    };
    canvas.fill(
        Rect {
            height: top,
            ..area
        },
        INK,
    );
    let camera = if view.whole_map {
        Camera::fitting(grid, maze, CELL)
    } else {
        Camera::following(grid, maze, player)
    };
    canvas.clipped(maze, |canvas| {
        canvas.world(game, view, camera);
        if camera.shows_tiles() && camera.cell < SMALLEST_LEGIBLE {
            canvas.pins(game, &camera);
        }
        if let Some(goal) = view.goal {
            let icon = if game.is_exit_open() {
                Texture::ExitOpen
            } else {
                Texture::Coin
            };
            canvas.pointer(
                Rect::square(camera.place(goal), camera.cell),
                camera.place(player),
                icon,
            );
        }
    });
    let bar = canvas.bar();
    canvas.status(bar, game, view);
    if let Some(notice) = view.notice.as_deref().or(prompt) {
        canvas.notice(notice, area);
    }
    if let Some(panel) = panel {
        canvas.panel(
            panel,
            area,
            Rect::square(camera.place(player), camera.cell).inset(-24),
        );
    }
}
