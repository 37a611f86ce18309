//! `render`: a map's PNG, and the GIF of its win against that.

use super::{against, against_cat, generate_and_solve, so_long, usual_and_tenfold};
use crate::{
    common::{Dice, Sandbox},
    measure::Target,
};

const PNG: &str = "render a.ber --bonus -o a.png";
const GIF: &str = "render a.ber --replay a.replay --cell 32 -o a.gif";

pub fn run(dice: &mut Dice) {
    let home = Sandbox::new();
    let seed = dice.below(1000);
    let gif = |name: &str, flags: &str, target| {
        let moves = generate_and_solve(&home, "a", &format!("{flags} --seed {seed}"));
        home.run(GIF).ok();
        let job = format!("render {name} GIF, {moves} moves");
        against(&home, &job, GIF, ("its PNG", &so_long(PNG)), target);
    };
    for (size, target) in [("20x11", Target::None), ("64x35", Target::Ratio(25.0))] {
        gif(size, &format!("--size {size}"), target);
        let job = format!("render {size} PNG");
        against_cat(&home, &job, PNG, &["a.png"], Target::None);
    }
    gif("a puzzle's", "--style puzzle", Target::None);
    let busy = "--size 64x35 --style caves --coins 20 --patrollers 20";
    gif("64x35, 20 enemies,", busy, Target::None);

    let faulty = |size: &str| {
        let map = home.run(&format!("generate --size {size} --seed {seed}"));
        map.ok().replace('C', "P")
    };
    home.write("usual.ber", faulty("64x35"));
    home.write("tenfold.ber", faulty("202x111"));
    let args = "render SIZE.ber --faults --cell 32 -o SIZE.png";
    usual_and_tenfold(&home, "render --faults 64x35", args, "usual.png");
}
