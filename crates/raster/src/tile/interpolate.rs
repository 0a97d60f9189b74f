//! Evaluates a primitive's attributes at the pixels of a block, with perspective.

use super::shade::Fragments;
use super::{BATCH, PRIMITIVES, block_corner, lane_offsets};
use crate::Vec4;
use crate::bin::Chunk;
use crate::primitive::Primitive;
use crate::program::combine::{PRIMARY, Register, SECONDARY};
use crate::program::{Program, VertexLayout};
use crate::simd::math::dot3;
use crate::simd::{F32, I32, Lanes, Simd, U16, each, kernel};
use crate::texture::{Coordinates, Footprint, MajorAxis, UnitSampler};

/// The pixels that one primitive has in one vector of a batch.
#[derive(Clone, Copy, Default)]
pub struct Piece {
    pub primitive: u16,
    pub pixels: u16,
    pub block: u8,
    pub slot: u8,
}

/// Four attributes of a primitive. Each is `start + slopes · place`, and so exact where it is constant.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Gradient {
    start: Vec4,
    slopes: [Vec4; 2],
    /// A bit for each attribute that is not constant.
    varying: u8,
}

impl Gradient {
    #[inline(always)]
    fn new(primitive: &Primitive, [first, second, third]: [Vec4; 3]) -> Self {
        let weights = primitive.planes.weights;
        let rises = [second, third].map(|row| each!(4, |c| row[c] - first[c]));
        Self {
            start: first,
            slopes: each!(2, |axis| each!(4, |c| rises[0][c] * weights[0][axis] + rises[1][c] * weights[1][axis])),
            varying: (0..4).fold(0, |all, c| all | u8::from((rises[0][c] != 0.0) | (rises[1][c] != 0.0)) << c),
        }
    }

    #[inline(always)]
    fn rise<S: Simd>(&self, c: usize, at: &Place<S>) -> F32<S> {
        at.offset[0] * self.slopes[0][c] + at.offset[1] * self.slopes[1][c]
    }

    #[inline(always)]
    fn value<S: Simd>(&self, c: usize, at: &Place<S>) -> F32<S> {
        self.rise(c, at) + self.start[c]
    }

    /// By window x and y, and still to be multiplied by `at.w`.
    #[inline(always)]
    fn derivatives<S: Simd>(&self, c: usize, at: &Place<S>) -> [F32<S>; 2] {
        let rise = self.rise(c, at);
        each!(2, |axis| F32::splat(self.slopes[axis][c]) - rise * at.perspective[axis])
    }
}

/// Where some pixels lie in a primitive.
struct Place<S: Simd> {
    /// From the primitive's origin, times `w`.
    offset: [F32<S>; 2],
    /// Clip w, relative to the origin's.
    w: F32<S>,
    perspective: [f32; 2],
}

/// Writes the lanes of one piece. The first piece of a vector may write them all.
#[derive(Clone, Copy)]
struct Writer<S: Simd, const JOINS: bool> {
    lanes: I32<S>,
    slot: usize,
}

impl<S: Simd, const JOINS: bool> Writer<S, JOINS> {
    #[inline(always)]
    fn float(self, to: &mut Lanes<f32>, value: F32<S>) {
        *to = if JOINS { self.lanes.select_float(value, F32::load(to)) } else { value }.lanes();
    }

    #[inline(always)]
    fn color<const CHANNELS: usize>(
        self,
        fragments: &mut Fragments,
        first: Register,
        gradient: &Gradient,
        at: &Place<S>,
    ) {
        let lanes = self.lanes.split()[0];
        let out = fragments.color_mut(first);
        macro_rules! write_channel {
            ($c:expr, $value:expr) => {{
                let (to, value) = (&mut out[$c][self.slot], $value.round().narrow());
                *to = if JOINS { lanes.select(value, U16::load(to)) } else { value }.lanes();
            }};
        }
        if gradient.varying & 0b111 == 0 {
            each!(3, |c| write_channel!(c, F32::<S>::splat(gradient.start[c])));
        } else {
            each!(3, |c| write_channel!(c, gradient.value(c, at)));
        }
        if CHANNELS == 4 {
            write_channel!(3, if gradient.varying < 8 { F32::splat(gradient.start[3]) } else { gradient.value(3, at) });
        }
    }
}

#[derive(Default)]
pub struct Interpolator {
    origin: [i32; 2],
    smooth: bool,
    /// The primitive that the gradients belong to.
    primitive: Option<u16>,
    /// One for each row of its vertices.
    gradients: [Gradient; VertexLayout::MAX_ROWS + 1],
}

impl Interpolator {
    pub fn start(&mut self, origin: [i32; 2], smooth: bool) {
        (self.origin, self.smooth, self.primitive) = (origin, smooth, None);
    }

    #[inline(always)]
    fn gradient(&self, row: u32) -> &Gradient {
        &self.gradients[row as usize % self.gradients.len()]
    }

    /// Colours are scaled to 16 bits here, once.
    #[inline(always)]
    fn prepare(&mut self, rows: &[Vec4], program: &Program, primitive: &Primitive) {
        let layout = &program.layout;
        let count = self.gradients.len();
        let last_color = layout.color.max(layout.secondary);
        let colored = if program.flat { [primitive.vertices[2]; 3] } else { primitive.vertices };
        let (side, scale) = (layout.side(primitive.back != 0), if program.fragment.indexed { 1.0 } else { 65535.0 });
        for row in 1..last_color + 1 {
            let colors = colored.map(|vertex| rows[(vertex + side + row) as usize].map(|c| c * scale));
            self.gradients[row as usize % count] = Gradient::new(primitive, colors);
        }
        for row in last_color + layout.to_back + 1..layout.rows {
            self.gradients[row as usize % count] =
                Gradient::new(primitive, primitive.vertices.map(|vertex| rows[(vertex + row) as usize]));
        }
    }

    #[inline(always)]
    pub fn run<S: Simd, const JOINS: bool>(
        &mut self,
        chunk: &Chunk,
        program: &Program,
        primitives: &[Primitive; PRIMITIVES],
        pieces: impl Iterator<Item = Piece>,
        fragments: &mut Fragments,
    ) {
        kernel!(S, {
            let (layout, indexed, fogged) = (program.layout, program.fragment.indexed, program.fragment.fog.is_some());
            for piece in pieces {
                let primitive = &primitives[usize::from(piece.primitive) % PRIMITIVES];
                if self.primitive.replace(piece.primitive) != Some(piece.primitive) {
                    self.prepare(&chunk.rows, program, primitive);
                }
                let perspective = primitive.planes.perspective;
                let [x, y] = lane_offsets::<S>(block_corner(self.origin, piece.block), primitive.planes.origin);
                let at = if perspective == [0.0; 2] {
                    Place { offset: [x, y], w: F32::splat(1.0), perspective }
                } else {
                    let w = F32::splat(1.0) / (x * perspective[0] + 1.0 + y * perspective[1]);
                    Place { offset: [x * w, y * w], w, perspective }
                };

                let slot = usize::from(piece.slot) % BATCH;
                let out = Writer::<S, JOINS> { lanes: I32::mask(piece.pixels), slot };
                if indexed {
                    out.float(&mut fragments.index[slot], self.gradient(layout.color).value(0, &at));
                } else {
                    out.color::<4>(fragments, PRIMARY, self.gradient(layout.color), &at);
                }
                if layout.secondary != 0 {
                    out.color::<3>(fragments, SECONDARY, self.gradient(layout.secondary), &at);
                }
                if fogged {
                    let gradient = self.gradient(layout.distances);
                    out.float(&mut fragments.fog[slot], gradient.value(0, &at).max(gradient.value(1, &at)));
                }
                if self.smooth {
                    let gradient = self.gradient(layout.coverage);
                    let scale = F32::splat(1.0) / gradient.value(3, &at);
                    each!(3, |c| out.float(&mut fragments.distances[slot][c], gradient.value(c, &at) * scale));
                }
                for (sampler, coordinates) in program.samplers.iter().zip(fragments.coordinates.iter_mut()) {
                    let gradient = self.gradient(layout.tex_coords[sampler.unit % crate::UNITS]);
                    let is_projected = !sampler.is_cube && (gradient.varying >= 8 || gradient.start[3] != 1.0);
                    if is_projected
                        || sampler.footprint == Footprint::Anisotropic
                        || sampler.dimensions == 3 && sampler.footprint != Footprint::Unused
                    {
                        let at = Place { ..at };
                        kernel!(S, any_coordinates(sampler, gradient, &at, out, &mut coordinates[slot]));
                    } else {
                        plain_coordinates(sampler, gradient, &at, out, &mut coordinates[slot]);
                    }
                }
            }
        });
    }
}

/// Where q is 1, and the footprint is round and depends on s and t at most.
#[inline(always)]
fn plain_coordinates<S: Simd, const JOINS: bool>(
    sampler: &UnitSampler,
    gradient: &Gradient,
    at: &Place<S>,
    out: Writer<S, JOINS>,
    to: &mut Coordinates,
) {
    each!(2, |c| out.float(&mut to.at[c], gradient.value(c, at)));
    if sampler.coordinates_used() == 3 {
        out.float(&mut to.at[2], gradient.value(2, at));
    }
    if sampler.footprint != Footprint::Unused {
        let [s, t] = each!(2, |c| gradient.derivatives(c, at));
        let [x, y] = each!(2, |axis| {
            let [s, t] = [s[axis] * sampler.texels_a_unit[0], t[axis] * sampler.texels_a_unit[1]];
            s * s + t * t
        });
        out.float(&mut to.squared_scale, x.max(y) * (at.w * at.w));
    }
}

#[inline(always)]
fn any_coordinates<S: Simd, const JOINS: bool>(
    sampler: &UnitSampler,
    gradient: &Gradient,
    at: &Place<S>,
    out: Writer<S, JOINS>,
    to: &mut Coordinates,
) {
    let given = each!(3, |c| gradient.value(c, at));
    // A cube map divides by its major coordinate, much as other textures divide by q.
    let major = MajorAxis::of(given);
    let scale = F32::splat(1.0) / if sampler.is_cube { major.pick(given) } else { gradient.value(3, at) };
    let divided = each!(3, |c| given[c] * scale);
    each!(3, |c| out.float(&mut to.at[c], if sampler.is_cube { given[c] } else { divided[c] }));
    if sampler.footprint == Footprint::Unused {
        return;
    }
    let changes = each!(3, |c| gradient.derivatives(c, at));
    let divisor_changes = if sampler.is_cube {
        each!(2, |axis| major.pick(each!(3, |c| changes[c][axis])))
    } else {
        gradient.derivatives(3, at)
    };
    let factor = at.w * scale;
    let steps = each!(2, |axis| each!(3, |c| (changes[c][axis] - divided[c] * divisor_changes[axis]) * factor));
    let [x, y] = each!(2, |axis| {
        let texels = each!(3, |c| if c < sampler.dimensions {
            steps[axis][c] * sampler.texels_a_unit[c]
        } else {
            F32::splat(0.0)
        });
        dot3(texels, texels)
    });
    let mut squared_scale = x.max(y);
    if sampler.footprint == Footprint::Anisotropic {
        // The slack keeps rounding from giving a round footprint two probes, and there is no point in two for a texel.
        let ratio = (squared_scale / x.min(y).max(F32::splat(1.0))).sqrt() - 0.01;
        let probes = -(-ratio.clamp(1.0, sampler.max_probes)).floor();
        squared_scale = squared_scale / (probes * probes);
        out.float(&mut to.probes, probes);
        each!(3, |c| {
            let step = x.less(y).select_float(steps[1][c], steps[0][c]);
            out.float(&mut to.axis[c], if sampler.is_cube { step / scale } else { step })
        });
    }
    out.float(&mut to.squared_scale, squared_scale);
}
