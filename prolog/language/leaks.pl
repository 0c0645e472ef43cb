:- module(disputatio_leaks,
          [ leak/3,
            secretly_limited/3
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../kernel/audience', [hiding_rule/3]).
:- use_module('../kernel/meanings', [member_game/2]).
:- use_module('../kernel/secrets', [has_secrets/1]).
:- use_module(forms, [reply_form/3]).
:- use_module(references, [reaches/3, reaches/4, reads_move/2, secret_in/4, specified/2]).
:- use_module(scope, [default_store/3]).
:- use_module(vocabulary, [long_form/3]).

/** <module> Rules that would give away a hidden move or another secret, for which a game is refused when it loads

So no rule that decides what is legal can depend on a move that its speaker may not see. Nor can any
refusal, demand, listing or status, and the referee has nothing to filter as it judges.

A use is use(Game, Who, Pattern, Names): a rule looks for Pattern among the moves that Who has made in Game.
Names has the variables that the author named, and so may read.
*/

%!  leak(+Game, -Place, -Cause) is nondet.

leak(Game, Place, Cause) :-
    once(hiding_rule(Game, _, _)),
    (   Game:source(rule(_), rule(_, Body, _), source(_, Names, Place))
    ;   Game:source(means(_), Body, source(_, Names, Place))
    ),
    Place = File:_,
    once(leak(Body, Game, File, Names, Cause)).
% A part's own rules are looked at again, since a parameter that it announces may be its host's secret.
leak(Game, Place, Cause) :-
    member_game(Game, Member),
    ( Body = duty(_, _, If, _, _, _), Kind = duty ; Body = deadline(_, _, _, If), Kind = deadline ),
    Member:source(rule(_), rule(_, Body, _), source(_, _, Place)),
    Place = File:_,
    (   secret_in(If, Member, File, store(Store, _, _))
    ->  Cause = shows_store(Kind, Store)
    ;   secret_in(If, Member, File, parameter(Parameter))
    ->  Cause = shows_parameter(Kind, Parameter)
    ).

leak(Body, Game, _, Names, reads_hidden(Id)) :-
    judges(Body, Patterns, If),
    (   member(Pattern, Patterns),
        Use = use(Game, anyone, Pattern, Names)
    ;   use(If, Game, Names, Condition, Use),
        Condition \= says(_)
    ),
    exposes(Use, If, Id, Hidden, Audience),
    \+ ( concerns_speaker_alone(Body), speaker_sees(Use, Hidden, Audience) ).
% Any other kind of rule, such as a meaning, is read by all who see the move, and not by its speaker alone.
leak(Body, Game, _, Names, reads_hidden(Id)) :-
    \+ judges(Body, _, _),
    \+ is_referees(Body),
    arg(_, Body, If),
    is_list(If),
    use(If, Game, Names, Condition, Use),
    Condition \= says(_),
    exposes(Use, If, Id, _, _).
leak(duty(Kind, Trigger, If, _, _, Replies), Game, _, Names, reads_hidden(Id)) :-
    reply_conditions(Replies, Conditions),
    (   Use = use(Game, anyone, Trigger, Names)
    ;   use([Conditions|If], Game, Names, _, Use)
    ;   % Everyone sees whether a reply is still owed.
        Kind == due,
        member(Reply, Replies),
        reply_form(Reply, Pattern, _),
        Use = use(Game, anyone, Pattern, Names)
    ),
    exposes(Use, If, Id, _, _).
leak(link(Kind, Pattern, _, If), Game, _, Names, hidden_reply(Id)) :-
    Kind \== aside,
    (   Use = use(Game, anyone, Pattern, Names)
    ;   use(If, Game, Names, says(_), Use)
    ;   % Even a pattern that tells no locution from another would show what kind of reply it was.
        hiding(Game, If, Pattern, _, move, _, _),
        Use = use(Game, anyone, Any, [any=Any])
    ),
    exposes(Use, If, Id, _, _).
leak(effect(Pattern, If, Actions), Game, File, Names, shows_hidden(Id)) :-
    default_store(Game, File, Default),
    is_list(Actions),
    once(( member(Action, Actions), callable(Action), long_form(Action, Default, Long), in_public(Long, Game) )),
    (   ( Use = use(Game, anyone, Pattern, Names) ; use(If, Game, Names, says(_), Use) ),
        exposes(Use, If, Id, _, _)
    ;   nonvar(Pattern),
        hiding(Game, If, Pattern, Id, _, _, _),
        ( use(If, Game, Names, _, Use), exposes(Use, If, _, _, _) ; secret_in(If, Game, File, store(_, _, _)) )
    ).

% Everyone sees whose turn it is, what kind a reply is, and which part a move is in.
concerns_speaker_alone(Body) :-
    functor(Body, Kind, _),
    memberchk(Kind, [forbid, require, ensure, demand]).

% These rules may read anything, and what they make public is the author's disclosure.
is_referees(Body) :-
    functor(Body, Kind, _),
    memberchk(Kind, [effect, initially, after, entry, ends, wins, wins_together, outcome, payoff, never, goal,
                     transition, hide]).

% The rule has a say in what is legal. It matches Patterns against an earlier move.
judges(forbid(_, If), [], If).
judges(require(_, If, Then), [], [Then|If]).
judges(ensure(If, Then), [], [Then|If]).
judges(demand(Trigger, If, Replies), [Trigger], [Conditions|If]) :-
    reply_conditions(Replies, Conditions).
judges(turn(_, If), [], If).
judges(link(_, _, Target, If), [Target], If).
judges(transition(Kind, _, _, If), [], If) :-
    Kind \== sequence.

reply_conditions(Replies, Conditions) :-
    (   nonvar(Replies),
        Replies = [Reply|Others]
    ->  reply_form(Reply, _, If),
        Conditions = [If|More],
        reply_conditions(Others, More)
    ;   Conditions = []
    ).

in_public(Action, Game) :-
    (   Action =.. [Name, _, Store|_],
        memberchk(Name, [add, remove, pop])
    ->  Game:store(Store, _, store(_, _, public))
    ;   Action \== end
    ).

% Condition looks at a move.
use(If, Game, Names, Condition, use(Reader, Who, Pattern, Known)) :-
    reaches(If, at(Game, _, Names), at(Reader, _, Known), Written),
    long_form(Written, _, Condition),
    specified(Condition, Spec),
    arg(Place, Spec, locution(_)),
    arg(Place, Condition, Pattern),
    ( arg(At, Spec, who(_)) -> arg(At, Condition, Who) ; Who = anyone ).

% Everyone sees that a move was made and by whom, and the name of a sealed locution.
exposes(use(Game, _, Pattern, Names), If, Id, Hidden, Audience) :-
    \+ is_blank(Pattern, Names),
    hiding(Game, If, Pattern, Id, What, Hidden, Audience),
    \+ ( What == contents, nonvar(Pattern), Pattern =.. [_|Contents],
         forall(member(Content, Contents), is_blank(Content, Names))
       ).

is_blank(Term, Names) :-
    var(Term),
    \+ ( member(_=Named, Names), Named == Term ).

% A rule that needs an option to be off never meets the moves that are hidden under that option.
hiding(Game, If, Pattern, Id, What, Hidden, Audience) :-
    Pattern \== [],
    Game:source(rule(Id), rule(_, hide(What, Hidden, Audience, _), _), _),
    ( ( var(Pattern) ; var(Hidden) ) -> true ; functor(Pattern, Name, Arity), functor(Hidden, Name, Arity) ),
    \+ ( Game:optional(Id, _),
         is_list(If),
         forall(Game:optional(Id, Option), ( member(Test, If), Test == not(option(Option)) ))
       ).

speaker_sees(use(_, Who, Pattern, _), Hidden, Audience) :-
    (   Who == speaker
    ->  true
    ;   compound(Pattern),
        compound(Hidden),
        arg(Place, Pattern, Content),
        Content == speaker,
        arg(Place, Hidden, Addressee),
        member(Member, Audience),
        Member == Addressee
    ).

%!  secretly_limited(+Game, -Member, -Locution) is nondet.
%
%   Whether this locution of Member is legal may depend on something that its speaker cannot see. Such a game
%   loads, but a listing must not try the locution's values in turn.

secretly_limited(Game, Member, Locution) :-
    has_secrets(Game),
    member_game(Game, Member),
    Member:source(rule(_), rule(_, Body, _), source(_, _, File:_)),
    (   ( Body = forbid(Pattern, _) ; Body = require(Pattern, _, _) ; Body = link(_, Pattern, _, _) )
    ;   ( Body = ensure(_, _) ; Body = demand(_, _, _) ; Body = duty(_, _, _, _, _, _) )
    ;   Body = turn(_, If),
        reads_move(If, Member)
    ),
    once(( unseen(Body, Member, File) ; passed_on(Body, Member, Earlier, Home), unseen(Earlier, Member, Home) )),
    ( callable(Pattern) -> functor(Pattern, Name, Arity), functor(Locution, Name, Arity) ; true ).

unseen(Body, Game, File) :-
    secret_in(Body, Game, File, Secret),
    \+ subsumes_term(store(_, private, speaker), Secret).

% The rule Body may see what comes of another rule's conditions, If: a change to a store, or the game's result.
passed_on(Body, Game, If, File) :-
    (   Body = ensure(_, _),
        ( Other = effect(_, If, Actions) ; Other = after(If, Actions) )
    ;   once(( reaches(Body, Game, Term), ( Term = winner(_) ; Term = outcome(_) ) )),
        ( Other = wins(_, If) ; Other = wins_together(_, If) ; Other = outcome(_, If) )
    ),
    Game:source(rule(_), rule(_, Other, _), source(_, _, File:_)),
    \+ ( is_list(Actions), forall(member(Action, Actions), unseen(Action, Game, File)) ).

seen_by_all(duty, "Everyone sees what binds a player").
seen_by_all(deadline, "Everyone sees which deadlines are running").

disputatio_problems:wording(shows_store(Kind, Store),
    "~w, so this would give away what is in the secret store ~w. If you mean to disclose something, have an `after` \c
     rule put it in a public store, and look there.", [Seen, Store]) :-
    seen_by_all(Kind, Seen).
disputatio_problems:wording(shows_parameter(Kind, Name),
    "~w, so this would give away the secret parameter ~w. If it is no secret, list it in announce([~w]).",
    [Seen, Name, Name]) :-
    seen_by_all(Kind, Seen).
disputatio_problems:wording(reads_hidden(Id),
    "This looks at moves that rule ~w hides, and so would give them away. Have an effect put what a player may \c
     know in their private store, and look there.", [Id]).
disputatio_problems:wording(hidden_reply(Id),
    "Everyone sees the reply structure, so this would give away moves that rule ~w hides. Make such a move an \c
     aside, or seal it and write _ for its contents here.", [Id]).
disputatio_problems:wording(shows_hidden(Id),
    "This effect changes a public store or a role, and so would give away moves that rule ~w hides. Use a private \c
     or hidden store or, if you mean to disclose something, an `after` rule.", [Id]).
