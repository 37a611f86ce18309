//! `so_long replay`: one replay, until the window is closed.

use std::sync::Arc;

use super::{
    Mode, Output,
    keys::{Action, Key},
    spectate::Spectate,
};
use crate::{
    draw::{Canvas, Size, Theme, window_size},
    game::Script,
    map::Map,
};

pub(super) struct Screening {
    spectate: Spectate,
    left: bool,
}

impl Screening {
    pub fn new(map: Arc<Map>, keys: Script, name: String) -> Self {
        Self {
            spectate: Spectate::new(map, keys, name, Theme::default()),
            left: false,
        }
    }
}

impl Mode for Screening {
    fn title(&self) -> String {
        format!("so_long: replay of {}", self.spectate.stage.view.title)
    }

    fn size(&self) -> Size {
        window_size(self.spectate.game.map().grid())
    }

    fn press(&mut self, _: Key, action: Action, out: &mut Vec<Output>) {
        self.left |= !self.spectate.press(action, out) && action == Action::Leave;
    }

    fn tick(&mut self, out: &mut Vec<Output>) {
        self.spectate.tick(out);
    }

    fn draw(&self, canvas: &mut Canvas, size: Size) {
        self.spectate
            .stage
            .draw(canvas, size, &self.spectate.game, self.spectate.panel());
    }

    fn is_done(&self) -> bool {
        self.left
    }
}
