//! Plain data: all that is shown besides the game itself. The app fills it in.

mod departure;
mod dock;
mod editor;
mod effects;
mod game;
mod gates;
mod hint;
mod key_label;
mod menu;
mod panel;
mod reviewed_trail;
mod terrain;
mod verdict;

pub(crate) use departure::Departure;
pub use dock::{Dock, DockButton, DockIcon};
pub use editor::{ButtonStates, Control, EditorView, Explanation, Framing, ToolKind, brushes};
pub use effects::Effects;
pub use game::View;
pub(crate) use gates::Lowering;
pub use hint::{HintKind, HintStep};
pub use key_label::{ButtonId, KeyLabel};
pub use menu::{
    BadMapView, Card, CardFace, Emblem, EndingView, Extra, GalleryView, HomeView, MarkedMap,
    NextUp, Poster, ShownPage, Tally,
};
pub use panel::{Panel, TextField, Tone};
pub use reviewed_trail::ReviewedTrail;
pub(crate) use reviewed_trail::{TrailMove, TrailPart};
pub(crate) use terrain::{Fall, TerrainEffects};
pub use verdict::{BoardMarks, Remark, Verdict};
