"""A frozen encoder under an SVM: with a few dozen relevant documents there is too little to train layers on."""

from typing import Self

import numpy as np
import torch
from sklearn.svm import LinearSVC

from clausule.models.contract import Examples
from clausule.models.linear.member import SHARPNESS
from clausule.models.transformer.member import TransformerMember


class Probe(TransformerMember):
    """The SVM becomes the network's head, so the member is saved and served like any other transformer."""

    def fit(self, examples: Examples) -> Self:
        self._build_top(self._load_pretrained(), examples.labels, [])
        self.history = []
        chunks = self.encoder.encode(examples.records)
        parts = [
            np.split(states.astype(np.float32), [chunk.text_start])[::-1]
            for chunk, states in zip(chunks, self.frozen.get([chunk.ids for chunk in chunks]), strict=True)
        ]
        # The head's first two inputs: the mean state of the passages, and that of the title.
        means = np.array([[part.mean(axis=0) for part in each] for each in parts])
        scale = np.linalg.norm(means, axis=2).mean(axis=0)[:, None]
        centre = means.mean(axis=0)
        svm = LinearSVC(loss="hinge", class_weight="balanced", dual=True, tol=0.1, random_state=self.seed)
        svm.fit(((means - centre) / scale).reshape(len(means), -1), examples.targets[[each.record for each in chunks]])
        weights = (svm.coef_.reshape(centre.shape) / scale).ravel()

        head = self.top.head
        with torch.no_grad():
            head.weight.zero_()
            head.bias.zero_()
            head.weight[1, : len(weights)] = torch.tensor(SHARPNESS * weights)
            head.bias[1] = SHARPNESS * float(svm.intercept_[0] - weights @ centre.ravel())
        return self
