//! What every level of the six worlds must be.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{Arc, atomic::AtomicBool},
};

use so_long::{
    game::{Game, Outcome, Replay, Script, ScriptKey},
    map::{Direction, Map, Rules},
    solve::{Budget, NoSolution, ObviousRoute, obvious_route, par, solve_from},
};

use crate::common::Dice;

/// Each world's folder, and the letters of the terrain that it brings in.
const WORLDS: [(&str, &str); 6] = [
    ("1-garden", ""),
    ("2-canyon", "_"),
    ("3-tomb", "%"),
    ("4-glacier", "~"),
    ("5-harbour", "$"),
    ("6-foundry", "+|"),
];

/// These take about a tenth of a second in a release build.
const HINT_STEPS: u64 = 100_000_000;

static NOT_CANCELLED: AtomicBool = AtomicBool::new(false);

struct WorldLevel {
    world: usize,
    path: PathBuf,
    text: String,
    map: Arc<Map>,
    /// The keys of the replay beside the map, and the moves in which they win.
    keys: Script,
    moves: u32,
}

fn parsed(text: &str) -> Arc<Map> {
    Arc::new(Map::parse(text, Rules::BONUS).unwrap())
}

fn levels() -> Vec<WorldLevel> {
    let mut levels = Vec::new();
    for (world, (folder, _)) in WORLDS.into_iter().enumerate() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("maps/worlds")
            .join(folder);
        for entry in fs::read_dir(&folder).unwrap() {
            let path = entry.unwrap().path();
            if path.extension().unwrap() == "ber" {
                levels.push(read_level(world, path));
            }
        }
        assert_eq!(levels.len(), 8 * (world + 1), "{folder:?}");
    }
    levels.sort_by(|a, b| a.path.cmp(&b.path));
    levels
}

fn read_level(world: usize, path: PathBuf) -> WorldLevel {
    let text = fs::read_to_string(&path).unwrap();
    let map = parsed(&text);
    let replay = fs::read_to_string(path.with_extension("replay")).unwrap();
    let replay: Replay = replay.parse().unwrap();
    assert!(replay.is_of(&map), "{path:?}");
    let Some(moves) = replay.keys.winning_moves(&map) else {
        panic!("the replay of {path:?} does not win");
    };
    WorldLevel {
        world,
        path,
        text,
        map,
        keys: replay.keys,
        moves,
    }
}

/// The proven par of a level whose `letters` have become floor, if it still has a win.
fn par_without(level: &WorldLevel, letters: &str) -> Option<u32> {
    let text = level.text.replace(|letter| letters.contains(letter), "0");
    match par(&parsed(&text), &NOT_CANCELLED) {
        Ok(win) if win.is_optimal() => Some(win.moves()),
        Err(NoSolution::Impossible) => None,
        other => panic!("{:?} without {letters:?} gives {other:?}", level.path),
    }
}

#[test]
fn every_replay_wins_in_a_par_that_is_proven() {
    for level in levels() {
        assert_eq!(
            par_without(&level, ""),
            Some(level.moves),
            "{:?}",
            level.path
        );
    }
}

#[test]
fn every_level_is_small() {
    for WorldLevel {
        path, map, moves, ..
    } in levels()
    {
        assert!(map.width() <= 19 && map.height() <= 9, "{path:?}");
        assert!(map.coin_count() <= 8 && moves <= 80, "{path:?}");
    }
}

#[test]
fn the_nearest_coin_misleads_on_at_least_forty() {
    let mut misleading = 0;
    for level in levels() {
        let mut budget = Budget::steps(1 << 30, &NOT_CANCELLED);
        match obvious_route(&level.map, &mut budget) {
            ObviousRoute::Wins(moves) if moves == level.moves => {}
            ObviousRoute::Wins(moves) if moves > level.moves => misleading += 1,
            ObviousRoute::GetsStuck => misleading += 1,
            other => panic!("{:?} gives {other:?}", level.path),
        }
    }
    assert!(misleading >= 40, "only {misleading}");
}

#[test]
fn every_level_needs_its_worlds_tile_and_has_no_later_one() {
    for level in levels() {
        let (_, own) = WORLDS[level.world];
        if !own.is_empty() {
            assert_ne!(
                par_without(&level, own),
                Some(level.moves),
                "{:?}",
                level.path
            );
        }
        for (_, later) in &WORLDS[level.world + 1..] {
            let is_early = level.text.contains(|letter| later.contains(letter));
            assert!(!is_early, "{:?}", level.path);
        }
    }
}

#[test]
fn half_of_the_last_world_needs_its_enemies() {
    let last = levels().into_iter().filter(|level| level.world == 5);
    let needy = last.filter(|level| par_without(level, "XM") != Some(level.moves));
    assert!(needy.count() >= 4);
}

/// A game that has followed the level's replay for a while, and then wandered.
fn strayed(level: &WorldLevel, dice: &mut Dice) -> Game {
    let mut game = Game::new(level.map.clone());
    let followed = dice.below(level.keys.iter().count());
    level
        .keys
        .iter()
        .take(followed)
        .collect::<Script>()
        .play(&mut game);
    for _ in 0..dice.below(14) {
        let before = game.snapshot();
        let mut keys = Script::default();
        keys.push(ScriptKey::Wait, dice.below(20) as u32);
        keys.push(ScriptKey::Step(dice.pick(&Direction::ALL)), 1);
        keys.play(&mut game);
        if game.outcome() != Outcome::Unfinished {
            game.restore(&before);
        }
    }
    game
}

#[test]
fn the_best_win_or_that_there_is_none_is_soon_proven_wherever_a_player_strays() {
    let mut dice = Dice::new(1);
    for level in levels() {
        for _ in 0..10 {
            let game = strayed(&level, &mut dice);
            match solve_from(&game, &mut Budget::steps(HINT_STEPS, &NOT_CANCELLED)) {
                Ok(win) if win.is_optimal() => assert!(game.moves() + win.moves() >= level.moves),
                Err(NoSolution::Impossible) => {}
                other => panic!("{:?} gives {other:?}", level.path),
            }
        }
    }
}
