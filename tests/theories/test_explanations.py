"""Each sentence of an explanation is true by the oracle's attacks and defeats."""

import re
from dataclasses import replace

import pytest

from disputatio import limits
from disputatio.reasoning import Theory, load_theory
from tests.theories import oracle
from tests.theories.test_against_oracle import SCALE

ATTACK = re.compile(
    r"(.+) (rebuts|undermines|undercuts) the (?:premise (\S+)|step to (\S+) by (\S+)), "
    r"(and defeats it:|and wins by|but the (?:step|premise) wins by) ([^.]+)\.(?: It (.+))?"
)


def read(plain, text):
    """The oracle's argument for a text, which may be a circular one that the oracle does not list."""
    tokens = re.findall(r"[^\s,\[\]]+|[\[\]]", text)

    def argument():
        conclusion, subs = tokens.pop(0), []
        if tokens[:1] != ["since"]:
            kinds = {"axiom": plain.axioms, "premise": plain.premises, "assumption": plain.assumptions}
            return oracle.Argument(conclusion, next(k for k in kinds if conclusion in kinds[k]), conclusion)
        del tokens[:2]
        while tokens[0] != "]":
            subs.append(argument())
        rule = tokens[2], [sub.conclusion for sub in subs], conclusion
        del tokens[:3]
        assert rule in plain.strict + plain.defeasible
        return oracle.Argument(
            conclusion, "strict" if rule in plain.strict else "defeasible", rule[0], (*subs,)
        )

    return argument()


def attacks_on(plain, attacker, part):
    return replace(plain, ordering="none").defeats_on(attacker, part)


def decides(plain, grounds, weak, strong):
    """The preferences hold, are between the two, and are enough by themselves."""
    pairs = re.findall(r"prefer\((\S+), (\S+)\)", grounds)
    highs, lows = ({part.name for part in each.parts} for each in (strong, weak))
    return (
        plain.weaker(weak, strong)
        and replace(plain, prefer=pairs).weaker(weak, strong)
        and all((high, low) in plain.stronger and high in highs and low in lows for high, low in pairs)
        and ("no defeasible rule" not in grounds or not strong.rules)
        and ("no premise but axioms" not in grounds or not strong.premises)
        and "the ordering" not in grounds
    )


def is_true_of(plain, attacker, part, kind, outcome, grounds):
    if kind == "undercuts":
        return plain.contrary(attacker.conclusion, part.name) and grounds == "an undercut needs no preference"
    if not plain.contrary(attacker.conclusion, part.conclusion):
        return False
    if (kind == "rebuts") != (part.kind == "defeasible"):
        return False
    if outcome.startswith("but"):
        return not plain.defeats_on(attacker, part) and decides(plain, grounds, attacker, part)
    if outcome == "and wins by":
        return plain.defeats_on(attacker, part) and decides(plain, grounds, part, attacker)
    truths = {
        "a one-way contrary needs no preference": not plain.contrary(part.conclusion, attacker.conclusion),
        "every attack defeats an assumption": part.kind == "assumption",
        "the theory has no ordering": plain.ordering == "none",
        "neither side is weaker": not plain.weaker(attacker, part) and not plain.weaker(part, attacker),
    }
    return plain.defeats_on(attacker, part) and truths[grounds]


def check_label(plain, labels, argument, said):
    label, reason = re.match(r"is (\w+)[:,] ([^.]+)\.", said).groups()
    against = [labels[each] for each in labels if plain.defeats(each, argument)]
    attacked = any(attacks_on(plain, each, part) for each in labels for part in argument.parts)
    assert label == ("out" if "in" in against else "undecided" if "undecided" in against else "in")
    truths = {
        "as above": True,
        "nothing attacks it": not attacked,
        "it is attacked, but nothing defeats it": attacked and not against,
        "a defeater is in": "in" in against,
        "a defeater is undecided": "undecided" in against,
        "a defeater is undecided, and none is in": "undecided" in against and "in" not in against,
    }
    if reason in truths:
        assert truths[reason]
        return
    assert set(against) == {"out"}
    if "not shown" not in reason:
        count = int(re.fullmatch(r"its (\d+) defeaters? (?:is|are) out", reason.replace("only", "1"))[1])
        straight = [each for each in labels if plain.defeats(each, argument) and not each.circular]
        assert len(straight) <= count


def check_lines(plain, labels, lines):
    """Gives the kinds and outcomes that were checked."""
    above, seen = [], set()
    for line in lines:
        depth = (len(line) - len(line.lstrip())) // 2
        if depth:
            text, kind, premise, on, rule, outcome, grounds, said = ATTACK.fullmatch(line.strip()).groups()
            argument, hit = read(plain, text), (premise or on, premise or rule)
            parts = [part for part in above[depth - 1].parts if (part.conclusion, part.name) == hit]
            assert any(is_true_of(plain, argument, part, kind, outcome, grounds) for part in parts), line
            assert bool(said) == (not outcome.startswith("but"))
            seen |= {kind, outcome}
        else:
            text, said = re.fullmatch(r"(.+?) (is .+)", line).groups()
            argument = read(plain, text)
        above[depth:] = [argument]
        if said:
            check_label(plain, labels, argument, said)
    return seen


@pytest.mark.parametrize(("ordering", "comparison"), oracle.ORDERINGS)
def test_every_sentence_is_true_and_no_failed_attack_is_missed(ordering, comparison):
    seen = set()
    for plain, defeaters in oracle.random_cases(range(20 * SCALE), ordering, comparison):
        theory, labels = plain.theory(), oracle.labels(defeaters)
        for conclusion, label in oracle.conclusion_labels(defeaters).items():
            why = theory.explain(conclusion)
            print(theory, why, sep="\n")
            heading, *lines = str(why).splitlines()
            assert heading.startswith(f"{conclusion} is {label}: ")
            seen |= check_lines(plain, labels, lines)
            for name in (name for name, step in why.steps.items() if step.exhaustive):
                failed = {
                    (each.conclusion, part.conclusion)
                    for part in read(plain, name).parts
                    for each in labels
                    if attacks_on(plain, each, part)
                    and not plain.defeats_on(each, part)
                    and not each.circular
                }
                shown = (each for each in why.attacks if each.target == name and not each.defeats)
                assert name in why.abridged or failed <= {(a.attacker.conclusion, a.on) for a in shown}
    assert {"rebuts", "undermines", "undercuts"} <= seen
    assert ordering == "none" or ("and wins by" in seen and any(each.startswith("but") for each in seen))


def test_the_penguin_wins_by_its_preference_in_text_data_and_picture():
    why = load_theory("examples/penguin.pl").explain("~flies")
    assert str(why).splitlines()[1:] == [
        "~flies since [penguin] by r2 is in: it is attacked, but nothing defeats it.",
        "  flies since [bird] by r1 rebuts the step to ~flies by r2, but the step wins by prefer(r2, r1).",
    ]
    (attack,) = why.to_json()["attacks"]
    assert (attack["kind"], attack["rule"], attack["defeats"]) == ("rebuts", "r2", False)
    assert attack["preferences"] == [["r2", "r1"]]
    assert "rebuts r2" in why.svg()


@pytest.mark.parametrize("extra", [0, 1, 30])
def test_many_failed_attacks_are_abridged(extra):
    rivals = [f"x{n}" for n in range(limits.EXPLAINED_ATTACKS + extra)]
    theory = Theory(
        premises=["p"],
        defeasible=[(f"r{x}", [], x) for x in rivals],
        contraries=[pair for x in rivals for pair in [(x, "p"), ("p", x)]],
        ordering="last_link",
    )
    why = theory.explain("p")
    assert len(why.attacks) == limits.EXPLAINED_ATTACKS
    assert ("More attacks fail than are shown." in str(why)) == bool(extra)


def test_a_failed_attacker_may_be_too_large_to_write():
    rules = [(f"r{x}{n}", [f"a{n}", f"b{n}"], f"{x}{n + 1}") for n in range(40) for x in "ab"]
    rules.append(("last", ["a40"], "~p"))
    theory = Theory(premises=["p", "a0", "b0"], defeasible=rules, ordering="last_link")
    assert "too large to write undermines the premise p" in str(theory.explain("p"))
