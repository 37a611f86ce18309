//! The notes and habits that the answers to the cases show.

use super::{
    case::{Case, Demand},
    sketch::{Form, Sketch},
    symptom::Answer,
    topic::Topic,
};
use crate::grade::{fate::Fate, output::Wording, report::Report};

pub(super) fn remarks(accepted: &Sketch, answers: &[(&Case, Answer)]) -> Report {
    let mut report = Report::default();
    report.add_habit("line_ends", line_ends(accepted, answers));
    for (case, answer) in answers {
        if let Some(note) = note(case, answer)
            && !report.notes.contains(&note)
        {
            report.notes.push(note);
        }
    }
    let is_loose_refusal = |(case, answer): &&(&Case, Answer)| {
        case.demand == Demand::Refuse
            && matches!(answer.fate, Fate::Exited(_))
            && answer.output.wording() == Wording::Loose
    };
    if let Some((_, answer)) = answers.iter().find(is_loose_refusal) {
        let printed = answer.output.quoted();
        report.add_note(format!(
            "it does not always print just \"Error\" on a line and then a message, as in {printed}"
        ));
    }
    report
}

fn note(case: &Case, answer: &Answer) -> Option<String> {
    let what = case.topic.what;
    let is_about_arguments = [Topic::NO_ARGUMENT, Topic::EXTRA_ARGUMENT].contains(&case.topic);
    match answer.fate {
        Fate::Open if is_about_arguments => Some(format!("it accepts {what}")),
        Fate::Exited(_) if is_about_arguments && answer.output.wording() == Wording::NoError => {
            Some("it prints no \"Error\" for a wrong number of arguments".into())
        }
        Fate::Exited(_) if [Topic::DOTTED_NAME, Topic::LARGE].contains(&case.topic) => {
            Some(format!("it refuses {what}"))
        }
        Fate::Exited(0) if case.demand == Demand::Refuse => {
            Some("it ends with status 0 after a refusal".into())
        }
        _ => None,
    }
}

/// The line ends that the program takes, in words.
fn line_ends(accepted: &Sketch, answers: &[(&Case, Answer)]) -> String {
    let takes = |form: Form| {
        let text = accepted.with(|copy| copy.form = form).text();
        let is_taken = |(case, answer): &(&Case, Answer)| {
            case.topic == Topic::LINE_ENDS
                && case.launch.text() == Some(&text)
                && answer.fate == Fate::Open
        };
        form == accepted.form || answers.iter().any(is_taken)
    };
    let mut phrases = Vec::new();
    for (name, forms) in [("LF", Form::LF), ("CRLF", Form::CRLF)] {
        match forms.map(takes) {
            [true, true] => phrases.push(name.to_owned()),
            [true, false] => phrases.push(format!("{name} with a final newline")),
            [false, true] => phrases.push(format!("{name} without a final newline")),
            [false, false] => {}
        }
    }
    phrases.join(" or ")
}
