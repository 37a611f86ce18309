//! Which style a panel takes, and where it goes.

use super::{
    measured::MeasuredPanel,
    placed::PanelLayout,
    spacing::{ROOMY, SLIM, SLIM_AWARD, SLIM_WITH_FOOT, TIGHT},
};
use crate::draw::{
    raster::{Font, Rect, Zoom},
    view::Panel,
};

/// The pixels that a panel should not hide.
#[derive(Clone, Copy, Default)]
pub struct Avoid {
    pub board: Rect,
    pub player: Rect,
}

/// A box in the middle of `area`, or else beside the board or the player, so as not to hide
/// them. The area is in pixels.
pub fn boxed_panel<'a>(
    area: Rect,
    zoom: Zoom,
    thumb: Option<i32>,
    font: &Font,
    panel: &'a Panel,
    avoid: Avoid,
) -> PanelLayout<'a> {
    let roomy = MeasuredPanel::new(area, zoom, thumb, &ROOMY, font, panel);
    if let Some(rect) = best_place(&roomy, avoid) {
        return roomy.place(rect);
    }
    let tight = MeasuredPanel::largest(area, zoom, thumb, &TIGHT, font, panel);
    tight.place(best_place(&tight, avoid).unwrap_or(tight.centred()))
}

/// A low strip at the foot of `area`, which is in pixels.
pub fn slim_panel<'a>(
    area: Rect,
    zoom: Zoom,
    thumb: Option<i32>,
    font: &Font,
    panel: &'a Panel,
) -> PanelLayout<'a> {
    let measured = measure_slim(area, zoom, thumb, font, panel);
    let mut rect = measured.centred();
    rect.y = (measured.area.bottom() - rect.height).max(measured.area.y);
    measured.place(rect)
}

/// The panel in the slim style that suits it, and keeps its text largest.
fn measure_slim<'a, 'f>(
    area: Rect,
    zoom: Zoom,
    thumb: Option<i32>,
    font: &'f Font,
    panel: &'a Panel,
) -> MeasuredPanel<'a, 'f> {
    // The board keeps the upper half of the area.
    let lower_half = area.below(area.centre().y);
    if panel.medal.is_some() {
        return MeasuredPanel::largest(lower_half, zoom, thumb, &SLIM_AWARD, font, panel);
    }
    let measured = MeasuredPanel::largest(area, zoom, thumb, &SLIM, font, panel);
    if measured.zoom < zoom || !measured.fits() {
        let with_foot =
            MeasuredPanel::largest(lower_half, zoom, thumb, &SLIM_WITH_FOOT, font, panel);
        if with_foot.zoom > measured.zoom || !measured.fits() {
            return with_foot;
        }
    }
    measured
}

/// A place within the area that leaves all of the board in sight, or at least the player.
fn best_place(measured: &MeasuredPanel, avoid: Avoid) -> Option<Rect> {
    // Nobody is watching the board while they read a table.
    if !measured.panel.table.is_empty() {
        return measured.fits().then_some(measured.centred());
    }
    clear_of(measured, avoid.board).or(clear_of(measured, avoid.player))
}

/// A place for the box that does not hide the pixels of `avoid`, if the area has one.
fn clear_of(measured: &MeasuredPanel, avoid: Rect) -> Option<Rect> {
    let avoid = measured.zoom.dots_over(avoid);
    let centred = measured.centred();
    let above = Rect {
        y: avoid.y - centred.height,
        ..centred
    };
    let below = Rect {
        y: avoid.bottom(),
        ..centred
    };
    let left = Rect {
        x: avoid.x - centred.width,
        ..centred
    };
    let right = Rect {
        x: avoid.right(),
        ..centred
    };
    [centred, above, below, left, right]
        .into_iter()
        .filter(|&rect| measured.area.holds(rect) && !rect.overlaps(avoid))
        .min_by_key(|rect| (rect.x - centred.x).abs() + (rect.y - centred.y).abs())
}
