"""What a forecast is asked."""

from dataclasses import dataclass, replace

from vtt_bridge.errors import Json, Refusal
from vtt_bridge.rules.catalog import Catalog, Treatment
from vtt_bridge.rules.entry import Entry, Exposure
from vtt_bridge.rules.state import Body, Case, Health, Ledger, Sheet, Token
from vtt_bridge.table.state import Header, Scene, Table


@dataclass(frozen=True)
class Question:
    """Follow `token` until `entry` is over or, with no entry, for `seconds`."""

    table: Table
    catalog: Catalog
    token: Token
    entry: Entry | None = None
    exposure: Exposure | None = None  # With none, the entry is running already.
    treatment: Treatment | None = None
    helper: Token | None = None  # With none, the token treats itself.
    seconds: float = float("inf")
    rests: bool = True

    @classmethod
    def alone(
        cls,
        catalog: Catalog,
        entry: Entry,
        exposure: Exposure,
        stats: dict[str, int],
        health: Health | None,
        settings: Json,
        traits: tuple[str, ...] = (),
    ) -> "Question":
        """About a victim who is on no table."""
        table = Table("", Header("", b"", Scene(settings=settings)))
        sheet = Sheet("The victim", traits=traits, stats=stats)
        return cls(table, catalog, Token("victim", sheet, Ledger(health), Body()), entry, exposure)

    def about(self, case: Case) -> bool:
        entry = self.entry
        return entry is not None and (case.entry == entry.id or case.entry in entry.references)

    def treatments(self) -> list[Treatment]:
        """Those worth trying: the entry's own, and its rule set's protections."""
        if self.entry is None:
            return []
        versions, own = self.table.versions, set(self.entry.treatments if self.exposure else ())
        for case in filter(self.about, self.token.body.cases):
            entry = versions[case.version]
            own.update(name for name in entry.treatments if not entry.obstacle(case, name))
        prefix = self.entry.id.partition("/")[0] + "/"
        return [
            treatment
            for treatment in self.catalog.treatments.values()
            if treatment.id in own or (treatment.grants or "").startswith(prefix)
        ]

    def treated(self, treatment_id: str, helper: Token | None = None) -> "Question":
        treatment = self.catalog.treatment(treatment_id)
        if treatment not in self.treatments():
            raise Refusal("against-rules", f"{treatment.name} can't help with that.", "treatment")
        return replace(self, treatment=treatment, helper=None if helper is self.token else helper)
