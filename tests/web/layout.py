"""What must hold on every screen of a small phone, and when the text is enlarged."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.harness.server import ROOT
from tests.harness.tools import missing

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
USUAL_FONT = 16
# Each has a width, a height and a font size. On the small phone, 29 pixels leave a little less
# room than 200% does at 360 by 640.
ENLARGED = {"a large font": (320, 568, 29)}
# These resize the window, after which an emulated phone may stay zoomed in. They need a desktop.
ALL_ENLARGED = {
    "a phone's font at 200%": (360, 640, 32),
    "a phone zoomed to 200%": (180, 320, USUAL_FONT),
    "a desktop's font at 200%": (1280, 720, 32),
    "a desktop zoomed to 200%": (640, 360, USUAL_FONT),
}
SPILLS = """[...document.querySelectorAll(".panel, .tabs, .tabs > *, .notice, dialog, .masthead")]
    .filter(box => box.scrollWidth > box.clientWidth)
    .map(box => box.textContent)"""
LOST = """() => {
    const page = document.documentElement;
    const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? page;
    const name = element => element.ariaLabel || element.textContent || element.name;
    const controls = [...scope.querySelectorAll("a, button, input, select, textarea, summary")]
        .filter(control => control.checkVisibility())
        .map(control => [control, control.getClientRects()[0]]);
    const overlap = (one, other) => Math.min(
        Math.min(one.right, other.right) - Math.max(one.left, other.left),
        Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top),
    );
    const isClipped = (element, box) => element !== null && (
        getComputedStyle(element).overflow === "hidden"
            && overlap(element.getBoundingClientRect(), box) < Math.min(box.width, box.height) / 2
        || isClipped(element.parentElement, box));
    const fault = (control, box) => {
        if (box.left < -1 || box.right > page.clientWidth + 1) return "is off the screen";
        if (!box.width || !box.height || isClipped(control.parentElement, box)) return "is hidden";
        if (control.matches("button") && control.scrollWidth > control.clientWidth + 2
            && !control.matches(".cell")) return "is too small for its label";
        const rival = controls.find(([other, its]) => other !== control && overlap(box, its) > 4);
        return rival && `lies on ${name(rival[0])}`;
    };
    const lost = controls.flatMap(([control, box]) =>
        fault(control, box) ? [`${name(control)} ${fault(control, box)}`] : []);
    for (const box of new Set([page, scope]))
        if (box.scrollWidth > box.clientWidth) lost.push(`${box.localName} scrolls sideways`);
    return lost;
}"""
FINDINGS = """async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}"""


def check_screen(player, text, enlarged=ENLARGED):
    """The screen with this text fits 320 pixels, passes axe, and loses no control at 200%."""
    if not AXE.exists():
        missing("axe-core (run `npm ci`)")
    page = player.page
    player.sees(text)
    expect(page.locator("main[aria-busy]")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") == 320, text
    assert page.evaluate(SPILLS) == [], text
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    findings = page.evaluate(FINDINGS)
    assert findings == [], f"{text}: {findings}"
    lost = lost_controls(page, enlarged)
    assert lost == [], f"{text}: {lost}"


def lost_controls(page, enlarged):
    """Describe each control that cannot be read or pressed when the text is enlarged."""
    lost = []
    with resizing(page) as resize:
        for name, sizes in enlarged.items():
            resize(*sizes)
            lost += [f"With {name}, {fault}" for fault in page.evaluate(LOST)]
    return lost


@contextmanager
def resizing(page):
    """Yield a function that sets the window's size and the browser's own font size."""
    devtools, usual = page.context.new_cdp_session(page), page.viewport_size
    scroll = page.evaluate("scrollY")

    def resize(width, height, font):
        devtools.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate("getComputedStyle(document.body).fontSize") == f"{font}px"

    yield resize
    resize(usual["width"], usual["height"], USUAL_FONT)
    page.evaluate("top => scrollTo({ top })", scroll)
    devtools.detach()
