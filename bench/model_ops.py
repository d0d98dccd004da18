"""Writes opdb/facts/usage.yaml: how many of some well-known models call each op.

Run it with a Python that has torchvision and transformers, and with `opconform` on PATH. The
models have random weights, so nothing is downloaded.
"""

from __future__ import annotations

import collections
import json
import subprocess
import sys
import tempfile
import textwrap
from pathlib import Path
from typing import Any

import torch
from torch import nn

CLASSIFIERS = "resnet18 mobilenet_v3_small efficientnet_b0 convnext_tiny swin_t shufflenet_v2_x0_5"
LANGUAGE_MODELS = "gpt2 llama mixtral gemma2 mamba bloom bert deberta-v2 t5 bart"
OTHERS = "lraspp_mobilenet_v3_large fasterrcnn_mobilenet_v3_large_320_fpn raft_small r3d_18"
MODELS = f"{CLASSIFIERS} {LANGUAGE_MODELS} {OTHERS} wav2vec2 lstm".split()
SMALL = {
    "vocab_size": 128,
    "hidden_size": 64,
    "intermediate_size": 128,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "num_key_value_heads": 4,
    "num_decoder_layers": 2,
    "pad_token_id": 0,
    "bos_token_id": 1,
    "eos_token_id": 2,
    "decoder_start_token_id": 1,
}


def language_model(name: str) -> tuple[Any, Any]:
    import transformers as hub

    config = hub.AutoConfig.for_model(name, **SMALL)
    words = torch.randint(3, 128, (2, 16))
    if name == "wav2vec2":
        model = hub.AutoModelForCTC.from_config(config)
        return model, model(torch.randn(2, 8000), labels=words[:, :4]).loss
    if name in ("bert", "deberta-v2"):
        model = hub.AutoModelForMaskedLM.from_config(config)
    else:
        kind = hub.AutoModelForSeq2SeqLM if config.is_encoder_decoder else hub.AutoModelForCausalLM
        model = kind.from_config(config)
        model.generate(words, max_new_tokens=2, do_sample=True, top_p=0.9)
    return model, model(words, attention_mask=(words > 9).long(), labels=words).loss


def vision_model(name: str) -> tuple[Any, Any]:
    import torchvision

    has_backbone = name.startswith(("lraspp", "fasterrcnn"))
    model = torchvision.models.get_model(name, **{"weights_backbone": None} if has_backbone else {})
    images, classes = torch.rand(2, 3, 128, 128), torch.tensor([1, 2])
    if name.startswith("fasterrcnn"):
        target = {"boxes": torch.tensor([[9.0, 9, 60, 70]]), "labels": classes[:1]}
        return model, sum(model(images, [target, target]).values())
    if name.startswith("raft"):
        flow = model(images, images.flip(0), 2)[-1]
        return model, nn.functional.l1_loss(flow, images[:, :2])
    if name.startswith("lraspp"):
        return model, nn.functional.cross_entropy(model(images)["out"], images[:, 0].long())
    given = torch.rand(2, 3, 4, 32, 32) if name.startswith("r3d") else images
    return model, nn.functional.cross_entropy(model(given), classes)


def train(name: str) -> None:
    if name == "lstm":
        model = nn.LSTM(8, 8, 2, dropout=0.1)
        loss = nn.functional.mse_loss(model(torch.randn(5, 2, 8))[0], torch.zeros(5, 2, 8))
    elif name in f"{LANGUAGE_MODELS} wav2vec2".split():
        model, loss = language_model(name)
    else:
        model, loss = vision_model(name)
    loss.backward()
    nn.utils.clip_grad_norm_(model.parameters(), 1.0)
    torch.optim.AdamW(model.parameters()).step()


def families_of(name: str) -> set[str]:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "calls.json")
        command = ["opconform", "record", "--out", str(file), "--", sys.executable, __file__, name]
        subprocess.run(command, check=True)
        ops = {example["op"] for example in json.loads(file.read_text())["examples"]}
    names = {op[len("aten::") :].partition(".")[0] for op in ops if op.startswith("aten::")}
    return {op if op.endswith("__") else op.removesuffix("_") for op in names}


def main() -> None:
    users = collections.Counter(op for name in MODELS for op in families_of(name))
    lines = [
        "# How many models call each family of aten ops, in one recorded training step and for",
        "# language models in sampling too. bench/model_ops.py names them, and writes this file.",
        "",
        f"models: {len(MODELS)}",
        "called_by:",
    ]
    for count in sorted(set(users.values()), reverse=True):
        ops = ", ".join(sorted(op for op in users if users[op] == count))
        lines += textwrap.wrap(f"  {count}: [{ops}]", 100, subsequent_indent="    ")
    Path(__file__).parents[1].joinpath("opdb/facts/usage.yaml").write_text("\n".join([*lines, ""]))


if __name__ == "__main__":
    train(sys.argv[1]) if len(sys.argv) > 1 else main()
