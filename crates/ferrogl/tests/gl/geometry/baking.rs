//! Merged blocks and baked lists must do what their calls would do one by one.

use super::*;
use ferrogl::{MaterialParam, Vertices};

#[derive(Clone, Copy, Debug)]
enum Call {
    Begin(Primitive),
    End,
    Vertex([f32; 3]),
    Color([f32; 4]),
    TexCoord([f32; 2]),
    Emission([f32; 4]),
    Lighting(bool),
    Rect,
    Array,
}

/// Like a C program, it goes on after errors.
fn run(gl: &mut Context, calls: &[Call]) {
    for &call in calls {
        let _ = match call {
            Call::Begin(mode) => gl.begin(mode),
            Call::End => gl.end(),
            Call::Vertex(position) => gl.vertex(position),
            Call::Color(color) => gl.color(color),
            Call::TexCoord(coords) => gl.tex_coord(coords),
            Call::Emission(color) => gl.material(Face::Front, MaterialParam::Emission(color)),
            Call::Lighting(true) => gl.enable(Capability::Lighting),
            Call::Lighting(false) => gl.disable(Capability::Lighting),
            Call::Rect => gl.rect(0.0, 0.0, 0.5, 0.5),
            Call::Array => gl.draw(Primitive::Points, &Vertices::new(&[[0.5; 2]; 2]).colors(&[RED; 2])),
        };
    }
}

/// Few distinct values, so that vertices repeat; and now and then a call out of place.
fn script(random: &mut Random, modes: &[Primitive]) -> Vec<Call> {
    let mut is_inside = false;
    let mut call = |_| {
        let value: [f32; 4] = from_fn(|_| random.pick(&[0.0, 0.5]));
        match (random.below(24), is_inside != (random.below(40) == 0)) {
            (0..3, _) => Call::Color(value),
            (3..5, _) => Call::TexCoord([value[0], value[1]]),
            (5, _) => Call::Emission(value),
            (6..21, true) => Call::Vertex([value[0], value[1], 0.0]),
            (6, false) => Call::Lighting(random.flag()),
            (7 | 8, false) if modes.len() > 1 => random.pick(&[Call::Rect, Call::Array]),
            (_, is_open) => {
                is_inside = !is_open;
                if is_open { Call::End } else { Call::Begin(random.pick(modes)) }
            }
        }
    };
    (0..80).map(&mut call).chain([Call::End]).collect()
}

#[test]
fn each_vertex_takes_the_values_that_were_current() -> Result {
    let mut random = Random(5);
    for _ in 0..200 {
        let calls = script(&mut random, &[Primitive::Points]);
        let (mut color, mut emission, mut tex_coord) = ([1.0; 4], [0.0; 4], [0.0, 0.0, 0.0, 1.0]);
        let (mut is_inside, mut is_lit, mut expected) = (false, false, Vec::new());
        for &call in &calls {
            match call {
                Call::Begin(_) | Call::End => is_inside = matches!(call, Call::Begin(_)),
                Call::Color(value) => color = value,
                Call::TexCoord([s, t]) => tex_coord = [s, t, 0.0, 1.0],
                Call::Emission(value) => emission = value,
                Call::Lighting(on) if !is_inside => is_lit = on,
                Call::Vertex([x, y, _]) if is_inside => expected.push(Vertex {
                    position: [16.0 + 16.0 * x, 16.0 + 16.0 * y, 0.5, 1.0],
                    color: if is_lit { [emission[0], emission[1], emission[2], 1.0] } else { color },
                    tex_coord,
                }),
                _ => {}
            }
        }
        let mut gl = context();
        gl.light_model(ferrogl::LightModelParam::Ambient([0.0; 4]))?;
        let found = vertices(&mut gl, |gl| {
            run(gl, &calls);
            Ok(())
        });
        assert_eq!(found, expected, "{calls:?}");
    }
    Ok(())
}

#[test]
fn any_stretch_of_calls_can_be_put_in_a_list() -> Result {
    let mut random = Random(6);
    for _ in 0..600 {
        let calls = script(&mut random, Primitive::ALL);
        let (before, rest) = calls.split_at(random.below(30));
        let (listed, after) = rest.split_at(random.below(rest.len()));
        let outcome = |mode: Option<ListMode>| {
            let mut gl = context();
            let found = primitives(&mut gl, |gl| {
                if let Some(mode) = mode {
                    gl.new_list(1, mode)?;
                    run(gl, listed);
                    // A list cannot be closed while a block that it has executed is open.
                    if mode == ListMode::CompileAndExecute {
                        run(gl, &[Call::End]);
                    }
                    gl.end_list()?;
                    if mode == ListMode::CompileAndExecute {
                        return Ok(());
                    }
                }
                run(gl, before);
                if mode.is_some() {
                    drop(gl.call_list(1))
                } else {
                    run(gl, listed)
                }
                run(gl, after);
                Ok(())
            });
            (found, floats(&gl, GL_CURRENT_COLOR), floats(&gl, GL_CURRENT_TEXTURE_COORDS))
        };
        assert_eq!(outcome(Some(ListMode::Compile)), outcome(None), "{before:?}\n{listed:?}");
        let at_once = primitives(&mut context(), |gl| {
            run(gl, &[listed, &[Call::End]].concat());
            Ok(())
        });
        assert_eq!(outcome(Some(ListMode::CompileAndExecute)).0, at_once, "{listed:?}");
    }
    Ok(())
}

#[test]
fn a_list_inherits_current_values_and_leaves_its_own() -> Result {
    let mut gl = context();
    compile(&mut gl, 1, |gl| {
        gl.begin(Primitive::Points)?;
        gl.vertex([0, 0])?;
        gl.color(BLUE)?;
        gl.vertex([0, 0])?;
        gl.end()
    })?;
    assert_eq!(floats(&gl, GL_CURRENT_COLOR), [1.0; 4]);
    gl.color(RED)?;
    assert_eq!(colors(&mut gl, |gl| gl.call_list(1)), [RED, BLUE]);
    assert_eq!(floats(&gl, GL_CURRENT_COLOR), BLUE);
    Ok(())
}

#[test]
fn a_mesh_of_several_blocks_is_the_same_from_a_list() -> Result {
    let (mut gl, mut random) = (context(), Random(7));
    let positions: Vec<[f32; 3]> = (0..500).map(|_| random.array(-0.9, 0.9)).collect();
    let tints: Vec<[f32; 4]> = (0..500).map(|_| random.array(0.0, 1.0)).collect();
    let indices: Vec<u32> = (0..40_000).map(|_| random.below(500) as u32).collect();
    let mesh = Vertices::new(&positions).colors(&tints).indices(&indices);
    for mode in [Primitive::Triangles, Primitive::LineLoop] {
        compile(&mut gl, 1, |gl| gl.draw(mode, &mesh))?;
        assert!(primitives(&mut gl, |gl| gl.call_list(1)) == primitives(&mut gl, |gl| gl.draw(mode, &mesh)));
    }
    assert_eq!(floats(&gl, GL_CURRENT_COLOR), [1.0; 4]);
    Ok(())
}

/// With red at its second and fourth corner alone, a quad that is split from its first has none along that diagonal.
#[test]
fn a_quad_is_split_from_its_first_corner_however_it_is_drawn() -> Result {
    const CORNERS: [[f32; 2]; 4] = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
    const TINTS: [[f32; 4]; 4] = [BLUE, RED, BLUE, RED];
    type Draw = fn(&mut Context, Primitive) -> Result;
    let by_calls: Draw = |gl, mode| {
        gl.begin(mode)?;
        CORNERS.iter().zip(TINTS).try_for_each(|(corner, tint)| gl.color(tint).and(gl.vertex(*corner)))?;
        gl.end()
    };
    let by_arrays: Draw = |gl, mode| gl.draw(mode, &Vertices::new(&CORNERS).colors(&TINTS));
    let by_indices: Draw = |gl, mode| gl.draw(mode, &Vertices::new(&CORNERS).colors(&TINTS).indices(&[0, 1, 2, 3]));
    let switches = [Capability::DepthTest, Capability::Blend, Capability::AlphaTest, Capability::StencilTest];
    let mut random = Random(8);
    for _ in 0..100 {
        let mut gl = context();
        let state = switches.map(|switch| toss(&mut gl, &mut random, switch));
        let (draw, mode) =
            (random.pick(&[by_calls, by_arrays, by_indices]), random.pick(&[Primitive::Quads, Primitive::Polygon]));
        let (is_listed, copies) = (random.flag(), random.pick(&[1, 2, 5]));
        let merged = |gl: &mut Context| (0..copies).try_for_each(|_| draw(gl, mode));
        compile(&mut gl, 1, merged)?;
        let pixels = picture(&mut gl, |gl| if is_listed { gl.call_list(1) } else { merged(gl) });
        let mut diagonal = pixels.iter().step_by(SIDE as usize + 1);
        assert!(diagonal.all(|pixel| pixel[0] <= 1 && pixel[2] >= 254), "{mode} {state:?} {is_listed} {copies}");
    }
    Ok(())
}
