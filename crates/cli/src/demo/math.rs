//! Vectors, noise and colour ramps. They use `libm`, so that the pictures are the same everywhere.

use std::array::from_fn;

pub use libm::{cosf as cos, expf as exp, sinf as sin};

pub type Vector = [f32; 3];

pub fn add(a: Vector, b: Vector) -> Vector {
    from_fn(|i| a[i] + b[i])
}

pub fn sub(a: Vector, b: Vector) -> Vector {
    from_fn(|i| a[i] - b[i])
}

pub fn scaled(a: Vector, factor: f32) -> Vector {
    a.map(|value| value * factor)
}

pub fn dot(a: Vector, b: Vector) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

pub fn cross(a: Vector, b: Vector) -> Vector {
    [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}

pub fn length(a: Vector) -> f32 {
    dot(a, a).sqrt()
}

pub fn unit(a: Vector) -> Vector {
    scaled(a, 1.0 / length(a).max(f32::MIN_POSITIVE))
}

pub fn mix<const N: usize>(a: [f32; N], b: [f32; N], share: f32) -> [f32; N] {
    from_fn(|i| a[i] + (b[i] - a[i]) * share)
}

/// Rises smoothly from 0 at `from` to 1 at `to`.
pub fn step(from: f32, to: f32, value: f32) -> f32 {
    let t = ((value - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// A colour written as `0xRRGGBB`.
pub fn rgb(hex: u32) -> Vector {
    [16, 8, 0].map(|shift| f32::from((hex >> shift) as u8) / 255.0)
}

/// Three components and a fourth: an alpha, a w, or a plane's offset.
pub fn and([x, y, z]: Vector, w: f32) -> [f32; 4] {
    [x, y, z, w]
}

pub fn opaque(hex: u32) -> [f32; 4] {
    and(rgb(hex), 1.0)
}

/// Interpolates between colours at rising positions.
pub fn ramp(stops: &[(f32, u32)], at: f32) -> Vector {
    let next = stops.partition_point(|stop| stop.0 < at).clamp(1, stops.len() - 1);
    let ((from, low), (to, high)) = (stops[next - 1], stops[next]);
    mix(rgb(low), rgb(high), ((at - from) / (to - from)).clamp(0.0, 1.0))
}

/// The point on the unit sphere, with y through the poles.
pub fn on_sphere(longitude: f32, latitude: f32) -> Vector {
    [cos(latitude) * sin(longitude), sin(latitude), cos(latitude) * cos(longitude)]
}

/// A random vector for each cell of a grid, with components from -1 to 1.
pub fn hash([x, y, z]: [i32; 3]) -> Vector {
    let seed = (x as u32).wrapping_mul(0x8DA6_B343)
        ^ (y as u32).wrapping_mul(0xD816_3841)
        ^ (z as u32).wrapping_mul(0xCB1A_B31F);
    let mixed = (seed ^ seed >> 15).wrapping_mul(0x2C1B_3C6D);
    let bits = (mixed ^ mixed >> 13).wrapping_mul(0x297A_2D39);
    [2, 12, 22].map(|shift| (bits >> shift & 1023) as f32 / 511.5 - 1.0)
}

/// Gradient noise, from about -0.7 to 0.7.
pub fn noise(point: Vector) -> f32 {
    let cell = point.map(|value| value as i32 - i32::from(value < 0.0));
    let inside: Vector = from_fn(|i| point[i] - cell[i] as f32);
    let [u, v, w] = inside.map(|t| t * t * t * (t * (6.0 * t - 15.0) + 10.0));
    let corner = |x: i32, y: i32, z: i32| {
        dot(hash([cell[0] + x, cell[1] + y, cell[2] + z]), sub(inside, [x as f32, y as f32, z as f32]))
    };
    let edge = |y, z| mix([corner(0, y, z)], [corner(1, y, z)], u);
    mix(mix(edge(0, 0), edge(1, 0), v), mix(edge(0, 1), edge(1, 1), v), w)[0]
}

/// Noise with finer and fainter copies of itself added.
pub fn fractal(mut point: Vector, octaves: u32) -> f32 {
    let (mut sum, mut weight) = (0.0, 1.0);
    for _ in 0..octaves {
        sum += weight * noise(point);
        (point, weight) = (add(scaled(point, 2.03), [1.7, 9.2, 4.1]), weight * 0.52);
    }
    sum
}
