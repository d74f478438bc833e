"""Offers the host's proxy to a run, at an address that HTTP clients understand."""

import contextlib
import os
import socket
import threading

LOOPBACK = "127.0.0.1"


class Relay:
    """Carries connections from the run's own loopback to the proxy's socket."""

    def __init__(self, proxy_path: str) -> None:
        self.proxy_path = proxy_path
        self.listener = socket.create_server((LOOPBACK, 0))

    def close(self) -> None:
        self.listener.close()

    def start(self) -> None:
        threading.Thread(target=self.serve, daemon=True).start()

    def serve(self) -> None:
        # One thread for all connections, since threads count towards the run's processes.
        import asyncio

        async def copy(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
            with contextlib.suppress(OSError):
                while data := await reader.read(1 << 16):
                    writer.write(data)
                    await writer.drain()
            with contextlib.suppress(OSError):
                writer.write_eof()

        async def carry(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
            with contextlib.suppress(OSError), contextlib.closing(writer):
                from_proxy, to_proxy = await asyncio.open_unix_connection(self.proxy_path)
                with contextlib.closing(to_proxy):
                    await asyncio.gather(copy(reader, to_proxy), copy(from_proxy, writer))

        async def listen() -> None:
            await (await asyncio.start_server(carry, sock=self.listener)).serve_forever()

        asyncio.run(listen())


def open_relay(proxy: int | str) -> Relay | None:
    """Names the proxy in the environment. One on a port needs no relay."""
    relay = Relay(proxy) if isinstance(proxy, str) else None
    port = relay.listener.getsockname()[1] if relay else proxy
    for name in ("http_proxy", "https_proxy", "HTTP_PROXY", "HTTPS_PROXY"):
        os.environ[name] = f"http://{LOOPBACK}:{port}"
    return relay
