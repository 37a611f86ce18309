use so_long::{
    app::FingerPhase::{Cancelled, Down, Moved, Up},
    draw::{Art, Canvas},
};

use super::*;
use crate::editor::editing;

const SIZES: [Size; 5] = [
    Size::new(390, 844),
    Size::new(844, 390),
    Size::new(320, 480),
    Size::new(700, 700),
    Size::new(30, 50),
];

#[test]
fn no_storm_of_fingers_panics_sticks_or_leaves_a_stale_pixel() {
    let (mut dice, home) = (Dice::new(3), Sandbox::new());
    for round in 0..12 {
        let player = match round % 3 {
            0 => Player::built_in(home.saves(), 0),
            1 => Player::single(LEVELS[round].map.clone(), "a.ber", home.saves()),
            _ => editing(&text("111111 1P0C01 10~_E1 111111"), &home),
        };
        let mut phone = Phone::new(player, (SIZES[round % 2], 1, 44));
        for step in 0..400 {
            let Size { width, height } = phone.size;
            let x = dice.below(width as usize + 20) as i32 - 10;
            let point = Point::new(x, dice.below(height as usize + 20) as i32 - 10);
            let phase = dice.pick(&[Down, Down, Moved, Moved, Moved, Up, Up, Cancelled]);
            match dice.below(40) {
                0 => phone.size = dice.pick(&SIZES),
                1..5 => _ = phone.touch(point),
                _ => _ = phone.finger(dice.below(3) as i32, phase, point),
            }
            phone.pass(dice.below(4));
            if phone.app.is_done() {
                break;
            }
            if step % 20 == 0 {
                let mut fresh = Canvas::new(Art::default());
                fresh.display = phone.canvas.display;
                phone.app.draw(&mut fresh, phone.size);
                let is_same = phone.canvas.frame().pixels() == fresh.frame().pixels();
                assert!(is_same, "{round} {step}");
            }
        }
        for id in 0..3 {
            phone.finger(id, Cancelled, Point::default());
        }
        let moves = phone.wait(2000).app.game().map(|game| game.moves());
        assert_eq!(phone.wait(100).app.game().map(|game| game.moves()), moves);
    }
}
