//! Finding half cuts, or *zero-half* cuts: add up some rules, halve the sum, and round down.
//!
//! Whole tours still satisfy the result, and with the right rules the fractional one does not. The
//! blossom and comb cuts of the textbooks are among them.
//!
//! Rounding down gains a half if the sum's limit is odd. But it *loses* each rule's slack, and each
//! odd link's *fraction*: its distance from 0 or 1. So the aim is a sum with an odd limit and
//! little loss. Only odd and even matter, so Gaussian elimination on sets of bits can look for one.

use fixedbitset::FixedBitSet;

use super::{
    cut::Cut,
    parts::{Part, PartKind},
    subtours::smaller_side,
};
use crate::solve::{
    budget::Budget,
    tour::{
        link::{ROUNDING_ERROR, UsedLink},
        ranking::ranked,
    },
};

/// The solution breaks a cut whose loss is less than 1. This asks for a margin.
const MAX_LOSS: f64 = 0.8;
/// A sum is passed over if on average its parts are in more cuts than this already.
const MAX_REUSE: usize = 3;

/// The budget's steps for looking at a sum, for adding two, and for each point when a cut is made.
const STEPS_PER_LOOK: usize = 2;
const STEPS_PER_ADDITION: usize = 60;
const STEPS_PER_POINT: usize = 8;

/// Up to `most` sums of `parts` whose cuts the `used` links break, the most promising first.
pub(super) fn find_half_cuts(
    points: usize,
    used: &[UsedLink],
    parts: &[Part],
    most: usize,
    budget: &mut Budget,
) -> Vec<Cut> {
    let losses = Losses::new(used, parts);
    let sums = (0..parts.len()).map(|part| PartSum::of_one(part, parts, used, &losses));
    let broken = eliminate(sums.collect(), &losses, parts, budget);
    let mut cuts = Vec::new();
    let mut times_used = vec![0; parts.len()];
    for sum in ranked(&broken, |sum| -sum.promise) {
        let reuse: usize = sum.parts.ones().map(|part| times_used[part]).sum();
        if cuts.len() == most || reuse > MAX_REUSE * sum.parts.count_ones(..) {
            continue;
        }
        for part in sum.parts.ones() {
            times_used[part] += 1;
        }
        cuts.extend(halve(
            points,
            used,
            sum.parts.ones().map(|part| &parts[part]),
        ));
        budget.spend(STEPS_PER_POINT * points);
    }
    cuts
}

/// All that a sum can lose by. Each loss has a bit, and the largest has the first.
struct Losses {
    amount_of_bit: Vec<f64>,
    /// The bit of each used link's fraction and then of each part's slack, unless that is 0.
    bits: Vec<Option<usize>>,
}

impl Losses {
    fn new(used: &[UsedLink], parts: &[Part]) -> Self {
        let fractions = used.iter().map(UsedLink::fraction);
        let amounts: Vec<f64> = fractions
            .chain(parts.iter().map(|part| part.slack))
            .collect();
        let losing: Vec<usize> = (0..amounts.len())
            .filter(|&index| amounts[index] > ROUNDING_ERROR)
            .collect();
        let order: Vec<usize> = ranked(&losing, |&index| -amounts[index]).copied().collect();
        let mut bits = vec![None; amounts.len()];
        for (bit, &index) in order.iter().enumerate() {
            bits[index] = Some(bit);
        }
        Self {
            amount_of_bit: order.iter().map(|&index| amounts[index]).collect(),
            bits,
        }
    }

    fn count(&self) -> usize {
        self.amount_of_bit.len()
    }
}

/// A sum of parts, of which only what is odd is kept.
struct PartSum {
    parts: FixedBitSet,
    losses: FixedBitSet,
    /// Whether the limit is odd, once the odd coefficients are made even.
    has_odd_limit: bool,
}

impl PartSum {
    fn of_one(index: usize, parts: &[Part], used: &[UsedLink], losses: &Losses) -> Self {
        let part = &parts[index];
        let mut sum = Self {
            parts: FixedBitSet::with_capacity(parts.len()),
            losses: FixedBitSet::with_capacity(losses.count()),
            has_odd_limit: part.has_odd_limit(),
        };
        sum.parts.insert(index);
        sum.losses.extend(losses.bits[used.len() + index]);
        for &link in &part.odd_links {
            sum.losses.extend(losses.bits[link]);
            sum.has_odd_limit ^= used[link].is_mostly_used();
        }
        sum
    }

    /// Adds another sum. Whatever is odd in both becomes even.
    fn add(&mut self, other: &Self) {
        self.parts ^= &other.parts;
        self.losses ^= &other.losses;
        self.has_odd_limit ^= other.has_odd_limit;
    }

    /// Its total loss, if it makes a cut that the solution clearly breaks.
    fn loss_if_broken(&self, losses: &Losses) -> Option<f64> {
        if !self.has_odd_limit {
            return None;
        }
        let mut loss = 0.0;
        for bit in self.losses.ones() {
            loss += losses.amount_of_bit[bit];
            if loss >= MAX_LOSS {
                return None;
            }
        }
        Some(loss)
    }
}

/// A sum of parts whose cut the solution breaks.
struct BrokenSum {
    parts: FixedBitSet,
    /// This is higher for a cut that is broken by more, and for a simpler one.
    promise: f64,
}

/// Rids every sum of one loss after another, and notes each broken sum that turns up.
fn eliminate(
    mut sums: Vec<PartSum>,
    losses: &Losses,
    parts: &[Part],
    budget: &mut Budget,
) -> Vec<BrokenSum> {
    let mut broken = Vec::new();
    for bit in 0..losses.count() {
        budget.spend(STEPS_PER_LOOK * sums.len());
        let Some(first) = sums.iter().position(|sum| sum.losses.contains(bit)) else {
            continue;
        };
        let pivot = sums.remove(first);
        for sum in &mut sums[first..] {
            if !sum.losses.contains(bit) {
                continue;
            }
            sum.add(&pivot);
            budget.spend(STEPS_PER_ADDITION);
            if let Some(loss) = sum.loss_if_broken(losses) {
                let size: usize = sum
                    .parts
                    .ones()
                    .map(|part| parts[part].odd_links.len())
                    .sum();
                broken.push(BrokenSum {
                    parts: sum.parts.clone(),
                    promise: (1.0 - loss) / (size as f64).sqrt(),
                });
            }
        }
    }
    broken
}

/// The half cut of these parts.
fn halve<'a>(
    points: usize,
    used: &[UsedLink],
    parts: impl Iterator<Item = &'a Part<'a>>,
) -> Option<Cut> {
    let mut handle = Vec::new();
    let mut cuts = Vec::new();
    let mut odd_links = FixedBitSet::with_capacity(used.len());
    for part in parts {
        match part.kind {
            PartKind::Points(ref group) => handle.extend(group),
            PartKind::Cut(cut) => cuts.push(cut),
        }
        for &link in &part.odd_links {
            odd_links.toggle(link);
        }
    }
    // A *tooth* says that a link is used at most once. Adding it makes the link's coefficient
    // even, which for a link that is mostly used loses less than rounding down would.
    let teeth: Vec<Cut> = odd_links
        .ones()
        .filter(|&index| used[index].is_mostly_used())
        .map(|index| Cut::subtour(points, used[index].link.ends().to_vec()))
        .collect();
    cuts.extend(&teeth);
    // All the points' rules together are even, so the smaller side does as well.
    Cut::half(points, smaller_side(handle, points), &cuts)
}
