//! The kinds of case. Cases of one kind that go wrong in one way are one fault.

use super::sketch::Sketch;
use crate::map::Code;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::grade) struct Topic {
    pub name: &'static str,
    /// Words that can follow "accepts" or "crashes on".
    pub what: &'static str,
}

/// A map with more coins than this has many.
const FEW_COINS: usize = 20;

const fn topic(name: &'static str, what: &'static str) -> Topic {
    Topic { name, what }
}

impl Topic {
    pub const NO_ARGUMENT: Self = topic("no-argument", "a start with no argument");
    pub const EXTRA_ARGUMENT: Self = topic("extra-argument", "a second argument");
    pub const BAD_EXTENSION: Self = topic("bad-extension", "a name that does not end in .ber");
    pub const MISSING_FILE: Self = topic("missing-file", "a file that does not exist");
    pub const FOLDER: Self = topic("folder", "a folder");
    pub const BARE_EXTENSION: Self = topic("bare-extension", "a file named just .ber");
    pub const DOTTED_NAME: Self = topic("dotted-name", "a name with two dots, as in my.map.ber");
    pub const LINE_ENDS: Self = topic("line-ends", "a good map with other line ends");
    pub const TRAILING_BLANK: Self = topic("trailing-blank", "a blank line after the map");
    pub const NO_INSIDE: Self = topic("no-inside", "a map of only one or two rows or columns");
    pub const LARGE: Self = topic("large", "a good map of 17 by 11 cells");
    pub const MANY_COINS: Self = topic("many-coins", "a good map with many coins");
    pub const ENEMY: Self = topic("enemy", "a good map with an enemy");

    /// The kind of a map whose headline fault has this code.
    pub fn of_bad_map(sketch: &Sketch, code: Code) -> Self {
        let what = match code {
            Code::Empty => "an empty map",
            _ if sketch.height() < 3 || sketch.width() < 3 => return Self::NO_INSIDE,
            Code::BadCharacter => "a map with an unknown character",
            Code::BlankLine => "a map with a blank line",
            Code::NotRectangular => "a map that is not a rectangle",
            Code::OpenWall => "a map with a gap in its outer wall",
            Code::NoPlayer => "a map with no player",
            Code::ExtraPlayer => "a map with two players",
            Code::NoExit => "a map with no exit",
            Code::ExtraExit => "a map with two exits",
            Code::NoCoin => "a map with no coin",
            Code::CoinUnreachable => "a map with a coin that cannot be reached",
            Code::ExitUnreachable => "a map whose exit cannot be reached",
            Code::CoinBehindExit => "a map with a coin behind the exit",
            _ => "a bad map",
        };
        topic(code.name(), what)
    }

    /// The kind of a good map, by what is most unusual in it.
    pub fn of_good_map(sketch: &Sketch) -> Self {
        if sketch.count('C') > FEW_COINS {
            Self::MANY_COINS
        } else if sketch.width() == 3 {
            topic("narrow", "a good map that is 3 wide")
        } else if sketch.height() == 3 && sketch.count('0') > 0 {
            topic("flat", "a good map that is 3 high")
        } else if sketch.count('0') == 0 {
            topic("no-floor", "a good map with no empty floor")
        } else if sketch.width() == sketch.height() {
            topic("square", "a good map that is square")
        } else if sketch.width() < sketch.height() {
            topic("tall", "a good map that is taller than it is wide")
        } else {
            topic("good-map", "a good map")
        }
    }
}
