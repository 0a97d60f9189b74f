//! Program binaries. Linking is quick, so a binary is the program's recipe, and loading one links it again.
//!
//! A binary is a row of fields, each with its length first, and then a checksum of them all.

use super::ShaderType;
use super::executable::{Recipe, WORD};
use crate::prelude::*;
use ferrogl_glsl::{FragDataBinding, LinkOptions, limits};
use std::sync::Arc;

/// The one value of `GL_PROGRAM_BINARY_FORMATS`.
pub const PROGRAM_BINARY_FORMAT: u32 = u32::from_be_bytes(*b"FeGL");

const MAKER: &str = concat!("ferrogl ", env!("CARGO_PKG_VERSION"));

struct Writer<F>(F);

impl<F: FnMut(&[u8])> Writer<F> {
    fn number(&mut self, number: impl TryInto<u32>) {
        self.0(&number.try_into().unwrap_or(u32::MAX).to_le_bytes());
    }

    fn field(&mut self, bytes: impl AsRef<[u8]>) {
        self.number(bytes.as_ref().len());
        self.0(bytes.as_ref());
    }

    fn list<T>(&mut self, items: &[T], write: impl Fn(&mut Self, &T)) {
        self.number(items.len());
        items.iter().for_each(|item| write(self, item));
    }

    fn recipe(&mut self, Recipe { shaders, options }: &Recipe) {
        self.field(MAKER);
        self.list(shaders, |out, compiled| {
            out.number(compiled.kind.to_gl());
            out.field(compiled.source.as_slice());
        });
        self.list(&options.attribute_bindings, |out, (name, location)| {
            out.field(name);
            out.number(*location);
        });
        self.list(&options.frag_data_bindings, |out, binding| {
            out.field(&binding.name);
            out.number(binding.location);
            out.number(binding.index);
        });
        self.list(&options.captured, |out, name| out.field(name));
        self.number(options.separate_buffers);
    }
}

pub(super) fn length(recipe: &Recipe) -> usize {
    let mut length = WORD;
    Writer(|bytes: &[u8]| length += bytes.len()).recipe(recipe);
    length
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn number(&mut self) -> Option<u32> {
        Some(u32::from_le_bytes(self.0.split_off(..WORD)?.try_into().ok()?))
    }

    fn number_below(&mut self, end: u32) -> Option<u32> {
        self.number().filter(|number| *number < end)
    }

    fn field(&mut self) -> Option<&'a [u8]> {
        let length = self.number()? as usize;
        self.0.split_off(..length)
    }

    fn name(&mut self) -> Option<String> {
        str::from_utf8(self.field()?).ok().map(str::to_owned)
    }

    fn list<T>(&mut self, read: impl Fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        (0..self.number()?).map(|_| read(self)).collect()
    }

    fn options(&mut self) -> Option<LinkOptions> {
        Some(LinkOptions {
            attribute_bindings: self.list(|rest| Some((rest.name()?, rest.number_below(limits::ATTRIBUTES)?)))?,
            frag_data_bindings: self.list(|rest| {
                let (name, location) = (rest.name()?, rest.number_below(limits::DRAW_BUFFERS)?);
                Some(FragDataBinding { name, location, index: rest.number_below(2)? })
            })?,
            captured: self.list(Self::name)?,
            separate_buffers: self.number()? != 0,
        })
    }
}

impl Context {
    /// `glProgramParameteri` with `GL_PROGRAM_BINARY_RETRIEVABLE_HINT`. Every binary can be had without it.
    pub fn program_binary_retrievable_hint(&mut self, program: u32, is_wanted: bool) -> Result {
        self.shader_objects()?.program(program)?.becomes_retrievable = is_wanted;
        Ok(())
    }

    /// `glGetProgramBinary`. Its format is [`PROGRAM_BINARY_FORMAT`].
    pub fn get_program_binary(&self, program: u32) -> Result<Vec<u8>> {
        let (executable, mut binary) = (self.linked(program)?, Vec::new());
        binary.try_reserve_exact(length(&executable.recipe))?;
        Writer(|bytes: &[u8]| binary.extend_from_slice(bytes)).recipe(&executable.recipe);
        binary.extend(crc32fast::hash(&binary).to_le_bytes());
        Ok(binary)
    }

    /// `glProgramBinary`. A binary that is damaged, or from another version, fails as a link does.
    pub fn program_binary(&mut self, program: u32, format: u32, binary: &[u8]) -> Result {
        self.shader_objects()?.program(program)?;
        if format != PROGRAM_BINARY_FORMAT {
            self.link_recipe(program, Err("error: the binary's format is unknown\n".to_owned()))?;
            return Err(Error::bad_enum(format, "a format of program binaries"));
        }
        let recipe = self.read_recipe(binary);
        self.link_recipe(program, recipe)
    }

    fn read_recipe(&self, binary: &[u8]) -> Result<Recipe, String> {
        let damaged = || "error: the binary is damaged\n".to_owned();
        let whole = binary.split_last_chunk().filter(|(fields, sum)| crc32fast::hash(fields).to_le_bytes() == **sum);
        let mut reader = Reader(whole.ok_or_else(damaged)?.0);
        if reader.field() != Some(MAKER.as_bytes()) {
            return Err(format!("error: the binary was not made by {MAKER}\n"));
        }
        let sources =
            reader.list(|rest| Some((ShaderType::find(rest.number()?)?, rest.field()?))).ok_or_else(damaged)?;
        let options = reader.options().ok_or_else(damaged)?;
        let compile = |(kind, source)| {
            self.compile_text(kind, Arc::new(try_copied(source).map_err(|error| format!("error: {error}\n"))?))
        };
        Ok(Recipe { shaders: sources.into_iter().map(compile).collect::<Result<_, _>>()?, options })
    }
}
