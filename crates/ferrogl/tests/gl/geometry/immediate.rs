use super::*;
use ferrogl::{Attrib, PointParam, PolygonMode, ShadeModel, Vertices};

#[test]
fn current_values_convert_as_the_table_says() -> Result {
    let mut gl = Context::new();
    gl.push_attrib(Attrib::CURRENT)?;
    gl.color([255u8, 51, 0])?;
    gl.normal([127i8, -128, 0])?;
    gl.secondary_color([i32::MAX, i32::MIN, i32::MAX])?;
    gl.index(7u8)?;
    gl.multi_tex_coord(0, [3i16, 4])?;
    assert_eq!(floats(&gl, GL_CURRENT_COLOR), [1.0, 0.2, 0.0, 1.0]);
    assert_eq!(floats(&gl, GL_CURRENT_NORMAL), [1.0, -1.0, 1.0 / 255.0]);
    assert_eq!(floats(&gl, GL_CURRENT_SECONDARY_COLOR), [1.0, -1.0, 1.0, 1.0]);
    assert_eq!(floats(&gl, GL_CURRENT_INDEX), [7.0]);
    assert_eq!(floats(&gl, GL_CURRENT_TEXTURE_COORDS), [3.0, 4.0, 0.0, 1.0]);
    assert_fails(gl.multi_tex_coord(8, [0.0]), ErrorCode::InvalidEnum);
    gl.pop_attrib()?;
    assert_eq!(floats(&gl, GL_CURRENT_COLOR), [1.0; 4]);
    Ok(())
}

#[test]
fn blocks_do_not_nest() -> Result {
    let mut gl = context();
    assert_fails(gl.end(), ErrorCode::InvalidOperation);
    gl.begin(Primitive::Points)?;
    assert_fails(gl.begin(Primitive::Points), ErrorCode::InvalidOperation);
    assert_fails(gl.rect(0.0, 0.0, 1.0, 1.0), ErrorCode::InvalidOperation);
    assert_fails(gl.draw_arrays(Primitive::Points, 0, 0), ErrorCode::InvalidOperation);
    gl.end()
}

#[test]
fn sizes_must_be_positive() {
    let mut gl = Context::new();
    assert_fails(gl.point_size(0.0), ErrorCode::InvalidValue);
    assert_fails(gl.line_width(f32::NAN), ErrorCode::InvalidValue);
    assert_fails(gl.point_parameter(PointParam::SizeMin(-1.0)), ErrorCode::InvalidValue);
}

#[test]
fn the_leftovers_of_a_block_do_not_join_the_next() {
    let found = vertices(&mut context(), |gl| {
        block(gl, Primitive::Lines, &[[0.0, 0.0], [0.25, 0.0], [0.5, 0.0]])?;
        gl.vertex([-1.0, 0.0])?;
        block(gl, Primitive::Lines, &[[0.75, 0.0], [-0.25, 0.0]])
    });
    assert_eq!(found.iter().map(|vertex| vertex.position[0]).collect::<Vec<_>>(), [16.0, 20.0, 28.0, 12.0]);
}

#[test]
fn a_block_long_enough_to_be_split_draws_like_an_array() -> Result {
    let (mut gl, mut random) = (context(), Random(4));
    for (round, &mode) in Primitive::ALL.iter().chain([Primitive::Polygon, Primitive::TriangleStrip].iter()).enumerate()
    {
        let count = 9000 + random.below(4);
        let on_circle = |index| libm::sincosf(index as f32 / count as f32 * std::f32::consts::TAU).into();
        let positions: Vec<[f32; 2]> = (0..count).map(on_circle).map(|at: [f32; 2]| at.map(|c| c * 0.9)).collect();
        let tints: Vec<[f32; 3]> = (0..count).map(|_| random.array(0.0, 1.0)).collect();
        gl.polygon_mode(Face::FrontAndBack, if round == 10 { PolygonMode::Line } else { PolygonMode::Fill })?;
        gl.shade_model(random.pick(ShadeModel::ALL))?;
        let by_calls = |gl: &mut Context| {
            // An earlier block moves the place of the split.
            block(gl, Primitive::Points, &[[5.0; 2]; 2][..round % 2])?;
            gl.begin(mode)?;
            positions.iter().zip(&tints).try_for_each(|(&position, &tint)| gl.color(tint).and(gl.vertex(position)))?;
            gl.end()
        };
        let by_array = |gl: &mut Context| gl.draw(mode, &Vertices::new(&positions).colors(&tints));
        assert!(picture(&mut gl, by_calls) == picture(&mut gl, by_array), "{mode}");
        assert!(primitives(&mut gl, by_calls) == primitives(&mut gl, by_array), "{mode}");
    }
    Ok(())
}

#[test]
fn edge_flags_hide_edges() -> Result {
    let mut gl = context();
    gl.polygon_mode(Face::Front, PolygonMode::Line)?;
    let edges = primitives(&mut gl, |gl| {
        gl.begin(Primitive::Quads)?;
        for (corner, is_boundary) in [([0.0, 0.0], true), ([0.5, 0.0], false), ([0.5, 0.5], true), ([0.0, 0.5], false)]
        {
            gl.edge_flag(is_boundary)?;
            gl.vertex(corner)?;
        }
        gl.end()
    });
    let mut heights: Vec<_> = edges.iter().map(|(_, ends)| [0, 1].map(|end| ends[end].position[1] as i32)).collect();
    heights.sort();
    assert_eq!(heights, [[16, 16], [24, 24]]);
    Ok(())
}
