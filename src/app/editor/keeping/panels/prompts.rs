//! The words and the answers of each question. Enter never loses anything.

use std::sync::Arc;

use super::prompt::{Decision, Prompt};
use crate::{
    app::{
        editor::keeping::work::{Home, LeftDraft},
        input::Action,
    },
    draw::{Tone, legible},
};

pub fn before_leaving(title: &str) -> Prompt {
    Prompt {
        name: "leaving",
        tone: Tone::Plain,
        title: "Save before leaving?",
        lines: vec![format!("{title} has changes that are not saved.")],
        answers: vec![
            ((Action::Confirm, "save"), Decision::SaveAndLeave),
            ((Action::Postpone, "keep a draft"), Decision::Leave),
            ((Action::Decline, "discard"), Decision::DiscardAndLeave),
            ((Action::Leave, "cancel"), Decision::Cancel),
        ],
    }
}

pub fn changed_elsewhere(title: &str, theirs: Arc<[u8]>) -> Prompt {
    Prompt {
        name: "changed",
        tone: Tone::Bad,
        title: "Changed elsewhere",
        lines: vec![
            format!("Another program has changed {title}."),
            "Keep yours, and theirs gets another name.".into(),
            "Take theirs, and undo brings yours back.".into(),
        ],
        answers: vec![
            (
                (Action::Confirm, "keep mine"),
                Decision::KeepMine(theirs.clone()),
            ),
            (
                (Action::Decline, "take theirs"),
                Decision::TakeTheirs(theirs),
            ),
            ((Action::Leave, "cancel"), Decision::Cancel),
        ],
    }
}

pub fn not_saved(why: &str, home: &Home) -> Prompt {
    let mut answers = vec![((Action::Confirm, "try again"), Decision::TryAgain)];
    if *home != Home::Nowhere {
        let offer = (Action::Decline, "save as a new level");
        answers.push((offer, Decision::SaveAsOwn));
    }
    answers.push(((Action::Leave, "back"), Decision::Cancel));
    Prompt {
        name: "not saved",
        tone: Tone::Bad,
        title: "Not saved",
        lines: vec![legible(why), "Your work is still here.".into()],
        answers,
    }
}

pub fn left_draft(left: LeftDraft) -> Prompt {
    let title = legible(&left.draft.work.title);
    Prompt {
        name: "draft",
        tone: Tone::Plain,
        title: "Unsaved work",
        lines: vec![format!(
            "{title} was left with changes that were not saved."
        )],
        answers: vec![
            (
                (Action::Confirm, "take them up"),
                Decision::TakeUp(left.clone()),
            ),
            ((Action::Decline, "discard"), Decision::Discard(left)),
            ((Action::Leave, "not now"), Decision::Cancel),
        ],
    }
}
