"""What is left when a run is interrupted, or cannot write."""

import json
import os
import resource
import signal
import subprocess
import time

import pytest
from conftest import PROGRAM, contents

LONG = ("render", "card.swift", "-o", "out", "--slow", "1000")


def start_long_run(work):
    process = work.start(*LONG)
    while not list(work.folder.glob("out/.render-cli/frame_*")):
        assert process.poll() is None
        time.sleep(0.005)
    return process


def assert_whole(folder):
    listed = [frame["file"] for frame in json.loads((folder / "manifest.json").read_text())["frames"]]
    assert sorted(path.name for path in folder.iterdir()) == [*listed, "manifest.json"]


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
def test_a_signal_leaves_the_last_run_and_the_next_clears_up(work, number):
    work.run("render", "card.swift", "-o", "out")
    before = contents(work / "out")
    process = start_long_run(work)
    process.send_signal(number)
    process.communicate()
    assert process.returncode == -number
    assert {path.name: path.read_bytes() for path in (work / "out").iterdir() if path.is_file()} == before
    work.run("render", "card.swift", "-o", "out", "--at", "0")
    assert_whole(work / "out")


def test_a_second_run_into_a_folder_is_refused(work):
    process = start_long_run(work)
    process.send_signal(signal.SIGSTOP)
    try:
        assert "another run is writing to 'out'" in work.run("render", "card.swift", "-o", "out", status=74)
    finally:
        process.kill()
        process.communicate()


@pytest.mark.parametrize(
    "command",
    [
        "render card.swift -o out --dark",
        "render card.swift -o out/movie.apng",
        "render card.swift -o out/movie.mp4",
        "sheet card.swift -o out/sheet.png",
        "review card.swift -o out/page.html",
        "test card.swift --goldens out --record all",
    ],
)
def test_a_write_that_fails_half_way_changes_nothing(work, command):
    """A limit on the size of files stands in for a full disk."""
    work.run("render", "card.swift", "-o", "out")
    before = contents(work / "out")
    run = subprocess.run(
        [PROGRAM, *command.split()],
        cwd=work.folder,
        capture_output=True,
        text=True,
        check=False,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (300, 300)),
    )
    assert run.returncode == 74 and "cannot write 'out/" in run.stdout + run.stderr
    assert contents(work / "out") == before


@pytest.mark.parametrize("command", ["render card.swift -o out --format json", "trace card.swift"])
def test_a_closed_pipe_is_reported(work, command):
    reader, writer = os.pipe()
    os.close(reader)
    words = [PROGRAM, *command.split()]
    run = subprocess.run(words, cwd=work.folder, stdout=writer, stderr=subprocess.PIPE, text=True, check=False)
    os.close(writer)
    assert (run.returncode, run.stderr) == (74, "error: cannot write to standard output [io]\n")
    if "render" in command:
        assert_whole(work / "out")


def test_the_draft_of_a_killed_run_is_cleared_up(work):
    dead = subprocess.Popen(["true"])
    dead.wait()
    mine, theirs = (work / f".render-cli-{pid}-sheet-png" for pid in (dead.pid, os.getpid()))
    mine.write_text("half written")
    theirs.write_text("still being written")
    work.run("sheet", "card.swift", "-o", "sheet.png")
    assert not mine.exists() and theirs.exists()
