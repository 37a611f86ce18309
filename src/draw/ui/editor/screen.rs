//! The editor's screen: the board, the bars round it, and any panel over them.

use super::{board::draw_board, buttons::draw_button};
use crate::draw::{
    palette::{DIM, EDGE, GOLD, INK, PANEL, RED, TEAL, TEXT},
    raster::{Canvas, Colour, TextSize},
    ui::{
        layout::{EditorRooms, EditorWords, TextBlock, editor_rooms},
        panel::draw_panel,
    },
    view::{ButtonId, EditorView, Panel, Tone},
};

/// A panel is read against this, as the screen under it is a busy one.
const VEIL: Colour = INK.with_alpha(150);

pub fn editor_screen(canvas: &mut Canvas, view: &EditorView, panel: Option<&Panel>) {
    canvas.with_art(view.art, |canvas| draw_editor(canvas, view, panel));
}

fn draw_editor(canvas: &mut Canvas, view: &EditorView, panel: Option<&Panel>) {
    let rooms = editor_rooms(canvas.viewport());
    let board_room = rooms.board_room();
    canvas.clipped(board_room.area, |canvas| {
        draw_board(canvas, view, &board_room)
    });
    canvas.zoomed(rooms.zoom, |canvas| {
        draw_bars(canvas, &rooms);
        for &(control, room) in &rooms.buttons {
            draw_button(canvas, control, room, view);
        }
        draw_words(canvas, &rooms, view);
    });
    if let Some(panel) = panel {
        modal_panel(canvas, panel, view.hovered_key);
    }
}

/// Dims all that has been drawn, and puts a panel in the middle of it, at the editor's zoom.
pub fn modal_panel(canvas: &mut Canvas, panel: &Panel, hovered: Option<ButtonId>) {
    canvas.fill(canvas.clip(), VEIL);
    let layout = editor_rooms(canvas.viewport()).panel(canvas.font(), panel);
    canvas.zoomed(layout.zoom, |canvas| {
        draw_panel(canvas, panel, &layout, hovered);
    });
}

fn draw_bars(canvas: &mut Canvas, rooms: &EditorRooms) {
    for bar in rooms.screen.around(rooms.board) {
        canvas.fill(bar, PANEL);
    }
    canvas.outline(rooms.board.inset(-1), 1, EDGE);
    for &rule in &rooms.rules {
        canvas.fill(rule, EDGE);
    }
    for &(heading, corner) in &rooms.headings {
        let text = canvas.font().place(heading, TextSize::SMALL, corner);
        canvas.text(&text, DIM);
    }
}

fn draw_words(canvas: &mut Canvas, rooms: &EditorRooms, view: &EditorView) {
    let words = EditorWords::new(rooms, canvas.font(), view);
    canvas.text(&words.title, TEXT);
    canvas.text(&words.status, DIM);
    canvas.text(&words.headline, colour_of(view.verdict.tone, GOLD));
    draw_block(canvas, &words.report);
    if let Some(more) = &words.more {
        canvas.text(more, DIM);
    }
    if let Some(key) = &words.key {
        canvas.fill(key.cap_shadow, INK);
        canvas.fill(key.cap, EDGE);
        canvas.text(&key.name, TEXT);
    }
    canvas.text(&words.name, GOLD);
    draw_block(canvas, &words.explanation);
}

fn draw_block(canvas: &mut Canvas, block: &TextBlock) {
    canvas.zoomed(block.zoom, |canvas| {
        for (tone, line) in &block.lines {
            canvas.text(line, colour_of(*tone, TEAL));
        }
    });
}

fn colour_of(tone: Tone, good: Colour) -> Colour {
    match tone {
        Tone::Plain => TEXT,
        Tone::Good => good,
        Tone::Bad => RED,
    }
}
