use std::sync::Arc;

use proptest::prelude::*;
use so_long::{
    draw::Theme,
    game::Outcome,
    map::{ExitRule, Map, RuleOptions, Rules},
    share::{ShareError, Shared, looks_like_a_code},
    store::Shelf,
};

use super::{SAMPLES, icebreaker};
use crate::{
    cases,
    common::{
        seal::{seal, seal_deflated},
        *,
    },
};

const TINY: &str = "11111\n1PCE1\n11111\n";

/// All that a code holds, on one line.
fn summary(level: &Shared) -> String {
    let rules = level.map.rules();
    let win = level.win.as_ref();
    format!(
        "{:?} {} bonus={} {} {:?} {}",
        level.title,
        level.theme.name(),
        rules.bonus,
        rules.exit.name(),
        win.map(|win| format!("{} in {}", win.keys, win.moves)),
        level.map.grid().to_text().trim_end().replace('\n', " "),
    )
}

fn refusal(text: &str) -> ShareError {
    Shared::from_text(text).expect_err(text)
}

/// All but the last of these were written from the documentation, with Python's standard library.
#[test]
fn codes_of_version_1_still_open() {
    let read = |code| summary(&Shared::from_text(code).unwrap());
    assert_eq!(
        SAMPLES.lines().map(read).collect::<Vec<_>>(),
        [
            r#""Hello" garden bonus=false solid Some("2R in 2") 11111 1PCE1 11111"#,
            r#""Été 迷宫" tomb bonus=false walkable None 1111111 1P0E0C1 1111111"#,
            r#""" ember bonus=true solid None 111111111 1C%0$_~01 1~_P%~$01 1+$0~|0E1 10+X0~MC1 111111111"#,
            r#""Gap" canyon bonus=true solid Some("3. J 4R in 4") 1111111 1P_0CE1 1111111"#,
            r#""Quay" harbour bonus=false solid None 11111 1PCE1 11111"#,
            r#""Icebreaker" frost bonus=true solid Some("U R 2D L U R D U R in 24") 111111111 11~~~~~11 1~~~~~C~1 11P~%~~11 1~~~~~~E1 11~~~~C11 111111111"#,
        ]
    );
}

#[test]
fn every_built_in_level_comes_back_with_its_win_and_most_codes_are_short() {
    let shelf = Shelf::built_in(RuleOptions::default()).unwrap();
    let mut lengths = Vec::new();
    for known in (0..shelf.packs.len()).flat_map(|pack| known_levels(&shelf, pack)) {
        let level = Shared::new(known.map, known.name, Theme::Tomb);
        let level = level.with_win(known.par_keys).unwrap();
        let code = level.to_code().unwrap();
        let read = Shared::from_text(&code).unwrap();
        assert_eq!(summary(&read), summary(&level));
        assert_eq!(read.win.unwrap().moves, known.par);
        lengths.push(code.len());
    }
    lengths.sort();
    assert!(lengths[lengths.len() * 3 / 4] < 200, "{lengths:?}");
}

fn any_level() -> impl Strategy<Value = Shared> {
    let things = "PEC[CXM_%~$G]{0,8}";
    let look = (0..Theme::ALL.len(), "[a-zé迷{}<&]{0,12}");
    (5..14_usize, 5..10_usize, things, any::<(u64, bool)>(), look).prop_filter_map(
        "the map is not valid",
        |(width, height, things, (seed, is_walkable), (theme, title))| {
            let is_wall = |_, _, dice: &mut Dice| dice.below(8) == 0;
            let text = scatter(width, height, &things, &mut Dice::new(seed), is_wall);
            let mut rules = Rules::BONUS;
            rules.enemy_letters = "G$".parse().unwrap();
            if is_walkable {
                rules.exit = ExitRule::Walkable;
            }
            let map = Map::parse(&text, rules).ok()?;
            Some(Shared::new(Arc::new(map), title, Theme::ALL[theme]))
        },
    )
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn any_level_comes_back_from_a_word_of_letters_and_digits(level in any_level()) {
        let code = level.to_code().unwrap();
        assert!(code.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit()));
        assert!(looks_like_a_code(&code));
        assert_eq!(summary(&Shared::from_text(&code).unwrap()), summary(&level));
    }

    #[test]
    fn any_title_comes_back_as_one_short_line(title in "(\\PC|[\\x00-\\x20\\x7f-\\x9f\u{202e}\u{2028}]){0,120}") {
        let level = Shared::new(map("11111 1PCE1 11111"), title, Theme::Garden);
        let read = Shared::from_text(&level.to_code().unwrap()).unwrap();
        assert!(!read.title.contains(char::is_control) && !read.title.contains(['\u{202e}', '\u{2028}']));
        assert!(read.title.chars().count() <= 80);
        assert_eq!(read.to_code(), level.to_code());
    }
}

proptest! {
    #![proptest_config(cases(6))]

    #[test]
    fn every_cut_is_refused_as_one(level in any_level()) {
        let code = level.to_code().unwrap();
        for found in 0..code.len() {
            let expected = match found {
                0..7 => ShareError::NoCode,
                7..15 => ShareError::CutAtStart,
                _ => ShareError::Cut { found, expected: code.len() },
            };
            assert_eq!(refusal(&code[..found]), expected);
        }
    }

    #[test]
    fn every_altered_character_is_refused(level in any_level()) {
        let code = level.to_code().unwrap();
        for (place, old) in code.char_indices() {
            for new in ('a'..='z').chain('0'..='9').chain(['-', 'о']).filter(|&new| new != old) {
                let why = refusal(&format!("{}{new}{}", &code[..place], &code[place + 1..]));
                if place >= "solong1".len() && new.is_ascii_alphanumeric() {
                    assert_eq!(why, ShareError::Altered);
                }
            }
        }
    }
}

#[test]
fn a_code_reads_the_same_however_it_was_wrapped() {
    let code = icebreaker();
    let broken_by = |gap: &str| {
        let pieces: Vec<_> = code
            .as_bytes()
            .chunks(5)
            .map(String::from_utf8_lossy)
            .collect();
        pieces.join(gap)
    };
    let mut texts = vec![
        format!("\u{feff}  {code}\r\n"),
        format!("\"{code}\""),
        format!("“{code}”."),
        format!("```\n{code}\n```"),
        format!("_{code}_"),
        format!("Try this: {code}. It is hard!"),
        format!("so_long play {code}"),
        format!("`{code}`"),
        format!("Play it w/ me: {code}"),
        format!("{code}\n-- \nMade with so_long 1.0.0"),
        format!(
            "<https://example.org/#{code}|example.org/#{}…>",
            &code[..30]
        ),
        format!("{}…<https://example.org/#{code}>", &code[..30]),
        format!("https://urldefense.example/v3/__https://example.org/*{code}__;Iw!!a$"),
        format!("https://example.org/?q=%2523{}", broken_by("%250D%250A")),
        code.to_uppercase(),
        format!("<https://example.org/so_long/#{code}>."),
        format!("https://solong1.example/solong42/?a=1#{code}"),
        format!("example.org/so_long/#{code}"),
        format!("[Icebreaker](https://example.org/#{code})"),
        format!("https://mail.example/?url=https%3A%2F%2Fexample.org%2F%23{code}&data=05"),
        format!("https://example.org/#%73{}", &code[1..]),
        format!("https://example.org/#{}", broken_by("%0D%0A%20")),
        format!("https://example.org/#{}", broken_by("%E2%80%8B")),
    ];
    for gap in [
        "\n", "\r\n", "\n> > ", "=\r\n", "-\n", " ", "\u{a0}", "\u{200b}", "\u{2060}", "\u{ad}",
    ] {
        texts.push(broken_by(gap));
    }
    let clean = summary(&Shared::from_text(code).unwrap());
    for text in texts {
        assert!(looks_like_a_code(&text), "{text}");
        assert_eq!(summary(&Shared::from_text(&text).expect(&text)), clean);
    }
}

#[test]
fn the_names_of_files_do_not_look_like_codes() {
    for name in [
        "",
        "maps",
        "solong",
        "so_long42",
        "solong1-my-very-first-level-ever.ber",
        "solong42/maps/valid/the_largest_ones",
    ] {
        assert!(!looks_like_a_code(name), "{name}");
    }
}

#[test]
fn each_kind_of_bad_code_has_its_own_message() {
    let with_keys = |keys: &str| seal(format!("\0\0\n{keys}\n{TINY}").as_bytes());
    let with_rows = |rows: &str| seal(format!("\x01\0\n\n{rows}").as_bytes());
    let wall = "1".repeat(6000);
    let rink = format!("1P{}1\n1CE{}\n", "~".repeat(997), &wall[..997]);
    let slides = format!(
        "\x01\0\n{}\n{1}\n{rink}{1}\n",
        "RL".repeat(50),
        &wall[..1000]
    );
    for (text, words) in [
        ("https://example.org/".into(), "no level's code"),
        (icebreaker().replacen('1', "2", 1), "in format 2"),
        (
            format!("solong1.example/#{}", &icebreaker()[..60]),
            "with 60 of its",
        ),
        ("solong1".repeat(37_000), "cut short"),
        (icebreaker().repeat(3000), "over the limit of 256 KiB"),
        (seal_deflated(&[0; 20_000]), "takes 32020 characters"),
        (seal(&vec![0; 1 << 20]), "unpacks to more than"),
        (seal_deflated(b"\xff\xff"), "cannot be unpacked"),
        (seal(b"\0\0title"), "a part of it is missing"),
        (seal(b"\0\0\xff\n\n"), "not UTF-8"),
        (seal(format!("\x04\0\n\n{TINY}").as_bytes()), "unknown rule"),
        (with_keys("1000000000.2R"), "the win is too long"),
        (with_keys("216000.2R"), "the win is too long"),
        (seal(slides.as_bytes()), "the win is too long"),
        (with_keys("R"), "is no win"),
        (with_keys("R?"), "not made of keys"),
        (with_rows("11111\n1P0E1\n11111\n"), "map is not valid"),
        (
            with_rows(&format!("{wall}\n1PCE{}\n{wall}\n", &wall[4..])),
            "has 18000 cells",
        ),
    ] {
        let message = Shared::from_text(&text).expect_err(words).to_string();
        assert!(message.contains(words), "{words}: {message}");
    }
    assert!(Shared::from_text(&with_keys("215900.2R")).is_ok());
}

#[test]
fn a_strangers_title_is_made_harmless_and_an_unknown_theme_is_the_garden() {
    let code = seal(format!("\0\x7f\x1b]0;Hi\x07 \u{202e}there\r\n\n{TINY}").as_bytes());
    let level = Shared::from_text(&code).unwrap();
    assert_eq!(level.title, "]0;Hi there");
    assert_eq!(level.theme, Theme::Garden);
}

#[test]
fn a_played_win_keeps_its_pauses_only_if_it_needs_them() {
    let keys_in_code = |rows, keys: &str| {
        let level = Shared::new(map(rows), String::new(), Theme::Garden);
        let level = level.with_played_win(keys.parse().unwrap()).unwrap();
        level.win.unwrap().keys.to_string()
    };
    assert_eq!(keys_in_code("11111 1PCE1 11111", "900000. R 5. R"), "2R");
    let crossing = "11111 11X11 1P0C1 110E1 11011 11111";
    let wins = |waits: &u32| play(crossing, &format!("{waits}. 2R D")).outcome() == Outcome::Won;
    assert!(!wins(&0));
    let patient = format!("{}. 2R D", (2..200).find(wins).unwrap());
    assert_eq!(keys_in_code(crossing, &patient), patient);
}
