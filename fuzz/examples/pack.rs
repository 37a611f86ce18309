//! Any bytes give a mistake with a place, or a pack whose text is plain and whose files are its own.

#![no_main]

use std::path::{Component, Path};

use so_long::store::Manifest;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match Manifest::parse(bytes, &|name| !name.starts_with('x')) {
        Ok(pack) => {
            let mut texts = vec![pack.name, pack.author];
            for level in pack.levels {
                assert_eq!(
                    Path::new(&level.file).file_name(),
                    Some(level.file.as_ref())
                );
                texts.extend([level.title, level.tip, level.idea]);
            }
            for file in pack.textures.iter().flat_map(|texture| &texture.files) {
                let stays = |part| matches!(part, Component::Normal(_) | Component::CurDir);
                assert!(Path::new(&file.path).components().all(stays));
            }
            for text in texts.iter().flatten() {
                assert!(!text.is_empty() && !text.contains(char::is_control));
            }
        }
        Err(error) => {
            assert!(error.at.line as usize + error.at.column as usize <= bytes.len() + 2);
            assert!(!error.to_string().contains(char::is_control));
        }
    }
});
