"""The sums in a hazard's entry, such as `10 * points`. They are parsed, and never run as code."""

import ast
import operator
import re
from collections.abc import Callable, Collection
from fractions import Fraction

from vtt_bridge.errors import Refusal, quoted, unknown

Exact = int | Fraction  # Whole numbers stay so, since fractions are many times as slow.
Values = Callable[[str], Exact]

_ARITHMETIC: dict[type, Callable[[Exact, Exact], Exact]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: Fraction,
    ast.FloorDiv: operator.floordiv,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Eq: operator.eq,
}


def exact(number: float) -> Exact:
    """As it was written: 0.1 is a tenth."""
    return number if type(number) is int else Fraction(str(number))


class Sum:
    def __init__(self, value: str | float, names: Collection[str]) -> None:
        self.text, self._names = str(value), names
        try:
            self._work_out = self._compile(ast.parse(self.text, mode="eval").body)
        except (SyntaxError, ValueError):
            reason = f"Expected a number or a sum such as '10 * points', but got {quoted(value)}."
            raise Refusal("invalid", reason) from None

    def __call__(self, values: Values) -> Exact:
        return self._work_out(values)

    def in_words(self, unit: str = "") -> str:
        """`2 * storeys` of " BLD" is "2 BLD per storey". Anything harder stays a sum."""
        text = self.text.replace("-", "−")
        if re.fullmatch(r"−?[\d.]+", text):
            return text + unit
        if rate := re.fullmatch(r"(?:(−?[\d.]+) \* )?(\w+)", text):
            return f"{rate[1] or 1}{unit} {_for_each(rate[2])}"
        if least := re.fullmatch(r"(\w+) >= ([\d.]+)", text):
            return f"{least[1]} reach {least[2]}"
        text = re.sub(r"(\w+) // (\d+)", r"(\1 ÷ \2, rounded down)", text)
        text = text.replace("*", "×").replace("/", "÷")
        return f"{unit.strip()} equal to {text}" if unit else text

    def _compile(self, node: ast.expr) -> Callable[[Values], Exact]:
        match node:
            case ast.Constant(int(number) | float(number)):
                constant = exact(number)
                return lambda values: constant
            case ast.Name(name) if name in self._names:
                return lambda values: values(name)
            case ast.Name(name):
                raise unknown("amount", name, self._names)
            case ast.UnaryOp(ast.USub(), operand):
                inner = self._compile(operand)
                return lambda values: -inner(values)
            case ast.BinOp(left, ast.Div() | ast.FloorDiv(), right) if not (
                isinstance(right, ast.Constant) and right.value
            ):
                raise Refusal("invalid", "Divide only by a plain number other than 0.")
            case ast.BinOp(left, sign, right) if type(sign) in _ARITHMETIC:
                return self._pair(left, type(sign), right)
            case ast.Compare(left, [test], [right]) if type(test) in _ARITHMETIC:
                return self._pair(left, type(test), right)
        raise ValueError

    def _pair(self, left: ast.expr, sign: type, right: ast.expr) -> Callable[[Values], Exact]:
        first, second, work_out = self._compile(left), self._compile(right), _ARITHMETIC[sign]
        return lambda values: work_out(first(values), second(values))


def _for_each(name: str) -> str:
    if name == "times":
        return "per period"
    return f"per {name[:-1]}" if name.endswith("s") else f"per point of {name}"


def to_a_half(value: Exact) -> int | float:
    """BLD is counted in halves, rounded down."""
    halves = max(0, value * 2 // 1)
    return halves / 2 if halves % 2 else halves // 2
