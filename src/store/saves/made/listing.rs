//! Reading all that the user has made.

use alphanumeric_sort::compare_str;

use super::{drafts, levels};
use crate::{
    app::editor::{LeftDraft, OwnLevel, OwnWork},
    store::{
        error::StoreError,
        saves::{
            storage::Storage,
            versioned::{self, Stored},
        },
    },
};

type Reader<T> = fn(&dyn Storage, &str) -> Result<Stored<T>, StoreError>;

/// Every own level and left draft that can be read. Each that cannot is added to `passed_over`.
pub(in crate::store::saves) fn list(
    storage: &dyn Storage,
    passed_over: &mut Vec<StoreError>,
) -> OwnWork {
    let mut own = OwnWork::default();
    for (name, work) in read_folder(storage, levels::FOLDER, levels::read, passed_over) {
        own.levels.push(OwnLevel { name, work });
    }
    // A level keeps its place in the menu when it is saved again.
    own.levels
        .sort_by(|one, other| compare_str(&one.name, &other.name));
    for (name, draft) in read_folder(storage, drafts::FOLDER, drafts::read_if_left, passed_over) {
        own.drafts.push(LeftDraft { name, draft });
    }
    own
}

/// The name and the contents of each sound file in `folder`.
fn read_folder<T>(
    storage: &dyn Storage,
    folder: &str,
    read: Reader<T>,
    passed_over: &mut Vec<StoreError>,
) -> Vec<(String, T)> {
    let mut found = Vec::new();
    for name in versioned::stems_in(storage, folder) {
        let file = format!("{folder}/{name}.json");
        let stored = read(storage, &name);
        if let Some(contents) = versioned::if_sound(storage, &file, stored, passed_over) {
            found.push((name, contents));
        }
    }
    found
}
