:- module(disputatio_references,
          [ reaches/3,
            reaches/4,
            reads_move/2,
            specified/2,
            secret_in/4
          ]).
:- use_module(scope, [default_store/3]).
:- use_module(vocabulary, [action/3, condition/6, long_form/3]).

/** <module> What a rule refers to, by itself or through its helpers */

%!  reaches(+Body, +Game, -Found) is nondet.
%!  reaches(+Body, +Here, -Where, -Found) is nondet.
%
%   Found is an atom or a compound in Body, or in a helper that Body calls. Here and Where are
%   at(Game, File, Names), for the facts that hold Body and Found. Names has the variables that the author named.

reaches(Body, Game, Found) :-
    reaches(Body, at(Game, _, []), _, Found).

reaches(Body, Here, Where, Found) :-
    trie_new(Visited),
    reaches(Body, Here, Visited, Where, Found).

reaches(Term, Here, Visited, Where, Found) :-
    Here = at(Game, File, Names),
    callable(Term),
    functor(Term, Name, Arity),
    (   Where = Here,
        Found = Term
    ;   Term = in(Part, Inside),
        atom(Part),
        Game:part(Part, Inner, _)
    ->  reaches(Inside, at(Inner, File, Names), Visited, Where, Found)
    ;   Game:helper_name(Name, Arity),
        trie_insert(Visited, Game-Name/Arity),
        Game:source(helper(Name/Arity), clause(_, Body), source(_, Own, Home:_)),
        reaches(Body, at(Game, Home, Own), Visited, Where, Found)
    ;   compound(Term),
        arg(_, Term, Argument),
        reaches(Argument, Here, Visited, Where, Found)
    ).

%!  reads_move(+Conditions, +Game) is semidet.
%
%   The conditions look at the move that is being made.

reads_move(If, Game) :-
    once(( reaches(If, Game, Term), functor(Term, Name, _), memberchk(Name, [says, target, answered, in_line]) )).

%!  specified(+Term, -Spec) is nondet.
%
%   Term is a condition or an action, and Spec is the vocabulary's account of its arguments.

specified(Term, Spec) :-
    compound(Term),
    functor(Term, Name, Count),
    functor(Spec, Name, Count),
    ( condition(Spec, _, _, _, _, _) ; action(Spec, _, _) ).

%!  secret_in(+Body, +Game, +File, -Secret) is nondet.
%
%   Body uses Secret, which is parameter(Name) or store(Name, Visibility, Owner).

secret_in(Body, Game, File, Secret) :-
    reaches(Body, at(Game, File, []), at(Reader, Home, _), Written),
    (   Written = parameter(Name, _)
    ->  Reader:secret_parameter(Name),
        Secret = parameter(Name)
    ;   default_store(Reader, Home, Default),
        long_form(Written, Default, Long),
        specified(Long, Spec),
        arg(1, Long, Owner),
        (   ( arg(Place, Spec, store(_)) ; arg(Place, Spec, ordered(_)) ),
            arg(Place, Long, Store)
        ;   arg(1, Spec, holder(_, _)),
            \+ is_list(Owner),
            Store = Default
        ),
        Reader:store(Store, _, store(_, _, Visibility)),
        Visibility \== (public),
        Secret = store(Store, Visibility, Owner)
    ).
