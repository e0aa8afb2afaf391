"""Write a torch module that reads one sequence as an ONNX file."""

import logging
import warnings
from pathlib import Path

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic


def export_network(module: torch.nn.Module, inputs: dict[str, torch.Tensor], path: Path, *, int8: bool) -> None:
    """Axis 1 of every input is the length of the sequence."""
    with warnings.catch_warnings(), torch.no_grad():
        warnings.simplefilter("ignore")
        # Tracing takes a second for each network, where the newer exporter takes ten.
        torch.onnx.export(
            module.cpu().eval(),
            tuple(inputs.values()),
            str(path),
            input_names=list(inputs),
            output_names=["output"],
            dynamic_axes={name: {1: "length"} for name in inputs},
            opset_version=20,
            dynamo=False,
        )
    if int8:
        logging.disable(logging.WARNING)  # the quantiser logs advice to the root logger
        try:
            # Seven-bit weights, because eight overflow on processors without VNNI.
            quantize_dynamic(path, path, ["MatMul"], per_channel=True, reduce_range=True, weight_type=QuantType.QInt8)
        finally:
            logging.disable(logging.NOTSET)
