"""A bare WebSocket, for what a well-behaved client would not do."""

import json
import uuid

import requests
import websocket


class Wire:
    def __init__(self, server, key, begin_by_polling=False):
        url = f"ws://127.0.0.1:{server.port}/socket.io/?EIO=4&transport=websocket"
        if begin_by_polling:
            opening = requests.get(f"{server.url}/socket.io/?EIO=4&transport=polling").text
            url += f"&sid={json.loads(opening[1:])['sid']}"
        self.socket = websocket.create_connection(
            url, origin="https://foundry.example", timeout=60, skip_utf8_validation=True
        )
        self.updates, self.longest = [], 0
        if begin_by_polling:
            self.ask("2probe")
            self.socket.send("5")
        else:
            self.socket.recv()
        answer = self.ask("40" + json.dumps({"key": key}))
        if not answer.startswith('40{"sid"'):
            raise ConnectionRefusedError(answer)

    def _receive(self):
        while (text := self.socket.recv()) in ("2", "6"):  # a ping, or the end of polling
            if text == "2":
                self.socket.send("3")
        if not text:
            raise ConnectionResetError
        self.longest = max(self.longest, len(text.encode()))
        return text

    def ask(self, text):
        self.socket.send(text)
        return self._receive()

    def post(self, event, /, **fields):
        """Send it, and don't wait."""
        self.socket.send("421" + json.dumps([event, {"id": uuid.uuid4().hex, **fields}]))

    def reply(self):
        while not (text := self._receive()).startswith("431"):
            self.updates.append(json.loads(text[2:])[1])
        return json.loads(text[3:])[0]

    def send(self, event, /, **fields):
        self.post(event, **fields)
        return self.reply()

    def do(self, event, /, **fields):
        reply = self.send(event, **fields)
        assert reply["ok"], reply
        return reply
