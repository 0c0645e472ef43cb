:- module(disputatio_mutants,
          [ changeable_facts/3,
            change/4,
            mutant/5,
            notes/2
          ]).
:- use_module(library(lists), [append/3, member/2, nth1/4]).
:- use_module(library(solution_sequences), [call_nth/2]).
:- use_module('../language/compiler', [compile_game/3]).
:- use_module('../language/references', [reaches/3]).
:- use_module('../language/forms', [reply_form/3]).

/** <module> Small changes to a game's rules and helpers, and the games that they give

A mutant is the game with one change. A change is drop_fact, drop(Term), negate(Condition) or replace(Old, New),
as a `no_difference` fact writes it. Facts are numbered as Game:source/3 gives them, and each fact's changes as
changed/3 finds them. Nothing here may bind a variable of the fact.
*/

%!  changeable_facts(+Game, +File, -Facts:list) is det.
%
%   Facts holds [Number, Line, Kind, Name] for each rule in File that bears on play, and for each clause there of
%   a helper that such a rule calls. Kind is `rule` or `helper`.

changeable_facts(Game, File, Facts) :-
    findall(Body, ( Game:source(rule(_), rule(_, Body, _), _), \+ is_property(Body) ), Bodies),
    findall(Name/Arity, ( reaches(Bodies, Game, Term), functor(Term, Name, Arity) ), Found),
    sort(Found, Called),
    findall([Number, Line, Kind, Text],
            (   call_nth(Game:source(Key, Meaning, source(_, _, Home:Line)), Number),
                Home == File,
                Key =.. [Kind, Name],
                ( Kind == helper -> memberchk(Name, Called) ; Meaning = rule(_, Body, _), \+ is_property(Body) ),
                whole_text(Name, [], Text)
            ),
            Facts).

is_property(never(_)).
is_property(goal(_, _, _)).

%!  change(+Game, +Fact:integer, +Nth:integer, -Fields:list) is det.
%
%   Fields is [Written, Kind|Terms] for the fact's Nth change, or [] if it has fewer.

change(Game, Fact, Nth, Fields) :-
    (   nth_change(Game, Fact, Nth, Change, _, source(_, Names, _))
    ->  Change =.. [Kind|Terms],
        findall(Text, ( member(Term, [Change|Terms]), whole_text(Term, Names, Text) ), [Written|Texts]),
        Fields = [Written, Kind|Texts]
    ;   Fields = []
    ).

nth_change(Game, Fact, Nth, Change, New, Source) :-
    call_nth(Game:source(_, Meaning, Source), Fact),
    call_nth(changed(Meaning, Source, Change-New), Nth).

%!  notes(+Game, -Notes:list) is det.
%
%   Notes holds [Line, Name, Written] for each change that a `no_difference` fact names.

notes(Game, Notes) :-
    findall([Line, Name, Written],
            (   Game:source(no_difference, declaration(_, no_difference(Where, Given, _)), source(_, Names, _:Line)),
                ( is_list(Given) -> member(Change, Given) ; Change = Given ),
                whole_text(Where, Names, Name),
                whole_text(Change, Names, Written)
            ),
            Notes).

% The term as an author would write it, so that it can be pasted into a game's file.
whole_text(Term, Names, Text) :-
    with_output_to(string(Text), put_term(Names, 1200, Term)).

put_term(Names, Most, Term) :-
    (   var(Term)
    ->  ( member(Name=Variable, Names), Variable == Term -> write(Name) ; write('_') )
    ;   is_list(Term)
    ->  format("[~@]", [put_items(Term, Names)])
    ;   Term = [Head|Tail]
    ->  format("[~@|~@]", [put_term(Names, 999, Head), put_term(Names, 999, Tail)])
    ;   atomic(Term)
    ->  writeq(Term)
    ;   Term = since(Conclusion, Premises, Rule)
    ->  Step = since(Conclusion, Premises),
        ( var(Rule), \+ ( member(_=Named, Names), Named == Rule ) -> Plain = Step ; Plain = by(Step, Rule) ),
        put_term(Names, Most, Plain)
    ;   Term = ~(Inner)
    ->  format("~~~@", [put_term(Names, 200, Inner)])
    ;   Term = (\+ Inner)
    ->  format("\\+ ~@", [put_term(Names, 900, Inner)])
    ;   Term =.. [Sign, Left, Right],
        current_op(Priority, Type, disputatio_fact_operators:Sign),
        memberchk(Type-Before-After, [xfx-1-1, xfy-1-0, yfx-0-1])
    ->  LeftMost is Priority - Before,
        RightMost is Priority - After,
        ( Sign == (',') -> Joint = ", " ; Sign == (/) -> Joint = "/" ; format(string(Joint), " ~w ", [Sign]) ),
        % Without brackets, these signs would end an argument or an item.
        ( ( Priority > Most ; memberchk(Sign, [',', '|', ;]) ) -> Format = "(~@~w~@)" ; Format = "~@~w~@" ),
        format(Format, [put_term(Names, LeftMost, Left), Joint, put_term(Names, RightMost, Right)])
    ;   Term =.. [Name|Arguments],
        format("~q(~@)", [Name, put_items(Arguments, Names)])
    ).

put_items([], _).
put_items([Item|Items], Names) :-
    put_term(Names, 1200, Item),
    ( Items == [] -> true ; write(", "), put_items(Items, Names) ).

%!  mutant(+Game, +Text, +Fact:integer, +Nth:integer, -Result:list) is det.
%
%   Compile Game with the fact's Nth change. Text is what Game was compiled from. Result is as for load/2.

mutant(Game, Text, Fact, Nth, [Mutant|Faults]) :-
    once(nth_change(Game, Fact, Nth, _, New, Changed)),
    findall(item(Key, Meaning, Source, Uses),
            (   call_nth(Game:source(Key, Old, Given), Number),
                \+ memberchk(Key, [example, no_difference]),
                ( Number == Fact -> New \== dropped, Meaning-Source = New-Changed ; Meaning-Source = Old-Given ),
                Source = source(_, _, File:_),
                ( has_part(Meaning) -> once(file_uses(Text, File, Uses)) ; Uses = [] )
            ),
            Items),
    Text = [Own|_],
    compile_game(items(Own, Items), Mutant, Faults).

has_part(declaration(_, part(_, _, _))).
has_part(rule(_, overlay(_), _)).

file_uses([File, _, Uses], File, Uses).
file_uses([_, _, Used], File, Uses) :-
    member([_, Text], Used),
    file_uses(Text, File, Uses).

% A changed rule loses its sentence, which could show a variable that the change has left unbound.
changed(_, _, drop_fact-dropped).
changed(clause(Head, Body), _, Change-clause(NewHead, NewBody)) :-
    (   replaced(Head, NewHead, Change),
        NewBody = Body
    ;   conditions(Body, NewBody, Change),
        NewHead = Head
    ).
changed(rule(Id, Body, _), source(Fact, _, _), Change-rule(Id, New, '')) :-
    functor(Body, Name, Arity),
    functor(Places, Name, Arity),
    ( functor(Fact, opening, _) -> Places = demand(-, -, replies) ; places(Places) ),
    arg(Index, Places, Place),
    arg(Index, Body, Old),
    at(Place, Old, Value, Change),
    with_argument(Index, Body, Value, New).

% What each argument of a rule is, as forms.pl has the rule. Nothing is changed at a dash.
places(forbid(-, conditions)).
places(require(-, conditions, conditions)).
places(demand(-, conditions, replies)).
places(duty(-, -, conditions, value, value, replies)).
places(sanction(items, conditions, items)).
places(ensure(conditions, conditions)).
places(turn(value, conditions)).
places(hide(-, -, items, conditions)).
places(effect(-, conditions, items)).
places(initially(conditions, items)).
places(after(conditions, items)).
places(entry(conditions)).
places(ends(conditions)).
places(wins(value, conditions)).
places(wins_together(value, conditions)).
places(outcome(value, conditions)).
places(payoff(value, value, conditions)).
places(deadline(-, -, value, conditions)).
places(link(-, -, -, conditions)).
places(transition(-, -, value, conditions)).
places(dismiss(-, conditions)).

at(conditions, Old, New, Change) :-
    conditions(Old, New, Change).
at(value, Old, New, Change) :-
    replaced(Old, New, Change).
at(items, Old, New, Change) :-
    in_list(replaced, Old, New, Change).
at(replies, Old, New, Change) :-
    in_list(reply, Old, New, Change).

% One item is dropped, or is changed by Alter.
in_list(Alter, Old, New, Change) :-
    append(Before, [Item|After], Old),
    (   Change = drop(Item),
        append(Before, After, New)
    ;   call(Alter, Item, Other, Change),
        append(Before, [Other|After], New)
    ).

reply(Written, if(NewReply, NewIf), Change) :-
    reply_form(Written, Reply, If),
    (   replaced(Reply, NewReply, Change),
        NewIf = If
    ;   conditions(If, NewIf, Change),
        NewReply = Reply
    ).

conditions(Old, New, Change) :-
    conjuncts(Old, Conditions),
    in_list(condition, Conditions, New, Change).

% A condition that stands alone inside another is not dropped, since dropping the outer one covers that.
nested(Old, New, Change) :-
    ( conjuncts(Old, [Only]) -> condition(Only, New, Change) ; conditions(Old, New, Change) ).

conjuncts(Written, Conditions) :-
    (   is_list(Written)
    ->  Conditions = Written
    ;   Written = (First, Rest)
    ->  conjuncts(Rest, Others),
        Conditions = [First|Others]
    ;   Conditions = [Written]
    ).

branches(Written, Branches) :-
    (   Written = (First ; Rest),
        First \= (_ -> _)
    ->  branches(Rest, Others),
        Branches = [First|Others]
    ;   Branches = [Written]
    ).

condition(Old, New, Change) :-
    (   ( is_list(Old) ; Old = (_, _) )
    ->  nested(Old, New, Change)
    ;   ( Old = not(Inner) ; Old = (\+ Inner) )
    ->  (   Change = negate(Old),
            New = Inner
        ;   nested(Inner, Other, Change),
            Change \== negate(Inner),
            New = not(Other)
        )
    ;   ( Old = any(Branches) ; branches(Old, Branches), Branches = [_, _|_] )
    ->  in_list(nested, Branches, Others, Change),
        New = any(Others)
    ;   \+ \+ holding(Old, _, _, _)
    ->  (   Old = (If -> Then ; Else),
            member(Change-New, [drop((If -> Then))-Else, drop(Else)-[If, Then]])
        ;   holding(Old, Inner, Other, New),
            nested(Inner, Other, Change)
        ;   Old = count(Template, Inner, Count),
            replaced(Count, Other, _),
            New = count(Template, Inner, Other),
            Change = replace(Old, New)
        )
    ;   (   Change = negate(Old),
            New = not(Old)
        ;   compound(Old),
            compound_name_arguments(Old, Name, Arguments),
            neighbour(Name, Next),
            compound_name_arguments(New, Next, Arguments),
            Change = replace(Old, New)
        ;   replaced(Old, New, Change)
        )
    ).

% holding(Outer, Inner, Other, New): New is Outer with Other in the place of its conditions Inner.
holding(forall(If, Then), If, Other, forall(Other, Then)).
holding(forall(If, Then), Then, Other, forall(If, Other)).
holding((If -> Then ; Else), If, Other, (Other -> Then ; Else)).
holding((If -> Then ; Else), Then, Other, (If -> Other ; Else)).
holding((If -> Then ; Else), Else, Other, (If -> Then ; Other)).
holding(all(Template, Inner, List), Inner, Other, all(Template, Other, List)).
holding(count(Template, Inner, Count), Inner, Other, count(Template, Other, Count)).
holding(in(Part, Inner), Inner, Other, in(Part, Other)).

% The second condition is the nearest to the first: it moves a boundary, or is about the other player.
neighbour(<, =<).
neighbour(=<, <).
neighbour(>, >=).
neighbour(>=, >).
neighbour(=:=, =<).
neighbour(=:=, >=).
neighbour(=\=, <).
neighbour(=\=, >).
neighbour(speaker, hearer).
neighbour(hearer, speaker).

% Somewhere in Old, a whole number is one more or one less, or speaker and hearer change places.
replaced(Old, New, replace(Old, New)) :-
    slip(Old, New).

slip(Old, New) :-
    (   integer(Old)
    ->  ( New is Old + 1 ; New is Old - 1 )
    ;   atom(Old)
    ->  memberchk(Old-New, [speaker-hearer, hearer-speaker])
    ;   compound(Old),
        arg(Index, Old, Argument),
        slip(Argument, Other),
        with_argument(Index, Old, Other, New)
    ).

with_argument(Index, Term, Value, New) :-
    compound_name_arguments(Term, Name, Arguments),
    nth1(Index, Arguments, _, Rest),
    nth1(Index, Others, Value, Rest),
    compound_name_arguments(New, Name, Others).
