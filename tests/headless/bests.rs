use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    time::Duration,
};

use so_long::{
    app::{FileRequest, Key, Reply, Ticket, Win},
    host::Disk,
    store::{Bests, Saves},
};

use crate::common::*;

const LINE: &str = "111111 1P0CE1 111111";

/// Wins in `3 + 2 * detours` moves.
fn win(saves: &Saves, detours: u32) -> Player {
    let mut player = Player::single(map(LINE), "a", saves.clone());
    player.enter(&("RL".repeat(detours as usize) + "3R").parse().unwrap());
    player
}

#[test]
fn only_a_better_win_replaces_a_best() {
    let home = Sandbox::new();
    for (detours, best) in [(2, 7), (3, 7), (1, 5)] {
        win(&home.saves(), detours);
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

fn best_file(ending: &str) -> String {
    format!(
        ".local/share/so_long/bests/{}-solid.{ending}",
        map(LINE).id()
    )
}

#[test]
fn a_damaged_best_is_kept_aside_and_a_new_win_takes_its_place() {
    let home = Sandbox::new();
    win(&home.saves(), 0);
    let good = home.read(&best_file("replay"));
    let damaged = [
        String::new(),
        good.replace("end", ""),
        good.replace("3R", "2R"),
        "\0\0\0".into(),
    ];
    for (number, bad) in (1..).zip(damaged) {
        let player = win(&home.write(&best_file("replay"), &bad).saves(), 2);
        let kept = best_file(&format!("{number}.replay"));
        assert!(matches!(&player.warnings[..], [warning] if warning.ends_with(&kept)));
        assert_eq!(home.read(&kept), bad);
        assert_eq!(home.bests().load(&map(LINE)).unwrap(), Some(7));
    }
}

#[test]
fn a_folder_in_the_place_of_a_best_is_kept_aside_too() {
    let home = Sandbox::new();
    win(&home.write(&best_file("replay/notes"), "mine").saves(), 0);
    assert_eq!(home.read(&best_file("1.replay/notes")), "mine");
    assert_eq!(home.bests().load(&map(LINE)).unwrap(), Some(3));
}

#[test]
fn a_best_from_a_later_release_is_left_where_it_is() {
    const LATER: &str = "so_long replay 2\n";
    let home = Sandbox::new();
    let player = win(&home.write(&best_file("replay"), LATER).saves(), 0);
    assert!(matches!(&player.warnings[..], [warning] if warning.contains("-solid.replay:1:1")));
    assert_eq!(home.read(&best_file("replay")), LATER);
}

#[test]
fn a_best_that_meets_a_busy_lock_is_saved_and_then_tried_again() {
    let home = Sandbox::new();
    win(&home.saves(), 2);
    let worse = home.read(&best_file("replay"));
    let lock = fs::File::create(home.path(".local/share/so_long/bests/lock")).unwrap();
    lock.lock().unwrap();

    let mut disk = Disk::new(home.saves());
    let mut replies = Vec::new();
    let win = Win {
        ticket: Ticket::default(),
        map: map(LINE),
        keys: "3R".parse().unwrap(),
        moves: 3,
    };
    disk.handle(FileRequest::SaveBest(win), &mut replies);
    assert!(matches!(
        replies[..],
        [Reply::BestSaved {
            best_before: Ok(Some(7)),
            ..
        }]
    ));
    assert_eq!(home.bests().load(&map(LINE)).unwrap(), Some(3));

    // The lock's holder wakes up, and finishes its own save.
    home.write(&best_file("replay"), worse);
    drop(lock);
    disk.retry(&mut replies);
    assert_eq!(
        (home.bests().load(&map(LINE)).unwrap(), disk.has_retries()),
        (Some(3), false)
    );
}

#[test]
fn when_nothing_can_be_saved_play_goes_on_and_says_so_once() {
    let home = Sandbox::new();
    let mut player = Player::campaign(home.write(".local", "a file, not a folder").saves(), 0);
    for level in &LEVELS[..3] {
        player.tap(Key::Enter).enter(&level.par_keys);
    }
    assert_eq!(
        (
            player.warnings.len(),
            player
                .lines()
                .iter()
                .filter(|line| line.starts_with("You win"))
                .count()
        ),
        (2, 3)
    );
    assert!(player.warnings[1].starts_with("cannot save your best: "));
    assert!(player.warnings[0].starts_with("cannot save your game: "));
}

#[test]
fn games_at_once_lose_nothing_of_each_others() {
    let home = Sandbox::new();
    std::thread::scope(|scope| {
        for detours in 0..8 {
            let saves = home.saves();
            let bests = home.bests();
            scope.spawn(move || {
                assert_eq!(win(&saves, detours).warnings, [""; 0]);
                let level = &LEVELS[detours as usize];
                bests
                    .offer(&level.map, level.par_keys.clone(), level.par)
                    .unwrap();
            });
        }
    });
    assert_eq!(home.bests().load(&map(LINE)).unwrap(), Some(3));
    assert!(
        LEVELS[..8]
            .iter()
            .all(|level| home.bests().load(&level.map).unwrap().is_some())
    );
}

/// The test runs itself as the victim: a game that wins again and again, each time in fewer moves.
#[test]
fn killing_the_game_around_a_save_never_loses_an_earlier_best() {
    const DETOURS: u32 = 40;
    if let Some(folder) = std::env::var_os("VICTIM_FOLDER") {
        for detours in (0..DETOURS).rev() {
            win(&Saves::in_folder(folder.clone().into()), detours);
            eprintln!("{}", 3 + 2 * detours);
        }
        return;
    }
    let (mut dice, home) = (Dice::new(1), Sandbox::new());
    let folder = home.path(".local/share/so_long");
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
