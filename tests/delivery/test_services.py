"""OAuth logins, faults of the sender, and the chat services' own webhooks, against servers on loopback."""

import base64
import hmac
import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qsl, urlsplit

import pytest
from aiosmtpd.smtp import AuthResult

from tests.support.mailbox import Mailbox

SECRET = "s3cret-value"


@pytest.fixture
def service(mailbox):
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"])).decode()
            server.posts.append((dict(parse_qsl(urlsplit(self.path).query)), body))
            code, answer = server.answers.pop(0)
            self.send_response(code)
            self.end_headers()
            self.wfile.write((answer if isinstance(answer, str) else json.dumps(answer)).encode())

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.posts, server.answers, server.url = [], [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


class OnlyOAuth(Mailbox):
    def __init__(self):
        super().__init__(
            auth_required=True, auth_require_tls=False, auth_exclude_mechanism=["PLAIN", "LOGIN"]
        )

    async def auth_XOAUTH2(self, server, arguments):
        if base64.b64decode(arguments[1]) == b"user=psi@example.com\1auth=Bearer good\1\1":
            return AuthResult(success=True)
        await server.challenge_auth('{"status":"401"}')
        return AuthResult(success=False, handled=False)


@pytest.mark.filterwarnings("ignore:Requiring AUTH")
def test_oauth_logs_in_and_each_fault_of_the_login_is_named_while_the_message_waits(site, service):
    with OnlyOAuth() as box:
        site.frozen(email=box.settings(username="psi@example.com", password=SECRET))
        errors = [site.fails(1, "run", "--month", "2025-04")]
        assert "no login by a password, and offers XOAUTH2" in errors[-1]
        oauth = {"token_url": f"{service.url}/token", "client_id": "app", "client_secret": SECRET}
        site.configure(email={"password": None, "username": None, "oauth": oauth})
        service.answers = [
            (401, {"error": "invalid_client", "error_description": f"AADSTS7000222: {SECRET} has expired"}),
            (200, {"access_token": "stale"}),
            (200, {"access_token": "good"}),
        ]
        errors += [site.fails(1, "run", "--month", "2025-04") for _ in range(2)]
        assert "401 invalid_client AADSTS7000222" in errors[1] and "535 and refused the login" in errors[2]
        assert all("stays in the outbox" in error and SECRET not in error for error in errors)
        site.run("2025-04")
    assert len(box.received) == 1
    assert dict(parse_qsl(service.posts[0][1]))["grant_type"] == "client_credentials"
    site.configure(email={"oauth": {"token_url": "http://login.example.com/token"}})
    assert "https://" in site.fails(2, "status")


@pytest.mark.parametrize(
    "reply",
    [
        "554 5.2.252 SendAsDenied; psi@example.com not allowed to send as risk@example.com",
        "550 5.7.1 Sender not authorized",
        "554 Message rejected: Email address is not verified: psi@example.com",
        "550 5.7.30 Basic authentication is not supported for Client Submission",
        "554 5.7.1 <risk@example.com>: Relay access denied",
        "504 5.5.2 <host>: Helo command rejected: need fully-qualified hostname",
    ],
)
def test_a_fault_of_the_sender_is_named_and_the_message_waits(site, mailbox, reply):
    mailbox.refusals["risk@example.com"] = [reply] * 3
    assert "the sender or its login was refused" in site.frozen(email=mailbox.settings()).fails(
        1, "run", "--month", "2025-04"
    )
    site.run("2025-04")
    assert len(mailbox.received) == 1


def signed(key, message):
    return base64.b64encode(hmac.digest(key.encode(), message.encode(), "sha256")).decode()


@pytest.mark.parametrize(
    ("path", "busy", "fine"),
    [
        ("/robot/send?access_token=t0ken", (200, {"errcode": 130101}), {"errcode": 0}),
        ("/open-apis/bot/v2/hook/t0ken", (200, {"code": 11232}), {"code": 0}),
        ("/open-apis/bot/v2/hook/t0ken", (400, {"code": 9499}), {"code": 0}),
        ("/cgi-bin/webhook/send?key=t0ken", (200, {"errcode": 45009}), {"errcode": 0}),
        ("/cgi-bin/webhook/send?key=t0ken", (200, {"errcode": -1}), {"errcode": 0}),
        ("/open-apis/bot/v2/hook/t0ken", (200, {"code": 11232}), {"StatusCode": 0}),
        ("/services/T0/B0/t0ken", (429, "rate_limited"), "ok"),
    ],
)
def test_a_services_own_url_is_signed_and_a_rate_limit_is_tried_again(site, service, path, busy, fine):
    service.answers = [busy, (200, fine)]
    printed = site.frozen(chat={"url": service.url + path, "secret": SECRET}).run("2025-04")
    _, (query, text) = service.posts
    body = json.loads(text)
    assert "all stable" in text and "t0ken" not in str(printed)
    if "robot" in path:
        assert query["access_token"] == "t0ken" and query["sign"] == signed(
            SECRET, f"{query['timestamp']}\n{SECRET}"
        )
    if "hook/t0ken" in path:
        assert body["sign"] == signed(f"{body['timestamp']}\n{SECRET}", "")


def test_a_wrong_signature_is_a_refusal(site, service):
    service.answers = [(200, {"code": 19021, "msg": "sign match fail"})]
    site.frozen(chat={"url": f"{service.url}/open-apis/bot/v2/hook/t0ken"})
    assert "`secret`, and any filter of keywords or addresses (code 19021)" in site.fails(
        1, "run", "--month", "2025-04"
    )


def test_words_in_a_recipients_address_do_not_blame_the_sender(site, mailbox):
    mailbox.refusals["risk@example.com"] = ["550 5.2.1 <helo.relay@example.com>: mailbox disabled"]
    assert "Correct or remove" in site.frozen(email=mailbox.settings()).fails(1, "run", "--month", "2025-04")
