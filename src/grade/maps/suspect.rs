//! Grouping the cases that went wrong, so that each fault is reported once.

use super::{
    case::{Case, Demand},
    symptom::{Answer, Symptom},
    topic::Topic,
};
use crate::grade::output::{Wording, without_digits};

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
            _ if has_refused || is_in_most_topics(symptom, answers, topic_count) => Cause::Refusing,
            _ => Cause::Topic(blamed_topic(case, symptom, answers)),
        };
        let is_same = |known: &&mut Suspect| known.symptom == symptom && known.cause == cause;
        match suspects.iter_mut().find(is_same) {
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
            let is_opinion = case.demand == Demand::Survive;
            (is_opinion, case.topic == Topic::NO_INSIDE)
        });
    }
    suspects
}

fn is_in_most_topics(symptom: Symptom, answers: &[(&Case, Answer)], topic_count: usize) -> bool {
    let mut topics = Vec::new();
    for (case, answer) in answers {
        if answer.symptom(case) == Some(symptom) && !topics.contains(&case.topic) {
            topics.push(case.topic);
        }
    }
    2 * topics.len() > topic_count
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
    let lines = answer.output.lines();
    lines.iter().map(|line| without_digits(line)).collect()
}
