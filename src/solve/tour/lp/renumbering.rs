//! The new indices of a list's items after some of them are removed.

/// For each old index, the new one, or `None` for an item that goes.
pub(super) struct Renumbering(Vec<Option<u32>>);

impl Renumbering {
    /// `stays` says for each item, in order, whether it is kept.
    pub fn new(stays: impl ExactSizeIterator<Item = bool>) -> Self {
        let mut new_indices = vec![None; stays.len()];
        let mut next = 0;
        for (new_index, stays) in new_indices.iter_mut().zip(stays) {
            if stays {
                *new_index = Some(next);
                next += 1;
            }
        }
        Self(new_indices)
    }

    /// Leaves a list of this length as it is.
    pub fn keeping_all(length: usize) -> Self {
        Self::new(std::iter::repeat_n(true, length))
    }

    pub fn new_index(&self, old: usize) -> Option<usize> {
        self.0[old].map(|index| index as usize)
    }

    /// Removes the items that go from a list in the old numbering.
    pub fn apply<T>(&self, items: &mut Vec<T>) {
        // `retain` visits each item once, in order.
        let mut new_indices = self.0.iter();
        items.retain(|_| matches!(new_indices.next(), Some(Some(_))));
    }
}
