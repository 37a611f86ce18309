//! The command line: arguments, one file for each command, report formats and exit codes.

mod args;
mod argument;
mod commands;
mod expect;
mod failure;
mod load;
mod manual;
mod output;
mod progress_bar;
mod replay_input;
mod report;
mod run;
mod terminal;
mod usage;

pub use run::main;
