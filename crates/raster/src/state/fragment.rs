//! What happens to a fragment, from texturing to the write.

use super::{Compare, Vec4};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fog {
    pub curve: FogCurve,
    /// In colour-index mode, the first component is the fog index.
    pub color: Vec4,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FogCurve {
    Linear { start: f32, end: f32 },
    Exp { density: f32 },
    Exp2 { density: f32 },
}

/// Applies only while rasterising by samples.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Multisample {
    pub alpha_to_coverage: bool,
    pub alpha_to_one: bool,
    /// The share of samples to keep, and whether to keep the others instead.
    pub coverage: Option<(f32, bool)>,
    /// A bit for each sample to keep.
    pub mask: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DepthTest {
    pub compare: Compare,
    pub write: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stencil {
    pub compare: Compare,
    pub reference: u8,
    pub read_mask: u8,
    pub write_mask: u8,
    pub fail: StencilOp,
    pub depth_fail: StencilOp,
    pub pass: StencilOp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StencilOp {
    Keep,
    Zero,
    Replace,
    Increment,
    Decrement,
    Invert,
    IncrementWrap,
    DecrementWrap,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blend {
    pub rgb: BlendFunction,
    pub alpha: BlendFunction,
    pub constant: Vec4,
}

impl Blend {
    /// Whether a colour whose alpha is 1 leaves nothing of the stored one.
    pub(crate) fn replaces_at_alpha_one(&self) -> bool {
        use BlendFactor::*;
        [self.rgb, self.alpha].iter().all(|function| {
            function.equation == BlendEquation::Add
                && matches!((function.source, function.destination), (One | SourceAlpha, Zero | OneMinusSourceAlpha))
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BlendFunction {
    pub equation: BlendEquation,
    pub source: BlendFactor,
    pub destination: BlendFactor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlendEquation {
    Add,
    Subtract,
    ReverseSubtract,
    Min,
    Max,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlendFactor {
    Zero,
    One,
    SourceColor,
    OneMinusSourceColor,
    DestinationColor,
    OneMinusDestinationColor,
    SourceAlpha,
    OneMinusSourceAlpha,
    DestinationAlpha,
    OneMinusDestinationAlpha,
    ConstantColor,
    OneMinusConstantColor,
    ConstantAlpha,
    OneMinusConstantAlpha,
    SourceAlphaSaturate,
    /// These four take a shader's second colour.
    SecondColor,
    OneMinusSecondColor,
    SecondAlpha,
    OneMinusSecondAlpha,
}

/// A truth table. Bits 0 to 3 give the result for source and destination bits of 11, 10, 01 and 00,
/// so 1 is "and", 3 is "copy" and 6 is "xor".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LogicOp(pub u8);
