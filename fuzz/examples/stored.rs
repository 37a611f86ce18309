//! Any bytes as a saved best are understood or left alone; as an XPM texture, read or refused.

#![no_main]

use std::{
    fs,
    sync::{Arc, LazyLock},
};

use so_long::{
    map::{Map, Rules},
    store::{Bests, read_pack},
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
    let before = bests.offer(&map, "10R".parse().unwrap(), 10);
    assert!(before.is_ok_and(|moves| moves > Some(10)) || fs::read(&path).unwrap() == bytes);

    fs::write(FOLDER.path().join("coin.xpm"), bytes).unwrap();
    drop(read_pack(FOLDER.path()));
});
