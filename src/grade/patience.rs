//! How long the program is given. All times are milliseconds of its own time.

/// A time that never comes.
pub(super) const NO_LIMIT: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
pub(super) struct Patience {
    /// To open a window or refuse.
    pub start: u32,
    /// To refuse after all, once it has a window.
    pub moment: u32,
    /// A program that only waits for input for this long has done all that it will.
    pub idle: u32,
    /// To answer a key's press.
    pub key: u32,
    /// To answer its release, or to count a move only once that has been animated.
    pub answer: u32,
    /// To keep moving while a key is held, for a program that moves by pixels.
    pub glide: u32,
    /// To finish a move before the next key comes.
    pub rest: u32,
    /// To end, when it should.
    pub end: u32,
    /// Whether no other run may go on meanwhile.
    pub is_alone: bool,
}

/// How long the program has been seen to take.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Timing {
    /// To open its window, or to end without one.
    pub to_start: u32,
    /// To refuse a map after it has opened a window.
    pub to_refuse: u32,
}

/// A program gets this many times as long as it has been seen to take.
const QUICK_MARGIN: u32 = 2;
const FULL_MARGIN: u32 = 5;

/// Programs run about this many times slower under valgrind.
const VALGRIND_SLOWDOWN: u32 = 20;

/// Crossing a cell by pixels may take as long as this many answers to a key.
const GLIDE_KEYS: u32 = 20;

impl Patience {
    /// For a first look, which finds suspects and proves nothing.
    pub const QUICK: Self = Self {
        start: 1000,
        moment: 100,
        idle: 25,
        key: 100,
        answer: 250,
        glide: 0,
        rest: 10,
        end: 1000,
        is_alone: false,
    };

    /// For the first runs, when nothing is known of the program's speed.
    pub const FIRST: Self = Self {
        start: 8000,
        moment: 300,
        idle: 100,
        ..Self::QUICK
    };

    /// For confirming a fault.
    pub const FULL: Self = Self {
        start: 5000,
        moment: 1500,
        idle: 400,
        key: 300,
        answer: 400,
        glide: 0,
        rest: 300,
        end: 5000,
        is_alone: true,
    };

    /// This patience, for a program that has been seen to take this long.
    pub fn allowing(
        self,
        Timing {
            to_start,
            to_refuse,
        }: Timing,
    ) -> Self {
        let margin = if self.is_alone {
            FULL_MARGIN
        } else {
            QUICK_MARGIN
        };
        Self {
            start: self.start.max(margin * (to_start + to_refuse)),
            moment: self.moment.max(margin * to_refuse),
            idle: self.idle.max(margin * to_refuse),
            ..self
        }
    }

    /// This patience, for a program that misses keys unless they come slowly.
    pub fn with_slow_keys(self) -> Self {
        Self {
            idle: self.idle.max(Self::FULL.idle),
            key: Self::FULL.key,
            answer: Self::FULL.answer,
            rest: Self::FULL.rest,
            ..self
        }
    }

    /// This patience, with each key held for as long as the count keeps rising.
    pub fn gliding(self) -> Self {
        Self {
            glide: GLIDE_KEYS * self.key,
            ..self
        }
    }

    /// This patience, with only a rest after each key.
    pub fn expecting_no_count(self) -> Self {
        Self {
            answer: self.rest,
            ..self
        }
    }

    pub fn under_valgrind(self) -> Self {
        Self {
            start: self.start * VALGRIND_SLOWDOWN,
            end: self.end * VALGRIND_SLOWDOWN,
            moment: self.moment.max(Self::FULL.moment),
            ..self.with_slow_keys()
        }
    }
}
