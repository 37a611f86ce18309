//! The Check page's work, which `site/pages/check-worker.js` runs away from the page.

use std::io;

use serde::Serialize;
use so_long::{
    app::editor::Work,
    check::{Finding, GivenFiles, GivenMap, Totals, faults_of, given_maps, warning_of},
    map::{ExitRule, Map, Refusal, RuleOptions, decode},
    store::{VettedMap, vet},
};
use wasm_bindgen::prelude::*;

use crate::{
    opening::pack_work,
    picture::{self, Picture},
};

#[wasm_bindgen(typescript_custom_section)]
const READER_TYPE: &str = r#"
export interface Reader {
    length(index: number): number;
    read(index: number): Uint8Array;
}
"#;

#[wasm_bindgen]
extern "C" {
    /// This reads the files that the user has given, by their indices.
    #[wasm_bindgen(typescript_type = "Reader")]
    pub type Reader;

    #[wasm_bindgen(method)]
    fn length(this: &Reader, index: usize) -> f64;

    #[wasm_bindgen(method, catch)]
    fn read(this: &Reader, index: usize) -> Result<Vec<u8>, JsValue>;
}

struct Files {
    paths: Vec<String>,
    reader: Reader,
}

impl GivenFiles for Files {
    fn paths(&self) -> &[String] {
        &self.paths
    }

    fn length(&self, index: usize) -> u64 {
        self.reader.length(index) as u64
    }

    fn read(&self, index: usize) -> io::Result<Vec<u8>> {
        // A browser does not say which of these it is.
        let why = "it is forbidden, or has changed or gone since it was chosen";
        self.reader.read(index).map_err(|_| io::Error::other(why))
    }
}

/// The report on one file. `site/pages/check-types.d.ts` has its type for the scripts.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Report {
    index: usize,
    path: String,
    is_valid: bool,
    /// Whether the file could be read, and so can be drawn and edited.
    was_read: bool,
    /// This is such as "13×8, 4 coins" for a valid map, and empty for any other.
    figures: String,
    findings: Vec<Line>,
}

#[derive(Serialize)]
struct Line {
    severity: &'static str,
    code: &'static str,
    place: Option<String>,
    message: String,
    hint: Option<String>,
}

/// One check of some files under some rules.
#[wasm_bindgen]
pub struct Check {
    files: Files,
    flags: RuleOptions,
    maps: Vec<GivenMap>,
    checked: usize,
    totals: Totals,
}

#[wasm_bindgen]
impl Check {
    /// Finds the maps. The options are those of the command's flags, and an empty one is left open.
    #[wasm_bindgen(constructor)]
    pub fn new(
        paths: Vec<String>,
        reader: Reader,
        bonus: &str,
        exit: &str,
        enemy_letters: &str,
    ) -> Result<Self, JsError> {
        let bonus = bonus.parse().ok();
        let enemy_letters = match enemy_letters {
            "" => None,
            letters => Some(letters.parse()?),
        };
        let files = Files { paths, reader };
        Ok(Self {
            maps: given_maps(&files),
            files,
            flags: RuleOptions::of_flags(bonus, ExitRule::named(exit), enemy_letters),
            checked: 0,
            totals: Totals::default(),
        })
    }

    /// How many reports there will be.
    pub fn count(&self) -> usize {
        self.maps.len()
    }

    /// Checks the next map, if there is one, and gives its report as JSON.
    #[wasm_bindgen(js_name = checkNext)]
    pub fn check_next(&mut self) -> Option<String> {
        let index = self.checked;
        let given = self.maps.get(index)?;
        let read = given.read(&self.files, self.flags);
        let was_read = read.is_ok();
        let result = read.map_err(Refusal::from).and_then(|work| judge(&work));
        self.checked += 1;
        self.totals.add(Totals::of(&result, result.is_ok()));
        let (figures, findings) = match &result {
            Ok(vetted) => (
                figures_of(&vetted.map),
                Vec::from_iter(warning_of(vetted, false)),
            ),
            Err(refusal) => (String::new(), faults_of(refusal)),
        };
        let report = Report {
            index,
            path: given.path.to_string_lossy().into(),
            is_valid: result.is_ok(),
            was_read,
            figures,
            findings: findings.into_iter().map(line_of).collect(),
        };
        Some(serde_json::to_string(&report).expect("it is plain data"))
    }

    /// The line that counts the maps that have been checked so far.
    pub fn totals(&self) -> String {
        self.totals.line(false)
    }

    /// The marked picture of a map, for a room of this many pixels.
    pub fn picture(&self, index: usize, width: u32, height: u32) -> Option<Picture> {
        let work = self.maps[index].read(&self.files, self.flags).ok()?;
        picture::draw(&work, judge(&work).err().as_ref(), [width, height])
    }

    /// A map with its rules, title and theme, for the page's `Host` to play or edit.
    pub fn level(&self, index: usize) -> Result<Vec<u8>, JsError> {
        Ok(pack_work(&self.maps[index].read(&self.files, self.flags)?))
    }
}

fn judge(work: &Work) -> Result<VettedMap, Refusal> {
    vet(Map::parse(&decode(&work.bytes), work.rules)?, None)
}

fn figures_of(map: &Map) -> String {
    let size = format!("{}×{}", map.width(), map.height());
    match map.coin_count() {
        1 => format!("{size}, 1 coin"),
        coins => format!("{size}, {coins} coins"),
    }
}

fn line_of(finding: Finding) -> Line {
    Line {
        severity: finding.severity.name(),
        code: finding.code,
        place: finding.place.map(|place| place.to_string()),
        message: finding.message,
        hint: finding.hint,
    }
}
