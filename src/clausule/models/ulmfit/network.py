"""fastai's AWD-LSTM, under a language-model decoder or a concat-pooling head."""

from typing import Any

import torch
from fastai.text.models.awdlstm import AWD_LSTM, awd_lstm_clas_config, awd_lstm_lm_config
from fastai.text.models.core import LinearDecoder, PoolingLinearClassifier
from torch import Tensor, nn

from clausule.models.settings import UlmfitSettings
from clausule.models.ulmfit.vocabulary import PADDING

LayerGroups = list[list[nn.Parameter]]


def new_encoder(vocabulary_size: int, settings: UlmfitSettings) -> Any:
    return AWD_LSTM(vocabulary_size, settings.embedding_size, settings.hidden_size, settings.layers, PADDING)


class Network(nn.Module):
    rates: dict[str, Any]
    output_dropout: Any

    def __init__(self, encoder: Any) -> None:
        super().__init__()
        self.encoder = encoder

    def reset(self) -> None:
        self.encoder.reset()

    def set_dropout(self, multiplier: float) -> None:
        """Scale the five dropout rates together, keeping the ratios that ULMFiT found."""
        self.output_dropout.p = multiplier * self.rates["output_p"]
        self.encoder.input_dp.p = multiplier * self.rates["input_p"]
        self.encoder.encoder_dp.embed_p = multiplier * self.rates["embed_p"]
        for layer, dropout in zip(self.encoder.rnns, self.encoder.hidden_dps, strict=True):
            layer.weight_p = multiplier * self.rates["weight_p"]
            dropout.p = multiplier * self.rates["hidden_p"]

    def layer_groups(self) -> LayerGroups:
        """From input to output: the units of gradual unfreezing and discriminative rates."""
        raise NotImplementedError

    def _recurrent_groups(self) -> LayerGroups:
        return [list(layer.parameters()) for layer in self.encoder.rnns]


class LanguageModel(Network):
    rates = awd_lstm_lm_config

    def __init__(self, encoder: Any) -> None:
        super().__init__(encoder)
        self.decoder = LinearDecoder(encoder.encoder.num_embeddings, encoder.emb_sz, tie_encoder=encoder.encoder)
        self.output_dropout = self.decoder.output_dp

    def forward(self, ids: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        return self.decoder(self.encoder(ids))

    def layer_groups(self) -> LayerGroups:
        return [*self._recurrent_groups(), list(self.decoder.parameters())]


class TextClassifier(Network):
    rates = awd_lstm_clas_config

    def __init__(self, encoder: Any, classes: int, settings: UlmfitSettings) -> None:
        super().__init__(encoder)
        sizes = [3 * encoder.emb_sz, settings.head_size, classes]
        self.head = PoolingLinearClassifier(sizes, [self.rates["output_p"], 0.1], bptt=settings.max_tokens)
        self.output_dropout = next(each for each in self.head.modules() if isinstance(each, nn.Dropout))

    def forward(self, ids: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        # Padding comes after the text, where it cannot reach the states that are pooled.
        self.reset()
        return self.head((self.encoder(ids), ids == PADDING))

    def layer_groups(self) -> LayerGroups:
        return [list(self.encoder.encoder.parameters()), *self._recurrent_groups(), list(self.head.parameters())]


class PlainClassifier(nn.Module):
    """A trained classifier in plain torch layers, for one unpadded text. fastai's wrappers cannot be exported."""

    def __init__(self, trained: TextClassifier) -> None:
        super().__init__()
        self.embedding = trained.encoder.encoder
        self.head = trained.head.layers
        self.layers = nn.ModuleList()
        for wrapped in trained.encoder.rnns:
            layer = nn.LSTM(wrapped.module.input_size, wrapped.module.hidden_size, batch_first=True)
            layer.load_state_dict({**wrapped.module.state_dict(), "weight_hh_l0": wrapped.weight_hh_l0_raw})
            self.layers.append(layer)

    def forward(self, ids: Tensor) -> Tensor:
        states = self.embedding(ids)
        for layer in self.layers:
            states, _ = layer(states)
        return self.head(torch.cat([states[:, -1], states.max(dim=1).values, states.mean(dim=1)], dim=1))
