//! The game finds the sound server wherever `pactl` does.
//!
//! Each case is a few lines of shell that prepare a fresh home and environment. `pactl` must reach
//! our server from there, which shows that the case is a fair one, and then the game must be heard.

use std::{net::TcpListener, process::Command};

use crate::{LINE, common::*, desktop, display::*, sound_server::SoundServer};

/// Every case starts with these lines. The last stops `pactl` from starting a server of its own.
const PRELUDE: &str = r#"set -e
    CONF=$HOME/.config/pulse
    mkdir -p "$CONF"
    ID=$(cat /etc/machine-id /var/lib/dbus/machine-id 2>/dev/null | grep -m1 . || uname -n)
    publish() { xprop -root -f "$1" 8s -set "$1" "$2"; }
    export PULSE_BINARY=/bin/false"#;

/// A display, and a server that has a second output and wants a cookie on its TCP port.
struct Studio {
    display: Display,
    server: SoundServer,
    port: u16,
}

impl Studio {
    fn start() -> Self {
        let display = desktop(LINE);
        display.home.write("cookie", [0xa7; 256]);
        let cookie = display.home.path("cookie");
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let port = listener.local_addr().unwrap().port();
        drop(listener);
        let tcp = format!(
            "module-native-protocol-tcp listen=127.0.0.1 port={port} auth-cookie={}",
            cookie.display()
        );
        let second = "module-null-sink sink_name=second norewinds=1";
        let server = SoundServer::pulseaudio(&[second, &tcp]);
        server.pactl("set-default-sink null");
        Self {
            display,
            server,
            port,
        }
    }

    /// A shell that runs `case` in `home`, and then becomes the program that is added as arguments.
    fn shell(&self, home: &Sandbox, case: &str) -> Command {
        let mut command = self.display.command("sh");
        command.args(["-c", &format!("{PRELUDE}\n{case}\nexec \"$@\""), "sh"]);
        command.env("HOME", home.path(""));
        command.env("RUNTIME", self.server.home.path(""));
        command.env("SOCKET", self.server.socket());
        command.env("PORT", self.port.to_string());
        command.env("COOKIE", self.display.home.path("cookie"));
        command
    }

    fn assert_heard_on(&self, sink: &str, case: &str) {
        println!("{case}");
        let home = Sandbox::new();
        let sinks = Ran::of(self.shell(&home, case).args(["pactl", "list", "sinks"])).ok();
        assert!(sinks.contains("Name: second"), "{sinks}");

        let home = Sandbox::new();
        let recorder = self.server.record(sink);
        let _game = Process::start(self.shell(&home, case).args([SO_LONG, "a.ber"]));
        self.display.game_window();
        eventually("a bump against the wall", || {
            self.display.tool("xdotool key Up");
            (recorder.peak() > 3000).then_some(())
        });
    }
}

fn assert_heard(cases: &[&str]) {
    let studio = Studio::start();
    for case in cases {
        studio.assert_heard_on("null", case);
    }
}

#[test]
fn by_each_form_of_address() {
    assert_heard(&[
        "export PULSE_SERVER=$SOCKET",
        "export PULSE_SERVER=unix:$SOCKET",
        "export PULSE_SERVER={$ID}unix:$SOCKET",
        r#"export PULSE_SERVER="{other}$HOME/none unix:$HOME/none  $SOCKET""#,
        "export PULSE_COOKIE=$COOKIE PULSE_SERVER=tcp:127.0.0.1:$PORT",
        "export PULSE_COOKIE=$COOKIE PULSE_SERVER=tcp4:localhost:$PORT",
        "export PULSE_COOKIE=$COOKIE PULSE_SERVER=localhost:$PORT",
    ]);
}

#[test]
fn in_each_runtime_folder() {
    assert_heard(&[
        "export XDG_RUNTIME_DIR=$RUNTIME",
        "export XDG_RUNTIME_DIR=$HOME PULSE_RUNTIME_PATH=$RUNTIME/pulse",
        "ln -s $RUNTIME/pulse $CONF/$ID-runtime",
    ]);
}

#[test]
fn on_the_system_socket() {
    // The program gets a /run of its own, so the machine's is not touched.
    assert_heard(&[r#"exec unshare --map-root-user --mount sh -ec '
        mount -t tmpfs none /var/run
        mkdir /var/run/pulse
        ln -s $SOCKET /var/run/pulse/native
        exec "$@"' sh "$@""#]);
}

#[test]
fn through_client_conf() {
    assert_heard(&[
        r#"echo " default-server = $SOCKET ; ours" >$CONF/client.conf"#,
        "mkdir ~/.pulse; echo default-server=$SOCKET >~/.pulse/client.conf",
        "echo default-server=$SOCKET >~/mine; export PULSE_CLIENTCONFIG=$HOME/mine",
        "echo default-server=$SOCKET >~/client.conf; export PULSE_CONFIG_PATH=$HOME",
        "echo default-server=$SOCKET >$CONF/more; echo .include more >$CONF/client.conf",
        "echo default-server=$HOME/none >$CONF/client.conf; mkdir $CONF/client.conf.d
         echo default-server=$SOCKET >$CONF/client.conf.d/ours.conf",
        "echo default-server=$HOME/none >$CONF/client.conf; export PULSE_SERVER=$SOCKET",
    ]);
}

#[test]
fn with_the_cookie_in_each_place() {
    let studio = Studio::start();
    for case in [
        "cp $COOKIE $CONF/cookie",
        "cp $COOKIE ~/.pulse-cookie",
        "mkdir ~/pulse; cp $COOKIE ~/pulse/cookie; export XDG_CONFIG_HOME=$HOME",
        "cp $COOKIE $CONF/mine; echo cookie-file=mine >$CONF/client.conf",
    ] {
        let case = format!("export PULSE_SERVER=127.0.0.1:$PORT; {case}");
        studio.assert_heard_on("null", &case);
    }
}

#[test]
fn through_the_root_window_only_under_ssh() {
    assert_heard(&[
        r#"publish PULSE_SERVER "{other}$HOME/none tcp:127.0.0.1:$PORT"
         publish PULSE_COOKIE $(od -An -v -tx1 $COOKIE | tr -d ' \n')
         export SSH_CONNECTION=yes"#,
        "publish PULSE_SERVER $HOME/none; export XDG_RUNTIME_DIR=$RUNTIME",
    ]);
}

#[test]
fn on_the_chosen_output() {
    let studio = Studio::start();
    for case in [
        "export PULSE_SERVER=$SOCKET PULSE_SINK=second",
        "export PULSE_SERVER=$SOCKET; echo default-sink=second >$CONF/client.conf",
    ] {
        studio.assert_heard_on("second", case);
    }
}
