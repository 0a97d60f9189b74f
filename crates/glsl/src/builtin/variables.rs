//! The built-in inputs, outputs and constants.

use ferrogl_shader::{Attribute, Input, Output, Varying};

use crate::code::Class;
use crate::language::{COMPATIBILITY, DESKTOP, EVERYWHERE, Language, NEVER, V130, V150, Versions, since, with};
use crate::types::{Length, Type};
use crate::{Extension, Stage, limits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuiltIn {
    Attribute(Attribute),
    VertexId,
    InstanceId,
    Position,
    PointSize,
    ClipVertex,
    ClipDistance,
    Color {
        back: bool,
        secondary: bool,
    },
    TexCoord,
    Fog,
    PrimitiveId,
    Layer,
    FragCoord,
    FrontFacing,
    PointCoord,
    FragColor,
    FragData,
    FragDepth,
    /// A uniform of `state`.
    State,
}

impl BuiltIn {
    /// What one of its words is, as a stage writes it.
    pub fn output(self, word: u32) -> Option<Output> {
        let (vector, component) = ((word / 4) as u8, (word % 4) as u8);
        Some(match self {
            BuiltIn::Position => Output::Position(component),
            BuiltIn::PointSize => Output::PointSize,
            BuiltIn::ClipVertex => Output::ClipVertex(component),
            BuiltIn::ClipDistance => Output::Varying(Varying::ClipDistance(word as u8)),
            BuiltIn::Color { back, secondary } => Output::Varying(Varying::Color { back, secondary, component }),
            BuiltIn::TexCoord => Output::Varying(Varying::TexCoord { set: vector, component }),
            BuiltIn::Fog => Output::Varying(Varying::Fog),
            BuiltIn::PrimitiveId => Output::PrimitiveId,
            BuiltIn::Layer => Output::Layer,
            BuiltIn::FragColor => Output::AllColors(component),
            BuiltIn::FragData => Output::Color { slot: vector, component },
            BuiltIn::FragDepth => Output::Depth,
            _ => return None,
        })
    }

    /// What one of its words is, for an input that does not come from the stage before.
    pub fn input(self, word: u32) -> Option<Input> {
        let component = word as u8;
        Some(match self {
            BuiltIn::Attribute(attribute) => Input::Attribute { attribute, component },
            BuiltIn::VertexId => Input::VertexId,
            BuiltIn::InstanceId => Input::InstanceId,
            BuiltIn::PrimitiveId => Input::PrimitiveId,
            BuiltIn::FragCoord => Input::FragCoord(component),
            BuiltIn::FrontFacing => Input::FrontFacing,
            BuiltIn::PointCoord => Input::PointCoord(component),
            _ => return None,
        })
    }

    /// Whether a stage may write only one of two outputs. `None` is one that the shader declares.
    pub fn are_rivals(first: Option<BuiltIn>, second: Option<BuiltIn>, stage: Stage) -> bool {
        let is_color = |output| matches!(output, None | Some(BuiltIn::FragColor | BuiltIn::FragData));
        let clips = |output| matches!(output, Some(BuiltIn::ClipVertex | BuiltIn::ClipDistance));
        let compete = if stage == Stage::Fragment { is_color } else { clips };
        first != second && compete(first) && compete(second)
    }

    /// For an array that the shader gives a size: the constant that limits it, and its value.
    pub fn length_limit(self) -> Option<(&'static str, u32)> {
        match self {
            BuiltIn::TexCoord => Some(("gl_MaxTextureCoords", limits::TEXTURE_COORDS)),
            BuiltIn::ClipDistance => Some(("gl_MaxClipDistances", limits::CLIP_DISTANCES)),
            _ => None,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Row {
    pub name: &'static str,
    pub versions: Versions,
    pub ty: Type,
    pub built_in: BuiltIn,
}

const fn row(name: &'static str, versions: Versions, ty: Type, built_in: BuiltIn) -> Row {
    Row { name, versions, ty, built_in }
}

const fn attribute(name: &'static str, ty: Type, attribute: Attribute) -> Row {
    row(name, COMPATIBILITY, ty, BuiltIn::Attribute(attribute))
}

const CLIP_DISTANCE: Row =
    row("gl_ClipDistance", since(130, NEVER), Type::FLOAT.with_length(Length::Unsized), BuiltIn::ClipDistance);
const TEX_COORD: Row = row("gl_TexCoord", COMPATIBILITY, Type::VEC4.with_length(Length::Unsized), BuiltIn::TexCoord);
const FOG: Row = row("gl_FogFragCoord", COMPATIBILITY, Type::FLOAT, BuiltIn::Fog);

/// The members of `gl_PerVertex`.
pub const PER_VERTEX: &[Row] = &[
    row("gl_Position", EVERYWHERE, Type::VEC4, BuiltIn::Position),
    row("gl_PointSize", EVERYWHERE, Type::FLOAT, BuiltIn::PointSize),
    CLIP_DISTANCE,
    row("gl_ClipVertex", COMPATIBILITY, Type::VEC4, BuiltIn::ClipVertex),
    row("gl_FrontColor", COMPATIBILITY, Type::VEC4, BuiltIn::Color { back: false, secondary: false }),
    row("gl_BackColor", COMPATIBILITY, Type::VEC4, BuiltIn::Color { back: true, secondary: false }),
    row("gl_FrontSecondaryColor", COMPATIBILITY, Type::VEC4, BuiltIn::Color { back: false, secondary: true }),
    row("gl_BackSecondaryColor", COMPATIBILITY, Type::VEC4, BuiltIn::Color { back: true, secondary: true }),
    TEX_COORD,
    FOG,
];

const VERTEX_INPUTS: &[Row] = &[
    attribute("gl_Vertex", Type::VEC4, Attribute::Generic(0)),
    attribute("gl_Normal", Type::VEC3, Attribute::Normal),
    attribute("gl_Color", Type::VEC4, Attribute::Color),
    attribute("gl_SecondaryColor", Type::VEC4, Attribute::SecondaryColor),
    attribute("gl_FogCoord", Type::FLOAT, Attribute::FogCoord),
    attribute("gl_MultiTexCoord0", Type::VEC4, Attribute::TexCoord(0)),
    attribute("gl_MultiTexCoord1", Type::VEC4, Attribute::TexCoord(1)),
    attribute("gl_MultiTexCoord2", Type::VEC4, Attribute::TexCoord(2)),
    attribute("gl_MultiTexCoord3", Type::VEC4, Attribute::TexCoord(3)),
    attribute("gl_MultiTexCoord4", Type::VEC4, Attribute::TexCoord(4)),
    attribute("gl_MultiTexCoord5", Type::VEC4, Attribute::TexCoord(5)),
    attribute("gl_MultiTexCoord6", Type::VEC4, Attribute::TexCoord(6)),
    attribute("gl_MultiTexCoord7", Type::VEC4, Attribute::TexCoord(7)),
    row("gl_VertexID", V130, Type::INT, BuiltIn::VertexId),
    row("gl_InstanceID", since(140, 300).or(Extension::DrawInstanced), Type::INT, BuiltIn::InstanceId),
    row("gl_InstanceIDARB", with(Extension::DrawInstanced), Type::INT, BuiltIn::InstanceId),
];

const GEOMETRY_INPUTS: &[Row] = &[row("gl_PrimitiveIDIn", V150, Type::INT, BuiltIn::PrimitiveId)];
const GEOMETRY_OUTPUTS: &[Row] =
    &[row("gl_PrimitiveID", V150, Type::INT, BuiltIn::PrimitiveId), row("gl_Layer", V150, Type::INT, BuiltIn::Layer)];

const FRAGMENT_INPUTS: &[Row] = &[
    row("gl_FragCoord", EVERYWHERE, Type::VEC4, BuiltIn::FragCoord),
    row("gl_FrontFacing", EVERYWHERE, Type::BOOL, BuiltIn::FrontFacing),
    // OpenGL 2.0 has it, though the text of GLSL 1.10 does not.
    row("gl_PointCoord", EVERYWHERE, Type::VEC2, BuiltIn::PointCoord),
    row("gl_PrimitiveID", V150, Type::INT, BuiltIn::PrimitiveId),
    row("gl_Color", COMPATIBILITY, Type::VEC4, BuiltIn::Color { back: false, secondary: false }),
    row("gl_SecondaryColor", COMPATIBILITY, Type::VEC4, BuiltIn::Color { back: false, secondary: true }),
    CLIP_DISTANCE,
    TEX_COORD,
    FOG,
];

const FRAGMENT_OUTPUTS: &[Row] = &[
    row("gl_FragColor", EVERYWHERE.dropped_from_es(), Type::VEC4, BuiltIn::FragColor),
    row("gl_FragData", EVERYWHERE.dropped_from_es(), Type::VEC4.array(limits::DRAW_BUFFERS), BuiltIn::FragData),
    row("gl_FragDepth", since(110, 300), Type::FLOAT, BuiltIn::FragDepth),
    row("gl_FragDepthEXT", with(Extension::EsFragDepth), Type::FLOAT, BuiltIn::FragDepth),
];

/// The input or output of a stage that has this name, in any version.
pub fn variable(name: &str, language: &Language) -> Option<(Row, Class)> {
    let tables: &[(&[Row], Class)] = match language.stage {
        Stage::Vertex => &[(PER_VERTEX, Class::Output), (VERTEX_INPUTS, Class::Input)],
        Stage::Geometry => {
            &[(PER_VERTEX, Class::Output), (GEOMETRY_INPUTS, Class::Input), (GEOMETRY_OUTPUTS, Class::Output)]
        }
        Stage::Fragment => &[(FRAGMENT_OUTPUTS, Class::Output), (FRAGMENT_INPUTS, Class::Input)],
    };
    let named = |&(rows, class): &(&[Row], Class)| Some((*rows.iter().find(|row| row.name == name)?, class));
    let (mut row, class) = tables.iter().find_map(named)?;
    if row.built_in == BuiltIn::FragData {
        row.ty = Type::VEC4.array(draw_buffers(language));
    }
    Some((row, class))
}

fn draw_buffers(language: &Language) -> u32 {
    if language.has(since(110, 300).or(Extension::EsDrawBuffers)) { limits::DRAW_BUFFERS } else { 1 }
}

/// The value of a built-in constant, and the versions that have it.
pub fn constant(name: &str, language: &Language) -> Option<(i32, Versions)> {
    const ES: Versions = since(NEVER, 100);
    const ES_300: Versions = since(NEVER, 300);
    let (value, versions) = match name {
        "gl_MinProgramTexelOffset" => return Some((limits::MIN_TEXEL_OFFSET, V130)),
        "gl_MaxProgramTexelOffset" => return Some((limits::MAX_TEXEL_OFFSET, V130)),
        "gl_MaxVertexAttribs" => (limits::ATTRIBUTES, EVERYWHERE),
        "gl_MaxTextureImageUnits" | "gl_MaxVertexTextureImageUnits" => (limits::TEXTURE_IMAGE_UNITS, EVERYWHERE),
        "gl_MaxCombinedTextureImageUnits" => (limits::COMBINED_TEXTURE_IMAGE_UNITS, EVERYWHERE),
        "gl_MaxDrawBuffers" => (draw_buffers(language), EVERYWHERE),
        "gl_MaxVertexUniformComponents" | "gl_MaxFragmentUniformComponents" => (limits::UNIFORM_COMPONENTS, DESKTOP),
        "gl_MaxVaryingFloats" => (limits::VARYING_COMPONENTS, DESKTOP),
        "gl_MaxLights" => (limits::LIGHTS, COMPATIBILITY),
        "gl_MaxClipPlanes" => (limits::CLIP_DISTANCES, COMPATIBILITY),
        "gl_MaxTextureUnits" => (limits::TEXTURE_UNITS, COMPATIBILITY),
        "gl_MaxTextureCoords" => (limits::TEXTURE_COORDS, COMPATIBILITY),
        "gl_MaxClipDistances" => (limits::CLIP_DISTANCES, since(130, NEVER)),
        "gl_MaxVaryingComponents" => (limits::VARYING_COMPONENTS, since(130, NEVER)),
        "gl_MaxVertexOutputComponents"
        | "gl_MaxGeometryInputComponents"
        | "gl_MaxGeometryOutputComponents"
        | "gl_MaxGeometryVaryingComponents"
        | "gl_MaxFragmentInputComponents" => (limits::VARYING_COMPONENTS, V150),
        "gl_MaxGeometryTextureImageUnits" => (limits::TEXTURE_IMAGE_UNITS, V150),
        "gl_MaxGeometryOutputVertices" => (limits::GEOMETRY_OUTPUT_VERTICES, V150),
        "gl_MaxGeometryTotalOutputComponents" => (limits::GEOMETRY_TOTAL_OUTPUT_COMPONENTS, V150),
        "gl_MaxGeometryUniformComponents" => (limits::UNIFORM_COMPONENTS, V150),
        "gl_MaxVertexUniformVectors" | "gl_MaxFragmentUniformVectors" => (limits::UNIFORM_COMPONENTS / 4, ES),
        "gl_MaxVaryingVectors" => (limits::VARYING_COMPONENTS / 4, ES.dropped_from_es()),
        "gl_MaxVertexOutputVectors" | "gl_MaxFragmentInputVectors" => (limits::VARYING_COMPONENTS / 4, ES_300),
        _ => return None,
    };
    Some((value as i32, versions))
}
