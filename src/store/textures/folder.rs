//! The art in a folder that `--textures` names.

use std::{collections::HashMap, path::Path};

use super::{
    choice::{Choice, Frames},
    guess::Guesses,
    listing::{ImageFile, Listing},
    loader::{TextureLoader, TexturePack},
    names::{is_side_view, known_names},
    report::{nothing_found, report},
};
use crate::{draw::Texture, map::Direction, store::error::StoreError};

/// The built-in art, with each image replaced that `folder` has a file for. `cell` is the side of
/// the cells that it will be drawn in.
pub fn read_textures(folder: &Path, cell: u32) -> Result<TexturePack, StoreError> {
    let listing = Listing::of(folder)?;
    let known = known_names();
    let mut named = HashMap::new();
    let mut others = Vec::new();
    for file in &listing.files {
        let stem = file.stem.to_lowercase();
        match known.iter().find(|&&name| name == stem) {
            Some(&name) => _ = named.insert(name, file),
            None => others.push(file),
        }
    }
    let guesses = Guesses::among(&others);
    let mut choices: Vec<Choice> = Texture::ALL
        .iter()
        .map(|&texture| choose(texture, &named, &guesses))
        .collect();
    if choices.iter().all(|choice| choice.candidates.is_empty()) {
        return Err(nothing_found(folder, &listing));
    }
    mark_foreign(&mut choices);

    let mut loader = TextureLoader::new(cell);
    let (art, uses) = loader.load(&choices);
    let summary = report(folder, &listing, &uses, &loader.files);
    loader.notes.extend(summary);
    Ok(loader.finish(art))
}

/// A folder that needs a guess was made for another game, even where it has the manual's names.
fn mark_foreign(choices: &mut [Choice]) {
    let is_guessed = |choice: &Choice| {
        choice
            .candidates
            .first()
            .is_some_and(|best| best.is_foreign)
    };
    if choices.iter().any(is_guessed) {
        for frames in choices.iter_mut().flat_map(|choice| &mut choice.candidates) {
            frames.is_foreign = true;
        }
    }
}

/// The manual's names go first, from the most particular. Guesses fill the gaps that they leave.
fn choose(texture: Texture, named: &HashMap<&str, &ImageFile>, guesses: &Guesses) -> Choice {
    let names = texture.names();
    let mut candidates = Vec::new();
    for file in names.iter().filter_map(|name| named.get(name)) {
        candidates.push(Frames::named(vec![file.path.clone()]));
    }
    let is_unnamed = candidates.is_empty();
    let has_only_general_name = candidates.len() == 1 && named.contains_key(names[names.len() - 1]);

    if let Some(guess) = guesses.best(texture, Direction::Right) {
        if guess.is_particular && has_only_general_name {
            candidates.insert(0, guess.frames);
        } else {
            candidates.push(guess.frames);
        }
    }
    let left = guesses
        .best(texture, Direction::Left)
        .filter(|guess| is_side_view(texture) && guess.frames.faces_left)
        .filter(|guess| is_unnamed || guess.is_particular);
    Choice {
        texture,
        candidates,
        left: left.map(|guess| guess.frames),
    }
}
