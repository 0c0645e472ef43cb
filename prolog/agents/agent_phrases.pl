:- module(disputatio_agent_phrases, [phrases/2, turn_order/2]).
:- use_module(library(lists), [member/2, nth1/3]).
:- use_module('../kernel/meanings', [member_game/2]).

/** <module> A game's `means` facts read backwards: the locutions with which an agent can say what it means */

%!  phrases(+Game, -Phrases:list) is det.
%
%   Phrases holds [Kind, Name|Slots] for each meaning of each locution, in the order of the locutions.
%   A locution with no meaning has the kind `undeclared`. A slot is [Role, Sort|Bounds].

phrases(Game, Phrases) :-
    findall([Kind, Name|Slots],
            (   member_game(Game, Member),
                Member:declared(Locution, Name-_, Sorts),
                (   Member:source(means(_), meaning(Locution, Meaning, _), _)
                *-> true
                ;   Meaning = undeclared
                ),
                functor(Meaning, Kind, _),
                findall([Role, Word|Bounds],
                        (   member(Sort-Content, Sorts),
                            role(Sort, Content, Meaning, Role),
                            ( Sort = integer(_, _) -> Sort =.. [Word|Bounds] ; functor(Sort, Word, _), Bounds = [] )
                        ),
                        Slots)
            ),
            Phrases).

% Where a locution gives two reasons, the first is the grounds, and the second is the link from
% those to what they support.
role(Sort, Content, Meaning, Role) :-
    (   Sort == player
    ->  Role = hearer
    ;   Meaning = supports(Given, _),
        ( is_list(Given) -> Reasons = Given ; Reasons = [Given] ),
        nth1(Place, Reasons, Reason),
        Reason == Content,
        nth1(Place, [grounds, link], Role)
    ->  true
    ;   compound(Meaning),
        arg(_, Meaning, About),
        ( About == Content ; subsumes_term([_|_], Content), arg(1, Content, First), About == First )
    ->  Role = content
    ;   Role = other
    ).

%!  turn_order(+Game, -Ranks:list) is det.
%
%   Ranks holds [Name, Rank] for each locution, if a turn may have many. They come in order of rank.

turn_order(Game, Ranks) :-
    findall([Name, Rank],
            (   \+ Game:turns(_, 1),
                Game:knows(Name),
                ( Game:slot(Name, Rank) -> true ; Rank = 0 )
            ),
            Ranks).
