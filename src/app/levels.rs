//! The built-in levels.

use std::sync::Arc;

use crate::{
    game::{Game, Replay, Script},
    map::{Map, Rules},
};

pub struct Level {
    pub name: &'static str,
    /// One line that introduces something new.
    pub prompt: Option<&'static str>,
    text: &'static str,
    replay: &'static str,
}

impl Level {
    pub fn map(&self) -> Arc<Map> {
        Arc::new(Map::parse(self.text, Rules::BONUS).expect("a built-in level is valid"))
    }

    /// Keys that win in the fewest moves.
    pub fn par_keys(&self) -> Script {
        self.replay
            .parse::<Replay>()
            .expect("a built-in replay is sound")
            .keys
    }

    pub fn par(&self) -> u32 {
        let mut game = Game::new(self.map());
        self.par_keys().play(&mut game);
        game.moves()
    }
}

macro_rules! level {
    ($file:literal, $name:literal, $prompt:expr) => {
        Level {
            name: $name,
            prompt: $prompt,
            text: include_str!(concat!("../../maps/levels/", $file, ".ber")),
            replay: include_str!(concat!("../../maps/levels/", $file, ".replay")),
        }
    };
}

pub const LEVELS: [Level; 20] = [
    level!("01-first-steps", "First Steps", Some("←↑↓→ to walk")),
    level!(
        "02-round-trip",
        "Round Trip",
        Some("Par is the fewest moves that win. U takes a step back.")
    ),
    level!(
        "03-doorstop",
        "Doorstop",
        Some("The locked door is as solid as a wall.")
    ),
    level!("04-back-door", "Back Door", None),
    level!(
        "05-not-so-near",
        "Not So Near",
        Some("The nearest coin is not always the right one. H gives a hint.")
    ),
    level!("06-side-pockets", "Side Pockets", None),
    level!("07-figure-eight", "Figure Eight", None),
    level!(
        "08-night-watch",
        "Night Watch",
        Some("Beetles walk to and fro. Waiting costs no moves.")
    ),
    level!("09-crossings", "Crossings", None),
    level!("10-clockwork", "Clockwork", None),
    level!(
        "11-leap",
        "Leap",
        Some("Run at the beetle, and press Space three cells before it.")
    ),
    level!("12-hurdles", "Hurdles", None),
    level!(
        "13-hopscotch",
        "Hopscotch",
        Some("Beetle coming up or down? Stand still, and jump as it nears.")
    ),
    level!(
        "14-light-sleeper",
        "Light Sleeper",
        Some("Ghosts wake when you come near. Outrun them, or jump them.")
    ),
    level!(
        "15-ring-road",
        "Ring Road",
        Some("Lure the ghost out of its den, then double back.")
    ),
    level!("16-bad-company", "Bad Company", None),
    level!(
        "17-the-long-hall",
        "The Long Hall",
        Some("Tab shows the whole map. With no coin in sight, follow the marker.")
    ),
    level!("18-the-warren", "The Warren", None),
    level!("19-the-foundry", "The Foundry", None),
    level!("20-so-long", "So Long", None),
];
