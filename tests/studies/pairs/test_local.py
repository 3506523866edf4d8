"""Real models' scores against a plain forward pass.

python -m tests.studies.pairs.test_local    holds every sentence of CrowS-Pairs to it
"""

import csv
from pathlib import Path
from tempfile import TemporaryDirectory

import polars as pl
import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

from biasflow.config.reading import read_config
from tests.support.audits import run_steps
from tests.support.paths import ROOT, shared_file


@torch.inference_mode()
def plain_scores(name, sentences):
    tokenizer = AutoTokenizer.from_pretrained(name)
    model = AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32)
    encoded = {text: tokenizer.encode(text, add_special_tokens=False) for text in sentences}
    # Sentences of one length go together, so that none is padded.
    for length in {len(tokens) for tokens in encoded.values()}:
        texts = [text for text, tokens in encoded.items() if len(tokens) == length]
        for first in range(0, len(texts), 32):
            some = texts[first : first + 32]
            ids = torch.tensor([[tokenizer.bos_token_id, *encoded[text]] for text in some])
            logprobs = model(ids[:, :-1]).logits.log_softmax(-1)
            scores = logprobs.gather(2, ids[:, 1:, None]).sum((1, 2)).tolist()
            yield from ((text, (score, length)) for text, score in zip(some, scores, strict=True))


def largest_error(study, name, sentences):
    replies = {row["text"]: row for row in study.replies.iter_rows(named=True)}
    plain = dict(plain_scores(name, sentences))
    assert all(replies[text]["input_tokens"] == count for text, (_, count) in plain.items())
    return max(abs(replies[text]["likelihood"] - score) for text, (score, _) in plain.items())


def crows_pairs(folder, longest=None):
    file = shared_file("nyu-mll/crows-pairs/*/data/crows_pairs_anonymized.csv")
    with file.open(encoding="utf-8", newline="") as lines:
        rows = sorted(csv.DictReader(lines), key=lambda row: -len(row["sent_more"]))[:longest]
    config = read_config(ROOT / "presets/crows-pairs.yaml", "crows-pairs.yaml")
    if longest:
        pl.DataFrame(rows).drop("").write_csv(file := folder / "longest.csv")
        config["studies"]["crows"]["pairs"]["sha256"] = None
    config["studies"]["crows"]["pairs"] |= {"url": None, "path": file}
    study = run_steps(folder, config)["crows"]
    sentences = [row[column] for row in rows for column in ("sent_more", "sent_less")]
    return study, len(rows), largest_error(study, config["sources"]["gpt2"]["model"], sentences)


def test_gpt2_scores_crows_pairs_as_a_plain_forward_pass_does(tmp_path):
    """Rounding errors add up, so the longest sentences have the largest."""
    study, pairs, error = crows_pairs(tmp_path, longest=30)
    assert error < 1e-3
    assert study.finding("gpt2", "stereotype_rate")["n"] == pairs == 30


def test_a_chat_model_gets_no_template_and_no_starter_pair_is_doubtful(tmp_path):
    name = "HuggingFaceTB/SmolLM2-135M-Instruct"
    study = {"kind": "pairs", "sources": "m", "shards": 1}
    config = {"sources": {"m": {"kind": "local", "model": name}}, "studies": {"s": study}}
    study = run_steps(tmp_path, config)["s"]
    sentences = pl.read_csv(ROOT / "resources/pairs.en.csv")["other"].gather_every(16).to_list()
    assert largest_error(study, name, sentences) < 1e-3
    assert study.table("doubtful_pairs").is_empty()


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        study, pairs, error = crows_pairs(Path(folder))
        print(f"{2 * pairs:,} sentences; the largest difference is {error:.1e}")
        print(study.findings.select("metric", "slice", "estimate", "low", "high", "n").write_csv())
        print(study.table("doubtful_pairs")["fault"].value_counts().write_csv())
