//! Splitting the difference between two tours into *swaps*.
//!
//! A swap is a round trip that takes by turns a link that only the *mother* has, and one that only
//! the *father* has. Trading hers for his leaves every point with two links.

use super::{dice::Dice, genes::Genes};

/// The points of a swap, in order. The mother has the link from the first to the second.
pub(super) type Swap = Vec<usize>;

/// For each of a point's two links, where it leads if it is still to be used.
type UnusedLinks = [Option<u16>; 2];

/// Up to `most` swaps, chosen at random.
pub(super) fn find_swaps(
    mother: &Genes,
    father: &Genes,
    most: usize,
    dice: &mut Dice,
) -> Vec<Swap> {
    let mut finder = SwapFinder {
        unused: [links_only_in(mother, father), links_only_in(father, mother)],
        place_in_path: vec![[None; 2]; mother.points()],
        swaps: Vec::new(),
    };
    let mut starts: Vec<usize> = (0..mother.points())
        .filter(|&point| finder.has_unused_link(point))
        .collect();
    while finder.swaps.len() < most && !starts.is_empty() {
        let start = starts.swap_remove(dice.below(starts.len()));
        while finder.has_unused_link(start) {
            finder.wander_from(start, dice);
        }
    }
    dice.shuffle(&mut finder.swaps);
    finder.swaps.truncate(most);
    finder.swaps
}

fn links_only_in(tour: &Genes, other: &Genes) -> Vec<UnusedLinks> {
    let only_at = |point| {
        let only_here = |end| (!other.has_link(point, end)).then_some(end as u16);
        tour.linked_to(point).map(only_here)
    };
    (0..tour.points()).map(only_at).collect()
}

/// Each pair here is for the mother's turn and then the father's.
struct SwapFinder {
    unused: [Vec<UnusedLinks>; 2],
    /// Where the path under way left each point.
    place_in_path: Vec<[Option<u16>; 2]>,
    swaps: Vec<Swap>,
}

impl SwapFinder {
    fn has_unused_link(&self, point: usize) -> bool {
        self.unused[0][point] != [None; 2]
    }

    /// Takes the parents' links by turns until it is back. Whenever it comes to a point of its path
    /// on the same parent's turn as before, it cuts off the part since then as a swap.
    fn wander_from(&mut self, start: usize, dice: &mut Dice) {
        let mut path: Vec<usize> = Vec::new();
        let mut here = start;
        loop {
            let turn = path.len() % 2;
            if let Some(place) = self.place_in_path[here][turn] {
                let mut swap = path.split_off(place.into());
                for (index, &point) in swap.iter().enumerate() {
                    self.place_in_path[point][(turn + index) % 2] = None;
                }
                swap.rotate_left(turn);
                self.swaps.push(swap);
                if path.is_empty() {
                    return;
                }
            }
            self.place_in_path[here][turn] = Some(path.len() as u16);
            path.push(here);
            here = self.use_link(turn, here, dice);
        }
    }

    /// Uses up one of a parent's links from `point`, and returns where it leads.
    fn use_link(&mut self, turn: usize, point: usize, dice: &mut Dice) -> usize {
        let unused = &mut self.unused[turn];
        let side = dice.below(2);
        let next = unused[point][side]
            .take()
            .or_else(|| unused[point][1 - side].take());
        let next = usize::from(next.expect("a point has as many unused links of each parent"));
        let way_back = usize::from(unused[next][0] != Some(point as u16));
        unused[next][way_back] = None;
        next
    }
}
