//! Saves in the browser's `localStorage`, as the same texts that the desktop keeps in files.
//!
//! Every save has an item of its own, and is read again just before it is written. So two tabs
//! lose nothing, as with two games on one folder.

use std::{
    io::{self, ErrorKind},
    path::PathBuf,
    sync::atomic::{AtomicU64, Ordering},
};

use so_long::store::{KeptAside, Lock, Storage};
use wasm_bindgen::prelude::*;

/// An item's key is this and the save's name. Other sites on the same origin share the storage.
const TEXT_PREFIX: &str = "so_long/";
/// Under this and its name is the time at which a save was written, which orders a folder.
const TIME_PREFIX: &str = "so_long-time/";

const FULL: &str = "This browser's storage is full, so the game cannot save. You can play on.";
const FORBIDDEN: &str = "This browser forbids storage, so the game cannot save. You can play on.";

/// A warning without the name of the save, if it is the whole storage that has failed.
pub fn plain_warning(warning: &str) -> &str {
    let mut causes = [FULL, FORBIDDEN].into_iter();
    causes
        .find(|cause| warning.ends_with(cause))
        .unwrap_or(warning)
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = getItem)]
    fn get_item(key: &str) -> Result<Option<String>, Exception>;

    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = setItem)]
    fn set_item(key: &str, text: &str) -> Result<(), Exception>;

    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = removeItem)]
    fn remove_item(key: &str) -> Result<(), Exception>;

    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = key)]
    fn key_at(index: u32) -> Result<Option<String>, Exception>;

    #[wasm_bindgen(js_namespace = Date, js_name = now)]
    fn time_now() -> f64;

    type Exception;

    #[wasm_bindgen(method, getter)]
    fn name(this: &Exception) -> String;
}

#[wasm_bindgen(raw_module = "./locks.js")]
extern "C" {
    #[wasm_bindgen(js_name = tryLock)]
    fn try_lock(key: &str) -> bool;

    fn unlock(key: &str);
}

/// This tab's hold on the lock with this key.
struct Turn(String);

impl Drop for Turn {
    fn drop(&mut self) {
        unlock(&self.0);
    }
}

impl From<Exception> for io::Error {
    fn from(exception: Exception) -> Self {
        if exception.name() == "QuotaExceededError" {
            Self::new(ErrorKind::StorageFull, FULL)
        } else {
            Self::new(ErrorKind::Unsupported, FORBIDDEN)
        }
    }
}

#[derive(Debug)]
pub struct LocalStorage;

fn key_of(name: &str) -> String {
    format!("{TEXT_PREFIX}{name}")
}

fn time_key_of(name: &str) -> String {
    format!("{TIME_PREFIX}{name}")
}

fn time_of(name: &str) -> Option<u64> {
    get_item(&time_key_of(name)).ok()??.parse().ok()
}

/// The time now, or just after that of this tab's last write, so that writes keep their order.
fn next_time() -> u64 {
    static LAST: AtomicU64 = AtomicU64::new(0);
    let time = (time_now() as u64).max(LAST.load(Ordering::Relaxed) + 1);
    LAST.store(time, Ordering::Relaxed);
    time
}

fn text_of(name: &str) -> io::Result<String> {
    get_item(&key_of(name))?.ok_or(ErrorKind::NotFound.into())
}

impl Storage for LocalStorage {
    fn path_of(&self, name: &str) -> PathBuf {
        name.into()
    }

    fn has(&self, name: &str) -> bool {
        text_of(name).is_ok()
    }

    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        text_of(name).map(String::into_bytes)
    }

    fn names_in(&self, folder: &str) -> Vec<String> {
        let prefix = key_of(&format!("{folder}/"));
        let mut dated = Vec::new();
        for key in (0..).map_while(|index| key_at(index).ok()?) {
            if let Some(name) = key.strip_prefix(&prefix) {
                dated.push((time_of(&format!("{folder}/{name}")), name.to_owned()));
            }
        }
        dated.sort_unstable();
        dated.into_iter().map(|(_, name)| name).collect()
    }

    fn write(
        &self,
        name: &str,
        text: &str,
        keep_old: Option<&'static str>,
    ) -> io::Result<Option<KeptAside>> {
        let kept_aside = match keep_old {
            Some(what) => Some(self.keep_aside(name, what)?),
            None => None,
        };
        set_item(&key_of(name), text)?;
        // Without its time a save is still whole, and only counts as the oldest.
        _ = set_item(&time_key_of(name), &next_time().to_string());
        Ok(kept_aside)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        remove_item(&key_of(name))?;
        Ok(remove_item(&time_key_of(name))?)
    }

    fn try_lock(&self, name: &str) -> Lock {
        let key = key_of(name);
        if !try_lock(&key) {
            return Lock::Busy;
        }
        let guard = Box::new(Turn(key));
        Lock::Granted { guard }
    }
}

impl LocalStorage {
    /// Copies what is under `name` to the first numbered name that is free.
    fn keep_aside(&self, name: &str, what: &'static str) -> io::Result<KeptAside> {
        let old_text = text_of(name)?;
        KeptAside::keep_with(name.as_ref(), what, |new_name| {
            let new_name = new_name.to_string_lossy();
            if self.has(&new_name) {
                return Err(ErrorKind::AlreadyExists.into());
            }
            Ok(set_item(&key_of(&new_name), &old_text)?)
        })
    }
}
