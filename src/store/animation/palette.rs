//! The colours of one frame of a GIF, of which there may be 255 beside the transparent one.

use std::collections::BinaryHeap;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::store::picture::rgb;

const MOST_COLOURS: usize = 255;

pub(super) struct Palette {
    /// The first entry stands for the transparent pixels.
    entries: Vec<[u8; 3]>,
    numbers: FxHashMap<u32, u8>,
}

/// Colours that share one entry. The greatest group is the one whose colours differ most.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Group {
    /// How far apart the colours are in the `widest_channel`.
    spread: u8,
    widest_channel: usize,
    /// The middle of the colours' range in each channel.
    middle: [u8; 3],
    colours: Vec<u32>,
}

impl Palette {
    /// Starts with all colours in one group, and halves the widest group while there is room.
    /// So if they all fit, each ends up alone and exact.
    pub fn of(colours: impl Iterator<Item = u32>) -> Self {
        let mut distinct = FxHashSet::default();
        for colour in colours {
            distinct.insert(colour);
        }
        let mut groups = BinaryHeap::new();
        if !distinct.is_empty() {
            groups.push(Group::of(distinct.into_iter().collect()));
        }
        while groups.len() < MOST_COLOURS
            && let Some(halves) = groups.peek().and_then(Group::halves)
        {
            groups.pop();
            groups.extend(halves);
        }

        let mut entries = vec![[0; 3]];
        let mut numbers = FxHashMap::default();
        for group in groups {
            for colour in group.colours {
                numbers.insert(colour, entries.len() as u8);
            }
            entries.push(group.middle);
        }
        Self { entries, numbers }
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// The entry for one of the colours that the palette was made of.
    pub fn number_of(&self, colour: u32) -> u8 {
        self.numbers[&colour]
    }

    /// The red, green and blue of each entry.
    pub fn into_bytes(self) -> Vec<u8> {
        self.entries.into_flattened()
    }
}

impl Group {
    /// A group of at least one colour.
    fn of(colours: Vec<u32>) -> Self {
        let mut spread = 0;
        let mut widest_channel = 0;
        let mut middle = [0; 3];
        for (channel, middle_level) in middle.iter_mut().enumerate() {
            let levels = colours.iter().map(|&colour| rgb(colour)[channel]);
            let least = levels.clone().fold(u8::MAX, u8::min);
            let most = levels.fold(u8::MIN, u8::max);
            *middle_level = least.midpoint(most);
            if most - least > spread {
                spread = most - least;
                widest_channel = channel;
            }
        }
        Self {
            spread,
            widest_channel,
            middle,
            colours,
        }
    }

    /// The darker and the lighter colours, unless there is only one.
    fn halves(&self) -> Option<[Self; 2]> {
        if self.spread == 0 {
            return None;
        }
        let channel = self.widest_channel;
        let is_darker = |&colour: &u32| rgb(colour)[channel] <= self.middle[channel];
        let (darker, lighter) = self.colours.iter().copied().partition(is_darker);
        Some([Self::of(darker), Self::of(lighter)])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The most by which any channel of any of these colours is changed.
    fn worst_error(colours: &[u32]) -> u8 {
        let palette = Palette::of(colours.iter().copied());
        let mut worst = 0;
        for &colour in colours {
            let number = usize::from(palette.number_of(colour));
            assert_ne!(number, 0, "that is the transparent entry");
            for (shown, wanted) in palette.entries[number].into_iter().zip(rgb(colour)) {
                worst = worst.max(shown.abs_diff(wanted));
            }
        }
        worst
    }

    fn scattered(count: u32) -> Vec<u32> {
        let colour = |index: u32| index.wrapping_mul(0x9e37_79b9) >> 8;
        (0..count).map(colour).collect()
    }

    #[test]
    fn colours_that_fit_are_exact() {
        for count in [0, 1, 2, 100, 255] {
            assert_eq!(worst_error(&scattered(count)), 0, "{count} colours");
        }
        assert_eq!(worst_error(&(0..255).collect::<Vec<_>>()), 0);
    }

    #[test]
    fn too_many_colours_stay_near() {
        assert_eq!(worst_error(&(0..256).collect::<Vec<_>>()), 1);
        assert!(worst_error(&scattered(256)) <= 16);
        assert!(worst_error(&scattered(50_000)) <= 32);
    }
}
