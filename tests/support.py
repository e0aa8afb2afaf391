"""Builders for test data, checkpoints and projects."""

import multiprocessing
import os
import random
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import NamedTemporaryFile

import pandas as pd
import yaml

REPOSITORY = Path(__file__).parent.parent
STARTER = REPOSITORY / "data" / "01_raw" / "clauses"
SAMPLE = REPOSITORY / "data" / "01_raw" / "contracts" / "voorbeeld.docx"

SLOW_LIBRARIES = [
    *("pandas", "pyarrow.parquet", "matplotlib.figure", "omegaconf", "dynaconf", "onnxruntime.quantization"),
    *("sklearn.svm", "sklearn.discriminant_analysis", "sklearn.feature_extraction.text"),
    *("fastai.text.all", "transformers.models.bert.modeling_bert", "transformers.models.auto.tokenization_auto"),
]

TOPICS = {
    "geheimhouding-present": ("Geheimhouding", "geheim vertrouwelijk zwijgen personeel"),
    "audit-zelf": ("Audit", "audit zelf inspecteren bezoek"),
    "audit-derde": ("Audit", "audit onafhankelijke deskundige rapport"),
    "datalek-24uur": ("Datalekken", "datalek melden inbreuk incident"),
    "compliance-present": ("Overig", "begrippen instructie wet betekenis"),
}
FILLER = "de het een verwerker klant zal steeds deze gegevens voor met van bij ook daarna tijdig aan op in"


def toy_lines(contracts=12, seed=0):
    """Contracts whose classes are easy to learn, and that are no near-copies of each other."""
    draw, rows = random.Random(seed), []
    for contract in range(contracts):
        document = f"contract-{contract:02}"
        for article, (label, (heading, words)) in enumerate(TOPICS.items(), start=1):
            rows.append((document, f"Artikel {article} {heading}", ""))
            for clause in (1, 2, 3):
                text = draw.sample(words.split(), 3) + draw.sample(FILLER.split(), draw.randint(2, 8))
                draw.shuffle(text)
                ending = " binnen 24 uur." if label == "datalek-24uur" else "."
                rows.append((document, f"{article}.{clause} {' '.join(text).capitalize()}{ending}", label))
        rows.append((document, "Handtekening: ________", ""))
    return pd.DataFrame(rows, columns=["document", "text", "label"])


def make_checkpoint(folder, family, texts):
    """A tiny checkpoint of type bert, roberta, xlnet or xlm, with random weights."""
    import torch
    from transformers import AutoConfig, AutoModel, BertTokenizer, RobertaTokenizer, XLNetTokenizer

    folder.mkdir(parents=True, exist_ok=True)
    if family == "xlm":
        size, padding = _write_xlm_vocabulary(folder, texts), 2
    else:
        blank = {"bert": BertTokenizer, "roberta": RobertaTokenizer, "xlnet": XLNetTokenizer}[family]()
        tokenizer = blank.train_new_from_iterator([list(texts)], vocab_size=600, show_progress=False)
        tokenizer.save_pretrained(folder)
        size, padding = len(tokenizer), tokenizer.pad_token_id
    sizes = {
        "xlnet": {"d_model": 32, "d_inner": 64, "n_layer": 3, "n_head": 2, "d_head": 16},
        "xlm": {"emb_dim": 32, "n_layers": 3, "n_heads": 2, "max_position_embeddings": 66},
    }
    like_bert = {"hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 3, "num_attention_heads": 2}
    own = sizes.get(family, like_bert | {"max_position_embeddings": 66})
    torch.manual_seed(0)
    config = AutoConfig.for_model(family, vocab_size=size, pad_token_id=padding, **own)
    AutoModel.from_config(config).save_pretrained(folder)
    return folder


def _write_xlm_vocabulary(folder, texts):
    from tokenizers import CharBPETokenizer

    pieces = CharBPETokenizer(lowercase=True)
    pieces.train_from_iterator(texts, 600, special_tokens=["<s>", "</s>", "<pad>", "<unk>"], show_progress=False)
    pieces.save_model(str(folder))
    merges = (folder / "merges.txt").read_text().splitlines()[1:]
    (folder / "merges.txt").write_text("".join(f"{pair} 1\n" for pair in merges))  # XLM adds a count
    return pieces.get_vocab_size()


def tiny_models(checkpoint):
    return {
        "linear": {"kind": "linear", "bare_model": False},
        "tiny": {"kind": "transformer", "checkpoint": str(checkpoint), "trained_layers": 1, "min_steps": 60},
        "lstm": {
            "kind": "ulmfit",
            "embedding_size": 16,
            "hidden_size": 24,
            "layers": 2,
            "head_size": 16,
            "batch_size": 16,
            "classifier": [
                {"epochs": 1, "learning_rate": 0.01, "unfrozen": 1},
                {"epochs": 6, "learning_rate": 0.03, "dropout": 0.1},
            ],
        },
    }


def make_project(folder, checkpoint="", lines=None, **parameters):
    """The repository's own configuration, with small data and small models."""
    shutil.copytree(REPOSITORY / "conf", folder / "conf", ignore=shutil.ignore_patterns("local"))
    shutil.copy(REPOSITORY / "pyproject.toml", folder)
    for name in ("src", "conf/local", "data/01_raw/clauses"):
        (folder / name).mkdir(parents=True)
    (toy_lines() if lines is None else lines).to_csv(folder / "data/01_raw/clauses/lines.csv", index=False)
    models = tiny_models(checkpoint)
    defaults = {"members": list(models), "models": models, "partition": {"folds": 3}, "stack": {"drop_members": False}}
    (folder / "conf/local/parameters.yml").write_text(yaml.safe_dump(defaults | parameters))
    return folder


def kedro_command(*arguments):
    return [sys.executable, "-m", "kedro", "run", *arguments]


def run_kedro(project, *arguments):
    with NamedTemporaryFile("r", encoding="utf-8") as log:
        run = start_kedro(project, *arguments, log=log.name)
        run.join()
        return subprocess.CompletedProcess(arguments, run.exitcode, log.read())


def start_kedro(project, *arguments, log=os.devnull, before=None, preload=True):
    """`kedro run` in a process of its own, forked from one that has imported the slow libraries. It calls `before`."""
    multiprocessing.set_forkserver_preload(SLOW_LIBRARIES)
    can_fork = "forkserver" in multiprocessing.get_all_start_methods()
    context = multiprocessing.get_context("forkserver" if preload and can_fork else "spawn")
    run = context.Process(target=_kedro, args=(project, arguments, dict(os.environ), log, before))
    run.start()
    return run


def _kedro(project, arguments, environment, log, before):
    os.chdir(project)
    os.environ.clear()
    os.environ.update(environment)
    for stream in (1, 2):
        os.dup2(os.open(log, os.O_WRONLY | os.O_APPEND), stream)
    sys.argv = ["kedro", "run", *arguments]
    if before:
        before()
    from kedro.framework.cli import main

    main()
