//! Declarations of variables, structures, blocks and functions.

use super::Parser;
use super::syntax::{
    Block, Brackets, Declaration, Declarator, Item, Qualifiers, Signature, Storage, TypeName, TypeSpecifier,
};
use super::words::Word;
use crate::language::since;
use crate::text::log::{Result, nest, require};
use crate::text::names::Symbol;
use crate::text::source::Position;
use crate::text::token::{Kind, Mark};
use crate::types::Type;

/// A structure whose `}` has not come.
struct OpenStruct {
    name: Option<Symbol>,
    at: Position,
    members: Vec<Declaration>,
    /// Those of the member that is being read.
    qualifiers: Qualifiers,
}

impl Parser<'_> {
    /// Whether a declaration comes next, and not an expression.
    pub(super) fn at_declaration(&self) -> bool {
        match self.word() {
            Some(Word::Identifier | Word::Type(_)) => {}
            Some(Word::Storage(_) | Word::Interpolation(_) | Word::Precision(_)) => return true,
            Some(Word::Centroid | Word::Invariant | Word::Layout | Word::DefaultPrecision | Word::Struct) => {
                return true;
            }
            _ => return false,
        }
        // A type is followed by a name, maybe after brackets.
        let (mut distance, mut depth) = (1, 0);
        loop {
            match self.ahead(distance).kind {
                Kind::Mark(Mark::OpenBracket) => depth += 1,
                Kind::Mark(Mark::CloseBracket) if depth > 0 => depth -= 1,
                Kind::Mark(Mark::Semicolon) | Kind::End => return self.word() != Some(Word::Identifier),
                kind if depth == 0 => return matches!(kind, Kind::Name(_)),
                _ => {}
            }
            distance += 1;
        }
    }

    /// Reads a declaration and its `;`. It returns true after the `{` of a function's body, which must be `global`.
    pub(super) fn declaration(&mut self, global: bool) -> Result<bool> {
        let at = self.at();
        if self.accept_word(Word::DefaultPrecision) {
            let Some(Word::Precision(precision)) = self.word() else { return Err(self.unexpected("a precision")) };
            self.next += 1;
            let specifier = self.type_specifier()?;
            self.emit(Item::DefaultPrecision(precision, specifier), at);
            return self.expect(Mark::Semicolon).map(|()| false);
        }
        let qualifiers = self.qualifiers(false)?;
        let name_then = |mark| self.word() == Some(Word::Identifier) && self.ahead(1).is(mark);
        if qualifiers.storage.is_some() && self.peek().is(Mark::Semicolon) {
            self.emit(Item::Defaults(qualifiers), at);
        } else if matches!(qualifiers.storage, Some(Storage::In | Storage::Out | Storage::Uniform))
            && name_then(Mark::OpenBrace)
        {
            self.block(qualifiers)?;
        } else if qualifiers == (Qualifiers { invariant: true, ..Qualifiers::default() })
            && (name_then(Mark::Semicolon) || name_then(Mark::Comma))
        {
            for declarator in self.declarators(false)? {
                self.emit(Item::Invariant(declarator.name), declarator.at);
            }
        } else {
            let specifier = self.type_specifier()?;
            let is_function = self.ahead(1).is(Mark::OpenParen) && !self.peek().is(Mark::Semicolon);
            let declarators = if self.peek().is(Mark::Semicolon) { Vec::new() } else { self.declarators(true)? };
            let declaration = Declaration { qualifiers, specifier, declarators };
            if is_function {
                let at = declaration.declarators[0].at;
                let signature = Box::new(Signature { result: declaration, parameters: self.parameters()? });
                if global && self.accept(Mark::OpenBrace) {
                    self.emit(Item::Function(signature), at);
                    return Ok(true);
                }
                self.emit(Item::Prototype(signature), at);
            } else {
                self.emit(Item::Variables(Box::new(declaration)), at);
            }
        }
        self.expect(Mark::Semicolon).map(|()| false)
    }

    fn brackets(&mut self) -> Result<Brackets> {
        if !self.accept(Mark::OpenBracket) {
            return Ok(Brackets::None);
        }
        let size = if self.peek().is(Mark::CloseBracket) { None } else { Some(self.single_expression()?) };
        self.expect(Mark::CloseBracket)?;
        require!(!self.peek().is(Mark::OpenBracket), self.at(), "{} has no arrays of arrays", self.language);
        Ok(size.map_or(Brackets::Empty, Brackets::Size))
    }

    pub(super) fn declarator(&mut self, initialized: bool) -> Result<Declarator> {
        let (at, name, brackets) = (self.at(), self.identifier()?, self.brackets()?);
        let initializer = if initialized && self.accept(Mark::Assign) { Some(self.single_expression()?) } else { None };
        Ok(Declarator { name, at, brackets, initializer })
    }

    fn declarators(&mut self, initialized: bool) -> Result<Vec<Declarator>> {
        let mut declarators = vec![self.declarator(initialized)?];
        while self.accept(Mark::Comma) {
            declarators.push(self.declarator(initialized)?);
        }
        Ok(declarators)
    }

    /// The names of a member whose type has been read, and its `;`.
    fn member(&mut self, qualifiers: Qualifiers, specifier: TypeSpecifier) -> Result<Declaration> {
        let declarators = self.declarators(false)?;
        self.expect(Mark::Semicolon)?;
        Ok(Declaration { qualifiers, specifier, declarators })
    }

    /// Reads a type. It emits the structures that are defined in it, the innermost first.
    pub(super) fn type_specifier(&mut self) -> Result<TypeSpecifier> {
        let mut open: Vec<OpenStruct> = Vec::new();
        loop {
            if let Some(outer) = open.last_mut() {
                outer.qualifiers = self.qualifiers(false)?;
            }
            let at = self.at();
            let name = match (self.word(), self.peek().kind) {
                (Some(Word::Type(ty)), _) => TypeName::BuiltIn(ty),
                (Some(Word::Identifier), Kind::Name(name)) => TypeName::Named(name),
                (Some(Word::Struct), _) => {
                    let allowed = open.is_empty() || self.language.is_110();
                    require!(allowed, at, "in {} a structure cannot be defined inside another", self.language);
                    nest(open.len(), at, "structures")?;
                    self.next += 1;
                    let name = if self.peek().is(Mark::OpenBrace) { None } else { Some(self.identifier()?) };
                    self.expect(Mark::OpenBrace)?;
                    open.push(OpenStruct { name, at, members: Vec::new(), qualifiers: Qualifiers::default() });
                    continue;
                }
                _ => return Err(self.unexpected("a type")),
            };
            self.next += 1;
            let mut specifier = TypeSpecifier { name, brackets: self.brackets()?, at };
            loop {
                let Some(mut outer) = open.pop() else { return Ok(specifier) };
                outer.members.push(self.member(outer.qualifiers, specifier)?);
                if !self.accept(Mark::CloseBrace) {
                    open.push(outer);
                    break;
                }
                self.emit(Item::Struct { name: outer.name, members: outer.members }, outer.at);
                specifier = TypeSpecifier { name: TypeName::Defined(self.structs), brackets: self.brackets()?, at };
                self.structs += 1;
            }
        }
    }

    fn block(&mut self, qualifiers: Qualifiers) -> Result<()> {
        let (at, name) = (self.at(), self.identifier()?);
        self.expect(Mark::OpenBrace)?;
        let mut members = Vec::new();
        while members.is_empty() || !self.accept(Mark::CloseBrace) {
            let qualifiers = self.qualifiers(false)?;
            let is_refused = self.word() == Some(Word::Struct) && self.language.has(since(150, 300));
            require!(!is_refused, self.at(), "in {} a structure cannot be defined inside a block", self.language);
            let specifier = self.type_specifier()?;
            members.push(self.member(qualifiers, specifier)?);
        }
        let instance = if self.peek().is(Mark::Semicolon) { None } else { Some(self.declarator(false)?) };
        self.emit(Item::Block(Box::new(Block { qualifiers, name, members, instance })), at);
        Ok(())
    }

    /// Skips a `void` that stands for an empty list.
    pub(super) fn skip_void(&mut self) {
        if self.ahead(1).is(Mark::CloseParen) {
            self.accept_word(Word::Type(Type::VOID));
        }
    }

    fn parameters(&mut self) -> Result<Vec<Declaration>> {
        self.expect(Mark::OpenParen)?;
        self.skip_void();
        let mut parameters = Vec::new();
        while !self.accept(Mark::CloseParen) {
            if !parameters.is_empty() {
                self.expect(Mark::Comma)?;
            }
            let (qualifiers, specifier) = (self.qualifiers(true)?, self.type_specifier()?);
            let declarators = if self.word().is_some() { vec![self.declarator(false)?] } else { Vec::new() };
            parameters.push(Declaration { qualifiers, specifier, declarators });
        }
        Ok(parameters)
    }
}
