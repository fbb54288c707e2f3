import csv
import json

from conftest import DATA, needs_data
from PIL import Image


@needs_data
def test_counts_agree_with_pixelmatch(work):
    with (DATA / "pixelmatch/expected-v7.2.0-yiq.tsv").open() as table:
        cases = list(csv.DictReader(table, delimiter="\t"))
    assert len(cases) == 12
    for case in cases:
        inputs = [DATA / "pixelmatch/inputs" / case[side] for side in "ab"]
        expected = int(case["expected_mismatch"])
        output = work.run(
            "diff", *inputs, "--threshold", case["threshold"], "--format", "json", status=int(expected > 0)
        )
        assert json.loads(output)["differentPixels"] == expected, case


def test_the_encoding_does_not_matter(work):
    picture = Image.new("RGBA", (16, 16))
    picture.putdata([(x * 16, y * 16, 200, 255) for y in range(16) for x in range(16)])
    picture.save(work / "a.png")
    picture.convert("RGB").save(work / "rgb.png")
    palette = Image.frombytes("P", (16, 16), bytes(range(256)))
    palette.putpalette(picture.convert("RGB").tobytes())
    palette.save(work / "palette.png")
    (work / "deep.raw").write_bytes(bytes(byte for value in picture.tobytes() for byte in (value, value)))
    work.tool("ffmpeg -v error -f rawvideo -pix_fmt rgba64be -s 16x16 -i deep.raw deep.png")
    work.tool("ffmpeg -v error -i a.png -flags +ildct interlaced.png")
    assert (work / "deep.png").read_bytes()[24] == 16 and (work / "interlaced.png").read_bytes()[28] == 1
    for name in ["rgb", "palette", "deep", "interlaced"]:
        assert "No pixels differ" in work.run("diff", "a.png", f"{name}.png")


def test_faint_pixels_count_and_regions_can_be_ignored(work):
    picture = Image.new("RGBA", (8, 8), (100, 0, 0, 2))
    picture.save(work / "a.png")
    picture.putpixel((5, 3), (101, 0, 0, 2))
    picture.save(work / "b.png")
    assert "1 of 64 pixels differ" in work.run("diff", "a.png", "b.png", "-o", "d.png", status=1)
    assert Image.open(work / "d.png").getpixel((5, 3)) == (255, 0, 0)
    work.run("diff", "a.png", "b.png", "--ignore", "5,3,1,1")
    work.run("diff", "a.png", "b.png", "--ignore", "0,0,5,8", status=1)
    work.run("diff", "a.png", "b.png", "-o", "a.png", status=64)
    work.run("diff", "a.png", "card.swift", status=65)
    picture.resize((4, 4)).save(work / "b.png")
    assert "the sizes differ" in work.run("diff", "a.png", "b.png", status=1)


def test_folders_are_compared_frame_by_frame(work):
    work.run("render", "card.swift", "-o", "old")
    work.edit(("duration: 0.2", "duration: 0.1"), ("wait(0.4)", "wait(0.3)"))
    work.run("render", "card.swift", "-o", "new")
    output = work.run("diff", "old", "new", "-o", "diffs", status=1)
    assert "frame_0030.png: only in 'old'" in output and "17 of 31 frames differ" in output
    assert min(path.name for path in (work / "diffs").iterdir()) == "diff-frame_0007.png"
