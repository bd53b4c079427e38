//! The method `compressed-tensors`, in which each group of layers has a format of its own.

use std::collections::BTreeMap;

use aclnn::Quantization;
use anyhow::{Context, Result};
use fancy_regex::Regex;
use serde::Deserialize;

use super::{BLOCK, Format};
use crate::settings::Settings;

/// The elements that share a scale in MXFP8, and the type of such a scale.
const MX_GROUP: usize = 32;
const MX_SCALE: &str = "torch.uint8";

/// These layouts hold 8-bit values as they are, or four to a word.
const LAYOUTS: [&str; 6] = [
    "float-quantized",
    "int-quantized",
    "mixed-precision",
    "mxfp8-quantized",
    "naive-quantized",
    "pack-quantized",
];

pub(crate) struct CompressedTensors {
    /// The first that matches a layer holds.
    targets: Vec<(Target, Format)>,
    ignored: Vec<Target>,
}

impl CompressedTensors {
    /// `section` is `quantization_config`.
    pub(super) fn read(section: &Settings) -> Result<Self> {
        section.refuse_all_but(&[
            "config_groups",
            "format",
            "global_compression_ratio",
            "ignore",
            "quant_method",
            "quantization_status",
            "run_compressed",
            "sparsity_config",
            "version",
        ])?;
        section.allow_only("run_compressed", true)?;
        check_layout(section)?;
        if section.get::<String>("quantization_status")?.is_none_or(|it| it != "compressed") {
            return Err(section.unsupported("quantization_status"));
        }
        if let Some(sparsity) = section.section("sparsity_config")? {
            sparsity.allow_only("format", "dense")?;
        }

        let groups = section.required_section("config_groups")?;
        let mut formats = BTreeMap::new();
        for name in groups.keys.keys() {
            let group = groups.required_section(name)?;
            let format = group_format(&group)?;
            for target in group.get::<Vec<String>>("targets")?.unwrap_or_default() {
                if formats.insert(target.clone(), format).is_some() {
                    return Err(group.error("targets", format!("`{target}` is named twice")));
                }
            }
        }
        let mut targets = Vec::new();
        for (text, format) in formats {
            targets.push((Target::new(&text, section, "config_groups")?, format));
        }
        targets.sort_by_key(|(target, _)| target.rank());
        let ignored: Vec<String> = section.get("ignore")?.unwrap_or_default();
        let ignored = ignored.iter().map(|text| Target::new(text, section, "ignore"));
        Ok(Self { targets, ignored: ignored.collect::<Result<_>>()? })
    }

    pub(super) fn format_of(&self, layer: &str) -> Result<Option<Format>> {
        for target in &self.ignored {
            if target.matches(layer)? {
                return Ok(None);
            }
        }
        for (target, format) in &self.targets {
            if target.matches(layer)? {
                return Ok(Some(*format));
            }
        }
        Ok(None)
    }
}

/// A way to name linear layers.
enum Target {
    Name(String),
    Pattern(Regex),
    All,
}

impl Target {
    /// `text` is under this key of `section`.
    fn new(text: &str, section: &Settings, key: &str) -> Result<Self> {
        Ok(match text.strip_prefix("re:") {
            // As with Python's `re.match`, only the start is anchored.
            Some(pattern) => Self::Pattern(
                Regex::new(&format!("^(?:{pattern})"))
                    .map_err(|problem| section.error(key, format!("`{text}`: {problem}")))?,
            ),
            None if ["Linear", "Module"].contains(&text) => Self::All,
            None => Self::Name(text.into()),
        })
    }

    /// The narrower ways come first.
    fn rank(&self) -> u8 {
        match self {
            Self::Name(_) => 0,
            Self::Pattern(_) => 1,
            Self::All => 2,
        }
    }

    fn matches(&self, layer: &str) -> Result<bool> {
        match self {
            Self::Name(name) => Ok(name == layer),
            Self::Pattern(pattern) => pattern
                .is_match(layer)
                .with_context(|| format!("config.json: quantization_config: `{pattern}`")),
            Self::All => Ok(true),
        }
    }
}

fn check_layout(section: &Settings) -> Result<()> {
    match section.get::<String>("format")? {
        Some(layout) if !LAYOUTS.contains(&layout.as_str()) => Err(section.unsupported("format")),
        _ => Ok(()),
    }
}

fn group_format(group: &Settings) -> Result<Format> {
    use self::Number::{Float, Int};
    use self::Sharing::{Blocks, Groups, Mx, Rows};

    group.refuse_all_but(&["format", "input_activations", "targets", "weights"])?;
    let section = group.required_section("weights")?;
    section.refuse(&["dynamic"])?;
    let weights = Numbers::read(&section)?;
    check_layout(group)?;
    let alone = match (weights.number, weights.sharing) {
        (Int, Rows) => Quantization::Int8Weights,
        (Int, Groups(size)) => Quantization::Int8WeightGroups(size),
        (Float, Rows) => Quantization::Fp8,
        (Float, Blocks) => Quantization::Fp8Blocks,
        (Float, Mx) => Quantization::MxFp8,
        _ => return Err(section.unsupported("strategy")),
    };
    let input_section = group.section("input_activations")?;
    if !weights.is_symmetric && (weights.number == Float || input_section.is_some()) {
        return Err(section.unsupported("symmetric"));
    }
    let format = Format {
        scheme: alone,
        scale: "weight_scale",
        input_scale: None,
        has_zero_points: !weights.is_symmetric,
        is_widened: false,
    };
    let Some(section) = input_section else {
        return Ok(Format { is_widened: weights.number == Float, ..format });
    };

    let inputs = Numbers::read(&section)?;
    if !inputs.is_symmetric {
        return Err(section.unsupported("symmetric"));
    }
    if inputs.number != weights.number {
        return Err(section.unsupported("type"));
    }
    let is_dynamic = section.get("dynamic")? == Some(true);
    let scheme = match (alone, inputs.sharing) {
        (Quantization::Int8Weights, Rows) => Quantization::Int8,
        (Quantization::Fp8, Rows) => alone,
        (Quantization::Fp8Blocks, Groups(size)) if is_dynamic && size == BLOCK[1] => alone,
        (Quantization::MxFp8, Mx) if is_dynamic => alone,
        _ => return Err(section.error("strategy", "it is unsupported with that of the weights")),
    };
    Ok(Format { scheme, input_scale: (!is_dynamic).then_some("input_scale"), ..format })
}

/// How the weights or the inputs of a group are quantised.
struct Numbers {
    number: Number,
    sharing: Sharing,
    is_symmetric: bool,
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum Number {
    Int,
    Float,
}

/// Which elements share a scale.
#[derive(Clone, Copy)]
enum Sharing {
    /// Those of a row, or of the whole tensor.
    Rows,
    Groups(usize),
    Blocks,
    /// Groups whose scale is a power of two.
    Mx,
}

impl Numbers {
    fn read(section: &Settings) -> Result<Self> {
        section.refuse_all_but(&[
            "actorder",
            "block_structure",
            "dynamic",
            "group_size",
            "num_bits",
            "observer",
            "observer_kwargs",
            "scale_dtype",
            "strategy",
            "symmetric",
            "type",
            "zp_dtype",
        ])?;
        section.allow_only("num_bits", 8)?;
        // These orders matter only while a model is quantised. The others need a `weight_g_idx`.
        if section.keys.get("actorder").is_none_or(|order| order != "weight" && order != "static") {
            section.refuse(&["actorder"])?;
        }
        // A size of -1 stands for a whole row.
        let size = section.get::<i64>("group_size")?.and_then(|size| usize::try_from(size).ok());
        let scale = section.get::<String>("scale_dtype")?;
        let sharing = match (section.get::<String>("strategy")?.as_deref(), size) {
            (Some("group") | None, Some(MX_GROUP)) if scale.as_deref() == Some(MX_SCALE) => {
                Sharing::Mx
            }
            _ if scale.is_some() => return Err(section.unsupported("scale_dtype")),
            (Some("tensor" | "channel" | "token") | None, None) => Sharing::Rows,
            (Some("group") | None, Some(size @ 1..)) => Sharing::Groups(size),
            (Some("block"), None) if section.get("block_structure")? == Some(BLOCK) => {
                Sharing::Blocks
            }
            (Some("block"), None) => return Err(section.unsupported("block_structure")),
            _ => return Err(section.unsupported("strategy")),
        };
        Ok(Self {
            number: section.get("type")?.unwrap_or(Number::Int),
            sharing,
            is_symmetric: section.get("symmetric")?.unwrap_or(true),
        })
    }
}
