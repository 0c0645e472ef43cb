:- module(disputatio_acts,
          [ acts/2,
            locution_name/2,
            demanded_after/3,
            commitment_stores/2,
            commitment/3,
            recorded_challenge/2,
            records_challenges/2,
            challenged/3,
            withdrawn/3,
            asserted/3,
            defended/6
          ]).
:- use_module(library(lists), [member/2, nth1/3]).
:- use_module(library(occurs), [contains_var/2]).
:- use_module('../logic/structure', [conclusion/2, is_formula/1, negation/2, premise/2, subargument/2]).
:- use_module(inspection,
              [default_store/2, member_game/2, mentions/3, rule_actions/3, rules_in_force/2, within/2]).

/** <module> What a game's locutions do, told from its rules and never from their names

Acts is acts(Stores, Assertions, Withdrawals, Challenges, Records, Players, Linking).

  | Stores      | the commitment stores: the first that each player has, in the game and in each part |
  | Assertions  | the names of locutions that add to their speaker's                                  |
  | Withdrawals | those that remove from it, and add nothing to it                                    |
  | Challenges  | Name-Answers. An answer is Locution-Index, for its ground, or Locution-argument    |
  | Records     | Store-Item patterns by which a store keeps a challenge                              |
  | Players     | Name-Index for each content that is a player                                        |
  | Linking     | the locutions whose effects make their content the antecedent of a conditional      |
*/

%!  acts(+Subject, -Acts) is det.

acts(Subject, acts(Stores, Assertions, Withdrawals, Challenges, Records, Players, Linking)) :-
    Subject = subject(_, Game),
    rules_in_force(Subject, Rules),
    set(Key, ( member_game(Game, Member), default_store(Member, Key) ), Stores),
    set(Name, changes_own(Rules, Stores, add, Name), Adding),
    set(Name, ( changes_own(Rules, Stores, remove, Name), \+ memberchk(Name, Adding) ), Withdrawals),
    set(Name-Answer, grounds_answer(Rules, Stores, Adding, Withdrawals, Name, Answer), Pairs),
    set(Name-Answers, ( member(Name-_, Pairs), set(Answer, member(Name-Answer, Pairs), Answers) ), Challenges),
    set(Name, ( member(Name, Adding), \+ memberchk(Name-_, Challenges) ), Assertions),
    findall(Record, record(Rules, Stores, Challenges, Record), Records),
    set(Name-Index, player_content(Game, Name, Index), Players),
    set(Name, links_content(Rules, Name), Linking).

set(Template, Goal, Set) :-
    findall(Template, Goal, Found),
    sort(Found, Set).

%!  locution_name(+Pattern, -Name) is semidet.

locution_name(Pattern, Name) :-
    callable(Pattern),
    functor(Pattern, Name, _).

changes_own(Rules, Stores, Change, Name) :-
    member(Rule, Rules),
    rule_actions(Rule, Trigger, Actions),
    locution_name(Trigger, Name),
    member(Action, Actions),
    Action =.. [Change, Whom, Store, _],
    ( Whom == speaker ; Whom == everyone ),
    memberchk(Store, Stores).

links_content(Rules, Name) :-
    member(Rule, Rules),
    rule_actions(Rule, Trigger, Actions),
    locution_name(Trigger, Name),
    member(add(_, _, Item), Actions),
    subsumes_term((_ -> _), Item),
    Item = (Antecedent -> _),
    var(Antecedent),
    contains_var(Antecedent, Trigger).

player_content(Game, Name, Index) :-
    member_game(Game, Member),
    Member:declared(_, Name-Contents, Sorts),
    member(player-Player, Sorts),
    is_list(Contents),
    nth1(Index, Contents, Content),
    Content == Player.

% A challenge names one statement, does not commit its speaker to it, and is answered by an argument or by
% an assertion of something new.
grounds_answer(Rules, Stores, Adding, Withdrawals, Name, Answer-Index) :-
    answer(Rules, Game, Name, Known, Reply, If),
    locution_name(Reply, Answer),
    Answer \== Name,
    \+ memberchk(Answer, Withdrawals),
    names_one_statement(Game, Name),
    \+ commits_to_content(Rules, Stores, Name),
    compound(Reply),
    arg(Position, Reply, Content),
    (   ( within(since(_, _, _), Content) ; takes_argument(Game, Answer) )
    ->  \+ mentions(Game, If, defeats(_, _)),
        Index = argument
    ;   memberchk(Answer, Adding),
        Index = Position,
        \+ looked_up(Rules, Answer, Position),
        derived(Game, Known, If, Derived),
        term_variables(Derived-Content, All),
        All \== Derived
    ).

names_one_statement(Game, Name) :-
    Game:declared(_, Name-_, Sorts),
    findall(Sort, ( member(Sort-_, Sorts), Sort \== player ), [Only]),
    memberchk(Only, [formula, content]),
    !.

takes_argument(Game, Name) :-
    Game:declared(_, Name-_, Sorts),
    memberchk(argument-_, Sorts).

commits_to_content(Rules, Stores, Name) :-
    member(Rule, Rules),
    rule_actions(Rule, Trigger, Actions),
    locution_name(Trigger, Name),
    member(add(Whom, Store, Item), Actions),
    ( Whom == speaker ; Whom == everyone ),
    memberchk(Store, Stores),
    var(Item).

% The rules take this content from a store or an earlier move, so it is nothing new.
looked_up(Rules, Name, Position) :-
    member(rule(Game, _, require(Locution, [], Then)), Rules),
    locution_name(Locution, Name),
    compound(Locution),
    arg(Position, Locution, Content),
    required(Game, Then, Condition),
    Condition =.. [Reader|Arguments],
    memberchk(Reader, [top, bottom, previous, said]),
    contains_var(Content, Arguments).

% The variables that conditions merely take out of what is known.
derived(Game, Known, If, Derived) :-
    term_variables(Known, Before),
    (   within(Condition, If),
        takes_apart(Game, Condition, Before),
        term_variables(Before-Condition, After),
        After \== Before
    ->  derived(Game, After, If, Derived)
    ;   Derived = Before
    ).

takes_apart(Game, Condition, Known) :-
    compound(Condition),
    compound_name_arity(Condition, Name, Arity),
    (   Game:helper_name(Name, Arity)
    ->  once(( mentions(Game, Condition, Inner), structural(Inner) ))
    ;   structural(Condition),
        term_variables(Condition, Variables),
        once(( member(Variable, Variables), contains_var(Variable, Known) ))
    ).

structural(Condition) :-
    compound(Condition),
    compound_name_arity(Condition, Name, _),
    memberchk(Name, [ =, member, conjunct, disjunct, conjuncts, disjuncts, conjunction, disjunction, negation,
                      occurs, parts, substitute, conclusion, premise, previous
                    ]).

answer(Rules, Game, Name, Known, Reply, If) :-
    member(Rule, Rules),
    Rule = rule(Game, _, Body),
    (   Body = link(_, Reply, Known, If),
        locution_name(Known, Name)
    ;   Body = demand(Trigger, When, Replies),
        demanded_after(Rules, Rule, Name),
        Known = Trigger-When,
        member(Written, Replies),
        ( nonvar(Written), Written = if(Reply, If) -> true ; Reply = Written, If = [] )
    ).

%!  demanded_after(+Rules, +Demand, ?Name) is nondet.
%
%   The rule Demand follows the locution Name: at once, by looking at the last move, or by a store that
%   the locution adds to and that holds no commitments.

demanded_after(Rules, rule(Game, _, demand(Trigger, When, _)), Name) :-
    (   nonvar(Trigger)
    ->  Pattern = Trigger
    ;   required(Game, When, Choice),
        ( Choice = member(Same, Patterns) -> is_list(Patterns) ; Choice = (Same = Only), Patterns = [Only] ),
        Same == Trigger
    *-> member(Pattern, Patterns)
    ;   required(Game, When, Condition),
        (   ( Condition = previous(Pattern) ; Condition = previous(_, Pattern) )
        ;   Condition =.. [Reader, _, Store, Item],
            memberchk(Reader, [holds, top, bottom]),
            Game:store(Store, _, store(Key, _, _)),
            \+ default_store(Game, Key),
            member(Rule, Rules),
            rule_actions(Rule, Pattern, Actions),
            member(add(_, Key, Added), Actions),
            \+ Added \= Item
        )
    ),
    locution_name(Pattern, Name).

% A condition that is not under a negation.
required(Game, Conditions, Condition) :-
    affirmed(Conditions, Found),
    (   Condition = Found
    ;   functor(Found, Name, Arity),
        Game:source(helper(Name/Arity), clause(_, Body), _),
        affirmed(Body, Condition)
    ).

affirmed(Term, Condition) :-
    callable(Term),
    (   ( Term = not(not(Inner)) ; Term = any(Inner) )
    ->  affirmed(Inner, Condition)
    ;   ( Term = [First|Rest] ; Term = (First, Rest) ; Term = (First ; Rest) )
    ->  ( affirmed(First, Condition) ; affirmed(Rest, Condition) )
    ;   Condition = Term
    ).

record(Rules, Stores, Challenges, Store-Item) :-
    member(Rule, Rules),
    rule_actions(Rule, Trigger, Actions),
    locution_name(Trigger, Name),
    memberchk(Name-_, Challenges),
    member(add(_, Store, Item), Actions),
    (   locution_name(Item, Name)
    ->  true
    ;   \+ memberchk(Store, Stores),
        \+ ( member(Other, Rules),
             rule_actions(Other, OtherTrigger, OtherActions),
             \+ ( locution_name(OtherTrigger, OtherName), memberchk(OtherName-_, Challenges) ),
             member(add(_, Store, OtherItem), OtherActions),
             \+ OtherItem \= Item
           )
    ).

%!  commitment_stores(+Acts, -Stores:list) is det.
%!  commitment(+Acts, +Store, +Item) is semidet.
%!  recorded_challenge(+Acts, +Store-Item) is semidet.
%!  records_challenges(+Acts, -Records:list) is det.

commitment_stores(acts(Stores, _, _, _, _, _, _), Stores).

commitment(Acts, Store, Item) :-
    commitment_stores(Acts, Stores),
    memberchk(Store, Stores),
    \+ recorded_challenge(Acts, Store-Item).

recorded_challenge(Acts, Entry) :-
    records_challenges(Acts, Records),
    member(Record, Records),
    subsumes_term(Record, Entry),
    !.

records_challenges(acts(_, _, _, _, Records, _, _), Records).

%!  challenged(+Acts, +Written:list, -Challenge) is nondet.
%!  withdrawn(+Acts, +Written:list, -Content) is nondet.
%!  asserted(+Acts, +Written:list, -Formula) is nondet.
%
%   What a move's locutions do. Challenge is Statement-Answers. An argument asserts its conclusion and its
%   premises.

challenged(Acts, Written, Statement-Answers) :-
    Acts = acts(_, _, _, Challenges, _, _, _),
    spoken(Acts, Written, Name-_, Statement),
    memberchk(Name-Answers, Challenges).

withdrawn(Acts, Written, Content) :-
    Acts = acts(_, _, Withdrawals, _, _, _, _),
    spoken(Acts, Written, Name-_, Content),
    memberchk(Name, Withdrawals).

asserted(Acts, Written, Formula) :-
    Acts = acts(_, Assertions, _, _, _, _, _),
    spoken(Acts, Written, Name-_, Content),
    memberchk(Name, Assertions),
    (   Content = since(_, _, _)
    ->  ( conclusion(Content, Formula) ; premise(Content, Formula) )
    ;   Formula = Content
    ).

spoken(acts(_, _, _, _, _, Players, _), Written, Name-Index, Content) :-
    member(Given-Contents, Written),
    plain_name(Given, Name),
    nth1(Index, Contents, Content),
    \+ memberchk(Name-Index, Players).

plain_name(Given, Name) :-
    (   sub_atom_icasechk(Given, Before, '.')
    ->  Start is Before + 1,
        sub_atom(Given, Start, _, 0, Rest),
        plain_name(Rest, Name)
    ;   Name = Given
    ).

%!  defended(+Acts, +Challenges:list, +Added:list, +Move, -Statement, -Ground) is nondet.
%
%   Move offers Ground for Statement: by a step of an argument, by stating it in answer to the one challenge
%   among Challenges, or by stating it where the rules add that Statement follows. Added holds the
%   item(Store, Owner, Item) terms that the move added.

defended(Acts, Challenges, Added, move(Speaker, Written, _), Statement, Ground) :-
    Acts = acts(Stores, _, Withdrawals, Kinds, _, _, Linking),
    spoken(Acts, Written, Name-Index, Content),
    (   Content = since(_, _, _)
    ->  \+ memberchk(Name, Withdrawals),
        \+ memberchk(Name-_, Kinds),
        subargument(Content, since(Statement, Premises, _)),
        member(Premise, Premises),
        conclusion(Premise, Ground)
    ;   Ground = Content,
        (   Challenges = [Statement-Answers],
            memberchk(Name-Index, Answers),
            is_formula(Content),
            \+ negation(Content, Statement)
        ;   memberchk(Name, Linking),
            member(item(Store, Speaker, (Content -> Statement)), Added),
            memberchk(Store, Stores),
            \+ spoken(Acts, Written, _, (Content -> Statement))
        )
    ).
