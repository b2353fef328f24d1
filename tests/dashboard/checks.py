"""What every page must pass."""

from axe_playwright_python.sync_playwright import Axe

_SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, input, select, summary, textarea")]
    .map(control => control.matches("[type=radio], [type=checkbox]") ? control.closest("label") : control)
    .filter(target => target.checkVisibility({visibilityProperty: true}))
    .filter(target => Math.min(target.offsetWidth, target.offsetHeight) < 48)
    .map(target => target.outerHTML.slice(0, 120))"""

_OUT_OF_SIGHT = """() => [...document.querySelectorAll("main, main *:not(svg *, .unseen)")]
    .filter(element => element.checkVisibility({visibilityProperty: true}))
    .filter(element => {
        const box = element.getBoundingClientRect();
        const scrolls = getComputedStyle(element).overflowY == "auto";
        const frame = element.parentElement.closest(".line, .prompt, .seat, .hand, .picker");
        const bottom = frame ? frame.getBoundingClientRect().bottom : innerHeight;
        return box.bottom > bottom + 1 || box.right > innerWidth + 1
            || (scrolls && element.scrollHeight > element.clientHeight + 1);
    })
    .map(element => element.outerHTML.slice(0, 120))"""


def assert_touchable(page):
    small = page.evaluate(_SMALL_TARGETS)
    assert not small, small
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def assert_accessible(page):
    """axe-core finds nothing, each target is 48 px or more, and nothing scrolls sideways."""
    results = Axe().run(page, context={"exclude": [[".deck"]]})
    assert results.violations_count == 0, results.generate_report()
    assert_touchable(page)


def assert_no_scrolling(page):
    """Nothing is off the screen, or spills out of the box that it belongs in."""
    page.evaluate("new Promise(requestAnimationFrame)")
    out_of_sight = page.evaluate(_OUT_OF_SIGHT)
    assert not out_of_sight, (page.viewport_size, out_of_sight)
