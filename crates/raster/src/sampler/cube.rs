//! The faces of a cube map.

use ferrogl_simd::{F32, I32, Lanes, Simd, each, set_bits};

use super::{Channel, Floats, Plane, Texture};
use crate::state::BATCH;

/// For each face, the directions of its s and t and of its centre.
const AXES: [[[i32; 3]; 3]; 6] = [
    [[0, 0, -1], [0, -1, 0], [1, 0, 0]],
    [[0, 0, 1], [0, -1, 0], [-1, 0, 0]],
    [[1, 0, 0], [0, 0, 1], [0, 1, 0]],
    [[1, 0, 0], [0, 0, -1], [0, -1, 0]],
    [[1, 0, 0], [0, -1, 0], [0, 0, 1]],
    [[-1, 0, 0], [0, -1, 0], [0, 0, -1]],
];

/// Masks that pick the component of a direction with the greatest magnitude.
pub struct MajorAxis<S: Simd> {
    is_x: I32<S>,
    is_y: I32<S>,
}

impl<S: Simd> MajorAxis<S> {
    #[inline(always)]
    pub fn of(direction: [F32<S>; 3]) -> Self {
        let [x, y, z] = each!(3, |c| direction[c].abs());
        let is_x = y.max(z).less_equal(x);
        Self { is_x, is_y: !is_x & z.less_equal(y) }
    }

    #[inline(always)]
    pub fn pick(&self, [x, y, z]: [F32<S>; 3]) -> F32<S> {
        self.is_x.select_float(x, self.is_y.select_float(y, z))
    }
}

/// Finds the faces that a batch of directions point at, and s and t on them.
#[inline(always)]
pub(super) fn project<S: Simd>(directions: [Floats<'_>; 3], at: &mut [Plane; 3], faces: &mut Channel) {
    for vector in 0..directions[0].len().min(BATCH) {
        let (face, [s, t]) = select_face(each!(3, |c| F32::<S>::load(&directions[c][vector])));
        (faces[vector], at[0][vector], at[1][vector]) = (face.narrow().lanes(), s.lanes(), t.lanes());
    }
}

/// The face that a direction points at, and s and t on it.
#[inline(always)]
fn select_face<S: Simd>(direction @ [x, y, z]: [F32<S>; 3]) -> (I32<S>, [F32<S>; 2]) {
    let axis = MajorAxis::of(direction);
    let major = axis.pick(direction);
    let negative = major.less(F32::splat(0.0));
    let [signed_x, signed_z] = each!(2, |i| ([x, z][i].bits() ^ negative & i32::MIN).as_float());
    let (s, t) = (axis.pick([-signed_z, x, signed_x]), axis.is_y.select_float(signed_z, -y));
    let scale = F32::splat(0.5) / major.abs();
    let face = (!axis.is_x & axis.is_y.select(I32::splat(2), I32::splat(4))) - negative;
    (face, [s * scale + 0.5, t * scale + 0.5])
}

/// The face and texel next to `face` that a texel one step over its edge stands for. Past a corner, either neighbour.
fn across_edge(face: usize, texel: [i32; 2], side: i32) -> (usize, [i32; 2]) {
    let over = usize::from((0..side).contains(&texel[0]));
    let sign = if texel[over] < 0 { -1 } else { 1 };
    let axes = AXES[face];
    let neighbour = AXES.iter().position(|other| other[2] == axes[over].map(|v| v * sign)).unwrap_or(face);
    // In half texels from the cube's centre, with the step folded down onto the neighbour.
    let along = 2 * texel[1 - over].clamp(0, side - 1) + 1 - side;
    let point = each!(3, |c| axes[1 - over][c] * along + axes[2][c] * (side - 1));
    (neighbour, each!(2, |a| ((0..3).map(|c| point[c] * AXES[neighbour][a][c]).sum::<i32>() + side - 1) / 2))
}

/// Replaces the words of `lanes`, whose texels lie over the edge of an image, by those of the next face.
pub(super) fn load_across_seams(
    texture: &Texture,
    image: usize,
    texel: &[Lanes<i32>; 2],
    lanes: u16,
    words: &mut [Lanes<u32>],
) {
    let faces = &texture.images[image - image % 6..];
    let side = faces[image % 6].grid.sides[0];
    for lane in set_bits(lanes) {
        let (face, at) = across_edge(image % 6, [texel[0].0[lane], texel[1].0[lane]], side);
        let found = faces.get(face).and_then(|face| face.texel(at)).unwrap_or_default();
        words.iter_mut().zip(found).for_each(|(out, word)| out.0[lane] = word);
    }
}
