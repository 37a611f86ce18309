//! `so_long check`

use std::{
    path::{Path, PathBuf},
    sync::atomic::{AtomicU64, Ordering},
};

use rayon::prelude::*;

use super::{
    Failure, Status,
    args::Check,
    report::{Entry, Reporter, Verdict},
    terminal::{Progress, wants_colour},
};
use crate::{
    map::{self, Fault, Map, Refusal, Rules},
    store,
};

/// Files are checked this many at a time, and their reports printed in order in between.
const BATCH: usize = 512;

enum Source {
    File,
    Stdin,
    /// A path that gives nothing to check, which no expectation can excuse.
    Unusable(Fault),
}

pub(super) fn run(args: &Check, base: Rules) -> Result<Status, Failure> {
    let (sources, rules) = (
        args.paths
            .iter()
            .flat_map(|path| sources(path))
            .collect::<Vec<_>>(),
        args.rules.over(base),
    );
    let mut reporter = Reporter::new(args.format, wants_colour(), args.expect.is_some());
    let progress = Progress::new("Checking", sources.len() as u64);
    let (mut status, done) = (Status::Yes, AtomicU64::new(1));
    for batch in sources.chunks(BATCH) {
        let check = |source| {
            let entry = check_one(source, args, rules, &reporter);
            progress.set(done.fetch_add(1, Ordering::Relaxed));
            entry
        };
        // One file is not worth starting threads for.
        let entries: Vec<Entry> = if let [only] = batch {
            vec![check(only)]
        } else {
            batch.par_iter().map(check).collect()
        };
        status = entries
            .iter()
            .map(|entry| entry.status)
            .fold(status, Status::max);
        progress.print(&reporter.add(entries))?;
    }
    progress.print(&reporter.finish())?;
    Ok(status)
}

fn sources(path: &Path) -> Vec<(PathBuf, Source)> {
    let unusable = |path: PathBuf, error| (path, Source::Unusable(store::fault_of(&error)));
    match path.metadata() {
        _ if path.as_os_str() == "-" => vec![(path.into(), Source::Stdin)],
        Ok(about) if about.is_dir() => {
            let found = store::find_maps(path);
            if found.is_empty() {
                return vec![unusable(
                    path.into(),
                    std::io::Error::other("this folder holds no .ber file"),
                )];
            }
            found
                .into_iter()
                .map(|found| {
                    found.map_or_else(
                        |(path, error)| unusable(path, error),
                        |path| (path, Source::File),
                    )
                })
                .collect()
        }
        Err(error) if !path.is_symlink() => vec![unusable(path.into(), error)],
        _ => vec![(path.into(), Source::File)],
    }
}

fn check_one(
    (path, source): &(PathBuf, Source),
    args: &Check,
    rules: Rules,
    reporter: &Reporter,
) -> Entry {
    let bytes = match source {
        Source::File => store::map_bytes(path),
        Source::Stdin => store::piped_map_bytes(std::io::stdin()),
        Source::Unusable(fault) => Err(fault.clone()),
    };
    let text = map::decode(bytes.as_deref().unwrap_or_default());
    let result = bytes
        .as_ref()
        .map_err(|fault| Refusal::from(fault.clone()))
        .and_then(|_| Map::parse(&text, rules));

    let headline = result
        .as_ref()
        .err()
        .map(|refusal| refusal.headline().code());
    let found = headline.map_or("valid", |code| code.name());
    let (status, surprise) = match args.expect.map(|expect| expect.of(path)) {
        _ if matches!(source, Source::Unusable(_)) => (Status::Failed, None),
        None => (
            if headline.is_none() {
                Status::Yes
            } else {
                Status::No
            },
            None,
        ),
        Some(None) => (
            Status::Failed,
            Some("--expect folder needs a folder named valid, invalid or a fault code".into()),
        ),
        Some(Some(expect)) if expect.is_met_by(headline) => (Status::Yes, None),
        Some(Some(expect)) => (
            Status::No,
            Some(format!("expected {}, but it is {found}", expect.name())),
        ),
    };
    reporter.entry(&Verdict {
        path,
        text: &text,
        result: &result,
        status,
        surprise,
    })
}
