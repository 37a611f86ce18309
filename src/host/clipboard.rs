//! Works the clipboard on a thread of its own, as the program that holds it may be slow to answer.

use std::sync::mpsc::{Receiver, Sender};

use crate::{app::Reply, platform::Clipboard};

pub(super) enum ClipboardJob {
    Copy(String),
    CopyQuietly(String),
    Paste,
}

pub(super) fn serve_clipboard(jobs: Receiver<ClipboardJob>, replies: &Sender<Reply>) {
    let mut clipboard = Clipboard::default();
    for job in jobs {
        match job {
            ClipboardJob::Copy(text) => {
                let copied = clipboard.copy(text).map_err(|error| error.to_string());
                _ = replies.send(Reply::Copied(copied));
            }
            ClipboardJob::CopyQuietly(text) => _ = clipboard.copy(text),
            ClipboardJob::Paste => {
                let text = clipboard.paste().unwrap_or_default();
                _ = replies.send(Reply::Pasted(text));
            }
        }
    }
}
