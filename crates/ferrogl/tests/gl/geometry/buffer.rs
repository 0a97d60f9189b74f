use super::arrays::{columns, fill, with_three_points};
use super::*;
use ferrogl::BufferTarget::Array;
use ferrogl::internal::{BufferAccess, ContextInternals};
use ferrogl::{ArrayType, BufferUsage, VertexArray};

#[test]
fn refused_writes_leave_the_old_contents() -> Result {
    let mut gl = Context::new();
    assert_fails(gl.buffer_data(Array, &[], BufferUsage::StaticDraw), ErrorCode::InvalidOperation);
    gl.bind_buffer(Array, 3)?;
    gl.buffer_data(Array, &[1, 2, 3, 4], BufferUsage::DynamicRead)?;
    gl.buffer_sub_data(Array, 2, &[9])?;
    assert_fails(gl.buffer_sub_data(Array, 3, &[0; 2]), ErrorCode::InvalidValue);
    assert_fails(gl.buffer_sub_data(Array, usize::MAX, &[0; 2]), ErrorCode::InvalidValue);
    assert_fails(gl.buffer_zeros(Array, usize::MAX / 2, BufferUsage::StaticDraw), ErrorCode::OutOfMemory);
    let mut bytes = [0; 3];
    gl.get_buffer_sub_data(Array, 1, &mut bytes)?;
    assert_eq!(bytes, [2, 9, 4]);
    assert_eq!(numbers(gl.get_buffer_parameter(Array, GL_BUFFER_USAGE)), [GL_DYNAMIC_READ as f32]);
    Ok(())
}

#[test]
fn a_write_does_not_reach_the_draws_before_it() -> Result {
    let mut gl = context();
    fill(&mut gl, 1, VertexArray::Vertex, ArrayType::Float, &[[0.0f32; 2]; 5000])?;
    let center = |pixel: usize| (pixel as f32 + 0.5) / 16.0 - 1.0;
    let drawn = picture(&mut gl, |gl| {
        (1..8).try_for_each(|column| {
            gl.buffer_sub_data(Array, 0, bytemuck::cast_slice(&[center(column), center(0)]))?;
            gl.draw_arrays(Primitive::Points, 0, 5000)
        })
    });
    assert_eq!(drawn[..9].iter().map(|pixel| pixel[0]).collect::<Vec<_>>(), [0, 255, 255, 255, 255, 255, 255, 255, 0]);
    Ok(())
}

#[test]
fn a_mapped_buffer_cannot_be_used() -> Result {
    let mut gl = with_three_points()?;
    let address = gl.map_buffer(Array, BufferAccess::WriteOnly)?;
    assert_eq!(gl.get_buffer_pointer(Array)?, address);
    assert_fails(gl.map_buffer(Array, BufferAccess::ReadOnly), ErrorCode::InvalidOperation);
    assert_fails(gl.buffer_sub_data(Array, 0, &[0]), ErrorCode::InvalidOperation);
    assert_fails(gl.draw_arrays(Primitive::Points, 0, 1), ErrorCode::InvalidOperation);
    gl.unmap_buffer(Array)?;
    assert_fails(gl.unmap_buffer(Array), ErrorCode::InvalidOperation);
    assert_eq!(gl.map_buffer_range(Array, 8, 8, GL_MAP_WRITE_BIT | GL_MAP_FLUSH_EXPLICIT_BIT)?, address + 8);
    assert_fails(gl.flush_mapped_buffer_range(Array, 4, 5), ErrorCode::InvalidValue);
    gl.flush_mapped_buffer_range(Array, 4, 4)
}

#[test]
fn deleting_unbinds_only_in_the_deleting_context() -> Result {
    let mut gl = with_three_points()?;
    let mut other = Context::sharing(gl.share_group().clone());
    other.bind_buffer(Array, 1)?;
    gl.delete_buffers(&[0, 1, 77])?;
    assert!(!other.is_buffer(1)?);
    assert_eq!(numbers(other.get_buffer_parameter(Array, GL_BUFFER_SIZE)), [24.0]);
    assert_eq!([GL_ARRAY_BUFFER_BINDING, GL_VERTEX_ARRAY_BUFFER_BINDING].map(|name| integers(&gl, name)[0]), [0, 0]);
    assert_eq!(columns(&mut gl, |gl| gl.draw_arrays(Primitive::Points, 0, 3)), []);
    Ok(())
}

#[test]
fn each_draw_sees_the_writes_before_it_and_no_others() -> Result {
    const POINTS: usize = 600;
    let mut random = Random(3);
    for _ in 0..20 {
        let mut gl = context();
        let mut points = vec![[0.0f32; 2]; POINTS];
        fill(&mut gl, 1, VertexArray::Vertex, ArrayType::Float, &points)?;
        let mut expected = Vec::new();
        let from_buffer = picture(&mut gl, |gl| {
            for step in 0..120u8 {
                let (first, count) = (random.below(POINTS / 2), random.pick(&[1, 3, POINTS / 2]));
                let bytes = |points: usize| points * size_of::<[f32; 2]>();
                match random.below(8) {
                    0 => {
                        points.fill([0.0; 2]);
                        gl.buffer_zeros(Array, bytes(POINTS), BufferUsage::StreamDraw)?;
                    }
                    1 if first >= count => {
                        points.copy_within(..count, first);
                        gl.copy_buffer_sub_data((Array, 0), (Array, bytes(first)), bytes(count))?;
                    }
                    2..5 => {
                        points[first..first + count].fill_with(|| random.array(-1.0, 1.0));
                        gl.buffer_sub_data(Array, bytes(first), bytemuck::cast_slice(&points[first..first + count]))?;
                    }
                    _ => {
                        gl.color([step, 255, 0])?;
                        gl.draw_arrays(Primitive::Points, first, count)?;
                        expected.push((step, points[first..first + count].to_vec()));
                    }
                }
            }
            Ok(())
        });
        let from_copies = picture(&mut gl, |gl| {
            expected
                .iter()
                .try_for_each(|(step, points)| gl.color([*step, 255, 0]).and(block(gl, Primitive::Points, points)))
        });
        assert!(from_buffer == from_copies);
    }
    Ok(())
}

#[test]
fn a_mapping_has_the_alignment_that_is_reported() -> Result {
    let mut gl = Context::new();
    gl.bind_buffer(Array, 1)?;
    let alignment = integers(&gl, GL_MIN_MAP_BUFFER_ALIGNMENT)[0] as usize;
    assert!(alignment >= 64);
    for size in [4, 100, 1000, 1 << 20] {
        gl.buffer_data(Array, &vec![7; size], BufferUsage::StaticDraw)?;
        assert_eq!(gl.map_buffer_range(Array, 3, 1, GL_MAP_READ_BIT)? % alignment, 3);
        gl.buffer_zeros(Array, size + 1, BufferUsage::StaticDraw)?;
        assert_eq!(gl.map_buffer(Array, BufferAccess::WriteOnly)? % alignment, 0);
    }
    Ok(())
}
