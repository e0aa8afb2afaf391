"""The baseline: latent Dirichlet allocation (de Ronde 2021, sections 4.1 and 5.2 and Appendix C)."""

import logging
import re
from collections.abc import Callable, Collection

import numpy as np
import pandas as pd
import Stemmer
from sklearn.decomposition import LatentDirichletAllocation
from sklearn.feature_extraction.text import TfidfVectorizer

from clausule.case_law.archive import Archive
from clausule.case_law.settings import CaseLawSettings, TopicSettings
from clausule.case_law.training import shuffled
from clausule.errors import ClausuleError, did_you_mean
from clausule.keywords.words import fold

TOP_WORDS = 10
UNKNOWN = "unknown"
TOPIC_COLUMNS = ["topic", "area", "rulings", "words"]

_WORD = re.compile(r"[^\W\d_]+")

logger = logging.getLogger(__name__)


def model_topics(
    archive: Archive, weak: pd.DataFrame, asked: Collection[str], settings: CaseLawSettings, seed: int
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The topics of a sample of the rulings in `weak`, and the area and confidence that they give the `asked` ones."""
    options = settings.lda
    sample = shuffled(weak, "topics", seed).head(options.max_rulings)["id"]
    labels = weak.loc[weak["id"].isin(sample), "cues"].to_numpy(dtype=object)
    is_weighted = options.weighting == "tf_idf"
    vectorizer = TfidfVectorizer(
        analyzer=stem_splitter(options),
        min_df=min(options.min_rulings, max(2, len(sample) // 20)),  # or a small archive would keep no word
        max_df=options.max_share,
        use_idf=is_weighted,
        norm="l2" if is_weighted else None,
    )
    try:
        matrix = vectorizer.fit_transform(ruling.text for ruling in archive.rulings(sample))
    except ValueError:
        logger.warning("There is no LDA baseline: no word of %d rulings passes its frequency filters.", len(sample))
        return pd.DataFrame(columns=TOPIC_COLUMNS), pd.DataFrame(columns=["id", "label", "confidence"])
    model = LatentDirichletAllocation(  # both priors are 1 / topics by default
        options.topics or len(settings.areas),
        learning_method="online",
        learning_decay=0.5,
        learning_offset=1.0,
        max_iter=options.passes,
        batch_size=options.batch_size,
        max_doc_update_iter=50,
        random_state=seed,
    )
    best = model.fit_transform(matrix).argmax(axis=1)
    words, numbers = vectorizer.get_feature_names_out(), range(model.n_components)
    areas = [options.areas.get(str(topic + 1)) or _commonest(labels[best == topic]) for topic in numbers]
    topics = [
        (topic + 1, areas[topic], int((best == topic).sum()), ", ".join(words[np.argsort(-weights)[:TOP_WORDS]]))
        for topic, weights in enumerate(model.components_)
    ]
    answers = []
    for ruling in archive.rulings(asked):
        shares = model.transform(vectorizer.transform([ruling.text]))[0]
        answers.append((ruling.id, areas[shares.argmax()], shares.max()))
    return pd.DataFrame(topics, columns=TOPIC_COLUMNS), pd.DataFrame(answers, columns=["id", "label", "confidence"])


def stem_splitter(options: TopicSettings) -> Callable[[str], list[str]]:
    if options.stemmer not in Stemmer.algorithms():
        hint = did_you_mean(options.stemmer, Stemmer.algorithms())
        raise ClausuleError(f"The setting 'case_law.lda.stemmer' cannot be '{options.stemmer}'.{hint}")
    stemmer, stop_words = Stemmer.Stemmer(options.stemmer, 100_000), set(map(fold, options.stop_words.split()))

    def split(text: str) -> list[str]:
        words = map(fold, _WORD.findall(text))
        return stemmer.stemWords(
            [word for word in words if len(word) >= options.min_letters and word not in stop_words]
        )

    return split


def _commonest(labels: np.ndarray) -> str:
    """The thesis read each topic's words to name it. Here its rulings' weak labels vote."""
    names, counts = np.unique(labels[labels != ""], return_counts=True)
    return names[counts.argmax()] if len(names) else UNKNOWN
