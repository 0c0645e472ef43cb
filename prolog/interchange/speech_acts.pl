:- module(disputatio_speech_acts,
          [ store_changes/2,
            contraries_among/4
          ]).
:- use_module(library(lists), [member/2, nth0/3]).
:- use_module('../syntax/parser', [parse_content/2]).
:- autoload('../aspic/arguments', [theory_contrary/3]).

/** <module> What an export needs to know of a game's locutions and a theory's conflicts */

%!  store_changes(+Game, -Changes:list) is det.
%
%   Each change is [Name, Arity, add or remove, always or sometimes]: an effect of that locution, in the game
%   or in a part, does that to a statement in a public store of the speaker's, or in a shared one.

store_changes(Game, Changes) :-
    findall(Change, store_change(Game, Change), Changes).

store_change(Game, [Name, Arity, Kind, When]) :-
    Game:source(rule(_), rule(_, effect(Locution, If, Actions), _), _),
    ( If == [] -> When = always ; When = sometimes ),
    compound(Locution),
    compound_name_arity(Locution, Name, Arity),
    member(Action, Actions),
    Action =.. [Kind, Owner|Rest],
    memberchk(Kind, [add, remove]),
    atom(Owner),
    memberchk(Owner, [speaker, everyone, shared]),
    (   Rest = [Store, Item]
    ->  Game:source(_, declaration(_, store(Store, _, _, public)), _)
    ;   Rest = [Item]
    ),
    statement_of(Locution, Item).
store_change(Game, Change) :-
    Game:part(_, Part, _),
    store_change(Part, Change).

% Any other item is a marker, such as why(P), which says nothing of the speaker's stand on P.
statement_of(Locution, Item) :-
    (   var(Item)
    ->  true
    ;   arg(_, Locution, Content),
        Content == Item
    ).

%!  contraries_among(+Theory, +Text, +Others:list, -Places:list) is det.
%
%   Places, from 0, are those of the formulas in Others that the formula in Text is a contrary of.

contraries_among(Theory, Text, Others, Places) :-
    parse_content(Text, Formula),
    findall(Place,
            ( nth0(Place, Others, OtherText),
              parse_content(OtherText, Other),
              once(theory_contrary(Theory, Formula, Other))
            ),
            Places).
