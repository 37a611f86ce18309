//! Keeps a [`View`] in step with a game, whether it is being played or watched.

use crate::{
    draw::{Canvas, Panel, Point, Size, Target, Theme, View, ui},
    game::{Event, Game, TICKS_PER_SECOND},
    map::Cell,
};

const NOTICE_TICKS: u32 = 4 * TICKS_PER_SECOND;

pub struct Stage {
    pub view: View,
    /// The player's cell and the count of coins left when the goal was last looked for.
    goal_found_for: Option<(Cell, usize)>,
    notice_ticks_left: u32,
}

impl Stage {
    pub fn new(game: &Game, title: String, theme: Theme) -> Self {
        let mut stage = Self {
            view: View {
                title,
                theme,
                ..View::default()
            },
            goal_found_for: None,
            notice_ticks_left: 0,
        };
        stage.find_goal(game);
        stage
    }

    /// Shows a line across the top for a few seconds.
    pub fn say(&mut self, notice: impl Into<String>) {
        self.view.notice = Some(notice.into());
        self.notice_ticks_left = NOTICE_TICKS;
    }

    /// Follows one tick of `game`, in which `events` happened.
    pub fn tick(&mut self, events: &[Event], game: &Game) {
        self.view.tick(events, game);
        self.find_goal(game);
        self.notice_ticks_left = self.notice_ticks_left.saturating_sub(1);
        if self.notice_ticks_left == 0 {
            self.view.notice = None;
        }
    }

    /// Takes down what was said, so that the banner shows at once.
    pub fn hush(&mut self) {
        self.notice_ticks_left = 0;
    }

    /// What lies under `point`, when `game` is drawn on `canvas` with `panel`.
    pub fn target_at(
        &self,
        point: Point,
        canvas: &Canvas,
        game: &Game,
        panel: Option<&Panel>,
    ) -> Option<Target> {
        ui::game_target(canvas, game, &self.view, panel, point)
    }

    pub fn draw(&self, canvas: &mut Canvas, size: Size, game: &Game, panel: Option<&Panel>) {
        canvas.draw(size, |canvas| {
            ui::game_screen(canvas, game, &self.view, panel)
        });
    }

    /// Points the view at the nearest coin or the open exit, if that can have changed.
    fn find_goal(&mut self, game: &Game) {
        let player = game.player().cell();
        let situation = Some((player, game.coins_left()));
        if self.goal_found_for == situation {
            return;
        }
        self.goal_found_for = situation;
        self.view.goal = if game.is_exit_open() {
            Some(game.map().exit())
        } else {
            game.coins().nearest(player)
        };
    }
}
