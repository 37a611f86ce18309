//! The Saves page's work. Each call gives the lines to show, the first of which sums up.

use so_long::{
    map::{Fault, MAX_BYTES},
    store::Parcel,
};
use wasm_bindgen::prelude::*;

use crate::host::Host;

#[wasm_bindgen]
impl Host {
    /// Has the page download all of the saves, as a file of this name.
    #[wasm_bindgen(js_name = exportSaves)]
    pub fn export_saves(&self, name: &str) -> Result<Vec<String>, JsError> {
        let mut passed_over = Vec::new();
        let parcel = self.saves.export(&mut passed_over)?;
        self.services
            .page
            .download(name, parcel.to_text().as_bytes());
        let mut lines = vec![parcel.counts().exported()];
        lines.extend(passed_over.iter().map(ToString::to_string));
        Ok(lines)
    }

    /// Adds the saves in the file of this name, and has the menu show them.
    #[wasm_bindgen(js_name = importSaves)]
    pub fn import_saves(&mut self, name: &str, bytes: &[u8]) -> Result<Vec<String>, JsError> {
        let imported = self.saves.import(&Parcel::parse(bytes, name.as_ref())?)?;
        self.open_menu();
        let mut lines = vec![imported.to_string()];
        lines.extend(imported.notes);
        // A browser's storage fails as a whole, so one reason stands for all.
        lines.extend(imported.failures.into_iter().next());
        Ok(lines)
    }
}

/// Refuses a file of this length, before it is read, if the desktop would.
#[wasm_bindgen(js_name = checkLength)]
pub fn check_length(length: f64) -> Result<(), JsError> {
    if length > MAX_BYTES as f64 {
        return Err(Fault::TooLarge.into());
    }
    Ok(())
}
