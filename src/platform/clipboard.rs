//! Text on the system's clipboard.

/// On X11 the program itself holds what it has copied, so this must be kept. When it is dropped,
/// the text passes to the desktop's clipboard manager, if there is one.
#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    /// Copies `text`, or says why it cannot. The first call may wait for the display's server.
    pub fn copy(&mut self, text: String) -> Result<(), arboard::Error> {
        self.opened()?.set_text(text)
    }

    /// The text on the clipboard. This waits for whichever program holds it.
    pub fn paste(&mut self) -> Result<String, arboard::Error> {
        self.opened()?.get_text()
    }

    fn opened(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        match &mut self.0 {
            Some(clipboard) => Ok(clipboard),
            unopened => Ok(unopened.insert(arboard::Clipboard::new()?)),
        }
    }
}
