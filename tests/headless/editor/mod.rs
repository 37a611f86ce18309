//! The editor's screen, used as a person uses it.

mod clipboard;
mod keys;
mod layout;
mod pointer;
mod trial;

use std::ops::{Deref, DerefMut};

use so_long::{
    app::{App, Editing, InputEvent, Key},
    draw::{Control, Point, Size, Target, ToolKind, ui::layout::editor_rooms},
    edit::Document,
    host::Disk,
    map::{Cell, Direction, Rules, Tile},
};

use crate::common::*;

const DESKTOP: Size = Size::new(1280, 720);
const PHONE: Size = Size::new(360, 640);
const ROOM: &str = "1111111 1P00001 1000001 1000001 1C000E1 1111111";

/// The editor on a new level with this map.
pub fn editing(text: &str, home: &Sandbox) -> Player {
    let editing = Editing {
        document: Document::from_bytes(text.as_bytes(), Rules::BONUS).unwrap(),
        ..Editing::new_level()
    };
    Player::new(App::editor(editing), Disk::new(home.saves()))
}

/// Someone at the editor, who looks at the window to find each thing.
struct Author {
    player: Player,
    size: Size,
    home: Sandbox,
}

impl Deref for Author {
    type Target = Player;

    fn deref(&self) -> &Player {
        &self.player
    }
}

impl DerefMut for Author {
    fn deref_mut(&mut self) -> &mut Player {
        &mut self.player
    }
}

impl Author {
    fn on(rows: &str, size: Size) -> Self {
        let home = Sandbox::new();
        let player = editing(&text(rows), &home);
        let mut author = Self { player, size, home };
        author.look();
        author
    }

    fn look(&mut self) -> &mut Self {
        self.player.wait(1).frame(self.size);
        self
    }

    fn rows(&self) -> String {
        let text = self.app.document().unwrap().to_text();
        text.lines().collect::<Vec<_>>().join(" ")
    }

    fn target_at(&self, point: Point) -> Option<Target> {
        self.app.target_at(point, &self.canvas)
    }

    /// The middle of all that the board's room shows of a target.
    fn find(&mut self, target: Target) -> Point {
        const STEP: usize = 10;
        self.look();
        let area = editor_rooms(self.canvas.viewport()).board_room().area;
        let mut found = Vec::new();
        for y in (area.y..area.bottom()).step_by(STEP) {
            for x in (area.x..area.right()).step_by(STEP) {
                if self.target_at(Point::new(x, y)) == Some(target) {
                    found.push(Point::new(x, y));
                }
            }
        }
        let (first, last) = (found[0], found[found.len() - 1]);
        Point::new((first.x + last.x) / 2, (first.y + last.y) / 2)
    }

    fn cell(&mut self, x: u32, y: u32) -> Point {
        self.find(Target::Cell(Cell::new(x, y)))
    }

    fn handle(&mut self, edge: Direction) -> Point {
        self.find(Target::Handle(edge))
    }

    /// Touches a pixel as a finger does, which has not been anywhere before.
    fn touch(&mut self, point: Point) -> &mut Self {
        self.send(InputEvent::Clicked(point))
            .send(InputEvent::Released(point));
        self.look()
    }

    fn push(&mut self, control: Control) -> &mut Self {
        let rooms = editor_rooms(self.canvas.viewport());
        let (_, rect) = rooms
            .buttons
            .iter()
            .find(|(other, _)| *other == control)
            .unwrap();
        self.touch(rooms.zoom.pixels(*rect).centre())
    }

    fn take(&mut self, tool: ToolKind, tile: Tile) -> &mut Self {
        self.push(Control::Tile(tile)).push(Control::Tool(tool))
    }

    /// Goes down on the first pixel, and moves through the others.
    fn hold(&mut self, press: fn(Point) -> InputEvent, points: &[Point]) -> &mut Self {
        self.send(press(points[0]));
        for &point in &points[1..] {
            self.look().send(InputEvent::PointerMoved(point));
        }
        self.look()
    }

    fn drag_by(&mut self, press: fn(Point) -> InputEvent, points: &[Point]) -> &mut Self {
        self.hold(press, points)
            .send(InputEvent::Released(points[points.len() - 1]));
        self.look()
    }

    fn drag(&mut self, cells: &[(u32, u32)]) -> &mut Self {
        let points: Vec<Point> = cells.iter().map(|&(x, y)| self.cell(x, y)).collect();
        self.drag_by(InputEvent::Clicked, &points)
    }

    /// Taps a key for each character. The arrows are `<`, `>`, `^` and `_`.
    fn keys(&mut self, keys: &str) -> &mut Self {
        for letter in keys.chars() {
            self.tap(match letter {
                '<' => LEFT,
                '>' => RIGHT,
                '^' => UP,
                '_' => DOWN,
                'w' => Key::Wasd(Direction::Up),
                's' => Key::Wasd(Direction::Down),
                _ => Key::Char(letter),
            });
        }
        self.look()
    }
}
