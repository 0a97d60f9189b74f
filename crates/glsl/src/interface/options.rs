//! What compiling and linking depend on, besides the text.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Stage {
    Vertex,
    Geometry,
    Fragment,
}

impl Stage {
    pub const ALL: [Stage; 3] = [Stage::Vertex, Stage::Geometry, Stage::Fragment];

    pub fn name(self) -> &'static str {
        match self {
            Stage::Vertex => "vertex",
            Stage::Geometry => "geometry",
            Stage::Fragment => "fragment",
        }
    }
}

/// A set of stages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stages(u8);

impl Stages {
    pub const fn with(self, stage: Stage) -> Stages {
        Stages(self.0 | 1 << stage as u8)
    }

    pub const fn contains(self, stage: Stage) -> bool {
        self.0 & 1 << stage as u8 != 0
    }
}

/// The kind of context.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Profile {
    Compatibility,
    Core,
    Es,
}

macro_rules! extensions {
    ($($variant:ident $name:literal,)*) => {
        /// An extension that changes the language.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Extension {
            $($variant,)*
        }

        impl Extension {
            pub const ALL: &[Extension] = &[$(Extension::$variant,)*];

            pub const fn name(self) -> &'static str {
                match self {
                    $(Extension::$variant => $name,)*
                }
            }
        }
    };
}

extensions! {
    Compatibility "GL_ARB_compatibility",
    DrawBuffers "GL_ARB_draw_buffers",
    DrawInstanced "GL_ARB_draw_instanced",
    ExplicitAttribLocation "GL_ARB_explicit_attrib_location",
    FragmentCoordConventions "GL_ARB_fragment_coord_conventions",
    BitEncoding "GL_ARB_shader_bit_encoding",
    TextureLod "GL_ARB_shader_texture_lod",
    Packing "GL_ARB_shading_language_packing",
    TextureMultisample "GL_ARB_texture_multisample",
    TextureRectangle "GL_ARB_texture_rectangle",
    UniformBufferObject "GL_ARB_uniform_buffer_object",
    TextureArray "GL_EXT_texture_array",
    EsDrawBuffers "GL_EXT_draw_buffers",
    EsFragDepth "GL_EXT_frag_depth",
    EsDerivatives "GL_OES_standard_derivatives",
}

impl Extension {
    /// Whether it extends GLSL ES, and not GLSL.
    pub const fn is_es(self) -> bool {
        matches!(self, Extension::EsDrawBuffers | Extension::EsFragDepth | Extension::EsDerivatives)
    }
}

/// A set of extensions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Extensions(u32);

impl Extensions {
    pub const NONE: Extensions = Extensions(0);
    pub const ALL: Extensions = Extensions((1 << Extension::ALL.len()) - 1);

    /// Those whose names a context `offers`.
    pub fn offered(offers: impl Fn(&str) -> bool) -> Extensions {
        Extension::ALL.iter().copied().filter(|extension| offers(extension.name())).fold(Self::NONE, Self::with)
    }

    pub const fn with(self, extension: Extension) -> Extensions {
        Extensions(self.0 | 1 << extension as u32)
    }

    pub const fn without(self, extension: Extension) -> Extensions {
        Extensions(self.0 & !(1 << extension as u32))
    }

    pub const fn contains(self, extension: Extension) -> bool {
        self.0 & 1 << extension as u32 != 0
    }
}

/// The languages that a context takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Options {
    pub profile: Profile,
    /// The newest GLSL, such as 330. A context of OpenGL ES has none, and gives 0.
    pub newest: u16,
    /// The newest GLSL ES: 300, 100, or 0 for none.
    pub newest_es: u16,
    pub extensions: Extensions,
}

/// What `glBindFragDataLocationIndexed` set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FragDataBinding {
    pub name: String,
    pub location: u32,
    /// 1 for the second source of blending.
    pub index: u32,
}

/// The state of a program object that takes effect when it is linked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LinkOptions {
    /// Names with their locations.
    pub attribute_bindings: Vec<(String, u32)>,
    pub frag_data_bindings: Vec<FragDataBinding>,
    /// The varyings that transform feedback records.
    pub captured: Vec<String>,
    /// Each of them goes to a buffer of its own.
    pub separate_buffers: bool,
}
