//! XPM as so_long authors have it.
//!
//! MiniLibX reads only an XPM's quoted strings, so real files have every kind of header, line
//! ending and punctuation round those. The decoder is strict, and knows no `#RRGGBBAA`.

/// The numbers in an XPM's first string. One that is missing is 0, which the decoder refuses.
struct XpmHeader {
    width: usize,
    height: usize,
    colours: usize,
    /// How many characters stand for one pixel.
    code_length: usize,
}

impl XpmHeader {
    /// Reads the four numbers. A hot spot and extensions may follow, but mean nothing to a tile.
    fn parse(string: &str) -> Self {
        let number = |index| {
            let word = string.split_whitespace().nth(index).unwrap_or_default();
            word.parse().unwrap_or(0)
        };
        Self {
            width: number(0),
            height: number(1),
            colours: number(2),
            code_length: number(3),
        }
    }
}

/// An XPM with the same strings as `text`, in the one wrapping that the decoder takes.
pub(super) fn tidy(text: &str) -> String {
    let mut rest = text;
    let XpmHeader {
        width,
        height,
        colours,
        code_length,
    } = XpmHeader::parse(next_string(&mut rest).unwrap_or_default());
    let mut tidy = String::from("/* XPM */\nstatic char *image[] = {\n");
    tidy += &format!("\"{width} {height} {colours} {code_length}\"");

    for index in 0..colours.saturating_add(height) {
        let Some(string) = next_string(&mut rest) else {
            break;
        };
        tidy += ",\n\"";
        if index < colours
            && let Some(colour) = without_alpha(string, code_length)
        {
            tidy += &colour;
        } else {
            tidy += string;
        }
        tidy += "\"";
    }
    tidy + "\n};\n"
}

/// Rewrites a colour's string that ends in `#RRGGBBAA` as an opaque or a transparent one.
fn without_alpha(string: &str, code_length: usize) -> Option<String> {
    let (code, colour) = string.split_at_checked(code_length)?;
    let (_, hex) = colour.trim_end().rsplit_once('#')?;
    if hex.len() != "RRGGBBAA".len() {
        return None;
    }
    let (rgb, alpha) = hex.split_at_checked("RRGGBB".len())?;
    let is_mostly_clear = u8::from_str_radix(alpha, 16).ok()? < 0x80;
    if is_mostly_clear {
        Some(format!("{code} c None"))
    } else {
        Some(format!("{code} c #{rgb}"))
    }
}

/// Takes the next quoted string that is not in a comment off the front of `rest`.
fn next_string<'a>(rest: &mut &'a str) -> Option<&'a str> {
    loop {
        let marked = &rest[rest.find(['"', '/'])?..];
        if let Some(quoted) = marked.strip_prefix('"') {
            let (string, after) = quoted.split_once('"')?;
            *rest = after;
            return Some(string);
        }
        let comment_end = if marked.starts_with("/*") { "*/" } else { "\n" };
        let (_, after) = marked.split_once(comment_end)?;
        *rest = after;
    }
}
