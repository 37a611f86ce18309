//! Looking things up in the table of bindings: what a key means, and what an action's key is called.

use super::{
    action::{Action, Scope},
    bindings::{ARROWS, BINDINGS, Binding, PLACES, SPARE_LETTERS},
    editor_bindings::EDITOR_BINDINGS,
    key::{Key, KeyboardLayout, PadButton},
    pad,
    touch::words::{self, GAME_DOCK, REPLAY_DOCK, REWORDINGS},
};
use crate::{
    draw::{ButtonId, Dock, DockButton, KeyLabel},
    map::Direction,
};

/// The words in braces that [`Keymap::fill_in`] replaces with the name of a key.
const PLACEHOLDERS: [(&str, Action); 8] = [
    ("{walk}", Action::Walk(Direction::Up)),
    ("{jump}", Action::Jump),
    ("{wait}", Action::Wait),
    ("{undo}", Action::Undo),
    ("{redo}", Action::Redo),
    ("{restart}", Action::Restart),
    ("{hint}", Action::Hint),
    ("{zoom}", Action::Zoom),
];

/// The words in braces that a tip may hold.
pub fn placeholders() -> Vec<&'static str> {
    PLACEHOLDERS.iter().map(|&(word, _)| word).collect()
}

/// What pressing a key does.
#[derive(Clone, Copy, Debug)]
pub struct Meaning {
    pub action: Action,
    /// Whether the action happens again and again while the key is held.
    pub repeats: bool,
}

/// An action that a screen offers, and its word for it there.
pub type Offer = (Action, &'static str);

/// The table of bindings as it applies under one keyboard layout.
#[derive(Default)]
pub struct Keymap {
    /// Whether touch is the input in use, so that no key is named.
    pub is_touch: bool,
    layout: KeyboardLayout,
    /// Each command letter that lies on a walking key, and the letter that stands in for it.
    moved: Vec<(Key, Key)>,
}

impl Keymap {
    pub fn new(layout: KeyboardLayout) -> Self {
        let displaced = layout.wasd.into_iter().map(Key::Char).filter(is_listed);
        let spare = SPARE_LETTERS
            .chars()
            .filter(|letter| !layout.wasd.contains(letter));
        Self {
            is_touch: false,
            layout,
            moved: displaced.zip(spare.map(Key::Char)).collect(),
        }
    }

    /// The key that does the job of one in the table. It differs only for a displaced command.
    fn actual(&self, scope: Scope, key: Key) -> Key {
        if scope == Scope::Editor {
            return key;
        }
        match self.moved.iter().find(|&&(displaced, _)| displaced == key) {
            Some(&(_, stand_in)) => stand_in,
            None => key,
        }
    }

    /// What `key` does on a screen of this scope, if anything.
    pub fn meaning(&self, scope: Scope, mut key: Key) -> Option<Meaning> {
        // Nobody walks in the editor, so every letter is free to be a command.
        if scope == Scope::Editor
            && let Some(letter) = key.character(self.layout)
        {
            key = Key::Char(letter);
        }
        for binding in bindings_in(scope) {
            for set in binding.keys.iter().chain(binding.quiet_keys) {
                let is_pressed = |&bound: &Key| self.actual(scope, bound) == key;
                if let Some(index) = set.iter().position(is_pressed) {
                    return Some(Meaning {
                        action: binding.actions[index],
                        repeats: binding.repeats,
                    });
                }
            }
        }
        None
    }

    /// What a gamepad's button does. `has_panel` is whether a panel holds up the game.
    pub fn pad_meaning(&self, scope: Scope, button: PadButton, has_panel: bool) -> Option<Meaning> {
        let key = pad::key_for(button, scope, has_panel);
        self.meaning(scope, self.actual(scope, key))
    }

    /// Whether an action happens again and again while its key or its button is held.
    pub fn repeats(&self, scope: Scope, action: Action) -> bool {
        bindings_in(scope).any(|binding| binding.repeats && binding.actions.contains(&action))
    }

    /// The name of an action's main key, or none under touch. The four arrows are named together.
    pub fn key_name(&self, scope: Scope, action: Action) -> String {
        if self.is_touch {
            return String::new();
        }
        for binding in bindings_in(scope) {
            if let Some(index) = binding.actions.iter().position(|&bound| bound == action) {
                let set = binding.keys[0];
                let named = if set == ARROWS {
                    set
                } else {
                    &set[index..=index]
                };
                return self.name_of_keys(scope, named);
            }
        }
        String::new()
    }

    /// The name of a set of keys, such as "U", "WASD" or "+ and -".
    fn name_of_keys(&self, scope: Scope, set: &[Key]) -> String {
        if set == ARROWS {
            // The arrows are shown in the order in which they lie on a keyboard.
            return "←↑↓→".into();
        }
        let names: Vec<String> = set
            .iter()
            .map(|&key| self.actual(scope, key).name(self.layout))
            .collect();
        let runs_together = set == PLACES || matches!(set[0], Key::Arrow(_));
        names.join(if runs_together { "" } else { " and " })
    }

    /// A label for each of the actions that a screen offers. Under touch, each has a button.
    pub fn labels(&self, scope: Scope, offers: &[Offer]) -> Vec<KeyLabel> {
        let label = |&(action, job)| KeyLabel {
            button: button_for(action),
            is_main: matches!(action, Action::Confirm | Action::Pause),
            ..KeyLabel::new(self.key_name(scope, action), job)
        };
        let is_usable = |label: &KeyLabel| !self.is_touch || label.button.is_some();
        offers.iter().map(label).filter(is_usable).collect()
    }

    /// The labels for the bar under a game. Under touch, the dock does their jobs.
    pub fn status_labels(&self, scope: Scope, offers: &[Offer]) -> Vec<KeyLabel> {
        self.labels(scope, if self.is_touch { &[] } else { offers })
    }

    /// The lines of the help for a scope.
    pub fn help(&self, scope: Scope) -> Vec<KeyLabel> {
        if self.is_touch {
            let line = |&(gesture, job)| KeyLabel::new(gesture, job);
            return words::help(scope).iter().map(line).collect();
        }
        let mut lines = Vec::new();
        for binding in bindings_in(scope) {
            let Some(text) = binding.help else {
                continue;
            };
            let others: Vec<String> = binding.keys[1..]
                .iter()
                .map(|set| self.name_of_keys(scope, set))
                .collect();
            let job = text.replace("{or}", &format!("(or {})", others.join(", or ")));
            let mut line = KeyLabel::new(self.name_of_keys(scope, binding.keys[0]), job);
            if let [only] = binding.actions {
                line.button = button_for(*only);
            }
            lines.push(line);
        }
        lines
    }

    /// `text` with the names of the game's keys in the place of `{undo}` and the like.
    pub fn fill_in(&self, text: &str) -> String {
        if self.is_touch {
            return in_words_of_touch(text);
        }
        let mut filled = text.to_owned();
        for (placeholder, action) in PLACEHOLDERS {
            filled = filled.replace(placeholder, &self.key_name(Scope::Game, action));
        }
        filled
    }
}

/// `text` with gestures and buttons in the place of keys and clicks.
fn in_words_of_touch(text: &str) -> String {
    let mut filled = text.to_owned();
    for (phrase, stand_in) in REWORDINGS {
        filled = filled.replace(phrase, stand_in);
    }
    for &(action, _, word) in GAME_DOCK.into_iter().flatten() {
        if let Some((placeholder, _)) = PLACEHOLDERS.iter().find(|(_, named)| *named == action) {
            filled = filled.replace(placeholder, word);
        }
    }
    filled
}

/// The buttons beside a game or a replay, which are shown only under touch.
pub fn dock(scope: Scope) -> Dock {
    let ranks = if scope == Scope::Replay {
        REPLAY_DOCK
    } else {
        GAME_DOCK
    };
    let button = |&(action, icon, word)| DockButton {
        icon,
        word,
        button: button_for(action),
    };
    ranks.map(|rank| rank.iter().map(button).collect())
}

/// What a click on a label's button does.
pub fn button_action(button: ButtonId) -> Option<Action> {
    all_actions().nth(button.0)
}

/// The button for an action's label. A label that stands for four directions has none.
fn button_for(action: Action) -> Option<ButtonId> {
    if matches!(action, Action::Walk(_) | Action::Select(_)) {
        return None;
    }
    all_actions()
        .position(|other| other == action)
        .map(ButtonId)
}

fn all_actions() -> impl Iterator<Item = Action> {
    all_bindings().flat_map(|binding| binding.actions).copied()
}

fn all_bindings() -> impl Iterator<Item = &'static Binding> {
    EDITOR_BINDINGS.iter().chain(BINDINGS)
}

fn bindings_in(scope: Scope) -> impl Iterator<Item = &'static Binding> {
    all_bindings().filter(move |binding| binding.scopes.contains(&scope))
}

/// Whether a label or the help names this key.
fn is_listed(key: &Key) -> bool {
    BINDINGS
        .iter()
        .flat_map(|binding| binding.keys)
        .any(|set| set.contains(key))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The characters at the places of WASD in QWERTY, AZERTY, Colemak, Dvorak, Bépo, Workman, Neo
    /// and Turkish F, and in a layout that is made to clash.
    const LAYOUTS: [&str; 9] = [
        "wasd", "zqsd", "wars", ",aoe", "éaui", "dash", "vuia", "guie", "rtup",
    ];

    fn keymap(letters: &str) -> Keymap {
        let wasd = letters.chars().collect::<Vec<_>>().try_into().unwrap();
        Keymap::new(KeyboardLayout { wasd })
    }

    #[test]
    fn under_every_layout_each_listed_key_can_be_pressed_and_does_what_its_row_says() {
        for letters in LAYOUTS {
            let keymap = keymap(letters);
            for binding in BINDINGS {
                for (set, &scope) in binding
                    .keys
                    .iter()
                    .flat_map(|set| binding.scopes.iter().map(move |scope| (set, scope)))
                {
                    let keys: Vec<Key> = set.iter().map(|&key| keymap.actual(scope, key)).collect();
                    assert!(
                        letters
                            .chars()
                            .all(|letter| !keys.contains(&Key::Char(letter)))
                    );
                    let actions: Vec<Action> = keys
                        .iter()
                        .map(|&key| keymap.meaning(scope, key).unwrap().action)
                        .collect();
                    assert_eq!(actions, binding.actions, "{letters}");
                }
            }
        }
    }

    #[test]
    fn under_every_layout_the_editors_letters_are_themselves_and_no_key_has_two_jobs() {
        for letters in LAYOUTS {
            let keymap = keymap(letters);
            let as_reported = |key: Key| {
                let is_there =
                    |place: &Key| place.character(keymap.layout).map(Key::Char) == Some(key);
                PLACES.iter().copied().find(is_there).unwrap_or(key)
            };
            for binding in bindings_in(Scope::Editor) {
                for set in binding.keys.iter().chain(binding.quiet_keys) {
                    for (&key, &action) in set.iter().zip(binding.actions) {
                        let meaning = keymap.meaning(Scope::Editor, as_reported(key));
                        assert_eq!(meaning.unwrap().action, action, "{letters}");
                    }
                }
            }
        }
    }

    #[test]
    fn no_spare_letter_has_a_job_of_its_own() {
        for binding in BINDINGS {
            for set in binding.keys.iter().chain(binding.quiet_keys) {
                for letter in SPARE_LETTERS.chars() {
                    assert!(!set.contains(&Key::Char(letter)), "{letter}");
                }
            }
        }
    }

    /// Players learn these keys, so neither a new command nor a new spare letter may move them.
    #[test]
    fn displaced_commands_stay_where_the_manual_says() {
        for (letters, moves) in [
            ("wasd", ""),
            ("zqsd", ""),
            ("wars", "R>T"),
            (",aoe", "E>T"),
            ("éaui", "U>T I>G"),
            ("dash", "H>T"),
            ("vuia", "V>T U>G I>B"),
            ("guie", "U>T I>B E>L"),
        ] {
            let keymap = keymap(letters);
            let name = |key: Key| key.name(keymap.layout);
            let describe = |&(from, to): &(Key, Key)| format!("{}>{}", name(from), name(to));
            let found: Vec<String> = keymap.moved.iter().map(describe).collect();
            assert_eq!(found.join(" "), moves, "{letters}");
        }
    }

    #[test]
    fn labels_show_the_layouts_own_keys() {
        for (letters, walk, commands) in [
            ("wasd", "WASD", "U R H"),
            ("wars", "WARS", "U T H"),
            ("guie", "GUIE", "T R H"),
        ] {
            let keymap = keymap(letters);
            assert_eq!(
                keymap.help(Scope::Game)[0].job,
                format!("Walk (or {walk}), or click a cell")
            );
            assert_eq!(keymap.fill_in("{undo} {restart} {hint}"), commands);
        }
    }
}
