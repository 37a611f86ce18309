//! An appraisal in words.

use crate::{
    app::wording::{counted, sentence},
    draw::{Remark, Tone, Verdict},
    edit::{Appraisal, Challenge, IdleTiles, NonPlainFeature, ParRoute, non_plain_features},
    map::{CellSet, Code, Fault, Map, Place, Refusal},
};

const OBVIOUS: &str = "always taking the nearest coin";

/// Writes the words of a verdict whose marks are up to date.
pub(super) fn describe(appraisal: &Appraisal, verdict: &mut Verdict) {
    match &appraisal.map {
        Err(refusal) => {
            verdict.headline = fault_headline(refusal);
            verdict.tone = Tone::Bad;
            verdict.remarks = fault_remarks(refusal);
        }
        Ok(map) => {
            verdict.headline = par_headline(appraisal);
            verdict.tone = if appraisal.win.is_some() {
                Tone::Good
            } else {
                Tone::Plain
            };
            let remarks = [
                on_par(appraisal),
                on_challenge(appraisal, map),
                appraisal.idle.as_ref().map(on_idle_tiles),
                verdict.marks.unreachable.as_ref().and_then(on_unreachable),
                Some(on_plainness(map)),
            ];
            verdict.remarks = remarks.into_iter().flatten().collect();
        }
    }
}

fn remark(tone: Tone, text: impl Into<String>) -> Remark {
    Remark {
        text: text.into(),
        tone,
        cell: None,
    }
}

fn fault_headline(refusal: &Refusal) -> String {
    match refusal.headline().code() {
        Code::Unwinnable => "Cannot be won".into(),
        _ => counted(refusal.faults().len() + refusal.all_omitted(), "fault"),
    }
}

/// The faults in the words of `check`, and then how to mend the first. Faults that read the same
/// are told once, so that a long gap in a wall does not bury the rest.
pub fn fault_remarks(refusal: &Refusal) -> Vec<Remark> {
    let mut remarks = Vec::new();
    let have_one_code = |one: &Fault, other: &Fault| one.code() == other.code();
    for kind in refusal.faults().chunk_by(have_one_code) {
        let mut groups = group_by_words(kind);
        if let Some((_, others)) = groups.last_mut() {
            *others += refusal.omitted(kind[0].code());
        }
        for (first, others) in groups {
            remarks.push(on_fault(first, others));
        }
    }
    remarks.push(remark(Tone::Plain, sentence(&refusal.headline().hint())));
    remarks
}

/// The first of each set of faults that read the same, and how many others there are in it.
fn group_by_words(faults: &[Fault]) -> Vec<(&Fault, usize)> {
    let mut groups: Vec<(&Fault, usize)> = Vec::new();
    for fault in faults {
        let words = fault.to_string();
        match groups
            .iter_mut()
            .find(|(first, _)| first.to_string() == words)
        {
            Some((_, others)) => *others += 1,
            None => groups.push((fault, 0)),
        }
    }
    groups
}

fn on_fault(fault: &Fault, others_like_it: usize) -> Remark {
    let mut text = sentence(&fault.with_place());
    match others_like_it {
        0 => {}
        1 => text += " There is 1 more like it.",
        count => text += &format!(" There are {count} more like it."),
    }
    Remark {
        text,
        tone: Tone::Bad,
        cell: fault.place().map(Place::cell),
    }
}

fn par_headline(appraisal: &Appraisal) -> String {
    match &appraisal.win {
        Some(ParRoute { par, .. }) if par.proven => format!("Par {}", par.moves),
        Some(ParRoute { par, .. }) => format!("Par ≤{}", par.moves),
        None if appraisal.is_seeking_par() => "Par …".into(),
        None => "No win found".into(),
    }
}

/// Says what is uncertain about par, if anything is.
fn on_par(appraisal: &Appraisal) -> Option<Remark> {
    let text = match &appraisal.win {
        Some(win) if win.par.proven => return None,
        Some(_) if appraisal.is_seeking_par() => "It can be won. Looking for a shorter way…".into(),
        Some(win) => format!(
            "It can be won, but par is not proven. No win is under {}.",
            win.bound
        ),
        None if appraisal.is_seeking_par() => return None,
        None => "The solver gave up, so there may be a win or not. Play it to find out.".into(),
    };
    Some(remark(Tone::Plain, text))
}

fn on_challenge(appraisal: &Appraisal, map: &Map) -> Option<Remark> {
    Some(match appraisal.challenge()? {
        Challenge::None if map.has_enemies() => remark(
            Tone::Plain,
            format!("No puzzle but the dodging: {OBVIOUS} earns par."),
        ),
        Challenge::None => remark(
            Tone::Plain,
            format!("Not a puzzle yet: {OBVIOUS} earns par. Try a decoy coin."),
        ),
        Challenge::Slight { moves, wanted } => remark(
            Tone::Plain,
            format!("Nearly a puzzle: {OBVIOUS} needs {moves} moves. Make it need {wanted}."),
        ),
        Challenge::Detour(moves) => remark(
            Tone::Good,
            format!("A puzzle: {OBVIOUS} needs {moves} moves."),
        ),
        Challenge::Trap => remark(Tone::Good, format!("A puzzle: {OBVIOUS} gets you stuck.")),
    })
}

fn on_idle_tiles(idle: &IdleTiles) -> Remark {
    if *idle == IdleTiles::default() {
        return remark(
            Tone::Good,
            "Every enemy and piece of terrain matters to par.",
        );
    }
    let mut sentences = Vec::new();
    match idle.cells.len() {
        0 => {}
        1 => sentences.push("Par is the same without the tile marked =.".into()),
        count => sentences.push(format!(
            "Par is the same without any one of the {count} tiles marked =."
        )),
    }
    if idle.undecided > 0 {
        let tiles = counted(idle.undecided, "tile");
        sentences.push(format!("For {tiles}, the effect on par is not known."));
    }
    Remark {
        cell: idle.cells.first().copied(),
        ..remark(Tone::Plain, sentences.join(" "))
    }
}

fn on_unreachable(cells: &CellSet) -> Option<Remark> {
    let first = cells.iter().next()?;
    let text = format!(
        "{} cannot be reached.",
        counted(cells.count(), "shaded cell")
    );
    Some(Remark {
        cell: Some(first),
        ..remark(Tone::Plain, text)
    })
}

fn on_plainness(map: &Map) -> Remark {
    let mut needs: Vec<&str> = non_plain_features(map).into_iter().map(name_of).collect();
    let Some(last) = needs.pop() else {
        return remark(Tone::Plain, "A plain map, which graders accept.");
    };
    let all = if needs.is_empty() {
        last.into()
    } else {
        format!("{} and {last}", needs.join(", "))
    };
    remark(
        Tone::Plain,
        format!("Not a plain map for graders: it has {all}."),
    )
}

fn name_of(feature: NonPlainFeature) -> &'static str {
    match feature {
        NonPlainFeature::Enemies => "enemies",
        NonPlainFeature::Terrain => "terrain",
        NonPlainFeature::WalkableExit => "a coin behind the exit",
    }
}
