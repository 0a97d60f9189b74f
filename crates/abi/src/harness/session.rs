use super::{Argument, Call, Command, constant};
use crate::{gl, thread};
use ferrogl::internal::ContextInternals;
use ferrogl::{Api, Config, Context, Drawable, Profile, ShareGroup};

pub const FIXED_ONLY: Api = Api::new(Profile::Compatibility, 1, 5);
pub const COMPATIBILITY: Api = Api::new(Profile::Compatibility, 3, 3);
pub const CORE: Api = Api::new(Profile::Core, 3, 3);
pub const ES_1: Api = Api::new(Profile::Es, 1, 1);
pub const ES_2: Api = Api::new(Profile::Es, 2, 0);
pub const ES_3: Api = Api::new(Profile::Es, 3, 0);
pub const APIS: [Api; 7] = [FIXED_ONLY, Api::new(Profile::Compatibility, 2, 1), COMPATIBILITY, CORE, ES_1, ES_2, ES_3];

/// A context that is current on this thread until it is dropped. Sessions must be dropped in reverse order.
pub struct Session {
    context: *mut Context,
    previous: *mut Context,
}

impl Session {
    /// Of OpenGL 1.5, with every kind of buffer.
    pub fn new() -> Self {
        Self::of(FIXED_ONLY)
    }

    pub fn of(api: Api) -> Self {
        let mut config = Config::default();
        (config.accum_bits, config.aux_buffers, config.double_buffered) = (16, 1, true);
        Self::with_api(api, config, [16, 16], ShareGroup::default())
    }

    pub fn with(config: Config, size: [u32; 2], group: ShareGroup) -> Self {
        Self::with_api(FIXED_ONLY, config, size, group)
    }

    pub fn with_api(api: Api, config: Config, [width, height]: [u32; 2], group: ShareGroup) -> Self {
        let drawable = Drawable::new(config, width, height).unwrap();
        let mut context = Box::new(Context::with_api(api, group));
        context.bind_drawables(Some((&drawable, &drawable)));
        let context = Box::into_raw(context);
        // SAFETY: `drop` replaces the context before it frees it.
        Self { context, previous: unsafe { thread::replace(context) } }
    }

    pub fn context(&mut self) -> &mut Context {
        // SAFETY: it lives as long as `self`, and callers make no C call while they hold it.
        unsafe { &mut *self.context }
    }

    /// Runs calls written as "Enable FOG; Color3f 1 0.5 0". A pointer can only be null, or an offset into a buffer.
    pub fn run(&self, script: &str) {
        for mut words in script.split(';').map(str::split_whitespace) {
            let Some(name) = words.next() else { continue };
            let argument = |word: &str| match word.parse() {
                Ok(number) if word.contains('.') => Argument::Float(number),
                _ => Argument::Int(constant(word)),
            };
            let call = Call { command: Command::named(&format!("gl{name}")), arguments: words.map(argument).collect() };
            // SAFETY: no argument is an address.
            unsafe { call.run() };
        }
    }

    pub fn has(&mut self, command: &Command) -> bool {
        self.context().check_command(command.levels).is_ok()
    }

    /// Whether a program of either kind transforms the vertices.
    pub fn is_shading(&mut self) -> bool {
        use ferrogl::consts::{GL_CURRENT_PROGRAM, GL_VERTEX_PROGRAM_ARB};
        let mut is_set = |name| self.context().get(name).is_ok_and(|value| value.booleans().all(|is_set| is_set));
        is_set(GL_CURRENT_PROGRAM) || is_set(GL_VERTEX_PROGRAM_ARB)
    }

    pub fn error(&self) -> u32 {
        // SAFETY: it takes no pointer.
        unsafe { gl::glGetError() }
    }

    /// The RGBA bytes of a pixel. It needs the initial pack state.
    pub fn pixel(&self, x: i32, y: i32) -> [u8; 4] {
        use ferrogl::consts::{GL_RGBA, GL_UNSIGNED_BYTE};
        let mut pixel = [0; 4];
        // SAFETY: there is room for one pixel.
        unsafe { gl::glReadPixels(x, y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel.as_mut_ptr().cast()) };
        pixel
    }
}

impl Default for Session {
    fn default() -> Self {
        Self::new()
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        // SAFETY: the outer session outlives this one, and `context` came from `Box::into_raw`.
        unsafe {
            thread::replace(self.previous);
            drop(Box::from_raw(self.context));
        }
    }
}
