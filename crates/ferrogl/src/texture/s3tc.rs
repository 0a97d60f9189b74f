//! The S3TC block codec (`EXT_texture_compression_s3tc`), in integers so that every CPU gives the same blocks.

/// Sixteen texels, row by row.
pub(super) type Block = [[u8; 4]; 16];

/// The side of a block, in texels.
pub(super) const BLOCK_SIDE: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Codec {
    /// Colour only.
    Dxt1,
    /// Colour, with texels that may be transparent black.
    Dxt1Alpha,
    /// Colour and four bits of alpha a texel.
    Dxt3,
    /// Colour and interpolated alpha.
    Dxt5,
}

impl Codec {
    pub(super) fn block_bytes(self) -> usize {
        match self {
            Self::Dxt1 | Self::Dxt1Alpha => 8,
            Self::Dxt3 | Self::Dxt5 => 16,
        }
    }

    /// The size of a compressed image whose sides are within the texture limits.
    pub(super) fn image_bytes(self, width: usize, height: usize) -> usize {
        width.div_ceil(BLOCK_SIDE) * height.div_ceil(BLOCK_SIDE) * self.block_bytes()
    }

    /// Decodes one block of [`Self::block_bytes`] bytes.
    pub(super) fn decode(self, bytes: &[u8]) -> Block {
        let words = bytes.as_chunks::<8>().0;
        let alpha = u64::from_le_bytes(words[0]);
        let color = u64::from_le_bytes(words[words.len() - 1]);
        let palette = self.color_palette(color as u16, (color >> 16) as u16);
        let mut texels: Block = std::array::from_fn(|i| palette[(color >> (32 + 2 * i)) as usize & 3]);
        match self {
            Self::Dxt1 | Self::Dxt1Alpha => {}
            Self::Dxt3 => {
                for (i, texel) in texels.iter_mut().enumerate() {
                    texel[3] = ((alpha >> (4 * i)) as u8 & 15) * 17;
                }
            }
            Self::Dxt5 => {
                let palette = alpha_palette(alpha as u8, (alpha >> 8) as u8);
                for (i, texel) in texels.iter_mut().enumerate() {
                    texel[3] = palette[(alpha >> (16 + 3 * i)) as usize & 7];
                }
            }
        }
        texels
    }

    /// Encodes one block into [`Self::block_bytes`] bytes.
    pub(super) fn encode(self, texels: &Block, bytes: &mut [u8]) {
        let words = bytes.as_chunks_mut::<8>().0;
        match self {
            Self::Dxt1 | Self::Dxt1Alpha => {}
            Self::Dxt3 => words[0] = pack(texels, 4, |texel| (u64::from(texel[3]) + 8) / 17).to_le_bytes(),
            Self::Dxt5 => words[0] = encode_alpha(texels).to_le_bytes(),
        }
        words[words.len() - 1] = self.encode_color(texels).to_le_bytes();
    }

    fn color_palette(self, first: u16, second: u16) -> [[u8; 4]; 4] {
        let (a, b) = (from_565(first), from_565(second));
        let mix = |of_a, of_b| std::array::from_fn(|c| weigh(a[c], of_a, b[c], of_b));
        match self {
            Self::Dxt1 if first <= second => [a, b, mix(1, 1), [0, 0, 0, 255]],
            Self::Dxt1Alpha if first <= second => [a, b, mix(1, 1), [0; 4]],
            _ => [a, b, mix(2, 1), mix(1, 2)],
        }
    }

    fn encode_color(self, texels: &Block) -> u64 {
        let is_hole = |texel: &[u8; 4]| self == Self::Dxt1Alpha && texel[3] < 128;
        let visible = texels.iter().filter(|texel| !is_hole(texel));
        let (a, b) = extremes(visible);
        let (low, high) = (to_565(a).min(to_565(b)), to_565(a).max(to_565(b)));
        // The order of the ends chooses between four colours, and three with a hole.
        let (first, second) = if texels.iter().any(is_hole) { (low, high) } else { (high, low) };
        let palette = self.color_palette(first, second);
        let colors = &palette[..if first > second { 4 } else { 3 }];
        let codes = pack(texels, 2, |texel| if is_hole(texel) { 3 } else { nearest(colors, |c| distance(c, texel)) });
        u64::from(first) | u64::from(second) << 16 | codes << 32
    }
}

/// The ends of the colours' longest extent: the farthest from any one of them, and the farthest from that.
fn extremes<'a>(colors: impl Iterator<Item = &'a [u8; 4]> + Clone) -> ([u8; 4], [u8; 4]) {
    let farthest = |from: [u8; 4]| colors.clone().copied().max_by_key(|color| distance(color, &from)).unwrap_or(from);
    let one_end = farthest(colors.clone().next().copied().unwrap_or_default());
    (one_end, farthest(one_end))
}

fn encode_alpha(texels: &Block) -> u64 {
    let range = |(low, high): (u8, u8), alpha: u8| (low.min(alpha), high.max(alpha));
    let alphas = texels.iter().map(|texel| texel[3]);
    let (low, high) = alphas.clone().fold((255, 0), range);
    let (inner_low, inner_high) = alphas.filter(|&alpha| alpha != 0 && alpha != 255).fold((255, 0), range);
    let fit = |first: u8, second: u8| {
        let palette = alpha_palette(first, second);
        let mut error = 0;
        let codes = pack(texels, 3, |texel| {
            let code = nearest(&palette, |alpha| alpha.abs_diff(texel[3]).into());
            error += u32::from(palette[code as usize].abs_diff(texel[3])).pow(2);
            code
        });
        (error, u64::from(first) | u64::from(second) << 8 | codes << 16)
    };
    // Eight steps over the whole range, or six steps beside exact 0 and 255.
    fit(high, low).min(fit(inner_low, inner_high)).1
}

fn alpha_palette(first: u8, second: u8) -> [u8; 8] {
    let steps = if first > second { 7 } else { 5 };
    std::array::from_fn(|code| match code as u32 {
        0 => first,
        1 => second,
        code if code <= steps => weigh(first, steps + 1 - code, second, code - 1),
        6 => 0,
        _ => 255,
    })
}

fn pack(texels: &Block, bits: usize, mut code: impl FnMut(&[u8; 4]) -> u64) -> u64 {
    texels.iter().enumerate().fold(0, |word, (i, texel)| word | code(texel) << (bits * i))
}

fn nearest<T>(palette: &[T], error: impl Fn(&T) -> u32) -> u64 {
    (0..palette.len()).min_by_key(|&code| error(&palette[code])).unwrap_or(0) as u64
}

fn distance(a: &[u8; 4], b: &[u8; 4]) -> u32 {
    (0..3).map(|c| u32::from(a[c].abs_diff(b[c])).pow(2)).sum()
}

fn weigh(a: u8, of_a: u32, b: u8, of_b: u32) -> u8 {
    ((u32::from(a) * of_a + u32::from(b) * of_b + (of_a + of_b) / 2) / (of_a + of_b)) as u8
}

fn from_565(color: u16) -> [u8; 4] {
    let widen = |value: u16, max: u16| ((value * 255 + max / 2) / max) as u8;
    [widen(color >> 11, 31), widen(color >> 5 & 63, 63), widen(color & 31, 31), 255]
}

fn to_565([red, green, blue, _]: [u8; 4]) -> u16 {
    let narrow = |value: u8, max: u16| (u16::from(value) * max + 127) / 255;
    narrow(red, 31) << 11 | narrow(green, 63) << 5 | narrow(blue, 31)
}
