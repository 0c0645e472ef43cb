:- module(disputatio_actions,
          [ actions//4,
            whom//4,
            built//4,
            sentence//4
          ]).
:- use_module(library(apply), [foldl/5, foldl/6, include/3]).
:- use_module(library(lists), [append/3]).
:- use_module(conditions, [close_arguments/3, content//4, player//5, primitive//1]).
:- use_module(faults, [part_of/2]).
:- use_module(scope).
:- use_module(vocabulary, [action/3]).

/** <module> Compiling what a rule gives once its conditions hold: actions, content and a sentence */

%!  actions(+Written:list, -Actions:list, +Scope, +Seen)// is semidet.

actions([], [], _, _) --> [].
actions([Written|More], Actions, Scope, Seen) -->
    (   { callable(Written),
          expanded(Scope, Written, Long),
          functor(Long, Name, Arity),
          functor(Spec, Name, Arity),
          action(Spec, Action, _)
        }
    ->  { check_owner(Scope, Spec, Long),
          Spec =.. [_|Kinds],
          Long =.. [_|Arguments]
        },
        arguments(Kinds, Arguments, Scope, Seen),
        { also_literally(Long, Action, Actions, Rest) }
    ;   { unknown_action(Scope, Written), Actions = Rest }
    ),
    actions(More, Rest, Scope, Seen).

% Removing the negation of ~p removes both p and ~~p.
also_literally(Written, Action, [Action|Others], Rest) :-
    (   Written = remove(_, _, Literal),
        once(( part_of(Literal, Part), Part = ~(_) )),
        Action = Whom-remove(Store, Item),
        Item \== Literal
    ->  Others = [Whom-remove(Store, Literal)|Rest]
    ;   Others = Rest
    ).

unknown_action(Scope, Written) :-
    findall(Name/Arity, ( action(Spec, _, _), functor(Spec, Name, Arity) ), Known),
    ( callable(Written) -> functor(Written, Name, Arity), Shown = Name/Arity ; Shown = Written ),
    complain_unknown(Scope, action, Shown, [add/2, remove/2|Known]).

%!  whom(+Scope, +Seen, +Written, -Whom)// is semidet.
%
%   The player of an action, or one of an audience.

whom(Scope, Seen, Written, Whom) -->
    (   { var(Written) }
    ->  player(Written, Player, Scope, Seen, _),
        { Whom = named(Player) },
        checked(Player, Scope)
    ;   { memberchk(Written, [speaker, hearer, everyone, shared]) }
    ->  { Whom = Written }
    ;   { seat_or_role(Scope, Written, Whom) }
    ).

arguments([], [], _, _) --> [].
arguments([Kind|Kinds], [Written|More], Scope, Seen) -->
    argument(Kind, Written, Scope, Seen),
    arguments(Kinds, More, Scope, Seen).

argument(whom(Whom), Written, Scope, Seen) -->
    whom(Scope, Seen, Written, Whom).
argument(store(Store), Name, Scope, _) -->
    { resolve_store(Scope, store, Name, Store) }.
argument(ordered(Store), Name, Scope, _) -->
    { resolve_store(Scope, ordered, Name, Store) }.
argument(name(Kind, Name), Name, Scope, _) -->
    { check_name(Scope, Kind, Name) }.
argument(new(Content), Written, Scope, Seen) -->
    built(Written, Content, Scope, Seen).
argument(old(Pattern), Written, Scope, Seen) -->
    { term_variables(Written, Variables), include(is_named(Scope), Variables, Named) },
    checked(Named, Scope),
    content(word, Scope, Written, Plain),
    negations(Scope, Seen, Plain, Pattern).

%!  built(+Written, -Content, +Scope, +Seen)// is det.
%
%   Content that a rule makes. In it, ~X may cancel, and an argument has no rule unless given.

built(Written, Content, Scope, Seen) -->
    { close_arguments(Scope, Seen, Written) },
    content(word, Scope, Written, Plain),
    negations(Scope, Seen, Plain, Content),
    checked(Content, Scope).

% Content that comes from the move alone is within its limits already.
checked(Content, Scope) -->
    (   { spent(Scope, 0) }
    ->  []
    ;   { spend(Scope, 2) },
        primitive(storable(Content))
    ).

negations(Scope, Seen, Written, Content) -->
    (   { \+ compound(Written) }
    ->  { Content = Written }
    ;   { cancels(Scope, Written, Seen), Written = ~(Positive) }
    ->  primitive(contradictory(Positive, Content))
    ;   { compound_name_arguments(Written, Name, Arguments) },
        foldl(negations(Scope, Seen), Arguments, Contents),
        { compound_name_arguments(Content, Name, Contents) }
    ).

%!  sentence(+Text, -Parts:list, +Scope, +Seen)// is semidet.
%
%   Parts is for sentence_text/2. In Text, {X} is a variable of the rule, and {speaker} is a player.

sentence(Text, Parts, Scope, Seen) -->
    { split_string(Text, "{", "", [Start|Pieces]), Parts = [Start|More] },
    placeholders(Pieces, More, Scope, Seen).

placeholders([], [], _, _) --> [].
placeholders([Piece|Pieces], Parts, Scope, Seen) -->
    (   { once(sub_atom(Piece, Length, 1, After, '}')) }
    ->  { sub_atom(Piece, 0, Length, _, Name),
          sub_string(Piece, _, After, 0, Text),
          Parts = [Part, Text|More]
        },
        placeholder(Name, Part, Scope, Seen)
    ;   { Parts = ["{", Piece|More] }
    ),
    placeholders(Pieces, More, Scope, Seen).

placeholder(Name, Part, Scope, Seen) -->
    (   { variable_named(Scope, Name, Variable) }
    ->  { Part = value(Variable) }
    ;   { Name == speaker }
    ->  player(Name, Part, Scope, Seen, _)
    ;   { Name == hearer }
    ->  { scope_context(Scope, Context) },
        primitive(hearer_words(Context, Part))
    ;   { findall(Known, variable_named(Scope, Known, _), Names),
          append(Names, [speaker, hearer], All),
          complain_unknown(Scope, "variable", Name, All),
          Part = ''
        }
    ).
