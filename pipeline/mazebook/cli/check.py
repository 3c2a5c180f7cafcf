import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from mazebook.cli import console
from mazebook.cli.options import parsed
from mazebook.errors import ConfigError
from mazebook.printers.preflight.findings import with_pages
from mazebook.text import counted, spans


def check(
    pdf: Annotated[Path, Argument(help="A finished interior or cover, from any program.")],
    printer: Annotated[str, Option(help='See "mazebook list printers".')] = "home",
    paper: Annotated[str, Option(help="white or cream.")] = "white",
    ink: Annotated[str | None, Option(help="black, colour or premium-colour; by default as the file looks.")] = None,
    binding: Annotated[str, Option(help="paperback, hardcover, coil or saddle.")] = "paperback",
    cover_of: Annotated[Path | None, Option(help="The interior, if the PDF is its cover.")] = None,
    as_json: Annotated[bool, Option("--json", help="Print the findings as JSON.")] = False,
) -> None:
    """Check an interior or a cover against a printer's rules."""
    from mazebook.config.model.settings import BindingName, InkName, PaperName, PrinterName
    from mazebook.printers.preflight.check import check as preflight
    from mazebook.printers.preflight.check import ink_of
    from mazebook.printers.preflight.cover import check_cover
    from mazebook.printers.printer import load_printer

    printer = parsed("--printer", PrinterName.parse, printer)
    rules = load_printer(printer, parsed("--binding", BindingName.parse, binding))
    paper = parsed("--paper", PaperName.parse, paper)
    if cover_of and not rules.bound:
        raise ConfigError("a cover is checked against a printer's sizes. Add --printer kdp, ingramspark or lulu.")
    used_ink = parsed("--ink", InkName.parse, ink) if ink else ink_of(cover_of or pdf, rules)
    printing = rules, paper, used_ink
    pages, findings = (1, check_cover(pdf, cover_of, *printing)) if cover_of else preflight(pdf, *printing)
    ok = not any(finding.fault for finding in findings)
    if as_json:
        listed = [
            {"page": f.page, "rule": f.rule, "severity": "fault" if f.fault else "warning", "message": f.message}
            for f in findings
        ]
        report = {"format": 1, "printer": printer, "ink": used_ink, "pages": pages, "ok": ok, "findings": listed}
        console.say(json.dumps(report, indent=1))
    else:
        for finding, numbers in with_pages(findings).items():
            where = f"{'pages' if len(numbers) > 1 else 'page'} {spans(numbers)}" if numbers else "file"
            console.say(f"{where}: {'' if finding.fault else 'warning: '}{finding.rule}: {finding.message}")
        verdict = "meets" if ok else "does not meet"
        console.say(f"{pdf} ({counted(pages, 'page')}) {verdict} the rules checked for {rules.name}.")
        if rules.bound and not ink and used_ink != "black":
            console.say(f"The book has colour, so it was checked for --ink {used_ink}, which costs more than black.")
        if rules.bound and not cover_of and any(finding.fault and finding.rule != "colour" for finding in findings):
            console.say(f"If mazebook made it, set print.printer: {printer} and build again.")
    raise Exit(0 if ok else 1)
