//! A plain, slow renderer in double precision, written from the OpenGL 1.5 specification.
//!
//! It computes an interval in place of each number, wide enough for the rounding that the fast renderer is allowed.
//! Where rounding could turn a decision, such as a depth test between two close depths, it keeps both outcomes.

pub mod interval;
mod line;
mod point;
mod primitive;
pub mod sample;
mod shade;
mod texture;
mod triangle;
mod vertex;

use ferrogl_raster::{Clear, ColorClear, ColorValue, DrawState, Mode, Rect, SAMPLES};

use self::interval::{Interval, Truth, exactly};
use self::primitive::{Place, Primitive, around};
use self::sample::{Fragment, Origin, Sample};
use self::shade::after_stage;
use self::vertex::Vertex;
use super::scene::{Canvas, Mesh, Step};

/// In a pixel.
const SAMPLE_PLACES: [Place; SAMPLES] = [[0.375, 0.125], [0.875, 0.375], [0.125, 0.625], [0.625, 0.875]];

pub struct Reference {
    canvas: Canvas,
    /// The samples of each pixel, in rows from the bottom.
    pub pixels: Vec<Vec<Sample>>,
    /// The samples that passed the depth test while they were counted.
    pub passed: Interval,
}

impl Reference {
    pub fn new(canvas: Canvas) -> Self {
        let pixel = vec![Sample::INITIAL; if canvas.multisampled { SAMPLES } else { 1 }];
        Self { canvas, pixels: vec![pixel; (canvas.size[0] * canvas.size[1]) as usize], passed: exactly(0.0) }
    }

    pub fn run(&mut self, step: &Step) {
        match step {
            Step::Clear(clear) => self.clear(clear),
            Step::Draw(state, mesh) => self.draw(state, mesh),
            Step::Pixels { .. } => unreachable!("the reference draws no pixel rectangles"),
            Step::Flush => {}
        }
    }

    /// The pixels that lie in a box and pass the scissor test, each with its number.
    fn within(&self, [x, y]: [Interval; 2], scissor: Option<Rect>) -> Vec<([u32; 2], usize)> {
        let [width, height] = self.canvas.size;
        let range = |range: Interval, side: u32| range.low as u32..side.min(range.high.ceil() as u32);
        let all = range(y, height).flat_map(|y| range(x, width).map(move |x| ([x, y], (y * width + x) as usize)));
        let is_in = |at: u32, start: i32, length: u32| (0..length as i32).contains(&(at as i32 - start));
        all.filter(|&([x, y], _)| scissor.is_none_or(|s| is_in(x, s.x, s.width) && is_in(y, s.y, s.height))).collect()
    }

    /// Section 4.2.3.
    fn clear(&mut self, clear: &Clear) {
        let steps = sample::steps(self.canvas.color);
        for (_, pixel) in self.within(self.canvas.size.map(|side| Interval::UNIT * f64::from(side)), clear.scissor) {
            for sample in &mut self.pixels[pixel] {
                if let Some(ColorClear { value: ColorValue::Float(color), mask, .. }) = clear.colors[0] {
                    for c in (0..4).filter(|&c| mask[c] != 0) {
                        sample.color[c] = sample::quantize(after_stage(color[c].into()), steps[c], false);
                    }
                }
                if let Some(depth) = clear.depth {
                    (sample.depth, sample.depth_origin) =
                        (sample::quantize_depth(depth.into(), self.canvas.depth), None);
                }
                if let Some((value, mask)) = clear.stencil {
                    let write = |old, new| sample::masked(new, old, mask);
                    sample.stencil = sample::of_integers(sample.stencil, exactly(value.into()), 255.0, write);
                }
            }
        }
    }

    fn draw(&mut self, state: &DrawState, mesh: &Mesh) {
        let vertices: Vec<_> = mesh.vertices.iter().map(|vertex| Vertex::new(vertex, state)).collect();
        let by_samples = self.canvas.multisampled && state.raster.multisample;
        let mut origin = (std::ptr::from_ref(mesh).addr(), 0);
        for run in &mesh.runs {
            let vertex = |number: u32| {
                let element = (run.first + number) as usize;
                vertices[mesh.indices.as_ref().map_or(element, |(indices, _)| indices[element] as usize)]
            };
            for corners in assemble(run.mode, run.count) {
                origin.1 += 1;
                let corners: Vec<_> = corners.into_iter().map(vertex).collect();
                let primitive: Option<Box<dyn Primitive>> = match corners[..] {
                    [a] => point::Point::new(a, state, by_samples).map(|point| Box::new(point) as _),
                    [a, b] => line::Line::new([a, b], state, by_samples).map(|line| Box::new(line) as _),
                    [a, b, c] | [a, b, c, _] => {
                        triangle::Triangle::new([a, b, c], state, self.canvas.depth).map(|t| Box::new(t) as _)
                    }
                    _ => unreachable!(),
                };
                if let Some(primitive) = primitive {
                    self.rasterize(&*primitive, &corners, origin, state);
                }
            }
        }
    }

    fn rasterize(&mut self, primitive: &dyn Primitive, corners: &[Vertex], origin: Origin, state: &DrawState) {
        let (raster, fragment_state) = (&*state.raster, &*state.fragment);
        let by_samples = self.canvas.multisampled && raster.multisample;
        let (places, margin) = primitive.extent();
        let extent = [0, 1].map(|axis| places.iter().map(|at| exactly(at[axis])).reduce(Interval::or).unwrap());
        let [near, far] = if raster.depth_clamp { raster.depth_range.map(f64::from) } else { [0.0, 1.0] };
        for ([x, y], pixel) in self.within(extent.map(|range| range.give_or_take(margin)), raster.scissor) {
            let stipple = raster.polygon.stipple.filter(|_| corners.len() >= 3);
            if stipple.is_some_and(|rows| rows[y as usize % 32] >> (x % 32) & 1 == 0) {
                continue;
            }
            let in_window = |[right, up]: Place| [f64::from(x) + right, f64::from(y) + up];
            let (center, mut color) = (in_window([0.5; 2]), None);
            for (number, sample) in self.pixels[pixel].iter_mut().enumerate() {
                let place = if by_samples { in_window(SAMPLE_PLACES[number]) } else { center };
                let mut covers = primitive.covers(place);
                if !covers.may_hold {
                    continue;
                }
                let passes = if primitive.is_unspecified(center) {
                    *sample = Sample::any(&self.canvas);
                    Truth::EITHER
                } else {
                    let provoking = corners.last().unwrap();
                    let mut color = *color.get_or_insert_with(|| shade::shade(primitive, provoking, center, state));
                    if by_samples {
                        covers = covers.and(multisample(state, number, &mut color[3]));
                    }
                    if let Some((how, reference)) = fragment_state.alpha_test {
                        let is_deep = matches!(self.canvas.color, ferrogl_raster::SurfaceFormat::DeepColor { .. });
                        let stored = |alpha| sample::quantize(alpha, if is_deep { 65535.0 } else { 255.0 }, false);
                        covers = covers.and(stored(color[3]).compare(how, stored(after_stage(reference.into()))));
                    }
                    let depth = primitive.depth(around(place, primitive.slack())).clamp(near.min(far), near.max(far));
                    let depth = sample::quantize_depth(depth, self.canvas.depth);
                    let fragment = Fragment { covers, color, depth, is_back: primitive.is_back(), origin };
                    sample.receive(&fragment, fragment_state, &self.canvas)
                };
                if fragment_state.passed.is_some() {
                    self.passed = self.passed + passes.count();
                }
            }
        }
    }
}

/// Section 4.1.3, which leaves the pattern open. The renderer keeps the first samples, as many as is nearest.
fn multisample(state: &DrawState, sample: usize, alpha: &mut Interval) -> Truth {
    let how = state.fragment.multisample;
    let threshold = (sample as f64 + 0.5) / SAMPLES as f64;
    let kept = if how.alpha_to_coverage { alpha.is_greater(threshold) } else { true.into() };
    if how.alpha_to_one {
        *alpha = exactly(1.0);
    }
    kept.and(how.coverage.is_none_or(|(share, invert)| (f64::from(share) >= threshold) != invert))
}

/// Section 2.6.1, with the vertex that has the flat colour last, after the corners if it is none of them.
/// Quads are split from their first corner.
fn assemble(mode: Mode, count: u32) -> Vec<Vec<u32>> {
    let each = |span: u32, step: usize, corners: &dyn Fn(u32) -> Vec<Vec<u32>>| {
        (0..(count + 1).saturating_sub(span)).step_by(step).flat_map(corners).collect()
    };
    match mode {
        Mode::Points => each(1, 1, &|i| vec![vec![i]]),
        Mode::Lines => each(2, 2, &|i| vec![vec![i, i + 1]]),
        Mode::LineStrip => each(2, 1, &|i| vec![vec![i, i + 1]]),
        Mode::LineLoop => each(1, 1, &|i| vec![vec![i, (i + 1) % count]]),
        Mode::Triangles => each(3, 3, &|i| vec![vec![i, i + 1, i + 2]]),
        Mode::TriangleStrip => each(3, 1, &|i| vec![vec![i + i % 2, i + 1 - i % 2, i + 2]]),
        Mode::TriangleFan => each(3, 1, &|i| vec![vec![0, i + 1, i + 2]]),
        Mode::Polygon => each(3, 1, &|i| vec![vec![i + 1, i + 2, 0]]),
        Mode::Quads => each(4, 4, &|i| vec![vec![i, i + 1, i + 2, i + 3], vec![i, i + 2, i + 3]]),
        Mode::QuadStrip => each(4, 2, &|i| vec![vec![i + 2, i, i + 3], vec![i, i + 1, i + 3]]),
        _ => unreachable!("scenes have no adjacency"),
    }
}
