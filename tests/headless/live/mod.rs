//! Terrain, par and hints as someone at the window meets them.

mod clicks;
mod coach;
mod hints;
mod par;
mod review;
mod sounds;
mod steering;
mod undo;

use std::sync::Arc;

use so_long::map::{ExitRule, Map, Rules};

use crate::common::*;

/// Puts walls around rows that are separated by `/`.
fn walled(rows: &str) -> String {
    let wall = "1".repeat(rows.split('/').next().unwrap().len() + 2);
    format!("{wall} 1{}1 {wall}", rows.replace('/', "1 1"))
}

fn player_on(rows: &str) -> Player {
    let mut player = Player::on(&walled(rows), &Sandbox::new());
    // The sandbox is gone, so nothing may be saved.
    player.disk_is_stalled = true;
    player
}

/// A small map with every kind of terrain, and these enemies. It may have no win.
pub fn random_terrain(enemies: &str, dice: &mut Dice) -> Arc<Map> {
    loop {
        let terrain = dice.pick(&["__%%~~~$+|", "___%%%%$$", "~~~~~~~_%$", "_%~$$++|"]);
        let things = format!("PECC{enemies}{terrain}");
        let (width, height) = (8 + dice.below(4), 6 + dice.below(2));
        let text = scatter(width, height, &things, dice, |_, _, dice| {
            dice.below(12) == 0
        });
        let rules = Rules {
            exit: dice.pick(&ExitRule::ALL),
            ..Rules::BONUS
        };
        if let Ok(map) = Map::parse(&text, rules) {
            return Arc::new(map);
        }
    }
}
