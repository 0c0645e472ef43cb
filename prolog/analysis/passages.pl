:- module(disputatio_passages,
          [ passages/3,
            rule_steps/4,
            sure_of/2
          ]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(occurs), [contains_var/2]).
:- use_module('../kernel/meanings', [member_game/2]).
:- use_module('../language/bindings', [rule_parts/4]).
:- use_module('../language/conditions', [connective/2]).
:- use_module('../language/forms', [reply_form/3]).
:- use_module('../language/vocabulary', [action/3, condition/6, shorthand/3]).
:- use_module(inspection, [reachable/3]).

/** <module> Rules and helpers as flat lists of steps, for working out what they can read

A passage is passage(Term, Steps), for the body of a rule or for clause(Head, Body) of a helper. Each step is
step(What, Order, Before), and shares its variables with Term. What is one of

  | asks(Condition, Spec)  | a condition or an action, with nothing left out, and its Spec from vocabulary.pl |
  | calls(Call)            | a call of a helper                                                               |
  | head(Head)             | the head of this helper's clause                                                 |
  | content(Term)          | anything else: a locution that is matched, or a result that is given             |

Order says whether the order of the step's answers matters: `first` if it does, `inherited` if it
matters when that of the whole passage does, and `any` if not. Before lists the What of each step
that must have succeeded by then. Where a condition names no store, its store is a variable.
*/

%!  passages(+Game, +Bodies:list, -Passages:list) is det.
%
%   Passages are those of Bodies, and of every helper that they may call.

passages(Game, Bodies, Passages) :-
    reachable(Game, Bodies, [_|Clauses]),
    append(Bodies, Clauses, Terms),
    findall(passage(Term, Steps), ( member(Term, Terms), known_steps(Game, Term, Steps) ), Passages).

% What is not understood counts as a condition that may read anything.
known_steps(Game, Term, Steps) :-
    ( rule_steps(Game, Term, Found, []) -> Steps = Found ; Steps = [step(asks(unknown, unknown), any, [])] ).

%!  rule_steps(+Game, +Term)// is semidet.

rule_steps(Game, Term) -->
    (   { Term = clause(Head, Body) }
    ->  [step(head(Head), any, [])],
        steps(Body, Game, inherited, [], _)
    ;   { Term = meaning(Locution, Meaning, If), Patterns = [Locution], Results = [content(Meaning)]
        ; rule_parts(Term, Patterns, If, Results)
        }
    ->  [step(content(Patterns), any, [])],
        steps(If, Game, inherited, [content(Patterns)], Before),
        results(Results, Game, Before)
    ;   { functor(Term, Kind, _), memberchk(Kind, [basic, compound, inference, parallel, overlay]) }
    ).

results([], _, _) --> [].
results([Result|Results], Game, Before) -->
    (   { long_step(Result, Long, Spec), \+ \+ action(Spec, _, _) }
    ->  [step(asks(Long, Spec), inherited, Before)]
    ;   [step(content(Result), inherited, Before)]
    ),
    results(Results, Game, Before).
results(replies(Replies), Game, Before) -->
    (   { Replies = [Written|More] }
    ->  { reply_form(Written, Reply, If) },
        [step(content(Reply), any, Before)],
        steps(If, Game, any, [content(Reply)|Before], _),
        results(replies(More), Game, Before)
    ;   []
    ).

steps(Conditions, Game, Order, Before, After) -->
    (   { Conditions = count(_, Inner, Count) }
    ->  steps(Inner, Game, any, Before, _),
        [step(content(Count), any, Before)],
        { After = [content(Count)|Before] }
    ;   { connective(Conditions, Connective) }
    ->  joined(Connective, Game, Order, Before, After)
    ;   % One part's helper may have the name of a condition that another part uses, so a step may be both.
        { functor(Conditions, Name, Arity) },
        (   { member_game(Game, Member), Member:helper_name(Name, Arity) }
        ->  [step(calls(Conditions), Order, Before)],
            { After = [calls(Conditions)|Before] }
        ;   []
        ),
        (   { long_step(Conditions, Long, Spec) }
        ->  [step(asks(Long, Spec), Order, Before)],
            { ignore(After = [asks(Long, Spec)|Before]) }
        ;   { ignore(After = Before) }
        )
    ).

joined(both, _, _, Before, Before) --> [].
joined(stuck, _, _, Before, Before) --> [].
joined(both(First, Rest), Game, Order, Before, After) -->
    steps(First, Game, Order, Before, Between),
    steps(Rest, Game, Order, Between, After).
joined(any(Branches), Game, Order, Before, Before) -->
    (   { Branches = [Branch|Others] }
    ->  steps(Branch, Game, Order, Before, _),
        joined(any(Others), Game, Order, Before, _)
    ;   []
    ).
joined(if(If, Then, Else), Game, Order, Before, Before) -->
    steps(If, Game, first, Before, Within),
    steps(Then, Game, Order, Within, _),
    steps(Else, Game, Order, Before, _).
joined(not(Inner), Game, _, Before, Before) -->
    steps(Inner, Game, any, Before, _).
joined(all(Template, Inner, List), Game, _, Before, [content(List)|Before]) -->
    steps(Inner, Game, first, Before, _),
    [step(content(Template-List), any, Before)].
joined(in(_, Inner), Game, Order, Before, After) -->
    steps(Inner, Game, Order, Before, After).

long_step(Written, Long, Spec) :-
    ( shorthand(Written, _, Expanded) -> Long = Expanded ; Long = Written ),
    functor(Long, Name, Arity),
    functor(Spec, Name, Arity),
    ( condition(Spec, _, _, _, _, _) -> true ; once(action(Spec, _, _)) ).

%!  sure_of(+Before:list, +Term) is semidet.
%
%   The steps Before have bound every variable of Term. A helper or a test may leave its arguments as they were.

sure_of(Before, Term) :-
    term_variables(Term, Variables),
    forall(member(Variable, Variables), ( member(What, Before), binds(What, Bound), contains_var(Variable, Bound) )).

binds(content(Term), Term).
binds(asks(Condition, _), Condition) :-
    \+ functor(Condition, =, 2),
    \+ functor(Condition, \=, 2),
    \+ functor(Condition, same, 2).
