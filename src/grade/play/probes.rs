//! Playing the games that try to break a rule. They need only the keys, so they can be played
//! during the tour, and judged once that has shown what a win looks like.

use super::{
    game::{Record, TestGame},
    routes::{Controls, LOCKED_EXIT, LOCKED_EXIT_STEP, SHORTCUTS},
};
use crate::grade::{examiner::Examiner, lab::Stop, maps::Form, patience::Patience};

/// How these games are played.
#[derive(Clone, Copy)]
pub(super) struct Pace {
    pub patience: Patience,
    /// How long a win is waited for, wherever one could come.
    pub time_to_win: u32,
}

/// Each game, with its record unless the program refused the map.
pub(super) struct Probes {
    pub controls: Controls,
    pub pace: Pace,
    pub exit: (TestGame, Option<Visit>),
    pub walls: Vec<(TestGame, Option<Record>)>,
}

/// A game with a visit to the locked exit, as it stood there and at its end.
pub(super) struct Visit {
    pub at_the_exit: Record,
    pub whole: Record,
}

impl Probes {
    pub fn play(
        examiner: &Examiner,
        controls: Controls,
        form: Form,
        pace: Pace,
    ) -> Result<Self, Stop> {
        let exit = TestGame::new(&LOCKED_EXIT, controls, form);
        let walls = SHORTCUTS.map(|route| TestGame::new(&route, controls, form));
        let (visit, bumps) = rayon::join(
            || visit_exit(examiner, &exit, pace),
            || examiner.side_by_side(&walls, 0, |game| bump(examiner, game, pace)),
        );
        Ok(Self {
            controls,
            pace,
            exit: (exit, visit?),
            walls: walls.into_iter().zip(bumps?).collect(),
        })
    }
}

pub(super) fn bump(
    examiner: &Examiner,
    game: &TestGame,
    pace: Pace,
) -> Result<Option<Record>, Stop> {
    let Some(mut session) = game.open(examiner, pace.patience)? else {
        return Ok(None);
    };
    Record::of(&mut session, &game.keys, pace.time_to_win).map(Some)
}

pub(super) fn visit_exit(
    examiner: &Examiner,
    game: &TestGame,
    pace: Pace,
) -> Result<Option<Visit>, Stop> {
    let Some(mut session) = game.open(examiner, pace.patience)? else {
        return Ok(None);
    };
    let (there, onward) = game.keys.split_at(LOCKED_EXIT_STEP + 1);
    let at_the_exit = Record::of(&mut session, there, pace.time_to_win)?;
    let mut whole = at_the_exit.clone();
    for &key in onward {
        whole.strike(&mut session, key)?;
    }
    whole.wait(&mut session, pace.time_to_win)?;
    Ok(Some(Visit { at_the_exit, whole }))
}
