//! Finding the program's keys by walking to a win with each set, and judging that walk.

use super::{
    count::Counting,
    game::{Record, TestGame},
    keys::likely_controls,
    routes::{BACK_FROM_EXIT, Controls, TOUR},
};
use crate::grade::{
    examiner::Examiner,
    fate::Fate,
    lab::{Stop, TestKey},
    maps::Form,
    patience::Patience,
    session::Session,
};

/// A picture that is the same at this many looks, a key's time apart, has no animation in it.
const STILL_LOOKS: usize = 4;

/// One walk along the winning route.
pub(in crate::grade) struct Tour {
    pub(super) controls: Controls,
    pub game: TestGame,
    pub(super) record: Record,
    pub counting: Counting,
    /// Whether this walk was alone and patient, so that what went wrong in it is confirmed.
    pub is_patient: bool,
    /// How many keys changed a picture that is otherwise still. Only a patient walk looks.
    pub changed_pictures: Option<usize>,
    /// Whether a program that counted every move counted no step back from the exit. That is all
    /// that the shell shows of a win that is told only in the window.
    pub has_halted: bool,
}

impl Tour {
    /// The best walk that any set of keys gives, unless the program does not accept the map.
    pub(super) fn find(
        examiner: &Examiner,
        form: Form,
        likely: &[Controls],
    ) -> Result<Option<Self>, Stop> {
        let mut quick_tours = Self::quick_walks(examiner, form, likely)?;
        if !quick_tours.iter().any(Self::shows_life) {
            let titled = likely_controls(
                examiner,
                form,
                &[Some(TestKey::Enter), Some(TestKey::Space)],
            )?;
            quick_tours.extend(Self::quick_walks(examiner, form, &titled)?);
        }
        if let Some(index) = quick_tours.iter().position(Self::is_conclusive) {
            let tour = quick_tours.swap_remove(index);
            return tour.or_gliding(examiner, form).map(Some);
        }
        // Keys that did nothing get a second try only if no others did anything.
        if quick_tours.iter().any(Self::shows_life) {
            quick_tours.retain(Self::shows_life);
        }
        let mut best: Option<Self> = None;
        for quick in quick_tours {
            let Some(tour) = Self::walk(examiner, quick.controls, form, examiner.full)? else {
                continue;
            };
            if tour.is_conclusive() {
                return tour.or_gliding(examiner, form).map(Some);
            }
            if best
                .as_ref()
                .is_none_or(|best| tour.evidence() > best.evidence())
            {
                best = Some(tour);
            }
        }
        Ok(best)
    }

    /// Walks with one set of keys after another, until there is no more to learn.
    fn quick_walks(
        examiner: &Examiner,
        form: Form,
        likely: &[Controls],
    ) -> Result<Vec<Self>, Stop> {
        let mut tours = Vec::new();
        for &controls in likely {
            let Some(tour) = Self::walk(examiner, controls, form, examiner.quick)? else {
                continue;
            };
            let is_enough = tour.is_conclusive();
            tours.push(tour);
            if is_enough {
                break;
            }
        }
        Ok(tours)
    }

    /// A program that counts well and does not win may move by pixels, and need its keys held.
    fn or_gliding(self, examiner: &Examiner, form: Form) -> Result<Self, Stop> {
        if self.is_won() || self.has_halted {
            return Ok(self);
        }
        let controls = Controls {
            glides: true,
            ..self.controls
        };
        let mut glided = Self::walk(examiner, controls, form, examiner.quick)?;
        let broke_down = |tour: &Self| tour.record.is_breakdown();
        if glided.as_ref().is_some_and(broke_down) {
            glided = Self::walk(examiner, controls, form, examiner.full)?;
        }
        let is_better =
            |tour: &Self| tour.counting.is_sound() && (tour.is_won() || broke_down(tour));
        Ok(glided.filter(is_better).unwrap_or(self))
    }

    fn walk(
        examiner: &Examiner,
        controls: Controls,
        form: Form,
        patience: Patience,
    ) -> Result<Option<Self>, Stop> {
        let game = TestGame::new(&TOUR, controls, form);
        let Some(mut session) = game.open(examiner, patience)? else {
            return Ok(None);
        };
        // Only a window that no other covers can be looked at.
        let mut picture = if patience.is_alone {
            still_picture(&mut session)?
        } else {
            None
        };
        let mut changed_pictures = picture.map(|_| 0);
        let mut record = Record::new();
        for &key in &game.keys {
            record.strike(&mut session, key)?;
            if let Some(changes) = &mut changed_pictures {
                let new_picture = session.program.picture();
                if new_picture != picture {
                    *changes += 1;
                }
                picture = new_picture;
            }
        }
        record.wait(&mut session, patience.end)?;
        let mut tour = Self {
            controls,
            counting: Counting::of(&record.outputs),
            game,
            record,
            is_patient: patience.is_alone,
            changed_pictures,
            has_halted: false,
        };
        if tour.counting.is_right() && !tour.is_won() && tour.record.fate == Fate::Open {
            session.patience = patience.with_slow_keys();
            let back = Record::of(&mut session, &controls.keys_for(BACK_FROM_EXIT), 0)?;
            tour.has_halted = back.fate == Fate::Open && !back.counted.contains(&true);
        }
        Ok(Some(tour))
    }

    /// Whether the program was still there for the last key.
    pub fn is_whole(&self) -> bool {
        self.record.outputs.len() == self.game.keys.len()
    }

    /// Whether the program ended, and not with a loss, before the player was even beside the exit.
    pub fn has_ended_early(&self) -> bool {
        let record = &self.record;
        record.has_exited()
            && record.outputs.len() + 1 < self.game.keys.len()
            && !record.last_output().tells_of_a_loss()
    }

    /// The line with which the program announced the win.
    pub fn win_line(&self) -> Option<String> {
        let (last, earlier) = self.record.outputs.split_last()?;
        let line = last.win_line()?;
        let is_new = earlier
            .iter()
            .all(|output| output.win_line().as_ref() != Some(&line));
        (self.is_whole() && is_new).then_some(line)
    }

    pub fn is_won(&self) -> bool {
        let has_ended = self.record.has_exited() && !self.record.last_output().tells_of_a_loss();
        self.is_whole() && (has_ended || self.win_line().is_some())
    }

    /// Whether the player is known to have walked the route.
    pub fn has_walked(&self) -> bool {
        let moves = self.game.keys.len() - 1;
        self.is_won() || (self.is_whole() && self.changed_pictures >= Some(moves))
    }

    /// Whether there is no more to learn from a patient walk.
    fn is_conclusive(&self) -> bool {
        let is_count_settled = self.counting.is_sound()
            || self.is_silent_win()
            || (self.is_won() && self.record.has_lost_numbers());
        self.is_whole() && is_count_settled && !self.record.is_breakdown()
    }

    /// Whether it won with no count, and did not just print all its counts late.
    fn is_silent_win(&self) -> bool {
        let late_numbers = self.record.last_output().numbers().len();
        self.is_won()
            && self.counting == Counting::Absent
            && late_numbers < self.game.keys.len() - 1
    }

    /// Whether the keys had any effect that the shell shows.
    pub fn shows_life(&self) -> bool {
        self.is_won() || self.record.is_breakdown() || self.record.counted.contains(&true)
    }

    /// How much this walk shows of the program. Of several, the one that shows most is judged.
    fn evidence(&self) -> impl Ord + use<> {
        let counts = self.record.counted.iter().filter(|&&is_new| is_new).count();
        (
            self.is_won(),
            self.record.is_breakdown(),
            counts,
            self.changed_pictures,
        )
    }
}

/// What the window shows, if that does not change by itself.
fn still_picture(session: &mut Session) -> Result<Option<u64>, Stop> {
    let first = session.program.picture();
    for _ in 1..STILL_LOOKS {
        session.wait(session.patience.key, session.patience.key / 2, |_| false)?;
        if session.program.picture() != first {
            return Ok(None);
        }
    }
    session.take_output();
    Ok(first)
}
