//! `so_long completions` and `so_long man`. Both are made from the definition of the flags.

use clap::{Arg, Command, CommandFactory, ValueHint, builder::StyledStr};
use clap_complete::Shell;
use roff::{Inline, Roff, bold, italic, roman};

use super::{
    args::{CODES, Cli, EDITING, PACKS, SAVES, STATUS, TILES},
    failure::{Failure, Status},
};
use crate::platform::process::print;

/// The day of this version's release, for the foot of the man page.
const RELEASE_DATE: &str = "2027-01-02";
/// The section of the manual that holds games.
const SECTION: &str = "6";
/// mandoc wants lines of at most 80 bytes, and escaping makes them longer.
const LINE_BYTES: usize = 64;

/// Prints the script that teaches a shell to complete this program's arguments.
pub(super) fn completions(shell: Shell, bonus: bool) -> Result<Status, Failure> {
    let program = if bonus { "so_long_bonus" } else { "so_long" };
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), program, &mut script);
    if shell == Shell::Bash {
        script.extend(bash_paths(program).bytes());
    }
    print(script)?;
    Ok(Status::Yes)
}

/// Bash code that wraps clap's, which offers no path wherever a command or a flag also fits.
fn bash_paths(program: &str) -> String {
    let mut cli = Cli::command();
    cli.build();
    let mut commands = Vec::new();
    let mut pathless = Vec::new();
    for command in cli.get_subcommands() {
        commands.push(command.get_name());
        if !command.get_positionals().any(is_path) {
            pathless.push(command.get_name());
        }
    }
    include_str!("../../packaging/paths.bash")
        .replace("PROGRAM", program)
        .replace("COMMANDS", &commands.join("|"))
        .replace("PATHLESS", &pathless.join("|"))
}

fn is_path(arg: &Arg) -> bool {
    matches!(
        arg.get_value_hint(),
        ValueHint::AnyPath | ValueHint::FilePath | ValueHint::DirPath
    )
}

/// Prints one man page for all the commands. clap_mangen is not used, as it makes a page for each,
/// and mandoc finds fault with them.
pub(super) fn man() -> Result<Status, Failure> {
    let mut cli = Cli::command().disable_help_subcommand(true);
    cli.build();
    let mut page = Roff::new();
    let source = format!("so_long {}", env!("CARGO_PKG_VERSION"));
    page.control("TH", ["SO_LONG", SECTION, RELEASE_DATE, &source]);

    page.control("SH", ["NAME"]);
    add_prose(&mut page, &format!("so_long - {}", plain(cli.get_about())));

    page.control("SH", ["SYNOPSIS"]);
    add_lines(&mut page, &usage(&cli), bold);

    page.control("SH", ["EXAMPLES"]);
    let examples = plain(cli.get_before_help());
    add_lines(&mut page, examples.trim_start_matches("Examples:"), roman);

    page.control("SH", ["OPTIONS"]);
    add_arguments(&mut page, &cli);

    for command in cli.get_subcommands() {
        page.control("SH", [command.get_name().to_uppercase().as_str()]);
        add_lines(&mut page, &usage(command), bold);
        page.control("PP", []);
        add_prose(&mut page, &plain(command.get_about()));
        add_arguments(&mut page, command);
    }

    page.control("SH", ["TILES"]);
    add_lines(&mut page, TILES.trim_start_matches("Tiles:"), roman);

    page.control("SH", ["PACKS"]);
    add_prose(&mut page, PACKS.trim_start_matches("Packs:"));

    page.control("SH", ["EDITING"]);
    add_prose(&mut page, EDITING.trim_start_matches("Editing:"));

    page.control("SH", ["CODES"]);
    add_prose(&mut page, CODES.trim_start_matches("Codes:"));

    page.control("SH", ["MOVING SAVES"]);
    add_prose(&mut page, SAVES.trim_start_matches("Saves:"));

    page.control("SH", ["NOTES"]);
    add_prose(&mut page, STATUS);
    print(page.render())?;
    Ok(Status::Yes)
}

/// A piece of help without its colours, or nothing if there is none.
fn plain(help: Option<&StyledStr>) -> String {
    help.map(ToString::to_string).unwrap_or_default()
}

fn usage(command: &Command) -> String {
    let usage = command.clone().render_usage().to_string();
    usage.trim_start_matches("Usage:").to_owned()
}

/// Adds lines that keep their breaks.
fn add_lines(page: &mut Roff, text: &str, font: fn(String) -> Inline) {
    page.control("nf", []);
    for line in text.trim().lines() {
        page.text([font(line.trim().to_owned())]);
    }
    page.control("fi", []);
}

/// Adds text that `man` fits to the reader's terminal.
fn add_prose(page: &mut Roff, text: &str) {
    let mut line = String::new();
    for word in text.split_whitespace() {
        if !line.is_empty() && line.len() + word.len() > LINE_BYTES {
            page.text([roman(line.trim_end())]);
            line.clear();
        }
        line.push_str(word);
        line.push(' ');
    }
    if !line.is_empty() {
        page.text([roman(line.trim_end())]);
    }
}

/// Adds an entry for each of a command's flags and arguments.
fn add_arguments(page: &mut Roff, command: &Command) {
    for arg in command.get_arguments().filter(|arg| !arg.is_hide_set()) {
        page.control("TP", []);
        page.text(heading(arg));
        add_prose(page, &description(arg));
    }
}

/// How an argument is written, such as `-o, --output FILE`.
fn heading(arg: &Arg) -> Vec<Inline> {
    let mut parts = Vec::new();
    if let Some(letter) = arg.get_short() {
        parts.push(bold(format!("-{letter}")));
        parts.push(roman(", "));
    }
    if let Some(name) = arg.get_long() {
        parts.push(bold(format!("--{name}")));
    }
    if arg.get_action().takes_values() {
        for name in arg.get_value_names().unwrap_or_default() {
            if !parts.is_empty() {
                parts.push(roman(" "));
            }
            parts.push(italic(name.as_str()));
        }
    }
    parts
}

/// An argument's help, followed by its default and its choices as `--help` gives them.
fn description(arg: &Arg) -> String {
    let mut text = plain(arg.get_help());
    if !arg.get_action().takes_values() {
        return text;
    }
    if let Some(default) = arg.get_default_values().first() {
        text += &format!(" [default: {}]", default.display());
    }
    let choices = arg.get_possible_values();
    if !choices.is_empty() && !arg.is_hide_possible_values_set() {
        let names: Vec<&str> = choices.iter().map(|choice| choice.get_name()).collect();
        text += &format!(" [possible values: {}]", names.join(", "));
    }
    text
}
