//! A list of numbers of which most are 0, so that it pays to know where the others are.

/// A number that is smaller than this counts as 0.
pub(super) const NEGLIGIBLE: f64 = 1e-10;

#[derive(Clone, Default)]
pub(super) struct Vector {
    pub values: Vec<f64>,
    /// The indices of the values that were not 0 when they were last listed.
    listed: Vec<u32>,
}

impl Vector {
    /// Becomes this many zeros.
    pub fn reset(&mut self, length: usize) {
        self.values.clear();
        self.values.resize(length, 0.0);
    }

    /// Notes which values are not 0, for `entries`.
    pub fn list_entries(&mut self) {
        self.listed.resize(self.values.len(), 0);
        let listed = &mut self.listed[..];
        let mut count = 0;
        for (index, value) in self.values.iter().enumerate() {
            // Writing every index and counting only some is quicker than an `if`.
            listed[count] = index as u32;
            count += usize::from(value.abs() > NEGLIGIBLE);
        }
        self.listed.truncate(count);
    }

    /// Each listed index, with its value.
    pub fn entries(&self) -> impl ExactSizeIterator<Item = (usize, f64)> {
        let indices = self.listed.iter().map(|&index| index as usize);
        indices.map(|index| (index, self.values[index]))
    }
}
