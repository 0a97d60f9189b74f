//! Many contexts on many threads.

use super::isolated;
use crate::gl::*;
use crate::harness::*;
use ferrogl::ShareGroup;
use ferrogl::consts::*;
use std::thread;

const RED: [u8; 4] = [255, 0, 0, 255];

/// Makes texture 1 red, buffer 1 a triangle over the viewport, and list 1 a rectangle over it.
fn create_objects(session: &Session) {
    let triangle: [f32; 6] = [-1.0, -1.0, 3.0, -1.0, -1.0, 3.0];
    session.run("BindTexture TEXTURE_2D 1; BindBuffer ARRAY_BUFFER 1; NewList 1 COMPILE; Rectf -1 -1 1 1; EndList");
    unsafe {
        glTexImage2D(GL_TEXTURE_2D, 0, 4, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, RED.as_ptr().cast());
        glBufferData(GL_ARRAY_BUFFER, 24, triangle.as_ptr().cast(), GL_STATIC_DRAW);
    }
    session.run("Enable TEXTURE_2D; VertexPointer 2 FLOAT 0 0; EnableClientState VERTEX_ARRAY");
}

fn delete_objects() {
    unsafe {
        glDeleteTextures(1, &1);
        glDeleteBuffers(1, &1);
        glDeleteLists(1, 1);
    }
}

#[test]
fn bound_objects_outlive_their_deletion_by_another_thread() {
    isolated(&[], || {
        let group = ShareGroup::default();
        let open = || Session::with(Default::default(), [70, 70], group.clone());
        let users = 6;
        let all_bound = std::sync::Barrier::new(users + 1);
        thread::scope(|scope| {
            for _ in 0..users {
                scope.spawn(|| {
                    let session = open();
                    create_objects(&session);
                    all_bound.wait();
                    for _ in 0..100 {
                        session.run("Clear COLOR_BUFFER_BIT; CallList 1; DrawArrays TRIANGLES 0 3");
                        assert_eq!((session.pixel(69, 69), session.error()), (RED, GL_NO_ERROR));
                    }
                });
            }
            let session = open();
            all_bound.wait();
            for _ in 0..200 {
                create_objects(&session);
                delete_objects();
            }
        });
    });
}

#[test]
fn random_calls_on_shared_objects() {
    // Without queries of images and buffers: another thread could enlarge one past the memory given for it.
    const BINDINGS: &str = "bind_texture tex_image_2d *tex_sub_image_2d copy_tex_image_2d tex_parameter generate_mipmap
        delete_* bind_buffer buffer_*data *map_buffer new_list end_list call_list rect draw_arrays clear flush
        bind_*buffer_ext renderbuffer_storage framebuffer_renderbuffer framebuffer_texture_2d blit_framebuffer
        push_attrib pop_attrib object_label";
    isolated(&[], || {
        let group = ShareGroup::default();
        let commands: Vec<_> = COMMANDS.iter().filter(|command| matches_any(BINDINGS, command.binding)).collect();
        thread::scope(|scope| {
            for seed in 0..6 {
                let (group, commands) = (group.clone(), &commands);
                scope.spawn(move || {
                    let mut generator = Generator::new(Entropy::seeded(seed), Temper::Tame);
                    let mut session = Session::with(Default::default(), [40, 40], group);
                    create_objects(&session);
                    for _ in 0..4000 {
                        let command = generator.entropy.pick(commands);
                        unsafe { generator.call(command, &mut session).run() };
                    }
                    session.run("EndList; BindFramebuffer FRAMEBUFFER 0; BindBuffer PIXEL_PACK_BUFFER_ARB 0");
                    session.run("Disable TEXTURE_2D; Color3f 1 0 0; Rectf -1 -1 1 1");
                    assert_eq!(session.pixel(5, 5), RED);
                });
            }
        });
    });
}

#[test]
fn ten_thousand_contexts_leak_nothing() {
    isolated(&[], || {
        let cycle = |count| {
            for _ in 0..count {
                let session = Session::new();
                create_objects(&session);
                unsafe {
                    glPushAttrib(GL_ALL_ATTRIB_BITS);
                    glPushClientAttrib(GL_CLIENT_ALL_ATTRIB_BITS);
                    glCallList(1);
                    glBindFramebufferEXT(GL_FRAMEBUFFER, 1);
                    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, 1, 0);
                    glDrawArrays(GL_TRIANGLES, 0, 3);
                }
                assert_eq!(session.error(), GL_NO_ERROR);
            }
            allocator::live_bytes()
        };
        let warm = cycle(100);
        // Under one byte a context.
        assert!(cycle(10_000) < warm + 10_000);
    });
}
