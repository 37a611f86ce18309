//! What the screens of a watched map share.

use crate::{
    app::{
        editor::{fault_remarks, marks_of_document},
        messages::FileRequest,
        screens::faults::marked_map,
        session::Session,
    },
    draw::{BadMapView, MarkedMap, Theme, legible},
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

/// The drawing in the file of this name, with its faults as the editor tells and marks them.
pub(super) fn view_of(name: &str, theme: Theme, drawing: &FaultyDrawing) -> BadMapView {
    let remarks = fault_remarks(&drawing.refusal);
    BadMapView {
        title: legible(&format!("Mend and save {name} to play it")),
        theme,
        picture: picture_of(drawing),
        faults: remarks.into_iter().map(|remark| remark.text).collect(),
        ..BadMapView::default()
    }
}

fn picture_of(drawing: &FaultyDrawing) -> Option<MarkedMap> {
    let refusal = &drawing.refusal;
    if let Some(document) = &drawing.document {
        // An empty file has nothing to show.
        document.letters().next()?;
        return Some(MarkedMap {
            grid: document.grid().clone(),
            marks: marks_of_document(document, Some(refusal)),
        });
    }
    marked_map(refusal)
}
