//! The forms of the vertex, lighting and texgen commands that only the C entry points have.

use crate::gl::*;
use crate::harness::Session;
use ferrogl::consts::*;

fn four<T: Copy + Default>(query: impl FnOnce(*mut T)) -> [T; 4] {
    let mut values = [T::default(); 4];
    query(values.as_mut_ptr());
    values
}

#[test]
fn texgen_takes_and_gives_all_three_types() {
    let session = Session::new();
    unsafe {
        glTexGeniv(GL_S, GL_OBJECT_PLANE, [1, -2, 300, 0].as_ptr());
        assert_eq!(four(|out| glGetTexGendv(GL_S, GL_OBJECT_PLANE, out)), [1.0, -2.0, 300.0, 0.0]);
        glTexGendv(GL_Q, GL_EYE_PLANE, [0.25, -1.75, 2.75, 0.0].as_ptr());
        assert_eq!(four(|out| glGetTexGenfv(GL_Q, GL_EYE_PLANE, out)), [0.25, -1.75, 2.75, 0.0]);
        assert_eq!(four(|out| glGetTexGeniv(GL_Q, GL_EYE_PLANE, out)), [0, -2, 3, 0]);
        glTexGenf(GL_S, GL_TEXTURE_GEN_MODE, GL_SPHERE_MAP as f32);
        glTexGend(GL_T, GL_TEXTURE_GEN_MODE, GL_NORMAL_MAP.into());
        glTexGenfv(GL_R, GL_TEXTURE_GEN_MODE, &(GL_REFLECTION_MAP as f32));
        glTexGeni(GL_Q, GL_TEXTURE_GEN_MODE, GL_OBJECT_LINEAR as i32);
        let modes =
            [GL_S, GL_T, GL_R, GL_Q].map(|coord| four(|out| glGetTexGeniv(coord, GL_TEXTURE_GEN_MODE, out))[0] as u32);
        assert_eq!(modes, [GL_SPHERE_MAP, GL_NORMAL_MAP, GL_REFLECTION_MAP, GL_OBJECT_LINEAR]);
    }
    assert_eq!(session.error(), GL_NO_ERROR);
}

#[test]
fn integer_colors_are_normalized_and_other_integers_are_not() {
    let session = Session::new();
    let (color, others) = ([i32::MAX, i32::MIN, i32::MAX / 2, i32::MAX], [2, -3, 40, 1]);
    unsafe {
        glLightiv(GL_LIGHT7, GL_SPECULAR, color.as_ptr());
        glMaterialiv(GL_BACK, GL_EMISSION, color.as_ptr());
        glLightModeliv(GL_LIGHT_MODEL_AMBIENT, color.as_ptr());
        assert_eq!(four(|out| glGetLightfv(GL_LIGHT7, GL_SPECULAR, out)), [1.0, -1.0, 0.5, 1.0]);
        assert_eq!(four(|out| glGetMaterialfv(GL_BACK, GL_EMISSION, out)), [1.0, -1.0, 0.5, 1.0]);
        assert_eq!(four(|out| glGetFloatv(GL_LIGHT_MODEL_AMBIENT, out)), [1.0, -1.0, 0.5, 1.0]);
        glLightiv(GL_LIGHT7, GL_POSITION, others.as_ptr());
        glMaterialiv(GL_BACK, GL_COLOR_INDEXES, others.as_ptr());
        glLightModelf(GL_LIGHT_MODEL_TWO_SIDE, 0.25);
        assert_eq!(four(|out| glGetLightiv(GL_LIGHT7, GL_POSITION, out)), others);
        assert_eq!(four(|out| glGetMaterialiv(GL_BACK, GL_COLOR_INDEXES, out)), [2, -3, 40, 0]);
        assert_eq!(four(|out| glGetIntegerv(GL_LIGHT_MODEL_TWO_SIDE, out))[0], 1);
        for byte in 0..=255 {
            glColor3ub(byte, 0, 0);
            assert_eq!(four(|out| glGetFloatv(GL_CURRENT_COLOR, out)), [f32::from(byte) / 255.0, 0.0, 0.0, 1.0]);
        }
    }
    assert_eq!(session.error(), GL_NO_ERROR);
}

#[test]
fn wrong_names_and_scalar_forms_of_vectors_are_bad_enums() {
    let session = Session::new();
    let mistakes: [fn(); 9] = [
        || unsafe { glTexGeni(GL_S, GL_OBJECT_PLANE, 1) },
        || unsafe { glTexGeni(GL_TEXTURE_GEN_S, GL_TEXTURE_GEN_MODE, GL_EYE_LINEAR as i32) },
        || unsafe { glTexGenf(GL_S, GL_TEXTURE_GEN_MODE, GL_LINEAR as f32) },
        || unsafe { glLightf(GL_LIGHT0, GL_SPOT_DIRECTION, 1.0) },
        || unsafe { glLightf(GL_LIGHT0 - 1, GL_SPOT_EXPONENT, 1.0) },
        || unsafe { glLightf(GL_LIGHT0, GL_SHININESS, 1.0) },
        || unsafe { glMateriali(GL_FRONT, GL_DIFFUSE, 1) },
        || unsafe { glLightModeli(GL_LIGHT_MODEL_AMBIENT, 1) },
        || unsafe { glLightModeli(GL_LIGHT_MODEL_COLOR_CONTROL, 1) },
    ];
    for (index, mistake) in mistakes.iter().enumerate() {
        mistake();
        assert_eq!(session.error(), GL_INVALID_ENUM, "mistake {index}");
    }
}

#[test]
fn the_vertex_array_extension_has_counts_and_unlisted_enables() {
    let session = Session::new();
    unsafe {
        glNormalPointerEXT(GL_FLOAT, 0, 7, std::ptr::null());
        glNewList(1, GL_COMPILE);
        glEnable(GL_NORMAL_ARRAY);
        glEndList();
        assert_eq!(glIsEnabled(GL_NORMAL_ARRAY), 1);
        assert_eq!(four(|out| glGetIntegerv(GL_NORMAL_ARRAY_COUNT_EXT, out))[0], 7);
    }
    assert_eq!(session.error(), GL_NO_ERROR);
}

#[test]
fn an_overflow_fills_the_feedback_buffer_and_no_more() {
    let _session = Session::new();
    let mut buffer = [0.0; 4];
    unsafe {
        glFeedbackBuffer(3, GL_2D, buffer.as_mut_ptr());
        glRenderMode(GL_FEEDBACK);
        glPassThrough(1.0);
        glPassThrough(2.0);
        assert_eq!(glRenderMode(GL_RENDER), -1);
    }
    assert_eq!(buffer, [GL_PASS_THROUGH_TOKEN as f32, 1.0, GL_PASS_THROUGH_TOKEN as f32, 0.0]);
}

/// Their entry points do not switch the floating-point mode, so each path from them to arithmetic has to.
#[cfg(all(target_os = "linux", target_env = "gnu", target_arch = "x86_64"))]
#[test]
fn vertex_calls_spring_no_floating_point_trap() {
    unsafe extern "C" {
        fn feenableexcept(exceptions: i32) -> i32;
        fn fedisableexcept(exceptions: i32) -> i32;
    }
    const ALL_TRAPS: i32 = 0x3d;
    const SIGNALLING: f32 = f32::from_bits(0x7fa0_0000);
    unsafe fn blocks() {
        for length in [3, 3, 3000, 20_000] {
            unsafe {
                glBegin(GL_TRIANGLES);
                for index in 0..length {
                    glColor4ub(index as u8, 1, 2, 3);
                    glNormal3b(index as i8, 1, 2);
                    glTexCoord2d(1e300, 0.1);
                    glMultiTexCoord2f(GL_TEXTURE1, SIGNALLING, 0.0);
                    if index % 2 == 0 {
                        glVertex2i(i32::MAX, index)
                    } else {
                        glVertex4f(SIGNALLING, 0.1, 0.0, SIGNALLING)
                    }
                }
                glEnd();
            }
        }
    }
    super::isolated(&[], || {
        let session = Session::new();
        unsafe {
            feenableexcept(ALL_TRAPS);
            glLoadMatrixf([SIGNALLING; 16].as_ptr());
            blocks();
            glNewList(1, GL_COMPILE_AND_EXECUTE);
            blocks();
            glEndList();
            assert_eq!(fedisableexcept(ALL_TRAPS), ALL_TRAPS);
        }
        assert_eq!(session.error(), GL_NO_ERROR);
    });
}
