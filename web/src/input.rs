//! What the page reports of the user. `site/input.js` calls these methods, with points in the
//! canvas's own pixels.

use std::mem;

use so_long::{
    app::{FingerEvent, FingerPhase, InputEvent},
    draw::Point,
    platform::input::{Button, Modifiers},
};
use wasm_bindgen::prelude::*;

use crate::{gamepad, host::Host};

#[wasm_bindgen(typescript_custom_section)]
const KEY_PRESS_TYPE: &str = r#"
export interface KeyPress {
    code: string;
    key: string;
    shift: boolean;
    ctrl: boolean;
    alt: boolean;
    altGraph: boolean;
    logo: boolean;
}
"#;

#[wasm_bindgen]
extern "C" {
    /// A `KeyboardEvent`, with the modifiers named for their jobs: on a Mac, `ctrl` is Cmd.
    #[wasm_bindgen(typescript_type = "KeyPress")]
    pub type KeyPress;

    #[wasm_bindgen(method, getter)]
    fn code(this: &KeyPress) -> String;
    #[wasm_bindgen(method, getter)]
    fn key(this: &KeyPress) -> String;
    #[wasm_bindgen(method, getter)]
    fn shift(this: &KeyPress) -> bool;
    #[wasm_bindgen(method, getter)]
    fn ctrl(this: &KeyPress) -> bool;
    #[wasm_bindgen(method, getter)]
    fn alt(this: &KeyPress) -> bool;
    #[wasm_bindgen(method, getter, js_name = altGraph)]
    fn alt_graph(this: &KeyPress) -> bool;
    #[wasm_bindgen(method, getter)]
    fn logo(this: &KeyPress) -> bool;
}

#[wasm_bindgen]
impl Host {
    /// Takes a key, and returns whether the game has a use for it. If not, it is the browser's.
    #[wasm_bindgen(js_name = keyDown)]
    pub fn key_down(&mut self, press: &KeyPress) -> bool {
        let modifiers = Modifiers {
            shift: press.shift(),
            ctrl: press.ctrl(),
            alt: press.alt(),
            logo: press.logo(),
        };
        let keyboard = &mut self.keyboard;
        let stroke = keyboard.stroke(&press.code(), &press.key(), modifiers, press.alt_graph());
        let alphabet = keyboard.alphabet();
        let key = stroke.key(alphabet);
        let is_used = key.is_some_and(|key| self.app.has_use_for(key));
        self.inbox.key_down(&stroke, alphabet);
        self.empty_inbox();
        is_used
    }

    #[wasm_bindgen(js_name = keyUp)]
    pub fn key_up(&mut self, code: &str) {
        self.inbox.key_up(self.keyboard.code_of(code));
        self.empty_inbox();
    }

    /// Learns what the key at a place types with no modifier, from a browser that tells.
    #[wasm_bindgen(js_name = learnKey)]
    pub fn learn_key(&mut self, code: &str, typed: &str) {
        if let Ok(plain) = typed.parse() {
            self.keyboard.learn(code, plain);
            self.inbox.set_layout(self.keyboard.alphabet().layout);
            self.empty_inbox();
        }
    }

    /// Lets go of every key, and pauses a game whose enemies would go on.
    #[wasm_bindgen(js_name = loseFocus)]
    pub fn lose_focus(&mut self) {
        self.inbox.lose_focus();
        self.empty_inbox();
    }

    #[wasm_bindgen(js_name = pointerMoved)]
    pub fn pointer_moved(&mut self, x: i32, y: i32) {
        self.inbox.set_pointer(Some(Point::new(x, y)));
        self.empty_inbox();
    }

    #[wasm_bindgen(js_name = pointerLeft)]
    pub fn pointer_left(&mut self) {
        self.inbox.set_pointer(None);
        self.empty_inbox();
    }

    #[wasm_bindgen(js_name = buttonDown)]
    pub fn button_down(&mut self, number: u8, x: i32, y: i32) {
        if let Some(button) = mouse_button(number) {
            self.inbox.button_down(button, Point::new(x, y));
            self.empty_inbox();
        }
    }

    #[wasm_bindgen(js_name = buttonUp)]
    pub fn button_up(&mut self, number: u8, x: i32, y: i32) {
        if let Some(button) = mouse_button(number) {
            self.inbox.button_up(button, Some(Point::new(x, y)));
            self.empty_inbox();
        }
    }

    /// Shows the buttons for a thumb at once, on a device whose main pointer is a finger.
    #[wasm_bindgen(js_name = preferTouch)]
    pub fn prefer_touch(&mut self) {
        self.prefers_touch = true;
        self.app.use_touch(true);
    }

    /// Takes a finger's `PointerEvent`, by its type.
    pub fn finger(&mut self, event_type: &str, id: i32, x: i32, y: i32) {
        let phase = match event_type {
            "pointerdown" => FingerPhase::Down,
            "pointermove" => FingerPhase::Moved,
            "pointerup" => FingerPhase::Up,
            _ => FingerPhase::Cancelled,
        };
        let point = Point::new(x, y);
        self.handle(InputEvent::Finger(FingerEvent { id, phase, point }));
    }

    #[wasm_bindgen(js_name = turnWheel)]
    pub fn turn_wheel(&mut self, notches: f64) {
        self.inbox.turn_wheel(notches);
        self.empty_inbox();
    }

    /// Takes the state of a gamepad, with a bit for each button of the standard mapping.
    #[wasm_bindgen(js_name = setPadButtons)]
    pub fn set_pad_buttons(&mut self, buttons: u32) {
        let before = mem::replace(&mut self.pad_buttons, buttons);
        for event in gamepad::events(before, buttons) {
            self.handle(event);
        }
    }

    /// Learns whether the page fills the screen, also after a request that was refused.
    #[wasm_bindgen(js_name = setFullScreen)]
    pub fn set_full_screen(&mut self, is_on: bool) {
        self.is_full_screen = is_on;
        self.handle(InputEvent::FullScreenChanged(is_on));
    }

    fn empty_inbox(&mut self) {
        for event in self.inbox.take() {
            self.handle(event);
        }
    }
}

/// The button that a `PointerEvent` gives this number. Back and Forward are the browser's.
fn mouse_button(number: u8) -> Option<Button> {
    match number {
        0 => Some(Button::Main),
        1 => Some(Button::Middle),
        2 => Some(Button::Right),
        _ => None,
    }
}
