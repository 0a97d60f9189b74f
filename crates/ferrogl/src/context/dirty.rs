//! Which snapshots of state are out of date.

flags! {
    /// A command sets a flag when it changes state. The code that rebuilds the snapshot takes it.
    pub(crate) struct Dirty {
        /// Texgen and the texture matrices.
        TEX_COORDS = 1 << 0,
        LIGHTING = 1 << 1,
        /// Other per-vertex state: the projection, clip planes, normal scaling and the fog distance.
        VERTEX = 1 << 2,
        /// The viewport, points, lines, polygons and multisample rasterisation.
        RASTER = 1 << 3,
        /// Texture bindings, enables and environments.
        TEXTURE = 1 << 4,
        /// Fog and the per-fragment operations.
        FRAGMENT = 1 << 5,
        MODELVIEW = 1 << 6,
        MATERIAL = 1 << 7,
        /// Which program or assembly programs run.
        PROGRAM = 1 << 16,
        /// The values of uniforms and of assembly programs' parameters.
        UNIFORMS = 1 << 17,
        /// Which unit each sampler reads.
        SAMPLER_UNITS = 1 << 18,
        /// Which buffer each uniform block reads.
        BLOCKS = 1 << 19,
    }
}

impl Dirty {
    /// Clears `flags`, and says whether any of them was set.
    #[inline]
    pub(crate) fn take(&mut self, flags: Self) -> bool {
        let was_set = self.intersects(flags);
        self.0 &= !flags.0;
        was_set
    }
}
