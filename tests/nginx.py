"""A real nginx, for the tests of proxies."""

import shutil
import subprocess
from contextlib import contextmanager

import pytest

from tests.harness import free_port, wait_for

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")

needs_nginx = pytest.mark.skipif(not NGINX, reason="It needs nginx.")


@contextmanager
def nginx(folder, servers):
    port = free_port()
    folders = "".join(f"{name}_temp_path {name};" for name in TEMPORARY)
    ready = f"server {{ listen 127.0.0.1:{port}; return 200; }}"
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid pid; error_log stderr; events {}"
        f"http {{ access_log off; {folders} {servers} {ready} }}"
    )
    with subprocess.Popen([NGINX, "-e", "stderr", "-p", folder, "-c", "nginx.conf"]) as process:
        try:
            assert wait_for(f"http://127.0.0.1:{port}", process)
            yield
        finally:
            process.terminate()
