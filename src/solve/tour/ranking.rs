//! Putting things in order by a score.

/// The indices of `scores`, from that of the lowest score to that of the highest. Equal scores keep
/// their order.
fn lowest_first(scores: &[f64]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..scores.len()).collect();
    order.sort_unstable_by(|&a, &b| scores[a].total_cmp(&scores[b]).then(a.cmp(&b)));
    order
}

/// The items from the lowest score to the highest.
pub(super) fn ranked<T>(items: &[T], score: impl FnMut(&T) -> f64) -> impl Iterator<Item = &T> {
    let scores: Vec<f64> = items.iter().map(score).collect();
    lowest_first(&scores).into_iter().map(|index| &items[index])
}
