//! `grade`'s judging, against programs that are only pretended. `tests/system/grade/` has real ones.

mod pretend;
mod reading;
mod verdicts;
