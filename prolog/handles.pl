:- module(disputatio_handles,
          [ dialogue/3,
            register/3,
            reading/3,
            owner/2,
            owner_text/2
          ]).
:- use_module('kernel/state', [open_journal/3]).
:- use_module('language/compiled', [new_key/1]).
:- use_module('syntax/tokens', [name_term/2]).

/** <module> The dialogues that Python holds, each by an integer */

%!  dialogue(?Handle, ?State, ?Game) is nondet.

:- dynamic dialogue/3.

register(State, Game, Handle) :-
    new_key(Handle),
    assertz(dialogue(Handle, State, Game)).

reading(Handle, at(Journal), Count) :-
    dialogue(Handle, State, _),
    open_journal(State, judging, Journal),
    trie_lookup(State, count, Count).

% Python gives '' for an onlooker, or for the owner of a shared store.
owner(Name, Owner) :-
    ( Name == '' -> Owner = [] ; name_term(Name, Owner) ).

owner_text(Owner, Text) :-
    ( Owner == [] -> Text = "" ; atom_string(Owner, Text) ).
