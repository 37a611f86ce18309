//! PulseAudio's `client.conf`, which has lines of the form `name = value`.

use std::{
    collections::HashMap,
    env, fs,
    path::{Path, PathBuf},
};

const SYSTEM_FILE: &str = "/etc/pulse/client.conf";
/// This stops files that include each other from being read for ever.
const MAX_INCLUDES: u32 = 64;

#[derive(Default)]
pub(super) struct ClientConf {
    values: HashMap<String, String>,
    includes: u32,
}

impl ClientConf {
    /// Reads the file that applies, and then those in the `.d` folder beside it. Later lines win.
    pub fn load() -> Self {
        let mut conf = Self::default();
        let file = file_that_applies();
        conf.read(&file);
        for extra in extra_files(&file) {
            conf.read(&extra);
        }
        conf
    }

    /// A setting's value, unless it is missing or empty.
    pub fn get(&self, name: &str) -> Option<String> {
        let value = self.values.get(name).filter(|value| !value.is_empty());
        value.cloned()
    }

    pub fn is_on(&self, name: &str) -> bool {
        let value = self.get(name).unwrap_or_default().to_lowercase();
        ["1", "y", "t", "yes", "true", "on"].contains(&value.as_str())
    }

    /// Adds the settings in one file. A file that cannot be read has none.
    fn read(&mut self, file: &Path) {
        let bytes = fs::read(file).unwrap_or_default();
        for line in String::from_utf8_lossy(&bytes).lines() {
            let before_comment = line.split(['#', ';']).next().unwrap_or_default();
            if let Some(included) = before_comment.trim().strip_prefix(".include ") {
                self.include(&file.with_file_name("").join(included.trim()));
            } else if let Some((name, value)) = before_comment.split_once('=') {
                self.values.insert(name.trim().into(), value.trim().into());
            }
        }
    }

    fn include(&mut self, file: &Path) {
        if self.includes < MAX_INCLUDES {
            self.includes += 1;
            self.read(file);
        }
    }
}

/// The file that the environment names, or else the user's own, or else the system's.
fn file_that_applies() -> PathBuf {
    if let Some(file) = env::var_os("PULSE_CLIENTCONFIG") {
        return file.into();
    }
    let home = env::home_dir().unwrap_or_default();
    let folders = match env::var_os("PULSE_CONFIG_PATH") {
        Some(folder) => vec![PathBuf::from(folder)],
        None => vec![home.join(".pulse"), home.join(".config/pulse")],
    };
    let mut files = folders.iter().map(|folder| folder.join("client.conf"));
    files
        .find(|file| file.exists())
        .unwrap_or(SYSTEM_FILE.into())
}

/// The `.conf` files in the folder whose name is that of `file` with `.d` added, in order.
fn extra_files(file: &Path) -> Vec<PathBuf> {
    let mut folder = file.as_os_str().to_owned();
    folder.push(".d");
    let Ok(entries) = fs::read_dir(folder) else {
        return Vec::new();
    };
    let mut files: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    files.retain(|file| file.extension() == Some("conf".as_ref()));
    files.sort();
    files
}
