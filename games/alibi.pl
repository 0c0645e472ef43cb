game(alibi, "The alibi").
about("A suspect must tell a story that fits evidence which only the detective has seen. From the tutorial.").
purpose(inquiry).

players([detective, suspect]).
store(record, shared, set, public).

locution(ask(P), "Is it true that {P}?").
locution(state(P), "{P}.").

effect(on_record, state(P), [add(shared, record, P)], "A statement puts {P} on the record.").

example("On the record", ["detective: ask(home)", "suspect: state(home)"], [holds(shared, record, home)]).

demand(answer, ask(P), [state(P), state(~P)], "The suspect must say whether {P}.").
require(asked, state(_), [previous(ask(_))], "A statement must answer a question.").
turn(floor, suspect, [previous(ask(_))], "The suspect speaks after a question.").
turn(floor, detective, [not(previous(ask(_)))], "The detective speaks unless a question is open.").

example("No evasion", ["detective: ask(home)", "suspect: state(innocent)"], [refused(answer)]).
example("No words are put in the suspect's mouth", ["detective: state(guilty)"], [refused(asked)]).
example("The suspect waits to be asked", ["suspect: ask(lawyer)"], [refused(floor)]).
example("The suspect answers", ["detective: ask(home)", "detective: state(home)"], [refused(floor)]).

parameter(questions, 3, "How many questions the detective may ask.").
forbid(patience, ask(_), [out_of_questions], "The detective has no questions left.").
out_of_questions :- parameter(questions, Most), count(N, said(_, ask(_), N), Asked), Asked >= Most.

example("Questions run out", ["detective: ask(home)", "suspect: state(home)", "detective: ask(alone)"],
        [set(questions, 1), refused(patience), no_winner]).

store(evidence, each, set, private).
parameter(clues, [muddy_boots, home -> ~muddy_boots], "What the detective has found out.").
announce([questions]).
locution(show(P), "We know that {P}.").
reads(muddy_boots, "the boots are muddy").

initially(dossier, [parameter(clues, Clues), member(P, Clues)], [add(detective, evidence, P)],
          "The detective starts with the clues.").
require(genuine, show(P), [holds(speaker, evidence, P)], "{speaker} has no evidence of {P} to show.").
effect(exhibit, show(P), [remove(speaker, evidence, P), add(shared, record, P)], "Showing records {P}.").

example("No bluffing", ["detective: show(fingerprints)"], [refused(genuine)]).

locution(release, "You are free to go.").

ends(over, [any([says(release), not(consistent(shared, record))])], "A release or a contradiction ends it.").
wins(caught, detective, [not(consistent(shared, record))], "The detective wins by a contradiction.").
wins(free, suspect, [ended], "The suspect wins any other ending.").

example("Caught out",
        ["detective: ask(home)", "suspect: state(home)", "detective: show(muddy_boots)",
         "detective: show(home -> ~muddy_boots)"], [ended, winner(detective), lacks(detective, evidence, _)]).
example("Let go", ["detective: ask(home)", "suspect: state(~home)", "detective: release"], [winner(suspect)]).

commitments([]).
means(ask(P), asks(P)).
means(state(P), asserts(P)).
means(show(P), asserts(P)).
means(release, nothing).
