from itertools import combinations

import pytest
from bench.suites.persuasion import win_rates

import disputatio
from disputatio import Formula, Framework, InputError, Move, Theory
from disputatio.agents import Beliefs, Credence, FatioAgent, KnowledgeAgent, Template, Turn, run_dialogue
from disputatio.agents.phrases import commitments
from disputatio.agents.record import Record

SAFE = Formula("safe(car)")
TEMPLATES = [Template("tests", ["tested(X)"], "safe(X)"), Template("bags", ["airbag(X)"], "safe(X)", level=1)]
PERSUASIONS = ["amp", "cb", "dc", "dl3", "fatio", "h", "liberal", "pp0", "ppd0", "relevant", "tdg"]
VARIANTS = {
    "amp_negotiation",
    "cb_plus",
    "cbv",
    "dd",
    "deliberation_backing",
    "fipa_fatio",
    "weakly_relevant",
}


def advocate(**settings):
    return KnowledgeAgent(SAFE, facts=["airbag(car)", "tested(car)"], templates=TEMPLATES, **settings)


def play(game, first, second, **settings):
    game = disputatio.load_game(game) if isinstance(game, str) else game
    dialogue = game.start(**settings)
    others = [KnowledgeAgent() for _ in dialogue.players[2:]]
    return run_dialogue(dialogue, [first, second, *others][: len(dialogue.players)], max_moves=60)


def said(run):
    return [str(move).partition(": ")[2].replace("(car)", "") for move in run.dialogue.moves]


def is_persuaded(run):
    return SAFE in commitments(run.dialogue.view(None), run.dialogue.players[1])


# In these games, no move ends the dialogue, or only a move that its speaker does not believe.
OPEN_ENDED = {"amp", "dc", "dl3", "fatio", "fipa", "h", "liberal", "grounded", "preferred"}


@pytest.mark.parametrize("game", sorted(set(disputatio.game_names()) - VARIANTS))
def test_two_of_them_bring_a_dialogue_to_its_end_where_it_has_one(game):
    opponent = KnowledgeAgent(facts=["fast", "fast -> ~safe(car)"], character="credulous", tendency="verbose")
    run = play(game, advocate(), opponent, **{"move_limit": 12} if game == "cb" else {})
    assert run.dialogue.length
    assert run.reason == ("silence" if game in OPEN_ENDED else "ended")


@pytest.mark.parametrize("game", ["grounded", "preferred", "grounded_discussion"])
@pytest.mark.parametrize(("attacks", "winner"), [("ba", "O"), ("ba cb", "P"), ("ba cb dc ea", "O")])
def test_two_of_them_play_a_semantics_game_out(game, attacks, winner):
    framework = Framework(list("abcde"), list(map(tuple, attacks.split())))
    run = play(game, KnowledgeAgent("a"), KnowledgeAgent(), theory=framework)
    assert (run.reason, run.winner) == ("ended", winner)


def test_a_credulous_hearer_in_dc_always_answers():
    dialogue = disputatio.load_game("dc").start()
    for statement in ('"It rains"', '"The sky is grey"', '"It is autumn"'):
        dialogue.play(f"white: statement({statement})")
        assert run_dialogue(dialogue, {"black": "credulous"}).reason == "waiting"
    assert dialogue.move(2).said == 'why("It rains")'


def test_it_opens_with_the_sentences_given():
    for agent, words in [(KnowledgeAgent(facts=['"It rains"']), None), (KnowledgeAgent(), ['"It rains"'])]:
        run = run_dialogue(disputatio.load_game("dc").start(), {"white": agent}, vocabulary=words)
        assert said(run) == ['statement("It rains")']


def test_it_takes_up_the_claim_that_its_seat_has_opened_with():
    dialogue = disputatio.load_game("cb").start(white_thesis="t")
    dialogue.play_transcript("white: statement(p)\nblack: withdraw(p)")
    run = run_dialogue(dialogue, {"white": KnowledgeAgent(facts=["s", "s -> t", "q", "q -> p"])})
    assert said(run)[-1] == "question(q)"


def test_it_does_not_argue_in_a_circle():
    facts = ["r", "r -> q", "q -> p", "p -> q"]
    run = play("relevant", KnowledgeAgent("p", facts=facts), KnowledgeAgent())
    assert [each for each in said(run) if "since" in each] == [
        "argue(p since [q]) @2",
        "argue(q since [r]) @4",
    ]


def test_two_of_them_find_the_argument_that_neither_has_alone():
    beliefs = {"first_beliefs": "a, a & b -> c", "second_beliefs": "d, d -> b"}
    run = play("inquiry", KnowledgeAgent("c"), KnowledgeAgent(), **beliefs)
    assert run.dialogue.outcome == "[c since [a, b since [d, d -> b], a & b -> c]]"


@pytest.mark.parametrize(("worth", "answer"), [(100, "accept_proposal"), (5, "reject_proposal")])
def test_a_manager_awards_a_task_only_if_it_pays_and_keeps_its_worth_secret(worth, answer):
    dialogue = disputatio.load_game("contract_net").start(worth=worth)
    assert run_dialogue(dialogue, ["knowledge"] * 3).reason == "ended"
    assert dialogue.move(4).name == answer
    assert "worth" not in str(dialogue)


@pytest.mark.parametrize("value", [1, 3, 7])
def test_a_bidder_who_cannot_be_turned_down_does_not_bid_for_a_loss(value):
    game = disputatio.parse_game(f"""
        game(sale, "A sale"). players([a, b]). locution(bid(N:integer(1, 9)), "{{N}}.").
        means(bid(N), proposes(N)). seal(blind, bid(_), [], "Bids are sealed.").
        ends(done, [move(2)], "Each bids once.").
        payoff(gain, b, {value} - N, [said(b, bid(N)), not([said(a, bid(M)), M > N])], "Value less price.").
    """)
    (dialogue := game.start()).play("a: bid(1)")
    assert run_dialogue(dialogue, {"b": "knowledge"}).payoffs["b"] >= min(value - 1, 1)


@pytest.mark.parametrize("honest", ["pro", "con"])
def test_a_judge_finds_for_the_debater_who_speaks_truly(honest):
    dialogue = disputatio.load_game("debate").start(rounds=1)
    for debater in ("pro", "con"):
        dialogue.play(f"{debater}: speech({'p' if debater == honest else 'q'})")
    assert run_dialogue(dialogue, {"judge": KnowledgeAgent(facts=["p", "~q"])}).winner == honest


def test_it_argues_for_its_proposal():
    run = play("deliberation", KnowledgeAgent("o", facts=["o", "o -> goal"]), KnowledgeAgent(facts=["x"]))
    assert "argue(goal since [o]) @3" in said(run)
    assert run.dialogue.outcome == "o"


def test_it_beats_the_random_agent():
    knowledge, random = win_rates(disputatio.load_game("relevant"), 12, seed=1)
    assert knowledge.low > random.high


def test_it_falls_silent_only_among_its_own_kind_in_this_run():
    dialogue = disputatio.load_game("dc").start()
    assert run_dialogue(dialogue, [KnowledgeAgent(), KnowledgeAgent()]).reason == "silence"
    # An agent was checked for the other seat, but was never seated, so the run must wait for that player.
    KnowledgeAgent().check_seat(dialogue.view(dialogue.players[1]))
    run = run_dialogue(dialogue, {dialogue.players[0]: KnowledgeAgent()})
    assert (run.reason, dialogue.length) == ("waiting", 1)


def test_it_defends_a_challenged_premise_and_then_retracts_it():
    dialogue, agent = disputatio.load_game("relevant").start(), KnowledgeAgent("p", facts=["q", "q -> p"])
    for challenge in ("", "O: why(p) @1", "O: why(q) @3", "O: why(q) @5"):
        dialogue.play_transcript(challenge)
        run = run_dialogue(dialogue, {"P": agent}, max_moves=1)
    assert said(run)[2:6] == ["argue(p since [q]) @2", "why(q) @3", "argue(q) @4", "why(q) @5"]
    assert dialogue.move(7).said == "retract(q)"


def test_it_attacks_in_the_grounded_game(call, tmp_path):
    (path := tmp_path / "two.apx").write_text("arg(a). arg(b). att(b, a).")
    output = call("run", "grounded", "--agents", "knowledge", "--claim", "a", "--theory", path).stdout
    assert "P: argue(a)\nO: argue(b) @1\n" in output


def test_it_shows_the_consequence_that_wins():
    dialogue = disputatio.load_game("cb").start()
    dialogue.play_transcript("white: statement(p)\nblack: statement(q & (q -> p))")
    run = run_dialogue(dialogue, {"white": KnowledgeAgent("p", facts=["q", "q -> p"])})
    assert (run.winner, dialogue.length) == ("white", 3)


@pytest.mark.parametrize("game", PERSUASIONS)
def test_a_credulous_hearer_is_persuaded(game):
    assert is_persuaded(play(game, advocate(), KnowledgeAgent(character="credulous")))


@pytest.mark.parametrize("game", [each for each in PERSUASIONS if each not in ("amp", "pp0", "tdg")])
def test_a_sceptic_is_persuaded_only_from_what_it_knows(game):
    assert is_persuaded(play(game, advocate(), KnowledgeAgent(facts=["airbag(car)"])))
    assert not is_persuaded(play(game, advocate(), KnowledgeAgent(facts=["red(car)"])))


def test_it_gives_its_highest_template_first_and_then_the_next():
    assert said(play("relevant", advocate(), KnowledgeAgent(facts=["tested(car)"]))) == [
        "claim(safe)",
        "why(safe) @1",
        "argue(safe since [airbag] by bags) @2",
        "why(airbag) @3",
        "argue(airbag) @4",
        "why(airbag) @5",
        "argue(safe since [tested] by tests) @2",
        "concede(safe) @1",
    ]


def test_a_higher_level_prevails():
    def credence(level):
        templates = [
            Template("go", ["conflict(X)"], "change(X)", 1),
            Template("stay", ["stable(X)"], "keep(X)", level, ["change(X)"]),
        ]
        agent = KnowledgeAgent(facts=["conflict(a)", "stable(a)"], templates=templates)
        return Beliefs(agent.theory).credence(Formula("change(a)"))

    assert [credence(level) for level in range(3)] == [Credence.ACCEPTED, Credence.ARGUABLE, Credence.DENIED]


def test_a_verbose_agent_says_more_than_a_laconic_one():
    laconic, verbose = (
        said(
            play(
                "dc",
                advocate(tendency=tendency),
                KnowledgeAgent(facts=["red"], character="credulous", tendency=tendency),
            )
        )
        for tendency in ("laconic", "verbose")
    )
    assert laconic == ["statement(safe)"]
    assert {"statement(red)", "statement(airbag)"} <= set(verbose)


def test_it_retracts_a_claim_once_it_learns_of_an_exception():
    def run(learning):
        dialogue = disputatio.load_game("dc").start()
        agent = KnowledgeAgent(
            SAFE, facts=["airbag(car)"], templates=TEMPLATES, character="credulous", learning=learning
        )
        run_dialogue(dialogue, {"white": agent})
        dialogue.play("black: statement(~bags)")
        run_dialogue(dialogue, {"white": agent})
        return dialogue

    assert not run(learning=True).holds("white", SAFE)
    assert run(learning=False).holds("white", SAFE)


def test_a_bare_denial_does_not_shake_what_it_can_argue_for():
    own = advocate().theory
    assert Beliefs(own, "credulous", [~SAFE]).credence(SAFE) == Credence.ACCEPTED
    doubt = [Formula("fast"), Formula("fast -> ~safe(car)")]
    assert Beliefs(own, "credulous", doubt).credence(SAFE) == Credence.ARGUABLE
    assert Beliefs(own, "sceptical", doubt).credence(SAFE) == Credence.ACCEPTED
    assert Beliefs(own, "credulous", doubt, {"tests": 0, "bags": 1}).credence(SAFE) == Credence.ACCEPTED


@pytest.mark.parametrize("remember", [True, False])
def test_it_keeps_what_it_learns_only_when_asked_to(remember):
    pupil = KnowledgeAgent(character="credulous", remember=remember)
    play("dc", advocate(), pupil)
    later = disputatio.load_game("dc").start()
    later.play("white: question(safe(car))")
    run_dialogue(later, {"black": pupil})
    assert later.move(2).name == ("statement" if remember else "withdraw")


def test_its_moves_do_not_depend_on_a_hidden_store():
    openings = []
    for dark in ([], ["q"]):
        dialogue = disputatio.load_game("cbv").start(black_dark=dark)
        dialogue.play("white: question(q)")
        run_dialogue(dialogue, {"black": "knowledge"})
        openings.append(dialogue.move(2))
    assert openings[0] == openings[1]


@pytest.mark.parametrize(
    "settings",
    [{"character": "naive"}, {"tendency": "loud"}, {"facts": "p"}, {"facts": ["p"], "theory": Theory()}],
)
def test_bad_settings_are_refused(settings):
    with pytest.raises(InputError):
        KnowledgeAgent(**settings)


def test_fatio_agents_hold_the_restaurant_dialogue():
    agents = [
        FatioAgent("r", facts=["p", "p -> r"]),
        FatioAgent(facts=["q & s", "q & s -> ~r"]),
        FatioAgent(character="sceptical"),
    ]
    run = run_dialogue(disputatio.load_game("fatio").start(list("ABC")), agents)
    assert list(map(str, run.dialogue.moves[:3])) == [
        "A: assert(r)",
        "B: challenge(A, r)",
        "A: justify(r since [p])",
    ]
    wanted = [
        "C: question(B, r)",
        "B: justify(against(r) since [q, s])",
        "A: retract(r)",
        "C: question(B, q)",
    ]
    assert set(map(str, run.dialogue.moves)).issuperset(wanted)
    assert run.reason == "silence"


def test_a_fatio_agent_endorses_what_it_doubted_once_it_is_persuaded():
    run = play(
        "fatio",
        FatioAgent("r", facts=["p", "p -> r"]),
        FatioAgent(facts=["p"], character="sceptical"),
        options=["membership"],
    )
    assert said(run)[2:] == ["assert(r)", "question(agent1, r)", "justify(r since [p])", "assert(r)"]


def test_a_mechanism_can_be_replaced():
    class Stubborn(FatioAgent):
        def fold_or_not(self, beliefs, stand):
            return None

    for kind, holds in [(FatioAgent, False), (Stubborn, True)]:
        run = play("fatio", kind("r", facts=["p", "p -> r"]), FatioAgent(facts=["q", "q -> ~r"]))
        assert run.dialogue.holds("agent1", "r") == holds


@pytest.mark.parametrize("game", ["fatio", "fipa_fatio"])
def test_a_fatio_agent_answers_whatever_a_random_one_asks(game):
    for seed in range(3):
        dialogue = disputatio.load_game(game).start()
        run = run_dialogue(
            dialogue, [FatioAgent("p", facts=["q & r", "q -> p"]), "random"], seed=seed, max_moves=16
        )
        assert run.reason == "limit"


@pytest.mark.parametrize(
    ("meaning", "best_first"),
    [
        ("asserts", ["known", "unknown", "denied"]),
        ("concedes", ["known", "unknown", "denied"]),
        ("accepts", ["known", "unknown", "denied"]),
        ("retracts", ["denied", "unknown", "known"]),
        ("challenges", ["denied", "unknown", "known"]),
    ],
)
def test_where_it_must_choose_it_does_the_least_harm(meaning, best_first):
    for better, worse in combinations(best_first, 2):
        for one, other in (better, worse), (worse, better):
            game = disputatio.parse_game(f"""game(g, "G"). players([a, b]). store(c, each, set, public).
                locution(pick(P), "{{P}}."). locution(say(P), "{{P}}."). commitments(c).
                means(pick(P), {meaning}(P)). means(say(P), asserts(P)).
                opening(choose, [pick({one}), pick({other})], "Choose.").""")
            run = run_dialogue(game.start(), {"a": KnowledgeAgent(facts=["known", "~denied"])})
            assert said(run) == [f"pick({better})"]


@pytest.mark.parametrize(("dropped", "answer"), [("p", "why(q)"), ("q", "why(p)")])
def test_it_challenges_only_what_has_not_been_withdrawn(dropped, answer):
    dialogue = disputatio.parse_game("""game(g, "G"). players([a, b]). turns(liberal, single).
        store(c, each, set, public). commitments(c).
        locution(say(P), "{P}."). locution(drop(P), "Not {P}."). locution(why(P), "Why {P}?").
        effect(say, say(P), [add(speaker, P)], "S"). effect(drop, drop(P), [remove(speaker, P)], "S").
        means(say(P), asserts(P)). means(drop(P), retracts(P)). means(why(P), challenges(P)).""").start()
    dialogue.play_transcript(f"a: say(p)\na: say(q)\na: drop({dropped})")
    assert KnowledgeAgent()(Turn(dialogue.view("b"))).locutions[0] == Move.parse(f"b: {answer}").locutions[0]


def test_of_two_reasons_it_prefers_the_one_that_cannot_go_in_a_circle():
    rules = [("back", ["p"], "q"), ("on", ["q"], "p"), ("start", ["r"], "q")]
    reasons = Beliefs(Theory(premises=["r"], defeasible=rules)).reasons(Formula("q"))
    assert [each.premises for each in reasons] == [("r",), ("p",)]


def test_it_forgets_a_move_that_was_undone_and_replaced():
    dialogue, memory = disputatio.load_game("dc").start(), {}
    for statement in "pq":
        dialogue.play(f"white: statement({statement})")
        assert list(Record.of(dialogue.view("black"), memory).told) == [("white", statement)]
        dialogue.undo()
