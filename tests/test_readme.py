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


def test_links_between_the_docs_lead_somewhere():
    broken = [
        f"{page.name}: {target}"
        for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text())
        if not (page.parent / target).exists()
    ]
    assert broken == []
