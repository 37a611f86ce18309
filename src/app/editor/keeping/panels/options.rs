//! The panels in which one of the user's own levels is renamed, saved as a file or deleted.

use super::name_field::NameField;
use crate::{
    app::{
        editor::keeping::{
            editing::Editing,
            messages::{EditRequest, Exported},
            words,
            work::OwnLevel,
        },
        input::{Action, Offer, Scope},
        messages::Reply,
        screens::{Screen, Signal, Transition},
        session::Session,
    },
    draw::{Panel, Tone, legible},
};

const CHOICES: [Offer; 4] = [
    (Action::Edit, "Edit"),
    (Action::Rename, "Rename"),
    (Action::Export, "Save as a .ber file"),
    (Action::Delete, "Delete"),
];
const BACK: Offer = (Action::Leave, "back");
const DONE: Offer = (Action::Confirm, "done");

enum Step {
    Choosing,
    Naming(NameField),
    AskingToDelete,
    /// The host is at work on this action.
    Waiting(Action),
    Deleted,
    Exported(Exported),
    /// Nothing was done, for this reason.
    Failed(String),
}

pub struct OptionsScreen {
    level: OwnLevel,
    step: Step,
}

impl OptionsScreen {
    /// The list of what can be done with `level`, or the way into what `action` does with it.
    pub fn open(level: OwnLevel, action: Action, session: &mut Session) -> Transition {
        let mut screen = Self {
            level,
            step: Step::Choosing,
        };
        screen.choose(action, session);
        Transition::Push(Box::new(screen))
    }

    fn choose(&mut self, action: Action, session: &mut Session) {
        let work = &self.level.work;
        match action {
            Action::Rename => self.step = Step::Naming(NameField::new(work.title.clone())),
            Action::Delete => self.step = Step::AskingToDelete,
            Action::Export => {
                self.send(action, EditRequest::Export(work.clone()), session);
            }
            _ => {}
        }
    }

    fn send(&mut self, action: Action, request: EditRequest, session: &mut Session) {
        self.step = Step::Waiting(action);
        session.request(request);
    }

    fn perform(&mut self, action: Action, session: &mut Session) -> Transition {
        let level = self.level.clone();
        match (&self.step, action) {
            (Step::Waiting(_), _) => {}
            (_, Action::Leave) => return Transition::Pop,
            (Step::Choosing, Action::Edit) => {
                return Transition::edit_instead(Editing::of_own(&level).ok());
            }
            (Step::Choosing, _) => self.choose(action, session),
            (Step::Naming(field), Action::Confirm) => {
                let rename = EditRequest::Rename {
                    name: level.name,
                    title: field.title(),
                };
                self.send(Action::Rename, rename, session);
            }
            (Step::AskingToDelete, Action::Agree) => {
                self.send(Action::Delete, EditRequest::Delete(level), session);
            }
            (Step::Deleted, Action::Undo) => {
                self.send(action, EditRequest::Restore(level), session);
            }
            (_, Action::Confirm) => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }

    fn list_of_choices(&self, session: &Session) -> Panel {
        let mut panel = Panel {
            title: legible(&self.level.work.title),
            table: session.keymap.labels(Scope::Menu, &CHOICES),
            keys: session.keymap.labels(Scope::Menu, &[BACK]),
            ..Panel::default()
        };
        // A table's rows are too low for a thumb.
        if session.keymap.is_touch {
            panel.keys = [panel.table, panel.keys].concat();
            panel.table = Vec::new();
        }
        panel
    }
}

impl Screen for OptionsScreen {
    fn name(&self) -> &'static str {
        "level options"
    }

    fn scope(&self) -> Scope {
        match self.step {
            Step::Choosing => Scope::Menu,
            Step::Naming(_) => Scope::Typing,
            _ => Scope::Prompt,
        }
    }

    fn handle(&mut self, signal: Signal, session: &mut Session) -> Transition {
        if let Step::Naming(field) = &mut self.step {
            field.handle(signal);
        }
        match signal {
            Signal::Pressed(action) => self.perform(action, session),
            _ => Transition::Stay,
        }
    }

    fn receive(&mut self, reply: &Reply, _: &mut Session) -> Transition {
        let Step::Waiting(action) = self.step else {
            return Transition::Stay;
        };
        match reply {
            Reply::OwnLevelChanged(Ok(())) if action == Action::Delete => self.step = Step::Deleted,
            Reply::OwnLevelChanged(Ok(())) => return Transition::Pop,
            Reply::Exported(Ok(file)) => self.step = Step::Exported(file.clone()),
            Reply::OwnLevelChanged(Err(why)) | Reply::Exported(Err(why)) => {
                self.step = Step::Failed(why.clone());
            }
            _ => {}
        }
        Transition::Stay
    }

    fn panel(&self, session: &Session) -> Option<Panel> {
        let panel = |tone, title: &str, lines, offers: &[Offer]| Panel {
            tone,
            title: title.into(),
            lines,
            keys: session.keymap.labels(Scope::Prompt, offers),
            ..Panel::default()
        };
        let name = legible(&self.level.work.title);
        Some(match &self.step {
            Step::Choosing => self.list_of_choices(session),
            Step::Naming(field) => field.panel("Rename your level", session),
            Step::AskingToDelete => {
                let line = format!("{name} will be gone from Your levels.");
                let offers = [(Action::Agree, "delete"), (Action::Confirm, "keep it")];
                panel(Tone::Bad, "Delete this level?", vec![line], &offers)
            }
            Step::Waiting(_) => panel(Tone::Plain, "One moment…", Vec::new(), &[]),
            Step::Deleted => {
                let line = format!("{name} has been deleted.");
                let offers = [(Action::Undo, "bring it back"), DONE];
                panel(Tone::Plain, "Deleted", vec![line], &offers)
            }
            Step::Exported(file) => {
                let mut lines = words::exported(file);
                lines.extend(words::flags_line(&self.level.work));
                panel(Tone::Good, "Saved as a file", lines, &[DONE])
            }
            Step::Failed(why) => panel(Tone::Bad, "Not done", vec![legible(why)], &[BACK]),
        })
    }
}
