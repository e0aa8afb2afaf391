"""SetFit and model2vec on the first fold of `make bench`, from the same checkpoint, in processor time.

SetFit needs an older transformers than clausule's training does, so run this in an environment of its own:
`pip install . setfit "model2vec[distill]" pandas pyarrow scikit-learn`. `make bench` writes the input.
"""

import json
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
import torch
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from clausule.learning.metrics import Scorer
from clausule.learning.settings import LabelSettings
from clausule.models.device import mixed_precision, reduced_precision

FIRST_FOLD = Path(__file__).parent / "results-first-fold.json"
SETFIT_STEPS = 150
CPU = torch.device("cpu")

Encode = Callable[[list[str]], np.ndarray]


def setfit(checkpoint: str, texts: list[str], labels: list[str]) -> Encode:
    from datasets import Dataset
    from setfit import SetFitModel, Trainer, TrainingArguments

    model = SetFitModel.from_pretrained(checkpoint)
    model.model_body[0].auto_model.get_input_embeddings().requires_grad_(False)  # as for `Trainer`
    with TemporaryDirectory() as scratch:
        quiet = {"output_dir": scratch, "save_strategy": "no", "report_to": "none", "show_progress_bar": False}
        arguments = TrainingArguments(max_steps=SETFIT_STEPS, num_iterations=1, body_learning_rate=5e-5, **quiet)
        trainer = Trainer(model, arguments, Dataset.from_dict({"text": texts, "label": labels}))
        with mixed_precision(CPU):
            trainer.train_embeddings(texts, pd.factorize(np.array(labels))[0].tolist(), args=arguments)
    return model.encode


def model2vec(checkpoint: str, texts: list[str], labels: list[str]) -> Encode:
    from model2vec.distill import distill_from_model
    from transformers import AutoModel, AutoTokenizer

    model = AutoModel.from_pretrained(checkpoint, dtype=reduced_precision(CPU) or torch.float32)
    return distill_from_model(model, AutoTokenizer.from_pretrained(checkpoint), pca_dims=256, device="cpu").encode


def main() -> None:
    fold = json.loads(FIRST_FOLD.read_bytes())
    learned, unseen = pd.DataFrame(fold["learned"]), pd.DataFrame(fold["unseen"])
    scorer = Scorer(unseen, LabelSettings(**fold["labels"]))
    for prepare in [each for each in (setfit, model2vec) if each.__name__ in sys.argv[1:] or not sys.argv[1:]]:
        started = time.process_time()
        encode = prepare(fold["checkpoint"], learned["marked"].tolist(), learned["label"].tolist())
        prepared = time.process_time()
        head = make_pipeline(StandardScaler(), LogisticRegression(C=0.1, max_iter=500))
        head.fit(encode(learned["marked"].tolist()), learned["label"])
        trained = time.process_time()
        predicted = head.predict(encode(unseen["marked"].tolist()))
        figures = {
            "clauses_per_second": round(len(unseen) / (time.process_time() - trained)),
            "encoder_seconds": round(prepared - started, 1),
            "head_seconds": round(trained - prepared, 1),
            "weighted_f1": round(scorer.scores(predicted)["weighted_f1"], 4),
        }
        print(json.dumps({prepare.__name__: figures}), flush=True)


if __name__ == "__main__":
    main()
