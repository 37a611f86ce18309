//! What the keeper says, and the titles that it suggests.

use std::sync::Arc;

use super::{
    messages::Exported,
    work::{Home, Work, stem},
};
use crate::{
    app::session::HostKind,
    draw::{Theme, legible},
    edit::Document,
    map::{ExitRule, decode},
    share::Shared,
};

/// The line that follows a save. For a file, it names the flags without which the map is refused or
/// is another game.
pub(super) fn saved(work: &Work, home: &Home, kept_as: Option<&str>) -> String {
    let mut line = match home {
        Home::File(_) => "Saved.".to_owned(),
        Home::Own(_) | Home::Nowhere => "Saved in Your levels.".to_owned(),
    };
    if let Some(name) = kept_as {
        line += &format!(" Theirs is kept as {name}.");
    }
    if let (Home::File(_), Some(flags)) = (home, flags_line(work)) {
        line += &format!(" {flags}");
    }
    line
}

pub(super) fn no_draft(host: HostKind) -> &'static str {
    match host {
        HostKind::Desktop => "Cannot keep a draft, so save soon. The terminal says why.",
        HostKind::Browser => "Cannot keep a draft, so export the map soon.",
    }
}

/// The lines that say where a level's file has gone.
pub fn exported(place: &Exported) -> Vec<String> {
    match &place.folder {
        Some(folder) => vec![
            legible(&format!("{} is in the folder", place.file)),
            legible(folder),
        ],
        None => vec![legible(&format!("Downloaded as {}.", place.file))],
    }
}

/// A sentence that names the flags for a level's file, which has no place for rules, if it needs any.
pub fn flags_line(work: &Work) -> Option<String> {
    let flags = flags_needed(work);
    (!flags.is_empty()).then(|| format!("This map needs {}.", flags.join(" ")))
}

/// The flags that make `so_long MAP.ber` read the map as the editor does.
fn flags_needed(work: &Work) -> Vec<String> {
    let text = decode(&work.bytes);
    let mut enemy_letters = work.rules.enemy_letters.to_string();
    enemy_letters.retain(|letter| text.contains(letter));

    let mut flags = Vec::new();
    if !enemy_letters.is_empty() {
        flags.push(format!("--enemy-letters {}", for_a_shell(&enemy_letters)));
    } else if work.rules.finds_bonus_tiles_in(&text) {
        flags.push("--bonus".into());
    }
    if work.rules.exit != ExitRule::default() {
        flags.push(format!("--exit {}", work.rules.exit.name()));
    }
    flags
}

/// `word`, in quotes unless a shell would leave it as it is.
fn for_a_shell(word: &str) -> String {
    if word.chars().all(|letter| letter.is_ascii_alphanumeric()) {
        word.into()
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

/// `wanted` or, if that is taken, the first of "`wanted` 2", "`wanted` 3" and so on that is free.
pub(super) fn free_title(wanted: &str, taken: &[String]) -> String {
    let mut title = wanted.to_owned();
    let mut number = 1;
    while taken.contains(&title) {
        number += 1;
        title = format!("{wanted} {number}");
    }
    title
}

/// The level's code, or why it has none.
pub(super) fn code(document: &Document, title: &str, theme: Theme) -> Result<String, String> {
    let map = document
        .to_map()
        .map_err(|refusal| refusal.headline().to_string())?;
    let shared = Shared::new(Arc::new(map), stem(title).into(), theme);
    shared.to_code().map_err(|error| error.to_string())
}
