//! The sizes of a texture's levels, as shaders ask for them.

use ferrogl_simd::LANES;

use super::{BoundTexture, Integers, Plane};
use crate::state::TextureKind;

impl BoundTexture {
    /// The sides of a level without the border, and after them the number of layers.
    pub(super) fn side(&self, axis: usize, level: u32) -> u32 {
        let texture = &*self.texture;
        match (&texture.buffer, texture.images.first()) {
            (Some(buffer), _) => buffer.texels(),
            (_, Some(base)) if axis < self.axes() => (base.grid.sides[axis] as u32).unbounded_shr(level).max(1),
            _ if texture.kind == TextureKind::Multisample => texture.images.len() as u32,
            (_, base) => base.and_then(|base| base.size().get(axis).copied()).unwrap_or(0),
        }
    }

    /// Each `side` of each lane's level.
    pub(super) fn sizes(&self, levels: Option<Integers<'_>>, vectors: usize, out: &mut [Plane; 4]) {
        let side = |axis, level| self.side(axis, level);
        for (axis, plane) in out.iter_mut().enumerate().take(3.min(self.axes() + 1)) {
            for (vector, sides) in plane.iter_mut().enumerate().take(vectors) {
                let levels = levels.map_or([0; LANES], |levels| levels[vector].0);
                let is_uniform = levels == [levels[0]; LANES];
                let found =
                    if is_uniform { [side(axis, levels[0]); LANES] } else { levels.map(|level| side(axis, level)) };
                *sides = bytemuck::cast(found);
            }
        }
    }
}
