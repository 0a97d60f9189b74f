//! Random vertices. They are chosen in the window, close to where snapping puts them, so that the reference can
//! say exactly which samples they cover.

use std::array::from_fn;

use ferrogl_raster::{DrawState, IndexWidth, Mode, Run};

use super::super::algebra::{dot, inverse_rows, minus, wide};
use super::super::random::Random;
use super::super::scene::{Mesh, UNITS, Vertex};
use super::geometry::DEPTHS;
use super::{Scale, Theme};

pub fn mesh(theme: Theme, scale: Scale, state: &DrawState, random: &mut Random) -> Mesh {
    use Mode::*;
    let is_strokes = theme == Theme::Strokes || theme != Theme::Crowd && theme.wants(Theme::Strokes, random);
    let modes: &[Mode] = match is_strokes {
        true => &[Points, Lines, Lines, LineLoop, LineStrip],
        false => &[Triangles, Triangles, Triangles, TriangleStrip, TriangleFan, Quads, QuadStrip, Polygon],
    };
    // How far a run's vertices lie from its centre, in pixels, and how many runs there are at most.
    let (radius, most_runs) = match theme {
        Theme::Crowd => (random.pick(&[0.7, 2.0]), 4000),
        Theme::Strokes => random.pick(&[(1.5, 100), (8.0, 40), (60.0, 10), (300.0, 10)]),
        _ => random.pick(&[(1.5, 200), (5.0, 60), (14.0, 16), (50.0, 3), (50.0, 3), (200.0, 1), (600.0, 1)]),
    };
    let most_runs = if scale == Scale::Tiny { most_runs.min(if radius < 3.0 { 7 } else { 2 }) } else { most_runs };
    let placer = Placer::new(theme, state, radius, random);
    let (mut mode, mut vertices, mut runs) = (random.pick(modes), Vec::new(), Vec::new());
    for _ in 0..most_runs - random.below(1 + most_runs / 2) {
        if random.one_in(if theme == Theme::Crowd { 1000 } else { 8 }) {
            mode = random.pick(modes);
        }
        let count = random.pick(&[3, 4, 4, 5, 6]);
        runs.push(Run { mode, first: vertices.len() as u32, count });
        let center = placer.center(random);
        vertices.extend((0..count).map(|_| placer.vertex(center, random)));
    }
    let indices = random.flag().then(|| {
        let count = vertices.len() as u32;
        vertices.reverse();
        let mut indices: Vec<_> = (0..count).rev().collect();
        // Some vertices are used twice, and others not at all.
        (2..indices.len()).filter(|_| random.one_in(12)).for_each(|at| indices[at] = count + 1 - at as u32);
        let widths = [IndexWidth::U32, IndexWidth::U16, IndexWidth::U8];
        (indices, random.pick(&widths[..if count > 256 { 2 } else { 3 }]))
    });
    Mesh { vertices, indices, runs, is_baked: random.flag() }
}

/// What the vertices of a mesh have in common.
struct Placer<'a> {
    state: &'a DrawState,
    radius: f32,
    /// The spacing of places. Coarse ones put samples exactly on edges.
    grid: f64,
    /// How much the distance from the eye varies within a run.
    relief: f32,
    /// It may reach past the near and the far plane, and far to the sides.
    is_unbounded: bool,
    color: Option<[f32; 4]>,
    /// How much texture coordinates vary within a run.
    texture_spans: [f32; UNITS],
    /// w and q are not 1.
    is_projective: [bool; 2],
}

impl<'a> Placer<'a> {
    fn new(theme: Theme, state: &'a DrawState, radius: f32, random: &mut Random) -> Self {
        Self {
            state,
            radius,
            grid: random.pick(&[0.5, 0.125, 1.0 / 256.0, 1.0 / 256.0]),
            relief: random.pick(&[0.0, 0.1, 1.0, 1.0]) * (radius / 40.0).min(1.0),
            is_unbounded: radius > 10.0 && (theme == Theme::Strokes || theme.wants(Theme::Geometry, random)),
            color: random.one_in(4).then(|| random.array(0.0, 1.0)),
            texture_spans: from_fn(|_| radius * random.pick(&[0.004, 0.015, 0.05, 0.2])),
            is_projective: from_fn(|_| random.one_in(5)),
        }
    }

    /// A place in the viewport, and a distance from the eye.
    fn center(&self, random: &mut Random) -> [f32; 3] {
        let view = self.state.raster.viewport;
        [random.between(0.0, view.width as f32), random.between(0.0, view.height as f32), random.between(1.4, 4.5)]
    }

    fn position(&self, center: [f32; 3], random: &mut Random) -> [f32; 4] {
        let (raster, modelview) = (&*self.state.raster, &self.state.modelview);
        let mut distance = center[2] * libm::expf(self.relief * random.between(-0.95, 0.95));
        let mut radius = self.radius;
        match random.below(if self.is_unbounded { 9 } else { 1 }) {
            // Under depth clamping, nothing keeps what is drawn away from the eye, where rounding has no bound.
            1 => distance = random.between(if raster.depth_clamp { 0.3 } else { -3.0 }, DEPTHS[0]),
            2 => distance = random.between(1.0, 2.0) * DEPTHS[1],
            3 => radius = random.pick(&[3e3, 1e5]),
            _ => {}
        }
        let size = [raster.viewport.width, raster.viewport.height];
        let [x, y] = from_fn(|axis| {
            let place = (f64::from(center[axis] + random.between(-radius, radius)) / self.grid).round() * self.grid;
            (place + f64::from(random.between(-0.15, 0.15)) / 256.0) / f64::from(size[axis]) * 2.0 - 1.0
        });
        let w = if self.state.vertex.projection[15] == 0.0 { distance.into() } else { 1.0 };
        let eye = [x * w, if raster.upper_left_origin { -y } else { y } * w, -f64::from(distance)];
        let object = inverse_rows(modelview).map(|row| dot(row, minus(eye, wide(from_fn(|i| modelview[12 + i])))));
        let scale = if self.is_projective[0] { random.pick(&[1.0, 2.0]) } else { 1.0 };
        from_fn(|c| object.get(c).map_or(1.0, |&v| v as f32) * scale)
    }

    fn vertex(&self, center: [f32; 3], random: &mut Random) -> Vertex {
        let normal: [f32; 3] = random.array(-1.0, 1.0);
        let length = normal.iter().map(|n| n * n).sum::<f32>().sqrt();
        let index_scale = if self.state.vertex.indexed { 255.0 } else { 1.0 };
        Vertex {
            position: self.position(center, random),
            normal: normal.map(|n| n / length * 0.7),
            color: self.color.unwrap_or_else(|| random.array(-0.1, 1.1)).map(|c| c * index_scale),
            secondary_color: random.array(0.0, 0.5),
            fog_coord: random.between(0.0, 8.0),
            tex_coords: self.texture_spans.map(|span| {
                let [s, t, r] = random.array(0.5 - span, 0.5 + span);
                let q = if self.is_projective[1] { random.between(0.5, 2.0) } else { 1.0 };
                [s * q, t * q, r * q, q]
            }),
        }
    }
}
