//! How the player looks: walking, jumping, pushing, sliding, caught, and going through the door.

use super::figure::Figure;
use crate::{
    draw::{
        maze::camera::Camera,
        raster::Standing,
        texture::{Look, Texture},
        view::{Departure, View},
    },
    game::{Gait, Game, Outcome, Pose},
    map::Direction,
};

const CAUGHT_FRAME_BEATS: u32 = 4;
const WIN_FRAME_BEATS: u32 = 2;
/// With each stride through the door, this many eighths of a cell come off each side of the player.
const SHRINK_EIGHTHS: i32 = 1;

/// The player's picture and its place on screen. There is none after going through the door.
pub(super) fn player_standing(
    game: &Game,
    view: &View,
    beat: u32,
    camera: &Camera,
) -> Option<Standing> {
    let look = match view.effects.departure() {
        Departure::NotBegun => look_in_play(game, view, beat),
        Departure::Leaving { strides, frame } => {
            return Some(leaving(game, strides, frame, camera));
        }
        Departure::Gone => return None,
    };
    let mut figure = Figure::of(game.player(), look);
    let recoil = view.effects.recoil();
    figure.at.x += recoil.x;
    figure.at.y += recoil.y;
    Some(figure.standing(camera, true))
}

/// The player from behind, who grows smaller with each stride into the doorway.
fn leaving(game: &Game, strides: i32, frame: u32, camera: &Camera) -> Standing {
    let look = Texture::PlayerRun.facing(Direction::Up).frame(frame);
    let mut standing = Figure::of(game.player(), look).standing(camera, true);
    let margin = strides * camera.cell * SHRINK_EIGHTHS / 8;
    let doorway = camera.square(game.map().exit());
    standing.rect = doorway.inset(margin).offset(0, margin / 2);
    standing.shadow_rect = standing.rect;
    standing
}

/// The player's picture, which follows the outcome once there is one, and the pose until then.
fn look_in_play(game: &Game, view: &View, beat: u32) -> Look {
    if game.outcome() == Outcome::Caught {
        return Texture::PlayerCaught.frame(beat / CAUGHT_FRAME_BEATS);
    }
    if game.outcome() == Outcome::Won && game.is_over() {
        return Texture::PlayerWin.frame(beat / WIN_FRAME_BEATS);
    }
    let way = game.player().direction();
    let jump = Texture::PlayerJump.facing(way);
    let idle = Texture::PlayerIdle.facing(way).frame(beat);
    match game.player().pose() {
        _ if view.is_waiting => idle,
        Pose::Idle(_) => idle,
        Pose::Run(frame) => {
            let texture = match view.effects.terrain().gait(game) {
                Some(Gait::Push) => Texture::PlayerPush,
                Some(Gait::Slide) => Texture::PlayerSlide,
                _ => Texture::PlayerRun,
            };
            texture.facing(way).frame(frame.into())
        }
        Pose::Crouch => jump.frame(0),
        Pose::Rise => jump.frame(1),
        Pose::Drop => jump.frame(2),
        Pose::Land => jump.frame(3),
    }
}
