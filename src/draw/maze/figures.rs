//! The player and the enemies.

use super::camera::Camera;
use crate::{
    draw::{
        raster::{Canvas, Depth, Rect, Standing},
        texture::{Look, Texture},
    },
    game::{Actor, CELL, Game, Outcome, Pose, Position},
    map::Direction,
};

/// How far above its cell's base a figure stands, in the rules' pixels.
const LIFT: i32 = 12;
const SHADOW_LIFT: i32 = 8;
/// A shadow shrinks through this many frames as its figure rises by one cell.
const SHADOW_FRAMES: i32 = 3;
/// An enemy this many cells off the screen may still reach on to it, with a jump or an arrow.
const REACH_CELLS: i32 = 2;

const ASLEEP_FRAME_BEATS: u32 = 4;
const CAUGHT_FRAME_BEATS: u32 = 4;
const WIN_FRAME_BEATS: u32 = 2;

/// An actor as it is to be drawn.
pub(super) struct Figure {
    pub look: Look,
    pub at: Position,
    /// How far it has jumped off the ground.
    pub height: i32,
}

impl Figure {
    /// The actor with this look, turned to face the way that it does.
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

    /// Where it and its shadow go on screen. `in_front` puts it over others on the same line.
    pub fn standing(&self, camera: &Camera, in_front: bool) -> Standing {
        let square = camera.square(self.at);
        let shadow_frame = self.height * SHADOW_FRAMES / (CELL + 1);
        Standing {
            look: self.look,
            rect: square.offset(0, -camera.scale(LIFT + self.height)),
            shadow: Texture::Shadow.frame(shadow_frame as u32),
            shadow_rect: square.offset(0, -camera.scale(SHADOW_LIFT)),
            depth: Depth {
                y: self.at.y,
                in_front,
                x: self.at.x,
            },
        }
    }
}

/// Draws the player and the enemies in sight, the lower over the higher.
pub(super) fn draw_figures(canvas: &mut Canvas, game: &Game, beat: u32, camera: &Camera) {
    let (first, end) = camera.cells_in(within_reach(canvas, camera));
    for patroller in game.patrollers_about(first, end) {
        let actor = patroller.actor();
        let look = Texture::Patroller.frame(gait(actor, beat));
        queue_enemy(canvas, actor, look, patroller.heading(), camera);
    }
    for chaser in game.chasers() {
        let actor = chaser.actor();
        if chaser.is_awake() {
            let look = Texture::Chaser.frame(gait(actor, beat));
            queue_enemy(canvas, actor, look, chaser.heading(), camera);
        } else {
            let look = Texture::ChaserAsleep.frame(gait(actor, beat) / ASLEEP_FRAME_BEATS);
            queue_enemy(canvas, actor, look, None, camera);
        }
    }

    let player = Figure::of(game.player(), player_look(game, beat)).standing(camera, false);
    let player_rect = player.rect;
    canvas.queue(player);
    canvas.draw_queue();
    if game.outcome() == Outcome::Caught {
        canvas.sprite(Texture::Dizzy.frame(beat), player_rect);
    }
}

/// The area from which an enemy could show on screen.
fn within_reach(canvas: &Canvas, camera: &Camera) -> Rect {
    canvas.clip().inset(-REACH_CELLS * camera.cell)
}

/// If an enemy could show, draws an arrow on the cell that it heads for, and queues its figure.
fn queue_enemy(
    canvas: &mut Canvas,
    actor: &Actor,
    look: Look,
    heading: Option<Direction>,
    camera: &Camera,
) {
    if !within_reach(canvas, camera).contains(camera.place(actor.position())) {
        return;
    }
    if let Some(way) = heading {
        let next = camera.square(actor.cell().step(way));
        canvas.sprite(Texture::StepArrow.frame(way as u32), next);
    }
    // An enemy goes in front of the player, so that what caught the player shows.
    canvas.queue(Figure::of(actor, look).standing(camera, true));
}

/// An enemy's frame, which follows its stride while it runs and the beat while it rests.
fn gait(actor: &Actor, beat: u32) -> u32 {
    match actor.pose() {
        Pose::Run(frame) => frame.into(),
        _ => beat,
    }
}

/// The player's picture, which follows the outcome once there is one, and the pose until then.
fn player_look(game: &Game, beat: u32) -> Look {
    if game.outcome() == Outcome::Caught {
        return Texture::PlayerCaught.frame(beat / CAUGHT_FRAME_BEATS);
    }
    if game.outcome() == Outcome::Won && game.is_over() {
        return Texture::PlayerWin.frame(beat / WIN_FRAME_BEATS);
    }
    match game.player().pose() {
        Pose::Idle(_) => Texture::PlayerIdle.frame(beat),
        Pose::Run(frame) => Texture::PlayerRun.frame(frame.into()),
        Pose::Crouch => Texture::PlayerJump.frame(0),
        Pose::Rise => Texture::PlayerJump.frame(1),
        Pose::Drop => Texture::PlayerJump.frame(2),
        Pose::Land => Texture::PlayerJump.frame(3),
    }
}
