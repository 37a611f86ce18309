//! What `-o` and `--record` may replace, and what they must keep.

use std::{
    fs::{self, File},
    os::unix::fs::symlink,
    time::{Duration, SystemTime},
};

use so_long::app::Key;

use crate::common::*;

const LINE: &str = "1111111 1P0C0E1 1111111";
const LONGER: &str = "11111111 1P0C00E1 11111111";
/// Each way of writing a file, and a name that suits it.
const WRITERS: [(&str, &str); 5] = [
    ("solve a.ber -o", "out"),
    ("a.ber --record", "out"),
    ("render a.ber -o", "out.png"),
    ("render a.ber -o", "out.gif"),
    ("generate --seed 1 -o", "out"),
];

fn verdict(home: &Sandbox, map: &str, replay: &str) -> String {
    let ran = home.run(&format!("verify {map} {replay}"));
    ran.out.split(',').next().unwrap().to_owned()
}

fn replays(home: &Sandbox) -> Vec<String> {
    let entries = home.path("").read_dir().unwrap();
    let mut names: Vec<String> = entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.retain(|name| name.ends_with(".replay"));
    names.sort();
    names
}

#[test]
fn a_file_of_another_kind_is_replaced_only_by_force() {
    for (command, name) in WRITERS {
        for content in [
            "int main(void) { return 0; }\n",
            "# Notes\n",
            "\u{7f}ELF\0\0",
        ] {
            let home = Sandbox::with_map(LINE);
            home.write(name, content)
                .run(&format!("{command} {name}"))
                .fails_with("--force");
            assert_eq!(home.read(name), content);
            let forced = home.run(&format!("{command} {name} --force"));
            if command.contains("--record") {
                forced.fails_with("DISPLAY is not set");
            } else {
                forced.ok();
                assert_ne!(fs::read(home.path(name)).unwrap(), content.as_bytes());
            }
        }
    }
}

#[test]
fn no_map_is_replaced_whatever_its_name_or_faults() {
    let utf16: Vec<u8> = format!("\u{feff}{}", text(LINE))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let maps = [
        (text(LINE) + "\n").into_bytes(),
        text("1111111 1PNNNNN 1NNNNNN NNNNNNN").into_bytes(),
        text("0P0C 1E").into_bytes(),
        format!("\n\n{}", text(LINE).to_lowercase()).into_bytes(),
        format!(
            "# Level one: my first map, so please do not delete it\n{}",
            text(LINE)
        )
        .into_bytes(),
        utf16,
    ];
    for (command, name) in WRITERS {
        for map in &maps {
            let home = Sandbox::with_map(LINE);
            home.write(name, map)
                .run(&format!("{command} {name} --force"))
                .fails_with("never overwrites");
            assert_eq!(&fs::read(home.path(name)).unwrap(), map);
        }
    }
}

#[test]
fn an_earlier_file_of_the_same_kind_or_an_empty_one_is_replaced() {
    let home = Sandbox::with_map(LINE);
    for command in [
        "solve a.ber -o a.replay",
        "render a.ber -o a.png",
        "render a.ber -o a.gif",
    ] {
        home.write(command.rsplit(' ').next().unwrap(), "");
        for _ in 0..2 {
            let ran = home.run(command);
            assert_eq!((ran.status, ran.err.as_str()), (0, ""), "{command}");
        }
    }
    assert_eq!(replays(&home), ["a.replay"]);
}

#[test]
fn a_file_that_the_run_reads_is_never_replaced() {
    let home = Sandbox::with_map(LINE);
    home.write("pack/readme", "")
        .run("render a.ber --cell 8 -o pack/logo.png")
        .ok();
    home.run("solve a.ber -o replay.png").ok();
    symlink("pack/logo.png", home.path("link.png")).unwrap();
    for args in [
        "render a.ber --textures pack -o pack/../pack/logo.png",
        "render a.ber --textures pack -o link.png --force",
        "a.ber --textures pack --record pack/logo.png --force",
        "render a.ber --replay replay.png -o replay.png --force",
    ] {
        home.run(args).fails_with("this command reads this file");
    }
}

#[test]
fn a_saved_best_is_never_a_destination() {
    let home = Sandbox::with_map(LINE);
    Player::on(LINE, &home).type_keys("R L 4R");
    let best = format!(".local/share/so_long/bests/{}-solid.replay", map(LINE).id());
    symlink(&best, home.path("link.replay")).unwrap();
    for name in [
        &best,
        "link.replay",
        ".local/share/so_long/bests/new.replay",
    ] {
        home.run(&format!("solve a.ber --force -o {name}"))
            .fails_with("saved bests");
        home.run(&format!("a.ber --record {name}"))
            .fails_with("saved bests");
    }
    assert_eq!(home.bests().load(&map(LINE)).unwrap(), Some(6));
}

#[test]
fn solve_keeps_another_maps_replay_and_an_unreadable_one_under_numbered_names() {
    let home = Sandbox::with_map(LINE);
    home.write("b.ber", text(LONGER))
        .run("solve a.ber -o run.replay")
        .ok();
    let ran = home.run("solve b.ber -o run.replay");
    assert!(
        ran.status == 0 && ran.err.ends_with("is kept as run.1.replay\n"),
        "{}",
        ran.err
    );

    home.write("run.replay", "so_long replay 7\nnew things\n")
        .run("solve a.ber -o run.replay")
        .ok();
    assert_eq!(verdict(&home, "a.ber", "run.1.replay"), "won: 4 moves");
    assert_eq!(home.read("run.2.replay"), "so_long replay 7\nnew things\n");
}

#[test]
fn a_recorded_win_makes_way_only_for_one_as_short() {
    for (keys, now, kept) in [
        ("", "won: 6 moves", false),
        ("4R", "won: 4 moves", false),
        ("2R L 3R", "won: 6 moves", false),
        ("R L R L 4R", "won: 8 moves", true),
        ("R", "unfinished: 1 move", true),
    ] {
        let home = Sandbox::with_map(LINE);
        Player::watching_and_recording("a.ber", &home)
            .type_keys("R L 4R")
            .close()
            .unwrap();
        let mut player = Player::watching_and_recording("a.ber", &home);
        player.type_keys(keys).close().unwrap();
        assert_eq!(verdict(&home, "a.ber", "a.replay"), now);
        assert_eq!(
            (replays(&home).len() == 2, player.warnings.len() == 1),
            (kept, kept),
            "{keys}"
        );
        if kept {
            assert_eq!(verdict(&home, "a.ber", "a.1.replay"), "won: 6 moves");
            assert!(player.warnings[0].contains("the earlier win is kept as"));
        }
    }
}

#[test]
fn a_win_outlasts_a_restart_an_undo_and_a_reload() {
    let home = Sandbox::with_map(LINE);
    home.write("first.ber", text(LINE));
    let mut player = Player::watching_and_recording("a.ber", &home);
    player.type_keys("4R").tap(Key::Char('r')).wait(400);
    assert_eq!(replays(&home), ["a.replay"], "no keys replace nothing");
    player
        .type_keys("R L 4R")
        .tap(Key::Char('u'))
        .wait(400)
        .type_keys("R");
    home.write("a.ber", text(LONGER));
    player.wait(12).type_keys("R").close().unwrap();

    assert_eq!(verdict(&home, "a.ber", "a.replay"), "unfinished: 1 move");
    let kept =
        ["a.1.replay", "a.2.replay", "a.3.replay"].map(|name| verdict(&home, "first.ber", name));
    assert_eq!(kept, ["won: 4 moves", "won: 6 moves", "won: 6 moves"]);
}

#[test]
fn reloading_leaves_no_pile_of_unfinished_recordings() {
    let home = Sandbox::with_map(LINE);
    let mut player = Player::watching_and_recording("a.ber", &home);
    for rows in [LONGER, LINE, LONGER] {
        player.type_keys("R");
        home.write("a.ber", text(rows));
        player.wait(12);
    }
    player.close().unwrap();
    assert_eq!(replays(&home), ["a.replay"]);
}

#[test]
fn games_at_once_on_one_file_lose_no_win() {
    let home = Sandbox::new();
    let rows = |game: usize| format!("{0} 1P{1}CE1 {0}", "1".repeat(5 + game), "0".repeat(game));
    for game in 0..8 {
        home.write(&format!("{game}.ber"), text(&rows(game)));
    }
    std::thread::scope(|scope| {
        for game in 0..8 {
            let home = &home;
            scope.spawn(move || {
                let mut player = Player::watching_and_recording(&format!("{game}.ber"), home);
                player.type_keys(&format!("{}R", game + 2)).close().unwrap();
            });
        }
    });
    for game in 0..8 {
        let wins = |name: &String| verdict(&home, &format!("{game}.ber"), name).starts_with("won");
        assert!(replays(&home).iter().any(wins), "game {game}");
    }
}

#[test]
fn a_file_that_appears_during_the_game_is_left_alone_and_the_win_waits() {
    let home = Sandbox::with_map(LINE);
    let mut player = Player::watching_and_recording("a.ber", &home);
    home.write("a.replay", "notes");
    player
        .type_keys("4R")
        .tap(Key::Char('r'))
        .type_keys("R")
        .wait(300);
    assert_eq!(home.read("a.replay"), "notes");
    fs::remove_file(home.path("a.replay")).unwrap();
    player.close().unwrap();
    assert_eq!(verdict(&home, "a.ber", "a.1.replay"), "won: 4 moves");

    let mut player = Player::watching_and_recording("a.ber", &home);
    home.write("a.replay", "notes");
    assert!(
        player
            .type_keys("R")
            .close()
            .unwrap_err()
            .to_string()
            .contains("not a replay")
    );
}

#[test]
fn stale_scratch_files_are_cleared_away_and_nothing_else() {
    const STALE: &str = ".so_long-0123456789abcdef";
    const KEPT: [&str; 2] = [".so_long-fedcba9876543210", ".so_long-notes"];
    let home = Sandbox::with_map(LINE);
    let folders = ["", ".local/share/so_long/bests/"];
    for folder in folders {
        for (name, hours) in [(STALE, 1), (KEPT[0], 0), (KEPT[1], 1)] {
            let name = format!("{folder}{name}");
            let file = File::open(home.write(&name, "x").path(&name)).unwrap();
            file.set_modified(SystemTime::now() - Duration::from_secs(hours * 3600))
                .unwrap();
        }
    }
    home.run("solve a.ber -o a.replay").ok();
    Player::on(LINE, &home).type_keys("4R");
    for folder in folders {
        let exists = [STALE, KEPT[0], KEPT[1]].map(|name| home.path(folder).join(name).exists());
        assert_eq!(exists, [false, true, true], "{folder}");
    }
}

#[test]
fn even_force_keeps_a_replay_and_a_link_to_a_new_file_stays_a_link() {
    let home = Sandbox::with_map(LINE);
    symlink("out/new.replay", home.path("link")).unwrap();
    home.write("out/readme", "").run("solve a.ber -o link").ok();
    assert!(home.path("link").is_symlink());
    let ran = home.run("generate --seed 1 -o out/new.replay --force");
    assert!(
        ran.status == 0 && ran.err.contains("kept as out/new.1.replay"),
        "{}",
        ran.err
    );
    assert_eq!(verdict(&home, "a.ber", "out/new.1.replay"), "won: 4 moves");
}
