"""Runs the app on a socket."""

from __future__ import annotations

import socket

import ifaddr
import uvicorn

from .app import App


def network_addresses(port: int) -> tuple[str, ...]:
    """Under which the local network reaches this machine."""
    found = (each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips)
    own = (ip for ip in found if isinstance(ip, str) and not ip.startswith(("127.", "169.254.")))
    return tuple(f"http://{ip}:{port}".removesuffix(":80") for ip in sorted(own, key=lambda ip: ip[:4] != "192."))


class Server(uvicorn.Server):
    """It keeps no log of requests, since an address may hold a token."""

    def __init__(self, app: App) -> None:
        self.app = app
        settings = uvicorn.Config(
            app, access_log=False, log_level="warning", ws="none", server_header=False, timeout_graceful_shutdown=3
        )
        super().__init__(settings)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        for each in sockets or ():  # or the body of an answer waits 40 ms for its head to be acknowledged
            each.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        await super().startup(sockets)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.app.site.stopping.set()
        self.app.streams.close()
        await super().shutdown(sockets)
