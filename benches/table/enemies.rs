//! Solving maps with enemies, and being chased across large ones.

use std::{
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use so_long::{
    game::{Game, Script, ScriptKey},
    generate::{MapStyle, Recipe, generate},
    map::{Cell, Direction, Map, Rules, Search, Walker},
    solve::{self, Budget, NoSolution, Solution},
};

use crate::{
    common::*,
    measure::{Target, Value::*, race, row},
};

const SMALL_MAPS: usize = 1000;
const BOARDS: usize = 6;

fn solve_for_a_second(map: &Arc<Map>) -> Result<Solution, NoSolution> {
    let second = Duration::from_secs(1);
    solve::solve(map, &mut Budget::time(second, &AtomicBool::new(false)))
}

/// Draws maps until one is valid.
fn first_valid(mut draw: impl FnMut() -> String) -> Arc<Map> {
    loop {
        if let Ok(map) = Map::parse(&draw(), Rules::BONUS) {
            return Arc::new(map);
        }
    }
}

pub fn solve(dice: &mut Dice) {
    small_maps(dice);
    boards(dice);
}

/// A map of up to 11×8, with 1 to 4 coins, 1 to 3 enemies, and up to 30% of walls.
fn small_map(dice: &mut Dice) -> String {
    let width = 5 + dice.below(7);
    let height = 4 + dice.below(5);
    let mut things = String::from("PE");
    for _ in 0..1 + dice.below(3) {
        things.push(dice.pick(&['X', 'M']));
    }
    things += &"C".repeat(1 + dice.below(4));
    let walls = dice.below(31);
    scatter(width, height, &things, dice, |_, _, dice| {
        dice.below(100) < walls
    })
}

/// Each map that misses is printed on standard error.
fn small_maps(dice: &mut Dice) {
    let mut decided = 0;
    for _ in 0..SMALL_MAPS {
        let map = first_valid(|| small_map(dice));
        let rows = map.grid().to_text().replace('\n', " ");
        match solve_for_a_second(&map) {
            Ok(win) if win.is_optimal() => decided += 1,
            Err(NoSolution::Impossible) => decided += 1,
            Ok(win) => eprintln!("{} to {} moves: {rows}", win.bound, win.moves()),
            Err(_) => eprintln!("Undecided: {rows}"),
        }
    }
    row(
        "Up to 11×8, 1 to 3 enemies: decided in 1 s",
        Percent(100.0 * f64::from(decided) / SMALL_MAPS as f64),
        None,
        None,
        Target::AtLeast(Percent(99.8)),
    );
}

fn generated(width: u32, height: u32, coins: u32, style: MapStyle, dice: &mut Dice) -> String {
    let recipe = Recipe {
        width,
        height,
        coins,
        patrollers: 0,
        style,
        seed: dice.below(1 << 30) as u64,
    };
    generate(&recipe).unwrap()
}

/// A board of 61×31 with 200 coins and 4 chasers. They are caves, mazes and littered rooms in turn.
fn board(number: usize, dice: &mut Dice) -> String {
    let mut board = match number % 3 {
        0 => generated(61, 31, 200, MapStyle::Caves, dice),
        1 => generated(61, 31, 200, MapStyle::Maze, dice),
        _ => {
            let things = format!("PE{}", "C".repeat(200));
            scatter(61, 31, &things, dice, |_, _, dice| dice.below(5) == 0)
        }
    };
    for _ in 0..4 {
        let floor: Vec<usize> = board.match_indices('0').map(|(at, _)| at).collect();
        let at = dice.pick(&floor);
        board.replace_range(at..=at, "M");
    }
    board
}

fn boards(dice: &mut Dice) {
    let mut won = 0;
    let mut worst_excess: f64 = 0.0;
    for number in 0..BOARDS {
        let map = first_valid(|| board(number, dice));
        match solve_for_a_second(&map) {
            Ok(win) => {
                won += 1;
                let excess = f64::from(win.moves() - win.bound) / f64::from(win.bound);
                worst_excess = worst_excess.max(100.0 * excess);
            }
            Err(why) => eprintln!("Board {number}: {why}\n{}", map.grid().to_text()),
        }
    }
    row(
        "61×31, 200 coins, 4 chasers: won in 1 s, of 6",
        Count(f64::from(won)),
        None,
        None,
        Target::AtLeast(Count(BOARDS as f64)),
    );
    row(
        "  the furthest over its bound",
        Percent(worst_excess),
        None,
        None,
        Target::AtMost(Percent(2.0)),
    );
}

/// Where a chase takes place.
#[derive(Clone, Copy)]
enum Course {
    Room,
    Pillars,
    Caves,
    Maze,
    /// A room with a line of pits near the start, which the player leaps and the chaser cannot.
    Moat,
}

/// The walls of a square course, with nothing on its floor.
fn empty_course(course: Course, side: usize, dice: &mut Dice) -> String {
    let size = side as u32;
    let text = match course {
        Course::Room | Course::Moat => scatter(side, side, "", dice, |_, _, _| false),
        Course::Pillars => scatter(side, side, "", dice, |_, _, dice| dice.below(20) == 0),
        Course::Caves => generated(size, size, 1, MapStyle::Caves, dice),
        Course::Maze => generated(size - 1, size - 1, 1, MapStyle::Maze, dice),
    };
    text.replace(['P', 'C', 'E'], "0")
}

/// Keys that walk a shortest way from `from` to `to`, as near to a straight line as they can.
fn walk(map: &Map, from: Cell, to: Cell) -> Script {
    let mut search = Search::new(map, Walker::Leaving);
    search.start(to);
    search.exhaust(map);
    let mut keys = Script::default();
    let mut cell = from;
    while cell != to {
        let nearness = |way: &Direction| {
            let ahead = cell.step(*way);
            let longer_side = ahead.x.abs_diff(to.x).max(ahead.y.abs_diff(to.y));
            (search.known(ahead).unwrap_or(u32::MAX), longer_side)
        };
        let ways = Direction::ALL.into_iter();
        let way = ways.min_by_key(nearness).unwrap();
        keys.push(ScriptKey::Step(way), 1);
        cell = cell.step(way);
    }
    keys
}

/// A map and the keys that win it, by running from a chaser at its top left to its bottom right.
fn chase_over(course: Course, side: usize, dice: &mut Dice) -> (String, Script) {
    loop {
        let mut text = empty_course(course, side, dice);
        let stride = text.find('\n').unwrap() + 1;
        let first = text.find("00000").unwrap();
        text.replace_range(first..first + 5, "M00PC");
        let last = text.rfind('0').unwrap();
        text.replace_range(last..=last, "E");
        let mut keys = String::from("R");
        if let Course::Moat = course {
            for y in 1..side - 1 {
                text.replace_range(y * stride + 6..=y * stride + 6, "_");
            }
            keys += "J R";
        }
        let Ok(map) = Map::parse(&text, Rules::BONUS) else {
            continue;
        };
        let map = Arc::new(map);
        let mut game = Game::new(map.clone());
        keys.parse::<Script>().unwrap().play(&mut game);
        keys += &walk(&map, game.player().cell(), map.exit()).to_string();
        let keys: Script = keys.parse().unwrap();
        if keys.winning_moves(&map).is_some() {
            return (text, keys);
        }
    }
}

pub fn chase(dice: &mut Dice) {
    let home = Sandbox::new();
    for (name, course) in [
        ("an open room", Course::Room),
        ("pillars", Course::Pillars),
        ("caves", Course::Caves),
        ("a maze", Course::Maze),
        ("a moat", Course::Moat),
    ] {
        let [short, long] = [250, 1000].map(|side| {
            let (text, keys) = chase_over(course, side, dice);
            let file = format!("{side}.ber");
            home.write(&file, text);
            (file, keys.to_string().replace(' ', ""))
        });
        let lines =
            [&short, &long].map(|(file, keys)| [SO_LONG_BONUS, "verify", file, "--keys", keys]);
        for line in &lines {
            assert!(
                Ran::of(home.command(line[0]).args(&line[1..]))
                    .ok()
                    .starts_with("won")
            );
        }
        let [short_time, long_time] = race(&home, [&lines[0], &lines[1]]).map(Seconds);
        let job = format!("verify a chase, 1000×1000, {name}");
        row(&job, long_time, None, None, Target::AtMost(Seconds(0.1)));
        let baseline = Some(("250×250", short_time));
        row(
            "  against a side a quarter as long",
            long_time,
            baseline,
            None,
            Target::Ratio(20.0),
        );
    }
}
