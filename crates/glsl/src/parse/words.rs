//! What each name means to the parser: the keywords, the names of types and the reserved words of each version.

use ferrogl_shader::TextureShape;

use super::syntax::{Interpolation, Precision, Storage};
use crate::language::{
    COORD_CONVENTIONS, DESKTOP, EVERYWHERE, LOCATIONS, Language, NEVER, NOWHERE, UNIFORM_BLOCKS, V120, V130, V150,
    Versions, since,
};
use crate::text::log::Result;
use crate::text::source::Position;
use crate::types::Type;
use crate::{Extension, SamplerType, Scalar};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Identifier,
    Reserved,
    Type(Type),
    Boolean(bool),
    Storage(Storage),
    Interpolation(Interpolation),
    Precision(Precision),
    Centroid,
    Invariant,
    Layout,
    DefaultPrecision,
    Struct,
    If,
    Else,
    For,
    While,
    Do,
    Switch,
    Case,
    Default,
    Break,
    Continue,
    Return,
    Discard,
}

struct Row {
    word: Word,
    keyword_in: Versions,
    /// Where it is no keyword, it is still no identifier in these.
    reserved_in: Versions,
}

const fn keyword(word: Word, keyword_in: Versions, reserved_in: Versions) -> Option<Row> {
    Some(Row { word, keyword_in, reserved_in })
}

const fn always(word: Word) -> Option<Row> {
    keyword(word, EVERYWHERE, NOWHERE)
}

const fn reserved(reserved_in: Versions) -> Option<Row> {
    keyword(Word::Reserved, NOWHERE, reserved_in)
}

pub fn classify(text: &str, language: &Language) -> Word {
    match row(text) {
        Some(row) if language.has(row.keyword_in) => row.word,
        Some(Row { word: Word::Layout, .. }) if language.has(LOCATIONS) || language.has(COORD_CONVENTIONS) => {
            Word::Layout
        }
        Some(row) if language.has(row.reserved_in) => Word::Reserved,
        _ => Word::Identifier,
    }
}

/// Fails if `text` is a keyword of other versions. That is the likeliest cause of an error near it.
pub fn check_keyword(text: &str, language: &Language, at: Position) -> Result<()> {
    let row = row(text).filter(|row| row.word != Word::Reserved && classify(text, language) != row.word);
    row.map_or(Ok(()), |row| language.require(row.keyword_in, at, format_args!("`{text}`")))
}

fn row(text: &str) -> Option<Row> {
    const PRECISIONS: Versions = since(130, 100);
    const BEFORE_ES_300: Versions = EVERYWHERE.dropped_from_es();
    let precision = |word| keyword(word, PRECISIONS, since(120, 100));
    match text {
        "void" => always(Word::Type(Type::VOID)),
        "float" => always(Word::Type(Type::FLOAT)),
        "int" => always(Word::Type(Type::INT)),
        "bool" => always(Word::Type(Type::BOOL)),
        "uint" => keyword(Word::Type(Type::UINT), V130, NOWHERE),
        "true" => always(Word::Boolean(true)),
        "false" => always(Word::Boolean(false)),
        "const" => always(Word::Storage(Storage::Const)),
        "uniform" => always(Word::Storage(Storage::Uniform)),
        "in" => always(Word::Storage(Storage::In)),
        "out" => always(Word::Storage(Storage::Out)),
        "inout" => always(Word::Storage(Storage::InOut)),
        "attribute" => keyword(Word::Storage(Storage::Attribute), BEFORE_ES_300, EVERYWHERE),
        "varying" => keyword(Word::Storage(Storage::Varying), BEFORE_ES_300, EVERYWHERE),
        "centroid" => keyword(Word::Centroid, V120, NOWHERE),
        "invariant" => keyword(Word::Invariant, since(120, 100), NOWHERE),
        "flat" => keyword(Word::Interpolation(Interpolation::Flat), V130, since(130, 100)),
        "smooth" => keyword(Word::Interpolation(Interpolation::Smooth), V130, NOWHERE),
        "noperspective" => keyword(Word::Interpolation(Interpolation::Linear), since(130, NEVER), V130),
        "layout" => keyword(Word::Layout, UNIFORM_BLOCKS, NOWHERE),
        "lowp" => precision(Word::Precision(Precision::Low)),
        "mediump" => precision(Word::Precision(Precision::Medium)),
        "highp" => precision(Word::Precision(Precision::High)),
        "precision" => precision(Word::DefaultPrecision),
        "struct" => always(Word::Struct),
        "if" => always(Word::If),
        "else" => always(Word::Else),
        "for" => always(Word::For),
        "while" => always(Word::While),
        "do" => always(Word::Do),
        "break" => always(Word::Break),
        "continue" => always(Word::Continue),
        "return" => always(Word::Return),
        "discard" => always(Word::Discard),
        "switch" => keyword(Word::Switch, V130, EVERYWHERE),
        "default" => keyword(Word::Default, V130, EVERYWHERE),
        "case" => keyword(Word::Case, V130, NOWHERE),
        "asm" | "class" | "union" | "enum" | "typedef" | "template" | "this" | "goto" | "inline" | "noinline"
        | "volatile" | "public" | "static" | "extern" | "external" | "interface" | "long" | "short" | "double"
        | "half" | "fixed" | "unsigned" | "input" | "output" | "hvec2" | "hvec3" | "hvec4" | "dvec2" | "dvec3"
        | "dvec4" | "fvec2" | "fvec3" | "fvec4" | "sampler3DRect" | "sizeof" | "cast" | "namespace" | "using" => {
            reserved(EVERYWHERE)
        }
        "packed" => reserved(BEFORE_ES_300),
        "superp" => reserved(since(130, 100)),
        "common" | "partition" | "active" | "filter" => reserved(V130),
        "row_major" => reserved(since(130, NEVER)),
        "coherent" | "restrict" | "readonly" | "writeonly" | "resource" | "atomic_uint" | "patch" | "sample"
        | "subroutine" => reserved(since(NEVER, 300)),
        _ => numeric_row(text).or_else(|| opaque_row(text)),
    }
}

/// Splits the letter that names a scalar from the start of a type's name.
fn scalar_prefix<'a>(text: &'a str, stem: &str) -> Option<(Scalar, &'a str)> {
    let scalar = match text.as_bytes().first()? {
        _ if text.starts_with(stem) => return Some((Scalar::Float, &text[stem.len()..])),
        b'i' => Scalar::Int,
        b'u' => Scalar::Uint,
        b'b' => Scalar::Bool,
        _ => return None,
    };
    Some((scalar, text[1..].strip_prefix(stem)?))
}

fn numeric_row(text: &str) -> Option<Row> {
    let (ty, versions) = match *text.as_bytes() {
        [b'm', b'a', b't', size @ b'2'..=b'4'] => (Type::matrix(size - b'0', size - b'0'), EVERYWHERE),
        [b'm', b'a', b't', columns @ b'2'..=b'4', b'x', rows @ b'2'..=b'4'] => {
            (Type::matrix(columns - b'0', rows - b'0'), V120)
        }
        _ => {
            let (scalar, size) = scalar_prefix(text, "vec")?;
            let &[size @ b'2'..=b'4'] = size.as_bytes() else { return None };
            (Type::vector(scalar, size - b'0'), if scalar == Scalar::Uint { V130 } else { EVERYWHERE })
        }
    };
    keyword(Word::Type(ty), versions, NOWHERE)
}

/// The samplers, and the images whose names are reserved.
fn opaque_row(text: &str) -> Option<Row> {
    let sampler = scalar_prefix(text, "sampler");
    let (result, rest) = sampler.or_else(|| scalar_prefix(text, "image")).filter(|named| named.0 != Scalar::Bool)?;
    let (rest, shadow) = rest.strip_suffix("Shadow").map_or((rest, false), |rest| (rest, true));
    let shape = match rest {
        "1D" => TextureShape::Line,
        "2D" => TextureShape::Plane,
        "2DRect" => TextureShape::Rectangle,
        "Cube" => TextureShape::Cube,
        "1DArray" => TextureShape::LineArray,
        "2DArray" => TextureShape::PlaneArray,
        "3D" if !shadow => TextureShape::Volume,
        "Buffer" if !shadow => TextureShape::Buffer,
        "2DMS" if !shadow => TextureShape::Multisample,
        "2DMSArray" if !shadow => TextureShape::MultisampleArray,
        _ => return None,
    };
    let float = result == Scalar::Float;
    let (keyword_in, reserved_in) = match shape {
        _ if shadow && !float => return None,
        _ if sampler.is_none() => return reserved(V130),
        TextureShape::Multisample | TextureShape::MultisampleArray => {
            (V150.or(Extension::TextureMultisample), since(150, 300))
        }
        TextureShape::Buffer => (since(140, NEVER), since(if float { 130 } else { 140 }, 300)),
        TextureShape::Rectangle if float => (since(140, NEVER).or(Extension::TextureRectangle), EVERYWHERE),
        TextureShape::Rectangle => (since(140, NEVER), since(140, 300)),
        TextureShape::Line if float => (DESKTOP, EVERYWHERE),
        TextureShape::LineArray if float => (since(130, NEVER).or(Extension::TextureArray), V130),
        TextureShape::Line | TextureShape::LineArray => (since(130, NEVER), V130),
        TextureShape::PlaneArray if float => (V130.or(Extension::TextureArray), NOWHERE),
        TextureShape::Plane | TextureShape::Cube if float && !shadow => (EVERYWHERE, NOWHERE),
        TextureShape::Plane | TextureShape::Volume if float => (since(110, 300), EVERYWHERE),
        _ => (V130, NOWHERE),
    };
    let ty = Type::of_sampler(SamplerType { shape, result, shadow });
    keyword(Word::Type(ty), keyword_in, reserved_in)
}
