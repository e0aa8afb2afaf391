"""The peers in use: one fine-tuned model in ONNX Runtime with int8 weights, and in `transformers.pipeline`."""

import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import onnxruntime
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from onnxruntime.transformers.optimizer import optimize_model
from tokenizers import Tokenizer
from transformers import AutoModelForSequenceClassification

from clausule.models.batching import pad
from clausule.models.runtime import usable_cores

Predict = Callable[[list[str]], np.ndarray]

PIPELINE_SCRIPT = """
import json, sys
from transformers import pipeline
folder, clauses, max_tokens = sys.argv[1:]
texts = sorted(json.load(open(clauses, encoding="utf-8")), key=len)
classify = pipeline("text-classification", folder)
print(len(classify(texts, batch_size=8, truncation=True, max_length=int(max_tokens))))
"""


def export_int8(folder: Path) -> list[Path]:
    """The network as exported, and with ONNX Runtime's fused transformer operators."""
    model = AutoModelForSequenceClassification.from_pretrained(folder, attn_implementation="eager").eval()
    ids, names = torch.ones(2, 6, dtype=torch.int64), ["input_ids", "attention_mask"]
    plain, fused = folder / "plain.onnx", folder / "fused.onnx"
    axes = {name: {0: "batch", 1: "length"} for name in names}
    torch.onnx.export(model, (ids, ids.triu(0).flip(1)), plain, input_names=names, dynamic_axes=axes, dynamo=False)
    logging.disable(logging.WARNING)
    heads, width = model.config.num_attention_heads, model.config.hidden_size
    optimize_model(str(plain), "bert", heads, width, opt_level=0).save_model_to_file(str(fused))
    for path in (plain, fused):
        options = {"DefaultTensorType": 1}  # float, which shape inference cannot see through fused operators
        quantize_dynamic(path, path, ["MatMul", "Attention"], True, weight_type=QuantType.QInt8, extra_options=options)
    logging.disable(logging.NOTSET)
    return [plain, fused]


def onnx_predictor(network: Path, max_tokens: int, batch_size: int, batches_at_once: int) -> Predict:
    tokenizer = Tokenizer.from_file(str(network.with_name("tokenizer.json")))
    tokenizer.no_padding()
    tokenizer.enable_truncation(max_tokens)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = usable_cores() // batches_at_once
    session = onnxruntime.InferenceSession(str(network), options, providers=["CPUExecutionProvider"])

    def run(batch: list[np.ndarray]) -> np.ndarray:
        feed = {"input_ids": pad(batch), "attention_mask": pad([np.ones_like(ids) for ids in batch])}
        return session.run(None, feed)[0].argmax(axis=1)

    def predict(texts: list[str]) -> np.ndarray:
        sequences = [np.array(each.ids) for each in tokenizer.encode_batch_fast(texts)]
        order = np.argsort([len(ids) for ids in sequences])
        batches = [[sequences[row] for row in order[at : at + batch_size]] for at in range(0, len(order), batch_size)]
        with ThreadPoolExecutor(batches_at_once) as pool:
            return np.concatenate(list(pool.map(run, batches)))[np.argsort(order)]

    return predict


def fastest_predictor(folder: Path, max_tokens: int, texts: list[str]) -> tuple[Predict, dict]:
    """The quickest of both networks, several batch sizes and both ways of using the cores."""
    best: tuple[float, Predict, dict] | None = None
    for network in export_int8(folder):
        for batch_size, at_once in [(16, 1), (4, usable_cores()), (1, usable_cores())]:
            predict = onnx_predictor(network, max_tokens, batch_size, at_once)
            predict(texts[:16])
            started = time.perf_counter()
            predict(texts)
            seconds = time.perf_counter() - started
            if best is None or seconds < best[0]:
                best = seconds, predict, {"network": network.stem, "batch_size": batch_size, "batches_at_once": at_once}
    assert best is not None
    return best[1:]
