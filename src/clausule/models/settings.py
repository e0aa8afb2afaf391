"""The settings of each kind of model. docs/settings.md explains them."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt

Share = Annotated[float, Field(gt=0, lt=1)]
Probability = Annotated[float, Field(ge=0, lt=1)]


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)


class LinearSettings(Settings):
    kind: Literal["linear"] = "linear"
    c: PositiveFloat = 1.0
    character_weight: NonNegativeFloat = 1.0
    heading_weight: NonNegativeFloat = 0.75
    lead_in_weight: NonNegativeFloat = 0.6
    neighbour_weight: NonNegativeFloat = 0.4
    topic_weight: NonNegativeFloat = 0.5
    bare_model: bool = False


class TransformerSettings(Settings):
    kind: Literal["transformer"] = "transformer"
    checkpoint: str
    revision: str = "main"
    used_layers: PositiveInt | Literal["all"] = "all"
    trained_layers: NonNegativeInt | Literal["all"] = 2
    max_tokens: Annotated[int, Field(ge=16)] = 256
    max_chunks: PositiveInt = 1
    attention_window: Annotated[int, Field(ge=4, multiple_of=2)] | None = None
    pooling: Literal["mean_max", "first"] = "mean_max"
    epochs: PositiveInt = 3
    min_steps: NonNegativeInt = 400
    batch_size: PositiveInt = 16
    learning_rate: PositiveFloat = 5e-4
    head_learning_rate: PositiveFloat = 2e-3
    token_learning_rate: NonNegativeFloat = 2e-2
    warmup_share: Probability = 0.1
    dropout: Probability = 0.0
    token_dropout: Probability = 0.15
    label_smoothing: Probability = 0.05
    class_balance: NonNegativeFloat = 0.3
    topic_weight: NonNegativeFloat = 1.0
    weight_decay: NonNegativeFloat = 0.01
    weight_decay_step: NonNegativeFloat = 0.0
    max_weight_decay: NonNegativeFloat = 1.0
    plateau_factor: Annotated[float, Field(gt=0, le=1)] = 1.0
    patience: PositiveInt = 2
    validation_share: Share = 0.05
    last_epoch_on_all: bool = True


class Stage(Settings):
    """One flat-cosine cycle of ULMFiT."""

    epochs: PositiveInt
    learning_rate: PositiveFloat
    find_rate: bool = False  # if so, `learning_rate` is the floor
    unfrozen: PositiveInt | Literal["all"] = "all"  # layer groups, counted from the output
    dropout: Annotated[float, Field(ge=0, lt=2)] = 0.5  # times fastai's five dropout rates
    weight_decay: NonNegativeFloat = 0.01


class UlmfitSettings(Settings):
    kind: Literal["ulmfit"] = "ulmfit"
    pretrained: str | None = None
    embedding_size: PositiveInt = 96
    hidden_size: PositiveInt = 128
    layers: PositiveInt = 1
    head_size: PositiveInt = 128
    max_tokens: Annotated[int, Field(ge=16)] = 256
    batch_size: Annotated[int, Field(ge=2)] = 32
    sequence_length: Annotated[int, Field(ge=2)] = 32
    rate_ratio: Annotated[float, Field(ge=1)] = 1.3
    activation_penalty: NonNegativeFloat = 2.0
    temporal_penalty: NonNegativeFloat = 1.0
    patience: PositiveInt = 3
    validation_share: Share = 0.05
    language_model: list[Stage] = [Stage(epochs=1, learning_rate=1e-2)]
    classifier: Annotated[list[Stage], Field(min_length=1)] = [
        Stage(epochs=1, learning_rate=1e-2, unfrozen=2, find_rate=True),
        Stage(epochs=5, learning_rate=1.5e-2, dropout=0.3),
    ]


class PretrainingSettings(Settings):
    path: str = "data/01_raw/texts"
    model: str = "ulmfit"
    max_tokens: PositiveInt = 20_000_000
    vocabulary_size: PositiveInt = 15_000
    stages: Annotated[list[Stage], Field(min_length=1)] = [Stage(epochs=1, learning_rate=1e-2, dropout=0.1)]


ModelSettings = Annotated[LinearSettings | TransformerSettings | UlmfitSettings, Field(discriminator="kind")]
