use std::{collections::BTreeMap, fs, sync::Arc};

use serde_json::{Value, json};
use so_long::{
    app::{
        DailyResult, EndlessRound, Key,
        editor::{Draft, Home, Work},
    },
    game::Replay,
    map::{Map, Rules},
};
use walkdir::WalkDir;

use crate::common::*;

const SAMPLE: &str = include_str!("../../samples/exported-saves-v1.json");
const PAR: &str = "3R 2D 4R U R U";
const DETOUR: &str = "L 4R 2D 4R U R U";

fn first_level() -> Arc<Map> {
    let text = include_str!("../../../maps/worlds/1-garden/01-good-morning.ber");
    Arc::new(Map::parse(text, Rules::BONUS).unwrap())
}

fn win(home: &Sandbox, map: &Arc<Map>, keys: &str) {
    let moves = play_on(map, &keys.parse().unwrap()).moves();
    home.bests()
        .offer(map, keys.parse().unwrap(), moves)
        .unwrap();
}

fn save_level(home: &Sandbox, title: &str, rows: &str) {
    let work = Work {
        title: title.into(),
        bytes: text(rows).into_bytes().into(),
        ..Work::default()
    };
    let draft = Draft {
        work,
        home: Home::Nowhere,
        last_seen: None,
    };
    home.saves().save_own_level(&draft, false).unwrap();
}

/// Exports one user's saves and imports them for another, and returns what the import prints.
fn carry(from: &Sandbox, to: &Sandbox) -> String {
    from.run("saves export out.json").ok();
    to.write("in.json", from.read("out.json"));
    to.run("saves import in.json").ok()
}

/// Every file in the sandbox but the locks.
fn files_of(home: &Sandbox) -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in WalkDir::new(home.path("")).into_iter().flatten() {
        let name = entry.path().display().to_string();
        if entry.file_type().is_file() && !name.ends_with("lock") {
            files.insert(name, fs::read(entry.path()).unwrap());
        }
    }
    files
}

fn sample_with(change: impl FnOnce(&mut Value)) -> String {
    let mut sample = serde_json::from_str(SAMPLE).unwrap();
    change(&mut sample);
    sample.to_string()
}

#[test]
fn the_sample_of_format_1_is_imported_whole_and_only_once() {
    let home = Sandbox::new();
    home.write("in.json", SAMPLE);
    let all = "2 wins, 2 unfinished games, 1 daily puzzle, 1 endless run, 1 level and 3 drafts";
    assert_eq!(
        home.run("saves import in.json").ok(),
        format!("Imported {all}.\n")
    );
    assert_eq!(home.bests().load(&first_level()).unwrap(), Some(12));
    let files = files_of(&home);
    assert_eq!(
        home.run("saves import in.json").ok(),
        format!("Imported nothing new. Kept your own {all}.\n")
    );
    assert_eq!(files_of(&home), files);

    assert_eq!(
        home.run("saves export out.json").ok(),
        format!("Exported {all}.\n")
    );
    let [given, taken] = [SAMPLE, &home.read("out.json")].map(|text| {
        let mut file: Value = serde_json::from_str(text).unwrap();
        // These are listed by their files' times, which may be equal.
        for kind in ["unfinished", "drafts"] {
            file[kind]
                .as_array_mut()
                .unwrap()
                .sort_by_key(Value::to_string);
        }
        file
    });
    assert_eq!(given, taken);
}

#[test]
fn the_better_win_stays_whether_or_not_its_map_is_at_hand() {
    let unknown = map("1111111 10P0CE1 1111111");
    for (map, short, long, moves) in [(first_level(), PAR, DETOUR, 12), (unknown, "3R", "L4R", 3)] {
        for (theirs, ours) in [(short, long), (long, short)] {
            let [there, here] = [Sandbox::new(), Sandbox::new()];
            win(&there, &map, theirs);
            win(&here, &map, ours);
            carry(&there, &here);
            assert_eq!(here.bests().load(&map).unwrap(), Some(moves));
            let third = Sandbox::new();
            carry(&here, &third);
            assert_eq!(third.bests().load(&map).unwrap(), Some(moves));
            let offered = third.bests().offer(&map, long.parse().unwrap(), moves + 2);
            assert_eq!(offered.unwrap().best_before, Some(moves));
        }
    }
}

#[test]
fn a_win_that_does_not_win_never_counts() {
    let home = Sandbox::new();
    let unknown = map("1111111 10P0CE1 1111111");
    win(&home, &unknown, "L4R");
    let forged =
        [&first_level(), &unknown].map(|map| Replay::new(map, "R".parse().unwrap()).to_string());
    home.write("in.json", sample_with(|file| file["bests"] = json!(forged)));
    let ran = home.run("saves import in.json");
    assert!(ran.err.contains("left out a best that does not win"));
    assert_eq!(home.bests().load(&first_level()).unwrap(), None);
    assert_eq!(home.bests().load(&unknown).unwrap(), Some(5));
}

#[test]
fn levels_are_added_beside_the_users_own_and_never_twice() {
    let [there, here] = [Sandbox::new(), Sandbox::new()];
    save_level(&there, "Cave", "11111 1PCE1 11111");
    save_level(&there, "Both", "11111 1ECP1 11111");
    save_level(&here, "Cave", "111111 1P0CE1 111111");
    save_level(&here, "Both", "11111 1ECP1 11111");
    let before = here.saves().own_work(&mut Vec::new()).levels;
    assert_eq!(
        carry(&there, &here),
        "Imported 1 level. Kept your own 1 level.\n"
    );
    carry(&here, &there);
    carry(&there, &here);
    let after = here.saves().own_work(&mut Vec::new()).levels;
    assert_eq!((after.len(), &after[..2]), (3, &before[..]));
}

#[test]
fn the_better_day_and_the_deeper_run_stay() {
    let [there, here] = [Sandbox::new(), Sandbox::new()];
    let days = ["2027-01-01", "2027-01-02"].map(|date| date.parse().unwrap());
    for (home, moves, number) in [(&there, [20, 31], 4), (&here, [21, 30], 9)] {
        for (date, moves) in days.into_iter().zip(moves) {
            home.saves()
                .save_day(date, DailyResult { moves, par: 20 })
                .unwrap();
        }
        home.saves()
            .save_round(EndlessRound { seed: 7, number })
            .unwrap();
    }
    carry(&there, &here);
    let log = here.saves().daily_log();
    assert_eq!(days.map(|date| log.days[&date].moves), [20, 30]);
    assert_eq!(here.saves().endless_log().deepest_won(), 8);
}

#[test]
fn two_unfinished_games_on_one_map_become_one_that_holds_both() {
    let leave = |home: &Sandbox, keys| {
        let mut player = Player::built_in(home.saves(), 0);
        player.wait(1).tap(Key::Enter).wait(1).type_keys(keys);
        player.close().unwrap();
    };
    let resume = |home: &Sandbox| {
        let mut player = Player::built_in(home.saves(), 0);
        player.wait(1).tap(Key::Enter).wait(1);
        player
    };
    let [there, here] = [Sandbox::new(), Sandbox::new()];
    leave(&there, "R");
    carry(&there, &here);
    leave(&there, "2R");
    assert_eq!(carry(&there, &here), "Imported 1 unfinished game.\n");
    assert_eq!(resume(&here).game().moves(), 3);

    let elsewhere = Sandbox::new();
    leave(&elsewhere, "L");
    elsewhere.write("in.json", there.read("out.json"));
    let ran = elsewhere.run("saves import in.json");
    assert!(ran.err.contains("undo past its start"), "{}", ran.err);
    let files = files_of(&elsewhere);
    assert!(
        elsewhere
            .run("saves import in.json")
            .ok()
            .contains("nothing new")
    );
    assert_eq!(files_of(&elsewhere), files);
    let mut player = resume(&elsewhere);
    for moves in [1, 0, 3, 2] {
        assert_eq!(player.game().moves(), moves);
        player.tap(Key::Char('u')).wait(1);
    }
}

#[test]
fn a_damaged_or_later_file_is_refused_and_changes_nothing() {
    let long_win = Replay::new(&first_level(), "9999999.".parse().unwrap()).to_string();
    for (text, words) in [
        (
            SAMPLE[..SAMPLE.len() / 2].into(),
            "damaged, so none was imported: EOF",
        ),
        (String::new(), "not a file of exported saves"),
        (r#"{"version": 1}"#.into(), "not a file of exported saves"),
        (
            sample_with(|file| file["version"] = json!(2)),
            "in format 2",
        ),
        (
            sample_with(|file| file["bests"][1] = json!("so_long")),
            "in best 2",
        ),
        (
            sample_with(|file| file["levels"][0]["exit"] = json!("")),
            "level 1 makes no sense",
        ),
        (
            sample_with(|file| file["bests"] = json!(vec![long_win; 1000])),
            "over the limit",
        ),
        (
            sample_with(|file| file["unfinished"][0]["map"] = json!("../../x")),
            "game 1 makes no sense",
        ),
        (
            sample_with(|file| file["daily"][0]["date"] = json!("../../x")),
            "damaged",
        ),
    ] {
        let home = Sandbox::new();
        home.write("in.json", text);
        home.run("saves import in.json").fails_with(words);
        assert_eq!(files_of(&home).len(), 1);
    }
}

#[test]
fn no_name_in_the_file_chooses_a_place() {
    let home = Sandbox::new();
    let file = sample_with(|file| {
        file["levels"][0]["title"] = json!("../../outside");
        file["drafts"][0]["home"] = json!({"own": "../../outside"});
        file["bookmark"]["level"] = json!("../../outside");
    });
    home.write("in.json", file).run("saves import in.json").ok();
    assert!(files_of(&home).keys().all(|name| !name.contains("outside")));
    let drafts = home.saves().own_work(&mut Vec::new()).drafts;
    assert!(drafts.iter().all(|left| left.draft.home == Home::Nowhere));
}

#[test]
fn an_export_keeps_earlier_saves_and_replaces_no_other_file() {
    let home = Sandbox::new();
    home.write("saves.json", SAMPLE).write("notes.json", "{}");
    home.run("saves export saves.json").ok();
    assert_eq!(home.read("saves.1.json"), SAMPLE);
    home.run("saves export notes.json")
        .fails_with("not a file of saves");
}
