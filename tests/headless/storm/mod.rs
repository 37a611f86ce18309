//! Random keys, clicks, drags, resizes and stalls. `STORM_FRAMES=100000` makes each storm long, and
//! `STORM_SEED=2` makes it another.

mod weather;

use so_long::{
    app::{InputEvent, Key},
    draw::{Art, Canvas, Control, Point, Size, Target, Theme},
    map::{Map, RuleOptions, Rules},
    share::Shared,
    store::Shelf,
};

use self::weather::{storm, storm_with_art};
use crate::{common::*, editor::editing, live::random_terrain};

fn new_player(dice: &mut Dice, home: &Sandbox) -> Player {
    let level = &LEVELS[dice.below(20)];
    match dice.below(7) {
        0 => Player::replay(level.map.clone(), level.par_keys.clone(), home),
        1 => {
            let (width, height) = dice.pick(&[(5, 3), (3, 900), (700, 4), (90, 70), (1500, 1200)]);
            let text = scatter(width, height, "PECCCXM", dice, |_, _, _| false);
            let rules = Rules {
                exit: so_long::map::ExitRule::Walkable,
                ..Rules::BONUS
            };
            Player::single(
                Map::parse(&text, rules).unwrap().into(),
                "naïve name.ber",
                home.saves(),
            )
        }
        2 | 3 => {
            let map = random_terrain(dice.pick(&["", "X", "XM"]), dice);
            Player::single(map, "terrain.ber", home.saves())
        }
        4 => Player::built_in(home.saves(), dice.below(1000) as u64),
        _ => Player::campaign(home.saves(), dice.below(1000) as u64),
    }
}

/// Two packs: one of a map that two steps to the right win, and one of many maps with faults.
fn with_packs(home: &Sandbox) -> Player {
    home.write("packs/a/good.ber", text("111111 10PCE1 111111"));
    for number in 0..40 {
        home.write(&format!("packs/b/{number}.ber"), text("10101 0P001 10101"));
    }
    let shelf = Shelf::of_paths(&[home.path("packs")], RuleOptions::default()).unwrap();
    let mut player = Player::menu_of(shelf, home.saves(), 0);
    player.wait(1);
    player
}

/// A player who has pressed these keys in turn, and so come to `screen`.
fn led_to(screen: &str, mut player: Player, keys: &[Key]) -> Player {
    for &key in keys {
        player.wait(2).tap(key);
    }
    assert_eq!(player.wait(2).screen(), screen);
    player
}

/// A player who has won the first pack's map in more moves than par.
fn under_review(home: &Sandbox) -> Player {
    let mut player = led_to(
        "level",
        with_packs(home),
        &[Key::Home, Key::Enter, Key::Enter],
    );
    player.tap(Key::Char('r')).type_keys("L3R");
    assert!(player.view().review.is_some());
    player
}

/// A player who has the coach's answer in the first level.
fn being_coached(home: &Sandbox) -> Player {
    let keys = [Key::Enter, Key::Char('r'), Key::Char('h')];
    let player = led_to("level", Player::built_in(home.saves(), 0), &keys);
    assert!(player.panel_text().contains("Gold"));
    player
}

/// The menu of the built-in packs, whatever an earlier storm has left in the saves.
fn at_home(home: &Sandbox) -> Player {
    led_to("home", Player::built_in(home.saves(), 0), &[])
}

#[test]
fn no_storm_panics_sticks_a_key_or_leaves_a_stale_pixel() {
    let wanted = "map, level, replay, pause, help, terrain, enemies, full screen, drag, wheel";
    storm(5000, wanted, new_player);
}

#[test]
fn the_pages_of_the_menu_stand_a_storm() {
    storm(1000, "home, level, editor", |_, home| at_home(home));
    storm(500, "packs, menu", |_, home| with_packs(home));
    storm(750, "bad map, editor", |_, home| {
        let to_a_bad_map = [Key::End, Key::Enter, Key::Enter];
        led_to("bad map", with_packs(home), &to_a_bad_map)
    });
    storm(500, "ending", |_, home| {
        led_to("ending", under_review(home), &[Key::Enter])
    });
}

#[test]
fn a_pack_with_its_own_art_and_bad_maps_stands_a_storm() {
    let pack = Sandbox::new();
    for file in [
        "art/brick.xpm",
        "art/gem-1.xpm",
        "art/gem-2.xpm",
        "pack.toml",
    ] {
        let sample = std::fs::read(format!("tests/samples/pack-v2/{file}")).unwrap();
        pack.write(file, sample);
    }
    pack.write("pack.toml", pack.read("pack.toml") + "title = 'Painted'")
        .write("line.ber", text("1111111 1P~C_01 10$0XE1 1111111"))
        .write("open.ber", text("10101 0P001 10101"))
        .write("empty.ber", "")
        .write("binary.ber", [0xff, 0, 0x1b, 0x80]);
    let shelf_and_art = || {
        let mut shelf = Shelf::of_paths(&[pack.path("")], RuleOptions::default()).unwrap();
        let art = shelf.read_art();
        assert_eq!(art.files.len(), 3);
        (shelf, art.art)
    };
    let wanted = "menu, painted, bad map, opening";
    storm_with_art(1500, wanted, shelf_and_art().1, |dice, home| {
        let mut player = Player::menu_of(shelf_and_art().0, home.saves(), 0);
        if dice.below(2) == 0 {
            player.loader_is_stalled = true;
            player.tap(Key::Enter);
        }
        player
    });
}

#[test]
fn a_shared_level_stands_a_storm() {
    storm(1500, "shared, terrain, replay, copy, home", |dice, home| {
        let map = map("1111111 1P~C0E1 10_$001 1111111");
        let level = Shared::new(map, "From a friend".into(), dice.pick(&Theme::ALL));
        let mut player = Player::built_in(home.saves(), 0);
        player
            .app
            .open_shared(level.with_win("3R".parse().unwrap()).unwrap());
        if dice.below(2) == 0 {
            player.wait(3).tap(Key::Char('r')).type_keys("3R");
        }
        player
    });
}

#[test]
fn the_users_own_levels_stand_a_storm() {
    storm(
        1000,
        "own levels, level options, editor, level",
        |_, home| {
            let to_a_new_level = [Key::End, Key::Enter, Key::Char('n')];
            let player = led_to("editor", at_home(home), &to_a_new_level);
            let saving = [Key::Ctrl('s'), Key::Enter, Key::Escape];
            led_to("own levels", player, &saving)
        },
    );
}

#[test]
fn the_coach_stands_a_storm() {
    storm(500, "level", |_, home| being_coached(home));
    storm(500, "level", |_, home| under_review(home));
}

#[test]
fn the_daily_puzzle_and_the_endless_run_stand_a_storm() {
    storm(1000, "daily, terrain", |_, home| {
        led_to("level", at_home(home), &[Key::End, LEFT, LEFT, Key::Enter])
    });
    storm(1000, "endless, making", |dice, home| {
        let mut player = led_to("home", at_home(home), &[Key::End, LEFT]);
        player.solver_is_stalled = dice.below(3) == 0;
        player.tap(Key::Enter);
        player
    });
}

/// A storm of drags and of all the editor's keys, after which undo must give back the first map.
#[test]
fn the_editor_stands_a_storm() {
    const MAPS: [&str; 4] = ["111111 1P0C01 10~_E1 111111", "", "1x1 1PCE11111 é", "P"];
    const SIZES: [Size; 3] = [
        Size::new(360, 640),
        Size::new(640, 360),
        Size::new(700, 500),
    ];
    let (mut dice, home) = (Dice::new(2), Sandbox::new());
    for round in 0..12 {
        let start = text(MAPS[round % MAPS.len()]);
        let mut player = editing(&start, &home);
        let size = SIZES[round % SIZES.len()];
        for step in 0..600 {
            let point = Point::new(
                dice.below(size.width as usize) as i32,
                dice.below(size.height as usize) as i32,
            );
            let key = match dice.below(4) {
                0 => dice.pick(&[UP, DOWN, LEFT, RIGHT, SPACE, Key::Delete]),
                1 => Key::Ctrl(dice.pick(b"acxvvz").into()),
                _ => Key::Char(dice.pick(b"pelbfsssxvrnuy+-zhoiqw345").into()),
            };
            let event = match dice.below(40) {
                0..8 => InputEvent::Down(key),
                8..14 => InputEvent::Clicked(point),
                14..26 => InputEvent::PointerMoved(point),
                26..31 => InputEvent::Released(point),
                31 => InputEvent::RightClicked(point),
                32 => InputEvent::MiddleClicked(point),
                33 => InputEvent::WheelTurned(dice.below(7) as i32 - 3),
                34 => InputEvent::PointerLeft,
                35 => InputEvent::FocusLost,
                _ => InputEvent::Up(key),
            };
            let leaves = matches!(
                player.app.target_at(point, &player.canvas),
                Some(Target::Control(Control::Leave))
            );
            if !leaves {
                player.send(event).wait(1).frame(size);
            }
            while player.screen() != "editor" {
                player.tap(Key::Escape).wait(1).frame(size);
            }
            if step % 10 == 0 {
                let mut fresh = Canvas::new(Art::default());
                player.app.draw(&mut fresh, size);
                assert!(
                    player.frame(size).pixels() == fresh.frame().pixels(),
                    "{round} {step}"
                );
            }
        }
        player.send(InputEvent::FocusLost);
        while player.app.document().unwrap().can_undo() {
            player.tap(Key::Ctrl('z'));
        }
        assert_eq!(player.app.document().unwrap().to_text(), start);
    }
    let wanted =
        "edit, undo, drag, wheel, naming, save, trial, settings, verdict, help, full screen";
    storm(2000, wanted, |dice, home| {
        editing(&text(dice.pick(&[MAPS[0], MAPS[0], MAPS[2]])), home)
    });
}

#[test]
fn every_page_can_be_drawn_and_pointed_at_in_a_window_of_any_shape() {
    const SIDES: [i32; 16] = [
        1, 2, 3, 5, 9, 16, 25, 40, 60, 90, 130, 180, 250, 340, 460, 900,
    ];
    let home = Sandbox::new();
    let menu = || Player::built_in(home.saves(), 0);
    for mut player in [
        led_to("home", menu(), &[]),
        led_to("menu", menu(), &[DOWN, Key::Enter]),
        led_to("own levels", menu(), &[Key::End, Key::Enter]),
        led_to("naming", menu(), &[Key::Char('n'), Key::Ctrl('s')]),
        led_to("packs", with_packs(&home), &[]),
        led_to(
            "bad map",
            with_packs(&home),
            &[Key::End, Key::Enter, Key::Enter],
        ),
        led_to("ending", under_review(&home), &[Key::Enter]),
        under_review(&home),
        being_coached(&home),
        editing(&text("11111 1PCE 1x111"), &home),
    ] {
        for width in SIDES {
            for height in SIDES {
                let size = Size::new(width, height);
                assert_eq!(player.frame(size).size(), size);
                let middle = Point::new(width / 2, height / 2);
                player.send(InputEvent::PointerMoved(middle)).wait(1);
            }
        }
    }
}
