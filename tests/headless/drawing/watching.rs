//! `--watch` on a map that has faults.

use so_long::{
    app::{App, Key, SingleOptions},
    draw::{BadMapView, ShownPage, Theme},
    host::Disk,
    store::Watcher,
};

use super::*;
use crate::common::*;

fn page(player: &Player) -> BadMapView {
    match player.app.page() {
        Some(ShownPage::BadMap(view)) => view,
        _ => panic!("{} has no faults", player.screen()),
    }
}

#[test]
fn it_starts_on_an_empty_file_follows_each_save_and_plays_once_it_can() {
    let home = Sandbox::new();
    let watcher = Watcher::new(home.write("a.ber", "").path("a.ber"), Rules::BONUS);
    let options = SingleOptions {
        name: "a.ber".into(),
        theme: Theme::Frost,
        record: false,
        watch: true,
    };
    let app = App::unfinished(&watcher.read().unwrap_err(), options);
    let mut disk = Disk::new(home.saves());
    disk.watcher = Some(watcher);
    let mut player = Player::new(app, disk);
    assert_eq!(page(&player).faults[0], "The map is empty.");
    assert_eq!(page(&player).theme, Theme::Frost);

    home.write("a.ber", text("11111 1PcE 11111"));
    let marks = page(player.wait(12)).picture.unwrap().marks;
    assert_eq!(
        (marks.strays, marks.row_ends),
        (vec![(at(2, 1), 'c')], vec![at(4, 1)])
    );

    home.write("a.ber", text("11111 1PCE1 11111"));
    assert_eq!(
        player.wait(12).type_keys("2R").lines().last(),
        Some(&"You win in 2 moves!")
    );
    assert_eq!(player.view().theme, Theme::Frost);

    home.write("a.ber", text("1111111 1P1C0E1 1111111"));
    let picture = page(player.wait(12)).picture.unwrap();
    assert_eq!(
        (picture.grid.width(), marked_faults(&picture.marks)),
        (7, vec![at(3, 1), at(5, 1)])
    );
    assert!(player.tap(Key::Escape).app.is_done());
}

#[test]
fn a_key_that_is_let_go_under_the_faults_is_not_held_afterwards() {
    let rows = "1111111111 1P00000CE1 1111111111";
    let home = Sandbox::with_map(rows);
    let mut player = Player::watching_and_recording("a.ber", &home);
    home.write("a.ber", "1");
    player
        .down(RIGHT)
        .wait(12)
        .up(RIGHT)
        .tap(Key::Enter)
        .wait(200);
    assert!(player.place().0 <= 3, "{:?}", player.place());
}

#[test]
fn only_a_file_that_cannot_be_read_as_a_map_is_refused() {
    let home = Sandbox::with_map("111 1P");
    home.write("a.txt", "1");
    home.run("a.ber --watch").fails_with("DISPLAY is not set");
    home.run("a.ber").fails_with("not a rectangle");
    home.run("a.txt --watch").fails_with("must end in .ber");
    home.run("b.ber --watch").fails_with("cannot read the map");
}

#[test]
fn a_map_is_read_with_its_pack_only_while_it_is_watched() {
    let home = Sandbox::with_map("11111 1PCE1 11111");
    home.write("pack.toml", "theme = 'tomp'");
    home.run("a.ber --watch").fails_with("pack.toml:1:9");
    home.run("a.ber").fails_with("DISPLAY is not set");
}
