//! A cut that ruled out a real tour would make a proof false.

use rand_pcg::{Pcg32, rand_core::Rng as _};

use super::cut::Cut;
use crate::solve::tour::{distances::links_of, link::Link};

const POINTS: usize = 7;

/// Every tour, each from point 0.
fn all_tours() -> Vec<Vec<usize>> {
    let mut tours = vec![vec![0]];
    for point in 1..POINTS {
        let with_point = |tour: Vec<usize>| {
            (1..=point).map(move |place| [&tour[..place], &[point], &tour[place..]].concat())
        };
        tours = tours.into_iter().flat_map(with_point).collect();
    }
    tours
}

/// Two groups that are not empty, share no point, and leave at least one out.
fn random_groups(rng: &mut Pcg32) -> [Vec<usize>; 2] {
    let mut left: Vec<usize> = (0..POINTS).collect();
    [(); 2].map(|()| {
        let size = 1 + rng.next_u32() % 3;
        let take = |_| left.swap_remove(rng.next_u32() as usize % left.len());
        (0..size).map(take).collect()
    })
}

#[test]
fn every_tour_obeys_every_cut_and_has_the_same_slack_after_the_rebates() {
    let tours = all_tours();
    let mut rng = Pcg32::new(1, 1);
    let mut tight_halves = 0;
    for _ in 0..100 {
        let mut cuts = Vec::new();
        for _ in 0..1 + rng.next_u32() % 3 {
            let [first, second] = random_groups(&mut rng);
            cuts.push(match rng.next_u32() % 2 {
                0 => Cut::domino(POINTS, first, second),
                _ => Cut::subtour(POINTS, [first, second].concat()),
            });
        }
        let [handle, _] = random_groups(&mut rng);
        let parts: Vec<&Cut> = cuts.iter().collect();
        cuts.push(Cut::half(POINTS, handle, &parts).unwrap());

        let mut least_slack = f64::INFINITY;
        for cut in &cuts {
            least_slack = f64::INFINITY;
            for tour in &tours {
                let links = || links_of(tour).map(|(a, b)| Link::between(a, b));
                let sum: u32 = links().map(|link| cut.coefficient(link)).sum();
                let net_sum: f32 = links().map(|link| cut.net_coefficient(link)).sum();
                let slack = f64::from(cut.limit) - f64::from(sum);
                assert!(slack >= 0.0, "{tour:?} breaks {:?}", cut.classes());
                assert_eq!(cut.net_limit() - f64::from(net_sum), slack);
                least_slack = least_slack.min(slack);
            }
        }
        tight_halves += usize::from(least_slack == 0.0);
    }
    assert!(tight_halves > 15, "{tight_halves}");
}
