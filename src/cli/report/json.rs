//! One line of JSON for each file.

use std::{borrow::Cow, collections::BTreeMap};

use serde::Serialize;

use super::Verdict;
use crate::map::{Code, Fault};

#[derive(Serialize)]
struct Line<'a> {
    path: Cow<'a, str>,
    valid: bool,
    #[serde(flatten)]
    shape: Option<Shape>,
    faults: Vec<Item>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    omitted: BTreeMap<&'static str, usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unexpected: Option<&'a str>,
}

#[derive(Serialize)]
struct Shape {
    width: u32,
    height: u32,
    coins: usize,
}

#[derive(Serialize)]
struct Item {
    code: &'static str,
    line: Option<u32>,
    column: Option<u32>,
    message: String,
}

pub(super) fn line(verdict: &Verdict) -> String {
    let (map, refusal) = (verdict.result.as_ref().ok(), verdict.result.as_ref().err());
    let item = |fault: &Fault| {
        let (line, column) = fault.place().map(|at| (at.line, at.column)).unzip();
        Item {
            code: fault.code().name(),
            line,
            column,
            message: fault.to_string(),
        }
    };
    let omitted =
        |(code, name)| Some((name, refusal?.omitted(code))).filter(|&(_, count)| count > 0);
    let line = Line {
        path: verdict.path.to_string_lossy(),
        valid: map.is_some(),
        shape: map.map(|map| Shape {
            width: map.width(),
            height: map.height(),
            coins: map.coin_count(),
        }),
        faults: refusal
            .iter()
            .flat_map(|refusal| refusal.faults())
            .map(item)
            .collect(),
        omitted: Code::ALL.into_iter().filter_map(omitted).collect(),
        unexpected: verdict.surprise.as_deref(),
    };
    let json = serde_json::to_string(&line).expect("it is plain data");
    if json.is_ascii() && !json.contains('\x7f') {
        return json + "\n";
    }
    // JSON allows these raw, but a terminal obeys the first, and some readers end a line at them.
    let escape = |c: char| {
        if c.is_control() || matches!(c, '\u{2028}' | '\u{2029}') {
            format!("\\u{:04x}", u32::from(c))
        } else {
            c.into()
        }
    };
    json.chars().map(escape).collect::<String>() + "\n"
}
