//! The maps that are played, the steps taken on them, and the keys that a step can be.
//!
//! Some programs move only while a key is held, and then take as many steps as they can. So a wall
//! stands behind every step here, and a key that is held too long changes nothing.

use crate::{grade::lab::TestKey, map::Direction};

pub(super) struct Route {
    pub name: &'static str,
    /// Words that can follow "crashes on".
    pub what: &'static str,
    pub rows: &'static str,
    pub steps: &'static str,
}

/// A win that goes all four ways, and is long enough for the count to need two digits.
pub(super) const TOUR: Route = Route {
    name: "win",
    what: "a game that is played to the win",
    rows: "1111111/1P01111/1C0C111/1110E11/1111111",
    steps: "RDLURLRDRDR",
};

/// Steps back from that route's exit. One is a move whether or not the exit was stepped on.
pub(super) const BACK_FROM_EXIT: &str = "LU";

/// This bumps the outer wall, walks twice over one of two coins and tries the exit. The next step
/// goes back or bumps, so that the rest wins whether or not the locked exit can be stood on. The other
/// coin is far off, as a program that moves by pixels may take one by brushing past it.
pub(super) const LOCKED_EXIT: Route = Route {
    name: "locked-exit",
    what: "a visit to the exit with a coin left",
    rows: "111111/111PC1/1100E1/11C111/111111",
    steps: "URLRDULDLDURR",
};
/// The step of that route that tries the locked exit, from 0.
pub(super) const LOCKED_EXIT_STEP: usize = 4;

/// This many steps at the end of that route are moves under either rule.
pub(super) const STEPS_TO_UNLOCK: usize = 7;

/// That route has at least this many moves before the one that wins.
pub(super) const MOVES_BEFORE_THE_WIN: u64 = 9;

/// Each of these takes the coin, and then wins only if it can walk through a wall.
pub(super) const SHORTCUTS: [Route; 4] = [
    shortcut("111111/1PC1E1/110001/111111", "RRR"),
    shortcut("111111/1E1CP1/100011/111111", "LLL"),
    shortcut("1111111/1P11111/1C01111/1101111/1E01111/1111111", "DDD"),
    shortcut("1111111/1E01111/1101111/1C01111/1P11111/1111111", "UUU"),
];

/// The last step of each of those, from 0. Where walls block, only the first is a move.
pub(super) const LAST_BUMP: usize = 2;

const fn shortcut(rows: &'static str, steps: &'static str) -> Route {
    Route {
        name: "wall",
        what: "a walk into a wall",
        rows,
        steps,
    }
}

/// The keys that play a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Controls {
    pub name: &'static str,
    /// The keys for up, down, left and right.
    pub keys: [TestKey; 4],
    /// The key that leaves a title screen.
    pub start: Option<TestKey>,
    /// Whether a key must be held until the player has crossed a cell, pixel by pixel.
    pub glides: bool,
    /// Whether no count is expected, so that it is not worth a long wait at each key.
    pub is_silent: bool,
}

impl Controls {
    pub const WASD: Self = Self::letters("WASD", 'w', 'a');
    pub const ZQSD: Self = Self::letters("ZQSD", 'z', 'q');
    pub const ARROWS: Self = Self {
        name: "arrows",
        keys: [TestKey::Up, TestKey::Down, TestKey::Left, TestKey::Right],
        start: None,
        glides: false,
        is_silent: false,
    };

    const fn letters(name: &'static str, up: char, left: char) -> Self {
        let keys = [
            TestKey::Letter(up),
            TestKey::Letter('s'),
            TestKey::Letter(left),
            TestKey::Letter('d'),
        ];
        Self {
            name,
            keys,
            start: None,
            glides: false,
            is_silent: false,
        }
    }

    /// The key for each step of a route.
    pub fn keys_for(self, steps: &str) -> Vec<TestKey> {
        let mut keys = Vec::new();
        for step in steps.chars() {
            let way = Direction::ALL.iter().position(|way| way.letter() == step);
            keys.push(self.keys[way.expect("a route has only steps")]);
        }
        keys
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::{Cell, ExitRule, Map, Rules, Tile};

    /// The step that wins, if any does, for a player who takes `stride` steps for each key.
    fn winning_step(route: &Route, exit: ExitRule, stride: usize) -> Option<usize> {
        let rules = Rules {
            exit,
            ..Rules::default()
        };
        let map = Map::parse(&route.rows.replace('/', "\n"), rules).unwrap();
        let mut coins: Vec<Cell> = map.coins().iter().collect();
        let mut at = map.start();
        for (index, step) in route.steps.chars().enumerate() {
            let way = Direction::ALL
                .into_iter()
                .find(|way| way.letter() == step)
                .unwrap();
            for _ in 0..stride {
                let next = at.step(way);
                if map.holds(Tile::Exit, next) && coins.is_empty() {
                    return Some(index);
                }
                if !map.holds(Tile::Wall, next)
                    && (next != map.exit() || exit == ExitRule::Walkable)
                {
                    at = next;
                }
                coins.retain(|coin| *coin != at);
            }
        }
        None
    }

    #[test]
    fn routes_are_right_under_either_exit_rule_and_however_long_a_key_is_held() {
        for exit in ExitRule::ALL {
            for stride in [1, 5] {
                assert_eq!(
                    winning_step(&TOUR, exit, stride),
                    Some(TOUR.steps.len() - 1)
                );
                let last_steps = LOCKED_EXIT.steps.len() - 2..;
                assert!(last_steps.contains(&winning_step(&LOCKED_EXIT, exit, stride).unwrap()));
                for route in SHORTCUTS {
                    assert_eq!(winning_step(&route, exit, stride), None);
                }
            }
        }
    }
}
