//! Sound servers of our own, which play into nothing, and a way to listen to them.

use std::{
    fs::{self, File},
    os::unix::net::UnixStream,
    path::PathBuf,
    process::{Command, Stdio},
};

use crate::{common::*, display::*};

pub struct SoundServer {
    /// The process that the game talks to.
    pub process: Process,
    _helpers: Vec<Process>,
    /// This is also the server's `XDG_RUNTIME_DIR`.
    pub home: Sandbox,
}

/// Records one of a server's outputs for as long as it lives.
pub struct Recorder {
    _process: Process,
    file: PathBuf,
}

impl SoundServer {
    /// Starts PulseAudio with an output named `null`, and these further modules.
    pub fn pulseaudio(modules: &[&str]) -> Self {
        let home = Sandbox::new();
        let mut command = server_command(&home, "pulseaudio");
        command.args(["-n", "--exit-idle-time=-1", "--use-pid-file=no"]);
        command.args(["-L", "module-null-sink norewinds=1"]);
        for module in modules {
            command.args(["-L", module]);
        }
        command.args(["-L", "module-native-protocol-unix"]);
        let process = Process::start(&mut command);
        wait_for_socket(&home, "pulse/native");
        Self {
            process,
            _helpers: Vec::new(),
            home,
        }
    }

    /// Starts PipeWire with an output named `null`.
    pub fn pipewire() -> Self {
        let home = Sandbox::new();
        let bus = Process::start(server_command(&home, "dbus-daemon").args([
            "--session",
            &format!("--address=unix:path={}", home.path("bus").display()),
        ]));
        wait_for_socket(&home, "bus");
        let core = Process::start(&mut server_command(&home, "pipewire"));
        wait_for_socket(&home, "pipewire-0");
        let manager = Process::start(&mut wireplumber(&home));
        let process = Process::start(&mut server_command(&home, "pipewire-pulse"));
        wait_for_socket(&home, "pulse/native");
        let server = Self {
            process,
            _helpers: vec![manager, core, bus],
            home,
        };
        server.pactl("load-module module-null-sink sink_name=null");
        eventually("the default output", || {
            (server.pactl("get-default-sink") == "null\n").then_some(())
        });
        server
    }

    pub fn socket(&self) -> String {
        self.home.path("pulse/native").display().to_string()
    }

    /// Runs `pactl` on this server. Arguments are split at spaces.
    pub fn pactl(&self, args: &str) -> String {
        Ran::of(self.client("pactl").args(args.split(' '))).ok()
    }

    /// Waits for earlier sounds to end, and starts recording the output named `sink`.
    pub fn record(&self, sink: &str) -> Recorder {
        eventually("silence", || {
            self.pactl("list short sink-inputs")
                .is_empty()
                .then_some(())
        });
        let file = self.home.path("heard");
        let mut parec = self.client("parec");
        parec.arg(format!("--device={sink}.monitor"));
        parec.args(["--format=s16le", "--latency-msec=20"]);
        let process = Process::start_with_stdout(parec.stdout(File::create(&file).unwrap()));
        eventually("the recording to start", || {
            (fs::metadata(&file).unwrap().len() > 0).then_some(())
        });
        Recorder {
            _process: process,
            file,
        }
    }

    fn client(&self, program: &str) -> Command {
        let mut command = self.home.command(program);
        command.env("PULSE_SERVER", self.socket());
        command
    }
}

impl Recorder {
    /// The loudest sample so far.
    pub fn peak(&self) -> u16 {
        let bytes = fs::read(&self.file).unwrap();
        let samples = bytes.as_chunks().0.iter();
        let sizes = samples.map(|&sample| i16::from_le_bytes(sample).unsigned_abs());
        sizes.max().unwrap()
    }
}

/// A command that finds its sockets in `home`, and cannot reach the machine's own buses.
fn server_command(home: &Sandbox, program: &str) -> Command {
    let bus = format!("unix:path={}", home.path("bus").display());
    let mut command = home.command(program);
    command.env("XDG_RUNTIME_DIR", home.path(""));
    command.env("DBUS_SESSION_BUS_ADDRESS", &bus);
    command.env("DBUS_SYSTEM_BUS_ADDRESS", &bus);
    command.stderr(Stdio::null());
    command
}

/// PipeWire's session manager, told to leave the machine's real devices alone.
fn wireplumber(home: &Sandbox) -> Command {
    let mut command = server_command(home, "wireplumber");
    let version = Ran::of(home.command("wireplumber").arg("--version")).ok();
    if version.contains("libwireplumber 0.4.") {
        let settings = ".config/wireplumber";
        let only_metadata = "load_module('metadata') default_access.enable() \
            device_defaults.enable() load_script('suspend-node.lua')";
        home.write(
            &format!("{settings}/main.lua.d/90-enable-all.lua"),
            only_metadata,
        );
        home.write(&format!("{settings}/bluetooth.lua.d/90-enable-all.lua"), "");
    } else {
        command.args(["--profile", "policy"]);
    }
    command
}

fn wait_for_socket(home: &Sandbox, name: &str) {
    eventually(name, || UnixStream::connect(home.path(name)).ok());
}
