//! The images, by name: the embedded ones, and any that a texture pack replaces.

use std::{cell::OnceCell, rc::Rc};

use image::{ImageFormat, RgbaImage};

use super::texture::Texture;

/// A pack's image that is more than this many times as wide as it is high is squeezed.
const WIDEST_ASPECT: i32 = 8;

/// Built-in images are decoded when first drawn, which keeps the first frame early.
#[derive(Clone)]
pub struct Art {
    images: [OnceCell<Rc<RgbaImage>>; Texture::ALL.len()],
    is_from_pack: [bool; Texture::ALL.len()],
}

impl Default for Art {
    /// The built-in art alone.
    fn default() -> Self {
        Self {
            images: [const { OnceCell::new() }; _],
            is_from_pack: [false; _],
        }
    }
}

impl Art {
    /// Puts a pack's image in place of the built-in one.
    ///
    /// `image` must not be empty, and a strip's width must be a multiple of its height.
    pub fn replace(&mut self, texture: Texture, image: Rc<RgbaImage>) {
        self.images[texture as usize] = image.into();
        self.is_from_pack[texture as usize] = true;
    }

    /// Whether `extra` may be drawn beside `main`. Built-in art would clash with a pack's.
    pub(super) fn goes_with(&self, extra: Texture, main: Texture) -> bool {
        self.is_from_pack[extra as usize] || !self.is_from_pack[main as usize]
    }

    /// The texture's whole image, with all its frames.
    pub fn image(&self, texture: Texture) -> &RgbaImage {
        self.images[texture as usize].get_or_init(|| {
            let image = image::load_from_memory_with_format(texture.png(), ImageFormat::Png);
            Rc::new(image.expect("the embedded art is sound").into_rgba8())
        })
    }

    /// How many frames the texture has.
    pub(super) fn frames(&self, texture: Texture) -> u32 {
        let image = self.image(texture);
        if texture.is_strip() {
            image.width() / image.height()
        } else {
            1
        }
    }

    /// The width at which an image keeps its shape when it is drawn at this height.
    pub(super) fn width_at_height(&self, texture: Texture, height: i32) -> i32 {
        let image = self.image(texture);
        let width = height * image.width() as i32 / image.height() as i32;
        // A tiny window can leave no height at all, and `clamp` would panic at that.
        width.min(WIDEST_ASPECT * height).max(1)
    }
}
