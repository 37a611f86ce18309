//! The commands on a folder whose `pack.toml` lists every map.

use super::{against_cat, usual_and_tenfold};
use crate::{
    common::{Dice, Sandbox, scatter},
    measure::Target,
};

const LEVELS: usize = 500;

pub fn run(dice: &mut Dice) {
    let home = Sandbox::new();
    let worlds = concat!(env!("CARGO_MANIFEST_DIR"), "/maps/worlds");
    std::os::unix::fs::symlink(worlds, home.path("worlds")).unwrap();
    home.write("report", home.run("check worlds").ok());
    let job = "check the built-in worlds";
    against_cat(&home, job, "check worlds", &["report"], Target::None);

    write_pack(&home, "usual", LEVELS, dice);
    write_pack(&home, "tenfold", 10 * LEVELS, dice);
    for (job, args) in [
        ("check a pack", "check SIZE"),
        ("check as JSON a pack", "check SIZE --format json"),
        ("check as JUnit a pack", "check SIZE --format junit"),
        ("solve one map in a pack", "solve SIZE/0.ber"),
        ("share one map in a pack", "share SIZE/0.ber"),
    ] {
        let job = format!("{job} of {LEVELS}");
        usual_and_tenfold(&home, &job, args, "usual/pack.toml");
    }
}

/// Writes a pack of small rooms with a little ice, each of which has to be searched for a win.
fn write_pack(home: &Sandbox, folder: &str, levels: usize, dice: &mut Dice) {
    let mut manifest = String::from("[rules]\nbonus = true\nexit = \"walkable\"\n");
    for number in 0..levels {
        manifest += &format!("[[level]]\nfile = \"{number}.ber\"\ntitle = \"Room {number}\"\n");
        let room = scatter(17, 8, "PECCCC~", dice, |_, _, _| false);
        home.write(&format!("{folder}/{number}.ber"), room);
    }
    home.write(&format!("{folder}/pack.toml"), manifest);
}
