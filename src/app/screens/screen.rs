//! What every screen can do, and how it answers.

use crate::{
    app::{
        input::{Action, Scope},
        messages::Reply,
        play::Stage,
        session::Session,
    },
    draw::{Canvas, Panel, Point, Size, Target},
    game::Game,
};

/// Something that the user did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    /// A key went down, whatever it means. This comes before its `Pressed`.
    AnyKey,
    Pressed(Action),
    Released(Action),
    /// A click on something, or on nothing. One on a button is followed by the button's action.
    Clicked(Option<Target>),
    FocusLost,
}

/// A screen's answer: what is to become of the stack.
pub enum Transition {
    Stay,
    /// Put this screen on top.
    Push(Box<dyn Screen>),
    /// Remove the screen that answers, and any above it.
    Pop,
    /// Pop, and then push this screen.
    Replace(Box<dyn Screen>),
    /// Stay, and give the signal to the screen below as well.
    PassDown,
}

/// A screen fills the window, unless it has a [`Screen::panel`], which is shown over the one below.
pub trait Screen {
    /// A name for tests to ask for, such as "menu".
    fn name(&self) -> &'static str;

    /// Which bindings apply while this screen is on top.
    fn scope(&self) -> Scope;

    /// Takes a signal while on top.
    fn handle(&mut self, signal: Signal, session: &mut Session) -> Transition;

    /// Takes a signal that a screen above has passed down.
    fn handle_covered(&mut self, _signal: Signal, _session: &mut Session) -> Transition {
        Transition::Stay
    }

    /// Advances by a tick while on top.
    fn tick(&mut self, _session: &mut Session) -> Transition {
        Transition::Stay
    }

    /// Advances by a tick while another screen is above.
    fn tick_covered(&mut self, _session: &mut Session) -> Transition {
        Transition::Stay
    }

    /// Sees a reply from the host. Every screen on the stack sees each one.
    fn receive(&mut self, _reply: &Reply, _session: &mut Session) -> Transition {
        Transition::Stay
    }

    /// Derives what it shows afresh, because it is on top again or the keys' names have changed.
    fn refresh(&mut self, _session: &Session) {}

    /// Does its last work, on leaving the stack.
    fn close(self: Box<Self>, _session: &mut Session) {}

    /// Whether this screen is only a panel over the one below.
    fn is_overlay(&self) -> bool {
        false
    }

    /// The panel of an overlay.
    fn panel(&self, _session: &Session) -> Option<Panel> {
        None
    }

    /// Draws a screen that is no overlay, with the panel of any overlay above it.
    fn draw(&self, _canvas: &mut Canvas, _size: Size, _overlay: Option<Panel>, _session: &Session) {
    }

    /// What lies under `point` in what `draw` draws.
    fn target_at(
        &self,
        _point: Point,
        _canvas: &Canvas,
        _overlay: Option<Panel>,
        _session: &Session,
    ) -> Option<Target> {
        None
    }

    /// Learns, once a tick, which of its targets the pointer is over.
    fn hover(&mut self, _target: Option<Target>, _session: &Session) {}

    /// The stage on which this screen shows a game, if it does.
    fn stage(&mut self) -> Option<&mut Stage> {
        None
    }

    /// The game that the keys steer on this screen, if any.
    fn game(&self) -> Option<&Game> {
        None
    }
}
