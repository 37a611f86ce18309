//! `so_long saves`: moves a user's saves to or from one file.

use crate::{
    cli::{
        args::{SavesArgs, SavesJob},
        failure::{Failure, Status},
        output,
        terminal::{print_answer, warn},
    },
    store::{Destination, FileKind, Saves, read_parcel},
};

pub fn run(args: &SavesArgs) -> Result<Status, Failure> {
    match args.job {
        SavesJob::Export => export(args),
        SavesJob::Import if args.force => Err(Failure::Usage(
            "--force is for export: an import replaces nothing".into(),
        )),
        SavesJob::Import => import(args),
    }
}

fn export(args: &SavesArgs) -> Result<Status, Failure> {
    let protection = output::protection(Vec::new(), args.force);
    let destination = Destination::new(&args.file, FileKind::Saves, &protection)?;
    let mut passed_over = Vec::new();
    let parcel = Saves::of_user().export(&mut passed_over)?;
    output::write(&destination, parcel.to_text().as_bytes())?;
    for error in passed_over {
        warn(error);
    }
    print_answer(parcel.counts().exported() + "\n")?;
    Ok(Status::Yes)
}

fn import(args: &SavesArgs) -> Result<Status, Failure> {
    let imported = Saves::of_user().import(&read_parcel(&args.file)?)?;
    for line in imported.notes.iter().chain(&imported.failures) {
        warn(line);
    }
    print_answer(format!("{imported}\n"))?;
    if imported.failures.is_empty() {
        Ok(Status::Yes)
    } else {
        Ok(Status::Failed)
    }
}
