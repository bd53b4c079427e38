//! From an image file to a model's input, as `ConvNextImageProcessor` makes it. That is the class
//! which `transformers` uses for ResNets.

mod decode;

use std::path::Path;

use anyhow::Result;
use fast_image_resize::images::{TypedImage, TypedImageRef};
use fast_image_resize::pixels::U8x3;
use fast_image_resize::{FilterType, ResizeAlg, ResizeOptions, Resizer};
use image::metadata::Orientation::{self, Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
use image::{DynamicImage, RgbImage};
use serde::Deserialize;

use self::decode::decode;
use crate::files::ModelFiles;
use crate::settings::{OneOrMore, Settings};

/// The class under its present name and its former ones.
const CLASSES: [&str; 4] = [
    "ConvNextImageProcessor",
    "ConvNextImageProcessorFast",
    "ConvNextImageProcessorPil",
    "ConvNextFeatureExtractor",
];

/// In the order of Pillow's numbers for them.
const FILTERS: [ResizeAlg; 6] = [
    ResizeAlg::Nearest,
    ResizeAlg::Convolution(FilterType::Lanczos3),
    ResizeAlg::Convolution(FilterType::Bilinear),
    ResizeAlg::Convolution(FilterType::CatmullRom),
    ResizeAlg::Convolution(FilterType::Box),
    ResizeAlg::Convolution(FilterType::Hamming),
];

/// From this side on, the class squeezes the whole image into the square, and crops nothing.
const WARPED_FROM: usize = 384;

const LARGEST_SIDE: usize = 2048;

// The class's own defaults.
const DEFAULT_SIDE: usize = 384;
const DEFAULT_CROP: f64 = 224.0 / 256.0;
const DEFAULT_FILTER: usize = 3;
const DEFAULT_MEAN_AND_DEVIATION: f32 = 0.5;

pub(crate) struct Processor {
    /// Of the square that the model sees.
    side: usize,
    /// What the image's shorter edge is resized to, before the square is cut from its middle. None
    /// if the image is warped.
    shorter_edge: Option<usize>,
    filter: ResizeAlg,
    /// What a byte is multiplied by.
    scale: f64,
    /// One for each channel.
    means: Vec<f32>,
    deviations: Vec<f32>,
}

impl Processor {
    /// `config` is the model's `config.json`, and `channels` is 1 or 3.
    pub(crate) fn read(files: &ModelFiles, config: &Settings, channels: usize) -> Result<Self> {
        let outer = files.optional_settings("processor_config.json")?;
        let settings = match outer.get("image_processor")? {
            Some(keys) => Settings { path: outer.path, keys },
            None => files.settings("preprocessor_config.json")?,
        };
        check_class(&settings, config)?;
        settings.refuse(&["auto_map", "default_to_square", "do_center_crop", "do_pad"])?;
        if channels == 1 {
            settings.refuse(&["do_convert_rgb"])?;
        }
        if !settings.is_on("do_resize")? {
            return Err(settings.unsupported("do_resize"));
        }

        let side = side(&settings)?;
        let shorter_edge = (side < WARPED_FROM).then(|| shorter_edge(&settings, side));
        let number = settings.get("resample")?.unwrap_or(DEFAULT_FILTER);
        let filter = *FILTERS.get(number).ok_or_else(|| settings.unsupported("resample"))?;
        let mut scale = 1.0;
        if settings.is_on("do_rescale")? {
            scale = settings.get("rescale_factor")?.unwrap_or(1.0 / 255.0);
        }
        let mut means = vec![0.0; channels];
        let mut deviations = vec![1.0; channels];
        if settings.is_on("do_normalize")? {
            means = for_each_channel(&settings, "image_mean", channels)?;
            deviations = for_each_channel(&settings, "image_std", channels)?;
        }
        if deviations.contains(&0.0) {
            return Err(settings.error("image_std", "it cannot be 0"));
        }
        Ok(Self { side, shorter_edge: shorter_edge.transpose()?, filter, scale, means, deviations })
    }

    /// Of one image's pixels: the channels, the height and the width.
    pub(crate) fn shape(&self) -> [usize; 3] {
        [self.means.len(), self.side, self.side]
    }

    pub(crate) fn pixels(&self, file: &Path) -> Result<Vec<f32>> {
        let (mut stored, orientation) = decode(file)?;
        if self.means.len() == 1 {
            stored.pixels_mut().for_each(|pixel| pixel.0 = [brightness(pixel.0); 3]);
        }
        let square = self.square(&stored, orientation)?;

        let mut pixels = Vec::with_capacity(self.shape().iter().product());
        for (channel, (mean, deviation)) in self.means.iter().zip(&self.deviations).enumerate() {
            let scaled =
                square.pixels().map(|pixel| (f64::from(pixel[channel]) * self.scale) as f32);
            pixels.extend(scaled.map(|value| (value - mean) / deviation));
        }
        Ok(pixels)
    }

    /// Resizes the image, turns it upright and cuts the square from its middle. Turning comes second,
    /// since it is slow on a large photo.
    fn square(&self, stored: &RgbImage, orientation: Orientation) -> Result<RgbImage> {
        let side = self.side as u32;
        let lengths = [stored.width(), stored.height()];
        let shorter = stored.width().min(stored.height()) as usize;
        let [width, height] = lengths.map(|length| {
            self.shorter_edge.map_or(side, |edge| (edge * length as usize / shorter) as u32)
        });
        // Pillow changes the upright width first, and rounds to bytes before it changes the height. In
        // the other order, a probability of ResNet-50 can move by 0.07.
        let halfway = match orientation {
            Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH => {
                self.resize(stored, stored.width(), height)?
            }
            _ => self.resize(stored, width, stored.height())?,
        };
        let mut image = DynamicImage::from(self.resize(&halfway, width, height)?);
        image.apply_orientation(orientation);
        let (left, top) = ((image.width() - side) / 2, (image.height() - side) / 2);
        Ok(image.crop_imm(left, top, side, side).into_rgb8())
    }

    fn resize(&self, image: &RgbImage, width: u32, height: u32) -> Result<RgbImage> {
        let mut resized = RgbImage::new(width, height);
        Resizer::new().resize_typed(
            &TypedImageRef::<U8x3>::from_buffer(image.width(), image.height(), image)?,
            &mut TypedImage::from_buffer(width, height, &mut resized)?,
            &ResizeOptions::new().resize_alg(self.filter),
        )?;
        Ok(resized)
    }
}

/// By the weights of ITU-R BT.601 in 65,536ths, as Pillow makes a colour grey.
fn brightness(pixel: [u8; 3]) -> u8 {
    let [red, green, blue] = pixel.map(u32::from);
    ((19_595 * red + 38_470 * green + 7_471 * blue + (1 << 15)) >> 16) as u8
}

/// The first of these keys that is set names the class.
fn check_class(processor: &Settings, config: &Settings) -> Result<()> {
    for (settings, key) in [
        (processor, "image_processor_type"),
        (processor, "feature_extractor_type"),
        (config, "image_processor_type"),
    ] {
        match settings.get::<String>(key)? {
            Some(class) if CLASSES.contains(&class.as_str()) => break,
            Some(_) => return Err(settings.unsupported(key)),
            None => {}
        }
    }
    Ok(())
}

/// The class takes no height and width, and ignores a `longest_edge`.
fn side(settings: &Settings) -> Result<usize> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Size {
        Number(usize),
        Edge { shortest_edge: usize },
    }
    let other_form = |_| {
        let size = &settings.keys["size"];
        settings.error("size", format!("{size} is not a whole number, alone or as shortest_edge"))
    };
    let side = match settings.get("size").map_err(other_form)? {
        Some(Size::Number(side) | Size::Edge { shortest_edge: side }) => side,
        None => DEFAULT_SIDE,
    };
    if !(1..=LARGEST_SIDE).contains(&side) {
        return Err(settings.error("size", format!("{side} is not from 1 to {LARGEST_SIDE}")));
    }
    Ok(side)
}

fn shorter_edge(settings: &Settings, side: usize) -> Result<usize> {
    let crop = settings.get("crop_pct")?.unwrap_or(DEFAULT_CROP);
    if !(0.25..=1.0).contains(&crop) {
        return Err(settings.error("crop_pct", format!("{crop} is not from 0.25 to 1")));
    }
    Ok((side as f64 / crop) as usize)
}

fn for_each_channel(settings: &Settings, key: &str, channels: usize) -> Result<Vec<f32>> {
    let default = || OneOrMore::More(vec![DEFAULT_MEAN_AND_DEVIATION; 3]);
    match settings.get(key)?.unwrap_or_else(default) {
        OneOrMore::One(value) => Ok(vec![value; channels]),
        OneOrMore::More(values) if values.len() == channels => Ok(values),
        OneOrMore::More(values) => Err(settings
            .error(key, format!("it has {} values, but num_channels is {channels}", values.len()))),
    }
}
