//! What can be chosen on the menu's first page, and the words and pictures for each choice.

use super::cards::wins;
use crate::{
    app::{
        levels::{OWN_PACK_NAME, OwnLevels},
        puzzles::{DailyStanding, EndlessStanding},
        screens::campaign::Campaign,
        session::{Session, SitePage},
        wording::counted,
    },
    draw::{Emblem, Extra, HomeView, NextUp, Poster, Theme, legible},
};

/// Something on the first page.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum HomeChoice {
    Next,
    /// This is a world, or Classic.
    Pack(usize),
    Daily,
    Endless,
    /// This is the user's own levels.
    Own,
    /// This is a page that the host has offered.
    Page(SitePage),
}

impl HomeChoice {
    /// The choice with this index, as [`HomeView`] counts them.
    pub fn at(index: usize, campaign: &Campaign, session: &Session) -> Self {
        let packs = campaign.world_count() + 1;
        if index == 0 {
            Self::Next
        } else if index <= packs {
            Self::Pack(index - 1)
        } else if let Some(&choice) = AFTER_THE_PACKS.get(index - packs - 1) {
            choice
        } else {
            Self::Page(session.site_pages[index - packs - EXTRA_COUNT])
        }
    }
}

const AFTER_THE_PACKS: [HomeChoice; 3] = [HomeChoice::Daily, HomeChoice::Endless, HomeChoice::Own];
/// Classic and those three follow the worlds. Any pages that the host offers come last.
pub(super) const EXTRA_COUNT: usize = 1 + AFTER_THE_PACKS.len();

/// All of the first page but its keys.
pub(super) fn home_view(campaign: &Campaign, selected: usize, session: &Session) -> HomeView {
    let worlds = campaign.world_count();
    let extras: [Extra; EXTRA_COUNT] = [
        classic(campaign, worlds),
        daily(session.puzzles.daily_standing()),
        endless(session.puzzles.endless_standing()),
        own_levels(campaign.own()),
    ];
    let pages = session.site_pages.iter().copied().map(site_page);
    HomeView {
        next: next_up(campaign),
        posters: (0..worlds).map(|world| poster(campaign, world)).collect(),
        extras: extras.into_iter().chain(pages).collect(),
        selected,
        theme: backdrop(campaign, HomeChoice::at(selected, campaign, session)),
        tally: campaign.overview().total,
        ..HomeView::default()
    }
}

/// The look of the chosen world, or else of the level to play next.
fn backdrop(campaign: &Campaign, choice: HomeChoice) -> Theme {
    match (choice, campaign.overview().next) {
        (HomeChoice::Pack(pack), _) if pack < campaign.world_count() => {
            campaign.packs()[pack].theme
        }
        (_, Some(next)) => campaign.level(next).theme,
        (_, None) => Theme::default(),
    }
}

fn next_up(campaign: &Campaign) -> NextUp {
    let Some(id) = campaign.overview().next else {
        return NextUp {
            verb: "Play",
            title: "The endless run".into(),
            detail: "You have won every level".into(),
        };
    };
    let has_begun =
        campaign.overview().total.won > 0 || campaign.progress().is_under_way(campaign.level(id));
    NextUp {
        verb: if has_begun { "Go on" } else { "Play" },
        title: campaign.title(id),
        detail: legible(&campaign.packs()[id.pack].name),
    }
}

fn poster(campaign: &Campaign, world: usize) -> Poster {
    let pack = &campaign.packs()[world];
    let overview = campaign.overview();
    let tally = &overview.packs[world].tally;
    let levels = pack.levels.iter();
    Poster {
        name: legible(&pack.name),
        theme: pack.theme,
        map: campaign.level(overview.packs[world].next).map().cloned(),
        medals: levels
            .map(|level| campaign.progress().medal(level))
            .collect(),
        score: wins(tally),
        short_score: format!("{}/{}", tally.won, tally.levels),
        is_next: overview.next.is_some_and(|next| next.pack == world),
    }
}

fn classic(campaign: &Campaign, pack: usize) -> Extra {
    Extra {
        emblem: Emblem::Beetle,
        title: legible(&campaign.packs()[pack].name),
        detail: wins(&campaign.overview().packs[pack].tally),
    }
}

fn daily(standing: DailyStanding) -> Extra {
    let mut detail = match standing.result {
        Some(result) => format!("won in {}", result.moves),
        None => "not won yet".into(),
    };
    if standing.streak > 0 {
        detail += &format!(", streak {}", standing.streak);
    }
    Extra {
        emblem: match standing.result {
            Some(result) => Emblem::Medal(result.medal()),
            None => Emblem::Coin,
        },
        title: "Daily puzzle".into(),
        detail,
    }
}

fn endless(standing: EndlessStanding) -> Extra {
    let detail = match (standing.round_under_way, standing.deepest_won) {
        (None, 0) => "never ends".into(),
        (None, depth) => format!("best depth {depth}"),
        (Some(round), 0) => format!("round {round}"),
        (Some(round), depth) => format!("round {round}, best {depth}"),
    };
    Extra {
        emblem: Emblem::Door,
        title: "Endless run".into(),
        detail,
    }
}

fn own_levels(own: &OwnLevels) -> Extra {
    let detail = match own.level_count() {
        _ if own.has_drafts() => "unsaved work".into(),
        0 => "draw one".into(),
        count => counted(count, "level"),
    };
    Extra {
        emblem: Emblem::Pencil,
        title: OWN_PACK_NAME.into(),
        detail,
    }
}

fn site_page(page: SitePage) -> Extra {
    let (emblem, title, detail) = match page {
        SitePage::Check => (Emblem::Lens, "Check maps", "find faults"),
        SitePage::Saves => (Emblem::Disk, "Saves", "take along"),
    };
    Extra {
        emblem,
        title: title.into(),
        detail: detail.into(),
    }
}
