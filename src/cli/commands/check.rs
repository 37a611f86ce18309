//! `so_long check`: judges maps and folders of maps.

use std::{
    io,
    path::{Path, PathBuf},
};

use rayon::prelude::*;

use crate::{
    cli::{
        args::CheckArgs,
        expect::Expect,
        failure::{Failure, Status},
        progress_bar::ProgressBar,
        report::{FileReport, Reporter, Verdict},
        terminal::{wants_colour, warn},
    },
    map::{self, Code, Fault, Map, Refusal, Rules},
    store::{self, Found, StoreError},
};

/// Files are checked this many at a time, and their reports printed in order in between.
const BATCH: usize = 512;
const BROKEN_LINK: &str = "this link leads nowhere";

/// One thing to report on.
struct Subject {
    path: PathBuf,
    source: Source,
}

enum Source {
    File,
    Stdin,
    /// The path gives nothing to check, which no expectation can excuse. The fault is boxed
    /// because it is large and rare, and there is a subject for every file.
    Unusable(Box<Fault>),
}

impl Subject {
    fn new(path: impl Into<PathBuf>, source: Source) -> Self {
        Self {
            path: path.into(),
            source,
        }
    }

    fn unusable(path: impl Into<PathBuf>, why: &io::Error) -> Self {
        Self::new(path, Source::Unusable(Box::new(store::fault_of(why))))
    }

    fn read(&self) -> Result<Vec<u8>, Fault> {
        match &self.source {
            Source::File => store::map_bytes(&self.path),
            Source::Stdin => store::piped_map_bytes(io::stdin()),
            Source::Unusable(fault) => Err(Fault::clone(fault)),
        }
    }
}

/// Checks every path, and returns the worst status. `base` applies where no flag says otherwise.
pub fn run(args: &CheckArgs, base: Rules) -> Result<Status, Failure> {
    let rules = args.rules.over(base);
    let mut subjects = Vec::new();
    for path in &args.paths {
        subjects.extend(subjects_at(path, args.expect));
    }

    let mut reporter = Reporter::new(args.format, wants_colour(), args.expect.is_some());
    let progress = ProgressBar::new("Checking", subjects.len() as u64);
    let mut worst = Status::Yes;
    // A long search can take all the memory that the solver is allowed, so only one runs at a time.
    let batch_size = if args.time.is_some() { 1 } else { BATCH };
    for batch in subjects.chunks(batch_size) {
        let check = |subject| {
            let report = check_one(subject, rules, args, &reporter);
            progress.advance(1);
            report
        };
        let reports: Vec<FileReport> = match batch {
            // One file is not worth starting threads for.
            [only] => vec![check(only)],
            _ => batch.par_iter().map(check).collect(),
        };
        let mut text = String::new();
        for report in reports {
            worst = worst.max(report.status);
            text += &reporter.add(report);
        }
        progress.print(&text)?;
    }
    progress.print(&reporter.finish())?;
    Ok(worst)
}

/// What one argument stands for: standard input, a file, or all the maps in a folder.
fn subjects_at(path: &Path, expect: Option<Expect>) -> Vec<Subject> {
    if path.as_os_str() == "-" {
        return vec![Subject::new(path, Source::Stdin)];
    }
    match path.metadata() {
        Ok(about) if about.is_dir() => subjects_in(path, expect),
        // A broken link with a map's name is a map that cannot be read, as a fixture may be meant to be.
        Err(error) if !(path.is_symlink() && store::is_named_as_map(path)) => {
            vec![Subject::unusable(path, &error)]
        }
        _ => vec![Subject::new(path, Source::File)],
    }
}

fn subjects_in(folder: &Path, expect: Option<Expect>) -> Vec<Subject> {
    // Fixtures for a bad extension can have any name, so every file is taken where one is expected.
    let wants_bad_name = |file: &Path| {
        expect.and_then(|expect| expect.of(file)) == Some(Expect::Headline(Code::BadExtension))
    };
    let mut subjects = Vec::new();
    for found in store::find_maps(folder, wants_bad_name) {
        match found {
            Found::Map(path) => subjects.push(Subject::new(path, Source::File)),
            Found::Unsearchable(path, why) => subjects.push(Subject::unusable(path, &why)),
            Found::BrokenLink(path)
                if expect == Some(Expect::Folder) && Expect::is_name_of(&path) =>
            {
                subjects.push(Subject::unusable(path, &io::Error::other(BROKEN_LINK)));
            }
            Found::BrokenLink(path) => {
                warn(StoreError::new(&path, format!("skipped: {BROKEN_LINK}")))
            }
        }
    }
    if subjects.is_empty() {
        let why = io::Error::other("this folder holds no .ber file");
        subjects.push(Subject::unusable(folder, &why));
    }
    subjects
}

/// Reads and judges one subject, and gives its part of the report.
fn check_one(subject: &Subject, rules: Rules, args: &CheckArgs, reporter: &Reporter) -> FileReport {
    let bytes = subject.read();
    let text = map::decode(bytes.as_deref().unwrap_or_default());
    let result = match &bytes {
        Ok(_) => Map::parse(&text, rules).and_then(|map| store::vet(map, args.time)),
        Err(fault) => Err(Refusal::from(fault.clone())),
    };
    let headline = result
        .as_ref()
        .err()
        .map(|refusal| refusal.headline().code());
    let (status, surprise) = judge(subject, headline, args.expect);
    reporter.describe(&Verdict {
        path: &subject.path,
        text: &text,
        result: &result,
        status,
        surprise,
        had_extra_time: args.time.is_some(),
    })
}

/// The status of a subject whose first fault is `headline`, and how it differs from `expect`.
fn judge(
    subject: &Subject,
    headline: Option<Code>,
    expect: Option<Expect>,
) -> (Status, Option<String>) {
    if matches!(subject.source, Source::Unusable(_)) {
        return (Status::Failed, None);
    }
    let Some(expect) = expect else {
        let status = if headline.is_none() {
            Status::Yes
        } else {
            Status::No
        };
        return (status, None);
    };
    match expect.of(&subject.path) {
        Some(expected) if expected.is_met_by(headline) => (Status::Yes, None),
        Some(expected) => {
            let found = headline.map_or("valid", Code::name);
            (
                Status::No,
                Some(format!("expected {}, but it is {found}", expected.name())),
            )
        }
        None => {
            let advice = "--expect folder needs a folder named valid, invalid or a fault code";
            (Status::Failed, Some(advice.into()))
        }
    }
}
