//! How a model's linear layers are stored, by the `quantization_config` of its `config.json`.

mod compressed;

use aclnn::{DType, Quantization};
use anyhow::Result;

use self::compressed::CompressedTensors;
use crate::settings::Settings;

/// The only blocks of weights that share a scale on the device.
const BLOCK: [usize; 2] = [128, 128];

pub(crate) enum Storage {
    Floats,
    /// Floats that are to be converted as they load.
    FloatsToInt8,
    /// The method `fp8`. The layers whose weight is in FP8 are stored in this format.
    Fp8(Format),
    CompressedTensors(CompressedTensors),
}

/// How one 8-bit layer is stored.
#[derive(Clone, Copy)]
pub(crate) struct Format {
    pub(crate) scheme: Quantization,
    /// The names of its tensors: the weight's scale, and perhaps a fixed one for the input.
    pub(crate) scale: &'static str,
    pub(crate) input_scale: Option<&'static str>,
    pub(crate) has_zero_points: bool,
    /// Whether the weight is converted to floats. The device has no product of FP8 with floats.
    pub(crate) is_widened: bool,
}

impl Storage {
    /// `config` is `config.json`.
    pub(crate) fn read(config: &Settings) -> Result<Self> {
        let Some(section) = config.section("quantization_config")? else { return Ok(Self::Floats) };
        match section.get::<String>("quant_method")?.as_deref() {
            Some("fp8") => Ok(Self::Fp8(fp8_format(&section)?)),
            Some("compressed-tensors") => {
                Ok(Self::CompressedTensors(CompressedTensors::read(&section)?))
            }
            _ => Err(section.unsupported("quant_method")),
        }
    }

    /// None for a layer that is stored as floats. `dtype` is that of its `weight`, if it has one.
    pub(crate) fn format_of(&self, layer: &str, dtype: Option<DType>) -> Result<Option<Format>> {
        match self {
            Self::Floats | Self::FloatsToInt8 => Ok(None),
            Self::Fp8(format) => Ok((dtype == Some(DType::F8E4M3)).then_some(*format)),
            Self::CompressedTensors(groups) => groups.format_of(layer),
        }
    }
}

fn fp8_format(section: &Settings) -> Result<Format> {
    const BLOCK_KEY: &str = "weight_block_size";
    section.refuse_all_but(&[
        "activation_scheme",
        "expert_dtype",
        "fmt",
        "ignored_layers",
        "modules_to_not_convert",
        "quant_method",
        "scale_fmt",
        BLOCK_KEY,
    ])?;
    section.allow_only("fmt", "e4m3")?;
    section.allow_only("scale_fmt", "float")?;
    let scheme = match section.get(BLOCK_KEY)? {
        // Null means one scale for the whole weight.
        None if section.keys.contains_key(BLOCK_KEY) => Quantization::Fp8,
        None | Some(BLOCK) => Quantization::Fp8Blocks,
        Some(_) => return Err(section.unsupported(BLOCK_KEY)),
    };
    let input_scale = match section.get::<String>("activation_scheme")?.as_deref() {
        Some("dynamic") | None => None,
        Some("static") => Some("activation_scale"),
        Some(_) => return Err(section.unsupported("activation_scheme")),
    };
    // Despite its name, this scale multiplies.
    let scale = "weight_scale_inv";
    Ok(Format { scheme, scale, input_scale, has_zero_points: false, is_widened: false })
}
