from itertools import pairwise

import pytest
from pydantic import ValidationError

from clausule.case_law import fetching_client
from clausule.case_law.fetch_settings import FetchSettings
from clausule.case_law.fetching import JOURNAL, fetch
from clausule.case_law.fetching_search import search
from clausule.case_law.open_data import read_ruling_xml
from clausule.documents.folders import files_in
from clausule.errors import ClausuleError
from tests.case_law.open_data_examples import Service, document, ecli, serving
from tests.support import make_project, run_kedro

DOWN = (503, {}, b"")


@pytest.fixture
def service(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with serving(Service(9)) as running:
        yield running


def settings_for(service, **changes):
    usual = {"start": "2020-01-01", "end": "2020-12-31", "page_size": 4, "pause_seconds": 0, "retries": 2}
    return FetchSettings(url=service.url, **usual | changes)


def run(service, folder, **changes):
    service.requests.clear()
    settings = settings_for(service, **changes)
    return fetch(search(settings), settings, folder)


def saved(folder):
    return {read_ruling_xml(file).id for file in files_in(folder)}


def test_all_pages_are_fetched_with_a_pause_and_our_own_name(service, tmp_path):
    assert run(service, tmp_path, pause_seconds=0.02, courts="Hoge Raad der Nederlanden") == {"saved": 9}
    assert saved(tmp_path) == set(service.updated)
    assert (tmp_path / "ECLI_XX_TEST_2020_0.xml").read_bytes() == document(ecli(0))
    query = service.requests[0][1]
    assert query["subject"] == ["http://psi.rechtspraak.nl/rechtsgebied#bestuursrecht_belastingrecht"]
    assert query["creator"] == ["http://standaarden.overheid.nl/owms/terms/Hoge_Raad_der_Nederlanden"]
    assert (query["date"], query["return"]) == (["2020-01-01", "2020-12-31"], ["DOC"])
    assert all(agent.startswith("clausule") for *_, agent in service.requests)
    assert all(later[0] - earlier[0] >= 0.02 for earlier, later in pairwise(service.requests))


@pytest.mark.parametrize("moved", [1, 2, 4])
@pytest.mark.parametrize("is_removed", [False, True])
def test_nothing_is_missed_when_pages_shift(service, moved, is_removed):
    def shift():
        service.after_page = lambda: None
        for number in range(moved):
            (service.updated.pop if is_removed else service.change)(ecli(number))

    service.after_page = shift
    assert sorted(entry.ecli for entry in search(settings_for(service))) == [ecli(number) for number in range(9)]


def test_a_rerun_asks_only_for_what_is_new_changed_or_lost(service, tmp_path):
    run(service, tmp_path)
    with (tmp_path / JOURNAL).open("a") as journal:
        journal.write('\n{"ecli": "torn')
    service.change(ecli(2))
    service.change(ecli(20))
    (tmp_path / "ECLI_XX_TEST_2020_5.xml").unlink()
    assert run(service, tmp_path) == {"saved": 10}
    assert sorted(service.asked()) == [ecli(2), ecli(20), ecli(5)]
    run(service, tmp_path)
    assert service.asked() == []


def test_withdrawn_replaced_and_textless_rulings_leave_the_folder(service, tmp_path):
    run(service, tmp_path)
    service.deleted = {ecli(0): "doc", ecli(1): "ecli"}
    service.documents = {ecli(2): document(ecli(2), ""), ecli(3): document(ecli(3), "")}
    service.change(ecli(2))
    del service.updated[ecli(3)]
    assert run(service, tmp_path) == {"saved": 5, "withdrawn": 1, "replaced": 1, "without text": 2}
    assert saved(tmp_path) == {ecli(number) for number in range(4, 9)}
    assert sorted(service.asked()) == [ecli(2), ecli(3)]


def test_another_period_leaves_the_first_alone(service, tmp_path):
    run(service, tmp_path)
    service.updated = {}
    assert run(service, tmp_path, start="2020-06-01") == {}
    assert (len(saved(tmp_path)), service.asked()) == (9, [])


def test_passing_faults_are_retried_after_the_time_that_the_service_asks(service, tmp_path):
    cut_short = (200, {"Content-Length": 999}, b"<open")
    service.faults = {"zoeken": [(429, {"Retry-After": 1}, b"")], ecli(1): [DOWN, DOWN], ecli(2): [cut_short]}
    assert run(service, tmp_path) == {"saved": 9}
    assert service.requests[1][0] - service.requests[0][0] >= 1


@pytest.mark.parametrize("faults", [[DOWN] * 3, [(200, {}, b"<html>Onderhoud</html>")]])
def test_a_failure_spares_the_others_and_is_asked_again(service, tmp_path, faults):
    service.faults = {ecli(1): list(faults), ecli(2): [(404, {}, b"")]}
    with pytest.raises(ClausuleError, match=f"1 of 9 rulings were not fetched, such as {ecli(1)}"):
        run(service, tmp_path)
    assert len(saved(tmp_path)) == 7
    assert run(service, tmp_path) == {"saved": 9}
    assert sorted(service.asked()) == [ecli(1), ecli(2)]


def test_the_run_stops_when_all_fails_but_a_rerun_gets_past_it(service, tmp_path):
    service.faults = {ecli(number): [DOWN] * 9 for number in range(5)}
    with pytest.raises(ClausuleError, match="9 of 9"):
        run(service, tmp_path, retries=0)
    assert len(service.asked()) == 5
    with pytest.raises(ClausuleError, match="5 of 9"):
        run(service, tmp_path, retries=0)
    assert len(saved(tmp_path)) == 4


def test_an_id_that_is_no_ecli_names_no_file(service, tmp_path):
    service.updated = {"../elders": 1}
    assert run(service, tmp_path / "rulings") == {"not an ECLI": 1}
    assert (files_in(tmp_path), service.asked()) == ([], [])


@pytest.mark.parametrize(
    ("fault", "message"),
    [((400, {}, b""), "HTTP 400. Check the subjects"), ((200, {}, b"<html/>"), "not a list of rulings")],
)
def test_a_refused_search_is_explained(service, fault, message):
    service.faults = {"zoeken": [fault]}
    with pytest.raises(ClausuleError, match=message):
        search(settings_for(service))


def test_an_answer_over_the_limit_is_refused(service, monkeypatch):
    monkeypatch.setattr(fetching_client, "MAX_FILE_BYTES", 100)
    with pytest.raises(ClausuleError, match="more than the limit"):
        search(settings_for(service))


def test_nothing_is_asked_without_a_proper_period(service):
    with pytest.raises(ClausuleError, match="which period"):
        search(settings_for(service, start=None))
    with pytest.raises(ValidationError, match="lies before"):
        settings_for(service, end="2019-12-31")
    assert service.requests == []


def test_the_pipeline_fills_a_folder_of_its_own(service, tmp_path):
    project = make_project(tmp_path, fetch_rulings={"url": service.url, "pause_seconds": 0})
    result = run_kedro(project, "--pipelines", "fetch_rulings", "--params", "fetch_rulings.start=2020-01-01")
    assert result.returncode == 0, result.stdout
    assert saved(project / "data/01_raw/fetched_rulings") == set(service.updated)
