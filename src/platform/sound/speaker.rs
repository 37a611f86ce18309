//! Plays cues without ever making the game wait.

use std::{
    sync::mpsc::Receiver,
    time::{Duration, Instant},
};

#[cfg(not(any(windows, target_os = "macos")))]
use super::pulse::Mixer;
#[cfg(any(windows, target_os = "macos"))]
use super::rodio::Mixer;
use crate::{app::Cue, platform::worker::Worker};

/// A sound that would come later than this is better not played.
const STALE: Duration = Duration::from_millis(250);
/// How long the end of the game waits for the last cues to be handed over.
const PATIENCE: Duration = Duration::from_millis(100);

struct TimedCue {
    cue: Cue,
    asked_at: Instant,
}

pub struct Speaker {
    worker: Worker<TimedCue, ()>,
}

impl Speaker {
    /// Starts looking for a sound server, and returns at once. With none, the speaker is silent.
    pub fn start() -> Self {
        Self {
            worker: Worker::start(play_all),
        }
    }

    pub fn play(&self, cue: Cue) {
        self.worker.send(TimedCue {
            cue,
            asked_at: Instant::now(),
        });
    }

    /// Gives the cues that are still waiting a moment to be played.
    pub fn finish(self) {
        self.worker.finish(PATIENCE);
    }
}

/// Plays cues as they come, until the game ends or the mixer is gone.
fn play_all(cues: Receiver<TimedCue>) {
    let Some(mut mixer) = Mixer::open() else {
        return;
    };
    for TimedCue { cue, asked_at } in cues {
        if asked_at.elapsed() >= STALE {
            continue;
        }
        let played = mixer.play(cue);
        if played.is_err() {
            return;
        }
    }
}
