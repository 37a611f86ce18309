//! What holds for every file among a user's saves, tried on the sample of each.

use std::fs;

use so_long::{
    app::{
        Setting,
        editor::{Draft, Home},
    },
    store::Saves,
};

use crate::common::*;

const DATA: &str = ".local/share/so_long";
/// The folder of each format's sample, and the file's name there and among the saves.
const SAMPLES: [(&str, &str); 7] = [
    ("saves-v1", "settings.json"),
    ("saves-v1", "unfinished/4bb87cdda4adda6b-solid.json"),
    ("bookmark-v1", "bookmark.json"),
    ("puzzles-v1", "daily/2027-01-02.json"),
    ("puzzles-v1", "endless/7.json"),
    ("editor-v1", "levels/1.json"),
    ("editor-v1", "drafts/1.json"),
];

fn sample(folder: &str, name: &str) -> String {
    fs::read_to_string(format!("tests/samples/{folder}/{name}")).unwrap()
}

fn home_with(name: &str, bytes: impl AsRef<[u8]>) -> Sandbox {
    let home = Sandbox::new();
    home.write(&format!("{DATA}/{name}"), bytes);
    home
}

/// All that is read of the saves, and the message for each file that is not.
fn exported(home: &Sandbox) -> (String, Vec<String>) {
    let mut passed_over = Vec::new();
    let text = home.saves().export(&mut passed_over).unwrap().to_text();
    (text, passed_over.iter().map(ToString::to_string).collect())
}

/// Saves all that is in `from` again, as a game or an editor would. Some of it may be refused.
fn save_again(from: &Saves, to: &Saves) {
    _ = to.save_setting(Setting::Mute, true);
    if let Some(bookmark) = from.bookmark() {
        _ = to.save_bookmark(bookmark);
    }
    for game in from.unfinished_games() {
        _ = to.save_game(&game);
    }
    for (date, result) in from.daily_log().days {
        _ = to.save_day(date, result);
    }
    for round in from.endless_log().runs {
        _ = to.save_round(round);
    }
    let own = from.own_work(&mut Vec::new());
    for level in own.levels {
        _ = to.rename_own_level(&level.name, "Other".into());
        _ = to.delete_own_level(&level);
        _ = to.restore_own_level(&level);
        let draft = Draft {
            work: level.work,
            home: Home::Own(level.name),
            last_seen: None,
        };
        _ = to.save_own_level(&draft, false);
    }
    for left in own.drafts {
        let mut drafts = to.drafts();
        drafts.take_up(left.clone());
        drafts.write(&left.draft).unwrap();
        drafts.remove();
    }
}

#[test]
fn each_reads_the_same_however_an_editor_has_saved_it() {
    let nothing = exported(&Sandbox::new());
    for (folder, name) in SAMPLES {
        let text = sample(folder, name);
        let clean = exported(&home_with(name, &text));
        assert!(clean != nothing && clean.1.is_empty(), "{name}");
        let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let utf_16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [utf_16, marked.into_bytes()] {
            assert_eq!(exported(&home_with(name, bytes)), clean, "{name}");
        }
    }
}

#[test]
fn a_damaged_or_later_one_is_named_by_an_export_and_never_lost() {
    for (folder, name) in SAMPLES {
        let text = sample(folder, name);
        let sound = home_with(name, &text);
        let later = text.replacen("\"version\": 1", "\"version\": 2", 1);
        let unversioned = text.replacen("\"version\": 1,", "", 1);
        let cut = text[..text.len() / 2].to_owned();
        for (bad, words) in [
            (later, "format 2"),
            (unversioned, "damaged"),
            (cut, "damaged"),
        ] {
            let home = home_with(name, &bad);
            let (_, messages) = exported(&home);
            let is_named = |message: &String| message.contains(name) && message.contains(words);
            assert!(messages.iter().any(is_named), "{name}: {messages:?}");

            let parcel = sound.saves().export(&mut Vec::new()).unwrap();
            home.saves().import(&parcel).unwrap();
            save_again(&sound.saves(), &home.saves());
            let path = format!("{DATA}/{name}");
            if home.read(&path) != bad {
                assert_eq!(words, "damaged", "{name}");
                assert_eq!(home.read(&path.replace(".json", ".1.json")), bad);
            }
        }
    }
}
