"""What a person can really see of a page, on screen and on paper."""

import io

from pypdf import PdfReader

_A4_PIXELS = 688  # between the margins
_HIDDEN = """onPaper => {
  const canvas = document.createElement("canvas").getContext("2d", {willReadFrequently: true});
  const lightness = colour => {
    canvas.fillStyle = colour; canvas.fillRect(0, 0, 1, 1);
    const [red, green, blue] = canvas.getImageData(0, 0, 1, 1).data;
    return (0.3 * red + 0.59 * green + 0.11 * blue) / 255;
  };
  const ground = node => {
    const colour = getComputedStyle(node).backgroundColor;
    return colour == "rgba(0, 0, 0, 0)" ? ground(node.parentElement) : colour;
  };
  const cells = [...document.querySelectorAll("td, th")]
    .filter(cell => cell.textContent.trim() && !cell.closest("details:not([open])"));
  return cells.filter(cell => {
    const box = cell.getBoundingClientRect(), scrolls = !onPaper && cell.closest(".scroll");
    const fixed = cell.parentElement.firstElementChild;
    return !cell.checkVisibility()
      || cell.scrollWidth > cell.clientWidth + 1
      || (!scrolls && (box.left < 0 || box.right > innerWidth + 1))
      || (scrolls && cell != fixed && fixed.offsetWidth + cell.offsetWidth > scrolls.clientWidth)
      || Math.abs(lightness(getComputedStyle(cell).color) - lightness(ground(cell))) < 0.35;
  }).map(cell => cell.textContent.trim());
}"""


def hidden_cells(page, on_paper=False):
    """Those that are cut off, cannot be scrolled clear of the first column, or are too faint to read."""
    if on_paper:
        page.emulate_media(media="print")
        page.set_viewport_size({"width": _A4_PIXELS, "height": 1000})
    return page.evaluate(_HIDDEN, on_paper)


def printed(page):
    """The text of each A4 sheet."""
    return [sheet.extract_text() for sheet in PdfReader(io.BytesIO(page.pdf(format="A4"))).pages]
