//! Painting boxes of text over the game.

use super::{
    keys::draw_keys,
    layout::{NoticeLayout, PanelLayout},
    tally::draw_medal,
};
use crate::draw::{
    palette::{EDGE, GOLD, INK, PANEL, RED, TEAL, TEXT},
    raster::{Canvas, Colour},
    view::{ButtonId, Panel, Tone},
};

const SHADOW: Colour = INK.with_alpha(140);
const SHADOW_DROP: i32 = 4;
const SHADOW_SPREAD: i32 = 2;
const FIELD_BORDER: i32 = 1;
const NOTICE_BORDER: i32 = 1;

pub(super) fn draw_panel(
    canvas: &mut Canvas,
    panel: &Panel,
    layout: &PanelLayout,
    hovered: Option<ButtonId>,
) {
    let (title_colour, border) = match panel.tone {
        Tone::Plain => (TEAL, EDGE),
        Tone::Good => (GOLD, GOLD),
        Tone::Bad => (RED, RED),
    };
    if !panel.keeps_clear {
        canvas.fill(
            layout.rect.offset(0, SHADOW_DROP).inset(-SHADOW_SPREAD),
            SHADOW,
        );
    }
    canvas.card(layout.rect, layout.border, border, PANEL);
    if let (Some(medal), Some(rect)) = (panel.medal, layout.medal) {
        draw_medal(canvas, medal, rect);
    }
    canvas.text(&layout.title, title_colour);
    for line in &layout.lines {
        canvas.text(line, TEXT);
    }
    if let Some(field) = &layout.field {
        canvas.card(field.rect, FIELD_BORDER, EDGE, INK);
        canvas.fill(field.mark, TEAL);
        canvas.text(&field.text, if field.is_selected { INK } else { TEXT });
    }
    draw_keys(canvas, &layout.keys, hovered);
}

pub(super) fn draw_notice(canvas: &mut Canvas, notice: &NoticeLayout) {
    canvas.card(notice.rect, NOTICE_BORDER, TEAL, PANEL);
    for line in &notice.lines {
        canvas.text(line, TEXT);
    }
}
