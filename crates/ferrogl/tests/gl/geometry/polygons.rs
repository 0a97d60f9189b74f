//! How polygons are split, and what polygon offset leaves alone.

use ferrogl::{PolygonMode, ShadeModel};

use super::*;
use crate::picture::colors;

/// The red at two pixels near the centre, one on each side of the diagonal from the first corner.
fn reds_of_quad(gl: &mut Context, mode: Primitive, reds: [f32; 4]) -> Result<[u8; 2]> {
    gl.clear(ferrogl::ClearMask::ALL)?;
    gl.begin(mode)?;
    for (red, corner) in reds.into_iter().zip([[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]]) {
        gl.color([red, 0.0, 0.0])?;
        gl.vertex(corner)?;
    }
    gl.end()?;
    let (pixels, middle) = (colors(gl)?, SIDE as usize / 2);
    Ok([[middle + 1, middle], [middle, middle + 1]].map(|[x, y]| pixels[y * SIDE as usize + x][0]))
}

#[test]
fn a_quad_is_split_from_its_first_corner_whatever_the_state() -> Result {
    for mode in [Primitive::Quads, Primitive::Polygon] {
        for switch in [None, Some(Capability::DepthTest), Some(Capability::Blend), Some(Capability::StencilTest)] {
            let mut gl = context();
            switch.map_or(Ok(()), |switch| gl.enable(switch))?;
            // Red rises from the diagonal by 1/32 a pixel.
            assert_eq!(reds_of_quad(&mut gl, mode, [0.0, 1.0, 0.0, 1.0])?, [8, 8], "{mode} with {switch:?}");
        }
    }
    Ok(())
}

#[test]
fn both_halves_of_a_flat_quad_have_the_last_colour() -> Result {
    let mut gl = context();
    gl.shade_model(ShadeModel::Flat)?;
    assert_eq!(reds_of_quad(&mut gl, Primitive::Quads, [0.2, 0.4, 0.6, 0.8])?, [204, 204]);
    Ok(())
}

/// Sections 5.2 and 5.3.
#[test]
fn feedback_and_hits_have_no_polygon_offset() -> Result {
    let triangle =
        |gl: &mut Context| block(gl, Primitive::Triangles, &[[0.0, 0.0, -0.5], [0.5, 0.0, 0.5], [0.0, 0.5, 0.5]]);
    let switches = [Capability::PolygonOffsetFill, Capability::PolygonOffsetLine, Capability::PolygonOffsetPoint];
    for mode in [PolygonMode::Fill, PolygonMode::Line, PolygonMode::Point] {
        let mut gl = context();
        switches.into_iter().try_for_each(|switch| gl.enable(switch))?;
        gl.polygon_offset(1.0, 1.0)?;
        gl.polygon_mode(Face::FrontAndBack, mode)?;
        let vertices: Vec<_> = primitives(&mut gl, triangle).into_iter().flat_map(|(_, vertices)| vertices).collect();
        assert!(
            vertices.len() >= 3 && vertices.iter().all(|vertex| [0.25, 0.75].contains(&vertex.position[2])),
            "{mode}"
        );

        gl.select_buffer(8)?;
        gl.render_mode(RenderMode::Select)?;
        triangle(&mut gl)?;
        let hit = gl.render_mode(RenderMode::Render)?.selection;
        assert_eq!([hit[1], hit[2]].map(|depth| (f64::from(depth) / f64::from(u32::MAX)) as f32), [0.25, 0.75]);
    }
    Ok(())
}
