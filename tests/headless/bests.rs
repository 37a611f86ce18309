use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    time::Duration,
};

use so_long::{
    app::{App, Key, LEVELS, Output},
    map::Map,
    store::Bests,
};

use crate::common::*;

const LINE: &str = "111111 1P0CE1 111111";

/// Wins in `3 + 2 * detours` moves.
fn win(bests: &Bests, detours: u32) -> Player {
    let mut player = Player::new(App::single(
        Map::clone(&map(LINE)),
        "a".into(),
        bests.clone(),
        None,
        None,
    ));
    player.enter(&("RL".repeat(detours as usize) + "3R").parse().unwrap());
    player
}

fn warnings(player: &Player) -> Vec<&String> {
    player
        .outputs
        .iter()
        .filter_map(|output| {
            if let Output::Warning(text) = output {
                Some(text)
            } else {
                None
            }
        })
        .collect()
}

#[test]
fn only_a_better_win_replaces_a_best() {
    let home = Sandbox::new();
    for (detours, best) in [(2, 7), (3, 7), (1, 5)] {
        win(&home.bests(), detours);
        assert_eq!(home.bests().load(&map(LINE)).unwrap(), Some(best));
    }
}

#[test]
fn format_1_stays_readable() {
    let first_level = map("1111111111111 1111100011111 1P0C00C00C0E1 1111100011111 1111111111111");
    assert_eq!(
        Bests::in_folder("tests/samples/bests-v1".into())
            .load(&first_level)
            .unwrap(),
        Some(10)
    );
}

#[test]
fn a_damaged_or_later_file_is_never_overwritten() {
    let home = Sandbox::new();
    win(&home.bests(), 2);
    let name = format!(".local/share/so_long/bests/{}-solid.replay", map(LINE).id());
    let good = home.read(&name);
    for bad in [
        String::new(),
        good.replace("end", ""),
        good.replace("3R", "2R"),
        good.replace("replay 1", "replay 2"),
    ] {
        let player = win(&home.write(&name, &bad).bests(), 0);
        assert!(matches!(warnings(&player)[..], [warning] if warning.contains("-solid.replay")));
        assert_eq!(home.read(&name), bad);
    }
}

#[test]
fn when_nothing_can_be_saved_play_goes_on_and_says_so_once() {
    let home = Sandbox::new();
    let mut player = Player::new(App::campaign(
        home.write(".local", "a file, not a folder").bests(),
        0,
    ));
    for level in &LEVELS[..3] {
        player.tap(Key::Enter).enter(&level.par_keys());
    }
    assert_eq!(
        (
            warnings(&player).len(),
            player
                .lines()
                .iter()
                .filter(|line| line.starts_with("You win"))
                .count()
        ),
        (1, 3)
    );
}

#[test]
fn games_at_once_lose_nothing_of_each_others() {
    let home = Sandbox::new();
    std::thread::scope(|scope| {
        for detours in 0..8 {
            let bests = home.bests();
            scope.spawn(move || {
                assert_eq!(warnings(&win(&bests, detours)), [""; 0]);
                let level = &LEVELS[detours as usize];
                bests
                    .offer(&level.map(), level.par_keys(), level.par())
                    .unwrap();
            });
        }
    });
    assert_eq!(home.bests().load(&map(LINE)).unwrap(), Some(3));
    assert!(
        LEVELS[..8]
            .iter()
            .all(|level| home.bests().load(&level.map()).unwrap().is_some())
    );
}

/// The test runs itself as the victim: a game that wins again and again, each time in fewer moves.
#[test]
fn killing_the_game_around_a_save_never_loses_an_earlier_best() {
    const DETOURS: u32 = 40;
    if let Some(folder) = std::env::var_os("VICTIM_FOLDER") {
        for detours in (0..DETOURS).rev() {
            win(&Bests::in_folder(folder.clone().into()), detours);
            eprintln!("{}", 3 + 2 * detours);
        }
        return;
    }
    let (mut dice, home) = (Dice::new(1), Sandbox::new());
    let folder = home.path(".local/share/so_long/bests");
    for _ in 0..200 {
        let mut victim = Command::new(std::env::current_exe().unwrap());
        victim
            .args(["killing_the_game", "--nocapture"])
            .env("VICTIM_FOLDER", &folder);
        let mut victim = victim
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut saved = BufReader::new(victim.stderr.take().unwrap())
            .lines()
            .map_while(|line| line.ok()?.parse::<u32>().ok());
        let first = saved.next().unwrap();
        std::thread::sleep(Duration::from_micros(dice.below(4000) as u64));
        victim.kill().unwrap();
        victim.wait().unwrap();
        assert!(home.bests().load(&map(LINE)).unwrap().unwrap() <= saved.fold(first, u32::min));
        fs::remove_dir_all(&folder).unwrap();
    }
}
