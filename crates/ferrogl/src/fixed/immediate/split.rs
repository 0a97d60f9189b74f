//! Draws a very long `glBegin` block in parts, so that memory does not grow with it.

use super::Immediate;
use crate::Primitive;
use crate::RenderMode;
use crate::prelude::*;
use crate::vertex::{PADDING, Slot};
use arrayvec::ArrayVec;

impl Context {
    /// Draws the batch, and keeps the vertices that the rest of the open block joins on to.
    pub(super) fn split_open_block(&mut self) -> Result {
        let (mode, first) = self.immediate.open;
        let end = self.immediate.batch.len();
        let count = end - first;
        // A new part would start the numbers of vertices and primitives again.
        if self.draw.is_shaded {
            return Ok(());
        }
        // A new part would start the stipple pattern again.
        let shows_restart = self.draw.state.raster.line.stipple.is_some() || self.draw.mode == RenderMode::Feedback;
        if count < 8 || shows_restart && matches!(mode, Primitive::LineStrip | Primitive::LineLoop | Primitive::Polygon)
        {
            return Ok(());
        }
        let (drawn, kept): (_, ArrayVec<usize, 5>) = match mode {
            Primitive::LineStrip => (count, (end - 1..end).collect()),
            Primitive::LineStripAdjacency => (count, (end - 3..end).collect()),
            // Its first and last triangles take their neighbours by rules of their own.
            Primitive::TriangleStripAdjacency => return Ok(()),
            Primitive::LineLoop if self.immediate.is_split_loop => (count, [0, end - 1].into_iter().collect()),
            Primitive::LineLoop | Primitive::TriangleFan | Primitive::Polygon => {
                (count, [first, end - 1].into_iter().collect())
            }
            // An even number, since triangles alternate in winding.
            Primitive::TriangleStrip | Primitive::QuadStrip => {
                (count - count % 2, (end - 2 - count % 2..end).collect())
            }
            Primitive::Points
            | Primitive::Lines
            | Primitive::Triangles
            | Primitive::Quads
            | Primitive::LinesAdjacency
            | Primitive::TrianglesAdjacency => {
                let rest = count % mode.separate_size().unwrap_or(1);
                (count - rest, (end - rest..end).collect())
            }
        };

        let (is_loop, is_polygon) = (mode == Primitive::LineLoop, mode == Primitive::Polygon);
        let Immediate { batch, runs, .. } = &mut self.immediate;
        batch.complete()?;
        // The cut through a polygon is no boundary, on either side.
        let last_flag = if is_polygon {
            batch.fill(Slot::EDGE_FLAG)?;
            Some(batch.replace(Slot::EDGE_FLAG, end - 1, PADDING))
        } else {
            None
        };
        if is_loop { Primitive::LineStrip } else { mode }.append_run(runs, first, drawn);
        let outcome = self.draw_batch();

        let immediate = &mut self.immediate;
        immediate.runs.clear();
        immediate.batch.retain(&kept);
        if let Some(last_flag) = last_flag {
            immediate.batch.replace(Slot::EDGE_FLAG, 0, PADDING);
            immediate.batch.replace(Slot::EDGE_FLAG, 1, last_flag);
        }
        immediate.open.1 = usize::from(is_loop);
        immediate.is_split_loop = is_loop;
        outcome
    }

    /// Ends a split loop as a strip that returns to the first vertex.
    pub(super) fn close_split_loop(&mut self) -> Result {
        let Immediate { batch, runs, .. } = &mut self.immediate;
        let closed = batch.complete().and_then(|used| {
            batch.push(batch.column(Slot::POSITION)[0])?;
            batch.complete()?;
            for slot in used {
                batch.replace(slot, batch.len() - 1, batch.column(slot)[0]);
            }
            Ok(())
        });
        Primitive::LineStrip.append_run(runs, 1, batch.len() - 1);
        closed
    }
}
