//! The alpha test, blending, logic operations and the colour write masks.

use crate::CompareFunc;
use crate::prelude::*;
use ferrogl_raster::{self as raster, DRAW_BUFFERS};

gl_enum! {
    /// The weight of a colour in [`Context::blend_func`].
    pub enum BlendFactor as raster::BlendFactor: "a blend factor" {
        Zero = GL_ZERO,
        One = GL_ONE,
        SourceColor = GL_SRC_COLOR,
        OneMinusSourceColor = GL_ONE_MINUS_SRC_COLOR,
        DestinationColor = GL_DST_COLOR,
        OneMinusDestinationColor = GL_ONE_MINUS_DST_COLOR,
        SourceAlpha = GL_SRC_ALPHA,
        OneMinusSourceAlpha = GL_ONE_MINUS_SRC_ALPHA,
        DestinationAlpha = GL_DST_ALPHA,
        OneMinusDestinationAlpha = GL_ONE_MINUS_DST_ALPHA,
        ConstantColor = GL_CONSTANT_COLOR,
        OneMinusConstantColor = GL_ONE_MINUS_CONSTANT_COLOR,
        ConstantAlpha = GL_CONSTANT_ALPHA,
        OneMinusConstantAlpha = GL_ONE_MINUS_CONSTANT_ALPHA,
        SourceAlphaSaturate = GL_SRC_ALPHA_SATURATE,
        SecondColor = GL_SRC1_COLOR,
        OneMinusSecondColor = GL_ONE_MINUS_SRC1_COLOR,
        SecondAlpha = GL_SRC1_ALPHA,
        OneMinusSecondAlpha = GL_ONE_MINUS_SRC1_ALPHA,
    }
}

gl_enum! {
    /// How the weighted source and destination combine.
    pub enum BlendEquation as raster::BlendEquation: "a blend equation" {
        Add = GL_FUNC_ADD,
        Subtract = GL_FUNC_SUBTRACT,
        ReverseSubtract = GL_FUNC_REVERSE_SUBTRACT,
        Min = GL_MIN,
        Max = GL_MAX,
    }
}

gl_enum! {
    /// How the bits of a fragment combine with those of the framebuffer.
    pub enum LogicOp: "a logic operation" {
        Clear = GL_CLEAR,
        And = GL_AND,
        AndReverse = GL_AND_REVERSE,
        Copy = GL_COPY,
        AndInverted = GL_AND_INVERTED,
        Noop = GL_NOOP,
        Xor = GL_XOR,
        Or = GL_OR,
        Nor = GL_NOR,
        Equiv = GL_EQUIV,
        Invert = GL_INVERT,
        OrReverse = GL_OR_REVERSE,
        CopyInverted = GL_COPY_INVERTED,
        OrInverted = GL_OR_INVERTED,
        Nand = GL_NAND,
        Set = GL_SET,
    }
}

/// Something that the colour and the alpha each have their own of.
#[derive(Clone, Copy, PartialEq)]
struct ByPart<T> {
    rgb: T,
    alpha: T,
}

#[derive(Clone, Copy, PartialEq)]
struct Factors {
    source: BlendFactor,
    destination: BlendFactor,
}

#[derive(Clone, Copy, PartialEq)]
struct AlphaTest {
    func: CompareFunc,
    reference: f32,
}

/// For red, green, blue and alpha, whether it is written.
type ColorMask = [bool; 4];

#[derive(Clone)]
pub(crate) struct ColorBuffer {
    alpha_test: AlphaTest,
    factors: ByPart<Factors>,
    equations: ByPart<BlendEquation>,
    blend_color: [f32; 4],
    logic_op: LogicOp,
    color_masks: [ColorMask; DRAW_BUFFERS],
    index_mask: u32,
}

impl Default for ColorBuffer {
    fn default() -> Self {
        let replace = Factors { source: BlendFactor::One, destination: BlendFactor::Zero };
        Self {
            alpha_test: AlphaTest { func: CompareFunc::Always, reference: 0.0 },
            factors: ByPart { rgb: replace, alpha: replace },
            equations: ByPart { rgb: BlendEquation::Add, alpha: BlendEquation::Add },
            blend_color: [0.0; 4],
            logic_op: LogicOp::Copy,
            color_masks: [[true; 4]; DRAW_BUFFERS],
            index_mask: !0,
        }
    }
}

impl Topic for ColorBuffer {
    queries! { |gl|
        GL_ALPHA_TEST_FUNC => gl.color_buffer.alpha_test.func,
        GL_ALPHA_TEST_REF => Value::normalized(gl.fragment_color([gl.color_buffer.alpha_test.reference])),
        GL_BLEND_SRC | GL_BLEND_SRC_RGB => gl.color_buffer.factors.rgb.source,
        GL_BLEND_DST | GL_BLEND_DST_RGB => gl.color_buffer.factors.rgb.destination,
        GL_BLEND_SRC_ALPHA => gl.color_buffer.factors.alpha.source,
        GL_BLEND_DST_ALPHA => gl.color_buffer.factors.alpha.destination,
        GL_BLEND_EQUATION => gl.color_buffer.equations.rgb,
        GL_BLEND_EQUATION_ALPHA => gl.color_buffer.equations.alpha,
        GL_BLEND_COLOR => Value::normalized(gl.fragment_color(gl.color_buffer.blend_color)),
        GL_LOGIC_OP_MODE => gl.color_buffer.logic_op,
        GL_COLOR_WRITEMASK => gl.color_buffer.color_masks[0],
        GL_INDEX_WRITEMASK => gl.color_buffer.index_mask,
        GL_MAX_DUAL_SOURCE_DRAW_BUFFERS => 1,
    }

    fn query_at(gl: &Context, name: u32, index: usize) -> Option<Result<Value>> {
        (name == GL_COLOR_WRITEMASK).then(|| Ok(gl.color_buffer.color_masks[draw_buffer_index(index)?].into()))
    }

    fn save(gl: &mut Context, saved: &mut Saved) {
        saved.field(gl, Attrib::COLOR_BUFFER, |gl| &mut gl.color_buffer);
    }
}

impl Context {
    /// `glAlphaFunc`
    pub fn alpha_func(&mut self, func: CompareFunc, reference: f32) -> Result {
        self.set(Dirty::FRAGMENT, |gl| &mut gl.color_buffer.alpha_test, AlphaTest { func, reference })
    }

    /// `glBlendFunc`
    pub fn blend_func(&mut self, source: BlendFactor, destination: BlendFactor) -> Result {
        self.blend_func_separate(source, destination, source, destination)
    }

    /// `glBlendFuncSeparate`
    pub fn blend_func_separate(
        &mut self,
        source_rgb: BlendFactor,
        destination_rgb: BlendFactor,
        source_alpha: BlendFactor,
        destination_alpha: BlendFactor,
    ) -> Result {
        // `GL_SRC1_ALPHA` also names an argument of the texture combiner, which APIs without this factor have.
        let all = [source_rgb, destination_rgb, source_alpha, destination_alpha];
        if all.contains(&BlendFactor::SecondAlpha) && !self.has_constant(GL_SRC1_COLOR) {
            return self.listed(|gl| Err(gl_error!(InvalidEnum, "GL_SRC1_ALPHA is no blend factor in {}", gl.api())));
        }
        let saturates = [destination_rgb, destination_alpha].contains(&BlendFactor::SourceAlphaSaturate);
        if saturates && !self.api().is_at_least(3, 0) {
            return self.listed(|_| Err(gl_error!(InvalidEnum, "GL_SRC_ALPHA_SATURATE works only as a source factor")));
        }
        let factors = ByPart {
            rgb: Factors { source: source_rgb, destination: destination_rgb },
            alpha: Factors { source: source_alpha, destination: destination_alpha },
        };
        self.set(Dirty::FRAGMENT, |gl| &mut gl.color_buffer.factors, factors)
    }

    /// `glBlendEquation`
    pub fn blend_equation(&mut self, equation: BlendEquation) -> Result {
        self.blend_equation_separate(equation, equation)
    }

    /// `glBlendEquationSeparate`
    pub fn blend_equation_separate(&mut self, rgb: BlendEquation, alpha: BlendEquation) -> Result {
        self.set(Dirty::FRAGMENT, |gl| &mut gl.color_buffer.equations, ByPart { rgb, alpha })
    }

    /// `glBlendColor`
    pub fn blend_color(&mut self, color: [f32; 4]) -> Result {
        self.set(Dirty::FRAGMENT, |gl| &mut gl.color_buffer.blend_color, color)
    }

    /// `glLogicOp`
    pub fn logic_op(&mut self, operation: LogicOp) -> Result {
        self.set(Dirty::FRAGMENT, |gl| &mut gl.color_buffer.logic_op, operation)
    }

    /// `glColorMask`
    pub fn color_mask(&mut self, mask: [bool; 4]) -> Result {
        self.set(Dirty::FRAGMENT, |gl| &mut gl.color_buffer.color_masks, [mask; DRAW_BUFFERS])
    }

    /// `glColorMaski`, for one draw buffer.
    pub fn color_mask_at(&mut self, index: usize, mask: [bool; 4]) -> Result {
        let index = draw_buffer_index(index)?;
        self.set(Dirty::FRAGMENT, move |gl| &mut gl.color_buffer.color_masks[index], mask)
    }

    /// `glIndexMask`
    pub fn index_mask(&mut self, mask: u32) -> Result {
        self.set(Dirty::FRAGMENT, |gl| &mut gl.color_buffer.index_mask, mask)
    }

    /// For each draw buffer, the bits of red, green, blue and alpha that are written. An index is stored as red.
    pub(crate) fn color_write_masks(&self) -> [[u8; 4]; DRAW_BUFFERS] {
        if self.is_indexed() {
            return [[self.color_buffer.index_mask as u8, 0xFF, 0xFF, 0xFF]; DRAW_BUFFERS];
        }
        self.color_buffer.color_masks.map(|mask| mask.map(|write| if write { 0xFF } else { 0 }))
    }

    /// That of the first draw buffer.
    pub(crate) fn color_write_mask(&self) -> [u8; 4] {
        self.color_write_masks()[0]
    }

    pub(crate) fn alpha_test_snapshot(&self) -> Option<(raster::Compare, f32)> {
        let AlphaTest { func, reference } = self.color_buffer.alpha_test;
        self.enabled(Capability::AlphaTest).then(|| (func.to_raster(), self.fragment_color([reference])[0]))
    }

    pub(crate) fn blend_snapshot(&self) -> Option<raster::Blend> {
        let ColorBuffer { factors, equations, blend_color, .. } = self.color_buffer;
        let function = |equation: BlendEquation, factors: Factors| raster::BlendFunction {
            equation: equation.to_raster(),
            source: factors.source.to_raster(),
            destination: factors.destination.to_raster(),
        };
        (self.blended_slots() != 0).then(|| raster::Blend {
            rgb: function(equations.rgb, factors.rgb),
            alpha: function(equations.alpha, factors.alpha),
            constant: blend_color,
        })
    }

    pub(crate) fn logic_op_snapshot(&self) -> Option<raster::LogicOp> {
        let switch = if self.is_indexed() { Capability::IndexLogicOp } else { Capability::ColorLogicOp };
        // The low four bits of each constant are its truth table.
        self.enabled(switch).then(|| raster::LogicOp(self.color_buffer.logic_op.to_gl() as u8))
    }
}
