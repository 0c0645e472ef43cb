:- module(disputatio_suggestions,
          [ named_statements/2,
            spoken_words/2,
            statement_in/2,
            suggestions/3
          ]).
:- use_module(library(apply), [foldl/4, maplist/2, maplist/3]).
:- use_module(library(lists), [append/3, list_to_set/2, max_list/2, member/2, nth0/3]).
:- use_module(library(solution_sequences), [limit/2]).
:- use_module('../kernel/audience', [is_veiled/1]).
:- use_module('../kernel/meanings', [member_game/2]).
:- use_module('../kernel/players', [player/2]).
:- use_module('../kernel/runs', [dialogue_theory/2, parameter/3]).
:- use_module('../kernel/sorts', [of_sort/3]).
:- use_module('../kernel/theory', [offered_formulas/2]).
:- use_module('../language/compiled', [denial/3]).
:- use_module('../language/scope', [shared_variables/3]).
:- use_module('../language/vocabulary', [action/3, condition/6, long_form/3]).
:- use_module('../logic/numbers', [calculated/2, numeric/2]).
:- use_module('../logic/structure', [conclusion/2, is_argument/1, is_formula/1, subargument/2]).
:- use_module('../syntax/printer', [contents_texts/2]).
:- use_module(inspection, [here/2, past_move/3, reachable/3, rules_in_force/2, subject/2, within/2]).
:- use_module(position_keys, [stored_items/2]).
:- use_module(trying, [words/2]).

/** <module> Content that is worth searching with, because a game's settings, its rules or the dialogue speak of it */

%!  spoken_words(+Handle, -Texts:list) is det.
%
%   The formulas that have been said or stored or given as parameters, newest first, and their negations.

spoken_words(Handle, Texts) :-
    subject(Handle, Subject),
    Subject = subject(_, Game),
    here(Subject, Context),
    stored_items(Subject, Items),
    named_statements(Handle, Named),
    words(Named, Given),
    findall(Word,
            (   (   past_move(Subject, _, move(_, Written, _)),
                    member(_-Contents, Written),
                    member(Content, Contents),
                    \+ is_veiled(Content),
                    \+ player(Context, Content)
                ;   member(item(_, _, Content), Items),
                    Content = (_ -> _)
                ;   member(Content, Given)
                ),
                subargument(Content, Part),
                conclusion(Part, Formula),
                is_formula(Formula),
                ( Word = Formula ; denial(Game, Formula, Word) )
            ),
            Found),
    list_to_set(Found, Words),
    contents_texts(Words, Texts).

%!  named_statements(+Handle, -Texts:list) is det.
%
%   The formulas of the dialogue's theory, or else the atomic statements in its parameters.

named_statements(Handle, Texts) :-
    subject(Handle, Subject),
    here(Subject, Context),
    (   offered_formulas(Context, Statements)
    ->  true
    ;   findall(Statement,
                (   parameter_value(Subject, Value),
                    statement_in(Value, Statement),
                    \+ number(Statement),
                    \+ memberchk(Statement, [true, false, none])
                ),
                Found),
        list_to_set(Found, Statements)
    ),
    contents_texts(Statements, Texts).

parameter_value(Subject, Value) :-
    Subject = subject(_, Game),
    here(Subject, Context),
    Game:parameter(Name, _, _),
    \+ Game:choices(Name, _),
    parameter(Context, Name, Value).

%!  statement_in(+Content, -Statement) is nondet.
%
%   Statement is an atomic statement in a formula, an argument or a list.

statement_in(Content, Statement) :-
    (   memberchk(Content, [follows(_, [_|_]), ~(_), &(_, _), '|'(_, _), (_ -> _), [_|_], since(_, _, _)])
    ->  arg(_, Content, Part),
        statement_in(Part, Statement)
    ;   Content \== [],
        Statement = Content
    ).

%!  suggestions(+Handle, +Statements:list, -Suggestions:list) is det.
%
%   Suggestions is [Properties, Patterns, Numbers, Sorts, Holes]. Properties is the content that the
%   author's properties mention, and Patterns that which any rule does, with Statements in the place
%   of their variables. Numbers are those that the rules calculate with, and their neighbours. Sorts
%   names the sorts of the holes that a vocabulary fills, plus `calculated` if a rule does
%   arithmetic on a hole whose sort is not numeric. Holes is the most such holes in one locution.

suggestions(Handle, Texts, [Properties, Patterns, Numerals, Sorts, Holes]) :-
    subject(Handle, Subject),
    words(Texts, Statements),
    rules_in_force(Subject, Rules),
    findall(Rule, ( member(Rule, Rules), ( Rule = rule(_, _, never(_)) ; Rule = rule(_, _, goal(_, _, _)) ) ), Claims),
    ( Claims == [] -> Properties = [] ; mentioned_words(Claims, Subject, Statements, Properties) ),
    mentioned_words(Rules, Subject, Statements, Patterns),
    append(Claims, Rules, ClaimsFirst),
    findall(Number, suggested_number(ClaimsFirst, Subject, Number), Found),
    distinct_texts(Found, Numerals),
    findall(Names, open_sorts(Subject, Names), Locutions),
    findall(Name, ( member(Names, Locutions), member(Name, Names) ; calculates(Rules), Name = calculated ), All),
    sort(All, Sorts),
    maplist(length, Locutions, Counts),
    max_list([0|Counts], Holes).

open_sorts(Subject, Names) :-
    Subject = subject(_, Game),
    here(Subject, Context),
    member_game(Game, Member),
    Member:declared(_, _, Sorts),
    findall(Name,
            (   member(Sort-_, Sorts),
                functor(Sort, Name, _),
                \+ memberchk(Name, [player, one_of]),
                \+ ( Name == argument, dialogue_theory(Context, _) )
            ),
            Names).

calculates(Rules) :-
    member(rule(Game, _, Body), Rules),
    within(Locution, Body),
    compound(Locution),
    Game:declared(Locution, _, Sorts),
    member(Sort-Content, Sorts),
    memberchk(Sort, [formula, formulas, content, text, text(_)]),
    term_variables(Content, Said),
    mention_in(Body, Game, sum, Sum),
    shared_variables(Sum, Said, [_|_]),
    !.

distinct_texts(Found, Texts) :-
    list_to_set(Found, Words),
    contents_texts(Words, Texts).

mentioned_words(Rules, Subject, Statements, Texts) :-
    Subject = subject(_, Game),
    findall(Word,
            (   member_game(Game, Member),
                Member:declared(_, _, Sorts),
                member(text(Most)-_, Sorts),
                Most =< 1_000,
                % One word too many tells this limit from any higher one.
                findall(word, between(0, Most, _), Words),
                atomic_list_concat(Words, ' ', Word)
            ;   mention(Rules, Kind, Term),
                Kind \== sum,
                (   Kind == length
                ->  member(Step, [0, 1]),
                    Length is Term + Step,
                    between(1, 50, Length),
                    length(List, Length),
                    member(Pattern, [List, since(_, List, _)])
                ;   part(Term, Pattern),
                    \+ number(Pattern)
                ),
                example(Pattern, Subject, Statements, Word),
                once(( member_game(Game, Member), Member:declared(_, _, Sorts), member(Sort-_, Sorts), fits(Sort, Word) ))
            ),
            Found),
    distinct_texts(Found, Texts).

% A stored item may wrap what was said, as in why(~P), so the parts of a pattern count too.
part(Term, Part) :-
    nonvar(Term),
    (   Part = Term
    ;   compound(Term),
        ( is_list(Term) -> member(Argument, Term) ; arg(_, Term, Argument) ),
        part(Argument, Part)
    ).

% Word fits Pattern, once with different statements for its variables and once with the same.
example(Pattern, Subject, Statements, Word) :-
    here(Subject, Context),
    ( Choices = Statements ; Statements = [First|_], Choices = [First] ),
    spoken(Pattern, Context, Word),
    term_variables(Word, Variables),
    foldl(in_rotation(Choices), Variables, 0, _).

fits(Sort, Word) :-
    (   is_formula(Word)
    ->  true
    ;   Sort == content
    ->  ( is_list(Word) -> forall(member(Item, Word), is_argument(Item)) ; is_argument(Word) )
    ;   memberchk(Sort, [formulas, argument]),
        of_sort(Sort, Word, _)
    ).

spoken(Pattern, Context, Word) :-
    (   ( Pattern == speaker ; Pattern == hearer )
    ->  player(Context, Word)
    ;   \+ compound(Pattern)
    ->  Word = Pattern
    ;   Pattern = [Item|Items]
    ->  ( var(Items) -> Items = [] ; true ),
        Word = [One|Others],
        spoken(Item, Context, One),
        spoken(Items, Context, Others)
    ;   ( Pattern = since(_, Premises, Rule) -> ignore(Premises = [_]), ignore(Rule = []) ; true ),
        compound_name_arguments(Pattern, Name, Arguments),
        spoken(Arguments, Context, Contents),
        compound_name_arguments(Word, Name, Contents)
    ).

in_rotation(Choices, Variable, Index, Next) :-
    length(Choices, Count),
    Place is Index mod Count,
    nth0(Place, Choices, Variable),
    Next is Index + 1.

% A rule may treat numbers differently on either side of each value that it calculates, so both
% sides are tried.
suggested_number(Rules, Subject, Number) :-
    findall(Kind-Term, ( mention(Rules, Kind, Term), Kind \== length ), Mentions),
    (   member(content-Term, Mentions),
        within(Number, Term),
        number(Number)
    ;   once(( memberchk(sum-_, Mentions) ; open_sorts(Subject, Names), member(Name, Names), numeric_sort(Name) )),
        findall(Value,
                (   (   limit(2, past_move(Subject, _, move(_, Term, _)))
                    ;   member(_-Term, Mentions)
                    ;   parameter_value(Subject, Term)
                    ;   Term = [0, 1]
                    ),
                    within(Part, Term),
                    numeric(Part, _),
                    Value = content(Part)
                ),
                Found),
        list_to_set(Found, Values),
        (   member(sum-Term, Mentions),
            solved(Term, Base),
            member(Step, [0, 1, -1]),
            Sum = Base + Step
        ;   member(Value, Values),
            member(Step, [0, 1, -1]),
            Sum = Value + Step
        ;   Sum = 1 / 2
        ;   member(Value, Values),
            Sum = Value + 1 / 2
        ),
        calculated(Number, Sum)
    ).

% Where one side of a comparison is a number, solve for the variable on the other: N * 2 > 50 gives
% 25.
solved(Comparison, Value) :-
    compound_name_arguments(Comparison, _, [Left, Right]),
    ( number(Right) -> undone(Left, Right, Value) ; number(Left), undone(Right, Left, Value) ).

undone(Sum, Total, Value) :-
    (   var(Sum)
    ->  Value = Total
    ;   Sum =.. [Sign, Left, Right],
        (   number(Right)
        ->  memberchk(Sign-Before, [(+)-(Total - Right), (-)-(Total + Right), (*)-(Total // Right), (/)-(Total * Right),
                                    (//)-(Total * Right), (mod)-(Total + Right)]),
            undone(Left, Before, Value)
        ;   number(Left)
        ->  memberchk(Sign-Before, [(+)-(Total - Left), (-)-(Left - Total), (*)-(Total // Left), (/)-(Left // Total)]),
            undone(Right, Before, Value)
        ;   Value = Total // 2
        )
    ).

numeric_sort(number).
numeric_sort(integer).

% Term is `content` that a rule mentions, a condition that is a `sum`, or a `length` that a list may need.
mention(Rules, Kind, Term) :-
    member(rule(Game, _, Body), Rules),
    reachable(Game, Body, Terms),
    member(Clause, Terms),
    ( equations_applied(Clause) ; true ),
    Clause =.. [_|Parts],
    (   mention_in(Parts, Game, Kind, Term)
    ;   once(( within(Counting, Clause), memberchk(Counting, [length(_, _), count(_, _, _)]) )),
        within(Term, Clause),
        integer(Term),
        Kind = length
    ).

% After P = (A & _) and A = ~_, the pattern that matters is ~_ & _.
equations_applied(Clause) :-
    equations(Clause, Equations, []),
    Equations \== [],
    maplist(applied, Equations).

equations(Term) -->
    (   { \+ compound(Term) }
    ->  []
    ;   { Term = (_ = _) }
    ->  [Term]
    ;   { compound_name_arguments(Term, _, Arguments) },
        foldl(equations, Arguments)
    ).

applied(Left = Right) :-
    ignore(unify_with_occurs_check(Left, Right)).

mention_in(Written, Game, Kind, Term) :-
    compound(Written),
    long_form(Written, [], Long),
    compound_name_arity(Long, Name, Arity),
    compound_name_arity(Spec, Name, Arity),
    (   ( Game:declared(Spec, _, _) ; Game:helper_name(Name, Arity) )
    ->  Kind = content,
        arg(_, Long, Term)
    ;   ( condition(Spec, _, _, _, _, _) ; action(Spec, _, _) )
    ->  (   ( arg(_, Spec, sum(_)) ; numeric_sort(Name) )
        ->  Kind-Term = sum-Long
        ;   arg(Index, Spec, Wanted),
            arg(Index, Long, Argument),
            functor(Wanted, Role, _),
            (   Role == locution
            ->  mention_in(Argument, Game, Kind, Term)
            ;   ( memberchk(Role, [in, out, items, list, new, old]) ; memberchk(Name, [=, \=, negation]) )
            ->  Kind-Term = content-Argument
            )
        )
    ;   arg(_, Long, Part),
        mention_in(Part, Game, Kind, Term)
    ).
