//! Selection: which named primitives fall in the view volume.

use crate::fixed::feedback::{Output, Written};
use crate::prelude::*;
use crate::{Gathered, RenderMode};
use ferrogl_raster::{Hits, Renderer};
use std::sync::Arc;

const MAX_NAME_DEPTH: usize = 128;
/// Records and their names wait until they are this many together.
const MOST_WAITING: usize = 1 << 14;

#[derive(Default)]
pub(crate) struct Select {
    pub output: Output<u32>,
    names: Vec<u32>,
    /// `None` while nothing has been drawn under the present names.
    hits: Option<Arc<Hits>>,
    /// Records whose primitives other threads may still be testing, and their names one after another.
    waiting: Vec<Record>,
    waiting_names: Vec<u32>,
    records: usize,
}

struct Record {
    hits: Arc<Hits>,
    names: usize,
}

impl Topic for Select {
    queries! { |gl|
        GL_NAME_STACK_DEPTH => gl.select.names.len(),
        GL_MAX_NAME_STACK_DEPTH => MAX_NAME_DEPTH,
        GL_SELECTION_BUFFER_SIZE => gl.select.output.size.unwrap_or(0),
    }
}

impl Select {
    /// Where primitives count under the present names.
    pub fn hits(&mut self) -> &Arc<Hits> {
        self.hits.get_or_insert_default()
    }

    /// Comes before each change of the name stack.
    fn close_record(&mut self) {
        if let Some(hits) = self.hits.take() {
            self.waiting.push(Record { hits, names: self.names.len() });
            self.waiting_names.extend_from_slice(&self.names);
        }
    }

    fn write_records(&mut self, renderer: &mut Renderer) {
        renderer.finish();
        let mut later_names = &self.waiting_names[..];
        for Record { hits, names: count } in self.waiting.drain(..) {
            let names;
            (names, later_names) = later_names.split_at(count);
            if let Some(depths) = hits.depths() {
                let [least, greatest] = depths.map(|depth| (f64::from(depth) * f64::from(u32::MAX) + 0.5) as u32);
                self.output.write(&[count as u32, least, greatest]);
                self.output.write(names);
                self.records += 1;
            }
        }
        self.waiting_names.clear();
    }

    pub fn finish(&mut self, renderer: &mut Renderer) -> Gathered {
        self.close_record();
        self.write_records(renderer);
        self.names.clear();
        let Written { values: selection, overflowed, .. } = self.output.take();
        Gathered { selection, overflowed, hits: std::mem::take(&mut self.records), ..Gathered::default() }
    }
}

impl Context {
    /// `glSelectBuffer`. [`render_mode`](Self::render_mode) returns up to `size` values.
    pub fn select_buffer(&mut self, size: usize) -> Result {
        self.select_buffer_at(size, 0)
    }

    pub(crate) fn select_buffer_at(&mut self, size: usize, address: usize) -> Result {
        self.outside_begin()?;
        ensure!(self.draw.mode != RenderMode::Select, InvalidOperation, "it is not allowed in selection mode");
        (self.select.output.size, self.select.output.address) = (Some(size), address);
        Ok(())
    }

    /// `glInitNames`
    pub fn init_names(&mut self) -> Result {
        self.edit_names(|select| {
            select.close_record();
            select.names.clear();
            Ok(())
        })
    }

    /// `glPushName`
    pub fn push_name(&mut self, name: u32) -> Result {
        self.edit_names(move |select| {
            ensure!(
                select.names.len() < MAX_NAME_DEPTH,
                StackOverflow,
                "the name stack is {MAX_NAME_DEPTH} deep already"
            );
            select.close_record();
            select.names.push(name);
            Ok(())
        })
    }

    /// `glPopName`
    pub fn pop_name(&mut self) -> Result {
        self.edit_names(|select| {
            ensure!(!select.names.is_empty(), StackUnderflow, "the name stack is empty");
            select.close_record();
            select.names.pop();
            Ok(())
        })
    }

    /// `glLoadName`
    pub fn load_name(&mut self, name: u32) -> Result {
        self.edit_names(move |select| {
            ensure!(!select.names.is_empty(), InvalidOperation, "the name stack is empty; call glPushName first");
            select.close_record();
            select.names.pop();
            select.names.push(name);
            Ok(())
        })
    }

    /// In the other modes, naming does nothing, and the draws around it still merge.
    fn edit_names(&mut self, edit: impl Fn(&mut Select) -> Result + Send + Sync + 'static) -> Result {
        self.listed_anywhere(move |gl| {
            gl.outside_begin()?;
            if gl.draw.mode != RenderMode::Select {
                return Ok(());
            }
            gl.flush_vertices();
            if gl.select.waiting.len() + gl.select.waiting_names.len() > MOST_WAITING {
                gl.select.write_records(&mut gl.raw_renderer);
            }
            edit(&mut gl.select)
        })
    }
}
