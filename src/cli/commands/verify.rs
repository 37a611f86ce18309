//! `so_long verify`: plays keys or a replay through the rules, with no display.

use std::io;

use serde::Serialize;

use crate::{
    cli::{
        args::{AnswerFormat, VerifyArgs},
        failure::{Failure, Status},
        load,
        report::json_line,
        terminal::{count, print_answer},
    },
    game::{Game, Outcome, Playback, Script},
    map::Rules,
};

/// A trace is printed in pieces of about this many bytes.
const TRACE_BUFFER: usize = 64 << 10;

#[derive(Serialize)]
struct OutcomeJson {
    outcome: &'static str,
    moves: u32,
    ticks: u64,
    coins_left: usize,
}

/// The player after one tick.
#[derive(Serialize)]
struct TickJson {
    tick: u64,
    x: i32,
    y: i32,
    height: i32,
    cell: [u32; 2],
    frame: u8,
    moves: u32,
}

/// Plays the keys, and prints how they end. `base` applies where no flag or pack says otherwise.
pub fn run(args: &VerifyArgs, base: Rules) -> Result<Status, Failure> {
    let (map, keys) = load::map_and_script(
        &args.map,
        args.replay.as_deref(),
        args.keys.as_deref(),
        args.rules,
        base,
    )?;
    let mut game = Game::new(map);
    if args.trace {
        play_with_trace(&mut game, keys)?;
    } else {
        keys.play(&mut game);
    }
    print_answer(describe(&game, args.format))?;
    Ok(Status::of(game.outcome() == Outcome::Won))
}

fn describe(game: &Game, format: AnswerFormat) -> String {
    match format {
        AnswerFormat::Human => format!(
            "{}: {}, {}, {} left\n",
            game.outcome().name(),
            count(game.moves().into(), "move"),
            count(game.ticks().0, "tick"),
            count(game.coins_left() as u64, "coin")
        ),
        AnswerFormat::Json => json_line(&OutcomeJson {
            outcome: game.outcome().name(),
            moves: game.moves(),
            ticks: game.ticks().0,
            coins_left: game.coins_left(),
        }),
    }
}

/// Plays `keys`, and prints a line of JSON after each tick.
fn play_with_trace(game: &mut Game, keys: Script) -> io::Result<()> {
    let mut playback = Playback::new(keys);
    let mut events = Vec::new();
    let mut lines = Vec::new();
    while playback.tick(game, &mut events) {
        events.clear();
        serde_json::to_writer(&mut lines, &tick_json(game))?;
        lines.push(b'\n');
        if lines.len() > TRACE_BUFFER {
            print_answer(&lines)?;
            lines.clear();
        }
    }
    print_answer(lines)
}

fn tick_json(game: &Game) -> TickJson {
    let player = game.player();
    TickJson {
        tick: game.ticks().0,
        x: player.position().x,
        y: player.position().y,
        height: player.height(),
        cell: [player.cell().x, player.cell().y],
        frame: player.pose().frame(),
        moves: game.moves(),
    }
}
