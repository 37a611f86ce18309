//! A window like MiniLibX's, which has a title but no class and no process id.

use x11rb::{
    COPY_DEPTH_FROM_PARENT, COPY_FROM_PARENT,
    connection::Connection,
    protocol::{Event, xproto::*},
    rust_connection::RustConnection,
    wrapper::ConnectionExt as _,
};
use xkeysym::Keysym;

use crate::{
    has,
    quirks::Quirk::HasUnmappedWindow,
    read::{Cell, Rows},
    refuse,
};

const TILE: u16 = 16;

pub enum Input {
    Press(Keysym),
    Release(Keysym),
    Close,
    Other,
}

pub struct Window {
    server: RustConnection,
    id: u32,
    pen: u32,
    close_atom: u32,
}

impl Window {
    pub fn open(columns: usize, rows: usize) -> Self {
        let Ok((server, screen)) = x11rb::connect(None) else {
            refuse("There is no display");
        };
        let root = server.setup().roots[screen].root;
        let create = |width, height| {
            let id = server.generate_id().unwrap();
            let events = EventMask::KEY_PRESS | EventMask::KEY_RELEASE | EventMask::EXPOSURE;
            let values = CreateWindowAux::new().event_mask(events);
            let (depth, class) = (COPY_DEPTH_FROM_PARENT, WindowClass::INPUT_OUTPUT);
            server
                .create_window(
                    depth,
                    id,
                    root,
                    0,
                    0,
                    width,
                    height,
                    0,
                    class,
                    COPY_FROM_PARENT,
                    &values,
                )
                .unwrap();
            id
        };
        if has(HasUnmappedWindow) {
            create(1, 1);
            server.sync().unwrap();
        }
        let id = create(
            (columns as u16).saturating_mul(TILE),
            (rows as u16).saturating_mul(TILE),
        );
        let atom = |name| {
            server
                .intern_atom(false, name)
                .unwrap()
                .reply()
                .unwrap()
                .atom
        };
        let (protocols, close_atom) = (atom(b"WM_PROTOCOLS"), atom(b"WM_DELETE_WINDOW"));
        server
            .change_property32(
                PropMode::REPLACE,
                id,
                protocols,
                AtomEnum::ATOM,
                &[close_atom],
            )
            .unwrap();
        server
            .change_property8(
                PropMode::REPLACE,
                id,
                AtomEnum::WM_NAME,
                AtomEnum::STRING,
                b"so_long",
            )
            .unwrap();
        let pen = server.generate_id().unwrap();
        server.create_gc(pen, id, &CreateGCAux::new()).unwrap();
        server.map_window(id).unwrap();
        server.sync().unwrap();
        Self {
            server,
            id,
            pen,
            close_atom,
        }
    }

    pub fn wait(&self) -> Input {
        self.input_of(self.server.wait_for_event().unwrap())
    }

    pub fn poll(&self) -> Option<Input> {
        Some(self.input_of(self.server.poll_for_event().unwrap()?))
    }

    fn input_of(&self, event: Event) -> Input {
        match event {
            Event::KeyPress(key) => Input::Press(self.symbol(key.detail)),
            Event::KeyRelease(key) => Input::Release(self.symbol(key.detail)),
            Event::ClientMessage(message) if message.data.as_data32()[0] == self.close_atom => {
                Input::Close
            }
            _ => Input::Other,
        }
    }

    fn symbol(&self, code: u8) -> Keysym {
        let mapping = self.server.get_keyboard_mapping(code, 1).unwrap();
        mapping.reply().unwrap().keysyms[0].into()
    }

    pub fn draw(&self, rows: &Rows, player: Cell) {
        for (letter, colour) in [
            (b'0', 0x202020),
            (b'1', 0x808080),
            (b'C', 0xffd000),
            (b'E', 0x00c000),
        ] {
            self.fill(&crate::read::cells_with(rows, letter), colour);
        }
        self.fill(&[player], 0xff4000);
        self.server.flush().unwrap();
    }

    fn fill(&self, cells: &[Cell], colour: u32) {
        let square = |&(x, y): &Cell| Rectangle {
            x: (x * usize::from(TILE)) as i16,
            y: (y * usize::from(TILE)) as i16,
            width: TILE,
            height: TILE,
        };
        let squares: Vec<Rectangle> = cells.iter().map(square).collect();
        let values = ChangeGCAux::new().foreground(colour);
        self.server.change_gc(self.pen, &values).unwrap();
        self.server
            .poly_fill_rectangle(self.id, self.pen, &squares)
            .unwrap();
    }
}
