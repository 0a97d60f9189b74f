//! Parses an instruction and its operands.

use super::parse::{Parser, Variable};
use super::syntax::{
    Destination, Instruction, Opcode, Operands, Pick, Readable, Selector, Source, TextureUse, Writable,
};
use super::token::Token;
use super::{LIMITS, Outcome, Target};
use crate::limits;
use ferrogl_shader::TextureShape;

impl<'a> Parser<'a> {
    pub fn instruction(&mut self, name: &'a str) -> Outcome {
        let stem = self.without_saturation(name);
        let Some((opcode, operands)) = Opcode::named(stem, self.target) else {
            return self.tokens.fault(format!("`{name}` is not an instruction of this kind of program"));
        };
        let mut instruction = Instruction { opcode, destination: None, sources: Vec::new(), texture: None };
        if opcode != Opcode::Kil {
            instruction.destination = Some(self.destination(opcode, stem != name)?);
            self.tokens.symbol(b',')?;
        }
        match operands {
            Operands::Vectors(count) | Operands::Scalars(count) => {
                for number in 0..count {
                    if number > 0 {
                        self.tokens.symbol(b',')?;
                    }
                    instruction.sources.push(self.source(operands == Operands::Scalars(count))?);
                }
            }
            Operands::ExtendedSwizzle => instruction.sources.push(self.extended_swizzle()?),
            Operands::Texture => {
                instruction.sources.push(self.source(false)?);
                instruction.texture = Some(self.texture()?);
            }
        }
        self.usage.instructions += 1;
        if opcode == Opcode::Kil || operands == Operands::Texture {
            self.usage.texture_instructions += 1;
        }
        self.syntax.instructions.push(instruction);
        Ok(())
    }

    fn destination(&mut self, opcode: Opcode, saturates: bool) -> Outcome<Destination> {
        let register = if opcode == Opcode::Arl {
            return Ok(Destination { register: Writable::Address(self.address()?), components: vec![0], saturates });
        } else if self.tokens.accept(Token::Word("result")) {
            Writable::Output(self.tokens.output(self.target, &self.syntax.options)?)
        } else {
            match self.variable()? {
                Variable::Temporary(number) => Writable::Temporary(number),
                Variable::Output(output) => Writable::Output(output),
                _ => return self.tokens.fault("only a temporary or a result can be written"),
            }
        };
        let components = self.suffix()?.unwrap_or_else(|| vec![0, 1, 2, 3]);
        if !components.is_sorted_by(|a, b| a < b) {
            return self.tokens.fault("the components of a write mask must be in order");
        }
        Ok(Destination { register, components, saturates })
    }

    /// `A0.x`
    fn address(&mut self) -> Outcome<usize> {
        let Variable::Address(number) = self.variable()? else {
            return self.tokens.fault("this is not an address register");
        };
        self.tokens.member(&[("x", number)])
    }

    /// The numbers of the components, whose letters must all be of one set.
    fn components(&self, letters: &str) -> Option<Vec<u8>> {
        let sets: &[&str] = if self.target == Target::Fragment { &["xyzw", "rgba"] } else { &["xyzw"] };
        sets.iter().find_map(|set| letters.chars().map(|letter| set.find(letter).map(|at| at as u8)).collect())
    }

    fn suffix(&mut self) -> Outcome<Option<Vec<u8>>> {
        if !self.tokens.accept_symbol(b'.') {
            return Ok(None);
        }
        let letters = self.tokens.word("components")?;
        match self.components(letters) {
            None => self.tokens.fault(format!("`{letters}` does not name components")),
            components => Ok(components),
        }
    }

    fn source(&mut self, is_scalar: bool) -> Outcome<Source> {
        let negated = self.tokens.sign();
        let register = self.readable()?;
        let components = match self.suffix()?.as_deref() {
            Some(&[only]) => [only; 4],
            _ if is_scalar => return self.tokens.fault("the operand must be one component, such as `.x`"),
            Some(&[x, y, z, w]) => [x, y, z, w],
            Some(_) => return self.tokens.fault("a swizzle has one component or four"),
            None => [0, 1, 2, 3],
        };
        Ok(Source { register, selectors: components.map(|at| Selector { pick: Pick::Component(at), negated }) })
    }

    fn extended_swizzle(&mut self) -> Outcome<Source> {
        let register = self.readable()?;
        let mut selectors = [Selector { pick: Pick::Constant(0.0), negated: false }; 4];
        let mut letters = String::new();
        for selector in &mut selectors {
            self.tokens.symbol(b',')?;
            selector.negated = self.tokens.sign();
            let pick = match self.tokens.take() {
                Token::Integer("0") => Some(Pick::Constant(0.0)),
                Token::Integer("1") => Some(Pick::Constant(1.0)),
                Token::Word(letter) if letter.len() == 1 => {
                    letters.push_str(letter);
                    self.components(&letters).and_then(|mut all| all.pop()).map(Pick::Component)
                }
                _ => None,
            };
            let Some(pick) = pick else { return self.tokens.fault("expected 0, 1 or a component of the same set") };
            selector.pick = pick;
        }
        Ok(Source { register, selectors })
    }

    fn readable(&mut self) -> Outcome<Readable> {
        match self.tokens.next {
            Token::Word("program" | "state") | Token::Symbol(b'{') | Token::Integer(_) | Token::Float(_) => {
                self.single_parameter().map(Readable::Parameter)
            }
            Token::Word(word) if word == self.input_word() => {
                self.tokens.take();
                self.input().map(Readable::Input)
            }
            _ => match self.variable()? {
                Variable::Temporary(number) => Ok(Readable::Temporary(number)),
                Variable::Input(input) => Ok(Readable::Input(input)),
                Variable::Parameter(parameter) => Ok(Readable::Parameter(parameter)),
                Variable::Array(array) => self.element(array),
                Variable::Address(_) | Variable::Output(_) => self.tokens.fault("this register cannot be read"),
            },
        }
    }

    fn element(&mut self, array: usize) -> Outcome<Readable> {
        self.tokens.symbol(b'[')?;
        let element = if matches!(self.tokens.next, Token::Word(_)) {
            let address = self.address()?;
            self.index_by_address(array)?;
            let mut offset = 0;
            if self.tokens.next != Token::Symbol(b']') {
                let Token::Symbol(b'+' | b'-') = self.tokens.next else { return self.tokens.expected("`]`") };
                let sign = if self.tokens.sign() { -1 } else { 1 };
                // The grammar stops at 64, but compilers write offsets to any element.
                offset = sign * self.tokens.integer(LIMITS.parameters + 1, "offsets")? as i32;
            }
            Readable::Relative { array, address, offset }
        } else {
            let elements = &self.syntax.arrays[array];
            Readable::Parameter(elements[self.tokens.integer(elements.len(), "elements")?])
        };
        self.tokens.symbol(b']')?;
        Ok(element)
    }

    /// `, texture[n], 2D`
    fn texture(&mut self) -> Outcome<usize> {
        self.tokens.symbol(b',')?;
        if !self.tokens.accept(Token::Word("texture")) {
            return self.tokens.expected("`texture`");
        }
        let unit = self.tokens.optional_index(limits::TEXTURE_IMAGE_UNITS as usize, "texture image units")?;
        self.tokens.symbol(b',')?;
        let name = self.tokens.word("a texture target")?;
        let plain = name.strip_prefix("SHADOW").filter(|_| self.syntax.options.shadow).unwrap_or(name);
        let shadow = plain != name;
        let shape = match plain {
            "1D" => TextureShape::Line,
            "2D" => TextureShape::Plane,
            "RECT" => TextureShape::Rectangle,
            "3D" if !shadow => TextureShape::Volume,
            "CUBE" if !shadow => TextureShape::Cube,
            _ => return self.tokens.fault(format!("`{name}` is not a texture target")),
        };
        let (wanted, textures) = (TextureUse { unit, shape, shadow }, &mut self.syntax.textures);
        match textures.iter().position(|known| known.unit == unit) {
            Some(known) if textures[known] == wanted => Ok(known),
            Some(_) => self.tokens.fault(format!("texture unit {unit} is used with two targets")),
            None => {
                textures.push(wanted);
                Ok(textures.len() - 1)
            }
        }
    }
}
