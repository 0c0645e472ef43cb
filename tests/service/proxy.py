"""A proxy on loopback that does TLS for a service, and is set up as the manual says."""

import ssl
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
import trustme

# The tests' browser takes this name for 127.0.0.1.
HOST = "class.test"
OWN_HEADERS = {"connection", "transfer-encoding"}


@contextmanager
def tls_proxy(server):
    """Gives the proxy's port, and a context for clients that trusts its certificate."""

    class Forwarding(BaseHTTPRequestHandler):
        def forward(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            headers = dict(self.headers) | {"X-Forwarded-For": "127.0.0.1", "X-Forwarded-Proto": "https"}
            with upstream.stream(self.command, self.path, headers=headers, content=body) as answer:
                self.send_response_only(answer.status_code)
                for name, value in answer.headers.multi_items():
                    if name not in OWN_HEADERS:
                        self.send_header(name, value)
                self.end_headers()
                for chunk in answer.iter_raw():
                    self.wfile.write(chunk)

        def handle(self):
            # A stream of events ends only when one side hangs up.
            with suppress(OSError, httpx.TransportError):
                super().handle()

    for method in ("GET", "POST", "PUT", "DELETE"):
        setattr(Forwarding, f"do_{method}", Forwarding.forward)
    authority = trustme.CA()
    serving, trusting = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    authority.issue_cert(HOST, "127.0.0.1").configure_cert(serving)
    authority.configure_trust(trusting)
    with (
        httpx.Client(base_url=server.url, timeout=None, trust_env=False, verify=False) as upstream,
        ThreadingHTTPServer(("127.0.0.1", 0), Forwarding) as proxy,
    ):
        proxy.socket = serving.wrap_socket(proxy.socket, server_side=True, do_handshake_on_connect=False)
        threading.Thread(target=proxy.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield proxy.server_port, trusting
        finally:
            proxy.shutdown()
