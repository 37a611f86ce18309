//! Making one unfinished game of two, as a map has only one.

use crate::game::{MAX_KEYS, Script, Timeline};

/// What becomes of the user's own game when another on its map is imported.
pub(super) enum Joining {
    /// It holds all that the other does.
    OursHoldsAll,
    /// The other was played on from it, and so takes its place.
    TheirsHoldsAll,
    /// It goes on where it was, and has the other's tries before its own.
    Joined(Timeline),
    /// Together they have more keys than a game can hold.
    TooLong,
}

pub(super) fn join(ours: &Timeline, theirs: &Timeline) -> Joining {
    let mut runs = runs_missing_from(ours, theirs);
    if runs.is_empty() {
        return Joining::OursHoldsAll;
    }
    if runs_missing_from(theirs, ours).is_empty() {
        return Joining::TheirsHoldsAll;
    }
    let present_run = runs.len() + ours.present_run;
    runs.extend_from_slice(&ours.runs);
    let key_count: usize = runs.iter().map(|run| run.iter().count()).sum();
    if key_count > MAX_KEYS as usize {
        return Joining::TooLong;
    }
    Joining::Joined(Timeline {
        runs,
        present_run,
        present_key: ours.present_key,
    })
}

/// The tries of `other` with which none of those in `timeline` begins.
fn runs_missing_from(timeline: &Timeline, other: &Timeline) -> Vec<Script> {
    let mut missing = other.runs.clone();
    missing.retain(|start| !timeline.runs.iter().any(|run| begins_with(run, start)));
    missing
}

fn begins_with(run: &Script, start: &Script) -> bool {
    let mut keys = run.iter();
    start.iter().all(|key| keys.next() == Some(key))
}
