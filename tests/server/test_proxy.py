"""Two servers behind nginx, set up as docs/speed.md says."""

import re
from contextlib import ExitStack

import requests

from tests.harness import ROOT, Client, Server, free_port
from tests.nginx import needs_nginx, nginx


@needs_nginx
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
        stack.enter_context(nginx(tmp_path, example))
        url = f"http://127.0.0.1:{port}"

        for name, table in tables.items():
            gm = Client(f"{url}?table={table['table']}", table["key"])
            stack.callback(gm.socket.disconnect)
            assert gm.do("table.snapshot")["table"]["name"] == name
        assert requests.get(f"{url}/module/module.json").json()["download"].startswith(url)
