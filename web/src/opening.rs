//! Opening a level that comes from outside the game: from a link, or from the Check page.

use std::sync::Arc;

use so_long::{
    app::{Editing, editor::Work},
    draw::Theme,
    map::{Map, Rules, decode},
    share::Shared,
};
use wasm_bindgen::prelude::*;

use crate::host::Host;

/// A level's title, theme, rules and map, as they cross from the worker.
type Packed<'a> = (&'a str, &'a str, Rules, &'a [u8]);

#[wasm_bindgen]
impl Host {
    /// Opens the level in a link over the menu, or says what is wrong with the link.
    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&mut self, link: &str) -> Result<(), JsError> {
        self.app.open_shared(Shared::from_text(link)?);
        Ok(())
    }

    /// Plays a level from [`pack_work`].
    #[wasm_bindgen(js_name = playChecked)]
    pub fn play_checked(&mut self, level: &[u8]) -> Result<(), JsError> {
        let work = unpack_work(level);
        let map = Map::parse(&decode(&work.bytes), work.rules)
            .map_err(|refusal| JsError::from(refusal.headline()))?;
        self.app
            .open_shared(Shared::new(Arc::new(map), work.title, work.theme));
        Ok(())
    }

    /// Opens the editor on a copy of a level from [`pack_work`].
    #[wasm_bindgen(js_name = editChecked)]
    pub fn edit_checked(&mut self, level: &[u8]) -> Result<(), JsError> {
        self.app.open_editor(Editing::copy_of(&unpack_work(level))?);
        Ok(())
    }
}

pub fn pack_work(work: &Work) -> Vec<u8> {
    let packed: Packed = (&work.title, work.theme.name(), work.rules, &work.bytes);
    postcard::to_allocvec(&packed).expect("it is plain data")
}

fn unpack_work(packed: &[u8]) -> Work {
    let (title, theme, rules, bytes): Packed =
        postcard::from_bytes(packed).expect("this program wrote it");
    Work {
        title: title.into(),
        theme: Theme::named(theme).unwrap_or_default(),
        rules,
        bytes: bytes.into(),
    }
}
