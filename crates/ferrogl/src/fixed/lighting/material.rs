//! Materials, and the parts of them that follow the current colour.

use super::exponent;
use crate::Face;
use crate::prelude::*;
use crate::vertex::Slot;
use ferrogl_raster::{ColorMaterial, Faces, Material, MaterialPart};

gl_enum! {
    /// The part of a material that follows the current colour.
    pub enum ColorMaterialMode as ColorMaterial: "a material colour" {
        Emission = GL_EMISSION,
        Ambient = GL_AMBIENT,
        Diffuse = GL_DIFFUSE,
        Specular = GL_SPECULAR,
        AmbientAndDiffuse = GL_AMBIENT_AND_DIFFUSE,
    }
}

/// A parameter of [`Context::material`], with its value.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum MaterialParam {
    /// `GL_EMISSION`
    Emission([f32; 4]),
    /// `GL_AMBIENT`
    Ambient([f32; 4]),
    /// `GL_DIFFUSE`
    Diffuse([f32; 4]),
    /// `GL_SPECULAR`
    Specular([f32; 4]),
    /// `GL_AMBIENT_AND_DIFFUSE`
    AmbientAndDiffuse([f32; 4]),
    /// `GL_SHININESS`. From 0 to 128.
    Shininess(f32),
    /// `GL_COLOR_INDEXES`. The ambient, diffuse and specular indices of colour-index mode.
    ColorIndexes([f32; 3]),
}

impl MaterialParam {
    #[inline]
    fn applied_to(self, mut material: Material) -> Material {
        match self {
            Self::Emission(color) => material.emission = color,
            Self::Ambient(color) => material.ambient = color,
            Self::Diffuse(color) => material.diffuse = color,
            Self::Specular(color) => material.specular = color,
            Self::AmbientAndDiffuse(color) => (material.ambient, material.diffuse) = (color, color),
            Self::Shininess(shininess) => material.shininess = shininess,
            Self::ColorIndexes(indices) => material.indices = indices,
        }
        material
    }
}

fn parts(material: &Material) -> [(MaterialPart, [f32; 4]); 5] {
    let [ambient, diffuse, specular] = material.indices;
    [
        (MaterialPart::Emission, material.emission),
        (MaterialPart::Ambient, material.ambient),
        (MaterialPart::Diffuse, material.diffuse),
        (MaterialPart::Specular, material.specular),
        (MaterialPart::ShininessAndIndices, [material.shininess, ambient, diffuse, specular]),
    ]
}

impl Context {
    /// `glMaterial`
    #[inline]
    pub fn material(&mut self, face: Face, param: MaterialParam) -> Result {
        let is_allowed = face == Face::FrontAndBack || !self.api().is_es();
        ensure!(is_allowed, InvalidEnum, "the face is {face}, but OpenGL ES has only GL_FRONT_AND_BACK");
        let command = move |gl: &mut Self| {
            if let MaterialParam::Shininess(shininess) = param {
                exponent("GL_SHININESS", shininess)?;
            }
            for side in face.sides() {
                let material = param.applied_to(gl.lighting.materials[side]);
                if material != gl.lighting.materials[side] {
                    if gl.inside_begin {
                        gl.vary_material(side, &material)?;
                    }
                    gl.lighting.materials[side] = material;
                    gl.dirty |= Dirty::MATERIAL;
                }
            }
            Ok(())
        };
        if self.is_compiling() { self.compile_material(command) } else { command(self) }
    }

    /// The vertices so far keep their material, as an attribute.
    #[inline(never)]
    fn vary_material(&mut self, side: usize, material: &Material) -> Result {
        for ((part, old), (_, new)) in parts(&self.lighting.materials[side]).into_iter().zip(parts(material)) {
            if new != old {
                self.immediate.batch.change(Slot::material(side, part), old, new)?;
            }
        }
        self.draw.state.materials[side] = *material;
        Ok(())
    }

    /// `glGetMaterial`, of one face.
    pub fn get_material(&self, face: Face, name: u32) -> Result<Value> {
        self.outside_begin()?;
        ensure!(face != Face::FrontAndBack, InvalidEnum, "the face is {face}, but must be GL_FRONT or GL_BACK");
        let material = self.settled_materials()[face.sides().start];
        Ok(match name {
            GL_EMISSION => Value::normalized(material.emission),
            GL_AMBIENT => Value::normalized(material.ambient),
            GL_DIFFUSE => Value::normalized(material.diffuse),
            GL_SPECULAR => Value::normalized(material.specular),
            GL_SHININESS => material.shininess.into(),
            GL_COLOR_INDEXES => material.indices.into(),
            _ => return Err(Error::bad_enum(name, "a material parameter that can be queried")),
        })
    }

    /// `glColorMaterial`
    pub fn color_material(&mut self, face: Face, mode: ColorMaterialMode) -> Result {
        self.listed(move |gl| {
            if gl.lighting.color_material != (face, mode) {
                gl.settle_color_material();
                gl.lighting.color_material = (face, mode);
                gl.dirty |= Dirty::LIGHTING;
            }
            Ok(())
        })
    }

    /// `glColor` leaves the material alone, to be quick. So this runs before the material is saved, and before
    /// anything that may stop it from following the colour.
    pub(crate) fn settle_color_material(&mut self) {
        if self.enabled(Capability::ColorMaterial) {
            self.lighting.materials = self.settled_materials();
            self.dirty |= Dirty::MATERIAL;
        }
    }

    pub(crate) fn settled_materials(&self) -> [Material; 2] {
        let mut materials = self.lighting.materials;
        if self.enabled(Capability::ColorMaterial) {
            let (face, mode) = self.lighting.color_material;
            let color = self.current_value(Slot::COLOR);
            let param = match mode {
                ColorMaterialMode::Emission => MaterialParam::Emission(color),
                ColorMaterialMode::Ambient => MaterialParam::Ambient(color),
                ColorMaterialMode::Diffuse => MaterialParam::Diffuse(color),
                ColorMaterialMode::Specular => MaterialParam::Specular(color),
                ColorMaterialMode::AmbientAndDiffuse => MaterialParam::AmbientAndDiffuse(color),
            };
            for material in &mut materials[face.sides()] {
                *material = param.applied_to(*material);
            }
        }
        materials
    }

    pub(super) fn color_material_snapshot(&self) -> Option<(Faces, ColorMaterial)> {
        let (face, mode) = self.lighting.color_material;
        (self.enabled(Capability::ColorMaterial) && !self.is_indexed()).then_some((face.faces(), mode.to_raster()))
    }
}
