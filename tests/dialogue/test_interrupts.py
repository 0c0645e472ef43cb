"""Ctrl-C at awkward moments, each in a new process."""

import subprocess
import sys

import pytest

CARRY_ON = """
try:
    disputatio.load_game("dc").start(theory=disputatio.Theory(premises=["p"])).legal_moves()
except KeyboardInterrupt:
    print("stopped")
print(disputatio.load_game("dc").start(theory=disputatio.Theory(premises=["p"])).play("white: statement(p)"))
"""
WHILE_STARTING = """
import signal, sys, disputatio
def press(frame, event, _):
    if event == "call" and frame.f_code.co_filename.endswith("janus.py"):
        sys.setprofile(None)
        signal.raise_signal(signal.SIGINT)
sys.setprofile(press)
"""
# Python notices Ctrl-C when Prolog calls its heartbeat, so no heartbeat may come while a file is loading.
WHILE_LOADING = """
import disputatio
disputatio.Formula("p")
import janus_swi
def press():
    if janus_swi.query_once("prolog_load_context(source, _)")["truth"]:
        raise KeyboardInterrupt
janus_swi.heartbeat_tick = press
"""


@pytest.mark.parametrize(("prelude", "output"), [(WHILE_STARTING, "stopped\n1\n"), (WHILE_LOADING, "1\n")])
def test_ctrl_c_never_leaves_prolog_half_loaded(prelude, output):
    result = subprocess.run([sys.executable, "-c", prelude + CARRY_ON], capture_output=True, text=True)
    assert (result.stdout, result.stderr) == (output, "")
