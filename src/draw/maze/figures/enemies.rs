//! How the enemies look, and the marks that tell what each will do.

use super::figure::Figure;
use crate::{
    draw::{
        maze::camera::Camera,
        raster::Canvas,
        texture::{Look, Texture},
    },
    game::{Actor, CELL, Chaser, Game, Outcome, Patroller, Pose, Position, PushedCrate},
    map::Direction,
};

/// An enemy this many cells off the screen may still reach on to it, with a jump or an arrow.
const REACH_CELLS: i32 = 2;
const ASLEEP_FRAME_BEATS: u32 = 4;
/// How far above a dazed enemy its stars circle, in the rules' pixels.
const STARS_LIFT: i32 = 16;
/// An enemy is drawn at least this far from a player who is caught, so that both can be seen.
const CATCHER_GAP: i32 = 44;
/// How high an enemy stands on top of a crate, in the rules' pixels.
const CRATE_HEIGHT: i32 = 24;

/// What there is to draw of one enemy.
struct EnemyPicture {
    actor: Actor,
    look: Look,
    /// The way of the arrow that warns of its next step, if it needs one.
    warning: Option<Direction>,
    is_dazed: bool,
}

/// Draws the marks of the enemies in sight, and queues their figures.
pub(super) fn queue_enemies(canvas: &mut Canvas, game: &Game, beat: u32, camera: &Camera) {
    let in_sight = canvas.clip().inset(-REACH_CELLS * camera.cell);
    let (first, end) = camera.cells_in(in_sight);
    for patroller in game.patrollers_about(first, end) {
        if in_sight.contains(camera.place(patroller.actor().position())) {
            EnemyPicture::of_patroller(&patroller, game, beat).queue(canvas, game, beat, camera);
        }
    }
    for chaser in game.chasers() {
        if in_sight.contains(camera.place(chaser.actor().position())) {
            EnemyPicture::of_chaser(chaser, game, beat).queue(canvas, game, beat, camera);
        }
    }
}

impl EnemyPicture {
    fn of_patroller(patroller: &Patroller, game: &Game, beat: u32) -> Self {
        let actor = *patroller.actor();
        if game.is_dazed(patroller.spawn()) {
            return Self::dazed(actor, Texture::PatrollerDazed.frame(beat));
        }
        Self {
            actor,
            look: Texture::Patroller
                .facing(patroller.way())
                .frame(gait(&actor, beat)),
            warning: patroller.heading(),
            is_dazed: false,
        }
    }

    fn of_chaser(chaser: &Chaser, game: &Game, beat: u32) -> Self {
        let actor = *chaser.actor();
        if game.is_dazed(chaser.spawn()) {
            return Self::dazed(actor, Texture::ChaserDazed.frame(beat));
        }
        let look = if chaser.is_awake() {
            Texture::Chaser.frame(gait(&actor, beat))
        } else {
            Texture::ChaserAsleep.frame(beat / ASLEEP_FRAME_BEATS)
        };
        Self {
            actor,
            look,
            warning: game.heading_of(chaser),
            is_dazed: false,
        }
    }

    /// A dazed enemy is harmless, so it gets no warning arrow.
    fn dazed(actor: Actor, look: Look) -> Self {
        Self {
            actor,
            look,
            warning: None,
            is_dazed: true,
        }
    }

    /// Draws its arrow or its stars, and queues its figure.
    fn queue(&self, canvas: &mut Canvas, game: &Game, beat: u32, camera: &Camera) {
        if let Some(way) = self.warning {
            let next = camera.square(self.actor.cell().step(way));
            canvas.sprite(Texture::StepArrow.frame(way as u32), next);
        }
        let mut figure = Figure::of(&self.actor, self.look);
        if game.map().has_terrain() {
            figure.at.y -= climb(&self.actor, game);
        }
        if game.outcome() == Outcome::Caught {
            figure.at = stand_clear(figure.at, game.player().position());
        }
        let standing = figure.standing(camera, false);
        if self.is_dazed {
            let stars = standing.rect.offset(0, -camera.scale(STARS_LIFT));
            canvas.sprite(Texture::Dizzy.frame(beat), stars);
        }
        canvas.queue(standing);
    }
}

/// How far crates lift an enemy. It rises with the share of it that is over one.
fn climb(enemy: &Actor, game: &Game) -> i32 {
    let at = enemy.position();
    let overlap = |other: Position| {
        let across = (CELL - (other.x - at.x).abs()).max(0);
        let down = (CELL - (other.y - at.y).abs()).max(0);
        across * down
    };
    let pushed = PushedCrate::ahead_of(game.player());
    let mut area = pushed.map_or(0, |pushed| overlap(pushed.position));
    let neighbours = Direction::ALL.map(|way| enemy.cell().step(way));
    for cell in neighbours.into_iter().chain([enemy.cell()]) {
        let is_pushed = pushed.is_some_and(|pushed| pushed.cell == cell);
        if game.board().crates().contains(cell) && !is_pushed {
            area += overlap(cell.into());
        }
    }
    CRATE_HEIGHT * area / (CELL * CELL)
}

/// Moves an enemy that overlaps the player out to the side that it is on, or else above.
fn stand_clear(mut enemy: Position, player: Position) -> Position {
    let gap_x = enemy.x - player.x;
    let gap_y = enemy.y - player.y;
    if gap_x.abs() >= CATCHER_GAP || gap_y.abs() >= CATCHER_GAP {
        return enemy;
    }
    if gap_x.abs() > gap_y.abs() {
        enemy.x = player.x + gap_x.signum() * CATCHER_GAP;
    } else if gap_y > 0 {
        enemy.y = player.y + CATCHER_GAP;
    } else {
        enemy.y = player.y - CATCHER_GAP;
    }
    enemy
}

/// An enemy's frame, which follows its stride while it runs and the beat while it rests.
fn gait(actor: &Actor, beat: u32) -> u32 {
    match actor.pose() {
        Pose::Run(frame) => frame.into(),
        _ => beat,
    }
}
