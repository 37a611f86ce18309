//! The game opens every display that Xlib opens. `xdotool` uses Xlib, and so is the judge.

use std::{
    io,
    net::TcpListener,
    os::unix::net::UnixStream,
    process::{Command, Stdio},
    thread,
};

use crate::{LINE, common::*, display::*};

/// Display 0 has this TCP port, and each further display the next.
const FIRST_PORT: u16 = 6000;
const KEY: &str = "00112233445566770011223344556677";

struct XServer {
    _process: Process,
    number: String,
    home: Sandbox,
}

impl XServer {
    /// Starts Xvfb in `home`, with further arguments that are split at spaces.
    fn start(home: Sandbox, args: &str) -> Self {
        let mut command = home.command("Xvfb");
        command.args(["-displayfd", "1", "-noreset", "-nolisten", "tcp"]);
        command.args(args.split(' ')).stderr(Stdio::null());
        let process = Process::start(&mut command);
        Self {
            number: process.line(),
            _process: process,
            home,
        }
    }

    /// Starts a server that lets in only those who have `KEY`, by the named method.
    fn locked(method: &str) -> Self {
        let home = Sandbox::with_map(LINE);
        Ran::of(
            home.command("xauth")
                .args(["-f", "keys", "add", ":0", method, KEY]),
        )
        .ok();
        Self::start(home, "-auth keys -screen 0 800x600x24")
    }

    fn socket(&self) -> String {
        format!("/tmp/.X11-unix/X{}", self.number)
    }

    fn command(&self, program: &str, display: &str) -> Command {
        let mut command = self.home.command(program);
        command.env("DISPLAY", display);
        command
    }

    /// Wins a game on the display of this name.
    fn assert_plays(&self, display: &str) {
        println!("{display}");
        let xdotool = |args: &str| Ran::of(self.command("xdotool", display).args(args.split(' ')));
        xdotool("getdisplaygeometry").ok();
        let mut game = Process::start(self.command(SO_LONG, display).arg("a.ber"));
        eventually("the game's window", || {
            assert_eq!(game.child.try_wait().unwrap(), None);
            let found = xdotool("search --onlyvisible --name so_long windowfocus --sync");
            (found.status == 0).then_some(())
        });
        xdotool("key Right Right Right Right").ok();
        game.wait_for("You win");
    }

    /// Asserts that only our own two lines are printed, and that every heap block is freed.
    fn assert_refused(&self, display: &str, reason: &str) {
        let mut command = self.command("valgrind", display);
        let ran = Ran::of(command.args(["--log-file=log", SO_LONG, "a.ber"]));
        assert_eq!(ran.err, format!("Error\ncannot open a window: {reason}\n"));
        assert_eq!(ran.status, 2);
        let log = self.home.read("log");
        assert!(log.contains("All heap blocks were freed"), "{log}");
    }
}

fn unreachable(display: &str) -> String {
    format!("the X display {display} does not answer, or refuses us")
}

/// Passes a TCP port on loopback through to `socket`, as SSH does. Returns its display number.
pub fn forward(socket: String) -> u16 {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    thread::spawn(move || {
        for client in listener.incoming() {
            let client = client.unwrap();
            relay(client.try_clone().unwrap(), client, &socket);
        }
    });
    port - FIRST_PORT
}

/// Copies bytes both ways between a client and the server at `socket`. Files are lost on the way.
pub fn relay(
    mut from_client: impl io::Read + Send + 'static,
    mut to_client: impl io::Write + Send + 'static,
    socket: &str,
) {
    let mut server = UnixStream::connect(socket).unwrap();
    let mut from_server = server.try_clone().unwrap();
    thread::spawn(move || io::copy(&mut from_server, &mut to_client));
    thread::spawn(move || {
        let _ = io::copy(&mut from_client, &mut server);
        server.shutdown(std::net::Shutdown::Both)
    });
}

#[test]
fn each_spelling_of_a_display() {
    let server = XServer::start(Sandbox::with_map(LINE), "-screen 0 800x600x24");
    let local = &server.number;
    let forwarded = forward(server.socket());
    for display in [
        format!(":{local}.0"),
        format!("unix:{local}"),
        format!("unix/:{local}"),
        format!("localhost:{forwarded}.0"),
        format!("inet/127.0.0.1:{forwarded}"),
    ] {
        server.assert_plays(&display);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_server_with_only_an_abstract_socket() {
    let args = "-nolisten unix -screen 0 800x600x24";
    let server = XServer::start(Sandbox::with_map(LINE), args);
    assert!(UnixStream::connect(server.socket()).is_err());
    server.assert_plays(&format!(":{}", server.number));
}

#[test]
fn the_screen_that_is_named() {
    let args = "-screen 0 800x600x16 -screen 1 800x600x24";
    let server = XServer::start(Sandbox::with_map(LINE), args);
    let screen = |index| format!(":{}.{index}", server.number);
    let shallow = "the display has 16-bit colour, and so_long needs 24";
    server.assert_refused(&screen(0), shallow);
    server.assert_refused(&screen(2), &unreachable(&screen(2)));
    // The keyboard follows the pointer's screen.
    let mut xdotool = server.command("xdotool", &screen(1));
    Ran::of(xdotool.args(["mousemove", "--screen", "1", "0", "0"])).ok();
    server.assert_plays(&screen(1));
}

#[test]
fn each_way_of_logging_in() {
    for method in ["MIT-MAGIC-COOKIE-1", "XDM-AUTHORIZATION-1"] {
        let server = XServer::locked(method);
        let display = format!(":{}", server.number);
        server.assert_refused(&display, &unreachable(&display));
        let mut xauth = server.home.command("xauth");
        Ran::of(xauth.args(["add", &display, method, KEY])).ok();
        server.assert_plays(&display);
    }
}
