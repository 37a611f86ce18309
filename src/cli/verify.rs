//! `so_long verify`

use std::io::Write;

use super::{
    Failure, Status,
    args::{Format, Verify},
    load,
    terminal::{count, print_answer},
};
use crate::{
    game::{Game, Outcome, Playback, Script},
    map::Rules,
};

pub(super) fn run(args: &Verify, base: Rules) -> Result<Status, Failure> {
    let (map, keys) = load::script(
        &args.map,
        args.replay.as_deref(),
        args.keys.as_deref(),
        args.rules,
        base,
    )?;
    let mut game = Game::new(map);
    if args.trace {
        trace(&mut game, keys)?;
    } else {
        keys.play(&mut game);
    }
    let (outcome, moves, ticks, coins) = (
        game.outcome().name(),
        game.moves(),
        game.ticks().0,
        game.coins_left(),
    );
    print_answer(match args.format {
        Format::Json => format!(
            "{{\"outcome\":\"{outcome}\",\"moves\":{moves},\"ticks\":{ticks},\"coins_left\":{coins}}}\n"
        ),
        Format::Human => format!(
            "{outcome}: {}, {}, {} left\n",
            count(moves, "move"),
            count(ticks, "tick"),
            count(coins, "coin")
        ),
    })?;
    Ok(if game.outcome() == Outcome::Won {
        Status::Yes
    } else {
        Status::No
    })
}

fn trace(game: &mut Game, keys: Script) -> std::io::Result<()> {
    let (mut playback, mut events, mut lines) = (Playback::new(keys), Vec::new(), Vec::new());
    while playback.tick(game, &mut events) {
        events.clear();
        let player = game.player();
        let (at, cell) = (player.position(), player.cell());
        writeln!(
            lines,
            r#"{{"tick":{},"x":{},"y":{},"height":{},"cell":[{},{}],"frame":{},"moves":{}}}"#,
            game.ticks().0,
            at.x,
            at.y,
            player.height(),
            cell.x,
            cell.y,
            player.pose().frame(),
            game.moves(),
        )?;
        if lines.len() > 1 << 16 {
            print_answer(&lines)?;
            lines.clear();
        }
    }
    print_answer(lines)
}
