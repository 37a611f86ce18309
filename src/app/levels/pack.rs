//! A list of levels that are played in order.

use std::sync::Arc;

use super::{classic::CLASSIC_LEVELS, level::Level};
use crate::{
    draw::Theme,
    game::Replay,
    map::{Map, Rules},
};

/// The built-in levels change their look after every so many.
const LEVELS_PER_THEME: usize = 5;

#[derive(Clone, Debug)]
pub struct Pack {
    pub levels: Vec<Level>,
}

impl Pack {
    /// The twenty built-in levels. Each one's par is found by playing its replay.
    pub fn classic() -> Self {
        let mut levels = Vec::new();
        for (index, source) in CLASSIC_LEVELS.iter().enumerate() {
            let map = Map::parse(source.map, Rules::BONUS).expect("a built-in level is valid");
            let map = Arc::new(map);
            let replay: Replay = source.replay.parse().expect("a built-in replay is sound");
            levels.push(Level {
                name: source.name.into(),
                tip: source.tip.map(String::from),
                theme: Theme::ALL[index / LEVELS_PER_THEME],
                par: replay
                    .keys
                    .winning_moves(&map)
                    .expect("a built-in replay wins"),
                par_keys: replay.keys,
                map,
            });
        }
        Self { levels }
    }
}
