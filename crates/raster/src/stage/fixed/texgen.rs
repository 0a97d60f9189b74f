//! Texture coordinate generation, and the texture matrix.

use ferrogl_simd::math::{dot3, inverse_length, normalize, plane_distance, transform};
use ferrogl_simd::{F32, Simd, each};

use super::vertex::Group;
use crate::stage::input::Values;
use crate::state::{TexCoordState, TexGen};

#[inline(always)]
pub fn coordinates<S: Simd>(group: &Group<S>, given: &Values<'_>, state: &TexCoordState) -> [F32<S>; 4] {
    let mut coordinates = given.read(&group.numbers);
    let mut reflection = [F32::splat(0.0); 3];
    let mut sphere_scale = F32::splat(0.0);
    if state.generate.iter().any(|mode| matches!(mode, Some(TexGen::SphereMap | TexGen::ReflectionMap))) {
        let ray = normalize([group.eye[0], group.eye[1], group.eye[2]]);
        let twice_along_normal = dot3(group.normal, ray) * 2.0;
        reflection = each!(3, |c| ray[c] - group.normal[c] * twice_along_normal);
        let halfway = [reflection[0], reflection[1], reflection[2] + 1.0];
        sphere_scale = inverse_length(dot3(halfway, halfway)) * 0.5;
    }
    for (c, mode) in state.generate.iter().enumerate() {
        coordinates[c] = match *mode {
            Some(TexGen::ObjectLinear(plane)) => plane_distance(plane, group.object),
            Some(TexGen::EyeLinear(plane)) => plane_distance(plane, group.eye),
            Some(TexGen::SphereMap) if c < 2 => reflection[c] * sphere_scale + 0.5,
            Some(TexGen::NormalMap) if c < 3 => group.normal[c],
            Some(TexGen::ReflectionMap) if c < 3 => reflection[c],
            _ => continue,
        };
    }
    match &state.matrix {
        Some(matrix) => transform(matrix, coordinates),
        None => coordinates,
    }
}
