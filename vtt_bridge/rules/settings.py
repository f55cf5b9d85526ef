"""The table settings that belong to no one rule set."""

from vtt_bridge.errors import Refusal, quoted
from vtt_bridge.rules.entry import Setting

SETTINGS = {
    "round": Setting("Length of a round", "In seconds.", 6, 1, 3600),
    "start_hour": Setting("Starting hour", "The hour of the day at time 0.", 0.0, 0, 24),
}
# Each rule set has one. Only the screens heed it.
IN_PLAY = Setting("In play", "Lists and forms offer its entries, stats and treatments.", True)


def check_setting(setting: Setting, value: object) -> None:
    if isinstance(setting.default, bool):
        if not isinstance(value, bool):
            raise Refusal("invalid", f"Expected true or false, but got {quoted(value)}.")
        return
    what = "a number" if isinstance(setting.default, float) else "a whole number"
    fits = isinstance(value, int | float) and type(value) in (int, type(setting.default))
    if not fits or not setting.minimum <= value <= setting.maximum:  # type: ignore[operator]
        bounds = f"from {setting.minimum} to {setting.maximum}"
        raise Refusal("invalid", f"Expected {what} {bounds}, but got {quoted(value)}.")
