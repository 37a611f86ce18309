//! The images, by name: the embedded ones, and any that a texture pack replaces.

use std::{cell::OnceCell, rc::Rc};

use image::RgbaImage;

use super::{
    embedded::decode_built_in,
    texture::{Look, Texture},
};

/// A pack's image that is more than this many times as wide as it is high is squeezed.
const WIDEST_ASPECT: i32 = 8;

/// Whose images to draw with, where several packs in one menu bring their own. The default is the
/// art that the program began with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ArtId(usize);

/// What is drawn for one texture.
#[derive(Clone, Default)]
struct Slot {
    /// A built-in image is decoded when first drawn, which keeps the first frame early.
    image: OnceCell<Rc<RgbaImage>>,
    /// This is drawn in place of `image` wherever that would be mirrored.
    going_left: Option<Rc<RgbaImage>>,
    is_from_pack: bool,
}

#[derive(Clone)]
pub struct Art {
    /// For each [`ArtId`], a slot for each texture.
    sets: Vec<Vec<Slot>>,
    chosen: ArtId,
}

impl Default for Art {
    /// The built-in art alone.
    fn default() -> Self {
        Self {
            sets: vec![vec![Slot::default(); Texture::ALL.len()]],
            chosen: ArtId::default(),
        }
    }
}

impl Art {
    /// Puts a pack's image in place of the built-in one.
    ///
    /// `image` must not be empty, and a strip's width must be a multiple of its height.
    pub fn replace(&mut self, texture: Texture, image: Rc<RgbaImage>) {
        self.sets[self.chosen.0][texture as usize] = Slot {
            image: image.into(),
            going_left: None,
            is_from_pack: true,
        };
    }

    /// Gives a figure another image for going left. It is mirrored as any other is, so it must face
    /// right here.
    pub fn replace_going_left(&mut self, texture: Texture, image: Rc<RgbaImage>) {
        self.sets[self.chosen.0][texture as usize].going_left = Some(image);
    }

    /// Keeps one pack's art beside this, and says how to ask for it.
    pub fn add(&mut self, mut other: Self) -> ArtId {
        self.sets.push(other.sets.swap_remove(other.chosen.0));
        ArtId(self.sets.len() - 1)
    }

    /// The art that every other method speaks of.
    pub(super) fn chosen(&self) -> ArtId {
        self.chosen
    }

    pub(super) fn choose(&mut self, id: ArtId) {
        self.chosen = id;
    }

    fn slot(&self, texture: Texture) -> &Slot {
        &self.sets[self.chosen.0][texture as usize]
    }

    /// Whether `extra` may be drawn beside `main`. Built-in art would clash with a pack's.
    pub(super) fn goes_with(&self, extra: Texture, main: Texture) -> bool {
        self.slot(extra).is_from_pack || !self.slot(main).is_from_pack
    }

    /// The texture's whole image, with all its frames.
    pub fn image(&self, texture: Texture) -> &RgbaImage {
        let image = &self.slot(texture).image;
        image.get_or_init(|| Rc::new(decode_built_in(texture)))
    }

    /// The image that holds a look, and how many frames it has.
    pub(super) fn strip_of(&self, look: Look) -> (&RgbaImage, u32) {
        let image = match &self.slot(look.texture).going_left {
            Some(image) if look.mirrored => image,
            _ => self.image(look.texture),
        };
        if look.texture.is_strip() {
            (image, image.width() / image.height())
        } else {
            (image, 1)
        }
    }

    /// How many frames the texture has.
    pub(super) fn frames(&self, texture: Texture) -> u32 {
        let (_, frames) = self.strip_of(texture.frame(0));
        frames
    }

    /// Whether three quarters of the texture's lowest row are opaque, as a wall's are and a tree's
    /// are not.
    pub(super) fn has_solid_foot(&self, texture: Texture) -> bool {
        let image = self.image(texture);
        let foot = image.rows().next_back().into_iter().flatten();
        let opaque = foot.filter(|pixel| pixel[3] == u8::MAX).count();
        4 * opaque >= 3 * image.width() as usize
    }

    /// The width at which an image keeps its shape when it is drawn at this height.
    pub(super) fn width_at_height(&self, texture: Texture, height: i32) -> i32 {
        let image = self.image(texture);
        let width = height * image.width() as i32 / image.height() as i32;
        // A tiny window can leave no height at all, and `clamp` would panic at that.
        width.min(WIDEST_ASPECT * height).max(1)
    }
}
