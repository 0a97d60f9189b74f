//! What the parser makes. It is flat: expressions are in postfix order, and statements open and close like brackets.

use std::ops::Range;

use crate::text::names::Symbol;
use crate::text::source::Position;
use crate::text::token::Mark;
use crate::types::Type;
use crate::{GeometryInput, GeometryOutput, Scalar};

#[derive(Default)]
pub struct Syntax {
    pub items: Vec<(Item, Position)>,
    pub nodes: Vec<(Node, Position)>,
}

/// A range of [`Syntax::nodes`].
pub type Expression = Range<usize>;

/// Each takes its operands from a stack, and leaves its result there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Node {
    Literal(Scalar, u32),
    /// A variable, a block or a structure's type.
    Name(Symbol),
    /// A name that `(` follows.
    Callee(Symbol),
    Type(Type),
    /// Takes a callee or a type, and then this many arguments.
    Call(usize),
    Field(Symbol),
    Length,
    Index,
    /// `[]` after a type.
    Unsized,
    Prefix(Mark),
    Postfix(Mark),
    Binary(Mark),
    /// With the operator that comes before the `=`.
    Assign(Option<Mark>),
    /// Comes after the left operand of `&&` and `||`, and after the first two of `?:`. What follows may not run.
    Branch,
    Choose,
    Sequence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    Const,
    Attribute,
    Varying,
    Uniform,
    In,
    Out,
    InOut,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interpolation {
    Smooth,
    Flat,
    Linear,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Precision {
    Low,
    Medium,
    High,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Packing {
    #[default]
    Shared,
    Packed,
    Std140,
}

/// How `gl_FragCoord` counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Conventions {
    pub origin_upper_left: bool,
    pub pixel_center_integer: bool,
}

/// What a geometry shader has said about its primitives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Primitives {
    pub input: Option<GeometryInput>,
    pub output: Option<GeometryOutput>,
    pub max_vertices: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    pub location: Option<u32>,
    pub index: Option<u32>,
    pub packing: Option<Packing>,
    pub row_major: Option<bool>,
    pub conventions: Conventions,
    pub primitives: Primitives,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Qualifiers {
    pub invariant: bool,
    pub interpolation: Option<Interpolation>,
    pub layout: Layout,
    pub centroid: bool,
    /// A parameter's `const`, which can come with `in`.
    pub read_only: bool,
    pub storage: Option<Storage>,
    pub precision: Option<Precision>,
}

pub enum TypeName {
    BuiltIn(Type),
    Named(Symbol),
    /// The structure that was defined in place, by its number among the [`Item::Struct`]s.
    Defined(usize),
}

pub enum Brackets {
    None,
    Empty,
    Size(Expression),
}

pub struct TypeSpecifier {
    pub name: TypeName,
    pub brackets: Brackets,
    pub at: Position,
}

pub struct Declarator {
    pub name: Symbol,
    pub at: Position,
    pub brackets: Brackets,
    pub initializer: Option<Expression>,
}

/// Of variables, members, or one parameter. It may name nothing.
pub struct Declaration {
    pub qualifiers: Qualifiers,
    pub specifier: TypeSpecifier,
    pub declarators: Vec<Declarator>,
}

pub struct Block {
    pub qualifiers: Qualifiers,
    pub name: Symbol,
    pub members: Vec<Declaration>,
    pub instance: Option<Declarator>,
}

pub struct Signature {
    /// Its one declarator has the function's name.
    pub result: Declaration,
    pub parameters: Vec<Declaration>,
}

pub enum Item {
    /// It comes before the item that holds it.
    Struct {
        name: Option<Symbol>,
        members: Vec<Declaration>,
    },
    Variables(Box<Declaration>),
    Block(Box<Block>),
    DefaultPrecision(Precision, TypeSpecifier),
    /// Qualifiers and nothing else, such as `layout(points) in;`.
    Defaults(Qualifiers),
    Invariant(Symbol),
    Prototype(Box<Signature>),
    Function(Box<Signature>),
    EndFunction,
    Open,
    Close,
    Expression(Expression),
    If(Expression),
    Else,
    EndIf,
    /// A loop holds one `Body`, with a `While` or a step before or after that.
    Loop,
    While(Expression),
    Body,
    EndBody,
    EndLoop,
    Switch(Expression),
    /// `default` has no label.
    Case(Option<Expression>),
    EndSwitch,
    Break,
    Continue,
    Discard,
    Return(Option<Expression>),
}
