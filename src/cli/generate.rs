//! `so_long generate`

use super::{Failure, Status, args, load};
use crate::{
    generate::{Request, Style, generate},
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
    let request = Request {
        width,
        height,
        coins: args.coins.unwrap_or(
            room.saturating_sub(args.patrollers.saturating_add(2))
                .clamp(1, DEFAULT_COINS),
        ),
        patrollers: args.patrollers,
        style: match args.style {
            args::Style::Maze => Style::Maze,
            args::Style::Caves => Style::Caves,
        },
        seed: args.seed.unwrap_or_else(load::new_seed),
    };
    let text = generate(&request)?;
    if args.seed.is_none() {
        process::complain(&format!("seed {}\n", request.seed));
    }
    match output {
        Some(output) => output.write(text.as_bytes())?,
        None => process::print(text)?,
    }
    Ok(Status::Yes)
}
