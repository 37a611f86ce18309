//! The editor's buttons, each with its icon or its tile.

use crate::draw::{
    maze::{ART_CELL, draw_swatch},
    palette::{DIM, EDGE, FACE, GOLD, INK, MAIN_FACE, PANEL, TEAL, TEXT},
    raster::{Canvas, Colour, Rect, Size, TextSize},
    texture::{Look, Texture},
    view::{Control, EditorView, ToolKind},
};

const DIMMING: Colour = PANEL.with_alpha(170);
const ICON: Size = Size::new(ART_CELL, ART_CELL);
const PLAY_WORD: &str = "Play";

/// The controls whose icons are the frames of [`Texture::EditorIcons`], in order.
const ICON_ORDER: [Control; 28] = [
    Control::Tool(ToolKind::Pencil),
    Control::Tool(ToolKind::Line),
    Control::Tool(ToolKind::Box),
    Control::Tool(ToolKind::Fill),
    Control::Tool(ToolKind::Eraser),
    Control::Tool(ToolKind::Select),
    Control::Tool(ToolKind::Hand),
    Control::Resize,
    Control::Copy,
    Control::Cut,
    Control::Paste,
    Control::Mirror,
    Control::Flip,
    Control::Mend,
    Control::Undo,
    Control::Redo,
    Control::ZoomIn,
    Control::ZoomOut,
    Control::Fit,
    Control::ShowRoute,
    Control::ShowIdle,
    Control::Save,
    Control::Share,
    Control::Help,
    Control::Play,
    Control::Leave,
    Control::Settings,
    Control::Export,
];

/// The icon on a button that shows no tile.
pub fn icon_of(control: Control) -> Look {
    let frame = ICON_ORDER.iter().position(|&other| other == control);
    Texture::EditorIcons.frame(frame.expect("every such button has an icon") as u32)
}

/// A chosen button is sunk in a thick frame, so that it stands out without colour too.
/// A switch that is on is underlined.
pub(super) fn draw_button(canvas: &mut Canvas, control: Control, room: Rect, view: &EditorView) {
    let states = &view.buttons;
    let face = room.inset(1);
    let is_hovered = states.hovered == Some(control);
    if states.chosen.contains(&control) {
        canvas.card(room, 1, GOLD, GOLD);
        canvas.fill(room.inset(2), INK);
    } else if control == Control::Play {
        canvas.card(face, 1, if is_hovered { TEXT } else { TEAL }, MAIN_FACE);
    } else if is_hovered {
        canvas.card(face, 1, DIM, EDGE);
    } else {
        canvas.card(face, 1, FACE, FACE);
    }

    let mut icon = Rect::centred(room.centre(), ICON);
    if control == Control::Play && room.width >= 2 * room.height {
        icon.x = room.x + (room.height - ICON.width) / 2;
        let corner = icon
            .corner()
            .offset(ICON.width + 2, (ICON.height - TextSize::SMALL.height()) / 2);
        let word = canvas.font().place(PLAY_WORD, TextSize::SMALL, corner);
        canvas.text(&word, TEXT);
    }
    if let Control::Tile(tile) = control {
        // A dark floor would not show against the button without this.
        canvas.outline(icon.inset(-1), 1, EDGE);
        draw_swatch(canvas, tile, view.theme, icon);
    } else {
        canvas.sprite(icon_of(control), icon);
    }
    let switch = match control {
        Control::ShowRoute => Some(states.shows_route),
        Control::ShowIdle => Some(states.shows_idle),
        _ => None,
    };
    if switch == Some(true) {
        canvas.fill(face.inset(1).below(face.bottom() - 2), TEAL);
    }
    if switch == Some(false) || states.dimmed.contains(&control) {
        canvas.fill(face, DIMMING);
    }
}
