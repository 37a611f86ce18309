//! Imports point one way.

use walkdir::WalkDir;

const LAYERS: [&str; 9] = [
    "map", "game", "solve", "generate", "draw", "store", "app", "platform", "cli",
];

#[test]
fn each_folder_uses_only_those_before_it() {
    let mut files = 0;
    for (index, layer) in LAYERS.iter().enumerate() {
        for entry in WalkDir::new(format!("src/{layer}"))
            .into_iter()
            .flatten()
            .filter(|entry| entry.file_type().is_file())
        {
            let source = std::fs::read_to_string(entry.path()).unwrap();
            let code = source.split("#[cfg(test)]").next().unwrap();
            let imports: Vec<&str> = code
                .split("crate::")
                .skip(1)
                .filter_map(|rest| rest.split(';').next())
                .collect();
            for later in &LAYERS[index + 1..] {
                assert!(
                    !imports
                        .iter()
                        .any(|import| import.contains(&format!("{later}::"))),
                    "{:?} uses {later}",
                    entry.path()
                );
            }
            assert!(
                *layer == "platform" || !(code.contains("minifb") || code.contains("target_os")),
                "{:?}",
                entry.path()
            );
            files += 1;
        }
    }
    assert!(files > LAYERS.len());
}
