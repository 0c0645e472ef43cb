:- module(disputatio_declarations,
          [ declare/4
          ]).
:- use_module(library(apply), [maplist/4]).
:- use_module(library(lists), [append/3, is_set/1, member/2, nth1/3, same_length/2]).
:- use_module('../kernel/sorts', [is_sort/1]).
:- use_module('../syntax/printer', [content_text/2]).
:- use_module('../syntax/tokens', [bare_name/1]).
:- use_module(actions, [sentence//4]).
:- use_module(scope, [check_name/3, complain/2, complain_of/3, complain_unknown/4, new_scope/5, resolve_store/4, scope_game/2]).
:- use_module(compiled, [define/2, new_key/1]).

/** <module> Compiling what a game declares: its players, turns, stores, locutions and settings */

%!  declare(+Declaration, +Place, +Source, +Faults) is semidet.
%
%   Place is place(Game, Prefix, StorePrefix). Fails if the declaration is misshapen.

declare(Declaration, Place, Source, Faults) :-
    arg(1, Place, Game),
    new_scope(Game, Source, Faults, _, Scope),
    declaration(Declaration, Place, Scope).

declaration(game(Name, Title), place(Game, _, _), _) :-
    atom(Name),
    is_text(Title),
    define(Game, title(Name, Title)).
declaration(about(Text), _, _) :-
    is_text(Text).
declaration(purpose(Purpose), _, _) :-
    is_one_of(Purpose, [persuasion, inquiry, negotiation, deliberation, semantics, agent_protocol]).
declaration(players(Written), place(Game, _, _), _) :-
    nonvar(Written),
    ( is_list(Written) -> Items = Written ; Items = [Written], compound(Written) ),
    (   append(Named, [Group], Items),
        compound(Group)
    ->  group(Group, Least, Most),
        findall(Seat, ( between(1, Least, Index), atom_concat(agent, Index, Seat) ), Others),
        append(Named, Others, Seats),
        length(Named, Count),
        ( Most == any -> Total = 0 ; Total is Count + Most ),
        Seating = open(Count, Total)
    ;   Seats = Items,
        Seating = fixed
    ),
    Seats = [_|_],
    forall(member(Seat, Seats), ( atom(Seat), \+ memberchk(Seat, [speaker, hearer, everyone, shared]) )),
    is_set(Seats),
    define(Game, seats(Seats, Seating)).
declaration(logic(Logic), place(Game, _, _), _) :-
    is_one_of(Logic, [classical, intuitionistic]),
    ( Logic == intuitionistic -> define(Game, intuitionistic) ; true ).
declaration(role(Role, Seat), place(Game, _, _), Scope) :-
    atom(Role),
    define(Game, role(Role)),
    Game:seats(Seats, _),
    ( memberchk(Role, [speaker, hearer, everyone, shared|Seats]) -> complain(Scope, names_player(Role)) ; true ),
    (   Seat == []
    ->  true
    ;   atom(Seat),
        nth1(Index, Seats, Seat)
    ->  define(Game, initial_role(Role, Index))
    ;   complain_unknown(Scope, seat, Seat, Seats)
    ).
declaration(turns(Order, Length), place(Game, _, _), _) :-
    is_one_of(Order, [strict, liberal]),
    (   Length == single
    ->  Most = 1
    ;   ( Length == multiple -> true ; integer(Length), Length > 0 ),
        Most = Length
    ),
    define(Game, turns(Order, Most)).
declaration(store(Name, Owner, Structure, Declared), place(Game, _, StorePrefix), _) :-
    atom(Name),
    is_one_of(Owner, [each, shared]),
    is_one_of(Structure, [set, stack, queue]),
    is_one_of(Declared, [public, private, hidden, internal]),
    atom_concat(StorePrefix, Name, Key),
    % An internal store is not shown, but is no secret: the rules read it as they do a public one.
    ( Declared == internal -> Visibility = (public), define(Game, internal(Key)) ; Visibility = Declared ),
    define(Game, store(Name, Owner, store(Key, Structure, Visibility))).
declaration(locution(Form, Words), place(Game, Prefix, _), Scope) :-
    is_text(Words),
    Form =.. [Name|Declared],
    atom(Name),
    downcase_atom(Name, Name),
    bare_name(Name),
    maplist(sorted(Scope), Declared, Variables, Sorts),
    term_variables(Variables, Distinct),
    Distinct == Variables,
    sentence(Words, _, Scope, Variables, _, []),
    Locution =.. [Name|Variables],
    (   Sorts = [formulas-Contents]
    ->  true
    ;   Contents = Variables,
        ( memberchk(formulas-_, Sorts) -> complain(Scope, formulas_not_alone) ; true )
    ),
    define(Game, locution(Name, Contents, Locution, Sorts)),
    (   Prefix == ''
    ->  true
    ;   atom_concat(Prefix, Name, Qualified),
        define(Game, locution(Qualified, Contents, Locution, Sorts)),
        define(Game, knows(Qualified))
    ),
    (   Game:uses(self)
    ->  atomic_list_concat([Prefix, 'self.', Name], Nested),
        forall(member(Clause, [locution(Nested, Contents, Locution, Sorts), knows(Nested), opens_level(Nested)]),
               define(Game, Clause))
    ;   true
    ),
    define(Game, declared(Locution, Name-Contents, Sorts)),
    define(Game, knows(Name)),
    form_text(Name, Sorts, Text),
    define(Game, form(Name, Text)),
    licensing(Sorts, Game, Locution).
declaration(reads(Term, Words), place(Game, _, _), Scope) :-
    is_text(Words),
    Term =.. [Name|Variables],
    bare_name(Name),
    Name \== since,
    term_variables(Variables, Distinct),
    Distinct == Variables,
    sentence(Words, Parts, Scope, Variables, Steps, []),
    (   Steps == [],
        forall(member(Part, Parts), nonvar(Part)),
        % If a value came twice, a term within terms would double its words at each level.
        findall(Part, ( member(Part, Parts), Part = value(_) ), Values),
        term_variables(Parts, Used),
        same_length(Values, Used)
    ->  define(Game, reading(Term, Parts))
    ;   complain(Scope, unreadable_term)
    ).
declaration(parameter(Name, Default, Words), place(Game, _, _), Scope) :-
    atom(Name),
    ( memberchk(Name, [players, theory, options]) -> complain(Scope, reserved_parameter(Name)) ; true ),
    ground(Default),
    is_text(Words),
    (   Default = default(one_of(Choices))
    ->  is_list(Choices),
        Choices = [First|_],
        define(Game, choices(Name, Choices)),
        define(Game, parameter(Name, default(First), Words))
    ;   define(Game, parameter(Name, Default, Words))
    ).
declaration(option(Name, Ids, Words), place(Game, _, _), Scope) :-
    atom(Name),
    is_text(Words),
    is_list(Ids),
    define(Game, option(Name, Words)),
    forall(member(Id, Ids),
           (   atom(Id),
               ( Id == Name ; Game:source(rule(Id), _, _) )
           ->  define(Game, optional(Id, Name))
           ;   findall(Known, Game:source(rule(Known), _, _), Rules),
               complain_unknown(Scope, rule, Id, Rules)
           )).
declaration(helper(Name/Arity, Words), place(Game, _, _), Scope) :-
    is_text(Words),
    (   Game:helper_name(Name, Arity)
    ->  true
    ;   findall(Known/Count, Game:helper_name(Known, Count), Helpers),
        complain_unknown(Scope, helper, Name/Arity, Helpers)
    ).
declaration(announce(Names), _, Scope) :-
    is_list(Names),
    forall(member(Name, Names), check_name(Scope, parameter, Name)).
declaration(commitments(Given), place(Game, _, _), Scope) :-
    ( is_list(Given) -> Names = Given ; Names = [Given] ),
    forall(member(Name, Names),
           (   atom(Name),
               Game:store(Name, Owner, store(Key, _, _))
           ->  ( Owner == each -> define(Game, commitments(Key)) ; complain(Scope, shared_commitments(Name)) ),
               check_shown(Scope, Name, Key)
           ;   % A variant may drop the store that its parent names.
               Game:source(extends, _, _),
               \+ in_own_file(Scope)
           ->  true
           ;   resolve_store(Scope, store, Name, _)
           )).
declaration(challenges_kept(Name, Item), place(Game, _, _), Scope) :-
    resolve_store(Scope, store, Name, Store),
    (   var(Store)
    ->  true
    ;   arg(1, Store, Key),
        check_shown(Scope, Name, Key),
        define(Game, challenges_kept(Key, Item))
    ).
declaration(no_challenges_kept, _, _).
declaration(written_for, _, _).
declaration(default_store(_), _, _).
declaration(part(_, _, _), _, _).
declaration(note(Id, Words), _, _) :-
    atom(Id),
    is_text(Words).
declaration(example(Title, Moves, Checks), _, _) :-
    is_text(Title),
    is_list(Moves),
    forall(member(Move, Moves), is_text(Move)),
    is_list(Checks).
declaration(no_difference(Where, Changes, Why), _, _) :-
    ground(Where),
    callable(Changes),
    is_text(Why).

group(Group, Least, Most) :-
    ( Group = at_least(Least) -> Most = any ; Group = between(Least, Most), integer(Most), Most >= max(1, Least) ),
    integer(Least),
    between(0, 100, Least).

check_shown(Scope, Name, Key) :-
    scope_game(Scope, Game),
    ( Game:internal(Key) -> complain(Scope, internal_meaning(Name)) ; true ).

in_own_file(Scope) :-
    scope_game(Scope, Game),
    arg(6, Scope, source(_, _, File:_)),
    Game:source(game, _, source(_, _, File:_)).

is_text(Text) :-
    atomic(Text),
    Text \== [].

is_one_of(Word, Words) :-
    atom(Word),
    memberchk(Word, Words).

sorted(Scope, Declared, Variable, Sort-Variable) :-
    (   var(Declared)
    ->  Variable = Declared,
        Sort = formula
    ;   Declared = Variable:Written,
        var(Variable),
        (   is_sort(Written)
        ->  Sort = Written
        ;   ground(Written),
            memberchk(Written, [integer(_, _), one_of(_), text(_)])
        ->  complain_of(Scope, empty_sort, Written),
            Sort = content
        ;   Known = [ formula, argument, player, formulas, content, number, integer, 'integer(Low, High)',
                      'one_of([Choices])', text, 'text(Words)'
                    ],
            complain_unknown(Scope, sort, Written, Known),
            Sort = content
        )
    ).

form_text(Name, Sorts, Text) :-
    findall(Word, ( member(Sort-_, Sorts), ( Sort == formulas -> Word = 'formula, ...' ; content_text(Sort, Word) ) ), Words),
    (   Words == []
    ->  Text = Name
    ;   atomic_list_concat(Words, ', ', Inside),
        atomic_list_concat([Name, '(', Inside, ')'], Text)
    ).

% Under a theory, only its own arguments may be put forward.
licensing(Sorts, Game, Locution) :-
    forall(member(argument-Argument, Sorts),
           (   new_key(Key),
               define(Game, content_limit(Locution, Key)),
               define(Game, ( refusal(Locution, Context, Key, basic(theory, Why)) :-
                                  disputatio_vocabulary:unlicensed(Context, Argument, Why) ))
           )).
