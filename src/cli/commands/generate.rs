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
const DEFAULT_COINS: u64 = 8;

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
    let mut recipe = Recipe {
        width,
        height,
        coins: 0,
        patrollers: args.patrollers.unwrap_or(0),
        style,
        seed,
    };
    let as_many_as_fit = recipe.spare_cells().clamp(1, DEFAULT_COINS) as u32;
    recipe.coins = args.coins.unwrap_or(as_many_as_fit);
    Ok(generate(&recipe)?)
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
            difficulty: args.difficulty.unwrap_or(Difficulty::Medium),
            seed,
        },
    };
    Ok(make_puzzle(recipe).map.grid().to_text())
}
