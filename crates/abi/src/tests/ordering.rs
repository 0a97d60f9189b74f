//! Queueing, lending and putting off must not show: random calls give the bytes that they give with `glFinish` after each.

use crate::gl::*;
use crate::harness::*;
use ferrogl::consts::*;

const WINDOW: [u32; 2] = [200, 150];
/// Each has a framebuffer object of the same name.
const COLOR_MAPS: [u32; 2] = [1, 2];
const SHADOW_MAP: u32 = 3;
/// It is never drawn to, and has automatic mipmaps.
const ATLAS: u32 = 4;
const BUFFER_VERTICES: u32 = 30_000;

fn size_of_target(name: u32) -> [u32; 2] {
    [WINDOW, [130, 70], [64, 140], [520, 512], [128, 128]][name as usize]
}

/// As `GL_T2F_C4UB_V3F` has it.
#[derive(Clone, Copy)]
#[repr(C)]
struct Vertex {
    tex_coord: [f32; 2],
    color: [u8; 4],
    position: [f32; 3],
}

struct Player {
    session: Session,
    seed: u64,
    is_eager: bool,
    target: u32,
    /// All that has been read, each with its step.
    results: Vec<(String, Vec<u8>)>,
}

impl Player {
    fn below(&mut self, bound: u32) -> u32 {
        self.seed = self.seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.seed >> 33) as u32 % bound
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u32) as usize]
    }

    fn within(&mut self, reach: f32) -> f32 {
        (self.below(1 << 16) as f32 / 32768.0 - 1.0) * reach
    }

    fn bytes(&mut self, count: u32) -> Vec<u8> {
        (0..count).map(|_| self.below(256) as u8).collect()
    }

    /// x, y, width and height.
    fn area(&mut self, size: [u32; 2]) -> [i32; 4] {
        let longest = self.pick(&[1, 9, 70, 600]);
        let [width, height] = size.map(|side| 1 + self.below(side.min(longest)));
        [self.below(size[0] - width + 1), self.below(size[1] - height + 1), width, height].map(|v| v as i32)
    }

    fn run(&mut self, script: &str) {
        script.split(';').for_each(|call| self.call(|player| player.session.run(call)));
    }

    fn call(&mut self, call: impl FnOnce(&mut Self)) {
        call(self);
        if self.is_eager {
            unsafe { glFinish() };
        }
    }

    fn triangles(&mut self, count: u32) -> Vec<Vertex> {
        let radius = if count > 100 { self.pick(&[0.01, 0.05]) } else { self.pick(&[0.03, 0.2, 1.5]) };
        let mut triangle = || {
            let center = [0; 3].map(|_| self.within(1.0));
            [0; 3].map(|_| {
                let position = center.map(|v| v + self.within(radius));
                let color = [0; 4].map(|_| self.below(256) as u8);
                Vertex { tex_coord: [position[1] * 0.6 + 0.5, position[0] * 0.6 + 0.5], color, position }
            })
        };
        (0..count).flat_map(|_| triangle()).collect()
    }

    fn set_up(&mut self) {
        let depth_format = self.pick(&["DEPTH_COMPONENT16", "DEPTH_COMPONENT24"]);
        for name in 1..=ATLAS {
            let [width, height] = size_of_target(name);
            let (format, given, point) = match name {
                SHADOW_MAP => (depth_format, "DEPTH_COMPONENT", "DEPTH_ATTACHMENT"),
                _ => ("RGBA8", "RGBA", "COLOR_ATTACHMENT0"),
            };
            self.run(&format!("BindTexture TEXTURE_2D {name}; TexParameteri TEXTURE_2D TEXTURE_MIN_FILTER LINEAR"));
            self.run(&format!("TexParameteri TEXTURE_2D GENERATE_MIPMAP {}", u8::from(name == ATLAS)));
            self.run(&format!("TexImage2D TEXTURE_2D 0 {format} {width} {height} 0 {given} UNSIGNED_BYTE 0"));
            if name != ATLAS {
                self.run(&format!("BindFramebufferEXT FRAMEBUFFER {name}"));
                self.run(&format!("FramebufferTexture2D FRAMEBUFFER {point} TEXTURE_2D {name} 0"));
            }
        }
        self.run("DrawBuffer NONE; ReadBuffer NONE; TexParameteri TEXTURE_2D TEXTURE_MIN_FILTER LINEAR_MIPMAP_LINEAR");
        self.run("BlendFunc SRC_ALPHA ONE_MINUS_SRC_ALPHA; Enable DEPTH_TEST; BindBuffer ARRAY_BUFFER 1");
        let vertices = self.triangles(BUFFER_VERTICES / 3);
        unsafe {
            glBufferData(GL_ARRAY_BUFFER, size_of_val(&vertices[..]) as _, vertices.as_ptr().cast(), GL_DYNAMIC_DRAW)
        };
        self.aim_at(0);
    }

    fn aim_at(&mut self, target: u32) {
        let [width, height] = size_of_target(target);
        self.target = target;
        self.run(&format!("BindFramebufferEXT FRAMEBUFFER {target}; Viewport 0 0 {width} {height}"));
    }

    /// Never the target's own, which would give no defined picture.
    fn bind_other_texture(&mut self) -> u32 {
        let name = 1 + self.below(ATLAS);
        let name = if name == self.target { ATLAS } else { name };
        self.run(&format!("BindTexture TEXTURE_2D {name}"));
        name
    }

    fn draw(&mut self) {
        self.bind_other_texture();
        let [textures, blends] = [4, 2].map(|odds| if self.below(odds) == 0 { "Disable" } else { "Enable" });
        let (test, filter) = (self.pick(&["LESS", "LESS", "GEQUAL", "ALWAYS"]), self.pick(&["NEAREST", "LINEAR"]));
        self.run(&format!("{textures} TEXTURE_2D; {blends} BLEND; DepthFunc {test}"));
        self.run(&format!("TexParameteri TEXTURE_2D TEXTURE_MAG_FILTER {filter}"));
        let (mode, count) =
            (self.pick(&[GL_TRIANGLES, GL_TRIANGLES, GL_TRIANGLES, GL_LINES]), self.pick(&[1, 8, 60, 900]));
        let first = 3 * self.below(BUFFER_VERTICES / 3 - count);
        let (vertices, source) = (self.triangles(count), self.below(4));
        let is_in_buffer = source < 2;
        self.run(&format!("BindBuffer ARRAY_BUFFER {}", u8::from(is_in_buffer)));
        let start = if is_in_buffer { std::ptr::null() } else { vertices.as_ptr() };
        unsafe { glInterleavedArrays(GL_T2F_C4UB_V3F, 0, start.cast()) };
        if source % 2 == 0 {
            self.call(|_| unsafe { glDrawArrays(mode, if is_in_buffer { first as i32 } else { 0 }, 3 * count as i32) });
        } else {
            // Small draws with one state, which may be merged.
            for _ in 0..3 {
                let firsts = [0; 4].map(|_| 3 * self.below(if is_in_buffer { BUFFER_VERTICES / 3 } else { count }));
                let indices = firsts.map(|first| [first, first + 1, first + 2]);
                let mode = self.pick(&[mode, mode, GL_TRIANGLE_FAN, GL_LINE_LOOP]);
                self.call(|_| unsafe { glDrawElements(mode, 12, GL_UNSIGNED_INT, indices.as_ptr().cast()) });
            }
        }
    }

    fn clear(&mut self) {
        let [x, y, width, height] = self.area(size_of_target(self.target));
        let (scissors, level) = (self.pick(&["Enable", "Disable", "Disable"]), self.within(0.4) + 0.6);
        self.run(&format!("Scissor {x} {y} {width} {height}; {scissors} SCISSOR_TEST; ClearDepth {level:.4}"));
        let buffers = GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT;
        self.run(&format!("ClearColor {level:.4} 0.5 0.2 1.0; Clear {buffers}; Disable SCISSOR_TEST"));
    }

    fn change_buffer(&mut self) {
        let (first, vertices) = (self.below(BUFFER_VERTICES - 30) as usize, self.triangles(10));
        self.run("BindBuffer ARRAY_BUFFER 1");
        self.call(|player| unsafe {
            if player.below(2) == 0 {
                let (offset, size) = (first * size_of::<Vertex>(), size_of_val(&vertices[..]));
                return glBufferSubData(GL_ARRAY_BUFFER, offset as _, size as _, vertices.as_ptr().cast());
            }
            let mapped = glMapBuffer(GL_ARRAY_BUFFER, GL_WRITE_ONLY).cast::<Vertex>();
            mapped.add(first).copy_from(vertices.as_ptr(), vertices.len());
            glUnmapBuffer(GL_ARRAY_BUFFER);
        });
    }

    fn format_of(name: u32) -> (u32, u32) {
        if name == SHADOW_MAP { (GL_DEPTH_COMPONENT, GL_UNSIGNED_INT) } else { (GL_RGBA, GL_UNSIGNED_BYTE) }
    }

    fn upload(&mut self) {
        let name = 1 + self.below(ATLAS);
        let ([x, y, width, height], (format, kind)) =
            (self.area(size_of_target(name).map(|side| side.min(140))), Self::format_of(name));
        let texels = self.bytes((4 * width * height) as u32);
        self.run(&format!("BindTexture TEXTURE_2D {name}"));
        self.call(|_| unsafe {
            glTexSubImage2D(GL_TEXTURE_2D, 0, x, y, width, height, format, kind, texels.as_ptr().cast())
        });
    }

    fn copy(&mut self) {
        let (name, [x, y, width, height]) = (self.bind_other_texture(), self.area([64, 64]));
        if (name == SHADOW_MAP) == (self.target == SHADOW_MAP) || self.target == 0 {
            self.run(&format!("CopyTexSubImage2D TEXTURE_2D 0 {x} {y} {y} {} {width} {height}", x / 16));
        }
    }

    fn blit(&mut self) {
        let source = self.pick(&[0, COLOR_MAPS[0], COLOR_MAPS[1]]);
        if source != self.target && self.target != SHADOW_MAP {
            let ([x, y, width, height], shift) = (self.area(size_of_target(source)), self.pick(&[0, 0, 5]));
            let corners = |shift: i32| format!("{} {y} {} {}", x + shift, x + width, y + height);
            self.run(&format!("BindFramebufferEXT READ_FRAMEBUFFER {source}"));
            self.run(&format!("BlitFramebuffer {} {} COLOR_BUFFER_BIT LINEAR", corners(0), corners(shift)));
            self.aim_at(self.target);
        }
    }

    fn read(&mut self, [x, y, width, height]: [i32; 4], step: u32) {
        let ((format, kind), mut bytes) = (Self::format_of(self.target), vec![0u8; (4 * width * height) as usize]);
        self.call(|_| unsafe { glReadPixels(x, y, width, height, format, kind, bytes.as_mut_ptr().cast()) });
        self.results.push((format!("pixels of target {} at step {step}", self.target), bytes));
    }

    fn count_samples(&mut self, step: u32) {
        let mut count = 0;
        self.run("BeginQuery SAMPLES_PASSED 1");
        self.draw();
        self.run("EndQuery SAMPLES_PASSED");
        unsafe { glGetQueryObjectuiv(1, GL_QUERY_RESULT, &mut count) };
        self.results.push((format!("the count at step {step}"), count.to_le_bytes().into()));
    }

    fn step(&mut self, step: u32) {
        match self.below(20) {
            0..3 => {
                let target = self.below(ATLAS);
                self.aim_at(target);
            }
            3 | 4 => {
                let before = self.target;
                self.aim_at(SHADOW_MAP);
                self.clear();
                (0..self.below(4)).for_each(|_| self.draw());
                self.aim_at(before);
            }
            5 => self.clear(),
            6 => self.change_buffer(),
            7 => self.upload(),
            8 => self.copy(),
            9 => self.blit(),
            10 => {
                let area = self.area(size_of_target(self.target));
                self.read(area, step);
            }
            11 => self.count_samples(step),
            12 => self.run("Flush"),
            _ => self.draw(),
        }
        assert_eq!(self.session.error(), GL_NO_ERROR, "step {step}");
    }
}

fn play(seed: u64, is_eager: bool) -> Vec<(String, Vec<u8>)> {
    const STEPS: u32 = 60;
    let session = Session::with(Default::default(), WINDOW, Default::default());
    let mut player = Player { session, seed, is_eager, target: 0, results: Vec::new() };
    player.set_up();
    (0..STEPS).for_each(|step| player.step(step));
    for target in 0..ATLAS {
        let [width, height] = size_of_target(target).map(|side| side as i32);
        player.aim_at(target);
        player.read([0, 0, width, height], STEPS);
    }
    player.results
}

#[test]
fn random_calls_give_the_bytes_of_finishing_after_each() {
    for seed in 0..40 {
        for ((name, queued), (_, eager)) in play(seed, false).into_iter().zip(play(seed, true)) {
            let first = queued.iter().zip(&eager).position(|(queued, eager)| queued != eager);
            assert_eq!(first, None, "seed {seed}: {name}");
        }
    }
}
