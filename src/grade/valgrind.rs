//! Reading valgrind's report, and telling a program's own leaks from those of its libraries.

use roxmltree::{Document, Node};

/// Files whose functions allocate on behalf of their caller, as `strdup` does.
const ALLOCATORS: [&str; 3] = ["/vgpreload_", "/libc.so", "/libc-"];
/// GLFW is often linked into the program, and its losses are still not the student's.
const GLFW_PREFIXES: [&str; 2] = ["glfw", "_glfw"];
/// A leak is named by this many of the functions that led to it.
const NAMED_CALLS: usize = 3;

/// Memory to which no pointer was left when the program ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leak {
    pub bytes: u64,
    /// Where it was allocated.
    pub site: String,
}

/// The leaks in valgrind's XML report that `program` itself allocated, the largest first. There is
/// no answer if the report is not whole.
pub fn own_leaks(xml: &str, program: &str) -> Option<Vec<Leak>> {
    let document = Document::parse(xml).ok()?;
    let mut leaks = Vec::new();
    for error in document.root_element().children() {
        if field(error, "kind") == Some("Leak_DefinitelyLost")
            && let Some(site) = own_site(error, program)
        {
            let bytes = field(error, "leakedbytes")?.parse().ok()?;
            leaks.push(Leak { bytes, site });
        }
    }
    leaks.sort_by_key(|leak| std::cmp::Reverse(leak.bytes));
    Some(leaks)
}

/// The calls that led to an allocation, if the program made it and not a library.
fn own_site(error: Node, program: &str) -> Option<String> {
    let frames = error
        .descendants()
        .filter(|node| node.has_tag_name("frame"));
    let callers = frames.skip_while(|frame| {
        let file = field(*frame, "obj").unwrap_or_default();
        ALLOCATORS.iter().any(|name| file.contains(name))
    });
    let mut calls = Vec::new();
    for frame in callers.take_while(|frame| field(*frame, "obj") == Some(program)) {
        let function = field(frame, "fn").unwrap_or("an unnamed function");
        let is_glfw = GLFW_PREFIXES
            .iter()
            .any(|start| function.starts_with(start));
        if calls.is_empty() && is_glfw {
            return None;
        }
        calls.push(match (field(frame, "file"), field(frame, "line")) {
            (Some(file), Some(line)) => format!("{function} ({file}:{line})"),
            _ => function.to_owned(),
        });
    }
    calls.truncate(NAMED_CALLS);
    (!calls.is_empty()).then(|| calls.join(", from "))
}

fn field<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    node.descendants()
        .find(|inner| inner.has_tag_name(name))?
        .text()
}
