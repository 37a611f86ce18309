//! The man page under mandoc, and the completions in a real Bash.

use std::fs::File;

use crate::common::*;

#[test]
fn mandoc_finds_no_fault_with_the_man_page() {
    let home = Sandbox::new();
    home.write("so_long.6", home.run("man").ok());
    let lint = Ran::of(home.command("mandoc").args(["-Tlint", "so_long.6"]));
    assert_eq!(lint.ok(), "");
}

/// What an interactive Bash offers after `typed`, in order and with spaces between.
fn offers(home: &Sandbox, typed: &str) -> String {
    // Esc ? lists what Tab would choose from, and Ctrl-U clears the line.
    home.write("keys", format!("{typed}\x1b?\x15exit\n"));
    let mut bash = home.command("bash");
    bash.args(["--rcfile", "bashrc", "-i"]).env("TERM", "dumb");
    let ran = Ran::of(bash.stdin(File::open(home.path("keys")).unwrap()));
    let after_prompt = ran.err.lines().skip_while(|line| !line.starts_with("$ "));
    let mut words: Vec<&str> = after_prompt
        .skip(1)
        .take_while(|line| !line.starts_with("$ "))
        .collect();
    words.sort();
    words.join(" ")
}

#[test]
fn bash_completes_maps_beside_commands_and_flags() {
    for (name, program) in [("so_long", SO_LONG), ("so_long_bonus", SO_LONG_BONUS)] {
        let home = Sandbox::new();
        let script = Ran::of(home.command(program).args(["completions", "bash"])).ok();
        let settings = "cd work; PS1='$ '; bind 'set completion-display-width 0'";
        home.write("bashrc", format!("{script}\n{settings}"));
        for file in ["maps/a.ber", "maps/b c.ber", "maze 1.ber", "main.c"] {
            home.write(&format!("work/{file}"), "");
        }
        for (args, expected) in [
            ("ma", "man maps/ maze 1.ber"),
            ("maps/", "a.ber b c.ber"),
            ("--bonus ma", "main.c maps/ maze 1.ber"),
            ("check ", "main.c maps/ maze 1.ber"),
            ("solve --bonus ", "main.c maps/ maze 1.ber"),
            ("check --exit ", "solid walkable"),
            ("check --ex", "--exit --expect"),
            ("help re", "render replay"),
        ] {
            let typed = format!("{name} {args}");
            assert_eq!(offers(&home, &typed), expected, "{typed}");
        }
    }
}
