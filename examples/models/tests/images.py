"""Writes images/: one photo in many kinds of file, two tiny ResNets, and what the
`image-classification` pipeline of transformers makes of them, in f32.

It needs pillow. Its argument is `skimage/data/coffee.png` from scikit-image.
"""

import argparse
import itertools
import json
import shutil
import struct
import tempfile
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import PIL
import torch
import transformers
from PIL import ExifTags, Image
from transformers import AutoImageProcessor, ResNetConfig, ResNetForImageClassification
from transformers.image_utils import load_image

HERE = Path(__file__).resolve().parent
IMAGES = HERE / "images"
MODEL = "microsoft/resnet-50"
CONFIG = "config.json"
PROCESSOR = "preprocessor_config.json"
LABELS = ["cup", "saucer", "spoon", "table"]
ORIENTATIONS = range(1, 9)
# As in models/classify.rs.
TINY_TOLERANCE = 5e-4

# Keys to set in the files of the tiny model `resnet`. Each must change the result.
CHANGES: list[dict[str, dict[str, Any]]] = [
    {CONFIG: {"downsample_in_first_stage": True}},
    {CONFIG: {"downsample_in_bottleneck": True}},
    {CONFIG: {"problem_type": "multi_label_classification"}},
    {CONFIG: {"problem_type": "regression"}},
    {CONFIG: {"id2label": None, "num_labels": 4}},
    {CONFIG: {"id2label": {"0": "one"}, "num_labels": 4}},
    {PROCESSOR: {"size": 21}},
    {PROCESSOR: {"size": {"shortest_edge": 40, "longest_edge": 41}}},
    {PROCESSOR: {"size": 383}},
    {PROCESSOR: {"size": 384}},
    {PROCESSOR: {"crop_pct": 1.0}},
    {PROCESSOR: {"crop_pct": 0.6}},
    *({PROCESSOR: {"resample": number}} for number in (0, 1, 2, 4, 5)),
    {PROCESSOR: {"rescale_factor": 0.003}},
    {PROCESSOR: {"do_rescale": False, "image_mean": 100.0, "image_std": 70.0}},
    {PROCESSOR: {"image_mean": [0.2, 0.5, 0.7], "image_std": [0.3, 0.6, 0.4]}},
    {PROCESSOR: {"do_normalize": False}},
    {PROCESSOR: {"do_normalize": None}},
    {"processor_config.json": {"image_processor": {"size": 17}}},
]


def exif(orientation: int) -> Image.Exif:
    tags = Image.Exif()
    tags[ExifTags.Base.Orientation] = orientation
    return tags


def save_in_16_bits(image: Image.Image, path: Path) -> None:
    """Pillow cannot write them in colour. The low bytes differ from the high ones."""

    def chunk(kind: bytes, data: bytes) -> bytes:
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    samples = (np.asarray(image).astype(np.uint16) * 256 + 128).astype(">u2")
    rows = b"".join(b"\0" + row.tobytes() for row in samples)
    header = struct.pack(">IIBBBBB", *image.size, 16, {"L": 0, "RGB": 2}[image.mode], 0, 0, 0)
    chunks = chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows, 9)) + chunk(b"IEND", b"")
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + chunks)


def write_images(photo: Image.Image) -> None:
    photo.resize((450, 300)).save(IMAGES / "coffee.jpg")
    medium = photo.resize((240, 160))
    medium.save(IMAGES / "progressive.jpg", progressive=True, restart_marker_rows=1)
    medium.convert("L").save(IMAGES / "grey.jpg")
    medium.convert("CMYK").save(IMAGES / "cmyk.jpg")
    medium.rotate(90, expand=True).save(IMAGES / "turned.jpg", exif=exif(6))

    small = photo.resize((101, 67))
    small.save(IMAGES / "rgb.png")
    small.convert("L").save(IMAGES / "grey.png")
    small.quantize(128).save(IMAGES / "palette.png", transparency=3)
    for mode, name in [("RGB", "rgb"), ("L", "grey")]:
        image = small.convert(mode)
        save_in_16_bits(image, IMAGES / f"{name}-16.png")
        image.putalpha(Image.linear_gradient("L").resize(image.size))
        image.save(IMAGES / f"{name}-alpha.png")

    for number in ORIENTATIONS:
        photo.resize((15, 10)).save(IMAGES / f"orientation-{number}.png", exif=exif(number))


def write_model(name: str, processor: dict[str, Any], **sizes: Any) -> None:
    torch.manual_seed(0)
    model = ResNetForImageClassification(ResNetConfig(embedding_size=4, **sizes))
    # A new batch norm does nothing, which would hide a wrong one.
    for norm in model.modules():
        if isinstance(norm, torch.nn.BatchNorm2d):
            tensors = norm.state_dict()
            tensors["weight"].uniform_(0.8, 1.8)
            tensors["bias"].normal_(0.1, 0.2)
            tensors["running_mean"].normal_(0, 0.2)
            tensors["running_var"].uniform_(0.5, 2)
    model.save_pretrained(IMAGES / name)
    (IMAGES / name / PROCESSOR).write_text(json.dumps(processor) + "\n")


def pipeline(model: str) -> Any:
    processor = AutoImageProcessor.from_pretrained(model, backend="pil")
    return transformers.pipeline("image-classification", model, image_processor=processor)


def scores(classify: Any, image: str, top: int) -> dict[str, float]:
    source: Any = str(IMAGES / image)
    if classify.model.config.num_channels == 1:
        # The pipeline would make any file RGB.
        source = np.array(load_image(source).convert("L"))[..., None]
    elif image == "grey-16.png":
        # Pillow would clip its samples to 255, which leaves a white image.
        source = str(IMAGES / "grey.png")
    return {it["label"]: round(it["score"], 7) for it in classify(source, top_k=top)}


def tiny_case(model: str, image: str, files: dict[str, dict[str, Any]]) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(IMAGES / model, folder, dirs_exist_ok=True)
        for name, keys in files.items():
            path = Path(folder) / name
            old = json.loads(path.read_bytes()) if path.exists() else {}
            path.write_text(json.dumps(old | keys))
        found = scores(pipeline(folder), image, len(LABELS))
    return {"model": model, "image": image, "files": files, "scores": found}


def check_apart(first: dict[str, Any], second: dict[str, Any]) -> None:
    """Checks that no result could pass the tests for both cases."""
    gap = max(abs(score - second["scores"].get(it, 0)) for it, score in first["scores"].items())
    assert gap > 2 * TINY_TOLERANCE, (first, second)


def tiny_cases() -> list[dict[str, object]]:
    labels = dict(enumerate(LABELS))
    write_model("resnet", {"size": 24}, hidden_sizes=[12, 12], depths=[2, 1], id2label=labels)
    write_model(
        "resnet-grey",
        {"size": {"shortest_edge": 24}, "image_mean": [0.4], "image_std": [0.3]},
        layer_type="basic",
        num_channels=1,
        hidden_sizes=[4, 6],
        depths=[1, 2],
        id2label={0: "coffee"},
    )
    plain = tiny_case("resnet", "rgb.png", {})
    changed = [tiny_case("resnet", "rgb.png", files) for files in CHANGES]
    for case in changed:
        check_apart(case, plain)
    turned = [tiny_case("resnet", f"orientation-{it}.png", {}) for it in ORIENTATIONS]
    filtered = [it for it in changed if "resample" in it["files"].get(PROCESSOR, {})]
    for first, second in itertools.combinations(filtered + turned, 2):
        check_apart(first, second)
    grey = [tiny_case("resnet-grey", image, {}) for image in ("rgb.png", "grey-alpha.png")]
    return [plain, *changed, *turned, *grey]


def logits(classify: Any, image: str) -> dict[str, object]:
    """The pixels are those of `exact_pixels` in models/classify.rs."""
    stored = np.asarray(Image.open(IMAGES / image).convert("RGB"))
    rows, columns = (np.arange(224) * length // 224 for length in stored.shape[:2])
    pixels = torch.tensor(stored[rows][:, columns]).permute(2, 0, 1).contiguous() / 64 - 2
    row = classify.model(pixels[None]).logits[0]
    return {"image": image, "logits": [round(x, 6) for x in row.tolist()]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photo", type=Path)
    write_images(Image.open(parser.parse_args().photo))
    transformers.logging.disable_progress_bar()
    classify = pipeline(MODEL)
    photos = sorted(it.name for it in IMAGES.glob("*.*g") if "orientation" not in it.name)
    with torch.no_grad():
        lists: dict[str, Sequence[object]] = {
            "logits": [logits(classify, it) for it in ("rgb.png", "grey.png")],
            "photos": [{"image": it, "scores": scores(classify, it, 5)} for it in photos],
            "tiny": tiny_cases(),
        }
    made_by = ", ".join(f"{it.__name__} {it.__version__}" for it in (transformers, torch, PIL))
    fields = [f'"made_by": "{made_by}"']
    for name, cases in lists.items():
        lines = (json.dumps(case, separators=(",", ":")) for case in cases)
        fields.append(f'"{name}": [\n' + ",\n".join(lines) + "\n]")
    (IMAGES / "expected.json").write_text("{\n" + ",\n".join(fields) + "\n}\n")


if __name__ == "__main__":
    main()
