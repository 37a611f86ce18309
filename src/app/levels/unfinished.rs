//! A level that was left half done.

use chrono::NaiveDate;

use super::endless::EndlessRound;
use crate::{
    game::Timeline,
    map::{Map, MapKey},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnfinishedGame {
    pub map: MapKey,
    /// Where its map comes from, if that is the endless run.
    pub endless: Option<EndlessRound>,
    /// The day whose puzzle its map is, if it was played as that.
    pub daily: Option<NaiveDate>,
    pub timeline: Timeline,
}

impl UnfinishedGame {
    /// Whether it was played on `map`, under the same exit rule.
    pub fn is_on(&self, map: &Map) -> bool {
        self.map == map.key()
    }
}
