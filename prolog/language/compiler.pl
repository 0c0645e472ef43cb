:- module(disputatio_compiler,
          [ compile_game/3,
            game_store/3
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../kernel/meanings', [member_game/2]).
:- use_module('../kernel/narrowing', [distinct_templates/2]).
:- use_module('../kernel/runs', [announced/2]).
:- use_module('../logic/immediate', [clash_pattern/3, default_inference/4, inference_pattern/5]).
:- use_module(bindings, [check_bindings/2]).
:- use_module(conditions, [connective/2]).
:- use_module(declarations, [declare/4]).
:- use_module(definition, [definition/4]).
:- use_module(faults, [fault/3, fault_fields/2, guarded/3, new_faults/1, unknown/5]).
:- use_module(forms, [usage/2]).
:- use_module(indexing, [share_indexes/1]).
:- use_module(leaks, [leak/3, secretly_limited/3]).
:- use_module(references, [reaches/3, reads_move/2]).
:- use_module(rules, [compile_helper/4, compile_meaning/4, compile_rule/4]).
:- use_module(compiled, [define/2, first_language/1, free_game/1, new_game/1]).
:- use_module(vocabulary, [condition/6, replaceable/1, settled/1, shorthand/3]).

/** <module> From a game's text to a module of compiled rules */

%!  compile_game(+Text, -Game, -Faults:list) is det.
%
%   Text is as definition.pl takes it, or is items(File, Items) with what that module gives. Where there are
%   Faults, as fault_fields/2 gives them, Game is freed.

compile_game(Text, Game, Fields) :-
    new_faults(Faults),
    new_game(Game),
    catch(compile(Text, place(Game, '', ''), Faults), Error,
          ( Error == enough_faults -> true ; free_game(Game), throw(Error) )),
    fault_fields(Faults, Fields),
    ( Fields == [] -> true ; free_game(Game) ).

compile(Text, Place, Faults) :-
    Place = place(Game, Prefix, _),
    ( Text = items(File, Items) -> true ; Text = [File|_], definition(Text, Faults, Items, _) ),
    define(Game, prefix(Prefix)),
    forall(member(item(Key, Meaning, Source, _), Items), define(Game, source(Key, Meaning, Source))),
    forall(member(item(_, Meaning, Source, Uses), Items),
           guarded(Faults, Source, part(Meaning, Uses, Place, Faults))),
    ( embeds_itself(Game) -> define(Game, uses(self)), define(Game, uses(combination)) ; true ),
    name_helpers(Game, Faults),
    declare_all(Key == players, Key, Place, Faults),
    default_seats(Game, File, Faults),
    Late = [announce, commitments, challenges_kept(_)],
    declare_all(\+ memberchk(Key, [players|Late]), Key, Place, Faults),
    complete(Game, File, Faults),
    declare_all(memberchk(Key, Late), Key, Place, Faults),
    forall(Game:source(helper(_), Clause, Source),
           guarded(Faults, Source, compile_helper(Game, Clause, Source, Faults))),
    forall(Game:source(rule(_), Rule, Source), guarded(Faults, Source, compile_rule(Game, Rule, Source, Faults))),
    forall(( Game:source(rule(_), rule(_, Body, _), source(_, _, At)), once(senseless(Body, Game, Cause)) ),
           fault(Faults, At, Cause)),
    forall(Game:source(means(_), Fact, Source), guarded(Faults, Source, compile_meaning(Game, Fact, Source, Faults))),
    forall(( Game:source(means(_), meaning(_, _, If), source(_, _, At)), once(unsettled(If, Game, Cause)) ),
           fault(Faults, At, Cause)),
    ( first_language(Game) -> true ; check_bindings(Game, Faults) ),
    % A parameter that a part announces may be its host's secret.
    forall(( Game:parameter(Name, _, _), \+ announced(Game, Name), member_game(Game, Member) ),
           define(Member, secret_parameter(Name))),
    forall(leak(Game, At, Cause), fault(Faults, At, Cause)),
    forall(secretly_limited(Game, Member, Locution), define(Member, secretly_limited(Locution))),
    % Whose turn it is can be settled once for a whole listing, unless a turn rule reads the move itself.
    ( Game:source(rule(_), rule(_, turn(_, Turn), _), _), reads_move(Turn, Game) -> define(Game, uses(turn_by_move)) ; true ),
    ( Game:uses(combination) -> join_parts(Game, File, Faults) ; true ),
    ( Prefix == '' -> inference_forms(Game), share_indexes(Game) ; true ).

embeds_itself(Game) :-
    \+ Game:part(self, _, _),
    Game:source(_, rule(_, transition(_, _, Entered, _), _), _),
    callable(Entered),
    functor(Entered, self, _).

senseless(relevance(Strength), Game, no_reply_structure) :-
    ( Strength == strong ; Strength == weak ),
    \+ Game:source(_, rule(_, link(_, _, _, _), _), _).
% A payoff may rest on secrets, and on the very rule that would ask for it.
senseless(Body, Game, payoff_outside_property) :-
    Body \= never(_),
    Body \= goal(_, _, _),
    \+ Game:helper_name(payoff, 2),
    \+ Game:declared(payoff(_, _), _, _),
    Game:uses(payoff),
    reaches(Body, Game, Term),
    subsumes_term(payoff(_, _), Term).
senseless(turn(Who, If), Game, turn_needs_speaker(Word)) :-
    reaches([Who|If], Game, Term),
    functor(Term, Word, _),
    memberchk(Word, [speaker, hearer]).

% A meaning must be the same whenever it is asked for, and for whoever asks. The conditions If use
% Name, which would break that.
unsettled(If, Game, unsettled_meaning(Name)) :-
    reaches(If, Game, Term),
    functor(Term, Name, Arity),
    functor(Spec, Name, Arity),
    \+ Game:helper_name(Name, Arity),
    (   Term = held(_, Store, _, _)
    ->  \+ Game:store(Store, _, store(_, _, public))
    ;   Term = parameter(Parameter, _)
    ->  Game:secret_parameter(Parameter)
    ;   ( Term = consistent(Holder) ; Term = entails(Holder, _) )
    ->  \+ is_list(Holder)
    ;   ( condition(Spec, _, _, _, _, _) ; shorthand(Spec, _, _) ; Spec = in(_, _) ),
        \+ settled(Name)
    ).

declare_all(Test, Key, Place, Faults) :-
    arg(1, Place, Game),
    forall(( Game:source(Key, declaration(_, Declaration), Source), Test ),
           guarded(Faults, Source, declare(Declaration, Place, Source, Faults))).

name_helpers(Game, Faults) :-
    forall(( Game:source(helper(Name/Arity), _, source(_, _, Place)), \+ Game:helper_name(Name, Arity) ),
           (   functor(Head, Name, Arity),
               \+ replaceable(Name/Arity),
               \+ first_language(Game),
               ( condition(Head, _, _, _, _, _) ; shorthand(Head, _, _) ; connective(Head, _) )
           ->  format(string(Indicator), "~w/~d", [Name, Arity]),
               fault(Faults, Place, shadows(Indicator))
           ;   define(Game, helper_name(Name, Arity))
           )).

default_seats(Game, File, Faults) :-
    (   Game:seats(_, _)
    ->  true
    ;   Game:part(_, Inner, _)
    ->  Inner:seats(Seats, Most),
        define(Game, seats(Seats, Most))
    ;   missing(players, players, Game, File, Faults),
        define(Game, seats([], open(0, 0)))
    ).

complete(Game, File, Faults) :-
    missing(game, game, Game, File, Faults),
    ( Game:part(_, _, _) -> true ; missing(locution, locution(_), Game, File, Faults) ),
    ( Game:turns(_, _) -> true ; define(Game, turns(strict, 1)) ),
    forall(( Game:part(_, Inner, _), Inner:option(Name, Words), \+ Game:option(Name, _) ),
           define(Game, option(Name, Words))),
    forall(( open_parameter(Game, Inner, Name, Default, Words), \+ Game:parameter(Name, _, _) ),
           (   common_default(Game, Name, Default)
           ->  define(Game, parameter(Name, Default, Words)),
               forall(Inner:choices(Name, Choices), define(Game, choices(Name, Choices)))
           ;   define(Game, parameter(Name, inherited, Words))
           )).

open_parameter(Game, Inner, Name, Default, Words) :-
    Game:part(_, Inner, Settings),
    Inner:parameter(Name, Default, Words),
    \+ memberchk(set(Name, _), Settings).

% The host takes its parts' common default, which also says what kind of value the parameter has. In
% a game with secrets the default stays with the parts, since they decide who may see it.
common_default(Game, Name, default(Value)) :-
    forall(open_parameter(Game, Inner, Name, Default, _), ( Default == default(Value), announced(Inner, Name) )),
    forall(game_store(Game, _, store(_, _, Visibility)), Visibility == (public)).

% After a fact that could not be read, what seems to be missing is probably that fact.
missing(Name, Key, Game, File, Faults) :-
    (   ( Game:source(Key, _, _) ; arg(1, Faults, Found), member(_-Cause, Found), Cause \= undeclared(_) )
    ->  true
    ;   usage(Name, Usage),
        fault(Faults, File:1, undeclared(Usage))
    ).

part(Meaning, Uses, place(Game, Prefix, StorePrefix), Faults) :-
    (   ( Meaning = declaration(_, part(Name, Used, Settings)) ; Meaning = rule(_, overlay(Used), _), Name = Used, Settings = [] )
    ->  atom(Name),
        Name \== main,
        downcase_atom(Name, Name),
        ground(Settings),
        is_list(Settings),
        forall(member(Setting, Settings), memberchk(Setting, [stores(shared), stores(separate), set(_, _)])),
        atom(Used),
        memberchk([Used, Text], Uses),
        atomic_list_concat([Prefix, Name, '.'], Path),
        ( memberchk(stores(shared), Settings) -> Stores = StorePrefix ; Stores = Path ),
        new_game(Inner),
        define(Game, part(Name, Inner, Settings)),
        define(Game, uses(combination)),
        compile(Text, place(Inner, Path, Stores), Faults),
        forall(Inner:knows(Locution), define(Game, knows(Locution))),
        forall(( any_store(Inner, _, Store, _), arg(1, Store, Key), sub_atom(Key, 0, _, _, Path) ),
               define(Inner, own_store(Store)))
    ;   true
    ).

join_parts(Game, File, Faults) :-
    (   Game:source(_, rule(_, parallel(Members), _), _),
        is_list(Members)
    ->  forall(member(Member, Members), define(Game, begins(Member)))
    ;   ( Game:form(_, _) ; \+ Game:part(_, _, _) )
    ->  define(Game, begins(main))
    ;   once(Game:part(First, _, _)),
        define(Game, begins(First))
    ),
    forall(( Game:source(_, rule(_, overlay(Part), _), _), \+ Game:begins(Part) ), define(Game, begins(Part))),
    forall(( Game:source(part(Part), _, source(_, _, Place)),
             Game:part(Part, Inner, Settings),
             member(set(Name, _), Settings),
             \+ Inner:parameter(Name, _, _)
           ),
           ( findall(Known, Inner:parameter(Known, _, _), Names), unknown(Faults, Place, parameter, Name, Names) )),
    forall(( any_store(Game, Owner, store(Key, Structure, _), Visibility),
             any_store(Game, OtherOwner, store(Key, OtherStructure, _), OtherVisibility),
             Owner-Structure-Visibility @< OtherOwner-OtherStructure-OtherVisibility
           ),
           fault(Faults, File:1, stores_differ(Key))).

%!  game_store(+Game, ?Owner, ?Store) is nondet.
%
%   Store is declared by Game or by one of its parts, and is not internal. A store that parts share comes once
%   for each.

game_store(Game, Owner, Store) :-
    any_store(Game, Owner, Store, Declared),
    Declared \== internal.

any_store(Game, Owner, Store, Declared) :-
    (   Game:store(_, Owner, Store),
        Store = store(Key, _, Visibility),
        ( Game:internal(Key) -> Declared = internal ; Declared = Visibility )
    ;   Game:part(_, Inner, _),
        any_store(Inner, Owner, Store, Declared)
    ).

% Last of all, because a host's rules may ask about consequence inside its parts.
inference_forms(Game) :-
    forall(Game:part(_, Inner, _), inference_forms(Inner)),
    (   ( Game:uses(immediate_consequence) ; Game:uses(immediately_inconsistent) )
    ->  ( Game:intuitionistic -> Logic = intuitionistic ; Logic = classical ),
        findall(Ordered-Follows,
                (   form(Game, Logic, Premises, Conclusion),
                    inference_pattern(Logic, Premises, Conclusion, Ordered, Follows)
                ),
                Patterns),
        general(Patterns, Inferences),
        forall(member(Ordered-Follows, Inferences), define(Game, inference(Ordered, Follows))),
        findall(Clash, ( member(Ordered-Follows, Inferences), clash_pattern(Ordered, Follows, Clash) ), Clashes),
        general(Clashes, Distinct),
        forall(member(Clash, Distinct), define(Game, clash(Clash))),
        forall(( member(Clash, Distinct), largest_first(Clash) ), define(Game, clash_set(Clash)))
    ;   true
    ).

largest_first(Formulas) :-
    findall(Size, ( member(Formula, Formulas), '$term_size'(Formula, _, Size) ), Sizes),
    sort(0, @>=, Sizes, Sizes).

form(Game, Logic, Premises, Conclusion) :-
    (   Game:source(_, rule(_, inference(_, _), _), _)
    ->  Game:source(_, rule(_, inference(Premises, Conclusion), _), _),
        is_list(Premises),
        \+ Premises = [_, _, _, _, _|_]
    ;   default_inference(Logic, _, Premises, Conclusion)
    ).

general(Patterns, Distinct) :-
    findall(Pattern, ( member(Pattern, Patterns), acyclic_term(Pattern) ), Finite),
    distinct_templates(Finite, Distinct).
