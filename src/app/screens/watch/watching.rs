//! What the screens of a watched map share.

use crate::{
    app::{messages::FileRequest, screens::faults::view_of_faults, session::Session},
    draw::{BadMapView, Theme, legible},
    edit::FaultyDrawing,
};

/// The ticks between looks at a watched map.
const WATCH_INTERVAL: u64 = 6;

/// Asks whether the map has been saved, if a screen of this age in ticks is due to.
pub fn check_map_now_and_then(ticks: u64, session: &mut Session) {
    if ticks.is_multiple_of(WATCH_INTERVAL) {
        session.request(FileRequest::CheckMap);
    }
}

/// The page for the drawing in the file of this name.
pub(super) fn view_of(name: &str, theme: Theme, drawing: &FaultyDrawing) -> BadMapView {
    BadMapView {
        title: legible(&format!("Mend and save {name} to play it")),
        theme,
        ..view_of_faults(&drawing.refusal, drawing.document.as_ref())
    }
}
