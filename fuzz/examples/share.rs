//! Any text, and any contents under a right checksum, give an error or a level that reads back the same.

#![no_main]

use so_long::share::{Shared, looks_like_a_code};

#[path = "../../tests/common/seal.rs"]
mod seal;

fn read(text: &str) {
    looks_like_a_code(text);
    let level = match Shared::from_text(text) {
        Ok(level) => level,
        Err(error) => return assert!(!error.to_string().contains(char::is_control)),
    };
    assert!(!level.title.contains(char::is_control));
    // Another program may have packed a level tighter than this one can.
    if let Ok(code) = level.to_code() {
        let again = Shared::from_text(&code).unwrap();
        assert_eq!(again.map.key(), level.map.key());
        assert_eq!(again.title, level.title);
        assert_eq!(again.theme, level.theme);
        assert_eq!(again.win, level.win);
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read(&String::from_utf8_lossy(bytes));
    read(&seal::seal_deflated(bytes));
    read(&seal::seal(bytes));
    read(&seal::seal(
        &[
            b"\x01\x00Ice\n",
            bytes,
            b"\n1111111\n1P~C$E1\n10X%_01\n1111111\n",
        ]
        .concat(),
    ));
});
