//! What OpenGL ES 1.1 has of its own.

use crate::gl::*;
use crate::harness::*;
use ferrogl::Fixed;
use ferrogl::consts::*;

const ONE: i32 = 1 << 16;

fn fixed<const N: usize>(query: impl FnOnce(*mut Fixed)) -> [i32; N] {
    let mut values = [Fixed(-7); N];
    query(values.as_mut_ptr());
    values.map(|value| value.0)
}

#[test]
fn fixed_point_scales_numbers_and_not_constants() {
    let session = Session::of(ES_1);
    unsafe {
        glFogx(GL_FOG_MODE, Fixed(GL_LINEAR as i32));
        glFogx(GL_FOG_END, Fixed(ONE * 5 / 2));
        glTexEnvx(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, Fixed(GL_COMBINE as i32));
        glTexEnvx(GL_TEXTURE_ENV, GL_RGB_SCALE, Fixed(2 * ONE));
        glTexEnvx(GL_POINT_SPRITE_OES, GL_COORD_REPLACE_OES, Fixed(GL_TRUE as i32));
        glTexParameterx(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, Fixed(GL_CLAMP_TO_EDGE as i32));
        glLightxv(GL_LIGHT1, GL_DIFFUSE, [ONE / 2, -ONE, 0, ONE].map(Fixed).as_ptr());
        assert_eq!(fixed(|out| glGetFixedv(GL_FOG_MODE, out)), [GL_LINEAR as i32]);
        assert_eq!(fixed(|out| glGetFixedv(GL_FOG_END, out)), [ONE * 5 / 2]);
        assert_eq!(fixed(|out| glGetTexEnvxv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, out)), [GL_COMBINE as i32]);
        assert_eq!(fixed(|out| glGetTexEnvxv(GL_TEXTURE_ENV, GL_RGB_SCALE, out)), [2 * ONE]);
        assert_eq!(fixed(|out| glGetTexParameterxv(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, out)), [GL_CLAMP_TO_EDGE as i32]);
        assert_eq!(fixed(|out| glGetLightxv(GL_LIGHT1, GL_DIFFUSE, out)), [ONE / 2, -ONE, 0, ONE]);
    }
    assert_eq!(session.error(), GL_NO_ERROR);
}

#[test]
fn fixed_point_arrays_and_matrices_draw() {
    let session = Session::of(ES_1);
    let corners = [0, 0, 4, 0, 0, 4, 4, 4].map(|pixels| pixels * ONE);
    unsafe {
        glOrthox(Fixed(0), Fixed(16 * ONE), Fixed(0), Fixed(16 * ONE), Fixed(-ONE), Fixed(ONE));
        glTranslatex(Fixed(8 * ONE), Fixed(0), Fixed(0));
        glColor4x(Fixed(ONE), Fixed(ONE / 5), Fixed(0), Fixed(ONE));
        glVertexPointer(2, GL_FIXED, 0, corners.as_ptr().cast());
    }
    session.run("EnableClientState VERTEX_ARRAY; DrawArrays TRIANGLE_STRIP 0 4");
    assert_eq!([7, 8, 11, 12].map(|x| session.pixel(x, 1)), [[0; 4], [255, 51, 0, 255], [255, 51, 0, 255], [0; 4]]);
}

#[test]
fn the_matrix_comes_back_exactly_as_mantissas_and_exponents() {
    let _session = Session::of(ES_1);
    let mut elements: [f32; 16] = std::array::from_fn(|index| (index as f32 - 4.0) / 3.0);
    (elements[7], elements[8], elements[9], elements[15]) = (1e-30, -3e38, f32::NAN, f32::INFINITY);
    let (mut mantissas, mut exponents) = ([Fixed(0); 16], [0; 16]);
    let status = unsafe {
        glLoadMatrixf(elements.as_ptr());
        glQueryMatrixxOES(mantissas.as_mut_ptr(), exponents.as_mut_ptr())
    };
    assert_eq!(status, 1 << 9 | 1 << 15);
    for index in (0..16).filter(|index| status >> index & 1 == 0) {
        let power = f64::from_bits(((exponents[index] - 16 + 1023) as u64) << 52);
        assert_eq!(f64::from(mantissas[index].0) * power, elements[index].into());
    }
}

#[test]
fn one_name_stands_for_three_generated_coordinates() {
    let mut session = Session::of(ES_1);
    let mode = || fixed(|out| unsafe { glGetTexGenxvOES(GL_TEXTURE_GEN_STR_OES, GL_TEXTURE_GEN_MODE, out) });
    assert_eq!(mode(), [GL_REFLECTION_MAP as i32]);
    session.run("TexGeniOES TEXTURE_GEN_STR_OES TEXTURE_GEN_MODE NORMAL_MAP; Enable TEXTURE_GEN_STR_OES");
    assert_eq!((mode(), unsafe { glIsEnabled(GL_TEXTURE_GEN_STR_OES) }), ([GL_NORMAL_MAP as i32], 1));
    let switches = [GL_TEXTURE_GEN_S, GL_TEXTURE_GEN_T, GL_TEXTURE_GEN_R, GL_TEXTURE_GEN_Q];
    assert_eq!(switches.map(|name| session.context().get(name).unwrap()), [true, true, true, false].map(Into::into));
    assert_eq!(session.error(), GL_NO_ERROR);
}

#[test]
fn a_drawn_texture_shows_its_crop_rectangle_and_ignores_the_transformation() {
    let session = Session::of(ES_1);
    let texels: [[u8; 4]; 16] = std::array::from_fn(|index| [index as u8 % 4, index as u8 / 4, 9, 255]);
    unsafe {
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA as i32, 4, 4, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels.as_ptr().cast());
        glTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_CROP_RECT_OES, [1, 4, 2, -2].as_ptr());
    }
    session.run(
        "TexParameteri TEXTURE_2D TEXTURE_MIN_FILTER NEAREST; TexParameteri TEXTURE_2D TEXTURE_MAG_FILTER NEAREST",
    );
    session
        .run("Enable TEXTURE_2D; Enable LIGHTING; Enable FOG; Scalef 0 0 0; Viewport 0 0 1 1; DrawTexiOES 5 6 1 4 2");
    let row = |y| [4, 5, 6, 7, 8, 9].map(|x| session.pixel(x, y)[0]);
    assert_eq!([row(5), row(6), row(7), row(8)], [[0; 6], [0, 1, 1, 2, 2, 0], [0, 1, 1, 2, 2, 0], [0; 6]]);
    assert_eq!([session.pixel(5, 6), session.pixel(5, 7)], [[1, 3, 9, 255], [1, 2, 9, 255]]);
    session.run("DrawTexiOES 0 0 0 0 1");
    assert_eq!(session.error(), GL_INVALID_VALUE);
}
