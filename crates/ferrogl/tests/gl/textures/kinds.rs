//! Array, buffer and multisample textures, immutable storage, swizzles and sampler objects.

use super::*;

#[test]
fn mipmaps_of_an_array_keep_its_layers_apart() -> Result {
    let mut gl = float_context()?;
    let given = [[0.0; 4], [1.0; 4], [4.0; 4], [8.0; 4], [-2.0; 4], [0.0; 4]];
    gl.tex_image(ImageTarget::Array1D, 0, Format::Rgba32F, [2, 3], false, float_pixels(&given))?;
    gl.tex_image(ImageTarget::Array2D, 0, Format::Rgba32F, [1, 2, 3], false, float_pixels(&given))?;
    gl.generate_mipmap(TextureTarget::Array1D)?;
    gl.generate_mipmap(TextureTarget::Array2D)?;
    // A fetch reaches the other levels even so.
    set_all(&mut gl, TextureTarget::Array2D, &NEAREST)?;
    for (layer, mean) in [0.5, 6.0, -1.0].into_iter().enumerate() {
        assert_eq!(evaluate(&mut gl, "sampler1DArray", &format!("texelFetch(t, ivec2(0, {layer}), 1)"))?, [mean; 4]);
        assert_eq!(evaluate(&mut gl, "sampler2DArray", &format!("texelFetch(t, ivec3(0, 0, {layer}), 1)"))?, [mean; 4]);
    }
    Ok(())
}

#[test]
fn a_buffer_texture_follows_its_buffer() -> Result {
    let mut gl = float_context()?;
    gl.bind_buffer(BufferTarget::Array, 1)?;
    gl.buffer_data(BufferTarget::Array, &[1, 2, 3, 4, 5], BufferUsage::default())?;
    gl.tex_buffer(Format::Rg8Ui, 1)?;
    assert_eq!(evaluate(&mut gl, "usamplerBuffer", "texelFetch(t, 1).rgb, textureSize(t)")?, [3.0, 4.0, 0.0, 2.0]);
    gl.buffer_sub_data(BufferTarget::Array, 2, &[9])?;
    assert_eq!(shade(&mut gl)?, [9.0, 4.0, 0.0, 2.0]);
    gl.buffer_data(BufferTarget::Array, &[7; 6], BufferUsage::default())?;
    assert_eq!(shade(&mut gl)?, [7.0, 7.0, 0.0, 3.0]);
    assert_fails(gl.tex_buffer(Format::Rgb8, 1), InvalidEnum);
    assert_fails(gl.tex_buffer(Format::Red, 1), InvalidEnum);
    assert_fails(gl.tex_buffer(Format::R8, 2), InvalidOperation);
    Ok(())
}

#[test]
fn a_multisample_texture_keeps_each_sample() -> Result {
    let mut gl = float_context()?;
    gl.bind_texture(TextureTarget::Multisample, 1)?;
    gl.tex_image_multisample(ImageTarget::Multisample, 2, Format::R32F, [1, 1], true)?;
    assert_eq!(level_value(&gl, ImageTarget::Multisample, 0, GL_TEXTURE_SAMPLES), 4);
    gl.bind_framebuffer(BOTH, 2)?;
    gl.framebuffer_texture(BOTH, AttachmentPoint::Color0, ImageTarget::Multisample, 1, 0, 0)?;
    use_fragment(&mut gl, "void main() { gl_FragColor = vec4(3.0); }")?;
    gl.rect(-1.0, -1.0, 0.0, 1.0)?;
    gl.bind_framebuffer(BOTH, 1)?;
    let fetches = [0, 1, 2, 3].map(|sample| format!("texelFetch(t, ivec2(0), {sample}).r"));
    let mut samples = evaluate(&mut gl, "sampler2DMS", &fetches.join(", "))?;
    samples.sort_by(f32::total_cmp);
    assert_eq!(samples, [0.0, 0.0, 3.0, 3.0]);
    assert_fails(gl.tex_image_multisample(ImageTarget::Multisample, 5, Format::R8, [1, 1], true), InvalidOperation);
    assert_fails(gl.tex_parameter(TextureTarget::Multisample, NEAREST[0]), InvalidEnum);
    Ok(())
}

#[test]
fn immutable_storage_is_complete_and_keeps_its_sizes() -> Result {
    let mut gl = float_context()?;
    assert_fails(gl.tex_storage(PLANE, 1, Format::Rgba8, [4, 4]), InvalidOperation);
    gl.bind_texture(PLANE, 1)?;
    assert_fails(gl.tex_storage(PLANE, 4, Format::Rgba8, [4, 4]), InvalidOperation);
    assert_fails(gl.tex_storage(PLANE, 1, Format::Rgba, [4, 4]), InvalidEnum);
    assert_fails(gl.tex_storage(PLANE, 1, Format::Rgba8, [0, 4]), InvalidValue);
    gl.tex_storage(PLANE, 2, Format::Rgba8, [4, 4])?;
    assert_fails(gl.tex_storage(PLANE, 2, Format::Rgba8, [4, 4]), InvalidOperation);
    assert_fails(gl.tex_image(IMAGE, 0, Format::Rgba8, [4, 4], false, NO_PIXELS), InvalidOperation);
    gl.tex_sub_image(IMAGE, 0, [0, 0], [4, 4], Pixels::rgba8(&[GREEN; 16]))?;
    gl.generate_mipmap(PLANE)?;
    assert_eq!([1, 2].map(|level| level_value(&gl, IMAGE, level, GL_TEXTURE_WIDTH)), [2, 0]);
    assert_eq!(evaluate(&mut gl, "sampler2D", "textureLod(t, vec2(0.5), 9.0)")?, [0.0, 1.0, 0.0, 1.0]);
    Ok(())
}

#[test]
fn a_swizzle_applies_after_the_base_format() -> Result {
    let mut gl = context(1, 1)?;
    gl.tex_parameter(PLANE, TexParam::Swizzle([Swizzle::Alpha, Swizzle::One, Swizzle::Blue, Swizzle::Zero]))?;
    for format in [Format::LuminanceAlpha, Format::LuminanceAlpha32F] {
        show(&mut gl, format, [1, 1], Pixels::rgba8(&[[10, 20, 30, 40]]))?;
        assert_eq!(drawn(&mut gl)?, [[40, 255, 10, 0]], "{format}");
    }
    Ok(())
}

#[test]
fn a_sampler_object_overrides_the_textures_of_its_unit_until_it_is_deleted() -> Result {
    let mut gl = float_context()?;
    let unit = 47;
    gl.active_texture(unit)?;
    gl.tex_image(IMAGE, 0, Format::R32F, [2, 1], false, float_pixels(&[[2.0; 4], [4.0; 4]]))?;
    assert_fails(gl.enable(Capability::Texture2D), InvalidOperation);
    let program =
        use_fragment(&mut gl, "uniform sampler2D t; void main() { gl_FragColor = texture2D(t, vec2(1.0)); }")?;
    let location = gl.get_uniform_location(program, "t")?;
    gl.uniform(location, unit as i32)?;
    assert_eq!(shade(&mut gl)?[0], 0.0, "it has no mipmaps");

    let sampler = gl.gen_sampler()?;
    gl.bind_sampler(unit, sampler)?;
    gl.sampler_parameter(sampler, TexParam::MinFilter(MinFilter::Linear))?;
    assert_eq!(shade(&mut gl)?[0], 3.0);
    gl.sampler_parameter(sampler, TexParam::WrapS(Wrap::ClampToBorder))?;
    gl.sampler_parameter(sampler, TexParam::BorderColor([10.0; 4]))?;
    assert_eq!(shade(&mut gl)?[0], 7.0);
    assert_fails(gl.sampler_parameter(sampler, TexParam::BaseLevel(1)), InvalidEnum);
    gl.delete_samplers(&[sampler])?;
    assert_eq!((shade(&mut gl)?[0], integers(&gl, GL_SAMPLER_BINDING)), (0.0, vec![0]));
    assert_fails(gl.bind_sampler(0, sampler), InvalidOperation);
    assert_fails(gl.active_texture(48), InvalidEnum);
    Ok(())
}
