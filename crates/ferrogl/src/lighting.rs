//! Lights, materials and the light model.

use crate::prelude::*;

#[derive(Default)]
pub(crate) struct Lighting {}

impl Topic for Lighting {}

impl Context {
    /// Copies the current colour into the material, if `GL_COLOR_MATERIAL` is on.
    pub(crate) fn apply_color_material(&mut self) {}
}

impl Context {
    /// Whether the light model asks for `GL_SEPARATE_SPECULAR_COLOR`. A change sets `Dirty::FRAGMENT`.
    pub(crate) fn separates_specular(&self) -> bool {
        false
    }
}
