use std::{fs, io};

use so_long::{
    check::{GivenFiles, faults_of, given_maps},
    map::{MAX_BYTES, Map, Refusal, RuleOptions, decode},
};

use crate::common::*;

const GOOD: &str = "11111\n1PCE1\n11111\n";
const ICY: &str = "111111\n1P~CE1\n111111\n";

struct InSandbox<'a>(&'a Sandbox, Vec<String>);

impl GivenFiles for InSandbox<'_> {
    fn paths(&self) -> &[String] {
        &self.1
    }

    fn length(&self, index: usize) -> u64 {
        self.0.path(&self.1[index]).metadata().unwrap().len()
    }

    fn read(&self, index: usize) -> io::Result<Vec<u8>> {
        assert!(self.length(index) <= MAX_BYTES);
        fs::read(self.0.path(&self.1[index]))
    }
}

/// What the site finds in these files, in the form of `check --format short`.
fn findings(home: &Sandbox, paths: &[&str]) -> String {
    let files = InSandbox(home, paths.iter().map(|&path| path.into()).collect());
    let mut lines = String::new();
    for given in given_maps(&files) {
        let read = given.read(&files, RuleOptions::default());
        let map = read
            .map_err(Refusal::from)
            .and_then(|work| Map::parse(&decode(&work.bytes), work.rules));
        for fault in map.err().iter().flat_map(faults_of) {
            let place = fault.place.map_or("1:1".into(), |place| place.to_string());
            let path = given.path.display();
            lines += &format!("{path}:{place}: {}: {}\n", fault.code, fault.message);
        }
    }
    lines
}

#[test]
#[cfg(unix)]
fn given_folders_have_the_faults_that_the_command_finds_in_them() {
    let long_comment = "#".repeat(2 << 20);
    let files = [
        ("m/z.ber", ICY),
        ("m/a b.ber", "1"),
        ("m/a/UP.BER", GOOD),
        ("m/a/notes.txt", "no map"),
        ("m/.git/old.ber", ""),
        ("m/huge.ber", ""),
        ("m/bonus/pack.toml", "[rules]\nbonus = true\n"),
        ("m/bonus/icy.ber", ICY),
        ("m/bonus/below/icy.ber", ICY),
        ("m/broken/pack.toml", "[rules]\nbonos = true\n"),
        ("m/broken/icy.ber", ICY),
        ("m/lacking/pack.toml", "[[level]]\nfile = 'gone.ber'\n"),
        ("m/lacking/icy.ber", ICY),
        ("m/long/pack.toml", &long_comment),
        ("none/notes.txt", ""),
    ];
    let home = Sandbox::new();
    for (path, text) in files {
        home.write(path, text);
    }
    let huge = fs::File::create(home.path("m/huge.ber")).unwrap();
    huge.set_len(MAX_BYTES + 1).unwrap();
    let expected = home.run("check m none --format short").out;
    assert_eq!(
        expected
            .lines()
            .filter(|line| line.contains("bad-pack"))
            .count(),
        3
    );
    assert_eq!(findings(&home, &files.map(|(path, _)| path)), expected);
}

#[test]
fn a_file_that_is_given_alone_is_checked_whatever_its_name_and_under_its_pack() {
    let home = Sandbox::new();
    let pack = "[rules]\nbonus = true\n[[level]]\nfile = 'other.ber'\n";
    home.write("a.txt", GOOD)
        .write("icy.ber", ICY)
        .write("pack.toml", pack);
    let expected = home.run("check a.txt icy.ber --format short").out;
    assert_eq!(expected.lines().count(), 1);
    assert_eq!(
        findings(&home, &["pack.toml", "icy.ber", "a.txt"]),
        expected
    );
}
