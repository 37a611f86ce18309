//! The game, with enemies allowed. `platform/process.rs` says why its `main` is C's.

#![no_main]

#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: so_long::platform::memory::HugePages = so_long::platform::memory::HugePages;

// SAFETY: with `no_main`, nothing else defines this symbol.
#[unsafe(no_mangle)]
extern "C" fn main() -> std::ffi::c_int {
    so_long::cli::main(so_long::map::Rules::BONUS)
}
