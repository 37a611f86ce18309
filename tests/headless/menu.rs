//! The menu's pages, and the way from one level to the next.

use so_long::{
    app::{InputEvent, Key},
    draw::{
        BadMapView, CardFace, EndingView, GalleryView, HomeView, Point, ShownPage, Size, Target,
    },
    game::{Medal, Ticks},
    map::RuleOptions,
    store::{Saves, Shelf},
};

use crate::common::*;

const SIZE: Size = Size::new(1280, 720);
const NO_COIN: &str = "1111111 1P000E1 1111101";
const PAR_KEYS: &str = "2R";

/// A map that two steps to the right win. Each `number` gives another map.
fn short_map(number: usize) -> String {
    let bits = format!("{number:012b}");
    text(&format!(
        "1111111111111111111 10PCE1{bits}1 1111111111111111111"
    ))
}

fn shelf(home: &Sandbox, path: &str) -> Shelf {
    Shelf::of_paths(&[home.path(path)], RuleOptions::default()).unwrap()
}

/// As `so_long play PATH`, once the levels have been read.
fn playing(home: &Sandbox, path: &str) -> Player {
    let mut player = Player::menu_of(shelf(home, path), home.saves(), 0);
    player.wait(1).frame(SIZE);
    player
}

/// A home with a folder `maps` of this many maps.
fn with_maps(count: usize) -> Sandbox {
    let home = Sandbox::new();
    for number in 0..count {
        home.write(&format!("maps/m{number}.ber"), short_map(number));
    }
    home
}

/// The game at its first frame, with six worlds and a Classic of three levels each.
fn with_worlds(home: &Sandbox) -> Player {
    for number in 0..21 {
        let file = format!("worlds/w{}/l{number}.ber", number / 3);
        home.write(&file, short_map(number));
    }
    let mut shelf = shelf(home, "worlds");
    for pack in &mut shelf.packs {
        pack.is_built_in = true;
    }
    Player::menu_of(shelf, home.saves(), 0)
}

fn first_page(player: &Player) -> HomeView {
    match player.app.page() {
        Some(ShownPage::Home(view)) => view,
        _ => panic!("{} is shown", player.screen()),
    }
}

fn gallery(player: &Player) -> GalleryView {
    match player.app.page() {
        Some(ShownPage::Gallery(view)) => view,
        _ => panic!("{} is shown", player.screen()),
    }
}

fn bad_map(player: &Player) -> BadMapView {
    match player.app.page() {
        Some(ShownPage::BadMap(view)) => view,
        _ => panic!("{} is shown", player.screen()),
    }
}

fn ending(player: &Player) -> EndingView {
    match player.app.page() {
        Some(ShownPage::Ending(view)) => view,
        _ => panic!("{} is shown", player.screen()),
    }
}

/// Presses Enter, and returns the title of the level that opens.
fn open(player: &mut Player) -> String {
    player.tap(Key::Enter).wait(2).view().title.clone()
}

/// Presses Enter, and wins the level that opens at par.
fn win_next(player: &mut Player) -> &mut Player {
    player.tap(Key::Enter).wait(2).type_keys(PAR_KEYS)
}

fn click(player: &mut Player, wanted: Target) -> &mut Player {
    let mut targets = player.targets(SIZE).into_iter();
    let (_, point) = targets.find(|&(target, _)| target == wanted).unwrap();
    player.wait(30).send(InputEvent::Clicked(point)).wait(1)
}

#[test]
fn one_enter_starts_the_first_world_even_before_any_level_has_been_read() {
    let home = Sandbox::new();
    let mut player = Player::built_in(home.saves(), 0);
    player.loader_is_stalled = true;
    player.frame(SIZE);
    assert_eq!(player.tap(Key::Enter).wait(5).screen(), "home");
    player.loader_is_stalled = false;
    assert_eq!(player.wait(2).game().map().id(), first_level().map.id());
    assert!(player.tap(Key::Escape).tap(Key::Escape).app.is_done());
}

#[test]
fn one_enter_goes_on_from_where_the_player_stopped_and_not_from_a_skipped_level() {
    let home = Sandbox::new();
    let mut player = with_worlds(&home);
    win_next(&mut player)
        .tap(Key::Enter)
        .type_keys("L")
        .close()
        .unwrap();

    let mut player = with_worlds(&home);
    assert_eq!(open(&mut player), "2. l1");
    assert_eq!(player.game().moves(), 1);
    player.tap(Key::Escape).tap(DOWN).tap(Key::Enter).tap(RIGHT);
    win_next(&mut player).close().unwrap();

    let mut player = with_worlds(&home);
    let page = first_page(player.wait(1));
    assert_eq!((page.next.verb, &page.next.detail[..]), ("Go on", "w1"));
    assert_eq!(page.posters[0].score, "2/3 won, 2 gold");
    assert_eq!(
        page.posters[0].medals,
        [Some(Medal::Par), None, Some(Medal::Par)]
    );
    assert_eq!(open(&mut player), "1. l3");
}

#[test]
fn a_damaged_bookmark_is_kept_aside_and_play_starts_at_the_first_level() {
    let home = Sandbox::new();
    home.write(".local/share/so_long/bookmark.json", "{");
    let mut player = with_worlds(&home);
    assert_eq!(open(&mut player), "1. l0");
    assert_eq!(home.read(".local/share/so_long/bookmark.1.json"), "{");
    assert_eq!(home.saves().bookmark().unwrap().level, "l0");
}

#[test]
fn a_bookmark_from_a_later_release_is_left_alone() {
    let file = ".local/share/so_long/bookmark.json";
    let later = r#"{"version": 2, "pack": "w1", "level": "l4"}"#;
    let home = Sandbox::new();
    let mut player = with_worlds(home.write(file, later));
    assert_eq!(open(&mut player), "1. l0");
    assert_eq!(home.read(file), later);
    assert_eq!(player.warnings.len(), 1);
    assert!(player.warnings[0].contains("bookmark.json"));
}

#[test]
fn format_1_of_the_bookmark_stays_readable() {
    let saves = Saves::in_folder("tests/samples/bookmark-v1".into());
    let bookmark = saves.bookmark().unwrap();
    assert_eq!(bookmark.pack, "The Garden");
    assert_eq!(bookmark.level, "Good Morning");
}

#[test]
fn each_world_leads_into_the_next_and_the_last_to_the_ending() {
    let home = Sandbox::new();
    let mut player = with_worlds(&home);
    for world in 0..6 {
        for _ in 0..3 {
            win_next(&mut player);
        }
        let view = ending(player.tap(Key::Enter));
        if world < 5 {
            assert_eq!(view.heading, Some(format!("w{world}")));
            assert_eq!(view.cheer, "Gold on every level!");
            assert!(view.invitation.ends_with(&format!("w{}", world + 1)));
        } else {
            assert_eq!(
                (view.heading, view.tally.won, view.tally.levels),
                (None, 18, 18)
            );
        }
        player.frame(SIZE);
    }
    assert!(open(&mut player).starts_with("Endless 1"));
    assert_eq!(player.tap(Key::Escape).screen(), "home");
}

#[test]
fn escape_goes_back_one_step_to_the_page_of_the_world_that_play_has_reached() {
    let home = Sandbox::new();
    let mut player = with_worlds(&home);
    player.wait(1).tap(DOWN).tap(Key::Enter).tap(Key::End);
    win_next(&mut player).tap(Key::Enter);
    assert_eq!(ending(&player).cheer, "You have reached the end!");
    player.tap(Key::Enter).type_keys("L").tap(Key::Escape);
    let page = gallery(&player);
    assert_eq!((&page.title[..], page.selected), ("w1", 0));
    assert!(page.cards[0].is_under_way && !page.cards[1].is_under_way);
    assert_eq!(player.tap(Key::Escape).screen(), "home");
    assert!(player.tap(Key::Escape).app.is_done());
}

#[test]
fn the_arrows_follow_the_first_pages_rows_in_either_shape() {
    for (size, path) in [
        (SIZE, [3, 6, 9, 9, 9]),
        (Size::new(720, 1280), [3, 5, 7, 9, 9]),
    ] {
        let home = Sandbox::new();
        let mut player = with_worlds(&home);
        player.tap(RIGHT).tap(RIGHT).tap(RIGHT).tap(UP).frame(size);
        if size != SIZE {
            player.tap(Key::Home).tap(RIGHT);
        }
        assert_eq!(path.map(|_| first_page(player.tap(DOWN)).selected), path);
    }
}

#[test]
fn the_mouse_opens_everything_on_the_first_page() {
    let home = Sandbox::new();
    let mut player = with_worlds(&home);
    assert_eq!(click(player.wait(1), Target::Card(0)).view().title, "1. l0");
    for pack in 0..7 {
        click(player.tap(Key::Escape), Target::Card(1 + pack));
        assert_eq!(gallery(&player).title, format!("w{pack}"));
    }
    for (card, title) in [(8, "Daily"), (9, "Endless")] {
        click(player.tap(Key::Escape), Target::Card(card));
        assert!(player.wait(1).view().title.starts_with(title));
    }
}

#[test]
fn the_bests_of_release_1_0_0_are_found_in_classic() {
    let home = Sandbox::new();
    for entry in std::fs::read_dir("tests/samples/classic-bests-1.0.0").unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_name().unwrap().to_str().unwrap();
        home.write(
            &format!(".local/share/so_long/bests/{name}"),
            std::fs::read(&path).unwrap(),
        );
    }
    let mut player = Player::built_in(home.saves(), 0);
    assert!(
        first_page(player.wait(1)).extras[0]
            .detail
            .starts_with("20/20 won")
    );
    let page = gallery(
        player
            .tap(Key::End)
            .tap(LEFT)
            .tap(LEFT)
            .tap(LEFT)
            .tap(Key::Enter),
    );
    assert_eq!((&page.title[..], page.cards.len()), ("Classic", 20));
    assert!(page.cards.iter().all(|card| card.medal.is_some()));
}

#[test]
fn a_thousand_maps_scroll_by_keys_wheel_and_bar_and_only_a_page_is_shown() {
    let home = with_maps(1000);
    let mut player = playing(&home, "maps");
    for (key, first, selected) in [
        (Key::PageDown, 20, 20),
        (RIGHT, 20, 21),
        (UP, 15, 16),
        (Key::End, 980, 999),
        (DOWN, 980, 999),
        (Key::PageUp, 960, 979),
        (Key::Home, 0, 0),
        (Key::PageUp, 0, 0),
    ] {
        let page = gallery(player.tap(key));
        assert_eq!(
            (page.first, page.selected, page.cards.len()),
            (first, selected, 20),
            "{key:?}"
        );
    }
    for (notches, first, selected) in [
        (3, 15, 15),
        (-1, 10, 15),
        (i32::MAX, 980, 980),
        (i32::MIN, 0, 15),
    ] {
        let page = gallery(player.send(InputEvent::WheelTurned(notches)));
        assert_eq!((page.first, page.selected), (first, selected));
    }
    player
        .send(InputEvent::Clicked(Point::new(1256, 650)))
        .wait(1);
    assert_eq!(gallery(&player).first, 980);
    assert_eq!(gallery(&player).cards[7].score, "par 2");
    assert_eq!(
        click(&mut player, Target::Card(987)).view().title,
        "988. m987"
    );

    player.tap(Key::Escape).frame(Size::new(640, 360));
    let page = gallery(&player);
    assert!((page.first..page.first + page.cards.len()).contains(&987));
}

#[test]
fn a_pack_shows_its_name_and_author_in_letters_that_the_font_has() {
    let home = with_maps(2);
    let toml = "name = 'Лабиринт'\nauthor = 'Zoë'\n[[level]]\nfile = 'm0.ber'\ntitle = 'Été'\n";
    let page = gallery(&playing(home.write("maps/pack.toml", toml), "maps"));
    assert_eq!(page.title, "Labirint");
    assert_eq!(page.subtitle, "by Zoe · 0/2 won");
    assert_eq!(page.cards[0].title, "1. Ete");
}

#[test]
fn a_bad_map_shows_its_faults_and_next_passes_it_by_on_the_way_to_the_tally() {
    let home = with_maps(3);
    let mut player = playing(home.write("maps/m1.ber", text(NO_COIN)), "maps");
    assert!(matches!(&gallery(&player).cards[1].face, CardFace::Fault(fault) if !fault.is_empty()));
    let page = bad_map(player.tap(RIGHT).tap(Key::Enter));
    assert!(
        page.picture.is_some() && page.faults.len() == 3,
        "{:?}",
        page.faults
    );
    player.frame(SIZE);

    win_next(player.tap(Key::Escape).tap(LEFT));
    assert_eq!(open(&mut player), "3. m2");
    let tally = ending(player.type_keys("L 3R").tap(Key::Enter)).tally;
    assert_eq!((tally.won, tally.count(Medal::Par)), (2, 1));
    assert_eq!(
        gallery(player.tap(Key::Enter)).cards[2].score,
        "par 2   best 4"
    );
}

#[test]
fn a_map_of_stray_letters_has_its_picture_and_each_sentence_once() {
    let home = Sandbox::with_map("##### #PCE# #####");
    let page = bad_map(&playing(&home, "a.ber"));
    assert_eq!(page.picture.unwrap().marks.strays.len(), 12);
    assert_eq!(page.faults.len(), 2, "{:?}", page.faults);
    assert!(page.faults[0].ends_with("There are 11 more like it."));
}

#[test]
fn every_one_of_many_faults_can_be_scrolled_to() {
    let strays = "abcdefghijklmnopqrstuvwxyz";
    let home = Sandbox::with_map(&format!("{0} 1PCE{strays}1 {0}", "1".repeat(31)));
    let mut player = playing(&home, "a.ber");
    let count = bad_map(&player).faults.len();
    assert!(bad_map(&player).faults[count - 2].contains("6 more"));
    assert_eq!(bad_map(player.send(InputEvent::WheelTurned(2))).first, 2);
    assert_eq!(bad_map(player.tap(Key::End)).first, count - 1);
    assert_eq!(bad_map(player.tap(Key::Home)).first, 0);
    assert!(player.tap(Key::Escape).app.is_done());
}

#[test]
fn a_single_file_opens_at_once_and_keeps_saying_what_was_assumed() {
    let home = Sandbox::with_map("1111111 10PCE11 1111111 1N00001 1111111");
    let mut player = playing(&home, "a.ber");
    let prompt = player.wait(600).view().prompt.clone();
    assert_eq!(prompt.as_deref(), Some("Assumed: N is a beetle."));
    assert_eq!(player.game().ticks(), Ticks(0));
    assert_eq!(player.type_keys(PAR_KEYS).tap(Key::Enter).screen(), "level");
    assert!(player.tap(Key::Escape).app.is_done());
}

#[test]
fn a_level_that_is_not_read_yet_opens_when_it_is_unless_the_player_has_left() {
    let home = with_maps(2);
    for (keys, screen) in [
        (&[Key::Enter][..], "level"),
        (&[Key::Enter, Key::Escape], "menu"),
    ] {
        let mut player = Player::menu_of(shelf(&home, "maps"), home.saves(), 0);
        for &key in keys {
            player.tap(key).frame(SIZE);
        }
        assert_eq!(player.wait(1).screen(), screen);
    }
}

#[test]
fn several_packs_are_a_page_of_their_own() {
    let home = with_maps(2);
    let mut player = playing(home.write("maps/more/a.ber", short_map(9)), "maps");
    assert_eq!(gallery(&player).title, "2 packs");
    assert_eq!(gallery(player.tap(RIGHT).tap(Key::Enter)).title, "more");
    win_next(&mut player).tap(Key::Escape).tap(Key::Escape);
    assert_eq!(gallery(&player).cards[1].score, "1/1 won, 1 gold");
}

#[test]
fn a_levels_idea_is_shown_only_after_a_win_at_par() {
    let home = with_maps(2);
    home.write(
        "maps/pack.toml",
        "[[level]]\nfile = 'm0.ber'\nidea = 'Go right.'\n",
    );
    let mut player = playing(&home, "maps");
    let shows_idea = |player: &Player| {
        let panel = player.app.panel().unwrap_or_default();
        panel.lines.iter().any(|line| line.contains("Go right."))
    };
    assert!(!shows_idea(player.tap(Key::Enter)));
    assert!(!shows_idea(player.type_keys("L 3R").wait(200)));
    assert!(shows_idea(
        player.tap(Key::Char('r')).type_keys(PAR_KEYS).wait(200)
    ));
}

#[test]
fn an_idle_page_repaints_at_most_the_mascot() {
    let home = Sandbox::new();
    let mut player = with_worlds(&home);
    for most_pixels in [128 * 128, 0] {
        player.wait(30).frame(SIZE);
        for _ in 0..60 {
            player.wait(1).frame(SIZE);
            let changes = player.canvas.changes().iter();
            assert!(changes.map(|rect| rect.size().area()).sum::<usize>() <= most_pixels);
        }
        player.tap(DOWN).tap(Key::Enter);
    }
}

#[test]
fn a_pointer_that_rests_where_it_opened_a_world_chooses_no_level() {
    let home = Sandbox::new();
    let mut player = with_worlds(&home);
    player.wait(1).frame(SIZE);
    click(&mut player, Target::Card(1));
    let mut targets = player.targets(SIZE).into_iter();
    let (_, point) = targets.find(|found| found.0 == Target::Card(2)).unwrap();
    player.tap(Key::Escape).wait(30).frame(SIZE);

    player.send(InputEvent::Clicked(point)).frame(SIZE);
    assert_eq!(gallery(player.wait(5)).selected, 0);
    player.send(InputEvent::PointerMoved(point.offset(1, 1)));
    assert_eq!(gallery(player.wait(5)).selected, 0);
    player.send(InputEvent::PointerMoved(point.offset(20, 20)));
    assert_eq!(gallery(player.wait(5)).selected, 2);
}

#[test]
fn a_map_that_is_edited_while_the_menu_is_open_is_read_again() {
    let home = Sandbox::with_map("11111 1PCE1 11111");
    home.write("b.ber", text("11111 1PCE1 11111"));
    let mut player = playing(&home, ".");
    assert_eq!(gallery(player.wait(1)).cards[0].score, "par 2");
    home.write("a.ber", text("111111 1P0CE1 111111"));
    assert_eq!(gallery(player.wait(1)).cards[0].score, "par 3");

    home.write("a.ber", text("1111 1PE1 1111"));
    player.wait(1).tap(Key::Home).tap(Key::Enter);
    assert_eq!(player.wait(1).screen(), "bad map");
    home.write("a.ber", text("1111111 1P00CE1 1111111"));
    assert_eq!(player.wait(1).game().map().width(), 7);

    home.write("b.ber", text("111111 1P0CE1 111111"));
    player.type_keys("4R").tap(Key::Enter);
    assert_eq!(player.wait(1).game().map().width(), 6);
}

#[test]
fn the_card_for_a_new_level_offers_to_draw() {
    let home = Sandbox::new();
    let mut player = with_worlds(&home);
    let keys = gallery(player.tap(Key::End).tap(Key::Enter).wait(1)).keys;
    assert_eq!(keys.last().unwrap().job, "draw");
}
