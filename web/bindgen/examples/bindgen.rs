//! Does the work of `wasm-bindgen --target web`. As a member of this workspace it always has the
//! version that the game was built with, and it needs far fewer crates than that command.

use std::env;

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [profile, wasm, folder] = arguments.as_slice() else {
        bail!("usage: bindgen PROFILE GAME.wasm FOLDER");
    };
    Bindgen::new()
        .input_path(wasm)
        .out_name("so_long")
        .web(true)?
        .typescript(true)
        // The names of functions make a stack trace readable, but take much room.
        .remove_name_section(profile == "release")
        .remove_producers_section(true)
        .generate(folder)
}
