//! Sizes past a limit, allocations that fail, and frames that must not grow.

use super::isolated;
use crate::gl::*;
use crate::harness::allocator::{peak_bytes, refuse_blocks_above};
use crate::harness::*;
use ferrogl::consts::*;

#[test]
fn a_size_past_a_limit_is_refused_before_any_allocation() {
    isolated(&[], || {
        let session = Session::new();
        session.run("BindRenderbufferEXT RENDERBUFFER 1");
        for script in [
            "TexImage1D TEXTURE_1D 0 RGBA 16385 0 RGBA FLOAT 0",
            "TexImage2D TEXTURE_2D 0 RGBA 2147483647 2147483647 0 RGBA FLOAT 0",
            "TexImage2D TEXTURE_CUBE_MAP_POSITIVE_X 0 RGBA 16385 16385 0 RGBA FLOAT 0",
            "TexImage3D TEXTURE_3D 0 RGBA 1 1 2049 0 RGBA FLOAT 0",
            "CopyTexImage2D TEXTURE_2D 0 RGBA 0 0 16385 16385 0",
            "RenderbufferStorage RENDERBUFFER RGBA8 16385 1",
            "RenderbufferStorageMultisample RENDERBUFFER 5 RGBA8 1 1",
            "CopyConvolutionFilter2D CONVOLUTION_2D RGBA 0 0 65536 65536",
        ] {
            let before = allocator::live_bytes();
            assert!(peak_bytes(|| session.run(script)) < before + (64 << 10), "{script}");
            assert_eq!(session.error(), GL_INVALID_VALUE, "{script}");
        }
    });
}

#[test]
fn a_failed_allocation_keeps_the_old_contents() {
    isolated(&[], || {
        let session = Session::new();
        let (red, mut kept, mut width) = ([255u8, 0, 0, 255], [[0u8; 4]; 2], 0);
        session.run(
            "BindBuffer ARRAY_BUFFER 1; BindRenderbufferEXT RENDERBUFFER 1; RenderbufferStorage RENDERBUFFER RGBA8 3 3",
        );
        unsafe {
            glTexImage2D(GL_TEXTURE_2D, 0, 4, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, red.as_ptr().cast());
            glBufferData(GL_ARRAY_BUFFER, 4, red.as_ptr().cast(), GL_STATIC_DRAW);
        }
        refuse_blocks_above(1 << 18);
        for script in [
            "Histogram HISTOGRAM 65536 RGBA 0",
            "ColorTable COLOR_TABLE RGBA 65536 RGBA FLOAT 0",
            "CopyColorTable TEXTURE_2D RGBA 0 0 65536",
            "TexImage2D TEXTURE_2D 0 RGBA 4096 4096 0 RGBA FLOAT 0",
            "TexImage2D TEXTURE_2D 0 COMPRESSED_RGB_S3TC_DXT1_EXT 4096 4096 0 RGBA FLOAT 0",
            "TexImage3D TEXTURE_3D 0 RGBA 2048 2048 2048 0 RGBA FLOAT 0",
            "CopyTexImage2D TEXTURE_2D 0 RGBA 0 0 4096 4096 0",
            "BufferData ARRAY_BUFFER 2000000000 0 STATIC_DRAW",
            "RenderbufferStorage RENDERBUFFER RGBA8 16384 16384",
        ] {
            session.run(script);
            assert_eq!(session.error(), GL_OUT_OF_MEMORY, "{script}");
        }
        unsafe {
            glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, kept[0].as_mut_ptr().cast());
            glGetBufferSubData(GL_ARRAY_BUFFER, 0, 4, kept[1].as_mut_ptr().cast());
            glGetRenderbufferParameteriv(GL_RENDERBUFFER, GL_RENDERBUFFER_WIDTH, &raw mut width);
        }
        assert_eq!((kept, width), ([red; 2], 3));
    });
}

#[test]
fn a_list_that_does_not_fit_keeps_its_old_contents() {
    isolated(&[], || {
        let session = Session::new();
        session.run("NewList 1 COMPILE; Color3f 1 0 0; EndList");
        refuse_blocks_above(1 << 20);
        session.run("NewList 1 COMPILE; Color3f 0 0 1");
        (0..100_000).for_each(|_| unsafe { glDepthMask(1) });
        session.run("EndList");
        assert_eq!(session.error(), GL_OUT_OF_MEMORY);
        session.run("CallList 1; Rectf -1 -1 1 1");
        assert_eq!(session.pixel(0, 0), [255, 0, 0, 255]);
    });
}

/// Draws small visible triangles in blocks of `block` and returns the peak of allocated bytes.
fn frame_peak(triangles: u32, block: u32) -> usize {
    let session = Session::with(Default::default(), [256, 256], Default::default());
    session.run("Ortho 0 256 0 256 -1 1");
    let peak = peak_bytes(|| unsafe {
        for first in (0..triangles).step_by(block as usize) {
            glBegin(GL_TRIANGLES);
            for index in first..first + block {
                let (x, y) = ((index % 256) as f32, (index / 256 % 256) as f32);
                glVertex2f(x, y);
                glVertex2f(x + 1.4, y);
                glVertex2f(x, y + 1.4);
            }
            glEnd();
        }
        glFinish();
    });
    assert_eq!((session.error(), session.pixel(200, 200)), (GL_NO_ERROR, [255; 4]));
    peak
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow without optimisation")]
fn ten_million_triangles_peak_within_64_mib_of_one_million() {
    isolated(&[], || {
        let small = frame_peak(1_000_000, 100);
        assert!(frame_peak(10_000_000, 100) < small + (64 << 20));
        assert!(frame_peak(10_000_000, 10_000_000) < small + (64 << 20));
    });
}

#[test]
fn objects_that_are_replaced_between_draws_do_not_pile_up() {
    const TEXTURE: &str = "TexImage2D TEXTURE_2D 0 RGBA 2048 2048 0 RGBA UNSIGNED_BYTE 0; Rectf -1 -1 1 1";
    const BUFFER: &str = "BufferData ARRAY_BUFFER 16777216 0 STREAM_DRAW; DrawArrays POINTS 0 30";
    isolated(&[], || {
        let session = Session::new();
        session.run("TexParameteri TEXTURE_2D TEXTURE_MIN_FILTER NEAREST; Enable TEXTURE_2D");
        session.run("BindBuffer ARRAY_BUFFER 1; VertexPointer 2 FLOAT 0 0; EnableClientState VERTEX_ARRAY");
        for script in [TEXTURE, BUFFER] {
            let peak = peak_bytes(|| (0..100).for_each(|_| session.run(script)));
            assert!(peak < 400 << 20, "100 versions of 16 MiB peak at {} MiB: {script}", peak >> 20);
        }
        assert_eq!(session.error(), GL_NO_ERROR);
    });
}

#[test]
fn generated_names_take_no_memory_each() {
    isolated(&[], || {
        let (_session, mut names) = (Session::new(), vec![0; 100_000]);
        let growth = |_| {
            let before = allocator::live_bytes();
            unsafe { glGenTextures(names.len() as i32, names.as_mut_ptr()) };
            allocator::live_bytes().saturating_sub(before)
        };
        // The thread that started this one may still be allocating during the first round.
        assert!((0..2).map(growth).min() < Some(1000));
        assert!(names[0] > 0 && names.is_sorted_by(|earlier, later| earlier < later));
    });
}

#[test]
fn a_list_that_ran_out_of_memory_holds_and_asks_for_no_more() {
    isolated(&[], || {
        let session = Session::new();
        let before = allocator::live_bytes();
        refuse_blocks_above(1 << 20);
        session.run("NewList 1 COMPILE; Begin TRIANGLE_STRIP");
        let strip = || (0..100_000).for_each(|x| unsafe { glVertex2i(x, 0) });
        strip();
        assert_eq!(session.error(), GL_OUT_OF_MEMORY);
        assert!(peak_bytes(strip) < before + (64 << 10));
        assert_eq!(session.error(), GL_NO_ERROR);
        session.run("End; EndList");
        assert_eq!((session.error(), unsafe { glIsList(1) }), (GL_OUT_OF_MEMORY, 0));
    });
}

#[test]
fn small_writes_between_draws_do_not_copy_a_large_buffer() {
    const SIZE: usize = 8 << 20;
    const WRITES: [&str; 3] = [
        "MapBuffer ARRAY_BUFFER WRITE_ONLY; UnmapBuffer ARRAY_BUFFER",
        "MapBufferRange ARRAY_BUFFER 64 8 MAP_WRITE_BIT; UnmapBuffer ARRAY_BUFFER",
        "CopyBufferSubData ARRAY_BUFFER ARRAY_BUFFER 0 64 8",
    ];
    isolated(&[], || {
        for write in WRITES {
            let session = Session::of(COMPATIBILITY);
            session.run("BindBuffer ARRAY_BUFFER 1; VertexPointer 2 FLOAT 0 0; EnableClientState VERTEX_ARRAY");
            unsafe { glBufferData(GL_ARRAY_BUFFER, SIZE as isize, vec![0u8; SIZE].as_ptr().cast(), GL_STATIC_DRAW) };
            let before = allocator::live_bytes();
            let peak = peak_bytes(|| (0..50).for_each(|_| session.run(&format!("DrawArrays POINTS 0 30; {write}"))));
            assert!(peak < before + SIZE / 2, "{write}");
            assert_eq!(session.error(), GL_NO_ERROR);
        }
    });
}
