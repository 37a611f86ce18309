//! Any bytes as a saved best are understood or kept; as an unfinished game, a day, an endless run,
//! an own level, a draft, settings or exported saves, read or passed over.

#![no_main]

use std::{
    fs,
    sync::{Arc, LazyLock},
};

use so_long::{
    game::{Game, History},
    map::{Map, Rules},
    store::{Bests, Parcel, Saves},
};

static FOLDER: LazyLock<tempfile::TempDir> = LazyLock::new(|| tempfile::tempdir().unwrap());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let map = Arc::new(
        Map::parse(
            include_str!("../../maps/levels/01-first-steps.ber"),
            Rules::default(),
        )
        .unwrap(),
    );
    let (bests, path) = (
        Bests::in_folder(FOLDER.path().into()),
        FOLDER.path().join(format!("{}-solid.replay", map.id())),
    );
    fs::write(&path, bytes).unwrap();
    // The bytes stay where they are, are kept aside, or were a longer win.
    let offered = bests.offer(&map, "10R".parse().unwrap(), 10);
    let aside = path.with_extension("1.replay");
    let holds_bytes = |path| fs::read(path).is_ok_and(|found| found == bytes);
    let was_longer = offered.is_ok_and(|offered| offered.best_before > Some(10));
    assert!(was_longer || holds_bytes(&path) || holds_bytes(&aside));
    _ = fs::remove_file(&aside);

    let unfinished = FOLDER.path().join("unfinished");
    fs::create_dir_all(&unfinished).unwrap();
    fs::write(unfinished.join(format!("{}-solid.json", map.id())), bytes).unwrap();
    fs::write(FOLDER.path().join("settings.json"), bytes).unwrap();
    let saves = Saves::in_folder(FOLDER.path().into());
    saves.settings();
    for (folder, name) in [("daily", "2027-01-02.json"), ("endless", "7.json")] {
        fs::create_dir_all(FOLDER.path().join(folder)).unwrap();
        fs::write(FOLDER.path().join(folder).join(name), bytes).unwrap();
    }
    for folder in ["levels", "drafts"] {
        fs::create_dir_all(FOLDER.path().join(folder)).unwrap();
        fs::write(FOLDER.path().join(folder).join("1.json"), bytes).unwrap();
    }
    saves.own_work(&mut Vec::new());
    _ = Parcel::parse(bytes, "saves.json".as_ref());
    saves.daily_log();
    saves.endless_log().deepest_won();
    for game in saves.unfinished_games() {
        History::from_timeline(Game::new(map.clone()), &game.timeline).timeline();
    }
});
