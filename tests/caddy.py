"""A real Caddy, on loopback. It signs its own certificates, and installs nothing."""

import shutil
import subprocess
import time
from contextlib import contextmanager

import pytest

from tests.harness import free_port, wait_for

CADDY = shutil.which("caddy")

needs_caddy = pytest.mark.skipif(not CADDY, reason="It needs Caddy.")


@contextmanager
def caddy(folder, https_port, sites):
    port = free_port()
    (folder / "Caddyfile").write_text(
        f"""{{
            admin off
            local_certs
            skip_install_trust
            auto_https disable_redirects
            default_bind 127.0.0.1
            http_port {port}
            https_port {https_port}
        }}
        {sites}
        http://127.0.0.1 {{
            respond 200
        }}
        """
    )
    home = {name: str(folder) for name in ("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME")}
    with subprocess.Popen([CADDY, "run"], cwd=folder, env=home) as process:
        try:
            assert wait_for(f"http://127.0.0.1:{port}", process)
            # It listens before it has made the certificate, whose record it writes last.
            deadline = time.monotonic() + 30
            while not any(folder.glob("caddy/certificates/*/*/*.json")):
                assert time.monotonic() < deadline
                time.sleep(0.02)
            yield
        finally:
            process.terminate()
