//! One line of JSON for each file.

use std::{borrow::Cow, collections::BTreeMap};

use serde::Serialize;

use super::verdict::Verdict;
use crate::{
    map::{Code, Fault},
    store::VettedMap,
};

#[derive(Default, Serialize)]
struct FileJson<'a> {
    path: Cow<'a, str>,
    valid: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    undecided: bool,
    #[serde(flatten)]
    map: Option<MapJson>,
    faults: Vec<FaultJson>,
    /// For each code, how many faults are left out.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    omitted: BTreeMap<&'static str, usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unexpected: Option<&'a str>,
}

#[derive(Serialize)]
struct MapJson {
    width: u32,
    height: u32,
    coins: usize,
}

#[derive(Serialize)]
struct FaultJson {
    code: &'static str,
    line: Option<u32>,
    column: Option<u32>,
    message: String,
}

/// The line for one file.
pub(super) fn report(verdict: &Verdict) -> String {
    let mut file = FileJson {
        path: verdict.path.to_string_lossy(),
        valid: verdict.result.is_ok(),
        undecided: verdict.is_undecided(),
        unexpected: verdict.surprise.as_deref(),
        ..FileJson::default()
    };
    match verdict.result {
        Ok(VettedMap { map, .. }) => {
            file.map = Some(MapJson {
                width: map.width(),
                height: map.height(),
                coins: map.coin_count(),
            });
        }
        Err(refusal) => {
            file.faults = refusal.faults().iter().map(fault_json).collect();
            for (code, name) in Code::ALL {
                if refusal.omitted(code) > 0 {
                    file.omitted.insert(name, refusal.omitted(code));
                }
            }
        }
    }
    json_line(&file)
}

fn fault_json(fault: &Fault) -> FaultJson {
    FaultJson {
        code: fault.code().name(),
        line: fault.place().map(|place| place.line),
        column: fault.place().map(|place| place.column),
        message: fault.to_string(),
    }
}

/// `value` as one line of JSON that is safe to show on a terminal.
pub(in crate::cli) fn json_line(value: &impl Serialize) -> String {
    let json = serde_json::to_string(value).expect("it is plain data");
    let mut line = String::with_capacity(json.len() + 1);
    for letter in json.chars() {
        // JSON allows these raw, but a terminal obeys controls, and some readers end a line at
        // Unicode's line and paragraph separators.
        if letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}') {
            line += &format!("\\u{:04x}", u32::from(letter));
        } else {
            line.push(letter);
        }
    }
    line + "\n"
}
