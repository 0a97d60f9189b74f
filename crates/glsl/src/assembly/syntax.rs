//! A program as it is parsed: instructions whose names are resolved to registers.

use super::{Parameter, Target};
use ferrogl_shader::{Attribute, TextureShape};
use std::collections::BTreeSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Opcode {
    Abs,
    Add,
    Arl,
    Cmp,
    Cos,
    Dp3,
    Dp4,
    Dph,
    Dst,
    Ex2,
    Exp,
    Flr,
    Frc,
    Kil,
    Lg2,
    Lit,
    Log,
    Lrp,
    Mad,
    Max,
    Min,
    Mov,
    Mul,
    Pow,
    Rcp,
    Rsq,
    Scs,
    Sge,
    Sin,
    Slt,
    Sub,
    Swz,
    Tex,
    Txb,
    Txp,
    Xpd,
}

/// The operands that follow an instruction's destination.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Operands {
    Vectors(usize),
    Scalars(usize),
    ExtendedSwizzle,
    Texture,
}

impl Opcode {
    /// The instruction with this name, if programs of that kind have it.
    pub fn named(name: &str, target: Target) -> Option<(Self, Operands)> {
        use Operands::{ExtendedSwizzle, Scalars, Texture, Vectors};
        Some(match (name, target) {
            ("ABS", _) => (Self::Abs, Vectors(1)),
            ("ADD", _) => (Self::Add, Vectors(2)),
            ("ARL", Target::Vertex) => (Self::Arl, Scalars(1)),
            ("CMP", Target::Fragment) => (Self::Cmp, Vectors(3)),
            ("COS", Target::Fragment) => (Self::Cos, Scalars(1)),
            ("DP3", _) => (Self::Dp3, Vectors(2)),
            ("DP4", _) => (Self::Dp4, Vectors(2)),
            ("DPH", _) => (Self::Dph, Vectors(2)),
            ("DST", _) => (Self::Dst, Vectors(2)),
            ("EX2", _) => (Self::Ex2, Scalars(1)),
            ("EXP", Target::Vertex) => (Self::Exp, Scalars(1)),
            ("FLR", _) => (Self::Flr, Vectors(1)),
            ("FRC", _) => (Self::Frc, Vectors(1)),
            ("KIL", Target::Fragment) => (Self::Kil, Vectors(1)),
            ("LG2", _) => (Self::Lg2, Scalars(1)),
            ("LIT", _) => (Self::Lit, Vectors(1)),
            ("LOG", Target::Vertex) => (Self::Log, Scalars(1)),
            ("LRP", Target::Fragment) => (Self::Lrp, Vectors(3)),
            ("MAD", _) => (Self::Mad, Vectors(3)),
            ("MAX", _) => (Self::Max, Vectors(2)),
            ("MIN", _) => (Self::Min, Vectors(2)),
            ("MOV", _) => (Self::Mov, Vectors(1)),
            ("MUL", _) => (Self::Mul, Vectors(2)),
            ("POW", _) => (Self::Pow, Scalars(2)),
            ("RCP", _) => (Self::Rcp, Scalars(1)),
            ("RSQ", _) => (Self::Rsq, Scalars(1)),
            ("SCS", Target::Fragment) => (Self::Scs, Scalars(1)),
            ("SGE", _) => (Self::Sge, Vectors(2)),
            ("SIN", Target::Fragment) => (Self::Sin, Scalars(1)),
            ("SLT", _) => (Self::Slt, Vectors(2)),
            ("SUB", _) => (Self::Sub, Vectors(2)),
            ("SWZ", _) => (Self::Swz, ExtendedSwizzle),
            ("TEX", Target::Fragment) => (Self::Tex, Texture),
            ("TXB", Target::Fragment) => (Self::Txb, Texture),
            ("TXP", Target::Fragment) => (Self::Txp, Texture),
            ("XPD", _) => (Self::Xpd, Vectors(2)),
            _ => return None,
        })
    }
}

/// `vertex.…` or `fragment.…`
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum InputRegister {
    Vertex(Attribute),
    Color { secondary: bool },
    TexCoord(u8),
    FogCoord,
    WindowPosition,
}

/// `result.…`
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum OutputRegister {
    Position,
    VertexColor { back: bool, secondary: bool },
    FogCoord,
    PointSize,
    TexCoord(u8),
    FragmentColor(u8),
    Depth,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Readable {
    Temporary(usize),
    Input(InputRegister),
    Parameter(Parameter),
    /// An element of one of the program's `arrays`, which an address register chooses.
    Relative {
        array: usize,
        address: usize,
        offset: i32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Writable {
    Temporary(usize),
    Output(OutputRegister),
    Address(usize),
}

/// Where one component of an operand comes from.
#[derive(Clone, Copy, Debug)]
pub(super) enum Pick {
    Component(u8),
    Constant(f32),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Selector {
    pub pick: Pick,
    pub negated: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Source {
    pub register: Readable,
    pub selectors: [Selector; 4],
}

#[derive(Clone, Debug)]
pub(super) struct Destination {
    pub register: Writable,
    /// Those that are written.
    pub components: Vec<u8>,
    /// The result is clamped to 0..1.
    pub saturates: bool,
}

/// How a program reads one texture image unit. All its instructions must agree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextureUse {
    pub unit: u8,
    pub shape: TextureShape,
    pub shadow: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Instruction {
    pub opcode: Opcode,
    pub destination: Option<Destination>,
    pub sources: Vec<Source>,
    /// Its place among the program's `textures`.
    pub texture: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FogOption {
    Linear,
    Exp,
    Exp2,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Options {
    pub position_invariant: bool,
    pub fog: Option<FogOption>,
    /// Whether `ARB_precision_hint_nicest` or its opposite was given. All arithmetic is as precise as can be.
    pub is_nicest: Option<bool>,
    pub shadow: bool,
    pub draw_buffers: bool,
    pub origin_upper_left: bool,
    pub pixel_center_integer: bool,
}

#[derive(Debug, Default)]
pub(super) struct Syntax {
    pub options: Options,
    pub instructions: Vec<Instruction>,
    pub arrays: Vec<Vec<Parameter>>,
    pub textures: Vec<TextureUse>,
}

impl Syntax {
    /// A texture instruction starts a new link of the chain if it needs a temporary that the present link writes, or
    /// overwrites one that the link's arithmetic uses.
    pub fn texture_indirections(&self) -> usize {
        let (mut links, mut written, mut in_arithmetic) = (1, BTreeSet::new(), BTreeSet::new());
        for Instruction { opcode, destination, sources, texture } in &self.instructions {
            let mut reads = sources.iter().filter_map(|source| match source.register {
                Readable::Temporary(number) => Some(number),
                _ => None,
            });
            let write = match destination {
                Some(Destination { register: Writable::Temporary(number), .. }) => Some(*number),
                _ => None,
            };
            if texture.is_none() && *opcode != Opcode::Kil {
                in_arithmetic.extend(reads.chain(write));
            } else if reads.any(|read| written.contains(&read)) || write.is_some_and(|it| in_arithmetic.contains(&it)) {
                (links, written, in_arithmetic) = (links + 1, BTreeSet::new(), BTreeSet::new());
            }
            written.extend(write);
        }
        links
    }
}
