//! The words and the picture on the card of a level or a pack.

use crate::{
    app::{
        levels::{Level, LevelId, LevelState},
        screens::campaign::Campaign,
    },
    draw::{Card, CardFace, Tally, legible},
    game::Medal,
};

pub(super) fn level_card(campaign: &Campaign, id: LevelId) -> Card {
    let level = campaign.level(id);
    let progress = campaign.progress();
    let best = progress.best_of(level);
    let score = match (level.par(), best) {
        (Some(par), Some(best)) => format!("par {par}   best {best}"),
        (Some(par), None) => format!("par {par}"),
        (None, Some(best)) => format!("best {best}"),
        (None, None) if level.is_refused() => "cannot be played".into(),
        (None, None) => level.why_no_par().into(),
    };
    let short_score = match (level.par(), best) {
        (Some(par), Some(best)) => format!("{best} / par {par}"),
        _ if level.is_refused() => "bad map".into(),
        _ => score.clone(),
    };
    Card {
        title: campaign.title(id),
        theme: level.theme,
        art: campaign.packs()[id.pack].art,
        face: face(level),
        score,
        short_score,
        medal: progress.medal(level),
        is_under_way: progress.is_under_way(level),
    }
}

/// The card of a pack, which shows the level that it opens on.
pub(super) fn pack_card(campaign: &Campaign, pack: usize) -> Card {
    let overview = &campaign.overview().packs[pack];
    let level = campaign.level(overview.next);
    let tally = &overview.tally;
    let is_all_gold = tally.count(Medal::Par) == tally.levels;
    Card {
        title: legible(&campaign.packs()[pack].name),
        theme: level.theme,
        art: campaign.packs()[pack].art,
        face: face(level),
        score: wins(tally),
        short_score: format!("{}/{}", tally.won, tally.levels),
        medal: is_all_gold.then_some(Medal::Par),
        is_under_way: overview.is_under_way,
    }
}

/// What opening the chosen level does.
pub(super) fn confirm_job(campaign: &Campaign) -> &'static str {
    let level = campaign.level(campaign.chosen());
    if level.is_refused() {
        "see why"
    } else if campaign.progress().is_under_way(level) {
        "go on"
    } else {
        "play"
    }
}

fn face(level: &Level) -> CardFace {
    match &level.state {
        LevelState::Loading => CardFace::Note("…".into()),
        LevelState::Refused(refusal) => CardFace::Fault(legible(&refusal.headline().to_string())),
        LevelState::Playable(playable) => match &playable.map {
            Some(map) => CardFace::Map(map.clone()),
            None => CardFace::Note(format!("{} × {}", playable.width, playable.height)),
        },
    }
}

/// This is such as "3/8 won, 2 gold".
pub(super) fn wins(tally: &Tally) -> String {
    let Tally { won, levels, .. } = tally;
    match tally.count(Medal::Par) {
        0 => format!("{won}/{levels} won"),
        gold => format!("{won}/{levels} won, {gold} gold"),
    }
}
