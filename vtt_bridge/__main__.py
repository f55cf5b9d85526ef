from vtt_bridge.cli.main import app

app(prog_name="vtt-bridge")
