:- module(disputatio_inspection,
          [ subject/2,
            here/2,
            past_move/3,
            must_speak/2,
            long_turns/2,
            game_rule/2,
            rules_in_force/2,
            reachable/3,
            mentions/3,
            within/2,
            rule_actions/3,
            missing_fact/3
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(occurs), [contains_var/2, sub_term/2]).
:- use_module('../handles', [dialogue/3]).
:- use_module('../kernel/context', [context/4, number/2]).
:- use_module('../kernel/history', [recorded_move/3]).
:- use_module('../kernel/meanings', [member_game/2, missing_words/2, undeclared/2]).
:- use_module('../kernel/play', [owed/4, to_speak/3]).
:- use_module('../kernel/runs', [switched_on/3]).
:- use_module('../kernel/state', [open_journal/3]).
:- use_module('../language/scope', [default_store/3]).
:- use_module('../language/vocabulary', [long_form/3]).

/** <module> Reading a game's rules as they were written

A Subject is subject(State, Game): a dialogue that an analysis may play in. A rule is rule(Game, Id, Body),
with Body as forms.pl gives it, and Game the whole game or one of its parts.
*/

%!  subject(+Handle, -Subject) is det.
%!  here(+Subject, -Context) is det.
%
%   Context is that of the next move, with no speaker.

subject(Handle, subject(State, Game)) :-
    once(dialogue(Handle, State, Game)).

here(subject(State, Game), Context) :-
    open_journal(State, judging, Journal),
    context(Journal, Game-0, [], Context).

%!  past_move(+Subject, -Number, -Move) is nondet.
%
%   Each move that has been played, newest first.

past_move(Subject, Number, Move) :-
    here(Subject, Context),
    number(Context, Next),
    between(1, Next, Back),
    Number is Next - Back,
    recorded_move(Context, Number, Move).

%!  game_rule(+Game, -Rule) is nondet.
%!  rules_in_force(+Subject, -Rules:list) is det.
%
%   An optional rule is in force only when it is switched on.

game_rule(Game, rule(Member, Id, Body)) :-
    member_game(Game, Member),
    Member:source(rule(Id), rule(Id, Body, _), _).

rules_in_force(Subject, Rules) :-
    Subject = subject(_, Game),
    here(Subject, Context),
    findall(Rule, ( game_rule(Game, Rule), Rule = rule(Member, Id, _), switched_on(Context, Member, Id) ), Rules).

%!  reachable(+Game, +Term, -Terms:list) is det.
%!  mentions(+Game, +Term, ?Pattern) is nondet.
%
%   Terms are Term and the clauses of every helper that it may call. Content that is spelt like a condition
%   counts as one, which errs on the side of caution.

reachable(Game, Term, Terms) :-
    reachable([Term], Game, [], Terms).

reachable([], _, _, []).
reachable([Term|Queue], Game, Known, [Term|Terms]) :-
    findall(Name/Arity,
            (   within(Call, Term),
                callable(Call),
                functor(Call, Name, Arity),
                \+ memberchk(Name/Arity, Known),
                once(( member_game(Game, Member), Member:helper_name(Name, Arity) ))
            ),
            Found),
    sort(Found, Called),
    findall(Clause,
            ( member(Helper, Called), member_game(Game, Member), Member:source(helper(Helper), Clause, _) ),
            Clauses),
    append(Called, Known, Seen),
    append(Queue, Clauses, Next),
    reachable(Next, Game, Seen, Terms).

mentions(Game, Term, Pattern) :-
    reachable(Game, Term, Terms),
    member(Reached, Terms),
    within(Pattern, Reached).

%!  within(?Part, +Term) is nondet.
%
%   Part is a subterm of Term, other than a variable. Matching it binds nothing in Term.

within(Part, Term) :-
    sub_term(Found, Term),
    nonvar(Found),
    subsumes_term(Part, Found),
    Part = Found.

%!  rule_actions(+Rule, -Trigger, -Actions:list) is semidet.
%
%   Trigger is the rule's locution, or []. Each action on a store names it by its key in the state.

rule_actions(rule(Game, Id, Body), Trigger, Actions) :-
    (   Body = effect(Trigger, _, Written)
    ->  true
    ;   ( Body = after(_, Written) ; Body = initially(_, Written) )
    ->  Trigger = []
    ),
    once(( Game:source(rule(Id), rule(_, Stated, _), source(_, _, File:_)), Stated =@= Body )),
    default_store(Game, File, Default),
    maplist(keyed_action(Game, Default), Written, Actions).

keyed_action(Game, Default, Written, Action) :-
    long_form(Written, Default, Long),
    (   Long =.. [Name, Whom, Store|Rest],
        memberchk(Name, [add, remove, pop])
    ->  once(Game:store(Store, _, store(Key, _, _))),
        Action =.. [Name, Whom, Key|Rest]
    ;   Action = Long
    ).

%!  missing_fact(+Game, ?Kind, -Advice:string) is nondet.
%
%   The game lacks a fact of this Kind, which is `means`, `commitments` or `challenges_kept`.

missing_fact(Game, Kind, Advice) :-
    undeclared(Game, Missing),
    functor(Missing, Kind, _),
    missing_words(Missing, Advice).
missing_fact(Game, challenges_kept, Advice) :-
    game_rule(Game, Rule),
    Rule = rule(Member, Id, _),
    \+ Member:source(challenges_kept(_), _, _),
    rule_actions(Rule, Trigger, Actions),
    compound(Trigger),
    Member:source(means(_), meaning(Trigger, challenges(Statement), _), _),
    member(add(_, Key, Item), Actions),
    contains_var(Statement, Item),
    \+ ( Member:commitments(Key), ( Item == Statement ; Item == ~(Statement) ) ),
    format(string(Advice), "The game does not say whether rule ~w keeps a challenge. \c
                            Add challenges_kept(Store, Item), or challenges_kept([]) if not.", [Id]).

%!  long_turns(+Game, -Answer:integer) is det.
%
%   Answer is 1 if a turn may have many locutions, so that only some turns are listed, and otherwise 0.

long_turns(Game, Answer) :-
    ( member_game(Game, Member), Member:turns(_, Most), Most \== 1 -> Answer = 1 ; Answer = 0 ).

%!  must_speak(+Subject, +Speaker) is semidet.
%
%   Speaker, who may speak, is the only one who may, or owes a reply.

must_speak(subject(State, Game), Speaker) :-
    ( to_speak(State, Game, [_]) -> true ; owed(State, Game, Speaker, [_|_]) ).
