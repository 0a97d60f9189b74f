//! Draws to a layered target. Layers share no pixels, so each gathers its own work, and a draw ends no pass.

use std::mem;

use super::Renderer;
use super::recording::Recording;
use crate::geometry::Draw;
use crate::memory::Target;

impl Renderer {
    /// Draws each primitive on the target of its layer, or drops it if there is none. The first must be the target.
    #[inline(never)]
    pub fn draw_layers(&mut self, draw: &Draw<'_>, targets: &[Target]) {
        for layer in self.layers(draw) {
            let draw = &Draw { layer: Some(layer), ..*draw };
            if layer == 0 {
                self.draw(draw);
            } else if let Some(target) = targets.get(layer as usize) {
                let mut others = mem::take(&mut self.other_layers);
                self.with_recording(others.entry(layer).or_default(), |renderer| {
                    renderer.set_target(target);
                    renderer.draw(draw);
                });
                self.other_layers = others;
            }
        }
        let waiting: usize = self.other_layers.values().map(|layer| layer.task.cost + layer.pending_cost).sum();
        if waiting >= self.most_pass_cost() {
            self.flush_other_layers();
        }
    }

    pub(super) fn flush_other_layers(&mut self) {
        for mut layer in mem::take(&mut self.other_layers).into_values() {
            self.with_recording(&mut layer, Self::flush);
        }
    }

    fn with_recording(&mut self, recording: &mut Recording, work: impl FnOnce(&mut Self)) {
        mem::swap(&mut self.recording, recording);
        work(self);
        mem::swap(&mut self.recording, recording);
    }
}
