//! The buttons beside a game: two rows under an upright one, or a column on each side of a wide one.

use crate::draw::{
    raster::{Font, Point, Rect, Size, Text, TextSize, Viewport},
    ui::layout::bar::above_bar,
    view::{Dock, DockButton, DockIcon},
};

/// A button has room for its picture and its longest word.
const SMALLEST_BUTTON: Size = Size::new(48, 38);
/// The buttons of a large screen grow no longer than this, and keep to where the thumbs are.
const LONGEST_COLUMN: i32 = 260;
const MARGIN: i32 = 2;
const ICON_SIDE: i32 = 16;
const ICON_TO_WORD: i32 = 3;
/// The jump's button is this many times as long as any other.
const JUMP_SHARES: i32 = 2;

#[derive(Debug)]
pub struct DockButtonLayout {
    pub button: DockButton,
    /// All of this can be pressed. The face is a little smaller.
    pub room: Rect,
    pub icon: Rect,
    pub word: Text<&'static str>,
}

#[derive(Debug)]
pub struct DockLayout {
    /// What is left for the game, with its status bar.
    pub screen: Size,
    /// What is left of that for the board, and all that lies over it.
    pub area: Rect,
    pub plates: [Rect; 2],
    pub buttons: Vec<DockButtonLayout>,
}

impl DockLayout {
    /// Without touch, it has no buttons and takes no room.
    pub fn new(viewport: Viewport, font: &Font, dock: &Dock) -> Self {
        let screen = viewport.dots();
        let mut layout = Self {
            screen,
            area: above_bar(screen),
            plates: [Rect::default(); 2],
            buttons: Vec::new(),
        };
        match viewport.thumb_dots() {
            Some(_) if dock.iter().all(Vec::is_empty) => {}
            Some(thumb) if screen.height > screen.width => layout.add_rows(thumb, font, dock),
            Some(thumb) => layout.add_columns(thumb, font, dock),
            None => {}
        }
        layout
    }

    fn add_rows(&mut self, thumb: i32, font: &Font, dock: &Dock) {
        let height = thumb.max(SMALLEST_BUTTON.height);
        // The lower row is pressed in a hurry, so it is higher.
        let lower_height = height * 4 / 3;
        let whole = Rect::from(self.screen);
        self.screen.height -= height + lower_height + MARGIN;
        self.area = above_bar(self.screen);
        self.plates[0] = whole.below(self.screen.height);
        let upper = Rect::new(MARGIN, self.screen.height, whole.width - 2 * MARGIN, height);
        let lower = Rect {
            y: upper.bottom(),
            height: lower_height,
            ..upper
        };
        for (rank, row) in dock.iter().zip([upper, lower]) {
            for (button, start, width) in share_out(rank, row.width) {
                let x = row.x + start;
                self.add(button, Rect { x, width, ..row }, font);
            }
        }
    }

    fn add_columns(&mut self, thumb: i32, font: &Font, dock: &Dock) {
        let width = thumb.max(SMALLEST_BUTTON.width) + 2 * MARGIN;
        let left = Rect { width, ..self.area };
        self.plates = [left, left.offset(self.area.width - width, 0)];
        self.area.x += width;
        self.area.width = (self.area.width - 2 * width).max(0);
        for (rank, plate) in dock.iter().zip(self.plates) {
            let inside = plate.inset(MARGIN);
            let column = inside.below(inside.bottom() - LONGEST_COLUMN);
            for (button, start, height) in share_out(rank, column.height) {
                let y = column.y + start;
                let room = Rect {
                    y,
                    height,
                    ..column
                };
                self.add(button, room, font);
            }
        }
    }

    fn add(&mut self, button: DockButton, room: Rect, font: &Font) {
        let height = ICON_SIDE + ICON_TO_WORD + TextSize::SMALL.height();
        let content = Rect::centred(room.centre().offset(0, -1), Size::new(ICON_SIDE, height));
        let icon = Rect::square(content.corner(), ICON_SIDE);
        let word_top = Point::new(icon.centre().x, icon.bottom() + ICON_TO_WORD);
        self.buttons.push(DockButtonLayout {
            button,
            room,
            icon,
            word: font.place_centred(button.word, TextSize::SMALL, word_top),
        });
    }
}

/// Each button of a rank that is `length` long, with its start and its own length.
fn share_out(rank: &[DockButton], length: i32) -> Vec<(DockButton, i32, i32)> {
    let shares_of = |button: &DockButton| match button.icon {
        DockIcon::Jump => JUMP_SHARES,
        _ => 1,
    };
    let all_shares: i32 = rank.iter().map(shares_of).sum();
    let mut parts = Vec::new();
    let mut shares = 0;
    for button in rank {
        let start = length * shares / all_shares;
        shares += shares_of(button);
        parts.push((*button, start, length * shares / all_shares - start));
    }
    parts
}
