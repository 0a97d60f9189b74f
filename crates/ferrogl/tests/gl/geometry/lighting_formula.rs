//! Random lighting states against section 2.14.1's and 2.14.5's formulas.

use super::*;
use ferrogl::{ColorControl, ColorMaterialMode, LightModelParam, LightParam, MaterialParam};

type Color = [f64; 4];

struct Light {
    /// Ambient, diffuse, specular.
    colors: [Color; 3],
    position: [f64; 4],
    direction: Vector,
    exponent: f64,
    cutoff: f64,
    attenuation: Vector,
}

#[derive(Clone, Copy)]
struct Material {
    /// Ambient, diffuse, specular, emission.
    colors: [Color; 4],
    shininess: f64,
    indices: Vector,
}

struct Scene {
    lights: Vec<Light>,
    materials: [Material; 2],
    ambient: Color,
    is_local: bool,
    is_two_sided: bool,
    is_separate: bool,
    modelview: Matrix,
}

fn random_light(gl: &mut Context, random: &mut Random, index: usize) -> Result<Light> {
    let modelview = Matrix::load_random(gl, random);
    let colors = [random.array(-0.05, 0.1), random.array(-0.1, 0.7), random.array(-0.1, 0.7)];
    let ([x, y, z], direction) = (random.array(-4.0, 4.0), random.array(-1.0, 1.0));
    let position = [x, y, z, random.pick(&[0.0, 1.0, 1.0, 2.0])];
    let (exponent, cutoff) = (random.pick(&[0.0, 0.5, 2.5, 20.0]), random.pick(&[180.0, 180.0, 90.0, 70.0, 45.0]));
    let attenuation = if random.flag() { [1.0, 0.0, 0.0] } else { random.array(0.05, 0.3) };
    for param in [
        LightParam::Ambient(colors[0]),
        LightParam::Diffuse(colors[1]),
        LightParam::Specular(colors[2]),
        LightParam::Position(position),
        LightParam::SpotDirection(direction),
        LightParam::SpotExponent(exponent),
        LightParam::SpotCutoff(cutoff),
        LightParam::ConstantAttenuation(attenuation[0]),
        LightParam::LinearAttenuation(attenuation[1]),
        LightParam::QuadraticAttenuation(attenuation[2]),
    ] {
        gl.light(index, param)?;
    }
    let [x, y, z] = wide(direction);
    Ok(Light {
        colors: colors.map(wide),
        position: modelview.times(wide(position)),
        direction: xyz(modelview.times([x, y, z, 0.0])),
        exponent: exponent.into(),
        cutoff: cutoff.into(),
        attenuation: wide(attenuation),
    })
}

fn random_material(gl: &mut Context, random: &mut Random, face: Face) -> Result<Material> {
    let colors = [1.0, 1.0, 1.0, 0.2].map(|most| random.array(0.0, most));
    let shininess = random.pick(&[0.0, 0.5, 1.0, 7.3, 40.0, 128.0]);
    let indices = [random.between(0.0, 50.0), random.between(50.0, 150.0), random.between(100.0, 250.0)];
    for param in [
        MaterialParam::Ambient(colors[0]),
        MaterialParam::Diffuse(colors[1]),
        MaterialParam::Specular(colors[2]),
        MaterialParam::Emission(colors[3]),
        MaterialParam::Shininess(shininess),
        MaterialParam::ColorIndexes(indices),
    ] {
        gl.material(face, param)?;
    }
    Ok(Material { colors: colors.map(wide), shininess: shininess.into(), indices: wide(indices) })
}

impl Scene {
    fn random(gl: &mut Context, random: &mut Random) -> Result<Self> {
        let mut lights = Vec::new();
        for index in 0..8 {
            let light = random_light(gl, random, index)?;
            lights.extend(toss(gl, random, (GL_LIGHT0 + index as u32).try_into()?).then_some(light));
        }
        gl.disable(Capability::ColorMaterial)?;
        let mut materials = [random_material(gl, random, Face::Front)?, random_material(gl, random, Face::Back)?];
        let (face, mode, color) = (random.pick(Face::ALL), random.pick(ColorMaterialMode::ALL), random.array(0.0, 1.0));
        gl.color_material(face, mode)?;
        gl.color(color)?;
        if toss(gl, random, Capability::ColorMaterial) {
            let parts = match mode {
                ColorMaterialMode::Ambient => 0..1,
                ColorMaterialMode::Diffuse => 1..2,
                ColorMaterialMode::Specular => 2..3,
                ColorMaterialMode::Emission => 3..4,
                _ => 0..2,
            };
            for (material, _) in materials.iter_mut().zip([Face::Back, Face::Front]).filter(|(_, other)| face != *other)
            {
                material.colors[parts.clone()].fill(wide(color));
            }
        }
        let (ambient, control) = (random.array(0.0, 0.3), random.pick(ColorControl::ALL));
        let (is_local, is_two_sided) = (random.flag(), random.flag());
        gl.light_model(LightModelParam::Ambient(ambient))?;
        gl.light_model(LightModelParam::LocalViewer(is_local))?;
        gl.light_model(LightModelParam::TwoSide(is_two_sided))?;
        gl.light_model(LightModelParam::ColorControl(control))?;
        toss(gl, random, Capability::Normalize);
        toss(gl, random, Capability::RescaleNormal);
        let (is_separate, modelview) = (control == ColorControl::SeparateSpecular, Matrix::load_random(gl, random));
        Ok(Self { lights, materials, ambient: wide(ambient), is_local, is_two_sided, is_separate, modelview })
    }

    /// The factors of a light's ambient, diffuse and specular colours.
    fn factors(&self, light: &Light, vertex: Vector, normal: Vector, shininess: f64) -> Vector {
        let w = light.position[3];
        let to_light: Vector =
            from_fn(|axis| if w == 0.0 { light.position[axis] } else { light.position[axis] / w - vertex[axis] });
        let distance = dot(to_light, to_light).sqrt();
        let attenuation =
            if w == 0.0 { 1.0 } else { 1.0 / dot(light.attenuation, [1.0, distance, distance * distance]) };
        let along_spot = -dot(unit(to_light), unit(light.direction));
        let spot = match light.cutoff {
            180.0 => 1.0,
            cutoff if along_spot < libm::cos(cutoff.to_radians()) => 0.0,
            _ => libm::pow(along_spot.max(0.0), light.exponent),
        };
        let to_eye = if self.is_local { unit(vertex).map(|component| -component) } else { [0.0, 0.0, 1.0] };
        let half = unit(from_fn(|axis| unit(to_light)[axis] + to_eye[axis]));
        let diffuse = dot(normal, unit(to_light)).max(0.0);
        let specular = if diffuse == 0.0 { 0.0 } else { libm::pow(dot(normal, half).max(0.0), shininess) };
        [1.0, diffuse, specular].map(|factor| attenuation * spot * factor)
    }

    fn primary_color(&self, material: &Material, vertex: Vector, normal: Vector) -> Color {
        let mut color: Color = from_fn(|at| material.colors[3][at] + material.colors[0][at] * self.ambient[at]);
        for light in &self.lights {
            let factors = self.factors(light, vertex, normal, material.shininess);
            for (part, factor) in factors.iter().enumerate().take(if self.is_separate { 2 } else { 3 }) {
                color = from_fn(|at| color[at] + factor * material.colors[part][at] * light.colors[part][at]);
            }
        }
        color[3] = material.colors[1][3];
        color.map(|component| component.clamp(0.0, 1.0))
    }

    fn index(&self, material: &Material, vertex: Vector, normal: Vector) -> Color {
        let [mut diffuse, mut specular] = [0.0; 2];
        for light in &self.lights {
            let factors = self.factors(light, vertex, normal, material.shininess);
            diffuse += factors[1] * dot(xyz(light.colors[1]), [0.30, 0.59, 0.11]);
            specular += factors[2] * dot(xyz(light.colors[2]), [0.30, 0.59, 0.11]);
        }
        let ([a, d, s], specular) = (material.indices, specular.min(1.0));
        [(a + diffuse * (1.0 - specular) * (d - a) + specular * (s - a)).min(s); 4]
    }
}

fn check(mut gl: Context, formula: fn(&Scene, &Material, Vector, Vector) -> Color, tolerance: f64) -> Result {
    let mut random = Random(3);
    widen_view(&mut gl, 20.0)?;
    gl.enable(Capability::Lighting)?;
    for _ in 0..500 {
        let scene = Scene::random(&mut gl, &mut random)?;
        let corners: [([f32; 4], [f32; 3]); 3] = from_fn(|_| {
            let [x, y, z] = random.array(-2.0, 2.0);
            ([x, y, z, random.pick(&[1.0, 1.0, 2.0])], unit(wide(random.array(-1.0, 1.0))).map(|n| n as f32 * 0.7))
        });
        let eye =
            corners.map(|(position, _)| xyz(scene.modelview.times(wide(position))).map(|c| c / f64::from(position[3])));
        let area =
            (eye[1][0] - eye[0][0]) * (eye[2][1] - eye[0][1]) - (eye[2][0] - eye[0][0]) * (eye[1][1] - eye[0][1]);
        // Only polygons have a back.
        for (mode, shows_back) in [(Primitive::Triangles, scene.is_two_sided && area < 0.0), (Primitive::Points, false)]
        {
            let found = colors(&mut gl, |gl| {
                gl.begin(mode)?;
                corners.iter().try_for_each(|&(position, normal)| gl.normal(normal).and(gl.vertex(position)))?;
                gl.end()
            });
            assert_eq!(found.len(), 3);
            for (corner, found) in found.iter().enumerate() {
                let normal =
                    scene.modelview.normal(&gl, wide(corners[corner].1)).map(|n| if shows_back { -n } else { n });
                assert_close(
                    found,
                    &formula(&scene, &scene.materials[usize::from(shows_back)], eye[corner], normal),
                    tolerance,
                );
            }
        }
    }
    Ok(())
}

#[test]
fn colors_follow_the_formula() -> Result {
    check(context(), Scene::primary_color, 5e-4)
}

#[test]
fn indices_follow_the_formula() -> Result {
    check(indexed_context(), Scene::index, 2e-3)
}
