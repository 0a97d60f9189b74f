//! What happens to primitives before they are rasterised: transform feedback, and the queries that count them.

use crate::program::Recording;

#[derive(Default)]
pub(crate) struct Capture {
    /// That of the bound transform feedback object.
    pub recording: Option<Recording>,
}

impl Capture {
    pub fn running(&self) -> Option<&Recording> {
        self.recording.as_ref().filter(|recording| !recording.is_paused)
    }
}
