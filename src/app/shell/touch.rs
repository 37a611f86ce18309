//! How the app follows fingers, and when it shows the buttons for them.

use super::app::App;
use crate::{
    app::{
        input::{
            Action, FingerCommand, FingerEvent, FingerPhase, Meaning, Scope, Surface, button_action,
        },
        screens::Signal,
    },
    draw::{Canvas, Point, Target},
};

/// A finger that lands this soon on a new screen is the second of a double tap on the last one.
const DOUBLE_TAP_TICKS: u32 = 15;
/// A row of cards is about this many dots high.
const ROW_DOTS: i32 = 64;

impl App {
    /// Shows buttons and names gestures, or else keys. After this, the input in use decides.
    pub fn use_touch(&mut self, is_touch: bool) {
        if is_touch != self.session.keymap.is_touch {
            self.session.keymap.is_touch = is_touch;
            self.screens.refresh(&self.session);
        }
    }

    pub(super) fn follow_finger(&mut self, event: FingerEvent, canvas: &Canvas) {
        let FingerEvent { id, phase, point } = event;
        let thumb = canvas.display.thumb;
        match phase {
            FingerPhase::Down if self.screens.ticks_since_change() < DOUBLE_TAP_TICKS => {}
            FingerPhase::Down => {
                self.pointer.put_down();
                let surface = self.surface_at(point, canvas);
                self.fingers.land(id, point, surface);
            }
            FingerPhase::Moved => self.fingers.move_to(id, point, thumb),
            FingerPhase::Up => {
                self.fingers.move_to(id, point, thumb);
                self.fingers.lift(id);
            }
            FingerPhase::Cancelled => self.fingers.cancel(id),
        }
        self.obey_fingers(canvas);
        // The screen is laid out afresh only now, so that nothing moves under the first finger.
        if phase == FingerPhase::Up {
            self.use_touch(true);
        }
    }

    fn surface_at(&self, point: Point, canvas: &Canvas) -> Surface {
        let scope = self.screens.scope();
        match self.target_at(point, canvas) {
            Some(Target::Button(button)) => match button_action(button) {
                Some(action) if self.is_held_like_a_key(action) => Surface::Key(action),
                _ => Surface::Button,
            },
            Some(Target::Control(_)) => Surface::Control,
            _ if self.is_held_up() => Surface::Button,
            _ if scope == Scope::Game => Surface::Board,
            _ if scope == Scope::Editor => Surface::Drawing,
            _ if scope == Scope::Menu => Surface::List {
                row_height: ROW_DOTS * canvas.viewport().zoom().factor(),
            },
            _ => Surface::Button,
        }
    }

    /// Whether an action's button must act as the finger lands, and not when it lifts.
    fn is_held_like_a_key(&self, action: Action) -> bool {
        let repeats = self.session.keymap.repeats(self.screens.scope(), action);
        repeats || matches!(action, Action::Jump | Action::Wait)
    }

    pub(super) fn tick_fingers(&mut self, canvas: &Canvas) {
        self.fingers.tick();
        self.obey_fingers(canvas);
        if let Some(action) = self.held_by_fingers.tick() {
            self.perform(action);
        }
    }

    pub(super) fn obey_fingers(&mut self, canvas: &Canvas) {
        for command in self.fingers.take_commands() {
            match command {
                FingerCommand::Press(action) => self.press_by_finger(action),
                FingerCommand::Release(action) => {
                    if let Some(action) = self.held_by_fingers.release(action) {
                        self.signal(Signal::Released(action));
                    }
                }
                FingerCommand::Click(point) => self.click_on(point, canvas),
                FingerCommand::Follow(gesture) => self.gesture(gesture),
            }
        }
    }

    fn press_by_finger(&mut self, action: Action) {
        // A walk that a tap began goes on through a jump, so one thumb can clear an enemy.
        if action != Action::Jump {
            self.signal(Signal::AnyKey);
        }
        let repeats = self.session.keymap.repeats(self.screens.scope(), action);
        self.held_by_fingers
            .press(action, Meaning { action, repeats });
        self.perform(action);
    }
}
