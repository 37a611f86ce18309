//! The game. `platform/process.rs` says why its `main` is C's.

#![no_main]

use std::ffi::{c_char, c_int};

use so_long::{
    cli,
    map::Rules,
    platform::{Allocator, process},
};

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

// SAFETY: with `no_main`, nothing else defines this symbol.
#[unsafe(no_mangle)]
extern "C" fn main(argc: c_int, argv: *const *const c_char) -> c_int {
    // SAFETY: these are the arguments of `main`.
    let args = unsafe { process::arguments(argc, argv) };
    cli::main(&args, Rules::default())
}
