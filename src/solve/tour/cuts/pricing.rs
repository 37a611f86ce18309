//! Choosing which links get a column in the linear programme, as there are far too many for all.
//!
//! It starts with a few short links. A missing link's *reduced cost* is its cost less the prices of
//! the rows that it would be in: about what using it would add to the bound. Links for which that
//! is negative are added until there are none, and then those that a shorter tour could still
//! afford.

use super::{link::Link, relaxation::Relaxation};
use crate::solve::{
    budget::Budget,
    tour::{
        best_tour::{BestTour, LEAST_SAVING},
        distances::{is_closing_link, links_of},
        lp::LpStatus,
    },
};

/// At first each point is linked to this many of its neighbours.
const FIRST_NEIGHBOURS: usize = 6;
/// How many rounds of subtour cuts are made before the missing links are looked at again.
const CUT_ROUNDS: usize = 8;
/// More links than this make each pivot too slow for any proof to finish, unless the tour is small.
const MAX_LINKS_PER_POINT: usize = 25;
const LINKS_ALWAYS_ALLOWED: usize = 5000;
/// A link whose reduced cost is below this would lower the bound.
const GAINFUL: f64 = -1e-6;
/// A link that seems too costly by less than this is kept, in case of rounding errors.
const SAFETY_MARGIN: f64 = 0.01;

/// The budget's steps for pricing one link, and for sorting one that is cheap enough.
const STEPS_TO_PRICE: usize = 4;
const STEPS_TO_SORT: usize = 50;

/// A relaxation that has all the links that it will get.
pub(super) struct PricedRelaxation<'a> {
    pub relaxation: Relaxation<'a>,
    /// No tour that uses a link without a column is shorter than this.
    pub bound_outside: f64,
}

#[derive(Clone, Copy)]
struct MissingLink {
    reduced_cost: f64,
    link: Link,
}

/// Builds and solves the relaxation, and raises the bound of `best` as it goes. It gives nothing if
/// that proves the best tour, or if the budget runs out.
pub(super) fn build_relaxation<'a>(
    best: &BestTour<'a>,
    neighbours: &[Vec<usize>],
    budget: &mut Budget,
) -> Option<PricedRelaxation<'a>> {
    let mut relaxation = Relaxation::new(best.distances);
    relaxation.add_links(first_links(best, neighbours));
    // The closing link sorts first, and every tour has it.
    relaxation.lp.fix(0, 1.0);
    loop {
        let is_solved = solve_without_subtours(&mut relaxation, budget);
        let bound = relaxation.lp.lower_bound(budget);
        let gainful = links_cheaper_than(GAINFUL, &relaxation, budget);
        // The missing links can lower the bound by no more than all their reduced costs together.
        let most_change: f64 = gainful.iter().map(|missing| missing.reduced_cost).sum();
        best.raise_bound(bound + most_change);
        if best.is_proven() || budget.is_spent() {
            return None;
        }
        if is_solved && gainful.is_empty() {
            return Some(add_affordable_links(relaxation, best, bound, budget));
        }
        relaxation.lp.remove_slack_rows();
        let most_gainful = gainful.iter().take(best.distances.count());
        relaxation.add_links(most_gainful.map(|missing| missing.link));
    }
}

/// The links of the best tour, which make sure that there is a solution, and some short ones.
fn first_links(best: &BestTour, neighbours: &[Vec<usize>]) -> Vec<Link> {
    let mut links: Vec<Link> = links_of(&best.tour())
        .map(|(a, b)| Link::between(a, b))
        .collect();
    for (point, neighbours) in neighbours.iter().enumerate() {
        for &neighbour in neighbours.iter().take(FIRST_NEIGHBOURS) {
            links.push(Link::between(point, neighbour));
        }
    }
    links.sort_unstable();
    links.dedup();
    links
}

/// Solves and cuts for a few rounds. Returns whether that ended at an optimum with no subtour.
fn solve_without_subtours(relaxation: &mut Relaxation, budget: &mut Budget) -> bool {
    for _ in 0..CUT_ROUNDS {
        let status = relaxation.lp.solve(usize::MAX, f64::INFINITY, budget);
        if status != LpStatus::Optimal {
            return false;
        }
        let had_subtours = relaxation.cut_subtours(budget);
        if !had_subtours {
            return true;
        }
    }
    false
}

/// Adds the links that a tour shorter than the best could use, or as many of the cheapest as fit.
fn add_affordable_links<'a>(
    mut relaxation: Relaxation<'a>,
    best: &BestTour,
    bound: f64,
    budget: &mut Budget,
) -> PricedRelaxation<'a> {
    let room = f64::from(best.length() - LEAST_SAVING) - bound;
    let affordable = links_cheaper_than(room + SAFETY_MARGIN, &relaxation, budget);
    let most = (best.distances.count() * MAX_LINKS_PER_POINT).max(LINKS_ALWAYS_ALLOWED);
    let bound_outside = match affordable.get(most) {
        Some(cheapest_left_out) => bound + cheapest_left_out.reduced_cost,
        None => f64::INFINITY,
    };
    relaxation.add_links(affordable.iter().take(most).map(|missing| missing.link));
    PricedRelaxation {
        relaxation,
        bound_outside,
    }
}

/// The links without a column whose reduced cost is under `limit`, cheapest first.
fn links_cheaper_than(
    limit: f64,
    relaxation: &Relaxation,
    budget: &mut Budget,
) -> Vec<MissingLink> {
    let points = relaxation.distances.count();
    let mut found = Vec::new();
    for (low, subtour_rows) in relaxation.subtour_rows_by_point().iter().enumerate() {
        let prices = prices_from(low, subtour_rows, relaxation, budget);
        for (high, price) in prices.iter().enumerate().skip(low + 1) {
            let link = Link { low, high };
            let reduced_cost = link.cost(relaxation.distances) - price;
            if reduced_cost < limit && !is_closing_link(low, high) {
                found.push(MissingLink { reduced_cost, link });
            }
        }
        budget.spend(STEPS_TO_PRICE * points);
    }
    found.sort_unstable_by(|a, b| a.reduced_cost.total_cmp(&b.reduced_cost));
    budget.spend(STEPS_TO_SORT * found.len());
    found
}

/// For the link from `point` to each higher point, the total price of the rows that it would be
/// in. `subtour_rows` are the cuts whose groups hold `point`.
fn prices_from(
    point: usize,
    subtour_rows: &[usize],
    relaxation: &Relaxation,
    budget: &mut Budget,
) -> Vec<f64> {
    let lp = &relaxation.lp;
    let own_price = lp.price(point);
    let mut prices: Vec<f64> = (0..relaxation.distances.count())
        .map(|other| own_price + lp.price(other))
        .collect();
    for &row in subtour_rows {
        let group = &lp.rows()[row];
        let price = lp.price(row);
        for &other in group {
            prices[other] += price;
        }
        budget.spend(group.len());
    }
    // A link that has a column already must never look cheap.
    for term in lp.terms(point) {
        let link = lp.columns()[term.index()];
        prices[link.high] = f64::NEG_INFINITY;
    }
    prices
}
