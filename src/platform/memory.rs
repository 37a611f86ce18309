//! Huge pages for large blocks. Faulting in a large map or a framebuffer 4 KB at a time takes
//! longer than all the work that is then done on it.

use std::alloc::{GlobalAlloc, Layout, System};

const HUGE_PAGE: usize = 2 << 20;

/// The system's allocator, but for blocks that fill most of a huge page or more.
pub struct HugePages;

/// A block's mapping, if it gets one: its length, and how much of that is worth huge pages.
fn mapped(layout: Layout) -> Option<(usize, usize)> {
    // A huge page is all or nothing, so one that would stay partly empty wastes memory.
    let huge = (layout.size() + HUGE_PAGE / 16) / HUGE_PAGE * HUGE_PAGE;
    (huge > 0 && layout.align() <= 4096).then(|| (layout.size().next_multiple_of(HUGE_PAGE), huge))
}

fn map((length, huge): (usize, usize)) -> *mut u8 {
    let (access, kind) = (
        libc::PROT_READ | libc::PROT_WRITE,
        libc::MAP_PRIVATE | libc::MAP_ANONYMOUS,
    );
    // SAFETY: a new anonymous mapping disturbs nothing, and the advice is only advice.
    unsafe {
        let block = libc::mmap(std::ptr::null_mut(), length, access, kind, -1, 0);
        if block == libc::MAP_FAILED {
            return std::ptr::null_mut();
        }
        libc::madvise(block, huge, libc::MADV_HUGEPAGE);
        block.cast()
    }
}

// SAFETY: a mapping is page-aligned, zeroed and long enough. The layout alone decides where a
// block comes from, so it goes back to the same place.
unsafe impl GlobalAlloc for HugePages {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are the ones that `System` needs.
        mapped(layout).map_or_else(|| unsafe { System.alloc(layout) }, map)
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as for `alloc`.
        mapped(layout).map_or_else(|| unsafe { System.alloc_zeroed(layout) }, map)
    }

    unsafe fn realloc(&self, block: *mut u8, old: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller promises that `size` is valid with this alignment, and that `block` is
        // ours and has the `old` layout. A fresh block cannot overlap it.
        unsafe {
            let new = Layout::from_size_align_unchecked(size, old.align());
            if mapped(old).or(mapped(new)).is_none() {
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
            match mapped(layout) {
                Some((length, _)) => _ = libc::munmap(block.cast(), length),
                None => System.dealloc(block, layout),
            }
        }
    }
}
