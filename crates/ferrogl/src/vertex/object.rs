//! Vertex array objects. The bound one's state is moved into the context, where draws reach it directly.

use super::Pointers;
use crate::BufferTarget;
use crate::buffer::Binding;
use crate::prelude::*;
use std::mem::swap;

#[derive(Default)]
struct Object {
    pointers: Box<Pointers>,
    elements: Binding,
}

#[derive(Default)]
pub(super) struct Objects {
    pub bound: u32,
    /// Name 0 is here too, once another has been bound.
    names: Names<Object>,
}

impl Context {
    /// `glGenVertexArrays`
    pub fn gen_vertex_arrays(&mut self, names: &mut [u32]) -> Result {
        self.outside_begin()?;
        self.arrays.objects.names.generate(names);
        Ok(())
    }

    /// `glIsVertexArray`
    pub fn is_vertex_array(&self, name: u32) -> Result<bool> {
        self.outside_begin()?;
        Ok(name != 0 && self.arrays.objects.names.get(name).is_some())
    }

    /// `glBindVertexArray`
    pub fn bind_vertex_array(&mut self, name: u32) -> Result {
        self.outside_begin()?;
        let is_known = name == 0 || self.arrays.objects.names.is_used(name);
        ensure!(is_known, InvalidOperation, "the name {name} is not from glGenVertexArrays, or was deleted");
        if name != 0 && self.arrays.objects.names.get(name).is_none() {
            check_room()?;
        }
        for name in [std::mem::replace(&mut self.arrays.objects.bound, name), name] {
            let object = self.arrays.objects.names.get_or_insert_with(name, Object::default);
            swap(&mut object.pointers, &mut self.arrays.pointers);
            swap(&mut object.elements, self.buffer.binding(BufferTarget::ElementArray));
        }
        Ok(())
    }

    /// `glDeleteVertexArrays`
    pub fn delete_vertex_arrays(&mut self, names: &[u32]) -> Result {
        self.outside_begin()?;
        for &name in names.iter().filter(|name| **name != 0) {
            if name == self.arrays.objects.bound {
                self.bind_vertex_array(0)?;
            }
            self.arrays.objects.names.remove(name);
            self.forget_label(crate::ObjectKind::VertexArray, name);
        }
        Ok(())
    }

    /// The core profile has no object of name 0.
    #[inline]
    pub(crate) fn check_vertex_array_bound(&self) -> Result {
        let is_needed = || self.api().is_core() && self.api().is_at_least(3, 1);
        let holds = self.arrays.objects.bound != 0 || !is_needed();
        ensure!(holds, InvalidOperation, "the core profile needs a vertex array object; call glBindVertexArray first");
        Ok(())
    }

    /// Returns what restores the binding and the bound object's state, unless the object is deleted first.
    pub(super) fn save_vertex_array(&self) -> impl FnOnce(&mut Self) + Send + use<> {
        let (name, pointers) = (self.arrays.objects.bound, self.arrays.pointers.clone());
        let elements = self.buffer.bound(BufferTarget::ElementArray).cloned();
        move |gl| {
            if gl.bind_vertex_array(name).is_ok() {
                gl.arrays.pointers = pointers;
                *gl.buffer.binding(BufferTarget::ElementArray) = gl.unless_deleted(elements);
            }
        }
    }
}
