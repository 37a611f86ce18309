//! What fills the window: something that can be drawn, and pointed at.

use super::stage::Stage;
use crate::{
    app::session::Session,
    draw::{Canvas, EditorView, Panel, Point, ShownPage, Size, Target, Viewport},
    edit::Document,
    game::Game,
};

/// In each method, `overlay` is the panel of any screen that lies over this scene.
pub trait Scene {
    fn draw(&self, canvas: &mut Canvas, size: Size, overlay: Option<Panel>, session: &Session);

    /// What lies under `point` in what `draw` draws.
    fn target_at(
        &self,
        point: Point,
        canvas: &Canvas,
        overlay: Option<Panel>,
        session: &Session,
    ) -> Option<Target>;

    /// Learns, once a tick, which of its targets the pointer is over.
    fn hover(&mut self, target: Option<Target>, session: &Session);

    /// Learns what the last frame was drawn for, before each event and tick.
    fn fit(&mut self, _viewport: Viewport) {}

    /// Derives what it shows afresh, because it is on top again or the keys' names have changed.
    /// A scene that derives all of it for each frame has nothing to do.
    fn refresh(&mut self, _session: &Session) {}

    /// The page of the menu that it shows, if it does.
    fn page(&self, _session: &Session) -> Option<ShownPage> {
        None
    }

    /// The editor's screen, if it is that.
    fn editor_view(&self, _session: &Session) -> Option<EditorView<'_>> {
        None
    }

    /// The line that it shows for a moment, if it shows one without a stage.
    fn notice(&self) -> Option<&str> {
        None
    }

    /// The stage on which it shows a game, if it does.
    fn stage(&mut self) -> Option<&mut Stage> {
        None
    }

    /// The panel that it shows while no overlay's lies over it, if any.
    fn own_panel(&self, _session: &Session) -> Option<Panel> {
        None
    }

    /// Whether something may start to move at any tick, though the user does nothing.
    fn moves_by_itself(&self) -> bool {
        false
    }

    /// The map that is edited in it, if any.
    fn document(&self) -> Option<&Document> {
        None
    }

    /// The game that the keys steer in it, if any.
    fn steered_game(&self) -> Option<&Game> {
        None
    }
}
