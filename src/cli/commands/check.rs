//! `so_long check`: judges maps and folders of maps.

use rayon::prelude::*;

use super::subjects::{STDIN, Source, Subject, subjects_of};
use crate::{
    cli::{
        args::CheckArgs,
        expect::Expect,
        failure::{Failure, Status},
        progress_bar::ProgressBar,
        report::{FileReport, Reporter, Verdict},
        terminal::wants_colour,
    },
    map::{self, Code, Fault, Map, Refusal, Rules},
    store,
};

/// Files are checked this many at a time, and their reports printed in order in between.
const BATCH: usize = 512;

/// Checks every path, and returns the worst status. `base` applies where no flag or pack says otherwise.
pub fn run(args: &CheckArgs, base: Rules) -> Result<Status, Failure> {
    let reads_stdin = args.paths.iter().any(|path| path.as_os_str() == STDIN);
    if args.stdin_filename.is_some() && !reads_stdin {
        let advice = "--stdin-filename names standard input, so give - as a path";
        return Err(Failure::Usage(advice.into()));
    }
    let subjects = subjects_of(args);

    let mut reporter = Reporter::new(args.format, wants_colour(), args.expect.is_some());
    let progress = ProgressBar::new("Checking", subjects.len() as u64);
    let mut worst = Status::Yes;
    // A long search can take all the memory that the solver is allowed, so only one runs at a time.
    let batch_size = if args.time.is_some() { 1 } else { BATCH };
    for batch in subjects.chunks(batch_size) {
        let check = |subject| {
            let report = check_one(subject, base, args, &reporter);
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

/// Reads and judges one subject, and gives its part of the report.
fn check_one(subject: &Subject, base: Rules, args: &CheckArgs, reporter: &Reporter) -> FileReport {
    let rules = args.rules.options().or(subject.options).over(base);
    let bytes = subject.read();
    let text = match &bytes {
        Ok(bytes) => map::decode(bytes),
        // The report shows the lines round the mistake.
        Err(Fault::BadPack { at: Some(_), .. }) => store::manifest_text(&subject.path).into(),
        Err(_) => "".into(),
    };
    let result = match &bytes {
        Ok(_) => Map::parse(&text, rules).and_then(|map| store::vet(map, args.time)),
        Err(fault) => Err(Refusal::from(fault.clone())),
    };
    let headline = match &result {
        Ok(_) => None,
        Err(refusal) => Some(refusal.headline().code()),
    };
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
        return (Status::of(headline.is_none()), None);
    };
    match expect.of(&subject.path) {
        Some(expected) if expected.is_met_by(headline) => (Status::Yes, None),
        Some(expected) => {
            let found = headline.map_or("valid", Code::name);
            let surprise = format!("expected {}, but it is {found}", expected.name());
            (Status::No, Some(surprise))
        }
        None => {
            let advice = "--expect folder needs a folder named valid, invalid or a fault code";
            (Status::Failed, Some(advice.into()))
        }
    }
}
