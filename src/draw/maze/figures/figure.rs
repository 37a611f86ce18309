//! A picture that stands on the floor, with its shadow.

use crate::{
    draw::{
        maze::camera::Camera,
        raster::{Depth, Standing},
        texture::{Look, Texture},
    },
    game::{Actor, CELL, Position},
};

/// How far above its cell's base a figure stands, in the rules' pixels.
const LIFT: i32 = 12;
const SHADOW_LIFT: i32 = 8;
/// A shadow shrinks through this many frames as its figure rises by one cell.
const SHADOW_FRAMES: i32 = 3;

/// An actor as it is to be drawn.
pub struct Figure {
    pub look: Look,
    pub at: Position,
    /// How far it has jumped off the ground.
    pub height: i32,
}

impl Figure {
    /// The actor with this look, which is mirrored if the actor last turned left.
    pub fn of(actor: &Actor, look: Look) -> Self {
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
