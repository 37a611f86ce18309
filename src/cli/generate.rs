//! `so_long generate`

use super::{Failure, Status, args, load};
use crate::{
    generate::{MapStyle, Recipe, generate},
    platform::process,
    store::Destination,
};

const DEFAULT_COINS: u32 = 8;

pub(super) fn run(args: &args::Generate) -> Result<Status, Failure> {
    let output = args
        .output
        .as_deref()
        .map(Destination::for_map)
        .transpose()?;
    let (width, height) = args.size;
    let room = width
        .saturating_sub(2)
        .saturating_mul(height.saturating_sub(2));
    let recipe = Recipe {
        width,
        height,
        coins: args.coins.unwrap_or(
            room.saturating_sub(args.patrollers.saturating_add(2))
                .clamp(1, DEFAULT_COINS),
        ),
        patrollers: args.patrollers,
        style: match args.style {
            args::Style::Maze => MapStyle::Maze,
            args::Style::Caves => MapStyle::Caves,
        },
        seed: args.seed.unwrap_or_else(load::new_seed),
    };
    let text = generate(&recipe)?;
    if args.seed.is_none() {
        process::complain(&format!("seed {}\n", recipe.seed));
    }
    match output {
        Some(output) => output.write(text.as_bytes())?,
        None => process::print(text)?,
    }
    Ok(Status::Yes)
}
