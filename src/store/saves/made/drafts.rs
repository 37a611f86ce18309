//! Drafts of unsaved work. Each editor writes to a file of its own, and holds a lock beside it that
//! ends with the editor however that ends. A draft whose lock is free has been left.

use std::sync::Arc;

use super::work::DraftFile;
use crate::{
    app::editor::{Draft, Home, LeftDraft},
    store::{
        error::StoreError,
        saves::{
            storage::Storage,
            versioned::{self, Stored},
        },
        write::Lock,
    },
};

pub(super) const FOLDER: &str = "drafts";
/// A storage in which this many names seem to be taken cannot be read at all.
const MOST_NAMES_TRIED: u32 = 10_000;

/// One editor's hold on the drafts.
pub struct Drafts {
    storage: Option<Arc<dyn Storage>>,
    /// The name that this editor writes to, once it has written.
    open: Option<(String, Lock)>,
    /// What it wrote last, unless a file's lock keeps that name its own. A browser may have none.
    unguarded: Option<Draft>,
    /// The draft that this editor has taken up. It stays until the work is safe elsewhere.
    taken_up: Option<LeftDraft>,
    /// The search for a free name starts here, so that writing many drafts takes one pass.
    first_number: u32,
}

impl Drafts {
    pub(in crate::store::saves) fn among(storage: Option<Arc<dyn Storage>>) -> Self {
        Self {
            storage,
            open: None,
            unguarded: None,
            taken_up: None,
            first_number: 1,
        }
    }

    /// Makes `draft` the contents of this editor's file.
    pub fn write(&mut self, draft: &Draft) -> Result<(), StoreError> {
        self.let_go_if_lost();
        let storage = self.storage.as_deref().ok_or_else(StoreError::no_home)?;
        let (name, lock) = match &self.open {
            Some(open) => open,
            None => self.open.insert(claim_a_name(storage, self.first_number)?),
        };
        versioned::overwrite(storage, &file_of(name), &DraftFile::of(draft))?;
        self.unguarded = (!matches!(lock, Lock::Held { .. })).then(|| draft.clone());
        self.discard_taken_up();
        Ok(())
    }

    /// Writes a draft under a name of its own, and leaves it for a later sitting.
    pub(in crate::store::saves) fn add(&mut self, draft: &Draft) -> Result<(), StoreError> {
        self.write(draft)?;
        if let Some((name, _)) = &self.open {
            self.first_number = name.parse().expect("a claimed name is a number");
        }
        self.close();
        Ok(())
    }

    /// Removes this editor's draft, as the work has been saved or is not wanted.
    pub fn remove(&mut self) {
        self.let_go_if_lost();
        if let (Some(storage), Some((name, _))) = (&self.storage, &self.open) {
            // A draft that cannot be removed is only offered again.
            _ = storage.remove(&file_of(name));
        }
        self.discard_taken_up();
        self.close();
    }

    /// Leaves this editor's draft for a later sitting.
    pub fn close(&mut self) {
        self.open = None;
        self.unguarded = None;
        self.taken_up = None;
    }

    /// Notes that this editor goes on from a draft that was left.
    pub fn take_up(&mut self, left: LeftDraft) {
        self.taken_up = Some(left);
    }

    /// Removes a draft that was left, unless its name has passed to other work since it was listed.
    pub fn discard(&self, left: &LeftDraft) {
        let Some(storage) = self.storage.as_deref() else {
            return;
        };
        let lock = storage.try_lock(&lock_of(&left.name));
        if !matches!(lock, Lock::Busy)
            && let Ok(Stored::Sound(draft)) = read(storage, &left.name)
            && draft == left.draft
        {
            _ = storage.remove(&file_of(&left.name));
        }
    }

    /// Gives up this editor's name if anything but its own work is there.
    fn let_go_if_lost(&mut self) {
        let (Some(storage), Some((name, _)), Some(ours)) =
            (&self.storage, &self.open, &self.unguarded)
        else {
            return;
        };
        let is_ours = match read(&**storage, name) {
            Ok(Stored::Nothing) => true,
            Ok(Stored::Sound(found)) => DraftFile::of(ours).draft() == Some(found),
            Ok(Stored::Damaged) | Err(_) => false,
        };
        if !is_ours {
            self.open = None;
        }
    }

    fn discard_taken_up(&mut self) {
        if let Some(left) = self.taken_up.take() {
            self.discard(&left);
        }
    }
}

/// What is stored under a draft's name. There is nothing while an editor has it open.
pub(super) fn read_if_left(storage: &dyn Storage, name: &str) -> Result<Stored<Draft>, StoreError> {
    match storage.try_lock(&lock_of(name)) {
        Lock::Busy => Ok(Stored::Nothing),
        Lock::Held { .. } | Lock::Granted { .. } | Lock::Unavailable => read(storage, name),
    }
}

/// The home of every draft, whether open or left.
pub(super) fn homes(storage: &dyn Storage) -> Vec<Home> {
    let mut homes = Vec::new();
    for name in versioned::stems_in(storage, FOLDER) {
        if let Ok(Stored::Sound(draft)) = read(storage, &name) {
            homes.push(draft.home);
        }
    }
    homes
}

fn read(storage: &dyn Storage, name: &str) -> Result<Stored<Draft>, StoreError> {
    let stored = versioned::read(storage, &file_of(name))?;
    Ok(stored.and_then(|file: DraftFile| file.draft()))
}

/// The first number from `first` on that has no file, and its lock. So not even a damaged draft is
/// written over.
fn claim_a_name(storage: &dyn Storage, first: u32) -> Result<(String, Lock), StoreError> {
    for number in first..first + MOST_NAMES_TRIED {
        let name = number.to_string();
        if storage.has(&file_of(&name)) {
            continue;
        }
        let lock = storage.try_lock(&lock_of(&name));
        // Another editor may have come and gone since the first look.
        if !matches!(lock, Lock::Busy) && !storage.has(&file_of(&name)) {
            return Ok((name, lock));
        }
    }
    let folder = storage.path_of(FOLDER);
    Err(StoreError::new(&folder, "cannot write in this folder"))
}

fn file_of(name: &str) -> String {
    format!("{FOLDER}/{name}.json")
}

fn lock_of(name: &str) -> String {
    format!("{FOLDER}/{name}.lock")
}
