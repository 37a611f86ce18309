//! Any bytes give an error, or keys or a replay that read back the same and can be played.

#![no_main]

use std::sync::Arc;

use so_long::{
    game::{Game, Replay, Script},
    map::{Map, Rules, decode},
};

const WITH_ENEMIES: &str = "111111111\n1P0C000E1\n101110101\n1C000X0M1\n111111111\n";
/// Every terrain tile is a few keys from the start.
const WITH_TERRAIN: &str = "111111111\n1C%0$_~01\n1~_P%~$01\n1+$0~|0E1\n10+X0~%C1\n111111111\n";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = decode(bytes);
    match text.parse::<Replay>() {
        Ok(replay) => assert_eq!(replay.to_string().parse(), Ok(replay)),
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
    if let Ok(keys) = text.parse::<Script>() {
        assert_eq!(keys.to_string().parse().as_ref(), Ok(&keys));
        let first_keys: Script = keys.iter().take(300).collect();
        for rows in [WITH_ENEMIES, WITH_TERRAIN] {
            let map = Map::parse(rows, Rules::BONUS).unwrap();
            first_keys.clone().play(&mut Game::new(Arc::new(map)));
        }
    }
});
