//! Lists the files of the built-in packs, for `src/store/packs/folder.rs` to embed, and
//! prepares what the browser embeds in a smaller form.

#[cfg(feature = "browser")]
#[path = "packaging/browser.rs"]
mod browser;

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

const EMBEDDED_EXTENSIONS: [&str; 3] = ["ber", "replay", "toml"];

fn main() -> io::Result<()> {
    // Cargo watches the whole folder, so adding a file is enough to cause a new build.
    println!("cargo::rerun-if-changed=maps");
    let maps = env::current_dir()?.join("maps");
    let mut folders = Vec::new();
    if maps.join("worlds").is_dir() {
        folders = sorted_entries(&maps.join("worlds"))?;
        folders.retain(|path| path.is_dir());
    }
    folders.push(maps.join("levels"));

    let mut code = String::from("&[\n");
    for folder in folders {
        code += &folder_as_code(&folder)?;
    }
    code += "]\n";
    let out = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    #[cfg(feature = "browser")]
    browser::prepare(Path::new(&out))?;
    fs::write(Path::new(&out).join("built_in_folders.rs"), code)
}

/// An expression that embeds the maps, the replays and the `pack.toml` of one folder.
fn folder_as_code(folder: &Path) -> io::Result<String> {
    let mut files = String::new();
    for path in sorted_entries(folder)? {
        let extension = path.extension().unwrap_or_default();
        if EMBEDDED_EXTENSIONS.iter().any(|known| extension == *known) {
            let name = path.file_name().unwrap_or_default();
            files +=
                &format!("EmbeddedFile {{ name: {name:?}, bytes: include_bytes!({path:?}) }},\n");
        }
    }
    let name = folder.file_name().unwrap_or_default();
    Ok(format!(
        "EmbeddedFolder {{ name: {name:?}, files: &[\n{files}] }},\n"
    ))
}

/// What a folder holds, without hidden files such as an editor's.
fn sorted_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if !entry.file_name().as_encoded_bytes().starts_with(b".") {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}
