"""Asset catalogs as Xcode and other file systems leave them, and outputs that would land on an input."""

import json
import unicodedata

import pytest
from PIL import Image


def catalog(work, name, contents):
    folder = work / f"Assets.xcassets/{name}"
    folder.mkdir(parents=True)
    (folder / "Contents.json").write_text(contents if isinstance(contents, str) else json.dumps(contents))
    return folder


def centre(work, view):
    """The middle pixel of a view, and what the run said."""
    (work / "A.swift").write_text(f"#Scene(size: CGSize(width: 9, height: 9)) {{ {view} }}")
    output = work.run("render", "A.swift", "-o", "a.png", "--at", "0")
    return Image.open(work / "a.png").getpixel((4, 4)), output


@pytest.mark.parametrize("view", ["Color.accentColor", "Rectangle().fill(.tint)"])
def test_the_accent_colour_is_the_tint(work, view):
    components = {"red": "1,000", "green": "0x00", "blue": "0.200", "alpha": "1"}
    catalog(work, "AccentColor.colorset", {"colors": [{"color": {"components": components}}]})
    assert centre(work, view)[0] == (255, 0, 51)


@pytest.mark.parametrize("view", ['Image("Icons/logo")', "Image(.Icons.logo)"])
def test_a_file_is_found_in_any_case_and_unicode_form(work, view):
    catalog(work, "Icons", {"properties": {"provides-namespace": True}})
    folder = catalog(work, "Icons/logo.imageset", {"images": [{"filename": "\u00e9.png"}]})
    Image.new("RGB", (9, 9), (1, 2, 3)).save(folder / unicodedata.normalize("NFD", "\u00e9.PNG"))
    pixel, output = centre(work, view)
    assert pixel == (1, 2, 3) and "warning" not in output


@pytest.mark.parametrize(("name", "view"), [("a.imageset", 'Image("a")'), ("a.colorset", 'Color("a")')])
def test_a_damaged_catalog_entry_is_named(work, name, view):
    catalog(work, name, "<<<<<<< HEAD")
    assert f"{name}/Contents.json'" in centre(work, view)[1]


def test_damaged_pixels_are_reported_and_drawn_grey(work):
    Image.effect_noise((64, 64), 60).save(work / "photo.png")
    whole = (work / "photo.png").read_bytes()
    (work / "photo.png").write_bytes(whole[:200] + bytes(50) + whole[250:])
    pixel, output = centre(work, 'Image("photo")')
    assert pixel == (199, 199, 204) and "photo.png is damaged" in output and "[missing-asset]" in output


@pytest.mark.parametrize("command", ["sheet A.swift -o", "inspect A.swift --explode", "render A.swift --at 0 -o"])
def test_an_input_is_not_written_over(work, command):
    Image.new("RGB", (9, 9)).save(work / "photo.png")
    before = (work / "photo.png").read_bytes()
    (work / "A.swift").write_text('#Preview { Image("photo") }')
    assert "is one of the inputs" in work.run(*command.split(), "./photo.png", status=64)
    assert (work / "photo.png").read_bytes() == before


@pytest.mark.parametrize("output", ["one.png", "movie.mov", "--dark"])
def test_an_output_that_was_not_meant_as_a_folder_is_refused(work, output):
    work.run("render", "card.swift", "-o", output, status=64)
    assert not (work / output).exists()
