//! A *cut*: a rule that every tour obeys. Its links' coefficients add up to at most its *limit*.
//!
//! There are too many links to list. So a cut sorts the points into a few *classes*, and a link's
//! coefficient depends only on the classes of its ends. Each way to make a cut here keeps it true
//! of every tour, whatever it is made of.

use crate::solve::tour::link::Link;

/// The class of the points that a cut does not mention. Their links all have the coefficient 0.
pub(super) const OUTSIDE: usize = 0;
/// A cut with more classes is too intricate to be worth its work.
const MAX_CLASSES: usize = 100;

#[derive(Clone)]
pub(super) struct Cut {
    /// The points of each class, but none for `OUTSIDE`.
    classes: Vec<Vec<usize>>,
    class_of_point: Vec<u8>,
    /// The coefficient for each pair of classes, a row at a time.
    table: Vec<u32>,
    pub limit: u32,
}

impl Cut {
    /// The rule that 0 is at most 0, with a class for each group. There are `points` in all.
    fn blank(points: usize, groups: Vec<Vec<usize>>) -> Self {
        let mut classes = vec![Vec::new()];
        classes.extend(groups);
        let mut class_of_point = vec![0; points];
        for (class, members) in classes.iter().enumerate() {
            for &point in members {
                class_of_point[point] = class as u8;
            }
        }
        Self {
            table: vec![0; classes.len().pow(2)],
            classes,
            class_of_point,
            limit: 0,
        }
    }

    /// A *subtour* cut: a group of some but not all points has fewer links within it than points,
    /// or it would be a loop of its own.
    pub fn subtour(points: usize, group: Vec<usize>) -> Self {
        let limit = group.len() as u32 - 1;
        Self {
            table: vec![0, 0, 0, 1],
            limit,
            ..Self::blank(points, vec![group])
        }
    }

    /// A *domino*: the sum of the subtour cuts of two groups and of both together. Only the links
    /// from one group to the other have an odd coefficient, which makes it a good part of a `half`.
    pub fn domino(points: usize, first: Vec<usize>, second: Vec<usize>) -> Self {
        let limit = 2 * (first.len() + second.len()) as u32 - 3;
        Self {
            table: vec![0, 0, 0, 0, 2, 1, 0, 1, 2],
            limit,
            ..Self::blank(points, vec![first, second])
        }
    }

    /// A *half* cut: adds up `parts` and the rules that each point of `handle` has two links,
    /// halves the sum, and rounds everything down. Gives nothing if that has too many classes.
    pub fn half(points: usize, handle: Vec<usize>, parts: &[&Self]) -> Option<Self> {
        let handle = Self::blank(points, vec![handle]);
        let groups = common_classes(points, parts.iter().copied().chain([&handle]));
        if groups.len() >= MAX_CLASSES {
            return None;
        }
        let mut cut = Self::blank(points, groups);
        for part in parts {
            cut.add(part);
        }
        let count = cut.classes.len();
        let ends_in_handle = handle.classes_of(&cut);
        for (pair, coefficient) in cut.table.iter_mut().enumerate() {
            let ends = ends_in_handle[pair / count] + ends_in_handle[pair % count];
            *coefficient = (*coefficient + ends as u32) / 2;
        }
        cut.limit = cut.limit / 2 + handle.size() as u32;
        Some(cut)
    }

    /// Adds a cut that tells no two points apart that are in the same class of this one.
    fn add(&mut self, part: &Self) {
        let classes = part.classes_of(self);
        for (row, &from) in self.table.chunks_mut(classes.len()).zip(&classes) {
            if from != OUTSIDE {
                for (coefficient, &to) in row.iter_mut().zip(&classes) {
                    *coefficient += part.between(from, to);
                }
            }
        }
        self.limit += part.limit;
    }

    /// For each class of `finer`, the class of this cut that it lies in.
    fn classes_of(&self, finer: &Self) -> Vec<usize> {
        let class_of = |members: &Vec<usize>| match members.first() {
            Some(&point) => self.class_of(point),
            None => OUTSIDE,
        };
        finer.classes.iter().map(class_of).collect()
    }

    pub fn classes(&self) -> &[Vec<usize>] {
        &self.classes
    }

    /// How many points it mentions.
    pub fn size(&self) -> usize {
        self.classes.iter().map(Vec::len).sum()
    }

    #[inline]
    pub fn class_of(&self, point: usize) -> usize {
        self.class_of_point[point].into()
    }

    /// The coefficient of a link from one class to another.
    #[inline]
    pub fn between(&self, from: usize, to: usize) -> u32 {
        self.table[from * self.classes.len() + to]
    }

    #[inline]
    pub fn coefficient(&self, link: Link) -> u32 {
        self.between(self.class_of(link.low), self.class_of(link.high))
    }

    /// Each point has two links, so taking an amount from all its links, and twice that from the
    /// limit, leaves the same rule. This *rebate* of a class makes the links within it 0.
    #[inline]
    pub fn rebate(&self, class: usize) -> f32 {
        self.between(class, class) as f32 / 2.0
    }

    /// A link's coefficient after the rebates. Few are not 0, which makes the programme quick.
    #[inline]
    pub fn net_coefficient(&self, link: Link) -> f32 {
        let from = self.class_of(link.low);
        let to = self.class_of(link.high);
        if from == to {
            return 0.0;
        }
        self.between(from, to) as f32 - self.rebate(from) - self.rebate(to)
    }

    /// The limit after the rebates.
    pub fn net_limit(&self) -> f64 {
        let mut limit = f64::from(self.limit);
        for (class, members) in self.classes.iter().enumerate() {
            limit -= 2.0 * f64::from(self.rebate(class)) * members.len() as f64;
        }
        limit
    }
}

/// The points that any of `cuts` mentions, in the largest groups that none of them tells apart.
fn common_classes<'a>(points: usize, cuts: impl Iterator<Item = &'a Cut>) -> Vec<Vec<usize>> {
    // Each class in turn gives its points new labels, one for each old label among them.
    let mut labels = vec![OUTSIDE; points];
    let mut newest_of_label = vec![OUTSIDE];
    for members in cuts.flat_map(Cut::classes) {
        let first_new = newest_of_label.len();
        for &point in members {
            let old = labels[point];
            if newest_of_label[old] < first_new {
                newest_of_label[old] = newest_of_label.len();
                newest_of_label.push(OUTSIDE);
            }
            labels[point] = newest_of_label[old];
        }
    }
    let mut groups = vec![Vec::new(); newest_of_label.len()];
    for (point, label) in labels.into_iter().enumerate() {
        if label != OUTSIDE {
            groups[label].push(point);
        }
    }
    groups.retain(|group| !group.is_empty());
    groups
}
