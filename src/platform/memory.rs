//! Huge pages for large blocks. Faulting in a large map or a framebuffer 4 KB at a time takes
//! longer than all the work that is then done on it.

use std::alloc::{GlobalAlloc, Layout, System};

const PAGE: usize = 4096;
const HUGE_PAGE: usize = 2 << 20;
/// A huge page is all or nothing, so it is used only where no more than this would stay empty.
const MAX_WASTE: usize = HUGE_PAGE / 16;

/// The system's allocator, but for blocks that fill most of a huge page or more.
pub struct HugePages;

/// Memory that comes straight from the kernel.
struct Mapping {
    length: usize,
    /// How much of it, from its start, is worth huge pages.
    huge_length: usize,
}

impl Mapping {
    /// The mapping for a block, if the block is large enough to get one.
    fn of(layout: Layout) -> Option<Self> {
        let huge_length = (layout.size() + MAX_WASTE) / HUGE_PAGE * HUGE_PAGE;
        if huge_length == 0 || layout.align() > PAGE {
            return None;
        }
        Some(Self {
            length: layout.size().next_multiple_of(HUGE_PAGE),
            huge_length,
        })
    }

    /// Asks the kernel for the memory. Returns null if there is none.
    fn allocate(&self) -> *mut u8 {
        let access = libc::PROT_READ | libc::PROT_WRITE;
        let kind = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS;
        // SAFETY: a new anonymous mapping disturbs nothing, and the advice is only advice.
        unsafe {
            let block = libc::mmap(std::ptr::null_mut(), self.length, access, kind, -1, 0);
            if block == libc::MAP_FAILED {
                return std::ptr::null_mut();
            }
            libc::madvise(block, self.huge_length, libc::MADV_HUGEPAGE);
            block.cast()
        }
    }
}

// SAFETY: a mapping is page-aligned, zeroed and long enough. The layout alone decides where a
// block comes from, so it goes back to the same place.
unsafe impl GlobalAlloc for HugePages {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        match Mapping::of(layout) {
            Some(mapping) => mapping.allocate(),
            // SAFETY: the caller's promises are the ones that `System` needs.
            None => unsafe { System.alloc(layout) },
        }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        match Mapping::of(layout) {
            Some(mapping) => mapping.allocate(),
            // SAFETY: the caller's promises are the ones that `System` needs.
            None => unsafe { System.alloc_zeroed(layout) },
        }
    }

    unsafe fn realloc(&self, block: *mut u8, old: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller promises that `size` is valid with this alignment, and that `block` is
        // ours and has the `old` layout. A fresh block cannot overlap it.
        unsafe {
            let new = Layout::from_size_align_unchecked(size, old.align());
            if Mapping::of(old).is_none() && Mapping::of(new).is_none() {
                return System.realloc(block, old, size);
            }
            let moved = self.alloc(new);
            if !moved.is_null() {
                moved.copy_from_nonoverlapping(block, size.min(old.size()));
                self.dealloc(block, old);
            }
            moved
        }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller gives the layout that the block was made with.
        unsafe {
            match Mapping::of(layout) {
                Some(mapping) => {
                    libc::munmap(block.cast(), mapping.length);
                }
                None => System.dealloc(block, layout),
            }
        }
    }
}
