"""A client that goes on asking and never reads an answer."""

import json
import socket
from contextlib import contextmanager

from websockets.client import ClientProtocol
from websockets.frames import Opcode
from websockets.uri import parse_uri

MOST_SENT = 64 * 2**20
# The error that answers this repeats its id, which soon fills every buffer on the way back.
_LONG_QUESTION = json.dumps({"id": "x" * 60_000}).encode()


def _open(connection, node, table, headers):
    protocol = ClientProtocol(parse_uri(f"ws://127.0.0.1:{node.port}/api/tables/{table}/ws"))
    request = protocol.connect()
    request.headers.update(headers)
    protocol.send_request(request)
    connection.connect(("127.0.0.1", node.port))
    connection.sendall(b"".join(protocol.data_to_send()))
    while not protocol.events_received():
        protocol.receive_data(connection.recv(4096))
    return protocol


def _ask_until_blocked(connection, protocol):
    connection.settimeout(1)
    for _ in range(MOST_SENT // len(_LONG_QUESTION)):
        protocol.send_text(_LONG_QUESTION)
        try:
            connection.sendall(b"".join(protocol.data_to_send()))
        except TimeoutError:
            return
    raise AssertionError("The node keeps all that a deaf client will not read.")


def _messages(connection, protocol):
    connection.settimeout(30)
    while received := connection.recv(2**16):
        protocol.receive_data(received)
        frames = protocol.events_received()
        yield from (json.loads(frame.data) for frame in frames if frame.opcode is Opcode.TEXT)


@contextmanager
def deaf_client(node, table, headers):
    """Gives the messages that it would get, if it began to read."""
    with socket.socket() as connection:
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        connection.settimeout(30)
        protocol = _open(connection, node, table, headers)
        _ask_until_blocked(connection, protocol)
        yield _messages(connection, protocol)
