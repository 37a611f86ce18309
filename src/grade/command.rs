//! The shell command that shows a fault again, long after grading is over.

use super::lab::{Entry, Launch};

/// One line for a POSIX shell, which writes only in a new temporary folder and leaves the shell as
/// it was. `folder` and `program` are the bytes of the program's folder and of its file's name.
pub fn command(launch: &Launch, folder: &[u8], program: &[u8]) -> String {
    let path = format!("$d/{}", launch.name);
    let mut steps = Vec::new();
    if launch.arguments > 0 {
        // The name that `mktemp` chooses by itself has a dot, which some take for the extension's.
        steps.push("d=$(mktemp -d /tmp/mapXXXXXX)".to_owned());
        match &launch.entry {
            Entry::File(text) => steps.push(format!("{} >{path}", printf(text.as_bytes()))),
            Entry::Folder => steps.push(format!("mkdir {path}")),
            Entry::Nothing => {}
        }
    }
    steps.push(format!("cd {}", word(folder)));

    let mut words = Vec::new();
    if launch.under_valgrind {
        words.push("valgrind --leak-check=full".to_owned());
    }
    words.push(format!("./{}", word(program)));
    words.extend(vec![path; launch.arguments]);
    steps.push(words.join(" "));
    format!("({})", steps.join(" && "))
}

/// `bytes` as one word of a command, with nothing in it that a terminal would obey.
fn word(bytes: &[u8]) -> String {
    let is_plain = |letter: char| matches!(letter, ' '..='~') || letter.is_alphanumeric();
    if let Ok(text) = str::from_utf8(bytes)
        && text.chars().all(is_plain)
        && let Ok(quoted) = shlex::try_quote(text)
    {
        return quoted.into_owned();
    }
    format!("\"$({})\"", printf(bytes))
}

/// A command that prints exactly `bytes`.
fn printf(bytes: &[u8]) -> String {
    let mut format = String::new();
    for &byte in bytes {
        match byte {
            b'\n' => format += "\\n",
            b'\r' => format += "\\r",
            b' ' | b'/' | b'.' | b'_' | b'#' => format.push(byte.into()),
            _ if byte.is_ascii_alphanumeric() => format.push(byte.into()),
            _ => format += &format!("\\{byte:03o}"),
        }
    }
    format!("printf '{format}'")
}
