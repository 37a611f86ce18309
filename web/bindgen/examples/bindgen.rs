//! Does the work of `wasm-bindgen --target web`. As a member of this workspace it always has the
//! version that the game was built with, and it needs far fewer crates than that command.

use std::{env, path::Path};

use anyhow::{Result, bail};
use walrus::ModuleConfig;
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
        .generate(folder)?;
    if profile == "release" {
        shrink(&Path::new(folder).join("so_long_bg.wasm"))?;
    }
    Ok(())
}

/// Sorts the functions by name, which puts those that are alike within gzip's reach of each other.
/// Then it drops the names, which make a stack trace readable but take much room.
fn shrink(wasm: &Path) -> Result<()> {
    ModuleConfig::new()
        .function_order(|module, functions| {
            functions.sort_by_key(|function| &module.funcs.get(function.id()).name);
        })
        .generate_name_section(false)
        .generate_producers_section(false)
        .parse_file(wasm)?
        .emit_wasm_file(wasm)
}
