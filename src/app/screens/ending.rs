//! The screen after the last level of a world or a pack. It counts the medals, and leads on.

use super::{
    campaign::{Campaign, OpenChosen, SharedCampaign},
    puzzles::open_endless,
    screen::{Screen, Signal, Transition},
};
use crate::{
    app::{
        input::{Action, Offer, Scope},
        levels::LevelId,
        play::Scene,
        session::Session,
        sound::Cue,
    },
    draw::{Canvas, EndingView, Panel, Point, ShownPage, Size, Tally, Target, legible, ui},
    game::Medal,
};

/// Where an ending leads.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Onward {
    /// This is the first level of the next world.
    World(LevelId),
    /// The last world leads to the endless run.
    Endless,
    /// Classic and anyone's pack lead back to the menu.
    Menu,
}

pub struct EndingScreen {
    campaign: SharedCampaign,
    open_chosen: OpenChosen,
    onward: Onward,
    view: EndingView,
}

impl EndingScreen {
    /// The ending of the pack in which the chosen level lies.
    pub(super) fn new(
        campaign: SharedCampaign,
        open_chosen: OpenChosen,
        session: &mut Session,
    ) -> Self {
        let onward = Onward::of(&campaign.borrow());
        let view = view(&campaign.borrow(), onward);
        let mut screen = Self {
            campaign,
            open_chosen,
            onward,
            view,
        };
        screen.refresh(session);
        session.sound(Cue::ExitOpens);
        screen
    }

    fn go_on(&self, session: &mut Session) -> Transition {
        match self.onward {
            Onward::World(first) => {
                self.campaign.borrow_mut().choose(first);
                Transition::Replace((self.open_chosen)(self.campaign.clone(), session))
            }
            Onward::Endless => Transition::Replace(open_endless(session)),
            Onward::Menu => Transition::Pop,
        }
    }
}

impl Onward {
    fn of(campaign: &Campaign) -> Self {
        let pack = campaign.chosen().pack + 1;
        if pack < campaign.world_count() {
            Self::World(LevelId { pack, level: 0 })
        } else if pack == campaign.world_count() {
            Self::Endless
        } else {
            Self::Menu
        }
    }

    fn offers(self) -> &'static [Offer] {
        match self {
            Self::World(_) => &[(Action::Leave, "menu"), (Action::Confirm, "next world")],
            Self::Endless => &[(Action::Leave, "menu"), (Action::Confirm, "endless run")],
            Self::Menu => &[(Action::Confirm, "menu")],
        }
    }
}

/// All that is shown but the keys. The last world's ending counts every world's medals.
fn view(campaign: &Campaign, onward: Onward) -> EndingView {
    let chosen = campaign.chosen();
    let packs = &campaign.overview().packs;
    let tally = packs[chosen.pack].tally;
    let mut view = EndingView {
        heading: Some(legible(&campaign.packs()[chosen.pack].name)),
        cheer: cheer(&tally).into(),
        tally,
        theme: campaign.level(chosen).theme,
        art: campaign.packs()[chosen.pack].art,
        ..EndingView::default()
    };
    match onward {
        Onward::World(first) => {
            let name = legible(&campaign.packs()[first.pack].name);
            view.invitation = format!("Beyond this door: {name}");
        }
        Onward::Endless => {
            view.heading = None;
            view.cheer = "and thanks for all the coins".into();
            view.invitation = "Beyond this door the puzzles never end.".into();
            for earlier in &packs[..chosen.pack] {
                view.tally.add_all(&earlier.tally);
            }
        }
        Onward::Menu => view.invitation = "Thank you for playing.".into(),
    }
    view
}

fn cheer(tally: &Tally) -> &'static str {
    if tally.count(Medal::Par) == tally.levels {
        "Gold on every level!"
    } else if tally.won == tally.levels {
        "Every level is won!"
    } else {
        "You have reached the end!"
    }
}

impl Screen for EndingScreen {
    fn name(&self) -> &'static str {
        "ending"
    }

    fn scope(&self) -> Scope {
        Scope::Menu
    }

    fn handle(&mut self, signal: Signal, session: &mut Session) -> Transition {
        match signal {
            Signal::Pressed(Action::Confirm) => self.go_on(session),
            Signal::Pressed(Action::Leave) => Transition::Pop,
            _ => Transition::Stay,
        }
    }

    fn tick(&mut self, _: &mut Session) -> Transition {
        self.view.clock.0 += 1;
        Transition::Stay
    }

    fn scene(&self) -> Option<&dyn Scene> {
        Some(self)
    }

    fn scene_mut(&mut self) -> Option<&mut dyn Scene> {
        Some(self)
    }
}

impl Scene for EndingScreen {
    fn draw(&self, canvas: &mut Canvas, size: Size, _: Option<Panel>, _: &Session) {
        canvas.draw(size, |canvas| ui::ending_screen(canvas, &self.view));
    }

    fn target_at(
        &self,
        point: Point,
        canvas: &Canvas,
        _: Option<Panel>,
        _: &Session,
    ) -> Option<Target> {
        ui::ending_target(canvas, &self.view, point)
    }

    fn page(&self, _: &Session) -> Option<ShownPage> {
        Some(ShownPage::Ending(self.view.clone()))
    }

    fn hover(&mut self, target: Option<Target>, _: &Session) {
        self.view.hovered = target.and_then(Target::button);
    }

    fn refresh(&mut self, session: &Session) {
        self.view.keys = session.keymap.labels(Scope::Menu, self.onward.offers());
    }
}
