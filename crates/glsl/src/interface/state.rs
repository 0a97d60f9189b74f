//! The GL's state that a shader can read, in rows of four floats.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Front,
    Back,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MatrixKind {
    ModelView,
    Projection,
    ModelViewProjection,
    Texture(u8),
    /// `GL_MATRIX0_ARB` and so on, which only assembly programs read.
    Program(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MaterialProperty {
    Emission,
    Ambient,
    Diffuse,
    Specular,
    /// The exponent, 0, 0, 1.
    Shininess,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LightProperty {
    Ambient,
    Diffuse,
    Specular,
    /// In eye coordinates.
    Position,
    /// The unit vector halfway between the position's direction and (0, 0, 1), then 1.
    HalfVector,
    /// The direction in eye coordinates, then the cosine of the cutoff.
    SpotDirection,
    /// In degrees, in the first float.
    SpotCutoff,
    /// Constant, linear, quadratic, then the spot's exponent.
    Attenuation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum State {
    /// A row of the matrix after it is inverted and transposed. So a column is a row of the transpose.
    Matrix {
        kind: MatrixKind,
        inverse: bool,
        transpose: bool,
        row: u8,
    },
    /// The factor of `GL_RESCALE_NORMAL`, in the first float.
    NormalScale,
    /// Near, far, far - near, 1.
    DepthRange,
    /// In eye coordinates.
    ClipPlane(u8),
    /// The size, its least, its most, and the threshold of fading.
    PointSize,
    /// Constant, linear, quadratic, 1.
    PointAttenuation,
    Material {
        face: Face,
        property: MaterialProperty,
    },
    Light {
        light: u8,
        property: LightProperty,
    },
    LightModelAmbient,
    /// Emission + the material's ambient × the model's, with the diffuse alpha.
    SceneColor(Face),
    /// The light's colour × the material's, with the material's alpha. Only ambient, diffuse and specular.
    LightProduct {
        light: u8,
        face: Face,
        property: MaterialProperty,
    },
    TextureEnvColor(u8),
    /// `coordinate` counts s, t, r, q.
    EyePlane {
        unit: u8,
        coordinate: u8,
    },
    ObjectPlane {
        unit: u8,
        coordinate: u8,
    },
    FogColor,
    /// Density, start, end, 1 / (end - start).
    FogParameters,
    /// Of the framebuffer that is drawn to, in the first float.
    FramebufferHeight,
}
