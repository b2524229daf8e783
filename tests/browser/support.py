from pathlib import Path

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
FULL = """for (let size = 1 << 22, key = 0; size && location.hash; ) {
  try { localStorage.setItem(key++, "x".repeat(size)); } catch { size >>= 1; }
}"""
"""A script that fills localStorage to the last byte."""
_RUN_AXE = """async () => {
  const finite = document.getAnimations().filter((a) => a.effect.getTiming().iterations < Infinity);
  await Promise.allSettled(finite.map((animation) => animation.finished));
  const found = await axe.run({ preload: false, rules: { "target-size": { enabled: true } } });
  return found.violations.flatMap((v) => v.nodes.map((n) => [v.id, n.html, n.failureSummary]));
}"""


def assert_accessible(page):
    page.evaluate(AXE.read_text(encoding="utf-8"))
    violations = page.evaluate(_RUN_AXE)
    assert violations == [], violations


def frame_without_forms(address):
    """A page that embeds the game as a course site might."""
    sandbox = "allow-scripts allow-same-origin"
    frame = f'<iframe sandbox="{sandbox}" src="{address}" width=700 height=500></iframe>'
    return f'<link rel="icon" href="data:,">{frame}'.encode()
