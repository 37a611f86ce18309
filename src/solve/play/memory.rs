//! The limit on a search's memory.

/// The solver takes no more bytes than this.
pub const MAX_MEMORY: usize = 512 << 20;
/// The states of one search may take this many. The rest is for the map and its distances.
pub(super) const MAX_STATE_BYTES: usize = MAX_MEMORY / 4 * 3;

/// One turn of a search adds no more items than this to any collection.
const ITEMS_PER_TURN: usize = 16;
/// A collection that grows holds its old items and twice as much new room at once.
pub(super) const GROWTH: usize = 3;

/// The most bytes that a vector of `T` can take before the search's next turn is over.
pub(super) fn vector_bytes<T>(len: usize, capacity: usize) -> usize {
    let may_grow = len + ITEMS_PER_TURN > capacity;
    let copies = if may_grow { GROWTH } else { 1 };
    capacity * size_of::<T>() * copies
}

/// The most bytes that a hash table of `T` can take before the search's next turn is over. A table
/// keeps an eighth of its slots empty, and has a byte more for each.
pub(super) fn table_bytes<T>(len: usize, capacity: usize) -> usize {
    (vector_bytes::<T>(len, capacity) + vector_bytes::<u8>(len, capacity)) / 7 * 8
}
