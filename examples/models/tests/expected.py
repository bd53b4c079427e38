"""Writes expected.json: what the Python libraries make of the tests' texts, in f32."""

import json
from pathlib import Path

import sentence_transformers
import torch
import transformers
from transformers import AutoModelForCausalLM, AutoTokenizer

HERE = Path(__file__).resolve().parent
ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
DECODER = "HuggingFaceTB/SmolLM2-135M-Instruct"
NEW_TOKENS = 24
LINES = (HERE / "corpus.txt").read_text(encoding="utf-8").splitlines()
QUERY = "How do I bake bread?"
# More tokens than the encoder takes.
LONG_LINE = " ".join(LINES * 5)
PROMPTS = [
    "The capital of France is",
    "def is_prime(n):",
    # Each of these characters takes several tokens.
    "1. 寿司🙂\n2. 寿司🙂\n3.",
    # It is read in two pieces, and the window of the cache then grows at 384 tokens.
    " ".join(LINES * 2 + LINES[:6] + LINES[:1]) + " In the morning, the",
]


def embeddings() -> list[dict[str, object]]:
    model = sentence_transformers.SentenceTransformer(ENCODER, device="cpu")
    cases: list[dict[str, object]] = []
    for text in [*LINES, QUERY, LONG_LINE]:
        embedding = model.encode(text)
        cases.append({"text": text, "embedding": [round(x, 8) for x in embedding.tolist()]})
    return cases


def continuations() -> list[dict[str, object]]:
    tokenizer = AutoTokenizer.from_pretrained(DECODER)
    model = AutoModelForCausalLM.from_pretrained(DECODER, dtype=torch.float32)
    cases: list[dict[str, object]] = []
    for prompt in PROMPTS:
        inputs = tokenizer(prompt, return_tensors="pt")
        length = inputs.input_ids.shape[1]
        tokens = model.generate(**inputs, max_new_tokens=NEW_TOKENS, do_sample=False)[0, length:]
        text = tokenizer.decode(tokens, skip_special_tokens=True)
        cases.append({"prompt": prompt, "length": length, "tokens": tokens.tolist(), "text": text})
    return cases


def one_a_line(cases: list[dict[str, object]]) -> str:
    lines = (json.dumps(case, ensure_ascii=False, separators=(",", ":")) for case in cases)
    return "[\n" + ",\n".join(lines) + "\n]"


def main() -> None:
    libraries = [transformers, sentence_transformers, torch]
    made_by = ", ".join(f"{it.__name__} {it.__version__}" for it in libraries)
    with torch.inference_mode():
        fields = [
            f'"made_by": "{made_by}"',
            f'"embeddings": {one_a_line(embeddings())}',
            f'"continuations": {one_a_line(continuations())}',
        ]
    (HERE / "expected.json").write_text("{\n" + ",\n".join(fields) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
