//! Copying and pasting: a part of the map, a map's text from anywhere, or a shared level's code.

use super::state::EditorScreen;
use crate::{
    app::{editor::keeping::Work, messages::Request, session::Session},
    draw::{Tone, ToolKind},
    edit::{Clip, Document},
    map::{Cell, Rules, Tile},
    share::{ShareError, Shared},
};

const NOTHING_TO_PASTE: &str = "First copy a part of the map, a map's text or a code.";

impl EditorScreen {
    pub(super) fn copy(&mut self, session: &mut Session) {
        let Some(area) = self.bench.selected_area() else {
            self.choose_tool(ToolKind::Select);
            return self.say(Tone::Plain, "First drag a box round a part of the map.");
        };
        let clip = self.bench.document.copy(area);
        session.request(Request::CopyQuietly(clip.to_text()));
        self.clip = Some(clip);
        self.has_latest_copy = true;
        let size = format!("{}×{}", area.width(), area.height());
        self.say(Tone::Good, format!("{size} cells are ready to paste."));
    }

    pub(super) fn cut(&mut self, session: &mut Session) {
        self.copy(session);
        if let Some(area) = self.bench.selected_area() {
            self.bench.clear(area);
        }
    }

    /// The system's clipboard is read only if it may hold something newer than the editor's own
    /// copy, because a browser asks for leave to read it.
    pub(super) fn paste(&mut self, session: &mut Session) {
        if self.has_latest_copy {
            self.paste_own_clip();
        } else {
            session.request(Request::Paste);
        }
    }

    /// Pastes what the system's clipboard holds or, if that is no map or code, the editor's own copy.
    pub(super) fn paste_text(&mut self, text: &str) {
        self.end_drag();
        self.stop_resizing();
        let rows = rows_in(text);
        let is_own_clip = self
            .clip
            .as_ref()
            .is_some_and(|clip| clip.to_text() == rows);
        if is_own_clip {
            return self.paste_own_clip();
        }
        let rules = self.bench.document.rules_for(&rows);
        if is_mostly_tiles(&rows, rules) {
            return self.paste_map(rows.as_bytes(), rules);
        }
        match Shared::from_text(text) {
            Ok(level) => {
                let work = Work::copy_of(&level.map, level.title, level.theme);
                self.keeper.take_title_and_theme(&work);
                self.paste_map(&work.bytes, work.rules);
            }
            Err(ShareError::NoCode | ShareError::TextTooLong) => self.paste_own_clip(),
            Err(why) => self.say(Tone::Bad, format!("Cannot paste: {why}.")),
        }
    }

    /// A whole map takes the place of the one in hand, and a piece of one floats on it.
    fn paste_map(&mut self, bytes: &[u8], rules: Rules) {
        let other = match Document::from_bytes(bytes, rules) {
            Ok(other) => other,
            Err(why) => return self.say(Tone::Bad, format!("Cannot paste: {why}.")),
        };
        let has = |tile| !other.grid().all(tile).is_empty();
        let is_whole = has(Tile::Player) && has(Tile::Exit);
        if !is_whole && self.bench.document.area().contains(other.area().last) {
            return self.paste_clip(other.copy(other.area()));
        }
        self.bench.document.replace_with(other);
        self.bench.follow_new_size();
        self.say(Tone::Good, "Pasted a whole map. Undo goes back.");
    }

    fn paste_own_clip(&mut self) {
        match self.clip.clone() {
            Some(clip) => self.paste_clip(clip),
            None => self.say(Tone::Plain, NOTHING_TO_PASTE),
        }
    }

    /// Pastes at the cursor or, if none is shown, in the middle of the view.
    fn paste_clip(&mut self, clip: Clip) {
        if !self.shows_cursor {
            let middle = self.bench.spot_at(self.bench.lens.room.area.centre()).cell;
            self.cursor = Cell::new(
                middle.x.saturating_sub(clip.width() / 2),
                middle.y.saturating_sub(clip.height() / 2),
            );
        }
        self.bench.paste(clip, self.cursor);
        self.choose_tool(ToolKind::Select);
        self.say(Tone::Good, "Pasted. Drag it into place.");
    }
}

/// The lines of `text`, without the indents, blank lines and fences that a page or a chat adds.
fn rows_in(text: &str) -> String {
    let mut rows = String::new();
    for line in text.trim_start_matches('\u{feff}').lines().map(str::trim) {
        if !line.is_empty() && !line.starts_with("```") {
            rows += line;
            rows.push('\n');
        }
    }
    rows
}

/// Whether `rows` are meant as a map, though it may have stray letters.
fn is_mostly_tiles(rows: &str, rules: Rules) -> bool {
    let letters = rows.chars().filter(|letter| !letter.is_whitespace());
    let tiles = letters.clone().filter_map(|letter| rules.tile(letter));
    2 * tiles.count() > letters.count()
}
