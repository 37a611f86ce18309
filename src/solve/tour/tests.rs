//! Each method by itself, against a plain answer or against the others.

use super::{
    best_tour::BestTour,
    cuts::Prover,
    distances::{Distances, is_closing_link},
    improve::Breeder,
    link::{Link, UsedLink},
    neighbours::all_neighbours,
    samples::{ample, assert_is_tour, measure, samples, shortest_by_subsets, steps},
    streets::{all_networks, solve_streets},
};
use crate::{
    map::{Search, Walker},
    solve::budget::Budget,
};

/// What the prover alone finds, with no improver to hand it the best tour.
fn proven(distances: &Distances, budget: &mut Budget) -> (u32, u32) {
    let best = BestTour::new(distances);
    Prover::new(&best, &all_neighbours(distances), budget).run(budget);
    assert_is_tour(&best.tour(), distances);
    (best.bound(), best.length())
}

#[test]
fn distances_agree_with_the_plain_search() {
    for sample in samples(21, 13, 12).take(40) {
        let (map, distances) = (&sample.map, &sample.distances);
        let mut search = Search::new(map, Walker::Collecting);
        for point in 0..distances.count() {
            search.start(distances.cell(point));
            for coin in distances.coins() {
                let expected = search.distance(map, distances.cell(coin), u32::MAX);
                assert_eq!(
                    Some(distances.get(point, coin)),
                    expected,
                    "\n{}",
                    sample.text
                );
            }
        }
    }
}

#[test]
fn distances_that_are_cut_short_lie_on_each_side_of_the_true_ones() {
    let mut inexact = 0;
    for sample in samples(120, 60, 5).take(12) {
        for count in [1, 40_000, 80_000, 120_000] {
            let rough = measure(&sample.map, &mut steps(count));
            for a in 0..rough.count() {
                for b in (0..a).filter(|&b| !is_closing_link(a, b)) {
                    let range = rough.at_least(a, b)..=rough.get(a, b);
                    assert!(
                        range.contains(&sample.distances.get(a, b)),
                        "\n{}",
                        sample.text
                    );
                    inexact += usize::from(range.start() < range.end());
                }
            }
        }
    }
    assert!(inexact > 100);
}

#[test]
fn each_proof_agrees_with_trying_every_set_of_coins() {
    let mut networks = 0;
    for (width, height, coins) in [(5, 4, 2), (7, 5, 4), (9, 7, 7), (7, 7, 11), (13, 7, 10)] {
        for sample in samples(width, height, coins).take(60) {
            let distances = &sample.distances;
            if distances.coins().len() < 2 {
                continue;
            }
            let shortest = shortest_by_subsets(distances);
            assert_eq!(
                proven(distances, &mut ample()),
                (shortest, shortest),
                "\n{}",
                sample.text
            );
            for network in all_networks(&sample.map, distances, &mut ample()) {
                let best = BestTour::new(distances);
                solve_streets(&network, &best, &mut ample());
                assert_is_tour(&best.tour(), distances);
                assert_eq!(
                    (best.bound(), best.length()),
                    (shortest, shortest),
                    "\n{}",
                    sample.text
                );
                networks += 1;
            }
        }
    }
    assert!(networks > 450, "{networks}");
}

#[test]
fn the_proofs_agree_on_larger_maps_however_early_they_are_stopped() {
    let mut networks = 0;
    for sample in samples(15, 11, 45).take(25) {
        let distances = &sample.distances;
        let (bound, shortest) = proven(distances, &mut ample());
        assert_eq!(bound, shortest, "\n{}", sample.text);
        let allowances = [30_000, 200_000, 1_000_000];
        for count in allowances {
            assert!(
                proven(distances, &mut steps(count)).0 <= shortest,
                "\n{}",
                sample.text
            );
        }
        for network in all_networks(&sample.map, distances, &mut ample()) {
            let best = BestTour::new(distances);
            for count in allowances {
                solve_streets(&network, &best, &mut steps(count));
                assert!(best.bound() <= shortest, "\n{}", sample.text);
            }
            solve_streets(&network, &best, &mut ample());
            assert_eq!(
                (best.bound(), best.length()),
                (shortest, shortest),
                "\n{}",
                sample.text
            );
            networks += 1;
        }
    }
    assert!(networks > 40, "{networks}");
}

/// Half of the link from each point to its nearest neighbour.
fn poor_sketch(neighbours: &[Vec<usize>]) -> Vec<UsedLink> {
    let half_link = |point: usize| UsedLink {
        link: Link::between(point, neighbours[point][0]),
        weight: 0.5,
    };
    (0..neighbours.len()).map(half_link).collect()
}

#[test]
fn the_breeder_finds_the_shortest_tour_with_sketches_or_without() {
    for sample in samples(21, 13, 60).take(4) {
        let distances = &sample.distances;
        let neighbours = all_neighbours(distances);
        let (_, shortest) = proven(distances, &mut ample());
        for has_sketch in [false, true] {
            let best = BestTour::new(distances);
            if has_sketch {
                best.add_sketch(poor_sketch(&neighbours));
            }
            let mut breeder = Breeder::new(&best, &neighbours);
            breeder.run(&mut ample());
            breeder.run(&mut ample());
            assert_is_tour(&best.tour(), distances);
            assert_eq!(best.length(), shortest, "\n{}", sample.text);
        }
    }
}
