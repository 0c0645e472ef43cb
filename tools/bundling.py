"""The build backend. It is setuptools', except that a wheel for Linux also gets the folder disputatio_bundle.

That folder holds janus-swi, built against the system's SWI-Prolog if it suits. Otherwise, or with the setting
`prolog=bundled`, it holds conda-forge's SWI-Prolog too, and the wheel needs nothing from this machine.
"""

import json
import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from setuptools import build_meta
from setuptools.build_meta import *  # noqa: F403 (the hooks that are not replaced below)
from swipl import FETCHED, fetch, system_swipl

Settings = dict[str, str] | None

# One exact release, since its start-up is edited below.
JANUS = "janus-swi==1.5.3"
# The conda packages that files are copied from.
PARTS = ("swi-prolog", "gmp", "ncurses")


def get_requires_for_build_wheel(config_settings: Settings = None) -> list[str]:
    if sys.platform != "linux":
        return []
    _check_compiler()
    fetching = [] if _swipl(config_settings) else ["auditwheel>=6.4", "patchelf", "py-rattler>=0.22"]
    return ["pip", "wheel", *fetching]


get_requires_for_build_editable = get_requires_for_build_wheel


def build_wheel(
    wheel_directory: str, config_settings: Settings = None, metadata_directory: str | None = None
) -> str:
    return _build(build_meta.build_wheel, wheel_directory, config_settings, metadata_directory)


def build_editable(
    wheel_directory: str, config_settings: Settings = None, metadata_directory: str | None = None
) -> str:
    return _build(build_meta.build_editable, wheel_directory, config_settings, metadata_directory)


def _swipl(settings: Settings) -> str | None:
    """The SWI-Prolog to build against, or None if one is to be bundled."""
    choice = (settings or {}).get("prolog")
    if choice not in (None, "bundled"):
        sys.exit(f"The setting prolog can only be bundled, not {choice}.")
    return None if choice else system_swipl()


def _check_compiler() -> None:
    compiler = shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC"))[0]
    if not shutil.which(compiler) or not Path(sysconfig.get_path("include"), "Python.h").exists():
        sys.exit(
            f"Building disputatio needs a C compiler ({compiler}) and Python's header files. On Debian or "
            "Ubuntu, run: apt install gcc python3-dev\nA wheel from `make dist` installs without them."
        )


def _build(hook: Callable[..., str], destination: str, settings: Settings, metadata: str | None) -> str:
    """Add the bundle to the wheel that setuptools' hook builds, and return the name of the result."""
    if sys.platform != "linux":
        return hook(destination, settings, metadata)
    with TemporaryDirectory() as temporary:
        work = Path(temporary)
        ours = _unpacked(work / hook(temporary, settings, metadata), work / "ours")
        information = next(ours.glob("*.dist-info"))
        if swipl := _swipl(settings):
            bundle = _unpacked(_janus_wheel(swipl, work), work / "bundle")
        else:
            bundle = _with_prolog(work, information / "licenses")
        janus_information = next(bundle.glob("*.dist-info"))
        shutil.copytree(janus_information / "licenses", information / "licenses" / "janus-swi")
        # This file says which Python and platform a wheel is for, and those are now janus's.
        shutil.copy(janus_information / "WHEEL", information)
        shutil.rmtree(janus_information)
        shutil.copytree(bundle, ours / "disputatio_bundle", ignore=shutil.ignore_patterns("*.c"))
        packed = _wheel_from(work / "packed", "wheel", "pack", ours, "--dest-dir")
        shutil.copy(packed, destination)
        return packed.name


def _janus_wheel(swipl: str, work: Path) -> Path:
    # The build holds the path of libswipl, so one from pip's cache would be wrong.
    options = ["--no-cache-dir", "--no-binary=janus-swi", "--no-build-isolation", "--no-deps"]
    return _wheel_from(work / "janus", "pip", "wheel", JANUS, *options, "--wheel-dir", SWIPL=swipl)


def _with_prolog(work: Path, licences: Path) -> Path:
    """A folder with janus, SWI-Prolog and the libraries that they need, which works wherever it is put."""
    prefix = work / "prefix"
    fetch(FETCHED, prefix, only=(*PARTS, "libzlib", "readline"))
    _copy_licences(prefix, licences)
    # auditwheel copies the libraries in, under names that cannot clash with the system's.
    janus = _janus_wheel(str(prefix / "bin" / "swipl"), work)
    repaired = _wheel_from(work / "repaired", "auditwheel", "repair", janus, "--strip", "--wheel-dir")
    bundle = _unpacked(repaired, work / "bundle")

    source, home = prefix / "lib" / "swipl", bundle / "janus_swi" / "home"
    # Only the standard library is kept. `ext` has the add-on packages, most of which need more C libraries.
    unwanted = shutil.ignore_patterns("ext", "http", "semweb", "protobufs", "*.qlf")
    shutil.copytree(source / "library", home / "library", ignore=unwanted)
    shutil.copy(source / "boot.prc", home)

    # The user's $SWI_HOME_DIR, init file and packs are meant for another SWI-Prolog.
    start = bundle / "janus_swi" / "__init__.py"
    before, last_option, after = start.read_text().partition('"--no-signals"')
    if not last_option:
        sys.exit(f"Cannot find where {JANUS} starts SWI-Prolog.")
    options = '"--home=" + os.path.join(os.path.dirname(__file__), "home"), "-f", "none", "--no-packs", '
    start.write_text(before + options + last_option + after)
    return bundle


def _copy_licences(prefix: Path, licences: Path) -> None:
    records = [json.loads(path.read_text()) for path in sorted(prefix.glob("conda-meta/*.json"))]
    folders = {each["name"]: Path(each["extracted_package_dir"], "info") for each in records}
    notice = [f"disputatio_bundle holds {JANUS}, and files from these packages of conda-forge:"]
    for record in records:
        if (name := record["name"]) in PARTS:
            shutil.copytree(folders[name] / "licenses", licences / name)
            home = json.loads((folders[name] / "about.json").read_text())["home"]
            notice.append("{name} {version} ({build}): {license}. Source: {0}".format(home, **record))
    # GMP's licence, the LGPL, must come with the GPL that it amends. GMP's package lacks that text.
    shutil.copy(folders["readline"] / "licenses" / "COPYING", licences / "gmp")
    notice.append("GMP is a shared library in janus_swi.libs, and may be replaced by another build.\n")
    (licences / "NOTICE").write_text("\n".join(notice))


def _unpacked(wheel: Path, folder: Path) -> Path:
    shutil.unpack_archive(wheel, folder, "zip")
    return folder


def _wheel_from(folder: Path, module: str, *arguments: str | Path, **variables: str) -> Path:
    """Run a tool that writes one wheel. Its last argument is the option that takes the folder."""
    folder.mkdir()
    command = [sys.executable, "-m", module, *arguments, folder]
    # The variable that tells where this backend is would make janus's build look for its own there.
    inherited = {name: value for name, value in os.environ.items() if "BACKEND_PATH" not in name}
    if subprocess.run(command, env=inherited | variables).returncode:
        sys.exit(f"Cannot bundle janus-swi: `{module} {arguments[0]}` failed, for the reason above.")
    return next(folder.glob("*.whl"))
