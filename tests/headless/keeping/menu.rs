//! The ways from the menu into the editor, and the user's own levels.

use so_long::{
    app::PuzzleChoice,
    draw::{CardFace, GalleryView, ShownPage},
    map::{ExitRule, RuleOptions},
    store::Shelf,
};

use super::*;

pub(super) const NEW: Key = Key::Char('n');
pub(super) const EDIT: Key = Key::Char('e');
pub(super) const SAVE_AND_LEAVE: [Key; 3] = [SAVE, Key::Enter, Key::Escape];

fn home_page(home: &Sandbox) -> Player {
    let mut player = Player::built_in(home.saves(), 1);
    player.wait(1);
    player
}

pub(super) fn own_levels(home: &Sandbox) -> Player {
    let mut player = home_page(home);
    player.press(&[Key::End, Key::Enter]);
    assert_eq!(player.screen(), "own levels");
    player
}

pub(super) fn gallery(player: &Player) -> GalleryView {
    match player.app.page() {
        Some(ShownPage::Gallery(gallery)) => gallery,
        _ => panic!("{} is no gallery", player.screen()),
    }
}

/// The title and the score of each card.
pub(super) fn cards(player: &Player) -> Vec<String> {
    let cards = gallery(player).cards.into_iter();
    cards
        .map(|it| format!("{}: {}", it.title, it.score))
        .collect()
}

#[test]
fn a_new_level_is_made_by_clicks_alone_and_is_in_the_menu_at_once() {
    let home = Sandbox::new();
    let mut player = own_levels(&home);
    for _ in 0..2 {
        player.click_on(|target| target == Target::Card(0));
        assert_eq!(player.press(&[SAVE]).screen(), "naming");
        let save = player.app.panel().unwrap().keys[0].button.unwrap();
        player.click_on(|target| target == Target::Button(save));
        player.press(&[Key::Escape]);
    }
    assert_eq!(
        cards(&player),
        [
            "New level: draw one",
            "1. My level: par 8",
            "2. My level 2: par 8"
        ]
    );
    assert_eq!(gallery(&player).selected, 2);
    player.press(&[Key::Enter]).type_keys("8R");
    assert_eq!(
        cards(&own_levels(&home))[2],
        "2. My level 2: par 8   best 8"
    );
}

#[test]
fn a_name_is_typed_with_every_letter_and_can_be_cancelled() {
    let home = Sandbox::new();
    let mut player = home_page(&home);
    player
        .press(&[NEW, SAVE])
        .type_text("x")
        .press(&[Key::Escape]);
    assert_eq!(
        (player.screen(), own_work(&home).levels.len()),
        ("editor", 0)
    );
    player.press(&[SAVE]).type_text(" mANe");
    player.press(&[Key::Backspace]).type_text(" 2 é");
    player.press(&[Key::Enter]);
    assert_eq!(own_work(&home).levels[0].work.title, "mAN 2 é");
    assert!(!player.app.settings().mute);
}

#[test]
fn editing_an_own_level_renews_its_picture_and_par() {
    let home = Sandbox::new();
    let mut player = own_levels(&home);
    player.press(&[NEW]).press(&SAVE_AND_LEAVE);
    let edit = gallery(&player).card_key.unwrap().button.unwrap();
    player.click_on(|target| target == Target::Button(edit));
    player.press(&[LEFT, SPACE, SAVE, Key::Escape]);
    assert_eq!(cards(&player)[1..], ["1. My level: par 10"]);
    let CardFace::Map(map) = &gallery(&player).cards[1].face else {
        panic!("the card has no picture");
    };
    assert!(map.grid().to_text().contains("10P001C000E01"));

    // A level without a coin is saved all the same, and opens in the editor.
    player.press(&[EDIT, SPACE, SAVE, Key::Escape]);
    assert_eq!(cards(&player)[1], "1. My level: cannot be played");
    assert_eq!(player.press(&[Key::Enter]).screen(), "editor");
}

#[test]
fn a_copy_of_a_built_in_level_is_made_from_its_card_or_its_pause() {
    let home = Sandbox::new();
    let mut player = home_page(&home);
    player
        .press(&[DOWN, Key::Enter, EDIT])
        .press(&SAVE_AND_LEAVE);
    assert_eq!(player.press(&[Key::Enter, EDIT]).screen(), "level");
    player.press(&[Key::Char('p')]);
    let keys = player.app.panel().unwrap().keys;
    let edit = keys.iter().find(|key| key.job == "edit").unwrap().button;
    player.click_on(|target| target.button() == edit);
    assert_eq!(player.press(&SAVE_AND_LEAVE).screen(), "menu");

    let first = first_level();
    let levels = own_work(&home).levels;
    assert_eq!(levels[0].work.title, first.name);
    assert_eq!(levels[1].work.title, format!("{} 2", first.name));
    for level in levels {
        assert_eq!(text_of(&level.work), first.map.grid().to_text());
    }
}

#[test]
fn a_copy_of_the_daily_puzzle_is_made_from_the_first_page() {
    let home = Sandbox::new();
    let mut player = home_page(&home);
    let today = "2027-01-04".parse().unwrap();
    player.app.set_today(today);
    player.press(&[Key::End, LEFT, LEFT, EDIT]);
    assert_eq!(player.press(&SAVE_AND_LEAVE).screen(), "home");
    let copy = &own_work(&home).levels[0].work;
    let daily = home.run("generate --style puzzle --date 2027-01-04").ok();
    assert_eq!(text_of(copy), daily);
    assert_eq!(copy.theme, PuzzleChoice::Daily(today).theme());
}

#[test]
fn copies_of_a_packs_maps_keep_their_rules_and_a_bad_ones_text() {
    let home = Sandbox::new();
    home.write("pack/a.ber", text("11111 1PEC1 11111"));
    home.write("pack/b.ber", "111\r\n1?\r\n");
    let shelf = Shelf::of_paths(&[home.path("pack")], RuleOptions::default()).unwrap();
    let mut player = Player::menu_of(shelf, home.saves(), 1);
    player.wait(1).press(&[EDIT]).press(&SAVE_AND_LEAVE);
    player.press(&[RIGHT, EDIT]).press(&SAVE_AND_LEAVE);
    assert_eq!(player.press(&[Key::Enter]).screen(), "bad map");
    player.press(&[EDIT]).press(&SAVE_AND_LEAVE);

    let levels = own_work(&home).levels;
    assert_eq!(levels[0].work.rules.exit, ExitRule::Walkable);
    assert_eq!(text_of(&levels[1].work), "111\r\n1?\r\n");
    assert_eq!(levels[2].work.bytes, levels[1].work.bytes);
    assert_eq!(cards(&own_levels(&home))[1], "1. a: par 3");
}

#[test]
fn unnamed_work_has_a_card_until_it_is_saved() {
    let home = Sandbox::new();
    home_page(&home).press(&[NEW, LEFT, SPACE]).wait(A_WHILE);
    let Some(ShownPage::Home(page)) = home_page(&home).app.page() else {
        panic!("this is not the first page");
    };
    assert_eq!(page.extras[3].detail, "unsaved work");

    let mut player = own_levels(&home);
    assert_eq!(cards(&player)[1], "My level: unsaved work");
    player.press(&[Key::Enter, Key::Escape, Key::Char('k')]);
    assert_eq!(cards(&player)[1..], ["My level: unsaved work"]);
    player.press(&[Key::Enter]).press(&SAVE_AND_LEAVE);
    assert_eq!(cards(&player)[1..], ["1. My level: par 10"]);
}

#[test]
fn two_games_that_save_own_levels_lose_none() {
    let home = Sandbox::new();
    own_levels(&home).press(&[NEW]).press(&SAVE_AND_LEAVE);
    let mut first = own_levels(&home);
    let mut second = own_levels(&home);
    first.press(&[RIGHT, EDIT, LEFT, SPACE, SAVE]);
    second.press(&[RIGHT, EDIT, UP, SPACE, SAVE]);
    assert_eq!(second.screen(), "changed");
    second.press(&[Key::Enter, Key::Escape]);
    assert_eq!(
        cards(&second)[1..],
        ["1. My level: par 8", "2. My level (theirs): par 10"]
    );
}

#[test]
fn a_level_that_is_removed_behind_the_menus_back_only_loses_its_card() {
    let home = Sandbox::new();
    let mut player = own_levels(&home);
    player.press(&[NEW]).press(&SAVE_AND_LEAVE);
    std::fs::remove_file(home.path(DATA).join("levels/1.json")).unwrap();
    player.press(&[EDIT, Key::Escape]);
    assert_eq!(cards(&player), ["New level: draw one"]);
}

#[test]
fn a_level_keeps_a_new_theme_and_exit_rule() {
    use so_long::{draw::Theme, map::ExitRule};

    let home = Sandbox::new();
    let mut player = home_page(&home);
    player.press(&[NEW, SAVE, Key::Enter]);
    player.press(&"t112".chars().map(Key::Char).collect::<Vec<_>>());
    assert!(player.panel_text().contains("frost"));
    player.press(&[Key::Escape, SAVE]);

    let [level] = &own_work(&home).levels[..] else {
        panic!("there is one level");
    };
    assert_eq!(level.work.theme, Theme::Frost);
    assert_eq!(level.work.rules.exit, ExitRule::Walkable);
}

#[test]
fn a_theme_that_was_not_saved_comes_back_with_the_draft() {
    let home = Sandbox::new();
    let mut player = home_page(&home);
    let settings = Key::Char('t');
    player.press(&[NEW, SAVE, Key::Enter, settings, Key::Char('1'), Key::Escape]);
    player.press(&[Key::Escape, Key::Char('k')]);

    let mut player = own_levels(&home);
    player.press(&[Key::End, Key::Char('e'), Key::Enter, settings]);
    assert!(player.panel_text().contains("tomb"));
}
