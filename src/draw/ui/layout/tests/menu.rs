//! The menu's pages.

use super::samples::*;
use crate::{
    draw::{
        art::{Art, ArtId},
        raster::{Point, Rect, Viewport},
        theme::Theme,
        ui::layout::{BadMapLayout, FaceLayout, GalleryLayout, GalleryShape, HomeLayout},
        view::{
            BadMapView, Card, CardFace, Emblem, Extra, GalleryView, HomeView, MarkedMap, NextUp,
            Poster,
        },
    },
    game::Medal,
    map::{Map, Rules},
};

const LONG: &str = "A Name That Goes On And On, For Far Longer Than Any Window Is Wide, And Then Goes On Some More";
const TINY: Viewport = ordinary_display(640, 360);
const TALL: Viewport = ordinary_display(720, 1280);

fn home() -> HomeView {
    let poster = Poster {
        name: LONG.into(),
        theme: Theme::default(),
        map: None,
        medals: vec![Some(Medal::Par); 8],
        score: "8/8 won, 8 gold".into(),
        short_score: "8/8".into(),
        is_next: false,
    };
    let extra = Extra {
        emblem: Emblem::Coin,
        title: LONG.into(),
        detail: LONG.into(),
    };
    HomeView {
        next: NextUp {
            verb: "Go on",
            title: "8. Knot Garden".into(),
            detail: "The Garden".into(),
        },
        posters: vec![poster; 6],
        extras: vec![extra; 3],
        keys: labels(3),
        ..HomeView::default()
    }
}

/// The first of `count` cards, of every kind, that this screen has room for.
fn gallery(screen: Viewport, count: usize) -> GalleryView {
    let faces = [
        CardFace::Map(room(19, 9)),
        CardFace::Note("8000 × 8000".into()),
        CardFace::Fault(LONG.into()),
    ];
    let card = |index: usize| Card {
        title: LONG.into(),
        art: ArtId::default(),
        theme: Theme::default(),
        face: faces[index % faces.len()].clone(),
        score: "par 1200  best 1300".into(),
        short_score: "1300/1200".into(),
        medal: index.is_multiple_of(2).then_some(Medal::Par),
        is_under_way: index.is_multiple_of(3),
    };
    let in_sight = GalleryShape::new(screen, count).capacity().min(count);
    GalleryView {
        title: LONG.into(),
        subtitle: LONG.into(),
        count,
        cards: (0..in_sight).map(card).collect(),
        keys: labels(3),
        ..GalleryView::default()
    }
}

#[test]
fn the_first_pages_parts_lie_apart_on_the_screen() {
    let home = home();
    let font = font();
    let art = Art::default();
    for screen in all_screens() {
        let layout = HomeLayout::new(screen, &font, &art, &home);
        let mut rects = layout.choices();
        assert_eq!(rects.len(), 10);
        rects.extend([layout.mascot, layout.logo, layout.tally.unwrap().rect]);
        rects.extend(layout.tagline.map(|text| text.rect));
        assert_apart_within(layout.background.intersect(visible_dots(screen)), &rects);

        let next = layout.next;
        assert_apart_within(next.button, &[next.sign, next.verb.rect]);
        let mut rects = vec![next.button, next.title.rect];
        rects.extend(next.detail.map(|text| text.rect));
        assert_apart_within(next.rect, &rects);
        for poster in layout.posters {
            let mut rects = vec![poster.name.rect, poster.progress.rect];
            assert_eq!(poster.pips.len(), 8);
            rects.extend(poster.pips);
            assert!(!rects.iter().any(|rect| rect.overlaps(poster.picture)));
            assert_apart_within(poster.rect, &rects);
        }
        for extra in layout.extras {
            let mut rects = vec![extra.title.rect, extra.detail.rect];
            rects.extend(extra.emblem);
            assert_apart_within(extra.rect, &rects);
        }
    }
}

#[test]
fn a_gallerys_parts_lie_apart_on_the_screen() {
    let font = font();
    for screen in all_screens() {
        for count in [1, 8, 20, 1000] {
            let gallery = gallery(screen, count);
            let layout = GalleryLayout::new(screen, &font, &gallery);
            assert_eq!(layout.scroll_bar.is_some(), layout.cards.len() < count);
            let mut rects = vec![layout.heading];
            rects.extend(layout.cards.iter().map(|card| card.rect));
            rects.extend(layout.scroll_bar.map(|bar| bar.track));
            assert_apart_within(layout.background.intersect(visible_dots(screen)), &rects);

            let mut rects = vec![layout.title.rect, layout.tally.rect];
            rects.extend(layout.subtitle.map(|text| text.rect));
            assert_apart_within(layout.heading, &rects);
            let mut rects = key_rects(&layout.bar.row.keys);
            rects.push(layout.caption.unwrap().rect);
            assert_apart_within(layout.bar.body, &rects);
        }
    }
}

#[test]
fn a_cards_parts_lie_apart_within_it() {
    let font = font();
    for screen in all_screens() {
        for count in [8, 1000] {
            let gallery = gallery(screen, count);
            for card in GalleryLayout::new(screen, &font, &gallery).cards {
                assert_apart_within(card.rect, &[card.picture, card.title.rect, card.score.rect]);
                assert!(!card.score.content.is_cut);
                let mut rects = vec![card.title.rect, card.score.rect];
                rects.extend(card.medal.map(|(_, rect)| rect));
                rects.extend(card.under_way.map(|(rect, _)| rect));
                assert_apart_within(card.rect, &rects);
                if let FaceLayout::Fault(lines) = card.face {
                    let rects: Vec<Rect> = lines.iter().map(|line| line.rect).collect();
                    assert!(rects.len() >= 2);
                    assert_apart_within(card.picture, &rects);
                }
            }
        }
    }
}

#[test]
fn a_worlds_eight_levels_are_in_sight_at_once_on_every_screen() {
    for screen in all_screens() {
        assert!(GalleryShape::new(screen, 8).capacity() >= 8, "{screen:?}");
    }
    for (screen, columns) in [(TINY, 4), (ORDINARY, 4), (LARGE, 4), (TALL, 2)] {
        assert_eq!(GalleryShape::new(screen, 8).columns, columns);
    }
}

#[test]
fn a_click_on_the_thumb_stays_near_its_row_and_the_tracks_ends_are_the_lists() {
    let font = font();
    for screen in USUAL_SCREENS {
        let shape = GalleryShape::new(screen, 1000);
        let last_top_row = 1000_usize.div_ceil(shape.columns) - shape.rows;
        let mut gallery = gallery(screen, 1000);
        for row in 0..=last_top_row {
            gallery.first = row * shape.columns;
            let bar = GalleryLayout::new(screen, &font, &gallery)
                .scroll_bar
                .unwrap();
            assert_apart_within(bar.track, &[bar.thumb]);
            assert!(bar.row_at(bar.thumb.centre()).unwrap().abs_diff(row) <= 2);
            let foot = Point::new(bar.track.x, bar.track.bottom() - 1);
            assert_eq!(bar.row_at(bar.track.corner()), Some(0));
            assert_eq!(bar.row_at(foot), Some(last_top_row));
        }
    }
}

#[test]
fn a_bad_maps_picture_and_faults_lie_apart() {
    let refusal = Map::parse("11111\n1P0E1\n11111\n", Rules::BONUS).unwrap_err();
    let view = BadMapView {
        title: LONG.into(),
        picture: Some(MarkedMap {
            grid: refusal.grid().unwrap().clone().into(),
            marks: Default::default(),
        }),
        faults: vec![LONG.into(); 60],
        keys: labels(3),
        ..BadMapView::default()
    };
    let font = font();
    for screen in all_screens() {
        let layout = BadMapLayout::new(screen, &font, &view);
        let parts = [layout.heading, layout.picture.unwrap(), layout.list];
        assert_apart_within(layout.background.intersect(visible_dots(screen)), &parts);
        assert_apart_within(layout.heading, &[layout.title.rect]);
        let rects: Vec<Rect> = layout.lines.iter().map(|line| line.rect).collect();
        assert_apart_within(layout.list, &rects);
        let words: Vec<&str> = layout.lines.iter().map(|line| line.content).collect();
        assert_eq!(words.join(" "), view.faults[..layout.shown].join(" "));
        assert!(layout.caption.is_some());
    }
}
