use super::*;
use ferrogl::{Attrib, TexCoord, TexGenMode, TexGenParam};

const SWITCHES: [Capability; 4] =
    [Capability::TextureGenS, Capability::TextureGenT, Capability::TextureGenR, Capability::TextureGenQ];

/// Section 2.11.4.
#[test]
fn random_states_follow_the_formulas() -> Result {
    let (mut gl, mut random) = (context(), Random(2));
    widen_view(&mut gl, 50.0)?;
    for round in 0..800 {
        let unit_index = if round % 2 == 0 { 0 } else { random.below(8) };
        gl.active_texture(unit_index)?;
        let mut generators = Vec::new();
        for (index, &coord) in TexCoord::ALL.iter().enumerate() {
            use TexGenMode::*;
            let mode =
                random.pick(&[ObjectLinear, EyeLinear, NormalMap, ReflectionMap, SphereMap][..[5, 5, 4, 2][index]]);
            let (object_plane, eye_plane) = (random.array(-2.0, 2.0), random.array(-2.0, 2.0));
            let modelview = Matrix::load_random(&mut gl, &mut random);
            gl.tex_gen(coord, TexGenParam::Mode(mode))?;
            gl.tex_gen(coord, TexGenParam::ObjectPlane(object_plane))?;
            gl.tex_gen(coord, TexGenParam::EyePlane(eye_plane))?;
            let eye_plane = modelview.plane(wide(eye_plane));
            assert_close(&numbers(gl.get_tex_gen(coord, GL_EYE_PLANE)), &eye_plane, 1e-6);
            generators.push(toss(&mut gl, &mut random, SWITCHES[index]).then_some((
                mode,
                wide(object_plane),
                eye_plane,
            )));
        }
        gl.matrix_mode(MatrixMode::Texture)?;
        let texture_matrix = Matrix::load_random(&mut gl, &mut random);
        gl.matrix_mode(MatrixMode::Modelview)?;
        let modelview = Matrix::load_random(&mut gl, &mut random);
        toss(&mut gl, &mut random, Capability::Normalize);
        toss(&mut gl, &mut random, Capability::RescaleNormal);
        let ([x, y, z], normal, given) =
            (random.array(-2.0, 2.0), random.array(-1.0, 1.0), random.array::<4>(-2.0, 2.0));
        let position = [x, y, z, random.pick(&[1.0, 0.5, 2.0])];
        gl.normal(normal)?;
        gl.multi_tex_coord(unit_index, given)?;

        let eye = modelview.times(wide(position));
        let (u, n) = (unit(xyz(eye)), modelview.normal(&gl, wide(normal)));
        let r: Vector = from_fn(|axis| u[axis] - 2.0 * n[axis] * dot(n, u));
        let m = 2.0 * (r[0] * r[0] + r[1] * r[1] + (r[2] + 1.0) * (r[2] + 1.0)).sqrt();
        let expected = texture_matrix.times(from_fn(|index| match generators[index] {
            None => given[index].into(),
            Some((TexGenMode::ObjectLinear, plane, _)) => dot(plane, wide(position)),
            Some((TexGenMode::EyeLinear, _, plane)) => dot(plane, eye),
            Some((TexGenMode::NormalMap, ..)) => n[index],
            Some((TexGenMode::ReflectionMap, ..)) => r[index],
            Some(_) => r[index] / m + 0.5,
        }));
        gl.raster_pos(position)?;
        assert_close(&floats(&gl, GL_CURRENT_RASTER_TEXTURE_COORDS), &expected, 2e-5);
        if unit_index == 0 {
            assert_close(
                &vertices(&mut gl, |gl| block(gl, Primitive::Points, &[position]))[0].tex_coord,
                &expected,
                2e-5,
            );
        }
    }
    Ok(())
}

#[test]
fn q_can_be_generated() -> Result {
    let mut gl = context();
    for (coord, constant) in [(TexCoord::S, 1.0), (TexCoord::Q, 4.0)] {
        gl.tex_gen(coord, TexGenParam::Mode(TexGenMode::ObjectLinear))?;
        gl.tex_gen(coord, TexGenParam::ObjectPlane([0.0, 0.0, 0.0, constant]))?;
        gl.enable(SWITCHES[coord as usize])?;
    }
    assert_eq!(vertices(&mut gl, |gl| block(gl, Primitive::Points, &[[0.0; 2]]))[0].tex_coord, [1.0, 0.0, 0.0, 4.0]);
    Ok(())
}

#[test]
fn every_unit_starts_the_same_and_pops_back_to_it() -> Result {
    let mut gl = Context::new();
    for unit in 0..8 {
        gl.active_texture(unit)?;
        for (index, &coord) in TexCoord::ALL.iter().enumerate() {
            gl.push_attrib(Attrib::TEXTURE)?;
            gl.tex_gen(coord, TexGenParam::Mode(TexGenMode::ObjectLinear))?;
            gl.tex_gen(coord, TexGenParam::EyePlane([2.0; 4]))?;
            gl.pop_attrib()?;
            let plane: [f32; 4] = from_fn(|at| f32::from(at == index && index < 2));
            assert_eq!(numbers(gl.get_tex_gen(coord, GL_TEXTURE_GEN_MODE)), [GL_EYE_LINEAR as f32]);
            assert_eq!(numbers(gl.get_tex_gen(coord, GL_OBJECT_PLANE)), plane);
            assert_eq!(numbers(gl.get_tex_gen(coord, GL_EYE_PLANE)), plane);
            gl.tex_gen(coord, TexGenParam::ObjectPlane([3.0; 4]))?;
        }
    }
    Ok(())
}

#[test]
fn modes_are_refused_for_the_coordinates_that_they_lack() {
    let mut gl = Context::new();
    for (coord, mode) in [
        (TexCoord::R, TexGenMode::SphereMap),
        (TexCoord::Q, TexGenMode::SphereMap),
        (TexCoord::Q, TexGenMode::NormalMap),
        (TexCoord::Q, TexGenMode::ReflectionMap),
    ] {
        assert_fails(gl.tex_gen(coord, TexGenParam::Mode(mode)), ErrorCode::InvalidEnum);
        assert_eq!(numbers(gl.get_tex_gen(coord, GL_TEXTURE_GEN_MODE)), [GL_EYE_LINEAR as f32]);
    }
    assert_fails(gl.get_tex_gen(TexCoord::S, GL_POSITION), ErrorCode::InvalidEnum);
}

#[test]
fn a_listed_eye_plane_takes_the_matrix_of_the_call() -> Result {
    let mut gl = Context::new();
    compile(&mut gl, 1, |gl| gl.tex_gen(TexCoord::R, TexGenParam::EyePlane([1.0, 0.0, 0.0, 0.0])))?;
    gl.scale(4.0, 1.0, 1.0)?;
    gl.call_list(1)?;
    assert_eq!(numbers(gl.get_tex_gen(TexCoord::R, GL_EYE_PLANE)), [0.25, 0.0, 0.0, 0.0]);
    Ok(())
}

#[test]
fn reflections_with_no_direction_stay_finite() -> Result {
    let mut gl = context();
    gl.tex_gen(TexCoord::S, TexGenParam::Mode(TexGenMode::SphereMap))?;
    gl.enable(Capability::TextureGenS)?;
    gl.normal([1.0, 0.0, 0.0])?;
    // At the eye, and reflected straight away from it.
    let found = vertices(&mut gl, |gl| block(gl, Primitive::Points, &[[0.0; 3], [0.0, 0.0, -0.5]]));
    assert_eq!(found.iter().map(|vertex| vertex.tex_coord[0]).collect::<Vec<_>>(), [0.5; 2]);
    Ok(())
}
