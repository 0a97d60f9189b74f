use super::*;

#[test]
fn the_elements_of_an_array_have_consecutive_locations() -> Result {
    let gl = &mut float_context()?;
    let program = use_fragment(gl, "uniform float a[3], z; void main() { gl_FragColor = vec4(a[0], a[1], a[2], z); }")?;
    let [whole, first, second, past] =
        ["a", "a[0]", "a[1]", "a[3]"].map(|name| gl.get_uniform_location(program, name).unwrap());
    assert_eq!([first, second, past], [whole, whole + 1, -1]);
    gl.uniform_array(second, &[1.0f32, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0])?;
    gl.uniform(-1, [1, 2])?;
    assert_eq!(shade(gl)?, [0.0, 1.0, 2.0, 0.0]);
    Ok(())
}

#[test]
fn a_value_of_another_type_is_refused_and_changes_nothing() -> Result {
    let gl = &mut float_context()?;
    let source = "#version 130\nuniform vec2 v = vec2(1, 2); uniform bool b; uniform mat2x3 m; uniform sampler2D s;
        void main() { gl_FragColor = vec4(v, b, m[1].z) + 0.5 * texture(s, v).r; }";
    let program = use_fragment(gl, source)?;
    assert_fails(gl.set_uniform("v", [3, 4]), ErrorCode::InvalidOperation);
    assert_fails(gl.set_uniform("v", [3.0; 3]), ErrorCode::InvalidOperation);
    assert_fails(gl.set_uniform("m", [[3.0; 2]; 3]), ErrorCode::InvalidOperation);
    assert_fails(gl.uniform_array(gl.get_uniform_location(program, "v")?, &[[3.0; 2]; 2]), ErrorCode::InvalidOperation);
    assert_fails(gl.set_uniform("s", 1.0), ErrorCode::InvalidOperation);
    assert_fails(gl.set_uniform("s", -1), ErrorCode::InvalidValue);
    assert_fails(gl.set_uniform("s", 48), ErrorCode::InvalidValue);
    assert_fails(gl.set_uniform("w", 1.0), ErrorCode::InvalidValue);
    assert_fails(gl.uniform(1000, 1.0), ErrorCode::InvalidOperation);
    assert_eq!(shade(gl)?, [1.0, 2.0, 0.0, 0.0]);
    gl.set_uniform("b", 0.25)?;
    gl.set_uniform("m", [[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]])?;
    assert_eq!(shade(gl)?, [1.0, 2.0, 1.0, 6.0]);
    assert_eq!(integer(gl.get_uniform(program, gl.get_uniform_location(program, "b")?)), 1);
    Ok(())
}

#[test]
fn each_draw_keeps_the_program_uniforms_and_textures_of_its_time() -> Result {
    const DRAWS: u32 = 600;
    let gl = &mut context(DRAWS, 1)?;
    let source = |order| {
        format!(
            "uniform float x; uniform sampler2D s; void main() {{
            gl_FragColor = vec4(vec2(x, texture2D(s, vec2(0.5)).r).{order}, 0.0, 1.0); }}"
        )
    };
    let programs = [use_fragment(gl, &source("xy"))?, use_fragment(gl, &source("yx"))?];
    let (mut random, mut wanted) = (Random(1), Vec::new());
    let (mut chosen, mut values, mut units, mut texels) = (1, [0; 2], [0; 2], [0; 2]);
    for column in 0..DRAWS {
        let (byte, either) = (random.bits() as u8, random.below(2));
        match random.below(4) {
            0 => chosen = either,
            1 => values[chosen] = byte,
            2 => units[chosen] = either,
            _ => {
                gl.active_texture(40 * either)?;
                plain_texture(gl, [byte; 4])?;
                texels[either] = byte;
            }
        }
        gl.use_program(programs[chosen])?;
        gl.set_uniform("x", f32::from(values[chosen]) / 255.0)?;
        gl.set_uniform("s", 40 * units[chosen] as i32)?;
        let edge = |column| 2.0 * column as f32 / DRAWS as f32 - 1.0;
        gl.rect(edge(column), -1.0, edge(column + 1), 1.0)?;
        let pair = [values[chosen], texels[units[chosen]]];
        wanted.push([pair[chosen], pair[1 - chosen], 0, 255]);
    }
    assert_eq!(colors(gl)?, wanted);
    Ok(())
}

#[test]
fn a_list_holds_the_choice_of_program_and_its_uniforms() -> Result {
    let gl = &mut float_context()?;
    let program = use_fragment(gl, "uniform vec4 tint; void main() { gl_FragColor = tint * gl_FragCoord.x; }")?;
    let location = gl.get_uniform_location(program, "tint")?;
    gl.use_program(0)?;
    gl.new_list(1, ListMode::Compile)?;
    gl.use_program(program)?;
    gl.uniform(location, [2.0, 4.0, 6.0, 8.0])?;
    fill(gl)?;
    gl.end_list()?;
    assert_eq!(integers(gl, GL_CURRENT_PROGRAM), [0]);
    gl.call_list(1)?;
    assert_eq!(float_pixel(gl)?, [1.0, 2.0, 3.0, 4.0]);
    Ok(())
}

#[test]
fn another_context_sees_new_values_once_it_uses_the_program_again() -> Result {
    let gl = &mut float_context()?;
    let program = use_fragment(gl, "uniform float x; void main() { gl_FragColor = vec4(x); }")?;
    assert_eq!(shade(gl)?, [0.0; 4]);
    let mut other = Context::with_api(gl.api(), gl.share_group().clone());
    other.use_program(program)?;
    other.set_uniform("x", 7.0)?;
    gl.use_program(program)?;
    assert_eq!(shade(gl)?, [7.0; 4]);
    Ok(())
}
