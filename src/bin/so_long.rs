//! The game. `platform/process.rs` says why its `main` is C's.

#![no_main]

use so_long::{cli, map::Rules, platform::Allocator};

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

// SAFETY: with `no_main`, nothing else defines this symbol.
#[unsafe(no_mangle)]
extern "C" fn main() -> std::ffi::c_int {
    cli::main(Rules::default())
}
