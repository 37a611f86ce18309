//! The keys that are down, and the repeating of the newest at our own pace.

use super::{action::Action, key::Key, keymap::Meaning};

/// The ticks before a held key first repeats, and between its repeats.
const REPEAT_DELAY: u32 = 20;
const REPEAT_INTERVAL: u32 = 5;

/// `K` tells one key from another. A button under a finger is known by its action.
pub struct HeldKeys<K = Key> {
    /// Each key that is down, with the action that it had when it was pressed.
    down: Vec<(K, Action)>,
    repeating: Option<Repeating<K>>,
}

struct Repeating<K> {
    key: K,
    action: Action,
    ticks_held: u32,
}

impl<K> Default for HeldKeys<K> {
    fn default() -> Self {
        Self {
            down: Vec::new(),
            repeating: None,
        }
    }
}

impl<K: Copy + PartialEq> HeldKeys<K> {
    pub fn contains(&self, key: K) -> bool {
        self.down.iter().any(|&(held, _)| held == key)
    }

    /// Notes that a key went down, which ends any other key's repeating.
    pub fn press(&mut self, key: K, meaning: Meaning) {
        let action = meaning.action;
        self.down.push((key, action));
        self.repeating = meaning.repeats.then_some(Repeating {
            key,
            action,
            ticks_held: 0,
        });
    }

    /// Notes that a key came up. Returns its action, unless another key still holds that.
    pub fn release(&mut self, key: K) -> Option<Action> {
        if let Some(repeating) = &self.repeating
            && repeating.key == key
        {
            self.repeating = None;
        }
        let index = self.down.iter().position(|&(held, _)| held == key)?;
        let (_, action) = self.down.remove(index);
        let is_still_held = self.down.iter().any(|&(_, other)| other == action);
        (!is_still_held).then_some(action)
    }

    /// Lets go of every key, and returns their actions.
    pub fn release_all(&mut self) -> Vec<Action> {
        self.repeating = None;
        self.down.drain(..).map(|(_, action)| action).collect()
    }

    /// Advances by a tick, and returns an action if one is due to repeat.
    pub fn tick(&mut self) -> Option<Action> {
        let repeating = self.repeating.as_mut()?;
        repeating.ticks_held += 1;
        let is_due = repeating.ticks_held >= REPEAT_DELAY
            && repeating.ticks_held.is_multiple_of(REPEAT_INTERVAL);
        is_due.then_some(repeating.action)
    }
}
