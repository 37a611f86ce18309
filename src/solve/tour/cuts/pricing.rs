//! Finding the links that deserve a column in the linear programme, as there are too many for all.
//!
//! A missing link's *reduced cost* is its cost less the prices of the rows that it would be in:
//! about what using it would add to the bound.

use super::{cut::OUTSIDE, relaxation::TourRelaxation};
use crate::solve::{
    budget::Budget,
    tour::{link::Link, ranking::ranked},
};

/// The budget's steps for pricing one link, and for sorting one that is cheap enough.
const STEPS_TO_PRICE: usize = 2;
const STEPS_TO_SORT: usize = 50;

#[derive(Clone, Copy)]
pub(super) struct MissingLink {
    pub reduced_cost: f64,
    pub link: Link,
}

/// The links without a column whose reduced cost is under `limit`, cheapest first.
pub(super) fn links_cheaper_than(
    limit: f64,
    relaxation: &TourRelaxation,
    budget: &mut Budget,
) -> Vec<MissingLink> {
    let point_prices = prices_of_points(relaxation);
    let mut found = Vec::new();
    for low in 0..point_prices.len() {
        let prices = prices_from(low, &point_prices, relaxation, budget);
        for (high, price) in prices.iter().enumerate().skip(low + 1) {
            let link = Link { low, high };
            let reduced_cost = relaxation.cost(link) - price;
            if reduced_cost < limit {
                found.push(MissingLink { reduced_cost, link });
            }
        }
        budget.spend(STEPS_TO_PRICE * point_prices.len());
    }
    budget.spend(STEPS_TO_SORT * found.len());
    ranked(&found, |missing| missing.reduced_cost)
        .copied()
        .collect()
}

/// What every link of each point is paid: the price of the point's row, less the cuts' rebates.
fn prices_of_points(relaxation: &TourRelaxation) -> Vec<f64> {
    let lp = &relaxation.lp;
    let points = 0..relaxation.distances.count();
    let mut prices: Vec<f64> = points.map(|point| lp.price(point)).collect();
    for (row, cut) in relaxation.cuts() {
        for (class, members) in cut.classes().iter().enumerate() {
            for &point in members {
                prices[point] -= lp.price(row) * f64::from(cut.rebate(class));
            }
        }
    }
    prices
}

/// For the link from `point` to each higher point, the total price of the rows that it would be in.
fn prices_from(
    point: usize,
    point_prices: &[f64],
    relaxation: &TourRelaxation,
    budget: &mut Budget,
) -> Vec<f64> {
    let lp = &relaxation.lp;
    let own_price = point_prices[point];
    let mut prices: Vec<f64> = point_prices.iter().map(|price| own_price + price).collect();
    for (row, cut) in relaxation.cuts() {
        let own_class = cut.class_of(point);
        if own_class == OUTSIDE || lp.price(row) == 0.0 {
            continue;
        }
        for (class, members) in cut.classes().iter().enumerate() {
            let price = lp.price(row) * f64::from(cut.between(own_class, class));
            for &other in members {
                prices[other] += price;
            }
            budget.spend(members.len());
        }
    }
    // A link that has a column already must never look cheap.
    for link in relaxation.links_at(point) {
        prices[link.high] = f64::NEG_INFINITY;
    }
    prices
}
