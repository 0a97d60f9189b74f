//! The ways to join vertices.

use ferrogl_raster::{Mode, Run};

gl_enum! {
    /// How vertices are joined.
    pub enum Primitive as Mode: "a primitive mode" {
        Points = GL_POINTS,
        Lines = GL_LINES,
        LineLoop = GL_LINE_LOOP,
        LineStrip = GL_LINE_STRIP,
        Triangles = GL_TRIANGLES,
        TriangleStrip = GL_TRIANGLE_STRIP,
        TriangleFan = GL_TRIANGLE_FAN,
        Quads = GL_QUADS,
        QuadStrip = GL_QUAD_STRIP,
        Polygon = GL_POLYGON,
        LinesAdjacency = GL_LINES_ADJACENCY,
        LineStripAdjacency = GL_LINE_STRIP_ADJACENCY,
        TrianglesAdjacency = GL_TRIANGLES_ADJACENCY,
        TriangleStripAdjacency = GL_TRIANGLE_STRIP_ADJACENCY,
    }
}

impl Primitive {
    /// The vertices of each primitive, if no two share any.
    #[inline]
    pub(crate) fn separate_size(self) -> Option<usize> {
        match self {
            Self::Points => Some(1),
            Self::Lines => Some(2),
            Self::Triangles => Some(3),
            Self::Quads | Self::LinesAdjacency => Some(4),
            Self::TrianglesAdjacency => Some(6),
            _ => None,
        }
    }

    /// Whether `count` vertices can be drawn apart from those that follow.
    #[inline]
    pub(crate) fn can_end_after(self, count: usize) -> bool {
        self.separate_size().is_some_and(|size| count.is_multiple_of(size))
    }

    #[inline]
    pub(crate) fn run(self, first: usize, count: usize) -> Run {
        Run { mode: self.to_raster(), first: first as u32, count: count as u32 }
    }

    /// Adds a run, or lengthens the last one where that draws the same.
    #[inline]
    pub(crate) fn append_run(self, runs: &mut Vec<Run>, first: usize, count: usize) {
        let run = self.run(first, count);
        match runs.last_mut() {
            _ if count == 0 => {}
            Some(last)
                if last.mode == run.mode
                    && last.first + last.count == run.first
                    && self.can_end_after(last.count as usize) =>
            {
                last.count += run.count;
            }
            _ => runs.push(run),
        }
    }
}
