use so_long::{
    app::{
        FingerPhase::{Down, Moved, Up},
        Key,
    },
    draw::{GalleryView, ShownPage},
};

use super::*;

fn gallery(phone: &Phone) -> GalleryView {
    match phone.app.page() {
        Some(ShownPage::Gallery(gallery)) => gallery,
        _ => panic!("no page of cards is shown"),
    }
}

#[test]
fn a_drag_scrolls_a_page_and_opens_nothing() {
    let home = Sandbox::new();
    let mut phone = Phone::new(Player::campaign(home.saves(), 1), ON_ITS_SIDE);
    let card = phone.find(Target::Card(7));
    phone
        .finger(0, Down, card)
        .finger(0, Moved, card.offset(0, -300));
    assert!(gallery(phone.pass(1)).first > 0);
    phone.finger(0, Moved, card).finger(0, Up, card);
    assert_eq!(gallery(phone.pass(30)).first, 0);
}

#[test]
fn a_long_press_chooses_a_card_and_a_double_tap_only_opens_it() {
    let home = Sandbox::new();
    let mut phone = Phone::new(Player::campaign(home.saves(), 1), UPRIGHT);
    let card = phone.find(Target::Card(7));
    phone.finger(0, Down, card).pass(50).finger(0, Up, card);
    assert_eq!(gallery(phone.pass(1)).selected, 7);
    phone.touch(card).pass(8);
    let leave = phone.dock_button("LEAVE");
    assert_eq!(phone.touch(leave).screen(), "level");
}

#[test]
fn tips_and_buttons_follow_the_input_in_use() {
    let home = Sandbox::new();
    let mut phone = Phone::new(Player::built_in(home.saves(), 1), UPRIGHT);
    let play = phone.find(Target::Card(0));
    phone.touch(play).pass(20);
    let shown = |phone: &mut Phone| {
        let dock_size = phone
            .pass(1)
            .with_layout(|layout| layout.dock.buttons.len());
        (phone.view().prompt.clone().unwrap(), dock_size)
    };
    let by_touch = (
        "Swipe to walk, or tap where to go. Coins open the door.".into(),
        9,
    );
    assert_eq!(shown(&mut phone), by_touch);
    phone.tap(Key::Char('u'));
    let by_keys = (
        "←↑↓→ to walk, or click where to go. Coins open the door.".into(),
        0,
    );
    assert_eq!(shown(&mut phone), by_keys);
    assert_eq!(shown(phone.touch(BACKDROP)), by_touch);
}
