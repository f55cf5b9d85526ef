"""Two servers behind nginx, set up as docs/speed.md says."""

import re
import shutil
import subprocess
from contextlib import ExitStack

import pytest
import requests

from tests.harness import ROOT, Client, Server, free_port, wait_for

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@pytest.mark.skipif(not NGINX, reason="It needs nginx.")
def test_each_table_is_routed_to_its_own_server(server, tmp_path):
    with ExitStack() as stack:
        second, port = Server(tmp_path / "second").start(), free_port()
        stack.callback(second.stop)
        tables = {"First": server.create_table("First"), "Second": second.create_table("Second")}
        page = (ROOT / "docs/speed.md").read_text(encoding="utf-8")
        (example,) = re.findall(r"```nginx\n(.*?)```", page, re.DOTALL)
        ours = {
            "8765": server.port,
            "8766": second.port,
            "8080": f"127.0.0.1:{port}",
            "3f9a1c07be52": tables["Second"]["table"],
        }
        example = re.sub("|".join(ours), lambda found: str(ours[found[0]]), example)
        folders = "".join(f"{name}_temp_path {name};" for name in TEMPORARY)
        (tmp_path / "nginx.conf").write_text(
            "daemon off; master_process off; pid pid; error_log stderr; events {}"
            f"http {{ access_log off; {folders} {example} }}"
        )
        nginx = subprocess.Popen([NGINX, "-e", "stderr", "-p", tmp_path, "-c", "nginx.conf"])
        stack.enter_context(nginx)
        stack.callback(nginx.terminate)
        url = f"http://127.0.0.1:{port}"
        assert wait_for(url, nginx)

        for name, table in tables.items():
            gm = Client(f"{url}?table={table['table']}", table["key"])
            stack.callback(gm.socket.disconnect)
            assert gm.do("table.snapshot")["table"]["name"] == name
        assert requests.get(f"{url}/module/module.json").json()["download"].startswith(url)
