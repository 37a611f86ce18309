//! XPM as so_long authors have it.
//!
//! MiniLibX reads only an XPM's quoted strings, so real files have every kind of header, line
//! ending and punctuation round those. The decoder is strict, and knows no `#RRGGBBAA`.

/// The same strings in the one wrapping that the decoder takes.
pub(super) fn tidy(text: &str) -> String {
    let mut strings = strings(text);
    let header = strings.next().unwrap_or("");
    let number = |index| {
        header
            .split_whitespace()
            .nth(index)
            .and_then(|word| word.parse().ok())
            .unwrap_or(0)
    };
    // A hot spot and extensions, which may follow, mean nothing to a tile.
    let [width, height, colours, code_length]: [usize; 4] = [0, 1, 2, 3].map(number);
    let mut tidy = format!(
        "/* XPM */\nstatic char *image[] = {{\n\"{width} {height} {colours} {code_length}\""
    );
    for (index, string) in strings.take(colours.saturating_add(height)).enumerate() {
        let colour = string
            .split_at_checked(code_length)
            .filter(|_| index < colours);
        tidy += &match colour
            .and_then(|(code, rest)| Some((code, rest.rsplit_once('#')?.1.trim_end())))
        {
            Some((code, hex)) if hex.len() == 8 && hex.is_ascii() => match &hex[6..7] {
                alpha if alpha < "8" => format!(",\n\"{code} c None\""),
                _ => format!(",\n\"{code} c #{}\"", &hex[..6]),
            },
            _ => format!(",\n\"{string}\""),
        };
    }
    tidy + "\n};\n"
}

/// The quoted strings that are not in comments.
fn strings(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        loop {
            rest = &rest[rest.find(['"', '/'])?..];
            if let Some(quoted) = rest.strip_prefix('"') {
                let string;
                (string, rest) = quoted.split_once('"')?;
                return Some(string);
            }
            let end = if rest.starts_with("/*") { "*/" } else { "\n" };
            rest = rest.split_once(end)?.1;
        }
    })
}
