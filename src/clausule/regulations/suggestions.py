"""Words that would have led the passage selection to the documents that were missed."""

import numpy as np
import pandas as pd
from sklearn.feature_extraction.text import CountVectorizer

from clausule.regulations.corpus import IRRELEVANT, RELEVANT
from clausule.regulations.dictionary import Dictionary
from clausule.regulations.preprocessing import stop_words
from clausule.regulations.settings import TextSettings

PER_DOCUMENT = 5
MIN_USES = 3
MAX_IRRELEVANT_SHARE = 0.1
COLUMNS = ["keyword", "document", "uses", "relevant_documents", "irrelevant_documents"]


def suggest_keywords(
    documents: pd.DataFrame, missed: list[str], dictionary: Dictionary, settings: TextSettings
) -> pd.DataFrame:
    """For each missed document, words and pairs that it uses often, other relevant ones share, and few others have."""
    if not missed:
        return pd.DataFrame(columns=COLUMNS)
    labelled = documents[(documents["label"] != "") & (documents["text"] != "")].set_index("id")
    dropped = stop_words(settings)
    counter = CountVectorizer(ngram_range=(1, 2), token_pattern=r"[^\W\d_]+|[^\w\s-]|\d+")
    uses = counter.fit_transform(labelled.loc[missed, "text"])
    terms = counter.get_feature_names_out()
    is_term = np.array(
        [all(len(word) > 2 and word.isalpha() and word not in dropped for word in term.split()) for term in terms]
    )
    present = counter.transform(labelled["text"]) > 0
    relevant, irrelevant = (present.T @ (labelled["label"] == label).to_numpy(int) for label in (RELEVANT, IRRELEVANT))
    is_rare = irrelevant <= MAX_IRRELEVANT_SHARE * (labelled["label"] == IRRELEVANT).sum()

    rows = []
    for position, document in enumerate(missed):
        own = uses[position].toarray().ravel()
        merit = np.log1p(own) * relevant / (relevant + irrelevant + 1) * (is_term & is_rare & (own >= MIN_USES))
        chosen: list[int] = []
        for term in np.argsort(-merit, kind="stable")[: np.count_nonzero(merit)]:
            is_repeat = any(set(terms[term].split()) & set(terms[other].split()) for other in chosen)
            if not is_repeat and not dictionary.find(terms[term]):
                chosen.append(term)
            if len(chosen) == PER_DOCUMENT:
                break
        rows += [(terms[term], document, own[term], relevant[term], irrelevant[term]) for term in chosen]
    return pd.DataFrame(rows, columns=COLUMNS)
