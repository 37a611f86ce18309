//! The values that flags take, and how each is read from text.

use std::time::Duration;

use chrono::{Datelike, NaiveDate};
use clap::{
    ValueEnum,
    builder::{PossibleValuesParser, TypedValueParser},
};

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
pub enum StyleName {
    Maze,
    Caves,
    Puzzle,
}

/// Reads one of `all` by its name, and lists the names for help and completions. No other folder
/// knows clap, so their types cannot derive this.
pub(super) fn one_of<T: Copy + Send + Sync + 'static>(
    all: impl IntoIterator<Item = T>,
    name_of: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let all = Vec::from_iter(all);
    let names = PossibleValuesParser::new(all.iter().copied().map(name_of));
    names.map(move |name| {
        let named = all.iter().find(|&&value| name_of(value) == name);
        *named.expect("clap lets only the listed names through")
    })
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
