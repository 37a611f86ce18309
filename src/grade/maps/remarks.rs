//! The notes and habits that the answers to the cases show.

use super::{
    case::{Case, Demand},
    sketch::{Form, Sketch},
    symptom::Answer,
    topic::Topic,
};
use crate::grade::{output::Wording, report::Report, session::Outcome};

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
    let mut refusals = answers.iter().filter(|(case, answer)| {
        case.demand == Demand::Refuse && matches!(answer.outcome, Outcome::Exited(_))
    });
    if let Some((_, answer)) =
        refusals.find(|(_, answer)| answer.output.wording() == Wording::Loose)
    {
        let printed = answer.output.quoted();
        let note = format!(
            "it does not always print just \"Error\" on a line and then a message, as in {printed}"
        );
        report.notes.push(note);
    }
    report
}

fn note(case: &Case, answer: &Answer) -> Option<String> {
    let what = case.topic.what;
    let is_about_arguments = [Topic::NO_ARGUMENT, Topic::EXTRA_ARGUMENT].contains(&case.topic);
    match answer.outcome {
        Outcome::Open if is_about_arguments => Some(format!("it accepts {what}")),
        Outcome::Exited(_) if is_about_arguments && answer.output.wording() == Wording::NoError => {
            Some("it prints no \"Error\" for a wrong number of arguments".into())
        }
        Outcome::Exited(_) if [Topic::DOTTED_NAME, Topic::LARGE].contains(&case.topic) => {
            Some(format!("it refuses {what}"))
        }
        Outcome::Exited(0) if case.demand == Demand::Refuse => {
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
                && answer.outcome == Outcome::Open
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
