//! The renderer's form of a program's stages, which is made at the first draw that needs it.

#[derive(Default)]
pub(crate) struct Prepared {}
