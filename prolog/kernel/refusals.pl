:- module(disputatio_refusals,
          [ refusal/4,
            broken_rule/3,
            without_secrets/3,
            obligations/2,
            later_obligations/2
          ]).
:- use_module(library(lists), [list_to_set/2, member/2]).
:- autoload(library(occurs), [sub_var/2]).
:- use_module('../syntax/printer', [content_text/2, locution_text/2, sentence_text/2]).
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
%   Refusal is [Broken, Owed]. Broken holds [Rule, Message] lists, and Owed is as for obligations/2.

refusal(Open, Move, Violations, [Broken, Owed]) :-
    worded(Violations, Open, Move, [[Rule, Message]|Others]),
    (   near_miss(Open, Move, Used, Meant)
    ->  format(string(Hinted), "~w Names keep their letter case: ~w is not ~w.", [Message, Used, Meant])
    ;   Hinted = Message
    ),
    (   Others == []
    ->  Broken = [[Rule, Hinted]]
    ;   list_to_set([[Rule, Hinted]|Others], Broken)
    ),
    (   Move = move(_, [_, _|_], _)
    ->  obligations(Open, Violations, Owed)
    ;   obligations(Open, all, Owed)
    ).

worded([], _, _, []).
worded([Violation|Violations], Open, Move, [[Rule, Message]|Worded]) :-
    (   Violation = basic(Check, Details)
    ->  game(Open, Game),
        broken_rule(Violation, Game, Rule),
        once(basic_message(Check, Details, Open, Move, Format, Arguments)),
        format(string(Message), Format, Arguments)
    ;   arg(1, Violation, Rule),
        arg(2, Violation, Sentence),
        ( peeked(Open) -> without_secrets(Sentence, Move, Shown) ; Shown = Sentence ),
        sentence_text(Shown, Message)
    ),
    worded(Violations, Open, Move, Worded).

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

basic_message(speaker, _, Open, move(Speaker, _, _), "~w is not a player here. The players are ~w.",
              [Speaker, Names]) :-
    once(findnsols(9, Player, player(Open, Player), Players)),
    some(Players, Names).
basic_message(ended, _, _, _, "The dialogue has ended.", []).
basic_message(turn, Player, _, move(Speaker, _, _), "It is ~w's turn, not ~w's.", [Player, Speaker]).
basic_message(length, 1, Open, _, "A move has one locution~w.", [Exceptions]) :-
    game(Open, Game),
    findall(Text,
            ( Game:compound_move(Locutions, Open, _), written(Locutions, Open, Written), move_text(Written, Text) ),
            Compounds),
    atomic_list_concat([''|Compounds], ', or is ', Exceptions).
basic_message(length, Most, _, _, "A move has at most ~d locutions.", [Most]).
basic_message(theory, Why, _, _, "~w", [Why]).
basic_message(locution, Name-Contents, Open, Move, Format, Arguments) :-
    game(Open, Game),
    Game:locution(Name, Contents, _, Sorts),
    member(player-Named, Sorts),
    \+ ( atomic(Named), Named \== [], known_speaker(Open, Named, _) ),
    content_text(Named, Text),
    Move = move(_, Written, Target),
    basic_message(speaker, _, Open, move(Text, Written, Target), Format, Arguments).
basic_message(locution, Name-Contents, Open, _, "In ~w, ~w must be ~w.", [Name, Text, Words]) :-
    game(Open, Game),
    Game:locution(Name, Contents, _, Sorts),
    member(Sort-Content, Sorts),
    \+ memberchk(Sort, [formula, formulas, argument, player]),
    \+ of_sort(Sort, Content, Open),
    content_text(Content, Whole),
    ( sub_string(Whole, 0, 60, After, Start), After > 3 -> string_concat(Start, "...", Text) ; Text = Whole ),
    sort_words(Sort, Words).
basic_message(locution, Name-Contents, Open, _, Format, [Text, Forms]) :-
    game(Open, Game),
    locution_text(Name-Contents, Text),
    (   Game:form(Name, _)
    ->  Format = "~w does not have the form ~w.",
        findall(Form, Game:form(Name, Form), Found),
        atomic_list_concat(Found, ' or ', Forms)
    ;   Format = "~w is not a locution here. There are ~w.",
        findall(Form, Game:form(_, Form), Found),
        atomic_list_concat(Found, ', ', Forms)
    ).
basic_message(reply, _, Open, move(_, Written, Target), Format, Arguments) :-
    game(Open, Game),
    move_text(Written, Text),
    (   \+ Game:uses(replies)
    ->  Format = "Moves in this game do not name a move that they reply to: leave out @~d.",
        Arguments = [Target]
    ;   Target == 0
    ->  Format = "~w must name the move that it replies to, with @ and that move's number.",
        Arguments = [Text]
    ;   once(played(Open, Target, _, _))
    ->  speaker(Open, Speaker),
        seen_record(Open, Speaker, Target, record(_, Answered, _, _, _, _, _, _)),
        move_text(Answered, AnsweredText),
        reply_texts(structural_reply(Open, Target), Replies),
        (   Replies == []
        ->  Format = "~w is no reply to move ~d, ~w, which takes none.",
            Arguments = [Text, Target, AnsweredText]
        ;   Format = "~w is no reply to move ~d, ~w. The replies to it are ~w.",
            some(Replies, Listed),
            Arguments = [Text, Target, AnsweredText, Listed]
        )
    ;   Format = "There is no move ~d to reply to here.",
        Arguments = [Target]
    ).

move_text(Written, Text) :-
    findall(Piece, ( member(Locution, Written), locution_text(Locution, Piece) ), Pieces),
    atomic_list_concat(Pieces, ' + ', Text).

some(Items, Text) :-
    (   Items = [A, B, C, D, E, F, G, H, _|_]
    ->  atomic_list_concat([A, B, C, D, E, F, G, H, 'and others'], ', ', Text)
    ;   atomic_list_concat(Items, ', ', Text)
    ).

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
                    sentence_text(Sentence, Message),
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
                sentence_text(Sentence, Message),
                reply_texts(demanded_reply(Open, Demand), Replies)
            ),
            Owed).

% A name in the move differs only in letter case from one in the last move, in the move replied to, or
% (in lower case or capitalised) in a public store of the speaker's, of the next player's or shared.
near_miss(Open, move(_, Written, Target), UsedText, MeantText) :-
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
    !,
    content_text(Used, UsedText),
    content_text(Meant, MeantText).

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
