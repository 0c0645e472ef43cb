:- module(disputatio_memory,
          [ rules_memory/2
          ]).
:- use_module(library(lists), [append/3, max_list/2, member/2]).
:- use_module(library(occurs), [occurrences_of_var/3]).
:- use_module('../kernel/meanings', [member_game/2]).
:- use_module('../kernel/memo', [memoized/3]).
:- use_module('../kernel/players', [player_count/2]).
:- use_module('../kernel/runs', [dialogue_theory/2]).
:- use_module(inspection, [here/2, mentions/3, rule_actions/3, rules_in_force/2, within/2]).
:- use_module(move_numbers, [numbering/4]).
:- use_module(passages, [passages/3, rule_steps/4, sure_of/2]).

/** <module> What a position must remember, because the rules in force can read it

A search merges two positions when they agree on their stores and on the Memory, which says what
else of the past the rules can read. A Memory is `whole`, meaning the entire transcript, or
memory(Ordered, Needs). Each of Needs is

  | previous(Names)           | the locutions of these names, or `all`, in the last move           |
  | last(Words)               | who made the last move, and which of these bare locutions it has   |
  | ago(N, Names)             | the locutions of these names in the last N moves                   |
  | count(Cap)                | the number of moves, up to Cap, which may be `inf`                 |
  | said(Names)               | who has said which of these                                        |
  | ever                      | what has been removed from a store                                 |
  | kinds                     | the kind of each reply, and which root was the first               |
  | moves(Kept, Pairs, Slots) | moves that the rules know by number, as move_numbers.pl gives them |

Ordered lists the things whose order can affect a rule: store(Key), `said`, `replies`, the
`locutions` of one move, the `players`, and the `hearers` of a move.
*/

%!  rules_memory(+Subject, -Memory) is det.
%
%   The Memory depends only on what the key names, so the searches of many dialogues share one reading of the rules.

rules_memory(Subject, Memory) :-
    Subject = subject(_, Game),
    here(Subject, Context),
    player_count(Context, Players),
    ( dialogue_theory(Context, _) -> HasTheory = true ; HasTheory = false ),
    rules_in_force(Subject, InForce),
    findall(Member-Id, member(rule(Member, Id, _), InForce), Ids),
    variant_sha1(Ids, Digest),
    Game:serial(Serial),
    memoized(rules_memory(Serial, Digest, Players, HasTheory), Memory, worked_out(Subject, InForce, Memory)).

worked_out(Subject, InForce, Memory) :-
    Subject = subject(_, Game),
    findall(Rule, deciding_rule(Game, InForce, Rule), Rules),
    findall(Body, member(rule(_, _, Body), Rules), Bodies),
    passages(Game, Bodies, Passages),
    findall(store(Key), kept_in_order(Game, Passages, Key), Stores),
    ordered(Game, Rules, Passages, Stores, Ordered),
    findall(Need,
            (   member(Rule, Rules),
                rule_need(Game, Rules, Rule, Need)
            ;   member(passage(Term, Steps), Passages),
                member(step(asks(Condition, _), _, Before), Steps),
                condition_need(Condition, Term-Steps, Before, Subject, Need)
            ),
            Found),
    (   \+ memberchk(whole, Found),
        \+ memberchk(whole, Ordered),
        numbering(Subject, Passages, Ordered, Numbers),
        ( Numbers == [] -> true ; \+ Game:uses(combination), \+ memberchk(judged_later, Found) )
    ->  append(Numbers, Found, All),
        findall(Need, joined_need(All, Need), Needs),
        Memory = memory(Ordered, Needs)
    ;   Memory = whole
    ).

% Who sees a move has no bearing on what may follow it.
deciding_rule(_, Rules, Rule) :-
    member(Rule, Rules),
    Rule \= rule(_, _, hide(_, _, _, _)).
deciding_rule(Game, _, rule(Member, means, Meaning)) :-
    member_game(Game, Member),
    Member:source(means(_), Meaning, _).

rule_need(_, _, rule(_, _, demand(Trigger, If, Replies)), previous(Name)) :-
    \+ ( var(Trigger), occurrences_of_var(Trigger, If-Replies, 0) ),
    pattern_name(Trigger, Name).
% A demand whose trigger is an otherwise unused variable still needs some move to have been made.
rule_need(_, _, rule(Member, Id, demand(Trigger, _, _)), count(2)) :-
    var(Trigger),
    \+ \+ ( clause(Member:demand(Any, _, demand(Id, _, _), _), _), var(Any) ).
rule_need(_, _, rule(_, _, duty(_, _, _, _, by(Move), _)), count(Cap)) :-
    count_cap(Move, Cap).
% The order of the moves can decide which root is the first, and which of two rules links a reply.
rule_need(_, Rules, rule(_, _, link(Kind, _, _, If)), kinds) :-
    (   Kind == aside
    ->  true
    ;   Kind == root
    ->  \+ ( member(Condition, If), Condition == move(1) )
    ;   member(rule(_, _, link(Other, _, _, _)), Rules),
        \+ memberchk(Other, [root, Kind])
    ).
% A game that embeds itself cannot do so again until the inner dialogue has had a move.
rule_need(_, _, rule(Member, _, transition(_, _, _, _)), count(2)) :-
    Member:uses(self).
% Some rules are judged later, in the context of the last move, and so can see one move further
% back.
rule_need(Game, Rules, rule(Member, _, Body), Need) :-
    judged_later(Game, Rules, Body),
    (   once(( Game:uses(combination) ; about_the_move(Member, Body) )),
        ( member(Need, [judged_later, ago(2, [])]) ; changes_read(Member, Body), Need = whole )
    ;   mentions(Member, Body, move(Number)),
        integer(Number),
        count_cap(Number, Cap),
        Further is Cap + 1,
        Need = count(Further)
    ;   mentions(Member, Body, ago(Steps, _, _)),
        ( integer(Steps) -> Further is Steps + 1, Need = ago(Further, []) ; Need = whole )
    ).

about_the_move(Game, Body) :-
    mentions(Game, Body, Term),
    callable(Term),
    functor(Term, Name, _),
    memberchk(Name, [speaker, hearer, says, target, answered, in_line, current, previous, ago, just_added, just_removed]).

changes_read(Game, Body) :-
    member(Change, [just_added(_, _), just_added(_, _, _), just_removed(_, _), just_removed(_, _, _)]),
    mentions(Game, Body, Change).

judged_later(_, _, ends(If)) :-
    within(stuck, If),
    If \== [stuck].
judged_later(Game, Rules, Body) :-
    functor(Body, Kind, _),
    (   Game:uses(combination)
    ->  ( is_result(Kind) ; is_claim(Kind) )
    ;   is_result(Kind),
        once(( member(rule(Member, _, Other), Rules),
               functor(Other, Reader, _),
               \+ ( is_result(Reader) ; is_claim(Reader) ),
               member(Result, [winner(_), outcome(_), payoff(_, _)]),
               mentions(Member, Other, Result)
             ))
    ).

is_result(Kind) :- memberchk(Kind, [wins, wins_together, outcome, payoff]).
is_claim(Kind) :- memberchk(Kind, [never, goal]).

condition_need(previous(_, Pattern), Term-Steps, _, _, Need) :-
    (   var(Pattern),
        findall(Word,
                ( member(step(asks(Test, _), _, _), Steps), ( Test = (Said \= Word) ; Test = (Said = Word) ),
                  Said == Pattern, atom(Word) ),
                Words),
        length([_|Words], Uses),
        occurrences_of_var(Pattern, Term, Count),
        Count =< Uses
    ->  Need = last(Words)
    ;   pattern_name(Pattern, Name),
        Need = previous(Name)
    ).
condition_need(ago(Steps, _, Pattern), _, Before, Subject, Need) :-
    pattern_name(Pattern, Name),
    (   integer(Steps)
    ->  Need = ago(Steps, Name)
    ;   member(asks(player_count(Count), _), Before),
        Count == Steps,
        Subject = subject(_, Game),
        \+ Game:uses(combination)
    ->  here(Subject, Context),
        player_count(Context, Players),
        Need = ago(Players, Name)
    ;   Need = whole
    ).
condition_need(said(_, Pattern, Number), Term-_, _, _, said(Name)) :-
    var(Number),
    occurrences_of_var(Number, Term, Count),
    Count =< 1,
    pattern_name(Pattern, Name).
condition_need(move(Number), _, _, _, count(Cap)) :-
    count_cap(Number, Cap).
condition_need(ever_held(_, _, _), _, _, _, ever).
condition_need(Condition, _, _, _, whole) :-
    functor(Condition, Name, _),
    \+ answers(Name, _).

count_cap(Number, Cap) :-
    ( integer(Number) -> Cap is Number + 1 ; Cap = inf ).

pattern_name(Pattern, Name) :-
    ( var(Pattern) -> Name = [] ; functor(Pattern, Name, _) ).

joined_need(Found, Need) :-
    (   member(Kind, [previous, said]),
        One =.. [Kind, Name],
        findall(Name, member(One, Found), Names),
        joined_names(Names, Joined),
        Need =.. [Kind, Joined]
    ;   findall(Name, member(ago(_, Name), Found), Names),
        joined_names(Names, Joined),
        findall(Steps, member(ago(Steps, _), Found), All),
        max_list(All, Most),
        Need = ago(Most, Joined)
    ;   findall(Cap, member(count(Cap), Found), Caps),
        ( memberchk(inf, Caps) -> Need = count(inf) ; max_list(Caps, Most), Need = count(Most) )
    ;   memberchk(last(_), Found),
        findall(Word, ( member(last(Words), Found), member(Word, Words) ), All),
        Need = last(All)
    ;   member(Need, [ever, kinds, moves(_, _, _)]),
        memberchk(Need, Found)
    ).

joined_names([First|Others], Joined) :-
    ( memberchk([], [First|Others]) -> Joined = all ; sort([First|Others], Joined) ).

% Name is a condition or action that a memory provides for, and Source is what decides the order of
% its answers. Any other is assumed to read the whole transcript.
answers(Name, Source) :-
    (   memberchk(Name, [holds, holds_all, holds_joined, holds_conjuncts, ever_held])
    ->  Source = store
    ;   memberchk(Name, [previous, ago, says, played, target, in_line])
    ->  Source = locutions
    ;   memberchk(Name, [reply, answered])
    ->  Source = replies
    ;   memberchk(Name, [player, role, winner])
    ->  Source = players
    ;   Name == hearer
    ->  Source = hearers
    ;   memberchk(Name, [just_added, just_removed, owes])
    ->  Source = whole
    ;   Name == said
    ->  Source = said
    ;   memberchk(Name,
                  [ top, bottom, size, older, move, current, speaker, same, next_player, player_count, replies_to, status,
                    surrendered, relevant, weakly_relevant, =, \=, negation, atomic, formula, conjunct, disjunct,
                    conjunction, disjunction, conjuncts, disjuncts, occurs, substitute, parts, instance, conjoined,
                    disjoined, immediate_consequence, immediate_conditional, immediately_inconsistent, consistent,
                    entails, follows, argument, conclusion, premise, subargument, defeats, contrary, member, append,
                    length, permutation, select, subset, integer, has_theory, theory_argument, argument_for, attacks,
                    argument_label, conclusion_label, number, between, is, <, =<, >, >=, =:=, =\=, parameter, option,
                    active, ended, outcome, payoff, add, remove, pop, assign, unassign, end
                  ]),
        Source = fixed
    ).

kept_in_order(Game, Passages, Key) :-
    member_game(Game, Member),
    Member:store(Name, _, store(Key, Structure, _)),
    (   Structure == set
    ->  once(( member(passage(_, Steps), Passages), member(step(asks(older(_, Name, _, _), _), _, _), Steps) ))
    ;   true
    ).

% Conditions find things oldest first. So if a store's order matters, the order of whatever a rule
% reads to fill that store matters too. This is repeated until nothing is added.
ordered(Game, Rules, Passages, Known, Ordered) :-
    findall(Step, telling_step(Game, Rules, Passages, Known, Step), Steps),
    findall(Call, member(step(calls(Call), _, _), Steps), Calls),
    passages(Game, [calls(Calls)], Helpers),
    findall(Source,
            (   ( member(Step, Steps) ; member(passage(_, Own), Helpers), member(Step, Own), \+ arg(2, Step, any) ),
                source(Game, Step, Source)
            ),
            Found,
            Known),
    sort(Found, Sources),
    ( Sources == Known -> Ordered = Known ; ordered(Game, Rules, Passages, Sources, Ordered) ).

telling_step(_, _, Passages, _, Step) :-
    member(passage(_, Steps), Passages),
    member(Step, Steps),
    arg(2, Step, first).
telling_step(Game, Rules, _, Known, Step) :-
    member(Rule, Rules),
    once(order_shows(Rule, Known)),
    arg(3, Rule, Body),
    rule_steps(Game, Body, Steps, []),
    member(Step, Steps),
    arg(2, Step, inherited).

% The order of the rule's answers matters: it takes only the first, or acts on each in ways that do
% not commute.
order_shows(rule(Member, _, Body), _) :-
    (   ( Body = wins(Who, _) ; Body = wins_together(Who, _) ),
        ( var(Who) ; Who == hearer ; Member:role(Who) )
    ;   ( Body = outcome(Value, _) ; Body = payoff(_, Value, _) ; Body = deadline(_, Value, _, _) ),
        ( \+ ground(Value) ; within(hearer, Value) )
    ;   Body = transition(_, _, Entered, _),
        compound(Entered)
    ).
order_shows(Rule, Known) :-
    rule_actions(Rule, Trigger, Actions),
    (   memberchk(assign(_, _), Actions)
    ;   member(add(_, Key, _), Actions),
        ( memberchk(store(Key), Known) ; memberchk(remove(_, Key, _), Actions) )
    ),
    ( \+ sure_of([content(Trigger)], Actions) ; within(hearer, Actions) ; member(assign(Whom, _), Actions), Whom == everyone ).

source(Game, step(What, _, Before), Source) :-
    (   within(Word, What),
        atom(Word),
        (   Word == hearer
        ->  Source = hearers
        ;   ( Word == everyone ; member_game(Game, Member), Member:role(Word) ),
            Source = players
        )
    ;   What = asks(Condition, Spec),
        (   compound(Spec),
            arg(Place, Spec, Kind),
            memberchk(Kind, [owner(_), known(_), holder(_, _)]),
            arg(Place, Condition, Player),
            \+ sure_of(Before, Player),
            Source = players
        ;   functor(Condition, Name, _),
            answers(Name, Order),
            (   Order == store
            ->  Condition =.. [_, _, Store|Items],
                \+ sure_of(Before, Items),
                member_game(Game, Member),
                Member:store(Store, _, store(Key, _, _)),
                Source = store(Key)
            ;   Order \== fixed,
                \+ sure_of(Before, Condition),
                Source = Order
            )
        )
    ).
