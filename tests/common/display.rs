//! A private X server, and programs running on it.

#![allow(
    dead_code,
    reason = "the tests and the benchmark each use their own part"
)]

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    time::{Duration, Instant},
};

use so_long::draw::{Point, Rect, Size};
use x11rb::{
    connection::Connection,
    protocol::{
        xkb::{self, ConnectionExt as _},
        xproto::{self, ConnectionExt, ImageFormat, ModMask},
        xtest::ConnectionExt as _,
    },
    rust_connection::RustConnection,
};

use crate::common::{Ran, Sandbox};

/// Only a failing test ever waits this long.
const PATIENCE: Duration = Duration::from_secs(45);

#[track_caller]
pub fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(15));
    }
}

/// Ends with the test, however that ends.
pub struct Process {
    pub child: Child,
    lines: Receiver<String>,
}

impl Process {
    pub fn start(command: &mut Command) -> Self {
        Self::start_with_stdout(command.stdout(Stdio::piped()))
    }

    /// Keeps the stdout that `command` was given.
    pub fn start_with_stdout(command: &mut Command) -> Self {
        let mut child = command
            .spawn()
            .unwrap_or_else(|error| panic!("{command:?}: {error}; `make test` installs it"));
        let (sender, lines) = mpsc::channel();
        if let Some(out) = child.stdout.take() {
            std::thread::spawn(move || {
                BufReader::new(out)
                    .lines()
                    .map_while(Result::ok)
                    .try_for_each(|line| sender.send(line))
            });
        }
        Self { child, lines }
    }

    #[track_caller]
    pub fn line(&self) -> String {
        self.lines
            .recv_timeout(PATIENCE)
            .expect("no further line came")
    }

    #[track_caller]
    pub fn wait_for(&self, start: &str) {
        while !self.line().starts_with(start) {}
    }

    /// The lines that have come and were not yet read.
    pub fn lines_so_far(&self) -> Vec<String> {
        self.lines.try_iter().collect()
    }

    /// A figure from `/proc`, such as `VmRSS`.
    pub fn megabytes(&self, field: &str) -> f64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id())).unwrap();
        let kilobytes = status
            .split(field)
            .nth(1)
            .expect("the process has ended")
            .split_whitespace()
            .nth(1)
            .unwrap();
        kilobytes.parse::<f64>().unwrap() * 1024.0 / 1e6
    }

    pub fn signal(&self, signal: i32) {
        // SAFETY: it is our own child, whose id cannot be reused until we have waited for it.
        unsafe { libc::kill(self.child.id() as i32, signal) };
    }

    pub fn status(&mut self) -> Option<i32> {
        eventually("the process to end", || self.child.try_wait().unwrap()).code()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            // Asked first, so that a server can remove its socket.
            [libc::SIGCONT, libc::SIGTERM]
                .into_iter()
                .for_each(|signal| self.signal(signal));
            let start = Instant::now();
            while self.child.try_wait().is_ok_and(|status| status.is_none())
                && start.elapsed() < Duration::from_secs(2)
            {
                std::thread::sleep(Duration::from_millis(2));
            }
            drop((self.child.kill(), self.child.wait()));
        }
    }
}

pub struct Display {
    pub manager: Option<Process>,
    pub server: Process,
    pub connection: RustConnection,
    pub home: Sandbox,
    name: String,
}

impl Display {
    /// `screen` is such as `1280x720x24`. More of Xvfb's arguments may follow, after spaces.
    pub fn bare(screen: &str, home: Sandbox) -> Self {
        let args = format!("-displayfd 1 -noreset -nolisten tcp -screen 0 {screen}");
        let mut command = home.command("Xvfb");
        let server = Process::start(command.args(args.split(' ')).stderr(Stdio::null()));
        let name = format!(":{}", server.line());
        Self {
            manager: None,
            connection: x11rb::connect(Some(&name)).unwrap().0,
            server,
            home,
            name,
        }
    }

    /// With a window manager.
    pub fn managed(home: Sandbox) -> Self {
        Self::bare("1280x720x24", home).with_manager()
    }

    /// Starts a window manager on a bare display.
    pub fn with_manager(mut self) -> Self {
        let manager = Process::start(
            self.command("openbox")
                .args(["--startup", "echo ready"])
                .stderr(Stdio::null()),
        );
        manager.wait_for("ready");
        self.manager = Some(manager);
        self
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = self.home.command(program);
        command.env("DISPLAY", &self.name);
        command
    }

    /// Runs a tool to its end. Arguments are split at spaces.
    #[track_caller]
    pub fn tool(&self, line: &str) -> String {
        let mut words = line.split(' ');
        Ran::of(self.command(words.next().unwrap()).args(words)).ok()
    }

    /// Its name in `DISPLAY`.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn root(&self) -> u32 {
        self.connection.setup().roots[0].root
    }

    /// Loads layouts, given as for `setxkbmap`, and makes the one with index `group` active.
    pub fn set_layout(&self, layout: &str, group: u8) {
        // The server switches keyboards at the first faked key, which would undo the group.
        self.tool("xdotool key Shift_L");
        let (names, variant) = layout.split_once(' ').unwrap_or((layout, ""));
        Ran::of(
            self.command("setxkbmap")
                .args(["-layout", names, "-variant", variant]),
        )
        .ok();
        self.lock_group(group);
    }

    /// Makes another of the loaded layouts active.
    pub fn lock_group(&self, group: u8) {
        let server = &self.connection;
        server.xkb_use_extension(1, 0).unwrap().reply().unwrap();
        let keyboard = xkb::ID::USE_CORE_KBD.into();
        let none = ModMask::default();
        let request =
            server.xkb_latch_lock_state(keyboard, none, none, true, group.into(), none, false, 0);
        request.unwrap().check().unwrap();
    }

    /// Has the server act as if a device had sent an event of this kind.
    fn fake(&self, kind: u8, detail: u8, at: Point) {
        let server = &self.connection;
        let request =
            server.xtest_fake_input(kind, detail, 0, self.root(), at.x as i16, at.y as i16, 0);
        request.unwrap().check().unwrap();
    }

    /// Presses the key with this code, whatever the layout has there.
    pub fn press(&self, code: u8) {
        self.fake(xproto::KEY_PRESS_EVENT, code, Point::default());
    }

    pub fn release(&self, code: u8) {
        self.fake(xproto::KEY_RELEASE_EVENT, code, Point::default());
    }

    /// Presses and releases each key in turn.
    pub fn tap(&self, codes: &[u8]) {
        for &code in codes {
            self.chord(&[code]);
        }
    }

    /// Presses all the keys, and releases them in the same order, so modifiers come up first.
    pub fn chord(&self, codes: &[u8]) {
        for &code in codes {
            self.press(code);
        }
        for &code in codes {
            self.release(code);
        }
    }

    /// Moves the pointer to a pixel of a window.
    pub fn point_at(&self, window: u32, point: Point) {
        let on_desktop = self.area(window).corner().offset(point.x, point.y);
        self.fake(xproto::MOTION_NOTIFY_EVENT, 0, on_desktop);
    }

    /// Presses the main button, and releases it at once.
    pub fn click(&self) {
        self.fake(xproto::BUTTON_PRESS_EVENT, 1, Point::default());
        self.fake(xproto::BUTTON_RELEASE_EVENT, 1, Point::default());
        self.wait_for_release();
    }

    /// A manager freezes the pointer at each press. If the pointer were moved meanwhile, the server
    /// would report the release at the new place.
    pub fn wait_for_release(&self) {
        use xproto::KeyButMask as Mask;
        eventually("the button's release", || {
            let pointer = self.connection.query_pointer(self.root()).unwrap();
            let held = pointer.reply().unwrap().mask;
            (!held.intersects(Mask::BUTTON1 | Mask::BUTTON2 | Mask::BUTTON3)).then_some(())
        });
    }

    /// Lays a red window over this part of the desktop, and returns it.
    pub fn cover(&self, area: Rect) -> u32 {
        let server = &self.connection;
        let cover = server.generate_id().unwrap();
        let look = xproto::CreateWindowAux::new()
            .background_pixel(0xff_0000)
            .override_redirect(1);
        let (x, y) = (area.x as i16, area.y as i16);
        let (width, height) = (area.width as u16, area.height as u16);
        let class = xproto::WindowClass::INPUT_OUTPUT;
        let root = self.root();
        let request = server.create_window(0, cover, root, x, y, width, height, 0, class, 0, &look);
        request.unwrap();
        server.map_window(cover).unwrap().check().unwrap();
        cover
    }

    pub fn uncover(&self, cover: u32) {
        let request = self.connection.destroy_window(cover);
        request.unwrap().check().unwrap();
    }

    /// A window's part of the desktop, without its borders.
    pub fn area(&self, window: u32) -> Rect {
        let server = &self.connection;
        let shape = server.get_geometry(window).unwrap().reply().unwrap();
        let corner = server.translate_coordinates(window, self.root(), 0, 0);
        let corner = corner.unwrap().reply().unwrap();
        let corner = Point::new(corner.dst_x.into(), corner.dst_y.into());
        Rect::at(corner, Size::new(shape.width.into(), shape.height.into()))
    }

    /// The game's window, once it has the focus and has drawn something.
    pub fn game_window(&self) -> u32 {
        eventually("the game's window", || {
            let window = self
                .connection
                .get_input_focus()
                .unwrap()
                .reply()
                .unwrap()
                .focus;
            self.picture(window)
                .filter(|(size, pixels)| size.width > 100 && pixels.iter().any(|&pixel| pixel != 0))
                .map(|_| window)
        })
    }

    pub fn picture(&self, window: u32) -> Option<(Size, Vec<u32>)> {
        let shape = self.connection.get_geometry(window).ok()?.reply().ok()?;
        let size = Size::new(shape.width.into(), shape.height.into());
        Some((size, self.pixels(window, size.into())?))
    }

    pub fn pixels(
        &self,
        window: u32,
        Rect {
            x,
            y,
            width,
            height,
        }: Rect,
    ) -> Option<Vec<u32>> {
        let image = self.connection.get_image(
            ImageFormat::Z_PIXMAP,
            window,
            x as i16,
            y as i16,
            width as u16,
            height as u16,
            !0,
        );
        Some(
            image
                .ok()?
                .reply()
                .ok()?
                .data
                .as_chunks()
                .0
                .iter()
                .map(|&bytes| u32::from_le_bytes(bytes) & 0xff_ffff)
                .collect(),
        )
    }
}

/// The ways in which a program can lose its window without being asked.
#[derive(Clone, Copy, Debug)]
pub enum Loss {
    Ended,
    Killed,
    /// The server dies while Xlib waits for its answer, so Xlib is the first to notice.
    KilledWhileAsked,
    Destroyed,
    /// The server hangs up on Xlib alone, as it does for `xkill`.
    CutOff,
}

impl Loss {
    pub const ALL: [Self; 5] = [
        Self::Ended,
        Self::Killed,
        Self::KilledWhileAsked,
        Self::Destroyed,
        Self::CutOff,
    ];
}

impl Display {
    pub fn lose(&mut self, window: u32, loss: Loss) {
        match loss {
            Loss::Ended => self.server.signal(libc::SIGTERM),
            Loss::Killed => self.server.signal(libc::SIGKILL),
            Loss::KilledWhileAsked => {
                self.server.signal(libc::SIGSTOP);
                std::thread::sleep(Duration::from_millis(200));
                self.server.signal(libc::SIGKILL);
            }
            Loss::Destroyed => _ = self.tool(&format!("xdotool windowclose {window}")),
            Loss::CutOff => _ = self.tool(&format!("xdotool windowkill {window}")),
        }
    }
}
