"""Opens reports in Chromium, at the widths of a desktop, a phone and paper, and names what is wrong with them."""

import argparse
import base64
import sys
import tempfile
from pathlib import Path

import chromium

# In CSS pixels. Paper is A4 less the page's margins.
LAYOUTS = [("desktop", "screen", 1280), ("phone", "screen", 360), ("paper", "print", 695)]

CONTENT = """({
  'the verdict is not first': !document.querySelector('h1:first-child + .conclusion')?.innerText.trim(),
  'a script ran': 'ran' in window,
  'a name became markup': !!document.querySelector('script, img, iframe, link, a:not([href^="#"])'),
  'a link leads nowhere': [...document.links].some(link => !document.getElementById(link.hash.slice(1))),
  'a control character is in the text': /[\\x00-\\x09\\x0b-\\x1f\\x7f-\\x9f]/.test(document.body.textContent),
})"""
PRINT = """({
  'a folded part is not printed': [...document.querySelectorAll('body > details')]
    .some(part => getComputedStyle(part, '::details-content').contentVisibility == 'hidden'),
})"""
LAYOUT = """{
  const all = selector => [...document.querySelectorAll(selector)];
  const box = element => element.getBoundingClientRect();
  const within = (inner, outer) =>
    inner.left > outer.left - 2 && inner.right < outer.right + 2 && inner.bottom < outer.bottom + 2;
  all('details').forEach(part => part.open = true);
  const root = document.documentElement;
  ({
    'it overflows sideways': root.scrollWidth > root.clientWidth,
    'a plot has no size': all('.area, .plot svg').some(plot => box(plot).width < 150 || box(plot).height < 100),
    'a plot is empty': all('.area').some(plot => !plot.querySelector('.marks path')),
    'a label is cut off': all('.area text').some(text => box(text).width && !within(box(text), box(text.closest('.axes')))),
  })
}"""

# It has every fault, which shows that each check can fail.
FAULTY = """<img src=x onerror="window.ran=1"><a href=#x>\x1b</a><details>x</details><p style="width:2000px">x</p>
<div class=axes><svg class=area width=9 height=9><text x=-99>x</text></svg></div>"""


def findings(tab: chromium.Tab, page: Path, keep: bool) -> dict[str, bool]:
    """Each possible fault, and whether the page has it."""
    tab.open(page)
    found: dict[str, bool] = tab.evaluate(CONTENT)
    tab.call("Emulation.setEmulatedMedia", media="print")
    found |= tab.evaluate(PRINT)
    pdf = base64.b64decode(tab.call("Page.printToPDF", paperWidth=8.27, paperHeight=11.69)["data"])
    if not (pdf.startswith(b"%PDF") and b"/Font" in pdf):
        found["its PDF has no text"] = True
    if keep:
        page.with_suffix(".pdf").write_bytes(pdf)
    for layout, media, width in LAYOUTS:
        tab.call("Emulation.setEmulatedMedia", media=media)
        tab.call(
            "Emulation.setDeviceMetricsOverride", width=width, height=800, deviceScaleFactor=1, mobile=False
        )
        if keep and media == "screen":
            tab.open(page)
            picture = tab.call("Page.captureScreenshot", captureBeyondViewport=True)["data"]
            page.with_name(f"{layout}.png").write_bytes(base64.b64decode(picture))
        found |= {f"{layout}: {fault}": has for fault, has in tab.evaluate(LAYOUT).items()}
    requests = [event["params"] for event in tab.events if event["method"] == "Network.requestWillBeSent"]
    return found | {"it made a request": any(request["type"] != "Document" for request in requests)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", nargs="+", type=Path)
    parser.add_argument("--keep", action="store_true", help="save screenshots and a PDF beside each page")
    arguments = parser.parse_args()
    with chromium.tab() as tab, tempfile.NamedTemporaryFile("w", suffix=".html") as faulty:
        # The pages' own policy would hide a fault in their escaping.
        tab.call("Page.setBypassCSP", enabled=True)
        print(FAULTY, file=faulty, flush=True)
        blind = findings(tab, Path(faulty.name), keep=False)
        faults = [f"this check cannot fail: {fault}" for fault, has in blind.items() if not has]
        for page in arguments.pages:
            faults += [
                f"{page}: {fault}" for fault, has in findings(tab, page, arguments.keep).items() if has
            ]
    print("\n".join(faults) or f"{len(arguments.pages)} pages hold in Chromium.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
