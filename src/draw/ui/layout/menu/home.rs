//! The menu's first page. From the top, it has the logo, what to play next, the worlds, and the
//! other ways to play.

use super::{
    page::{Fitted, Lattice, Page, middle_line},
    poster::PosterLayout,
    shape::HomeShape,
};
use crate::draw::{
    art::Art,
    raster::{Font, Point, Rect, Size, Text, TextSize, Viewport, Zoom},
    texture::Texture,
    ui::layout::{bar::BarLayout, tally::TallyLayout},
    view::{Extra, HomeView, NextUp},
};

const TEXT_SIZE: TextSize = TextSize::SMALL;
const MASCOT_TO_LOGO: i32 = 6;
const BETWEEN_WORDS: i32 = 10;
const TAGLINE: &str = "Take every coin, then find the way out.";
const INDENT: i32 = 6;
const EMBLEM_SIDE: i32 = 16;
/// A narrower extra has no emblem.
const WIDE_EXTRA: i32 = 130;
/// The distance from the top of one line of an extra to the top of the next.
const LINE_PITCH: i32 = 11;

/// The heights of the rows that do not stretch.
struct RowHeights {
    next: i32,
    extra: i32,
}

const ROOMY_ROWS: RowHeights = RowHeights {
    next: 30,
    extra: 32,
};
const TIGHT_ROWS: RowHeights = RowHeights {
    next: 17,
    extra: 27,
};

#[derive(Debug)]
pub struct HomeLayout<'a> {
    pub zoom: Zoom,
    /// All of the screen but the bar.
    pub background: Rect,
    pub mascot: Rect,
    pub logo: Rect,
    pub tagline: Option<Text<&'static str>>,
    pub tally: Option<TallyLayout>,
    pub next: NextUpLayout<'a>,
    pub posters: Vec<PosterLayout<'a>>,
    pub extras: Vec<ExtraLayout<'a>>,
    pub bar: BarLayout<'a>,
}

/// The wide button that starts the next level.
#[derive(Debug)]
pub struct NextUpLayout<'a> {
    pub rect: Rect,
    /// The block at its left end, which holds the sign and the verb.
    pub button: Rect,
    /// The triangle that points right.
    pub sign: Rect,
    pub verb: Text<&'static str>,
    pub title: Fitted<'a>,
    pub detail: Option<Text<&'a str>>,
}

#[derive(Debug)]
pub struct ExtraLayout<'a> {
    pub rect: Rect,
    pub emblem: Option<Rect>,
    pub title: Fitted<'a>,
    pub detail: Fitted<'a>,
}

impl<'a> HomeLayout<'a> {
    /// The art is needed for the logo's shape, which a texture pack can change.
    pub fn new(viewport: Viewport, font: &Font, art: &Art, home: &'a HomeView) -> Self {
        let page = Page::new(viewport);
        let heading = page.heading;
        let mascot = Rect::square(heading.corner(), heading.height);
        let logo = Rect {
            x: mascot.right() + MASCOT_TO_LOGO,
            width: art.width_at_height(Texture::Logo, heading.height),
            ..heading
        };
        let tally = TallyLayout::at_right_end(font, &home.tally, heading);
        let corner = Point::new(
            logo.right() + BETWEEN_WORDS,
            middle_line(heading, TEXT_SIZE),
        );
        let tagline = font.place(TAGLINE, TEXT_SIZE, corner);
        let tagline_fits = tagline.rect.right() + BETWEEN_WORDS <= tally.rect.x;

        let rows = HomeRows::new(&page, HomeShape::new(viewport, home.extras.len()), home);
        let mut posters = Vec::new();
        for (index, poster) in home.posters.iter().enumerate() {
            posters.push(PosterLayout::new(rows.posters.cell(index), font, poster));
        }
        let mut extras = Vec::new();
        for (index, extra) in home.extras.iter().enumerate() {
            extras.push(ExtraLayout::new(rows.extras.cell(index), font, extra));
        }
        Self {
            zoom: viewport.zoom(),
            background: page.background,
            mascot,
            logo,
            tagline: tagline_fits.then_some(tagline),
            tally: (tally.rect.x > logo.right()).then_some(tally),
            next: NextUpLayout::new(rows.next, page.spacing.title, font, &home.next),
            posters,
            extras,
            bar: BarLayout::of_page(viewport, font, &home.keys, 0),
        }
    }

    /// The place of each thing that can be chosen, in the order in which the view counts them.
    pub fn choices(&self) -> Vec<Rect> {
        let mut rects = vec![self.next.rect];
        rects.extend(self.posters.iter().map(|poster| poster.rect));
        rects.extend(self.extras.iter().map(|extra| extra.rect));
        rects
    }
}

/// The page's body, cut into its three parts. The posters get what the others leave.
struct HomeRows {
    next: Rect,
    posters: Lattice,
    extras: Lattice,
}

impl HomeRows {
    fn new(page: &Page, shape: HomeShape, home: &HomeView) -> Self {
        let heights = if page.is_roomy {
            ROOMY_ROWS
        } else {
            TIGHT_ROWS
        };
        let gap = page.spacing.gap;
        let body = page.body;
        let next = body.above(body.y + heights.next.max(page.least_row_height));
        let extra_rows = home.extras.len().div_ceil(shape.extra_columns);
        let extra_height = heights.extra.max(page.least_row_height);
        let posters_end = body.bottom() - extra_rows as i32 * (extra_height + gap);
        Self {
            next,
            posters: Lattice {
                area: body.below(next.bottom() + gap).above(posters_end),
                columns: shape.poster_columns,
                rows: home.posters.len().div_ceil(shape.poster_columns),
                gap,
            },
            extras: Lattice {
                area: body.below(posters_end + gap),
                columns: shape.extra_columns,
                rows: extra_rows,
                gap,
            },
        }
    }
}

impl<'a> NextUpLayout<'a> {
    fn new(rect: Rect, size: TextSize, font: &Font, next: &'a NextUp) -> Self {
        let indent = INDENT * size.scale();
        let top = middle_line(rect, size);
        let sign_size = Size::new(size.height().midpoint(size.scale()), size.height());
        let sign = Rect::at(Point::new(rect.x + indent, top), sign_size);
        let verb = font.place(next.verb, size, Point::new(sign.right() + indent / 2, top));
        let button = Rect {
            width: verb.rect.right() + indent - rect.x,
            ..rect
        };
        let corner = Point::new(button.right() + indent, top);
        let end = rect.right() - indent;
        let title = font.fit(&next.title, size, corner, end - corner.x);
        let mut detail = font.place(next.detail.as_str(), TEXT_SIZE, corner);
        detail.rect.x = end - detail.rect.width;
        detail.rect.y = middle_line(rect, TEXT_SIZE);
        let detail_fits = detail.rect.x >= title.rect.right() + BETWEEN_WORDS;
        Self {
            rect,
            button,
            sign,
            verb,
            title,
            detail: detail_fits.then_some(detail),
        }
    }
}

impl<'a> ExtraLayout<'a> {
    fn new(rect: Rect, font: &Font, extra: &'a Extra) -> Self {
        let mut left = rect.x + INDENT;
        let mut emblem = None;
        if rect.width >= WIDE_EXTRA {
            let corner = Point::new(left, rect.centre().y - EMBLEM_SIDE / 2);
            emblem = Some(Rect::square(corner, EMBLEM_SIDE));
            left += EMBLEM_SIDE + INDENT;
        }
        let room = rect.right() - INDENT / 2 - left;
        let corner = Point::new(left, middle_line(rect, TEXT_SIZE) - LINE_PITCH / 2 - 1);
        Self {
            rect,
            emblem,
            title: font.fit(&extra.title, TEXT_SIZE, corner, room),
            detail: font.fit(&extra.detail, TEXT_SIZE, corner.offset(0, LINE_PITCH), room),
        }
    }
}
