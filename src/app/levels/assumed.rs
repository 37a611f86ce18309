//! What `play` took for granted in order to read a map.

use crate::map::EnemyLetters;

/// The rule options that neither a pack nor a flag gave, and that the map needed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Assumed {
    /// The unknown capital letters, which were read as patrollers.
    pub enemy_letters: EnemyLetters,
    pub walkable_exit: bool,
}

impl Assumed {
    /// One sentence for the player, unless nothing was assumed.
    pub fn sentence(self) -> Option<String> {
        let mut clauses = Vec::new();
        let letters = self.enemy_letters.to_string();
        let letters: Vec<String> = letters.chars().map(name_of).collect();
        match &letters[..] {
            [] => {}
            [only] => clauses.push(format!("{only} is a beetle")),
            [others @ .., last] => {
                clauses.push(format!("{} and {last} are beetles", others.join(", ")));
            }
        }
        if self.walkable_exit {
            clauses.push("the locked exit can be crossed".into());
        }
        if clauses.is_empty() {
            return None;
        }
        Some(format!("Assumed: {}.", clauses.join(", and ")))
    }
}

/// A letter as a sentence names it. One that looks like a map's digit may be a slip for it.
fn name_of(letter: char) -> String {
    match letter {
        'O' | 'I' => format!("the letter {letter}"),
        _ => letter.into(),
    }
}
