//! The texture functions. A name spells out its arguments, so rules give the forms.

use ferrogl_shader::TextureShape::{self, *};
use ferrogl_shader::{Lod, TextureAccess};

use super::functions::{Intrinsic, Meaning, Overload};
use crate::code::Parameter;
use crate::language::{DESKTOP, EVERYWHERE, NEVER, V130, Versions, since, with};
use crate::types::Type;
use crate::{Extension, SamplerType, Scalar, Stage};

/// The arguments are the sampler, the coordinates, the level or the gradients, the offset, and the bias.
#[derive(Clone, Copy)]
pub struct Lookup {
    pub access: TextureAccess,
    pub projected: bool,
    pub has_offset: bool,
}

const SHAPES: [TextureShape; 10] =
    [Line, Plane, Rectangle, Volume, Cube, LineArray, PlaneArray, Buffer, Multisample, MultisampleArray];

/// The number of coordinates, without the layer.
pub fn dimensions(shape: TextureShape) -> u8 {
    match shape {
        Line | LineArray | Buffer => 1,
        Plane | Rectangle | PlaneArray | Multisample | MultisampleArray => 2,
        Volume | Cube => 3,
    }
}

/// The number of coordinates, with the layer.
pub fn coordinates(shape: TextureShape) -> u8 {
    dimensions(shape) + u8::from(matches!(shape, LineArray | PlaneArray | MultisampleArray))
}

/// Removes `prefix` from `text` if it is there.
fn take(text: &mut &str, prefix: &str) -> bool {
    text.strip_prefix(prefix).map(|rest| *text = rest).is_some()
}

/// The forms of a name, in any version.
pub fn overloads(name: &str) -> Vec<Overload> {
    let mut forms = Vec::new();
    if let Some(lookup) = overloaded_name(name) {
        for shape in SHAPES {
            let plain = [Scalar::Float, Scalar::Int, Scalar::Uint].map(|result| (result, false));
            for (result, shadow) in plain.into_iter().chain([(Scalar::Float, true)]) {
                let texel = if shadow { Type::FLOAT } else { Type::vector(result, 4) };
                add_forms(&mut forms, V130, texel, SamplerType { shape, result, shadow }, lookup);
            }
        }
    } else if let Some((versions, sampler, lookup)) = shaped_name(name) {
        add_forms(&mut forms, versions, Type::VEC4, sampler, lookup);
    }
    forms
}

/// A name of GLSL 1.30, which serves for every sampler.
fn overloaded_name(mut name: &str) -> Option<Lookup> {
    let name = &mut name;
    if *name == "textureSize" {
        return Some(Lookup { access: TextureAccess::Size, projected: false, has_offset: false });
    }
    let (access, projected) = if take(name, "texelFetch") {
        (TextureAccess::Fetch, false)
    } else {
        take(name, "texture").then_some(())?;
        let projected = take(name, "Proj");
        (TextureAccess::Sample(lod_suffix(name, "Grad")), projected)
    };
    let has_offset = take(name, "Offset");
    name.is_empty().then_some(Lookup { access, projected, has_offset })
}

fn lod_suffix(name: &mut &str, gradients: &str) -> Lod {
    if take(name, "Lod") {
        Lod::Explicit
    } else if take(name, gradients) {
        Lod::Gradients
    } else {
        Lod::Implicit
    }
}

/// An older name, which says its sampler.
fn shaped_name(mut name: &str) -> Option<(Versions, SamplerType, Lookup)> {
    const SPELLINGS: [(&str, TextureShape); 7] = [
        ("1DArray", LineArray),
        ("2DArray", PlaneArray),
        ("2DRect", Rectangle),
        ("1D", Line),
        ("2D", Plane),
        ("3D", Volume),
        ("Cube", Cube),
    ];
    let name = &mut name;
    let shadow = take(name, "shadow");
    (shadow || take(name, "texture")).then_some(())?;
    let (_, shape) = SPELLINGS.into_iter().find(|(spelling, _)| take(name, spelling))?;
    let projected = take(name, "Proj");
    let lod = lod_suffix(name, "GradARB");
    let in_es = !shadow && matches!(shape, Plane | Cube);
    let versions = match (shape, lod) {
        (Cube, _) if shadow => return None,
        (LineArray | PlaneArray, Lod::Gradients) => return None,
        (_, Lod::Gradients) => with(Extension::TextureLod),
        (LineArray | PlaneArray, _) => with(Extension::TextureArray),
        (Rectangle, _) => since(140, NEVER).or(Extension::TextureRectangle),
        _ if in_es => EVERYWHERE.dropped_from_es(),
        _ => DESKTOP,
    };
    let versions = if lod == Lod::Explicit { versions.with_explicit_lod() } else { versions };
    let lookup = Lookup { access: TextureAccess::Sample(lod), projected, has_offset: false };
    name.is_empty().then_some((versions, SamplerType { shape, result: Scalar::Float, shadow }, lookup))
}

fn exists(SamplerType { shape, shadow, .. }: SamplerType, lookup: Lookup) -> bool {
    let is_filtered = !matches!(shape, Buffer | Multisample | MultisampleArray);
    let has_access = match lookup.access {
        TextureAccess::Size => true,
        TextureAccess::Fetch => !shadow && shape != Cube,
        TextureAccess::Sample(Lod::Explicit) => {
            is_filtered && shape != Rectangle && !(shadow && matches!(shape, Cube | PlaneArray))
        }
        TextureAccess::Sample(_) => is_filtered,
    };
    has_access
        && (!shadow || is_filtered && shape != Volume)
        && (!lookup.projected || matches!(shape, Line | Plane | Rectangle | Volume))
        && (!lookup.has_offset || is_filtered && shape != Cube)
}

fn add_forms(forms: &mut Vec<Overload>, versions: Versions, texel: Type, sampler: SamplerType, lookup: Lookup) {
    if !exists(sampler, lookup) {
        return;
    }
    let SamplerType { shape, shadow, .. } = sampler;
    let count = coordinates(shape);
    let mut add = |versions, result, types: &[Type], lookup| {
        let parameters = [Type::of_sampler(sampler)].iter().chain(types).copied().map(Parameter::of).collect();
        forms.push(Overload { versions, result, parameters, meaning: Meaning::Intrinsic(Intrinsic::Texture(lookup)) });
    };
    let offset = lookup.has_offset.then_some(Type::vector(Scalar::Int, dimensions(shape)));
    match lookup.access {
        TextureAccess::Size => {
            let has_levels = !matches!(shape, Rectangle | Buffer | Multisample | MultisampleArray);
            let size = Type::vector(Scalar::Int, if shape == Cube { 2 } else { count });
            add(versions, size, has_levels.then_some(Type::INT).as_slice(), lookup);
        }
        TextureAccess::Fetch => {
            let mut types = vec![Type::vector(Scalar::Int, count)];
            types.extend((!matches!(shape, Rectangle | Buffer)).then_some(Type::INT).into_iter().chain(offset));
            add(versions, texel, &types, lookup);
        }
        TextureAccess::Sample(lod) => {
            let sizes: &[u8] = match (lookup.projected, shadow) {
                (false, false) => &[count],
                (false, true) => &[(count + 1).max(3)],
                (true, false) if count < 3 => &[count + 1, 4],
                (true, _) => &[4],
            };
            for &size in sizes {
                let mut types = vec![Type::vector(Scalar::Float, size)];
                match lod {
                    Lod::Explicit => types.push(Type::FLOAT),
                    Lod::Gradients => types.extend([Type::vector(Scalar::Float, dimensions(shape)); 2]),
                    Lod::Implicit | Lod::Bias => {}
                }
                types.extend(offset);
                add(versions, texel, &types, lookup);
                if lod == Lod::Implicit && shape != Rectangle && !(shadow && shape == PlaneArray) {
                    types.push(Type::FLOAT);
                    let biased = Lookup { access: TextureAccess::Sample(Lod::Bias), ..lookup };
                    add(versions.only_in(Stage::Fragment), texel, &types, biased);
                }
            }
        }
    }
}
