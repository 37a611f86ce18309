//! Setting up the scratch folder, the display and the supervisor, and starting each run.

use std::{
    ffi::OsString,
    fs,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use tempfile::TempDir;

use super::{
    display::Display,
    own_clock::OwnClock,
    requirements::{require_program, require_valgrind},
    run::Run,
    scratch::{folder_in, plain_temp_dir},
    stop::cannot,
    supervisor::Supervisor,
    terminal::Terminal,
    windows::Windows,
};
use crate::grade::{Entry, Lab, Launch, Program, Stop};

const STOP_SIGNALS: [libc::c_int; 3] = [libc::SIGINT, libc::SIGTERM, libc::SIGHUP];
const VALGRIND_FLAGS: [&str; 6] = [
    "--leak-check=full",
    "--show-leak-kinds=definite",
    "--undef-value-errors=no",
    "--child-silent-after-fork=yes",
    "--vgdb=no",
    "--xml=yes",
];
/// These would lead the program back to the user's own files.
const HOME_VARIABLES: [&str; 3] = ["XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME"];

/// Dropping this ends every process that it started, and then removes its files.
pub struct ProcessLab {
    program: PathBuf,
    interrupted: Arc<AtomicBool>,
    supervisor: Supervisor,
    display: Display,
    scratch: TempDir,
}

impl ProcessLab {
    /// Makes ready to run `program`, an absolute path. From now on Ctrl-C only stops the runs, and
    /// this process must start no children but through the lab.
    pub fn open(program: &Path, needs_valgrind: bool) -> Result<Self, Stop> {
        require_program(program)?;
        let interrupted = Arc::new(AtomicBool::new(false));
        for signal in STOP_SIGNALS {
            signal_hook::flag::register(signal, interrupted.clone())
                .map_err(cannot("catch Ctrl-C"))?;
        }
        if needs_valgrind {
            require_valgrind()?;
        }

        let scratch = folder_in(&plain_temp_dir()).map_err(cannot("make a scratch folder"))?;
        let display = Display::open(scratch.path(), &interrupted)?;
        let lab = Self {
            program: program.to_owned(),
            supervisor: Supervisor::start(interrupted.clone()).map_err(cannot("start a thread"))?,
            interrupted,
            display,
            scratch,
        };
        if !lab.watch_windows()?.can_trace() {
            let reason = "the display cannot say which process a window belongs to: install Xvfb";
            return Err(Stop::cannot_grade(reason));
        }
        Ok(lab)
    }

    /// Whether the windows are out of the user's sight, and so several may be open at once.
    pub fn has_own_display(&self) -> bool {
        matches!(self.display, Display::Own(_))
    }

    fn watch_windows(&self) -> Result<Windows, Stop> {
        let Some((server, screen)) = self.display.connect() else {
            let reason = match self.display {
                Display::Own(_) => "Xvfb has stopped answering",
                Display::Users => "there is no display: install Xvfb, or set DISPLAY",
            };
            return Err(Stop::cannot_grade(reason));
        };
        Windows::watch(server, screen).map_err(cannot("reach the display"))
    }

    fn command(&self, launch: &Launch, home: &Path, terminal: &Terminal) -> io::Result<Command> {
        let path = home.join(launch.name);
        match &launch.entry {
            Entry::File(text) => fs::write(&path, text)?,
            Entry::Folder => fs::create_dir(&path)?,
            Entry::Nothing => {}
        }

        let mut command = Command::new(&self.program);
        if launch.under_valgrind {
            let mut report = OsString::from("--xml-file=");
            report.push(Run::leak_file(home));
            command = Command::new("valgrind");
            command.args(VALGRIND_FLAGS).arg(report).arg(&self.program);
        }
        command.args(vec![path; launch.arguments]);
        // Programs load their textures by relative paths.
        command.current_dir(self.program.parent().expect("a file is in a folder"));
        command.stdin(Stdio::null());
        command.stdout(terminal.program_end.try_clone()?);
        command.stderr(terminal.program_end.try_clone()?);

        self.display.offer_to(&mut command);
        command.env("HOME", home).env("TMPDIR", home);
        for name in HOME_VARIABLES {
            command.env_remove(name);
        }
        // The runs share one cache, so that OpenGL compiles its shaders only once.
        command.env("XDG_CACHE_HOME", self.scratch.path());
        Ok(command)
    }
}

impl Lab for ProcessLab {
    fn start(&self, launch: &Launch) -> Result<Box<dyn Program + '_>, Stop> {
        if self.interrupted.load(Ordering::Relaxed) {
            return Err(Stop::Interrupted);
        }
        let folder = folder_in(self.scratch.path()).map_err(cannot("make a scratch folder"))?;
        let terminal = Terminal::open().map_err(cannot("open a terminal"))?;
        let mut command = self
            .command(launch, folder.path(), &terminal)
            .map_err(cannot("write a map"))?;
        let windows = self.watch_windows()?;
        let child = match self.supervisor.spawn(&mut command) {
            // The program itself was found when the lab was opened.
            Err(error) if error.kind() == ErrorKind::NotFound => {
                let reason = "its loader or interpreter is missing: compile it on this machine";
                return Err(Stop::cannot_grade(reason));
            }
            spawned => spawned.map_err(cannot("run it"))?,
        };
        Ok(Box::new(Run {
            child,
            is_released: false,
            supervisor: &self.supervisor,
            interrupted: &self.interrupted,
            program: &self.program,
            terminal,
            windows,
            folder,
            clock: OwnClock::default(),
        }))
    }
}
