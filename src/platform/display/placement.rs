//! Where on its monitor the window opens, how large, and at what scale.

use crate::draw::{Rect, Size};

/// What is left of the monitor for window borders and task bars, at scale 1.
const MARGIN: Size = Size::new(48, 80);
/// The dots per inch that desktops give for scale 1.
pub(super) const ORDINARY_DPI: f64 = 96.0;
/// Where the desktop gives no scale, a monitor gets one step for so many pixels of its shorter side.
const PIXELS_PER_STEP: i32 = 1000;

/// The monitor on which the window opens.
pub(super) struct Monitor {
    /// Its part of the desktop, in pixels.
    pub area: Rect,
    /// The dots per inch that the desktop is set to, if it says.
    pub dpi: Option<f64>,
}

pub(super) struct Placement {
    /// The window's part of the desktop, without its borders.
    pub area: Rect,
    /// The least size to which the user may shrink it.
    pub smallest: Size,
    pub scale: i32,
}

impl Monitor {
    /// Centres a window of the `wanted` size, or as much of it as fits. Both sizes are at scale 1.
    pub fn place(&self, wanted: Size, smallest: Size) -> Placement {
        let scale = self.scale(smallest);
        let room = Size::new(
            (self.area.width - MARGIN.width * scale).max(1),
            (self.area.height - MARGIN.height * scale).max(1),
        );
        let fit = |width: i32, height: i32| {
            Size::new(
                width.saturating_mul(scale).min(room.width),
                height.saturating_mul(scale).min(room.height),
            )
        };
        let size = fit(
            wanted.width.max(smallest.width),
            wanted.height.max(smallest.height),
        );
        Placement {
            area: Rect::centred(self.area.centre(), size),
            smallest: fit(smallest.width, smallest.height),
            scale,
        }
    }

    /// The whole number nearest to the desktop's scale at which the smallest window still fits.
    fn scale(&self, smallest: Size) -> i32 {
        let Rect { width, height, .. } = self.area;
        let asked = match self.dpi {
            Some(dpi) => (dpi / ORDINARY_DPI).round() as i32,
            None => width.min(height) / PIXELS_PER_STEP,
        };
        let across = width / (smallest.width + MARGIN.width);
        let down = height / (smallest.height + MARGIN.height);
        asked.min(across).min(down).max(1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SMALLEST: Size = Size::new(640, 360);

    fn place(width: i32, height: i32, dpi: Option<f64>) -> Placement {
        let area = Rect::new(100, 0, width, height);
        Monitor { area, dpi }.place(Size::new(1280, 720), SMALLEST)
    }

    #[test]
    fn the_scale_follows_the_desktop_or_else_the_monitor() {
        for (width, height, dpi, scale) in [
            (1920, 1080, None, 1),
            (3440, 1440, None, 1),
            (3840, 2160, None, 2),
            (2160, 3840, None, 2),
            (3840, 2160, Some(96.0), 1),
            (1920, 1080, Some(120.0), 1),
            (2560, 1440, Some(144.0), 2),
            (3840, 2160, Some(288.0), 3),
            (1280, 720, Some(192.0), 1),
            (1920, 1080, Some(f64::INFINITY), 2),
            (1920, 1080, Some(f64::NAN), 1),
            (1920, 1080, Some(-5.0), 1),
        ] {
            let placement = place(width, height, dpi);
            assert_eq!(placement.scale, scale, "{width}x{height} at {dpi:?}");
        }
    }

    #[test]
    fn the_window_and_its_least_size_fit_any_monitor() {
        for (width, height) in [(1, 1), (320, 200), (640, 480), (1081, 1921), (3840, 2160)] {
            let Placement { area, smallest, .. } = place(width, height, None);
            assert_eq!(area.intersect(Rect::new(100, 0, width, height)), area);
            assert!((1..=area.width).contains(&smallest.width));
            assert!((1..=area.height).contains(&smallest.height));
        }
    }
}
