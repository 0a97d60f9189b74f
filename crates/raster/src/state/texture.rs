//! Textures, how they are sampled, and how their colours combine.

use super::{Compare, Vec4};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextureKind {
    Line,
    Plane,
    /// A plane whose coordinates count texels. It cannot repeat.
    Rectangle,
    Volume,
    Cube {
        seamless: bool,
    },
    /// Each row of an image is a layer.
    LineArray,
    /// Each slice of an image is a layer.
    PlaneArray,
    /// Pictures of multisampled surfaces, one for each layer.
    Multisample,
    /// It has no images.
    Buffer,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sampler {
    pub magnify: Filter,
    pub minify: Filter,
    pub mipmap: Option<Filter>,
    /// For s, t and r.
    pub wrap: [Wrap; 3],
    /// It stands for a texel, so it comes before the swizzle, and is clamped to what the texels can hold.
    pub border_color: Vec4,
    /// The border of a texture of integers.
    pub integer_border: [u32; 4],
    pub min_lod: f32,
    pub max_lod: f32,
    pub max_anisotropy: f32,
    /// Depth textures: how r must compare with a texel, if at all.
    pub compare: Option<Compare>,
    /// Depth textures: the result of a failed comparison.
    pub compare_fail: f32,
    /// Depth textures: the bits to which r is rounded, as the texels were. `None` for floats.
    pub depth_bits: Option<u8>,
    pub depth_mode: DepthMode,
    /// What each channel of the result is. It comes after the depth mode.
    pub swizzle: [Swizzle; 4],
    /// Red, green and blue of 8 bits lie on the sRGB curve.
    pub decode_srgb: bool,
}

impl Default for Sampler {
    fn default() -> Self {
        Self {
            magnify: Filter::Linear,
            minify: Filter::Nearest,
            mipmap: Some(Filter::Linear),
            wrap: [Wrap::Repeat; 3],
            border_color: [0.0; 4],
            min_lod: -1000.0,
            max_lod: 1000.0,
            max_anisotropy: 1.0,
            compare: None,
            compare_fail: 0.0,
            integer_border: [0; 4],
            depth_bits: None,
            depth_mode: DepthMode::Luminance,
            swizzle: Swizzle::IDENTITY,
            decode_srgb: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filter {
    Nearest,
    Linear,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wrap {
    Repeat,
    MirroredRepeat,
    Clamp,
    ClampToEdge,
    ClampToBorder,
}

/// The colour that a depth texture's value becomes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DepthMode {
    Luminance,
    Intensity,
    Alpha,
    Red,
}

/// A channel of the texel, or a constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Swizzle {
    Red,
    Green,
    Blue,
    Alpha,
    Zero,
    One,
}

impl Swizzle {
    pub const IDENTITY: [Self; 4] = [Self::Red, Self::Green, Self::Blue, Self::Alpha];
}

/// A texture environment. The five classic modes are written as combiners too.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Combiner {
    pub rgb: Combine,
    pub alpha: Combine,
    pub constant: Vec4,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Combine {
    pub function: CombineFunction,
    /// Those that the function does not use are ignored.
    pub arguments: [Argument; 4],
    /// The result is multiplied by 2 to this power: 0, 1 or 2.
    pub scale_log2: u8,
}

/// Functions of the arguments a, b, c and d.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CombineFunction {
    /// a
    Replace,
    /// a b
    Modulate,
    /// a + b
    Add,
    /// a + b - ½
    AddSigned,
    /// a - b
    Subtract,
    /// a c + b (1 - c)
    Interpolate,
    /// 4 (a - ½) · (b - ½), in red, green and blue
    Dot3Rgb,
    /// The same in alpha too, whose own function is then ignored.
    Dot3Rgba,
    /// a c + b
    ModulateAdd,
    /// a c + b - ½
    ModulateSignedAdd,
    /// a c - b
    ModulateSubtract,
    /// a b + c d
    AddProducts,
    /// a b + c d - ½
    AddProductsSigned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Argument {
    pub source: Source,
    /// Take the source's alpha in place of its colour.
    pub alpha: bool,
    /// Take one minus the value.
    pub invert: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The texture of the unit with this number.
    Texture(u8),
    Constant,
    Primary,
    Previous,
    Zero,
}
