//! What every screen can do, and how it answers.

use crate::{
    app::{
        editor::Editing,
        input::{Action, Gesture, Scope},
        messages::Reply,
        play::Scene,
        session::Session,
    },
    draw::{Panel, Target},
};

/// Something that the user did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    /// A key went down, whatever it means. This comes before its `Pressed`.
    AnyKey,
    Pressed(Action),
    Released(Action),
    /// A character, which only a screen in [`Scope::Typing`] is given.
    Typed(char),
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
    /// Put the editor on top. A screen cannot make it, as the editor leads to a game in turn.
    Edit(Box<Editing>),
    /// Pop, and then put the editor on top.
    EditInstead(Box<Editing>),
}

impl Transition {
    /// Opens the editor, if there is anything to edit.
    pub fn edit(editing: Option<Editing>) -> Self {
        editing.map_or(Self::Stay, |editing| Self::Edit(Box::new(editing)))
    }

    /// Opens the editor in the place of the screen that answers, if there is anything to edit.
    pub fn edit_instead(editing: Option<Editing>) -> Self {
        editing.map_or(Self::Stay, |editing| Self::EditInstead(Box::new(editing)))
    }
}

/// A screen either has a scene, which fills the window, or is an overlay with a panel.
pub trait Screen {
    /// A name for tests to ask for, such as "menu".
    fn name(&self) -> &'static str;

    /// The window's title, if this is the first screen.
    fn window_title(&self) -> String {
        "so_long".into()
    }

    /// Which bindings apply while this screen is on top.
    fn scope(&self) -> Scope;

    /// Takes a signal while on top.
    fn handle(&mut self, signal: Signal, session: &mut Session) -> Transition;

    /// Follows the pointer while on top. A press comes before its [`Signal::Clicked`].
    fn follow_pointer(&mut self, _gesture: Gesture, _session: &mut Session) {}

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

    /// Does its last work, on leaving the stack.
    fn close(self: Box<Self>, _session: &mut Session) {}

    /// The panel that an overlay shows over the screen below.
    fn panel(&self, _session: &Session) -> Option<Panel> {
        None
    }

    /// What this screen fills the window with. An overlay has nothing.
    fn scene(&self) -> Option<&dyn Scene> {
        None
    }

    fn scene_mut(&mut self) -> Option<&mut dyn Scene> {
        None
    }
}
