//! Choosing among images that do not have the manual's names.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap, HashSet},
    path::PathBuf,
};

use super::{
    choice::Frames,
    gaps::MOST_FRAMES,
    listing::ImageFile,
    meaning::{Family, Meaning, Stance},
    names::{is_ground, is_side_view, subject_of},
    vocabulary::{self, Certainty, NamedPose},
};
use crate::{draw::Texture, map::Direction};

/// More numbered walls or floors than this are the edges and corners of a tile set. Those would
/// make a jumble, so only the first is used.
const MOST_VARIANTS: usize = 4;

/// The frames of one family in one stance, in natural order.
struct Sequence {
    stance: Stance,
    paths: Vec<PathBuf>,
}

/// The best family of each subject.
pub(super) struct Guesses {
    families: HashMap<&'static str, (Family, Vec<Sequence>)>,
}

pub(super) struct Guess {
    pub frames: Frames,
    /// Whether it is beside the manual's names, and says exactly which stance it is, as
    /// `exit_closed` does. It then goes before the general `exit`.
    pub is_particular: bool,
}

impl Guesses {
    /// `files` must be in natural order.
    pub fn among(files: &[&ImageFile]) -> Self {
        let mut ranked = Vec::from_iter(families_of(files));
        ranked.retain(|(_, sequences)| {
            sequences
                .iter()
                .any(|sequence| !is_for_an_ending(sequence.stance))
        });
        ranked.sort_by_cached_key(|(family, sequences)| {
            let strangeness = family.strange_words.len();
            let depth = family.folders.len();
            let word = vocabulary::rank(&family.word);
            (
                family.certainty,
                strangeness,
                Reverse(sequences.len()),
                word,
                depth,
            )
        });
        let mut families = HashMap::new();
        for (family, sequences) in ranked {
            families
                .entry(family.subject)
                .or_insert((family, sequences));
        }
        // Every game has a player and few have enemies, so a lone slime is the hero.
        let is_doubtful = |(family, _): &(Family, _)| family.certainty == Certainty::Likely;
        if !families.contains_key("player")
            && families.get("enemy").is_some_and(is_doubtful)
            && let Some(creature) = families.remove("enemy")
        {
            families.insert("player", creature);
        }
        Self { families }
    }

    /// The best files for a texture. A figure that is seen from the side is to face `side`.
    pub fn best(&self, texture: Texture, side: Direction) -> Option<Guess> {
        let (family, sequences) = self.families.get(subject_of(texture))?;
        let mut wanted = Stance::of_name(texture.names()[0]);
        if is_side_view(texture) {
            wanted.way = Some(side);
        }
        let sequence = sequences
            .iter()
            .min_by_key(|sequence| misfit(sequence.stance, wanted))?;
        let Stance { pose, way } = sequence.stance;
        let agrees =
            (pose.is_none() || pose == wanted.pose) && (way.is_none() || way == wanted.way);
        let is_plain = family.certainty == Certainty::Role
            && family.strange_words.is_empty()
            && family.folders.is_empty();
        Some(Guess {
            frames: Frames {
                paths: sequence.frames_for(texture, wanted).into(),
                faces_left: way == Some(Direction::Left),
                is_foreign: true,
            },
            is_particular: is_plain && agrees && sequence.stance != Stance::default(),
        })
    }
}

impl Sequence {
    /// Those of its frames that suit a texture.
    fn frames_for(&self, texture: Texture, wanted: Stance) -> &[PathBuf] {
        let all = &self.paths[..self.paths.len().min(MOST_FRAMES as usize)];
        let first = &all[..1];
        match (self.stance.pose, wanted.pose) {
            _ if is_ground(texture) && all.len() > MOST_VARIANTS => first,
            (Some(NamedPose::Run), Some(NamedPose::Idle)) => first,
            (None | Some(NamedPose::Open), Some(NamedPose::Locked)) => first,
            // An exit with two frames is shut in one, and open in the other.
            (None, Some(NamedPose::Open)) if all.len() == 2 => &all[1..],
            _ => all,
        }
    }
}

/// Sorts files into families, and each family into a sequence for each of its stances.
fn families_of(files: &[&ImageFile]) -> BTreeMap<Family, Vec<Sequence>> {
    // Where there is a `2.xpm`, `1.xpm` is a frame or a digit, and not a wall.
    let mut numbered_folders = HashSet::new();
    for file in files {
        if let (folder, "2") = file.folder_and_stem() {
            numbered_folders.insert(folder);
        }
    }
    let mut families: BTreeMap<Family, Vec<Sequence>> = BTreeMap::new();
    for file in files {
        let (folder, _) = file.folder_and_stem();
        let may_be_a_letter = !numbered_folders.contains(folder);
        let Some(meaning) = Meaning::of(&file.stem, may_be_a_letter) else {
            continue;
        };
        let stance = meaning.stance;
        let path = file.path.clone();
        let sequences = families.entry(meaning.family).or_default();
        match sequences.iter_mut().find(|known| known.stance == stance) {
            // `enemy` is the first frame before `enemy1`, but is something else beside `enemy0`.
            Some(known) if meaning.is_frame_zero => known.paths = vec![path],
            Some(known) => known.paths.push(path),
            None => sequences.push(Sequence {
                stance,
                paths: vec![path],
            }),
        }
    }
    families
}

fn is_for_an_ending(stance: Stance) -> bool {
    matches!(stance.pose, Some(NamedPose::Caught | NamedPose::Win))
}

/// How badly a sequence's stance serves for the `wanted` one. The least is the best.
/// Whether it is for the end of a game matters most, then its way, and then its pose.
fn misfit(found: Stance, wanted: Stance) -> (u8, u8, u8) {
    let ending = match (is_for_an_ending(found), found.pose == wanted.pose) {
        (true, true) => 0,
        (false, _) => 1,
        (true, false) => 2,
    };
    let way = match found.way {
        way if way == wanted.way => 0,
        None => 1,
        Some(Direction::Right) => 2,
        Some(Direction::Left) => 3,
        Some(Direction::Down) => 4,
        Some(Direction::Up) => 5,
    };
    let pose = match found.pose {
        pose if pose == wanted.pose => 0,
        None => 1,
        Some(NamedPose::Run) => 2,
        Some(NamedPose::Idle) => 3,
        Some(_) => 4,
    };
    // A figure that stands still does better to face the viewer than to freeze in mid-stride.
    if wanted.pose == Some(NamedPose::Idle) && found.pose == wanted.pose && found.way.is_none() {
        return (ending, 0, 1);
    }
    (ending, way, pose)
}
