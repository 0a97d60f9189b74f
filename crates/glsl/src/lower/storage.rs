//! Where the words of each variable are kept, and how one is read and written.

use ferrogl_shader::{Array, Error, Input, Output, Type as Word, Value, Variable};

use super::Lowerer;
use super::place::{Index, Root};
use crate::builtin::state::StateWord;
use crate::code::joined::{Global, Home};
use crate::code::{Unit, Uses, VariableId};
use crate::types::Type;
use crate::{DEFAULT_BLOCK, STATE_BLOCK, State, ValueType};

pub enum Storage {
    /// A variable that never changes is just its first value.
    Fixed(Vec<Value>),
    Variables(Vec<Variable>),
    /// With the type of each word.
    Array(Array, Vec<ValueType>),
    /// At the home of its global. With the type of each word of one instance.
    Linked(Vec<ValueType>),
}

fn word_type(ty: ValueType) -> Word {
    match ty {
        ValueType::Numeric { scalar, .. } => scalar.in_ir(),
        ValueType::Sampler(_) => Word::Int,
    }
}

fn zeros(types: &[ValueType]) -> Vec<Value> {
    types.iter().map(|&ty| Value::from_bits(word_type(ty), 0)).collect()
}

impl<'a> Lowerer<'a> {
    fn global(&self, variable: VariableId) -> Option<&'a Global<'a>> {
        self.joined.globals.get(self.storage_of[self.frame.unit][variable])
    }

    /// An array that was never given a size is as long as its indices need.
    pub(super) fn variable_type(&self, variable: VariableId) -> Type {
        let declared = &self.joined.units[self.frame.unit].variables[variable];
        self.global(variable).map_or(declared.ty.at_least(declared.least_length), |global| global.ty)
    }

    fn word_types(&mut self, unit: &Unit, ty: Type) -> Vec<ValueType> {
        self.work += ty.words() as usize * (1 + unit.structs.contents(ty).depth);
        unit.structs.word_types(ty)
    }

    pub(super) fn zeros(&mut self, ty: Type) -> Vec<Value> {
        zeros(&self.word_types(self.joined.units[self.frame.unit], ty))
    }

    fn private_storage(&mut self, types: Vec<ValueType>, uses: Uses) -> Storage {
        if !uses.written && !uses.indexed {
            return Storage::Fixed(zeros(&types));
        }
        self.private_words += types.len();
        if uses.indexed {
            return Storage::Array(self.ir.array(types.len() as u32), types);
        }
        Storage::Variables(types.into_iter().map(|ty| self.ir.variable(word_type(ty))).collect())
    }

    pub(super) fn add_globals(&mut self) -> Result<(), Error> {
        for (index, global) in self.joined.globals.iter().enumerate().filter(|(_, global)| global.active) {
            self.work += global.words() as usize;
            self.check()?;
            let types = self.word_types(global.unit, global.ty);
            let all_types = || types.repeat(global.instances.unwrap_or(1) as usize);
            self.storages[index] = Some(match &global.home {
                Home::Private => self.private_storage(all_types(), global.uses),
                Home::Outputs(outputs) => {
                    let outputs = outputs.iter().zip(all_types());
                    Storage::Variables(outputs.map(|(&output, ty)| self.ir.output(output, word_type(ty))).collect())
                }
                _ => Storage::Linked(types),
            });
            match (&global.home, global.initial) {
                (Home::Private, Some(initial)) => self.fill(index, initial.to_vec()),
                // A path that does not write the depth keeps the fragment's own.
                (Home::Outputs(outputs), _) if outputs[0] == Output::Depth && global.uses.written => {
                    let depth = self.ir.input(Input::FragCoord(2), Word::Float);
                    self.fill(index, vec![depth]);
                }
                _ => {}
            }
        }
        self.check()
    }

    fn fill(&mut self, storage: usize, words: Vec<Value>) {
        self.work += words.len();
        match &mut self.storages[storage] {
            Some(Storage::Fixed(old)) => *old = words,
            _ => (0..).zip(words).for_each(|(word, value)| self.store_word(&Root::Storage(storage), word, &[], value)),
        }
    }

    /// Gives a variable its first value, or zeros. No function calls itself, so all calls share a local's storage.
    pub(super) fn declare(&mut self, variable: VariableId, words: Option<Vec<Value>>) {
        let (storage, ty) = (self.storage_of[self.frame.unit][variable], self.variable_type(variable));
        let unit = self.joined.units[self.frame.unit];
        let is_new = self.storages[storage].is_none();
        if is_new {
            let types = self.word_types(unit, ty);
            self.storages[storage] = Some(self.private_storage(types, unit.variables[variable].uses));
        }
        if words.is_some() || !is_new || self.is_in_loop() {
            let words = words.unwrap_or_else(|| self.zeros(ty));
            self.fill(storage, words);
        }
    }

    /// Whether a word can be found by arithmetic. Elsewhere, an index chooses among all the words that it could name.
    pub(super) fn has_addresses(&self, root: &Root) -> bool {
        let &Root::Storage(storage) = root else { return false };
        match &self.storages[storage] {
            Some(Storage::Array(..)) => true,
            Some(Storage::Linked(_)) => {
                matches!(self.joined.globals[storage].home, Home::Default(_) | Home::Block { .. })
            }
            _ => false,
        }
    }

    /// `place` says where a word of the variable is. It is linear in each index.
    fn address(&mut self, word: u32, indices: &[Index], place: impl Fn(u32) -> u32) -> Value {
        let moved = indices.iter().fold(Value::int(0), |sum, index| {
            let distance = self.ir.mul(index.value, place(word + index.stride) - place(word));
            self.ir.add(sum, distance)
        });
        self.ir.add(moved, place(word))
    }

    pub(super) fn load_word(&mut self, root: &Root, word: u32, indices: &[Index]) -> Value {
        let storage = match root {
            Root::Value(words) => return words[word as usize],
            Root::Storage(storage) => *storage,
        };
        match self.storages[storage].as_ref().expect("a variable is declared before it is used") {
            Storage::Fixed(words) => words[word as usize],
            Storage::Variables(variables) => self.ir.load(variables[word as usize]),
            &Storage::Array(array, ref types) => {
                let ty = word_type(types[word as usize]);
                let address = self.address(word, indices, |word| word);
                self.ir.load_element(array, address, ty)
            }
            Storage::Linked(types) => {
                let ty = types[word as usize % types.len()];
                self.load_linked(&self.joined.globals[storage].home, word, indices, ty)
            }
        }
    }

    fn load_linked(&mut self, home: &Home, word: u32, indices: &[Index], ty: ValueType) -> Value {
        match *home {
            Home::Inputs(ref inputs) => self.input(inputs[word as usize], word_type(ty)),
            Home::State(ref words) => self.state(words[word as usize]),
            // The value of a sampler is the place of its uniform.
            Home::Default(first) => {
                let address = self.address(word, indices, |word| first + word);
                let ValueType::Sampler(sampler) = ty else {
                    return self.ir.uniform(DEFAULT_BLOCK, address, word_type(ty));
                };
                let places = indices.iter().fold(vec![first + word], |places, index| {
                    let moved = |position| places.iter().map(move |place| place + position * index.stride);
                    (0..index.count).flat_map(moved).collect()
                });
                self.work += places.len();
                self.samplers.entry(sampler).or_default().extend(&places);
                if !indices.is_empty() {
                    self.indexed_samplers.insert(address, places.into_iter().collect());
                }
                address
            }
            Home::Block { first, ref places } => {
                let (block, word) = (first + (word / places.len() as u32) as u8, word % places.len() as u32);
                let stages = self.used.blocks.entry(block).or_default();
                *stages = stages.with(self.joined.stage);
                let address = self.address(word, indices, |word| places[word as usize]);
                self.ir.uniform(block, address, word_type(ty))
            }
            Home::Private | Home::Outputs(_) => unreachable!("these have storage of their own"),
        }
    }

    fn input(&mut self, input: Input, ty: Word) -> Value {
        let (mut value, conventions) = (self.ir.input(input, ty), self.joined.conventions);
        if input == Input::FragCoord(1) && conventions.origin_upper_left {
            let height = self.state(StateWord { row: State::FramebufferHeight, component: 0 });
            value = self.ir.sub(height, value);
        }
        if matches!(input, Input::FragCoord(0 | 1)) && conventions.pixel_center_integer {
            value = self.ir.sub(value, 0.5);
        }
        value
    }

    fn state(&mut self, StateWord { row, component }: StateWord) -> Value {
        let number = *self.used.rows.entry(row).or_insert_with(|| {
            self.used.state.push(row);
            self.used.state.len() as u32 - 1
        });
        self.ir.uniform(STATE_BLOCK, 4 * number + u32::from(component), Word::Float)
    }

    pub(super) fn store_word(&mut self, root: &Root, word: u32, indices: &[Index], value: Value) {
        let &Root::Storage(storage) = root else { unreachable!("only variables are written") };
        match self.storages[storage] {
            Some(Storage::Variables(ref variables)) => self.ir.store(variables[word as usize], value),
            Some(Storage::Array(array, _)) => {
                let address = self.address(word, indices, |word| word);
                self.ir.store_element(array, address, value);
            }
            _ => unreachable!("the checker marks what is written"),
        }
    }
}
