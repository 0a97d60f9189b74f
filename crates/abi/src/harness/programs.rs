//! Shaders that work, so that random calls have programs to use and to misuse.

use super::Session;
use crate::gl::*;
use ferrogl::consts::*;
use std::ffi::{CStr, CString};
use std::ptr::null;

const OLD_VERTEX: &CStr = c"
    attribute vec4 position, tint; uniform mat4 matrix; uniform vec4 colors[4]; uniform int choice; varying vec4 color;
    void main() { gl_Position = position + matrix * position; gl_PointSize = tint.w; color = tint + colors[choice]; }";

const OLD_FRAGMENT: &CStr = c"
    #ifdef GL_ES
    precision highp float;
    #endif
    uniform sampler2D image; uniform sampler2D other; uniform float limit; varying vec4 color;
    void main() {
        if (color.r < limit - 1.0) discard;
        gl_FragColor = color + texture2D(image, color.xy) + (limit > 0.5 ? texture2DProj(other, color) : vec4(0));
    }";

const NEW_VERTEX: &CStr = c"
    in vec4 position; in ivec2 tint; uniform Block { vec4 offsets[4]; }; uniform highp sampler2DArray image;
    uniform uvec2 choice; out vec4 color; flat out int number;
    void main() {
        gl_Position = position + offsets[gl_InstanceID];
        color = texelFetch(image, ivec3(tint, choice.x), 0);
        number = gl_VertexID + tint.x;
    }";

const NEW_FRAGMENT: &CStr = c"
    precision highp float; uniform float limit; uniform mat2x3 matrix; in vec4 color; flat in int number;
    layout(location = 0) out vec4 first; layout(location = 1) out ivec4 second;
    void main() { first = color + fwidth(color) + matrix[0].x; second = ivec4(number); gl_FragDepth = limit; }";

const GEOMETRY: &CStr = c"
    layout(triangles) in; layout(line_strip, max_vertices = 3) out; uniform int choice;
    out vec4 color; flat out int number;
    void main() {
        for (int corner = 0; corner < 4; corner++) {
            color = gl_Position = gl_in[corner].gl_Position;
            gl_Layer = number = gl_PrimitiveIDIn + choice;
            EmitVertex();
        }
    }";

const PLAIN_VERTEX: &CStr = c"in vec4 position; void main() { gl_Position = position; }";

/// What `glShaderSource` gets. Without a version, some of them do not compile.
pub(super) const SOURCES: [&CStr; 5] = [OLD_VERTEX, OLD_FRAGMENT, NEW_FRAGMENT, c"#version 330\n", c"void main() {}"];

/// Of the programs' variables, and of none.
pub(super) const NAMES: [&CStr; 8] =
    [c"position", c"tint", c"colors[1]", c"color", c"Block", c"first", c"gl_Position", c"colors[99999999999]"];

pub(super) const VERTEX_ASSEMBLY: &CStr = c"!!ARBvp1.0 ADDRESS a; PARAM p[4] = { program.env[0..3] };
    ARL a.x, vertex.attrib[1].x; ADD result.position, vertex.position, p[a.x]; MOV result.color, program.local[0]; END";

pub(super) const FRAGMENT_ASSEMBLY: &CStr = c"!!ARBfp1.0 TEMP t;
    TEX t, fragment.texcoord, texture, 2D; KIL t; ADD result.color, t, state.fog.color; END";

impl Session {
    /// Stands in for fixed function with a green colour, where the API has none.
    pub fn use_green_program(&mut self) {
        let vertex = c"attribute vec4 position; void main() { gl_Position = position; }";
        let fragment = c"void main() { gl_FragColor = vec4(0, 1, 0, 1); }";
        let program = link("#version 100", &[(GL_VERTEX_SHADER, vertex), (GL_FRAGMENT_SHADER, fragment)], false);
        self.run(&format!("UseProgram {program}"));
    }

    /// Links as many of three programs as the API can. The first has the name 1, and its shaders 2 and 3.
    pub fn add_programs(&mut self) {
        let Some(newest) = self.context().api().shading_language() else { return };
        let is_es = self.context().api().is_es();
        let old = if is_es { "#version 100" } else { "#version 110" };
        link(old, &[(GL_VERTEX_SHADER, OLD_VERTEX), (GL_FRAGMENT_SHADER, OLD_FRAGMENT)], newest >= 300);
        if newest >= 300 {
            let new = if is_es { "#version 300 es" } else { "#version 330" };
            link(new, &[(GL_VERTEX_SHADER, NEW_VERTEX), (GL_FRAGMENT_SHADER, NEW_FRAGMENT)], true);
        }
        if newest == 330 {
            let stages =
                [(GL_VERTEX_SHADER, PLAIN_VERTEX), (GL_GEOMETRY_SHADER, GEOMETRY), (GL_FRAGMENT_SHADER, NEW_FRAGMENT)];
            link("#version 330", &stages, true);
        }
    }
}

fn link(header: &str, stages: &[(u32, &CStr)], captures: bool) -> u32 {
    let header = CString::new(format!("{header}\n")).unwrap();
    let (mut is_linked, mut log) = (0, [0u8; 1024]);
    // SAFETY: every string ends in a NUL, and each array has as many elements as its call says.
    let program = unsafe {
        let program = glCreateProgram();
        for (stage, source) in stages {
            let shader = glCreateShader(*stage);
            glShaderSource(shader, 2, [header.as_ptr(), source.as_ptr()].as_ptr(), null());
            glCompileShader(shader);
            glAttachShader(program, shader);
        }
        glBindAttribLocation(program, 0, c"position".as_ptr());
        if captures {
            glTransformFeedbackVaryings(program, 1, [c"color".as_ptr()].as_ptr(), GL_INTERLEAVED_ATTRIBS);
        }
        glLinkProgram(program);
        glGetProgramiv(program, GL_LINK_STATUS, &raw mut is_linked);
        glGetProgramInfoLog(program, log.len() as i32, std::ptr::null_mut(), log.as_mut_ptr().cast());
        program
    };
    assert!(is_linked != 0, "{stages:?}: {:?}", CStr::from_bytes_until_nul(&log));
    program
}
