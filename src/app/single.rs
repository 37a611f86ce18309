//! `so_long MAP.ber`: one map, which may be recorded, and reloaded when it is saved.

use std::sync::Arc;

use super::{
    Mode, Output,
    job::Job,
    keys::{Action, Key},
    panels,
    play::Play,
    saver::Saver,
};
use crate::{
    draw::{Canvas, Size, Theme, window_size},
    game::{Event, Script, TICKS_PER_SECOND, Ticks},
    map::Map,
    store::{Bests, Destination, StoreError, Watcher},
};

/// How long the result shows before the window closes.
const RESULT_TICKS: u32 = TICKS_PER_SECOND * 3 / 2;
const WATCH_INTERVAL: u64 = 6;
/// A recording is saved this often too, as the process can be killed.
const RECORD_INTERVAL: u64 = 5 * TICKS_PER_SECOND as u64;

pub(super) struct Single {
    play: Play,
    saver: Saver,
    watcher: Option<Watcher>,
    record: Option<Destination>,
    recording: Job<()>,
    recorded_at: Ticks,
    ticks: u64,
    ticks_since_win: u32,
    reloaded: bool,
    left: bool,
}

impl Single {
    pub fn new(
        map: Map,
        name: String,
        bests: Bests,
        record: Option<Destination>,
        watcher: Option<Watcher>,
    ) -> Self {
        let mut play = Play::new(Arc::new(map), name, Theme::default());
        if watcher.is_some() {
            // An author who wins wants to go on editing.
            play.keys_after_win = &[("R", "restart"), ("Esc", "quit")];
        }
        let (saver, recording) = (Saver::new(bests), Job::default());
        Self {
            play,
            saver,
            watcher,
            record,
            recording,
            recorded_at: Ticks(0),
            ticks: 0,
            ticks_since_win: 0,
            reloaded: false,
            left: false,
        }
    }

    /// The work of saving the recording as it stands.
    fn save(&self) -> Option<impl FnOnce() -> Result<(), StoreError> + use<>> {
        let (file, map, keys) = (
            self.record.clone()?,
            self.play.game().map().clone(),
            self.play.history.keys(),
        );
        // A reload alone must not replace what was played before it.
        let worth_saving = !self.reloaded || keys != Script::default();
        worth_saving.then_some(move || file.write_replay(&map, keys))
    }

    fn keep_recording(&mut self) {
        self.recording.poll();
        let due = self.ticks.is_multiple_of(RECORD_INTERVAL)
            || self.play.just(Event::Won)
            || self.play.just(Event::Caught);
        let now = self.play.game().ticks();
        if let Some(save) = (due && now != self.recorded_at && !self.recording.is_running())
            .then(|| self.save())
            .flatten()
        {
            // A failure will recur at the end, and is reported then.
            (self.recording, self.recorded_at) = (Job::start(|_| drop(save())), now);
        }
    }

    fn reload(&mut self) {
        match self.watcher.as_mut().and_then(Watcher::poll) {
            None => {}
            Some(Err(refusal)) => self.play.show_message(Some(panels::faults(&refusal))),
            Some(Ok(map)) if map.grid() == self.play.game().map().grid() => {
                self.play.show_message(None)
            }
            Some(Ok(map)) => {
                let old = &self.play.stage.view;
                let mut play = Play::new(Arc::new(map), old.title.clone(), old.theme);
                (play.stage.view.whole_map, play.keys_after_win) =
                    (old.whole_map, self.play.keys_after_win);
                play.stage.say("Reloaded");
                drop(self.finish());
                (self.play, self.reloaded) = (play, true);
            }
        }
    }
}

impl Mode for Single {
    fn title(&self) -> String {
        format!("so_long: {}", self.play.stage.view.title)
    }

    fn size(&self) -> Size {
        window_size(self.play.game().map().grid())
    }

    fn play(&mut self) -> Option<&mut Play> {
        Some(&mut self.play)
    }

    fn press(&mut self, key: Key, action: Action, out: &mut Vec<Output>) {
        self.left |= !self.play.press(key, action, out) && action == Action::Leave;
    }

    fn tick(&mut self, out: &mut Vec<Output>) {
        self.ticks += 1;
        self.play.tick(out);
        self.saver.tick(&mut self.play, out);
        self.keep_recording();
        if self.ticks.is_multiple_of(WATCH_INTERVAL) {
            self.reload();
        }
        self.ticks_since_win += u32::from(self.play.is_won() && self.watcher.is_none());
    }

    fn draw(&self, canvas: &mut Canvas, size: Size) {
        self.play
            .stage
            .draw(canvas, size, self.play.game(), self.play.panel());
    }

    fn is_done(&self) -> bool {
        self.left || self.ticks_since_win > RESULT_TICKS
    }

    fn finish(&mut self) -> Result<(), StoreError> {
        // Waits for an earlier save, which must not land after this one.
        self.recording = Job::default();
        // A window that never opened must not replace an earlier recording.
        self.save()
            .filter(|_| self.ticks > 0)
            .map_or(Ok(()), |save| save())
    }
}
