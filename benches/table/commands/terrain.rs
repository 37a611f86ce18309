//! The commands on maps with ice, cracks, pits, crates and gates.

use super::{against_cat, generate_and_solve, usual_and_tenfold};
use crate::{
    common::{Dice, Sandbox, scatter},
    measure::{
        Target,
        Value::{Count, Seconds},
        row,
    },
};

/// The terrain in every hundred cells of a room.
const TERRAIN: &str = "~~~~%%_$";
const ROOMS: usize = 5;

pub fn run(dice: &mut Dice) {
    let home = Sandbox::new();
    let seed = dice.below(1000);
    let flags = format!("--style puzzle --difficulty fiendish --seed {seed}");
    generate_and_solve(&home, "a", &flags);
    for (command, flags) in [
        ("check", "--bonus"),
        ("solve", "--bonus"),
        ("verify", "a.replay"),
    ] {
        let job = format!("{command} a fiendish puzzle");
        let args = format!("{command} a.ber {flags}");
        home.run(&args).ok();
        against_cat(&home, &job, &args, &["a.ber"], Target::None);
    }

    write_room(&home, "usual.ber", [64, 35], dice);
    write_room(&home, "tenfold.ber", [202, 111], dice);
    let check = "check SIZE.ber --bonus";
    usual_and_tenfold(&home, "check 64x35 with terrain", check, "usual.ber");
    let render = "render SIZE.ber --bonus --cell 32 -o SIZE.png";
    usual_and_tenfold(&home, "render 64x35 with terrain", render, "usual.png");

    write_room(&home, "usual.ber", [1000, 1000], dice);
    write_room(&home, "tenfold.ber", [3163, 3163], dice);
    usual_and_tenfold(&home, "check 1000x1000 with terrain", check, "usual.ber");

    for size in [[20, 11], [64, 35], [202, 111]] {
        solve_rooms(&home, size, dice);
    }
}

/// Times `solve` on the last of several rooms, and counts those in which it finds a win.
fn solve_rooms(home: &Sandbox, size: [usize; 2], dice: &mut Dice) {
    let args = "solve a.ber --bonus";
    let mut won = 0;
    for _ in 0..ROOMS {
        write_room(home, "a.ber", size, dice);
        if home.run(args).status == 0 {
            won += 1;
        }
    }
    let [width, height] = size;
    let job = format!("solve {width}x{height} with terrain, 1 s");
    against_cat(home, &job, args, &["a.ber"], Target::AtMost(Seconds(1.1)));
    let job = format!("  such maps won, of {ROOMS}");
    row(&job, Count(won.into()), None, None, Target::None);
}

/// Draws rooms with eight coins, strewn with walls and terrain, until `check` takes one.
fn write_room(home: &Sandbox, name: &str, [width, height]: [usize; 2], dice: &mut Dice) {
    let things = format!("PECCCCCCCC+|{}", TERRAIN.repeat(width * height / 100));
    loop {
        let room = scatter(width, height, &things, dice, |_, _, dice| {
            dice.below(10) == 0
        });
        home.write(name, room);
        if home.run(&format!("check {name} --bonus")).status == 0 {
            return;
        }
    }
}
