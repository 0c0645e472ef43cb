:- module(disputatio_move_numbers,
          [ numbering/4
          ]).
:- use_module(library(apply), [include/3, maplist/2, maplist/3]).
:- use_module(library(lists), [member/2, same_length/2]).
:- use_module(library(occurs), [contains_var/2, occurrences_of_var/3]).
:- use_module('../kernel/runs', [dialogue_theory/2]).
:- use_module('../language/scope', [among/2]).
:- use_module(inspection, [here/2]).

/** <module> Whether the rules use a move's number only to tell which move is meant

If so, the moves of a dialogue can be renumbered without any rule noticing, so long as any two that
a rule compares stay in order. A move's number may be counted, be compared with another such number,
or stand in one of these places:

  | move                         | an argument of a condition that takes a move    |
  | helper(Name/Arity, Index)    | an argument of a helper                         |
  | slot(Key, Name/Arity, Index) | an argument of the items of one form in a store |

A rule that puts anything else in such a place, or puts a move's number anywhere else, could tell
one numbering from another.
*/

%!  numbering(+Subject, +Passages:list, +Ordered:list, -Needs:list) is semidet.
%
%   Fails if a rule could notice a renumbering. Needs is empty if no rule knows a move by number,
%   and otherwise has moves(Kept, Pairs, Slots). Kept are patterns of the moves whose numbers a rule
%   can find. Pairs are the pairs of patterns whose order a rule can read. A pattern is
%   move(Speaker, Locution, Target), with the locution as moves spell it.

numbering(Subject, Passages, Ordered, Needs) :-
    Subject = subject(_, Game),
    places(Game, Passages, [move], Places),
    forall(member(Passage, Passages), keeps_to(Game, Places, Passage)),
    findall(Slot, ( member(Slot, Places), Slot = slot(_, _, _) ), Slots),
    findall(Pattern, found_by_number(Subject, Passages, Pattern), Found),
    findall(Pattern, in_reply_structure(Subject, Passages, Pattern), Linked, Found),
    ( member(move(_, Any, _), Linked), var(Any) -> Kept = [_] ; Kept = Linked ),
    findall(Pair, compared(Subject, Passages, Places, Pair), Compared),
    findall(Pair,
            (   memberchk(said, Ordered), member(One, Found), member(Each, Found), copy_term(Each, Other), Pair = One-Other
            ;   memberchk(replies, Ordered), Pair = move(_, _, Target)-move(_, _, Target)
            ),
            Pairs,
            Compared),
    ( Kept-Slots == []-[] -> Needs = [] ; Needs = [moves(Kept, Pairs, Slots)] ).

% Places are all the places that hold move numbers. A variable that is in one of them makes its
% other places hold numbers too.
places(Game, Passages, Known, Places) :-
    findall(Place,
            (   member(passage(_, Steps), Passages),
                numbers(Game, Known, Steps, Numbers),
                placed(Game, Steps, Place, Term),
                among(Numbers, Term),
                ( Place = helper(_, _) ; Place = slot(_, _, _) )
            ),
            Found,
            Known),
    sort(Found, Sorted),
    ( Sorted == Known -> Places = Known ; places(Game, Passages, Sorted, Places) ).

numbers(Game, Places, Steps, Numbers) :-
    term_variables(Steps, Variables),
    include(is_number(Game, Places, Steps), Variables, Numbers).

is_number(Game, Places, Steps, Variable) :-
    \+ \+ ( placed(Game, Steps, Place, Term), Term == Variable, among(Places, Place) ).

keeps_to(Game, Places, passage(Body, Steps)) :-
    numbers(Game, Places, Steps, Numbers),
    forall(placed(Game, Steps, Place, Term),
           (   among(Places, Place)
           ->  ( var(Term) -> true ; Place-Term == move-first )
           ;   Place = store(Key)
           ->  \+ memberchk(slot(Key, _, _), Places)
           ;   Place = beside(Other),
               among(Numbers, Other)
           ->  among(Numbers, Term)
           ;   \+ ( member(Number, Numbers), contains_var(Number, Term) )
           )),
    % A duty keeps the values of its rule's variables.
    \+ ( functor(Body, duty, _), member(Number, Numbers), occurrences_of_var(Number, Body, Count), Count > 1 ).

% Term stands in Place. Besides the places of the module's table, Place may be beside(Other) in a
% comparison, store(Key) where items of any form are read, or `other`.
placed(Game, Steps, Place, Term) :-
    member(step(What, _, _), Steps),
    (   What = content(Term)
    ->  Place = other
    ;   ( What = calls(Call) ; What = head(Call) )
    ->  argument(Call, Form, Index, Term),
        Place = helper(Form, Index)
    ;   What = asks(Condition, Spec),
        argument(Condition, Form, Index, Argument),
        (   takes_move(Form, Index)
        ->  Place-Term = move-Argument
        ;   is_comparison(Form)
        ->  Opposite is 3 - Index,
            arg(Opposite, Condition, Other),
            Place-Term = beside(Other)-Argument
        ;   arg(2, Spec, Kind),
            ( Kind = store(_) ; Kind = ordered(_) ),
            Index > 1
        ->  in_store(Game, Condition, Index, Place, Term)
        ;   Place-Term = other-Argument
        )
    ).

argument(Term, Name/Arity, Index, Argument) :-
    compound(Term),
    compound_name_arity(Term, Name, Arity),
    arg(Index, Term, Argument).

takes_move(Form, Index) :-
    memberchk(Form-Index,
              [ said/3-3, played/3-1, current/1-1, target/1-1, reply/4-1, reply/4-4, replies_to/2-1, replies_to/2-2,
                status/2-1, surrendered/1-1, relevant/1-1, weakly_relevant/1-1
              ]).

is_comparison(Name/2) :-
    memberchk(Name, [=, \=, =:=, =\=, <, =<, >, >=]).

% A `~` may cancel, and so may stand for an item of any form.
in_store(Game, Condition, Index, Place, Term) :-
    Condition =.. [Name, _, Given|Rest],
    copy_term(Given, Store),
    Game:store(Store, Owner, store(Key, _, _)),
    ( var(Given) -> Owner == each, \+ Game:internal(Key) ; true ),
    (   memberchk(Name, [holds, ever_held, just_added, just_removed, top, bottom, add, remove]),
        Rest = [Item],
        nonvar(Item),
        Item \= ~(_)
    ->  Index == 3,
        argument(Item, Form, Inner, Term),
        Place = slot(Key, Form, Inner)
    ;   Place = store(Key)
    ;   Place-Term = other-Rest
    ).

% An aside that no move can reply to is out of every rule's reach.
in_reply_structure(Subject, Passages, Pattern) :-
    (   memberchk(passage(link(aside, _, _, _), _), Passages)
    ->  member(passage(link(Kind, Reply, Target, _), _), Passages),
        ( Kind \== aside, Locution = Reply ; Target \== [], Locution = Target ),
        pattern(Subject, _, Locution, Pattern)
    ;   memberchk(passage(link(_, _, _, _), _), Passages),
        Pattern = move(_, _, _)
    ).

found_by_number(Subject, Passages, Pattern) :-
    member(passage(Term, Steps), Passages),
    member(step(asks(said(_, Locution, Number), _), _, Before), Steps),
    occurrences_of_var(Number, Term, Count),
    Count > 1,
    unfolded(Passages, Before, Locution),
    pattern(Subject, _, Locution, Pattern).

% The current move comes after every other, however they are numbered.
compared(Subject, Passages, Places, One-Other) :-
    Subject = subject(_, Game),
    member(passage(_, Steps), Passages),
    numbers(Game, Places, Steps, Numbers),
    member(step(asks(Test, _), _, Before), Steps),
    Test =.. [Name, Left, Right],
    memberchk(Name, [<, =<, >, >=]),
    among(Numbers, Left),
    \+ ( member(asks(current(Now), _), Before), ( Now == Left ; Now == Right ) ),
    origin(Before, Left, Speaker, Who, First),
    origin(Before, Right, Speaker, Whom, Second),
    unfolded(Passages, Before, First),
    unfolded(Passages, Before, Second),
    pattern(Subject, Who, First, One),
    pattern(Subject, Whom, Second, Other).

origin(Before, Number, Speaker, Who, Locution) :-
    (   member(asks(said(Player, Said, Found), _), Before),
        Found == Number
    ->  Locution = Said,
        ( Player == speaker -> Who = Speaker ; true )
    ;   true
    ).

% Where a helper that is only a table of facts supplies the locution, each of its rows is tried.
unfolded(Passages, Before, Locution) :-
    (   var(Locution),
        member(calls(Call), Before),
        Call =.. [Name|Arguments],
        maplist(var, Arguments),
        among(Arguments, Locution),
        functor(Call, Name, Arity),
        functor(Head, Name, Arity),
        findall(Head-Body, member(passage(clause(Head, Body), _), Passages), Clauses),
        forall(member(_-Body, Clauses), Body == [])
    ->  member(Call-_, Clauses)
    ;   true
    ).

% The pattern keeps only contents that are bare variables, since a name or a `~` may match something
% else. With a theory it keeps none, since one argument may then be spelt in several ways.
pattern(Subject, Speaker, Locution, move(Speaker, Spelled, _)) :-
    Subject = subject(_, Game),
    (   nonvar(Locution),
        Locution =.. [Name|Contents],
        same_length(Contents, Holes),
        General =.. [Name|Holes],
        Game:declared(General, Spelled, _)
    ->  ( here(Subject, Context), dialogue_theory(Context, _) -> true ; maplist(kept_variable, Contents, Holes) )
    ;   true
    ).

kept_variable(Content, Hole) :-
    ( var(Content) -> Hole = Content ; true ).
