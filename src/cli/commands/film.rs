//! A game that is played from a script and drawn, for `render`.

use std::sync::Arc;

use crate::{
    cli::{failure::Failure, progress_bar::ProgressBar},
    draw::{Canvas, Size, Theme, View, maze},
    game::{Event, Game, Playback, Script, TICKS_PER_SECOND},
    map::Map,
    store::Animation,
};

const MAX_GIF_TICKS: u64 = 10 * 60 * TICKS_PER_SECOND as u64;
/// A GIF counts in centiseconds, and viewers slow down any frame of less than two. So it shows
/// every second tick, and three frames add up to six ticks exactly.
const TICKS_PER_GIF_FRAME: u64 = 2;
const GIF_DELAYS: [u16; 3] = [3, 3, 4];
/// The frames after the last tick, in which the effects play out.
const GIF_TAIL: u64 = 36;

pub(super) struct Film {
    game: Game,
    playback: Playback,
    view: View,
    events: Vec<Event>,
    size: Size,
    /// The side of a cell, in pixels.
    cell: i32,
}

impl Film {
    /// A film of `keys` played on `map`, before its first tick.
    pub fn new(map: Arc<Map>, keys: Script, theme: Theme, size: Size, cell: i32) -> Self {
        Self {
            game: Game::new(map),
            playback: Playback::new(keys),
            view: View {
                theme,
                ..View::default()
            },
            events: Vec::new(),
            size,
            cell,
        }
    }

    /// Plays on to `tick`, which must not be past the end, or to the end if none is given.
    pub fn wind_to(&mut self, tick: Option<u64>) -> Result<(), Failure> {
        while Some(self.game.ticks().0) != tick && !self.playback.is_done(&self.game) {
            self.tick();
        }
        let reached = self.game.ticks().0;
        match tick {
            Some(tick) if tick != reached => Err(Failure::Usage(format!(
                "--tick {tick} is past the end, which is tick {reached}"
            ))),
            _ => Ok(()),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.draw(self.size, |canvas| {
            maze::picture(canvas, &self.game, &self.view, self.cell)
        });
    }

    /// Plays the whole film, and returns it as the bytes of a GIF.
    pub fn animate(mut self, canvas: &mut Canvas) -> Result<Vec<u8>, Failure> {
        let frames = self.length_in_ticks()?.div_ceil(TICKS_PER_GIF_FRAME) + GIF_TAIL;
        let mut animation = Animation::new(self.size);
        let progress = ProgressBar::new("Rendering", frames);
        for delay in GIF_DELAYS.into_iter().cycle().take(frames as usize) {
            self.draw(canvas);
            animation.add(canvas.frame(), canvas.changes(), delay);
            for _ in 0..TICKS_PER_GIF_FRAME {
                self.tick();
            }
            progress.advance(1);
        }
        Ok(animation.finish())
    }

    fn tick(&mut self) {
        self.events.clear();
        self.playback.tick(&mut self.game, &mut self.events);
        self.view.tick(&self.events, &self.game);
    }

    /// Plays a copy of the game to find its length, and refuses one that is too long for a GIF.
    fn length_in_ticks(&self) -> Result<u64, Failure> {
        let mut game = self.game.clone();
        let mut playback = self.playback.clone();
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
