/// Choices, taken from a fuzzer's bytes while they last and then from a seeded generator (SplitMix64).
pub struct Entropy {
    bytes: std::vec::IntoIter<u8>,
    state: u64,
}

impl Entropy {
    pub fn seeded(seed: u64) -> Self {
        Self { bytes: Vec::new().into_iter(), state: seed }
    }

    pub fn from_bytes(bytes: Vec<u8>) -> Self {
        Self { bytes: bytes.into_iter(), state: 0 }
    }

    pub fn below(&mut self, bound: usize) -> usize {
        let width = if bound > 256 { 2 } else { 1 };
        let taken = self.bytes.by_ref().take(width).map(usize::from).reduce(|high, low| high << 8 | low);
        taken.unwrap_or_else(|| (self.generate() >> 32) as usize) % bound
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == count - 1
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn generate(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.state ^ self.state >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ mixed >> 31
    }
}
