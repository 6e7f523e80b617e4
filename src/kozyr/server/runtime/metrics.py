"""Prometheus metrics, on a port of their own. A club without them never imports this."""

import asyncio
import time
from collections import Counter as Tally
from collections.abc import Iterator

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    start_http_server,
)
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kozyr.club.club import Club
from kozyr.server.limits import RATES, RateLimits
from kozyr.server.sockets.table import TIME_ACTION

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)
SECONDS_BETWEEN_PULSES = 0.25


class _Readings(Collector):
    """Taken on the scraper's thread, from copies, so that play pays nothing for them."""

    def __init__(self, club: Club, limits: RateLimits) -> None:
        self._club = club
        self._limits = limits

    def collect(self) -> Iterator[Metric]:
        club = self._club
        yield GaugeMetricFamily("kozyr_ready", "Whether it can take players", club.node.is_up)
        yield GaugeMetricFamily("kozyr_bot_workers", "Workers that are ready", club.bot_workers)
        tables = GaugeMetricFamily("kozyr_tables", "Tables in memory", labels=["status"])
        by_status = Tally(table.status for table in club.tables_in_memory)
        for status in ("waiting", "playing", "finished", "abandoned"):
            tables.add_metric([status], by_status[status])
        yield tables
        refused = CounterMetricFamily("kozyr_limited", "Refusals at a limit", labels=["limit"])
        for what in (*RATES, "sockets", "time"):
            refused.add_metric([what], self._limits.refused[what])
        yield refused


class Metered:
    """The application, with its traffic counted. No label comes from a client."""

    def __init__(self, app: ASGIApp, club: Club, limits: RateLimits) -> None:
        self._app = app
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        registry.register(_Readings(club, limits))

        def histogram(name: str, about: str) -> Histogram:
            return Histogram(f"kozyr_{name}_seconds", about, buckets=_SECONDS, registry=registry)

        self._sockets = Gauge("kozyr_sockets", "Open sockets", registry=registry)
        self._replies = Counter("kozyr_replies", "HTTP replies", ["status"], registry=registry)
        self._calls = histogram("call", "From an HTTP request to its reply")
        self._actions = histogram("action", "From reading an action to acknowledging it")
        self._lag = histogram("loop_lag", "How late the event loop runs a timer")

    def listen(self, host: str, port: int) -> None:
        start_http_server(port, host, self._registry)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            return await self._call(scope, receive, send)
        if scope["type"] == "websocket":
            scope["state"][TIME_ACTION] = self._actions.observe
            with self._sockets.track_inprogress():
                return await self._app(scope, receive, send)
        pulse = asyncio.create_task(self._take_pulse())
        try:
            return await self._app(scope, receive, send)
        finally:
            pulse.cancel()

    async def _call(self, scope: Scope, receive: Receive, send: Send) -> None:
        began_at = time.perf_counter()

        async def say(message: Message) -> None:
            if message["type"] == "http.response.start":
                self._replies.labels(message["status"]).inc()
                self._calls.observe(time.perf_counter() - began_at)
            await send(message)

        await self._app(scope, receive, say)

    async def _take_pulse(self) -> None:
        while True:
            due_at = time.perf_counter() + SECONDS_BETWEEN_PULSES
            await asyncio.sleep(SECONDS_BETWEEN_PULSES)
            self._lag.observe(max(0, time.perf_counter() - due_at))
