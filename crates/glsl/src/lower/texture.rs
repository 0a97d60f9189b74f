//! Texture functions: from the arguments of GLSL to those of the IR.

use ferrogl_shader::{Lod, TextureAccess, TextureOp, Type as Word, Value};

use super::Lowerer;
use crate::builtin::operators::Typed;
use crate::builtin::texture::{Lookup, coordinates};
use crate::types::Type;
use crate::{Sampler, SamplerType, Scalar, Stage, Stages, limits};

impl Lowerer<'_> {
    pub(super) fn texture(&mut self, lookup: Lookup, given: &[Typed], result: Type) -> Vec<Value> {
        let (place, sampler) = (given[0].words[0], given[0].ty.sampler().expect("the first argument is a sampler"));
        let SamplerType { shape, shadow, .. } = sampler;
        let scalar = result == Type::FLOAT;
        let mut op =
            TextureOp { sampler: 0, shape, access: lookup.access, shadow, scalar, offset: [0; 3], channels: 0b1111 };
        let mut rest: Vec<_> = given[1..].iter().collect();
        if lookup.has_offset {
            let offset = rest.remove(rest.len() - 1 - usize::from(op.access == TextureAccess::Sample(Lod::Bias)));
            for (texels, word) in op.offset.iter_mut().zip(&offset.words) {
                let asked = word.constant().unwrap_or(0) as i32;
                *texels = asked.clamp(limits::MIN_TEXEL_OFFSET, limits::MAX_TEXEL_OFFSET) as i8;
            }
        }
        let mut arguments = match op.access {
            TextureAccess::Sample(_) => self.position(&rest.remove(0).words, sampler, lookup.projected),
            TextureAccess::Fetch | TextureAccess::Size => Vec::new(),
        };
        arguments.extend(rest.iter().flat_map(|argument| &argument.words));
        if op.access == TextureAccess::Sample(Lod::Implicit) && self.joined.stage != Stage::Fragment {
            op.access = TextureAccess::Sample(Lod::Explicit);
            arguments.push(Value::float(0.0));
        }
        let word = result.scalar().map_or(Word::Float, Scalar::in_ir);
        let channels = match place.constant() {
            Some(place) => self.access(op, sampler, place, &arguments, word).into(),
            None => self.access_any(op, sampler, place, &arguments, word),
        };
        channels[..result.words() as usize].to_vec()
    }

    /// The coordinates, the layer and the reference.
    fn position(&mut self, given: &[Value], sampler: SamplerType, projected: bool) -> Vec<Value> {
        let count = usize::from(coordinates(sampler.shape));
        let mut position = given[..count].to_vec();
        position.extend(sampler.shadow.then(|| given[count.max(2)]));
        if let Some(&divisor) = given.last().filter(|_| projected) {
            position.iter_mut().for_each(|word| *word = self.ir.div(*word, divisor));
        }
        position
    }

    /// Through the sampler whose uniform is at `word`.
    fn access(
        &mut self,
        op: TextureOp,
        sampler_type: SamplerType,
        word: u32,
        arguments: &[Value],
        ty: Word,
    ) -> [Value; 4] {
        let samplers = &mut self.used.samplers;
        self.work += samplers.len() / limits::TEXTURE_IMAGE_UNITS as usize;
        let number = samplers.iter().position(|sampler| sampler.word == word).unwrap_or_else(|| {
            samplers.push(Sampler { sampler_type, word, stages: Stages::default() });
            samplers.len() - 1
        });

        // The linker refuses a program whose numbers overflow.
        self.ir.texture(TextureOp { sampler: number as u8, ..op }, arguments, ty)
    }

    /// Through a sampler that is chosen at run time. Each one that it could be gets a branch.
    fn access_any(
        &mut self,
        op: TextureOp,
        sampler: SamplerType,
        place: Value,
        arguments: &[Value],
        ty: Word,
    ) -> Vec<Value> {
        let mut variables = Vec::new();
        self.keep(&mut variables, &[Value::from_bits(ty, 0); 4]);
        // With one more than a stage may use, the linker refuses the program.
        let candidates = self.indexed_samplers.get(&place).or(self.samplers.get(&sampler));
        let candidates = candidates.into_iter().flatten().take(limits::TEXTURE_IMAGE_UNITS as usize + 1);
        for candidate in candidates.copied().collect::<Vec<_>>() {
            let is_chosen = self.ir.equal(place, candidate);
            self.ir.begin_if(is_chosen);
            let channels = self.access(op, sampler, candidate, arguments, ty);
            self.keep(&mut variables, &channels);
            self.ir.end();
        }
        self.kept(&variables)
    }
}
