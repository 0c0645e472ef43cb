"""The command line. `_COMMANDS` says which module has each command, as a function of the same name."""

from __future__ import annotations

import atexit
import gc
import io
import os
import sys
import threading
from importlib import import_module
from typing import Annotated, NoReturn

import typer

from disputatio import __version__
from disputatio.cli.options import with_groups_opened
from disputatio.cli.output import print_notice
from disputatio.errors import DisputatioError, IllegalMoveError, OutOfTimeError

NO = 1
BAD_INPUT = 2
OUT_OF_TIME = 3
INTERRUPTED = 130
PIPE_CLOSED = 141

# The commands of each module, in the order in which --help lists them.
_COMMANDS = {
    "commands.referee": ("games", "check", "moves", "implied"),
    "commands.play": ("play",),
    "commands.reasoning": ("grounded", "extensions", "explain", "convert"),
    "commands.solve": ("solve",),
    "commands.authoring": ("new", "lint", "describe", "trace"),
    "commands.analysis": ("verify", "compare", "adequacy", "measure", "hint", "review"),
    "commands.run": ("run",),
    "commands.agents": ("agents",),
    "commands.tournament": ("tournament",),
    "commands.colour": ("colour",),
    "commands.export": ("export",),
    "commands.servers": ("serve", "mcp"),
    "experiments.colouring": ("experiment colouring",),
    "experiments.deliberation": ("experiment deliberation",),
    "commands.acl": ("acl read", "acl write"),
}
_GROUPS = {"experiment": "Run the papers' experiments.", "acl": "Read and write FIPA ACL messages."}


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"disputatio {__version__}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Referee argumentation dialogues, and evaluate frameworks and theories."""


def build_app(wanted: str | None = None) -> typer.Typer:
    """The app with only the `wanted` command, which starts sooner, or with all if there is no such one."""
    # Plain help, because importing rich would double the time that it takes.
    app = typer.Typer(no_args_is_help=True, rich_markup_mode=None, pretty_exceptions_enable=False)
    app.callback()(_options)
    rows = [(module, command.split()) for module, commands in _COMMANDS.items() for command in commands]
    groups = {name: typer.Typer(no_args_is_help=True, rich_markup_mode=None) for name in _GROUPS}
    for module, words in [row for row in rows if row[1][0] == wanted] or rows:
        command = getattr(import_module(f"{__name__}.{module}"), words[-1])
        groups.get(words[0], app).command(words[-1], help=command.__doc__)(with_groups_opened(command))
    for name, group in groups.items():
        if group.registered_commands:
            app.add_typer(group, name=name, help=_GROUPS[name])
    return app


def main() -> None:
    # numpy would otherwise start a thread a core, for linear algebra that nothing here uses.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Garbage collection, during imports and again at exit, would take a tenth of a short command's time.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    # Output is UTF-8 whatever the locale, as files are, so that one command can read another's.
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="surrogateescape")
    # Nothing goes uncaught, since that would give exit status 1, which here means that the answer is no.
    try:
        _run()
    except IllegalMoveError as error:
        print_notice(f"{error.source}:{error.line}: illegal move: {error.move}\n{error}")
        _leave(NO)
    except DisputatioError as error:
        print_notice(f"error: {error}")
        _leave(OUT_OF_TIME if isinstance(error, OutOfTimeError) else BAD_INPUT)
    except ImportError as error:
        print_notice(f"error: A package is missing or damaged: {error}. Install disputatio again.")
        _leave(BAD_INPUT)
    except BrokenPipeError:
        _discard_output()
        _leave(PIPE_CLOSED)
    except (OSError, MemoryError) as error:
        print_notice(f"error: {error if isinstance(error, OSError) else 'Out of memory.'}")
        _discard_output()
        _leave(BAD_INPUT)
    except SystemExit as stop:
        if stop.code == INTERRUPTED:
            _leave(INTERRUPTED)
        raise
    except Exception:
        sys.excepthook(*sys.exc_info())
        print_notice("error: This is a fault in disputatio, or its installation is damaged.")
        _leave(BAD_INPUT)


def _run() -> None:
    try:
        build_app(*sys.argv[1:2])(prog_name="disputatio")
    except SystemExit as stop:
        if isinstance(stop.__context__, BrokenPipeError):
            raise stop.__context__ from None
        raise
    finally:
        if sys.stdout:
            sys.stdout.flush()


def _discard_output() -> None:
    """Send standard output to /dev/null, or Python would retry the failed write at exit, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)


def _leave(status: int) -> NoReturn:
    """Exit without waiting for a clingo thread that was left grounding, which cannot be interrupted."""
    if any(thread.name == "clingo" for thread in threading.enumerate()):
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(status)
    sys.exit(status)
