//! A position being built, with undo.

mod draft;
mod pointer;
pub mod presets;

pub use draft::{Draft, Edit, Transform};
pub use pointer::{Pointer, Tool};

/// How many steps back, and how many forward, a saved editor keeps.
const SAVED_STEPS: usize = 100;

/// Every state of a position being built, and which of them is shown.
///
/// ```
/// use plyboard::editor::{Edit, Editor};
/// use shakmaty::Square;
///
/// let mut editor = Editor::default();
/// editor.apply(Edit::Put(Square::H1, None));
/// assert_eq!(editor.draft().fen(), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBN1 w Qkq - 0 1");
/// editor.undo();
/// assert!(editor.draft().fen().contains("KQkq"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Editor {
    drafts: Vec<Draft>,
    shown: usize,
    /// Whether [`Self::extend`] adds to the last step.
    is_step_open: bool,
}

impl Default for Editor {
    fn default() -> Self {
        Self::new(Draft::default())
    }
}

impl Editor {
    /// An editor with nothing to undo.
    pub fn new(draft: Draft) -> Self {
        Self { drafts: vec![draft], shown: 0, is_step_open: false }
    }

    /// The position as it stands.
    pub fn draft(&self) -> &Draft {
        &self.drafts[self.shown]
    }

    /// Makes an edit that is one step to undo. One that changes nothing is no step.
    pub fn apply(&mut self, edit: Edit) {
        self.end_step();
        self.extend(edit);
        self.end_step();
    }

    /// Makes one of a run of edits, such as a stroke of paint, that are one step until [`Self::end_step`].
    pub fn extend(&mut self, edit: Edit) {
        let edited = self.draft().edited(edit);
        if edited != *self.draft() {
            if !self.is_step_open {
                self.shown += 1;
            }
            self.drafts.truncate(self.shown);
            self.drafts.push(edited);
            self.is_step_open = true;
        }
    }

    /// Ends a run of edits.
    pub fn end_step(&mut self) {
        self.is_step_open = false;
    }

    /// Whether there is a step to take back.
    pub fn can_undo(&self) -> bool {
        self.shown > 0
    }

    /// Whether there is a step that was taken back.
    pub fn can_redo(&self) -> bool {
        self.shown + 1 < self.drafts.len()
    }

    /// Takes back a step, if there is one.
    pub fn undo(&mut self) {
        self.end_step();
        if self.can_undo() {
            self.shown -= 1;
        }
    }

    /// Makes a step again, if one was taken back.
    pub fn redo(&mut self) {
        self.end_step();
        if self.can_redo() {
            self.shown += 1;
        }
    }

    /// The editor as text for [`Self::restore`]: which draft is shown, then one draft a line.
    pub fn save(&self) -> String {
        let first = self.shown.saturating_sub(SAVED_STEPS);
        let kept = &self.drafts[first..self.drafts.len().min(self.shown + 1 + SAVED_STEPS)];
        kept.iter().fold((self.shown - first).to_string(), |text, draft| text + "\n" + &draft.save())
    }

    /// The editor that was saved as `text`, unless that is damaged.
    pub fn restore(text: &str) -> Option<Self> {
        let mut lines = text.lines();
        let shown = lines.next()?.parse().ok()?;
        let drafts = lines.map(Draft::restore).collect::<Option<Vec<_>>>()?;
        (shown < drafts.len()).then_some(Self { drafts, shown, is_step_open: false })
    }
}
