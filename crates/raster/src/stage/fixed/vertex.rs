//! The fixed vertex stage: transformation, lighting, fog distances and texture coordinates.

use ferrogl_simd::math::{dot3, normalize, plane_distance, transform};
use ferrogl_simd::{F32, LANES, Simd, each, kernel};

use super::lighting::{Lights, Surface};
use super::texgen;
use crate::stage::fetch::{fetch, padded};
use crate::stage::input::Input;
use crate::stage::position::{Positions, Viewport};
use crate::stage::vertex::{RowWriter, VertexStage, VerticesLeft};
use crate::state::{Array, Attribute, CLIP_PLANES, FogSource, Matrix, NormalScaling, TexGen, UNITS, Vec4};

/// Sixteen vertices on their way through shading. What no stage needs is zero.
pub struct Group<S: Simd> {
    /// Elements of the arrays.
    pub numbers: [u32; LANES],
    pub object: [F32<S>; 4],
    pub eye: [F32<S>; 4],
    pub normal: [F32<S>; 3],
    pub color: [F32<S>; 4],
}

/// From object space to clip space.
pub struct ToClip(Matrix);

impl ToClip {
    pub fn new(input: &Input<'_>) -> Self {
        let columns = input.modelview.as_chunks::<4>().0;
        Self(bytemuck::cast(each!(4, |c| transform(&input.state.vertex.projection, columns[c]))))
    }

    /// Whether a box lies wholly outside one side of the view.
    pub fn hides(&self, corners: [[f32; 3]; 2]) -> bool {
        let outcode = |corner: usize| {
            let [x, y, z] = each!(3, |axis| corners[corner >> axis & 1][axis]);
            let [x, y, _, w] = transform(&self.0, [x, y, z, 1.0]);
            // The margin covers rounding, which is not the same for the corners as for the vertices.
            let limit = w + w.abs() * 0.01;
            u8::from(x < -limit) | u8::from(x > limit) << 1 | u8::from(y < -limit) << 2 | u8::from(y > limit) << 3
        };
        (0..8)
            .try_fold(u8::MAX, |common, corner| Some(common & outcode(corner)).filter(|&common| common != 0))
            .is_some()
    }
}

pub struct FixedVertices<'a> {
    pub input: &'a Input<'a>,
    pub position: &'a Array<'a>,
    pub to_clip: &'a ToClip,
    pub lights: &'a Lights,
    /// For each vertex, its element of the arrays.
    pub numbers: &'a [u32],
}

impl<S: Simd> VertexStage<S> for FixedVertices<'_> {
    fn positions(&mut self, viewport: &Viewport, positions: &mut Positions) {
        let Self { input, position, to_clip, numbers, .. } = *self;
        let planes = &input.state.vertex.clip_planes;
        let planes = &planes[..planes.len().min(CLIP_PLANES)];
        positions.start(planes.len());
        kernel!(S, {
            for numbers in numbers.chunks(LANES) {
                let object = fetch::<S>(position, &padded(numbers));
                if !planes.is_empty() {
                    let eye = transform(input.modelview, object);
                    for plane in planes {
                        positions.push_distance(plane_distance(*plane, eye));
                    }
                }
                positions.push(viewport, transform(&to_clip.0, object));
            }
        });
    }

    fn varyings(&mut self, left: &VerticesLeft<'_>, rows: &mut [Vec4]) {
        kernel!(S, self.shade::<S>(left, rows));
    }
}

impl FixedVertices<'_> {
    #[inline(always)]
    fn shade<S: Simd>(&self, left: &VerticesLeft<'_>, rows: &mut [Vec4]) {
        let (input, layout, sides) = (self.input, left.layout, left.sides);
        let stride = layout.rows as usize;
        let (state, current) = (&*input.state.vertex, input.current);
        let lighting = state.lighting.as_ref().filter(|_| layout.color | layout.secondary != 0);
        let units = || (0..UNITS).filter(|&unit| layout.tex_coords[unit] != 0);
        let (mut generates, mut reflects) = (false, false);
        for mode in units().flat_map(|unit| state.coordinates[unit].generate.iter().flatten()) {
            generates = true;
            reflects |= !matches!(mode, TexGen::ObjectLinear(_) | TexGen::EyeLinear(_));
        }
        let needs_position = generates || layout.distances != 0 || lighting.is_some() && self.lights.need_position;
        let to_eye_normal = (reflects || lighting.is_some()).then(|| normal_matrix(input.modelview, state.normals));
        let [x, y, z] = current.normal;
        let normal = input.values(Attribute::Normal, [x, y, z, 0.0]);
        let position = input.values(Attribute::Position, [0.0; 4]);
        let color = input.values(Attribute::Color, current.color);
        let surfaces = lighting.map(|lighting| {
            let back = lighting.two_sided.then(|| Surface::new(input, lighting, true));
            (lighting, [Some(Surface::new(input, lighting, false)), back])
        });

        let zero = F32::<S>::splat(0.0);
        let mut group =
            Group { numbers: [0; LANES], object: [zero; 4], eye: [zero; 4], normal: [zero; 3], color: [zero; 4] };
        for (vertices, rows) in left.used.chunks(LANES).zip(rows.chunks_mut(LANES * stride)) {
            let mut out = RowWriter::new(rows, left, vertices, state.clamps_colors && !state.indexed);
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
            if layout.color | layout.secondary != 0 {
                group.color = color.read(&group.numbers);
            }

            if let Some((lighting, surfaces)) = &surfaces {
                for (side, surface) in surfaces.iter().enumerate() {
                    let is_seen =
                        || !lighting.two_sided || vertices.iter().any(|&vertex| sides[vertex as usize].0[side]);
                    let Some(surface) = surface.as_ref().filter(|_| is_seen()) else { continue };
                    let [primary, secondary] = kernel!(S, self.lights.light(&group, lighting, surface, state.indexed));
                    let offset = layout.side(side == 1);
                    if layout.color != 0 {
                        out.color(layout.color + offset, primary);
                    }
                    if layout.secondary != 0 {
                        out.color(layout.secondary + offset, secondary);
                    }
                }
            } else {
                if layout.color != 0 {
                    out.color(layout.color, group.color);
                }
                if layout.secondary != 0 {
                    let source = input.values(Attribute::SecondaryColor, current.secondary_color);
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
                        input.values(Attribute::FogCoord, [current.fog_coord; 4]).read(&group.numbers)[0]
                    }
                };
                // A primitive may cross the eye's plane, so each fragment takes the greater of these two.
                let mirrored = if state.fog_source == FogSource::AbsoluteEyePlane { z } else { fog };
                out.row(layout.distances, [fog, mirrored, distance, zero]);
            }
            if layout.point_size != 0 {
                out.row(layout.point_size, input.values(Attribute::PointSize, [1.0; 4]).read::<S>(&group.numbers));
            }
            for row in layout.user..layout.user + layout.user_rows {
                out.row(row, [zero; 4]);
            }
            for unit in units() {
                let given = input.values(Attribute::TexCoord(unit as u8), current.tex_coords[unit]);
                out.row(
                    layout.tex_coords[unit],
                    kernel!(S, texgen::coordinates(&group, &given, &state.coordinates[unit])),
                );
            }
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
