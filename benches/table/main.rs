//! `make bench`: every command and the window, each beside a baseline from the same run.
//!
//! Inputs are drawn from a new seed each time unless `SEED` is set. An argument picks sections by
//! name: `cargo bench --bench table -- window`.

mod commands;
#[path = "../../tests/common/mod.rs"]
mod common;
#[path = "../../tests/common/display.rs"]
mod display;
mod editor;
mod enemies;
mod grading;
mod inside;
mod levels;
mod measure;
mod routes;
mod sharing;
mod textures;
mod window;

use std::hash::{BuildHasher, RandomState};

use common::Dice;

fn main() {
    let args: Vec<String> = std::env::args()
        .skip(1)
        .filter(|arg| arg != "--bench")
        .collect();
    match args.first().map(String::as_str) {
        Some(window::PLAIN_LOOP) => return window::plain_loop(&args[1..]),
        Some(measure::PEAK) => return measure::report_peak(&args[1..]),
        _ => {}
    }
    let seed = std::env::var("SEED").map_or(RandomState::new().hash_one(()) % 10_000, |seed| {
        seed.parse().unwrap()
    });
    println!("Seed {seed}\n");
    println!(
        "| {:<46} | {:>10} | {:<24} | {:>6} | {:>7} | {:>8} | {:<6} |",
        "Job", "Measured", "Baseline", "Ratio", "Memory", "Target", ""
    );
    println!(
        "|{:-<48}|{:->12}|{:-<26}|{:->8}|{:->9}|{:->10}|{:-<8}|",
        "", ":", "", ":", ":", ":", ""
    );
    let sections = [
        ("maps", commands::maps::run as fn(&mut Dice)),
        ("tools", commands::tools::run),
        ("pictures", commands::pictures::run),
        ("terrain", commands::terrain::run),
        ("packs", commands::packs::run),
        ("codes", commands::codes::run),
        ("saves", commands::saves::run),
        ("solve", routes::solve),
        ("enemies", enemies::solve),
        ("chase", enemies::chase),
        ("levels", levels::run),
        ("share", sharing::run),
        ("editor", editor::run),
        ("textures", textures::run),
        ("puzzles", inside::puzzles),
        ("rules", inside::rules),
        ("draw", inside::draw),
        ("grade", grading::run),
        ("window", window::run),
    ];
    for (_, section) in sections
        .iter()
        .filter(|(name, _)| args.is_empty() || args.iter().any(|arg| arg == name))
    {
        section(&mut Dice::new(seed));
    }
}
