//! The screen after a world or a pack.

use super::samples::*;
use crate::{
    draw::{
        art::Art,
        ui::layout::EndingLayout,
        view::{EndingView, Tally},
    },
    game::Medal,
};

#[test]
fn the_ending_counts_its_medals_and_keeps_stars_off_its_words() {
    let mut tally = Tally::default();
    tally.levels = 4;
    for medal in [Medal::Par, Medal::Finished, Medal::Par] {
        tally.add_win(Some(medal));
    }
    let font = font();
    let art = Art::default();
    for heading in [None, Some("A Very Long Name ".repeat(9))] {
        let ending = EndingView {
            heading,
            cheer: "and thanks for all the coins".into(),
            invitation: "Next comes a world with a long name. ".repeat(5),
            tally,
            ..EndingView::default()
        };
        for screen in all_screens() {
            let layout = EndingLayout::new(screen, &font, &art, &ending);
            let counts = layout
                .tally
                .columns
                .iter()
                .map(|column| column.count.content);
            assert!(counts.eq([2, 0, 1]));
            assert_eq!(
                layout.summary.content,
                "You have finished 3 of 4 levels, 2 of them at par."
            );
            let parts = [
                layout.crown,
                layout.cheer.rect,
                layout.mascot,
                layout.door,
                layout.tally.rect,
                layout.summary.rect,
                layout.invitation.rect,
            ];
            assert_apart_within(layout.plate, &parts);
            assert_apart_within(
                layout.background.intersect(visible_dots(screen)),
                &[layout.plate],
            );
            for star in layout.stars.into_iter().flatten() {
                assert!(!layout.plate.overlaps(star), "{star:?}");
            }
        }
    }
}
