//! From a heap of steps to a walk that takes each of them once, by Hierholzer's method.
//!
//! The walk goes on through unused steps until it is stuck, which first happens at its far end. It
//! then backs up, and splices in a loop wherever it finds steps that are still unused.

/// The places that a walk from place 0 passes, in order. Each step joins two of the `places`, and
/// may be taken either way. All but the walk's two ends must have an even number of steps.
pub(super) fn euler_walk(places: usize, steps: &[[usize; 2]]) -> Vec<usize> {
    let mut unused = vec![Vec::new(); places];
    for &[a, b] in steps {
        unused[a].push(b);
        unused[b].push(a);
    }
    let mut path = vec![0];
    let mut walk = Vec::new();
    while let Some(&place) = path.last() {
        if let Some(next) = unused[place].pop() {
            let way_back = unused[next].iter().position(|&other| other == place);
            unused[next].swap_remove(way_back.expect("a step has two ends"));
            path.push(next);
        } else {
            path.pop();
            walk.push(place);
        }
    }
    // The places were finished last first.
    walk.reverse();
    walk
}
