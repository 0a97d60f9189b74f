//! Sets and reads the uniforms of the default block.

use super::executable::{Executable, Place, WORD};
use super::typed::{UniformForm, UniformValue};
use crate::prelude::*;
use ferrogl_glsl::{Scalar, ValueType, limits};
use std::sync::Arc;

/// The values of one command.
#[derive(Clone, Copy)]
struct Given<'a> {
    form: UniformForm,
    /// Each matrix comes row by row.
    is_transposed: bool,
    words: &'a [u32],
}

impl Given<'_> {
    fn value_type(&self) -> ValueType {
        let UniformForm { scalar, columns, rows } = self.form;
        ValueType::Numeric { scalar, columns, rows }
    }

    /// Drops the values past the end of the uniform, and checks the others.
    #[inline]
    fn fitted(self, place: &Place) -> Result<Self> {
        let (name, wanted, given) = (&place.uniform.name, place.uniform.value_type, self.value_type());
        let fits = match wanted {
            ValueType::Numeric { scalar: Scalar::Bool, rows, .. } => self.form.columns == 1 && self.form.rows == rows,
            ValueType::Numeric { .. } => given == wanted,
            ValueType::Sampler(_) => self.form == i32::FORM,
        };
        ensure!(fits, InvalidOperation, "uniform {name} is of the type {wanted}, but this command sets {given}");
        let components = wanted.components() as usize;
        let is_too_many = place.uniform.array_size.is_none() && self.words.len() > components;
        ensure!(!is_too_many, InvalidOperation, "uniform {name} is no array, so it takes one value");
        let words = &self.words[..self.words.len().min(place.elements_left * components)];
        if matches!(wanted, ValueType::Sampler(_)) {
            const UNITS: u32 = limits::COMBINED_TEXTURE_IMAGE_UNITS;
            for &unit in words {
                ensure!(unit < UNITS, InvalidValue, "sampler {name} gets unit {}, but there are {UNITS}", unit as i32);
            }
        }
        Ok(Self { words, ..self })
    }

    /// The word that is stored at `index`, counted from the first.
    fn stored(&self, index: usize, is_boolean: bool) -> u32 {
        let (columns, rows) = (usize::from(self.form.columns), usize::from(self.form.rows));
        let (matrix, column, row) = (index / (columns * rows), index / rows % columns, index % rows);
        let word = self.words[if self.is_transposed { (matrix * rows + row) * columns + column } else { index }];
        match self.form.scalar {
            Scalar::Float if is_boolean => (f32::from_bits(word) != 0.0).into(),
            _ if is_boolean => (word != 0).into(),
            _ => word,
        }
    }
}

impl Context {
    /// `glUniform*` and `glUniformMatrix*`, for the program in use. The location -1 is ignored.
    pub fn uniform<T: UniformValue>(&mut self, location: i32, value: T) -> Result {
        self.uniform_array(location, &[value])
    }

    /// [`uniform`](Self::uniform) by name. It is an error if the program in use has no such active uniform.
    pub fn set_uniform<T: UniformValue>(&mut self, name: &str, value: T) -> Result {
        let location = self.program.in_use()?.uniform_location(name);
        self.uniform(location.ok_or_else(|| gl_error!(InvalidValue, "the program uses no uniform {name}"))?, value)
    }

    /// `glUniform*v`: the elements of an array, from the one at `location` on. Those past its end are ignored.
    pub fn uniform_array<T: UniformValue>(&mut self, location: i32, values: &[T]) -> Result {
        self.uniform_words(location, T::FORM, false, bytemuck::cast_slice(values))
    }

    /// With `is_transposed`, each matrix comes row by row.
    pub(crate) fn uniform_words(
        &mut self,
        location: i32,
        form: UniformForm,
        is_transposed: bool,
        words: &[u32],
    ) -> Result {
        if self.is_compiling() {
            let copy = try_copied(words)?;
            return self.compile(move |gl| gl.uniform_words(location, form, is_transposed, &copy));
        }
        self.outside_begin()?;
        let may_transpose = || !self.api().is_es() || self.api().is_at_least(3, 0);
        ensure!(!is_transposed || may_transpose(), InvalidValue, "OpenGL ES 2.0 transposes no matrix");
        self.flush_vertices();
        let executable = self.program.in_use()?;
        if location != -1 {
            self.dirty |= executable.store(location, Given { form, is_transposed, words })?;
        }
        Ok(())
    }

    /// `glGetUniform*v`: one element of an array. A matrix comes column by column.
    pub fn get_uniform(&self, program: u32, location: i32) -> Result<Value> {
        let executable = self.linked(program)?;
        let place = executable.place(location)?;
        let values = executable.values.lock();
        let words = (0..place.uniform.value_type.components() as usize).map(|at| values.word(place.word + at));
        Ok(match place.uniform.value_type {
            ValueType::Numeric { scalar: Scalar::Float, .. } => words.map(f32::from_bits).collect(),
            ValueType::Numeric { scalar: Scalar::Bool, .. } => words.map(|word| word != 0).collect(),
            ValueType::Numeric { scalar: Scalar::Uint, .. } => words.collect(),
            _ => words.map(|word| word as i32).collect(),
        })
    }
}

impl Executable {
    /// Returns what the next draw must bring up to date.
    #[inline]
    fn store(&self, location: i32, given: Given) -> Result<Dirty> {
        let place = self.place(location)?;
        let given = given.fitted(&place)?;
        let is_boolean = matches!(place.uniform.value_type, ValueType::Numeric { scalar: Scalar::Bool, .. });
        let converted: Vec<u32>;
        let new = if is_boolean || given.is_transposed {
            converted = (0..given.words.len()).map(|index| given.stored(index, is_boolean)).collect();
            &converted
        } else {
            given.words
        };
        let mut values = self.values.lock();
        values.is_set[place.index] = true;
        let bytes: &[u8] = bytemuck::cast_slice(new);
        if values.bytes(place.word, new.len()) == bytes {
            return Ok(Dirty::NONE);
        }
        if Arc::strong_count(&values.default_block) > 1 {
            values.default_block = Arc::new(try_copied(&values.default_block)?);
        }
        Arc::make_mut(&mut values.default_block)[place.word * WORD..][..bytes.len()].copy_from_slice(bytes);
        let is_sampler = matches!(place.uniform.value_type, ValueType::Sampler(_));
        Ok(if is_sampler { Dirty::UNIFORMS | Dirty::SAMPLER_UNITS } else { Dirty::UNIFORMS })
    }
}
