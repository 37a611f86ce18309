//! `so_long generate`: makes a map from a seed.

use crate::{
    cli::{
        args::GenerateArgs,
        failure::{Failure, Status},
        load,
    },
    generate::{Recipe, generate},
    platform::process,
    store::{Destination, FileKind},
};

const DEFAULT_COINS: u32 = 8;

pub fn run(args: &GenerateArgs) -> Result<Status, Failure> {
    let mut output = None;
    if let Some(path) = &args.output {
        let protection = load::protection(Vec::new(), args.force);
        output = Some(Destination::new(path, FileKind::Map, &protection)?);
    }
    let (width, height) = args.size;
    let seed = args.seed.unwrap_or_else(load::new_seed);
    let text = generate(&Recipe {
        width,
        height,
        coins: args.coins.unwrap_or_else(|| default_coins(args)),
        patrollers: args.patrollers,
        style: args.style.into(),
        seed,
    })?;
    if args.seed.is_none() {
        process::complain(&format!("seed {seed}\n"));
    }
    match output {
        Some(output) => load::write_output(&output, text.as_bytes())?,
        None => process::print(text)?,
    }
    Ok(Status::Yes)
}

/// The usual count of coins, or as many as fit beside the player, the exit and the patrollers.
fn default_coins(args: &GenerateArgs) -> u32 {
    let (width, height) = args.size;
    let cells_inside = width
        .saturating_sub(2)
        .saturating_mul(height.saturating_sub(2));
    let others = args.patrollers.saturating_add(2);
    cells_inside.saturating_sub(others).clamp(1, DEFAULT_COINS)
}
