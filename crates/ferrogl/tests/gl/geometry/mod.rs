//! From vertex calls to window coordinates. Most of these watch the outcome through feedback.

mod arrays;
mod baking;
mod buffer;
mod eval;
mod immediate;
mod lighting;
mod lighting_formula;
mod matrix;
mod polygons;
mod raster_pos;
mod select;
mod texgen;

use crate::support::*;
use ferrogl::consts::*;
use ferrogl::{Capability, ColorFormat, Config, Context, ErrorCode, Face, FeedbackType, GlEnum, ListMode, MatrixMode};
use ferrogl::{Primitive, RenderMode, Result, Value};
use std::array::from_fn;

const SIDE: u32 = 32;
const RED: [f32; 4] = [1.0, 0.0, 0.0, 1.0];
const BLUE: [f32; 4] = [0.0, 0.0, 1.0, 1.0];

fn context() -> Context {
    Context::offscreen(Config::default(), SIDE, SIDE).unwrap()
}

fn indexed_context() -> Context {
    let mut config = Config::default();
    config.color = ColorFormat::Index8;
    Context::offscreen(config, SIDE, SIDE).unwrap()
}

/// Makes the view volume reach this far from the eye in every direction.
fn widen_view(gl: &mut Context, reach: f64) -> Result {
    gl.matrix_mode(MatrixMode::Projection)?;
    gl.ortho(-reach, reach, -reach, reach, -reach, reach)?;
    gl.matrix_mode(MatrixMode::Modelview)
}

fn block<const N: usize>(gl: &mut Context, mode: Primitive, positions: &[[f32; N]]) -> Result {
    gl.begin(mode)?;
    positions.iter().try_for_each(|&position| gl.vertex(position))?;
    gl.end()
}

fn compile(gl: &mut Context, name: u32, calls: impl FnOnce(&mut Context) -> Result) -> Result {
    gl.new_list(name, ListMode::Compile)?;
    calls(gl)?;
    gl.end_list()
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Vertex {
    position: [f32; 4],
    /// In colour-index mode, the index four times.
    color: [f32; 4],
    tex_coord: [f32; 4],
}

fn feedback(gl: &mut Context, kind: FeedbackType, draw: impl FnOnce(&mut Context) -> Result) -> Vec<f32> {
    gl.feedback_buffer(1 << 24, kind).unwrap();
    gl.render_mode(RenderMode::Feedback).unwrap();
    draw(gl).unwrap();
    gl.render_mode(RenderMode::Render).unwrap().feedback
}

/// The token and the vertices of each primitive that `draw` leaves in view.
fn primitives(gl: &mut Context, draw: impl FnOnce(&mut Context) -> Result) -> Vec<(u32, Vec<Vertex>)> {
    let is_indexed = integers(gl, GL_INDEX_MODE) == [1];
    let mut values = feedback(gl, FeedbackType::XyzwColorTexture, draw).into_iter();
    let mut primitives = Vec::new();
    while let Some(token) = values.next() {
        let mut next = || values.next().unwrap();
        let count = match token as u32 {
            GL_POLYGON_TOKEN => next() as usize,
            GL_LINE_TOKEN | GL_LINE_RESET_TOKEN => 2,
            _ => 1,
        };
        let vertex = |_| Vertex {
            position: from_fn(|_| next()),
            color: if is_indexed { [next(); 4] } else { from_fn(|_| next()) },
            tex_coord: from_fn(|_| next()),
        };
        primitives.push((token as u32, (0..count).map(vertex).collect()));
    }
    primitives
}

fn vertices(gl: &mut Context, draw: impl FnOnce(&mut Context) -> Result) -> Vec<Vertex> {
    primitives(gl, draw).into_iter().flat_map(|(_, vertices)| vertices).collect()
}

fn colors(gl: &mut Context, draw: impl FnOnce(&mut Context) -> Result) -> Vec<[f32; 4]> {
    vertices(gl, draw).iter().map(|vertex| vertex.color).collect()
}

/// Rows of RGBA bytes, from the bottom.
fn picture(gl: &mut Context, draw: impl FnOnce(&mut Context) -> Result) -> Vec<[u8; 4]> {
    use ferrogl::{ClearMask, PixelFormat, PixelType, PixelsMut};
    gl.clear(ClearMask::COLOR | ClearMask::DEPTH).unwrap();
    draw(gl).unwrap();
    let mut pixels = vec![[0; 4]; (SIDE * SIDE) as usize];
    let to = PixelsMut::new(PixelFormat::Rgba, PixelType::UnsignedByte, pixels.as_flattened_mut());
    gl.read_pixels(0, 0, SIDE, SIDE, to).unwrap();
    pixels
}

fn numbers(value: Result<Value>) -> Vec<f32> {
    value.unwrap().floats().collect()
}

/// The tolerance is relative for values above 1.
#[track_caller]
fn assert_close<T: Copy + Into<f64> + std::fmt::Debug>(found: &[f32], expected: &[T], tolerance: f64) {
    let is_close = |(&found, &expected): (&f32, &T)| {
        (f64::from(found) - expected.into()).abs() <= tolerance * expected.into().abs().max(1.0)
    };
    assert!(found.len() == expected.len() && found.iter().zip(expected).all(is_close), "{found:?} is not {expected:?}");
}

type Vector = [f64; 3];

fn wide<const N: usize>(values: [f32; N]) -> [f64; N] {
    values.map(f64::from)
}

fn dot<const N: usize>(a: [f64; N], b: [f64; N]) -> f64 {
    (0..N).map(|index| a[index] * b[index]).sum()
}

fn unit(vector: Vector) -> Vector {
    vector.map(|component| component / dot(vector, vector).sqrt())
}

fn xyz([x, y, z, _]: [f64; 4]) -> Vector {
    [x, y, z]
}

/// Rows, in double precision.
#[derive(Clone, Copy)]
struct Matrix([[f64; 4]; 4]);

impl Matrix {
    /// An affine transformation that is far from singular. It is loaded into the context.
    fn load_random(gl: &mut Context, random: &mut Random) -> Self {
        let mut rows: [[f32; 4]; 4] = from_fn(|_| random.array(-0.4, 0.4));
        (0..3).for_each(|axis| rows[axis][axis] += random.pick(&[-1.5, 1.5]));
        rows[3] = [0.0, 0.0, 0.0, 1.0];
        gl.load_transpose_matrix(rows.as_flattened().try_into().unwrap()).unwrap();
        Self(rows.map(wide))
    }

    fn times(&self, column: [f64; 4]) -> [f64; 4] {
        self.0.map(|row| dot(row, column))
    }

    /// Gauss-Jordan elimination, which the strong diagonal lets do without pivots.
    fn inverse(&self) -> Self {
        let mut rows: [[f64; 8]; 4] =
            from_fn(|row| from_fn(|at| *self.0[row].get(at).unwrap_or(&f64::from(at == row + 4))));
        for pivot in 0..4 {
            let scaled = rows[pivot].map(|element| element / rows[pivot][pivot]);
            rows = from_fn(|row| {
                if row == pivot { scaled } else { from_fn(|at| rows[row][at] - rows[row][pivot] * scaled[at]) }
            });
        }
        Self(rows.map(|row| from_fn(|at| row[at + 4])))
    }

    /// A plane or a normal, as a row, times the inverse.
    fn plane(&self, plane: [f64; 4]) -> [f64; 4] {
        let inverse = self.inverse();
        from_fn(|column| dot(plane, inverse.0.map(|row| row[column])))
    }

    /// Section 2.11.3, under the context's switches.
    fn normal(&self, gl: &Context, [x, y, z]: Vector) -> Vector {
        let normal = xyz(self.plane([x, y, z, 0.0]));
        let third_row = xyz(self.inverse().0[2]);
        match [Capability::Normalize, Capability::RescaleNormal].map(|switch| gl.is_enabled(switch).unwrap()) {
            [true, _] => unit(normal),
            [false, true] => normal.map(|component| component / dot(third_row, third_row).sqrt()),
            [false, false] => normal,
        }
    }
}

/// Switches a capability on or off by chance, and says which.
fn toss(gl: &mut Context, random: &mut Random, capability: Capability) -> bool {
    let on = random.flag();
    if on { gl.enable(capability) } else { gl.disable(capability) }.unwrap();
    on
}
