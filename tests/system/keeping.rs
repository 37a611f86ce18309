//! The editor's work, when the program is killed or its display goes away.

use std::{
    fs,
    time::{Duration, Instant},
};

use so_long::app::editor::LeftDraft;

use crate::{common::*, desktop, display::*, launch};

/// The cursor starts in the middle, which is floor in the first map and wall in the second.
const ROOMS: [&str; 2] = [
    "1111111 1P000C1 1000001 10000E1 1111111",
    "1111111 1P000C1 1001001 10000E1 1111111",
];

// These are the codes of keys on the X server's keyboard.
const FLOOR_AND_WALL: [u8; 2] = [11, 10];
const SPACE_BAR: u8 = 65;
const CTRL_S: [u8; 2] = [37, 39];

fn left_drafts(home: &Sandbox) -> Vec<LeftDraft> {
    home.saves().own_work(&mut Vec::new()).drafts
}

/// How many files a save has begun to write, and not yet put in the map's place.
fn scratch_files(home: &Sandbox) -> usize {
    let entries = fs::read_dir(home.path(".")).unwrap().flatten();
    let names = entries.map(|entry| entry.file_name().into_string().unwrap());
    names.filter(|name| name.starts_with(".so_long-")).count()
}

#[test]
fn two_hundred_kills_round_a_save_lose_no_map() {
    const KILLS: usize = 200;
    let display = desktop(ROOMS[0]);
    let home = &display.home;
    let mut dice = Dice::new(1);
    let mut on_disk = 0;
    let mut saves_made = 0;
    for round in 0..KILLS {
        // A draft would open the next editor with a question.
        _ = fs::remove_dir_all(home.path(".local/share/so_long/drafts"));
        let (mut editor, _) = launch(&display, "edit a.ber --mute");
        let drawn = 1 - on_disk;
        let scratch_before = scratch_files(home);
        display.tap(&[FLOOR_AND_WALL[drawn], SPACE_BAR]);
        display.chord(&CTRL_S);

        // A save is over in a moment, so the kill is timed from the first sign of it.
        let start = Instant::now();
        let is_saved = || home.read("a.ber") == text(ROOMS[drawn]);
        let waits_for_the_end = round % 10 == 0;
        while !is_saved() && (waits_for_the_end || scratch_files(home) == scratch_before) {
            assert!(start.elapsed().as_secs() < 45, "no save began");
            std::thread::sleep(Duration::from_micros(50));
        }
        let was_saved = is_saved();
        std::thread::sleep(Duration::from_micros(dice.pick(&[0, 0, 100, 500, 2000])));
        editor.child.kill().unwrap();
        editor.child.wait().unwrap();

        if is_saved() {
            on_disk = drawn;
            saves_made += 1;
        } else {
            assert!(!was_saved);
            assert_eq!(home.read("a.ber"), text(ROOMS[on_disk]));
        }
    }
    let cut_short = scratch_files(home);
    println!("{saves_made} saves were made, and {cut_short} were cut short");
    assert_eq!(saves_made + cut_short, KILLS);
}

#[test]
fn unsaved_work_survives_a_kill_and_is_saved_next_time() {
    let display = desktop(ROOMS[0]);
    let home = &display.home;
    let (mut editor, _) = launch(&display, "edit a.ber");
    display.tap(&[SPACE_BAR]);
    let draft = home.path(".local/share/so_long/drafts/1.json");
    eventually("the draft", || draft.exists().then_some(()));
    assert_eq!(left_drafts(home), []);
    editor.signal(libc::SIGKILL);
    editor.status();

    // The lock is made afresh when the editor looks at the draft, just before it asks about it.
    let lock = draft.with_extension("lock");
    fs::remove_file(&lock).unwrap();
    let (_editor, _) = launch(&display, "edit ./a.ber");
    eventually("the look", || lock.exists().then_some(()));
    display.tool("xdotool sleep 0.5 key Return");
    eventually("the taking up", || (!draft.exists()).then_some(()));
    display.chord(&CTRL_S);
    eventually("the save", || {
        (home.read("a.ber") == text(ROOMS[1])).then_some(())
    });
}

#[test]
fn the_last_stroke_survives_each_way_of_losing_the_display() {
    for loss in Loss::ALL {
        let mut display = desktop(ROOMS[0]);
        let (mut editor, window) = launch(&display, "edit a.ber");
        // The server goes just after the wall shows, which is before a draft is due.
        let before = display.picture(window).unwrap().1;
        display.tap(&[SPACE_BAR]);
        eventually("the wall", || {
            let now = display.picture(window).unwrap().1;
            (now != before).then_some(())
        });
        std::thread::sleep(Duration::from_millis(300));
        display.lose(window, loss);
        assert_eq!(editor.status(), Some(2), "{loss:?}");
        let drafts = left_drafts(&display.home);
        assert_eq!(*drafts[0].draft.work.bytes, *text(ROOMS[1]).as_bytes());
    }
}

#[test]
fn the_share_key_puts_the_levels_code_on_the_clipboard() {
    let display = desktop(ROOMS[0]);
    let (editor, _) = launch(&display, "edit a.ber");
    display.tool("xdotool key space c");
    let code = editor.line();
    eventually("the code", || {
        let mut paste = display.command("xclip");
        let pasted = Ran::of(paste.args(["-selection", "clipboard", "-out"]));
        pasted
            .out
            .ends_with(&format!("run: so_long play {code}"))
            .then_some(())
    });
    display.home.run(&format!("share {code} -o b.ber")).ok();
    assert_eq!(display.home.read("b.ber"), text(ROOMS[1]));
}

#[test]
fn a_name_is_kept_as_it_is_typed() {
    let display = desktop(ROOMS[0]);
    let (_editor, _) = launch(&display, "edit");
    display.chord(&CTRL_S);
    display.tool("xdotool key i shift+w shift+a s space 4 2 shift+1 Return");
    let level = eventually("the level", || {
        display.home.saves().own_work(&mut Vec::new()).levels.pop()
    });
    assert_eq!(level.work.title, "iWAs 42!");
}

#[test]
fn a_watched_map_is_played_and_shared_under_its_packs_rules_and_theme() {
    let display = desktop("1111111 1PCE001 1111111 1X00001 1111111");
    let pack = "theme = 'frost'\n[rules]\nbonus = true\n";
    display.home.write("pack.toml", pack);
    let (game, _) = launch(&display, "a.ber --watch");
    for moves in 1..=2 {
        display.tool("xdotool key Right");
        assert_eq!(game.line(), format!("Moves: {moves}"));
    }
    assert!(game.line().starts_with("You win"));
    display.tool("xdotool key c");
    let level = so_long::share::Shared::from_text(&game.line()).unwrap();
    assert_eq!(level.theme, so_long::draw::Theme::Frost);
}
