"""One message a month to each recipient, against a real SMTP server."""

import json
import ssl
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
import trustme
from aiosmtpd.smtp import AuthResult
from hypothesis import given
from hypothesis import strategies as st

from psi_tasks.delivery.message import compose
from psi_tasks.reporting.links import with_links
from tests.support.mailbox import Mail, Mailbox
from tests.support.servers import free_port
from tests.support.sites import drifted, loans

TWO = ["risk@example.com", "boss@example.com"]


def test_the_message_has_text_html_and_the_report(site, mailbox):
    site.frozen(email=mailbox.settings()).run("2025-04")
    [mail] = mailbox.received
    assert mail.subject == "loans 2025-04: all stable"
    kinds = [part.get_content_type() for part in mail.message.walk()]
    assert kinds == ["multipart/mixed", "multipart/alternative", "text/plain", "text/html", "text/html"]
    assert mail.attachment.splitlines() == with_links(site.page("2025-04"), "").splitlines()
    assert mail.message["Date"] and mail.message["Message-ID"]
    assert site.message("2025-04").raw == mail.raw


def test_a_rerun_is_silent_a_change_is_a_correction_and_resend_forces(site, mailbox):
    site.frozen(email=mailbox.settings()).run("2025-04", "--no-email")
    assert not mailbox.received
    for _ in range(2):
        site.run("2025-04")
    assert len(mailbox.received) == 1
    site.load(drifted(loans(), "2025-04")).run("2025-04")
    site.run("2025-04")
    site.run("2025-04", "--resend")
    assert [mail.subject.startswith("Correction") for mail in mailbox.received] == [False, True, False]


def test_send_when_holds_back_calm_months_but_not_corrections_or_problems(site, mailbox):
    site.frozen(drifted(loans(), "2025-05"), email=mailbox.settings(send_when="critical")).run("2025-04")
    site.run("2025-05")
    site.load(loans()).run("2025-05")
    assert "has no rows" in site.fails(1, "run", "--month", "2025-07")
    assert [mail.subject for mail in mailbox.received] == [
        "loans 2025-05: 2 critical, 0 warning · income moved up",
        "Correction: loans 2025-05: all stable",
        "loans 2025-07: 1 data problem · no rows",
    ]


def test_a_products_own_recipients_see_nothing_else(site, mailbox):
    email = mailbox.settings(routes=[{"to": "own@example.com", "products": "CARD"}])
    book = drifted(loans(), "2025-05").replace({"cash": "payday"})
    site.frozen(book, email=email, dimensions=["channel"]).ok("backfill", "2025-04", "2025-04")
    site.run("2025-05")
    [own], [risk] = mailbox.to("own@example.com"), mailbox.to("risk@example.com")
    assert own.subject.endswith("all stable") and "card" in own.attachment
    assert all(
        text in risk.everything and text not in own.everything for text in ("payday", "All loans", "1,800")
    )


def test_a_backfill_mails_only_on_request_and_then_one_digest(site, mailbox):
    site.frozen(drifted(loans(), "2025-05"), email=mailbox.settings()).ok("backfill", "2025-04", "2025-06")
    assert not mailbox.received
    for _ in range(2):
        site.ok("backfill", "2025-04", "2025-06", "--email")
    [digest] = mailbox.received
    assert "2025-04 to 2025-06" in digest.subject and "2025-05: 2 critical" in digest.text


@pytest.fixture
def authority(tmp_path):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    return context


@pytest.mark.parametrize(("security", "option"), [("starttls", "tls_context"), ("tls", "ssl_context")])
def test_a_certificate_must_be_trusted(site, authority, security, option):
    with Mailbox(**{option: authority}) as server:
        site.frozen(email=server.settings(security=security))
        assert "not trusted" in site.fails(1, "run", "--month", "2025-04")
        assert not server.received
        site.configure(email={"ca_file": "authority.pem"}).run("2025-04")
        assert len(server.received) == 1


def test_nothing_is_sent_in_clear_by_default(site, mailbox):
    site.frozen(email=mailbox.settings()).configure(email={"security": None})
    assert "does not offer `security: starttls`" in site.fails(1, "run", "--month", "2025-04")
    assert not mailbox.received


def test_login(site, authority):
    def check(server, session, envelope, mechanism, login):
        return AuthResult(success=(login.login, login.password) == (b"psi", b"p@$$ word"), handled=False)

    with Mailbox(tls_context=authority, authenticator=check, auth_required=True) as server:
        login = {"security": "starttls", "ca_file": "authority.pem", "username": "psi", "password": "hunter2"}
        site.frozen(email=server.settings(**login))
        for command in (["check"], ["run", "--month", "2025-04"]):
            error = site.fails(1, *command)
            assert "refused the login" in error and "hunter2" not in error
        site.configure(email={"password": "p@$$ word"}).run("2025-04")
        assert len(server.received) == 1


def test_a_temporary_refusal_is_retried_for_that_recipient_only(site, mailbox):
    mailbox.refusals["boss@example.com"] = ["451 Try later"] * 4
    site.frozen(email=mailbox.settings(to=TWO))
    assert "boss@example.com is pending: 451" in site.fails(1, "run", "--month", "2025-04")
    site.run("2025-04")
    assert [mail.to for mail in mailbox.received] == [[address] for address in TWO]


def test_a_permanent_refusal_fails_by_name_and_is_told_in_the_next_message(site, mailbox):
    mailbox.refusals["boss@example.com"] = ["550 No such user"]
    site.frozen(email=mailbox.settings(to=TWO))
    assert "boss@example.com is refused: 550" in site.fails(1, "run", "--month", "2025-04")
    site.run("2025-04")
    assert [mail.to for mail in mailbox.received] == [["risk@example.com"]]
    site.run("2025-05")
    assert "refused for boss@example.com" in mailbox.to("risk@example.com")[-1].text


def test_a_drop_after_data_is_unknown_and_not_sent_again_unasked(site, mailbox):
    mailbox.drops_after_data = True
    site.frozen(email=mailbox.settings())
    assert "may have arrived" in site.fails(1, "run", "--month", "2025-04")
    mailbox.drops_after_data = False
    site.run("2025-04")
    assert len(mailbox.received) == 1
    assert "2025-04 to risk@example.com: unknown" in site.ok("status").out


def test_a_mail_outage_loses_nothing(site, mailbox):
    site.frozen(email=mailbox.settings(port=free_port()))
    assert "The results are stored" in site.fails(1, "run", "--month", "2025-04")
    assert site.results() and site.states()["2025-04"]["messages"] == "1 pending"
    site.configure(email={"port": mailbox.port}).run("2025-05")
    assert [mail.subject[:13] for mail in mailbox.received] == ["loans 2025-04", "loans 2025-05"]


@pytest.mark.parametrize("lost", ["warehouse.db", "history.db"])
def test_a_failed_run_sends_a_notice(site, mailbox, lost):
    site.frozen(email=mailbox.settings())
    (site.folder / lost).write_text("not a database, though long enough to be taken for one")
    site.fails(1, "run", "--month", "2025-04")
    [notice] = mailbox.received
    assert notice.subject == "loans 2025-04: the run failed" and lost in notice.text


@pytest.fixture
def webhook():
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            server.posts.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(server.codes.pop(0) if server.codes else 200)
            self.end_headers()

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.posts, server.codes = [], []
        server.url = f"json://127.0.0.1:{server.server_port}/s3cret-token"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def test_chat_gets_one_short_message_with_no_markup(site, webhook):
    features = {"income": {"label": "<!channel> @all [x](y) " + "长" * 170}}
    webhook.codes = [503]
    site.frozen(drifted(loans(), "2025-04"), features=features, chat={"url": webhook.url}).run("2025-04")
    site.run("2025-04")
    _, post = webhook.posts
    assert "2 critical" in post["message"] and len(post["message"].encode()) < 2048
    assert not set("<>@[]") & set(post["message"])


def test_a_refused_chat_message_fails_without_showing_the_url(site, webhook):
    webhook.codes = [403]
    error = site.frozen(chat={"url": webhook.url}).fails(1, "run", "--month", "2025-04")
    assert "is refused" in error
    assert b"s3cret" not in error.encode() + (site.folder / "history.db").read_bytes()


@pytest.mark.parametrize(
    "url",
    [
        "slack://T00000000/B00000000/example",
        "dingtalk://12345678",
        "feishu://abc123",
        "wecombot://abc123",
    ],
)
def test_check_knows_the_chat_services(site, url):
    assert "well formed" in site.load(loans()).configure(chat={"url": url}).ok("check").out


def test_a_data_problem_that_turns_up_later_is_sent_as_a_correction(site, mailbox):
    site.frozen(email=mailbox.settings()).run("2025-04")
    site.load(loans().replace({"day": {"2025-06-01": None}})).run("2025-04")
    assert mailbox.received[-1].subject == "Correction: loans 2025-04: 1 data problem · rows without a date"


@given(
    st.lists(
        st.sampled_from(["loans", "2026-03:", "严重，", "3 项预警", "x" * 30, "é", "a"]),
        min_size=1,
        max_size=30,
    )
)
def test_a_subject_arrives_as_it_was_written(words):
    subject = " ".join(words)
    assert Mail([], compose("a@example.com", [], subject, "text")).subject == subject
