//! How much a code can hold. Codes come from strangers, so each step of reading one has a limit.

use crate::game::TICKS_PER_SECOND;

/// The most characters in a code.
pub const MAX_CODE_LENGTH: usize = 16_000;
/// The most bytes of text in which a code is looked for.
pub(super) const MAX_TEXT_BYTES: usize = 256 << 10;
/// The most bytes that a code may inflate to.
pub(super) const MAX_CONTENTS_BYTES: usize = 128 << 10;
/// The most cells in a shared map, walls included.
pub const MAX_CELLS: u64 = 128 * 128;
/// The most ticks that a win to beat may last. A count of keys would not bound the work, as one key
/// can start a long slide.
pub const MAX_WIN_TICKS: u32 = 60 * 60 * TICKS_PER_SECOND;
/// The most characters in a title.
pub const MAX_TITLE_LENGTH: usize = 80;
