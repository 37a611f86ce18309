//! `so_long generate`: makes a map from a seed.

use crate::{
    cli::{
        args::{GenerateArgs, StyleName},
        failure::{Failure, Status},
        load, output,
    },
    generate::{Difficulty, MapStyle, PuzzleRecipe, Recipe, generate, make_puzzle},
    platform::process,
    store::{Destination, FileKind},
};

const DEFAULT_SIZE: (u32, u32) = (31, 17);
const DEFAULT_COINS: u32 = 8;

pub fn run(args: &GenerateArgs) -> Result<Status, Failure> {
    let mut destination = None;
    if let Some(path) = &args.output {
        let protection = output::protection(Vec::new(), args.force);
        destination = Some(Destination::new(path, FileKind::Map, &protection)?);
    }
    let seed = args.seed.unwrap_or_else(load::new_seed);
    let text = match args.style {
        StyleName::Maze => dug_map(args, MapStyle::Maze, seed)?,
        StyleName::Caves => dug_map(args, MapStyle::Caves, seed)?,
        StyleName::Puzzle => puzzle(args, seed)?,
    };
    if args.seed.is_none() && args.date.is_none() {
        process::complain(&format!("seed {seed}\n"));
    }
    match destination {
        Some(destination) => output::write(&destination, text.as_bytes())?,
        None => process::print(text)?,
    }
    Ok(Status::Yes)
}

/// The text of a maze or of caves.
fn dug_map(args: &GenerateArgs, style: MapStyle, seed: u64) -> Result<String, Failure> {
    if args.date.is_some() || args.difficulty.is_some() {
        return Err(Failure::Usage(
            "--date and --difficulty are for puzzles: add --style puzzle".into(),
        ));
    }
    let (width, height) = args.size.unwrap_or(DEFAULT_SIZE);
    let patrollers = args.patrollers.unwrap_or(0);
    let coins = args
        .coins
        .unwrap_or(default_coins(width, height, patrollers));
    Ok(generate(&Recipe {
        width,
        height,
        coins,
        patrollers,
        style,
        seed,
    })?)
}

/// The text of a puzzle.
fn puzzle(args: &GenerateArgs, seed: u64) -> Result<String, Failure> {
    if args.size.is_some() || args.coins.is_some() || args.patrollers.is_some() {
        return Err(Failure::Usage(
            "--size, --coins and --patrollers do not apply to a puzzle: choose its --difficulty"
                .into(),
        ));
    }
    let recipe = match args.date {
        Some(date) => PuzzleRecipe::of_date(date),
        None => PuzzleRecipe {
            difficulty: args.difficulty.map_or(Difficulty::Medium, Difficulty::from),
            seed,
        },
    };
    Ok(make_puzzle(recipe).map.grid().to_text())
}

/// The usual count of coins, or as many as fit beside the player, the exit and the patrollers.
fn default_coins(width: u32, height: u32, patrollers: u32) -> u32 {
    let cells_inside = width
        .saturating_sub(2)
        .saturating_mul(height.saturating_sub(2));
    let others = patrollers.saturating_add(2);
    cells_inside.saturating_sub(others).clamp(1, DEFAULT_COINS)
}
