"""Group contracts that must stay on one side of a split."""

import pandas as pd
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

SHINGLE_WORDS = 5
CONTRACTS_AT_ONCE = 500


def group_contracts(clauses: pd.DataFrame, overlap: float) -> pd.Series:
    """A group number for each row. Contracts join through a named family or, lacking one, as near-copies."""
    contracts = clauses.groupby("document").agg(text=("text", " ".join), family=("family", "first"))
    families = contracts["family"].tolist()
    first_of = {family: position for position, family in enumerate(families)}
    pairs = [(position, first_of[family] if family else position) for position, family in enumerate(families)]
    if not all(families):
        near = _near_copies(contracts["text"].tolist(), overlap)
        pairs += [(one, other) for one, other in near if not (families[one] and families[other])]
    links = coo_array(([1] * len(pairs), tuple(zip(*pairs, strict=True))), shape=(len(families),) * 2)
    groups = connected_components(links, directed=False)[1]
    return clauses["document"].map(dict(zip(contracts.index, groups, strict=True)))


def _near_copies(texts: list[str], overlap: float) -> list[tuple[int, int]]:
    """Pairs whose five-word runs overlap by at least this Dice coefficient."""
    from sklearn.feature_extraction.text import HashingVectorizer

    vectorizer = HashingVectorizer(
        ngram_range=(SHINGLE_WORDS, SHINGLE_WORDS), n_features=2**24, binary=True, norm=None, alternate_sign=False
    )
    shingles = vectorizer.transform(texts)
    sizes, transposed = shingles.getnnz(axis=1), shingles.T.tocsr()
    pairs: list[tuple[int, int]] = []
    for start in range(0, len(texts), CONTRACTS_AT_ONCE):
        shared = (shingles[start : start + CONTRACTS_AT_ONCE] @ transposed).tocoo()
        near = 2 * shared.data >= overlap * (sizes[shared.row + start] + sizes[shared.col])
        pairs += zip(shared.row[near] + start, shared.col[near], strict=True)
    return pairs
