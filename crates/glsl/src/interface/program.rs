//! A linked program.

use ferrogl_shader::{Function, Output};

use super::options::Stages;
use super::state::State;
use super::value_type::{SamplerType, ValueType};

/// Everything that is listed here is active. An array's name has no `[0]` at its end.
#[derive(Debug, Default)]
pub struct Program {
    pub vertex: Option<Function>,
    pub geometry: Option<(Function, GeometryLayout)>,
    pub fragment: Option<Function>,
    pub attributes: Vec<ActiveAttribute>,
    /// Structures are split into their members, such as `lights[2].color`.
    pub uniforms: Vec<Uniform>,
    /// The first values of the uniforms, as bits.
    pub default_block: Vec<u32>,
    pub state: Vec<State>,
    /// By the numbers that the IR's texture operations have.
    pub samplers: Vec<Sampler>,
    pub blocks: Vec<UniformBlock>,
    /// Those that the fragment shader declares.
    pub outputs: Vec<FragmentOutput>,
    /// In the order of the link's options.
    pub captured: Vec<Captured>,
    /// How many clip distances the last stage before the fragments writes. With none, the clip planes apply.
    pub clip_distances: u8,
    /// The shaders are GLSL ES.
    pub es: bool,
    /// The warnings.
    pub log: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GeometryInput {
    Points,
    Lines,
    LinesAdjacency,
    Triangles,
    TrianglesAdjacency,
}

impl GeometryInput {
    pub const fn corners(self) -> u32 {
        match self {
            GeometryInput::Points => 1,
            GeometryInput::Lines => 2,
            GeometryInput::Triangles => 3,
            GeometryInput::LinesAdjacency => 4,
            GeometryInput::TrianglesAdjacency => 6,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GeometryOutput {
    Points,
    LineStrip,
    TriangleStrip,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GeometryLayout {
    pub input: GeometryInput,
    pub output: GeometryOutput,
    pub max_vertices: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ActiveAttribute {
    pub name: String,
    pub value_type: ValueType,
    pub array_size: Option<u32>,
    /// That of the first column of the first element. A built-in one has none.
    pub location: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Uniform {
    pub name: String,
    pub value_type: ValueType,
    pub array_size: Option<u32>,
    pub storage: UniformStorage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UniformStorage {
    /// From this word of the default block on, with no gaps, column by column. A boolean is true unless it is 0.
    Default {
        word: u32,
    },
    Block(BlockMember),
    /// A `gl_` uniform, which has no location.
    State,
}

/// A place in a uniform block, in bytes. A stride that does not apply is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BlockMember {
    /// For an array of blocks, its first element.
    pub block: u32,
    pub offset: u32,
    pub array_stride: u32,
    pub matrix_stride: u32,
    pub row_major: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sampler {
    pub sampler_type: SamplerType,
    /// The word of the default block that holds its unit.
    pub word: u32,
    /// Those whose results can depend on it. With none, it is not active.
    pub stages: Stages,
}

/// Each element of an array of blocks is one of these, with a name such as `Lights[1]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UniformBlock {
    pub name: String,
    pub bytes: u32,
    /// Indices of the program's uniforms.
    pub uniforms: Vec<u32>,
    /// Those that use it.
    pub stages: Stages,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FragmentOutput {
    pub name: String,
    pub array_size: Option<u32>,
    pub location: u32,
    /// 1 for the second source of blending.
    pub index: u32,
}

/// A varying that transform feedback records.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Captured {
    /// As it was asked for.
    pub name: String,
    pub value_type: ValueType,
    /// The number of elements.
    pub size: u32,
    /// Its words, in order. Each is an output of the last stage before the fragments.
    pub outputs: Vec<Output>,
}
