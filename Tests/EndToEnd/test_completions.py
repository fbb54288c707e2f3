"""The completion scripts, in the real shells."""

import os
import pty
import subprocess

import pytest

CASES = [
    ("render-cli ren", "render"),
    ("render-cli check --evi", "--evidence"),
    ("render-cli render --overlay mis", "misaligned"),
    ("render-cli new pro", "product-grid"),
]


@pytest.mark.parametrize(("line", "expected"), CASES)
def test_bash(work, line, expected):
    words = line.split()
    call = f'COMP_WORDS=({line}); COMP_CWORD={len(words) - 1}; _render_cli "" {words[-1]} {words[-2]}'
    script = work.run("completions", "bash") + call + '; echo "${COMPREPLY[*]}"'
    assert work.tool("bash -c", script).decode().split() == [expected]


@pytest.mark.parametrize(("line", "expected"), CASES)
def test_fish(work, line, expected):
    script = work.run("completions", "fish") + f"complete -C '{line}'"
    assert work.tool("fish --no-config -c", script).decode().split()[0] == expected


@pytest.mark.parametrize(("line", "expected"), CASES)
def test_zsh(work, line, expected):
    """zsh completes only on a terminal, so the line is typed into one and then run."""
    (work / "_render-cli").write_text(work.run("completions", "zsh"))
    (work / ".zshrc").write_text(
        'fpath=($PWD $fpath); autoload compinit; compinit -u -D; render-cli() { echo "$@" >typed; exit }'
    )
    keyboard, terminal = pty.openpty()
    variables = {"PATH": os.environ["PATH"], "ZDOTDIR": str(work.folder), "TERM": "xterm"}
    shell = subprocess.Popen(
        ["zsh", "-i"], cwd=work.folder, env=variables, stdin=terminal, stdout=terminal, stderr=terminal
    )
    os.write(keyboard, f"{line}\t\n".encode())
    shell.wait(timeout=60)
    assert (work / "typed").read_text().split()[-1] == expected
