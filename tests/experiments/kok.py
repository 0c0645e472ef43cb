"""Kok et al.'s definitions and algorithms, written plainly. An argument is (premise, rule, rule, ...)."""


def conclusion(argument):
    return argument[-1].conclusion if len(argument) > 1 else argument[0]


def statements(argument):
    return [argument[0], *(rule.conclusion for rule in argument[1:])]


def text(argument):
    if len(argument) == 1:
        return argument[0]
    return f"{conclusion(argument)} since [{text(argument[:-1])}] by {argument[-1].name}"


def defeats(attacker, target):
    claim = conclusion(attacker)
    denied = claim[1:] if claim.startswith("~") else f"~{claim}"
    return denied in statements(target) + [rule.name for rule in target[1:]]


def labelled(beliefs, option):
    arguments = [(option,), *((fact,) for fact in beliefs if isinstance(fact, str))]
    rules = [rule for rule in beliefs if not isinstance(rule, str)]
    for argument in arguments:
        for rule in rules:
            if rule.premise == conclusion(argument) and rule.conclusion not in statements(argument):
                arguments.append((*argument, rule))
    defeaters = {target: [each for each in arguments if defeats(each, target)] for target in arguments}
    labels, before = dict.fromkeys(arguments, "undecided"), None
    while labels != before:
        before = dict(labels)
        for argument in arguments:
            if all(before[each] == "out" for each in defeaters[argument]):
                labels[argument] = "in"
            elif any(before[each] == "in" for each in defeaters[argument]):
                labels[argument] = "out"
    return labels


def utility(participant, labels, option):
    achieved = {conclusion(each) for each, label in labels.items() if each[0] == option and label != "out"}
    return sum(worth for goal, worth in participant.utilities.items() if goal in achieved)


def first_choices(participant, moves, labels, spoken):
    """The moves among which Algorithm 1 may choose. `spoken` gives the argument behind each text."""

    def replies(number):
        return [n for n, move in enumerate(moves, start=1) if move.target == number]

    def is_in(number):
        return not any(map(is_in, replies(number)))

    def active(number, parent_is_in):
        if is_in(number):
            return [number, *(n for reply in replies(number) for n in active(reply, True))]
        return [n for reply in replies(number) for n in active(reply, False)] if parent_is_in else []

    said = {str(move.locutions[0]) for move in moves}
    proposed = {move.contents[0]: n for n, move in enumerate(moves, start=1) if move.name == "propose"}
    for option in [*participant.options, *proposed]:
        builds = utility(participant, labels[option], option) > 0
        if option not in proposed:
            if builds:
                return {f"propose({option})"}
        elif builds != is_in(proposed[option]):
            justified = [each for each, label in labels[option].items() if label == "in"]
            for number in active(proposed[option], True):
                move = moves[number - 1]
                if move.name == "propose":
                    acts = {f"why_propose({option})"}
                elif move.name == "why_propose":
                    acts = {f"argue({text(a)})" for a in justified if (a[0], conclusion(a)) == (option, "gd")}
                else:
                    acts = {f"argue({text(a)})" for a in justified if defeats(a, spoken[move.contents[0]])}
                if acts - said and move.speaker != participant.name:
                    return {f"{act} @{number}" for act in acts - said}
    return {"skip"}
