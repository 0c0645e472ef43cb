:- module(disputatio_refusals,
          [ refusal/4,
            broken_rule/3,
            without_secrets/3,
            obligations/2,
            later_obligations/2
          ]).
:- use_module(library(lists), [append/3, list_to_set/2, member/2]).
:- autoload(library(occurs), [sub_var/2]).
:- use_module('../syntax/printer', [content_text/2, locution_text/2, message/2]).
:- use_module(audience, [may_be_hidden/2, seen_record/4]).
:- use_module(context, [game/2, speaker/2, with_move/4]).
:- use_module(duties, [postponed_demand/4]).
:- use_module(history, [played/4, previous/3]).
:- use_module(listing, [demanded_reply/3, structural_reply/3, written/3]).
:- use_module(players, [known_speaker/3, next_player/3, player/2]).
:- use_module(referee, [may_speak/1, open_demand/3]).
:- use_module(runs, [ended_by/2]).
:- use_module(sorts, [of_sort/3, sort_words/2]).
:- use_module(state, [peeked/1, value/3]).

/** <module> Putting a refusal into words */

%!  refusal(+Open, +Move, +Violations, -Refusal:list) is det.
%
%   Refusal is [Broken, Owed]. Broken holds [Rule, Message] lists, and Owed is as for obligations/2. A message is as
%   message/2 gives it.

refusal(Open, Move, Violations, [Broken, Owed]) :-
    (   near_miss(Open, Move, Used, Meant)
    ->  Hint = [" Names keep their letter case: ", value(Used), " is not ", value(Meant), "."]
    ;   Hint = []
    ),
    worded(Violations, Open, Move, Hint, Worded),
    ( Worded = [_] -> Broken = Worded ; list_to_set(Worded, Broken) ),
    (   Move = move(_, [_, _|_], _)
    ->  obligations(Open, Violations, Owed)
    ;   obligations(Open, all, Owed)
    ).

worded([], _, _, _, []).
worded([Violation|Violations], Open, Move, Hint, [[Rule, Message]|Worded]) :-
    (   Violation = basic(Check, Details)
    ->  game(Open, Game),
        broken_rule(Violation, Game, Rule),
        once(basic_message(Check, Details, Open, Move, Shown))
    ;   arg(1, Violation, Rule),
        arg(2, Violation, Sentence),
        ( peeked(Open) -> without_secrets(Sentence, Move, Told) ; Told = Sentence ),
        with_locutions(Told, Move, Shown)
    ),
    ( Hint == [] -> Parts = Shown ; append(Shown, Hint, Parts) ),
    message(Parts, Message),
    worded(Violations, Open, Move, [], Worded).

% A rule about any locution may name the one that it refuses.
with_locutions([], _, []).
with_locutions([Part|Parts], Move, [Shown|More]) :-
    (   Part = value(Value),
        callable(Value),
        Value =.. [Name|Contents],
        Move = move(_, Written, _),
        member(Locution, Written),
        Locution == Name-Contents
    ->  Shown = said([Locution])
    ;   Shown = Part
    ),
    with_locutions(Parts, Move, More).

%!  broken_rule(+Violation, +Game, -Id) is det.

broken_rule(Violation, Game, Rule) :-
    (   Violation = basic(Check, Details)
    ->  ( Details = by(Id) -> Rule = Id ; Game:basic(Check, Id) -> Rule = Id ; Rule = Check )
    ;   arg(1, Violation, Rule)
    ).

%!  without_secrets(+Sentence, +Move, -Shown) is det.
%
%   Shown has a hole for each value that is not in the move itself.

without_secrets(Sentence, Move, Shown) :-
    findall(Part,
            (   member(Original, Sentence),
                (   Original = value(Content),
                    \+ sub_var(Content, Move)
                ->  Part = value(_)
                ;   Part = Original
                )
            ),
            Shown).

basic_message(speaker, _, Open, move(Speaker, _, _), [Speaker, " is not a player here. The players are "|Names]) :-
    once(findnsols(9, Player, player(Open, Player), Players)),
    some(Players, Names).
basic_message(ended, _, _, _, ["The dialogue has ended."]).
basic_message(turn, Player, _, move(Speaker, _, _), [Text]) :-
    atomics_to_string(["It is ", Player, "'s turn, not ", Speaker, "'s."], Text).
basic_message(length, 1, Open, _, ["A move has one locution"|Exceptions]) :-
    game(Open, Game),
    findall(Part,
            (   Game:compound_move(Locutions, Open, _),
                written(Locutions, Open, Written),
                member(Part, [", or is ", said(Written)])
            ),
            Exceptions, ["."]).
basic_message(length, Most, _, _, ["A move has at most ", Most, " locutions."]).
basic_message(theory, Why, _, _, Why).
basic_message(locution, Name-Contents, Open, move(_, Written, Target), Parts) :-
    game(Open, Game),
    Game:locution(Name, Contents, _, Sorts),
    member(player-Named, Sorts),
    \+ ( atomic(Named), Named \== [], known_speaker(Open, Named, _) ),
    basic_message(speaker, _, Open, move(value(Named), Written, Target), Parts).
basic_message(locution, Name-Contents, Open, _, [typed(Start, "In that move, "), Shown, " must be "|Wanted]) :-
    game(Open, Game),
    Game:locution(Name, Contents, _, Sorts),
    member(Sort-Content, Sorts),
    \+ memberchk(Sort, [formula, formulas, argument, player]),
    \+ of_sort(Sort, Content, Open),
    atomics_to_string(["In ", Name, ", "], Start),
    content_text(Content, Whole),
    (   sub_string(Whole, 0, 60, After, Opening),
        After > 3
    ->  string_concat(Opening, "...", Cut),
        Shown = typed(Cut, "what you gave")
    ;   is_list(Content)
    ->  Shown = typed(Whole, "what you gave")
    ;   Shown = value(Content)
    ),
    (   Sort = one_of(Choices)
    ->  findall(Part, ( member(Choice, Choices), member(Part, [", ", value(Choice)]) ), [_|Listed], ["."]),
        Wanted = ["one of "|Listed]
    ;   sort_words(Sort, Words),
        Wanted = [Words, "."]
    ).
basic_message(locution, Name-Contents, Open, _, [typed(Text, Words)]) :-
    game(Open, Game),
    locution_text(Name-Contents, Said),
    (   Game:form(Name, _)
    ->  Format = "~w does not have the form ~w.",
        Words = "That move does not take such content.",
        findall(Form, Game:form(Name, Form), Found),
        atomic_list_concat(Found, ' or ', Forms)
    ;   Format = "~w is not a locution here. There are ~w.",
        Words = "There is no such move here.",
        findall(Form, Game:form(_, Form), Found),
        atomic_list_concat(Found, ', ', Forms)
    ),
    format(string(Text), Format, [Said, Forms]).
basic_message(reply, _, Open, move(_, Written, Target), Parts) :-
    game(Open, Game),
    (   \+ Game:uses(replies)
    ->  format(string(Advice), ": leave out @~d.", [Target]),
        Parts = ["Moves in this game do not name a move that they reply to", typed(Advice, ".")]
    ;   Target == 0
    ->  Parts = [ said(Written), " must name the move that it replies to",
                  typed(", with @ and that move's number.", ".")
                ]
    ;   once(played(Open, Target, _, _))
    ->  speaker(Open, Speaker),
        seen_record(Open, Speaker, Target, record(_, Answered, _, _, _, _, _, _)),
        reply_texts(structural_reply(Open, Target), Texts),
        findall(said_text(Text), member(Text, Texts), Replies),
        ( Replies == [] -> End = [", which takes none."] ; End = [". The replies to it are "|Listed], some(Replies, Listed) ),
        Parts = [said(Written), " is no reply to move ", Target, ", ", said(Answered)|End]
    ;   Parts = ["There is no move ", Target, " to reply to here."]
    ).

% The first few items, with commas between them and a full stop after them.
some(Items, Parts) :-
    ( Items = [A, B, C, D, E, F, G, H, _|_] -> Shown = [A, B, C, D, E, F, G, H, "and others"] ; Shown = Items ),
    findall(Part, ( member(Item, Shown), member(Part, [", ", Item]) ), [_|Parts], ["."]).

reply_texts(Generator, Texts) :-
    findall(Text, ( call(Generator, Locution), locution_text(Locution, Text) ), Found),
    list_to_set(Found, Texts).

%!  obligations(+Open, -Owed:list) is det.
%
%   Owed holds [Rule, Message|Replies] for each demand on the speaker.

obligations(Open, Owed) :-
    obligations(Open, all, Owed).

obligations(Open, Unmet, Owed) :-
    with_move(Open, 0, unknown, Context),
    (   catch(findall(Demand-Sentence, open_demand(Context, Demand, Sentence), Demands), undecided, fail),
        Demands \== [],
        may_speak(Open)
    ->  findall([Rule, Message|Replies],
                (   member(Demand-Sentence, Demands),
                    arg(1, Demand, Rule),
                    ( Unmet == all -> true ; memberchk(owed(Rule, Sentence), Unmet) ),
                    message(Sentence, Message),
                    reply_texts(demanded_reply(Open, Demand), Replies)
                ),
                Owed)
    ;   Owed = []
    ).

%!  later_obligations(+Open, -Owed:list) is det.
%
%   Owed holds [When, Rule, Message|Replies] for each reply that the speaker owes, but may still put off.

later_obligations(Open, Owed) :-
    findall([Time, Rule, Message|Replies],
            (   \+ ended_by(Open, _),
                postponed_demand(Open, Demand, When, Sentence),
                arg(1, Demand, Rule),
                content_text(When, Time),
                message(Sentence, Message),
                reply_texts(demanded_reply(Open, Demand), Replies)
            ),
            Owed).

% A name in the move differs only in letter case from one in the last move, in the move replied to, or
% (in lower case or capitalised) in a public store of the speaker's, of the next player's or shared.
near_miss(Open, move(_, Written, Target), Used, Meant) :-
    member(_-Contents, Written),
    name_in(Contents, Used),
    downcase_atom(Used, Folded),
    (   ( previous(Open, _, Locution) ; played(Open, Target, _, Locution) ),
        \+ may_be_hidden(Open, Locution),
        Locution =.. [_|Earlier],
        name_in(Earlier, Meant),
        Meant \== Used,
        downcase_atom(Meant, Folded)
    ;   respelled(Used, Folded, Meant),
        stored(Open, Meant),
        \+ stored(Open, Used)
    ),
    !.

name_in(Term, Name) :-
    (   atom(Term)
    ->  Name = Term
    ;   compound(Term),
        arg(_, Term, Argument),
        name_in(Argument, Name)
    ).

respelled(Used, Folded, Other) :-
    (   Folded \== Used
    ->  Other = Folded
    ;   sub_atom(Used, 0, 1, _, First),
        sub_atom(Used, 1, _, 0, Rest),
        upcase_atom(First, Capital),
        atom_concat(Capital, Rest, Other)
    ).

stored(Open, Name) :-
    game(Open, Game),
    Game:store(_, _, store(Store, _, public)),
    speaker(Open, Speaker),
    ( Owner = Speaker ; next_player(Open, Speaker, Owner) ; Owner = [] ),
    value(Open, item(Store, Owner, Name), _),
    !.
