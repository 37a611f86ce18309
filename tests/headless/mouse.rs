use so_long::{
    app::{InputEvent, Key},
    draw::{Point, Size, Target},
    game::Outcome,
    map::Cell,
};

use crate::common::*;

const SIZE: Size = Size::new(1280, 720);
const ROOM: &str = "111111111 1P0010001 1110101C1 10E000001 100000111 111111101 111111111";

fn point_of(player: &mut Player, wanted: Target) -> Point {
    let targets = player.targets(SIZE);
    targets
        .into_iter()
        .find(|&(target, _)| target == wanted)
        .unwrap()
        .1
}

fn cell(x: u32, y: u32) -> Target {
    Target::Cell(Cell::new(x, y))
}

fn hover(player: &mut Player, target: Target) -> &mut Player {
    let point = point_of(player, target);
    player.send(InputEvent::PointerMoved(point.offset(1, 0)));
    player.send(InputEvent::PointerMoved(point)).wait(1)
}

fn click(player: &mut Player, target: Target) -> &mut Player {
    let point = point_of(player, target);
    player.wait(30).send(InputEvent::Clicked(point)).wait(1)
}

/// The buttons in the window, in reading order.
fn buttons(player: &mut Player) -> Vec<Target> {
    let targets = player.targets(SIZE).into_iter().map(|(target, _)| target);
    targets
        .filter(|target| matches!(target, Target::Button(_)))
        .collect()
}

fn click_button(player: &mut Player, index: usize) -> &mut Player {
    let button = buttons(player)[index];
    click(player, button)
}

#[test]
fn the_pointer_previews_the_shortest_way_and_a_click_walks_it() {
    let mut player = Player::on(ROOM, &Sandbox::new());
    assert_eq!(hover(&mut player, cell(7, 2)).view().route.len(), 9);
    for nowhere in [cell(4, 1), cell(7, 5), cell(2, 3), cell(1, 1)] {
        assert!(
            hover(&mut player, nowhere).view().route.is_empty(),
            "{nowhere:?}"
        );
        assert_eq!(click(&mut player, nowhere).wait(50).game().moves(), 0);
    }
    click(&mut player, cell(7, 2)).wait(9 * 16 - 1);
    assert_eq!((player.place(), player.game().ticks().0), ((7, 2), 9 * 16));

    // The way to a cell behind the open exit goes round it.
    assert_eq!(click(&mut player, cell(1, 3)).wait(200).place(), (1, 3));
    assert_eq!(player.game().outcome(), Outcome::Unfinished);
    assert_eq!(
        click(&mut player, cell(2, 3)).wait(20).lines().last(),
        Some(&"You win in 19 moves!")
    );
}

#[test]
fn any_key_takes_over_from_a_click() {
    for (key, place) in [(LEFT, (2, 1)), (Key::Tab, (3, 1)), (Key::Char('o'), (3, 1))] {
        let mut player = Player::on(ROOM, &Sandbox::new());
        click(&mut player, cell(7, 2)).wait(20).tap(key).wait(200);
        assert_eq!(
            (player.place(), player.view().route.len()),
            (place, 0),
            "{key:?}"
        );
    }
}

#[test]
fn a_pointer_that_only_lies_there_chooses_nothing() {
    let home = Sandbox::new();
    let mut player = Player::campaign(home.saves(), 0);
    let point = point_of(&mut player, Target::Card(7));
    player
        .send(InputEvent::PointerMoved(point))
        .wait(5)
        .tap(Key::Enter);
    assert_eq!(player.game().map().id(), LEVELS[0].map.id());

    hover(player.tap(Key::Escape), Target::Card(7))
        .tap(RIGHT)
        .wait(5)
        .tap(Key::Enter);
    assert_eq!(player.game().map().id(), LEVELS[8].map.id());
}

#[test]
fn a_double_click_on_a_card_opens_its_level_and_no_more() {
    let home = Sandbox::new();
    let mut player = Player::campaign(home.saves(), 0);
    let floor = Target::Cell(Cell::new(6, 2));
    let point = point_of(click(&mut player, Target::Card(0)), floor);
    player.tap(Key::Escape).wait(30).frame(SIZE);
    let Some(Target::Card(index)) = player.app.target_at(point, &player.canvas) else {
        panic!("no card lies where the floor will");
    };
    player.send(InputEvent::Clicked(point)).wait(12).frame(SIZE);
    player.send(InputEvent::Clicked(point)).wait(100);
    assert_eq!(
        (player.game().map().id(), player.game().ticks().0),
        (LEVELS[index].map.id(), 0)
    );
}

#[test]
fn the_mouse_alone_gets_through_every_panel() {
    let home = Sandbox::new();
    let mut player = Player::campaign(home.saves(), 0);
    assert_eq!(click(&mut player, Target::Card(0)).screen(), "level");
    let help = *buttons(&mut player).last().unwrap();
    assert_eq!(hover(&mut player, help).view().hovered, help.button());
    assert_eq!(click(&mut player, help).screen(), "help");
    assert_eq!(click(&mut player, Target::Panel).screen(), "help");
    assert_eq!(click(&mut player, help).screen(), "level");

    // Each of the help's rows closes it, and does its job.
    let mut screens = Vec::new();
    for row in 0..buttons(click(&mut player, help)).len() {
        let mut player = Player::campaign(Sandbox::new().saves(), 0);
        player.disk_is_stalled = true;
        screens.push(click_button(player.tap(Key::Enter).tap(Key::F1), row).screen());
    }
    assert!(screens.contains(&"pause") && screens.contains(&"menu") && !screens.contains(&"help"));

    assert_eq!(
        player
            .send(InputEvent::Clicked(Point::new(2, 300)))
            .screen(),
        "level"
    );
    click(&mut player, cell(9, 2)).wait(200);
    click(&mut player, cell(11, 2)).wait(100);
    assert_eq!(click_button(&mut player, 2).screen(), "replay");
    assert_eq!(click_button(player.wait(300), 1).screen(), "level");
    assert_eq!(
        click_button(&mut player, 0).game().map().id(),
        LEVELS[1].map.id()
    );
}
