use crate::fragment::{canvas, fill, pixel};
use crate::support::*;
use ferrogl::consts::*;
use ferrogl::*;

fn define(gl: &mut Context, name: u32, body: impl FnOnce(&mut Context) -> Result) -> Result {
    gl.new_list(name, ListMode::Compile)?;
    body(gl)?;
    gl.end_list()
}

#[test]
fn names_behave_as_a_plain_set() -> Result {
    let (mut gl, mut random) = (Context::new(), Random(3));
    let mut used = std::collections::BTreeSet::new();
    for _ in 0..500 {
        let (name, count) = (random.below(60) as u32, random.below(9) as u32);
        match random.below(4) {
            0 if count > 0 => {
                let first = gl.gen_lists(count)?;
                assert!(first > 0 && (first..first + count).all(|name| used.insert(name)));
            }
            1 if name > 0 => {
                define(&mut gl, name, |_| Ok(()))?;
                used.insert(name);
            }
            _ => {
                gl.delete_lists(name, count)?;
                used.retain(|other| !(name..name + count).contains(other));
            }
        }
        assert!((0..100).all(|name| gl.is_list(name).unwrap() == used.contains(&name)));
    }
    Ok(())
}

#[test]
fn billions_of_names_cost_nothing() -> Result {
    let mut gl = Context::new();
    assert_eq!(
        [gl.gen_lists(0)?, gl.gen_lists(u32::MAX - 1)?, gl.gen_lists(2)?, gl.gen_lists(1)?],
        [0, 1, 0, u32::MAX]
    );
    gl.delete_lists(7, u32::MAX)?;
    assert_eq!([gl.is_list(6)?, gl.is_list(7)?, gl.is_list(u32::MAX)?], [true, false, false]);
    Ok(())
}

#[test]
fn lists_nest_64_deep() -> Result {
    let mut gl = Context::new();
    define(&mut gl, 1, |gl| gl.translate(1.0, 0.0, 0.0).and(gl.call_list(1)))?;
    for calls in 1..=300 {
        gl.call_list(1)?;
        assert_eq!(floats(&gl, GL_MODELVIEW_MATRIX)[12], 64.0 * calls as f32);
    }
    Ok(())
}

#[test]
fn a_list_is_replaced_only_by_end_list() -> Result {
    let mut gl = canvas()?;
    define(&mut gl, 1, |gl| fill(gl, [1; 4]))?;
    gl.new_list(1, ListMode::CompileAndExecute)?;
    fill(&mut gl, [2; 4])?;
    assert_eq!(pixel(&mut gl)?, [2; 4]);
    gl.call_list(1)?;
    assert_eq!(pixel(&mut gl)?, [1; 4]);
    assert_eq!([GL_LIST_INDEX, GL_LIST_MODE].map(|name| integers(&gl, name)[0] as u32), [1, GL_COMPILE_AND_EXECUTE]);
    gl.end_list()?;
    gl.call_list(1)?;
    assert_eq!(pixel(&mut gl)?, [2; 4]);
    Ok(())
}

#[test]
fn an_error_waits_for_the_call_and_does_not_stop_the_list() -> Result {
    let mut gl = Context::new();
    define(&mut gl, 1, |gl| gl.pop_attrib().and(gl.line_width(-1.0)).and(gl.list_base(9)))?;
    assert_fails(gl.call_list(1), ErrorCode::StackUnderflow);
    assert_eq!(integers(&gl, GL_LIST_BASE), [9]);
    Ok(())
}

#[test]
fn recorded_offsets_use_the_base_of_the_call() -> Result {
    let mut gl = canvas()?;
    define(&mut gl, 1, |gl| gl.call_lists(&[2, 77]))?;
    define(&mut gl, 12, |gl| fill(gl, [12; 4]))?;
    gl.list_base(10)?;
    gl.call_list(1)?;
    assert_eq!(pixel(&mut gl)?, [12; 4]);
    Ok(())
}

#[test]
fn lists_must_open_and_close_in_turn() -> Result {
    let mut gl = Context::new();
    assert_fails(gl.end_list(), ErrorCode::InvalidOperation);
    assert_fails(gl.new_list(0, ListMode::Compile), ErrorCode::InvalidValue);
    gl.new_list(1, ListMode::Compile)?;
    assert_fails(gl.new_list(2, ListMode::Compile), ErrorCode::InvalidOperation);
    gl.end_list()?;
    assert!(Context::sharing(gl.share_group().clone()).is_list(1)? && !Context::new().is_list(1)?);
    Ok(())
}

#[test]
fn rows_of_names_fill_the_gaps_that_fit() -> Result {
    let mut gl = Context::new();
    assert_eq!(gl.gen_lists(20_000)?, 1);
    (1..20_000).step_by(2).try_for_each(|name| gl.delete_lists(name, 1))?;
    for row in 0..10_000 {
        assert_eq!(gl.gen_lists(2)?, 20_001 + 2 * row);
    }
    gl.delete_lists(100, 1)?;
    assert_eq!([gl.gen_lists(3)?, gl.gen_lists(1)?], [99, 1]);
    Ok(())
}
