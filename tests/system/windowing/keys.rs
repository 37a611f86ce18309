//! What a real window reports for keys that are pressed by their place, under many layouts.

use std::{thread, time::Duration};

use so_long::app::{
    Direction::{self, Down, Left, Right, Up},
    InputEvent,
    Key::{self, AltEnter, Arrow, Char, Ctrl, CtrlShift, Enter, Escape, Tab, Wasd},
    KeyboardLayout,
};

use super::{codes::*, probe::Probe};
use crate::{common::Sandbox, display::Display};

const DIRECTIONS: [Direction; 4] = [Up, Left, Down, Right];
/// This is long enough for the server to repeat a held key several times.
const A_LONG_HOLD: Duration = Duration::from_millis(900);

/// A layout, and what it has in some places.
struct Sample {
    /// The arguments for `setxkbmap`.
    layout: &'static str,
    group: u8,
    /// What lies at the places of W, A, S and D.
    wasd: &'static str,
    /// What the places of Q, R, Y, U and Z count as.
    letters: &'static str,
    /// The keys that together type a question mark.
    question_mark: &'static [u8],
}

const US: Sample = Sample {
    layout: "us",
    group: 0,
    wasd: "wasd",
    letters: "qryuz",
    question_mark: &[SHIFT, SLASH],
};
const GERMAN: Sample = Sample {
    layout: "de",
    letters: "qrzuy",
    question_mark: &[SHIFT, MINUS],
    ..US
};
const SAMPLES: [Sample; 12] = [
    US,
    GERMAN,
    Sample {
        layout: "fr",
        wasd: "zqsd",
        letters: "aryuw",
        question_mark: &[SHIFT, M],
        ..US
    },
    Sample {
        layout: "us colemak",
        wasd: "wars",
        letters: "qpjlz",
        ..US
    },
    Sample {
        layout: "us dvorak",
        wasd: ",aoe",
        letters: "'pfg;",
        question_mark: &[SHIFT, LEFT_BRACKET],
        ..US
    },
    Sample {
        layout: "fr bepo",
        wasd: "éaui",
        letters: "bo và",
        question_mark: &[SHIFT, N],
        ..US
    },
    Sample {
        layout: "br",
        question_mark: &[ALT_GR, W],
        ..US
    },
    Sample {
        layout: "ru",
        question_mark: &[SHIFT, SEVEN],
        ..US
    },
    Sample { layout: "gr", ..US },
    Sample {
        layout: "ara",
        ..US
    },
    Sample {
        layout: "ru,us",
        group: 1,
        ..US
    },
    Sample {
        layout: "us,de",
        group: 1,
        ..GERMAN
    },
];

fn desktop(layout: &str) -> Display {
    let display = Display::managed(Sandbox::new());
    display.set_layout(layout, 0);
    display
}

fn layout_changed(wasd: &str) -> InputEvent {
    let letters: Vec<char> = wasd.chars().collect();
    InputEvent::LayoutChanged(KeyboardLayout {
        wasd: letters.try_into().unwrap(),
    })
}

#[test]
fn each_layout_gives_the_walking_places_its_letters_and_a_question_mark() {
    let display = desktop("us");
    for sample in SAMPLES {
        println!("{}", sample.layout);
        display.set_layout(sample.layout, sample.group);
        let probe = Probe::open(&display).focused();
        if sample.wasd != US.wasd {
            probe.assert_reported(&[layout_changed(sample.wasd)]);
        }
        display.tap(&[W, A, S, D]);
        probe.assert_tapped(&DIRECTIONS.map(Wasd));

        // A space in the sample stands for a dead key, which counts as nothing.
        let letters = sample.letters.chars().filter(|&letter| letter != ' ');
        display.tap(&[Q, R, Y, U, Z]);
        probe.assert_tapped(&letters.map(Char).collect::<Vec<_>>());

        display.chord(sample.question_mark);
        display.chord(&[CTRL, U]);
        let at_u = sample.letters.chars().nth(3).unwrap();
        probe.assert_tapped(&[Char('?'), Ctrl(at_u)]);
    }
}

#[test]
fn a_change_of_layout_is_reported_before_its_keys() {
    let display = desktop("us,fr");
    let probe = Probe::open(&display).focused();
    display.lock_group(1);
    display.tap(&[Q]);
    let a = Char('a');
    let french = layout_changed("zqsd");
    probe.assert_reported(&[french, InputEvent::Down(a), InputEvent::Up(a)]);
    display.lock_group(0);
    probe.wait_for(layout_changed("wasd"));
    display.set_layout("us colemak", 0);
    probe.wait_for(layout_changed("wars"));
    display.tap(&[R]);
    probe.assert_tapped(&[Char('p')]);
}

#[test]
fn signs_are_as_typed_and_a_dead_key_swallows_nothing() {
    let display = desktop("fr");
    let probe = Probe::open(&display).focused();
    probe.assert_reported(&[layout_changed("zqsd")]);
    display.tap(&[EQUALS, SIX]);
    display.chord(&[SHIFT, EQUALS]);
    display.chord(&[SHIFT, COMMA]);
    probe.assert_tapped(&['=', '-', '+', '.'].map(Char));
    display.tap(&[LEFT_BRACKET, U, LEFT_BRACKET, SPACE]);
    probe.assert_tapped(&[Char('u'), Char(' ')]);
}

#[test]
fn shift_and_caps_lock_change_no_letter() {
    for layout in ["us", "ru"] {
        let display = desktop(layout);
        let probe = Probe::open(&display).focused();
        display.chord(&[SHIFT, U]);
        display.chord(&[SHIFT, D]);
        display.chord(&[SHIFT, TAB]);
        display.tap(&[CAPS_LOCK, U, D]);
        display.chord(&[CTRL, Z]);
        probe.assert_tapped(&[
            Char('u'),
            Wasd(Right),
            Tab,
            Char('u'),
            Wasd(Right),
            Ctrl('z'),
        ]);
    }
}

#[test]
fn the_keypad_works_with_num_lock_on_or_off() {
    let display = desktop("us");
    let probe = Probe::open(&display).focused();
    for _ in ["off", "on"] {
        display.tap(&[KEYPAD_8, KEYPAD_4, KEYPAD_2, KEYPAD_6]);
        probe.assert_tapped(&DIRECTIONS.map(Arrow));
        display.tap(&[KEYPAD_5, KEYPAD_PLUS, KEYPAD_MINUS, KEYPAD_ENTER, NUM_LOCK]);
        probe.assert_tapped(&[Char('.'), Char('+'), Char('-'), Enter]);
    }
}

#[test]
fn only_the_documented_chords_are_reported() {
    // A window manager would keep some of these chords for itself.
    let display = Display::bare("1280x720x24", Sandbox::new());
    let probe = Probe::open(&display);
    display.tool(&format!("xdotool windowfocus --sync {}", probe.window));
    probe.events();
    display.chord(&[CTRL, Z]);
    display.chord(&[CTRL, W]);
    display.chord(&[CTRL, SHIFT, Z]);
    display.chord(&[ALT, ENTER]);
    display.chord(&[ALT, KEYPAD_ENTER]);
    probe.assert_tapped(&[Ctrl('z'), Ctrl('w'), CtrlShift('z'), AltEnter, AltEnter]);

    for key in [RIGHT, KEYPAD_6, SPACE, ESCAPE, FULL_STOP] {
        display.chord(&[CTRL, key]);
    }
    for key in [D, U, RIGHT, SPACE] {
        display.chord(&[ALT, key]);
        display.chord(&[SUPER, key]);
        display.chord(&[CTRL, ALT, key]);
    }
    display.chord(&[CTRL, ENTER]);
    display.chord(&[SUPER, ALT, ENTER]);
    probe.assert_tapped(&[]);
}

#[test]
fn a_held_key_comes_once_and_keeps_its_meaning() {
    let display = desktop("us");
    let probe = Probe::open(&display).focused();
    display.press(CTRL);
    display.press(Z);
    display.release(CTRL);
    thread::sleep(A_LONG_HOLD);
    display.release(Z);
    probe.assert_tapped(&[Ctrl('z')]);
}

#[test]
fn two_keys_that_count_as_one_are_down_until_both_are_up() {
    let display = desktop("us");
    let probe = Probe::open(&display).focused();
    display.press(RIGHT);
    display.tap(&[KEYPAD_6]);
    probe.assert_reported(&[InputEvent::Down(Arrow(Right)); 2]);
    display.release(RIGHT);
    probe.assert_reported(&[InputEvent::Up(Arrow(Right))]);
}

#[test]
fn remapped_keys_count_as_what_they_are_mapped_to() {
    let display = desktop("us");
    let probe = Probe::open(&display).focused();
    display.tool("setxkbmap -option caps:escape");
    display.tap(&[CAPS_LOCK]);
    probe.assert_tapped(&[Escape]);
    display.home.write("remap", format!("keycode {J} = Left"));
    display.tool("xmodmap remap");
    display.tap(&[J]);
    probe.assert_tapped(&[Arrow(Left)]);
}

#[test]
fn scripts_can_send_keys_to_a_window_with_or_without_the_focus() {
    const NAMES: &str = "w Right u question ctrl+z Escape";
    const KEYS: [Key; 6] = [
        Wasd(Up),
        Arrow(Right),
        Char('u'),
        Char('?'),
        Ctrl('z'),
        Escape,
    ];
    let display = Display::bare("1280x720x24", Sandbox::new());
    let probe = Probe::open(&display);
    probe.events();
    // No window has the focus, so the keys go to the one under the pointer.
    display.tool(&format!("xdotool key {NAMES}"));
    probe.assert_tapped(&KEYS);
    display.tool(&format!("xdotool key --window {} {NAMES}", probe.window));
    probe.assert_tapped(&KEYS);
    display.tool(&format!("xdotool windowfocus --sync {}", probe.window));
    probe.events();
    display.tool(&format!("xdotool key --window {} {NAMES}", probe.window));
    probe.assert_tapped(&KEYS);
}

#[test]
fn with_no_window_manager_a_key_does_not_stick_when_the_pointer_leaves() {
    let display = Display::bare("1280x720x24", Sandbox::new());
    let probe = Probe::open(&display);
    display.press(RIGHT);
    probe.wait_for(InputEvent::Down(Arrow(Right)));
    display.tool("xdotool mousemove 0 0");
    probe.wait_for(InputEvent::FocusLost);
}
