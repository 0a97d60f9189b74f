//! Which snapshots of state are out of date.

bitflags::bitflags! {
    /// A command sets a flag when it changes state. The code that rebuilds the snapshot takes it.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Dirty: u32 {
        /// Texgen and the texture matrices.
        const TEX_COORDS = 1 << 0;
        const LIGHTING = 1 << 1;
        /// Other per-vertex state: the projection, clip planes, normal scaling and the fog distance.
        const VERTEX = 1 << 2;
        /// The viewport, points, lines, polygons and multisample rasterisation.
        const RASTER = 1 << 3;
        /// Texture bindings, enables and environments.
        const TEXTURE = 1 << 4;
        /// Fog and the per-fragment operations.
        const FRAGMENT = 1 << 5;
        const MODELVIEW = 1 << 6;
        const MATERIAL = 1 << 7;
        /// Which program or assembly programs run.
        const PROGRAM = 1 << 16;
        /// The values of uniforms and of assembly programs' parameters.
        const UNIFORMS = 1 << 17;
        /// Which unit each sampler reads.
        const SAMPLER_UNITS = 1 << 18;
        /// Which buffer each uniform block reads.
        const BLOCKS = 1 << 19;
    }
}

impl Dirty {
    pub(crate) const NONE: Self = Self::empty();
    pub(crate) const ALL: Self = Self::all();

    /// Clears `flags`, and says whether any of them was set.
    #[inline]
    pub(crate) fn take(&mut self, flags: Self) -> bool {
        let was_set = self.intersects(flags);
        self.remove(flags);
        was_set
    }
}
