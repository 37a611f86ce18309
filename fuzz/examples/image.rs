//! Any bytes as an XPM or a PNG give square frames of a bounded size, or a note that says why not.

#![no_main]

use std::{fs, sync::LazyLock};

use so_long::{draw::Texture, store::read_textures};

static FOLDER: LazyLock<tempfile::TempDir> = LazyLock::new(|| tempfile::tempdir().unwrap());
const CELL: u32 = 128;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // This name is a guess, so the image's gaps and background are looked at too.
    fs::write(FOLDER.path().join("gem.xpm"), bytes).unwrap();
    let pack = read_textures(FOLDER.path(), CELL).unwrap();
    let (width, height) = pack.art.image(Texture::Coin).dimensions();
    assert!((1..=CELL).contains(&height) && width.is_multiple_of(height));
    assert!(!pack.notes.is_empty());
});
