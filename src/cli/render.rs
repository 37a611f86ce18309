//! `so_long render`

use std::sync::Arc;

use super::{
    Failure, Status,
    args::Render,
    load,
    terminal::{Progress, warn},
};
use crate::{
    draw::{Canvas, Size, Theme, View, maze},
    game::{Event, Game, Playback, Script, TICKS_PER_SECOND},
    map::{Grid, Refusal, Rules, unreachable},
    store::{self, Animation, Destination, StoreError},
};

/// The largest picture has as many pixels as a square of this side.
const PNG_SIDE: u64 = 8192;
const GIF_SIDE: u64 = 2048;
const MAX_GIF_TICKS: u64 = 10 * 60 * TICKS_PER_SECOND as u64;
/// A GIF counts in centiseconds, and viewers slow down any frame of less than two. So it shows
/// every second tick, and three frames add up to six ticks exactly.
const GIF_DELAYS: [u16; 3] = [3, 3, 4];
/// Frames after the last tick, in which the effects play out.
const GIF_TAIL: u64 = 36;

pub(super) fn run(args: &Render, base: Rules) -> Result<Status, Failure> {
    let output = Destination::new(&args.output)?;
    let named = |wanted| {
        args.output
            .extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
    };
    let gif = named("gif");
    if !gif && !named("png") {
        return Err(StoreError::at(
            &args.output,
            None,
            "a picture's name must end in .png or .gif",
        )
        .into());
    }
    let mut canvas = Canvas::new(args.art.load()?);
    let rules = args.rules.over(base);
    let (map, keys) = if args.replay.is_some() || args.keys.is_some() {
        load::script(
            &args.map,
            args.replay.as_deref(),
            args.keys.as_deref(),
            args.rules,
            base,
        )?
    } else {
        match store::read_map(&args.map, rules) {
            Ok(map) => (Arc::new(map), Script::default()),
            Err(refusal) => {
                draw_faults(args, &refusal, rules, gif, &mut canvas)?;
                output.write(&still(&canvas, gif))?;
                refusal
                    .faults()
                    .iter()
                    .for_each(|fault| warn(StoreError::at(&args.map, fault.place(), fault)));
                return Ok(Status::Yes);
            }
        }
    };
    let size = picture_size(args, map.grid(), gif)?;
    let view = View {
        theme: Theme::ALL[args.theme as usize],
        ..View::default()
    };
    let mut film = Film {
        game: Game::new(map),
        playback: Playback::new(keys),
        view,
        events: Vec::new(),
    };
    let length = if gif && args.tick.is_none() {
        film.length()?
    } else {
        0
    };
    if length > 0 {
        output.write(&animate(&mut film, length, &mut canvas, size, args.cell))?;
        return Ok(Status::Yes);
    }
    while Some(film.game.ticks().0) != args.tick && !film.playback.is_done(&film.game) {
        film.tick();
    }
    if let Some(tick) = args.tick.filter(|&tick| tick != film.game.ticks().0) {
        return Err(Failure::Usage(format!(
            "--tick {tick} is past the end, which is tick {}",
            film.game.ticks().0
        )));
    }
    film.draw(&mut canvas, size, args.cell);
    output.write(&still(&canvas, gif))?;
    Ok(Status::Yes)
}

struct Film {
    game: Game,
    playback: Playback,
    view: View,
    events: Vec<Event>,
}

impl Film {
    fn tick(&mut self) {
        self.events.clear();
        self.playback.tick(&mut self.game, &mut self.events);
        self.view.tick(&self.events, &self.game);
    }

    fn draw(&self, canvas: &mut Canvas, size: Size, cell: i32) {
        canvas.draw(size, |canvas| {
            maze::picture(canvas, &self.game, &self.view, cell)
        });
    }

    /// In ticks, if that is few enough for a GIF.
    fn length(&self) -> Result<u64, Failure> {
        let (mut game, mut playback) = (self.game.clone(), self.playback.clone());
        while playback.tick(&mut game, &mut Vec::new()) {
            if game.ticks().0 > MAX_GIF_TICKS {
                return Err(Failure::Usage(format!(
                    "a GIF's limit is {MAX_GIF_TICKS} ticks, ten minutes: --tick draws one of them"
                )));
            }
        }
        Ok(game.ticks().0)
    }
}

fn animate(film: &mut Film, ticks: u64, canvas: &mut Canvas, size: Size, cell: i32) -> Vec<u8> {
    let frames = ticks.div_ceil(2) + GIF_TAIL;
    let (mut animation, progress) = (Animation::new(size), Progress::new("Rendering", frames));
    for (frame, delay) in (0..frames).zip(GIF_DELAYS.into_iter().cycle()) {
        film.draw(canvas, size, cell);
        animation.add(canvas.frame(), canvas.changes(), delay);
        (0..2).for_each(|_| film.tick());
        progress.set(frame);
    }
    animation.finish()
}

fn still(canvas: &Canvas, gif: bool) -> Vec<u8> {
    if !gif {
        return store::png(canvas.frame());
    }
    let mut animation = Animation::new(canvas.frame().size());
    animation.add(canvas.frame(), canvas.changes(), 0);
    animation.finish()
}

fn draw_faults(
    args: &Render,
    refusal: &Refusal,
    rules: Rules,
    gif: bool,
    canvas: &mut Canvas,
) -> Result<(), Failure> {
    let grid = refusal
        .grid()
        .ok_or_else(|| Failure::refused(&args.map, refusal))?;
    if !args.faults {
        let fault = refusal.headline();
        return Err(StoreError::at(
            &args.map,
            fault.place(),
            format!("{fault}; --faults draws it all the same"),
        )
        .into());
    }
    let (size, shaded) = (
        picture_size(args, grid, gif)?,
        unreachable(grid, rules.exit),
    );
    let theme = Theme::ALL[args.theme as usize];
    canvas.draw(size, |canvas| {
        maze::faults(canvas, grid, theme, refusal.faults(), &shaded, args.cell)
    });
    Ok(())
}

fn picture_size(args: &Render, grid: &Grid, gif: bool) -> Result<Size, StoreError> {
    let (side, longest) = if gif {
        (GIF_SIDE, u16::MAX.into())
    } else {
        (PNG_SIDE, u64::MAX)
    };
    let size = |cell: i32| {
        (
            u64::from(grid.width()) * cell as u64,
            u64::from(grid.height()) * cell as u64,
        )
    };
    let fits =
        |(width, height): (u64, u64)| width * height <= side * side && width.max(height) <= longest;
    let (width, height) = size(args.cell);
    let remedy = match (1..=args.cell).rev().find(|&cell| fits(size(cell))) {
        Some(cell) if cell == args.cell => return Ok(Size::new(width as i32, height as i32)),
        Some(cell) => format!("--cell {cell} would fit"),
        None => "only a PNG could hold it".into(),
    };
    let limit = format!(
        "as many pixels as {side}x{side}{}",
        if gif { " and 65535 a side" } else { "" }
    );
    Err(StoreError::at(
        &args.output,
        None,
        format!("the picture would be {width}x{height}, over the limit of {limit}: {remedy}"),
    ))
}
