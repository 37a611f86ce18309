//! How the app turns input into actions, and passes them to the stack of screens.

use super::app::App;
use crate::{
    app::{
        input::{
            Action, Gesture, InputEvent, Key, Keymap, Meaning, PointerButton, Scope, button_action,
        },
        messages::Request,
        play::announce,
        screens::Signal,
        settings::Setting,
    },
    draw::{Canvas, Point, Target},
};

/// The second click of a double click comes within this many ticks.
const DOUBLE_CLICK_TICKS: u32 = 30;

impl App {
    /// Advances by a sixtieth of a second. `canvas` holds the last frame, which is what the pointer
    /// is over.
    pub fn tick(&mut self, canvas: &Canvas) {
        self.screens.fit(canvas.viewport());
        let target = match self.fingers.aim().or(self.pointer.aim()) {
            Some(point) => self.target_at(point, canvas),
            None => None,
        };
        self.screens.hover(target, &self.session);
        if let Some(action) = self.held.tick() {
            self.perform(action);
        }
        self.tick_fingers(canvas);
        self.screens.tick(&mut self.session);
    }

    /// Takes an event. `canvas` holds the last frame, which is what a click was aimed at.
    pub fn handle(&mut self, event: InputEvent, canvas: &Canvas) {
        self.screens.fit(canvas.viewport());
        match event {
            InputEvent::Down(key) => self.key_down(key),
            InputEvent::Up(key) => {
                if let Some(action) = self.held.release(key) {
                    self.signal(Signal::Released(action));
                }
            }
            InputEvent::Typed(character) => {
                if self.screens.scope() == Scope::Typing {
                    self.signal(Signal::Typed(character));
                }
            }
            InputEvent::FocusLost => {
                self.fingers.cancel_all();
                self.obey_fingers(canvas);
                for action in self.held.release_all() {
                    self.signal(Signal::Released(action));
                }
                self.signal(Signal::FocusLost);
            }
            InputEvent::LayoutChanged(layout) => {
                let is_touch = self.session.keymap.is_touch;
                self.session.keymap = Keymap::new(layout);
                self.session.keymap.is_touch = is_touch;
                self.screens.refresh(&self.session);
            }
            InputEvent::PointerMoved(point) => {
                self.pointer.move_to(point);
                self.gesture(Gesture::Move(point));
            }
            InputEvent::PointerLeft => {
                self.pointer.put_down();
                self.gesture(Gesture::Leave);
            }
            InputEvent::Clicked(point) => self.click(point, canvas),
            InputEvent::RightClicked(point) => {
                self.gesture(Gesture::Press(PointerButton::Right, point));
            }
            InputEvent::MiddleClicked(point) => {
                self.gesture(Gesture::Press(PointerButton::Middle, point));
            }
            InputEvent::Released(point) => {
                self.gesture(Gesture::Release(point));
                self.use_touch(false);
            }
            InputEvent::Finger(event) => self.follow_finger(event, canvas),
            InputEvent::WheelTurned(notches) => {
                self.gesture(Gesture::Wheel(notches, self.pointer.position()));
                if self.screens.scope() == Scope::Menu {
                    self.pointer.put_down();
                    self.perform(Action::Scroll(notches));
                }
            }
            InputEvent::FullScreenChanged(is_on) => self.session.settings.full_screen = is_on,
        }
    }

    fn click(&mut self, point: Point, canvas: &Canvas) {
        // A double click on one screen must not also be a click on the next.
        let is_new_screen = self.screens.ticks_since_change() < DOUBLE_CLICK_TICKS;
        if is_new_screen && self.pointer.is_near_last_click(point) {
            return;
        }
        self.pointer.click(point);
        self.click_on(point, canvas);
        if self.screens.ticks_since_change() == 0 {
            // The user has not aimed at whatever the new screen puts under the pointer.
            self.pointer.put_down_after_click();
        }
    }

    /// Gives the screens a click or a tap, and then the action of any button that it is on.
    pub(super) fn click_on(&mut self, point: Point, canvas: &Canvas) {
        let target = self.target_at(point, canvas);
        self.gesture(Gesture::Press(PointerButton::Main, point));
        self.signal(Signal::Clicked(target));
        if let Some(Target::Button(button)) = target
            && let Some(action) = button_action(button)
        {
            self.perform(action);
            self.signal(Signal::Released(action));
        }
    }

    fn key_down(&mut self, key: Key) {
        // The system repeats a held key at its own pace, which is not ours.
        if self.held.contains(key) {
            return;
        }
        self.pointer.put_down();
        self.use_touch(false);
        self.signal(Signal::AnyKey);
        if let Some(meaning) = self.meaning(key) {
            self.held.press(key, meaning);
            self.perform(meaning.action);
        }
    }

    fn meaning(&self, key: Key) -> Option<Meaning> {
        let scope = self.screens.scope();
        match key {
            Key::Pad(button) => self
                .session
                .keymap
                .pad_meaning(scope, button, self.is_held_up()),
            _ => self.session.keymap.meaning(scope, key),
        }
    }

    /// Whether a panel is up under which play does not go on.
    pub(super) fn is_held_up(&self) -> bool {
        self.panel().is_some_and(|panel| !panel.allows_play)
    }

    /// Whether `key` does anything now. A browser keeps the others for its own shortcuts.
    pub fn has_use_for(&self, key: Key) -> bool {
        let is_text = matches!(key, Key::Char(_) | Key::Wasd(_));
        (is_text && self.screens.scope() == Scope::Typing) || self.meaning(key).is_some()
    }

    /// Leaves the screen that fills the window, as the user would. It may ask a question first.
    pub fn go_back(&mut self) {
        let depth = self.depth();
        let had_panel = self.panel().is_some();
        self.signal(Signal::Pressed(Action::Leave));
        if had_panel && self.depth() == depth {
            // That closed only the panel.
            self.signal(Signal::Pressed(Action::Leave));
        }
    }

    /// Carries out the actions that mean the same everywhere, and gives the rest to the screens.
    pub(super) fn perform(&mut self, action: Action) {
        match action {
            Action::Mute => {
                let is_muted = self.session.toggle(Setting::Mute);
                self.say(if is_muted { "Sound off" } else { "Sound on" });
            }
            Action::Assist => {
                let is_on = self.session.toggle(Setting::Assist);
                self.say(if is_on {
                    announce::ASSIST_ON
                } else {
                    "Assist off"
                });
            }
            Action::FullScreen => {
                let is_on = self.session.toggle(Setting::FullScreen);
                self.session.request(Request::FullScreen(is_on));
            }
            Action::Zoom => {
                if let Some(stage) = self.screens.stage() {
                    stage.view.other_zoom = !stage.view.other_zoom;
                }
            }
            _ => self.signal(Signal::Pressed(action)),
        }
    }

    pub(super) fn gesture(&mut self, gesture: Gesture) {
        self.screens.follow_pointer(gesture, &mut self.session);
    }

    pub(super) fn signal(&mut self, signal: Signal) {
        self.screens.handle(signal, &mut self.session);
    }
}
