//! From the answers to all the cases to a short list of faults, each confirmed on its smallest map.

use super::{
    case::Case,
    catalogue::cases_by_topic,
    remarks::remarks,
    sketch::Sketch,
    suspect::{Suspect, suspects},
    symptom::{Answer, Symptom},
    topic::Topic,
};
use crate::grade::{
    examiner::Examiner,
    fate::Fate,
    lab::Stop,
    report::{ProgramFault, Report},
};

/// A topic is left after this many of the answers that are slow to get.
const MOST_HANGS: usize = 1;
const MOST_ACCEPTED: usize = 6;
/// Shrinking one map takes at most this many runs, or this many if each is a hang.
const SHRINKING_RUNS: usize = 24;
const SHRINKING_HANGS: usize = 4;

/// Tries every case with the line ends of the `accepted` map, which is worth `parts` of the progress.
pub(in crate::grade) fn judge(
    examiner: &Examiner,
    accepted: &Sketch,
    parts: u64,
) -> Result<Report, Stop> {
    let topics = cases_by_topic(accepted, examiner.exercise);
    let tried = examiner.side_by_side(&topics, parts / 2, |cases| try_topic(examiner, cases))?;
    let mut answers = Vec::new();
    let mut skipped = Vec::new();
    for (cases, answered) in topics.iter().zip(tried) {
        skipped.extend(&cases[answered.len()..]);
        answers.extend(cases.iter().zip(answered));
    }
    // A program that refuses the large map when it is empty says nothing of coins by refusing it full.
    let refuses_large =
        |(case, answer): &(&Case, Answer)| case.topic == Topic::LARGE && answer.fate != Fate::Open;
    if answers.iter().any(refuses_large) {
        answers.retain(|(case, _)| case.topic != Topic::MANY_COINS);
    }

    let suspects = suspects(&answers, topics.len());
    let smallest =
        examiner.side_by_side(&suspects, parts / 4, |suspect| suspect.shrink(examiner))?;
    let mut report = remarks(accepted, &answers);
    for (suspect, small) in suspects.iter().zip(&smallest) {
        if let Some(fault) = suspect.confirm(small, &skipped, examiner)?
            && !report.faults.iter().any(|known| known.title == fault.title)
        {
            report.faults.push(fault);
        }
        (examiner.advance)(parts / 4 / suspects.len() as u64);
    }
    Ok(report)
}

/// The quick answers to the cases of one topic, or to as many as are worth waiting for.
fn try_topic(examiner: &Examiner, cases: &[Case]) -> Result<Vec<Answer>, Stop> {
    let mut answers = Vec::new();
    let mut hangs = 0;
    let mut accepted = 0;
    for case in cases {
        let answer = Answer::to(&case.launch, examiner, examiner.quick)?;
        match answer.symptom(case) {
            Some(Symptom::Hangs) => hangs += 1,
            Some(Symptom::Accepts) => accepted += 1,
            _ => {}
        }
        answers.push(answer);
        if hangs == MOST_HANGS || accepted == MOST_ACCEPTED {
            break;
        }
    }
    Ok(answers)
}

impl Suspect<'_> {
    /// Takes rows and columns from the first case's map for as long as it goes wrong the same way.
    fn shrink(&self, examiner: &Examiner) -> Result<Case, Stop> {
        let mut smallest = self.cases[0].clone();
        let mut untried = smallest.smaller(examiner.exercise);
        untried.extend(smallest.least(examiner.exercise));
        let runs = if self.symptom == Symptom::Hangs {
            SHRINKING_HANGS
        } else {
            SHRINKING_RUNS
        };
        for _ in 0..runs {
            let Some(case) = untried.pop() else { break };
            let answer = Answer::to(&case.launch, examiner, examiner.quick)?;
            if answer.symptom(&case) == Some(self.symptom) {
                untried = case.smaller(examiner.exercise);
                smallest = case;
            }
        }
        Ok(smallest)
    }

    /// The fault, if the program goes wrong again when it has the machine and plenty of time.
    /// The cases that were `skipped` on this suspect's account get their turn if it is cleared.
    fn confirm(
        &self,
        smallest: &Case,
        skipped: &[&Case],
        examiner: &Examiner,
    ) -> Result<Option<ProgramFault>, Stop> {
        let is_another = |case: &&&Case| case.launch != smallest.launch;
        let shares_a_topic = |case: &&&Case| self.cases.iter().any(|ours| ours.topic == case.topic);
        let mut cases = vec![smallest];
        cases.extend(self.cases.iter().filter(is_another));
        cases.extend(skipped.iter().filter(shares_a_topic));
        for case in cases {
            let answer = Answer::to(&case.launch, examiner, examiner.full)?;
            let Some(symptom) = answer.symptom(case) else {
                continue;
            };
            let mut fault = symptom.fault(case, &answer);
            // Any other symptom is a fact, but a hang that was seen only in haste is not.
            if symptom == self.symptom && symptom != Symptom::Hangs {
                fault.also = self.topics_other_than(case);
            }
            return Ok(Some(fault));
        }
        Ok(None)
    }

    fn topics_other_than(&self, example: &Case) -> Vec<&'static str> {
        let mut topics = Vec::new();
        for case in &self.cases {
            if case.topic != example.topic && !topics.contains(&case.topic.what) {
                topics.push(case.topic.what);
            }
        }
        topics
    }
}
