//! Boolean and timer queries, conditional rendering and fences.

use crate::fragment::{canvas, fill, pixel};
use crate::support::*;
use ferrogl::QueryTarget::{AnySamplesPassed, SamplesPassed, TimeElapsed};
use ferrogl::consts::*;
use ferrogl::*;

/// Query 1 has samples, and query 2 has none.
fn with_queries(target: QueryTarget) -> Result<Context> {
    let mut gl = canvas()?;
    gl.begin_query(target, 1)?;
    fill(&mut gl, [9; 4])?;
    gl.end_query(target)?;
    gl.begin_query(target, 2)?;
    gl.end_query(target)?;
    Ok(gl)
}

#[test]
fn a_boolean_query_gives_one_or_zero_and_excludes_a_counting_one() -> Result {
    let mut gl = with_queries(AnySamplesPassed)?;
    assert_eq!([gl.query_result(1)?, gl.query_result(2)?], [1, 0]);
    assert_fails(gl.begin_query(SamplesPassed, 1), ErrorCode::InvalidOperation);
    gl.begin_query(AnySamplesPassed, 1)?;
    assert_fails(gl.begin_query(SamplesPassed, 3), ErrorCode::InvalidOperation);
    assert_fails(gl.end_query(SamplesPassed), ErrorCode::InvalidOperation);
    Ok(())
}

#[test]
fn a_result_is_whole_while_later_draws_are_under_way() -> Result {
    let mut gl = with_queries(SamplesPassed)?;
    for _ in 0..3 {
        fill(&mut gl, [1; 4])?;
        gl.flush()?;
        assert_eq!(gl.query_result(1)?, 64);
    }
    Ok(())
}

#[test]
fn draws_and_clears_happen_only_if_the_condition_had_samples() -> Result {
    let mut gl = with_queries(SamplesPassed)?;
    gl.clear_color([1.0; 4])?;
    for (query, drawn, cleared) in [(2, 9, 9), (1, 50, 255)] {
        gl.begin_conditional_render(query, ConditionMode::NoWait)?;
        fill(&mut gl, [50; 4])?;
        assert_eq!(pixel(&mut gl)?, [drawn; 4]);
        gl.clear(ClearMask::COLOR)?;
        gl.end_conditional_render()?;
        assert_eq!(pixel(&mut gl)?, [cleared; 4]);
    }
    assert_fails(gl.end_conditional_render(), ErrorCode::InvalidOperation);
    assert_fails(gl.begin_conditional_render(3, ConditionMode::Wait), ErrorCode::InvalidValue);
    Ok(())
}

#[test]
fn the_elapsed_time_lies_within_the_timestamps_around_it() -> Result {
    let (mut gl, mut names) = (canvas()?, [0; 3]);
    gl.gen_queries(&mut names)?;
    gl.query_counter(names[0])?;
    gl.begin_query(TimeElapsed, names[1])?;
    fill(&mut gl, [0; 4])?;
    gl.end_query(TimeElapsed)?;
    gl.query_counter(names[2])?;
    let [before, elapsed, after] = names.map(|name| gl.query_result(name).unwrap());
    assert!(before + elapsed <= after);
    assert!(gl.get(GL_TIMESTAMP)?.integers64().all(|now| now as u64 >= after));
    assert_fails(gl.query_counter(names[1]), ErrorCode::InvalidOperation);
    Ok(())
}

#[test]
fn a_fence_shows_earlier_drawing_to_a_context_that_shares_it() -> Result {
    let mut gl = canvas()?;
    let mut other = Context::sharing(gl.share_group().clone());
    let drawable = gl.drawable().unwrap().clone();
    other.bind_drawables(Some((&drawable, &drawable)));
    fill(&mut gl, [7; 4])?;
    let fence = gl.fence_sync()?;
    other.client_wait_sync(fence)?;
    assert_eq!(pixel(&mut other)?, [7; 4]);
    assert_eq!(other.get_sync(fence, GL_SYNC_STATUS)?, GL_SIGNALED.into());
    other.delete_sync(fence)?;
    assert_fails(gl.wait_sync(fence), ErrorCode::InvalidValue);
    Ok(())
}
