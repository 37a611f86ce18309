//! How `play` finds maps, what it assumes of them, and the order in which it reads them.

use std::{fs, sync::atomic::AtomicBool};

use so_long::{
    app::{Answer, Catalogue, Level, LevelId, LevelState, LoadedLevel, Progress, Reply, Wanted},
    game::{Par, Replay},
    host::Loader,
    map::{Code, ExitRule, RuleOptions},
    solve::NoSolution,
    store::Shelf,
};

use crate::common::*;

const PLAIN: &str = "111111 1P0CE1 111111";
const PAST_THE_EXIT: &str = "111111 1P0EC1 111111";
const WITH_LETTERS: &str = "111111 1P0CE1 111111 1N0F01 111111";

fn shelf_of(home: &Sandbox, paths: &[&str]) -> Shelf {
    let paths: Vec<_> = paths.iter().map(|path| home.path(path)).collect();
    Shelf::of_paths(&paths, RuleOptions::default()).unwrap()
}

fn loader_of(home: &Sandbox) -> Loader {
    Loader::new(shelf_of(home, &["."]).sources, home.bests())
}

fn id(level: usize) -> LevelId {
    LevelId { pack: 0, level }
}

fn choosing(level: usize) -> Wanted {
    Wanted {
        chosen: Some(id(level)),
        ..Wanted::default()
    }
}

fn all_work(loader: &mut Loader) -> Vec<LoadedLevel> {
    std::iter::from_fn(|| loader.work(&AtomicBool::new(false))).collect()
}

fn as_level(loaded: &LoadedLevel) -> Level {
    Level {
        state: loaded.state.clone(),
        assumed: loaded.assumed,
        ..Level::default()
    }
}

/// The one level of a pack with this map and this `pack.toml`.
fn read(rows: &str, manifest: &str) -> Level {
    let home = Sandbox::with_map(rows);
    home.write("pack.toml", manifest);
    as_level(&all_work(&mut loader_of(&home))[0])
}

fn fault_of(level: &Level) -> Option<Code> {
    match &level.state {
        LevelState::Refused(refusal) => Some(refusal.headline().code()),
        _ => None,
    }
}

fn large_map() -> String {
    let wall = "1".repeat(6000);
    text(&format!("{wall} 1PCE{} {wall}", "1".repeat(5996)))
}

#[test]
fn each_folder_is_a_pack_in_natural_order_and_no_map_comes_twice() {
    let home = Sandbox::new();
    for file in ["w10/a.ber", "w2/10.ber", "w2/9.ber", "w2/in/\u{1b}.ber"] {
        home.write(&format!("all/{file}"), text(PLAIN));
    }
    let shelf = shelf_of(&home, &["all", "all/w10/../w2/9.ber", "all/w2"]);
    let mut names = Vec::new();
    for pack in &shelf.packs {
        for level in &pack.levels {
            names.push(format!("{} {}", pack.name, level.title));
        }
    }
    assert_eq!(names, ["w2 9", "w2 10", "in ?", "w10 a"]);
    assert_eq!(shelf_of(&home, &["all/w2/9.ber"]).packs[0].levels.len(), 1);
}

#[test]
fn a_path_with_nothing_to_play_is_refused_before_any_window() {
    let home = Sandbox::with_map(PLAIN);
    home.write("empty/note.txt", "");
    home.run("play a.ber empty")
        .fails_with("empty: there is no .ber map");
    home.run("play b.ber").fails_with("b.ber: cannot read");
}

#[test]
fn play_assumes_what_a_map_needs_and_says_so() {
    for (rows, line) in [
        (PLAIN, None),
        ("111111 1P~CE1 111111", None),
        (WITH_LETTERS, Some("Assumed: F and N are beetles.")),
        (
            "111111 1P0CE1 111111 1O0001 111111",
            Some("Assumed: the letter O is a beetle."),
        ),
        (
            PAST_THE_EXIT,
            Some("Assumed: the locked exit can be crossed."),
        ),
        // The walls leave a way round the exit, but a pit cannot be leapt downwards.
        (
            "11111 1PE01 1_101 100C1 11111",
            Some("Assumed: the locked exit can be crossed."),
        ),
    ] {
        let level = read(rows, "");
        assert_eq!(fault_of(&level), None, "{rows}");
        assert_eq!(level.opening_line().as_deref(), line, "{rows}");
    }
    assert_eq!(read(PLAIN, "").key().unwrap().exit, ExitRule::Solid);
}

#[test]
fn nothing_is_assumed_against_the_pack() {
    for (rows, manifest, fault) in [
        (PAST_THE_EXIT, "rules.exit = 'solid'", Code::CoinBehindExit),
        (
            WITH_LETTERS,
            "rules.enemy-letters = 'N'",
            Code::BadCharacter,
        ),
        (WITH_LETTERS, "rules.bonus = false", Code::BadCharacter),
        ("111111 1PnCE1 111111", "", Code::BadCharacter),
    ] {
        let level = read(rows, manifest);
        assert_eq!(
            (fault_of(&level), level.opening_line()),
            (Some(fault), None)
        );
    }
}

#[test]
fn a_map_that_goes_missing_is_a_level_with_a_fault() {
    let home = Sandbox::with_map(PLAIN);
    let mut loader = loader_of(&home);
    fs::remove_file(home.path("a.ber")).unwrap();
    let level = as_level(&all_work(&mut loader)[0]);
    assert_eq!(fault_of(&level), Some(Code::Unreadable));
}

#[test]
fn a_replay_gives_a_par_until_the_solver_has_proven_one() {
    let home = Sandbox::with_map(PLAIN);
    let replay = Replay::new(&map(PLAIN), "R L 3R".parse().unwrap());
    home.write("a.replay", replay.to_string());
    let mut loader = loader_of(&home);
    loader.want(choosing(0));
    let pars: Vec<_> = all_work(&mut loader)
        .iter()
        .map(|loaded| as_level(loaded).par())
        .collect();
    let par = |moves, proven| Some(Par { moves, proven });
    assert_eq!(pars, [par(5, false), par(3, true)]);
}

/// A level that opened as soon as it was read, beside a replay that wins in five moves.
fn opened_with_a_long_replay(home: &Sandbox) -> Player {
    let replay = Replay::new(&map(PLAIN), "R L 3R".parse().unwrap());
    home.write("a.replay", replay.to_string());
    let mut player = Player::menu_of(shelf_of(home, &["a.ber"]), home.saves(), 0);
    player.loader_is_stalled = true;
    player.solver_is_stalled = true;
    let loaded = loader_of(home).work(&AtomicBool::new(false)).unwrap();
    player.wait(1).app.receive(Reply::LevelLoaded(loaded));
    player.wait(2);
    player
}

#[test]
fn a_replay_sets_an_open_levels_par_only_if_the_solver_finds_no_better() {
    for (solver_wins, moves, proven) in [(true, 3, true), (false, 5, false)] {
        let home = Sandbox::with_map(PLAIN);
        let mut player = opened_with_a_long_replay(&home);
        let (ticket, question) = player.questions.pop().expect("the solver is asked");
        let answer = if solver_wins {
            question.answer(&AtomicBool::new(false))
        } else {
            Answer::Par(Err(NoSolution::OutOfMemory))
        };
        player.app.receive(Reply::Solved(ticket, answer));
        assert_eq!(player.view().par, Some(Par { moves, proven }));
    }
}

#[test]
fn the_built_in_levels_have_proven_pars_with_no_search() {
    let shelf = Shelf::built_in(RuleOptions::default()).unwrap();
    let worlds = fs::read_dir("maps/worlds").unwrap().count();
    assert_eq!(
        (shelf.packs.len(), &*shelf.packs[worlds].name),
        (worlds + 1, "Classic")
    );
    let mut loader = Loader::new(shelf.sources, Sandbox::new().bests());
    for loaded in all_work(&mut loader) {
        assert!(
            as_level(&loaded).par().is_some_and(|par| par.proven),
            "{:?}",
            loaded.id
        );
    }
}

#[test]
fn what_is_on_screen_comes_first_and_the_rest_is_solved_only_if_won() {
    let home = Sandbox::new();
    for name in ["0.ber", "2.ber", "3.ber"] {
        home.write(name, text(PLAIN));
    }
    let won = "11111 1PCE1 11111";
    home.write("1.ber", text(won));
    home.bests()
        .offer(&map(won), "2R".parse().unwrap(), 2)
        .unwrap();
    let mut loader = loader_of(&home);
    loader.want(Wanted {
        chosen: Some(id(3)),
        shown: vec![id(2), id(3)],
        ..Wanted::default()
    });
    let mut steps = Vec::new();
    for loaded in all_work(&mut loader) {
        let chore = if as_level(&loaded).par().is_some() {
            "solve"
        } else {
            "read"
        };
        steps.push(format!("{chore} {}", loaded.id.level));
        assert_eq!(loaded.best, (loaded.id == id(1)).then_some(2));
    }
    assert_eq!(
        steps.join(", "),
        "read 3, read 2, solve 3, solve 2, read 0, read 1, solve 1"
    );
}

#[test]
fn a_search_that_is_interrupted_gives_no_par_and_is_done_again() {
    let home = Sandbox::with_map(PLAIN);
    let mut loader = loader_of(&home);
    loader.want(choosing(0));
    for _ in 0..2 {
        let loaded = loader.work(&AtomicBool::new(true)).unwrap();
        assert_eq!(as_level(&loaded).par(), None);
    }
    assert!(as_level(&all_work(&mut loader)[0]).par().is_some());
}

#[test]
fn a_large_map_is_let_go_and_read_again_when_it_is_chosen() {
    let home = Sandbox::with_map(PLAIN);
    home.write("b.ber", large_map());
    let mut catalogue = Catalogue::new(shelf_of(&home, &["."]).packs);
    let mut loader = loader_of(&home);
    for loaded in all_work(&mut loader) {
        catalogue.receive(&loaded, &mut Progress::default());
    }
    assert!(catalogue.level(id(0)).map().is_some());
    let large = catalogue.level(id(1));
    assert!(large.map().is_none() && large.key().is_some());

    for _ in 0..2 {
        loader.want(choosing(0));
        loader.want(choosing(1));
        let again = &all_work(&mut loader)[0];
        assert!(again.id == id(1) && as_level(again).map().is_some());
    }
}

#[test]
fn a_hopeless_map_keeps_its_picture_and_a_large_one_is_read_again_for_it() {
    let wall = "1".repeat(6000);
    let home = Sandbox::with_map(&format!("{wall} 1PC__E{} {wall}", "1".repeat(5994)));
    let mut loader = loader_of(&home);
    all_work(&mut loader);
    loader.want(choosing(0));
    let LevelState::Refused(refusal) = &all_work(&mut loader)[0].state else {
        panic!("the map is not refused");
    };
    assert_eq!(refusal.headline().code(), Code::Unwinnable);
    assert_eq!(refusal.grid().unwrap().width(), 6000);
}

#[test]
fn a_large_map_with_no_par_says_why() {
    let wall = "1".repeat(1_400_000);
    let beyond_the_solver = format!("{wall} 1PCE{} {wall}", &wall[4..]);
    let home = Sandbox::with_map(&beyond_the_solver);
    home.write("b.ber", text(PLAIN));
    let mut catalogue = Catalogue::new(shelf_of(&home, &["."]).packs);
    assert_eq!(catalogue.level(id(0)).why_no_par(), "no par yet");
    let mut loader = loader_of(&home);
    for (chosen, why) in [
        (1, "par if chosen"),
        (0, "no par found"),
        (1, "no par found"),
        (0, "no par found"),
    ] {
        loader.want(choosing(chosen));
        for loaded in all_work(&mut loader) {
            catalogue.receive(&loaded, &mut Progress::default());
        }
        assert_eq!(catalogue.level(id(0)).why_no_par(), why);
    }
}
