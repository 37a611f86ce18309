//! Finding a good map that the program accepts. Until there is one, its refusals mean nothing: it
//! may be refusing our line ends, or missing its textures.

use super::{
    sketch::{Form, Sketch},
    symptom::Answer,
};
use crate::grade::{
    examiner::Examiner,
    lab::{Launch, Stop},
    patience::Patience,
    session::Outcome,
};

/// Roomy maps that are not square. The first has a walled-off cell, where mistakes can hide.
const ROOMY_MAPS: [&str; 2] = [
    "11111111/1P0C0111/10100101/1C00E111/11111111",
    "111111111/1P000C001/100100001/10C000E01/100000001/111111111",
];

pub(in crate::grade) struct AcceptedMap {
    pub sketch: Sketch,
    pub form: Form,
}

/// Finds the map and its form, and fits the examiner's patience to the program's speed.
pub(in crate::grade) fn find_accepted_map(examiner: &mut Examiner) -> Result<AcceptedMap, Stop> {
    let (to_decide, to_refuse) = times_to_refuse(examiner)?;
    let patience = Patience::FIRST.allowing(0, to_refuse);
    let mut first_answer = None;
    for rows in ROOMY_MAPS {
        for form in [Form::LF, Form::CRLF].concat() {
            let sketch = Sketch::new(rows, form);
            let answer = Answer::to(&Launch::of_map(sketch.text()), examiner, patience)?;
            if answer.outcome == Outcome::Open {
                let to_start = answer.before_window.max(to_decide);
                examiner.quick = Patience::QUICK.allowing(to_start, to_refuse);
                examiner.full = Patience::FULL.allowing(to_start, to_refuse);
                return Ok(AcceptedMap { sketch, form });
            }
            let is_hung = |answer: &Answer| matches!(answer.outcome, Outcome::Hung(_));
            match &first_answer {
                None => first_answer = Some(answer),
                // Each hang is a long wait, and two are enough.
                Some(first) if is_hung(first) && is_hung(&answer) => return Err(give_up(first)),
                Some(_) => {}
            }
        }
    }
    Err(give_up(&first_answer.expect("a map was tried")))
}

/// How long the program takes over a bad map before it has a window, and after. Most open none.
fn times_to_refuse(examiner: &Examiner) -> Result<(u32, u32), Stop> {
    let no_coin = Sketch::new(ROOMY_MAPS[0], Form::LF[0]).without('C');
    let patience = Patience {
        idle: u32::MAX,
        ..Patience::FULL
    };
    let answer = Answer::to(&Launch::of_map(no_coin.text()), examiner, patience)?;
    Ok(match answer.outcome {
        Outcome::Exited(_) => (answer.before_window, answer.after_window),
        _ => (0, 0),
    })
}

fn give_up(answer: &Answer) -> Stop {
    let happened = answer.outcome.describe(&answer.output);
    Stop::CannotGrade(format!(
        "it accepts no good map, whatever the line ends: {happened}. It was run in its own \
         folder: see that it finds its textures and libraries there"
    ))
}
