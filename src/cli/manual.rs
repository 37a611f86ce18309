//! `so_long completions` and `so_long man`

use clap::CommandFactory;
use clap_mangen::{
    Man,
    roff::{Roff, bold, roman},
};

use super::{Failure, Status, args::Cli};
use crate::platform::process::print;

pub(super) fn completions(shell: clap_complete::Shell, bonus: bool) -> Result<Status, Failure> {
    let mut script = Vec::new();
    clap_complete::generate(
        shell,
        &mut Cli::command(),
        if bonus { "so_long_bonus" } else { "so_long" },
        &mut script,
    );
    print(script)?;
    Ok(Status::Yes)
}

/// One page for everything: clap_mangen's own would refer to a further page for each command.
pub(super) fn man() -> Result<Status, Failure> {
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    let (main, mut page) = (Man::new(command.clone()).section("6"), Vec::new());
    main.render_title(&mut page)?;
    main.render_name_section(&mut page)?;
    let usage = command.render_usage().to_string();
    let examples = command
        .get_before_help()
        .map(ToString::to_string)
        .unwrap_or_default();
    let mut roff = Roff::new();
    roff.control("SH", ["SYNOPSIS"]).control("nf", []);
    usage
        .trim_start_matches("Usage:")
        .lines()
        .for_each(|line| _ = roff.text([bold(line.trim_start())]));
    roff.control("fi", [])
        .control("SH", ["EXAMPLES"])
        .control("nf", []);
    examples
        .lines()
        .skip(1)
        .for_each(|line| _ = roff.text([roman(line.trim_start())]));
    roff.control("fi", []).to_writer(&mut page)?;
    main.render_options_section(&mut page)?;

    for sub in command.get_subcommands() {
        let usage = sub.clone().render_usage().to_string();
        let about = sub.get_about().map(ToString::to_string).unwrap_or_default();
        let mut roff = Roff::new();
        roff.control("SH", [sub.get_name().to_uppercase().as_str()])
            .text([bold(usage.trim_start_matches("Usage: "))]);
        roff.control("PP", [])
            .text([roman(about)])
            .to_writer(&mut page)?;
        let mut options = Vec::new();
        Man::new(sub.clone()).render_options_section(&mut options)?;
        page.extend(
            String::from_utf8_lossy(&options)
                .replace(".SH OPTIONS\n", "")
                .bytes(),
        );
    }
    let status = command
        .get_after_help()
        .map(ToString::to_string)
        .unwrap_or_default();
    Roff::new()
        .control("SH", ["NOTES"])
        .text([roman(status)])
        .to_writer(&mut page)?;
    print(page)?;
    Ok(Status::Yes)
}
