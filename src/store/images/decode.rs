//! Telling an image's format by its first bytes, as files are often misnamed.

use std::io::{BufRead, Read, Seek};

use super::{
    flaw::{Decoded, Flaw},
    png_rows::decode_png,
    sampler::Dimensions,
    xpm::decode_xpm,
};
use crate::map;

const PNG_SIGNATURE: &[u8] = b"\x89PNG";
const UTF_16_MARKS: [&[u8]; 2] = [b"\xff\xfe", b"\xfe\xff"];
/// The signatures of formats that are not read, so that the message can name them.
const OTHER_FORMATS: [(&[u8], &str); 4] = [
    (b"\xff\xd8\xff", "a JPEG"),
    (b"GIF8", "a GIF"),
    (b"RIFF", "a WebP"),
    (b"version https://git-lfs", "a Git LFS pointer"),
];

/// Reads a PNG or an XPM. `plan` learns the image's size before any pixel is read, and answers
/// with the size to shrink it to, or refuses it.
pub fn decode_image(
    mut source: impl BufRead + Seek,
    plan: impl FnOnce(Dimensions) -> Result<Dimensions, Flaw>,
) -> Result<Decoded, Flaw> {
    let start = source.fill_buf()?;
    if start.is_empty() {
        return Err(Flaw::new("the file is empty"));
    }
    if start.starts_with(PNG_SIGNATURE) {
        return Ok(Decoded {
            image: decode_png(source, plan)?,
            forgiven: None,
        });
    }
    for (signature, format) in OTHER_FORMATS {
        if start.starts_with(signature) {
            return Err(Flaw::new(format_args!(
                "this is {format}, not a PNG or an XPM"
            )));
        }
    }
    if UTF_16_MARKS.iter().any(|mark| start.starts_with(mark)) {
        let mut bytes = Vec::new();
        Read::read_to_end(&mut source, &mut bytes)?;
        return decode_xpm(map::decode(&bytes).as_bytes(), plan);
    }
    decode_xpm(source, plan)
}
