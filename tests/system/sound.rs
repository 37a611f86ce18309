//! What is heard, on each kind of sound server.

use std::time::Duration;

use crate::{LINE, desktop, display::*, game, sound_server::SoundServer};

fn launch(server: &SoundServer, display: &Display, args: &str) -> Process {
    let game = Process::start(game(display, args).env("PULSE_SERVER", server.socket()));
    display.game_window();
    game
}

/// The loudest sample heard while a game is played with these keys and then won.
fn listen(server: &SoundServer, display: &Display, args: &str, keys: &str) -> u16 {
    let recorder = server.record("null");
    let mut game = launch(server, display, args);
    display.tool(&format!("xdotool key {keys}Right Right Right Right"));
    assert_eq!(game.status(), Some(0));
    recorder.peak()
}

fn assert_heard_unless_muted(server: &SoundServer) {
    let display = desktop(LINE);
    assert!(listen(server, &display, "a.ber", "") > 3000);
    assert_eq!(listen(server, &display, "a.ber --mute", ""), 0);
    assert_eq!(listen(server, &display, "a.ber", "m "), 0);
    assert!(listen(server, &display, "a.ber --mute", "m ") > 3000);
}

#[test]
fn effects_are_heard_on_pulseaudio_unless_muted() {
    assert_heard_unless_muted(&SoundServer::pulseaudio(&[]));
}

#[test]
fn effects_are_heard_on_pipewire_unless_muted() {
    assert_heard_unless_muted(&SoundServer::pipewire());
}

#[test]
fn a_server_that_stalls_or_dies_costs_only_the_sound() {
    let display = desktop(LINE);
    let server = SoundServer::pulseaudio(&[]);
    // The server stalls in the first game. It is stalled when the second starts, and then killed.
    for signal in [libc::SIGSTOP, libc::SIGKILL] {
        let mut game = launch(&server, &display, "a.ber");
        std::thread::sleep(Duration::from_millis(300));
        server.process.signal(signal);
        display.tool("xdotool key Right Right Right Right");
        game.wait_for("You win");
        assert_eq!(game.status(), Some(0));
        assert_eq!(display.home.read("stderr"), "");
    }
}
