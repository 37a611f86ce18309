//! Playing a level from the editor, and coming back.

use super::*;

#[test]
fn a_trial_saves_nothing_and_keeps_the_undo_history() {
    let mut author = Author::on(ROOM, DESKTOP);
    author.keys(" ").tap(Key::Enter);
    author.wait(2).type_keys("3D4R");
    assert!(author.panel_text().starts_with("You win gold!"));
    assert_eq!(author.lines().last(), Some(&"You win in 7 moves!"));
    let map = author.game().map().clone();
    assert_eq!(author.tap(Key::Enter).wait(40).screen(), "editor");

    author.look().push(Control::Play).type_keys("2R").wait(400);
    assert_eq!(author.tap(Key::Enter).screen(), "editor");
    assert_eq!(author.keys("u").rows(), ROOM);
    author.close().unwrap();
    assert!(author.home.saves().unfinished_games().is_empty());
    assert!(author.home.bests().load(&map).unwrap().is_none());
}

#[test]
fn a_finger_finds_the_way_back_from_a_trial() {
    let mut author = Author::on(ROOM, PHONE);
    author.push(Control::Play).wait(40);
    let targets = author.targets(PHONE);
    let (_, last_button) = targets
        .into_iter()
        .rfind(|(target, _)| target.button().is_some())
        .unwrap();
    assert_eq!(author.touch(last_button).screen(), "editor");
}

#[test]
fn a_finger_on_play_is_told_why_a_broken_map_cannot_be_played() {
    const RED: u32 = 0xff_5a6a;
    let mut author = Author::on("11111 1P0E1 11111", PHONE);
    let rooms = editor_rooms(author.canvas.viewport());
    let foot = rooms.zoom.pixels(rooms.explanation);
    let complains = |author: &Author| {
        author
            .canvas
            .frame()
            .rows(foot)
            .any(|row| row.contains(&RED))
    };
    assert!(!complains(&author));
    assert!(complains(author.push(Control::Play).look()));
    assert_eq!(author.screen(), "editor");
}
