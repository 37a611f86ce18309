use so_long::{
    app::FingerPhase::{Down, Moved, Up},
    draw::Control,
};

use super::*;
use crate::editor::editing;

const ROOM: &str = "1111111 1P00001 1000001 1000001 1C000E1 1111111";

fn rows(phone: &Phone) -> String {
    phone.app.document().unwrap().to_text()
}

#[test]
fn one_finger_draws_from_where_it_landed() {
    let home = Sandbox::new();
    let mut phone = Phone::new(editing(&text(ROOM), &home), UPRIGHT);
    let (from, to, dot) = (phone.cell(2, 2), phone.cell(4, 2), phone.cell(3, 4));
    phone.finger(0, Down, from).finger(0, Up, to).touch(dot);
    assert_eq!(
        rows(&phone),
        text("1111111 1P00001 1011101 1000001 1C010E1 1111111")
    );
}

#[test]
fn two_fingers_move_and_zoom_the_map_and_leave_no_stroke() {
    let home = Sandbox::new();
    let mut phone = Phone::new(editing(&text(ROOM), &home), UPRIGHT);
    let cell_width = |phone: &mut Phone| phone.cell(4, 2).x - phone.cell(2, 2).x;
    let width_before = cell_width(&mut phone);
    let (first, second) = (phone.cell(2, 2), phone.cell(4, 2));
    phone.finger(0, Down, first).pass(20);
    assert_ne!(rows(&phone), text(ROOM));

    phone.finger(1, Down, second);
    for step in 1..=10 {
        phone.finger(0, Moved, first.offset(0, 30 * step));
        phone.finger(1, Moved, second.offset(0, 30 * step));
    }
    assert_eq!(phone.pass(1).cell(2, 2), first.offset(0, 300));
    phone.finger(1, Up, second.offset(400, 300)).pass(1);
    assert!(cell_width(&mut phone) > width_before);
    phone.finger(0, Moved, first).pass(20).finger(0, Up, first);
    assert_eq!(rows(&phone), text(ROOM));
    assert!(!phone.app.document().unwrap().can_undo());
}

#[test]
fn a_level_is_named_without_a_keyboard() {
    let home = Sandbox::new();
    let mut phone = Phone::new(editing(&text(ROOM), &home), UPRIGHT);
    let save = phone.find(Target::Control(Control::Save));
    // A long press only reads about the button.
    phone.finger(0, Down, save).pass(50).finger(0, Up, save);
    assert_eq!(phone.pass(2).screen(), "editor");
    phone
        .touch(save)
        .pass(2)
        .answer("another name")
        .answer("another name");
    assert_eq!(
        phone.app.panel().unwrap().field.unwrap().text,
        "Crooked Den"
    );
    assert_eq!(phone.answer("save").screen(), "editor");
}
