"""Polite requests to Open Data Rechtspraak: one at a time, with a pause and retries."""

import time
from typing import Self

import requests
from urllib3.util import Retry

from clausule.case_law.fetch_settings import FetchSettings
from clausule.documents.limits import MAX_FILE_BYTES
from clausule.errors import ClausuleError

USER_AGENT = "clausule/0.1 (fetch_rulings)"
_PASSING_FAULTS = (408, 429, 500, 502, 503, 504)

Query = list[tuple[str, str]]


class StatusError(ClausuleError):
    def __init__(self, url: str, status: int) -> None:
        remedy = "Check the subjects, courts and dates." if status == 400 else "Check fetch_rulings.url, or try later."
        super().__init__(f"{url} answered with HTTP {status}. {remedy}")
        self.status = status


class _PatientRetry(Retry):
    def get_backoff_time(self) -> float:
        return max(super().get_backoff_time(), self.backoff_factor)  # urllib3 makes its first retry at once


class Client:
    def __init__(self, settings: FetchSettings) -> None:
        self._settings = settings
        self._next_request = time.monotonic() + settings.pause_seconds  # another client may just have asked
        retry = _PatientRetry(
            settings.retries,
            status_forcelist=_PASSING_FAULTS,
            backoff_factor=settings.pause_seconds,
            raise_on_status=False,
        )
        self._session = requests.Session()
        self._session.headers["User-Agent"] = USER_AGENT
        self._session.mount(settings.url, requests.adapters.HTTPAdapter(max_retries=retry))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._session.close()

    def get(self, endpoint: str, query: Query) -> bytes:
        url = f"{self._settings.url.rstrip('/')}/{endpoint}"
        retries_left = self._settings.retries
        while True:
            time.sleep(max(self._next_request - time.monotonic(), 0))
            response = None
            try:
                response = self._session.get(url, params=query, timeout=self._settings.timeout_seconds, stream=True)
                with response:
                    return _body(response, url)
            except requests.RequestException as error:
                # The adapter retries until the headers are in, but not an answer that breaks off after them.
                if response is None or not retries_left:
                    raise ClausuleError(
                        f"{url} gave no complete answer ({type(error).__name__}). "
                        "Check the connection and fetch_rulings.url, and run again."
                    ) from error
                retries_left -= 1
            finally:
                self._next_request = time.monotonic() + self._settings.pause_seconds


def _body(response: requests.Response, url: str) -> bytes:
    if response.status_code != 200:
        raise StatusError(url, response.status_code)
    body = bytearray()
    for chunk in response.iter_content(1 << 16):
        body += chunk
        if len(body) > MAX_FILE_BYTES:
            raise ClausuleError(f"{url} sent more than the limit of {MAX_FILE_BYTES:,} bytes. Check fetch_rulings.url.")
    return bytes(body)
