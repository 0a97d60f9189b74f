//! Fills the outline of a character with triangles, through the system's GLU.

use std::ffi::c_void;

use libloading::Library;

pub type Point = [f32; 2];

const VERTEX_DATA: u32 = 100107;
const EDGE_FLAG: u32 = 100104;
const COMBINE_DATA: u32 = 100111;
const WINDING_RULE: u32 = 100140;
const WINDING_NONZERO: f64 = 100131.0;

/// GLU knows a vertex by its index here plus one, since it takes null for a failure.
struct Mesh {
    points: Vec<Point>,
    corners: Vec<Point>,
}

extern "system" fn on_vertex(vertex: usize, mesh: &mut Mesh) {
    mesh.corners.extend(mesh.points.get(vertex.wrapping_sub(1)));
}

extern "system" fn on_crossing(at: &[f64; 3], _: *const c_void, _: *const f32, vertex: &mut usize, mesh: &mut Mesh) {
    mesh.points.push([at[0] as f32, at[1] as f32]);
    *vertex = mesh.points.len();
}

/// Listening for edge flags makes GLU give separate triangles.
extern "system" fn on_edge_flag(_: u8) {}

pub struct Tessellator(Library);

impl Tessellator {
    /// GLU imports us, so it is loaded only when needed.
    pub fn load() -> Option<Self> {
        // SAFETY: it is a part of Windows, with a harmless initialiser.
        unsafe { Library::new("glu32.dll") }.ok().map(Self)
    }

    /// The corners of counter-clockwise triangles.
    pub fn fill(&self, contours: &[Vec<Point>]) -> Option<Vec<Point>> {
        macro_rules! glu {
            ($name:ident($($argument:expr => $type:ty),*) $(-> $result:ty)?) => {
                self.0.get::<unsafe extern "system" fn($($type),*) $(-> $result)?>(stringify!($name).as_bytes()).ok()?($($argument),*)
            };
        }
        let mut mesh = Mesh { points: contours.concat(), corners: Vec::new() };
        let positions: Vec<[f64; 3]> = mesh.points.iter().map(|&[x, y]| [x.into(), y.into(), 0.0]).collect();
        let mut vertices = positions.iter().zip(1..);
        let callbacks = [
            (VERTEX_DATA, on_vertex as *const c_void),
            (COMBINE_DATA, on_crossing as *const c_void),
            (EDGE_FLAG, on_edge_flag as *const c_void),
        ];
        // SAFETY: the signatures are GLU's, and `mesh` and `positions` outlive its object.
        unsafe {
            let object = Some(glu!(gluNewTess() -> usize)).filter(|&object| object != 0)?;
            for (which, function) in callbacks {
                glu!(gluTessCallback(object => usize, which => u32, function => *const c_void));
            }
            glu!(gluTessProperty(object => usize, WINDING_RULE => u32, WINDING_NONZERO => f64));
            glu!(gluTessNormal(object => usize, 0.0 => f64, 0.0 => f64, 1.0 => f64));
            glu!(gluTessBeginPolygon(object => usize, &raw mut mesh => *mut Mesh));
            for contour in contours {
                glu!(gluTessBeginContour(object => usize));
                for (position, vertex) in vertices.by_ref().take(contour.len()) {
                    glu!(gluTessVertex(object => usize, position.as_ptr() => *const f64, vertex => usize));
                }
                glu!(gluTessEndContour(object => usize));
            }
            glu!(gluTessEndPolygon(object => usize));
            glu!(gluDeleteTess(object => usize));
        }
        Some(mesh.corners)
    }
}
