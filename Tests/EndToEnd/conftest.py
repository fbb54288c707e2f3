"""Runs the built program as a user would, in a folder of its own, and checks its output with other people's decoders."""

import os
import subprocess
from collections.abc import Iterator
from pathlib import Path

import pytest
from playwright.sync_api import Browser, Page, sync_playwright

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = ROOT / ".build/debug/render-cli"
DATA = Path(os.environ.get("RENDER_CLI_TEST_DATA", ROOT.parent / "shared/data"))
needs_data = pytest.mark.skipif(not DATA.is_dir(), reason="the outside test files are absent")

CARD = """\
import SwiftUI

struct Demo: View {
    @State private var moved = false

    var body: some View {
        VStack(alignment: .leading, spacing: 0) {
            Text("Go").accessibilityIdentifier("title").padding(.top, 4).frame(height: 40, alignment: .top)
                .onTapGesture { withAnimation(.linear(duration: 0.2)) { moved.toggle() } }
            RoundedRectangle(cornerRadius: 6)
                .fill(Color(red: 200.0 / 255, green: 0.2, blue: 0.2))
                .frame(width: 40, height: 40)
                .accessibilityIdentifier("card")
                .offset(x: moved ? 60 : 0)
        }
        .frame(width: 120, height: 90, alignment: .topLeading)
    }
}

#Scene("card", size: CGSize(width: 120, height: 90), scale: 2) {
    Demo()
} script: {
    wait(0.1)
    tap("Go")
    wait(0.4)
}
"""
HOSTILE = "../x</script><img src=x onerror=alert(1)>&'"


class Workspace:
    """A folder that holds card.swift."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.golden = folder / "__Goldens__/card"
        self.edit()

    def __truediv__(self, name: str) -> Path:
        return self.folder / name

    def edit(self, *changes: tuple[str, str], file: str = "card.swift") -> None:
        """Writes the card scene with these replacements."""
        text = CARD
        for old, new in changes:
            assert old in text
            text = text.replace(old, new)
        (self / file).write_text(text)

    def start(self, *arguments: object, **variables: str) -> subprocess.Popen[str]:
        return subprocess.Popen(
            [PROGRAM, *map(str, arguments)],
            cwd=self.folder,
            env={"PATH": os.environ["PATH"], "HOME": str(Path.home()), **variables},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )

    def run(self, *arguments: object, status: int = 0, **variables: str) -> str:
        process = self.start(*arguments, **variables)
        output = process.communicate()[0]
        assert process.returncode == status, output
        return output

    def tool(self, command: str, *arguments: object) -> bytes:
        words = [*command.split(), *map(str, arguments)]
        return subprocess.run(words, cwd=self.folder, check=True, stdout=subprocess.PIPE).stdout


def contents(folder: Path) -> dict[str, bytes]:
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture
def work(tmp_path: Path) -> Workspace:
    (tmp_path / "work").mkdir()
    return Workspace(tmp_path / "work")


@pytest.fixture(scope="session")
def browser() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path="/usr/bin/chromium")


@pytest.fixture
def page(browser: Browser, tmp_path: Path) -> Iterator[Page]:
    """A tab that must log no error, open no dialog and ask for nothing outside the test's folder."""
    tab = browser.new_page(viewport={"width": 1100, "height": 700})
    problems: list[str] = []
    tab.on("console", lambda message: problems.append(message.text))
    tab.on("pageerror", lambda error: problems.append(str(error)))
    tab.on("dialog", lambda dialog: problems.append(dialog.message))
    tab.on("request", lambda sent: None if sent.url.startswith(tmp_path.as_uri()) else problems.append(sent.url))
    yield tab
    tab.close()
    assert problems == []
