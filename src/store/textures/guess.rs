//! Choosing among images that do not have the manual's names.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap, HashSet},
    path::PathBuf,
};

use super::{
    choice::Frames,
    listing::ImageFile,
    meaning::{Family, Meaning, Stance},
    names::{is_ground, is_side_view, subject_of},
    shape::MOST_FRAMES,
    vocabulary::{self, Certainty, Pose},
};
use crate::{draw::Texture, map::Direction};

/// More numbered walls or floors than this are the edges and corners of a tile set. Those would
/// make a jumble, so only the first is used.
const MOST_VARIANTS: usize = 4;

/// The frames of one family in one stance, in natural order.
struct Clip {
    stance: Stance,
    paths: Vec<PathBuf>,
}

/// The best family of each subject.
pub(super) struct Guesses {
    families: HashMap<&'static str, (Family, Vec<Clip>)>,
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
        let mut all: BTreeMap<Family, Vec<Clip>> = BTreeMap::new();
        // Where there is a `2.xpm`, `1.xpm` is a frame or a digit, and not a wall.
        let counting: HashSet<&str> = files
            .iter()
            .filter_map(|file| (split_folder(file).1 == "2").then_some(split_folder(file).0))
            .collect();
        for file in files {
            let letters_count = !counting.contains(split_folder(file).0);
            let Some(Meaning {
                family,
                stance,
                is_frame_zero,
            }) = Meaning::of(&file.stem, letters_count)
            else {
                continue;
            };
            let clips = all.entry(family).or_default();
            match clips.iter_mut().find(|clip| clip.stance == stance) {
                // `enemy` is the first frame before `enemy1`, but is something else beside `enemy0`.
                Some(clip) if is_frame_zero => clip.paths = vec![file.path.clone()],
                Some(clip) => clip.paths.push(file.path.clone()),
                None => clips.push(Clip {
                    stance,
                    paths: vec![file.path.clone()],
                }),
            }
        }

        let mut ranked: Vec<(Family, Vec<Clip>)> = all.into_iter().collect();
        ranked.retain(|(_, clips)| clips.iter().any(|clip| !is_for_an_ending(clip.stance)));
        ranked.sort_by_cached_key(|(family, clips)| {
            let strangeness = family.strange_words.len();
            let depth = family.folders.len();
            let word = vocabulary::rank(&family.word);
            (
                family.certainty,
                strangeness,
                Reverse(clips.len()),
                word,
                depth,
            )
        });
        let mut families = HashMap::new();
        for (family, clips) in ranked {
            families.entry(family.subject).or_insert((family, clips));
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
        let (family, clips) = self.families.get(subject_of(texture))?;
        let mut wanted = Stance::of_name(texture.names()[0]);
        if is_side_view(texture) {
            wanted.way = Some(side);
        }
        let clip = clips
            .iter()
            .min_by_key(|clip| misfit(clip.stance, wanted))?;
        let Stance { pose, way } = clip.stance;
        let agrees =
            (pose.is_none() || pose == wanted.pose) && (way.is_none() || way == wanted.way);
        let is_plain = family.certainty == Certainty::Role
            && family.strange_words.is_empty()
            && family.folders.is_empty();
        Some(Guess {
            frames: Frames {
                paths: clip.frames_for(texture, wanted).into(),
                faces_left: way == Some(Direction::Left),
                is_foreign: true,
            },
            is_particular: is_plain && agrees && clip.stance != Stance::default(),
        })
    }
}

impl Clip {
    /// Those of its frames that suit a texture.
    fn frames_for(&self, texture: Texture, wanted: Stance) -> &[PathBuf] {
        let all = &self.paths[..self.paths.len().min(MOST_FRAMES as usize)];
        let first = &all[..1];
        match (self.stance.pose, wanted.pose) {
            _ if is_ground(texture) && all.len() > MOST_VARIANTS => first,
            (Some(Pose::Run), Some(Pose::Idle)) => first,
            (None | Some(Pose::Open), Some(Pose::Locked)) => first,
            // An exit with two frames is shut in one, and open in the other.
            (None, Some(Pose::Open)) if all.len() == 2 => &all[1..],
            _ => all,
        }
    }
}

/// The folder of a file, and its name without the extension.
fn split_folder(file: &ImageFile) -> (&str, &str) {
    file.stem.rsplit_once('/').unwrap_or(("", &file.stem))
}

fn is_for_an_ending(stance: Stance) -> bool {
    matches!(stance.pose, Some(Pose::Caught | Pose::Win))
}

/// How badly a clip's stance serves for the `wanted` one. The least is the best.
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
        Some(Pose::Run) => 2,
        Some(Pose::Idle) => 3,
        Some(_) => 4,
    };
    // A figure that stands still does better to face the viewer than to freeze in mid-stride.
    if wanted.pose == Some(Pose::Idle) && found.pose == wanted.pose && found.way.is_none() {
        return (ending, 0, 1);
    }
    (ending, way, pose)
}
