//! How the editor meets files and the menu.

mod drafts;
mod menu;
mod options;
mod saving;

use so_long::{
    app::{
        App, Editing, InputEvent, Key,
        editor::{OwnWork, Work},
    },
    draw::{MENU_VIEWPORT, Target},
    edit::Document,
    host::Disk,
    map::Rules,
    store::MapFile,
};

use crate::common::*;

/// The cursor starts in the middle, where the pencil makes a wall.
const ROOM: &str = "1111111 1P000C1 1000001 10000E1 1111111";
const ROOM_WITH_WALL: &str = "1111111 1P000C1 1001001 10000E1 1111111";
const ROOM_WITH_COIN: &str = "1111111 1P000C1 100C001 10000E1 1111111";
const DATA: &str = ".local/share/so_long";
const SAVE: Key = Key::Ctrl('s');
const COIN: Key = Key::Char('3');
const ICE: Key = Key::Char('0');
const OTHER_ANSWER: Key = Key::Char('n');
/// A draft has been written after this many ticks.
const A_WHILE: usize = 70;

/// As `so_long edit NAME`, under these rules.
fn edit_under(rules: Rules, name: &str, home: &Sandbox) -> Player {
    let file = MapFile::new(&home.path(name)).unwrap();
    let editing = match file.read().unwrap() {
        Some(bytes) => {
            let work = Work {
                title: name.into(),
                rules,
                bytes: bytes.into(),
                ..Work::default()
            };
            Editing::saved_in(file.home().clone(), &work).unwrap()
        }
        None => Editing {
            document: Document::new_level_under(rules),
            home: file.home().clone(),
            offers_drafts: true,
            ..Editing::new_level()
        },
    };
    let mut disk = Disk::new(home.saves());
    disk.workshop.file = Some(file);
    let mut player = Player::new(App::editor(editing), disk);
    player.wait(1);
    player
}

fn edit(home: &Sandbox) -> Player {
    edit_under(Rules::default(), "a.ber", home)
}

fn own_work(home: &Sandbox) -> OwnWork {
    home.saves().own_work(&mut Vec::new())
}

fn text_of(work: &Work) -> &str {
    str::from_utf8(&work.bytes).unwrap()
}

/// The map of each draft that has been left.
fn left_drafts(home: &Sandbox) -> Vec<String> {
    let drafts = own_work(home).drafts;
    let mut texts: Vec<String> = drafts
        .iter()
        .map(|left| text_of(&left.draft.work).into())
        .collect();
    texts.sort();
    texts
}

trait Editor {
    fn press(&mut self, keys: &[Key]) -> &mut Self;

    fn type_text(&mut self, text: &str) -> &mut Self;

    /// Clicks on the first thing that `is_wanted`.
    fn click_on(&mut self, is_wanted: impl Fn(Target) -> bool) -> &mut Self;
}

impl Editor for Player {
    fn press(&mut self, keys: &[Key]) -> &mut Self {
        for &key in keys {
            self.tap(key).wait(2);
        }
        self
    }

    fn type_text(&mut self, text: &str) -> &mut Self {
        for character in text.chars() {
            self.send(InputEvent::Typed(character));
            self.tap(Key::Char(character.to_ascii_lowercase()));
        }
        self
    }

    fn click_on(&mut self, is_wanted: impl Fn(Target) -> bool) -> &mut Self {
        let targets = self.wait(40).targets(MENU_VIEWPORT.size);
        let (_, point) = targets.into_iter().find(|it| is_wanted(it.0)).unwrap();
        self.send(InputEvent::Clicked(point)).wait(2)
    }
}
