//! GIF's compression, LZW, in a form that crosses long transparent runs in strides.
//!
//! LZW cuts the pixels into phrases, and writes a code for each. Every phrase that is written,
//! with the pixel after it, becomes a new phrase that has a code. A library looks up each pixel in
//! turn, but a frame of a large map is millions of transparent pixels round a few small figures.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

/// The colour number that lets the last frame show through.
pub(super) const TRANSPARENT: u8 = 0;
/// A code has at most 12 bits.
const MOST_CODES: u16 = 1 << 12;
/// The format asks for this many bits a pixel, even for two colours.
const LEAST_PIXEL_BITS: u32 = 2;

pub(super) struct Compressor {
    /// Each code below this is one pixel. This one tells the reader to forget all longer phrases.
    clear_code: u16,
    next_code: u16,
    /// For a phrase's code and one more pixel, the code of the two together.
    longer: FxHashMap<u32, u16>,
    /// The codes of one transparent pixel, of two, and so on.
    blanks: Vec<u16>,
    /// The code of the pixels that are not written yet, if there are any.
    phrase: Option<u16>,
    /// How long that phrase is if it is all transparent, or else 0.
    blank_length: usize,
    output: Bits,
}

/// Bytes that are filled from the lowest bit up.
struct Bits {
    bytes: Vec<u8>,
    waiting: u32,
    waiting_count: u32,
}

impl Compressor {
    /// A compressor for pixels that are all less than `colours`.
    pub fn new(colours: usize) -> Self {
        let pixel_bits = colours.next_power_of_two().ilog2().max(LEAST_PIXEL_BITS);
        let clear_code = 1 << pixel_bits;
        let mut compressor = Self {
            clear_code,
            next_code: clear_code + 2,
            longer: FxHashMap::with_capacity_and_hasher(MOST_CODES.into(), Default::default()),
            blanks: vec![TRANSPARENT.into()],
            phrase: None,
            blank_length: 0,
            output: Bits {
                bytes: vec![pixel_bits as u8],
                waiting: 0,
                waiting_count: 0,
            },
        };
        compressor.write(clear_code);
        compressor
    }

    /// Adds `count` pixels of one colour.
    pub fn add(&mut self, pixel: u8, count: u32) {
        let mut left = count as usize;
        while left > 0 {
            if pixel == TRANSPARENT && (1..self.blanks.len()).contains(&self.blank_length) {
                let stride = left.min(self.blanks.len() - self.blank_length);
                self.blank_length += stride;
                self.phrase = Some(self.blanks[self.blank_length - 1]);
                left -= stride;
            } else {
                self.add_one(pixel);
                left -= 1;
            }
        }
    }

    /// Adds a pixel that does not make a known run of transparent ones.
    fn add_one(&mut self, pixel: u8) {
        if let Some(phrase) = self.phrase {
            if pixel == TRANSPARENT && self.blank_length > 0 {
                self.blanks.push(self.next_code);
            } else {
                match self.longer.entry(u32::from(phrase) << 8 | u32::from(pixel)) {
                    Entry::Occupied(known) => {
                        self.phrase = Some(*known.get());
                        self.blank_length = 0;
                        return;
                    }
                    Entry::Vacant(unknown) => _ = unknown.insert(self.next_code),
                }
            }
            self.end_phrase(phrase);
        }
        self.phrase = Some(pixel.into());
        self.blank_length = usize::from(pixel == TRANSPARENT);
    }

    /// Writes a phrase, which uses up a code. When none are left, it starts afresh.
    fn end_phrase(&mut self, phrase: u16) {
        self.write(phrase);
        self.next_code += 1;
        if self.next_code == MOST_CODES {
            self.write(self.clear_code);
            self.next_code = self.clear_code + 2;
            self.longer.clear();
            self.blanks.truncate(1);
        }
    }

    /// A code takes as many bits as the highest that exists so far.
    fn write(&mut self, code: u16) {
        let highest = self.next_code - 1;
        self.output.push(code, highest.ilog2() + 1);
    }

    /// The number of bits in a pixel, and then the codes, as the `gif` crate takes them.
    pub fn finish(mut self) -> Vec<u8> {
        if let Some(phrase) = self.phrase {
            self.end_phrase(phrase);
        }
        let end_code = self.clear_code + 1;
        self.write(end_code);
        // This fills the last byte.
        self.output.push(0, u8::BITS - 1);
        self.output.bytes
    }
}

impl Bits {
    fn push(&mut self, value: u16, count: u32) {
        self.waiting |= u32::from(value) << self.waiting_count;
        self.waiting_count += count;
        while self.waiting_count >= u8::BITS {
            self.bytes.push(self.waiting as u8);
            self.waiting >>= u8::BITS;
            self.waiting_count -= u8::BITS;
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*, test_runner::RngSeed};
    use weezl::{BitOrder, decode::Decoder};

    use super::*;

    /// Compresses runs of pixels, and has a library read them back, up to the end code.
    fn assert_reads_back(colours: usize, runs: &[(u8, u32)]) {
        let mut compressor = Compressor::new(colours);
        let mut pixels = Vec::new();
        for &(pixel, count) in runs {
            compressor.add(pixel, count);
            pixels.resize(pixels.len() + count as usize, pixel);
        }
        let bytes = compressor.finish();
        let read = Decoder::new(BitOrder::Lsb, bytes[0]).decode(&bytes[1..]);
        assert!(read.unwrap() == pixels, "{} runs", runs.len());
    }

    #[test]
    fn a_frame_may_end_just_as_the_codes_widen_or_run_out() {
        // No two neighbours come twice, so each pixel takes a code.
        let pixel = |index: u32| (index % 256 * (index / 256 * 2 + 1)) as u8;
        let runs: Vec<(u8, u32)> = (0..4000).map(|index| (pixel(index), 1)).collect();
        for codes in [512, 1024, 2048, 4096] {
            for length in codes - 268..codes - 238 {
                assert_reads_back(256, &runs[..length]);
            }
        }
        for length in 1..200 {
            assert_reads_back(1, &[(TRANSPARENT, length)]);
        }
    }

    #[test]
    fn one_transparent_run_may_use_up_the_codes() {
        assert_reads_back(2, &[(1, 1), (TRANSPARENT, 9_000_000), (1, 1)]);
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 48,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn any_runs_read_back(
            pixel_bits in 1..=8_u8,
            figures in vec((0..400_u32, vec((any::<u8>(), 0..4_u32), 0..20)), 1..1000),
        ) {
            let mut runs = Vec::new();
            for (gap, figure) in figures {
                runs.push((TRANSPARENT, gap));
                for (pixel, count) in figure {
                    runs.push((pixel >> (8 - pixel_bits), count));
                }
            }
            assert_reads_back(1_usize << pixel_bits, &runs);
        }
    }
}
