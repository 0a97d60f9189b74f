//! Parts of variables and of values. An index that is out of bounds counts as the nearest one inside.

use ferrogl_shader::Value;

use super::Lowerer;
use crate::builtin::operators::Typed;
use crate::code::VariableId;
use crate::code::step::{Op, Swizzle};
use crate::types::Type;

pub enum Root {
    /// By its index.
    Storage(usize),
    Value(Vec<Value>),
}

/// An index that is known only at run time.
pub struct Index {
    pub value: Value,
    /// In words.
    pub stride: u32,
    pub count: u32,
}

pub struct Place {
    pub root: Root,
    pub ty: Type,
    /// Its first word, if all the indices are zero.
    offset: u32,
    pub indices: Vec<Index>,
    swizzle: Option<Swizzle>,
}

/// One of the places that indices can come to.
struct Candidate {
    offset: u32,
    is_chosen: Value,
}

impl Place {
    fn whole(root: Root, ty: Type) -> Place {
        Place { root, ty, offset: 0, indices: Vec::new(), swizzle: None }
    }

    pub fn of_value(value: Typed) -> Place {
        Place::whole(Root::Value(value.words), value.ty)
    }

    /// Where each word is, if all the indices are zero.
    fn words(&self) -> impl Iterator<Item = u32> {
        (0..self.ty.words())
            .map(|word| self.offset + self.swizzle.map_or(word, |swizzle| swizzle.components[word as usize].into()))
    }
}

impl Lowerer<'_> {
    pub(super) fn variable(&mut self, variable: VariableId) -> Place {
        let storage = self.storage_of[self.frame.unit][variable];
        Place::whole(Root::Storage(storage), self.variable_type(variable))
    }

    pub(super) fn place(&mut self, op: &Op, ty: Type) -> Place {
        match *op {
            Op::Variable(variable) => self.variable(variable),
            Op::Member(variable) => {
                let (index, mut place) = (self.pop_scalar(), self.variable(variable));
                let instances = self.joined.globals[self.storage_of[self.frame.unit][variable]].instances;
                self.index(&mut place, index, instances.unwrap_or(1));
                place
            }
            Op::Field(offset) => {
                let whole = self.pop_place();
                Place { ty, offset: whole.offset + offset, ..whole }
            }
            Op::Swizzle(mut swizzle) => {
                let whole = self.pop_place();
                if let Some(inner) = whole.swizzle {
                    swizzle.components = swizzle.components.map(|component| inner.components[usize::from(component)]);
                }
                Place { ty, swizzle: Some(swizzle), ..whole }
            }
            _ => {
                let (mut index, mut place) = (self.pop_scalar(), self.pop_place());
                let mut count = place.ty.parts().and_then(|(_, count)| count).unwrap_or(1);
                if let Some(swizzle) = place.swizzle.take() {
                    index = self.unswizzle(index, swizzle.components());
                    count = swizzle.components().iter().max().map_or(1, |&last| u32::from(last) + 1);
                }
                place.ty = ty;
                self.index(&mut place, index, count);
                place
            }
        }
    }

    fn clamp_index(&mut self, index: Value, count: u32) -> Value {
        let inside = self.ir.clamp(index, 0, count - 1);
        self.ir.convert(inside, ferrogl_shader::Type::Int)
    }

    /// The component that an index into a swizzle comes to.
    fn unswizzle(&mut self, index: Value, components: &[u8]) -> Value {
        let packed = components.iter().rev().fold(0, |packed, &component| packed << 2 | i32::from(component));
        let index = self.clamp_index(index, components.len() as u32);
        let shift = self.ir.add(index, index);
        let shifted = self.ir.shr(packed, shift);
        self.ir.and(shifted, 3)
    }

    /// Moves a place, which already has the type of an element, to one of `count`.
    fn index(&mut self, place: &mut Place, index: Value, count: u32) {
        let (value, stride) = (self.clamp_index(index, count), place.ty.words());
        match value.constant() {
            Some(position) => place.offset += position * stride,
            None if count > 1 => place.indices.push(Index { value, stride, count }),
            None => {}
        }
    }

    /// The first is the place with no offset.
    fn candidates(&mut self, place: &Place) -> Vec<Candidate> {
        let mut candidates = vec![Candidate { offset: 0, is_chosen: Value::bool(true) }];
        for index in &place.indices {
            let outer = std::mem::take(&mut candidates);
            for position in 0..index.count {
                let is_here = self.ir.equal(index.value, position);
                candidates.extend(outer.iter().map(|outer| Candidate {
                    offset: outer.offset + position * index.stride,
                    is_chosen: self.ir.and(outer.is_chosen, is_here),
                }));
            }
        }
        self.work += candidates.len() * place.ty.words() as usize;
        candidates
    }

    pub(super) fn load(&mut self, place: &Place) -> Typed {
        self.work += place.ty.words() as usize;
        if place.indices.is_empty() || self.has_addresses(&place.root) {
            let words = place.words().map(|word| self.load_word(&place.root, word, &place.indices));
            return Typed { ty: place.ty, words: words.collect() };
        }
        let candidates = self.candidates(place);
        let choose = |word: u32| {
            let first = self.load_word(&place.root, word, &[]);
            candidates[1..].iter().fold(first, |so_far, candidate| {
                let value = self.load_word(&place.root, word + candidate.offset, &[]);
                self.ir.select(candidate.is_chosen, value, so_far)
            })
        };
        Typed { ty: place.ty, words: place.words().map(choose).collect() }
    }

    pub(super) fn store(&mut self, place: &Place, values: &[Value]) {
        if place.indices.is_empty() || self.has_addresses(&place.root) {
            place
                .words()
                .zip(values)
                .for_each(|(word, &value)| self.store_word(&place.root, word, &place.indices, value));
            return;
        }
        for candidate in self.candidates(place) {
            for (word, &value) in place.words().zip(values) {
                let old = self.load_word(&place.root, word + candidate.offset, &[]);
                let new = self.ir.select(candidate.is_chosen, value, old);
                self.store_word(&place.root, word + candidate.offset, &[], new);
            }
        }
    }
}
