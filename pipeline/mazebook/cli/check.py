import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from mazebook.cli import console
from mazebook.cli.options import parsed
from mazebook.text import counted, spans


def check(
    pdf: Annotated[Path, Argument(help="A finished interior, from any program.")],
    printer: Annotated[str, Option(help='See "mazebook list printers".')] = "home",
    paper: Annotated[str, Option(help="white or cream.")] = "white",
    ink: Annotated[str | None, Option(help="black (at home, colour), colour or premium-colour.")] = None,
    as_json: Annotated[bool, Option("--json", help="Print the findings as JSON.")] = False,
) -> None:
    """Check an interior PDF against a printer's rules."""
    from mazebook.config.model.settings import InkName, PaperName, PrinterName
    from mazebook.printers.preflight.check import check as preflight
    from mazebook.printers.printer import load_printer

    printer = parsed("--printer", PrinterName.parse, printer)
    rules = load_printer(printer)
    pages, findings = preflight(
        pdf, rules, parsed("--paper", PaperName.parse, paper), ink and parsed("--ink", InkName.parse, ink)
    )
    ok = not any(finding.fault for finding in findings)
    if as_json:
        listed = [
            {"page": f.page, "rule": f.rule, "severity": "fault" if f.fault else "warning", "message": f.message}
            for f in findings
        ]
        console.say(
            json.dumps({"format": 1, "printer": printer, "pages": pages, "ok": ok, "findings": listed}, indent=1)
        )
    else:
        alike: dict[str, list[int]] = {}
        for finding in findings:
            text = f"{'' if finding.fault else 'warning: '}{finding.rule}: {finding.message}"
            alike.setdefault(text, []).extend(filter(None, [finding.page]))
        for text, numbers in alike.items():
            console.say(
                f"{'pages' if len(numbers) > 1 else 'page'} {spans(numbers)}: {text}" if numbers else f"file: {text}"
            )
        verdict = "meets" if ok else "does not meet"
        console.say(f"{pdf} ({counted(pages, 'page')}) {verdict} the rules checked for {rules.name}.")
        if rules.bound and any(finding.fault and finding.rule != "colour" for finding in findings):
            console.say(f"If mazebook made it, set print.printer: {printer} and build again. Covers cannot be checked.")
    raise Exit(0 if ok else 1)
