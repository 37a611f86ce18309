//! Short flourishes that follow events. They never touch the rules.

use crate::{
    draw::{
        raster::Point,
        texture::{Look, Texture},
    },
    game::{Event, Game, Position},
};

const FRAME_TICKS: i32 = 4;
const SPARKLE: Flourish = Flourish {
    texture: Texture::Sparkle,
    frames: 5,
};
const DUST: Flourish = Flourish {
    texture: Texture::Dust,
    frames: 4,
};

const RINGS_FOR_OPEN_EXIT: i32 = 1;
const RINGS_FOR_WIN: i32 = 3;
/// A burst's first ring, clockwise from the top. Each ring lies this much further out.
const RING: [Point; 6] = [
    Point::new(0, -40),
    Point::new(36, -20),
    Point::new(36, 20),
    Point::new(0, 40),
    Point::new(-36, 20),
    Point::new(-36, -20),
];
const TICKS_BEFORE_FIRST_RING: i32 = 4;
const TICKS_BETWEEN_RINGS: i32 = 10;
const TICKS_BETWEEN_SPARKLES: i32 = 2;

/// An animation that plays once.
#[derive(Clone, Copy)]
struct Flourish {
    texture: Texture,
    frames: i32,
}

struct Effect {
    flourish: Flourish,
    at: Position,
    /// The age is in ticks, and is negative while the effect waits its turn.
    age: i32,
}

#[derive(Default)]
pub struct Effects(Vec<Effect>);

impl Effects {
    /// Ages the effects by a tick, and starts those for this tick's events.
    pub fn tick(&mut self, events: &[Event], game: &Game) {
        for effect in &mut self.0 {
            effect.age += 1;
        }
        self.0
            .retain(|effect| effect.age < effect.flourish.frames * FRAME_TICKS);

        let player = game.player().position();
        let exit = game.map().exit().into();
        for event in events {
            match *event {
                Event::TookCoin(cell) => self.start(SPARKLE, cell.into(), 0),
                Event::Landed | Event::Caught => self.start(DUST, player, 0),
                Event::ExitOpened => self.burst(exit, RINGS_FOR_OPEN_EXIT),
                Event::Won => self.burst(exit, RINGS_FOR_WIN),
                Event::Moved { .. } | Event::Bumped | Event::Jumped => {}
            }
        }
    }

    /// Starts an effect after `delay` ticks.
    fn start(&mut self, flourish: Flourish, at: Position, delay: i32) {
        self.0.push(Effect {
            flourish,
            at,
            age: -delay,
        });
    }

    /// Starts rings of sparkles, which spread outward.
    fn burst(&mut self, centre: Position, rings: i32) {
        self.start(SPARKLE, centre, 0);
        for ring in 1..=rings {
            let mut delay = TICKS_BEFORE_FIRST_RING + (ring - 1) * TICKS_BETWEEN_RINGS;
            for mut offset in RING {
                // Every second ring is flipped, so that the sparkles do not line up.
                if ring % 2 == 0 {
                    offset = Point::new(offset.y, offset.x);
                }
                let at = Position {
                    x: centre.x + offset.x * ring,
                    y: centre.y + offset.y * ring,
                };
                self.start(SPARKLE, at, delay);
                delay += TICKS_BETWEEN_SPARKLES;
            }
        }
    }

    /// The picture and the place of each effect that has begun.
    pub(crate) fn showing(&self) -> impl Iterator<Item = (Look, Position)> {
        let begun = self.0.iter().filter(|effect| effect.age >= 0);
        begun.map(|effect| {
            let frame = (effect.age / FRAME_TICKS) as u32;
            (effect.flourish.texture.frame(frame), effect.at)
        })
    }
}
