//! The values that flags take, and how each is read from text.
//!
//! Themes and styles have types of their own here, so that no other folder needs to know clap.

use std::time::Duration;

use chrono::{Datelike, NaiveDate};
use clap::{
    ValueEnum,
    builder::{PossibleValuesParser, TypedValueParser},
};

use crate::{draw::Theme, generate::Difficulty, map::ExitRule};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum ReportFormat {
    Human,
    Short,
    Json,
    Junit,
    Github,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum AnswerFormat {
    Human,
    Json,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum ThemeName {
    Garden,
    Tomb,
    Frost,
    Ember,
    Canyon,
    Harbour,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum StyleName {
    Maze,
    Caves,
    Puzzle,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum DifficultyName {
    Gentle,
    Easy,
    Medium,
    Hard,
    Fiendish,
}

impl From<ThemeName> for Theme {
    fn from(name: ThemeName) -> Self {
        match name {
            ThemeName::Garden => Self::Garden,
            ThemeName::Tomb => Self::Tomb,
            ThemeName::Frost => Self::Frost,
            ThemeName::Ember => Self::Ember,
            ThemeName::Canyon => Self::Canyon,
            ThemeName::Harbour => Self::Harbour,
        }
    }
}

impl From<DifficultyName> for Difficulty {
    fn from(name: DifficultyName) -> Self {
        match name {
            DifficultyName::Gentle => Self::Gentle,
            DifficultyName::Easy => Self::Easy,
            DifficultyName::Medium => Self::Medium,
            DifficultyName::Hard => Self::Hard,
            DifficultyName::Fiendish => Self::Fiendish,
        }
    }
}

/// Reads an exit rule by its name, and lists the names for help and completions.
pub(super) fn exit_rule() -> impl TypedValueParser<Value = ExitRule> {
    PossibleValuesParser::new(ExitRule::ALL.map(ExitRule::name))
        .map(|name| ExitRule::named(&name).unwrap_or_default())
}

/// Reads a time such as `0.5`.
pub(super) fn seconds(text: &str) -> Result<Duration, &'static str> {
    const ADVICE: &str = "give a number of seconds above 0, such as 0.5 or 60";
    let seconds = text.parse().map_err(|_| ADVICE)?;
    match Duration::try_from_secs_f64(seconds) {
        Ok(time) if !time.is_zero() => Ok(time),
        _ => Err(ADVICE),
    }
}

/// Reads a date such as `2027-01-02`. The year has four digits, as "27" would be the year 27.
pub(super) fn date(text: &str) -> Result<NaiveDate, &'static str> {
    match text.parse::<NaiveDate>() {
        Ok(date) if (1000..=9999).contains(&date.year()) => Ok(date),
        _ => Err("give a year, a month and a day, such as 2027-01-02"),
    }
}

/// Reads columns and rows such as `31x17`.
pub(super) fn size(text: &str) -> Result<(u32, u32), &'static str> {
    const ADVICE: &str = "give columns and rows, such as 31x17";
    let (width, height) = text.split_once(['x', 'X', '×']).ok_or(ADVICE)?;
    match (width.parse(), height.parse()) {
        (Ok(width), Ok(height)) => Ok((width, height)),
        _ => Err(ADVICE),
    }
}
