//! Loading a folder of art, against drawing the same map with the built-in art.

use std::fs;

use image::{Rgb, RgbImage};

use crate::{
    common::*,
    measure::{Target, Value::*, peak_memory, race, row},
};

const SUBJECTS: [&str; 5] = ["wall", "ground", "hero", "collect", "door"];
const FRAMES: usize = 4;

pub fn run(dice: &mut Dice) {
    let home = Sandbox::with_map("11111 1PCE1 11111");
    let small = xpm(64, dice);
    let huge = RgbImage::from_fn(4096, 4096, |x, y| Rgb([x as u8, y as u8, 0]));
    huge.save(home.path("huge.png")).unwrap();
    let huge = fs::read(home.path("huge.png")).unwrap();
    for subject in SUBJECTS {
        for frame in 0..FRAMES {
            home.write(&format!("small/{subject}/{frame}.xpm"), &small);
            home.write(&format!("huge/{subject}/{frame}.png"), &huge);
        }
    }
    let plain = [SO_LONG, "render", "a.ber", "-o", "a.png"];
    for (job, folder) in [
        ("Render with 20 XPMs of 64×64", "small"),
        ("Render with 20 PNGs of 4096×4096", "huge"),
    ] {
        let ours = [&plain[..], &["--textures", folder]].concat();
        let [time, built_in] = race(&home, [&ours, &plain]);
        let baseline = Some(("built-in art", Seconds(built_in)));
        let memory = peak_memory(&home, &ours);
        row(job, Seconds(time), baseline, Some(memory), Target::None);
    }
}

/// A square of random pixels in 26 colours.
fn xpm(side: usize, dice: &mut Dice) -> String {
    let letters: Vec<char> = ('a'..='z').collect();
    let mut text = format!("\"{side} {side} {} 1\",\n", letters.len());
    for letter in &letters {
        text += &format!("\"{letter} c #{:06x}\",\n", dice.below(1 << 24));
    }
    for _ in 0..side {
        let pixels: String = (0..side).map(|_| dice.pick(&letters)).collect();
        text += &format!("\"{pixels}\",\n");
    }
    text
}
