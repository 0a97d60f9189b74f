use crate::fragment::{canvas, fill};
use crate::support::*;
use ferrogl::QueryTarget::SamplesPassed;
use ferrogl::*;

#[test]
fn a_query_counts_the_samples_that_pass_while_it_runs() -> Result {
    for samples in [0, 4] {
        let mut config = Config::default();
        config.samples = samples;
        let mut gl = Context::offscreen(config, 8, 8)?;
        gl.enable(Capability::DepthTest)?;
        gl.rect(-1.0, -1.0, 0.0, 0.0)?;
        gl.color_mask([false; 4])?;
        gl.begin_query(SamplesPassed, 1)?;
        fill(&mut gl, [0; 4])?;
        gl.end_query(SamplesPassed)?;
        gl.disable(Capability::DepthTest)?;
        fill(&mut gl, [0; 4])?;
        assert_eq!(gl.query_result(1)?, 48 * u64::from(samples.max(1)));
    }
    Ok(())
}

#[test]
fn a_reused_query_starts_from_zero() -> Result {
    let mut gl = canvas()?;
    for _ in 0..3 {
        gl.begin_query(SamplesPassed, 1)?;
        fill(&mut gl, [0; 4])?;
        gl.end_query(SamplesPassed)?;
    }
    assert_eq!(gl.query_result(1)?, 64);
    Ok(())
}

#[test]
fn one_query_runs_at_a_time_and_has_no_result_meanwhile() -> Result {
    let (mut gl, mut names) = (canvas()?, [0; 2]);
    gl.gen_queries(&mut names)?;
    assert_fails(gl.end_query(SamplesPassed), ErrorCode::InvalidOperation);
    assert_fails(gl.begin_query(SamplesPassed, 0), ErrorCode::InvalidOperation);
    gl.begin_query(SamplesPassed, names[0])?;
    assert_fails(gl.begin_query(SamplesPassed, names[1]), ErrorCode::InvalidOperation);
    assert_eq!([gl.is_query(names[0])?, gl.is_query(names[1])?], [true, false]);
    for name in names {
        assert_fails(gl.query_result(name), ErrorCode::InvalidOperation);
    }
    gl.delete_queries(&names)?;
    gl.begin_query(SamplesPassed, names[1])
}
