//! What the scenes share: a camera, procedural textures, and a glossy floor with a soft shadow.

use ferrogl::*;

use super::math::*;
use super::mesh::Mesh;
use super::{Frame, with_state};

/// Half the side of the square of floor that can be in shadow.
const SHADOW_REACH: f32 = 3.5;
const SHADOW_SIDE: u32 = 192;

/// Looks at `target` from `distance` away, turned about the vertical by `yaw` and raised by `pitch` degrees.
#[derive(Clone, Copy)]
pub struct Camera {
    pub target: Vector,
    pub distance: f32,
    pub yaw: f32,
    pub pitch: f32,
}

impl Camera {
    /// Multiplies the current matrix by the viewing transform.
    pub fn look(&self, gl: &mut Context) -> Result {
        gl.translate(0.0, 0.0, -self.distance)?;
        gl.rotate(self.pitch, 1.0, 0.0, 0.0)?;
        gl.rotate(-self.yaw, 0.0, 1.0, 0.0)?;
        gl.translate(-self.target[0], -self.target[1], -self.target[2])
    }

    /// Starts a frame on a plain background.
    pub fn shoot(&self, gl: &mut Context, background: u32) -> Result {
        let aspect =
            gl.drawable().map(Drawable::size).map_or(1.0, |[width, height]| f64::from(width) / f64::from(height));
        project(gl, |gl| gl.frustum(-0.125 * aspect, 0.125 * aspect, -0.125, 0.125, 0.5, 200.0))?;
        self.look(gl)?;
        gl.clear_color(opaque(background))?;
        gl.clear(ClearMask::COLOR | ClearMask::DEPTH)?;
        gl.enable(Capability::DepthTest)
    }
}

/// Replaces the projection, and resets the modelview matrix.
pub fn project(gl: &mut Context, projection: impl FnOnce(&mut Context) -> Result) -> Result {
    gl.matrix_mode(MatrixMode::Projection)?;
    gl.load_identity()?;
    projection(gl)?;
    gl.matrix_mode(MatrixMode::Modelview)?;
    gl.load_identity()
}

/// The value at the centre of each texel, whose coordinates run from 0 to 1.
pub fn texels<T, const N: usize>(size: [u32; N], texel: impl Fn([f32; N]) -> T) -> Vec<T> {
    let centre = |mut index: u32| {
        size.map(|side| {
            let place = index % side;
            index /= side;
            (place as f32 + 0.5) / side as f32
        })
    };
    (0..size.iter().product()).map(centre).map(texel).collect()
}

/// Gives the active unit a new mipmapped texture of one, two or three dimensions, and enables it.
pub fn texture<const N: usize>(gl: &mut Context, size: [u32; N], wrap: Wrap, colors: &[[f32; 4]]) -> Result {
    let (target, image, capability) = [
        (TextureTarget::Texture1D, ImageTarget::Texture1D, Capability::Texture1D),
        (TextureTarget::Texture2D, ImageTarget::Texture2D, Capability::Texture2D),
        (TextureTarget::Texture3D, ImageTarget::Texture3D, Capability::Texture3D),
    ][N - 1];
    let name = gl.gen_texture()?;
    gl.bind_texture(target, name)?;
    for param in [
        TexParam::GenerateMipmap(true),
        TexParam::MinFilter(MinFilter::LinearMipmapLinear),
        TexParam::WrapS(wrap),
        TexParam::WrapT(wrap),
        TexParam::WrapR(wrap),
    ] {
        gl.tex_parameter(target, param)?;
    }
    gl.tex_image(
        image,
        0,
        InternalFormat::Rgba8,
        size,
        false,
        Pixels::new(PixelFormat::Rgba, PixelType::Float, colors),
    )?;
    gl.enable(capability)
}

const COORDINATES: [(TexCoord, Capability); 4] = [
    (TexCoord::S, Capability::TextureGenS),
    (TexCoord::T, Capability::TextureGenT),
    (TexCoord::R, Capability::TextureGenR),
    (TexCoord::Q, Capability::TextureGenQ),
];

/// Generates the active unit's first coordinates, one for each plane, as distances from it.
pub fn linear_coordinates(gl: &mut Context, mode: TexGenMode, planes: &[[f32; 4]]) -> Result {
    for ((coord, capability), &plane) in COORDINATES.into_iter().zip(planes) {
        for param in [TexGenParam::Mode(mode), TexGenParam::ObjectPlane(plane), TexGenParam::EyePlane(plane)] {
            gl.tex_gen(coord, param)?;
        }
        gl.enable(capability)?;
    }
    Ok(())
}

/// Gives the active unit a sphere map. `look` has the colour for a surface normal in eye space.
pub fn sphere_map(gl: &mut Context, side: u32, look: impl Fn(Vector) -> [f32; 4]) -> Result {
    let colors = texels([side; 2], |place| {
        let [x, y] = place.map(|value| 2.0 * value - 1.0);
        look(unit([x, y, (1.0 - x * x - y * y).max(0.0).sqrt()]))
    });
    texture(gl, [side; 2], Wrap::ClampToEdge, &colors)?;
    for (coord, capability) in &COORDINATES[..2] {
        gl.tex_gen(*coord, TexGenParam::Mode(TexGenMode::SphereMap))?;
        gl.enable(*capability)?;
    }
    Ok(())
}

/// Where the view goes after it bounces off a surface with this normal.
pub fn reflected(normal: Vector) -> Vector {
    sub(scaled(normal, 2.0 * normal[2]), [0.0, 0.0, 1.0])
}

/// Switches on a distant light.
pub fn sun(gl: &mut Context, index: usize, towards: Vector, color: u32) -> Result {
    for param in [
        LightParam::Position(and(towards, 0.0)),
        LightParam::Diffuse(opaque(color)),
        LightParam::Specular(opaque(color)),
    ] {
        gl.light(index, param)?;
    }
    gl.enable(Capability::ALL[Capability::Light0 as usize + index])?;
    gl.enable(Capability::Lighting)
}

pub fn material(gl: &mut Context, face: Face, color: u32, gloss: f32) -> Result {
    gl.material(face, MaterialParam::AmbientAndDiffuse(opaque(color)))?;
    gl.material(face, MaterialParam::Specular(and([gloss; 3], 1.0)))?;
    gl.material(face, MaterialParam::Shininess(70.0))
}

/// A floor at y = 0 that mirrors what stands on it, in a pool of light.
pub struct Studio {
    pub camera: Camera,
    pub background: u32,
    pub floor: u32,
    /// How much of the mirror image shows, from 0 to 1.
    pub gloss: f32,
}

impl Studio {
    /// `objects` is called for the shadow, and in each frame for the mirror image and for the objects themselves.
    pub fn show(self, gl: &mut Context, objects: impl Fn(&mut Context) -> Result + 'static) -> Result<Frame> {
        let shadow = blurred_silhouette(gl, &objects)?;
        let floor = Mesh::new(96, 48, |u, v| scaled(on_sphere(-std::f32::consts::TAU * u, 0.0), 12.0 * v * v));
        let lit = |point: &Vector| mix(rgb(self.background), rgb(self.floor), exp(-dot(*point, *point) / 11.0));
        let colors: Vec<_> = floor.positions.iter().map(|point| and(lit(point), 1.0 - self.gloss)).collect();
        Ok(Box::new(move |gl| {
            self.camera.shoot(gl, self.background)?;
            with_state(gl, |gl| {
                gl.scale(1.0, -1.0, 1.0)?;
                gl.front_face(Winding::Clockwise)?;
                objects(gl)
            })?;
            with_state(gl, |gl| {
                disable_shading(gl)?;
                gl.bind_texture(TextureTarget::Texture2D, shadow)?;
                gl.enable(Capability::Texture2D)?;
                gl.tex_env(TexEnvParam::Mode(TexEnvMode::Modulate))?;
                let scale = 0.5 / SHADOW_REACH;
                linear_coordinates(gl, TexGenMode::ObjectLinear, &[[scale, 0.0, 0.0, 0.5], [0.0, 0.0, -scale, 0.5]])?;
                gl.enable(Capability::Blend)?;
                gl.blend_func(BlendFactor::SourceAlpha, BlendFactor::OneMinusSourceAlpha)?;
                gl.depth_mask(false)?;
                gl.draw(Primitive::Triangles, &floor.vertices(0).colors(&colors))
            })?;
            objects(gl)
        }))
    }
}

/// Switches off lighting, culling and the textures of the first two units, and leaves the first active.
fn disable_shading(gl: &mut Context) -> Result {
    for unit in [1, 0] {
        gl.active_texture(unit)?;
        gl.disable(Capability::Texture2D)?;
        gl.disable(Capability::Texture3D)?;
    }
    gl.disable(Capability::CullFace)?;
    gl.disable(Capability::Lighting)
}

/// A texture of the objects seen from below, darker where they are nearer, blurred by the imaging subset.
fn blurred_silhouette(gl: &mut Context, objects: impl Fn(&mut Context) -> Result) -> Result<u32> {
    let (picture, small) = (gl.drawable().cloned(), Drawable::new(Config::default(), SHADOW_SIDE, SHADOW_SIDE)?);
    gl.bind_drawables(Some((&small, &small)));
    let (name, reach) = (gl.gen_texture()?, f64::from(SHADOW_REACH));
    with_state(gl, |gl| {
        gl.viewport(0, 0, SHADOW_SIDE, SHADOW_SIDE)?;
        project(gl, |gl| gl.ortho(-reach, reach, -reach, reach, 0.0, -4.0))?;
        gl.rotate(90.0, 1.0, 0.0, 0.0)?;
        gl.clear(ClearMask::DEPTH)?;
        gl.enable(Capability::DepthTest)?;
        gl.front_face(Winding::Clockwise)?;
        with_state(gl, objects)?;
        let mut heights = vec![0.0f32; (SHADOW_SIDE * SHADOW_SIDE) as usize];
        gl.read_pixels(
            0,
            0,
            SHADOW_SIDE,
            SHADOW_SIDE,
            PixelsMut::new(PixelFormat::DepthComponent, PixelType::Float, &mut heights),
        )?;
        let light: Vec<_> = heights.iter().map(|height| height.sqrt()).collect();

        let bell = texels([25], |[at]| exp(-18.0 * (at - 0.5) * (at - 0.5)));
        let total: f32 = bell.iter().sum();
        let (bell, filter) = (Pixels::new(PixelFormat::Luminance, PixelType::Float, &bell), FilterTarget::Separable2D);
        gl.convolution_parameter(filter, ConvolutionParam::FilterScale([1.0 / total; 4]))?;
        gl.convolution_parameter(filter, ConvolutionParam::BorderMode(BorderMode::Replicate))?;
        gl.separable_filter_2d(InternalFormat::Luminance, 25, 25, bell, bell.data)?;
        gl.enable(Capability::Separable2D)?;

        let target = TextureTarget::Texture2D;
        gl.bind_texture(target, name)?;
        for param in [
            TexParam::MinFilter(MinFilter::Linear),
            TexParam::WrapS(Wrap::ClampToEdge),
            TexParam::WrapT(Wrap::ClampToEdge),
        ] {
            gl.tex_parameter(target, param)?;
        }
        let pixels = Pixels::new(PixelFormat::Luminance, PixelType::Float, &light);
        gl.tex_image(ImageTarget::Texture2D, 0, InternalFormat::Luminance, [SHADOW_SIDE; 2], false, pixels)
    })?;
    gl.bind_drawables(picture.as_ref().zip(picture.as_ref()));
    Ok(name)
}

/// Gives the second unit a sphere map of soft lamps, added like a coat of varnish. Leaves the first unit active.
pub fn varnish(gl: &mut Context, strength: f32) -> Result {
    gl.active_texture(1)?;
    sphere_map(gl, 256, |normal| {
        let grazing = (1.0 - normal[2]) * (1.0 - normal[2]);
        and([strength * (lamps(reflected(normal)) + 0.5 * grazing * step(-0.6, 0.6, normal[1])); 3], 1.0)
    })?;
    gl.tex_env(TexEnvParam::Mode(TexEnvMode::Add))?;
    gl.active_texture(0)
}

/// The brightness of a photographer's two soft boxes in a direction.
pub fn lamps(direction: Vector) -> f32 {
    let soft_box = |towards: Vector, width: f32, height: f32| {
        let right = unit(cross([0.0, 1.0, 0.0], towards));
        let within = |axis: Vector, half: f32| step(half + 0.04, half - 0.04, dot(direction, axis).abs());
        within(right, width) * within(unit(cross(towards, right)), height) * step(0.0, 0.1, dot(direction, towards))
    };
    soft_box([-0.6, 0.7, 0.5], 0.3, 0.22) + 0.6 * soft_box([0.9, 0.3, 0.1], 0.08, 0.4)
}
