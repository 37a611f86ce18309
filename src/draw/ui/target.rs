//! What lies under the pointer. It is read from the layouts that painting uses.

use super::layout::{
    BadMapLayout, EndingLayout, GalleryLayout, GameLayout, HomeLayout, KeyLayout, editor_rooms,
};
use crate::{
    draw::{
        raster::{Canvas, Point},
        view::{
            BadMapView, ButtonId, Control, EndingView, Framing, GalleryView, HomeView, Panel, View,
        },
    },
    game::Game,
    map::{Cell, Direction, Grid},
};

/// Something on screen that can be pointed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Button(ButtonId),
    /// Something that can be chosen on a page of the menu, as that page's view counts them.
    Card(usize),
    /// The button for more options on such a card.
    CardOptions(usize),
    /// A place on a scroll bar, which stands for having this row at the top.
    ScrollBar(usize),
    /// A cell of the map, which may be a wall.
    Cell(Cell),
    /// One of the editor's buttons.
    Control(Control),
    /// The handle on an edge of the map in the editor.
    Handle(Direction),
    /// A part of a panel that is not a button.
    Panel,
}

impl Target {
    /// The button that this is, if it is one.
    pub fn button(self) -> Option<ButtonId> {
        match self {
            Self::Button(button) => Some(button),
            _ => None,
        }
    }
}

/// What lies at `point` on a game's screen. No cell can be pointed at under a panel that holds up play.
pub fn game_target(
    canvas: &Canvas,
    game: &Game,
    view: &View,
    panel: Option<&Panel>,
    point: Point,
) -> Option<Target> {
    let layout = GameLayout::new(canvas.viewport(), canvas.font(), game, view, panel);
    if let Some(panel) = &layout.panel
        && panel.pixels().contains(point)
    {
        let button = button_at(&panel.keys, panel.zoom.dot_at(point));
        return button.or(Some(Target::Panel));
    }
    if panel.is_none_or(|panel| panel.allows_play) && layout.board.window.contains(point) {
        return layout.board.camera.cell_at(point).map(Target::Cell);
    }
    let dot = layout.zoom.dot_at(point);
    for place in &layout.dock.buttons {
        if place.room.contains(dot) {
            return place.button.button.map(Target::Button);
        }
    }
    button_at(&layout.status.bar.row.keys, dot)
}

/// What lies at `point` on the menu's first page.
pub fn home_target(canvas: &Canvas, home: &HomeView, point: Point) -> Option<Target> {
    let layout = HomeLayout::new(canvas.viewport(), canvas.font(), canvas.art(), home);
    let dot = layout.zoom.dot_at(point);
    match layout.choices().iter().position(|rect| rect.contains(dot)) {
        Some(index) => Some(Target::Card(index)),
        None => button_at(&layout.bar.row.keys, dot),
    }
}

/// What lies at `point` on a page of cards.
pub fn gallery_target(canvas: &Canvas, gallery: &GalleryView, point: Point) -> Option<Target> {
    let layout = GalleryLayout::new(canvas.viewport(), canvas.font(), gallery);
    let dot = layout.zoom.dot_at(point);
    if let Some(key) = &layout.card_key
        && key.plate.contains(dot)
    {
        return key.row.keys[0].button.map(Target::Button);
    }
    if let Some(button) = layout.options.iter().find(|it| it.reach().contains(dot)) {
        return Some(Target::CardOptions(button.card));
    }
    if let Some(index) = layout.cards.iter().position(|card| card.rect.contains(dot)) {
        return Some(Target::Card(gallery.first + index));
    }
    if let Some(row) = layout.scroll_bar.and_then(|bar| bar.row_at(dot)) {
        return Some(Target::ScrollBar(row));
    }
    button_at(&layout.bar.row.keys, dot)
}

/// What lies at `point` on the page of a map that cannot be played.
pub fn bad_map_target(canvas: &Canvas, view: &BadMapView, point: Point) -> Option<Target> {
    let layout = BadMapLayout::new(canvas.viewport(), canvas.font(), view);
    button_at(&layout.bar.row.keys, layout.zoom.dot_at(point))
}

/// What lies at `point` on the screen after the last level.
pub fn ending_target(canvas: &Canvas, ending: &EndingView, point: Point) -> Option<Target> {
    let layout = EndingLayout::new(canvas.viewport(), canvas.font(), canvas.art(), ending);
    button_at(&layout.bar.row.keys, layout.zoom.dot_at(point))
}

/// What lies at `point` in the editor. Nothing under a panel can be pointed at.
pub fn editor_target(
    canvas: &Canvas,
    grid: &Grid,
    framing: Framing,
    panel: Option<&Panel>,
    point: Point,
) -> Option<Target> {
    if let Some(panel) = panel {
        return modal_target(canvas, panel, point);
    }
    let rooms = editor_rooms(canvas.viewport());
    let room = rooms.board_room();
    if !room.area.contains(point) {
        return rooms.control_at(point).map(Target::Control);
    }
    let camera = room.camera(grid, framing);
    let handle = room.handle_at(&camera, point).map(Target::Handle);
    handle.or(camera.cell_at(point).map(Target::Cell))
}

/// What lies at `point` on a panel that holds up the whole screen.
pub fn modal_target(canvas: &Canvas, panel: &Panel, point: Point) -> Option<Target> {
    let layout = editor_rooms(canvas.viewport()).panel(canvas.font(), panel);
    let button = button_at(&layout.keys, layout.zoom.dot_at(point));
    button.or(layout.pixels().contains(point).then_some(Target::Panel))
}

fn button_at(keys: &[KeyLayout], dot: Point) -> Option<Target> {
    let key = keys.iter().find(|key| key.rect().contains(dot))?;
    key.button.map(Target::Button)
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::{
        draw::{
            art::{Art, ArtId},
            palette::GOLD,
            raster::Size,
            theme::Theme,
            ui::{game::game_screen, menu::gallery_screen},
            view::{Card, CardFace, KeyLabel},
        },
        map::{Map, Rules},
    };

    const SIZES: [Size; 3] = [
        Size::new(640, 360),
        Size::new(720, 1280),
        Size::new(1921, 1081),
    ];

    fn line() -> Arc<Map> {
        Arc::new(Map::parse("11111\n1PCE1\n11111\n", Rules::BONUS).unwrap())
    }

    fn button(number: usize) -> Vec<KeyLabel> {
        let mut label = KeyLabel::new("K", "a job");
        label.button = Some(ButtonId(number));
        vec![label]
    }

    /// The first pixel that is gold in one frame, and was not in the frame before.
    fn newly_lit(before: &[u32], canvas: &Canvas) -> Point {
        let mut pairs = before.iter().zip(canvas.frame().pixels());
        let index = pairs.position(|(old, new)| old != new && *new == GOLD.pixel());
        let index = index.expect("something is lit") as i32;
        Point::new(index % canvas.size().width, index / canvas.size().width)
    }

    #[test]
    fn a_button_is_found_where_it_is_lit() {
        let game = Game::new(line());
        let panel = Panel {
            table: button(1),
            keys: button(2),
            ..Panel::default()
        };
        let mut view = View {
            keys: button(0),
            ..View::default()
        };
        let mut canvas = Canvas::new(Art::default());
        for size in SIZES {
            view.hovered = None;
            canvas.draw(size, |canvas| {
                game_screen(canvas, &game, &view, Some(&panel))
            });
            let unlit = canvas.frame().pixels().to_vec();
            for id in (0..3).map(ButtonId) {
                view.hovered = Some(id);
                canvas.draw(size, |canvas| {
                    game_screen(canvas, &game, &view, Some(&panel))
                });
                let target = game_target(
                    &canvas,
                    &game,
                    &view,
                    Some(&panel),
                    newly_lit(&unlit, &canvas),
                );
                assert_eq!(target, Some(Target::Button(id)));
            }
        }
    }

    #[test]
    fn a_card_is_found_where_it_is_lit() {
        let card = Card {
            title: "A".into(),
            theme: Theme::Garden,
            art: ArtId::default(),
            face: CardFace::Map(line()),
            score: "par 2".into(),
            short_score: "par 2".into(),
            medal: None,
            is_under_way: false,
        };
        let mut menu = GalleryView {
            count: 7,
            cards: vec![card; 7],
            ..GalleryView::default()
        };
        let mut canvas = Canvas::new(Art::default());
        for size in SIZES {
            canvas.draw(size, |canvas| gallery_screen(canvas, &menu));
            for index in (1..7).chain([0]) {
                let before = canvas.frame().pixels().to_vec();
                menu.selected = index;
                canvas.draw(size, |canvas| gallery_screen(canvas, &menu));
                let target = gallery_target(&canvas, &menu, newly_lit(&before, &canvas));
                assert_eq!(target, Some(Target::Card(index)));
            }
        }
    }

    #[test]
    fn a_cell_is_found_only_on_the_map_and_with_no_panel_up() {
        let game = Game::new(line());
        let view = View::default();
        let panel = Panel {
            table: button(1),
            ..Panel::default()
        };
        let mut canvas = Canvas::new(Art::default());
        for size in SIZES {
            canvas.draw(size, |canvas| game_screen(canvas, &game, &view, None));
            let layout =
                GameLayout::new(canvas.viewport(), canvas.font(), &game, &view, Some(&panel));
            let target = |panel, point| game_target(&canvas, &game, &view, panel, point);
            let corner = layout.board.camera.map.corner();
            assert_eq!(target(None, corner), Some(Target::Cell(Cell::new(0, 0))));
            assert_eq!(
                target(None, layout.background.centre()),
                Some(Target::Cell(Cell::new(2, 1)))
            );
            assert_eq!(target(None, corner.offset(-1, 0)), None);
            assert_eq!(target(Some(&panel), corner), None);
            assert_eq!(
                target(Some(&panel), layout.panel.unwrap().pixels().corner()),
                Some(Target::Panel)
            );
        }
    }
}
