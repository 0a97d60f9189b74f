use super::*;
use ferrogl::internal::ContextInternals;
use ferrogl::{ArrayType, BufferTarget, BufferUsage, ClientAttrib, IndexType, Number, VertexArray, Vertices};

/// Puts the elements in a buffer of this name, and enables the array.
pub fn fill<T: Number, const N: usize>(
    gl: &mut Context,
    name: u32,
    array: VertexArray,
    kind: ArrayType,
    elements: &[[T; N]],
) -> Result {
    gl.bind_buffer(BufferTarget::Array, name)?;
    gl.buffer_data(BufferTarget::Array, bytemuck::cast_slice(elements.as_flattened()), BufferUsage::StaticDraw)?;
    gl.array_pointer(array, N, kind, 0, 0)?;
    gl.enable_client_state(array)
}

pub fn columns(gl: &mut Context, draw: impl FnOnce(&mut Context) -> Result) -> Vec<f32> {
    vertices(gl, draw).iter().map(|vertex| vertex.position[0]).collect()
}

pub fn with_three_points() -> Result<Context> {
    let mut gl = context();
    fill(&mut gl, 1, VertexArray::Vertex, ArrayType::Float, &[[0.0f32, 0.0], [0.25, 0.0], [0.5, 0.0]])?;
    Ok(gl)
}

#[test]
fn every_type_converts_alike_in_draws_elements_and_lists() -> Result {
    fn check<T: Number>(kind: ArrayType, color: [T; 3], expected: [f64; 3]) -> Result {
        let mut gl = with_three_points()?;
        fill(&mut gl, 2, VertexArray::Color, kind, &[[T::zeroed(); 3], color])?;
        compile(&mut gl, 1, |gl| gl.draw_arrays(Primitive::Points, 1, 1))?;
        let found = colors(&mut gl, |gl| {
            gl.draw_arrays(Primitive::Points, 1, 1)?;
            gl.call_list(1)?;
            gl.begin(Primitive::Points)?;
            gl.array_element(1)?;
            gl.end()
        });
        assert_eq!(found, [found[0]; 3]);
        assert_close(&found[0][..3], &expected, 1e-6);
        Ok(())
    }
    check(ArrayType::UnsignedByte, [255u8, 51, 0], [1.0, 0.2, 0.0])?;
    check(ArrayType::Byte, [127i8, 25, 0], [1.0, 0.2, 1.0 / 255.0])?;
    check(ArrayType::UnsignedShort, [65535u16, 13107, 0], [1.0, 0.2, 0.0])?;
    check(ArrayType::Short, [32767i16, 6553, 0], [1.0, 0.2, 1.0 / 65535.0])?;
    check(ArrayType::UnsignedInt, [u32::MAX, u32::MAX / 5, 0], [1.0, 0.2, 0.0])?;
    check(ArrayType::Int, [i32::MAX, i32::MAX / 5, 0], [1.0, 0.2, 0.0])?;
    check(ArrayType::Double, [1.0, 0.2, 0.0], [1.0, 0.2, 0.0])
}

#[test]
fn bgra_swaps_red_and_blue() -> Result {
    let mut gl = with_three_points()?;
    fill(&mut gl, 2, VertexArray::Color, ArrayType::UnsignedByte, &[[255u8, 0, 0, 255]])?;
    gl.array_pointer(VertexArray::Color, GL_BGRA as usize, ArrayType::UnsignedByte, 0, 0)?;
    assert_eq!(integers(&gl, GL_COLOR_ARRAY_SIZE), [GL_BGRA as i32]);
    assert_eq!(colors(&mut gl, |gl| gl.draw_arrays(Primitive::Points, 0, 1)), [BLUE]);
    Ok(())
}

#[test]
fn layouts_outside_the_table_are_refused() {
    let mut gl = Context::new();
    for (array, size, kind, code) in [
        (VertexArray::Vertex, 1, ArrayType::Float, ErrorCode::InvalidValue),
        (VertexArray::Vertex, 3, ArrayType::Byte, ErrorCode::InvalidEnum),
        (VertexArray::Normal, 3, ArrayType::UnsignedByte, ErrorCode::InvalidEnum),
        (VertexArray::SecondaryColor, 4, ArrayType::Float, ErrorCode::InvalidValue),
        (VertexArray::Color, GL_BGRA as usize, ArrayType::Float, ErrorCode::InvalidOperation),
        (VertexArray::FogCoord, 1, ArrayType::Int, ErrorCode::InvalidEnum),
    ] {
        assert_fails(gl.array_pointer(array, size, kind, 0, 0), code);
    }
}

#[test]
fn draws_stop_at_the_end_of_their_buffers() -> Result {
    let mut gl = with_three_points()?;
    assert_eq!(columns(&mut gl, |gl| gl.draw_arrays(Primitive::Points, 1, usize::MAX)), [20.0, 24.0]);
    assert_eq!(columns(&mut gl, |gl| gl.draw_arrays(Primitive::Points, usize::MAX, 1)), []);
    gl.bind_buffer(BufferTarget::ElementArray, 2)?;
    gl.buffer_data(BufferTarget::ElementArray, &[1, 2, 200, 1], BufferUsage::StaticDraw)?;
    let draw = |gl: &mut Context| gl.draw_elements(Primitive::Points, usize::MAX, IndexType::UnsignedByte, 1);
    assert_eq!(columns(&mut gl, draw), [24.0, 16.0, 20.0]);
    Ok(())
}

#[test]
fn interleaved_formats_set_the_pointers_of_the_table() -> Result {
    let mut gl = Context::new();
    gl.enable_client_state(VertexArray::Normal)?;
    gl.enable_client_state(VertexArray::FogCoord)?;
    gl.interleaved_arrays(GL_T2F_C4UB_V3F, 0, 100)?;
    let pointers = [GL_TEXTURE_COORD_ARRAY_POINTER, GL_COLOR_ARRAY_POINTER, GL_VERTEX_ARRAY_POINTER];
    assert_eq!(pointers.map(|name| gl.get_pointer(name).unwrap()), [100, 108, 112]);
    let names = [GL_VERTEX_ARRAY_STRIDE, GL_COLOR_ARRAY_SIZE, GL_COLOR_ARRAY, GL_NORMAL_ARRAY, GL_FOG_COORD_ARRAY];
    assert_eq!(names.map(|name| integers(&gl, name)[0]), [24, 4, 1, 0, 0]);
    assert_fails(gl.interleaved_arrays(GL_FLOAT, 0, 0), ErrorCode::InvalidEnum);
    Ok(())
}

#[test]
fn array_objects_keep_their_own_state() -> Result {
    let mut gl = with_three_points()?;
    let count = |gl: &mut Context| columns(gl, |gl| gl.draw_arrays(Primitive::Points, 0, 3)).len();
    let mut name = [0];
    assert_fails(gl.bind_vertex_array(1), ErrorCode::InvalidOperation);
    gl.gen_vertex_arrays(&mut name)?;
    assert!(!gl.is_vertex_array(name[0])?);
    gl.bind_vertex_array(name[0])?;
    gl.bind_buffer(BufferTarget::ElementArray, 9)?;
    assert_eq!((count(&mut gl), gl.is_vertex_array(name[0])?), (0, true));
    gl.push_client_attrib(ClientAttrib::VERTEX_ARRAY)?;
    gl.bind_vertex_array(0)?;
    assert_eq!((count(&mut gl), integers(&gl, GL_ELEMENT_ARRAY_BUFFER_BINDING)[0]), (3, 0));
    gl.pop_client_attrib()?;
    assert_eq!(integers(&gl, GL_ELEMENT_ARRAY_BUFFER_BINDING), [9]);
    gl.delete_vertex_arrays(&name)?;
    assert_eq!((count(&mut gl), integers(&gl, GL_VERTEX_ARRAY_BINDING)[0]), (3, 0));
    Ok(())
}

#[test]
fn slices_must_agree_with_each_other() {
    let (mut gl, points) = (context(), Vertices::new(&[[0.0; 2]; 3]));
    assert_fails(gl.draw(Primitive::Points, &points.clone().colors(&[RED])), ErrorCode::InvalidValue);
    assert_fails(gl.draw(Primitive::Points, &points.clone().indices(&[3])), ErrorCode::InvalidValue);
    assert_fails(gl.draw(Primitive::Points, &points.tex_coords(8, &[[0.0]; 3])), ErrorCode::InvalidEnum);
}
