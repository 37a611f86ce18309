//! Short flourishes that follow events. They never touch the rules.

use super::{
    departure::{DEPARTURE_TICKS, Departure},
    terrain::TerrainEffects,
};
use crate::{
    draw::{
        raster::Point,
        texture::{Look, Texture},
    },
    game::{Actor, CELL, Event, Game, Outcome, Position},
    map::Direction,
};

const FRAME_TICKS: i32 = 4;
const SPARKLE: Flourish = Flourish {
    texture: Texture::Sparkle,
    frames: 5,
    rise: 0,
};
const DUST: Flourish = Flourish {
    texture: Texture::Dust,
    frames: 4,
    rise: 0,
};
const PUFF: Flourish = Flourish {
    texture: Texture::Puff,
    frames: 4,
    rise: 0,
};
const COIN_POP: Flourish = Flourish {
    texture: Texture::CoinTaken,
    frames: 4,
    rise: CELL,
};

/// A puff is drawn this far above the floor, as the player is.
const PUFF_LIFT: i32 = 12;
/// How far a bump moves the player toward the obstacle on each tick: in, back too far, and home.
const RECOIL: [i32; 10] = [4, 8, 8, 4, 0, -4, -4, -4, -4, 0];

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
    /// How far it goes up while it plays.
    rise: i32,
}

impl Flourish {
    const fn ticks(self) -> i32 {
        self.frames * FRAME_TICKS
    }

    /// How far it has risen at this age. It slows as it goes, like something thrown.
    fn height(self, age: i32) -> i32 {
        let ticks_left = self.ticks() - age;
        self.rise - self.rise * ticks_left.pow(2) / self.ticks().pow(2)
    }
}

struct Effect {
    flourish: Flourish,
    at: Position,
    /// The age is in ticks, and is negative while the effect waits its turn.
    age: i32,
}

/// The player's latest bump.
#[derive(Clone, Copy)]
struct Bump {
    way: Direction,
    age: usize,
}

#[derive(Default)]
pub struct Effects {
    playing: Vec<Effect>,
    bump: Option<Bump>,
    /// How long the winner has stood in the exit.
    ticks_in_exit: u32,
    terrain: TerrainEffects,
}

impl Effects {
    /// Ages the effects by a tick, and starts those for this tick's events.
    pub fn tick(&mut self, events: &[Event], game: &Game) {
        self.grow_older();
        self.follow_departure(game);
        if game.map().has_terrain() {
            self.follow_terrain(game);
        }
        let player = game.player().position();
        let exit = game.map().exit().into();
        for event in events {
            match *event {
                Event::TookCoin(cell) => self.pop_coin(cell.into()),
                Event::Bumped => self.start_bump(game.player()),
                Event::Leapt | Event::Landed | Event::Caught => self.start(DUST, player, 0),
                Event::ExitOpened => self.burst(exit, RINGS_FOR_OPEN_EXIT),
                Event::Won => self.burst(exit, RINGS_FOR_WIN),
                Event::BrokeCrack(cell) => self.terrain.start_crumbling(cell),
                Event::FilledPit(cell) => self.terrain.start_sinking(cell),
                // The player's pose shows these.
                Event::Moved { .. } | Event::Jumped | Event::Pushed | Event::Slid => {}
            }
        }
    }

    /// Adds a tick to the age of everything, and forgets what has played out.
    fn grow_older(&mut self) {
        for effect in &mut self.playing {
            effect.age += 1;
        }
        self.playing
            .retain(|effect| effect.age < effect.flourish.ticks());
        if let Some(bump) = &mut self.bump {
            bump.age += 1;
            if bump.age == RECOIL.len() {
                self.bump = None;
            }
        }
    }

    /// Counts the winner's ticks in the exit, and leaves a sparkle where the winner vanishes.
    fn follow_departure(&mut self, game: &Game) {
        if game.outcome() != Outcome::Won || !game.is_over() {
            self.ticks_in_exit = 0;
        } else if self.ticks_in_exit < DEPARTURE_TICKS {
            self.ticks_in_exit += 1;
            if self.ticks_in_exit == DEPARTURE_TICKS {
                self.start(SPARKLE, game.map().exit().into(), 0);
            }
        }
    }

    /// Moves the terrain on, and raises dust where a crate comes to rest in a pit.
    fn follow_terrain(&mut self, game: &Game) {
        if let Some(pit) = self.terrain.tick(game) {
            self.start(DUST, pit.into(), 0);
        }
    }

    /// Throws a coin up from `at`. It ends in a sparkle.
    fn pop_coin(&mut self, at: Position) {
        self.start(COIN_POP, at, 0);
        let top = Position {
            y: at.y - COIN_POP.rise,
            ..at
        };
        self.start(SPARKLE, top, COIN_POP.ticks() - FRAME_TICKS);
    }

    /// Starts the recoil, and a puff on the edge of the cell that `player` ran into.
    fn start_bump(&mut self, player: &Actor) {
        let way = player.direction();
        self.bump = Some(Bump { way, age: 0 });
        let (dx, dy) = way.offset();
        let edge = Position {
            x: player.position().x + dx * CELL / 2,
            y: player.position().y + dy * CELL / 2 - player.height() - PUFF_LIFT,
        };
        self.start(PUFF, edge, 0);
    }

    /// Starts an effect after `delay` ticks.
    fn start(&mut self, flourish: Flourish, at: Position, delay: i32) {
        self.playing.push(Effect {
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
        let begun = self.playing.iter().filter(|effect| effect.age >= 0);
        begun.map(|effect| {
            let frame = (effect.age / FRAME_TICKS) as u32;
            let at = Position {
                y: effect.at.y - effect.flourish.height(effect.age),
                ..effect.at
            };
            (effect.flourish.texture.frame(frame), at)
        })
    }

    /// How far a bump has knocked the player's picture out of place, in the rules' pixels.
    pub(crate) fn recoil(&self) -> Point {
        let Some(bump) = self.bump else {
            return Point::default();
        };
        let (dx, dy) = bump.way.offset();
        Point::new(dx * RECOIL[bump.age], dy * RECOIL[bump.age])
    }

    /// The crumbling, sinking, opening and shutting that is under way.
    pub(crate) fn terrain(&self) -> &TerrainEffects {
        &self.terrain
    }

    /// How far the winner has gone through the exit.
    pub(crate) fn departure(&self) -> Departure {
        Departure::after(self.ticks_in_exit)
    }
}
