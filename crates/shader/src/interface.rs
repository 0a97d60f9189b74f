//! What a shader reads, writes and asks of whoever runs it. Every value is one scalar of 32 bits.

use ferrogl_simd::Lanes;

/// The most vectors of sixteen lanes in one run.
pub const BATCH: usize = 32;

/// One scalar for every lane of a run. A boolean is all ones or all zeros.
pub type Plane = [Lanes<u32>; BATCH];

/// A scalar that travels from one stage to the next. The named ones let a shader meet a fixed stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Varying {
    /// A fragment shader reads the front one, and gets the colour of the side that is seen.
    Color {
        back: bool,
        secondary: bool,
        component: u8,
    },
    Fog,
    TexCoord {
        set: u8,
        component: u8,
    },
    ClipDistance(u8),
    /// Numbered by the linker. The renderer packs those that are read.
    User(u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Interpolation {
    /// With perspective. A colour is still flat where the draw's shading is.
    Default,
    /// With perspective, whatever the draw's shading.
    Smooth,
    /// Linear in the window.
    Linear,
    /// The provoking vertex's bits.
    Flat,
}

/// The source of a vertex's values. The named ones are those of the fixed stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Attribute {
    /// Number 0 is also the fixed stage's position.
    Generic(u8),
    Normal,
    Color,
    SecondaryColor,
    FogCoord,
    TexCoord(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Input {
    Attribute {
        attribute: Attribute,
        component: u8,
    },
    VertexId,
    InstanceId,
    /// In a geometry shader: what the vertex shader wrote for one corner of the primitive.
    Corner {
        corner: u8,
        value: Output,
    },
    PrimitiveId,
    Varying {
        varying: Varying,
        interpolation: Interpolation,
        centroid: bool,
    },
    /// The pixel's centre from the bottom left, its depth, and one over clip w.
    FragCoord(u8),
    FrontFacing,
    PointCoord(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Output {
    Position(u8),
    PointSize,
    ClipVertex(u8),
    Varying(Varying),
    Layer,
    PrimitiveId,
    /// For one draw buffer.
    Color {
        slot: u8,
        component: u8,
    },
    /// For every draw buffer.
    AllColors(u8),
    /// The second source of blending.
    SecondColor(u8),
    Depth,
}

/// What a sampler addresses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TextureShape {
    Line,
    Plane,
    Rectangle,
    Volume,
    Cube,
    LineArray,
    PlaneArray,
    Buffer,
    Multisample,
    MultisampleArray,
}

/// What is asked of a texture. The arguments are planes, in the order given here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TextureAccess {
    /// Float coordinates, already projected; the layer; the reference of a comparison; then what `Lod` names.
    Sample(Lod),
    /// Integer coordinates; the layer; then the level or the sample, where the shape has them.
    Fetch,
    /// The level, where the shape has them. The results are integers.
    Size,
}

/// How the level of detail is found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lod {
    /// From the differences within each 2×2 quad. Lane 4y + x is the pixel (x, y) of a block.
    Implicit,
    /// The same, plus one argument.
    Bias,
    /// One argument.
    Explicit,
    /// Each coordinate's derivative by x, then each one's by y.
    Gradients,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TextureOp {
    /// Numbered by the linker, across all stages of a program.
    pub sampler: u8,
    pub shape: TextureShape,
    pub access: TextureAccess,
    /// It compares a reference with depths.
    pub shadow: bool,
    /// It asks for one number, so the first result has the depth even where the depth mode puts that in alpha.
    pub scalar: bool,
    /// In texels.
    pub offset: [i8; 3],
    /// A bit for each of the four results that is used.
    pub channels: u8,
}

/// What is the same for a whole draw.
pub trait Blocks {
    /// A uniform block, in native byte order. One that is not bound is empty.
    fn block(&self, index: u8) -> &[u8];

    /// One result of `TextureAccess::Size`. The level is zero where the shape has none.
    fn texture_side(&self, sampler: u8, shape: TextureShape, level: u32, axis: u8) -> u32;
}

/// What a running shader calls. Each slice has one element for each vector that takes part.
pub trait Host {
    /// Only the `lanes` need results, but the others must get values too. Unused channels' results may be empty.
    fn texture(&mut self, op: &TextureOp, arguments: &[&[Lanes<u32>]], lanes: &[u16], results: [&mut [Lanes<u32>]; 4]);

    /// A geometry shader's lanes emit what `outputs` hold now. `lanes` start at the vector `first` of the run.
    fn emit_vertex(&mut self, outputs: &[Plane], first: usize, lanes: &[u16]);

    fn end_primitive(&mut self, first: usize, lanes: &[u16]);
}
