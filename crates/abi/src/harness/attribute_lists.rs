//! Random attribute lists and stale handles, through OSMesa and EGL with no display.

use super::{Entropy, allocator};
use crate::gl::{glClear, glFinish, glRectf};
use std::ffi::c_void;
use std::ops::RangeInclusive;
use std::ptr::null_mut;

unsafe extern "C" {
    fn OSMesaCreateContextAttribs(list: *const i32, sharer: usize) -> usize;
    fn OSMesaMakeCurrent(context: usize, buffer: *mut c_void, kind: u32, width: i32, height: i32) -> u8;
    safe fn OSMesaDestroyContext(context: usize);
    fn eglGetPlatformDisplay(platform: i32, native: *mut c_void, list: *const isize) -> usize;
    fn eglInitialize(display: usize, major: *mut i32, minor: *mut i32) -> u32;
    fn eglChooseConfig(display: usize, list: *const i32, configs: *mut usize, room: i32, count: *mut i32) -> u32;
    fn eglCreateContext(display: usize, config: usize, sharer: usize, list: *const i32) -> usize;
    fn eglCreatePbufferSurface(display: usize, config: usize, list: *const i32) -> usize;
    fn eglQuerySurface(display: usize, surface: usize, name: i32, value: *mut i32) -> u32;
    safe fn eglBindAPI(api: i32) -> u32;
    safe fn eglMakeCurrent(display: usize, draw: usize, read: usize, context: usize) -> u32;
    safe fn eglSwapBuffers(display: usize, surface: usize) -> u32;
    safe fn eglDestroyContext(display: usize, context: usize) -> u32;
    safe fn eglDestroySurface(display: usize, surface: usize) -> u32;
    safe fn eglTerminate(display: usize) -> u32;
}

const EGL_NONE: i32 = 0x3038;
const EGL_OPENGL_API: i32 = 0x30A2;
const EGL_PLATFORM_SURFACELESS: i32 = 0x31DD;

type Names = &'static [RangeInclusive<i32>];

const OSMESA_NAMES: Names = &[0x22..=0x22, 0x30..=0x37];
const CONFIG_NAMES: Names = &[0x3020..=0x3042];
const CONTEXT_NAMES: Names = &[0x3098..=0x3098, 0x30FB..=0x30FD, 0x31B0..=0x31B2, 0x31BD..=0x31BD];
const SURFACE_NAMES: Names = &[0x3056..=0x3057, 0x3056..=0x3058, 0x3080..=0x3088, 0x309D..=0x309D];

const VALUES: &[i32] =
    &[0, 1, 1, 2, 4, 5, 8, 16, 24, 0x35, 0x1900, 0x1908, 0x305C, 0x308E, -1, 16_385, i32::MAX, i32::MIN];

fn name(entropy: &mut Entropy, names: Names) -> i32 {
    let range = &names[entropy.below(names.len())];
    if entropy.one_in(20) { entropy.pick(VALUES) } else { range.start() + entropy.below(range.clone().count()) as i32 }
}

fn list(entropy: &mut Entropy, names: Names, end: i32) -> Vec<i32> {
    (0..entropy.below(4)).flat_map(|_| [name(entropy, names), entropy.pick(VALUES)]).chain([end]).collect()
}

/// Makes `steps` calls. Handles of every kind, live or not, turn up in every place. Returns how many bindings succeeded.
pub fn run_attribute_lists(mut entropy: Entropy, steps: usize) -> usize {
    allocator::refuse_blocks_above(8 << 20);
    let entropy = &mut entropy;
    let mut memory = vec![[0f32; 4]; 16 * 16];
    let [mut configs, mut surfaces, mut contexts, mut os_contexts] = [(); 4].map(|()| vec![0]);
    let mut bindings = 0;
    // SAFETY: every list ends, every result has room, and `memory` holds any accepted size and outlives its bindings.
    unsafe {
        let display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS, null_mut(), null_mut());
        eglInitialize(display, null_mut(), null_mut());
        eglBindAPI(EGL_OPENGL_API);
        for _ in 0..steps {
            let any = [&configs[..], &surfaces, &contexts, &os_contexts, &[usize::MAX]].concat();
            let [config, surface, context, os_context] = [&configs, &surfaces, &contexts, &os_contexts].map(|kind| {
                let choices = if entropy.one_in(8) { &any } else { &kind[kind.len().saturating_sub(3)..] };
                entropy.pick(choices)
            });
            match entropy.below(12) {
                0 | 1 => {
                    let (mut found, mut count) = (0, 0);
                    let mut wanted = vec![0x3033, 1];
                    wanted.extend(list(entropy, CONFIG_NAMES, EGL_NONE));
                    eglChooseConfig(
                        display,
                        wanted.as_ptr(),
                        &raw mut found,
                        entropy.pick(&[1, 1, 0, -1]),
                        &raw mut count,
                    );
                    configs.push(found);
                }
                2 => contexts.push(eglCreateContext(
                    display,
                    config,
                    context,
                    list(entropy, CONTEXT_NAMES, EGL_NONE).as_ptr(),
                )),
                3 => surfaces.push(eglCreatePbufferSurface(
                    display,
                    config,
                    list(entropy, SURFACE_NAMES, EGL_NONE).as_ptr(),
                )),
                4 | 5 => {
                    bindings += usize::from(eglMakeCurrent(display, surface, surface, context) != 0 && context != 0)
                }
                6 => os_contexts.push(OSMesaCreateContextAttribs(list(entropy, OSMESA_NAMES, 0).as_ptr(), os_context)),
                7 => {
                    let kind = entropy.pick(&[0x1401, 0x1403, 0x1406, 0x8363, 0]);
                    let [width, height] = [(); 2].map(|()| entropy.pick(&[1, 7, 16, 16, 0, -1, i32::MAX]));
                    bindings +=
                        usize::from(OSMesaMakeCurrent(os_context, memory.as_mut_ptr().cast(), kind, width, height));
                }
                8 => _ = eglQuerySurface(display, surface, name(entropy, SURFACE_NAMES), &mut 0),
                9 => _ = eglSwapBuffers(display, surface),
                _ => match entropy.below(12) {
                    0..3 => _ = eglDestroyContext(display, context),
                    3..6 => _ = eglDestroySurface(display, surface),
                    6..9 => OSMesaDestroyContext(os_context),
                    9 => _ = eglTerminate(display),
                    _ => _ = eglInitialize(display, null_mut(), null_mut()),
                },
            }
            glClear(ferrogl::consts::GL_COLOR_BUFFER_BIT);
            glRectf(-1.0, -1.0, 0.5, 0.5);
            if entropy.one_in(2) {
                glFinish();
            }
        }
        eglMakeCurrent(display, 0, 0, 0);
        os_contexts.into_iter().for_each(|context| OSMesaDestroyContext(context));
        eglTerminate(display);
    }
    bindings
}
