//! Transform feedback.

use super::*;

const TARGET: BufferTarget = BufferTarget::TransformFeedback;
const NUMBERED: &str = "#version 140\nflat out int vertex, instance; out vec2 pair;
    void main() { vertex = gl_VertexID; instance = gl_InstanceID; pair = vec2(1, 2); gl_Position = vec4(0, 0, 0, 1); }";

pub(super) fn record(gl: &mut Context, program: u32, names: &[&str], mode: CaptureMode, words: usize) -> Result {
    gl.transform_feedback_varyings(program, names, mode)?;
    gl.link_program(program)?;
    for index in 0..names.len() as u32 {
        gl.bind_buffer_base(TARGET, index, index + 1)?;
        gl.buffer_data(TARGET, &vec![0xff; 4 * words], BufferUsage::StreamRead)?;
    }
    Ok(())
}

pub(super) fn recorded(gl: &mut Context, buffer: u32) -> Result<Vec<i32>> {
    gl.bind_buffer(TARGET, buffer)?;
    let mut words = vec![0; integer(gl.get_buffer_parameter(TARGET, GL_BUFFER_SIZE)) as usize / 4];
    gl.get_buffer_sub_data(TARGET, 0, bytemuck::cast_slice_mut(&mut words))?;
    Ok(words)
}

fn numbering(names: &[&str], mode: CaptureMode, words: usize) -> Result<Context> {
    let mut gl = context(1, 1)?;
    let program = use_stages(&mut gl, &[(ShaderType::Vertex, NUMBERED)])?;
    record(&mut gl, program, names, mode, words)?;
    Ok(gl)
}

#[test]
fn vertices_are_recorded_in_order_however_many_tasks_they_fill() -> Result {
    const VERTICES: i32 = 30_000;
    let gl = &mut numbering(&["instance", "vertex"], CaptureMode::Interleaved, 2 * 3 * VERTICES as usize)?;
    gl.enable(Capability::RasterizerDiscard)?;
    gl.begin_transform_feedback(Primitive::Points)?;
    gl.draw_call(DrawCall::arrays(Primitive::Points, 5, VERTICES as usize).instances(3))?;
    gl.end_transform_feedback()?;
    let wanted = (0..3).flat_map(|instance| (5..5 + VERTICES).flat_map(move |vertex| [instance, vertex]));
    assert!(recorded(gl, 1)?.into_iter().eq(wanted));
    assert_eq!((colors(gl)?, gl.transform_feedback_vertices(0)?), (vec![BLANK], 3 * VERTICES as usize));
    Ok(())
}

#[test]
fn recording_stops_at_the_last_primitive_that_fits_every_buffer() -> Result {
    let gl = &mut numbering(&["vertex", "pair"], CaptureMode::Separate, 14)?;
    gl.begin_query(QueryTarget::PrimitivesGenerated, 1)?;
    gl.begin_query(QueryTarget::TransformFeedbackPrimitivesWritten, 2)?;
    gl.begin_transform_feedback(Primitive::Triangles)?;
    gl.draw_arrays(Primitive::TriangleStrip, 0, 6)?;
    gl.draw_arrays(Primitive::Triangles, 0, 3)?;
    gl.end_transform_feedback()?;
    gl.end_query(QueryTarget::PrimitivesGenerated)?;
    gl.end_query(QueryTarget::TransformFeedbackPrimitivesWritten)?;
    assert_eq!([gl.query_result(1)?, gl.query_result(2)?], [5, 2]);
    assert_eq!(recorded(gl, 1)?[..7], [0, 1, 2, 2, 1, 3, -1]);
    assert_eq!(recorded(gl, 2)?[10..], [1f32.to_bits() as i32, 2f32.to_bits() as i32, -1, -1]);
    Ok(())
}

#[test]
fn a_paused_object_goes_on_where_it_stopped() -> Result {
    let gl = &mut numbering(&["vertex"], CaptureMode::Interleaved, 4)?;
    let (program, mut other) = (integers(gl, GL_CURRENT_PROGRAM)[0] as u32, [0]);
    gl.gen_transform_feedbacks(&mut other)?;
    gl.begin_transform_feedback(Primitive::Points)?;
    gl.draw_arrays(Primitive::Points, 1, 2)?;
    assert_fails(gl.draw_arrays(Primitive::Lines, 0, 2), ErrorCode::InvalidOperation);
    assert_fails(gl.begin(Primitive::Lines), ErrorCode::InvalidOperation);
    assert_fails(gl.use_program(0), ErrorCode::InvalidOperation);
    assert_fails(gl.bind_transform_feedback(other[0]), ErrorCode::InvalidOperation);
    gl.pause_transform_feedback()?;
    gl.bind_transform_feedback(other[0])?;
    assert_fails(gl.link_program(program), ErrorCode::InvalidOperation);
    assert_fails(gl.begin_transform_feedback(Primitive::Points), ErrorCode::InvalidOperation);
    gl.draw_arrays(Primitive::Lines, 0, 2)?;
    gl.delete_transform_feedbacks(&other)?;
    gl.resume_transform_feedback()?;
    gl.draw_arrays(Primitive::Points, 7, 1)?;
    gl.end_transform_feedback()?;
    assert_eq!(recorded(gl, 1)?, [1, 2, 7, -1]);
    Ok(())
}

#[test]
fn es_refuses_a_draw_that_would_not_fit_or_has_indices() -> Result {
    let gl = &mut context_of(Api::new(Profile::Es, 3, 0), 1, 1)?;
    let program = use_both(gl, &NUMBERED.replace("140", "300 es"), "#version 300 es\nvoid main() {}")?;
    record(gl, program, &["vertex"], CaptureMode::Interleaved, 5)?;
    gl.begin_transform_feedback(Primitive::Lines)?;
    assert_fails(gl.draw_arrays(Primitive::LineStrip, 0, 4), ErrorCode::InvalidOperation);
    assert_fails(gl.draw_call(DrawCall::arrays(Primitive::Lines, 0, 2).instances(3)), ErrorCode::InvalidOperation);
    let indexed = Vertices::new(&[[0.0; 2]; 2]).indices(&[0, 1]);
    assert_fails(gl.draw(Primitive::Lines, &indexed), ErrorCode::InvalidOperation);
    gl.draw_arrays(Primitive::Lines, 0, 5)?;
    gl.end_transform_feedback()?;
    assert_eq!(recorded(gl, 1)?, [0, 1, 2, 3, -1]);
    Ok(())
}

#[test]
fn primitives_are_counted_without_a_program() -> Result {
    let gl = &mut context(1, 1)?;
    gl.begin_query(QueryTarget::PrimitivesGenerated, 1)?;
    gl.draw(Primitive::LineLoop, &Vertices::new(&[[9.0; 2]; 5]))?;
    gl.end_query(QueryTarget::PrimitivesGenerated)?;
    assert_eq!(gl.query_result(1)?, 5);
    Ok(())
}
