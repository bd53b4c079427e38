"""Writes folders/: two tiny models, and what the libraries compute after each change to them.

A change has two parts, and tests/models/folders.rs makes it in the same way:

- `files` sets keys in JSON files. A list replaces its file, and None removes a file or a folder.
- `tensors` gives each name the tensor that another name had, or removes it for None.
"""

import json
import shutil
import tempfile
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import sentence_transformers
import torch
import transformers
from safetensors.torch import load_file, save_file
from sentence_transformers import SentenceTransformer
from sentence_transformers.sentence_transformer.modules import Dense, Pooling, Transformer
from tokenizers import Tokenizer, models, pre_tokenizers
from transformers import AutoModelForCausalLM, AutoTokenizer

FOLDERS = Path(__file__).resolve().parent / "folders"
QUERY = "red cat runs"
LINES = [
    "red dog",
    "The Cat sleeps",
    "café 寿司 [MASK] cats",
    "blue <new> greendog",
    "the red cat runs " * 3 + "the green dog sleeps",
]
PROMPT = "ab  1 <x>ba"
NEW_TOKENS = 12
HIDDEN = 8

POOLING = "1_Pooling/config.json"
DENSE = "2_Dense/config.json"
ENCODER = "sentence_bert_config.json"
SENTENCES = "config_sentence_transformers.json"
TOKENIZER = "tokenizer_config.json"
GENERATION = "generation_config.json"


@dataclass
class Case:
    name: str
    files: dict[str, Any] = field(default_factory=dict)
    tensors: dict[str, str | None] = field(default_factory=dict)
    # Whether the result is that of the unchanged model. It is checked, so that no case is idle.
    same: bool = False


def write(path: Path, content: object) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(content, ensure_ascii=False) + "\n", encoding="utf-8")


def change(folder: Path, case: Case) -> None:
    for name, content in case.files.items():
        path = folder / name
        if content is None and path.is_dir():
            shutil.rmtree(path)
        elif content is None:
            path.unlink()
        elif isinstance(content, dict) and path.exists():
            write(path, json.loads(path.read_bytes()) | content)
        else:
            write(path, content)
    old = load_file(folder / "model.safetensors")
    sources = {name: name for name in old} | case.tensors
    new = {name: old[source].clone() for name, source in sources.items() if source}
    save_file(new, folder / "model.safetensors")


def randomize(model: torch.nn.Module) -> None:
    """The usual initial weights are so small that little would depend on them."""
    for name, weight in model.named_parameters():
        is_scale = name.lower().endswith("norm.weight")
        torch.nn.init.normal_(weight, mean=float(is_scale), std=0.2 if is_scale else 0.6)


def sizes(vocabulary: int) -> dict[str, Any]:
    return {
        "vocab_size": vocabulary,
        "hidden_size": HIDDEN,
        "intermediate_size": 12,
        "num_hidden_layers": 1,
        "max_position_embeddings": 32,
    }


def save_bert(folder: Path) -> None:
    words = "[PAD] [UNK] [CLS] [SEP] [MASK] the red green blue cat dog runs sleeps ##s ##dog"
    words += " The Cat cafe café 寿 司 ##司 [ ] mask < > new"
    vocabulary = {word: number for number, word in enumerate(words.split())}
    # One more row, for an added token.
    config = transformers.BertConfig(**sizes(len(vocabulary) + 1), num_attention_heads=2)
    model = transformers.AutoModel.from_config(config)
    randomize(model)
    with tempfile.TemporaryDirectory() as plain:
        model.save_pretrained(plain)
        transformers.BertTokenizer(vocabulary).save_pretrained(plain)
        whole = SentenceTransformer(modules=[Transformer(plain), Pooling(HIDDEN)])
        whole.save(str(folder), create_model_card=False)
    # Only some cases list it in modules.json.
    dense = Dense(HIDDEN, 5)
    (folder / "2_Dense").mkdir()
    dense.save(str(folder / "2_Dense"))


def save_llama(folder: Path) -> None:
    pieces = "<unk> <s> </s> a b c d e f g h 1 < x > Ġ ▁ ab ba ĠĠ ▁ab ▁1 Ġab"
    vocabulary = {piece: number for number, piece in enumerate(pieces.split())}
    merges = [("a", "b"), ("b", "a"), ("Ġ", "Ġ"), ("▁", "ab"), ("▁", "1"), ("Ġ", "ab")]
    tokenizer = Tokenizer(models.BPE(vocabulary, merges, unk_token="<unk>"))
    tokenizer.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    markers = {"unk_token": "<unk>", "bos_token": "<s>", "eos_token": "</s>"}
    transformers.TokenizersBackend(tokenizer_object=tokenizer, **markers).save_pretrained(folder)
    config = transformers.LlamaConfig(
        **sizes(len(vocabulary) + 1), num_attention_heads=2, num_key_value_heads=1, head_dim=8
    )
    model = AutoModelForCausalLM.from_config(config)
    randomize(model)
    model.save_pretrained(folder)


def added(content: str, special: bool) -> dict[str, object]:
    return {"content": content, "special": special, "normalized": not special}


def modules(*kinds: str) -> list[dict[str, object]]:
    """modules.json in the older spelling, which most published models have."""
    paths = {"Transformer": "", "Pooling": "1_Pooling", "Dense": "2_Dense"}
    return [
        {
            "name": str(number),
            "path": paths.get(kind, f"{number}_{kind}"),
            "type": f"sentence_transformers.models.{kind}",
        }
        for number, kind in enumerate(["Transformer", "Pooling", *kinds])
    ]


def renamed(folder: Path, rename: Callable[[str], str]) -> dict[str, str | None]:
    names = [name for name in load_file(folder / "model.safetensors") if rename(name) != name]
    return dict.fromkeys(names) | {rename(name): name for name in names}


def bert_cases(folder: Path) -> list[Case]:
    # Cosine would hide an embedding's length.
    euclidean: dict[str, Any] = {SENTENCES: {"similarity_fn_name": "euclidean"}}
    prompts = {SENTENCES: {"prompts": {"query": "blue blue ", "document": "the green "}}}
    modes = ["cls", "max", "mean", "mean_sqrt_len_tokens", "weightedmean", "lasttoken"]
    flags = ["cls_token", "max_tokens", "mean_sqrt_len_tokens", "weightedmean_tokens", "lasttoken"]
    old_pooling = modules()
    old_pooling[1]["path"] = "pool"

    def flagged(*names: str) -> dict[str, object]:
        keys = {f"pooling_mode_{name}": True for name in names}
        config = {"word_embedding_dimension": HIDDEN, "pooling_mode_mean_tokens": False} | keys
        return {"modules.json": old_pooling, "pool/config.json": config} | euclidean

    plain = dict.fromkeys(["modules.json", "1_Pooling", "2_Dense", ENCODER, SENTENCES])
    dense = {"modules.json": modules("Dense")}
    normalized = {"modules.json": modules("Normalize")}
    short = {"model_max_length": 6}
    cased = {"normalizer": {"type": "NFC"}}
    as_stored = {"tokenizer_class": "PreTrainedTokenizerFast"}
    from_the_left = {"direction": "Left", "max_length": 3, "strategy": "LongestFirst", "stride": 0}
    return [
        Case("unchanged", same=True),
        Case("no modules", plain, same=True),
        *(Case(f"flag {flag}", flagged(flag)) for flag in flags),
        Case("no flag", flagged()),
        Case("two flags", flagged("mean_tokens", "cls_token") | {SENTENCES: {"truncate_dim": 11}}),
        Case("pooling_mode", {POOLING: {"pooling_mode": "cls"}}),
        Case("pooling_mode wins", {POOLING: {"pooling_mode_cls_token": True}}, same=True),
        Case("modes", {POOLING: {"pooling_mode": modes[::-1]}, SENTENCES: {"truncate_dim": 36}}),
        Case("prompts", prompts),
        Case("passage", {SENTENCES: {"prompts": {"query": "blue ", "passage": "green "}}}),
        Case("default prompt", {SENTENCES: {"prompts": {"x": "the "}, "default_prompt_name": "x"}}),
        *(
            Case(
                f"{mode} without the prompt",
                prompts | {POOLING: {"pooling_mode": [mode, "mean"], "include_prompt": False}},
            )
            for mode in modes
        ),
        Case("a null include_prompt", prompts | {POOLING: {"include_prompt": None}}),
        Case("dense", dense),
        Case(
            "linear", dense | {DENSE: {"activation_function": "torch.nn.modules.linear.Identity"}}
        ),
        Case("normalize, then dense", {"modules.json": modules("Normalize", "Dense")}),
        Case("dense, then normalize", {"modules.json": modules("Dense", "Normalize")} | euclidean),
        Case("dropout", {"modules.json": modules("Dropout")}, same=True),
        Case("truncate_dim", normalized | {SENTENCES: {"truncate_dim": 3}}),
        Case("a large truncate_dim", {SENTENCES: {"truncate_dim": 99}}, same=True),
        *(
            Case(name, {SENTENCES: {"similarity_fn_name": name}})
            for name in ["euclidean", "manhattan", "dot"]
        ),
        Case("max_seq_length", {ENCODER: {"max_seq_length": 6}}),
        Case("max_seq_length wins", {ENCODER: {"max_seq_length": 9}, TOKENIZER: short}),
        Case(
            "another file", {ENCODER: None, "sentence_roberta_config.json": {"max_seq_length": 6}}
        ),
        Case("model_max_length", plain | {TOKENIZER: short}),
        Case("no limit", {TOKENIZER: {"model_max_length": 10**30}}, same=True),
        Case("truncation_side", {TOKENIZER: short | {"truncation_side": "left"}}),
        Case("direction", {TOKENIZER: short, "tokenizer.json": {"truncation": from_the_left}}),
        Case("do_lower_case", {TOKENIZER: {"do_lower_case": False}}),
        Case("strip_accents", {TOKENIZER: {"strip_accents": False}}),
        Case("tokenize_chinese_chars", {TOKENIZER: {"tokenize_chinese_chars": False}}),
        Case("the class wins", {"tokenizer.json": cased | {"post_processor": None}}, same=True),
        Case("the default class", {"tokenizer.json": cased, TOKENIZER: None}, same=True),
        Case("no class", {"tokenizer.json": cased, TOKENIZER: as_stored}),
        Case(
            "the module's do_lower_case",
            {"tokenizer.json": cased, TOKENIZER: as_stored, ENCODER: {"do_lower_case": True}},
        ),
        Case("cls_token", {TOKENIZER: {"cls_token": "[MASK]"}}),
        Case("special_tokens_map", {"special_tokens_map.json": {"sep_token": {"content": "new"}}}),
        Case("split_special_tokens", {TOKENIZER: {"split_special_tokens": True}}),
        Case("added_tokens", {"added_tokens.json": {"<new>": 28}}),
        Case("decoder", {TOKENIZER: {"added_tokens_decoder": {"28": added("<new>", False)}}}),
        Case("additional", {TOKENIZER: {"additional_special_tokens": ["<new>"]}}),
        Case("a named token", {TOKENIZER: {"image_token": "<new>"}}),
        Case("layer_norm_eps", {"config.json": {"layer_norm_eps": 0.5}}),
        Case("hidden_act", {"config.json": {"hidden_act": "gelu_new"}}),
        Case(
            "gamma, with bias",
            tensors=renamed(folder, lambda name: name.replace("Norm.weight", "Norm.gamma")),
            same=True,
        ),
        Case(
            "a prefix on some tensors, and a head",
            tensors=renamed(folder, lambda name: name.replace("encoder.", "bert.encoder."))
            | {"classifier.bias": "pooler.dense.bias"},
            same=True,
        ),
    ]


def llama_cases(folder: Path) -> list[Case]:
    tokens = continuation(folder)[0]
    first = tokens[0]
    later = next(token for token in tokens[2:] if token not in tokens[:2])
    ends_early = {"eos_token_id": [2, later]}
    head, words = "lm_head.weight", "model.embed_tokens.weight"
    tied = {"config.json": {"tie_word_embeddings": True}}
    llama3 = {"rope_type": "llama3", "factor": 8, "low_freq_factor": 1, "high_freq_factor": 4}
    llama3 |= {"original_max_position_embeddings": 16, "rope_theta": 10}
    sampling = {"do_sample": True, "temperature": 0.6, "top_p": 0.9, "num_beams": 1}
    llama_class = {"tokenizer_class": "LlamaTokenizerFast"}
    byte_level = {"type": "ByteLevel", "add_prefix_space": False, "trim_offsets": True}
    digits = [{"type": "Digits", "individual_digits": True}, byte_level]
    in_bytes = {"tokenizer.json": {"pre_tokenizer": {"type": "Sequence", "pretokenizers": digits}}}
    gpt2_class = {"tokenizer_class": "GPT2Tokenizer"}
    return [
        Case("unchanged", same=True),
        Case("a further end", {GENERATION: ends_early}),
        Case("config.json's end is overridden", {"config.json": ends_early}, same=True),
        Case("no end", {"config.json": ends_early, GENERATION: {"eos_token_id": None}}, same=True),
        Case("config.json's end", {"config.json": ends_early, GENERATION: None}),
        Case(
            "config.json's penalty", {"config.json": {"repetition_penalty": 3.0}, GENERATION: None}
        ),
        Case("sampling", {GENERATION: sampling}, same=True),
        Case("a penalty", {GENERATION: {"repetition_penalty": 1.7}}),
        Case("a reward", {GENERATION: {"repetition_penalty": 0.3}}),
        Case("suppress_tokens", {GENERATION: {"suppress_tokens": [later, 999]}}),
        Case("begin_suppress_tokens", {GENERATION: {"begin_suppress_tokens": [first, later]}}),
        *(
            Case(f"{key} {least}", {GENERATION: ends_early | {key: least}})
            for key, before in [("min_new_tokens", 0), ("min_length", 6)]
            for least in [before + tokens.index(later), before + tokens.index(later) + 1]
        ),
        Case(
            "min_new_tokens wins",
            {GENERATION: ends_early | {"min_length": 20, "min_new_tokens": 0}},
        ),
        Case("linear", {"config.json": {"rope_scaling": {"type": "linear", "factor": 4}}}),
        Case("llama3", {"config.json": {"rope_parameters": llama3}}),
        Case("rope_theta", {"config.json": {"rope_parameters": None, "rope_theta": 3}}),
        Case(
            "rope_scaling replaces rope_parameters",
            {"config.json": {"rope_parameters": llama3, "rope_scaling": {"type": "default"}}},
            same=True,
        ),
        Case("tied", tied, {head: None}),
        Case("tied, but both stored", tied, same=True),
        Case("tied, stored as the head", tied, {words: None}),
        Case(
            "no prefix", tied, renamed(folder, lambda it: it.removeprefix("model.")) | {head: None}
        ),
        Case("frequencies", tensors={"model.rotary_emb.inv_freq": "model.norm.weight"}, same=True),
        Case("add_bos_token", {TOKENIZER: {"add_bos_token": True}}, same=True),
        Case("decoder", {TOKENIZER: {"added_tokens_decoder": {"23": added("<x>", True)}}}),
        Case("Llama's class", {TOKENIZER: llama_class}),
        Case("add_prefix_space", {TOKENIZER: llama_class | {"add_prefix_space": False}}),
        Case("legacy", {TOKENIZER: llama_class | {"legacy": True, "pad_token": "x"}}),
        Case("not legacy", {TOKENIZER: llama_class | {"pad_token": "x"}}),
        Case("Llama's class on bytes", in_bytes | {TOKENIZER: llama_class}),
        Case("GPT-2's class", in_bytes | {TOKENIZER: gpt2_class}),
        Case("GPT-2's space", in_bytes | {TOKENIZER: gpt2_class | {"add_prefix_space": True}}),
    ]


def distances(folder: Path) -> list[float]:
    """From the query to each line."""
    model = SentenceTransformer(str(folder), device="cpu")
    if model.prompts["query"] or model.prompts["document"]:
        query, lines = model.encode_query([QUERY]), model.encode_document(LINES)
    else:
        query, lines = model.encode([QUERY]), model.encode(LINES)
    similarity = model.similarity(query, lines)[0].double()
    is_cosine = model.similarity_fn_name == "cosine"
    distance = (2 - 2 * similarity).sqrt() if is_cosine else -similarity
    return [round(it, 6) for it in distance.tolist()]


def continuation(folder: Path) -> tuple[list[int], str]:
    """The tokens before the one that ends the text, and what they add to the prompt."""
    tokenizer: Any = AutoTokenizer.from_pretrained(folder)
    model: Any = AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)
    inputs = tokenizer(PROMPT, return_tensors="pt")
    options = {"output_scores": True, "return_dict_in_generate": True}
    output = model.generate(**inputs, max_new_tokens=NEW_TOKENS, do_sample=False, **options)
    best = torch.cat(output.scores).topk(2).values
    assert (best[:, 0] - best[:, 1]).min() > 1e-3, "rounding could decide a token"

    prompt = inputs.input_ids[0].tolist()
    tokens = output.sequences[0, len(prompt) :].tolist()
    ends = model.generation_config.eos_token_id
    if tokens[-1] in (ends if isinstance(ends, list) else [ends]):
        tokens.pop()
    start = tokenizer.decode(prompt, skip_special_tokens=True)
    return tokens, tokenizer.decode(prompt + tokens, skip_special_tokens=True).removeprefix(start)


def results(model: Path, cases: list[Case], compute: Callable[[Path], object]) -> str:
    unchanged = compute(model)
    lines = []
    for case in cases:
        with tempfile.TemporaryDirectory() as scratch:
            folder = shutil.copytree(model, Path(scratch) / "model")
            change(folder, case)
            expected = compute(folder)
        assert (expected == unchanged) == case.same, case.name
        fields = {key: value for key, value in asdict(case).items() if key != "same" and value}
        lines.append(json.dumps(fields | {"expected": expected}, ensure_ascii=False))
    return "[\n" + ",\n".join(lines) + "\n]"


def main() -> None:
    shutil.rmtree(FOLDERS, ignore_errors=True)
    bert, llama = FOLDERS / "bert", FOLDERS / "llama"
    torch.manual_seed(0)
    save_bert(bert)
    save_llama(llama)
    for path in FOLDERS.rglob("*.json"):
        write(path, json.loads(path.read_bytes()))

    libraries = [transformers, sentence_transformers, torch]
    inputs = {
        "made_by": ", ".join(f"{it.__name__} {it.__version__}" for it in libraries),
        "query": QUERY,
        "lines": LINES,
        "prompt": PROMPT,
        "tokens": NEW_TOKENS,
    }
    fields = [f'"{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in inputs.items()]
    fields.append(f'"bert": {results(bert, bert_cases(bert), distances)}')
    fields.append(f'"llama": {results(llama, llama_cases(llama), lambda it: continuation(it)[1])}')
    (FOLDERS / "cases.json").write_text("{\n" + ",\n".join(fields) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
