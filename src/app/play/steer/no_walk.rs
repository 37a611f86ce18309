//! What to tell a user whose click leads nowhere.

use crate::{
    game::Game,
    map::{Cell, Tile},
};

/// The tiles that only a click from the next cell enters, and what they are called.
const DELIBERATE_TILES: [(Tile, &str); 5] = [
    (Tile::Ice, "ice"),
    (Tile::Crate, "a crate"),
    (Tile::Crack, "a crack"),
    (Tile::Plate, "a plate"),
    (Tile::Gate, "an open gate"),
];

const LEAP_RULE: &str = "A leap crosses one pit, to the left or right only.";

/// Why no walk leads to `goal`, and what to click instead.
pub(super) fn why_no_walk(goal: Cell, game: &Game) -> String {
    let map = game.map();
    if map.holds(Tile::Wall, goal) {
        return "That is a wall. Click the floor to walk there.".into();
    }
    if goal == map.exit() && !game.is_exit_open() {
        return "The exit is locked until you have every coin.".into();
    }
    if game.board().terrain_at(goal) == Some(Tile::Pit) {
        return format!("{LEAP_RULE} Click its far side.");
    }
    if !map.has_terrain() {
        return "No walk leads there, or it is too far.".into();
    }

    let has = |tile| map.grid().all(tile).count() > 0;
    let mut names = Vec::new();
    for (tile, name) in DELIBERATE_TILES {
        if has(tile) {
            names.push(name);
        }
    }
    if names.is_empty() {
        return format!("No walk leads there. {LEAP_RULE}");
    }
    let things = names.join(" or ");
    let or_leap = if has(Tile::Crack) {
        ", or the far side of a gap"
    } else {
        ""
    };
    format!("No plain walk leads there. Stand next to {things} and click it{or_leap}.")
}
