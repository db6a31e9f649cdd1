#!/usr/bin/env python3
"""Checks the includes (layers, cycles, what core may use), the formatting, and clang-tidy's findings.

clang-tidy spends its time in Qt's headers, so it reads each library as one unity file, and a plugin keeps its checks
out of them. A library that passed is skipped until its compile command, one of its files or the configuration changes.
"""
import argparse
import hashlib
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build-lint"
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "portalscope-lint"
PLUGIN = Path(__file__).with_name("OwnCodeOnly.cpp").resolve()
INCLUDE = re.compile(r'^#include ["<]([^">]+)[">]', re.MULTILINE)
GENERATED = re.compile(r"_autogen|/\.rcc/")
NOT_IN_CORE = re.compile(r"QOpenGL|GL/|QtWidgets|QApplication|Q\w*(Widget|Window|Dialog)$")
# Qt's headers, and those of ours that bring them in.
NOT_IN_CLIENT = re.compile(
    r"(^|/)Q(Object|CoreApplication|EventLoop|Thread\w*|Network\w*|\w*(Timer|Socket\w*|Server))$"
    r"|^Qt(Core|Network)$|QtNetwork/|sys/socket\.h|winsock|^core/net/link/ServerLink|^core/base/BackgroundJob"
)
CLIENT = "core/client/"
FEATURE_LIST = "core/client/Features.cpp"
PLAY = "core/client/play/"
PANELS = "views/panels/"


class Include(NamedTuple):
    file: str
    header: str

    def __str__(self) -> str:
        return f"{self.file}: includes {self.header}"


def sources(folders: list[str]) -> list[Path]:
    return sorted(path for folder in folders for suffix in ("*.cpp", "*.h") for path in (ROOT / folder).rglob(suffix))


def read_includes(files: list[Path]) -> list[Include]:
    return [
        Include(file.relative_to(ROOT).as_posix(), header)
        for file in files
        for header in INCLUDE.findall(file.read_text(encoding="utf-8"))
    ]


def layer_faults(includes: list[Include]) -> Iterator[str]:
    listed = re.findall(r"set\(PORTALSCOPE_LAYERS([^)]*)\)", (ROOT / "CMakeLists.txt").read_text())
    layers = [*listed[0].split(), "tests"]

    def rank(path: str) -> int:
        return next((i for i, layer in enumerate(layers) if path.startswith(layer + "/")), -1)

    for include in includes:
        file, header = include
        if rank(header) > rank(file):
            yield f"{include}, which is in a higher layer"
        elif file.startswith("core/") and NOT_IN_CORE.match(header):
            yield f"{include}, but core has no widgets and no OpenGL"
        elif file.startswith(CLIENT) and NOT_IN_CLIENT.search(header):
            yield f"{include}, but the client has no QObject, socket or timer"
        elif file.startswith(CLIENT) and header.startswith(PLAY) and not file.startswith((PLAY, FEATURE_LIST)):
            yield f"{include}, but in the client only {FEATURE_LIST} and {PLAY} may"


def cycle_faults(includes: list[Include], parent: str) -> Iterator[str]:
    """Each cycle among the folders of `parent`, with an include that makes each of its links."""

    def folder(path: str) -> str | None:
        name, slash, _ = path.removeprefix(parent).partition("/")
        return name if path.startswith(parent) and slash else None

    uses: dict[str, dict[str, Include]] = {}
    for include in includes:
        user, used = folder(include.file), folder(include.header)
        if user and used and user != used:
            uses.setdefault(user, {}).setdefault(used, include)
    while True:
        try:
            TopologicalSorter(uses).prepare()
            return
        except CycleError as error:
            cycle: list[str] = error.args[1][::-1]
            links = [str(uses[user].pop(used)) for user, used in pairwise(cycle)]
            yield "\n    ".join([f"{parent}: its folders include each other: {' -> '.join(cycle)}", *links])


def check_includes(files: list[Path]) -> bool:
    includes = read_includes(files)
    faults = [*layer_faults(includes), *cycle_faults(includes, PANELS), *cycle_faults(includes, PLAY)]
    for fault in faults:
        print(fault)
    return not faults


def check_format(files: list[Path], fix: bool) -> bool:
    mode = ["-i"] if fix else ["--dry-run", "--Werror"]
    return subprocess.run(["clang-format-19", *mode, *files]).returncode == 0


def fingerprint(unit: dict) -> str:
    """Covers all that clang-tidy's answer depends on, and not where the checkout lies."""
    command = shlex.split(unit["command"])
    del command[command.index("-o") : command.index("-o") + 2]
    rule = subprocess.run([*command, "-MM"], cwd=unit["directory"], capture_output=True, text=True).stdout
    digest = hashlib.sha256(unit["command"].replace(str(ROOT), "").encode())
    digest.update(subprocess.check_output(["clang-tidy-19", "--version"]))
    for path in [ROOT / ".clang-tidy", PLUGIN, *shlex.split(rule.replace("\\\n", " "))[1:]]:
        digest.update(Path(unit["directory"], path).read_bytes().replace(bytes(ROOT), b""))
    return digest.hexdigest()


def passes_tidy(plugin: Path, stamp: Path, *arguments: str | Path) -> bool:
    if stamp.exists():
        return True
    command = ["clang-tidy-19", "--quiet", f"--load={plugin}", "--checks=portalscope-own-code-only", *arguments]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode == 0:
        stamp.touch()
    else:
        print(done.stdout or done.stderr, flush=True)
    return done.returncode == 0


def plugin_flags() -> list[str]:
    headers = subprocess.check_output(["llvm-config-19", "--includedir"], text=True).strip()
    return ["-std=c++17", "-DNDEBUG", "-isystem", headers]


def build_plugin() -> Path:
    digest = hashlib.sha256(PLUGIN.read_bytes() + subprocess.check_output(["clang-tidy-19", "--version"]))
    library = PASSED / f"{digest.hexdigest()}.so"
    if not library.exists():
        draft = BUILD / library.name
        subprocess.run(["clang++-19", *plugin_flags(), "-shared", "-fPIC", PLUGIN, "-o", draft], check=True)
        shutil.move(draft, library)
    return library


def check_tidy(folders: list[str]) -> bool:
    subprocess.run(["cmake", "--preset", "lint", "--log-level=ERROR"], cwd=ROOT, check=True, stdout=subprocess.DEVNULL)
    wanted = [f"{ROOT / folder}/" for folder in folders]
    units = [
        unit
        for unit in json.loads((BUILD / "compile_commands.json").read_text())
        if not GENERATED.search(unit["file"]) and any(f in unit["file"] + Path(unit["file"]).read_text() for f in wanted)
    ]
    # Test suites include what moc generates for them.
    generators = {re.search(r"CMakeFiles/([\w-]+)\.dir", unit["command"]).group(1) + "_autogen" for unit in units}
    known = subprocess.check_output(["ninja", "-C", BUILD, "-t", "targets", "all"], text=True)
    if targets := [target for target in generators if f"\n{target}:" in known]:
        subprocess.run(["ninja", "-C", BUILD, "--quiet", *targets], check=True)
    PASSED.mkdir(parents=True, exist_ok=True)
    plugin = build_plugin()
    # The longest first, so that no core is left alone with one at the end.
    units.sort(key=lambda unit: Path(unit["file"]).stat().st_size, reverse=True)

    def tidy(unit: dict) -> bool:
        return passes_tidy(plugin, PASSED / fingerprint(unit), "-p", BUILD, unit["file"])

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(tidy, units))
    stamp = PASSED / hashlib.sha256(plugin.name.encode() + (ROOT / ".clang-tidy").read_bytes()).hexdigest()
    return passes_tidy(plugin, stamp, PLUGIN, "--", *plugin_flags()) and all(results)


def main() -> int:
    parser = argparse.ArgumentParser(prog="./run lint", description=__doc__)
    parser.add_argument("folders", nargs="*", default=["app", "core", "views", "tests"], metavar="FOLDER")
    parser.add_argument("--fix", action="store_true", help="rewrite badly formatted files")
    parser.add_argument("--quick", action="store_true", help="leave out clang-tidy")
    args = parser.parse_args()
    files = sources(args.folders)
    if not files:
        parser.error("no sources in " + " ".join(args.folders))
    results = [check_includes(files), check_format(files, args.fix), args.quick or check_tidy(args.folders)]
    print(f"lint: {len(files)} files, {'clean' if all(results) else 'FAILED'}")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
