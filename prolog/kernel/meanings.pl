:- module(disputatio_meanings,
          [ meaning_form/2,
            meaning/3,
            played_context/3,
            commitment_store/2,
            kept_challenge/3,
            undeclared/2,
            missing_words/2,
            member_game/2
          ]).
:- use_module(library(lists), [member/2, nth1/3]).
:- use_module(audience, [is_veiled/1]).
:- use_module(context, [game/2, locutions/2]).
:- use_module(state, [value/3]).

/** <module> What a move means, by its game's `means` facts

A meaning depends only on the move and on the moves before it, so it is worked out when it is asked for,
and playing a move costs nothing for it. It never affects what is legal.
*/

%!  meaning_form(?Meaning, ?Words) is nondet.
%
%   The closed set of meanings. In Words, {N} stands for argument N.

meaning_form(asserts(_), "asserts {1}").
meaning_form(supports(_, _), "gives {1} as a reason for {2}").
meaning_form(denies(_), "denies {1}").
meaning_form(challenges(_), "asks for a reason for {1}").
meaning_form(asks(_), "asks about {1}").
meaning_form(concedes(_), "concedes {1}").
meaning_form(retracts(_), "retracts {1}").
meaning_form(proposes(_), "proposes {1}").
meaning_form(accepts(_), "accepts {1}").
meaning_form(rejects(_), "rejects {1}").
meaning_form(requests(_), "asks the hearer to act on {1}").
meaning_form(nothing, "takes no stand").

%!  meaning(+Context, -Place:integer, -Meaning) is nondet.
%
%   The locution at Place in Context's move has Meaning. A meaning about a list comes once for each item, but
%   the grounds of supports/2 stay together, and are always a list. A locution that has no `means` fact gives
%   undeclared(Form), and `nothing` is left out.

meaning(Context, Place, Meaning) :-
    game(Context, Game),
    locutions(Context, Locutions),
    nth1(Place, Locutions, Locution),
    \+ is_veiled(Locution),
    functor(Locution, Name, Arity),
    (   Game:source(means(Name/Arity), _, _)
    ->  Game:meaning(Locution, Context, Declared),
        itemised(Declared, Plain),
        % Tools that read denies(X) assume that ~~X is X, which is not so in an intuitionistic game.
        ( Plain = denies(Denied), Game:intuitionistic -> Meaning = asserts(~(Denied)) ; Meaning = Plain )
    ;   once(declared_form(Game, Name/Arity, Form)),
        Meaning = undeclared(Form)
    ).

declared_form(Game, Name/Arity, Form) :-
    Game:source(locution(Name/Arity), declaration(_, locution(Declared, _)), source(_, Names, _)),
    Declared =.. [_|Contents],
    findall(Word,
            (   member(Content, Contents),
                ( nonvar(Content), Content = Variable:_ -> true ; Variable = Content ),
                ( member(Word=Named, Names), Named == Variable -> true ; Word = '_' )
            ),
            Words),
    atomic_list_concat(Words, ', ', Inside),
    ( Words == [] -> Form = Name ; atomic_list_concat([Name, '(', Inside, ')'], Form) ).

itemised(Declared, Meaning) :-
    (   Declared = supports(Given, Claims)
    ->  ( is_list(Given) -> Grounds = Given ; Grounds = [Given] ),
        item(Claims, Claim),
        Meaning = supports(Grounds, Claim)
    ;   Declared =.. [Kind, Content],
        item(Content, Item),
        Meaning =.. [Kind, Item]
    ).

item(Content, Item) :-
    ( is_list(Content) -> member(Item, Content) ; Item = Content ).

%!  played_context(+Reading, +Number, -Context) is semidet.
%
%   Context is the one in which that move was judged, in its own part of the game. Reading is any context.

played_context(Reading, Number, context(Journal, Game, Run, Speaker, Target, Locutions, Previous, Number)) :-
    arg(1, Reading, Journal),
    value(Reading, move(Number), record(Speaker, _, Target, Locutions, Run, _, Before, _)),
    value(Reading, move(Before), Previous),
    value(Reading, game(Run), Game).

%!  member_game(+Game, -Member) is multi.
%
%   Member is Game, or one of its parts at any depth.

member_game(Game, Game).
member_game(Game, Member) :-
    Game:part(_, Inner, _),
    member_game(Inner, Member).

%!  commitment_store(+Game, ?Key) is nondet.
%!  kept_challenge(+Game, ?Key, ?Item) is nondet.
%
%   The store with this Key holds commitments. An Item that fits kept_challenge/3 is a challenge instead.

commitment_store(Game, Key) :-
    member_game(Game, Member),
    Member:commitments(Key).

kept_challenge(Game, Key, Item) :-
    member_game(Game, Member),
    Member:challenges_kept(Key, Item).

%!  undeclared(+Game, -Missing) is nondet.
%
%   Missing is means(Form) for a locution with no `means` fact, or commitments(Stores) where players have
%   these stores, and the game does not say which hold their commitments.

undeclared(Game, Missing) :-
    member_game(Game, Member),
    (   declared_form(Member, Indicator, Form),
        \+ Member:source(means(Indicator), _, _),
        Missing = means(Form)
    ;   \+ Member:source(commitments, _, _),
        findall(Store,
                ( Member:store(Store, each, store(Key, _, _)), \+ Member:internal(Key), \+ commitment_store(Game, Key) ),
                [First|Others]),
        Missing = commitments([First|Others])
    ).

%!  missing_words(+Missing, -Advice:string) is det.

missing_words(means(Form), Advice) :-
    format(string(Advice), "The game does not say what ~w means. Add means(~w, Meaning).", [Form, Form]).
missing_words(commitments(Stores), Advice) :-
    findall(Fact, ( member(Store, Stores), format(string(Fact), "commitments(~q), ", [Store]) ), Facts),
    atomics_to_string(Facts, Choices),
    format(string(Advice),
           "The game does not say where commitments are kept. Add whichever is true of ~wor commitments([]) if nowhere.",
           [Choices]).
