//! When the frame loop may sleep through ticks. At rest, the picture changes only on the beat of
//! its idle animation, so the frames in between would all be the same.
//!
//! No tick is lost: those that were slept through are played on waking, and any input wakes the loop
//! at once. Only a reply or the end of a timer can show late, by as long as one sleep.

use crate::game::{IDLE_FRAME_TICKS, TICKS_PER_SECOND};

const BEAT: u32 = IDLE_FRAME_TICKS as u32;
/// Held keys repeat, and most replies come, sooner than this.
const TICKS_BEFORE_SLEEP: u32 = TICKS_PER_SECOND / 2;
/// A picture that has stayed the same this long has no animation, as under a pause.
const TICKS_BEFORE_DEEP_SLEEP: u32 = 2 * TICKS_PER_SECOND;
const BEATS_OF_DEEP_SLEEP: u32 = 3;

#[derive(Default)]
pub(super) struct Stillness {
    /// The ticks since anything happened but idle animation.
    ticks_at_rest: u32,
    /// The ticks since the picture changed, which tell where the beat falls.
    ticks_unchanged: u32,
}

impl Stillness {
    /// Notes that something has happened, such as an event, a request or a reply.
    pub fn end(&mut self) {
        self.ticks_at_rest = 0;
    }

    /// Notes that the picture has changed.
    pub fn see_change(&mut self) {
        if !self.ticks_unchanged.is_multiple_of(BEAT) {
            self.end();
        }
        self.ticks_unchanged = 0;
    }

    pub fn tick(&mut self) {
        self.ticks_at_rest = self.ticks_at_rest.saturating_add(1);
        self.ticks_unchanged = self.ticks_unchanged.wrapping_add(1);
    }

    /// How many ticks may pass before the next frame's own, which then falls on a beat.
    pub fn ticks_to_sleep(&self) -> u32 {
        if self.ticks_at_rest < TICKS_BEFORE_SLEEP {
            return 0;
        }
        let is_deep = self.ticks_at_rest.min(self.ticks_unchanged) >= TICKS_BEFORE_DEEP_SLEEP;
        let beats = if is_deep { BEATS_OF_DEEP_SLEEP } else { 1 };
        beats * BEAT - self.ticks_unchanged % BEAT - 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The ticks at which frames are drawn in ten seconds, if the picture changes at these ticks.
    fn frames(changes_at: impl Fn(u32) -> bool) -> Vec<u32> {
        let mut stillness = Stillness::default();
        let mut frames = vec![0];
        let mut now = 0;
        while now < 600 {
            let mut has_changed = false;
            for _ in 0..=stillness.ticks_to_sleep() {
                now += 1;
                stillness.tick();
                has_changed |= changes_at(now);
            }
            if has_changed {
                stillness.see_change();
            }
            frames.push(now);
        }
        frames
    }

    #[test]
    fn every_beat_is_drawn_on_time_and_nothing_in_between() {
        for phase in 0..BEAT {
            // A walk ends at some tick that has nothing to do with the beat.
            let frames = frames(|tick| tick < 20 || tick % BEAT == phase);
            let late: Vec<u32> = frames
                .into_iter()
                .filter(|tick| (60..600).contains(tick))
                .collect();
            let beats: Vec<u32> = (60..600).filter(|tick| tick % BEAT == phase).collect();
            assert_eq!(late, beats);
        }
    }

    #[test]
    fn movement_off_the_beat_gets_every_frame() {
        for period in [1, 2, 3, 4, 5, 8, 16] {
            assert_eq!(frames(|tick| tick % period == 0).len(), 601, "{period}");
        }
    }

    #[test]
    fn a_still_picture_is_looked_at_rarely_until_something_happens() {
        let frames = frames(|_| false);
        assert_eq!(frames[frames.len() - 1] - frames[frames.len() - 2], 18);

        let mut stillness = Stillness::default();
        for _ in 0..600 {
            stillness.tick();
        }
        stillness.end();
        assert_eq!(stillness.ticks_to_sleep(), 0);
    }
}
