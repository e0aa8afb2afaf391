"""Give each clause its findings and its verdict."""

from collections.abc import Iterable

from clausule.documents.blocks import CELL_SEPARATOR
from clausule.review.evidence import SearchedLine, cite, clauses_in, search
from clausule.review.playbook import Playbook
from clausule.review.results import VERDICTS, Finding, Language, ReviewedLine, Verdict

FLAGGED: tuple[Verdict, ...] = ("alert", "not_ok")
# A clause is not ok if classes that would be flagged hold this much of the probability.
FLAGGED_SHARE = 0.02

_SEVERITIES = (None, "low", "medium", "high")
_REASONS = {
    "unsure": {
        "nl": "Het model twijfelt over de soort bepaling; lees haar zelf.",
        "en": "The model is unsure what kind of clause this is; read it yourself.",
    },
    "runner-up": {
        "nl": "Dit kan ook {label} zijn, en dan geldt: {reason}",
        "en": "This may also be {label}, in which case: {reason}",
    },
    "lead-in": {
        "nl": "Dit onderdeel hoort bij een aanhef met een bezwaar: {reason}",
        "en": "This item completes a lead-in that is flagged: {reason}",
    },
    "items": {
        "nl": "Deze aanhef krijgt het slechtste oordeel van de onderdelen eronder: zie {places}.",
        "en": "This lead-in takes the worst verdict of its items: see {places}.",
    },
}


def judge(lines: list[ReviewedLine], playbook: Playbook, language: Language) -> None:
    """Fill `findings` and `verdict` of every clause."""
    clauses = clauses_in(search(lines, playbook.matcher))
    items: dict[int, list[ReviewedLine]] = {}
    # Lead-ins come before their items, so faults pass down in this loop and up in the next.
    for clause in clauses:
        line = clause.line
        findings = _apply_rules(clause, line.label, playbook, language)
        if line.lead_in is not None:
            items.setdefault(line.lead_in, []).append(line)
            findings += _from_lead_in(line, lines[line.lead_in], findings, language)
        if _worst(findings) not in FLAGGED:
            findings += _doubts(clause, bool(findings), playbook, language)
        _settle(line, findings)
    for clause in reversed(clauses):
        _take_worst_item(clause.line, items.get(clause.position, []), language)


def _apply_rules(clause: SearchedLine, label: str, playbook: Playbook, language: Language) -> list[Finding]:
    findings = []
    for name, rule in playbook.rules.items():
        if (matched := clause.meets(rule, label)) is not None:
            severity = rule.severity if rule.verdict in FLAGGED else None
            findings.append(Finding(name, rule.verdict, severity, rule.reason[language], rule.fallback, matched))
    return _worst_first(findings)


def _from_lead_in(item: ReviewedLine, lead_in: ReviewedLine, own: list[Finding], language: Language) -> list[Finding]:
    is_separate_table = CELL_SEPARATOR in item.text and not lead_in.text.endswith(":")
    if lead_in.verdict not in FLAGGED or is_separate_table:
        return []
    cause = lead_in.findings[0]
    is_minor_matter_of_class = cause.severity == "low" and not cause.matched and cause.rule != "lead-in"
    if is_minor_matter_of_class or any(finding.rule == cause.rule for finding in own):
        return []
    reason = cause.reason if cause.rule == "lead-in" else _REASONS["lead-in"][language].format(reason=cause.reason)
    return [Finding("lead-in", "alert", cause.severity, reason)]


def _doubts(clause: SearchedLine, is_judged: bool, playbook: Playbook, language: Language) -> list[Finding]:
    line = clause.line
    doubts, share = [], 0.0
    for label, probability in line.runners_up:
        findings = _apply_rules(clause, label, playbook, language)
        if _worst(findings) in FLAGGED:
            share += probability
            reason = _REASONS["runner-up"][language].format(label=label, reason=findings[0].reason)
            doubts.append(Finding("runner-up", "unsure", None, reason))
    if line.unsure and (is_judged or doubts):
        return [Finding("unsure", "unsure", None, _REASONS["unsure"][language]), *doubts[:1]]
    return doubts[:1] if share >= FLAGGED_SHARE else []


def _take_worst_item(lead_in: ReviewedLine, items: list[ReviewedLine], language: Language) -> None:
    verdict = _worst(items)
    if items and VERDICTS.index(verdict) > VERDICTS.index(lead_in.verdict):
        worst = [item for item in items if item.verdict == verdict]
        severities = [item.findings[0].severity for item in worst if item.findings]
        reason = _REASONS["items"][language].format(places=cite(worst, language))
        finding = Finding("items", verdict, max(severities, key=_SEVERITIES.index, default=None), reason)
        _settle(lead_in, [*lead_in.findings, finding])


def _settle(line: ReviewedLine, findings: list[Finding]) -> None:
    line.findings, line.verdict = _worst_first(findings), _worst(findings)


def _worst(judged: Iterable[Finding | ReviewedLine]) -> Verdict:
    verdicts: list[Verdict] = [each.verdict for each in judged]
    return max(verdicts, key=VERDICTS.index) if verdicts else "not_assessed"


def _worst_first(findings: list[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda each: (-VERDICTS.index(each.verdict), -_SEVERITIES.index(each.severity)))
