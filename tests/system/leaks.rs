use crate::{LINE, common::*, desktop, display::*};

const VALGRIND: [&str; 3] = ["--leak-check=full", "--log-file=log", SO_LONG];

#[test]
fn a_refusal_frees_every_block() {
    let home = Sandbox::with_map(LINE);
    home.write("walled.ber", text("111111 1EP1C1 111111"))
        .write("stray.ber", text("11111 1P?E1 11111"));
    for args in [
        &["walled.ber"][..],
        &["stray.ber"],
        &["missing.ber"],
        &["a.txt"],
        &[],
        &["a.ber", "a.ber"],
        &["--what"],
        &["a.ber"],
    ] {
        Ran::of(
            home.command("valgrind")
                .args(VALGRIND)
                .args(args)
                .env("DISPLAY", "nonsense"),
        )
        .fails_with("Error\n");
        assert!(
            home.read("log").contains("All heap blocks were freed"),
            "{args:?}: {}",
            home.read("log")
        );
    }
}

#[test]
fn a_played_game_loses_nothing() {
    let display = desktop(LINE);
    let mut game = Process::start(display.command("valgrind").args(VALGRIND).arg("a.ber"));
    display.game_window();
    display.tool("xdotool key h keydown Right");
    game.wait_for("You win");
    assert_eq!(game.status(), Some(0));
    let log = display.home.read("log");
    assert!(
        ["definitely", "indirectly", "possibly"]
            .iter()
            .all(|kind| log.contains(&format!("{kind} lost: 0 bytes"))),
        "{log}"
    );
}
