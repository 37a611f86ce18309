//! The handing of each of the app's requests to whatever carries it out.

use std::{
    io,
    sync::mpsc::{self, Receiver, Sender},
    time::Duration,
};

use super::{
    clipboard::{ClipboardJob, serve_clipboard},
    disk::Disk,
    disk_thread::DiskThread,
    error::HostError,
    loader::Loader,
    loader_thread::LoaderThread,
    solver::Solver,
};
use crate::{
    app::{App, FileRequest, Reply, Request, editor::EditRequest},
    platform::{Speaker, Worker, process},
    store::StoreError,
};

/// What goes before a copied code, for a friend who has never seen one. Every reader skips it.
const HOW_TO_PLAY: &str = "To play this level, copy this message and press Ctrl+V in the menu of \
                           so_long, or run: so_long play";

/// How long the last lines may take to be printed. Nobody may be reading them.
const PRINTER_PATIENCE: Duration = Duration::from_secs(1);

/// How long the handing over of copied text to a clipboard manager may take.
const CLIPBOARD_PATIENCE: Duration = Duration::from_secs(1);

/// Everything that works for the app outside its window. Each part that can stall has a thread.
pub(super) struct Services {
    printer: Worker<String, io::Result<()>>,
    /// The speaker is started only once the sound is on.
    speaker: Option<Speaker>,
    /// This is started only when there is something to copy or paste.
    clipboard: Option<Worker<ClipboardJob, ()>>,
    solver: Solver,
    disk: DiskThread,
    /// Only a menu has levels to load.
    loader: Option<LoaderThread>,
    replies: Receiver<Reply>,
    reply_sender: Sender<Reply>,
    warn: fn(&str),
    /// A request to enter or leave full screen, until the frame loop gives it to the window.
    pub wants_full_screen: Option<bool>,
}

impl Services {
    pub fn start(disk: Disk, loader: Option<Loader>, warn: fn(&str)) -> Result<Self, HostError> {
        let (sender, replies) = mpsc::channel();
        Ok(Self {
            disk: DiskThread::start(disk, sender.clone()).map_err(HostError::NoThread)?,
            loader: loader.map(|loader| LoaderThread::start(loader, sender.clone())),
            solver: Solver::new(sender.clone()),
            reply_sender: sender,
            clipboard: None,
            printer: Worker::start(print_lines),
            speaker: None,
            replies,
            warn,
            wants_full_screen: None,
        })
    }

    /// Gives the app the replies that have come, and returns whether there were any.
    pub fn give_replies(&self, app: &mut App) -> bool {
        let mut has_replied = false;
        for reply in self.replies.try_iter() {
            app.receive(reply);
            has_replied = true;
        }
        has_replied
    }

    /// Sets each of the app's new requests going, and returns whether any was more than routine.
    pub fn take_requests(&mut self, app: &mut App) -> bool {
        if self.speaker.is_none() && !app.settings().mute {
            self.speaker = Some(Speaker::start());
        }
        let mut has_asked = false;
        for request in app.take_requests() {
            if !is_routine(&request) {
                has_asked = true;
            }
            self.carry_out(request);
        }
        has_asked
    }

    fn carry_out(&mut self, request: Request) {
        match request {
            Request::Print(line) => self.printer.send(line),
            Request::Warn(text) => (self.warn)(&text),
            Request::Sound(cue) => {
                if let Some(speaker) = &self.speaker {
                    speaker.play(cue);
                }
            }
            Request::Copy(text) => self.use_clipboard(ClipboardJob::Copy(text)),
            Request::CopyQuietly(text) => self.use_clipboard(ClipboardJob::CopyQuietly(text)),
            Request::Paste => self.use_clipboard(ClipboardJob::Paste),
            Request::Share(code) => {
                self.use_clipboard(ClipboardJob::Copy(format!("{HOW_TO_PLAY} {code}")));
                // The terminal keeps the code, should the clipboard fail or end with the game.
                self.printer.send(code);
            }
            Request::FullScreen(is_on) => self.wants_full_screen = Some(is_on),
            Request::Solve(ticket, question) => self.solver.ask(ticket, question),
            Request::StopSolving => self.solver.cancel_all(),
            Request::LoadFirst(wanted) => {
                if let Some(loader) = &self.loader {
                    loader.want(wanted);
                }
            }
            Request::File(request) => self.disk.send(request),
        }
    }

    fn use_clipboard(&mut self, job: ClipboardJob) {
        let replies = self.reply_sender.clone();
        let start = || Worker::start(move |jobs| serve_clipboard(jobs, &replies));
        self.clipboard.get_or_insert_with(start).send(job);
    }

    /// Fails if stdout's reader has gone. Any other trouble with it costs only the lines.
    pub fn check_printer(&mut self) -> Result<(), HostError> {
        if let Some(Err(error)) = self.printer.result() {
            if error.kind() == io::ErrorKind::BrokenPipe {
                return Err(HostError::ClosedPipe);
            }
            (self.warn)(&format!("cannot print the moves: {error}"));
        }
        Ok(())
    }

    /// Closes the app, waits for the disk, and prints what was waiting for that, such as a win.
    pub fn finish(mut self, app: &mut App) -> Result<(), StoreError> {
        app.close();
        self.take_requests(app);
        let saved = self.disk.finish();
        if let Some(loader) = self.loader {
            loader.finish();
        }
        for reply in self.replies.try_iter() {
            app.receive(reply);
        }
        for request in app.take_requests() {
            match request {
                Request::Print(line) => self.printer.send(line),
                Request::Warn(text) => (self.warn)(&text),
                // It is too late for anything else.
                _ => {}
            }
        }
        self.printer.finish(PRINTER_PATIENCE);
        if let Some(clipboard) = self.clipboard {
            clipboard.finish(CLIPBOARD_PATIENCE);
        }
        if let Some(speaker) = self.speaker {
            speaker.finish();
        }
        saved
    }
}

/// Whether this is the editor's regular look at its file, whose rare reply can wait for a sleep to end.
fn is_routine(request: &Request) -> bool {
    matches!(
        request,
        Request::File(FileRequest::Edit(EditRequest::CheckFile))
    )
}

fn print_lines(lines: Receiver<String>) -> io::Result<()> {
    for line in lines {
        process::print(line + "\n")?;
    }
    Ok(())
}
