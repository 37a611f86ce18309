//! The `pack.toml` format. Every version that was ever described must stay readable.

use std::{collections::HashMap, path::Path};

use toml::de::DeTable;

use super::{
    field::Field,
    mistake::{ManifestError, Mistake, VERSION},
    textures::read_textures,
    typography::straighten,
};
use crate::{
    draw::Theme,
    map::{BonusVeto, RuleOptions, decode},
    store::textures::ListedTexture,
};

const PACK_KEYS: [&str; 7] = [
    "version", "name", "author", "theme", "rules", "textures", "level",
];
const RULE_KEYS: [&str; 3] = ["bonus", "exit", "enemy-letters"];
const LEVEL_KEYS: [&str; 5] = ["file", "title", "tip", "idea", "theme"];

const RULES_SHAPE: &str = "a table, under a line [rules]";
const LEVELS_SHAPE: &str = "a list of tables, each under a line [[level]]";

const AT_THE_TOP: &str = "at the top of the file, before any table";
const UNDER_RULES: &str = "under a line [rules]";
const UNDER_LEVEL: &str = "under a line [[level]]";

/// What a `pack.toml` says. The default stands for a folder that has none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Manifest {
    pub name: Option<String>,
    pub author: Option<String>,
    pub theme: Option<Theme>,
    pub rules: RuleOptions,
    pub textures: Vec<ListedTexture>,
    pub levels: Vec<ListedLevel>,
}

/// What a `pack.toml` says of one map.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ListedLevel {
    pub file: String,
    pub title: Option<String>,
    pub tip: Option<String>,
    pub idea: Option<String>,
    pub theme: Option<Theme>,
}

impl Manifest {
    /// Reads a file's bytes, or gives its first mistake. `has_file` says whether the pack's folder
    /// holds a file of some name.
    pub fn parse(bytes: &[u8], has_file: &dyn Fn(&str) -> bool) -> Result<Self, ManifestError> {
        let text = decode_lines(bytes);
        if let Some(offset) = text.find(char::REPLACEMENT_CHARACTER) {
            return Err(ManifestError::at_offset(&text, offset, Mistake::NotUtf8));
        }
        match DeTable::parse(&text) {
            Ok(table) => Self::of_table(table.get_ref(), &text, has_file),
            Err(_) => Self::parse_as_it_is(&straighten(&text), has_file),
        }
    }

    fn parse_as_it_is(text: &str, has_file: &dyn Fn(&str) -> bool) -> Result<Self, ManifestError> {
        let table = DeTable::parse(text).map_err(|error| {
            let offset = error.span().map_or(0, |span| span.start);
            ManifestError::at_offset(text, offset, Mistake::Syntax(error.message().into()))
        })?;
        Self::of_table(table.get_ref(), text, has_file)
    }

    /// Reads the table that was parsed from `text`.
    fn of_table<'a>(
        table: &'a DeTable<'a>,
        text: &'a str,
        has_file: &dyn Fn(&str) -> bool,
    ) -> Result<Self, ManifestError> {
        let fields = Field::all_of(table, text);
        check_version(&fields)?;

        let mut manifest = Self::default();
        for field in fields {
            match field.key() {
                "version" => {}
                "name" => manifest.name = Some(field.words()?),
                "author" => manifest.author = Some(field.words()?),
                "theme" => manifest.theme = Some(field.theme()?),
                "rules" => manifest.rules = read_rules(field)?,
                "textures" => manifest.textures = read_textures(field, misplaced_in_textures)?,
                "level" => manifest.levels = read_levels(field, has_file)?,
                key if RULE_KEYS.contains(&key) => return Err(field.misplaced_key(UNDER_RULES)),
                key if LEVEL_KEYS.contains(&key) => return Err(field.misplaced_key(UNDER_LEVEL)),
                _ => return Err(field.unknown_key("top-level key", &PACK_KEYS)),
            }
        }
        Ok(manifest)
    }

    /// What is said of the map at `path`, if it is listed.
    pub fn listing_of(&self, path: &Path) -> Option<&ListedLevel> {
        let name = path.file_name()?;
        self.levels.iter().find(|level| *level.file == *name)
    }

    /// The theme of the map at `path`.
    pub fn theme_of(&self, path: &Path) -> Theme {
        let own_theme = self.listing_of(path).and_then(|level| level.theme);
        own_theme.or(self.theme).unwrap_or_default()
    }
}

/// The text of a file, with LF for every kind of line ending. TOML itself allows no lone CR.
pub(super) fn decode_lines(bytes: &[u8]) -> String {
    decode(bytes).replace("\r\n", "\n").replace('\r', "\n")
}

/// Refuses a later format. This comes first, as such a file may well have unknown keys.
fn check_version(fields: &[Field]) -> Result<(), ManifestError> {
    if let Some(field) = fields.iter().find(|field| field.key() == "version") {
        let version = field.positive_number()?;
        if version > VERSION {
            return Err(field.error(Mistake::LaterVersion(version)));
        }
    }
    Ok(())
}

/// The error for a key under `[textures]`, if it is one of another table.
fn misplaced_in_textures(field: Field) -> Option<ManifestError> {
    let home = match field.key() {
        key if PACK_KEYS.contains(&key) => AT_THE_TOP,
        key if RULE_KEYS.contains(&key) => UNDER_RULES,
        key if LEVEL_KEYS.contains(&key) => UNDER_LEVEL,
        _ => return None,
    };
    Some(field.misplaced_key(home))
}

fn read_rules(table: Field) -> Result<RuleOptions, ManifestError> {
    let mut rules = RuleOptions::default();
    let mut letters_field = None;
    for field in table.fields(RULES_SHAPE)? {
        match field.key() {
            "bonus" => rules.bonus = Some(field.boolean()?),
            "exit" => rules.exit = Some(field.exit_rule()?),
            "enemy-letters" => {
                let letters = field.string()?.parse();
                let letters = letters.map_err(|bad| field.error(Mistake::EnemyLetter(bad)))?;
                rules.enemy_letters = Some(letters);
                if !letters.is_empty() {
                    letters_field = Some(field);
                }
            }
            key if PACK_KEYS.contains(&key) => return Err(field.misplaced_key(AT_THE_TOP)),
            key if LEVEL_KEYS.contains(&key) => return Err(field.misplaced_key(UNDER_LEVEL)),
            _ => return Err(field.unknown_key("[rules] key", &RULE_KEYS)),
        }
    }
    if rules.bonus == Some(false) {
        rules.veto = Some(BonusVeto::Pack);
    }
    // Enemy letters imply bonus rules, as they do on the command line.
    if let Some(field) = letters_field {
        if rules.bonus == Some(false) {
            return Err(field.error(Mistake::LettersWithoutBonus));
        }
        rules.bonus = Some(true);
    }
    Ok(rules)
}

fn read_levels(
    list: Field,
    has_file: &dyn Fn(&str) -> bool,
) -> Result<Vec<ListedLevel>, ManifestError> {
    let mut levels = Vec::new();
    let mut listed: HashMap<String, Field> = HashMap::new();
    for table in list.items(LEVELS_SHAPE)? {
        let (level, file_field) = read_level(table)?;
        let file = level.file.clone();
        if let Some(first) = listed.get(&file) {
            let first_line = first.line();
            return Err(file_field.error(Mistake::ListedTwice { file, first_line }));
        }
        if !has_file(&file) {
            return Err(file_field.error(Mistake::MissingFile(file)));
        }
        listed.insert(file, file_field);
        levels.push(level);
    }
    Ok(levels)
}

/// Reads one level's table. Also returns the field that names its file.
fn read_level(table: Field) -> Result<(ListedLevel, Field), ManifestError> {
    let mut level = ListedLevel::default();
    let mut file_field = None;
    for field in table.fields(LEVELS_SHAPE)? {
        match field.key() {
            "file" => {
                level.file = read_file_name(field)?;
                file_field = Some(field);
            }
            "title" => level.title = Some(field.words()?),
            "tip" => level.tip = Some(field.words_with_placeholders()?),
            "idea" => level.idea = Some(field.words_with_placeholders()?),
            "theme" => level.theme = Some(field.theme()?),
            key if RULE_KEYS.contains(&key) => return Err(field.misplaced_key(UNDER_RULES)),
            _ => return Err(field.unknown_key("[[level]] key", &LEVEL_KEYS)),
        }
    }
    match file_field {
        Some(field) => Ok((level, field)),
        None => Err(table.error(Mistake::NoFile)),
    }
}

/// Reads the name of a map, which must lead nowhere but into the pack's folder on any system.
fn read_file_name(field: Field) -> Result<String, ManifestError> {
    let written = field.string()?;
    let name = written.strip_prefix("./").unwrap_or(written);
    if name.contains(['/', '\\', ':']) {
        return Err(field.error(Mistake::OutsideFolder(written.into())));
    }
    if !name.ends_with(".ber") {
        return Err(field.error(Mistake::NotAMap(written.into())));
    }
    Ok(name.into())
}
