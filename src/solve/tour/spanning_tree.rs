//! A quick bound, for any number of coins.
//!
//! A *spanning tree* is a set of links that joins all the coins without a loop. The part of a route
//! from its first coin to its last is such a tree, so it is no shorter than the shortest one.

use super::distances::{Distances, EXIT, START};

/// A coin that is not in the tree yet, and its shortest link to the tree.
struct LooseCoin {
    point: usize,
    distance: u32,
}

/// The shortest tree, and the shortest links to it from the start and from the exit.
pub(super) fn spanning_tree_bound(distances: &Distances) -> u32 {
    to_nearest_coin(distances, START) + shortest_tree(distances) + to_nearest_coin(distances, EXIT)
}

fn to_nearest_coin(distances: &Distances, point: usize) -> u32 {
    let links = distances
        .coins()
        .map(|coin| distances.at_least(point, coin));
    links.min().unwrap_or(0)
}

/// Prim's method: the tree starts as one coin, and always takes in the coin that is nearest to it.
fn shortest_tree(distances: &Distances) -> u32 {
    let mut coins = distances.coins();
    let Some(mut newest) = coins.next() else {
        return 0;
    };
    let mut loose: Vec<LooseCoin> = coins
        .map(|point| LooseCoin {
            point,
            distance: u32::MAX,
        })
        .collect();
    let mut length = 0;
    loop {
        for coin in &mut loose {
            coin.distance = coin.distance.min(distances.at_least(newest, coin.point));
        }
        let Some(nearest) = (0..loose.len()).min_by_key(|&index| loose[index].distance) else {
            return length;
        };
        let coin = loose.swap_remove(nearest);
        length += coin.distance;
        newest = coin.point;
    }
}
