//! Short flourishes that follow events. They never touch the rules.

use super::{Canvas, Texture, camera::Camera};
use crate::game::{Event, Game, Position};

const FRAME_TICKS: i32 = 4;

struct Effect {
    texture: Texture,
    frames: i32,
    at: Position,
    /// Negative while it waits its turn.
    age: i32,
}

#[derive(Default)]
pub struct Effects(Vec<Effect>);

impl Effects {
    /// Ages the effects by a tick, and starts those for this tick's events.
    pub fn tick(&mut self, events: &[Event], game: &Game) {
        self.0.iter_mut().for_each(|effect| effect.age += 1);
        self.0
            .retain(|effect| effect.age < effect.frames * FRAME_TICKS);
        let (player, exit) = (game.player().position(), game.map().exit().into());
        for event in events {
            match *event {
                Event::TookCoin(cell) => self.sparkle(cell.into(), 0),
                Event::Landed | Event::Caught => self.0.push(Effect {
                    texture: Texture::Dust,
                    frames: 4,
                    at: player,
                    age: 0,
                }),
                Event::ExitOpened => self.burst(exit, 1),
                Event::Won => self.burst(exit, 3),
                Event::Moved { .. } | Event::Bumped | Event::Jumped => {}
            }
        }
    }

    fn sparkle(&mut self, at: Position, delay: i32) {
        self.0.push(Effect {
            texture: Texture::Sparkle,
            frames: 5,
            at,
            age: -delay,
        });
    }

    /// Rings of sparkles, spreading outward.
    fn burst(&mut self, centre: Position, rings: i32) {
        self.sparkle(centre, 0);
        for ring in 1..=rings {
            for (index, (x, y)) in
                (0..).zip([(0, -10), (9, -5), (9, 5), (0, 10), (-9, 5), (-9, -5)])
            {
                let (x, y) = if ring % 2 == 0 { (y, x) } else { (x, y) };
                let at = Position {
                    x: centre.x + x * ring * 4,
                    y: centre.y + y * ring * 4,
                };
                self.sparkle(at, 10 * ring + 2 * index - 6);
            }
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, camera: &Camera) {
        for effect in self.0.iter().filter(|effect| effect.age >= 0) {
            canvas.sprite(
                effect.texture.frame((effect.age / FRAME_TICKS) as u32),
                camera.place(effect.at),
                camera.cell,
            );
        }
    }
}
