use super::*;

/// Phones with and without a browser's bars, at ratios of 2, 2.625 and 3, and tablets.
const DEVICES: [Device; 9] = [
    UPRIGHT,
    ON_ITS_SIDE,
    (Size::new(1024, 2216), 1, 116),
    (Size::new(2216, 1024), 3, 116),
    (Size::new(2250, 900), 3, 132),
    (Size::new(750, 1106), 1, 88),
    (Size::new(1334, 620), 2, 88),
    (Size::new(1640, 2360), 2, 88),
    (Size::new(2360, 1640), 2, 88),
];

fn widest_level() -> String {
    let wall = "1".repeat(19);
    let floor = format!("1{}1 ", "0".repeat(17)).repeat(6);
    format!("{wall} 1PCE{}1 {floor}{wall}", "0".repeat(14))
}

#[test]
fn every_button_fits_a_thumb_and_the_widest_level_shows_whole_beside_them() {
    let home = Sandbox::new();
    for device in DEVICES {
        let (size, _, thumb) = device;
        let mut phone = Phone::new(Player::on(&widest_level(), &home), device);
        phone.push("PAUSE").with_layout(|layout| {
            let board = layout.board;
            let floor = board.camera.map.inset(board.camera.cell);
            assert!(board.window.holds(floor), "{device:?}");

            let panel = layout.panel.unwrap();
            let mut buttons: Vec<Rect> = panel
                .keys
                .iter()
                .map(|key| panel.zoom.pixels(key.rect()))
                .collect();
            for place in &layout.dock.buttons {
                let room = layout.zoom.pixels(place.room);
                assert!(!room.overlaps(board.window), "{device:?}");
                assert!(place.room.holds(place.word.rect), "{device:?}");
                buttons.push(room);
            }
            assert_eq!(buttons.len(), 15);
            for button in buttons {
                assert!(button.width.min(button.height) >= thumb, "{device:?}");
                assert!(Rect::from(size).holds(button), "{device:?}");
            }
        });
    }
}
