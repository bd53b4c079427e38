"""The benchmark's rows: their inputs, their peers, and what must agree before a time counts."""

import io
from collections.abc import Callable
from dataclasses import dataclass
from typing import cast

import faiss
import onnxruntime
import torch
from huggingface_hub import hf_hub_download
from torch.utils.flop_counter import FlopCounterMode
from transformers import (
    AutoModel,
    AutoModelForCausalLM,
    AutoTokenizer,
    ResNetForImageClassification,
)

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
ENCODER_IN_ONNX = "Xenova/all-MiniLM-L6-v2"
DECODER = "HuggingFaceTB/SmolLM2-135M-Instruct"
CLASSIFIER = "microsoft/resnet-50"
PROMPT = "Once upon a time, in a village by the sea,"
NEW_TOKENS = 64
NEIGHBOURS = 10


@dataclass
class Work:
    # The arguments and the inputs of ours.rs.
    workload: str
    model: str
    inputs: dict[str, torch.Tensor]
    peers: dict[str, Callable[[], torch.Tensor]]
    # Whether our result, the first argument, is close enough to a peer's. Both are flat.
    agrees: Callable[[torch.Tensor, torch.Tensor], bool]
    # The least that any program must do: multiply-adds, and passes over so many bytes.
    multiply_adds: int
    size: int
    passes: int = 1
    # The tokens that a run writes, where its speed is given by them.
    tokens: int = 0


def onnx_session(model: str | bytes, threads: int) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    return onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])


def embed(threads: int, batch: int, length: int) -> Work:
    model = AutoModel.from_pretrained(ENCODER, dtype=torch.float32, add_pooling_layer=False)
    session = onnx_session(hf_hub_download(ENCODER_IN_ONNX, "onnx/model.onnx"), threads)
    tokens = torch.randint(1000, model.config.vocab_size, (batch, length))
    mask = torch.ones_like(tokens)
    inputs = {"input_ids": tokens, "attention_mask": mask, "token_type_ids": 0 * mask}
    arrays = {name: tensor.numpy() for name, tensor in inputs.items()}

    def in_torch() -> torch.Tensor:
        return torch.nn.functional.normalize(model(**inputs).last_hidden_state.mean(1))

    def in_onnx() -> torch.Tensor:
        # NumPy takes the mean, since PyTorch's threads would compete with ONNX Runtime's.
        means = session.run(None, arrays)[0].mean(1)
        return torch.from_numpy(means / (means**2).sum(1, keepdims=True) ** 0.5)

    weights = sum(it.numel() for it in model.encoder.parameters() if it.dim() == 2)
    attention = 2 * length * model.config.hidden_size * model.config.num_hidden_layers
    return Work(
        "embed",
        ENCODER,
        {"tokens": tokens},
        {"PyTorch": in_torch, "ONNX Runtime": in_onnx},
        agrees=lambda ours, theirs: bool((ours - theirs).abs().max() < 1e-5),
        multiply_adds=batch * length * (weights + attention),
        size=4 * weights,
    )


def generate(name: str, dtype: torch.dtype) -> Work:
    model = AutoModelForCausalLM.from_pretrained(DECODER, dtype=dtype)
    inputs = AutoTokenizer.from_pretrained(DECODER)(PROMPT, return_tensors="pt")

    def in_transformers() -> torch.Tensor:
        text = model.generate(
            **inputs, max_new_tokens=NEW_TOKENS, do_sample=False, eos_token_id=None
        )
        assert text.shape[1] == inputs.input_ids.shape[1] + NEW_TOKENS
        return text[0, -NEW_TOKENS:]

    # In 16 bits the two round differently, and part ways at the first close call.
    compared = NEW_TOKENS if dtype == torch.float32 else 4
    weights = sum(it.numel() for it in model.parameters())
    return Work(
        f"generate-{name}",
        DECODER,
        {"tokens": inputs.input_ids},
        {"transformers": in_transformers},
        agrees=lambda ours, theirs: torch.equal(ours[:compared], theirs[:compared]),
        multiply_adds=NEW_TOKENS * weights,
        size=dtype.itemsize * weights,
        passes=NEW_TOKENS,
        tokens=NEW_TOKENS,
    )


def classify(threads: int, batch: int) -> Work:
    model = ResNetForImageClassification.from_pretrained(CLASSIFIER, dtype=torch.float32)
    pixels = torch.randn(batch, 3, 224, 224)
    with FlopCounterMode(display=False) as counter:
        model(pixels)
    exported = io.BytesIO()
    # This exporter needs no package but onnx. It takes a buffer, though its type says otherwise.
    torch.onnx.export(model, (pixels,), cast(str, exported), input_names=["pixels"], dynamo=False)
    session = onnx_session(exported.getvalue(), threads)
    arrays = {"pixels": pixels.numpy()}
    return Work(
        "classify",
        CLASSIFIER,
        {"pixels": pixels},
        {
            "PyTorch": lambda: model(pixels).logits,
            "ONNX Runtime": lambda: torch.from_numpy(session.run(None, arrays)[0]),
        },
        agrees=lambda ours, theirs: bool((ours - theirs).abs().max() < 1e-4),
        multiply_adds=counter.get_total_flops() // 2,
        size=sum(it.nbytes for it in model.parameters()),
    )


def neighbours() -> Work:
    points = torch.nn.functional.normalize(torch.randn(200_000, 384))
    queries = torch.nn.functional.normalize(torch.randn(32, 384))
    index = faiss.IndexFlatL2(points.shape[1])
    index.add(points.numpy())

    def distances(rows: torch.Tensor) -> torch.Tensor:
        found = points[rows.view(len(queries), NEIGHBOURS)]
        return (found.double() - queries[:, None]).norm(dim=2)

    return Work(
        "neighbours",
        "",
        {"points": points, "queries": queries},
        {"FAISS": lambda: torch.from_numpy(index.search(queries.numpy(), NEIGHBOURS)[1])},
        # Rows at nearly one distance may change places.
        agrees=lambda ours, theirs: bool((distances(ours) - distances(theirs)).abs().max() < 1e-6),
        multiply_adds=len(queries) * points.numel(),
        size=points.nbytes,
    )


def rows(threads: int) -> dict[str, Callable[[], Work]]:
    return {
        "MiniLM, 32 × 64 tokens": lambda: embed(threads, 32, 64),
        "MiniLM, 1 × 16 tokens": lambda: embed(threads, 1, 16),
        "SmolLM2, 64 new tokens, f32": lambda: generate("f32", torch.float32),
        "SmolLM2, 64 new tokens, bf16": lambda: generate("bf16", torch.bfloat16),
        "ResNet-50, 1 image": lambda: classify(threads, 1),
        "ResNet-50, 8 images": lambda: classify(threads, 8),
        "top 10 of 200,000 × 384, 32 queries": neighbours,
    }
