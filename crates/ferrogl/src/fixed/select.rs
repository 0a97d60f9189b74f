//! Selection: which named primitives fall in the view volume.

use crate::fixed::feedback::Output;
use crate::prelude::*;
use crate::{Gathered, RenderMode};
use ferrogl_raster::Feedback;

const MAX_NAME_DEPTH: usize = 128;

#[derive(Default)]
pub(crate) struct Select {
    pub output: Output<u32>,
    names: Vec<u32>,
    /// The least and greatest depth hit since the last record.
    depths: Option<[f32; 2]>,
    hits: usize,
}

impl Topic for Select {
    queries! { |gl|
        GL_NAME_STACK_DEPTH => gl.select.names.len(),
        GL_MAX_NAME_STACK_DEPTH => MAX_NAME_DEPTH,
        GL_SELECTION_BUFFER_SIZE => gl.select.output.size.unwrap_or(0),
    }
}

impl Select {
    pub fn hit(&mut self, depth: f32) {
        let depth = saturate(depth);
        let [least, greatest] = self.depths.unwrap_or([depth; 2]);
        self.depths = Some([least.min(depth), greatest.max(depth)]);
    }

    pub fn hit_primitive(&mut self, primitive: Feedback) {
        match primitive {
            Feedback::Point(vertex) => self.hit(vertex.position[2]),
            Feedback::Line { ends, .. } => ends.iter().for_each(|vertex| self.hit(vertex.position[2])),
            Feedback::Polygon(vertices) => vertices.iter().for_each(|vertex| self.hit(vertex.position[2])),
        }
    }

    /// Comes before each change of the name stack.
    fn write_record(&mut self) {
        if let Some(depths) = self.depths.take() {
            let [least, greatest] = depths.map(|depth| (f64::from(depth) * f64::from(u32::MAX) + 0.5) as u32);
            self.output.write(&[self.names.len() as u32, least, greatest]);
            self.output.write(&self.names);
            self.hits += 1;
        }
    }

    pub fn finish(&mut self) -> Gathered {
        self.write_record();
        self.names.clear();
        let (selection, overflowed) = self.output.take();
        Gathered { selection, overflowed, hits: std::mem::take(&mut self.hits), ..Gathered::default() }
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
            select.write_record();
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
            select.write_record();
            select.names.push(name);
            Ok(())
        })
    }

    /// `glPopName`
    pub fn pop_name(&mut self) -> Result {
        self.edit_names(|select| {
            ensure!(!select.names.is_empty(), StackUnderflow, "the name stack is empty");
            select.write_record();
            select.names.pop();
            Ok(())
        })
    }

    /// `glLoadName`
    pub fn load_name(&mut self, name: u32) -> Result {
        self.edit_names(move |select| {
            ensure!(!select.names.is_empty(), InvalidOperation, "the name stack is empty; call glPushName first");
            select.write_record();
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
            edit(&mut gl.select)
        })
    }
}
