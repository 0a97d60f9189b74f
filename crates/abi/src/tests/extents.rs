//! Commands touch no byte past those that the specification gives them: here, the next one faults.

use super::isolated;
use crate::gl::*;
use crate::harness::Session;
use ferrogl::consts::*;
use std::ffi::c_void;

/// A copy of `values` that ends where an inaccessible page starts. It is never freed.
fn at_page_end<T: Copy>(values: &[T]) -> *mut T {
    unsafe {
        let page = libc::sysconf(libc::_SC_PAGESIZE) as usize;
        let (access, flags) = (libc::PROT_READ | libc::PROT_WRITE, libc::MAP_PRIVATE | libc::MAP_ANONYMOUS);
        let end = libc::mmap(std::ptr::null_mut(), 2 * page, access, flags, -1, 0).byte_add(page);
        assert_eq!(libc::mprotect(end, page, libc::PROT_NONE), 0);
        let start = end.cast::<T>().sub(values.len());
        start.copy_from_nonoverlapping(values.as_ptr(), values.len());
        start
    }
}

fn bytes(count: usize) -> *mut c_void {
    at_page_end(&vec![255u8; count]).cast()
}

#[test]
fn the_last_row_of_an_image_has_no_padding() {
    isolated(&[], || {
        let session = Session::new();
        let kinds = [
            (GL_RGB, GL_UNSIGNED_BYTE, 3),
            (GL_BGR, GL_UNSIGNED_BYTE, 3),
            (GL_RGBA, GL_UNSIGNED_BYTE, 4),
            (GL_LUMINANCE, GL_UNSIGNED_BYTE, 1),
            (GL_RGB, GL_UNSIGNED_SHORT_5_6_5, 2),
            (GL_RGB, GL_FLOAT, 12),
        ];
        for ((format, kind, pixel), width) in
            kinds.into_iter().flat_map(|kind| [1, 5, 15, 16].map(|width| (kind, width)))
        {
            let row = pixel * width as usize;
            let image = bytes(3 * row.next_multiple_of(4) + row);
            unsafe {
                glDrawPixels(width, 4, format, kind, image);
                glTexImage3D(GL_TEXTURE_3D, 0, 3, width, 2, 2, 0, format, kind, image);
                glTexImage2D(GL_TEXTURE_2D, 0, 3, width, 4, 0, format, kind, image);
                glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, width, 4, format, kind, image);
                glGetTexImage(GL_TEXTURE_2D, 0, format, kind, image);
                glReadPixels(0, 0, width, 4, format, kind, image);
            }
        }
        unsafe { glBitmap(9, 2, 0.0, 0.0, 0.0, 0.0, bytes(4 + 2).cast()) };
        assert_eq!(session.error(), GL_NO_ERROR);
    });
}

#[test]
fn an_array_ends_with_its_last_used_element() {
    isolated(&[], || {
        let session = Session::new();
        session.run("EnableClientState VERTEX_ARRAY; EnableClientState COLOR_ARRAY; EnableClientState NORMAL_ARRAY; Enable LIGHTING");
        let positions = at_page_end(&[-1.0f32, -1.0, 0.0, 9.0, 3.0, -1.0, 0.0, 9.0, -1.0, 3.0, 0.0]);
        let indices = at_page_end(&[0u8, 1, 2]).cast();
        for list in ["", "NewList 1 COMPILE_AND_EXECUTE"] {
            session.run(list);
            unsafe {
                glVertexPointer(3, GL_FLOAT, 16, positions.cast());
                glColorPointer(3, GL_UNSIGNED_BYTE, 0, bytes(9));
                glNormalPointer(GL_SHORT, 8, bytes(22));
                glDrawArrays(GL_TRIANGLES, 0, 3);
                glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_BYTE, indices);
                // Programs overstate these ranges.
                glDrawRangeElements(GL_TRIANGLES, 0, 3, 3, GL_UNSIGNED_BYTE, indices);
                glLockArraysEXT(0, 4);
                glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_BYTE, indices);
            }
            session.run("UnlockArraysEXT; Begin POINTS; ArrayElement 2; End");
        }
        session.run("EndList");
        assert_eq!((session.error(), session.pixel(8, 8)), (GL_NO_ERROR, [10, 10, 10, 255]));
    });
}

#[test]
fn a_parameter_has_as_many_values_as_its_name_says() {
    isolated(&[], || {
        let session = Session::new();
        let [one, three] = [1, 3].map(|count| at_page_end(&vec![1.0f32; count]));
        unsafe {
            glLightfv(GL_LIGHT0, GL_SPOT_DIRECTION, three);
            glGetLightfv(GL_LIGHT0, GL_SPOT_DIRECTION, three);
            glMaterialfv(GL_FRONT, GL_COLOR_INDEXES, three);
            glPointParameterfv(GL_POINT_DISTANCE_ATTENUATION, three);
            glMaterialfv(GL_FRONT, GL_SHININESS, one);
            glLightModelfv(GL_LIGHT_MODEL_TWO_SIDE, one);
            glFogfv(GL_FOG_END, one);
            glTexEnvfv(GL_TEXTURE_ENV, GL_RGB_SCALE, one);
            glTexParameterfv(GL_TEXTURE_2D, GL_TEXTURE_PRIORITY, one);
            glMap1f(GL_MAP1_VERTEX_3, 0.0, 1.0, 5, 2, at_page_end(&[0.0; 8]));
            glMap2f(GL_MAP2_VERTEX_3, 0.0, 1.0, 5, 2, 0.0, 1.0, 20, 2, at_page_end(&[0.0; 28]));
        }
        assert_eq!(session.error(), GL_NO_ERROR);
    });
}
