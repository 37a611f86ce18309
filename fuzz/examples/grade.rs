//! Whatever a graded program prints can be read, and is quoted briefly and on one line.

#![no_main]

use so_long::grade::{Counting, Output, own_leaks};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // A zero byte stands for a key, between one piece of output and the next.
    let outputs: Vec<Output> = bytes.split(|byte| *byte == 0).map(Output::from).collect();
    for output in &outputs {
        output.wording();
        output.win_line();
        output.cause_of_death();
        let quoted = output.quoted();
        assert!(quoted.chars().count() < 200 && !quoted.contains(['\n', '\r', '\x1b']));
    }
    if let Counting::WrongAt(index) = Counting::of(&outputs) {
        assert!(index < outputs.len());
    }
    own_leaks(&String::from_utf8_lossy(bytes), "/so_long");
});
