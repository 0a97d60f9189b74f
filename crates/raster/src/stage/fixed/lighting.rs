//! The lighting equation, in RGBA and in colour-index mode.

use ferrogl_simd::math::{dot3, inverse_length, normalize, power};
use ferrogl_simd::{F32, Simd, each};

use super::vertex::Group;
use crate::stage::input::{Input, Values};
use crate::state::{Attribute, ColorMaterial, Light, Lighting, MaterialPart, Vec4};

struct Spot {
    direction: [f32; 3],
    exponent: f32,
    least_cosine: f32,
}

/// A light, with all that does not depend on the vertex worked out.
struct PreparedLight {
    light: Light,
    is_local: bool,
    /// A point, or a unit vector.
    position: [f32; 3],
    spot: Option<Spot>,
}

#[derive(Default)]
pub struct Lights {
    lights: Vec<PreparedLight>,
    pub need_position: bool,
}

/// One side's material. `None` stands for the vertex's colour.
pub struct Surface<'a> {
    back: bool,
    /// In the order of `MaterialPart`.
    parts: [Option<Values<'a>>; 5],
}

impl<'a> Surface<'a> {
    pub fn new(input: &Input<'a>, lighting: &Lighting, back: bool) -> Self {
        use MaterialPart::*;
        let material = &input.materials[usize::from(back)];
        let tracked = lighting.color_material.filter(|(faces, _)| if back { faces.back } else { faces.front });
        let tracked = tracked.filter(|_| !input.state.vertex.indexed).map(|(_, tracked)| tracked);
        let part = |part, value, tracked_by: &[ColorMaterial]| {
            let follows_color = tracked.is_some_and(|tracked| tracked_by.contains(&tracked));
            (!follows_color).then(|| input.values(Attribute::Material { back, part }, value))
        };
        let [ambient, diffuse, specular] = material.indices;
        let parts = [
            part(Emission, material.emission, &[ColorMaterial::Emission]),
            part(Ambient, material.ambient, &[ColorMaterial::Ambient, ColorMaterial::AmbientAndDiffuse]),
            part(Diffuse, material.diffuse, &[ColorMaterial::Diffuse, ColorMaterial::AmbientAndDiffuse]),
            part(Specular, material.specular, &[ColorMaterial::Specular]),
            part(ShininessAndIndices, [material.shininess, ambient, diffuse, specular], &[]),
        ];
        Self { back, parts }
    }

    #[inline(always)]
    fn read<S: Simd>(&self, part: MaterialPart, group: &Group<S>) -> [F32<S>; 4] {
        match &self.parts[part as usize] {
            Some(source) => source.read(&group.numbers),
            None => group.color,
        }
    }

    fn is_matte(&self) -> bool {
        matches!(&self.parts[MaterialPart::Specular as usize], Some(Values::Constant(color)) if is_black(color))
    }
}

fn is_black(color: &Vec4) -> bool {
    color[..3] == [0.0; 3]
}

fn unit(vector: [f32; 3]) -> [f32; 3] {
    let vector = vector.map(f64::from);
    let length = vector.iter().map(|c| c * c).sum::<f64>().sqrt();
    vector.map(|c| if length > 0.0 { (c / length) as f32 } else { 0.0 })
}

/// The light that reaches some vertices, before their material has its say.
struct Incident<S: Simd> {
    ambient: [F32<S>; 3],
    diffuse: [F32<S>; 3],
    specular: [F32<S>; 3],
}

impl Lights {
    pub fn prepare(&mut self, lighting: Option<&Lighting>) {
        self.lights.clear();
        let Some(lighting) = lighting else { return };
        self.lights.extend(lighting.lights.iter().map(|&light| {
            let [x, y, z, w] = light.position;
            let spot = (light.spot_cutoff != 180.0).then(|| Spot {
                direction: unit(light.spot_direction),
                exponent: light.spot_exponent,
                least_cosine: libm::sin(f64::from(90.0 - light.spot_cutoff).to_radians()) as f32,
            });
            let position = if w == 0.0 { unit([x, y, z]) } else { [x / w, y / w, z / w] };
            PreparedLight { light, is_local: w != 0.0, position, spot }
        }));
        self.need_position = lighting.local_viewer || self.lights.iter().any(|light| light.is_local);
    }

    /// The primary and the secondary colour.
    #[inline(always)]
    pub fn light<S: Simd>(
        &self,
        group: &Group<S>,
        lighting: &Lighting,
        surface: &Surface<'_>,
        indexed: bool,
    ) -> [[F32<S>; 4]; 2] {
        let zero = F32::splat(0.0);
        let [shininess, ambient_index, diffuse_index, specular_index] =
            surface.read(MaterialPart::ShininessAndIndices, group);
        let shines = indexed || !surface.is_matte();
        let light = self.incident(group, lighting, surface.back, shines.then_some(shininess));
        if indexed {
            let luminance = [F32::splat(0.30), F32::splat(0.59), F32::splat(0.11)];
            let specular = dot3(light.specular, luminance).min(F32::splat(1.0));
            let diffuse = dot3(light.diffuse, luminance) * (F32::splat(1.0) - specular);
            let index =
                ambient_index + diffuse * (diffuse_index - ambient_index) + specular * (specular_index - ambient_index);
            return [[index.min(specular_index), zero, zero, zero], [zero; 4]];
        }
        let emission = surface.read(MaterialPart::Emission, group);
        let ambient = surface.read(MaterialPart::Ambient, group);
        let diffuse = surface.read(MaterialPart::Diffuse, group);
        let specular = surface.read(MaterialPart::Specular, group);
        let matte = each!(3, |c| emission[c] + ambient[c] * light.ambient[c] + diffuse[c] * light.diffuse[c]);
        let gloss = each!(3, |c| specular[c] * light.specular[c]);
        if lighting.separate_specular {
            [[matte[0], matte[1], matte[2], diffuse[3]], [gloss[0], gloss[1], gloss[2], zero]]
        } else {
            [[matte[0] + gloss[0], matte[1] + gloss[1], matte[2] + gloss[2], diffuse[3]], [zero; 4]]
        }
    }

    #[inline(always)]
    fn incident<S: Simd>(
        &self,
        group: &Group<S>,
        lighting: &Lighting,
        back: bool,
        shininess: Option<F32<S>>,
    ) -> Incident<S> {
        let (zero, one) = (F32::splat(0.0), F32::splat(1.0));
        let normal = if back { each!(3, |c| -group.normal[c]) } else { group.normal };
        let mut position = [group.eye[0], group.eye[1], group.eye[2]];
        if self.need_position && group.eye[3].bits().equal(one.bits()).signs() != u16::MAX {
            // A vertex at infinity is taken to be merely very far.
            let w = zero.less(group.eye[3].abs()).select_float(group.eye[3], F32::splat(1e-12));
            position = each!(3, |c| position[c] / w);
        }
        let to_viewer = if lighting.local_viewer && shininess.is_some() {
            normalize(each!(3, |c| -position[c]))
        } else {
            [zero, zero, one]
        };

        let ambient = each!(3, |c| F32::splat(lighting.scene_ambient[c]));
        let mut total = Incident { ambient, diffuse: [zero; 3], specular: [zero; 3] };
        for PreparedLight { light, is_local, position: light_position, spot } in &self.lights {
            let mut to_light = each!(3, |c| F32::splat(light_position[c]));
            let mut strength = one;
            if *is_local {
                let offset = each!(3, |c| to_light[c] - position[c]);
                let squared = dot3(offset, offset);
                let scale = inverse_length(squared);
                to_light = each!(3, |c| offset[c] * scale);
                if light.attenuation != [1.0, 0.0, 0.0] {
                    let [constant, linear, quadratic] = light.attenuation;
                    let divisor = squared * scale * linear + squared * quadratic + constant;
                    strength = one / divisor.max(F32::splat(1e-20));
                }
            }
            if let Some(spot) = spot {
                let cosine = -dot3(to_light, each!(3, |c| F32::splat(spot.direction[c])));
                let in_cone = F32::splat(spot.least_cosine).less_equal(cosine);
                strength = (strength * power(cosine, F32::splat(spot.exponent))).keep(in_cone);
            }
            if !is_black(&light.ambient) {
                total.ambient = each!(3, |c| total.ambient[c] + strength * light.ambient[c]);
            }
            let facing = dot3(normal, to_light);
            let is_lit = zero.less(facing);
            let diffuse = (strength * facing).keep(is_lit);
            total.diffuse = each!(3, |c| total.diffuse[c] + diffuse * light.diffuse[c]);
            if let Some(shininess) = shininess
                && !is_black(&light.specular)
                && is_lit.signs() != 0
            {
                let halfway = each!(3, |c| to_light[c] + to_viewer[c]);
                let cosine = dot3(normal, halfway) * inverse_length(dot3(halfway, halfway));
                let specular = strength * power(cosine, shininess);
                total.specular = each!(3, |c| total.specular[c] + (specular * light.specular[c]).keep(is_lit));
            }
        }
        total
    }
}
