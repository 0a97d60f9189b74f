//! What a vertex carries from the vertex stage to the fragment stage, and where.

use ferrogl_shader::Interpolation;

use super::DrawState;
use crate::state::{FeedbackFormat, UNITS};

/// A row that no vertex stores: the place of a fragment in its point.
pub const POINT_COORD_ROW: u32 = 63;
/// With all other rows, they stay below `POINT_COORD_ROW`.
pub const MAX_USER_ROWS: usize = 44;

#[derive(Clone, Copy, Default)]
pub struct RowSet(u64);

impl RowSet {
    /// Row 0 stands for an absent one, and stays out.
    fn insert(&mut self, row: u32) {
        self.0 |= 1 << row & !1;
    }

    pub fn contains(self, row: u32) -> bool {
        self.0 >> row & 1 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline(always)]
    pub fn iter(mut self) -> impl Iterator<Item = u32> {
        std::iter::from_fn(move || {
            let row = (self.0 != 0).then_some(self.0.trailing_zeros());
            self.0 &= self.0.wrapping_sub(1);
            row
        })
    }
}

impl FromIterator<u32> for RowSet {
    fn from_iter<T: IntoIterator<Item = u32>>(rows: T) -> Self {
        let mut set = Self::default();
        rows.into_iter().for_each(|row| set.insert(row));
        set
    }
}

/// What a fragment stage reads of the vertices.
#[derive(Clone, Copy, Default)]
pub struct Reads<'a> {
    pub color: Option<Interpolation>,
    pub secondary: Option<Interpolation>,
    pub fog: bool,
    pub tex_coords: [bool; UNITS],
    /// For each row of a shader's own varyings.
    pub user: &'a [Interpolation],
    pub clip_w: bool,
    pub primitive_id: bool,
    pub point_coord: bool,
    /// Some primitives are smooth.
    pub coverage: bool,
}

/// Where a vertex's values lie among its rows of four floats. Row 0 is the position, so 0 means "absent".
#[derive(Clone, Copy, Default)]
pub struct VertexLayout {
    pub rows: u32,
    pub color: u32,
    pub secondary: u32,
    /// From the front colours to the back ones; 0 if they are the same.
    pub to_back: u32,
    /// Two values, the greater of which is the fog coordinate; then the distance from the eye.
    pub distances: u32,
    /// Three distances in the window, for smooth primitives, each times w; then w.
    pub coverage: u32,
    pub tex_coords: [u32; UNITS],
    /// The first row of a shader's own varyings, and their number.
    pub user: u32,
    pub user_rows: u32,
    pub clip_w: u32,
    pub primitive_id: u32,
    pub point_size: u32,
    /// The rows that fragments read. Back colours take the place of the front ones, and are not listed.
    pub interpolated: RowSet,
    /// A primitive has the bits of its last corner in these.
    pub flat: RowSet,
    /// These are linear in the window. They are stored times clip w, so that they are clipped and interpolated like all
    /// others, and a fragment divides by its own w.
    pub linear: RowSet,
    /// In a point, these give the fragment's place.
    pub sprite: RowSet,
}

impl VertexLayout {
    pub fn new(state: &DrawState, reads: &Reads<'_>, has_sizes: bool) -> Self {
        let raster = &*state.raster;
        let mut layout = Self { rows: 1, ..Self::default() };
        layout.color = layout.add_read_row(reads.color.is_some());
        layout.secondary = layout.add_read_row(reads.secondary.is_some());
        if state.is_two_sided() {
            layout.to_back = layout.rows - 1;
            layout.rows += layout.to_back;
        }
        for (row, interpolation) in [(layout.color, reads.color), (layout.secondary, reads.secondary)] {
            let interpolation = match interpolation {
                Some(Interpolation::Default) if raster.flat => Interpolation::Flat,
                Some(interpolation) => interpolation,
                None => continue,
            };
            layout.classify(row, interpolation);
            layout.classify(row + layout.to_back, interpolation);
        }
        layout.distances =
            if reads.fog { layout.add_read_row(true) } else { layout.add_row(raster.point.is_attenuated()) };
        layout.coverage = layout.add_read_row(reads.coverage);
        layout.tex_coords = reads.tex_coords.map(|is_read| layout.add_read_row(is_read));
        (layout.user, layout.user_rows) = (layout.rows, reads.user.len() as u32);
        for &interpolation in reads.user {
            let row = layout.add_read_row(true);
            layout.classify(row, interpolation);
        }
        layout.clip_w = layout.add_read_row(reads.clip_w || !layout.linear.is_empty());
        layout.primitive_id = layout.add_read_row(reads.primitive_id);
        layout.flat.insert(layout.primitive_id);
        layout.point_size = layout.add_row(has_sizes);
        for (row, is_replaced) in layout.tex_coords.into_iter().zip(raster.point.sprite.unwrap_or_default()) {
            layout.sprite.insert(if is_replaced { row } else { 0 });
        }
        if reads.point_coord {
            layout.interpolated.insert(POINT_COORD_ROW);
        }
        layout
    }

    pub fn for_feedback(state: &DrawState, format: FeedbackFormat) -> Self {
        let mut reads = Reads { color: (format.color != 0).then_some(Interpolation::Default), ..Reads::default() };
        reads.tex_coords[0] = format.tex_coord != 0;
        Self::new(state, &reads, false)
    }

    /// With every value of a raster position.
    pub fn complete(state: &DrawState) -> Self {
        let color = Some(Interpolation::Default);
        let reads = Reads { color, secondary: color, fog: true, tex_coords: [true; UNITS], ..Reads::default() };
        Self::new(state, &reads, false)
    }

    fn add_row(&mut self, is_wanted: bool) -> u32 {
        self.rows += u32::from(is_wanted);
        if is_wanted { self.rows - 1 } else { 0 }
    }

    fn add_read_row(&mut self, is_wanted: bool) -> u32 {
        let row = self.add_row(is_wanted);
        self.interpolated.insert(row);
        row
    }

    fn classify(&mut self, row: u32, interpolation: Interpolation) {
        match interpolation {
            Interpolation::Flat => self.flat.insert(row),
            Interpolation::Linear => self.linear.insert(row),
            Interpolation::Default | Interpolation::Smooth => {}
        }
    }

    pub fn is_color(&self, row: u32) -> bool {
        row == self.color || row == self.secondary
    }

    /// From a front colour's row to that of one side.
    pub fn side(&self, back: bool) -> u32 {
        if back { self.to_back } else { 0 }
    }
}
