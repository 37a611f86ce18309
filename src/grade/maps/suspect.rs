//! Grouping the cases that went wrong, so that each fault is reported once.

use super::{
    case::{Case, Demand},
    symptom::{Answer, Symptom},
    topic::Topic,
};
use crate::grade::output::Wording;

/// Cases that seem to go wrong for one cause.
pub(super) struct Suspect<'a> {
    pub symptom: Symptom,
    cause: Cause,
    pub cases: Vec<&'a Case>,
}

/// What cases with one symptom have in common when they are one fault.
#[derive(PartialEq, Eq)]
enum Cause {
    /// The program lacks or botches the check for this topic.
    Topic(&'static str),
    /// One check refuses good maps, with these words.
    Complaint(Vec<String>),
    /// The way in which it refuses is wrong, whatever the map.
    Refusing,
    /// It fails on maps that it should show.
    Showing,
}

/// Groups the cases that went wrong by their likely cause.
pub(super) fn suspects<'a>(answers: &[(&'a Case, Answer)], topic_count: usize) -> Vec<Suspect<'a>> {
    let is_everywhere = |symptom| {
        let showing = answers
            .iter()
            .filter(|(case, answer)| answer.symptom(case) == Some(symptom));
        let mut topics: Vec<_> = showing.map(|(case, _)| case.topic).collect();
        topics.dedup();
        2 * topics.len() > topic_count
    };
    let mut suspects: Vec<Suspect> = Vec::new();
    for (case, answer) in answers {
        let Some(symptom) = answer.symptom(case) else {
            continue;
        };
        let has_refused = answer.output.wording() != Wording::NoError;
        let cause = match symptom {
            Symptom::Accepts => Cause::Topic(blamed_topic(case, symptom, answers)),
            Symptom::Refuses => Cause::Complaint(complaint(answer)),
            Symptom::NoError | Symptom::NoMessage => Cause::Refusing,
            _ if case.demand == Demand::Accept => Cause::Showing,
            _ if has_refused || is_everywhere(symptom) => Cause::Refusing,
            _ => Cause::Topic(blamed_topic(case, symptom, answers)),
        };
        match suspects
            .iter_mut()
            .find(|known| known.symptom == symptom && known.cause == cause)
        {
            Some(known) => known.cases.push(case),
            None => suspects.push(Suspect {
                symptom,
                cause,
                cases: vec![case],
            }),
        }
    }
    for suspect in &mut suspects {
        // A case that no one can call a matter of opinion makes the better example.
        suspect.cases.sort_by_key(|case| {
            (
                case.demand == Demand::Survive,
                case.topic == Topic::NO_INSIDE,
            )
        });
    }
    suspects
}

/// The topic whose check is to blame for a case. A map with no inside breaks other rules too, and
/// is put down to one of those if that alone brings on the same symptom.
fn blamed_topic(case: &Case, symptom: Symptom, answers: &[(&Case, Answer)]) -> &'static str {
    if case.topic == Topic::NO_INSIDE {
        for (other, answer) in answers {
            if other.topic != Topic::NO_INSIDE
                && matches!(&other.codes[..], [code] if case.codes.contains(code))
                && answer.symptom(other) == Some(symptom)
            {
                return other.topic.name;
            }
        }
    }
    case.topic.name
}

/// The words of a refusal, without the numbers in them, which differ from map to map.
fn complaint(answer: &Answer) -> Vec<String> {
    let without_digits = |line: &String| line.replace(|letter: char| letter.is_ascii_digit(), "");
    answer.output.lines().iter().map(without_digits).collect()
}
