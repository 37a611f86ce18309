//! Keeps a [`View`] in step with a game, whether it is being played or watched.

use crate::{
    draw::{Canvas, Panel, Size, Theme, View, ui},
    game::{Event, Game, TICKS_PER_SECOND},
    map::Cell,
};

const NOTICE_TICKS: u32 = 4 * TICKS_PER_SECOND;

pub(super) struct Stage {
    pub view: View,
    /// The player's cell and the count of coins for which the goal was found.
    goal_for: Option<(Cell, usize)>,
    notice_ticks: u32,
}

impl Stage {
    pub fn new(game: &Game, title: String, theme: Theme) -> Self {
        let mut stage = Self {
            view: View {
                title,
                theme,
                ..View::default()
            },
            goal_for: None,
            notice_ticks: 0,
        };
        stage.find_goal(game);
        stage
    }

    /// Shows a line for a few seconds.
    pub fn say(&mut self, notice: impl Into<String>) {
        (self.view.notice, self.notice_ticks) = (Some(notice.into()), NOTICE_TICKS);
    }

    pub fn tick(&mut self, events: &[Event], game: &Game) {
        self.view.tick(events, game);
        self.find_goal(game);
        if self.notice_ticks == 1 {
            self.view.notice = None;
        }
        self.notice_ticks = self.notice_ticks.saturating_sub(1);
    }

    pub fn draw(&self, canvas: &mut Canvas, size: Size, game: &Game, panel: Option<Panel>) {
        canvas.draw(size, |canvas| {
            ui::game_screen(canvas, game, &self.view, panel.as_ref())
        });
    }

    fn find_goal(&mut self, game: &Game) {
        let now = (game.player().cell(), game.coins_left());
        if self.goal_for.replace(now) != Some(now) {
            self.view.goal = if game.is_exit_open() {
                Some(game.map().exit())
            } else {
                game.coins().nearest(now.0)
            };
        }
    }
}
