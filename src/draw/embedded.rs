//! The built-in images, from the bytes that the program embeds.

use image::RgbaImage;

use super::texture::Texture;

const SOUND: &str = "the embedded art is sound";

/// The built-in art all decodes to RGBA, so the program needs none of `image`'s conversions to draw it.
#[cfg(not(target_family = "wasm"))]
pub(super) fn decode_built_in(texture: Texture) -> RgbaImage {
    use std::io::Cursor;

    use image::{ImageDecoder, codecs::png::PngDecoder};

    let decoder = PngDecoder::new(Cursor::new(texture.png())).expect(SOUND);
    let (width, height) = decoder.dimensions();
    let mut image = RgbaImage::new(width, height);
    decoder.read_image(&mut image).expect(SOUND);
    image
}

/// A browser has no PNG decoder. Its image is a width of four bytes, a count of colours, those
/// colours as RGBA, and then the index of each pixel's colour.
#[cfg(target_family = "wasm")]
pub(super) fn decode_built_in(texture: Texture) -> RgbaImage {
    let (width, rest) = texture.indexed().split_first_chunk().expect(SOUND);
    let (&colours, rest) = rest.split_first().expect(SOUND);
    let (palette, indices) = rest.split_at(4 * usize::from(colours));
    let (palette, _) = palette.as_chunks::<4>();
    let mut pixels = Vec::new();
    for &index in indices {
        pixels.push(palette[usize::from(index)]);
    }
    let width = u32::from_le_bytes(*width);
    let height = indices.len() as u32 / width;
    RgbaImage::from_raw(width, height, pixels.into_flattened()).expect(SOUND)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_image_is_rgba() {
        for &texture in Texture::ALL {
            let any_kind = image::load_from_memory(texture.png()).unwrap();
            assert_eq!(
                any_kind.as_rgba8(),
                Some(&decode_built_in(texture)),
                "{texture:?}"
            );
        }
    }
}
