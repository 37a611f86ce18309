//! One key of a `pack.toml` with its value, read as the type that it should have.

use toml::{
    Spanned,
    de::{DeString, DeTable, DeValue},
};

use super::mistake::{ManifestError, Mistake, PlaceCounter, place_of};
use crate::{
    app::placeholders,
    draw::{MOST_LETTERS, Theme},
    map::{ExitRule, Place},
};

/// A key and its value. It holds the file's whole text, so that it can say where a mistake is.
#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    text: &'a str,
    key: &'a Spanned<DeString<'a>>,
    value: &'a Spanned<DeValue<'a>>,
}

impl<'a> Field<'a> {
    /// The fields of a table that was parsed from `text`, in the order of the file.
    pub fn all_of(table: &'a DeTable<'a>, text: &'a str) -> Vec<Self> {
        let mut fields = Vec::new();
        for (key, value) in table {
            fields.push(Self { text, key, value });
        }
        fields.sort_by_key(|field| field.key.span().start);
        fields
    }

    pub fn key(&self) -> &'a str {
        self.key.get_ref()
    }

    /// The number of the line on which the value begins.
    pub fn line(&self) -> u32 {
        place_of(self.text, self.value.span().start).line
    }

    /// Where the value begins. `counter` must not have gone past it.
    pub fn place(&self, counter: &mut PlaceCounter) -> Place {
        counter.advance(self.text, self.value.span().start)
    }

    /// An error at the start of the value.
    pub fn error(&self, mistake: Mistake) -> ManifestError {
        ManifestError::at_offset(self.text, self.value.span().start, mistake)
    }

    /// The error for a key that is none of those `known` in its table.
    pub fn unknown_key(&self, kind: &'static str, known: &[&str]) -> ManifestError {
        self.error_at_key(Mistake::unknown(kind, self.key(), known))
    }

    /// The error for a key of another table. `home` says where it belongs.
    pub fn misplaced_key(&self, home: &'static str) -> ManifestError {
        let key = self.key().into();
        self.error_at_key(Mistake::Misplaced { key, home })
    }

    fn error_at_key(&self, mistake: Mistake) -> ManifestError {
        ManifestError::at_offset(self.text, self.key.span().start, mistake)
    }

    fn wrong_type(&self, expected: &'static str) -> ManifestError {
        let key = self.key().into();
        self.error(Mistake::WrongType { key, expected })
    }

    pub fn boolean(&self) -> Result<bool, ManifestError> {
        let value = self.value.get_ref().as_bool();
        value.ok_or_else(|| self.wrong_type("true or false, with no quotes"))
    }

    pub fn positive_number(&self) -> Result<i64, ManifestError> {
        if let Some(integer) = self.value.get_ref().as_integer()
            && let Ok(number @ 1..) = i64::from_str_radix(integer.as_str(), integer.radix())
        {
            return Ok(number);
        }
        Err(self.wrong_type("a whole number such as 1, with no quotes"))
    }

    pub fn string(&self) -> Result<&'a str, ManifestError> {
        let value = self.value.get_ref().as_str();
        value.ok_or_else(|| self.wrong_type("text in quotes"))
    }

    /// Text to show on one line. Each run of spaces and line breaks becomes one space.
    pub fn words(&self) -> Result<String, ManifestError> {
        let words: Vec<&str> = self.string()?.split_whitespace().collect();
        let line = words.join(" ");
        let key = self.key().to_owned();
        if line.is_empty() {
            return Err(self.error(Mistake::Blank(key)));
        }
        if line.chars().count() > MOST_LETTERS {
            return Err(self.error(Mistake::TooLong(key)));
        }
        if let Some(found) = line.chars().find(|letter| letter.is_control()) {
            return Err(self.error(Mistake::ControlCharacter { key, found }));
        }
        Ok(line)
    }

    /// Text in which each word in braces, such as `{jump}`, stands for a key.
    pub fn words_with_placeholders(&self) -> Result<String, ManifestError> {
        let line = self.words()?;
        let known = placeholders();
        for (start, _) in line.match_indices('{') {
            let Some(length) = line[start..].find('}') else {
                break;
            };
            let placeholder = &line[start..=start + length];
            if !known.contains(&placeholder) {
                let mistake = Mistake::unknown("placeholder", placeholder, &known);
                return Err(self.error_at_part(placeholder, mistake));
            }
        }
        Ok(line)
    }

    /// An error at `part` of the value, or at its start if `part` is written with escapes.
    fn error_at_part(&self, part: &str, mistake: Mistake) -> ManifestError {
        let span = self.value.span();
        let indent = self.text[span.clone()].find(part).unwrap_or(0);
        ManifestError::at_offset(self.text, span.start + indent, mistake)
    }

    pub fn theme(&self) -> Result<Theme, ManifestError> {
        let name = self.string()?;
        let known = Theme::ALL.map(Theme::name);
        Theme::named(name).ok_or_else(|| self.error(Mistake::unknown("theme", name, &known)))
    }

    pub fn exit_rule(&self) -> Result<ExitRule, ManifestError> {
        let name = self.string()?;
        let known = ExitRule::ALL.map(ExitRule::name);
        ExitRule::named(name).ok_or_else(|| self.error(Mistake::unknown("exit rule", name, &known)))
    }

    /// The fields of a value that should be a table. `expected` says how to write one.
    pub fn fields(&self, expected: &'static str) -> Result<Vec<Self>, ManifestError> {
        match self.value.get_ref().as_table() {
            Some(table) => Ok(Self::all_of(table, self.text)),
            None => Err(self.wrong_type(expected)),
        }
    }

    /// The items of a value that should be a list, each as a field with this key.
    pub fn items(&self, expected: &'static str) -> Result<Vec<Self>, ManifestError> {
        match self.value.get_ref().as_array() {
            Some(items) => Ok(items.iter().map(|value| Self { value, ..*self }).collect()),
            None => Err(self.wrong_type(expected)),
        }
    }
}
