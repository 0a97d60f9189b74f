//! The vertex calls of a display list, ready to draw.

use super::Baker;
use super::pack::Packed;
use crate::Primitive;
use crate::fixed::immediate::batch::Summary;
use crate::prelude::*;
use crate::vertex::ArrayList;
use crate::vertex::Slot;
use crate::vertex::fetch;
use ferrogl_raster::{Run, Vec4};

/// Consecutive vertices, with the `glBegin` before and the `glEnd` after them if the block has those.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    pub mode: Option<Primitive>,
    pub count: usize,
    pub ends: bool,
    /// The program did not end it: the next block goes on with it.
    pub is_cut: bool,
    /// It stands for a command such as `glRect`, which fails as a whole.
    pub is_one_command: bool,
}

pub(super) struct Block {
    vertices: Option<Packed>,
    /// The attributes that are the same for all vertices.
    constants: Vec<(Slot, Vec4)>,
    /// The attributes that the first so many vertices take from the caller.
    inherited: Vec<(Slot, usize)>,
    pieces: Vec<Piece>,
    /// The pieces as one draw, if they can be.
    runs: Option<Vec<Run>>,
    /// What is current afterwards.
    last_values: Vec<(Slot, Vec4)>,
}

impl Block {
    pub fn new(baker: &mut Baker) -> Result<Self> {
        let used = baker.batch.complete()?;
        let Baker { batch, known, .. } = &*baker;
        let inherited: Vec<_> =
            known.map(|slot| (slot, baker.inherited[slot.index()])).filter(|each| each.1 > 0).collect();
        let last_values = known.map(|slot| (slot, batch.values[slot.index()]));

        let mut constants: Vec<_> = last_values.clone().filter(|(slot, _)| !used.has(*slot)).collect();
        let mut columns = Vec::new();
        for slot in used {
            match Summary::of(batch.column(slot)) {
                Summary { constant: Some(value), .. }
                    if slot != Slot::POSITION && baker.inherited[slot.index()] == 0 =>
                {
                    constants.push((slot, value));
                }
                Summary { components, .. } => columns.push((slot, components)),
            }
        }

        Ok(Self {
            vertices: (batch.len() > 0).then(|| Packed::new(batch, &columns)).transpose()?,
            constants,
            runs: if inherited.is_empty() { runs(&baker.pieces)? } else { None },
            inherited,
            last_values: last_values.filter(|_| !baker.is_from_arrays).collect(),
            pieces: std::mem::take(&mut baker.pieces),
        })
    }

    pub fn call(&self, gl: &mut Context) -> Result {
        let outcome = match (&self.vertices, &self.runs) {
            (Some(vertices), Some(runs)) if !gl.inside_begin => self.draw(gl, vertices, runs),
            _ => self.replay(gl),
        };
        for &(slot, value) in &self.last_values {
            gl.immediate.batch.set(slot, value)?;
        }
        outcome
    }

    fn draw(&self, gl: &mut Context, vertices: &Packed, runs: &[Run]) -> Result {
        gl.prepare_draw()?;
        if gl.limits_modes() || gl.draw.counts_primitives {
            return self.replay(gl);
        }
        let mut arrays = ArrayList::new();
        let mut geometry = gl.draw.geometry(&gl.immediate.batch.values, runs, &mut arrays);
        for (slot, value) in self.constants.iter().filter(|(slot, _)| gl.draw.needed.has(*slot)) {
            geometry.constant(*slot, value);
        }
        for (slot, array) in vertices.arrays().filter(|(slot, _)| gl.draw.needed.has(*slot)) {
            geometry.array(slot, array);
        }
        geometry.indices = vertices.indices();
        geometry.bounds = vertices.bounds;
        gl.draw.submit(&geometry, &mut gl.raw_renderer, &mut gl.feedback, &mut gl.select)
    }

    /// Makes the calls one by one. Like them, it goes on after an error.
    fn replay(&self, gl: &mut Context) -> Result {
        let mut outcome = Ok(());
        let mut next = 0;
        for piece in &self.pieces {
            let vertices = next..next + piece.count;
            next = vertices.end;
            let mut ends = piece.ends;
            if let Some(Err(error)) = piece.mode.map(|mode| gl.begin(mode)) {
                outcome = outcome.and(Err(error));
                if piece.is_one_command {
                    continue;
                }
                ends &= !piece.is_cut;
            }
            for vertex in vertices {
                outcome = outcome.and(self.replay_vertex(gl, vertex));
            }
            if ends {
                outcome = outcome.and(gl.end());
            }
        }
        outcome
    }

    fn replay_vertex(&self, gl: &mut Context, vertex: usize) -> Result {
        let Some(vertices) = &self.vertices else { return Ok(()) };
        self.constants.iter().try_for_each(|&(slot, value)| gl.attribute(slot, value))?;
        let element = vertices.indices().map_or(vertex, |indices| crate::vertex::index_at(indices, vertex));
        for (slot, array) in vertices.arrays() {
            if !self.inherited.iter().any(|&(late, count)| late == slot && vertex < count) {
                gl.attribute_or_vertex(slot, fetch(&array, element))?;
            }
        }
        Ok(())
    }
}

/// `None` if a piece lacks its `glBegin` or `glEnd`.
fn runs(pieces: &[Piece]) -> Result<Option<Vec<Run>>> {
    let (mut runs, mut first) = (Vec::new(), 0);
    for piece in pieces {
        let Piece { mode: Some(mode), count, ends: true, .. } = *piece else { return Ok(None) };
        runs.try_reserve(1)?;
        mode.append_run(&mut runs, first, count);
        first += count;
    }
    Ok(Some(runs))
}
