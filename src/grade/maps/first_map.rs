//! Finding a good map that the program accepts. Until there is one, its refusals mean nothing: it
//! may be refusing our line ends, or missing its textures.

use super::{
    sketch::{Form, Sketch},
    symptom::Answer,
};
use crate::grade::{
    examiner::Examiner,
    fate::Fate,
    lab::{Launch, Stop},
    patience::{NO_LIMIT, Patience, Timing},
};

/// Roomy maps that are not square. The first has a walled-off cell, where mistakes can hide.
const ROOMY_MAPS: [&str; 2] = [
    "11111111/1P0C0111/10100101/1C00E111/11111111",
    "111111111/1P000C001/100100001/10C000E01/100000001/111111111",
];

/// Finds a good map and line ends that the program accepts, and how long it takes to show them.
/// `refusal` is how long it took over a bad map.
pub(in crate::grade) fn find_accepted_map(
    examiner: &Examiner,
    refusal: Timing,
) -> Result<(Sketch, Timing), Stop> {
    let patience = Patience::FIRST.allowing(Timing {
        to_start: 0,
        ..refusal
    });
    let mut first_answer = None;
    for rows in ROOMY_MAPS {
        for form in Form::all() {
            let sketch = Sketch::new(rows, form);
            let answer = Answer::to(&Launch::of_map(sketch.text()), examiner, patience)?;
            if answer.fate == Fate::Open {
                let to_start = answer.timing.to_start;
                return Ok((
                    sketch,
                    Timing {
                        to_start,
                        ..refusal
                    },
                ));
            }
            let is_hung = |answer: &Answer| matches!(answer.fate, Fate::Hung(_));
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

/// How long the program takes over a bad map. Most open no window for one.
pub(in crate::grade) fn time_a_refusal(examiner: &Examiner) -> Result<Timing, Stop> {
    let no_coin = Sketch::new(ROOMY_MAPS[0], Form::USUAL).without('C');
    let patience = Patience {
        idle: NO_LIMIT,
        ..Patience::FULL
    };
    let answer = Answer::to(&Launch::of_map(no_coin.text()), examiner, patience)?;
    Ok(match answer.fate {
        Fate::Exited(_) => answer.timing,
        _ => Timing::default(),
    })
}

fn give_up(answer: &Answer) -> Stop {
    let happened = answer.fate.describe(&answer.output);
    Stop::CannotGrade(format!(
        "it accepts no good map, whatever the line ends: {happened}. It was run in its own \
         folder: see that it finds its textures and libraries there"
    ))
}
