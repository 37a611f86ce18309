//! `so_long render`: draws a map as a PNG, or a replay as a GIF.

use std::{path::Path, sync::Arc};

use super::film::Film;
use crate::{
    app::marks_of_grid,
    cli::{
        args::RenderArgs,
        failure::{Failure, Status},
        load, output,
        terminal::warn,
    },
    draw::{Canvas, Size, Theme, maze},
    game::Script,
    map::{Grid, Map, Refusal, Rules},
    store::{self, Animation, Destination, FileKind, StoreError},
};

/// The largest picture has as many pixels as a square of this side.
const PNG_SIDE: u64 = 8192;
const GIF_SIDE: u64 = 2048;
const GIF_LONGEST_SIDE: u64 = u16::MAX as u64;

/// One run of the command, once its output has been found fit to write.
struct Rendering<'a> {
    args: &'a RenderArgs,
    is_gif: bool,
    theme: Theme,
    output: Destination,
    canvas: Canvas,
}

/// Draws the picture and saves it. `base` applies where no flag or pack says otherwise.
pub fn run(args: &RenderArgs, base: Rules) -> Result<Status, Failure> {
    let mut rendering = Rendering::prepare(args)?;
    if args.replay.is_some() || args.keys.is_some() {
        let (map, keys) = load::map_and_script(
            &args.map,
            args.replay.as_deref(),
            args.keys.as_deref(),
            args.rules,
            base,
        )?;
        rendering.save_game(map, keys)?;
    } else {
        let rules = load::rules(&args.map, args.rules, base)?;
        // Only `--faults` asks whether the map can be won.
        let read = if args.faults {
            store::read_map_to_play(&args.map, rules)
        } else {
            store::read_map(&args.map, rules).map(Arc::new)
        };
        match read {
            Ok(map) => rendering.save_game(map, Script::default())?,
            Err(refusal) => rendering.save_faults(&refusal, rules)?,
        }
    }
    Ok(Status::Yes)
}

impl<'a> Rendering<'a> {
    /// Reads the art and the theme, and makes sure that the output destroys nothing.
    fn prepare(args: &'a RenderArgs) -> Result<Self, Failure> {
        let is_gif = has_extension(&args.output, "gif");
        let kind = if is_gif { FileKind::Gif } else { FileKind::Png };
        let cell = args.cell as u32;
        // A broken `pack.toml` is reported where its theme or its rules are needed.
        let own_art = || store::pack_textures(&args.map, cell).unwrap_or_default();
        let textures = args.art.load_or(cell, own_art)?;
        let mut inputs = textures.files;
        inputs.push(args.map.clone());
        inputs.extend(args.replay.clone());
        let output = Destination::new(&args.output, kind, &output::protection(inputs, args.force))?;
        if !is_gif && !has_extension(&args.output, "png") {
            return Err(
                StoreError::new(&args.output, "a picture's name must end in .png or .gif").into(),
            );
        }
        let theme = match args.theme {
            Some(theme) => theme,
            None => store::pack_theme(&args.map)?,
        };
        Ok(Self {
            args,
            is_gif,
            theme,
            output,
            canvas: Canvas::new(textures.art),
        })
    }

    /// Saves all of a game as an animation, or one tick of it as a still.
    fn save_game(&mut self, map: Arc<Map>, keys: Script) -> Result<(), Failure> {
        let size = self.picture_size(map.grid())?;
        let is_animated = self.is_gif && self.args.tick.is_none() && keys != Script::default();
        let mut film = Film::new(map, keys, self.theme, size, self.args.cell);
        if is_animated {
            return output::write(&self.output, &film.animate(&mut self.canvas)?);
        }
        film.wind_to(self.args.tick)?;
        film.draw(&mut self.canvas);
        self.save_still()
    }

    /// Saves a refused map with its faults marked, if `--faults` asks for that, and lists them.
    fn save_faults(&mut self, refusal: &Refusal, rules: Rules) -> Result<(), Failure> {
        let args = self.args;
        let Some(grid) = refusal.grid() else {
            return Err(Failure::refused(&args.map, refusal));
        };
        if !args.faults {
            let fault = refusal.headline();
            let advice = format!("{fault}; --faults draws it all the same");
            return Err(StoreError::at(&args.map, fault.place(), advice).into());
        }
        let size = self.picture_size(grid)?;
        let marks = marks_of_grid(grid, rules.exit, Some(refusal));
        self.canvas.draw(size, |canvas| {
            maze::faults(canvas, grid, self.theme, &marks, args.cell);
        });
        self.save_still()?;
        for fault in refusal.faults() {
            warn(StoreError::at(&args.map, fault.place(), fault));
        }
        Ok(())
    }

    /// Saves what is on the canvas.
    fn save_still(&self) -> Result<(), Failure> {
        let frame = self.canvas.frame();
        let bytes = if self.is_gif {
            let mut animation = Animation::new(frame.size());
            animation.add(frame, self.canvas.changes(), 0);
            animation.finish()
        } else {
            store::png(frame)
        };
        output::write(&self.output, &bytes)
    }

    /// The size of a picture of `grid`. One over the limit is refused, with the cell that would fit.
    fn picture_size(&self, grid: &Grid) -> Result<Size, StoreError> {
        let size_at =
            |cell: i32| [grid.width(), grid.height()].map(|cells| u64::from(cells) * cell as u64);
        let [width, height] = size_at(self.args.cell);
        let largest_cell = (1..=self.args.cell)
            .rev()
            .find(|&cell| self.is_within_limit(size_at(cell)));
        let remedy = match largest_cell {
            Some(cell) if cell == self.args.cell => {
                return Ok(Size::new(width as i32, height as i32));
            }
            Some(cell) => format!("--cell {cell} would fit"),
            None => "only a PNG could hold it".into(),
        };
        let limit = if self.is_gif {
            format!("{GIF_SIDE}x{GIF_SIDE} and {GIF_LONGEST_SIDE} a side")
        } else {
            format!("{PNG_SIDE}x{PNG_SIDE}")
        };
        Err(StoreError::new(
            &self.args.output,
            format!(
                "the picture would be {width}x{height}, over the limit of as many pixels as {limit}: {remedy}"
            ),
        ))
    }

    fn is_within_limit(&self, [width, height]: [u64; 2]) -> bool {
        if self.is_gif {
            width * height <= GIF_SIDE * GIF_SIDE && width.max(height) <= GIF_LONGEST_SIDE
        } else {
            width * height <= PNG_SIDE * PNG_SIDE
        }
    }
}

fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}
