//! What an attempt does when a key is pressed: steering, asking for help, and going back and forth.

use super::attempt::Attempt;
use crate::{
    app::{
        advice::Goal,
        input::Action,
        play::{announce, coach::Reviewer, hints::excuse},
        session::Session,
        sound::Cue,
    },
    draw::Effects,
    game::{History, Outcome},
    solve::NoSolution,
};

const HAS_GONE_BACK: &str = "{redo} returns to where you were.";

impl Attempt {
    /// Carries out an action of the game itself, and ignores any other.
    pub fn press(&mut self, action: Action, session: &mut Session) {
        match action {
            Action::Undo => self.travel(History::undo, 1, session),
            Action::Redo => self.travel(History::redo, self.steps_to_redo, session),
            Action::Restart => {
                self.travel(History::restart, 1, session);
                self.has_travelled = false;
            }
            Action::BackToGold => self.go_back_to(Goal::Gold, session),
            Action::Confirm => self.go_back_to(Goal::AnyWin, session),
            Action::Hint => self.ask_for_help(),
            Action::Share => self.share_win(session),
            _ if !self.is_unfinished() => {}
            Action::Walk(way) if self.ignores_bumps() && !self.game().can_step(way) => {
                // The rules will not hear of this bump, as it must not move the enemies.
                session.sound(Cue::Bump);
                self.controls.press(action);
            }
            _ => self.controls.press(action),
        }
    }

    /// Whether time stands still, for the assist, the coach or a hint, until the player really moves.
    fn ignores_bumps(&self) -> bool {
        let is_held = self.coach.holds_time() || self.hints.holds_time();
        (self.history.has_assist() || is_held) && self.history.is_waiting()
    }

    /// Asks the coach or, if the user has already done that, for the next moves.
    fn ask_for_help(&mut self) {
        let has_asked = self.coach.is_consulted();
        match self.game().outcome() {
            Outcome::Won => {}
            _ if self.par_search.is_hopeless() => {
                self.stage.say(excuse(NoSolution::Impossible, false));
            }
            Outcome::Unfinished if self.coach.has_ruled_out_a_win() => {}
            Outcome::Unfinished if has_asked || self.hints.is_leading() => {
                self.coach.forget();
                self.hints.want();
            }
            _ if has_asked => {}
            _ => self.coach.want(),
        }
    }

    /// Takes any way back to `goal` that is on offer, and has the coach speak of the place.
    fn go_back_to(&mut self, goal: Goal, session: &mut Session) {
        let offered = match goal {
            Goal::Gold => self.coach.way_back(goal).or(self.reviewer.way_back()),
            Goal::AnyWin => self.coach.way_back(goal),
        };
        if let Some(way_back) = offered {
            self.travel(History::undo, way_back.undos, session);
            self.steps_to_redo = way_back.undos;
            self.coach.want();
            self.stage.say(session.keymap.fill_in(HAS_GONE_BACK));
        }
    }

    /// Goes to another moment of the history by this many steps of `go`, which says whether it moved.
    fn travel(&mut self, go: fn(&mut History) -> bool, steps: usize, session: &mut Session) {
        let is_final = self.is_won() && self.offers_after_win.is_empty();
        if is_final || self.saving.is_some() {
            return;
        }
        let mut has_moved = false;
        for _ in 0..steps {
            if go(&mut self.history) {
                has_moved = true;
            }
        }
        if has_moved {
            self.has_travelled = true;
            self.steps_to_redo = 1;
            self.controls.clear();
            self.coach.forget();
            self.reviewer = Reviewer::NotAsked;
            self.hints.forget();
            self.terrain_sounds.skip_to(self.history.game());
            self.stage.hush();
            self.stage.view.effects = Effects::default();
            announce::moves(self.game().moves(), session);
        }
    }
}
