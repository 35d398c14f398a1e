"""A push service on loopback, with browsers that decrypt what it is sent (RFC 8291 and 8292).

with PushService() as push, Server(tmp_path, "--push-host", push.host) as server:
    browser = push.subscribe()
    ...  # Give the server `browser.subscription`.
    eventually(lambda: browser.notices)
"""

import json
import re
import secrets
import threading
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

import jwt
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.servers import PATIENCE


class Post(NamedTuple):
    at: float
    notice: dict
    server_key: str
    headers: dict


def _text(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def _point(data):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), data)


class Browser:
    def __init__(self, origin):
        self._origin = origin
        self._key, self._secret = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self._public = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.path = f"/push/{secrets.token_hex(8)}"
        keys = {"p256dh": _text(self._public), "auth": _text(self._secret)}
        self.subscription = {"endpoint": origin + self.path, "expirationTime": None, "keys": keys}
        self.posts = []
        self.replies = []
        """The statuses and headers with which to answer the next posts. After them, 201."""
        self.may_answer = threading.Event()
        self.may_answer.set()

    @property
    def notices(self):
        return [post.notice for post in self.posts]

    def receive(self, headers, body):
        token, key = re.fullmatch(r"vapid t=(\S+), k=(\S+)", headers["authorization"]).groups()
        signer = _point(urlsafe_b64decode(key + "=="))
        jwt.decode(token, signer, ["ES256"], {"require": ["exp", "sub"]}, audience=self._origin)
        assert headers["content-encoding"] == "aes128gcm"
        reply = self.replies.pop(0) if self.replies else (201, {})
        self.posts.append(Post(time.time(), self._decrypt(body), key, headers))
        self.may_answer.wait(PATIENCE)
        return reply

    def _decrypt(self, body):
        salt, sender, sealed = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
        shared = self._key.exchange(ec.ECDH(), _point(sender))
        material = HKDF(SHA256(), 32, self._secret, b"WebPush: info\0" + self._public + sender).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(material)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(material)
        padded = AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0")
        assert padded.endswith(b"\2")
        return json.loads(padded[:-1])


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        headers = {name.lower(): value for name, value in self.headers.items()}
        status, added = self.server.browsers[self.path].receive(
            headers, self.rfile.read(int(headers["content-length"]))
        )
        with suppress(OSError):
            self.send_response(status)
            for name, value in {**added, "content-length": "0"}.items():
                self.send_header(name, value)
            self.end_headers()

    def log_message(self, *_):
        pass


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.host = f"127.0.0.1:{self.server_port}"
        self.browsers = {}

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        for browser in self.browsers.values():
            browser.may_answer.set()
        self.shutdown()
        self.server_close()

    def subscribe(self):
        browser = Browser(f"http://{self.host}")
        self.browsers[browser.path] = browser
        return browser
