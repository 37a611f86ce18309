//! The game on a phone, with nothing but fingers.

mod editor;
mod layout;
mod menus;
mod play;
mod storm;

use std::ops::{Deref, DerefMut};

use so_long::{
    app::{FingerEvent, FingerPhase, InputEvent},
    draw::{Point, Rect, Size, Target, ui::layout::GameLayout},
    map::{Cell, Direction},
};

use crate::common::*;

/// A screen's size, the scale that the site gives it, and the pixels in a thumb.
type Device = (Size, i32, i32);

const UPRIGHT: Device = (Size::new(1170, 2532), 1, 132);
const ON_ITS_SIDE: Device = (Size::new(2532, 1170), 3, 132);
const SWIPE_LENGTH: i32 = 120;
/// A place on an upright phone that is neither the board nor a button.
const BACKDROP: Point = Point::new(600, 1800);

struct Phone {
    player: Player,
    size: Size,
}

impl Deref for Phone {
    type Target = Player;

    fn deref(&self) -> &Player {
        &self.player
    }
}

impl DerefMut for Phone {
    fn deref_mut(&mut self) -> &mut Player {
        &mut self.player
    }
}

impl Phone {
    fn new(mut player: Player, (size, scale, thumb): Device) -> Self {
        player.canvas.display.scale = scale;
        player.canvas.display.thumb = thumb;
        player.app.use_touch(true);
        let mut phone = Self { player, size };
        phone.pass(1);
        phone
    }

    /// Lets ticks pass, and looks at the screen.
    fn pass(&mut self, ticks: usize) -> &mut Self {
        self.player.wait(ticks).frame(self.size);
        self
    }

    fn finger(&mut self, id: i32, phase: FingerPhase, point: Point) -> &mut Self {
        self.send(InputEvent::Finger(FingerEvent { id, phase, point }));
        self
    }

    fn touch(&mut self, point: Point) -> &mut Self {
        self.finger(9, FingerPhase::Down, point)
            .finger(9, FingerPhase::Up, point)
    }

    /// Swipes with finger 0 and leaves it down. Returns where it ends.
    fn slide(&mut self, from: Point, way: Direction) -> Point {
        let (x, y) = way.offset();
        let to = from.offset(x * SWIPE_LENGTH, y * SWIPE_LENGTH);
        self.finger(0, FingerPhase::Down, from)
            .finger(0, FingerPhase::Moved, to);
        to
    }

    fn swipe(&mut self, from: Point, way: Direction) -> &mut Self {
        let to = self.slide(from, way);
        self.finger(0, FingerPhase::Up, to).pass(60)
    }

    fn with_layout<T>(&mut self, read: impl FnOnce(GameLayout) -> T) -> T {
        let (game, panel) = (self.game().clone(), self.app.panel());
        let Player { app, canvas, .. } = &mut self.player;
        let view = app.view().unwrap();
        read(GameLayout::new(
            canvas.viewport(),
            canvas.font(),
            &game,
            view,
            panel.as_ref(),
        ))
    }

    fn dock_button(&mut self, word: &str) -> Point {
        let mut buttons = self.view().dock.iter().flatten();
        let button = buttons.find(|button| button.word == word).unwrap().button;
        self.find(Target::Button(button.unwrap()))
    }

    fn push(&mut self, word: &str) -> &mut Self {
        let point = self.dock_button(word);
        self.touch(point).pass(20)
    }

    /// Taps the panel's button for a job.
    fn answer(&mut self, job: &str) -> &mut Self {
        let keys = self.app.panel().unwrap().keys;
        let label = keys.iter().find(|label| label.job == job).unwrap();
        let point = self.find(Target::Button(label.button.unwrap()));
        self.touch(point).pass(20)
    }

    fn cell(&mut self, x: u32, y: u32) -> Point {
        self.find(Target::Cell(Cell::new(x, y)))
    }

    /// The first pixel of a coarse grid that lies on a target.
    fn find(&self, target: Target) -> Point {
        const STEP: usize = 60;
        let screen = Rect::from(self.size);
        for y in (0..screen.height).step_by(STEP) {
            for x in (0..screen.width).step_by(STEP) {
                if self.app.target_at(Point::new(x, y), &self.canvas) == Some(target) {
                    return Point::new(x, y);
                }
            }
        }
        panic!("{target:?} is not on the screen");
    }
}
