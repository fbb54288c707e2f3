#!/usr/bin/env python3
"""Lists the names that an iOS SDK declares, for Sources/Scenes/Frameworks/RealNames.txt.

Usage: list_real_names.py FILE... > RealNames.txt

Each FILE is a .swiftinterface, an Objective-C header, or an earlier list (.txt) to add to. Only names and argument labels are kept.
"""

import re
import sys
from collections import defaultdict
from pathlib import Path

Names = dict[str, set[str]]

TYPE = re.compile(r"\b(struct|class|enum|protocol|actor|extension) ([\w.`]+)([^{]*)\{")
MEMBER = re.compile(r"\b(?:var|let|case|typealias|associatedtype) `?([A-Za-z]\w*)")
FUNCTION = re.compile(r"\b(?:(?:func|macro) `?([A-Za-z]\w*)`?|(init)[?!]?)(?:<[^(]*>)?\((.*)")
LABEL = re.compile(r"(?:^|, )(?:@[\w.<>]+ )*`?([A-Za-z]\w*)`?(?: \w+)?: ")
OBJC_TYPE = re.compile(r"@(?:interface|protocol) ([A-Z]\w+)|NS_(?:CLOSED_)?(?:ENUM|OPTIONS)\(\w+, *(\w+)\)")
OBJC_MEMBER = re.compile(r"^@property *(?:\([^)]*\))?[^;(]*?[ *]([a-z]\w*)(?: [A-Z_]{3}.*)?;|^[-+] *\([^)]*\) *([a-z]\w*)")


def read_interface(text: str, names: Names) -> None:
    enclosing: list[tuple[int, str]] = []
    for line in text.splitlines():
        indent = len(line) - len(line.lstrip())
        while enclosing and line.strip() and not line.startswith("#") and enclosing[-1][0] >= indent:
            enclosing.pop()
        owner = enclosing[-1][1] if enclosing else "*"
        if (found := TYPE.search(line)) and not FUNCTION.search(line) and not MEMBER.search(line):
            keyword, name, heading = found.groups()
            if keyword == "extension":
                path = name.split(".", 1)[-1]
            else:
                names[owner].add(name)
                path = name if owner == "*" else f"{owner}.{name}"
            if re.search(r"[:,] SwiftUI(Core)?\.View\b", heading.split(" where ")[0]):
                names["*View"].add(path)
            enclosing.append((indent, path))
        elif enclosing and indent > enclosing[-1][0] + 2 or not enclosing and indent:
            continue
        elif found := FUNCTION.search(line):
            labels = "".join(f"{label}:" for label in LABEL.findall(found[3]))
            names[owner].add((found[1] or found[2]) + (f"({labels})" if labels else ""))
        elif found := MEMBER.search(line):
            names[owner].add(found[1])


def read_header(text: str, names: Names) -> None:
    owner = "*"
    for line in text.splitlines():
        if found := OBJC_TYPE.search(line):
            name = found[1] or found[2]
            # Swift drops Foundation's prefix from most of its classes.
            names["*"].update({name, name.removeprefix("NS")})
            owner = name if found[1] else owner
        elif (found := OBJC_MEMBER.search(line)) and owner != "*":
            names[owner].add(found[1] or found[2])


def read_list(text: str, names: Names) -> None:
    for owner, *members in map(str.split, text.splitlines()):
        names[owner].update(members)


def main() -> None:
    names: Names = defaultdict(set)
    for path in map(Path, sys.argv[1:]):
        read = {".h": read_header, ".txt": read_list}.get(path.suffix, read_interface)
        read(path.read_text(errors="replace"), names)
    for owner, members in sorted(names.items()):
        public = sorted(name for name in members if not name.startswith("_"))
        if public and "._" not in f".{owner}":
            print(owner, *public)


if __name__ == "__main__":
    main()
