//! Pictures in PNG files, and the difference between two.

use std::fmt;
use std::fs::File;
use std::io::{BufReader, BufWriter};
use std::path::Path;

use crate::failure::{Explain, Failure};

/// What a file records of the version that drew it. The pytest plugin writes the same.
pub const SOFTWARE: &str = concat!("ferrogl ", env!("CARGO_PKG_VERSION"));
const SOFTWARE_KEY: &str = "Software";
/// No surface has a longer side.
const MAX_SIDE: u32 = 16384;

/// 8-bit RGB rows, top row first.
pub struct Picture {
    pub width: u32,
    pub height: u32,
    pub pixels: Vec<u8>,
}

pub fn save_rgb(path: &Path, width: u32, height: u32, pixels: &[u8]) -> Result<(), Failure> {
    let write = || -> Result<(), png::EncodingError> {
        let mut encoder = png::Encoder::new(BufWriter::new(File::create(path)?), width, height);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        encoder.add_text_chunk(SOFTWARE_KEY.into(), SOFTWARE.into())?;
        let mut writer = encoder.write_header()?;
        writer.write_image_data(pixels)?;
        writer.finish()
    };
    write().explain(format_args!("cannot write {}", path.display()))
}

impl Picture {
    pub fn save(&self, path: &Path) -> Result<(), Failure> {
        save_rgb(path, self.width, self.height, &self.pixels)
    }

    /// Also returns what drew it, if the file says. An optimiser may have stored it with a palette, or in grey.
    pub fn load(path: &Path) -> Result<(Self, Option<String>), Failure> {
        let read = || -> Result<_, Box<dyn std::error::Error>> {
            let mut decoder = png::Decoder::new(BufReader::new(File::open(path)?));
            decoder.set_transformations(png::Transformations::normalize_to_color8());
            let mut reader = decoder.read_info()?;
            let (width, height) = reader.info().size();
            let length = reader.output_buffer_size().filter(|_| width.max(height) <= MAX_SIDE);
            let mut stored = vec![0; length.ok_or("it is larger than any frame")?];
            let channels = reader.next_frame(&mut stored)?.color_type.samples();
            let rgb = |pixel: &[u8]| if channels < 3 { [pixel[0]; 3] } else { [pixel[0], pixel[1], pixel[2]] };
            let pixels = stored.chunks_exact(channels).flat_map(rgb).collect();
            let software = reader.info().uncompressed_latin1_text.iter().find(|text| text.keyword == SOFTWARE_KEY);
            Ok((Self { width, height, pixels }, software.map(|text| text.text.clone())))
        };
        read().explain(format_args!("cannot read {}", path.display()))
    }

    /// `None` if the two, which have one size, are equal.
    pub fn difference(&self, other: &Self) -> Option<Difference> {
        if self.pixels == other.pixels {
            return None;
        }
        let marked = Self { pixels: Vec::with_capacity(self.pixels.len()), ..*self };
        let mut found = Difference { pixels: 0, largest: 0, first: [u32::MAX; 2], last: [0; 2], marked };
        for (index, (ours, theirs)) in (0..).zip(self.pixels.chunks_exact(3).zip(other.pixels.chunks_exact(3))) {
            let step = ours.iter().zip(theirs).map(|(ours, theirs)| ours.abs_diff(*theirs)).fold(0, u8::max);
            found.marked.pixels.extend(if step == 0 { [ours[1] / 4; 3] } else { [255, 0, 255] });
            if step != 0 {
                let at = [index % self.width, index / self.width];
                found.pixels += 1;
                found.largest = found.largest.max(step);
                found.first = [0, 1].map(|axis| found.first[axis].min(at[axis]));
                found.last = [0, 1].map(|axis| found.last[axis].max(at[axis]));
            }
        }
        Some(found)
    }
}

pub struct Difference {
    pixels: u32,
    /// In any one channel.
    largest: u8,
    /// The corners of the box around the pixels.
    first: [u32; 2],
    last: [u32; 2],
    /// The pixels that differ in magenta, and the rest in dim grey.
    pub marked: Picture,
}

impl fmt::Display for Difference {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { pixels, largest, first: [left, top], last: [right, bottom], marked } = self;
        let all = marked.width * marked.height;
        write!(
            formatter,
            "{pixels} of {all} pixels differ, by up to {largest} of 255, in columns {left} to {right} and rows {top} to \
             {bottom} from the top"
        )
    }
}
