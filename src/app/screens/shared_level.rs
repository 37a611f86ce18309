//! A level that a friend has sent. It lies over the menu, so that whoever leaves it finds the worlds.

use super::{
    campaign::SharedCampaign,
    level::{LevelScreen, Series},
    screen::{Screen, Transition},
};
use crate::{
    app::{
        input::{Action, Offer},
        levels::ParWin,
        play::Attempt,
        puzzles::terrain_tip,
        session::Session,
        wording::in_moves,
    },
    draw::legible,
    game::Par,
    share::Shared,
};

const UNTITLED: &str = "A shared level";
/// This may be the first level that its player has ever seen.
const FIRST_TIP: &str = "{walk} to walk. Coins open the door.";

const OFFERS: [Offer; 4] = [
    (Action::Share, "share"),
    (Action::Restart, "retry"),
    (Action::WatchPar, "watch par"),
    (Action::Leave, "menu"),
];

const OFFERS_WITH_WIN_TO_BEAT: [Offer; 5] = [
    (Action::Share, "share"),
    (Action::Restart, "retry"),
    (Action::WatchFriend, "watch theirs"),
    (Action::WatchPar, "watch par"),
    (Action::Leave, "menu"),
];

struct SharedSeries {
    campaign: SharedCampaign,
    /// The par that was known when the tip was last written.
    par_in_tip: Option<Par>,
}

/// The screen for `level`, which goes on from any saved game on its map.
pub fn open_shared_level(
    level: Shared,
    campaign: SharedCampaign,
    session: &Session,
) -> Box<dyn Screen> {
    let mut shown_title = legible(&level.title);
    if shown_title.is_empty() {
        shown_title = UNTITLED.into();
    }
    let key = level.map.key();
    let mut attempt = Attempt::new(level.map, shown_title, level.theme, session);
    attempt.title_to_share = level.title;
    attempt.known_win = level.win.as_ref().map(|win| ParWin {
        par: Par {
            moves: win.moves,
            proven: false,
        },
        keys: win.keys.clone(),
    });
    attempt.win_to_beat = level.win;
    let offers: &[Offer] = match attempt.win_to_beat {
        Some(_) => &OFFERS_WITH_WIN_TO_BEAT,
        None => &OFFERS,
    };
    attempt.set_offers_after_win(offers, session);
    attempt.set_tip(Some(tip(&attempt)), session);
    if let Some(game) = campaign.borrow().progress().unfinished.on(key) {
        attempt.take_up(&game.timeline);
    }
    let series = SharedSeries {
        campaign,
        par_in_tip: None,
    };
    LevelScreen::open(attempt, series)
}

/// The line above the game: the win to beat, and then how to play.
fn tip(attempt: &Attempt) -> String {
    let how_to_play = terrain_tip(attempt.game().map()).unwrap_or(FIRST_TIP.into());
    let Some(win) = &attempt.win_to_beat else {
        return how_to_play;
    };
    let par = attempt.par_search().par();
    let cannot_be_beaten = par.is_some_and(|par| par.proven && par.moves == win.moves);
    let verb = if cannot_be_beaten { "Match" } else { "Beat" };
    format!("{verb} {}! {how_to_play}", in_moves(win.moves))
}

impl Series for SharedSeries {
    fn save(&self, attempt: &Attempt, session: &mut Session) {
        self.campaign.borrow_mut().save_attempt(attempt, session);
    }

    fn follow(&mut self, attempt: &mut Attempt, session: &mut Session) {
        if attempt.par_search().par() != self.par_in_tip {
            self.par_in_tip = attempt.par_search().par();
            attempt.set_tip(Some(tip(attempt)), session);
        }
        self.campaign.borrow_mut().follow_attempt(attempt, session);
    }

    fn go_on(&mut self, _: &mut Attempt, _: &mut Session) -> Transition {
        Transition::Pop
    }
}
