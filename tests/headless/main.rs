//! Every test that needs no display.

mod assist;
mod backdrop;
mod bests;
mod campaign;
mod chase;
mod check;
#[path = "../common/mod.rs"]
mod common;
mod daily;
mod drawing;
mod editor;
mod figures;
mod formats;
mod generate;
mod grade;
mod graders;
mod history;
mod jump;
mod keeping;
mod keyboard;
mod layers;
mod live;
mod loading;
mod maps;
mod menu;
mod mouse;
mod oracles;
mod outputs;
mod overlays;
mod packs;
mod puzzles;
mod render;
mod replay;
mod rules;
mod saves;
mod screens;
mod sharing;
mod single;
mod solve;
mod stored_wins;
mod storm;
mod terrain_art;
mod terrain_maps;
mod terrain_rules;
mod texture_files;
mod texture_names;
mod texture_packs;
mod textures;
mod touch;
mod unwinnable;
mod worlds;

use proptest::test_runner::{Config, RngSeed};

/// Property tests try the same cases on every run.
fn cases(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_global_rejects: 1 << 20,
        ..Config::default()
    }
}
