//! Lights and the light model.

mod material;

pub use material::{ColorMaterialMode, MaterialParam};

use crate::Face;
use crate::prelude::*;
use ferrogl_raster::{self as raster, Light, Material};

/// The greatest shininess and spot exponent.
const MAX_EXPONENT: f32 = 128.0;

gl_enum! {
    /// Whether a primitive takes one vertex's colour, or blends them all.
    pub enum ShadeModel: "GL_FLAT or GL_SMOOTH" {
        Flat = GL_FLAT,
        Smooth = GL_SMOOTH,
    }
}

gl_enum! {
    /// Whether highlights are added before texturing, or after.
    pub enum ColorControl: "GL_SINGLE_COLOR or GL_SEPARATE_SPECULAR_COLOR" {
        SingleColor = GL_SINGLE_COLOR,
        SeparateSpecular = GL_SEPARATE_SPECULAR_COLOR,
    }
}

/// A parameter of [`Context::light`], with its value.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum LightParam {
    /// `GL_AMBIENT`
    Ambient([f32; 4]),
    /// `GL_DIFFUSE`
    Diffuse([f32; 4]),
    /// `GL_SPECULAR`
    Specular([f32; 4]),
    /// `GL_POSITION`. It is transformed by the modelview matrix at the time of the call. With w = 0 it is a direction.
    Position([f32; 4]),
    /// `GL_SPOT_DIRECTION`. It is transformed like the position.
    SpotDirection([f32; 3]),
    /// `GL_SPOT_EXPONENT`. From 0 to 128.
    SpotExponent(f32),
    /// `GL_SPOT_CUTOFF`. From 0 to 90 degrees, or 180 for no cone.
    SpotCutoff(f32),
    /// `GL_CONSTANT_ATTENUATION`
    ConstantAttenuation(f32),
    /// `GL_LINEAR_ATTENUATION`
    LinearAttenuation(f32),
    /// `GL_QUADRATIC_ATTENUATION`
    QuadraticAttenuation(f32),
}

/// A parameter of [`Context::light_model`], with its value.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum LightModelParam {
    /// `GL_LIGHT_MODEL_AMBIENT`
    Ambient([f32; 4]),
    /// `GL_LIGHT_MODEL_LOCAL_VIEWER`
    LocalViewer(bool),
    /// `GL_LIGHT_MODEL_TWO_SIDE`
    TwoSide(bool),
    /// `GL_LIGHT_MODEL_COLOR_CONTROL`
    ColorControl(ColorControl),
}

#[derive(Clone)]
pub(crate) struct Lighting {
    pub lights: [Light; MAX_LIGHTS],
    pub scene_ambient: [f32; 4],
    local_viewer: bool,
    two_side: bool,
    color_control: ColorControl,
    pub shade_model: ShadeModel,
    /// Front, then back. The parts that follow the current colour are stale until `settle_color_material`.
    pub materials: [Material; 2],
    color_material: (Face, ColorMaterialMode),
}

impl Default for Lighting {
    fn default() -> Self {
        const BLACK: [f32; 4] = [0.0, 0.0, 0.0, 1.0];
        let mut lights = [Light { diffuse: BLACK, specular: BLACK, ..Light::default() }; MAX_LIGHTS];
        lights[0] = Light::default();
        Self {
            lights,
            scene_ambient: [0.2, 0.2, 0.2, 1.0],
            local_viewer: false,
            two_side: false,
            color_control: ColorControl::SingleColor,
            shade_model: ShadeModel::Smooth,
            materials: Default::default(),
            color_material: (Face::FrontAndBack, ColorMaterialMode::AmbientAndDiffuse),
        }
    }
}

impl Topic for Lighting {
    queries! { |gl|
        GL_LIGHT_MODEL_AMBIENT => Value::normalized(gl.lighting.scene_ambient),
        GL_LIGHT_MODEL_LOCAL_VIEWER => gl.lighting.local_viewer,
        GL_LIGHT_MODEL_TWO_SIDE => gl.lighting.two_side,
        GL_LIGHT_MODEL_COLOR_CONTROL => gl.lighting.color_control,
        GL_SHADE_MODEL => gl.lighting.shade_model,
        GL_COLOR_MATERIAL_FACE => gl.lighting.color_material.0,
        GL_COLOR_MATERIAL_PARAMETER => gl.lighting.color_material.1,
        GL_MAX_LIGHTS => MAX_LIGHTS,
        GL_MAX_SHININESS_NV | GL_MAX_SPOT_EXPONENT_NV => MAX_EXPONENT,
    }

    fn save(gl: &mut Context, saved: &mut Saved) {
        gl.settle_color_material();
        saved.field(gl, Attrib::LIGHTING, |gl| &mut gl.lighting);
    }
}

impl Context {
    /// `glLight` for `GL_LIGHT0 + index`.
    pub fn light(&mut self, index: usize, param: LightParam) -> Result {
        self.listed(move |gl| {
            let light = &mut gl.lighting.lights[light_index(index)?];
            let (old, modelview) = (*light, &gl.matrix.modelview.top);
            match param {
                LightParam::Ambient(color) => light.ambient = color,
                LightParam::Diffuse(color) => light.diffuse = color,
                LightParam::Specular(color) => light.specular = color,
                LightParam::Position(position) => light.position = modelview.transform(position),
                LightParam::SpotDirection([x, y, z]) => {
                    let [x, y, z, _] = modelview.transform([x, y, z, 0.0]);
                    light.spot_direction = [x, y, z];
                }
                LightParam::SpotExponent(value) => light.spot_exponent = exponent("GL_SPOT_EXPONENT", value)?,
                LightParam::SpotCutoff(degrees) => {
                    let is_valid = (0.0..=90.0).contains(&degrees) || degrees == 180.0;
                    ensure!(is_valid, InvalidValue, "GL_SPOT_CUTOFF is {degrees}, but must be from 0 to 90, or 180");
                    light.spot_cutoff = degrees;
                }
                LightParam::ConstantAttenuation(factor) => light.attenuation[0] = attenuation("CONSTANT", factor)?,
                LightParam::LinearAttenuation(factor) => light.attenuation[1] = attenuation("LINEAR", factor)?,
                LightParam::QuadraticAttenuation(factor) => light.attenuation[2] = attenuation("QUADRATIC", factor)?,
            }
            if *light != old {
                gl.dirty |= Dirty::LIGHTING;
            }
            Ok(())
        })
    }

    /// `glGetLight`. The position and the spot's direction are in eye coordinates.
    pub fn get_light(&self, index: usize, name: u32) -> Result<Value> {
        self.outside_begin()?;
        let light = &self.lighting.lights[light_index(index)?];
        Ok(match name {
            GL_AMBIENT => Value::normalized(light.ambient),
            GL_DIFFUSE => Value::normalized(light.diffuse),
            GL_SPECULAR => Value::normalized(light.specular),
            GL_POSITION => light.position.into(),
            GL_SPOT_DIRECTION => light.spot_direction.into(),
            GL_SPOT_EXPONENT => light.spot_exponent.into(),
            GL_SPOT_CUTOFF => light.spot_cutoff.into(),
            GL_CONSTANT_ATTENUATION => light.attenuation[0].into(),
            GL_LINEAR_ATTENUATION => light.attenuation[1].into(),
            GL_QUADRATIC_ATTENUATION => light.attenuation[2].into(),
            _ => return Err(Error::bad_enum(name, "a light parameter")),
        })
    }

    /// `glLightModel`
    pub fn light_model(&mut self, param: LightModelParam) -> Result {
        let dirty = Dirty::LIGHTING;
        match param {
            LightModelParam::Ambient(color) => self.set(dirty, |gl| &mut gl.lighting.scene_ambient, color),
            LightModelParam::LocalViewer(on) => self.set(dirty, |gl| &mut gl.lighting.local_viewer, on),
            LightModelParam::TwoSide(on) => self.set(dirty, |gl| &mut gl.lighting.two_side, on),
            LightModelParam::ColorControl(control) => {
                self.set(dirty | Dirty::FRAGMENT, |gl| &mut gl.lighting.color_control, control)
            }
        }
    }

    /// `glShadeModel`
    pub fn shade_model(&mut self, model: ShadeModel) -> Result {
        self.set(Dirty::RASTER, |gl| &mut gl.lighting.shade_model, model)
    }

    pub(crate) fn separates_specular(&self) -> bool {
        self.lighting.color_control == ColorControl::SeparateSpecular
    }

    pub(crate) fn lighting_snapshot(&self) -> Option<raster::Lighting> {
        let lighting = &self.lighting;
        let enabled = (0..MAX_LIGHTS).filter(|&index| self.enabled(Capability::light(index)));
        self.enabled(Capability::Lighting).then(|| raster::Lighting {
            lights: enabled.map(|index| lighting.lights[index]).collect(),
            scene_ambient: lighting.scene_ambient,
            local_viewer: lighting.local_viewer,
            two_sided: lighting.two_side,
            separate_specular: self.separates_specular(),
            color_material: self.color_material_snapshot(),
        })
    }
}

fn light_index(index: usize) -> Result<usize> {
    crate::context::enums::numbered(index, GL_LIGHT0, MAX_LIGHTS, "lights")
}

fn exponent(name: &str, value: f32) -> Result<f32> {
    ensure!(
        (0.0..=MAX_EXPONENT).contains(&value),
        InvalidValue,
        "{name} is {value}, but must be from 0 to {MAX_EXPONENT}"
    );
    Ok(value)
}

fn attenuation(kind: &str, factor: f32) -> Result<f32> {
    ensure!(factor >= 0.0, InvalidValue, "GL_{kind}_ATTENUATION is {factor}, but must be 0 or more");
    Ok(factor)
}
