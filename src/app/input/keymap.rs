//! Looking things up in the table of bindings: what a key means, and what an action's key is called.

use super::{
    action::{Action, Scope},
    bindings::{ARROWS, BINDINGS, Binding},
    key::Key,
};
use crate::{draw::KeyLabel, map::Direction};

/// The words in braces that [`Keymap::fill_in`] replaces with the name of a key.
const PLACEHOLDERS: [(&str, Action); 6] = [
    ("{walk}", Action::Walk(Direction::Up)),
    ("{jump}", Action::Jump),
    ("{undo}", Action::Undo),
    ("{restart}", Action::Restart),
    ("{hint}", Action::Hint),
    ("{map}", Action::WholeMap),
];

/// What pressing a key does.
#[derive(Clone, Copy, Debug)]
pub struct Meaning {
    pub action: Action,
    /// Whether the action happens again and again while the key is held.
    pub repeats: bool,
}

/// An action that a screen offers, and its word for it there.
pub type Offer = (Action, &'static str);

#[derive(Default)]
pub struct Keymap;

impl Keymap {
    /// What `key` does on a screen of this scope, if anything.
    pub fn meaning(&self, scope: Scope, key: Key) -> Option<Meaning> {
        for binding in bindings_in(scope) {
            for set in binding.keys.iter().chain(binding.quiet_keys) {
                if let Some(index) = set.iter().position(|&bound| bound == key) {
                    return Some(Meaning {
                        action: binding.actions[index],
                        repeats: binding.repeats,
                    });
                }
            }
        }
        None
    }

    /// The name of an action's main key, or of all the keys of its family.
    pub fn key_name(&self, scope: Scope, action: Action) -> String {
        match bindings_in(scope).find(|binding| binding.actions.contains(&action)) {
            Some(binding) => set_name(binding.keys[0]),
            None => String::new(),
        }
    }

    /// A label for each of the actions that a screen offers.
    pub fn labels(&self, scope: Scope, offers: &[Offer]) -> Vec<KeyLabel> {
        let label = |&(action, job)| KeyLabel::new(self.key_name(scope, action), job);
        offers.iter().map(label).collect()
    }

    /// The lines of the help for a scope.
    pub fn help(&self, scope: Scope) -> Vec<KeyLabel> {
        let mut lines = Vec::new();
        for binding in bindings_in(scope) {
            let Some(text) = binding.help else {
                continue;
            };
            let others: Vec<String> = binding.keys[1..].iter().map(|set| set_name(set)).collect();
            let job = text.replace("{or}", &format!("(or {})", others.join(", or ")));
            lines.push(KeyLabel::new(set_name(binding.keys[0]), job));
        }
        lines
    }

    /// `text` with the names of the game's keys in the place of `{undo}` and the like.
    pub fn fill_in(&self, text: &str) -> String {
        let mut filled = text.to_owned();
        for (placeholder, action) in PLACEHOLDERS {
            filled = filled.replace(placeholder, &self.key_name(Scope::Game, action));
        }
        filled
    }
}

fn bindings_in(scope: Scope) -> impl Iterator<Item = &'static Binding> {
    BINDINGS
        .iter()
        .filter(move |binding| binding.scopes.contains(&scope))
}

/// The name of a set of keys, such as "U", "WASD" or "+ and -".
fn set_name(set: &[Key]) -> String {
    if set == ARROWS {
        // The arrows are shown in the order in which they lie on a keyboard.
        return "←↑↓→".into();
    }
    let has_sign = set
        .iter()
        .any(|key| matches!(key, Key::Char(sign) if sign.is_ascii_punctuation()));
    let names: Vec<String> = set.iter().map(|key| key.name()).collect();
    names.join(if has_sign { " and " } else { "" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_in_the_table_does_what_its_row_says() {
        for binding in BINDINGS {
            for set in binding.keys.iter().chain(binding.quiet_keys) {
                for &scope in binding.scopes {
                    let meaning = |&key| Keymap.meaning(scope, key).unwrap().action;
                    assert_eq!(set.iter().map(meaning).collect::<Vec<_>>(), binding.actions);
                }
            }
        }
    }
}
