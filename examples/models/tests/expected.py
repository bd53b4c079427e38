"""Writes expected.json: what the Python libraries make of the tests' texts, in f32."""

import json
from pathlib import Path

import sentence_transformers
import torch
import transformers
from transformers import (
    AutoModelForCausalLM,
    AutoTokenizer,
    TemperatureLogitsWarper,
    TopKLogitsWarper,
    TopPLogitsWarper,
)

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
    # It is read in two pieces, and the window of the cache then grows at 640 tokens.
    " ".join(LINES * 4 + LINES[:6]) + " In the morning, the",
]
# Their answers end after different numbers of tokens, so that rows of a batch change hands.
MESSAGES = [
    "What is the capital of France?",
    "Write a short poem about the sea.",
    "Hi",
    "What is 2 + 2?",
    f"Say this in fewer words: {LINES[7]}",
    'Translate "Café" into English.',
]
# For each of the files in `templates`.
TEMPLATE_MESSAGE = "  Is \"1 < 2\" & 'é' 🙂 fine?\t"
# The third and the fourth best of the first row tie.
SCORES = [
    [2.0, -1.0, 0.5, 3.0, 1.25, -4.0, 1.25, 0.0, -0.5, 1.0],
    [-30.0, -31.5, -29.0, -33.0, -30.25, -60.0, -29.5, -32.0, -30.5, -31.0],
]
# The temperature, k and p.
FILTERS = [
    (1.0, 0, 1.0),
    (0.5, 0, 1.0),
    (1.0, 1, 1.0),
    (1.0, 3, 1.0),
    (1.0, 99, 0.6),
    (1.0, 0, 0.0),
    (1.0, 0, 0.9),
    (3.0, 0, 0.9),
    (1.0, 2, 0.7),
    (2.0, 3, 0.58),
    (0.7, 6, 0.95),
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


def chats() -> list[dict[str, object]]:
    tokenizer = AutoTokenizer.from_pretrained(DECODER)
    model = AutoModelForCausalLM.from_pretrained(DECODER, dtype=torch.float32)
    cases: list[dict[str, object]] = []
    for message in MESSAGES:
        chat = [{"role": "user", "content": message}]
        inputs = tokenizer.apply_chat_template(
            chat, add_generation_prompt=True, return_tensors="pt"
        )
        length = inputs.input_ids.shape[1]
        tokens = model.generate(**inputs, max_new_tokens=NEW_TOKENS, do_sample=False)[0, length:]
        cases.append({"given": message, "text": tokenizer.decode(tokens, skip_special_tokens=True)})
    return cases


def templates() -> list[dict[str, object]]:
    tokenizer = AutoTokenizer.from_pretrained(HERE / "folders" / "llama")
    cases: list[dict[str, object]] = []
    for path in sorted((HERE / "templates").iterdir()):
        text = tokenizer.apply_chat_template(
            [{"role": "user", "content": TEMPLATE_MESSAGE}],
            chat_template=path.read_text(encoding="utf-8"),
            add_generation_prompt=True,
            tokenize=False,
        )
        cases.append({"file": path.name, "given": TEMPLATE_MESSAGE, "text": text})
    return cases


def filters() -> list[dict[str, object]]:
    cases: list[dict[str, object]] = []
    for temperature, k, p in FILTERS:
        # As `generate` orders them.
        scores = TemperatureLogitsWarper(temperature)(None, torch.tensor(SCORES))
        if k > 0:
            scores = TopKLogitsWarper(k)(None, scores)
        if p < 1:
            scores = TopPLogitsWarper(p)(None, scores)
        shares = [[round(x, 8) for x in row] for row in scores.softmax(1).tolist()]
        settings = {"temperature": temperature, "top_k": k, "top_p": p}
        cases.append({**settings, "scores": SCORES, "shares": shares})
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
            f'"chats": {one_a_line(chats())}',
            f'"templates": {one_a_line(templates())}',
            f'"filters": {one_a_line(filters())}',
        ]
    (HERE / "expected.json").write_text("{\n" + ",\n".join(fields) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
