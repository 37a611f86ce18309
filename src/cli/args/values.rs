//! The values that flags take, and how each is read from text.
//!
//! Themes and styles have types of their own here, so that no other folder needs to know clap.

use std::time::Duration;

use clap::{
    ValueEnum,
    builder::{PossibleValuesParser, TypedValueParser},
};

use crate::{draw::Theme, generate::MapStyle, map::ExitRule};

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

impl From<StyleName> for MapStyle {
    fn from(name: StyleName) -> Self {
        match name {
            StyleName::Maze => Self::Maze,
            StyleName::Caves => Self::Caves,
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

/// Reads columns and rows such as `31x17`.
pub(super) fn size(text: &str) -> Result<(u32, u32), &'static str> {
    const ADVICE: &str = "give columns and rows, such as 31x17";
    let (width, height) = text.split_once(['x', 'X', '×']).ok_or(ADVICE)?;
    match (width.parse(), height.parse()) {
        (Ok(width), Ok(height)) => Ok((width, height)),
        _ => Err(ADVICE),
    }
}
