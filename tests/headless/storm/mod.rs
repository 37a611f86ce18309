//! Random keys, clicks, resizes and focus changes. `STORM_FRAMES=1000000` makes it long.

use so_long::{
    app::{InputEvent, Key},
    draw::{Art, Canvas, Control, Frame, Point, Size, Target},
    map::{Map, RuleOptions, Rules},
    store::Shelf,
};

use crate::{common::*, editor::editing, live::random_terrain};

const KEYS: [Key; 14] = [
    UP,
    DOWN,
    LEFT,
    RIGHT,
    SPACE,
    Key::Backspace,
    Key::Enter,
    Key::Escape,
    Key::Tab,
    Key::F1,
    Key::PageUp,
    Key::PageDown,
    Key::Home,
    Key::End,
];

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

#[test]
fn no_storm_panics_sticks_a_key_or_leaves_a_stale_pixel() {
    storm(12_000, new_player);
}

#[test]
fn the_pages_of_the_menu_stand_a_storm() {
    storm(1000, |_, home| {
        led_to("home", Player::built_in(home.saves(), 0), &[])
    });
    storm(1000, |_, home| {
        led_to(
            "menu",
            Player::built_in(home.saves(), 0),
            &[DOWN, Key::Enter],
        )
    });
    storm(1000, |_, home| led_to("packs", with_packs(home), &[]));
    storm(1000, |_, home| {
        led_to(
            "bad map",
            with_packs(home),
            &[Key::End, Key::Enter, Key::Enter],
        )
    });
    storm(1000, |_, home| {
        led_to("ending", under_review(home), &[Key::Enter])
    });
}

#[test]
fn the_users_own_levels_stand_a_storm() {
    storm(1000, |_, home| {
        let to_a_new_level = [Key::End, Key::Enter, Key::Char('n')];
        let player = led_to("editor", Player::built_in(home.saves(), 0), &to_a_new_level);
        let saving = [Key::Ctrl('s'), Key::Enter, Key::Escape];
        led_to("own levels", player, &saving)
    });
}

#[test]
fn the_coach_stands_a_storm() {
    storm(1000, |_, home| being_coached(home));
    storm(1000, |_, home| under_review(home));
}

#[test]
fn the_daily_puzzle_and_the_endless_run_stand_a_storm() {
    storm(2000, |_, home| {
        led_to(
            "level",
            Player::built_in(home.saves(), 0),
            &[Key::End, LEFT, LEFT, Key::Enter],
        )
    });
    storm(2000, |_, home| {
        led_to(
            "level",
            Player::built_in(home.saves(), 0),
            &[Key::End, LEFT, Key::Enter],
        )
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
    storm(2000, |_, home| editing(&text(MAPS[0]), home));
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

/// Storms for this many frames. `new_player` starts the game afresh, now and then.
fn storm(frames: usize, new_player: fn(&mut Dice, &Sandbox) -> Player) {
    let frames = std::env::var("STORM_FRAMES").map_or(frames, |frames| frames.parse().unwrap());
    let (mut dice, home) = (Dice::new(1), Sandbox::new());
    let (mut player, mut size) = (new_player(&mut dice, &home), Size::new(640, 448));
    let mut last = Frame::default();
    for frame in 0..frames {
        let key = if dice.below(4) > 0 {
            dice.pick(&KEYS[..5])
        } else if dice.below(2) == 0 {
            dice.pick(&KEYS)
        } else {
            Key::Char(dice.pick(b"wasdzquyrhhkcpmv+-?xi.").into())
        };
        let point = Point::new(dice.below(1400) as i32 - 50, dice.below(860) as i32 - 50);
        match dice.below(400) {
            0..25 => _ = player.down(key),
            25..90 => _ = player.up(key),
            90..110 => _ = player.tap(key),
            110 => _ = player.send(InputEvent::FocusLost),
            111..113 => size = Size::new(1 + dice.below(1300) as i32, 1 + dice.below(760) as i32),
            113 => size = Size::new(1 + dice.below(60) as i32, 1 + dice.below(60) as i32),
            114..130 => _ = player.send(InputEvent::PointerMoved(point)),
            130..134 => _ = player.send(InputEvent::Clicked(point)),
            134 => _ = player.send(InputEvent::WheelTurned(dice.below(7) as i32 - 3)),
            _ => {}
        }
        player.wait(1);
        player.frame(size);

        // What a window that is sent only the changes would show.
        let (now, changes) = (player.canvas.frame(), player.canvas.changes());
        if frame % 8 == 0 {
            let mut shown = if last.size() == size {
                last.pixels().to_vec()
            } else {
                vec![0; size.area()]
            };
            for &rect in changes {
                for (y, row) in (rect.y..).zip(now.rows(rect)) {
                    shown[(y * size.width + rect.x) as usize..][..row.len()].copy_from_slice(row);
                }
            }
            let mut fresh = Canvas::new(Art::default());
            player.app.draw(&mut fresh, size);
            assert!(shown == fresh.frame().pixels(), "frame {frame}");
        } else if frame % 8 == 7 {
            last = now.clone();
        }

        if frame % 1000 == 999 || player.app.is_done() {
            // Any key ends a walk that a click began.
            player.tap(Key::Char('o')).send(InputEvent::FocusLost);
            let moves = player.wait(200).app.game().map(|game| game.moves());
            assert_eq!(
                player.wait(100).app.game().map(|game| game.moves()),
                moves,
                "a key is stuck"
            );
            // The canvas stays, so that what one game leaves on it meets the next.
            let canvas = player.canvas;
            player = new_player(&mut dice, &home);
            player.canvas = canvas;
        }
    }
}
