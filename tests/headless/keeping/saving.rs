//! `so_long edit MAP`, and Ctrl+S.

use std::{
    fs::{self, Permissions},
    os::unix::fs::{PermissionsExt, symlink},
};

use so_long::{map::ExitRule, share::Shared};

use super::*;

#[test]
fn what_cannot_be_edited_is_refused_before_a_window_opens() {
    let home = Sandbox::with_map(ROOM);
    home.write("folder.ber/a", "");
    home.write("wide.ber", "1".repeat(20_001));
    home.write("pack/pack.toml", "theme = 3");
    for (args, words) in [
        ("a.txt", "a.txt: a map's file name must end in .ber"),
        ("no/a.ber", "no/a.ber: cannot find its folder"),
        ("a.ber/b.ber", "a.ber/b.ber: cannot read"),
        ("folder.ber", "it is a folder"),
        ("wide.ber", "wide.ber: line 1 is wider than"),
        ("pack/new.ber", "pack.toml:1:"),
        ("a.ber wide.ber", "give one map"),
        ("a.ber --textures nowhere", "nowhere"),
        ("solong1aaaaaaaaaaaaaaaaaaaaaaaa", "code"),
    ] {
        home.run(&format!("edit {args}")).fails_with(words);
    }
}

#[test]
fn a_new_name_a_broken_map_a_code_or_nothing_gets_as_far_as_the_window() {
    let home = Sandbox::with_map(ROOM);
    home.write("broken.ber", b"11\n1?\xffP\n");
    let code = home.run("share a.ber").ok();
    for args in ["new.ber", "broken.ber", code.trim(), ""] {
        home.run(&format!("edit {args}"))
            .fails_with("cannot open a window");
    }
    assert!(!home.path("new.ber").exists());
}

#[test]
fn a_new_file_is_written_only_when_it_is_saved_and_is_valid() {
    let home = Sandbox::new();
    let mut player = edit(&home);
    player.press(&[UP, SPACE]).wait(A_WHILE);
    assert!(!home.path("a.ber").exists());
    player.press(&[SAVE]);
    home.run("check a.ber").ok();
    assert!(player.press(&[Key::Escape]).app.is_done());
}

#[test]
fn a_save_goes_through_a_link_and_keeps_the_permissions_and_the_line_ends() {
    let home = Sandbox::new();
    home.write("real/b.ber", text(ROOM).replace('\n', "\r\n"));
    fs::set_permissions(home.path("real/b.ber"), Permissions::from_mode(0o640)).unwrap();
    symlink("real/b.ber", home.path("a.ber")).unwrap();
    edit(&home).press(&[SPACE, SAVE]);

    assert!(home.path("a.ber").is_symlink());
    let expected = text(ROOM_WITH_WALL).replace('\n', "\r\n");
    assert_eq!(home.read("real/b.ber"), expected);
    let permissions = home.path("real/b.ber").metadata().unwrap().permissions();
    assert_eq!(permissions.mode() & 0o777, 0o640);
    assert_eq!(fs::read_dir(home.path("real")).unwrap().count(), 1);
}

/// An editor that has drawn a wall and been asked about another program's coin.
fn in_conflict(home: &Sandbox) -> Player {
    let mut player = edit(home);
    home.write("a.ber", text(ROOM_WITH_COIN));
    player.press(&[SPACE, SAVE]);
    assert_eq!(player.screen(), "changed");
    assert_eq!(home.read("a.ber"), text(ROOM_WITH_COIN));
    player
}

#[test]
fn keeping_mine_keeps_theirs_by_another_name() {
    let home = Sandbox::with_map(ROOM);
    let mut player = in_conflict(&home);
    player.press(&[Key::Enter]);
    assert_eq!(home.read("a.ber"), text(ROOM_WITH_WALL));
    assert_eq!(home.read("a.1.ber"), text(ROOM_WITH_COIN));
    assert_eq!(player.notice(), "Saved. Theirs is kept as a.1.ber.");
}

#[test]
fn taking_theirs_can_be_undone() {
    let home = Sandbox::with_map(ROOM);
    let mut player = in_conflict(&home);
    player.press(&[OTHER_ANSWER, SAVE]);
    assert_eq!(home.read("a.ber"), text(ROOM_WITH_COIN));
    player.press(&[Key::Ctrl('z'), SAVE]);
    assert_eq!(home.read("a.ber"), text(ROOM_WITH_WALL));
}

#[test]
fn the_question_is_asked_again_after_a_cancel_or_a_further_change() {
    let home = Sandbox::with_map(ROOM);
    let mut player = in_conflict(&home);
    assert_eq!(player.press(&[Key::Escape, SAVE]).screen(), "changed");
    home.write("a.ber", "later");
    assert_eq!(player.press(&[Key::Enter]).screen(), "changed");
    assert_eq!(home.read("a.ber"), "later");
}

#[test]
fn a_file_that_appears_is_asked_about_and_one_that_has_gone_is_not() {
    let home = Sandbox::new();
    let mut player = edit(&home);
    home.write("a.ber", text(ROOM));
    assert_eq!(player.press(&[SAVE]).screen(), "changed");

    let mut player = edit(&home);
    fs::remove_file(home.path("a.ber")).unwrap();
    player.press(&[SPACE, SAVE]);
    assert_eq!(home.read("a.ber"), text(ROOM_WITH_WALL));
}

#[test]
fn a_failed_save_says_why_and_the_work_can_go_elsewhere() {
    let home = Sandbox::with_map(ROOM);
    fs::set_permissions(home.path("a.ber"), Permissions::from_mode(0o444)).unwrap();
    let mut player = edit(&home);
    player.press(&[SPACE, Key::Escape, Key::Enter]);
    assert!(player.panel_text().contains("the file is read-only"));
    assert!(!player.app.is_done());
    assert_eq!(home.read("a.ber"), text(ROOM));

    player.press(&[OTHER_ANSWER, Key::Enter]);
    let saved = &own_work(&home).levels[0].work;
    assert_eq!(
        (&*saved.title, text_of(saved)),
        ("a", &*text(ROOM_WITH_WALL))
    );
    assert!(player.app.is_done());
}

#[test]
fn a_save_into_a_folder_that_has_gone_can_be_tried_again() {
    let home = Sandbox::new();
    home.write("maps/a.ber", text(ROOM));
    let mut player = edit_under(Rules::default(), "maps/a.ber", &home);
    fs::remove_dir_all(home.path("maps")).unwrap();
    assert_eq!(player.press(&[SPACE, SAVE]).screen(), "not saved");
    fs::create_dir(home.path("maps")).unwrap();
    player.press(&[Key::Enter]);
    assert_eq!(home.read("maps/a.ber"), text(ROOM_WITH_WALL));
}

#[test]
fn what_is_drawn_and_saved_while_the_disk_is_busy_is_saved_too() {
    let home = Sandbox::with_map(ROOM);
    let mut player = edit(&home);
    player.disk_is_stalled = true;
    player.press(&[SPACE, SAVE, COIN, SPACE, SAVE, Key::Escape]);
    assert!(!player.app.is_done());
    player.disk_is_stalled = false;
    assert!(player.wait(1).app.is_done());
    assert_eq!(home.read("a.ber"), text(ROOM_WITH_COIN));
}

#[test]
fn a_save_names_the_flags_that_the_map_needs() {
    let with_letters = Rules {
        exit: ExitRule::Walkable,
        enemy_letters: "NV".parse().unwrap(),
        ..Rules::BONUS
    };
    let with_beetle = "1111111 1P000C1 1000001 1N000E1 1111111";
    for (rows, rules, tile, flags) in [
        (ROOM, Rules::BONUS, COIN, ""),
        (ROOM, Rules::default(), ICE, "--bonus"),
        (
            with_beetle,
            with_letters,
            ICE,
            "--enemy-letters N --exit walkable",
        ),
    ] {
        let home = Sandbox::with_map(rows);
        let mut player = edit_under(rules, "a.ber", &home);
        let notice = player.press(&[tile, SPACE, SAVE]).notice();
        match flags {
            "" => assert_eq!(notice, "Saved."),
            _ => assert_eq!(notice, format!("Saved. This map needs {flags}.")),
        }
        home.run(&format!("check a.ber {flags}")).ok();
    }
}

#[test]
fn sharing_copies_the_level_as_it_stands_or_says_why_not() {
    let home = Sandbox::with_map(ROOM);
    let mut player = edit(&home);
    player.press(&[ICE, SPACE, Key::Char('c')]);
    let shared = Shared::from_text(&player.clipboard.take().unwrap()).unwrap();
    assert_eq!((&*shared.title, shared.map.has_terrain()), ("a", true));

    player.press(&[UP, RIGHT, RIGHT, SPACE, Key::Char('c')]);
    assert_eq!(player.clipboard, None);
    let notice = player.notice();
    assert!(
        notice.starts_with("Cannot share") && notice.contains("coin"),
        "{notice}"
    );
}

fn drawn(player: &Player) -> String {
    player.app.document().unwrap().to_text()
}

#[test]
fn another_programs_save_is_taken_over_if_nothing_would_be_lost() {
    let home = Sandbox::with_map(ROOM);
    let mut player = edit(&home);
    player.press(&[SPACE, SAVE, Key::Ctrl('a')]).wait(A_WHILE);
    assert_eq!(player.notice(), "Saved.");

    let smaller_and_icy = text("111111 1P~CE1 111111");
    home.write("a.ber", &smaller_and_icy);
    assert_eq!(drawn(player.wait(A_WHILE)), smaller_and_icy);
    assert!(player.app.document().unwrap().to_map().is_ok());
    assert!(player.notice().starts_with("Another program"));
    assert_eq!(drawn(player.press(&[Key::Ctrl('z')])), text(ROOM_WITH_WALL));
    assert!(player.press(&[Key::Ctrl('y'), Key::Escape]).app.is_done());
}

#[test]
fn another_programs_save_is_only_spoken_of_while_there_are_changes() {
    let home = Sandbox::with_map(ROOM);
    let mut player = edit(&home);
    player.press(&[SPACE]);
    home.write("a.ber", text("11111 1PCE1 11111"));
    assert!(player.wait(A_WHILE).notice().contains("Save to choose"));
    assert_eq!(drawn(&player), text(ROOM_WITH_WALL));
    assert_eq!(player.press(&[SAVE]).screen(), "changed");
}

#[test]
fn the_windows_title_follows_the_levels_name() {
    let home = Sandbox::new();
    let mut player = Player::new(App::editor(Editing::new_level()), Disk::new(home.saves()));
    assert_eq!(player.app.title(), "so_long: editing My level");
    player.press(&[SAVE]).type_text("Café").press(&[Key::Enter]);
    assert_eq!(player.app.title(), "so_long: editing Café");
}

#[test]
fn an_export_is_a_new_file_and_leaves_the_edited_one_alone() {
    let home = Sandbox::with_map(ROOM);
    let mut player = edit(&home);
    player.disk.workshop.exports.0 = home.path("");
    player.press(&[SPACE, Key::Char('g')]);
    assert!(player.notice().starts_with("a_2.ber is in the folder"));
    assert_eq!(home.read("a_2.ber"), text(ROOM_WITH_WALL));
    assert_eq!(home.read("a.ber"), text(ROOM));
}
