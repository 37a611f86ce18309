//! What a step does to the terrain.

use crate::{
    game::{
        board::Board,
        changes::BoardChange,
        event::Event,
        movement::{Gait, Step},
    },
    map::{Cell, Tile},
};

/// Breaks any crack behind the player and moves any crate ahead, as `step` takes the player out
/// of the cell `from`.
pub(in crate::game) fn change_terrain(
    board: &mut Board,
    from: Cell,
    step: Step,
    events: &mut Vec<Event>,
) {
    let has_stood_there = step.gait != Gait::LeapDown;
    if has_stood_there && board.terrain_at(from) == Some(Tile::Crack) {
        board.change(BoardChange::CrackBroken(from));
        events.push(Event::BrokeCrack(from));
    }
    if step.gait == Gait::Push {
        let crate_cell = from.step(step.direction);
        let beyond = crate_cell.step(step.direction);
        if board.terrain_at(beyond) == Some(Tile::Pit) {
            board.change(BoardChange::PitFilled(crate_cell, step.direction));
            events.push(Event::FilledPit(beyond));
        } else {
            board.change(BoardChange::CratePushed(crate_cell, step.direction));
        }
    }
}
