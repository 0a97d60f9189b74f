//! The built-in uniforms, and the row of the GL's state that each of their words is in.

use crate::language::{COMPATIBILITY, EVERYWHERE, Versions};
use crate::types::{Length, Type};
use crate::{Face, LightProperty, MaterialProperty, MatrixKind, State, limits};

#[derive(Clone, Copy, Debug)]
pub struct StateWord {
    pub row: State,
    pub component: u8,
}

/// Which element of which uniform a member belongs to.
#[derive(Clone, Copy)]
struct Owner {
    index: u8,
    face: Face,
}

pub struct Member {
    pub name: &'static str,
    pub ty: Type,
    row: fn(Owner) -> State,
    first_component: u8,
}

const fn vec4(name: &'static str, row: fn(Owner) -> State) -> Member {
    Member { name, ty: Type::VEC4, row, first_component: 0 }
}

const fn float(name: &'static str, row: fn(Owner) -> State, first_component: u8) -> Member {
    Member { name, ty: Type::FLOAT, row, first_component }
}

fn material(owner: Owner, property: MaterialProperty) -> State {
    State::Material { face: owner.face, property }
}

fn light(owner: Owner, property: LightProperty) -> State {
    State::Light { light: owner.index, property }
}

fn product(owner: Owner, property: MaterialProperty) -> State {
    State::LightProduct { light: owner.index, face: owner.face, property }
}

const DEPTH_RANGE: &[Member] = &[
    float("near", |_| State::DepthRange, 0),
    float("far", |_| State::DepthRange, 1),
    float("diff", |_| State::DepthRange, 2),
];
const POINT: &[Member] = &[
    float("size", |_| State::PointSize, 0),
    float("sizeMin", |_| State::PointSize, 1),
    float("sizeMax", |_| State::PointSize, 2),
    float("fadeThresholdSize", |_| State::PointSize, 3),
    float("distanceConstantAttenuation", |_| State::PointAttenuation, 0),
    float("distanceLinearAttenuation", |_| State::PointAttenuation, 1),
    float("distanceQuadraticAttenuation", |_| State::PointAttenuation, 2),
];
const MATERIAL: &[Member] = &[
    vec4("emission", |of| material(of, MaterialProperty::Emission)),
    vec4("ambient", |of| material(of, MaterialProperty::Ambient)),
    vec4("diffuse", |of| material(of, MaterialProperty::Diffuse)),
    vec4("specular", |of| material(of, MaterialProperty::Specular)),
    float("shininess", |of| material(of, MaterialProperty::Shininess), 0),
];
const LIGHT: &[Member] = &[
    vec4("ambient", |of| light(of, LightProperty::Ambient)),
    vec4("diffuse", |of| light(of, LightProperty::Diffuse)),
    vec4("specular", |of| light(of, LightProperty::Specular)),
    vec4("position", |of| light(of, LightProperty::Position)),
    vec4("halfVector", |of| light(of, LightProperty::HalfVector)),
    Member { ty: Type::VEC3, ..vec4("spotDirection", |of| light(of, LightProperty::SpotDirection)) },
    float("spotExponent", |of| light(of, LightProperty::Attenuation), 3),
    float("spotCutoff", |of| light(of, LightProperty::SpotCutoff), 0),
    float("spotCosCutoff", |of| light(of, LightProperty::SpotDirection), 3),
    float("constantAttenuation", |of| light(of, LightProperty::Attenuation), 0),
    float("linearAttenuation", |of| light(of, LightProperty::Attenuation), 1),
    float("quadraticAttenuation", |of| light(of, LightProperty::Attenuation), 2),
];
const LIGHT_MODEL: &[Member] = &[vec4("ambient", |_| State::LightModelAmbient)];
const MODEL_PRODUCTS: &[Member] = &[vec4("sceneColor", |of| State::SceneColor(of.face))];
const LIGHT_PRODUCTS: &[Member] = &[
    vec4("ambient", |of| product(of, MaterialProperty::Ambient)),
    vec4("diffuse", |of| product(of, MaterialProperty::Diffuse)),
    vec4("specular", |of| product(of, MaterialProperty::Specular)),
];
const FOG: &[Member] = &[
    vec4("color", |_| State::FogColor),
    float("density", |_| State::FogParameters, 0),
    float("start", |_| State::FogParameters, 1),
    float("end", |_| State::FogParameters, 2),
    float("scale", |_| State::FogParameters, 3),
];

/// The members of a built-in structure, and the versions that have it.
pub fn structure(name: &str) -> Option<(&'static [Member], Versions)> {
    let members = match name {
        "gl_DepthRangeParameters" => return Some((DEPTH_RANGE, EVERYWHERE)),
        "gl_PointParameters" => POINT,
        "gl_MaterialParameters" => MATERIAL,
        "gl_LightSourceParameters" => LIGHT,
        "gl_LightModelParameters" => LIGHT_MODEL,
        "gl_LightModelProducts" => MODEL_PRODUCTS,
        "gl_LightProducts" => LIGHT_PRODUCTS,
        "gl_FogParameters" => FOG,
        _ => return None,
    };
    Some((members, COMPATIBILITY))
}

#[derive(Clone, Copy)]
pub enum Element {
    /// By its name.
    Structure(&'static str),
    Matrix {
        kind: MatrixKind,
        size: u8,
        inverse: bool,
        transpose: bool,
    },
    Plane {
        eye: bool,
        coordinate: u8,
    },
    ClipPlane,
    TextureEnvColor,
    NormalScale,
}

impl Element {
    /// The type of all but a structure.
    pub fn plain_type(self) -> Type {
        match self {
            Element::Matrix { size, .. } => Type::matrix(size, size),
            Element::NormalScale => Type::FLOAT,
            _ => Type::VEC4,
        }
    }
}

pub struct StateUniform {
    pub versions: Versions,
    pub element: Element,
    pub length: Length,
    face: Face,
}

/// The built-in uniform that has this name, in any version.
pub fn uniform(name: &str) -> Option<StateUniform> {
    const ONE: Length = Length::NotArray;
    const LIGHTS: Length = Length::Sized(limits::LIGHTS);
    let name = name.strip_prefix("gl_")?;
    let (element, length) = match name {
        "DepthRange" => (Element::Structure("gl_DepthRangeParameters"), ONE),
        "Point" => (Element::Structure("gl_PointParameters"), ONE),
        "FrontMaterial" | "BackMaterial" => (Element::Structure("gl_MaterialParameters"), ONE),
        "LightSource" => (Element::Structure("gl_LightSourceParameters"), LIGHTS),
        "LightModel" => (Element::Structure("gl_LightModelParameters"), ONE),
        "FrontLightModelProduct" | "BackLightModelProduct" => (Element::Structure("gl_LightModelProducts"), ONE),
        "FrontLightProduct" | "BackLightProduct" => (Element::Structure("gl_LightProducts"), LIGHTS),
        "Fog" => (Element::Structure("gl_FogParameters"), ONE),
        "NormalMatrix" => {
            (Element::Matrix { kind: MatrixKind::ModelView, size: 3, inverse: true, transpose: true }, ONE)
        }
        "NormalScale" => (Element::NormalScale, ONE),
        "ClipPlane" => (Element::ClipPlane, Length::Sized(limits::CLIP_DISTANCES)),
        "TextureEnvColor" => (Element::TextureEnvColor, Length::Sized(limits::TEXTURE_UNITS)),
        _ => matrix(name).or_else(|| plane(name))?,
    };
    let versions = if name == "DepthRange" { EVERYWHERE } else { COMPATIBILITY };
    let face = if name.starts_with("Back") { Face::Back } else { Face::Front };
    Some(StateUniform { versions, element, length, face })
}

fn matrix(name: &str) -> Option<(Element, Length)> {
    let (kind, form) = name.split_once("Matrix")?;
    let (kind, length) = match kind {
        "ModelView" => (MatrixKind::ModelView, Length::NotArray),
        "Projection" => (MatrixKind::Projection, Length::NotArray),
        "ModelViewProjection" => (MatrixKind::ModelViewProjection, Length::NotArray),
        "Texture" => (MatrixKind::Texture(0), Length::Sized(limits::TEXTURE_COORDS)),
        _ => return None,
    };
    let element =
        Element::Matrix { kind, size: 4, inverse: form.contains("Inverse"), transpose: form.contains("Transpose") };
    matches!(form, "" | "Inverse" | "Transpose" | "InverseTranspose").then_some((element, length))
}

fn plane(name: &str) -> Option<(Element, Length)> {
    let (space, coordinate) = name.split_once("Plane")?;
    let coordinate = ["S", "T", "R", "Q"].iter().position(|&letter| letter == coordinate)? as u8;
    let element = Element::Plane { eye: space == "Eye", coordinate };
    matches!(space, "Eye" | "Object").then_some((element, Length::Sized(limits::TEXTURE_COORDS)))
}

impl StateUniform {
    pub fn words(&self) -> Vec<StateWord> {
        let mut words = Vec::new();
        let mut add = |row, first: u8, count: u8| {
            words.extend((first..first + count).map(|component| StateWord { row, component }));
        };
        let count = if let Length::Sized(count) = self.length { count as u8 } else { 1 };
        for index in 0..count {
            match self.element {
                Element::Structure(name) => {
                    for member in structure(name).into_iter().flat_map(|(members, _)| members) {
                        let row = (member.row)(Owner { index, face: self.face });
                        add(row, member.first_component, member.ty.words() as u8);
                    }
                }
                Element::Matrix { kind, size, inverse, transpose } => {
                    let kind = if kind == MatrixKind::Texture(0) { MatrixKind::Texture(index) } else { kind };
                    (0..size).for_each(|row| add(State::Matrix { kind, inverse, transpose: !transpose, row }, 0, size));
                }
                Element::Plane { eye: true, coordinate } => add(State::EyePlane { unit: index, coordinate }, 0, 4),
                Element::Plane { eye: false, coordinate } => add(State::ObjectPlane { unit: index, coordinate }, 0, 4),
                Element::ClipPlane => add(State::ClipPlane(index), 0, 4),
                Element::TextureEnvColor => add(State::TextureEnvColor(index), 0, 4),
                Element::NormalScale => add(State::NormalScale, 0, 1),
            }
        }
        words
    }
}
