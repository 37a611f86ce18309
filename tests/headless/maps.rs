use std::collections::HashSet;

use pathfinding::prelude::bfs_reach;
use proptest::prelude::*;
use so_long::map::{Cell, CellSet, Code, ExitRule, Map, Rules, decode};

use crate::common::*;

fn faults_of(text: &str, rules: Rules) -> String {
    let Err(refusal) = Map::parse(text, rules) else {
        return "valid".into();
    };
    let fault = |fault: &so_long::map::Fault| {
        fault.code().name().to_owned()
            + &fault.place().map(|at| format!("@{at}")).unwrap_or_default()
    };
    refusal
        .faults()
        .iter()
        .map(fault)
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn one_slip_gives_one_fault_at_its_place() {
    for (rows, expected) in [
        ("11111|1PCE1|11111", "valid"),
        ("", "empty"),
        (" |\t|", "empty"),
        ("11111|1PcE1|11111", "bad-character@2:3"),
        ("11111|1P\u{421}E1|11111", "bad-character@2:3"),
        ("11111|1PCE1|11111|\x1a", "bad-character@4:1"),
        ("11l11|1PCE1|11111", "bad-character@1:3"),
        ("11111| 1PCE1|11111", "bad-character@2:1"),
        ("11111|1P CE1|11111", "bad-character@2:3"),
        (
            "1111111111111|1P00000C0é0E1|1111111111111",
            "bad-character@2:10",
        ),
        (
            "11111\r1PCE1\r11111",
            "bad-character@1:6 bad-character@1:12",
        ),
        ("|11111|1PCE1|11111", "blank-line@1:1"),
        ("11111|1PCE1| |11111", "blank-line@3:1"),
        ("11111|1PCE1|11111||", "blank-line@4:1"),
        ("111111|1PCE1|11111", "not-rectangular@1:6"),
        ("111111|1PCE0|111111", "not-rectangular@2:6"),
        ("11011|1PCE1|11111", "open-wall@1:3"),
        ("11111|1PC0E|11111", "open-wall@2:5"),
        ("11111|10CE1|11111", "no-player"),
        ("111111|1PCEP1|111111", "extra-player@2:5"),
        ("11111|1PC01|11111", "no-exit"),
        ("111111|1EPCE1|111111", "extra-exit@2:5"),
        ("11111|1P0E1|11111", "no-coin"),
        ("111111|1EP1C1|111111", "coin-unreachable@2:5"),
        ("111111|1CP1E1|111111", "exit-unreachable@2:5"),
        ("11111|1PEC1|11111", "coin-behind-exit@2:4"),
    ] {
        assert_eq!(
            faults_of(&rows.replace('|', "\n"), Rules::default()),
            expected,
            "{rows:?}"
        );
    }
}

#[test]
fn faults_come_by_kind_and_then_by_place() {
    assert_eq!(
        faults_of(&text("10111 1PP?1 11110"), Rules::default()),
        "bad-character@2:4 open-wall@1:2 open-wall@3:5 extra-player@2:3 no-exit no-coin"
    );
}

#[test]
fn a_refusal_names_the_option_that_lifts_it() {
    let walkable = Rules {
        exit: ExitRule::Walkable,
        ..Rules::default()
    };
    let letters = Rules {
        enemy_letters: "nN".parse().unwrap(),
        ..Rules::BONUS
    };
    for (rows, option, rules) in [
        ("11111 1PEC1 11111", "--exit walkable", walkable),
        ("111111 1PCXE1 111111", "--bonus", Rules::BONUS),
        ("111111 1PCnE1 111111", "--enemy-letters n", letters),
    ] {
        assert!(
            Map::parse(&text(rows), Rules::default())
                .unwrap_err()
                .headline()
                .to_string()
                .contains(option)
        );
        assert_eq!(faults_of(&text(rows), rules), "valid");
    }
}

#[test]
fn advice_under_bonus_rules_knows_the_enemies() {
    for (letter, advice) in [
        ('m', "write M in upper case"),
        ('x', "write X in upper case"),
        ('\u{41c}', "write M as a Latin letter"),
        ('?', "use 0, 1, C, E, P, X, M, _, %, ~, $, + or |"),
        ('#', "a wall is the digit 1, and a map has no comments"),
        (
            'N',
            "use 0, 1, C, E, P, X, M, _, %, ~, $, + or |, or --enemy-letters N reads it as an enemy",
        ),
    ] {
        let rows = text(&format!("11111111 1P0{letter}0CE1 11111111"));
        let message = Map::parse(&rows, Rules::BONUS)
            .unwrap_err()
            .headline()
            .to_string();
        assert!(message.ends_with(advice), "{message}");
    }
}

#[test]
fn how_a_map_was_saved_makes_no_difference() {
    let id = |name| {
        Map::parse(
            &decode(&std::fs::read(format!("maps/valid/{name}.ber")).unwrap()),
            Rules::default(),
        )
        .unwrap()
        .id()
    };
    for name in [
        "crlf",
        "bom",
        "utf-16",
        "no-final-newline",
        "trailing-blanks",
    ] {
        assert_eq!(id(name), id("plain"), "{name}");
    }
    assert_ne!(id("square"), id("plain"));
}

#[test]
fn a_corridor_of_two_million_cells_needs_no_stack() {
    let row = |y| match y % 4 {
        _ if y == 0 || y == 2000 => "1".repeat(2001),
        0 => format!("10{}", "1".repeat(1999)),
        2 => format!("{}01", "1".repeat(1999)),
        _ => format!("1{}1", "0".repeat(1999)),
    };
    let mut text = (0..=2000)
        .map(|y| row(y) + "\n")
        .collect::<String>()
        .replacen('0', "P", 1);
    let end = text.rfind("\n100").unwrap();
    text.replace_range(end + 2..end + 4, "EC");
    assert_eq!(faults_of(&text, Rules::default()), "valid");
}

/// The verdict by a plain search that shares no code with the game.
fn plain_verdict(text: &str, exit_rule: ExitRule) -> Option<Code> {
    let (cells, stride) = (text.as_bytes(), text.find('\n').unwrap() + 1);
    let reach = |through_exit: bool| -> HashSet<usize> {
        let onward = |&at: &usize| {
            let near = [at - 1, at + 1, at - stride, at + stride];
            near.into_iter()
                .filter(move |&next| cells[next] != b'1' && (through_exit || cells[at] != b'E'))
        };
        bfs_reach(text.find('P').unwrap(), onward).collect()
    };
    let misses = |reached: &HashSet<usize>, letter| {
        text.match_indices(letter)
            .any(|(at, _)| !reached.contains(&at))
    };
    let (anyhow, solid) = (reach(true), reach(false));
    (misses(&anyhow, 'C').then_some(Code::CoinUnreachable))
        .or(misses(&anyhow, 'E').then_some(Code::ExitUnreachable))
        .or((exit_rule == ExitRule::Solid && misses(&solid, 'C')).then_some(Code::CoinBehindExit))
}

proptest! {
    #![proptest_config(crate::cases(3000))]

    #[test]
    fn reachability_agrees_with_a_plain_search(seed: u64, width in 5..40usize, height in 3..30usize, walls in 0..50usize, walkable: bool) {
        let text = scatter(width, height, "PECCC", &mut Dice::new(seed), |_, _, dice| dice.below(100) < walls);
        let exit = ExitRule::ALL[usize::from(walkable)];
        let parsed = Map::parse(&text, Rules { exit, ..Rules::default() });
        prop_assert_eq!(parsed.as_ref().err().map(|refusal| refusal.headline().code()), plain_verdict(&text, exit), "\n{}", text);
        prop_assert_eq!(parsed.as_ref().map_or_else(|refusal| refusal.grid().unwrap(), Map::grid).to_text(), text);
    }

    #[test]
    fn the_nearest_cell_is_the_nearest(cells in prop::collection::vec((0..150u32, 0..90u32), 0..6), x in 0..150u32, y in 0..90u32) {
        let (mut set, from) = (CellSet::new(150, 90), Cell::new(x, y));
        cells.iter().for_each(|&(x, y)| set.insert(Cell::new(x, y)));
        prop_assert_eq!(set.nearest(from).map(|cell| cell.manhattan(from)), set.iter().map(|cell| cell.manhattan(from)).min());
    }
}
