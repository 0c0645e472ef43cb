:- module(disputatio_faults,
          [ new_faults/1,
            fault/3,
            unknown/5,
            guarded/3,
            fault_fields/2,
            part_of/2,
            written/3
          ]).
:- use_module(library(apply), [maplist/2]).
:- use_module(library(lists), [member/2]).
:- use_module(library(occurs), [sub_term/2]).
:- use_module('../problems', [problem_fields/2]).
:- use_module(forms, [usage/2]).

/** <module> The faults in a game's file, gathered so that all can be reported at once

A source is source(Fact, VariableNames, File:Line).
*/

:- meta_predicate guarded(+, +, 0).

%!  new_faults(-Faults) is det.
%!  fault(+Faults, +Place, +Cause) is det.
%!  unknown(+Faults, +Place, +Kind, +Name, +Known:list) is det.
%
%   The 200th fault throws `enough_faults`.

new_faults(faults([])).

fault(Faults, Place, Cause) :-
    arg(1, Faults, Earlier),
    nb_setarg(1, Faults, [Place-Cause|Earlier]),
    length(Earlier, Count),
    ( Count >= 199 -> throw(enough_faults) ; true ).

unknown(Faults, Place, Kind, Name, Known) :-
    findall(Text, ( member(Each, [Name|Known]), format(string(Text), "~w", [Each]) ), [NameText|Texts]),
    fault(Faults, Place, unknown(Kind, NameText, Texts)).

%!  guarded(+Faults, +Source, :Goal) is det.
%
%   Goal deals with the fact in Source. If it cannot, the fact does not have the shape of its kind.

guarded(Faults, source(Fact, _, Place), Goal) :-
    (   \+ \+ catch(Goal, error(Error, Context), misshapen(Error, Context))
    ->  true
    ;   functor(Fact, Name, _),
        usage(Name, Usage)
    ->  findall(Text, meant_to_declare(Fact, Text), Declared),
        fault(Faults, Place, misshapen(Usage, Declared))
    ;   fault(Faults, Place, misshapen("Head :- Condition, Condition, ..."))
    ).

meant_to_declare(Fact, Text) :-
    functor(Fact, Kind, _),
    memberchk(Kind, [players, role, store, locution, parameter, option, part]),
    part_of(Fact, Term),
    functor(Term, Name, Arity),
    ( format(string(Text), "~w", [Name]) ; format(string(Text), "~w", [Name/Arity]) ).

%!  part_of(+Term, -Part) is nondet.
%
%   Part is an atom or a compound within Term, other than a list.

part_of(Term, Part) :-
    sub_term(Found, Term),
    callable(Found),
    Found \= [_|_],
    Part = Found.

misshapen(Error, Context) :-
    ( Error = python_error(_, _) ; Error = resource_error(_) ),
    throw(error(Error, Context)).

%!  written(+Term, +VariableNames, -Text:string) is det.

written(Term, Names, Text) :-
    copy_term(Term-Names, Copy-Named),
    maplist(name_variable, Named),
    term_variables(Copy, Anonymous),
    maplist(=('$VAR'('_')), Anonymous),
    format(string(Text), "~W",
           [ Copy,
             [ quoted(true), numbervars(true), spacing(next_argument), max_depth(12),
               module(disputatio_fact_operators)
             ]
           ]).

name_variable(Name=Variable) :-
    ignore(Variable = '$VAR'(Name)).

%!  fault_fields(+Faults, -Fields:list) is det.
%
%   Each is [File, Line, Message], or [File, Line, Kind, Name, Known] for Python to suggest a name.

fault_fields(faults(Found), Fields) :-
    sort(Found, Sorted),
    findall(Each, ( member(Place-Cause, Sorted), \+ knock_on(Place, Cause, Sorted), fields(Cause, Place, Each) ), Fields).

% A name is unknown only because the fact that declares it is misshapen, or may be an earlier one that cannot be read.
knock_on(File:Line, Cause, Faults) :-
    ( Cause = unknown(_, _, _) ; Cause == no_default_store ),
    member((File:Earlier)-fact_syntax(_), Faults),
    Earlier < Line.
knock_on(_, Cause, Faults) :-
    member(_-misshapen(_, Declared), Faults),
    ( Cause = unknown(_, Name, _) ; Cause == no_default_store, Name = "store" ),
    memberchk(Name, Declared).

fields(Cause, File:Line, Fields) :-
    (   Cause = unknown(Kind, Name, Known)
    ->  Fields = [File, Line, Kind, Name, Known]
    ;   problem_fields(disputatio(game, unknown, Cause), [_, Message|_]),
        Fields = [File, Line, Message]
    ).

disputatio_problems:wording(misshapen(Usage), "This should be written ~w.", [Usage]).
disputatio_problems:wording(misshapen(Usage, _), "This should be written ~w.", [Usage]).
disputatio_problems:wording(fact_too_long(Most), "The fact has more parts than the limit of ~D.", [Most]).
disputatio_problems:wording(turn_needs_speaker(Word),
    "A turn rule says who the speaker may be, so it cannot depend on `~w`. Use a variable, as in previous(Who, _).",
    [Word]).
disputatio_problems:wording(too_many_variables(Most), "The fact has more variables than the limit of ~D.", [Most]).
disputatio_problems:wording(names_player(Role), "~w already names a player. Give the role another name.", [Role]).
disputatio_problems:wording(reserved_parameter(Name),
    "A parameter cannot be named ~w: every game has a setting of that name.", [Name]).
disputatio_problems:wording(unreadable_term, "The words for a term may name only its own variables, each at most once.", []).
disputatio_problems:wording(formulas_not_alone, "A content of sort `formulas` must be the only content.", []).
disputatio_problems:wording(no_reply_structure,
    "Relevance needs a reply structure. Add root, attack and surrender rules.", []).
disputatio_problems:wording(directive, "A game holds facts and helpers. Directives are not allowed.", []).
disputatio_problems:wording(not_a_fact, "This is neither a fact nor a helper.", []).
disputatio_problems:wording(rule_with_body(Name),
    "~w is a fact, and takes no `:-`. Put its conditions in its list.", [Name]).
disputatio_problems:wording(shadows(Name), "A helper cannot be named ~w: that is a built-in condition.", [Name]).
disputatio_problems:wording(declared_twice(What), "~w is declared twice.", [What]).
disputatio_problems:wording(undeclared(Usage), "The game needs a fact ~w.", [Usage]).
disputatio_problems:wording(empty_sort(Text),
    "Nothing is of the sort ~w. Write it as in integer(0, 10), one_of([aye, no]) or text(50).", [Text]).
disputatio_problems:wording(not_a_sum(Text),
    "~w is not arithmetic. A sum has numbers, variables, +, -, *, /, //, mod, min, max and abs.", [Text]).
disputatio_problems:wording(sum_as_content(Text),
    "~w would not be worked out here. Put `N is ~w` among the conditions, and use N.", [Text, Text]).
disputatio_problems:wording(misplaced_arrow,
    "An arrow alone is no condition. Write (If -> Then ; Else), or forall(If, Then).", []).
disputatio_problems:wording(wrong_owner(Store, shared), "Store ~w is shared: its owner is `shared`.", [Store]).
disputatio_problems:wording(wrong_owner(Store, each), "Store ~w belongs to each player: name one.", [Store]).
disputatio_problems:wording(unordered(Store), "Store ~w is a set, so it has no top, bottom or front.", [Store]).
disputatio_problems:wording(no_default_store,
    "No store belongs to each player, so there is no default. Declare one, or name a store.", []).
disputatio_problems:wording(payoff_outside_property,
    "Only a property can ask for a payoff: always, never, possibly, eventually or can_force. Here, use the \c
     conditions that the payoff rests on.", []).
disputatio_problems:wording(unsettled_meaning(Name),
    "A meaning cannot depend on `~w` here. It may depend on the move, on earlier moves and on what is public and \c
     past, as in previous(why(P)) or target(_, claim(P)).", [Name]).
disputatio_problems:wording(shared_commitments(Store), "Store ~w is shared, but commitments are each player's own.", [Store]).
disputatio_problems:wording(classical(Name),
    "`~w` is classical, and this game's logic is intuitionistic. Use immediate_consequence or, to ask what follows \c
     classically, not(consistent([~~P | Premises])).", [Name]).
disputatio_problems:wording(internal_meaning(Store),
    "Store ~w is internal, but commitments and challenges are there to be seen. Declare it public.", [Store]).
disputatio_problems:wording(misplaced_stuck, "`stuck` can stand only in the list of an `ends` rule.", []).
disputatio_problems:wording(stores_differ(Store), "The parts that share store ~w declare it differently.", [Store]).
