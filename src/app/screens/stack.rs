//! The stack of screens. The one on top gets the signals, and its answers change the stack.

use super::screen::{Screen, Signal, Transition};
use crate::{
    app::{
        editor::EditorScreen,
        input::{Gesture, Scope},
        messages::Reply,
        play::{Scene, Stage},
        session::Session,
    },
    draw::{Canvas, EditorView, Panel, Point, ShownPage, Size, Target, Viewport},
    edit::Document,
    game::Game,
};

/// A new screen comes out from under a veil that starts this thick, of 255, and lifts in this many ticks.
const VEIL_AT_CHANGE: u32 = 200;
const VEIL_TICKS: u32 = 10;

pub struct ScreenStack {
    /// The bottom screen comes first. The stack is never empty until it is closed.
    screens: Vec<Box<dyn Screen>>,
    is_done: bool,
    /// The ticks since one screen that fills the window gave way to another.
    ticks_since_change: u32,
}

impl ScreenStack {
    pub fn new(first: Box<dyn Screen>) -> Self {
        Self {
            screens: vec![first],
            is_done: false,
            ticks_since_change: u32::MAX,
        }
    }

    /// Gives a signal to the top screen, and to those below for as long as they pass it down.
    pub fn handle(&mut self, signal: Signal, session: &mut Session) {
        for index in (0..self.screens.len()).rev() {
            let transition = if index + 1 == self.screens.len() {
                self.screens[index].handle(signal, session)
            } else {
                self.screens[index].handle_covered(signal, session)
            };
            if !matches!(transition, Transition::PassDown) {
                return self.apply(index, transition, session);
            }
        }
    }

    pub fn follow_pointer(&mut self, gesture: Gesture, session: &mut Session) {
        if let Some(top) = self.screens.last_mut() {
            top.follow_pointer(gesture, session);
        }
    }

    /// Tells the screen that fills the window what it was last drawn for, if anything was drawn.
    pub fn fit(&mut self, viewport: Viewport) {
        if viewport.size.area() > 0
            && let Some(scene) = self.shown_mut()
        {
            scene.fit(viewport);
        }
    }

    /// Advances every screen by a tick, from the top down.
    pub fn tick(&mut self, session: &mut Session) {
        self.ticks_since_change = self.ticks_since_change.saturating_add(1);
        let count = self.screens.len();
        for index in (0..count).rev() {
            let transition = if index + 1 == count {
                self.screens[index].tick(session)
            } else {
                self.screens[index].tick_covered(session)
            };
            self.apply(index, transition, session);
        }
    }

    /// Shows a reply to every screen, from the top down.
    pub fn receive(&mut self, reply: &Reply, session: &mut Session) {
        for index in (0..self.screens.len()).rev() {
            let transition = self.screens[index].receive(reply, session);
            self.apply(index, transition, session);
        }
    }

    /// Carries out the answer of the screen at `index`.
    fn apply(&mut self, index: usize, transition: Transition, session: &mut Session) {
        match transition {
            Transition::Stay | Transition::PassDown => {}
            Transition::Push(screen) => self.push(screen),
            // The last screen stays, so that there is something to draw until the window closes.
            Transition::Pop if index == 0 => self.is_done = true,
            Transition::Pop => {
                self.close_from(index, session);
                if let Some(scene) = self.screens[index - 1].scene_mut() {
                    scene.refresh(session);
                }
            }
            Transition::Replace(screen) => {
                self.close_from(index, session);
                self.push(screen);
            }
            Transition::Edit(editing) => self.push(Box::new(EditorScreen::new(*editing, session))),
            Transition::EditInstead(editing) => {
                // The old screen goes first, as its closing gives up on every question.
                self.close_from(index, session);
                self.push(Box::new(EditorScreen::new(*editing, session)));
            }
        }
    }

    pub fn push(&mut self, screen: Box<dyn Screen>) {
        if screen.scene().is_some() {
            self.ticks_since_change = 0;
        }
        self.screens.push(screen);
    }

    /// Closes the screen at `index` and all above it, from the top down.
    fn close_from(&mut self, index: usize, session: &mut Session) {
        for screen in self.screens.drain(index..).rev() {
            if screen.scene().is_some() {
                self.ticks_since_change = 0;
            }
            screen.close(session);
        }
    }

    pub fn close_all(&mut self, session: &mut Session) {
        self.close_from(0, session);
        self.is_done = true;
    }

    /// Whether the bottom screen has asked to go.
    pub fn is_done(&self) -> bool {
        self.is_done
    }

    /// Draws the highest screen that fills the window, and over it the top one's panel.
    pub fn draw(&self, canvas: &mut Canvas, size: Size, session: &Session) {
        let veil_ticks_left = VEIL_TICKS.saturating_sub(self.ticks_since_change);
        canvas.set_veil((VEIL_AT_CHANGE * veil_ticks_left / VEIL_TICKS) as u8);
        if let Some(scene) = self.shown() {
            scene.draw(canvas, size, self.overlay(session), session);
        }
    }

    /// What lies under `point` in the window.
    pub fn target_at(&self, point: Point, canvas: &Canvas, session: &Session) -> Option<Target> {
        self.shown()?
            .target_at(point, canvas, self.overlay(session), session)
    }

    /// Tells the screen that fills the window what the pointer is over.
    pub fn hover(&mut self, target: Option<Target>, session: &Session) {
        if let Some(scene) = self.shown_mut() {
            scene.hover(target, session);
        }
    }

    /// Has every screen derive what it shows afresh.
    pub fn refresh(&mut self, session: &Session) {
        for screen in &mut self.screens {
            if let Some(scene) = screen.scene_mut() {
                scene.refresh(session);
            }
        }
    }

    pub fn ticks_since_change(&self) -> u32 {
        self.ticks_since_change
    }

    fn overlay(&self, session: &Session) -> Option<Panel> {
        self.screens.last()?.panel(session)
    }

    /// The bindings that apply now.
    pub fn scope(&self) -> Scope {
        self.screens.last().map_or(Scope::Menu, |top| top.scope())
    }

    /// How many screens that fill the window lie above the first.
    pub fn depth(&self) -> usize {
        let above_first = self.screens.iter().skip(1);
        above_first
            .filter(|screen| screen.scene().is_some())
            .count()
    }

    pub fn window_title(&self) -> String {
        let first = self.screens.first();
        first.map_or(String::new(), |screen| screen.window_title())
    }

    /// Whether the top screen has a scene that moves by itself. An overlay holds the one below still.
    pub fn moves_by_itself(&self) -> bool {
        let scene = self.screens.last().and_then(|top| top.scene());
        scene.is_some_and(|scene| scene.moves_by_itself())
    }

    pub fn top_name(&self) -> &'static str {
        self.screens.last().map_or("", |top| top.name())
    }

    /// The page of the menu that is in the window, if one is.
    pub fn page(&self, session: &Session) -> Option<ShownPage> {
        self.shown()?.page(session)
    }

    pub fn editor_view(&self, session: &Session) -> Option<EditorView<'_>> {
        self.shown()?.editor_view(session)
    }

    pub fn notice(&self) -> Option<&str> {
        self.shown()?.notice()
    }

    /// The stage of the game that is in the window, if one is.
    pub fn stage(&mut self) -> Option<&mut Stage> {
        self.shown_mut()?.stage()
    }

    /// The panel in the window, if one is up.
    pub fn panel(&self, session: &Session) -> Option<Panel> {
        self.overlay(session)
            .or_else(|| self.shown()?.own_panel(session))
    }

    /// The game in the window, if the keys steer it.
    pub fn game(&self) -> Option<&Game> {
        self.shown()?.steered_game()
    }

    /// The map in the window, if it is being edited.
    pub fn document(&self) -> Option<&Document> {
        self.shown()?.document()
    }

    /// The scene in the window, which is that of the highest screen that has one.
    fn shown(&self) -> Option<&dyn Scene> {
        self.screens.iter().rev().find_map(|screen| screen.scene())
    }

    fn shown_mut(&mut self) -> Option<&mut dyn Scene> {
        self.screens
            .iter_mut()
            .rev()
            .find_map(|screen| screen.scene_mut())
    }
}
