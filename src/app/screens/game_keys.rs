//! How every screen on which a map is played answers the user.

use super::{
    help::HelpScreen,
    pause::PauseScreen,
    screen::{Signal, Transition},
};
use crate::{
    app::{
        input::{Action, Scope},
        play::Attempt,
        session::Session,
    },
    draw::Target,
};

/// Answers a signal while the game is on top.
pub fn handle(attempt: &mut Attempt, signal: Signal, session: &mut Session) -> Transition {
    match signal {
        Signal::Pressed(Action::Leave) => Transition::Pop,
        Signal::Pressed(Action::Help) => {
            Transition::Push(Box::new(HelpScreen { scope: Scope::Game }))
        }
        Signal::Pressed(Action::Pause) if attempt.is_unfinished() => pause(attempt),
        Signal::FocusLost if attempt.has_enemies_under_way() => pause(attempt),
        Signal::Clicked(Some(Target::Cell(cell))) => {
            attempt.controls.walk_to(cell);
            Transition::Stay
        }
        Signal::FocusLost | Signal::Clicked(_) | Signal::Typed(_) => Transition::Stay,
        Signal::AnyKey => {
            attempt.controls.stop_walking();
            Transition::Stay
        }
        Signal::Pressed(action) => {
            attempt.press(action, session);
            Transition::Stay
        }
        Signal::Released(action) => {
            attempt.controls.release(action);
            Transition::Stay
        }
    }
}

fn pause(attempt: &Attempt) -> Transition {
    Transition::Push(Box::new(PauseScreen {
        offers_editing: attempt.can_be_edited,
    }))
}

/// Answers a signal while a panel holds up the game.
pub fn handle_covered(attempt: &mut Attempt, signal: Signal) -> Transition {
    match signal {
        Signal::Pressed(Action::Leave) => return Transition::Pop,
        Signal::Pressed(action) => attempt.controls.hold(action),
        Signal::Released(action) => attempt.controls.release(action),
        Signal::AnyKey => attempt.controls.stop_walking(),
        Signal::FocusLost | Signal::Clicked(_) | Signal::Typed(_) => {}
    }
    Transition::Stay
}
