//! What `check`'s paths stand for: each map with its pack's rule options, and each broken pack.

use std::{
    collections::{HashMap, HashSet},
    io,
    path::{self, Path, PathBuf},
};

use crate::{
    check::NO_MAPS,
    cli::{
        args::CheckArgs, argument::names_a_code, expect::Expect, failure::CODE_IS_NO_FILE,
        terminal::warn,
    },
    map::{Code, Fault, RuleOptions},
    store::{self, Found, MANIFEST_NAME, StoreError, folder_of, is_manifest},
};

/// The argument that stands for standard input.
pub(super) const STDIN: &str = "-";

const BROKEN_LINK: &str = "this link leads nowhere";

/// One thing to report on.
pub(super) struct Subject {
    pub path: PathBuf,
    pub source: Source,
    /// What the map's pack says of the rules.
    pub options: RuleOptions,
    /// Whether it is here because a `pack.toml` was given for its folder.
    is_from_pack: bool,
}

pub(super) enum Source {
    File,
    Stdin,
    /// Standard input, which holds the text of the file that the subject's path names.
    NamedStdin,
    /// The path gives nothing to check, which no expectation can excuse. The fault is boxed
    /// because it is large and rare, and there is a subject for every file.
    Unusable(Box<Fault>),
}

impl Subject {
    /// The bytes of its map.
    pub fn read(&self) -> Result<Vec<u8>, Fault> {
        match &self.source {
            Source::File => store::map_bytes(&self.path),
            Source::Stdin => store::piped_map_bytes(io::stdin()),
            Source::NamedStdin => {
                // The input is read even if the name is wrong, or its writer would meet a closed pipe.
                let bytes = store::piped_map_bytes(io::stdin());
                store::require_map_name(&self.path).and(bytes)
            }
            Source::Unusable(fault) => Err(Fault::clone(fault)),
        }
    }
}

/// All that the paths stand for, in their order.
pub(super) fn subjects_of(args: &CheckArgs) -> Vec<Subject> {
    let mut subjects = Subjects::default();
    let replays = replays_beside_their_maps(&args.paths, args.expect);
    for path in &args.paths {
        if path.as_os_str() == STDIN {
            subjects.add_stdin(args.stdin_filename.as_deref());
        } else if !replays.contains(path) {
            subjects.add(path, args.expect);
        }
    }
    without_repeats_from_packs(subjects.list)
}

/// Each `NAME.replay` among `paths` that is a sound replay, and comes with its `NAME.ber`, as a
/// shell's `*` names both. A file that is expected to be refused may be a fixture, and is not one.
fn replays_beside_their_maps(paths: &[PathBuf], expect: Option<Expect>) -> HashSet<&PathBuf> {
    let is_named_as_replay = |path: &&PathBuf| path.extension() == Some("replay".as_ref());
    let mut replays: HashSet<&PathBuf> = paths.iter().filter(is_named_as_replay).collect();
    if replays.is_empty() {
        return replays;
    }
    let named: HashSet<&PathBuf> = paths.iter().collect();
    replays.retain(|path| {
        let expected = expect.and_then(|expect| expect.of(path));
        let is_fixture = expected.is_some_and(|it| it.is_met_by(Some(Code::BadExtension)));
        let has_its_map = named.contains(&path.with_extension("ber"));
        has_its_map && !is_fixture && store::read_replay(path).is_ok()
    });
    replays
}

/// Leaves out what a `pack.toml` brought in and another argument did too, as a shell's `*` names
/// both. Other repeats stay, as each argument is reported for itself.
fn without_repeats_from_packs(subjects: Vec<Subject>) -> Vec<Subject> {
    if !subjects.iter().any(|subject| subject.is_from_pack) {
        return subjects;
    }
    // Links are not followed, as `--expect folder` judges a map by each of its names.
    let full_path =
        |subject: &Subject| path::absolute(&subject.path).unwrap_or_else(|_| subject.path.clone());
    let named = subjects.iter().filter(|subject| !subject.is_from_pack);
    let mut seen: HashSet<PathBuf> = named.map(full_path).collect();
    let mut kept = Vec::new();
    for subject in subjects {
        let is_new = seen.insert(full_path(&subject));
        if is_new || !subject.is_from_pack {
            kept.push(subject);
        }
    }
    kept
}

/// The subjects so far, and what is known of their folders.
#[derive(Default)]
struct Subjects {
    list: Vec<Subject>,
    /// The rule options of each folder that was looked at, or `None` if they cannot be read.
    options: HashMap<PathBuf, Option<RuleOptions>>,
    /// The real path of each broken `pack.toml`, which is reported only once.
    broken_packs: HashSet<PathBuf>,
}

impl Subjects {
    /// Adds standard input. The file that it is named after need not exist.
    fn add_stdin(&mut self, name: Option<&Path>) {
        let Some(name) = name else {
            return self.push(STDIN.into(), Source::Stdin, RuleOptions::default());
        };
        self.read_options(folder_of(name));
        self.add_map(name.into(), Source::NamedStdin);
    }

    /// Adds what one path stands for: a file, or all the maps in a folder. A `pack.toml` stands
    /// for its folder.
    fn add(&mut self, path: &Path, expect: Option<Expect>) {
        match path.metadata() {
            Ok(about) if about.is_dir() => self.add_folder(path, expect),
            Err(_) if names_a_code(path) => {
                self.add_unusable(path.into(), &io::Error::other(CODE_IS_NO_FILE));
            }
            // A broken link with a map's name is a map that cannot be read, as a fixture may be meant to be.
            Err(error) if !(path.is_symlink() && store::is_named_as_map(path)) => {
                self.add_unusable(path.into(), &error);
            }
            _ if is_manifest(path) => self.add_pack(path, expect),
            _ => {
                self.read_options(folder_of(path));
                self.add_map(path.into(), Source::File);
            }
        }
    }

    /// Adds the folder that a `pack.toml` stands for.
    fn add_pack(&mut self, manifest: &Path, expect: Option<Expect>) {
        let first = self.list.len();
        self.add_folder(store::folder_to_search(manifest), expect);
        for subject in &mut self.list[first..] {
            subject.is_from_pack = true;
        }
    }

    fn add_folder(&mut self, folder: &Path, expect: Option<Expect>) {
        // Fixtures for a bad extension can have any name, so every file is taken where one is expected.
        let wants_bad_name = |file: &Path| {
            expect.and_then(|expect| expect.of(file)) == Some(Expect::Headline(Code::BadExtension))
        };
        // The search meets each pack.toml too, which spares a look into every folder for one.
        let all = store::find_maps(folder, |file| is_manifest(file) || wants_bad_name(file));
        for found in &all {
            if let Found::Map(path) = found
                && is_manifest(path)
            {
                self.check_pack(folder_of(path));
            }
        }
        let mut is_empty = true;
        for found in all {
            match found {
                Found::Map(path) if is_manifest(&path) => continue,
                Found::Map(path) => self.add_map(path, Source::File),
                Found::Unsearchable(path, why) => self.add_unusable(path, &why),
                Found::BrokenLink(path)
                    if expect == Some(Expect::Folder) && Expect::is_name_of(&path) =>
                {
                    self.add_unusable(path, &io::Error::other(BROKEN_LINK));
                }
                Found::BrokenLink(path) => {
                    warn(StoreError::new(&path, format!("skipped: {BROKEN_LINK}")));
                    continue;
                }
            }
            is_empty = false;
        }
        if is_empty {
            let why = io::Error::other(NO_MAPS);
            self.add_unusable(folder.into(), &why);
        }
    }

    /// Reads a whole pack, whose listed maps must all be there.
    fn check_pack(&mut self, folder: &Path) {
        match store::checked_pack_rules(folder) {
            Ok(options) => _ = self.options.insert(folder.into(), Some(options)),
            Err(error) => {
                self.add_broken_pack(folder, &error);
                // If only a map is missing, the others can be checked all the same.
                self.read_options(folder);
            }
        }
    }

    /// Learns the rule options of the maps in `folder`, unless they are known.
    fn read_options(&mut self, folder: &Path) {
        if self.options.contains_key(folder) {
            return;
        }
        let options = store::pack_rules(folder);
        if let Err(error) = &options {
            self.add_broken_pack(folder, error);
        }
        self.options.insert(folder.into(), options.ok());
    }

    /// Adds a map, unless its pack's rules cannot be read. Other rules would give false faults.
    fn add_map(&mut self, path: PathBuf, source: Source) {
        // Most searches meet no pack, and need not take each path apart.
        if self.options.is_empty() {
            return self.push(path, source, RuleOptions::default());
        }
        match self.options.get(folder_of(&path)) {
            Some(&Some(options)) => self.push(path, source, options),
            Some(None) => {}
            None => self.push(path, source, RuleOptions::default()),
        }
    }

    fn add_broken_pack(&mut self, folder: &Path, error: &StoreError) {
        let path = folder.join(MANIFEST_NAME);
        let real = path.canonicalize().unwrap_or_else(|_| path.clone());
        let is_new = self.broken_packs.insert(real);
        if is_new {
            let source = Source::Unusable(Box::new(error.as_bad_pack()));
            self.push(path, source, RuleOptions::default());
        }
    }

    fn add_unusable(&mut self, path: PathBuf, why: &io::Error) {
        let source = Source::Unusable(Box::new(store::fault_of(why)));
        self.push(path, source, RuleOptions::default());
    }

    fn push(&mut self, path: PathBuf, source: Source, options: RuleOptions) {
        self.list.push(Subject {
            path,
            source,
            options,
            is_from_pack: false,
        });
    }
}
