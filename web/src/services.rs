//! The handing of each request to whatever carries it out.

use std::sync::atomic::AtomicBool;

use so_long::{
    app::{
        App, FileRequest, Reply, Request, SAMPLE_RATE, SitePage,
        editor::{EditRequest, Exported},
    },
    host::{Disk, Loader},
    store::Saves,
};

use crate::{
    page::{Page, milliseconds},
    solver::Solver,
    storage::plain_warning,
};

/// Levels are read between frames, for this long each time. The built-in ones bring their pars, so
/// none needs a search.
const LOADING_MS: f64 = 5.0;

pub struct Services {
    pub page: Page,
    pub solver: Solver,
    /// Only a menu has levels to load.
    pub loader: Option<Loader>,
    disk: Disk,
}

impl Services {
    pub fn new(page: Page, saves: Saves) -> Self {
        Self {
            page,
            solver: Solver::default(),
            loader: None,
            disk: Disk::new(saves),
        }
    }

    /// Carries out the app's requests, and then any that the replies to those lead to.
    pub fn take_requests(&mut self, app: &mut App) {
        match app.take_chosen_page() {
            Some(SitePage::Check) => self.page.visit("check"),
            Some(SitePage::Saves) => self.page.visit("saves"),
            None => {}
        }
        loop {
            let mut replies = Vec::new();
            for request in app.take_requests() {
                self.carry_out(request, &mut replies);
            }
            if replies.is_empty() {
                return;
            }
            for reply in replies {
                app.receive(reply);
            }
        }
    }

    fn carry_out(&mut self, request: Request, replies: &mut Vec<Reply>) {
        match request {
            // Those lines are for graders' scripts, and a page has no stdout.
            Request::Print(_) => {}
            Request::Warn(text) => self.page.warn(plain_warning(&text)),
            Request::Sound(cue) => self.page.play(&cue.samples(), SAMPLE_RATE),
            Request::Copy(text) => self.page.copy(&text),
            Request::CopyQuietly(text) => self.page.copy_quietly(&text),
            Request::Paste => self.page.paste(),
            Request::Share(code) => self.page.copy_link(&code),
            Request::FullScreen(is_on) => self.page.set_full_screen(is_on),
            Request::Solve(ticket, question) => self.solver.ask(ticket, &question, &self.page),
            Request::StopSolving => self.solver.cancel_all(&self.page),
            Request::LoadFirst(wanted) => {
                if let Some(loader) = &mut self.loader {
                    loader.want(wanted);
                }
            }
            // A page has no folder to write in.
            Request::File(FileRequest::Edit(EditRequest::Export(work))) => {
                let file = format!("{}.ber", work.file_stem());
                self.page.download(&file, &work.bytes);
                replies.push(Reply::Exported(Ok(Exported { file, folder: None })));
            }
            Request::File(request) => self.disk.handle(request, replies),
        }
    }

    /// Reads as many levels as a frame has time for.
    pub fn load_levels(&mut self, app: &mut App) {
        let Some(loader) = &mut self.loader else {
            return;
        };
        let never_cancelled = AtomicBool::new(false);
        let deadline = milliseconds() + LOADING_MS;
        while let Some(loaded) = loader.work(&never_cancelled) {
            app.receive(Reply::LevelLoaded(loaded));
            if milliseconds() > deadline {
                return;
            }
        }
    }
}
