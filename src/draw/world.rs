//! The maze and everything in it.

use super::{
    Canvas, Rect, Texture, View,
    camera::Camera,
    colour::{Colour, TEAL},
    sprite::Look,
    terrain::{Board, scatter},
};
use crate::{
    game::{Actor, CELL, Game, IDLE_FRAME_TICKS, Outcome, Pose, Position},
    map::{Cell, Direction},
};

/// How far above its cell's base a sprite stands, and its shadow lies.
const LIFT: i32 = 12;
const SHADOW_LIFT: i32 = 8;

/// An actor as it is to be drawn.
#[derive(Clone, Copy)]
pub(super) struct Figure {
    pub look: Look,
    pub at: Position,
    pub height: i32,
}

impl Figure {
    fn of(actor: &Actor, look: Look) -> Self {
        Self {
            look: Look {
                mirrored: actor.faces_left(),
                ..look
            },
            at: actor.position(),
            height: actor.height(),
        }
    }
}

/// Everything at rest changes frame together, so most ticks of an idle game draw nothing.
pub(super) fn beat(clock: crate::game::Ticks) -> u32 {
    (clock.0 / u64::from(IDLE_FRAME_TICKS)) as u32
}

impl Canvas {
    /// Floor, walls and exit; coins; actors; effects.
    pub(super) fn world(&mut self, game: &Game, view: &View, camera: Camera) {
        let (map, beat) = (game.map(), beat(view.clock));
        let board = Board {
            grid: map.grid(),
            coins: game.coins(),
            coin_count: game.coins_left(),
            changes: game.board().fingerprint(),
            theme: view.theme,

            camera,
        };
        self.floor_and_walls(&board);
        if !camera.shows_tiles() {
            return self.pins(game, &camera);
        }
        self.exit(map.exit(), game.is_exit_open(), beat, &camera);
        self.coins(&board, beat);
        for &(cell, way) in &view.hint {
            // On the line between two cells, where it hides no coin.
            let (dx, dy) = way.offset();
            let corner = camera
                .place(cell)
                .offset(dx * camera.cell * 5 / 8, dy * camera.cell * 5 / 8);
            self.sprite(Texture::HintArrow.frame(way as u32), corner, camera.cell);
        }
        self.actors(game, beat, &camera);
        view.effects.draw(self, &camera);
    }

    pub(super) fn exit(&mut self, cell: Cell, open: bool, beat: u32, camera: &Camera) {
        let (corner, side) = (camera.place(cell), camera.cell);
        if open {
            for ring in [side / 4, side / 8] {
                self.card_glow(
                    Rect::square(corner, side).inset(-ring),
                    side / 8,
                    TEAL.with_alpha(44),
                );
            }
        }
        self.sprite(
            if open {
                Texture::ExitOpen
            } else {
                Texture::ExitLocked
            }
            .frame(beat / 2),
            corner,
            side,
        );
    }

    /// A rectangle without its corners.
    fn card_glow(&mut self, rect: Rect, notch: i32, colour: Colour) {
        let [top, bottom, ..] = rect.around(rect.inset(notch));
        self.fill(
            Rect {
                y: top.bottom(),
                height: bottom.y - top.bottom(),
                ..rect
            },
            colour,
        );
        for edge in [top, bottom] {
            self.fill(
                Rect {
                    x: edge.x + notch,
                    width: edge.width - 2 * notch,
                    ..edge
                },
                colour,
            );
        }
    }

    pub(super) fn coins(&mut self, board: &Board, beat: u32) {
        let (first, end) = board.camera.cells_in(self.clip);
        let frames = self.art.frames(Texture::Coin);
        board.coins.within(first, end).for_each(|coin| {
            // Each rests face on for a while, then spins once, out of step with its neighbours.
            let frame =
                (beat.wrapping_add(scatter(coin) as u32) % (4 * frames)).saturating_sub(3 * frames);
            self.sprite(
                Texture::Coin.frame(frame),
                board.camera.place(coin),
                board.camera.cell,
            );
        });
    }

    fn actors(&mut self, game: &Game, beat: u32, camera: &Camera) {
        let mut figures = std::mem::take(&mut self.figures);
        let near = self.clip.inset(-2 * camera.cell);
        let (first, end) = camera.cells_in(near);
        let gait = |actor: &Actor| {
            if let Pose::Run(frame) = actor.pose() {
                frame.into()
            } else {
                beat
            }
        };
        let patrollers = game
            .patrollers_about(first, end)
            .map(|enemy| (*enemy.actor(), enemy.heading(), Texture::Patroller, 1));
        let chasers = game.chasers().iter().map(|enemy| match enemy.is_awake() {
            true => (*enemy.actor(), enemy.heading(), Texture::Chaser, 1),
            false => (*enemy.actor(), None, Texture::ChaserAsleep, 4),
        });
        for (actor, heading, texture, slowness) in patrollers.chain(chasers) {
            if !Rect::square(camera.place(actor.position()), 1)
                .intersect(near)
                .is_empty()
            {
                if let Some(way) = heading {
                    self.step_arrow(actor.cell(), way, camera);
                }
                figures.push(Figure::of(&actor, texture.frame(gait(&actor) / slowness)));
            }
        }
        let player = Figure::of(game.player(), player_look(game, beat));
        figures.push(player);

        figures
            .iter()
            .for_each(|figure| self.shadow(figure, camera));
        // Lower over higher; on one line the enemy is in front, so that what caught the player shows.
        figures.sort_unstable_by_key(|figure| {
            (
                figure.at.y,
                figure.look != player.look,
                figure.at.x,
                figure.look.texture as u8,
            )
        });
        figures
            .drain(..)
            .for_each(|figure| self.figure(&figure, camera));
        self.figures = figures;
        if game.outcome() == Outcome::Caught {
            self.figure(
                &Figure {
                    look: Texture::Dizzy.frame(beat),
                    ..player
                },
                camera,
            );
        }
    }

    fn step_arrow(&mut self, from: Cell, way: Direction, camera: &Camera) {
        self.sprite(
            Texture::StepArrow.frame(way as u32),
            camera.place(from.step(way)),
            camera.cell,
        );
    }

    pub(super) fn shadow(&mut self, figure: &Figure, camera: &Camera) {
        let corner = camera
            .place(figure.at)
            .offset(0, -camera.scale(SHADOW_LIFT));
        self.sprite(
            Texture::Shadow.frame((figure.height * 3 / (CELL + 1)) as u32),
            corner,
            camera.cell,
        );
    }

    pub(super) fn figure(&mut self, figure: &Figure, camera: &Camera) {
        self.sprite(
            figure.look,
            camera
                .place(figure.at)
                .offset(0, -camera.scale(LIFT + figure.height)),
            camera.cell,
        );
    }
}

fn player_look(game: &Game, beat: u32) -> Look {
    match (game.outcome(), game.player().pose()) {
        (Outcome::Caught, _) => Texture::PlayerCaught.frame(beat / 4),
        (Outcome::Won, _) if game.is_over() => Texture::PlayerWin.frame(beat / 2),
        (_, Pose::Idle(_)) => Texture::PlayerIdle.frame(beat),
        (_, Pose::Run(frame)) => Texture::PlayerRun.frame(frame.into()),
        (_, Pose::Crouch) => Texture::PlayerJump.frame(0),
        (_, Pose::Rise) => Texture::PlayerJump.frame(1),
        (_, Pose::Drop) => Texture::PlayerJump.frame(2),
        (_, Pose::Land) => Texture::PlayerJump.frame(3),
    }
}
