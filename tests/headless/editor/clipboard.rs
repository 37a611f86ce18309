//! Pasting what another program has copied. The cursor starts at (3, 3).

use so_long::{draw::Theme, map::ExitRule, share::Shared};

use super::*;

const LINE: &str = "111111 1P~CE1 111111";

impl Author {
    /// Copies `text` in another window, comes back and pastes.
    fn paste_from_elsewhere(&mut self, text: &str) -> &mut Self {
        self.send(InputEvent::FocusLost).wait(1).clipboard = Some(text.into());
        self.tap(Key::Ctrl('v')).wait(1);
        self.look()
    }
}

#[test]
fn a_maps_text_replaces_the_map_however_a_chat_has_wrapped_it() {
    let wrapped = "\u{feff}```text\r\n  111111\r\n  1P~CE1 \r\n  111111\r\n```\r\n\r\n";
    for pasted in [&text(LINE), wrapped] {
        let mut author = Author::on(ROOM, DESKTOP);
        author.tap(Key::Ctrl('a'));
        assert_eq!(author.paste_from_elsewhere(pasted).rows(), LINE);
        assert_eq!(author.keys("xuu").rows(), ROOM);
    }
}

#[test]
fn a_code_brings_its_rules_and_gives_an_untouched_level_its_title() {
    let rules = Rules {
        exit: ExitRule::Walkable,
        ..Rules::BONUS
    };
    let map = so_long::map::Map::parse(&text(LINE), rules).unwrap();
    let code = Shared::new(map.into(), "Slip".into(), Theme::Frost)
        .to_code()
        .unwrap();
    for (keys, title) in [("", "Slip"), (" ", "My level")] {
        let mut author = Author::on(ROOM, DESKTOP);
        author.keys(keys);
        author.paste_from_elsewhere(&format!("Try https://a.example/#{code}!"));
        assert_eq!(author.rows(), LINE);
        assert_eq!(author.app.document().unwrap().rules(), rules);
        assert_eq!(author.app.title(), format!("so_long: editing {title}"));
    }

    let mut author = Author::on(ROOM, DESKTOP);
    author.paste_from_elsewhere(&code[..code.len() - 4]);
    assert!(author.notice().contains("cut short"));
    assert_eq!(author.rows(), ROOM);
}

#[test]
fn a_piece_passes_through_the_systems_clipboard_and_other_text_is_not_pasted() {
    let mut author = Author::on(ROOM, DESKTOP);
    for other in ["", "Call me at 10."] {
        assert_eq!(author.paste_from_elsewhere(other).rows(), ROOM);
        assert!(author.notice().starts_with("First copy"));
    }
    author.keys("^").paste_from_elsewhere("1C\n$1");
    assert_eq!(
        author.rows(),
        "1111111 1P00001 1001C01 100$101 1C000E1 1111111"
    );
    author.tap(Key::Ctrl('x')).wait(1);
    assert_eq!(author.clipboard.as_deref(), Some("1C\n$1\n"));
    assert_eq!(
        author.keys("<").paste_from_elsewhere("").rows(),
        "1111111 1P00001 101C001 10$1001 1C000E1 1111111"
    );
}
