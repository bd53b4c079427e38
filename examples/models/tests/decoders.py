"""Writes decoders/: a tiny model of each family and each 8-bit format, and what transformers computes.

It needs compressed-tensors and accelerate. A case's `files` sets keys in JSON files, as in folders.py.
"""

import json
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import Any

import torch
from compressed_tensors.compressors import ModelCompressor
from compressed_tensors.quantization import (
    QuantizationConfig,
    apply_quantization_config,
    preset_name_to_scheme,
)
from compressed_tensors.quantization.utils import calculate_qparams
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer, models, pre_tokenizers
from transformers import AutoConfig, AutoModelForCausalLM, AutoTokenizer

HERE = Path(__file__).resolve().parent
DECODERS = HERE / "decoders"
PRETRAINED = "HuggingFaceTB/SmolLM2-135M-Instruct"
VOCABULARY = 20
TOKENS = [(at * at + at // 7) % VOCABULARY for at in range(274)]
# The first and last rows of the steps in tests/models/decoders.rs, and those beside a page's end.
POSITIONS = [0, 69, 70, 123, 124, 127, 128, 131, 132, 269, 270, 273]
TEXT = "ab  12 <|endoftext|>it's cafe\u0301!\n\nba"
BLOCK = 128
FP8_MAX = 448
# In this case each row of an input has a scale of its own, in the place of the stored one.
ROW_SCALES = "fp8-tensor, scaled by row"

CONFIG = "config.json"
TOKENIZER = "tokenizer_config.json"

Files = dict[str, dict[str, Any]]


def write(path: Path, content: object) -> None:
    path.write_text(json.dumps(content, ensure_ascii=False) + "\n", encoding="utf-8")


def change(folder: Path, files: Files) -> None:
    for name, keys in files.items():
        path = folder / name
        write(path, (json.loads(path.read_bytes()) if path.exists() else {}) | keys)


@contextmanager
def changed(name: str, files: Files) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(DECODERS / name, Path(scratch) / "model")
        change(folder, files)
        yield folder


def random_model(model_type: str, **keys: Any) -> Any:
    """Its heads have the least size that the fused attention takes."""
    sizes = {
        "vocab_size": VOCABULARY,
        "hidden_size": 16,
        "intermediate_size": 24,
        "num_hidden_layers": 2,
        "num_attention_heads": 2,
        "num_key_value_heads": 1,
        "head_dim": 16,
        "max_position_embeddings": 512,
    }
    model: Any = AutoModelForCausalLM.from_config(AutoConfig.for_model(model_type, **sizes | keys))
    for name, weight in model.named_parameters():
        if weight.ndim == 1:
            weight.normal_(mean=float(name.endswith("norm.weight")), std=0.3)
            continue
        # Rows, groups and blocks differ in size, so that a scale in the wrong place shows.
        rows, columns = weight.shape
        weight.normal_(std=columns**-0.5)
        weight *= torch.linspace(0.5, 1.5, rows)[:, None] * torch.linspace(1.5, 0.5, columns)
    return model.to(torch.bfloat16)


def wide_model(model_type: str = "llama", inner: int = 64, **keys: Any) -> Any:
    """Its inputs fill whole groups of 32."""
    sizes = {"hidden_size": 32, "intermediate_size": inner, "num_hidden_layers": 1}
    return random_model(model_type, **sizes | keys)


def save_families() -> None:
    rope = {"rope_type": "llama3", "factor": 8.0, "low_freq_factor": 1.0, "high_freq_factor": 4.0}
    rope |= {"original_max_position_embeddings": 64, "rope_theta": 500.0}
    families: dict[str, dict[str, Any]] = {
        "llama": {"rope_parameters": rope, "attention_bias": True, "mlp_bias": True},
        "mistral": {"sliding_window": 20},
        "qwen2": {"tie_word_embeddings": True},
        "qwen3": {"attention_bias": True},
    }
    for name, keys in families.items():
        random_model(name, **keys).save_pretrained(DECODERS / name)


def fp8_blocks(x: torch.Tensor, height: int) -> tuple[torch.Tensor, torch.Tensor]:
    """The values of a matrix, and the scale of each element."""
    scales = torch.empty(x.shape)
    for row in range(0, x.shape[0], height):
        for column in range(0, x.shape[1], BLOCK):
            block = slice(row, row + height), slice(column, column + BLOCK)
            scales[block] = x[block].float().abs().max() / FP8_MAX
    return (x / scales).to(torch.float8_e4m3fn), scales


def save_fp8(name: str, model: Any, skipped: list[str]) -> None:
    """As Qwen and DeepSeek publish their models. transformers quantises only on a GPU."""
    folder = DECODERS / name
    model.save_pretrained(folder)
    tensors = load_file(folder / "model.safetensors")
    for key, weight in list(tensors.items()):
        if key.endswith("proj.weight") and key.removesuffix(".weight") not in skipped:
            tensors[key], scales = fp8_blocks(weight, BLOCK)
            tensors[f"{key}_scale_inv"] = scales[::BLOCK, ::BLOCK].contiguous()
    save_file(tensors, folder / "model.safetensors")
    keys = {"quant_method": "fp8", "fmt": "e4m3", "activation_scheme": "dynamic"}
    blocks = {"weight_block_size": [BLOCK, BLOCK], "modules_to_not_convert": ["lm_head", *skipped]}
    change(folder, {CONFIG: {"quantization_config": keys | blocks}})


def group(preset: str, target: str = "Linear", **weights: Any) -> dict[str, Any]:
    scheme: dict[str, Any] = preset_name_to_scheme(preset, [target]).model_dump()
    return scheme | {"weights": scheme["weights"] | weights}


def calibrate(layer: Any) -> None:
    """Sets a layer's scales from the range of its weights, and from a guess at that of its inputs."""
    scheme = layer.quantization_scheme
    if scheme.weights.strategy == "tensor":
        blocks = layer.weight.reshape(1, -1)
    else:
        down, across = layer.weight_scale.shape
        blocks = layer.weight.unflatten(1, (across, -1)).unflatten(0, (down, -1))
        blocks = blocks.transpose(1, 2).flatten(2)
    scale, zero_point = calculate_qparams(blocks.amin(-1), blocks.amax(-1), scheme.weights)
    layer.weight_scale.copy_(scale)
    layer.weight_zero_point.copy_(zero_point)
    if hasattr(layer, "input_scale"):
        layer.input_scale.fill_(16 / FP8_MAX)


def save_compressed(name: str, model: Any, groups: list[dict[str, Any]], ignore: list[str]) -> None:
    named = {f"group_{number}": scheme for number, scheme in enumerate(groups)}
    config = QuantizationConfig.model_validate({"config_groups": named, "ignore": ignore})
    apply_quantization_config(model, config)
    for layer in model.modules():
        if hasattr(layer, "quantization_scheme"):
            calibrate(layer)
    compressor = ModelCompressor.from_pretrained_model(model)
    compressor.compress_model(model)
    model.save_pretrained(DECODERS / name)
    compressor.update_config(str(DECODERS / name))
    # That lists each layer by name. Published models also have patterns, which may overlap.
    saved = json.loads((DECODERS / name / CONFIG).read_bytes())["quantization_config"]
    if len(groups) > 1:
        patterns = config.model_dump(mode="json", include={"config_groups", "ignore"})
        change(DECODERS / name, {CONFIG: {"quantization_config": saved | patterns}})


def save_eight_bits() -> None:
    head = ["lm_head"]
    save_fp8("fp8-blocks", wide_model("qwen3", inner=2 * BLOCK), [])
    # Its gate and up cannot be stacked.
    save_fp8("fp8-short-blocks", wide_model("qwen2"), ["model.layers.0.self_attn.k_proj"])
    mixed = [group("FP8_DYNAMIC"), group("FP8_BLOCK", "re:.*down_proj")]
    save_compressed("fp8-mixed", wide_model(inner=2 * BLOCK), mixed, [*head, "re:.*up_proj$"])
    save_compressed("fp8-tensor", wide_model(), [group("FP8")], head)
    save_compressed("mxfp8", wide_model(), [group("MXFP8")], head)
    save_compressed("int8", wide_model("qwen2"), [group("W8A8")], head)
    packed = [
        group("W8A16", strategy="channel", group_size=None),
        group("W8A16", "re:.*mlp", group_size=32, symmetric=False),
        group("W8A16", "model.layers.0.mlp.down_proj", strategy="tensor", group_size=None),
    ]
    save_compressed("int8-packed", wide_model(), packed, [])


def quantize_input(_: torch.nn.Module, inputs: tuple[torch.Tensor]) -> torch.Tensor:
    values, scales = fp8_blocks(inputs[0][0], 1)
    return (values.float() * scales)[None]


def logits(folder: Path, has_row_scales: bool) -> list[float]:
    model: Any = AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)
    # On a CPU, transformers widens these weights and leaves out the rounding of their inputs.
    for key in load_file(folder / "model.safetensors"):
        if key.endswith("_scale_inv"):
            layer = model.get_submodule(key.removesuffix(".weight_scale_inv"))
            layer.register_forward_pre_hook(quantize_input)
    # compressed-tensors unpacks its weights in the first pass, and those of MXFP8 to bf16.
    if hasattr(model, "ct_decompress_hook"):
        model.hf_quantizer.compressor.decompress_model(model)
        for parameter in model.parameters():
            if parameter.dtype == torch.bfloat16:
                parameter.data = parameter.data.float()
    if has_row_scales:
        by_row = preset_name_to_scheme("FP8_DYNAMIC", []).input_activations
        for layer in model.modules():
            if hasattr(layer, "input_scale"):
                layer.quantization_scheme.input_activations = by_row
    rows = model(torch.tensor([TOKENS])).logits[0, POSITIONS]
    return [round(it, 5) for it in rows.flatten().tolist()]


def without_inputs(name: str) -> Files:
    config = json.loads((DECODERS / name / CONFIG).read_bytes())["quantization_config"]
    for scheme in config["config_groups"].values():
        scheme["input_activations"] = None
    return {CONFIG: {"quantization_config": config}}


def logit_cases() -> list[dict[str, object]]:
    window = {"sliding_window": 20, "use_sliding_window": True, "layer_types": None}
    no_blocks = {"quant_method": "fp8", "weight_block_size": None}
    cases: list[tuple[str, str, Files]] = [
        *((it.name, it.name, {}) for it in sorted(DECODERS.iterdir())),
        (ROW_SCALES, "fp8-tensor", {}),
        ("fp8 without blocks", "fp8-short-blocks", {CONFIG: {"quantization_config": no_blocks}}),
        ("no window", "mistral", {CONFIG: {"sliding_window": None}}),
        ("a window", "qwen2", {CONFIG: window | {"max_window_layers": 0}}),
        ("a window in no layer", "qwen2", {CONFIG: window | {"max_window_layers": 2}}),
        ("layer_types", "qwen3", {CONFIG: window | {"layer_types": ["sliding_attention"] * 2}}),
        (
            "an unused window",
            "qwen3",
            {CONFIG: window | {"use_sliding_window": False, "max_window_layers": 0}},
        ),
        *(
            (f"{it}, weights alone", it, without_inputs(it))
            for it in ["fp8-mixed", "mxfp8", "int8"]
        ),
    ]
    results: list[dict[str, object]] = []
    for name, model, files in cases:
        with changed(model, files) as folder:
            expected = logits(folder, has_row_scales=name == ROW_SCALES)
        results.append({"name": name, "model": model, "files": files, "logits": expected})
    return results


def stored_tokenizer() -> dict[str, Any]:
    """Each class splits the text in another way than this file."""
    pieces = "<unk> <|endoftext|> a b c e f i s t 1 2 ' ! Ġ Ċ Ã © ▁"
    merges = [("a", "b"), ("1", "2"), ("Ġ", "Ġ"), ("'", "s"), ("!", "Ċ"), ("Ġ", "ab"), ("t", "'")]
    vocabulary = [*pieces.split(), *("".join(pair) for pair in merges)]
    numbers = {piece: number for number, piece in enumerate(vocabulary)}
    tokenizer = Tokenizer(models.BPE(numbers, merges, unk_token="<unk>"))
    tokenizer.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    stored: dict[str, Any] = json.loads(tokenizer.to_str())
    return stored


def tokenizer_cases() -> list[dict[str, object]]:
    stripping = {"content": "<|endoftext|>", "special": True, "normalized": False, "lstrip": True}
    qwen = {"tokenizer_class": "Qwen2Tokenizer"}
    llama = {"tokenizer_class": "LlamaTokenizerFast", "add_prefix_space": True}
    configs: list[dict[str, Any]] = [
        {},
        qwen,
        qwen | {"add_prefix_space": True},
        qwen | {"added_tokens_decoder": {"1": stripping}, "unk_token": None},
        llama,
        {"tokenizer_class": "PreTrainedTokenizerFast"},
    ]
    results: list[dict[str, object]] = []
    for model in ["llama", "mistral", "qwen2", "qwen3"]:
        for config in configs:
            with changed(
                model, {"tokenizer.json": stored_tokenizer(), TOKENIZER: config}
            ) as folder:
                tokenizer: Any = AutoTokenizer.from_pretrained(folder)
            tokens = tokenizer(TEXT).input_ids
            text = tokenizer.decode(tokens, skip_special_tokens=True)
            results.append({"model": model, "config": config, "tokens": tokens, "text": text})
    return results


def perplexity() -> float:
    """Of the default model on prose.txt, which a language model wrote for this test."""
    text = (HERE / "prose.txt").read_text(encoding="utf-8")
    tokenizer: Any = AutoTokenizer.from_pretrained(PRETRAINED)
    model: Any = AutoModelForCausalLM.from_pretrained(PRETRAINED, dtype=torch.float32)
    tokens = tokenizer(text, return_tensors="pt").input_ids
    return float(model(tokens, labels=tokens).loss.exp())


def main() -> None:
    shutil.rmtree(DECODERS, ignore_errors=True)
    torch.manual_seed(0)
    save_families()
    save_eight_bits()
    for path in DECODERS.rglob("generation_config.json"):
        path.unlink()
    for path in DECODERS.rglob("*.json"):
        write(path, json.loads(path.read_bytes()))

    def compact(value: object) -> str:
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"))

    libraries = ["transformers", "compressed-tensors", "torch"]
    single = {
        "made_by": ", ".join(f"{it} {version(it)}" for it in libraries),
        "tokens": TOKENS,
        "positions": POSITIONS,
        "text": TEXT,
        "tokenizer": stored_tokenizer(),
        "perplexity": perplexity(),
    }
    fields = [f'"{key}": {compact(value)}' for key, value in single.items()]
    for key, cases in [("logits", logit_cases()), ("tokenizers", tokenizer_cases())]:
        fields.append(f'"{key}": [\n' + ",\n".join(map(compact, cases)) + "\n]")
    (DECODERS / "cases.json").write_text("{\n" + ",\n".join(fields) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    with torch.no_grad():
        main()
