//! Every level must give the bits that the plain formulas give.

use super::*;

const ROUNDS: u64 = 3000;
const AWKWARD: [f32; 12] =
    [0.0, -0.0, 0.5, -1.5, 2.5, 1e-40, 8_388_607.5, 2_147_483_648.0, -3e9, f32::INFINITY, f32::NEG_INFINITY, f32::NAN];

struct Random(u64);

impl Random {
    fn next(&mut self) -> u32 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 32) as u32
    }

    fn words(&mut self) -> [u32; LANES] {
        std::array::from_fn(|_| match self.next() % 4 {
            0 => AWKWARD[self.next() as usize % AWKWARD.len()].to_bits(),
            1 => (self.next() as i32 as f32 / 65536.0).to_bits(),
            2 => [0, 1, 0xffff, 0x8000, 0x7fff_8000, u32::MAX][self.next() as usize % 6],
            _ => self.next(),
        })
    }
}

fn on_every_level<K: Kernel<Output = ()>>(kernel: impl Fn(Random) -> K) {
    for level in SimdLevel::offered() {
        (0..ROUNDS).for_each(|seed| dispatch(level, kernel(Random(seed))));
    }
}

/// Declares a test whose body is generic over the level.
macro_rules! level_test {
    ($name:ident, |$random:ident| $body:block) => {
        #[test]
        fn $name() {
            struct Test(Random);
            impl Kernel for Test {
                type Output = ();
                fn run<S: Simd>(self) {
                    let mut $random = self.0;
                    $body
                }
            }
            on_every_level(Test);
        }
    };
}

#[track_caller]
fn check<S: Simd>(vector: I32<S>, expected: impl Fn(usize) -> u32) {
    assert_eq!(vector.lanes::<u32>().0, std::array::from_fn(expected), "{}", std::any::type_name::<S>());
}

fn shorts<S: Simd>(value: impl Fn(usize) -> u32) -> U16<S> {
    I32::from_words(value).split()[0]
}

level_test!(floats_follow_one_rule_for_nan_and_overflow, |random| {
    let (a, b) = (random.words().map(f32::from_bits), random.words().map(f32::from_bits));
    let (x, y) = (F32::<S>::load(&Lanes(a)), F32::<S>::load(&Lanes(b)));
    check(x.min(y).bits(), |i| if a[i] < b[i] { a[i] } else { b[i] }.to_bits());
    check(x.max(y).bits(), |i| if a[i] > b[i] { a[i] } else { b[i] }.to_bits());
    check(x.less(y), |i| u32::from(a[i] < b[i]).wrapping_neg());
    check(x.less_equal(y), |i| u32::from(a[i] <= b[i]).wrapping_neg());
    check(x.round(), |i| if a[i].abs() < 2_147_483_648.0 { a[i].round_ties_even() as i32 } else { i32::MIN } as u32);
    check(x.floor().max(F32::splat(f32::MIN)).bits(), |i| a[i].floor().max(f32::MIN).to_bits());
});

level_test!(half_floats_convert_alike_with_and_without_instructions, |random| {
    let (floats, halves) = (random.words(), random.words().map(|word| word & 0xffff));
    let (x, y) = (I32::<S>::load(&Lanes(floats)).as_float(), I32::<S>::load(&Lanes(halves)));
    for x in [x, x * 1e-8, F32::from_half(y), (F32::from_half(y).bits() + 0x1000).as_float()] {
        check(x.to_half(), |i| half::narrow(x).lanes::<u32>().0[i]);
    }
    check(F32::from_half(y).bits(), |i| half::widen(y).bits().lanes::<u32>().0[i]);
    check(F32::from_half(y).to_half(), |i| if halves[i] & 0x7fff > 0x7c00 { 0x7e00 } else { halves[i] });
});

level_test!(words_wrap_and_narrow, |random| {
    let (a, b) = (random.words(), random.words());
    let (x, y) = (I32::<S>::load(&Lanes(a)), I32::<S>::load(&Lanes(b)));
    let half = |word: u32, shift: u32| i32::from((word >> shift) as i16);
    check(x * y, |i| a[i].wrapping_mul(b[i]));
    check(x.min(y), |i| (a[i] as i32).min(b[i] as i32) as u32);
    check(x.min_unsigned(y), |i| a[i].min(b[i]));
    check(x.dot_halves(y), |i| (half(a[i], 0) * half(b[i], 0)).wrapping_add(half(a[i], 16) * half(b[i], 16)) as u32);
    check(x.narrow().widen(), |i| (a[i] as i32).clamp(0, 65535) as u32);
    check(x.split()[1].join(x.split()[0]), |i| a[i].rotate_left(16));
    check(I32::<S>::mask(x.signs()), |i| (a[i] as i32 >> 31) as u32);
    check(U16::<S>::mask(x.split()[0].zeros()).widen(), |i| if a[i] as u16 == 0 { 0xffff } else { 0 });
    assert_eq!(Some(x.split()[1].least()), a.iter().map(|word| (word >> 16) as u16).min());
});

level_test!(colours_round_to_the_nearest_byte, |random| {
    let channels = [(); 4].map(|()| random.words());
    let packed = Twin::<S>::pack_rgba8(Twin::of_color(channels.map(|words| shorts(|i| words[i]))));
    let byte = |c: usize, i: usize| math::to_byte(channels[c][i] as u16);
    check(packed, |i| u32::from_le_bytes(each!(4, |c| byte(c, i))));
    each!(4, |c| check(U16::unpack_rgba8(packed)[c].widen(), |i| u32::from(byte(c, i)) * 257));
});

level_test!(filtering_steps_match_their_formulas, |random| {
    let (a, b) = (random.words(), random.words());
    let (values, weight) = (Twin::both(shorts::<S>(|i| a[i])), |i: usize| b[i] % 255);
    let first = |twin: Twin<S>| Twin::channels([twin; 2])[0].widen();
    let product = values.mul_round(Twin::both(shorts(|i| b[i] & 0x7fff)));
    check(first(product), |i| ((i32::from(a[i] as i16) * (b[i] & 0x7fff) as i32 + 0x4000) >> 15) as u32 & 0xffff);
    let sum = Twin::both(shorts(|i| (254 - weight(i)) | weight(i) << 8)).dot_bytes(values);
    let byte = |i: usize, shift: u32| i32::from((a[i] >> shift) as i8);
    check(first(sum), |i| (byte(i, 0) * (254 - weight(i) as i32) + byte(i, 8) * weight(i) as i32) as u32 & 0xffff);
});

level_test!(short_rows_become_columns, |random| {
    let fours: [[u16; 4]; 16] = cast([random.words(), random.words()]);
    let places = random.words().map(|_| random.next() as usize % 15);
    let columns = Indices::new(I32::<S>::from_words(|i| places[i] as u32), 14).short_rows::<S>(&fours);
    each!(2, |half| each!(4, |c| check(columns[half][c].widen(), |i| fours[places[i] + half][c].into())));
});

level_test!(windows_and_loads_pair_the_same_texels, |random| {
    let rows: [[u32; 8]; 4] = cast([random.words(), random.words()]);
    let columns = S::WINDOW_COLUMNS.max(4);
    let places = random.words().map(|_| [random.next() as usize % (columns - 1), random.next() as usize % 4]);
    let pair = |i: usize| each!(2, |next| rows[places[i][1]][places[i][0] + next]);
    let loaded = U16::<S>::from_texel_pairs(|i| cast(pair(i)));
    let index = shorts(|i| (places[i][1] * columns + places[i][0]) as u32);
    let picked = Twin::channels(Window::<S>::new(rows.each_ref()).signed_pairs(index));
    for c in 0..4 {
        let expected = |i: usize| pair(i)[0] >> (8 * c) & 0xff | (pair(i)[1] >> (8 * c) & 0xff) << 8;
        check(loaded[c].widen(), expected);
        check((picked[c] ^ 0x8080).widen(), expected);
    }
});
