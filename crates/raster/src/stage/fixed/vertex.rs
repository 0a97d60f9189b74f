//! Vertex shading: everything that a vertex carries besides its position.

use ferrogl_simd::math::{dot3, normalize, transform};
use ferrogl_simd::{F32, LANES, Simd, each, kernel, prefetch_to_write};

use super::lighting::{Lights, Surface};
use super::texgen;
use crate::geometry::Input;
use crate::geometry::position::Positions;
use crate::stage::fetch::{fetch, padded};
use crate::stage::program::VertexLayout;
use crate::state::{Array, Attribute, FogSource, Matrix, NormalScaling, TexGen, UNITS, Vec4};

/// An attribute's array, or its one value.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    Array(&'a Array<'a>),
    Constant(Vec4),
}

impl<'a> Source<'a> {
    pub fn new(input: &Input<'a>, attribute: Attribute, current: Vec4) -> Self {
        input.array(attribute).map_or(Self::Constant(current), Self::Array)
    }

    #[inline(always)]
    pub fn read<S: Simd>(&self, numbers: &[u32; LANES]) -> [F32<S>; 4] {
        match self {
            Self::Array(array) => fetch(array, numbers),
            Self::Constant(value) => F32::splat4(*value),
        }
    }
}

/// Sixteen vertices on their way through shading. What no stage needs is zero.
pub struct Group<S: Simd> {
    /// Elements of the arrays.
    pub numbers: [u32; LANES],
    pub object: [F32<S>; 4],
    pub eye: [F32<S>; 4],
    pub normal: [F32<S>; 3],
    pub color: [F32<S>; 4],
}

pub struct Vertices<'a> {
    pub input: &'a Input<'a>,
    pub layout: &'a VertexLayout,
    pub lights: &'a Lights,
    /// For each vertex, its element of the arrays and its rows in the chunk.
    pub numbers: &'a [u32],
    pub rows: &'a [u32],
    /// The vertices to shade. Their rows follow one another.
    pub used: &'a [u32],
}

impl Vertices<'_> {
    #[inline(always)]
    pub fn shade<S: Simd>(&self, positions: &Positions, sides: &[[bool; 2]], rows: &mut [Vec4]) {
        let Some(&first) = self.used.first() else { return };
        let Self { input, layout, .. } = *self;
        let stride = layout.rows as usize;
        let rows = &mut rows[self.rows[first as usize] as usize..][..self.used.len() * stride];
        if stride == 1 {
            return rows.iter_mut().zip(self.used).for_each(|(row, &vertex)| *row = positions.window[vertex as usize]);
        }

        let (state, current) = (&*input.state.vertex, input.current);
        let lighting = state.lighting.as_ref().filter(|_| layout.color != 0);
        let units = || (0..UNITS).filter(|&unit| layout.tex_coords[unit] != 0);
        let (mut generates, mut reflects) = (false, false);
        for mode in units().flat_map(|unit| state.coordinates[unit].generate.iter().flatten()) {
            generates = true;
            reflects |= !matches!(mode, TexGen::ObjectLinear(_) | TexGen::EyeLinear(_));
        }
        let needs_position = generates || layout.distances != 0 || lighting.is_some() && self.lights.need_position;
        let to_eye_normal = (reflects || lighting.is_some()).then(|| normal_matrix(input.modelview, state.normals));
        let [x, y, z] = current.normal;
        let normal = Source::new(input, Attribute::Normal, [x, y, z, 0.0]);
        let position = Source::new(input, Attribute::Position, [0.0; 4]);
        let color = Source::new(input, Attribute::Color, current.color);
        let surfaces = lighting.map(|lighting| {
            let back = lighting.two_sided.then(|| Surface::new(input, lighting, true));
            (lighting, [Some(Surface::new(input, lighting, false)), back])
        });

        let zero = F32::<S>::splat(0.0);
        let mut group =
            Group { numbers: [0; LANES], object: [zero; 4], eye: [zero; 4], normal: [zero; 3], color: [zero; 4] };
        for (vertices, rows) in self.used.chunks(LANES).zip(rows.chunks_mut(LANES * stride)) {
            // A chunk has left the cache since it was last used. The next group's rows load while this one is lit.
            (rows.len()..2 * rows.len()).step_by(4).for_each(|first_of_line| prefetch_to_write(rows, first_of_line));
            for (rows, &vertex) in rows.chunks_exact_mut(stride).zip(vertices) {
                rows[0] = positions.window[vertex as usize];
            }
            let vertices = padded(vertices);
            for (number, vertex) in group.numbers.iter_mut().zip(vertices) {
                *number = self.numbers[vertex as usize];
            }
            if needs_position {
                group.object = position.read(&group.numbers);
                group.eye = transform(input.modelview, group.object);
            }
            if let Some(matrix) = &to_eye_normal {
                let [x, y, z, _] = normal.read::<S>(&group.numbers);
                let normal = each!(3, |row| x * matrix[row][0] + y * matrix[row][1] + z * matrix[row][2]);
                group.normal = if state.normals == NormalScaling::Normalize { normalize(normal) } else { normal };
            }
            if layout.color != 0 {
                group.color = color.read(&group.numbers);
            }

            let mut out = Output { rows, stride, clamps: !state.indexed };
            if let Some((lighting, surfaces)) = &surfaces {
                for (side, surface) in surfaces.iter().enumerate() {
                    let is_seen = || !lighting.two_sided || vertices.iter().any(|&vertex| sides[vertex as usize][side]);
                    let Some(surface) = surface.as_ref().filter(|_| is_seen()) else { continue };
                    let [primary, secondary] = kernel!(S, self.lights.light(&group, lighting, surface, state.indexed));
                    let offset = layout.side(side == 1);
                    out.color(layout.color + offset, primary);
                    if layout.secondary != 0 {
                        out.color(layout.secondary + offset, secondary);
                    }
                }
            } else if layout.color != 0 {
                out.color(layout.color, group.color);
                if layout.secondary != 0 {
                    let source = Source::new(input, Attribute::SecondaryColor, current.secondary_color);
                    out.color(layout.secondary, source.read::<S>(&group.numbers));
                }
            }
            if layout.distances != 0 {
                let [x, y, z, _] = group.eye;
                let distance = dot3([x, y, z], [x, y, z]).sqrt();
                let fog = match state.fog_source {
                    FogSource::EyePlane => z,
                    FogSource::AbsoluteEyePlane => -z,
                    FogSource::Radial => distance,
                    FogSource::Coordinate => {
                        Source::new(input, Attribute::FogCoord, [current.fog_coord; 4]).read(&group.numbers)[0]
                    }
                };
                // A primitive may cross the eye's plane, so each fragment takes the greater of these two.
                let mirrored = if state.fog_source == FogSource::AbsoluteEyePlane { z } else { fog };
                out.row(layout.distances, [fog, mirrored, distance, zero]);
            }
            for unit in units() {
                let given = Source::new(input, Attribute::TexCoord(unit as u8), current.tex_coords[unit]);
                out.row(
                    layout.tex_coords[unit],
                    kernel!(S, texgen::coordinates(&group, &given, &state.coordinates[unit])),
                );
            }
        }
    }
}

struct Output<'a> {
    rows: &'a mut [Vec4],
    stride: usize,
    clamps: bool,
}

impl Output<'_> {
    #[inline(always)]
    fn color<S: Simd>(&mut self, row: u32, color: [F32<S>; 4]) {
        self.row(row, if self.clamps { each!(4, |c| color[c].clamp(0.0, 1.0)) } else { color });
    }

    #[inline(always)]
    fn row<S: Simd>(&mut self, row: u32, columns: [F32<S>; 4]) {
        let values = F32::to_rows(columns);
        let rows = &mut self.rows[row as usize..];
        for (lane, value) in values.iter().enumerate() {
            let Some(row) = rows.get_mut(lane * self.stride) else { break };
            *row = *value;
        }
    }
}

/// The rows of the inverse transpose of the matrix's upper left part.
fn normal_matrix(m: &Matrix, scaling: NormalScaling) -> [[f32; 3]; 3] {
    let at = |row: usize, column: usize| f64::from(m[4 * (column % 3) + row % 3]);
    let cofactors =
        each!(3, |r| each!(3, |c| at(r + 1, c + 1) * at(r + 2, c + 2) - at(r + 1, c + 2) * at(r + 2, c + 1)));
    let determinant = (0..3).map(|c| at(0, c) * cofactors[0][c]).sum::<f64>();
    let divisor = match scaling {
        NormalScaling::Rescale => {
            (0..3).map(|r| cofactors[r][2] * cofactors[r][2]).sum::<f64>().sqrt().copysign(determinant)
        }
        _ => determinant,
    };
    let scale = if divisor == 0.0 { 1.0 } else { 1.0 / divisor };
    cofactors.map(|row| row.map(|cofactor| (cofactor * scale) as f32))
}
