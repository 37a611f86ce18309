use so_long::{
    app::Key,
    draw::{ShownPage, Theme},
    share::Shared,
};

use crate::common::*;

const ROWS: &str = "111111 1P0CE1 100001 111111";

/// As `so_long play CODE`, where a friend has won with `keys`.
fn open(home: &Sandbox, keys: Option<&str>) -> Player {
    let mut level = Shared::new(map(ROWS), "Зал {undo}".into(), Theme::Frost);
    if let Some(keys) = keys {
        level = level.with_win(keys.parse().unwrap()).unwrap();
    }
    let mut player = Player::built_in(home.saves(), 1);
    player.app.open_shared(level);
    player.wait(3);
    player
}

fn copy(player: &mut Player) -> Shared {
    player.tap(Key::Char('c')).wait(1);
    Shared::from_text(&player.clipboard.take().unwrap()).unwrap()
}

#[test]
fn a_shared_level_opens_at_once_with_par_and_leads_to_the_worlds() {
    let home = Sandbox::new();
    let mut player = open(&home, None);
    assert_eq!(player.screen(), "level");
    let view = player.view();
    assert_eq!((&*view.title, view.theme), ("Zal {undo}", Theme::Frost));
    assert_eq!(view.par.unwrap().moves, 3);
    player.type_keys("R").tap(Key::Escape).wait(1);
    assert_eq!(player.screen(), Player::built_in(home.saves(), 1).screen());
    assert_eq!(open(&home, None).game().moves(), 1);
}

#[test]
fn the_win_to_beat_is_shown_and_the_panel_says_how_it_went() {
    let home = Sandbox::new();
    let mut player = open(&home, Some("D U 3R"));
    assert!(
        player
            .view()
            .prompt
            .as_ref()
            .unwrap()
            .starts_with("Beat 5 moves!")
    );
    for (keys, words) in [
        ("D U D U 3R", "Your friend is still ahead, with 5 moves."),
        ("D U 3R", "You matched your friend's 5 moves."),
        ("3R", "You beat your friend's 5 moves by 2!"),
    ] {
        player.type_keys(keys);
        assert!(
            player.panel_text().contains(words),
            "{}",
            player.panel_text()
        );
        player.tap(Key::Char('r')).wait(1);
    }
    player.close().unwrap();

    let mut player = open(&home, Some("3R"));
    assert!(
        player
            .view()
            .prompt
            .as_ref()
            .unwrap()
            .starts_with("Match 3 moves!")
    );
    player.type_keys("D U 3R");
    assert!(player.panel_text().contains("Your best is 3."));
}

#[test]
fn a_friends_win_can_be_watched_only_after_ones_own() {
    let home = Sandbox::new();
    let mut player = open(&home, Some("D U 3R"));
    assert_eq!(player.tap(Key::Char('f')).screen(), "level");
    player.type_keys("3R");
    let keys = player.app.panel().unwrap().keys;
    let names: Vec<&str> = keys.iter().map(|label| label.key.as_str()).collect();
    assert_eq!(names, ["R", "F", "V", "C", "Esc"]);
    let lines = player.lines().len();
    player.tap(Key::Char('f')).wait(200);
    assert_eq!(player.view().title, "Your friend's win");
    assert_eq!(player.view().trail.len(), 6);
    assert_eq!(player.lines().len(), lines);
    assert_eq!(player.tap(Key::Escape).screen(), "level");
}

#[test]
fn the_share_key_sends_a_level_back_with_ones_own_win() {
    let home = Sandbox::new();
    let mut player = open(&home, Some("D U 3R"));
    player.tap(Key::Char('c')).wait(1);
    assert_eq!(player.clipboard, None);
    let level = copy(player.type_keys("3R"));
    assert_eq!((&*level.title, level.theme), ("Зал {undo}", Theme::Frost));
    assert_eq!(level.win.unwrap().moves, 3);
}

#[test]
fn a_level_of_a_pack_is_shared_without_its_number() {
    let home = Sandbox::new();
    let first = first_level();
    let mut player = Player::built_in(home.saves(), 1);
    player
        .wait(1)
        .tap(Key::Enter)
        .wait(1)
        .enter(&first.par_keys);
    let keys = player.app.panel().unwrap().keys;
    assert!(
        keys.iter()
            .any(|key| key.job == "share" && key.button.is_some())
    );
    let level = copy(&mut player);
    assert_eq!(
        (level.title, level.map.key()),
        (first.name, first.map.key())
    );
    assert_eq!(level.win.unwrap().moves, first.par);
}

fn paste<'a>(player: &'a mut Player, text: &str) -> &'a mut Player {
    player.clipboard = Some(text.into());
    player.tap(Key::Ctrl('v')).wait(2)
}

#[test]
fn every_page_of_the_menu_opens_a_pasted_code_and_the_first_says_so() {
    let home = Sandbox::new();
    let level = Shared::new(map(ROWS), "Hall".into(), Theme::Frost);
    let code = level.to_code().unwrap();
    let mut player = Player::built_in(home.saves(), 1);
    let Some(ShownPage::Home(page)) = player.app.page() else {
        panic!("{} is shown", player.screen());
    };
    assert!(page.keys.iter().any(|label| label.key == "Ctrl+V"));
    for text in [
        format!("Copy this, or run: so_long play {code}"),
        format!("https://example.org/#{code}"),
    ] {
        let page = player.screen();
        assert_eq!(paste(&mut player, &text).view().title, "Hall");
        assert_eq!(player.tap(Key::Escape).screen(), page);
        player.tap(DOWN).tap(Key::Enter).wait(1);
    }
}

#[test]
fn a_paste_that_holds_no_sound_code_says_why_and_can_be_tried_again() {
    let home = Sandbox::new();
    let level = Shared::new(map(ROWS), "Hall".into(), Theme::Frost);
    let code = level.to_code().unwrap();
    let mut player = Player::built_in(home.saves(), 1);
    let text = paste(&mut player, "").panel_text();
    assert!(text.starts_with("No code on the clipboard"), "{text}");
    assert_eq!(player.tap(Key::Escape).screen(), "home");
    let text = paste(&mut player, &code[..30]).panel_text();
    assert!(text.contains("The code is cut short"), "{text}");
    assert_eq!(paste(&mut player, &code).view().title, "Hall");
    assert_eq!(player.tap(Key::Escape).screen(), "home");
}
