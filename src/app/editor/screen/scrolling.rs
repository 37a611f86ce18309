//! The view follows a drag that reaches its edge.

use super::state::EditorScreen;

/// The view starts to move when the pointer is this many dots from its edge.
const MARGIN: i32 = 10;
/// The view moves faster as the pointer goes further, up to this many dots in a tick.
const TOP_SPEED: i32 = 8;
/// Each tick, the view moves by the pointer's depth in the margin divided by this.
const SLOWNESS: i32 = 3;

impl EditorScreen {
    /// Moves the view by one tick's worth, and drags the tool over what comes under the pointer.
    pub(super) fn scroll_with_drag(&mut self) {
        let Some(drag) = &mut self.drag else {
            return;
        };
        let Some(point) = drag.pointer.filter(|_| drag.tool.is_followed_by_view()) else {
            return;
        };
        let bench = &mut self.bench;
        let area = bench.lens.room.area;
        let dot = bench.lens.room.zoom.factor();
        let calm = area.inset(MARGIN * dot);
        let map = bench.camera().map;
        // The view stops once the map's edge is in sight.
        let pace =
            |depth: i32, hidden: i32| (depth / SLOWNESS).min(TOP_SPEED * dot).min(hidden).max(0);
        let left = pace(calm.x - point.x, area.x - map.x);
        let right = pace(point.x - calm.right(), map.right() - area.right());
        let up = pace(calm.y - point.y, area.y - map.y);
        let down = pace(point.y - calm.bottom(), map.bottom() - area.bottom());
        if left == right && up == down {
            return;
        }
        bench
            .lens
            .pan(bench.document.grid(), left - right, up - down);
        let spot = bench.spot_at(point);
        self.cursor = spot.cell;
        drag.tool.drag(spot, bench);
    }
}
