use so_long::{
    app::FingerPhase::{Cancelled, Down, Moved, Up},
    game::Outcome,
    map::Direction::{Left, Right},
};

use super::*;

const HALL: &str = "1111111111 1P00000001 1000000001 1000000001 1000000CE1 1111111111";
const GAP: &str = "11111111 1P_000C1 111111E1 11111111";
const BEETLE: &str = "1111111111111 1P00000X000C1 11111111111E1 1111111111111";

fn on(rows: &str, home: &Sandbox) -> Phone {
    Phone::new(Player::on(rows, home), UPRIGHT)
}

#[test]
fn a_swipe_is_one_step_even_if_it_is_long_slow_and_curved() {
    let home = Sandbox::new();
    let mut phone = on(HALL, &home);
    phone.finger(0, Down, BACKDROP);
    let mut point = BACKDROP;
    for tick in 0..18 {
        point = point.offset(25, 2 * tick);
        phone.finger(0, Moved, point).wait(1);
    }
    phone.finger(0, Up, point).wait(60);
    assert_eq!(phone.place(), (2, 1));
}

#[test]
fn holding_on_keeps_walking_and_turns_without_lifting() {
    let home = Sandbox::new();
    let mut phone = on(HALL, &home);
    let end = phone.slide(BACKDROP, Right);
    phone.wait(200);
    assert_eq!(phone.place(), (8, 1));
    phone.finger(0, Moved, end.offset(10, 80)).wait(40);
    assert_eq!(phone.place(), (8, 3));
    phone.finger(0, Moved, end.offset(-80, 80)).wait(20);
    phone.finger(0, Cancelled, end).wait(200);
    assert_eq!(phone.place(), (6, 3));
}

#[test]
fn a_shaky_tap_walks_to_its_cell_and_leaves_no_route_behind() {
    let home = Sandbox::new();
    let mut phone = on(HALL, &home);
    let cell = phone.cell(4, 3);
    phone.finger(0, Down, cell).wait(15);
    assert_eq!(phone.view().route.len(), 5);
    phone.finger(0, Up, cell.offset(20, -20)).wait(120);
    assert_eq!(phone.place(), (4, 3));
    phone.swipe(BACKDROP, Left);
    assert!(phone.view().route.is_empty());
}

#[test]
fn a_gap_is_leapt_by_a_tap_across_a_swipe_from_jump_or_leaning_and_jump() {
    let home = Sandbox::new();
    let ways: [fn(&mut Phone, Point); 3] = [
        |phone, _| {
            let far_side = phone.cell(3, 1);
            phone.touch(far_side);
        },
        |phone, jump| {
            phone.finger(0, Down, jump).wait(10);
            phone.finger(0, Up, jump.offset(SWIPE_LENGTH, 0));
        },
        |phone, jump| {
            let end = phone.slide(BACKDROP, Right);
            phone.pass(14).touch(jump).wait(15);
            phone.finger(0, Up, end);
        },
    ];
    for leap in ways {
        let mut phone = on(GAP, &home);
        let jump = phone.dock_button("JUMP");
        leap(&mut phone, jump);
        phone.wait(90);
        assert_eq!(phone.place(), (3, 1));
    }
}

#[test]
fn a_running_jump_clears_a_beetle_with_two_thumbs_or_with_one() {
    let home = Sandbox::new();
    for (is_swipe, is_on_button) in [(true, true), (true, false), (false, true)] {
        let mut phone = on(BEETLE, &home);
        let jump = if is_on_button {
            phone.dock_button("JUMP")
        } else {
            BACKDROP
        };
        if is_swipe {
            phone.slide(BACKDROP, Right);
        } else {
            let coin = phone.cell(11, 1);
            phone.touch(coin);
        }
        let is_near = |phone: &Phone| {
            let beetle = phone.game().patrollers().next().unwrap().actor().cell();
            beetle.x <= phone.place().0 + 3
        };
        for _ in 0..200 {
            if !is_near(&phone) {
                phone.wait(1);
            }
        }
        phone.touch(jump).wait(150);
        assert_eq!(phone.game().outcome(), Outcome::Unfinished);
        assert_eq!(phone.place(), (11, 1), "{is_swipe} {is_on_button}");
    }
}

#[test]
fn undo_repeats_while_it_is_held_and_the_rest_of_the_dock_works() {
    let home = Sandbox::new();
    let mut phone = on(HALL, &home);
    let end = phone.slide(BACKDROP, Right);
    phone.pass(200).finger(0, Up, end).push("UNDO");
    assert_eq!(phone.place(), (7, 1));
    let undo = phone.dock_button("UNDO");
    phone.finger(0, Down, undo).pass(26).finger(0, Up, undo);
    assert_eq!(phone.pass(60).place(), (4, 1));
    assert_eq!(phone.push("REDO").place(), (5, 1));
    assert_eq!(phone.push("RESTART").place(), (1, 1));
    assert!(phone.push("ZOOM").view().other_zoom);
    assert_eq!(phone.push("HINT").panel_text(), "Gold is still possible.");
    phone
        .push("PAUSE")
        .answer("sound: on")
        .answer("assist: off");
    assert!(phone.app.settings().mute && phone.app.settings().assist);
    assert_eq!(phone.answer("how to play").screen(), "help");
    assert!(phone.answer("back to the game").push("LEAVE").app.is_done());
}

#[test]
fn a_finger_that_slides_off_a_button_does_not_press_it() {
    let home = Sandbox::new();
    let mut phone = on(HALL, &home);
    let restart = phone.dock_button("RESTART");
    phone.swipe(BACKDROP, Right).swipe(restart, Right);
    assert_eq!(phone.place(), (2, 1));
}

#[test]
fn losing_the_focus_lets_go_of_every_finger() {
    let home = Sandbox::new();
    let mut phone = on(HALL, &home);
    phone.slide(BACKDROP, Right);
    phone.wait(30).send(InputEvent::FocusLost).wait(200);
    assert_eq!(phone.place(), (3, 1));
}

#[test]
fn a_replay_is_worked_from_its_dock() {
    let home = Sandbox::new();
    let replay = Player::replay(map(HALL), "7R".parse().unwrap(), &home);
    let mut phone = Phone::new(replay, ON_ITS_SIDE);
    let mut notice_after = |word| phone.push(word).view().notice.clone().unwrap();
    assert_eq!(notice_after("PAUSE"), "Paused after 0 moves");
    assert_eq!(notice_after("ON"), "Paused after 1 move");
    assert_eq!(notice_after("BACK"), "Paused after 0 moves");
    assert_eq!(notice_after("FAST"), "Speed ×2");
    assert_eq!(notice_after("PLAY"), "Speed ×2");
}
