:- module(disputatio_advice,
          [ warnings/3,
            own_rules/3
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(library(occurs), [occurrences_of_var/3]).
:- use_module('../kernel/meanings', [missing_words/2, undeclared/2]).
:- use_module('../language/faults', [part_of/2, written/3]).
:- use_module('../language/scope', [default_store/3]).
:- use_module('../language/vocabulary', [long_form/3, shorthand/3]).
:- use_module('../syntax/tokens', [bare_name/1]).

/** <module> What is allowed in a game's file, but probably not meant */

%!  own_rules(+Game, +File, -Rules:list) is det.
%
%   Rules holds [Id, Kind, Line] for each rule that File itself states.

own_rules(Game, File, Rules) :-
    findall([Id, Kind, Line],
            ( Game:source(rule(Id), _, source(Fact, _, File:Line)), functor(Fact, Kind, _) ),
            Rules).

%!  warnings(+Game, +File, -Warnings:list) is det.
%
%   Warnings holds [Line, Message] for each doubtful thing in File itself.

warnings(Game, File, Warnings) :-
    trie_new(Uses),
    forall(use(Game, Use), ignore(trie_insert(Uses, Use))),
    findall([Line, Message],
            (   Game:source(_, Meaning, source(Fact, Names, File:Line)),
                (   lone_variable(Meaning, Fact, Names, Format, Arguments)
                ;   doubt(Meaning, Game, Uses, Format, Arguments)
                ;   unread_term(Meaning, Game, File, Format, Arguments)
                ;   doubtful_meaning(Meaning, Game, File, Names, Format, Arguments)
                ),
                format(string(Message), Format, Arguments)
            ),
            Warnings).

lone_variable(Meaning, Fact, Names, "The variable ~w is used only once. Check its spelling, or write _.", [Name]) :-
    Meaning \= declaration(_, _),
    member(Name=Variable, Names),
    \+ sub_atom(Name, 0, _, _, '_'),
    occurrences_of_var(Variable, Fact, 1),
    \+ ( Meaning = rule(_, _, Sentence), atomic_list_concat(['{', Name, '}'], Shown), sub_atom(Sentence, _, _, _, Shown) ).

doubt(declaration(_, store(Name, _, _, _)), Game, Uses, "No rule uses the store ~w. Use it or remove it.", [Name]) :-
    \+ trie_lookup(Uses, Name/0, _),
    \+ ( Game:source(_, declaration(_, default_store(Name)), _), uses_default_store(Uses) ),
    \+ ( Game:part(_, Inner, _), Inner:store(Name, _, _) ).
doubt(declaration(_, role(Name, _)), _, Uses, "No rule uses the role ~w. Use it or remove it.", [Name]) :-
    \+ trie_lookup(Uses, Name/0, _).
doubt(declaration(_, parameter(Name, _, _)), Game, Uses,
      "No rule reads the parameter ~w. Use parameter(~q, X) in one, or remove it.", [Name, Name]) :-
    \+ trie_lookup(Uses, parameter(Name), _),
    \+ ( Game:part(_, Inner, _), Inner:parameter(Name, _, _) ).
doubt(declaration(_, option(Name, _, _)), Game, Uses,
      "The option ~w switches no rule on. Give a rule that id, or list the ids of its rules.", [Name]) :-
    \+ trie_lookup(Uses, option(Name), _),
    \+ ( Game:optional(Id, Name), Game:source(rule(Id), _, _) ),
    \+ ( Game:part(_, Inner, _), Inner:option(Name, _) ).
doubt(declaration(locution(Name/Arity), _), Game, _,
      "No rule of the reply structure fits ~w, so it can never be said. Add a root, aside, attack or surrender.",
      [Name]) :-
    once(Game:source(_, rule(_, link(_, _, _, _), _), _)),
    functor(Locution, Name, Arity),
    \+ Game:source(_, rule(_, link(_, Locution, _, _), _), _).
% A helper that has a `helper` fact to describe it may be meant for `Dialogue.ask`, so it is not
% reported.
doubt(clause(Head, _), Game, Uses, "No rule uses the helper ~w/~d. Use it or remove it.", [Name, Arity]) :-
    functor(Head, Name, Arity),
    \+ trie_lookup(Uses, Name/Arity, _),
    \+ Game:source(helper_words(Name/Arity), _, _).

% Readings are optional, but a file that gives some is taken to want them all.
unread_term(rule(_, Body, _), Game, File, "Players will see the term ~w/~d. Say how it reads, with reads(Term, Words).",
            [Name, Arity]) :-
    once(Game:source(reads(_), _, source(_, _, File:_))),
    setof(Name/Arity, unread(Body, Game, File, Name/Arity), Terms),
    member(Name/Arity, Terms).

unread(Body, Game, File, Name/Arity) :-
    (   Body = outcome(Shown, _)
    ;   default_store(Game, File, Default),
        part_of(Body, Action),
        functor(Action, add, _),
        long_form(Action, Default, add(_, Store, Shown)),
        Game:store(Store, _, store(Key, _, _)),
        \+ Game:internal(Key)
    ),
    compound(Shown),
    functor(Shown, Name, Arity),
    bare_name(Name),
    \+ memberchk(Name, [since, follows]),
    \+ Game:reading(Shown, _),
    \+ Game:challenges_kept(_, Shown).

% Meanings are optional, but a file that gives some is taken to want them all.
doubtful_meaning(Meaning, Game, File, _, "~w", [Advice]) :-
    once(Game:source(means(_), _, source(_, _, File:_))),
    undeclared(Game, Missing),
    (   Meaning = declaration(locution(Name/Arity), _),
        \+ Game:source(means(Name/Arity), _, _),
        Missing = means(Form),
        ( Form == Name -> true ; atom_concat(Name, '(', Start), sub_atom(Form, 0, _, _, Start) )
    ;   Meaning = declaration(store(Store), _),
        Missing = commitments([Store|_])
    ),
    missing_words(Missing, Advice).
doubtful_meaning(meaning(Locution, Meant, []), Game, _, Names, "This says that the speaker ~w ~w, but rule ~w ~w.",
                 [Kind, Text, Id, Words]) :-
    Meant =.. [Kind, Content],
    (   memberchk(Kind, [asserts, concedes, accepts])
    ->  Opposite = add,
        member(Change-Item-Words,
               [remove-Content-"takes it out of their commitments", add-(~(Content))-"commits them to its negation"])
    ;   memberchk(Kind, [retracts, denies, rejects, challenges]),
        Change = add, Item = Content, Opposite = remove, Words = "commits them to it"
    ),
    once(changes_commitment(Game, Locution, Change, Item, Id, [])),
    \+ changes_commitment(Game, Locution, Opposite, Content, _, _),
    written(Content, Names, Text).

% Under the conditions If, every locution that fits Locution has this effect on its speaker's commitments.
changes_commitment(Game, Locution, Change, Content, Id, If) :-
    Game:source(rule(Id), rule(_, effect(Trigger, If, Actions), _), source(_, _, File:_)),
    subsumes_term(Trigger, Locution),
    Trigger = Locution,
    default_store(Game, File, Default),
    member(Action, Actions),
    long_form(Action, Default, Long),
    Long =.. [Change, Whom, Store, Item],
    ( Whom == speaker ; Whom == everyone ),
    Item == Content,
    Game:store(Store, _, store(Key, _, _)),
    Game:commitments(Key).

uses_default_store(Uses) :-
    shorthand(Short, Store, Long),
    occurrences_of_var(Store, Long, 1),
    functor(Short, Name, Arity),
    trie_lookup(Uses, Name/Arity, _),
    !.

% Use is the Name/Arity of a term in a rule or in another helper's body, or a setting that one reads.
use(Game, Use) :-
    Game:source(Key, Meaning, _),
    ( Meaning = rule(_, Body, _) ; Meaning = clause(_, Body) ; Meaning = meaning(_, _, Body) ),
    part_of(Body, Term),
    (   functor(Term, Name, Arity),
        Use = Name/Arity,
        Key \== helper(Use)
    ;   ( Term = parameter(Name, _), Use = parameter(Name) ; Term = option(Name), Use = Term ),
        atom(Name)
    ).
