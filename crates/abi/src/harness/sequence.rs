//! Random sequences of calls, after which the context must still draw.

use super::{APIS, COMMANDS, COMPATIBILITY, Command, Entropy, Generator, Session, Temper, allocator, matches_any};
use ferrogl::consts::*;
use ferrogl::internal::ContextInternals;
use ferrogl::{Attrib, ClearMask, ColorFormat, Config, Context, Profile, ShareGroup};
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// Which commands a sequence dwells on.
#[derive(Clone, Copy, Debug)]
pub enum Focus {
    Everything,
    PixelTransfers,
    CompressedTextures,
}

/// Runs of bindings that reach deep together. A capital starts a call with fixed arguments.
const DRAWING: &[&str] = &[
    "begin; color; tex_coord; vertex; normal; vertex; multi_tex_coord; vertex; material; edge_flag; vertex; end",
    "Begin TRIANGLE_STRIP; vertex; color; vertex; secondary_color; vertex; fog_coord; vertex; array_element; vertex; End",
    "vertex_pointer; EnableClientState VERTEX_ARRAY; *_pointer; enable_client_state; draw_arrays; *draw_*elements",
    "bind_buffer; buffer_data; buffer_data; *buffer_sub_data; *_pointer; map_buffer*; unmap_buffer",
    "Enable LIGHTING; Enable LIGHT0; light; light_model; material; color_material; rect",
    "bind_texture; tex_image_2d; TexParameteri TEXTURE_2D TEXTURE_MIN_FILTER LINEAR; Enable TEXTURE_2D; tex_env; tex_gen; rect",
    "tex_image_?d; generate_mipmap; Enable TEXTURE_1D; Enable TEXTURE_3D; tex_parameter; tex_parameter; tex_coord; rect",
    "TexEnvi TEXTURE_ENV TEXTURE_ENV_MODE COMBINE; tex_env; tex_env; tex_env; active_texture",
    "new_list; call_list; begin; vertex; vertex; color; vertex; end; *; *; end_list; call_list",
    "bind_framebuffer_ext; bind_renderbuffer_ext; renderbuffer_storage*; framebuffer_renderbuffer; clear; blit_framebuffer",
    "BindFramebufferEXT FRAMEBUFFER 1; bind_texture; tex_image_2d; framebuffer_texture_2d; rect; BindFramebufferEXT FRAMEBUFFER 0",
    "map1; map2; Enable MAP1_VERTEX_3; Enable MAP2_VERTEX_4; map_grid?; eval_mesh?; begin; eval_coord; eval_point?; end",
    "feedback_buffer; select_buffer; render_mode; push_name; rect; bitmap; pass_through; render_mode",
    "begin_query; rect; end_query; get_query_object",
    "enable; enable; enable; point_size; line_width; polygon_mode; blend_func; stencil_op; rect",
    "matrix_mode; frustum; load_matrix; clip_plane; Enable CLIP_PLANE0; viewport; depth_range; polygon_offset; rect; raster_pos",
    "point_parameter; line_stipple; enable; enable; begin; vertex; vertex; vertex; vertex; vertex; vertex; end",
    "Enable FOG; fog; fog; tex_gen; Enable TEXTURE_GEN_S; Enable TEXTURE_GEN_Q; scissor; Enable SCISSOR_TEST; rect",
    "Enable DEPTH_TEST; Enable STENCIL_TEST; Enable BLEND; *_func; *_mask; sample_coverage; clear; rect; rect",
    CUBE_MAP,
    "push_attrib; push_client_attrib; *; *; delete_*; pop_attrib; pop_client_attrib",
];

/// For the APIs that have shaders.
const SHADING: &[&str] = &[
    "BindBuffer ARRAY_BUFFER 1; buffer_data; vertex_attrib*_pointer; EnableVertexAttribArray 0; *vertex_attrib*; draw_*",
    "use_program; uniform*; uniform*; vertex_attrib_pointer; enable_vertex_attrib_array; draw_arrays*; *draw_*elements*",
    "use_program; bind_texture; tex_image_?d*; generate_mipmap; bind_sampler; sampler_parameter*; uniform; draw_arrays",
    "UseProgram 4; bind_buffer_base; buffer_data; uniform_block_binding; draw_arrays*; *buffer_sub_data; draw_arrays*",
    "use_program; BindBufferBase TRANSFORM_FEEDBACK_BUFFER 0 2; BufferData TRANSFORM_FEEDBACK_BUFFER 256 0 STREAM_READ; \
        begin_query; begin_transform_feedback; draw_arrays*; *_transform_feedback; draw_*; EndTransformFeedback; end_query",
    "create_*; shader_source; compile_shader; *tach_shader; bind_*_location*; *_varyings; link_program; use_program; draw_arrays",
    "get_*program*; get_*uniform*; get_*shader*; get_active_*; validate_program; delete_*; program_binary",
    "bind_program_arb; program_string_arb; Enable VERTEX_PROGRAM_ARB; Enable FRAGMENT_PROGRAM_ARB; program_*; rect; raster_pos",
    "bind_framebuffer; bind_texture; tex_storage_?d; framebuffer_texture*; draw_buffers; clear_buffer*; UseProgram 7; \
        DrawArrays TRIANGLES 0 6; read_pixels; invalidate_*",
    "gen_*; bind_vertex_array; primitive_restart*; enable; vertex_attrib_divisor; tex_buffer; *draw_*elements*",
    "begin_query; draw_arrays; end_query; begin_conditional_render; clear; draw_arrays; end_conditional_render; *_sync",
];

const CUBE_MAP: &str = "CopyTexImage2D TEXTURE_CUBE_MAP_POSITIVE_X 0 RGBA 0 0 3 3 0; \
    CopyTexImage2D TEXTURE_CUBE_MAP_NEGATIVE_X 0 RGBA 0 0 3 3 0; CopyTexImage2D TEXTURE_CUBE_MAP_POSITIVE_Y 0 RGBA 0 0 3 3 0; \
    CopyTexImage2D TEXTURE_CUBE_MAP_NEGATIVE_Y 0 RGBA 0 0 3 3 0; CopyTexImage2D TEXTURE_CUBE_MAP_POSITIVE_Z 0 RGBA 0 0 3 3 0; \
    CopyTexImage2D TEXTURE_CUBE_MAP_NEGATIVE_Z 0 RGBA 0 0 3 3 0; GenerateMipmap TEXTURE_CUBE_MAP; Enable TEXTURE_CUBE_MAP; \
    tex_parameter; begin; tex_coord; vertex; tex_coord; vertex; tex_coord; vertex; end";

const PIXELS: &[&str] = &[
    "pixel_store; pixel_transfer; pixel_map; pixel_zoom; window_pos; draw_pixels; read_pixels; copy_pixels; bitmap",
    "bind_buffer; buffer_data; pixel_store; read_pixels; draw_pixels; tex_image_?d; get_tex_image; *polygon_stipple",
    "convolution_filter_?d; separable_filter_2d; convolution_parameter; Enable CONVOLUTION_2D; Enable CONVOLUTION_1D; *_pixels",
    "color_table; *color*_table; Enable COLOR_TABLE; histogram; minmax; Enable HISTOGRAM; Enable MINMAX; *_pixels",
    "get_color_table; get_*_filter; get_histogram; get_minmax; get_pixel_map; accum",
    "tex_image_?d; tex_sub_image_?d; copy_tex_*; copy_*; get_tex_image; disable",
];

const COMPRESSED: &[&str] = &[
    "compressed_tex_image_2d; compressed_tex_sub_image_2d; get_compressed_tex_image; get_tex_image; get_tex_level_parameter",
    "compressed_tex_image_2d; tex_sub_image_2d; copy_tex_sub_image_2d; generate_mipmap; Enable TEXTURE_2D; tex_coord; rect",
    "bind_buffer; buffer_data; compressed_*; tex_image_2d; get_compressed_tex_image; bind_texture",
];

/// Leaves every mode, and resets what the attribute groups do not hold. Each API refuses some of it.
const RESET: &str = "End; EndList; End; EndQuery SAMPLES_PASSED; EndConditionalRender; EndTransformFeedback;
    RenderMode RENDER; UseProgram 0; BindFramebuffer FRAMEBUFFER 0; Disable RASTERIZER_DISCARD; Disable SAMPLE_MASK;
    ActiveTexture TEXTURE0; BindBuffer PIXEL_PACK_BUFFER_ARB 0; PixelStorei PACK_SKIP_PIXELS 0;
    PixelStorei PACK_SKIP_ROWS 0; PixelStorei PACK_ROW_LENGTH 0; MatrixMode COLOR; LoadIdentity; MatrixMode PROJECTION;
    LoadIdentity; MatrixMode MODELVIEW; LoadIdentity; GetError";

static FORMS: LazyLock<BTreeMap<&str, Vec<&Command>>> = LazyLock::new(|| {
    let mut forms = BTreeMap::<_, Vec<_>>::new();
    COMMANDS.iter().for_each(|command| forms.entry(command.binding).or_default().push(command));
    forms
});

/// The forms of each binding that a step of a run may stand for.
static CHOICES: LazyLock<BTreeMap<&str, Vec<&[&Command]>>> = LazyLock::new(|| {
    let steps = [DRAWING, SHADING, PIXELS, COMPRESSED].into_iter().flatten().flat_map(|run| run.split("; "));
    let choices =
        |step| FORMS.iter().filter(move |(binding, _)| matches_any(step, binding)).map(|(_, forms)| &forms[..]);
    steps.map(|step| (step, choices(step).collect())).collect()
});

/// Makes `steps` runs of calls. With `FERROGL_TRACE` set, it prints each. A panic in the library is left to the
/// process's panic hook, since the entry points catch it.
pub fn run_sequence(mut entropy: Entropy, focus: Focus, steps: usize) {
    allocator::refuse_blocks_above(8 << 20);
    let api = if entropy.one_in(3) { COMPATIBILITY } else { entropy.pick(&APIS) };
    let mut config = Config::default();
    config.color = entropy.pick(&[
        ColorFormat::Rgba8,
        ColorFormat::Rgba8,
        ColorFormat::Rgb565,
        ColorFormat::Rgba16,
        if api.profile == Profile::Compatibility { ColorFormat::Index8 } else { ColorFormat::Rgba8 },
    ]);
    (config.accum_bits, config.aux_buffers) = (if config.color == ColorFormat::Index8 { 0 } else { 16 }, 1);
    (config.samples, config.double_buffered) = (entropy.pick(&[0, 0, 4]), entropy.one_in(2));
    let size = [entropy.pick(&[1, 19, 70]), entropy.pick(&[1, 16, 33])];
    let temper = entropy.pick(&[Temper::WildValues, Temper::WildSizes]);
    let mut generator = Generator::new(entropy, temper);
    let mut pristine = Session::with_api(api, config, size, ShareGroup::default());
    let mut session = Session::with_api(api, config, size, ShareGroup::default());

    session.add_programs();
    // Some APIs and objects take no name that was not generated.
    for generate in [
        Context::gen_vertex_arrays,
        Context::gen_buffers,
        Context::gen_queries,
        Context::gen_textures,
        Context::gen_samplers,
        Context::gen_framebuffers,
        Context::gen_renderbuffers,
    ] {
        generate(session.context(), &mut [0; 3]).unwrap();
    }
    if api.is_core() {
        session.run("BindVertexArray 1");
    }

    let shading = if api.shading_language().is_some() { SHADING } else { &[] };
    let runs = match focus {
        Focus::Everything => {
            [DRAWING, DRAWING, shading, shading, shading, shading, PIXELS, COMPRESSED, &["*; *; *; *"; 24]].concat()
        }
        Focus::PixelTransfers => PIXELS.to_vec(),
        Focus::CompressedTextures => COMPRESSED.to_vec(),
    };
    for _ in 0..steps {
        for step in generator.entropy.pick(&runs).split("; ") {
            if !generator.entropy.one_in(16) {
                run_step(step, &mut generator, &mut session);
            }
        }
        if !generator.entropy.one_in(4) {
            // A mode that stayed on would swallow most later calls.
            run_step("End; EndList; RenderMode RENDER", &mut generator, &mut session);
        }
    }

    session.run(RESET);
    session.context().copy_attribs_from(pristine.context(), Attrib::ALL);
    if !api.has_fixed_function() {
        session.use_green_program();
    }
    // The methods have immediate mode in every profile.
    let gl = session.context();
    gl.clear(ClearMask::COLOR | ClearMask::DEPTH | ClearMask::STENCIL).unwrap();
    gl.color([0.0, 1.0, 0.0]).and(gl.index(7)).and(gl.rect(-1.0, -1.0, 1.0, 1.0)).unwrap();
    assert_eq!(session.error(), GL_NO_ERROR);
    if config.color != ColorFormat::Index8 {
        assert_eq!(session.pixel(0, 0), [0, 255, 0, 255], "the context no longer draws");
    }
}

fn run_step(step: &str, generator: &mut Generator, session: &mut Session) {
    static IS_TRACING: LazyLock<bool> = LazyLock::new(|| std::env::var_os("FERROGL_TRACE").is_some());
    let trace = |call: &dyn std::fmt::Display| IS_TRACING.then(|| eprintln!("{call}"));
    if step.starts_with(char::is_uppercase) {
        trace(&step);
        return session.run(step);
    }
    // Refused calls test the checks. Trying again gets past them.
    let forms = generator.entropy.pick(&CHOICES[step]);
    for _ in 0..10 {
        let command = generator.entropy.pick(forms);
        let call = generator.call(command, session);
        trace(&call);
        // SAFETY: the generator made it for this state.
        unsafe { call.run() };
        if !matches!(session.context().take_error(), Ok(Some(_))) {
            break;
        }
    }
}
