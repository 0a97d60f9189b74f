//! Life under a limit on address space, as `ulimit -v` sets it.

use super::isolated;
use crate::gl::*;
use crate::harness::allocator::refuse_blocks_above;
use crate::harness::*;
use ferrogl::consts::*;

const WHITE: [u8; 4] = [255; 4];

/// A row of `/proc/self/status`.
fn status_mib(name: &str) -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let row = status.lines().find_map(|line| line.strip_prefix(name)).unwrap();
    row.split_whitespace().next().unwrap().parse::<u64>().unwrap() >> 10
}

fn leave_only(mebibytes: u64) {
    let bytes = ((status_mib("VmSize:") + mebibytes) << 20) as libc::rlim_t;
    assert_eq!(unsafe { libc::setrlimit(libc::RLIMIT_AS, &libc::rlimit { rlim_cur: bytes, rlim_max: bytes }) }, 0);
}

fn session() -> Session {
    Session::with_api(COMPATIBILITY, Default::default(), [512, 512], Default::default())
}

/// They cover the picture.
fn draw_rectangles() {
    for number in 0..20_000 {
        let [x, y] = [number % 100, number / 100 % 100].map(|step| step as f32 / 50.0 - 1.0);
        unsafe { glRectf(x, y, x + 0.2, y + 0.2) };
    }
    unsafe { glFinish() };
}

#[test]
fn workers_leave_most_of_the_room_to_the_job() {
    isolated(&[("FERROGL_THREADS", "64"), ("MALLOC_ARENA_MAX", "512")], || {
        leave_only(700);
        let session = session();
        (0..5).for_each(|_| draw_rectangles());
        session.run("BindBuffer ARRAY_BUFFER 1; BufferData ARRAY_BUFFER 200000000 0 STATIC_DRAW");
        session.run("BindBuffer ARRAY_BUFFER 2; BufferData ARRAY_BUFFER 200000000 0 STATIC_DRAW");
        assert_eq!((session.error(), session.pixel(300, 300)), (GL_NO_ERROR, WHITE));
    });
}

/// Makes objects until that is refused, draws on, deletes them, and draws again.
fn survives(make: fn(u32), delete: fn(u32)) {
    isolated(&[("MALLOC_ARENA_MAX", "1")], move || {
        let session = session();
        leave_only(48);
        let mut refused = (1..).inspect(|&name| make(name)).map(|name| (name, session.error()));
        let (last, error) = refused.find(|&(_, error)| error != GL_NO_ERROR).unwrap();
        assert!(last > 10 && error == GL_OUT_OF_MEMORY);
        draw_rectangles();
        let error = session.error();
        assert!(error == GL_OUT_OF_MEMORY || error == GL_NO_ERROR && session.pixel(300, 300) == WHITE);

        (1..=last).for_each(delete);
        while session.error() != GL_NO_ERROR {}
        unsafe { glClear(GL_COLOR_BUFFER_BIT) };
        draw_rectangles();
        assert_eq!((session.error(), session.pixel(300, 300)), (GL_NO_ERROR, WHITE));
    });
}

#[test]
fn a_heap_full_of_textures_is_survived() {
    let make = |name| unsafe {
        glBindTexture(GL_TEXTURE_2D, name);
        glTexImage2D(GL_TEXTURE_2D, 0, 4, 32, 32, 0, GL_RGBA, GL_UNSIGNED_BYTE, std::ptr::null());
    };
    survives(make, |name| unsafe { glDeleteTextures(1, &name) });
}

#[test]
fn a_heap_full_of_buffers_is_survived() {
    let make = |name| unsafe {
        glBindBuffer(GL_ARRAY_BUFFER, name);
        glBufferData(GL_ARRAY_BUFFER, 1000, std::ptr::null(), GL_STATIC_DRAW);
    };
    survives(make, |name| unsafe { glDeleteBuffers(1, &name) });
}

#[test]
fn a_heap_full_of_programs_is_survived() {
    const SOURCE: &std::ffi::CStr = c"uniform vec4 table[2000]; uniform float dark;
        void main() { gl_FragColor = vec4(1.0) - dark * sin(table[int(gl_FragCoord.x)]); }";
    let make = |name| unsafe {
        let (shader, program, mut is_linked) = (glCreateShader(GL_FRAGMENT_SHADER), glCreateProgram(), 0);
        glShaderSource(shader, 1, &SOURCE.as_ptr(), std::ptr::null());
        glCompileShader(shader);
        glAttachShader(program, shader);
        glLinkProgram(program);
        glGetProgramiv(program, GL_LINK_STATUS, &mut is_linked);
        if is_linked != 0 {
            glUseProgram(program);
            glUniform4f(glGetUniformLocation(program, c"table".as_ptr()), name as f32, 0.0, 0.0, 0.0);
            glRectf(0.0, 0.0, 0.01, 0.01);
        }
    };
    // A shader and a program share one row of names.
    survives(make, |number| {
        [2 * number - 1, 2 * number].into_iter().for_each(|name| unsafe { glDeleteObjectARB(name) })
    });
}

#[test]
fn a_heap_full_of_lists_is_survived() {
    let make = |name| unsafe {
        glNewList(name, GL_COMPILE);
        (0..100).for_each(|_| glTranslatef(1.0, 0.0, 0.0));
        glEndList();
    };
    survives(make, |name| unsafe { glDeleteLists(name, 1) });
}

#[test]
fn a_drawn_texture_is_sampled_or_refused() {
    isolated(&[("MALLOC_ARENA_MAX", "1")], || {
        let session = session();
        leave_only(150);
        session.run("BindTexture TEXTURE_2D 1; TexImage2D TEXTURE_2D 0 RGBA 4096 4096 0 RGBA UNSIGNED_BYTE 0");
        session.run("TexParameteri TEXTURE_2D TEXTURE_MIN_FILTER LINEAR; Enable TEXTURE_2D; ClearColor 0 1 0 1");
        for _ in 0..3 {
            session.run("BindFramebufferEXT FRAMEBUFFER 1");
            session.run("FramebufferTexture2D FRAMEBUFFER COLOR_ATTACHMENT0 TEXTURE_2D 1 0; Clear COLOR_BUFFER_BIT");
            session.run("BindFramebufferEXT FRAMEBUFFER 0; Rectf -1 -1 1 1");
            let outcome = (session.pixel(9, 9), session.error());
            assert!(matches!(outcome, ([0, 255, 0, 255], GL_NO_ERROR) | (_, GL_OUT_OF_MEMORY)), "{outcome:?}");
        }
    });
}

#[test]
fn a_deleted_renderbuffer_goes_back_to_the_system() {
    isolated(&[], || {
        refuse_blocks_above(usize::MAX);
        let session = session();
        draw_rectangles();
        let before = status_mib("VmRSS:");
        session.run("BindRenderbufferEXT RENDERBUFFER 1; RenderbufferStorage RENDERBUFFER RGBA8 8192 4096");
        session.run(
            "BindFramebufferEXT FRAMEBUFFER 1; FramebufferRenderbuffer FRAMEBUFFER COLOR_ATTACHMENT0 RENDERBUFFER 1",
        );
        session.run("Viewport 0 0 8192 4096; Rectf -1 -1 1 1; Finish");
        assert!(status_mib("VmRSS:") > before + 100);
        session.run("BindFramebufferEXT FRAMEBUFFER 0; Viewport 0 0 512 512");
        unsafe {
            glDeleteFramebuffers(1, &1);
            glDeleteRenderbuffers(1, &1);
        }
        session.run("Rectf -1 -1 1 1; Finish");
        assert!(status_mib("VmRSS:") < before + 16);
    });
}
