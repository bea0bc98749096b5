//! Problems that are no part of the shown document: those of files, of the worker, and of other entries.

use super::Workspace;
use crate::problem::Severity;

/// More failures than this, as from a folder of pictures, would push the moves out of sight.
const MOST_FAILURES: usize = 20;

const WORKER_DIED: &str =
    "The background worker that reads games has stopped, or could not start. Your edits are safe.";

/// A problem with a whole file or list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alert {
    /// Whether something could not be read.
    pub severity: Severity,
    /// A sentence about it.
    pub message: String,
    /// What can be done about it.
    pub remedy: Option<Remedy>,
}

/// What can be done about an [`Alert`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// Open the file again.
    ChooseFile,
    /// Start the workers again, and call [`Workspace::retry`].
    TryAgain,
    /// Call [`Workspace::open_row`] with this.
    ShowGame(u32),
}

impl Workspace {
    /// The problems of the whole file or list.
    pub fn alerts(&self) -> Vec<Alert> {
        let mut alerts = Vec::new();
        let list = &self.scene().list;
        if let Some(name) = list.source().label.as_ref().filter(|_| self.awaits_file()) {
            let message = format!(
                "Open {name} again to see all its games. It is too large to keep, so only the open game and the edited ones are here."
            );
            alerts.push(Alert { severity: Severity::Note, message, remedy: Some(Remedy::ChooseFile) });
        }
        for message in &self.failures {
            let remedy = (message == WORKER_DIED).then_some(Remedy::TryAgain);
            alerts.push(Alert { severity: Severity::Error, message: message.clone(), remedy });
        }
        // The current entry speaks for itself.
        for fault in self.listing().errors.iter().filter(|fault| self.number_of(fault.game) != list.number()) {
            if !self.worker.is_browsed && self.scene().scratch.is_none() {
                let message = format!("In game {}. {}", self.number_of(fault.game) + 1, fault.words());
                alerts.push(Alert { severity: Severity::Error, message, remedy: Some(Remedy::ShowGame(fault.game)) });
            }
        }
        alerts
    }

    /// Notes that a worker has stopped or could not start.
    pub fn worker_died(&mut self, id: u64) {
        if self.uses_worker(id) {
            self.worker.listing.work = None;
            self.fail(WORKER_DIED.into());
        }
    }

    /// Forgets the failures, as the workers are started again.
    pub fn retry(&mut self) {
        self.failures.clear();
    }

    pub(super) fn fail(&mut self, message: String) {
        if !self.failures.contains(&message) && self.failures.len() < MOST_FAILURES {
            self.failures.push(message);
        }
    }
}
