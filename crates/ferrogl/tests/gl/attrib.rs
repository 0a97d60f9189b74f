use crate::fragment::{canvas, fill, pixel};
use crate::support::*;
use ferrogl::internal::ContextInternals;
use ferrogl::*;

#[test]
fn both_stacks_hold_16_entries() -> Result {
    let mut gl = Context::new();
    for _ in 0..16 {
        gl.push_attrib(Attrib::NONE)?;
        gl.push_client_attrib(ClientAttrib::ALL)?;
    }
    assert_fails(gl.push_attrib(Attrib::FOG), ErrorCode::StackOverflow);
    assert_fails(gl.push_client_attrib(ClientAttrib::NONE), ErrorCode::StackOverflow);
    for _ in 0..16 {
        gl.pop_attrib()?;
        gl.pop_client_attrib()?;
    }
    assert_fails(gl.pop_attrib(), ErrorCode::StackUnderflow);
    assert_fails(gl.pop_client_attrib(), ErrorCode::StackUnderflow);
    Ok(())
}

#[test]
fn popped_and_copied_state_reaches_the_next_draw() -> Result {
    let mut gl = canvas()?;
    gl.push_attrib(Attrib::COLOR_BUFFER)?;
    gl.color_mask([true, false, false, false])?;
    fill(&mut gl, [1; 4])?;
    let mut other = canvas()?;
    other.copy_attribs_from(&mut gl, Attrib::COLOR_BUFFER);
    gl.pop_attrib()?;
    fill(&mut gl, [2; 4])?;
    fill(&mut other, [2; 4])?;
    assert_eq!([pixel(&mut gl)?, pixel(&mut other)?], [[2; 4], [2, 0, 0, 0]]);
    Ok(())
}
