//! Reading the chosen files into art, within a budget. A file that fails costs only its own image.

use std::{
    collections::{BTreeSet, HashMap, HashSet},
    io::{BufReader, Read},
    path::{Path, PathBuf},
    rc::Rc,
};

use image::{RgbaImage, imageops};

use super::{
    background::{clear_floor, clear_plain_colour},
    choice::{Choice, Frames},
    fitting::{Fitting, join},
    names::subject_of,
};
use crate::{
    draw::{Art, Texture},
    store::{
        error::StoreError,
        images::{Dimensions, Flaw, LARGEST_SQUARE, decode_image},
        read::open_file,
    },
};

/// A window's cells change with its size, so its art is kept for cells as large as this.
pub const WINDOW_CELL: u32 = 320;
/// Some things are drawn smaller than a cell, or averaged, so frames keep at least this side.
const SMALLEST_KEPT_SIDE: u32 = 128;
const MOST_MEBIBYTES_KEPT: usize = 256;
/// All the files together may have as many pixels as this many of the largest.
const MOST_LARGEST_IMAGES: u64 = 128;
const MOST_PIXELS_READ: u64 = MOST_LARGEST_IMAGES * LARGEST_SQUARE * LARGEST_SQUARE;

/// The art to draw with. The default is the built-in art alone.
#[derive(Default)]
pub struct TexturePack {
    pub art: Art,
    /// The files that it was read from.
    pub files: Vec<PathBuf>,
    /// What the user should be told: which files were used, which were not, and why.
    pub notes: Vec<StoreError>,
}

/// Files that became a texture.
pub(super) struct UsedFiles {
    pub texture: Texture,
    pub frames: Frames,
}

pub struct TextureLoader {
    kept_side: u32,
    bytes_kept: usize,
    pixels_read: u64,
    /// One file can replace several textures, and is then read only once.
    strips: HashMap<(Frames, Fitting), Option<Rc<RgbaImage>>>,
    /// The files that have a note already.
    noted: HashSet<PathBuf>,
    /// Every file that was opened.
    pub files: BTreeSet<PathBuf>,
    pub notes: Vec<StoreError>,
}

impl TextureLoader {
    /// A loader of art for cells of this side.
    pub fn new(cell: u32) -> Self {
        // Scaling from an odd multiple of the cell picks the same pixels as from the whole image.
        let odd_multiple = SMALLEST_KEPT_SIDE.div_ceil(cell) | 1;
        Self {
            kept_side: cell * odd_multiple,
            bytes_kept: 0,
            pixels_read: 0,
            strips: HashMap::new(),
            noted: HashSet::new(),
            files: BTreeSet::new(),
            notes: Vec::new(),
        }
    }

    /// The built-in art with these choices, and what was used for each.
    pub(super) fn load(&mut self, choices: &[Choice]) -> (Art, Vec<UsedFiles>) {
        let mut art = Art::default();
        let mut uses = Vec::new();
        // The floor comes first, as other images may have been painted over it.
        let is_floor = |choice: &&Choice| subject_of(choice.texture) == "floor";
        let mut own_floor = None;
        for choice in choices.iter().filter(is_floor) {
            let strip = self.apply(choice, None, &mut art, &mut uses);
            own_floor = strip.or(own_floor);
        }
        for choice in choices.iter().filter(|choice| !is_floor(choice)) {
            self.apply(choice, own_floor.as_deref(), &mut art, &mut uses);
        }
        (art, uses)
    }

    /// Puts the first candidate that can be read into `art`, notes it in `uses`, and returns it.
    fn apply(
        &mut self,
        choice: &Choice,
        floor: Option<&RgbaImage>,
        art: &mut Art,
        uses: &mut Vec<UsedFiles>,
    ) -> Option<Rc<RgbaImage>> {
        let texture = choice.texture;
        let used = |frames: &Frames| UsedFiles {
            texture,
            frames: frames.clone(),
        };
        for frames in &choice.candidates {
            let Some(strip) = self.strip(frames, texture, floor) else {
                continue;
            };
            art.replace(texture, strip.clone());
            uses.push(used(frames));
            if let Some(left) = &choice.left
                && let Some(left_strip) = self.strip(left, texture, floor)
            {
                art.replace_going_left(texture, left_strip);
                uses.push(used(left));
            }
            return Some(strip);
        }
        None
    }

    /// `art`, with all that was learnt while it was read.
    pub fn finish(self, art: Art) -> TexturePack {
        TexturePack {
            art,
            files: self.files.into_iter().collect(),
            notes: self.notes,
        }
    }

    /// The image that these files make for a texture, unless none of them can be read.
    fn strip(
        &mut self,
        frames: &Frames,
        texture: Texture,
        floor: Option<&RgbaImage>,
    ) -> Option<Rc<RgbaImage>> {
        let fitting = Fitting::new(texture, frames, self.kept_side);
        let key = (frames.clone(), fitting);
        if let Some(strip) = self.strips.get(&key) {
            return strip.clone();
        }
        let strip = self.build_strip(frames, fitting, floor).map(Rc::new);
        self.strips.insert(key, strip.clone());
        strip
    }

    fn build_strip(
        &mut self,
        frames: &Frames,
        fitting: Fitting,
        floor: Option<&RgbaImage>,
    ) -> Option<RgbaImage> {
        let mut pictures = Vec::new();
        for path in &frames.paths {
            match self.read(path, fitting) {
                Ok(mut read) => pictures.append(&mut read),
                Err(mut flaw) => {
                    flaw.what += "; the file is left out";
                    self.note(path, flaw);
                }
            }
        }
        for picture in &mut pictures {
            if frames.is_foreign
                && let Some(floor) = floor
            {
                clear_floor(picture, floor);
            }
            if frames.is_foreign && !fitting.is_ground {
                clear_plain_colour(picture);
            }
            if frames.faces_left {
                imageops::flip_horizontal_in_place(picture);
            }
        }
        let strip = join(pictures, fitting)?;
        if self.bytes_kept + strip.len() > MOST_MEBIBYTES_KEPT << 20 {
            let what = format!("left out: the art is over the limit of {MOST_MEBIBYTES_KEPT} MiB");
            self.note(&frames.paths[0], Flaw::new(what));
            return None;
        }
        self.bytes_kept += strip.len();
        Some(strip)
    }

    /// The frames in one file.
    fn read(&mut self, path: &Path, fitting: Fitting) -> Result<Vec<RgbaImage>, Flaw> {
        self.files.insert(path.into());
        let (file, length) = open_file(path)?;
        let mut size = Dimensions::default();
        let decoded = decode_image(BufReader::new(file.take(length)), |source| {
            size = source;
            if self.pixels_read + source.pixels() > MOST_PIXELS_READ {
                return Err(Flaw::new(format_args!(
                    "the art is over the limit of as many pixels as {MOST_LARGEST_IMAGES} \
                     images of {LARGEST_SQUARE}x{LARGEST_SQUARE}"
                )));
            }
            self.pixels_read += source.pixels();
            fitting.size_to_keep(source)
        })?;
        if let Some(flaw) = decoded.forgiven {
            self.note(path, flaw);
        }
        let Some(sheet) = fitting.sheet_in(&decoded.image, size) else {
            return Ok(fitting.cut(decoded.image, size));
        };
        let what = format!(
            "this is a sheet of {} by {} pictures: only its first row is used",
            sheet.columns, sheet.rows
        );
        self.note(path, Flaw::new(what));
        Ok(sheet.first_row(&decoded.image))
    }

    fn note(&mut self, path: &Path, flaw: Flaw) {
        if self.noted.insert(path.into()) {
            self.notes.push(StoreError::at(path, flaw.place, flaw.what));
        }
    }
}
