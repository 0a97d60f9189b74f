use super::*;
use ferrogl::{Gathered, Vertices};

fn select(gl: &mut Context, size: usize, draw: impl FnOnce(&mut Context) -> Result) -> Result<Gathered> {
    gl.select_buffer(size)?;
    gl.render_mode(RenderMode::Select)?;
    draw(gl)?;
    gl.render_mode(RenderMode::Render)
}

#[test]
fn selection_culls() -> Result {
    let mut gl = context();
    gl.enable(Capability::CullFace)?;
    let corners = Vertices::new(&[[0.0, 0.0], [0.5, 0.0], [0.0, 0.5]]);
    let gathered = select(&mut gl, 64, |gl| {
        gl.push_name(1)?;
        gl.draw(Primitive::Triangles, &corners.clone().indices(&[0, 1, 2]))?;
        gl.load_name(2)?;
        gl.draw(Primitive::Triangles, &corners.indices(&[0, 2, 1]))
    })?;
    assert_eq!((gathered.hits, gathered.selection), (1, vec![1, 1 << 31, 1 << 31, 1]));
    Ok(())
}

#[test]
fn records_hold_the_whole_stack_and_the_clipped_depths() -> Result {
    let draw = |gl: &mut Context| {
        gl.push_name(5)?;
        gl.push_name(6)?;
        block(gl, Primitive::Lines, &[[0.0, 0.0, -3.0], [0.0, 0.0, 5.0]])?;
        gl.pop_name()?;
        gl.raster_pos([0.0, 0.0, 1.0])?;
        gl.init_names()?;
        block(gl, Primitive::Points, &[[2.0, 0.0]])
    };
    let expected = [2, 0, u32::MAX, 5, 6, 1, u32::MAX, u32::MAX, 5];
    let (whole, cut) = (select(&mut context(), 9, draw)?, select(&mut context(), 7, draw)?);
    assert_eq!((whole.hits, whole.overflowed, &whole.selection[..]), (2, false, &expected[..]));
    assert_eq!((cut.overflowed, &cut.selection[..]), (true, &expected[..7]));
    Ok(())
}

#[test]
fn the_name_stack_is_checked_only_in_selection_mode() -> Result {
    let mut gl = context();
    assert_fails(gl.render_mode(RenderMode::Select), ErrorCode::InvalidOperation);
    gl.pop_name()?;
    select(&mut gl, 0, |gl| {
        assert_fails(gl.select_buffer(1), ErrorCode::InvalidOperation);
        assert_fails(gl.pop_name(), ErrorCode::StackUnderflow);
        assert_fails(gl.load_name(1), ErrorCode::InvalidOperation);
        (0..integers(gl, GL_MAX_NAME_STACK_DEPTH)[0]).try_for_each(|_| gl.push_name(1))?;
        assert_fails(gl.push_name(1), ErrorCode::StackOverflow);
        Ok(())
    })?;
    assert_eq!(integers(&gl, GL_NAME_STACK_DEPTH), [0]);
    Ok(())
}

#[test]
fn feedback_keeps_the_order_of_calls() {
    let values = feedback(&mut context(), FeedbackType::Xy, |gl| {
        block(gl, Primitive::LineStrip, &[[0.0, 0.0], [0.5, 0.0], [0.5, 0.5]])?;
        gl.pass_through(7.0)
    });
    let [reset, line, pass] = [GL_LINE_RESET_TOKEN, GL_LINE_TOKEN, GL_PASS_THROUGH_TOKEN].map(|token| token as f32);
    assert_eq!(values, [reset, 16.0, 16.0, 24.0, 16.0, line, 24.0, 16.0, 24.0, 24.0, pass, 7.0]);
}

#[test]
fn feedback_of_color_indices_has_one_value() {
    let draw = |gl: &mut Context| gl.index(9).and(block(gl, Primitive::Points, &[[0.0; 2]]));
    assert_eq!(
        feedback(&mut indexed_context(), FeedbackType::XyzColor, draw),
        [GL_POINT_TOKEN as f32, 16.0, 16.0, 0.5, 9.0]
    );
}
