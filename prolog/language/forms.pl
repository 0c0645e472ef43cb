:- module(disputatio_forms,
          [ form/2,
            reply_form/3,
            usage/2
          ]).

/** <module> The facts that a game's file may hold */

%!  form(+Fact, -Meaning) is semidet.
%
%   Meaning is rule(Id, Body, Sentence), declaration(Key, Declaration), meaning(Locution, Meaning, If),
%   extends(Game) or drop(Key), with every optional argument filled in. A child's fact replaces its parent's of the same Id or Key.

form(game(Name, Title), declaration(game, game(Name, Title))).
form(about(Text), declaration(about, about(Text))).
form(purpose(Purpose), declaration(purpose, purpose(Purpose))).
form(extends(Game), extends(Game)).
form(drop(What), drop(Key)) :-
    ( atomic(What) -> Key = rule(What) ; Key = What ).
form(players(Seats), declaration(players, players(Seats))).
form(role(Role), declaration(role(Role), role(Role, []))).
form(role(Role, Seat), declaration(role(Role), role(Role, Seat))).
form(turns(Order, Length), declaration(turns, turns(Order, Length))).
form(logic(Logic), declaration(logic, logic(Logic))).
form(store(Name, Owner, Structure, Visibility), declaration(store(Name), store(Name, Owner, Structure, Visibility))).
form(locution(Form, Words), declaration(locution(Name/Arity), locution(Form, Words))) :-
    callable(Form),
    functor(Form, Name, Arity).
form(reads(Term, Words), declaration(reads(Name/Arity), reads(Term, Words))) :-
    callable(Term),
    functor(Term, Name, Arity).
form(parameter(Name, Words), declaration(parameter(Name), parameter(Name, required, Words))).
form(parameter(Name, Value, Words), declaration(parameter(Name), parameter(Name, default(Value), Words))).
form(announce(Names), declaration(announce, announce(Names))).
form(option(Name, Words), declaration(option(Name), option(Name, [Name], Words))).
form(option(Name, Ids, Words), declaration(option(Name), option(Name, Ids, Words))).
form(helper(Name/Arity, Words), declaration(helper_words(Name/Arity), helper(Name/Arity, Words))).
form(part(Name, Game), declaration(part(Name), part(Name, Game, []))).
form(part(Name, Game, Settings), declaration(part(Name), part(Name, Game, Settings))).
form(means(L, Meaning), meaning(L, Meaning, [])).
form(means(L, Meaning, If), meaning(L, Meaning, If)).
form(commitments(Stores), declaration(commitments, commitments(Stores))).
form(challenges_kept(Store, Item), declaration(challenges_kept(Store), challenges_kept(Store, Item))).
form(challenges_kept([]), declaration(challenges_kept([]), no_challenges_kept)).
form(written_for(0.1), declaration(written_for, written_for)).
form(note(Id, Words), declaration(note(Id), note(Id, Words))).
form(example(Title, Moves), declaration(example, example(Title, Moves, []))).
form(example(Title, Moves, Checks), declaration(example, example(Title, Moves, Checks))).
form(no_difference(Where, Changes, Why), declaration(no_difference, no_difference(Where, Changes, Why))).

form(basic(Id, Checks, S), rule(Id, basic(Checks), S)).
form(forbid(Id, L, S), rule(Id, forbid(L, []), S)).
form(forbid(Id, L, If, S), rule(Id, forbid(L, If), S)).
form(require(Id, L, Then, S), rule(Id, require(L, [], Then), S)).
form(require(Id, L, If, Then, S), rule(Id, require(L, If, Then), S)).
form(opening(Id, Replies, S), rule(Id, demand(_, [move(1)], Replies), S)).
form(demand(Id, L, Replies, S), rule(Id, demand(L, [], Replies), S)).
form(demand(Id, L, If, Replies, S), rule(Id, demand(L, If, Replies), S)).
form(demand_later(Id, L, Who, When, Replies, S), rule(Id, duty(due, L, [], Who, When, Replies), S)).
form(demand_later(Id, L, If, Who, When, Replies, S), rule(Id, duty(due, L, If, Who, When, Replies), S)).
form(forbid_later(Id, L, Who, When, Replies, S), rule(Id, duty(barred, L, [], Who, When, Replies), S)).
form(forbid_later(Id, L, If, Who, When, Replies, S), rule(Id, duty(barred, L, If, Who, When, Replies), S)).
form(sanction(Id, Rules, Actions, S), rule(Id, sanction(Rules, [], Actions), S)).
form(sanction(Id, Rules, If, Actions, S), rule(Id, sanction(Rules, If, Actions), S)).
form(ensure(Id, Then, S), rule(Id, ensure([], Then), S)).
form(ensure(Id, If, Then, S), rule(Id, ensure(If, Then), S)).
form(turn(Id, Who, If, S), rule(Id, turn(Who, If), S)).
form(hide(Id, L, Audience, S), rule(Id, hide(move, L, Audience, []), S)).
form(hide(Id, L, Audience, If, S), rule(Id, hide(move, L, Audience, If), S)).
form(seal(Id, L, Audience, S), rule(Id, hide(contents, L, Audience, []), S)).
form(seal(Id, L, Audience, If, S), rule(Id, hide(contents, L, Audience, If), S)).
form(compound(Id, Locutions, S), rule(Id, compound(Locutions), S)).
form(order(Id, Slots, S), rule(Id, order(Slots), S)).
form(effect(Id, L, Actions), rule(Id, effect(L, [], Actions), '')).
form(effect(Id, L, Actions, S), rule(Id, effect(L, [], Actions), S)).
form(effect(Id, L, If, Actions, S), rule(Id, effect(L, If, Actions), S)).
form(initially(Id, Actions, S), rule(Id, initially([], Actions), S)).
form(initially(Id, If, Actions, S), rule(Id, initially(If, Actions), S)).
form(after(Id, If, Actions, S), rule(Id, after(If, Actions), S)).
form(entry(Id, If, S), rule(Id, entry(If), S)).
form(ends(Id, If, S), rule(Id, ends(If), S)).
form(wins(Id, Who, If, S), rule(Id, wins(Who, If), S)).
form(wins_together(Id, Who, If, S), rule(Id, wins_together(Who, If), S)).
form(outcome(Id, Value, If, S), rule(Id, outcome(Value, If), S)).
form(payoff(Id, Who, Amount, If, S), rule(Id, payoff(Who, Amount, If), S)).
form(deadline(Id, Seat, L, Seconds, If, S), rule(Id, deadline(Seat, L, Seconds, If), S)).
form(root(Id, L, S), rule(Id, link(root, L, [], []), S)).
form(root(Id, L, If, S), rule(Id, link(root, L, [], If), S)).
form(aside(Id, L, S), rule(Id, link(aside, L, [], []), S)).
form(attack(Id, L, Target, S), rule(Id, link(attack, L, Target, []), S)).
form(attack(Id, L, Target, If, S), rule(Id, link(attack, L, Target, If), S)).
form(surrender(Id, L, Target, S), rule(Id, link(surrender, L, Target, []), S)).
form(surrender(Id, L, Target, If, S), rule(Id, link(surrender, L, Target, If), S)).
form(partial_surrender(Id, L, Target, S), rule(Id, link(partial_surrender, L, Target, []), S)).
form(partial_surrender(Id, L, Target, If, S), rule(Id, link(partial_surrender, L, Target, If), S)).
form(relevance(Id, Strength, S), rule(Id, relevance(Strength), S)).
form(inference(Id, Premises, Conclusion, S), rule(Id, inference(Premises, Conclusion), S)).
form(always(Id, If, S), rule(Id, never([not(If)]), S)).
form(never(Id, If, S), rule(Id, never(If), S)).
form(possibly(Id, If, S), rule(Id, goal(possibly, [], If), S)).
form(eventually(Id, If, S), rule(Id, goal(eventually, [], If), S)).
form(can_force(Id, Who, If, S), rule(Id, goal(can_force, Who, If), S)).
form(shift(Id, From, To, If, S), rule(Id, transition(shift, From, To, If), S)).
form(embed(Id, From, To, If, S), rule(Id, transition(embed, From, To, If), S)).
form(alongside(Id, From, To, If, S), rule(Id, transition(alongside, From, To, If), S)).
form(dismiss(Id, Part, If, S), rule(Id, dismiss(Part, If), S)).
form(sequence(Id, From, To, S), rule(Id, transition(sequence, From, To, []), S)).
form(sequence(Id, From, To, If, S), rule(Id, transition(sequence, From, To, If), S)).
form(iterate(Id, Part, If, S), rule(Id, transition(sequence, Name, Part, If), S)) :-
    callable(Part),
    functor(Part, Name, _).
form(parallel(Id, Members, S), rule(Id, parallel(Members), S)).
form(overlay(Id, Game, S), rule(Id, overlay(Game), S)).

%!  reply_form(?Written, -Reply, -If) is det.
%
%   Written is one of a demand's replies: `Reply if If`, or Reply alone.

reply_form(Written, Reply, If) :-
    ( nonvar(Written), Written = if(Pattern, Own) -> Reply = Pattern, If = Own ; Reply = Written, If = [] ).

%!  usage(?Name, ?Usage:string) is nondet.
%
%   How a fact is written, for the message about one that is not. A `?` marks what may be left out.

usage(game, "game(Name, Title)").
usage(about, "about(Text)").
usage(purpose, "purpose(persuasion, inquiry, negotiation, deliberation, semantics or agent_protocol)").
usage(extends, "extends(Game)").
usage(drop, "drop(Id), drop(locution(Name/Arity)), drop(store(Name)) or the like").
usage(players, "players([Seat, Seat, ...]), with at_least(N) or between(Least, Most) as the last item or in place of the list").
usage(role, "role(Name, Seat?)").
usage(turns, "turns(strict or liberal, single or multiple or N)").
usage(logic, "logic(classical or intuitionistic)").
usage(store, "store(Name, each or shared, set or stack or queue, public or private or hidden or internal)").
usage(locution, "locution(name(Variable, Variable:Sort, ...), Words), with a name in lower case").
usage(reads, "reads(name(Variable, ...), Words)").
usage(parameter, "parameter(Name, Default?, Sentence)").
usage(announce, "announce([Parameters])").
usage(option, "option(Name, [Ids]?, Sentence)").
usage(helper, "helper(Name/Arity, Sentence)").
usage(part, "part(Name, Game, [stores(shared or separate), set(Parameter, Value)]?)").
usage(means, "means(Locution, Meaning, [Conditions]?)").
usage(commitments, "commitments(Store) or commitments([Stores])").
usage(challenges_kept, "challenges_kept(Store, Item) or challenges_kept([])").
usage(written_for, "written_for(0.1)").
usage(note, "note(Id, Text)").
usage(example, "example(Title, [Moves], [Checks]?)").
usage(no_difference, "no_difference(Id or Helper/Arity, Change or [Changes], Reason)").
usage(basic, "basic(Id, [speaker, turn, locution, length, reply or theory], Sentence)").
usage(forbid, "forbid(Id, Locution, [Conditions]?, Sentence)").
usage(require, "require(Id, Locution, [If]?, [Conditions], Sentence)").
usage(opening, "opening(Id, [Locutions], Sentence)").
usage(demand, "demand(Id, Locution, [Conditions]?, [Replies], Sentence)").
usage(demand_later, "demand_later(Id, Locution, [Conditions]?, Player, next or within(N) or at(N) or by(Move) or ever, [Replies], Sentence)").
usage(forbid_later, "forbid_later(Id, Locution, [Conditions]?, Player, next or within(N) or at(N) or by(Move) or ever, [Replies], Sentence)").
usage(sanction, "sanction(Id, [Ids of rules], [Conditions]?, [Actions], Sentence)").
usage(ensure, "ensure(Id, [If]?, [Conditions], Sentence)").
usage(turn, "turn(Id, Player, [Conditions], Sentence)").
usage(hide, "hide(Id, Locution, [Audience], [Conditions]?, Sentence)").
usage(seal, "seal(Id, Locution, [Audience], [Conditions]?, Sentence)").
usage(compound, "compound(Id, [Locution, Locution, ...], Sentence)").
usage(order, "order(Id, [Name or [Names], ...], Sentence)").
usage(effect, "effect(Id, Locution, [Conditions]?, [Actions], Sentence)").
usage(initially, "initially(Id, [Conditions]?, [Actions], Sentence)").
usage(after, "after(Id, [Conditions], [Actions], Sentence)").
usage(entry, "entry(Id, [Conditions], Sentence)").
usage(ends, "ends(Id, [Conditions], Sentence)").
usage(wins, "wins(Id, Player, [Conditions], Sentence)").
usage(wins_together, "wins_together(Id, Player, [Conditions], Sentence)").
usage(outcome, "outcome(Id, Content, [Conditions], Sentence)").
usage(payoff, "payoff(Id, Player, Sum, [Conditions], Sentence)").
usage(deadline, "deadline(Id, Seat, Locution, Seconds, [Conditions], Sentence), with a seat that players names").
usage(root, "root(Id, Locution, [Conditions]?, Sentence)").
usage(aside, "aside(Id, Locution, Sentence)").
usage(attack, "attack(Id, Reply, Target, [Conditions]?, Sentence)").
usage(surrender, "surrender(Id, Reply, Target, [Conditions]?, Sentence)").
usage(partial_surrender, "partial_surrender(Id, Reply, Target, [Conditions]?, Sentence)").
usage(relevance, "relevance(Id, strong or weak, Sentence)").
usage(inference, "inference(Id, [One to four premises], Conclusion, Sentence)").
usage(always, "always(Id, [Conditions], Sentence)").
usage(never, "never(Id, [Conditions], Sentence)").
usage(possibly, "possibly(Id, [Conditions], Sentence)").
usage(eventually, "eventually(Id, [Conditions], Sentence)").
usage(can_force, "can_force(Id, Player, [Conditions], Sentence), with a seat, a role or a variable for the player").
usage(shift, "shift(Id, From, To, [Conditions], Sentence)").
usage(embed, "embed(Id, Outer, Inner, [Conditions], Sentence), where Outer is main if Inner is self").
usage(alongside, "alongside(Id, From, To, [Conditions], Sentence)").
usage(dismiss, "dismiss(Id, Part, [Conditions], Sentence)").
usage(sequence, "sequence(Id, First, Next, [Conditions]?, Sentence)").
usage(iterate, "iterate(Id, Part, [Conditions], Sentence)").
usage(parallel, "parallel(Id, [Parts], Sentence)").
usage(overlay, "overlay(Id, Game, Sentence)").
