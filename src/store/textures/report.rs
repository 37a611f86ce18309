//! Telling the user, in a few lines, what became of the files in a folder of art.

use std::{
    collections::{BTreeSet, HashMap},
    path::{Path, PathBuf},
};

use super::{
    listing::{DEEPEST, ImageFile, Listing, MOST_ENTRIES},
    loader::UsedFiles,
    meaning::is_named_as_a_sheet,
    names::{ESSENTIALS, known_names, subject_of},
};
use crate::store::error::StoreError;

/// A list names this many things, and counts the rest.
const MOST_NAMED: usize = 4;
/// A name is suggested if it is at least this like a file's, from 0 to 1.
const NEAR_MISS: f64 = 0.75;
/// The subjects that get a line of their own. All others share one.
const MAIN_SUBJECTS: [&str; 6] = ["wall", "floor", "player", "coin", "exit", "enemy"];
const OTHER_SUBJECTS: &str = "other images";

/// What was used for what, and what was ignored. `opened` holds every file that was tried.
pub(super) fn report(
    folder: &Path,
    listing: &Listing,
    uses: &[UsedFiles],
    opened: &BTreeSet<PathBuf>,
) -> Vec<StoreError> {
    let mut lines = used_lines(listing, uses);
    lines.extend(ignored_lines(listing, opened));
    let mut missing = Vec::from(ESSENTIALS);
    missing.retain(|&subject| uses.iter().all(|used| subject_of(used.texture) != subject));
    if !missing.is_empty() {
        lines.push(format!("built-in art stays for {}", missing.join(", ")));
    }
    let note = |line| StoreError::new(folder, line);
    lines.into_iter().map(note).collect()
}

/// The error for a folder in which no file stands for anything.
pub(super) fn nothing_found(folder: &Path, listing: &Listing) -> StoreError {
    let names = MAIN_SUBJECTS.join(", ");
    let mut parts = vec![format!(
        "no .png or .xpm file here has a name such as {names}"
    )];
    parts.extend(ignored_lines(listing, &BTreeSet::new()));
    StoreError::new(folder, parts.join("; "))
}

fn used_lines(listing: &Listing, uses: &[UsedFiles]) -> Vec<String> {
    let name_of: HashMap<&PathBuf, &str> = listing
        .files
        .iter()
        .map(|file| (&file.path, file.name.as_str()))
        .collect();
    let mut lines = Vec::new();
    for heading in MAIN_SUBJECTS.into_iter().chain([OTHER_SUBJECTS]) {
        let mut sequences: Vec<&[PathBuf]> = Vec::new();
        for used in uses.iter().filter(|used| heading_of(used) == heading) {
            let paths = &used.frames.paths[..];
            // A single frame of a sequence that is listed needs no mention of its own.
            match sequences
                .iter_mut()
                .find(|sequence| sequence[0] == paths[0])
            {
                Some(sequence) if sequence.len() < paths.len() => *sequence = paths,
                Some(_) => {}
                None => sequences.push(paths),
            }
        }
        let describe = |sequence: &&[PathBuf]| match sequence.len() {
            1 => name_of[&sequence[0]].to_owned(),
            count => format!("{} ({count} frames)", name_of[&sequence[0]]),
        };
        let names: Vec<String> = sequences.iter().map(describe).collect();
        if !names.is_empty() {
            lines.push(format!("{heading}: {}", brief_list(&names)));
        }
    }
    lines
}

fn heading_of(used: &UsedFiles) -> &'static str {
    match subject_of(used.texture) {
        subject if MAIN_SUBJECTS.contains(&subject) => subject,
        _ => OTHER_SUBJECTS,
    }
}

fn ignored_lines(listing: &Listing, opened: &BTreeSet<PathBuf>) -> Vec<String> {
    let mut lines = Vec::new();
    let mut sheets = Vec::new();
    let mut unexplained = Vec::new();
    let known = known_names();
    for file in &listing.files {
        if opened.contains(&file.path) {
            continue;
        }
        let (_, stem) = file.folder_and_stem();
        if lines.len() < MOST_NAMED
            && let Some(name) = near_miss(file, &known, listing)
        {
            lines.push(format!("ignored {}: did you mean {name}?", file.name));
        } else if is_named_as_a_sheet(stem) {
            sheets.push(file.name.clone());
        } else {
            unexplained.push(file.name.clone());
        }
    }
    match &listing.outranked[..] {
        [] => {}
        [(loser, winner)] => lines.push(format!("ignored {loser}: {winner} goes first")),
        [(loser, winner), rest @ ..] => lines.push(format!(
            "ignored {loser}, as {winner} goes first, and {} more like it",
            rest.len()
        )),
    }
    if !listing.unread.is_empty() {
        let names = brief_list(&listing.unread);
        lines.push(format!("ignored {names}: only PNG and XPM are read"));
    }
    if !sheets.is_empty() {
        let names = brief_list(&sheets);
        let advice =
            "such a name means a sheet of many pictures, so save each as a file of its own";
        lines.push(format!("ignored {names}: {advice}"));
    }
    if !unexplained.is_empty() {
        lines.push(format!("ignored {}", brief_list(&unexplained)));
    }
    if listing.is_too_deep {
        lines.push(format!("the search ended at its limit of {DEEPEST} levels"));
    }
    if listing.is_cut_short {
        lines.push(format!(
            "the search ended at its limit of {MOST_ENTRIES} files"
        ));
    }
    lines
}

/// The name that a file was probably meant to have, if no other file has it.
fn near_miss(file: &ImageFile, known: &[&str], listing: &Listing) -> Option<String> {
    let (folder, stem) = file.folder_and_stem();
    let stem = stem.to_lowercase();
    // A frame's number is no slip of the pen.
    if stem.ends_with(|letter: char| letter.is_ascii_digit()) || known.contains(&stem.as_str()) {
        return None;
    }
    let nearest = known.iter().find(|name| {
        name.len().abs_diff(stem.len()) <= 1
            && strsim::normalized_damerau_levenshtein(&stem, name) >= NEAR_MISS
    })?;
    let meant = format!("{folder}{nearest}");
    let mut others = listing.files.iter();
    let is_taken = others.any(|other| other.stem.eq_ignore_ascii_case(&meant));
    let extension = &file.name[file.stem.len()..];
    (!is_taken).then(|| format!("{nearest}{extension}"))
}

/// Such as "a, b, c, d and 7 more".
fn brief_list(names: &[String]) -> String {
    let (named, rest) = names.split_at(names.len().min(MOST_NAMED));
    match rest.len() {
        0 => named.join(", "),
        count => format!("{} and {count} more", named.join(", ")),
    }
}
