//! Writes PNG files.

use std::fs::File;
use std::io::BufWriter;
use std::path::Path;

use crate::failure::{Explain, Failure};

/// Saves 8-bit RGB rows, top row first.
pub fn save_rgb(path: &Path, width: u32, height: u32, pixels: &[u8]) -> Result<(), Failure> {
    let write = || -> Result<(), png::EncodingError> {
        let mut encoder = png::Encoder::new(BufWriter::new(File::create(path)?), width, height);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(pixels)?;
        writer.finish()
    };
    write().explain(format_args!("cannot write {}", path.display()))
}
