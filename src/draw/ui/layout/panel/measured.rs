//! Measuring a panel's parts, and stacking them in its box.

use super::{field::FieldLayout, keys::KeyStyle, placed::PanelLayout, spacing::Spacing};
use crate::draw::{
    raster::{Font, Paragraph, Point, Rect, Size, TextSize, Zoom},
    ui::layout::key_row::{CAP_PADDING_Y, KeyLayout, KeyRowLayout},
    view::{KeyLabel, Panel},
};

const SIDE_MARGIN: i32 = 2;
const WIDEST_TEXT: i32 = 430;
const MEDAL_TO_TITLE: i32 = 4;
const TITLE_TO_KEYS: i32 = 12;
/// The least room under a panel's last line of text, whose letters may reach down into it.
const LEAST_UNDER_TEXT: i32 = 5;
const CAP_TO_JOB: i32 = 8;
const BETWEEN_FOOT_ROWS: i32 = 3;

/// A panel that has been wrapped and can be measured, but has no place yet.
pub(super) struct MeasuredPanel<'a, 'f> {
    pub panel: &'a Panel,
    font: &'f Font,
    keys: KeyStyle<'f>,
    spacing: &'static Spacing,
    pub zoom: Zoom,
    pub area: Rect,
    /// The width that the parts may have.
    room: i32,
    paragraph: Paragraph<'a>,
    foot_rows: Vec<&'a [KeyLabel]>,
}

impl<'a, 'f> MeasuredPanel<'a, 'f> {
    /// Wraps the panel's lines and keys to the width of `area`, which is in pixels.
    pub fn new(
        area: Rect,
        zoom: Zoom,
        thumb: Option<i32>,
        spacing: &'static Spacing,
        font: &'f Font,
        panel: &'a Panel,
    ) -> Self {
        let area = zoom.dots_within(area);
        let room = (area.width - 2 * (spacing.padding_x + SIDE_MARGIN)).min(WIDEST_TEXT);
        let mut paragraph = Paragraph::default();
        for line in &panel.lines {
            paragraph.add(font, line, room);
        }
        let keys = KeyStyle::new(font, zoom, thumb);
        let mut foot_rows = Vec::new();
        if !spacing.keys_in_heading {
            foot_rows = KeyRowLayout::wrap(&panel.keys, |row| keys.width(row) <= room);
        }
        Self {
            panel,
            font,
            keys,
            spacing,
            zoom,
            area,
            room,
            paragraph,
            foot_rows,
        }
    }

    /// The panel at the largest zoom, up to this one, at which it fits.
    pub fn largest(
        area: Rect,
        zoom: Zoom,
        thumb: Option<i32>,
        spacing: &'static Spacing,
        font: &'f Font,
        panel: &'a Panel,
    ) -> Self {
        let measured_at = |zoom| Self::new(area, zoom, thumb, spacing, font, panel);
        let fitting = zoom.and_smaller().map(measured_at).find(Self::fits);
        fitting.unwrap_or_else(|| measured_at(Zoom::NONE))
    }

    pub fn fits(&self) -> bool {
        self.area.holds(self.centred())
    }

    fn title_size(&self) -> TextSize {
        if self.panel.table.is_empty() {
            self.spacing.title
        } else {
            self.spacing.table_title
        }
    }

    /// The size of the medal, the title and any keys that stand beside it.
    fn heading(&self) -> Size {
        let title = self.title_size();
        let mut size = Size::new(self.font.width(&self.panel.title, title), title.height());
        if self.panel.medal.is_some() {
            size.width += self.spacing.medal_side + MEDAL_TO_TITLE;
            size.height = size.height.max(self.spacing.medal_side);
        }
        if self.spacing.keys_in_heading {
            size.height = size.height.max(self.keys.height());
            if !self.panel.keys.is_empty() {
                size.width += TITLE_TO_KEYS + self.keys.width(&self.panel.keys);
            }
        }
        size
    }

    fn lines(&self) -> Size {
        Size::new(self.paragraph.width(self.font), self.paragraph.height())
    }

    fn field(&self) -> Size {
        match self.panel.field {
            Some(_) => FieldLayout::size(self.room),
            None => Size::new(0, 0),
        }
    }

    fn widest_cap(&self) -> i32 {
        let caps = self
            .panel
            .table
            .iter()
            .map(|row| KeyLayout::cap_width(self.font, row));
        caps.max().unwrap_or(0)
    }

    fn table(&self) -> Size {
        let jobs = self
            .panel
            .table
            .iter()
            .map(|row| KeyLayout::job_width(self.font, row));
        Size::new(
            self.widest_cap() + CAP_TO_JOB + jobs.max().unwrap_or(0),
            self.panel.table.len() as i32 * self.spacing.row_pitch,
        )
    }

    fn foot_pitch(&self) -> i32 {
        self.keys.height() + BETWEEN_FOOT_ROWS
    }

    fn foot(&self) -> Size {
        let widths = self.foot_rows.iter().map(|row| self.keys.width(row));
        let height = self.foot_rows.len() as i32 * self.foot_pitch() - BETWEEN_FOOT_ROWS;
        Size::new(widths.max().unwrap_or(0), height.max(0))
    }

    /// The panel's parts, one below another and centred under `top`.
    fn parts(&self, top: Point) -> [Rect; 5] {
        let sizes = [
            self.heading(),
            self.lines(),
            self.field(),
            self.table(),
            self.foot(),
        ];
        let mut parts = sizes.map(Rect::from);
        let mut y = top.y;
        for part in &mut parts {
            part.x = top.x - part.width / 2;
            part.y = y;
            if part.height > 0 {
                y += part.height + self.spacing.gap;
            }
        }
        parts
    }

    /// The panel's box in the middle of the area. If it is too large, its corner stays in sight.
    pub fn centred(&self) -> Rect {
        let parts = self.parts(Point::default());
        let shown = parts.into_iter().filter(|part| part.height > 0);
        let content = shown.fold(Rect::default(), Rect::union);
        let mut under = self.spacing.padding_y;
        if !self.panel.lines.is_empty() && self.foot_rows.is_empty() {
            under = under.max(LEAST_UNDER_TEXT);
        }
        let size = Size::new(
            content.width + 2 * self.spacing.padding_x,
            self.spacing.padding_y + content.height + under,
        );
        let mut rect = Rect::centred(self.area.centre(), size);
        rect.x = rect.x.max(self.area.x);
        rect.y = rect.y.max(self.area.y);
        rect
    }

    /// Lays everything out in the box `rect`.
    pub fn place(&self, rect: Rect) -> PanelLayout<'a> {
        let top = Point::new(rect.centre().x, rect.y + self.spacing.padding_y);
        let [heading, lines, field, table, foot] = self.parts(top);
        let level_with_heading = |height| heading.y + (heading.height - height) / 2;

        let mut title_corner =
            Point::new(heading.x, level_with_heading(self.title_size().height()));
        let mut medal = None;
        if self.panel.medal.is_some() {
            let side = self.spacing.medal_side;
            medal = Some(Rect::new(heading.x, level_with_heading(side), side, side));
            title_corner.x += side + MEDAL_TO_TITLE;
        }
        let title = self
            .font
            .place(self.panel.title.as_str(), self.title_size(), title_corner);

        let mut keys = self.place_table(table.corner());
        if self.spacing.keys_in_heading {
            let start = Point::new(title.rect.right() + TITLE_TO_KEYS, heading.y);
            keys.extend(self.keys.place(&self.panel.keys, start).keys);
        }
        for (index, row) in (0..).zip(&self.foot_rows) {
            let left = top.x - self.keys.width(row) / 2;
            let corner = Point::new(left, foot.y + index * self.foot_pitch());
            keys.extend(self.keys.place(row, corner).keys);
        }
        let typed = self.panel.field.as_ref();
        PanelLayout {
            zoom: self.zoom,
            rect,
            border: self.spacing.border,
            medal,
            title,
            lines: self
                .paragraph
                .place(self.font, Point::new(top.x, lines.y))
                .collect(),
            field: typed.map(|typed| FieldLayout::new(self.font, typed, field)),
            keys,
        }
    }

    /// Lays out one key to a row, from `corner` down, with the caps' right edges in line.
    fn place_table(&self, corner: Point) -> Vec<KeyLayout<'a>> {
        let caps = self.widest_cap();
        let mut start = corner.offset(0, CAP_PADDING_Y - self.spacing.cap_trim);
        let mut keys = Vec::new();
        for row in &self.panel.table {
            start.x = corner.x + caps - KeyLayout::cap_width(self.font, row);
            let mut key = KeyLayout::new(self.font, row, start, CAP_TO_JOB);
            key.trim_cap(self.spacing.cap_trim);
            keys.push(key);
            start.y += self.spacing.row_pitch;
        }
        keys
    }
}
