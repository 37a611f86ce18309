use std::{fs::File, process::Stdio, time::Duration};

use crate::{LINE, desktop, display::*, game};

/// A PulseAudio of our own, which plays into nothing.
struct Server {
    process: Process,
    address: String,
}

impl Server {
    fn start(display: &Display) -> Self {
        let socket = display.home.path("sound.socket");
        let mut command = display.home.command("pulseaudio");
        command.args([
            "-n",
            "--exit-idle-time=-1",
            "--use-pid-file=no",
            "-L",
            "module-null-sink norewinds=1",
            "-L",
        ]);
        command.arg(format!(
            "module-native-protocol-unix socket={}",
            socket.display()
        ));
        let process = Process::start(
            command
                .env("XDG_RUNTIME_DIR", display.home.path(""))
                .stderr(Stdio::null()),
        );
        eventually("the sound server", || {
            std::os::unix::net::UnixStream::connect(&socket).ok()
        });
        Self {
            process,
            address: format!("unix:{}", socket.display()),
        }
    }

    fn launch(&self, display: &Display, args: &str) -> Process {
        let game = Process::start(game(display, args).env("PULSE_SERVER", &self.address));
        display.game_window();
        game
    }

    /// The loudest sample heard while a game is played with these keys and then won.
    fn listen(&self, display: &Display, args: &str, keys: &str) -> u16 {
        let mut parec = display.home.command("parec");
        parec.args([
            "--server",
            &self.address,
            "--device=null.monitor",
            "--format=s16le",
            "--latency-msec=20",
        ]);
        let recorder = Process::start_with_stdout(
            parec.stdout(File::create(display.home.path("heard")).unwrap()),
        );
        let heard = || std::fs::read(display.home.path("heard")).unwrap();
        eventually("the recording to start", || {
            (!heard().is_empty()).then_some(())
        });
        let mut game = self.launch(display, args);
        display.tool(&format!("xdotool key {keys}Right Right Right Right"));
        assert_eq!(game.status(), Some(0));
        drop(recorder);
        heard()
            .as_chunks()
            .0
            .iter()
            .map(|&bytes| i16::from_le_bytes(bytes).unsigned_abs())
            .max()
            .unwrap()
    }
}

#[test]
fn effects_are_heard_unless_muted() {
    let display = desktop(LINE);
    let server = Server::start(&display);
    assert!(server.listen(&display, "a.ber", "") > 3000);
    assert_eq!(server.listen(&display, "a.ber --mute", ""), 0);
    assert_eq!(server.listen(&display, "a.ber", "m "), 0);
    assert!(server.listen(&display, "a.ber --mute", "m ") > 3000);
}

#[test]
fn a_server_that_stalls_or_dies_costs_only_the_sound() {
    let display = desktop(LINE);
    let server = Server::start(&display);
    // Stalled in play; then stalled from the start, and killed in play.
    for signal in [libc::SIGSTOP, libc::SIGKILL] {
        let mut game = server.launch(&display, "a.ber");
        std::thread::sleep(Duration::from_millis(300));
        server.process.signal(signal);
        display.tool("xdotool key Right Right Right Right");
        game.wait_for("You win");
        assert_eq!(
            (game.status(), display.home.read("stderr").as_str()),
            (Some(0), "")
        );
    }
}
