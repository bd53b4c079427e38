//! Reads a JPEG or PNG file, whatever its name, as 8-bit RGB.

use std::fs::File;
use std::io::{Cursor, Read};
use std::path::Path;

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use image::codecs::png::PngDecoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, Limits, RgbImage};
use zune_jpeg::JpegDecoder;
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::options::DecoderOptions;

/// The largest photos from phones have 200 million.
const MOST_PIXELS: u64 = 250_000_000;

/// Of the longer edge to the shorter. A model would see less than a hundredth of a longer image.
const LARGEST_ASPECT_RATIO: u64 = 100;

const MOST_FILE_BYTES: u64 = 1 << 30;

/// Enough of a file's start to tell its format.
const SIGNATURE_BYTES: u64 = 32;

/// The pixels as they are stored, without alpha, and what would turn them upright.
pub(super) fn decode(path: &Path) -> Result<(RgbImage, Orientation)> {
    match read_file(path)? {
        (ImageFormat::Jpeg, file) => decode_jpeg(&file),
        (_, file) => decode_png(&file),
    }
}

/// This is the decoder inside `image`, which lets it fill in what a truncated file lacks.
fn decode_jpeg(file: &[u8]) -> Result<(RgbImage, Orientation)> {
    let options = DecoderOptions::default().set_max_width(usize::MAX).set_max_height(usize::MAX);
    let mut decoder =
        JpegDecoder::new_with_options(Cursor::new(file), options.set_strict_mode(false));
    // It makes an early end an error. So does strict mode, but that also refuses harmless flaws.
    decoder.set_incremental_mode(true);
    decoder.decode_headers().map_err(jpeg_error)?;
    let info = decoder.info().context("the JPEG file has no header")?;
    let (width, height) = (info.width.into(), info.height.into());
    check_size(width, height)?;
    let image = RgbImage::from_raw(width, height, decoder.decode().map_err(jpeg_error)?);
    let orientation = decoder.exif().and_then(|exif| Orientation::from_exif_chunk(exif));
    Ok((
        image.context("the JPEG file's colour space is unsupported")?,
        orientation.unwrap_or(Orientation::NoTransforms),
    ))
}

fn jpeg_error(error: DecodeErrors) -> Error {
    if error.is_recoverable_eof() {
        return anyhow!("the JPEG file is truncated");
    }
    anyhow!("the JPEG file cannot be decoded: {}", error.to_string().trim())
}

fn decode_png(file: &[u8]) -> Result<(RgbImage, Orientation)> {
    let mut decoder =
        PngDecoder::with_limits(Cursor::new(file), Limits::default()).map_err(without_cause)?;
    let (width, height) = decoder.dimensions();
    check_size(width, height)?;
    let orientation = decoder.orientation().map_err(without_cause)?;
    Ok((DynamicImage::from_decoder(decoder).map_err(without_cause)?.into_rgb8(), orientation))
}

/// The message already quotes its cause, which would be printed twice.
fn without_cause(error: ImageError) -> Error {
    anyhow!("{error}")
}

fn read_file(path: &Path) -> Result<(ImageFormat, Vec<u8>)> {
    ensure!(!path.is_dir(), "it is a folder, not an image");
    let file = File::open(path)?;
    let mut bytes = Vec::new();
    (&file).take(SIGNATURE_BYTES).read_to_end(&mut bytes)?;
    ensure!(!bytes.is_empty(), "the file is empty");
    let Ok(format @ (ImageFormat::Jpeg | ImageFormat::Png)) = image::guess_format(&bytes) else {
        bail!("it is neither a JPEG nor a PNG image");
    };
    // A pipe has no length to ask for.
    let stated = file.metadata()?.len();
    if stated <= MOST_FILE_BYTES {
        file.take(MOST_FILE_BYTES).read_to_end(&mut bytes)?;
    }
    let length = stated.max(bytes.len() as u64);
    ensure!(length <= MOST_FILE_BYTES, "the file has more than {MOST_FILE_BYTES} bytes");
    Ok((format, bytes))
}

fn check_size(width: u32, height: u32) -> Result<()> {
    let (width, height) = (u64::from(width), u64::from(height));
    ensure!(
        (1..=MOST_PIXELS).contains(&(width * height)),
        "it has {width} × {height} pixels, but an image may have from 1 to {MOST_PIXELS}"
    );
    ensure!(
        width.max(height) <= LARGEST_ASPECT_RATIO * width.min(height),
        "it has {width} × {height} pixels, but the aspect ratio may be at most {LARGEST_ASPECT_RATIO}"
    );
    Ok(())
}
