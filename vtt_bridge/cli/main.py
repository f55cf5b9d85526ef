"""Puts the commands together."""

import sqlite3
from typing import Any

import typer
from typer.core import TyperGroup

from vtt_bridge.cli import catalog, copies, forecast, importing, module, play, serve, table
from vtt_bridge.cli.output import say
from vtt_bridge.errors import Problem, Refusal


class _Commands(TyperGroup):
    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except (Problem, Refusal) as problem:
            say(problem.reason if isinstance(problem, Refusal) else str(problem), err=True)
            raise typer.Exit(1) from None
        except sqlite3.Error as error:
            say(f"The store in the data folder can't be used: {error}.", err=True)
            raise typer.Exit(1) from None


app = typer.Typer(
    cls=_Commands,
    help="Poisons, diseases, venoms, drugs and hazards for tabletop games.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command()(serve.serve)
app.command()(play.play)
app.command()(forecast.forecast)
app.command()(copies.backup)
table.app.command()(copies.export)
table.app.command("import")(copies.import_table)
app.add_typer(table.app, name="table")
catalog.app.command("import")(importing.import_blocks)
app.add_typer(module.app, name="module")
app.add_typer(catalog.app, name="catalog")
