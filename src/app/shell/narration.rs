//! What is in the window, in words, for a host that can give them to a screen reader.

use super::app::App;
use crate::{
    app::wording::counted,
    draw::{CardFace, EditorView, GalleryView, HomeView, Panel, ShownPage, View},
    game::Game,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Narration {
    /// The level or the page, such as "Good morning".
    pub title: String,
    /// The status bar, such as "Moves 0, par 37, 1 coin left", or what is chosen in a menu.
    pub status: String,
    /// The panel or the line that lies over the game, if any does.
    pub message: String,
}

impl App {
    pub fn narration(&mut self) -> Narration {
        let mut narration = match self.page() {
            Some(page) => page_in_words(page),
            None => Narration::default(),
        };
        if let Some(editor) = self.screens.editor_view(&self.session) {
            narration = editor_in_words(editor);
        }
        let mut par = None;
        if let Some(view) = self.view() {
            narration.title = view.title.clone();
            narration.message = top_line(view).cloned().unwrap_or_default();
            par = view.par.map(|par| par.moves);
        }
        if let Some(game) = self.game() {
            narration.status = status_bar_in_words(game, par);
        }
        if let Some(panel) = self.panel() {
            narration.message = panel_in_words(panel);
        }
        narration
    }
}

fn top_line(view: &View) -> Option<&String> {
    [&view.notice, &view.banner, &view.prompt]
        .into_iter()
        .find_map(Option::as_ref)
}

fn status_bar_in_words(game: &Game, par: Option<u32>) -> String {
    let mut parts = vec![format!("Moves {}", game.moves())];
    if let Some(par) = par {
        parts.push(format!("par {par}"));
    }
    parts.push(match game.coins_left() {
        0 => "exit open".into(),
        coins => format!("{} left", counted(coins, "coin")),
    });
    parts.join(", ")
}

fn panel_in_words(panel: Panel) -> String {
    let mut parts = vec![panel.title];
    parts.extend(panel.lines);
    for label in panel.table.iter().chain(&panel.keys) {
        parts.push(match label.key.as_str() {
            "" => label.job.clone(),
            key => format!("{key}: {}", label.job),
        });
    }
    as_sentences(parts)
}

fn editor_in_words(editor: EditorView) -> Narration {
    let mut status = Vec::new();
    if let Some(cursor) = editor.cursor {
        let row = cursor.y + 1;
        let column = cursor.x + 1;
        let tile = editor.cursor_tile;
        status.push(format!("Row {row}, column {column}: {tile}"));
    }
    status.push(editor.verdict.headline.clone());
    if let Some(remark) = editor.verdict.remarks.first() {
        status.push(remark.text.clone());
    }
    let explanation = editor.explanation;
    Narration {
        title: editor.title,
        status: as_sentences(status),
        message: as_sentences(vec![explanation.label.job, explanation.text]),
    }
}

fn page_in_words(page: ShownPage) -> Narration {
    let (title, status) = match page {
        ShownPage::Home(home) => (String::new(), chosen_at_home(&home)),
        ShownPage::Gallery(gallery) => (gallery.title.clone(), chosen_card(&gallery)),
        ShownPage::BadMap(bad_map) => (bad_map.title, as_sentences(bad_map.faults)),
        ShownPage::Ending(ending) => (
            ending.heading.unwrap_or_default(),
            as_sentences(vec![ending.cheer, ending.invitation]),
        ),
    };
    Narration {
        title,
        status,
        message: String::new(),
    }
}

fn chosen_at_home(home: &HomeView) -> String {
    let next = &home.next;
    let mut choices = vec![format!("{}: {}, {}", next.verb, next.title, next.detail)];
    for poster in &home.posters {
        choices.push(format!("{}: {}", poster.name, poster.score));
    }
    for extra in &home.extras {
        choices.push(format!("{}: {}", extra.title, extra.detail));
    }
    choices.swap_remove(home.selected)
}

fn chosen_card(gallery: &GalleryView) -> String {
    let Some(index) = gallery.selected_in_sight() else {
        return String::new();
    };
    let card = &gallery.cards[index];
    let place = format!("{} of {}", gallery.selected + 1, gallery.count);
    let mut parts = vec![card.title.clone(), place];
    // A wide gap parts the figures on a card.
    parts.extend(card.score.split("  ").map(|figure| figure.trim().into()));
    if let Some(medal) = card.medal {
        parts.push(format!("{} medal", medal.name()));
    }
    if let CardFace::Fault(fault) = &card.face {
        parts.push(fault.clone());
    }
    if card.is_under_way {
        parts.push("under way".into());
    }
    parts.retain(|part| !part.is_empty());
    parts.join(", ")
}

/// Joins `parts`, and ends each with a full stop if it has no other ending.
fn as_sentences(mut parts: Vec<String>) -> String {
    parts.retain(|part| !part.is_empty());
    for part in &mut parts {
        if !part.ends_with(['.', '!', '?', ':']) {
            part.push('.');
        }
    }
    parts.join(" ")
}
