//! What every tool can do.

use super::{bench::Bench, lens::Spot};

/// A tool is made for one drag, be it of the mouse, a finger or the cursor.
pub trait Tool {
    /// Begins the drag. Most tools begin a step of undo, and set to work at once.
    fn press(&mut self, spot: Spot, bench: &mut Bench) {
        bench.select(None);
        bench.document.begin_stroke();
        self.drag(spot, bench);
    }

    fn drag(&mut self, spot: Spot, bench: &mut Bench);

    /// Ends the drag, however that has come about.
    fn release(&mut self, bench: &mut Bench) {
        bench.document.end_stroke();
    }

    /// Ends the drag, and takes back what it has done.
    fn cancel(&mut self, bench: &mut Bench) {
        bench.document.revert_stroke();
        bench.select(None);
    }

    /// Whether the view moves along when the pointer drags the tool to its edge.
    fn is_followed_by_view(&self) -> bool {
        true
    }

    /// Whether a drag that goes nowhere is of little use, so that a key's tap should only begin one.
    fn needs_two_ends(&self) -> bool {
        false
    }
}
