import re
from pathlib import Path

import pytest

from clausule.errors import ClausuleError
from clausule.review.playbook import load_playbook
from clausule.review.verdicts import judge
from tests.review.playbook_examples import classes, contract, shipped

CLASSES = ["audit-zelf", "audit-derde", "NA", "1", "no"]
RULE = "rules:\n  mine:\n    classes: audit-zelf\n    verdict: not ok\n    reason: Eén cliënt.\n"


def load(tmp_path, text, encoding="utf-8", known=CLASSES):
    path = tmp_path / "mijn regels é.yml"
    path.write_bytes(text.encode(encoding))
    return load_playbook(path, known)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_files_as_windows_saves_them(tmp_path, encoding):
    playbook = load(tmp_path, RULE.replace("\n", "\r\n"), encoding)
    assert playbook.name == "mijn regels é"
    assert playbook.rules == load(tmp_path, RULE).rules
    assert playbook.rules["mine"].reason["en"] == "Eén cliënt."


def test_case_and_spacing_do_not_matter_and_odd_classes_stay_text(tmp_path):
    rule = load(tmp_path, "Rules:\n  a:\n    Classes: [AUDIT-* , na, 1, no]\n    Verdict: Not-OK\n    reason: x").rules[
        "a"
    ]
    assert (rule.classes, rule.verdict) == (("audit-zelf", "audit-derde", "na", "1", "no"), "not_ok")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            RULE.replace("audit-zelf", "audit-self"),
            "mine: the model has no class 'audit-self'. Did you mean 'audit-zelf'",
        ),
        (RULE.replace("audit-zelf", "retour-*"), "mine: the model has no class 'retour-*'"),
        (RULE.replace("verdict", "verdikt"), "mine: unknown key 'verdikt'. Did you mean 'verdict'"),
        (RULE.replace("not ok", "alerd"), "mine: 'alerd' is no verdict. Did you mean 'alert'"),
        (RULE.replace("rules", "rulez"), "unknown key 'rulez'. Did you mean 'rules'"),
        (RULE + "    severity: hig", "mine: 'hig' is no severity. Did you mean 'high'"),
        (RULE + "    verdict: ok", "rules > mine: 'verdict' is there twice, on lines 4 and 6"),
        (RULE + "    Verdict: ok", "mine: a key is there twice"),
        (RULE + RULE.removeprefix("rules:\n"), "'mine' is there twice, on lines 2 and 6"),
        (RULE.replace("    classes: audit-zelf\n", ""), "mine: give classes, keywords or both"),
        (RULE.replace("Eén cliënt.", "{nl: Nee}"), "mine > reason: 'en' is missing"),
        (RULE + "    keywords:", "mine > keywords: the list is empty"),
        (RULE + "    keywords: *kosten", "line 6: a value starts with *"),
        (RULE + "    keywords: kost(en)?", "mine: the keyword 'kost(en)?' holds '?'"),
        (RULE + "    keywords: ko*sten", "mine: The keyword 'ko*sten' has a stray *"),
        (
            RULE + "    keywords: <hedg>\nwords: {hedge: soms}",
            "mine: there is no word list 'hedg'. Did you mean 'hedge'",
        ),
        (RULE + "    keywords: <a>\nwords: {a: <a>}", "contains itself"),
        (RULE + "    keywords: " + "<a> " * 13 + "\nwords: {a: 'x y, y z'}", "spellings"),
        (RULE + "switch_off: mien", "nothing is called 'mien'. Did you mean 'mine'"),
        (RULE + "based_on: mijn regels é.yml", "is based on itself"),
        (RULE.replace("    verdict", "\tverdict"), "Indent with spaces"),
        ("", "has no rules"),
        ("Gewoon een brief.", "write 'key: value' lines"),
        ("[" * 2_000, "is not a playbook"),
        ("#" * 1_000_001, "is over 1,000,000 bytes"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_mistake_is_named_with_its_file(tmp_path, text, message):
    with pytest.raises(ClausuleError, match=re.escape(message)) as error:
        load(tmp_path, text)
    assert "mijn regels é.yml" in str(error.value)


def test_an_unknown_name_offers_the_nearest():
    with pytest.raises(ClausuleError, match="Did you mean 'controller'"):
        load_playbook("controler", CLASSES)


def test_every_class_but_the_leftovers_is_named_by_a_rule():
    for name in ("controller", "processor"):
        rules = shipped(name).rules.values()
        assert {label for rule in rules for label in rule.classes} == set(classes())
        by_class_alone = {label for rule in rules if not rule.keywords for label in rule.classes}
        assert not by_class_alone & {"compliance-present", "considerans-present"}


def test_the_manuals_example_changes_a_shipped_playbook(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "playbooks.md").read_text(encoding="utf-8")
    playbook = load(tmp_path, re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)[0], known=classes())
    lines = contract(
        ("datalek-48uur", "1.1 Verwerker meldt een lek binnen 48 uur."),
        ("beveiliging-present", "1.2 Verwerker mag testen met echte patiëntgegevens."),
        ("retour-vernietigen", "1.3 Na afloop wist Verwerker alles."),
        ("doorgifte-toegestaan", "1.4 Doorgifte staat Verwerker vrij."),
    )
    judge(lines, playbook, "nl")
    assert [line.verdict for line in lines] == ["ok", "not_ok", "not_assessed", "not_ok"]
