:- module(disputatio_offers,
          [ admitted/3,
            is_guess/3,
            arranged_move/3,
            shown_steps/4
          ]).
:- use_module(library(apply), [maplist/2, maplist/3, partition/4]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module('kernel/context', [context/4, game/2]).
:- use_module('kernel/listing', [violations/4]).
:- autoload('kernel/long_turns', [unfinished/1]).
:- use_module('kernel/meanings', [member_game/2]).
:- use_module('kernel/parts', [venue/4]).
:- use_module('kernel/state', [open_journal/3]).
:- use_module('logic/structure', [conjunction/2]).
:- use_module('syntax/parser', [parse_content/2, parse_move/2]).
:- use_module('syntax/printer', [contents_texts/2]).
:- use_module('syntax/texts', [move_fields/2]).
:- use_module(handles, [dialogue/3]).

/** <module> What a form or a menu asks while it helps a player to fill a template */

%!  admitted(+Handle, +Moves:list, -Answers:list) is det.
%
%   An answer is 1 for a move that is legal, or that is the start of a turn of many locutions, and otherwise 0.

admitted(Handle, Texts, Answers) :-
    dialogue(Handle, State, Game),
    open_journal(State, judging, Journal),
    maplist(admitted(Journal, Game), Texts, Answers).

admitted(Journal, Game, Text, Answer) :-
    parse_move(Text, move(Speaker, Written, Target)),
    Written = [Name-_|_],
    context(Journal, Game-0, Speaker, Open),
    (   ground(Written),
        venue(any(Name), Open, Venue, _),
        violations(Venue, Written, Target, Violations),
        game(Venue, Member),
        ( Member:turns(_, 1) -> Violations == [] ; unfinished(Violations) )
    ->  Answer = 1
    ;   Answer = 0
    ).

%!  is_guess(+Handle, +Template, -Answer:integer) is det.
%
%   Answer is 1 if a secret may decide which fillings are legal, so that trying them would give it away.

is_guess(Handle, Text, Answer) :-
    dialogue(Handle, _, Game),
    parse_move(Text, move(_, Written, _)),
    (   member_game(Game, Member),
        Member:secretly_limited(Locution),
        member(Name-_, Written),
        Member:locution(Name, _, Locution, _)
    ->  Answer = 1
    ;   Answer = 0
    ).

%!  arranged_move(+Handle, +Move, -Fields:list) is det.
%
%   Fields are those of the move, with its locutions in the order that the game asks for.

arranged_move(Handle, Text, Fields) :-
    dialogue(Handle, _, Game),
    parse_move(Text, move(Speaker, Given, Target)),
    maplist(ranked(Game), Given, Ranked),
    keysort(Ranked, Sorted),
    pairs_values(Sorted, Written),
    move_fields(move(Speaker, Written, Target), Fields).

ranked(Game, Name-Contents, Rank-(Name-Contents)) :-
    ( member_game(Game, Member), Member:slot(Name, Slot) -> Rank = Slot ; Rank = 0 ).

%!  shown_steps(+Handle, +Held:list, +Aims:list, -Conditionals:list) is det.
%
%   Each conditional leads from some of Held to one of Aims, by one of the game's inference forms. All are texts.

shown_steps(Handle, HeldTexts, AimTexts, Texts) :-
    dialogue(Handle, _, Game),
    (   member_game(Game, Member),
        Member:uses(immediate_consequence)
    ->  maplist(parse_content, HeldTexts, Held),
        maplist(parse_content, AimTexts, Aims),
        findall(Set-Aim-(Grounds -> Aim),
                (   member(Aim, Aims),
                    Member:inference(Premises, Aim),
                    all_held(Premises, Held),
                    once(conjunction(Grounds, Premises)),
                    sort(Premises, Set)
                ),
                Found),
        sort(1, @<, Found, Distinct),
        pairs_values(Distinct, Conditionals),
        contents_texts(Conditionals, Texts)
    ;   Texts = []
    ).

% A premise that has a form goes first, since it settles the others.
all_held(Premises, Held) :-
    partition(nonvar, Premises, Formed, Open),
    append(Formed, Open, Ordered),
    maplist(held_in(Held), Ordered).

held_in(Held, Premise) :-
    member(Premise, Held).
