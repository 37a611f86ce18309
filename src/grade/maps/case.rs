//! One way to start the program, and what the exercise demands of it then.

use super::{sketch::Sketch, topic::Topic};
use crate::{
    grade::{examiner::Exercise, lab::Launch},
    map::{Code, Map, Place, Rules},
};

/// What the older exercise did not forbid.
const OLD_LIBERTIES: [Code; 4] = [
    Code::ExtraExit,
    Code::ExtraPlayer,
    Code::CoinUnreachable,
    Code::ExitUnreachable,
];

/// The least map with each of these faults, which taking rows and columns away seldom comes to.
const LEAST_MAPS: [&str; 10] = [
    "1111/1CE1/1111",
    "1111/1PC1/1111",
    "1111/1PE1/1111",
    "111111/1PPCE1/111111",
    "111111/1PCEE1/111111",
    "111111/1PC1E1/111111",
    "111111/1PE1C1/111111",
    "111111/1PCEZ1/111111",
    "11011/1PCE1/11111",
    "11111/1PCE11/11111",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::grade) enum Demand {
    Accept,
    Refuse,
    /// Either answer is an opinion, but the program may not crash or hang.
    Survive,
}

#[derive(Clone, Debug)]
pub(in crate::grade) struct Case {
    pub topic: Topic,
    pub demand: Demand,
    pub launch: Launch,
    /// The map, if it is what the case is about.
    pub sketch: Option<Sketch>,
    /// Every kind of fault that our checker finds in the map.
    pub codes: Vec<Code>,
    /// Where the first of those faults is.
    pub place: Option<Place>,
}

impl Case {
    /// A case that is about the arguments or the file, and not about the map in it.
    pub fn new(topic: Topic, demand: Demand, launch: Launch) -> Self {
        Self {
            topic,
            demand,
            launch,
            sketch: None,
            codes: Vec::new(),
            place: None,
        }
    }

    /// The case of a map, of which our checker is the judge. It takes the locked exit for solid, so
    /// a map that it passes is good under either reading.
    pub fn of_map(sketch: Sketch, exercise: Exercise) -> Self {
        let launch = Launch::of_map(sketch.text());
        let mut case = Self::new(Topic::of_good_map(&sketch), Demand::Accept, launch);
        if let Err(refusal) = Map::parse(&sketch.text(), Rules::default()) {
            let headline = refusal.headline();
            case.topic = Topic::of_bad_map(&sketch, headline.code());
            case.place = headline.place();
            case.codes = refusal.faults().iter().map(|fault| fault.code()).collect();
            case.codes.dedup();
            let is_opinion = |code: &Code| {
                *code == Code::CoinBehindExit || (exercise.is_old && OLD_LIBERTIES.contains(code))
            };
            case.demand = if case.codes.iter().all(is_opinion) {
                Demand::Survive
            } else {
                Demand::Refuse
            };
        }
        case.sketch = Some(sketch);
        case
    }

    /// The cases with a smaller map that is good, or bad, in just the same way.
    pub fn smaller(&self, exercise: Exercise) -> Vec<Self> {
        self.alike(self.sketch.iter().flat_map(Sketch::smaller), exercise)
    }

    /// The case with the least map that is bad in just the same way, if one is known.
    pub fn least(&self, exercise: Exercise) -> Option<Self> {
        let form = self.sketch.as_ref()?.form;
        let sketches = LEAST_MAPS.iter().map(|rows| Sketch::new(rows, form));
        self.alike(sketches, exercise).pop()
    }

    /// The cases of those `sketches` that are good, or bad, in just the same way as this one.
    fn alike(&self, sketches: impl Iterator<Item = Sketch>, exercise: Exercise) -> Vec<Self> {
        let mut cases = Vec::new();
        for sketch in sketches {
            let is_opinion = has_trailing_blank(&sketch);
            let case = Self::of_map(sketch, exercise);
            if case.topic == self.topic && case.codes == self.codes && !is_opinion {
                cases.push(case);
            }
        }
        cases
    }
}

fn has_trailing_blank(sketch: &Sketch) -> bool {
    sketch.rows.last().is_none_or(Vec::is_empty)
}
