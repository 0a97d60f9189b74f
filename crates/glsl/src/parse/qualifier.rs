//! The qualifiers before a type.

use super::Parser;
use super::syntax::{Layout, Node, Packing, Qualifiers, Storage};
use super::words::Word;
use crate::language::{COORD_CONVENTIONS, LOCATIONS, UNIFORM_BLOCKS, V150};
use crate::text::log::{Result, fail, require};
use crate::text::token::{Kind, Mark};
use crate::{GeometryInput, GeometryOutput, Scalar, Stage};

/// The order that qualifiers must come in. `layout` may come anywhere before `centroid`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Start,
    Invariant,
    Interpolation,
    Centroid,
    ReadOnly,
    Storage,
    Precision,
}

impl Parser<'_> {
    pub(super) fn qualifiers(&mut self, parameter: bool) -> Result<Qualifiers> {
        let (mut qualifiers, mut last) = (Qualifiers::default(), Rank::Start);
        loop {
            let token = self.peek();
            let rank = match self.word() {
                Some(Word::Layout) if last < Rank::Centroid && qualifiers.layout == Layout::default() => {
                    self.next += 1;
                    self.layout(&mut qualifiers.layout)?;
                    continue;
                }
                Some(Word::Layout) => Rank::Start,
                Some(Word::Invariant) => {
                    qualifiers.invariant = true;
                    Rank::Invariant
                }
                Some(Word::Interpolation(interpolation)) => {
                    qualifiers.interpolation = Some(interpolation);
                    Rank::Interpolation
                }
                Some(Word::Centroid) => {
                    qualifiers.centroid = true;
                    Rank::Centroid
                }
                Some(Word::Storage(Storage::Const)) if parameter => {
                    qualifiers.read_only = true;
                    Rank::ReadOnly
                }
                Some(Word::Storage(storage)) => {
                    qualifiers.storage = Some(storage);
                    Rank::Storage
                }
                Some(Word::Precision(precision)) => {
                    qualifiers.precision = Some(precision);
                    Rank::Precision
                }
                _ => return Ok(qualifiers),
            };
            require!(rank > last, token.at, "`{}` cannot follow the qualifiers before it", token.text(self.names));
            last = rank;
            self.next += 1;
        }
    }

    fn layout(&mut self, layout: &mut Layout) -> Result<()> {
        self.expect(Mark::OpenParen)?;
        loop {
            self.layout_entry(layout)?;
            if !self.accept(Mark::Comma) {
                return self.expect(Mark::CloseParen);
            }
        }
    }

    fn layout_entry(&mut self, layout: &mut Layout) -> Result<()> {
        const GEOMETRY: crate::language::Versions = V150.only_in(Stage::Geometry);
        let at = self.at();
        let Kind::Name(name) = self.peek().kind else { return Err(self.unexpected("a layout qualifier")) };
        self.next += 1;
        let text = &self.names[name];
        let name = if self.language.es { text.to_owned() } else { text.to_ascii_lowercase() };
        let before = layout.primitives;
        let primitives = &mut layout.primitives;
        match name.as_str() {
            "location" => layout.location = Some(self.layout_value()?),
            "index" => layout.index = Some(self.layout_value()?),
            "shared" => layout.packing = Some(Packing::Shared),
            "packed" => layout.packing = Some(Packing::Packed),
            "std140" => layout.packing = Some(Packing::Std140),
            "row_major" | "column_major" => layout.row_major = Some(name == "row_major"),
            "origin_upper_left" => layout.conventions.origin_upper_left = true,
            "pixel_center_integer" => layout.conventions.pixel_center_integer = true,
            "max_vertices" => primitives.max_vertices = Some(self.layout_value()?),
            "points" => {
                (primitives.input, primitives.output) = (Some(GeometryInput::Points), Some(GeometryOutput::Points))
            }
            "lines" => primitives.input = Some(GeometryInput::Lines),
            "lines_adjacency" => primitives.input = Some(GeometryInput::LinesAdjacency),
            "triangles" => primitives.input = Some(GeometryInput::Triangles),
            "triangles_adjacency" => primitives.input = Some(GeometryInput::TrianglesAdjacency),
            "line_strip" => primitives.output = Some(GeometryOutput::LineStrip),
            "triangle_strip" => primitives.output = Some(GeometryOutput::TriangleStrip),
            _ => fail!(at, "`{text}` is not a layout qualifier"),
        }
        let versions = match name.as_str() {
            "location" => LOCATIONS,
            "index" if self.language.es => V150,
            "index" => LOCATIONS,
            "shared" | "packed" | "std140" | "row_major" | "column_major" => UNIFORM_BLOCKS,
            "origin_upper_left" | "pixel_center_integer" => COORD_CONVENTIONS.only_in(Stage::Fragment),
            "max_vertices" => GEOMETRY,
            _ => {
                let first = before.input.is_none() && before.output.is_none();
                require!(first, at, "a layout can name only one kind of primitive");
                GEOMETRY
            }
        };
        self.language.require(versions, at, format_args!("the layout qualifier `{text}`"))
    }

    fn layout_value(&mut self) -> Result<u32> {
        self.expect(Mark::Assign)?;
        if let Kind::Number(text) = self.peek().kind
            && let Node::Literal(Scalar::Int | Scalar::Uint, value) = self.number(&self.names[text], self.at())?
        {
            self.next += 1;
            return Ok(value);
        }
        Err(self.unexpected("an integer"))
    }
}
