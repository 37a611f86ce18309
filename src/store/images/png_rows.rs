//! PNG, one row at a time. `image` can only decode a whole picture, so this uses its decoder directly.

use std::io::{BufRead, Seek};

use image::{Rgba, RgbaImage};
use png::{Decoder, DecodingError, Transformations};

use super::{
    flaw::Flaw,
    sampler::{Dimensions, Sampler},
};

/// The pixels that one pass over the image holds: the first column and row, and the step of each.
struct Pass {
    left: u32,
    top: u32,
    across: u32,
    down: usize,
}

impl Pass {
    const fn new(left: u32, top: u32, across: u32, down: usize) -> Self {
        Self {
            left,
            top,
            across,
            down,
        }
    }
}

const PLAIN: &[Pass] = &[Pass::new(0, 0, 1, 1)];
/// The seven passes of Adam7, from the PNG specification.
const INTERLACED: &[Pass] = &[
    Pass::new(0, 0, 8, 8),
    Pass::new(4, 0, 8, 8),
    Pass::new(0, 4, 4, 8),
    Pass::new(2, 0, 4, 4),
    Pass::new(0, 2, 2, 4),
    Pass::new(1, 0, 2, 2),
    Pass::new(0, 1, 1, 2),
];

pub(super) fn decode_png(
    source: impl BufRead + Seek,
    plan: impl FnOnce(Dimensions) -> Result<Dimensions, Flaw>,
) -> Result<RgbaImage, Flaw> {
    let mut decoder = Decoder::new(source);
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info().map_err(broken)?;
    let (width, height) = header.size();
    let passes = if header.interlaced { INTERLACED } else { PLAIN };
    let mut sampler = Sampler::new(Dimensions { width, height }, plan)?;

    let mut reader = decoder.read_info().map_err(broken)?;
    let (colour_type, _) = reader.output_color_type();
    let channels = colour_type.samples();
    // A pass that has no column in a narrow image has no rows either.
    for pass in passes.iter().filter(|pass| pass.left < width) {
        for y in (pass.top..height).step_by(pass.down) {
            let Some(row) = reader.next_row().map_err(broken)? else {
                return Err(Flaw::new("cannot decode the image: it has too few rows"));
            };
            sampler.take_row(y, |x| {
                if x % pass.across != pass.left {
                    return None;
                }
                let start = (x / pass.across) as usize * channels;
                rgba(row.data().get(start..start + channels)?)
            });
        }
    }
    Ok(sampler.image)
}

fn rgba(samples: &[u8]) -> Option<Rgba<u8>> {
    match *samples {
        [grey] => Some(Rgba([grey, grey, grey, u8::MAX])),
        [grey, alpha] => Some(Rgba([grey, grey, grey, alpha])),
        [red, green, blue] => Some(Rgba([red, green, blue, u8::MAX])),
        [red, green, blue, alpha] => Some(Rgba([red, green, blue, alpha])),
        _ => None,
    }
}

fn broken(error: DecodingError) -> Flaw {
    Flaw::new(format_args!("cannot decode the image: {error}"))
}
