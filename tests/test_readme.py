import ast
import re
import subprocess

from tests.harness.server import ROOT
from tests.harness.tools import program


def follow_the_readme(server):
    program("curl")
    (commands,) = re.findall(r"```bash\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)
    script = commands.replace("http://127.0.0.1:8000", server.url)
    output = subprocess.check_output(["bash", "-euo", "pipefail", "-c", script], text=True)
    *statuses, figures = output.splitlines()
    assert statuses == ["active"] * 20 + ["won"]
    assert ast.literal_eval(figures).items() >= {"wins": 1, "fewest_moves": 21}.items()


def test_the_readmes_commands_win_a_game(server):
    follow_the_readme(server)


def anchors(page):
    prose = re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)
    headings = re.findall(r"^#+ (.*)", prose.lower(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    name, _, fragment = link.partition("#")
    target = page.parent / (name or page.name)
    return target.exists() and (not fragment or fragment in anchors(target))


def test_links_between_the_docs_lead_somewhere():
    broken = [
        f"{page.name}: {link}"
        for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
        for link in re.findall(r"\]\((?!http)([^)]+)", page.read_text())
        if not leads_somewhere(page, link)
    ]
    assert broken == []
