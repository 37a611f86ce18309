//! A plan made as small as it can be: a network of *streets*.
//!
//! A street is a run of blocks with no turning off it, and a *junction* is a place at which streets
//! end. A dead end needs no street: it is walked there and back if it has a coin, or else
//! not at all.

use super::plan::{Block, Plan};
use crate::solve::{
    budget::Budget,
    tour::distances::{EXIT, FIRST_COIN, START},
};

/// The budget's steps for each block of the plan, and in a search for each pair of streets.
const STEPS_PER_BLOCK: usize = 150;
const STEPS_PER_PAIR_OF_STREETS: usize = 10;

pub(super) struct Street {
    /// The junctions at its two ends. If one is the start or the exit, it comes first.
    pub ends: [usize; 2],
    /// Its blocks, in no order. If there are several, a route must visit both ends of each.
    pub blocks: Vec<Block>,
}

impl Street {
    fn of_block(block: Block) -> Self {
        Self {
            ends: block.ends,
            blocks: vec![block],
        }
    }

    /// The index of its longest block, which is left out if it is not walked through.
    pub fn longest_block(&self) -> usize {
        let indices = 0..self.blocks.len();
        indices
            .max_by_key(|&index| self.blocks[index].length)
            .unwrap_or(0)
    }

    /// Whether it leads from the start or the exit, through which no tour passes twice.
    pub fn is_outermost(&self) -> bool {
        self.ends[0] < FIRST_COIN
    }
}

/// A street, and the index of the end that it is walked toward.
#[derive(Clone, Copy)]
pub(super) struct Heading {
    pub street: usize,
    pub end: usize,
}

impl Heading {
    pub fn reversed(self) -> Self {
        let end = 1 - self.end;
        Self { end, ..self }
    }
}

#[derive(Clone, Default)]
pub(super) struct Junction {
    pub streets: Vec<usize>,
    /// Whether every route visits it.
    pub is_needed: bool,
}

pub(in crate::solve::tour) struct Network {
    /// The closing link comes first.
    pub(super) streets: Vec<Street>,
    /// The start and the exit have the numbers of their points.
    pub(super) junctions: Vec<Junction>,
    /// The blocks that every route walks there and back.
    pub(super) dead_ends: Vec<Block>,
    /// How many places the plan had.
    pub(super) places: usize,
}

impl Network {
    /// The network of a plan whose first places are this many points.
    pub(super) fn of_plan(plan: Plan, points: usize, budget: &mut Budget) -> Self {
        budget.spend(STEPS_PER_BLOCK * plan.blocks.len());
        let places = FIRST_COIN..plan.places;
        let mut draft = Draft::new(plan, points);
        for place in places.clone() {
            draft.remove_dead_end(place);
        }
        // A place that is not needed keeps those beside it from being joined, until it has gone.
        for place in places.clone().chain(places) {
            draft.join_streets_at(place);
        }
        draft.into_network()
    }

    /// How many independent loops it has, which is what makes it hard to search.
    pub fn loops(&self) -> usize {
        self.streets.len() + 1 - self.junctions.len()
    }

    /// About the least work for which a search gives a useful bound.
    pub fn steps_to_begin(&self) -> usize {
        let streets = self.streets.len();
        streets.saturating_mul(STEPS_PER_PAIR_OF_STREETS * streets)
    }

    /// Each way into a junction, with the junction that it comes from.
    pub(super) fn ways_into(&self, junction: usize) -> impl Iterator<Item = (usize, Heading)> {
        self.junctions[junction].streets.iter().map(move |&street| {
            let ends = self.streets[street].ends;
            let end = usize::from(ends[1] == junction);
            (ends[1 - end], Heading { street, end })
        })
    }
}

/// A network whose streets are still being joined up, and in which each place is still a junction.
struct Draft {
    streets: Vec<Option<Street>>,
    places: Vec<Junction>,
    dead_ends: Vec<Block>,
}

impl Draft {
    fn new(plan: Plan, points: usize) -> Self {
        let mut draft = Self {
            streets: Vec::new(),
            places: vec![Junction::default(); plan.places],
            dead_ends: Vec::new(),
        };
        for point in &mut draft.places[..points] {
            point.is_needed = true;
        }
        draft.add(Street::of_block(Block {
            ends: [START, EXIT],
            length: 0,
        }));
        for block in plan.blocks {
            draft.add(Street::of_block(block));
        }
        draft
    }

    fn add(&mut self, street: Street) {
        for end in street.ends {
            self.places[end].streets.push(self.streets.len());
        }
        self.streets.push(Some(street));
    }

    /// Removes a street, and returns its blocks.
    fn remove(&mut self, index: usize) -> Vec<Block> {
        let street = self.streets[index].take();
        let street = street.expect("a place lists only streets that remain");
        for end in street.ends {
            self.places[end].streets.retain(|&other| other != index);
        }
        street.blocks
    }

    /// Where a street leads from `place`, unless that is the start or the exit.
    fn beyond(&self, street: usize, place: usize) -> Option<usize> {
        let street = self.streets[street].as_ref()?;
        let far_end = street.ends[usize::from(street.ends[0] == place)];
        (!street.is_outermost()).then_some(far_end)
    }

    /// Removes a dead end that ends at `place`, as far back as its mouth.
    fn remove_dead_end(&mut self, mut place: usize) {
        while let [street] = self.places[place].streets[..]
            && let Some(next) = self.beyond(street, place)
        {
            let blocks = self.remove(street);
            if self.places[place].is_needed {
                self.dead_ends.extend(blocks);
                self.places[next].is_needed = true;
            }
            place = next;
        }
    }

    /// Makes one street of the two at `place`, if it has just two and they lead different ways.
    fn join_streets_at(&mut self, place: usize) {
        let [first, second] = self.places[place].streets[..] else {
            return;
        };
        let (Some(from), Some(to)) = (self.beyond(first, place), self.beyond(second, place)) else {
            return;
        };
        let is_needed = |place: usize| self.places[place].is_needed;
        let ends = [from, to];
        if from == to {
            return;
        }
        if !is_needed(place) {
            // Nobody turns round here, so the two blocks may as well be one.
            let length = self.remove(first)[0].length + self.remove(second)[0].length;
            self.add(Street::of_block(Block { ends, length }));
        } else if is_needed(from) && is_needed(to) {
            let mut blocks = self.remove(first);
            blocks.extend(self.remove(second));
            self.add(Street { ends, blocks });
        }
    }

    /// Numbers the places that still have streets, as the junctions.
    fn into_network(self) -> Network {
        let mut junctions = Vec::new();
        let mut junction_of_place = Vec::new();
        for place in &self.places {
            junction_of_place.push(junctions.len());
            if !place.streets.is_empty() {
                junctions.push(Junction {
                    streets: Vec::new(),
                    is_needed: place.is_needed,
                });
            }
        }
        let mut streets: Vec<Street> = self.streets.into_iter().flatten().collect();
        for (index, street) in streets.iter_mut().enumerate() {
            street.ends = street.ends.map(|place| junction_of_place[place]);
            for end in street.ends {
                junctions[end].streets.push(index);
            }
        }
        Network {
            streets,
            junctions,
            dead_ends: self.dead_ends,
            places: self.places.len(),
        }
    }
}
