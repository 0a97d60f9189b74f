//! Grids of triangles on parametric surfaces.

use std::f32::consts::{PI, TAU};

use ferrogl::{Context, Primitive, Result, Vertices};

use super::math::*;

pub struct Mesh {
    pub positions: Vec<Vector>,
    pub normals: Vec<Vector>,
    parameters: Vec<[f32; 2]>,
    indices: Vec<u32>,
}

impl Mesh {
    /// `surface` takes u and v from 0 to 1. Its front is where v runs to the left of u.
    pub fn new(columns: u32, rows: u32, surface: impl Fn(f32, f32) -> Vector) -> Self {
        let [du, dv] = [columns, rows].map(|cells| 1.0 / cells as f32);
        let grid =
            |columns: u32, rows: u32| (0..rows).flat_map(move |row| (0..columns).map(move |column| (column, row)));
        let parameters: Vec<_> =
            grid(columns + 1, rows + 1).map(|(column, row)| [column as f32 * du, row as f32 * dv]).collect();
        let normal = |&[u, v]: &[f32; 2]| {
            // Just inside the edge, which may be a pole.
            let v = v.clamp(0.01 * dv, 1.0 - 0.01 * dv);
            let along_u = sub(surface(u + du / 2.0, v), surface(u - du / 2.0, v));
            unit(cross(unit(along_u), unit(sub(surface(u, v + dv / 2.0), surface(u, v - dv / 2.0)))))
        };
        let triangles = |(column, row)| {
            [0, 1, columns + 2, 0, columns + 2, columns + 1].map(|corner| row * (columns + 1) + column + corner)
        };
        Self {
            positions: parameters.iter().map(|&[u, v]| surface(u, v)).collect(),
            normals: parameters.iter().map(normal).collect(),
            indices: grid(columns, rows).flat_map(triangles).collect(),
            parameters,
        }
    }

    pub fn sphere(centre: Vector, radius: f32, rows: u32) -> Self {
        Self::new(2 * rows, rows, |u, v| add(centre, scaled(on_sphere(TAU * u, PI * (v - 0.5)), radius)))
    }

    /// The first `textures` units get u and v as their coordinates.
    pub fn vertices(&self, textures: usize) -> Vertices<'_> {
        let bare = Vertices::new(&self.positions).normals(&self.normals).indices(&self.indices);
        (0..textures).fold(bare, |vertices, unit| vertices.tex_coords(unit, &self.parameters))
    }

    pub fn draw(&self, gl: &mut Context) -> Result {
        gl.draw(Primitive::Triangles, &self.vertices(0))
    }
}

/// Records drawing commands in a new display list.
pub fn record(gl: &mut Context, draw: impl FnOnce(&mut Context) -> Result) -> Result<u32> {
    let list = gl.gen_lists(1)?;
    gl.new_list(list, ferrogl::ListMode::Compile)?;
    draw(gl)?;
    gl.end_list()?;
    Ok(list)
}
