//! What the host asks of the page. `site/page.js` does each of these.

use wasm_bindgen::{Clamped, prelude::*};

#[wasm_bindgen(typescript_custom_section)]
const PAGE_TYPE: &str = r#"
export interface Page {
    putPatch(pixels: Uint8ClampedArray<ArrayBuffer>, x: number, y: number, width: number): void;
    setVeil(amount: number): void;
    play(samples: Int16Array, rate: number): void;
    solve(kind: number, job: number, question: Uint8Array): void;
    stopSolving(): void;
    copy(text: string): void;
    copyQuietly(text: string): void;
    copyLink(code: string): void;
    paste(): void;
    download(name: string, bytes: Uint8Array<ArrayBuffer>): void;
    visit(page: string): void;
    setFullScreen(isOn: boolean): void;
    warn(text: string): void;
    narrate(title: string, status: string, message: string): void;
}
"#;

// A slice that is passed to the page is a view of our memory, and lasts only for the call.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Page")]
    pub type Page;

    /// Shows rows of RGBA pixels, with their top left corner at this place.
    #[wasm_bindgen(method, js_name = putPatch)]
    pub fn put_patch(this: &Page, pixels: Clamped<&[u8]>, x: i32, y: i32, width: i32);

    /// Fades the picture into the dark: 0 is not at all, and 255 covers everything.
    #[wasm_bindgen(method, js_name = setVeil)]
    pub fn set_veil(this: &Page, amount: u8);

    #[wasm_bindgen(method)]
    pub fn play(this: &Page, samples: &[i16], rate: u32);

    /// Has a worker answer a question, and gives up on any earlier one of the same kind.
    #[wasm_bindgen(method)]
    pub fn solve(this: &Page, kind: usize, job: u32, question: &[u8]);

    #[wasm_bindgen(method, js_name = stopSolving)]
    pub fn stop_solving(this: &Page);

    #[wasm_bindgen(method)]
    pub fn copy(this: &Page, text: &str);

    #[wasm_bindgen(method, js_name = copyQuietly)]
    pub fn copy_quietly(this: &Page, text: &str);

    /// Reads the clipboard, and later calls the host's `pasted`.
    #[wasm_bindgen(method)]
    pub fn paste(this: &Page);

    /// Copies a link to this site that holds a level's code.
    #[wasm_bindgen(method, js_name = copyLink)]
    pub fn copy_link(this: &Page, code: &str);

    #[wasm_bindgen(method)]
    pub fn download(this: &Page, name: &str, bytes: &[u8]);

    /// Goes to the page of the site that has this name after its `#`.
    #[wasm_bindgen(method)]
    pub fn visit(this: &Page, page: &str);

    #[wasm_bindgen(method, js_name = setFullScreen)]
    pub fn set_full_screen(this: &Page, is_on: bool);

    #[wasm_bindgen(method)]
    pub fn warn(this: &Page, text: &str);

    #[wasm_bindgen(method)]
    pub fn narrate(this: &Page, title: &str, status: &str, message: &str);
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    pub fn milliseconds() -> f64;

    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(text: &str);
}

/// Has a panic say what it was. Without this, the console shows only "unreachable".
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
}
