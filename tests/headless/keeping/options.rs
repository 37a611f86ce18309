//! Renaming and deleting the user's own levels, and getting them out as files.

use so_long::store::ExportFolder;

use super::{menu::*, *};

const RENAME: Key = Key::Char('r');
const EXPORT: Key = Key::Char('f');
const YES: Key = Key::Char('y');

/// The gallery with "My level" and "My level 2", of which the first is chosen.
fn two_levels(home: &Sandbox) -> Player {
    let mut player = own_levels(home);
    player.disk.workshop.exports = ExportFolder(home.path("."));
    player.press(&[NEW]).press(&SAVE_AND_LEAVE);
    player.press(&[NEW, LEFT, SPACE]).press(&SAVE_AND_LEAVE);
    player.press(&[LEFT]);
    player
}

fn titles(home: &Sandbox) -> Vec<String> {
    let levels = own_work(home).levels.into_iter();
    levels.map(|level| level.work.title).collect()
}

/// Clicks the panel's button that has these words.
fn click(player: &mut Player, job: &str) {
    let panel = player.app.panel().unwrap();
    let mut labels = panel.table.iter().chain(&panel.keys);
    let button = labels.find(|label| label.job == job).unwrap().button;
    player.click_on(|target| target == Target::Button(button.unwrap()));
}

#[test]
fn a_rename_changes_only_the_title() {
    let home = Sandbox::new();
    let mut player = two_levels(&home);
    let before = own_work(&home).levels[0].work.clone();
    player
        .press(&[RENAME])
        .type_text("No")
        .press(&[Key::Escape]);
    player.press(&[RENAME, RIGHT]).type_text(" B");
    player.press(&[Key::Enter]);
    assert_eq!(
        cards(&player)[1..],
        ["1. My level B: par 8", "2. My level 2: par 10"]
    );
    let title = "My level B".into();
    assert_eq!(own_work(&home).levels[0].work, Work { title, ..before });
}

#[test]
fn no_slip_of_a_key_deletes_a_level() {
    let home = Sandbox::new();
    let mut player = two_levels(&home);
    player.press(&[Key::Delete, Key::Delete, SPACE, Key::Enter]);
    player.press(&[Key::Delete, Key::Escape, YES]);
    assert_eq!((player.screen(), titles(&home).len()), ("own levels", 2));
}

#[test]
fn clicks_alone_delete_a_level_that_is_not_chosen_and_bring_it_back() {
    let home = Sandbox::new();
    let mut player = two_levels(&home);
    let before = own_work(&home);
    player.press(&[RIGHT]);
    player.click_on(|target| target == Target::CardOptions(1));
    click(&mut player, "Delete");
    click(&mut player, "delete");
    assert_eq!(cards(&player)[1..], ["1. My level 2: par 10"]);
    assert_eq!(titles(&home), ["My level 2"]);
    click(&mut player, "bring it back");
    assert_eq!((own_work(&home), gallery(&player).selected), (before, 1));
}

#[test]
fn every_level_can_be_deleted_even_one_that_was_played() {
    let home = Sandbox::new();
    let mut player = two_levels(&home);
    player.press(&[RIGHT, Key::Enter]).type_keys("U");
    player.press(&[Key::Escape]);
    for _ in 0..2 {
        player.press(&[Key::End, Key::Delete, YES, Key::Enter]);
    }
    assert_eq!(cards(&player), ["New level: draw one"]);
    assert_eq!(player.press(&[Key::Delete, Key::Escape]).screen(), "home");
}

#[test]
fn a_level_that_another_game_has_changed_is_not_deleted() {
    let home = Sandbox::new();
    let mut player = two_levels(&home);
    own_levels(&home).press(&[RIGHT, EDIT, UP, SPACE, SAVE]);
    player.press(&[Key::Delete, YES]);
    assert!(player.panel_text().contains("has changed this level"));
    assert_eq!(titles(&home).len(), 2);
}

#[test]
fn a_deleted_levels_draft_keeps_a_card_and_joins_no_new_level() {
    let home = Sandbox::new();
    let mut player = two_levels(&home);
    player.press(&[RIGHT, EDIT, UP, SPACE, Key::Escape, Key::Char('k')]);
    player.press(&[Key::Delete, YES, Key::Enter, NEW]);
    player.press(&SAVE_AND_LEAVE);
    assert_eq!(
        cards(&player)[1..],
        [
            "My level 2: unsaved work",
            "1. My level: par 8",
            "2. My level 2: par 8"
        ]
    );
}

#[test]
fn a_level_is_saved_as_a_file_that_replaces_none() {
    let home = Sandbox::new();
    home.write("my_level.ber", "theirs");
    let mut player = two_levels(&home);
    player.press(&[EDIT, UP, ICE, SPACE, SAVE, Key::Escape, EXPORT]);
    let said = player.panel_text();
    assert!(said.contains("my_level_2.ber") && said.contains("--bonus"));
    assert_eq!(home.read("my_level.ber"), "theirs");
    let level = &own_work(&home).levels[0];
    assert_eq!(home.read("my_level_2.ber"), text_of(&level.work));

    player.disk.workshop.exports = ExportFolder(home.path("gone"));
    player.press(&[Key::Enter, EXPORT]);
    assert!(player.panel_text().contains("cannot write"));
}

#[test]
fn any_title_makes_a_plain_name_for_a_file() {
    for (title, stem) in [
        ("../-rf *", "rf"),
        ("?!", "level"),
        ("Île 2.ber", "île_2"),
        (&"é".repeat(300), &"é".repeat(48)),
    ] {
        let work = Work {
            title: title.into(),
            ..Work::default()
        };
        assert_eq!(work.file_stem(), stem);
    }
}
