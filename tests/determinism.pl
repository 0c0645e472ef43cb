:- module(disputatio_determinism,
          [ load_watched/2,
            watch/5,
            findings/1
          ]).

/** <module> Watching predicates for calls that break the determinism that their headers state */

:- dynamic reached/1, broken/2.

%!  load_watched(+Files:list, -Done) is det.
%
%   Nothing is inlined, since a call that has been compiled away cannot be watched.

load_watched(Files, done) :-
    forall(( member(File, Files), file_base_name(File, 'inlining.pl') ), use_module(File, [])),
    wrap_predicate(disputatio_inlining:inline(_), determinism, _, true),
    forall(member(File, Files), load_files(File, [if(not_loaded), imports([]), encoding(utf8), optimise(true)])).

%!  watch(+File, +Name, +Modes:list, +Kind, -Id) is det.
%
%   Kind is `det` or `semidet`. Modes has `out` for each argument that the predicate may bind, and otherwise `in`.

watch(File, Name, Modes, Kind, Id) :-
    source_file_property(File, module(Module)),
    same_length(Modes, Arguments),
    Head =.. [Name|Arguments],
    length(Modes, Arity),
    format(atom(Id), "~w:~w/~d", [Module, Name, Arity]),
    (   current_predicate(Module:Name/Arity)
    ->  pairs_keys_values(Pairs, Modes, Arguments),
        foldl(unbound_output, Pairs, true, Open),
        ( Kind == det -> MustSucceed = Open ; MustSucceed = fail ),
        % A meta-predicate must still find its goals in its caller's module.
        Wrapper = ( context_module(Caller), disputatio_determinism:watched(Id, MustSucceed, @(Call, Caller)) ),
        wrap_predicate(Module:Head, determinism, Call, Module:Wrapper)
    ;   note(broken(Id, 'is not defined'))
    ).

% A caller that binds an output is comparing it with the answer, so even a det predicate may then fail.
unbound_output(in-_, Test, Test).
unbound_output(out-Argument, Test, (var(Argument), Test)).

watched(Id, MustSucceed, Call) :-
    ( reached(Id) -> true ; assertz(reached(Id)) ),
    ( MustSucceed -> Required = true ; Required = false ),
    (   called(Call, Deterministic)
    *-> ( Deterministic == true -> true ; note(broken(Id, 'left a choice point')) )
    ;   Required == true,
        note(broken(Id, failed)),
        fail
    ).

called(Call, Deterministic) :-
    prolog_current_choice(Before),
    call(Call),
    prolog_current_choice(After),
    ( Before == After -> Deterministic = true ; Deterministic = false ).

note(Fact) :-
    ( call(Fact) -> true ; assertz(Fact) ).

%!  findings(-Findings:list) is det.

findings([Reached, Faults]) :-
    findall(Id, reached(Id), Reached),
    findall(Fault, ( broken(Id, How), atomic_list_concat([Id, How], ' ', Fault) ), Faults).
