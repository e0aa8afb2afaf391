"""Open Data XML, and a stand-in for the service on this machine."""

import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

SCHEMA = 'xmlns="http://www.rechtspraak.nl/schema/rechtspraak-1.0"'


def ecli(number):
    return f"ECLI:XX:TEST:2020:{number}"


def document(identifier, body="<para>Het beroep is ongegrond.</para>", kind="uitspraak", described=""):
    return (
        '<?xml version="1.0" encoding="utf-8"?><open-rechtspraak>'
        '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:dcterms="http://purl.org/dc/terms/">'
        f"<rdf:Description><dcterms:identifier>{identifier}</dcterms:identifier>{described}</rdf:Description></rdf:RDF>"
        f"<inhoudsindicatie {SCHEMA}><para>Samenvatting</para></inhoudsindicatie>"
        + (f"<{kind} {SCHEMA}>{body}</{kind}>" if body else "")
        + "</open-rechtspraak>"
    ).encode()


class Service:
    """`faults` holds, for an ECLI or for "zoeken", the answers to give before the right one."""

    def __init__(self, count):
        self.updated = {ecli(number): number for number in range(count)}
        self.deleted, self.documents, self.faults, self.requests = {}, {}, {}, []
        self.after_page = lambda: None

    def change(self, identifier):
        self.updated[identifier] = max(self.updated.values()) + 1

    def asked(self):
        return [query["id"][0] for _, query, _ in self.requests if "id" in query]

    def answer(self, query):
        if "id" in query:
            return self.documents.get(query["id"][0]) or document(query["id"][0])
        order = sorted(self.updated, key=self.updated.get)
        entries = "".join(
            ("<entry>" if each not in self.deleted else f'<entry deleted="{self.deleted[each]}">')
            + f"<id>{each}</id><updated>{self.updated[each]}</updated></entry>"
            for each in order[int(query["from"][0]) :][: int(query["max"][0])]
        )
        self.after_page()
        subtitle = f"<subtitle>Aantal gevonden ECLI's: {len(order)}</subtitle>"
        return f'\ufeff<feed xmlns="http://www.w3.org/2005/Atom">{subtitle}{entries}</feed>'.encode()


@contextmanager
def serving(service):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            query = parse_qs(urlsplit(self.path).query)
            service.requests.append((time.monotonic(), query, self.headers["User-Agent"]))
            faults = service.faults.get(query.get("id", ["zoeken"])[0])
            status, headers, body = faults.pop(0) if faults else (200, {}, service.answer(query))
            self.send_response(status)
            for name, value in ({"Content-Length": len(body)} | headers).items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        service.url = f"http://127.0.0.1:{server.server_port}/uitspraken"
        try:
            yield service
        finally:
            server.shutdown()
