//! Random state for fragments.

use std::array::from_fn;
use std::sync::Arc;

use ferrogl_raster::*;

use super::super::random::Random;
use super::{Scale, Theme, texture, write_mask};

pub fn state(theme: Theme, scale: Scale, draw: &DrawState, random: &mut Random) -> Arc<FragmentState> {
    let mut wants = |rarity: usize| theme.wants(Theme::Fragments, random) && random.one_in(rarity);
    let [sums, fogs, stencils, blends, counts, any_depth_test] = from_fn(|_| wants(1));
    let [tests_alpha, masks, has_logic, alpha_to_coverage, alpha_to_one, thins] = from_fn(|_| wants(3));
    let depth = if any_depth_test {
        DepthTest { compare: compare(random), write: random.flag() }
    } else {
        DepthTest { compare: random.pick(&[Compare::Less, Compare::LessEqual]), write: true }
    };
    let tests_depth = if theme == Theme::Overdraw { !random.one_in(10) } else { random.flag() };
    let lighting = draw.vertex.lighting.as_ref();
    Arc::new(FragmentState {
        units: texture::units(theme, scale, random),
        color_sum: lighting.map_or(sums, |lighting| lighting.separate_specular),
        fog: fogs.then(|| fog(random)),
        indexed: draw.vertex.indexed,
        multisample: Multisample {
            mask: None,
            alpha_to_coverage,
            alpha_to_one,
            coverage: thins.then(|| (random.between(0.0, 1.0), random.flag())),
        },
        alpha_test: tests_alpha.then(|| (compare(random), random.between(0.2, 0.8))),
        stencil: stencils.then(|| if random.flag() { [stencil(random); 2] } else { from_fn(|_| stencil(random)) }),
        depth: tests_depth.then_some(depth),
        passed: counts.then(Arc::default),
        blend: blends.then(|| blend(random)),
        logic_op: has_logic.then(|| LogicOp(random.below(16) as u8)),
        dither: random.flag(),
        write_masks: [if masks { write_mask(random) } else { [0xff; 4] }; DRAW_BUFFERS],
        ..FragmentState::default()
    })
}

pub fn compare(random: &mut Random) -> Compare {
    use Compare::*;
    random.pick(&[Never, Less, Less, Equal, LessEqual, LessEqual, Greater, NotEqual, GreaterEqual, Always])
}

fn fog(random: &mut Random) -> Fog {
    let (start, density) = (random.between(-2.0, 4.0), random.between(0.02, 0.4));
    let linear = FogCurve::Linear { start, end: start + random.between(1.0, 10.0) };
    let curve = random.pick(&[linear, FogCurve::Exp { density }, FogCurve::Exp2 { density }]);
    Fog { curve, color: random.array(0.0, 1.0) }
}

fn stencil(random: &mut Random) -> Stencil {
    use StencilOp::*;
    let operations = [Keep, Keep, Zero, Replace, Increment, Decrement, Invert, IncrementWrap, DecrementWrap];
    let [fail, depth_fail, pass] = from_fn(|_| random.pick(&operations));
    let [read_mask, write_mask] = from_fn(|_| if random.flag() { 0xff } else { random.bits() as u8 });
    let reference = random.pick(&[0, 1, 2, 0x5a, 0xff]);
    Stencil { compare: compare(random), reference, read_mask, write_mask, fail, depth_fail, pass }
}

fn blend(random: &mut Random) -> Blend {
    use BlendEquation::*;
    use BlendFactor::*;
    const FACTORS: [BlendFactor; 15] = [
        Zero,
        One,
        SourceColor,
        OneMinusSourceColor,
        DestinationColor,
        OneMinusDestinationColor,
        SourceAlpha,
        OneMinusSourceAlpha,
        DestinationAlpha,
        OneMinusDestinationAlpha,
        ConstantColor,
        OneMinusConstantColor,
        ConstantAlpha,
        OneMinusConstantAlpha,
        SourceAlphaSaturate,
    ];
    let function = |random: &mut Random| {
        let usual = [[SourceAlpha, OneMinusSourceAlpha], [SourceAlpha, One], [One, One], [DestinationColor, Zero]];
        let is_usual = random.flag();
        let [source, destination] = if is_usual { random.pick(&usual) } else { from_fn(|_| random.pick(&FACTORS)) };
        let equation = if is_usual { Add } else { random.pick(&[Add, Add, Subtract, ReverseSubtract, Min, Max]) };
        BlendFunction { equation, source, destination }
    };
    let rgb = function(random);
    Blend { rgb, alpha: if random.one_in(4) { function(random) } else { rgb }, constant: random.array(0.0, 1.0) }
}
