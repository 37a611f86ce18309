//! Unsaved work. To drop a player is to kill it.

use std::{fs, path::Path};

use so_long::{app::editor::Home, draw::Theme, map::ExitRule, store::Saves};

use super::*;

#[test]
fn work_survives_a_close_or_a_kill_and_is_offered_for_that_file_alone() {
    for is_killed in [false, true] {
        let home = Sandbox::with_map(ROOM);
        let mut player = edit(&home);
        player.press(&[SPACE]);
        if is_killed {
            player.wait(A_WHILE);
        } else {
            player.close().unwrap();
        }
        drop(player);
        assert_eq!(home.read("a.ber"), text(ROOM));
        let other = edit_under(Rules::default(), "b.ber", &home);
        assert_eq!(other.screen(), "editor");

        let mut player = edit_under(Rules::default(), ".local/../a.ber", &home);
        assert_eq!(player.screen(), "draft");
        player.press(&[Key::Enter, SAVE]).close().unwrap();
        assert_eq!(home.read("a.ber"), text(ROOM_WITH_WALL));
        assert_eq!(left_drafts(&home), [""; 0]);
    }
}

#[test]
fn a_draft_stays_until_it_is_saved_or_discarded() {
    let home = Sandbox::with_map(ROOM);
    let mut player = edit(&home);
    player.press(&[SPACE, Key::Escape, Key::Char('k')]);
    assert!(player.app.is_done());
    player.close().unwrap();
    for answer in [Key::Escape, Key::Enter] {
        edit(&home).press(&[answer]);
        assert_eq!(left_drafts(&home), [text(ROOM_WITH_WALL)]);
    }
    edit(&home).press(&[OTHER_ANSWER]);
    assert_eq!(left_drafts(&home), [""; 0]);
}

#[test]
fn work_that_is_undone_or_discarded_leaves_no_draft() {
    let home = Sandbox::with_map(ROOM);
    for keys in [[Key::Ctrl('z'), Key::Escape], [Key::Escape, OTHER_ANSWER]] {
        let mut player = edit(&home);
        player.press(&[SPACE]).wait(A_WHILE).press(&keys);
        assert!(player.app.is_done());
        player.close().unwrap();
        assert_eq!(left_drafts(&home), [""; 0]);
    }
}

#[test]
fn a_draft_that_is_older_than_its_file_asks_before_it_replaces_it() {
    let home = Sandbox::with_map(ROOM);
    edit(&home).press(&[SPACE]).close().unwrap();
    home.write("a.ber", text(ROOM_WITH_COIN));
    assert_eq!(edit(&home).press(&[Key::Enter, SAVE]).screen(), "changed");
}

#[test]
fn drafts_come_once_a_second_while_drawing_and_never_while_idle() {
    let home = Sandbox::with_map(ROOM);
    let mut player = edit(&home);
    player.disk_is_stalled = true;
    for _ in 0..40 {
        player.press(&[COIN, SPACE, Key::Char('1'), SPACE]);
    }
    assert_eq!(player.waiting_file_requests(), 5);
    assert_eq!(player.wait(600).waiting_file_requests(), 6);
}

#[test]
fn a_stroke_is_drafted_while_the_level_is_being_tried() {
    let home = Sandbox::with_map(ROOM);
    edit(&home).press(&[SPACE, Key::Enter]).wait(A_WHILE);
    assert_eq!(left_drafts(&home), [text(ROOM_WITH_WALL)]);
}

#[test]
fn two_editors_on_one_file_lose_nothing() {
    let home = Sandbox::with_map(ROOM);
    let mut first = edit(&home);
    first.press(&[SPACE]).wait(A_WHILE);
    let mut second = edit(&home);
    assert_eq!(second.screen(), "editor", "a draft in use is not offered");
    second.press(&[COIN, SPACE]).wait(A_WHILE);
    drop((first, second));
    let both = [text(ROOM_WITH_WALL), text(ROOM_WITH_COIN)];
    assert_eq!(left_drafts(&home), both);

    let mut first = edit(&home);
    first.press(&[Key::Enter]);
    let mut second = edit(&home);
    second.press(&[Key::Enter]);
    first.press(&[SAVE]);
    assert_eq!(second.press(&[SAVE]).screen(), "changed");
    second.press(&[Key::Enter]);
    let mut saved = [home.read("a.ber"), home.read("a.1.ber")];
    saved.sort();
    assert_eq!(saved, both);
}

#[test]
fn the_editor_does_not_leave_for_a_draft_that_cannot_be_written() {
    let home = Sandbox::with_map(ROOM);
    home.write(DATA, "a file in the folder's place");
    let mut player = edit(&home);
    player.press(&[SPACE, Key::Escape, Key::Char('k')]);
    assert!(!player.app.is_done());
    assert!(player.warnings[0].starts_with("cannot save a draft: "));
    player.press(&[SAVE]);
    assert_eq!(home.read("a.ber"), text(ROOM_WITH_WALL));
}

#[test]
fn a_damaged_or_later_file_is_named_once_and_never_overwritten() {
    let home = Sandbox::new();
    let mut files = Vec::new();
    for folder in ["drafts", "levels"] {
        files.push((format!("{DATA}/{folder}/1.json"), r#"{"version": 1, "ti"#));
        files.push((format!("{DATA}/{folder}/2.json"), r#"{"version": 2}"#));
    }
    for (name, contents) in &files {
        home.write(name, contents);
    }
    let mut player = Player::built_in(home.saves(), 1);
    player.press(&[Key::Char('n'), UP, SPACE]).wait(A_WHILE);
    player.press(&[SAVE, Key::Enter, Key::Escape]);
    assert_eq!(own_work(&home).levels.len(), 1);
    for (name, contents) in &files {
        assert_eq!(home.read(name), *contents);
        let warnings = player.warnings.iter();
        assert_eq!(warnings.filter(|line| line.contains(name)).count(), 1);
    }
}

#[test]
fn the_samples_of_format_1_are_read_and_written_alike() {
    let samples = Path::new("tests/samples/editor-v1");
    let home = Sandbox::new();
    let names = [
        "levels/1.json",
        "drafts/1.json",
        "drafts/2.json",
        "drafts/3.json",
    ];
    for name in names {
        let bytes = fs::read(samples.join(name)).unwrap();
        home.write(&format!("{DATA}/{name}"), bytes);
    }
    let mut own = own_work(&home);
    own.drafts.sort_by_key(|left| left.name.clone());
    let level = &own.levels[0].work;
    assert_eq!(
        (&*level.title, level.theme),
        ("Past the door", Theme::Frost)
    );
    assert_eq!(level.rules.exit, ExitRule::Walkable);
    assert_eq!(text_of(level), text("1111111 1P~0EC1 1111111"));
    let homes: Vec<Home> = own.drafts.iter().map(|it| it.draft.home.clone()).collect();
    let file = Home::File("/maps/a.ber".into());
    assert_eq!(homes, [Home::Nowhere, Home::Own("1".into()), file]);
    let in_utf16 = &own.drafts[2].draft.work;
    assert_eq!(*in_utf16.bytes, *b"\xff\xfe1\0P\0N\x001\0\r\0\n\0");
    assert_eq!(in_utf16.rules.enemy_letters.to_string(), "N");

    let again = Saves::in_folder(home.path("again"));
    let mut draft = own.drafts[0].draft.clone();
    draft.work = level.clone();
    again.save_own_level(&draft, false).unwrap();
    for left in &own.drafts {
        again.drafts().write(&left.draft).unwrap();
    }
    for name in names {
        let sample = fs::read_to_string(samples.join(name)).unwrap();
        assert_eq!(home.read(&format!("again/{name}")), sample);
    }
}

#[test]
fn a_draft_is_written_at_once_when_the_focus_is_lost_or_the_editor_is_covered() {
    for is_covered in [false, true] {
        let home = Sandbox::with_map(ROOM);
        let mut player = edit(&home);
        player.press(&[SPACE]);
        if is_covered {
            player.press(&[Key::Enter]).wait(2);
        }
        player.send(so_long::app::InputEvent::FocusLost);
        player.wait(1);
        drop(player);
        assert_eq!(left_drafts(&home), [text(ROOM_WITH_WALL)]);
    }
}
