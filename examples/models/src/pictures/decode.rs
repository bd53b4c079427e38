//! Reads a JPEG or PNG file, whatever its name, and shows it upright in 8-bit RGB.

use std::fs::File;
use std::io::{Cursor, Read};
use std::path::Path;

use anyhow::{Error, Result, anyhow, bail, ensure};
use image::metadata::Orientation;
use image::{ColorType, ImageDecoder, ImageError, ImageFormat, ImageReader};

/// The largest photos from phones have 200 million.
const MOST_PIXELS: u64 = 250_000_000;

/// Of the longer edge to the shorter. A model would see less than a hundredth of a longer image.
const LARGEST_ASPECT_RATIO: u64 = 100;

const MOST_FILE_BYTES: u64 = 1 << 30;

/// Enough of a file's start to tell its format.
const SIGNATURE_BYTES: u64 = 32;

/// The pixels as they are stored. Each row is turned and converted only as it is read, so that a
/// large photo is never copied.
pub(super) struct Picture {
    bytes: Vec<u8>,
    /// Where in a pixel's bytes its red, green and blue are.
    colours: [usize; 3],
    across: Axis,
    down: Axis,
}

/// How an axis of the upright image runs through the stored bytes.
#[derive(Clone, Copy)]
struct Axis {
    length: usize,
    stride: usize,
    is_reversed: bool,
}

impl Axis {
    fn reversed(self) -> Self {
        Self { is_reversed: true, ..self }
    }

    fn offset(self, index: usize) -> usize {
        self.stride * if self.is_reversed { self.length - 1 - index } else { index }
    }
}

impl Picture {
    pub(super) fn open(path: &Path) -> Result<Self> {
        let (format, file) = read_file(path)?;
        let is_cut_short = format == ImageFormat::Jpeg && !jpeg_has_its_end(&file);
        ensure!(!is_cut_short, "the JPEG file is truncated");
        let reader = ImageReader::with_format(Cursor::new(file), format);
        let mut decoder = reader.into_decoder().map_err(without_cause)?;
        let (width, height) = decoder.dimensions();
        check_size(width.into(), height.into())?;

        let pixel = usize::from(decoder.color_type().bytes_per_pixel());
        let x = Axis { length: width as usize, stride: pixel, is_reversed: false };
        let y = Axis { length: height as usize, stride: pixel * x.length, is_reversed: false };
        let (across, down) = match decoder.orientation().map_err(without_cause)? {
            Orientation::NoTransforms => (x, y),
            Orientation::FlipHorizontal => (x.reversed(), y),
            Orientation::FlipVertical => (x, y.reversed()),
            Orientation::Rotate180 => (x.reversed(), y.reversed()),
            Orientation::Rotate90FlipH => (y, x),
            Orientation::Rotate90 => (y.reversed(), x),
            Orientation::Rotate270 => (y, x.reversed()),
            Orientation::Rotate270FlipH => (y.reversed(), x.reversed()),
        };
        let colours = colours(decoder.color_type());
        let mut bytes = vec![0; decoder.total_bytes().try_into()?];
        decoder.read_image(&mut bytes).map_err(without_cause)?;
        Ok(Self { bytes, colours, across, down })
    }

    pub(super) fn width(&self) -> usize {
        self.across.length
    }

    pub(super) fn height(&self) -> usize {
        self.down.length
    }

    pub(super) fn read_row(&self, y: usize, row: &mut [[u8; 3]]) {
        let bytes = &self.bytes[self.down.offset(y)..];
        let [red, green, blue] = self.colours;
        for (x, pixel) in row.iter_mut().enumerate() {
            let at = self.across.offset(x);
            *pixel = [bytes[at + red], bytes[at + green], bytes[at + blue]];
        }
    }
}

/// The message already quotes its cause, which would be printed twice.
fn without_cause(error: ImageError) -> Error {
    anyhow!("{error}")
}

/// As in Pillow, alpha is dropped, and a 16-bit sample counts by its high byte.
fn colours(layout: ColorType) -> [usize; 3] {
    let sample = usize::from(layout.bytes_per_pixel() / layout.channel_count());
    let high_byte = if cfg!(target_endian = "little") { sample - 1 } else { 0 };
    let channels = if layout.has_color() { [0, 1, 2] } else { [0, 0, 0] };
    channels.map(|channel| channel * sample + high_byte)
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

fn check_size(width: u64, height: u64) -> Result<()> {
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

/// The decoder would fill in what a truncated JPEG lacks, without a word. The last bytes of the file
/// do not tell, since cameras add data after the image, and the thumbnail in a segment has an end
/// of its own. So this follows the markers, each of which is 0xFF and a code.
fn jpeg_has_its_end(mut rest: &[u8]) -> bool {
    const END_OF_IMAGE: u8 = 0xD9;
    loop {
        let skipped = match *rest {
            [] => return false,
            [0xFF, END_OF_IMAGE, ..] => return true,
            // A segment, which states its length. The other codes stand alone.
            [0xFF, 0xC0..=0xCF | 0xDA..=0xFE, high, low, ..] => {
                2 + usize::from(u16::from_be_bytes([high, low]))
            }
            _ => 1,
        };
        rest = rest.get(skipped..).unwrap_or_default();
    }
}
