:- module(disputatio_outline,
          [ outline/2
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../kernel/meanings', [member_game/2]).
:- use_module('../kernel/players', [named_seats/2, range_words/3, seat_range/3]).
:- use_module('../language/forms', [reply_form/3]).
:- use_module('../language/scope', [default_store/3]).
:- use_module('../language/vocabulary', [long_form/3]).
:- use_module(phrases,
              [ condition_words/3, gapped_text/2, meaning_words/4, name_variables/2, numbered_text/3, rule_words/4,
                shown_text/2, term_words/2
              ]).

/** <module> All that a game's file says, as text in lists for Python to lay out */

%!  outline(+Game, -Outline:dict) is det.

outline(Game, Outline) :-
    findall(Key-Rows, ( section(Key), findall(Row, row(Key, Game, Row), Rows) ), Sections),
    dict_pairs(Outline, py, Sections).

section(Key) :-
    member(Key, [ title, parents, seats, turns, roles, stores, locutions, rules, replies, options, parameters,
                  readings, helpers, notes, parts, meanings, uses
                ]).

row(title, Game, [Name, Title, About, Purpose]) :-
    Game:title(Name, Heading),
    atom_string(Heading, Title),
    ( item(Game, declaration(_, about(Text))) -> atom_string(Text, About) ; About = "" ),
    ( item(Game, declaration(_, purpose(Purpose))) -> true ; Purpose = "" ).
row(parents, Game, Name) :-
    Game:source(extends, extends(Parent), _),
    atom_string(Parent, Name).
row(seats, Game, [Seats, Most, Words]) :-
    Game:seats(Seats, _),
    seat_range(Game, Least, Most),
    named_seats(Game, Named),
    length(Named, Count),
    atomic_list_concat(Named, ', ', Names),
    Fewest is Least - Count,
    Others is max(0, Most - Count),
    range_words(Fewest, Others, Range),
    (   Most == Count, Count > 0
    ->  Words = Names
    ;   Count == 0
    ->  Words = Range
    ;   format(string(Words), "~w, and ~w besides", [Names, Range])
    ).
row(turns, Game, [Order, Most]) :-
    Game:turns(Order, Most).
row(roles, Game, [Role, Holder]) :-
    item(Game, declaration(_, role(Role, Seat))),
    ( Seat == [] -> Holder = "" ; Holder = Seat ).
row(stores, Game, [Name, Owner, Structure, Visibility]) :-
    item(Game, declaration(_, store(Name, Owner, Structure, Visibility))),
    Visibility \== internal.
row(locutions, Game, [Name, Key, Form, Words, Reading, Sorts]) :-
    item(Game, declaration(_, locution(Declared, Sentence))),
    Declared =.. [Name|Contents],
    findall(Variable, ( member(Content, Contents), sorted(Content, Variable, _) ), Variables),
    findall(Text, ( member(Content, Contents), sorted(Content, _, Sort), term_words(Sort, Text) ), Sorts),
    Locution =.. [Name|Variables],
    locution_fields(Locution, Key, Form),
    shown_text(Sentence, Words),
    numbered_text(Sentence, Variables, Reading).
row(rules, Game, [Id, Kind, Key, Form, Sentence, Meaning, Discreet, Options, File, Line, Gapped]) :-
    Game:source(rule(Id), Rule, source(Fact, Names, File:Line)),
    name_variables(Rule, Names),
    Rule = rule(_, Body, Text),
    functor(Fact, Kind, _),
    rule_words(Body, Game-File, About, Meaning),
    ( deals_secret(Body, Game, File) -> Discreet = "at the start, a store is filled in secret" ; Discreet = Meaning ),
    ( About = about(Locution) -> locution_fields(Locution, Key, Form) ; Key = "", Form = "" ),
    shown_text(Text, Sentence),
    gapped_text(Text, Gapped),
    findall(Option, Game:optional(Id, Option), Options).
row(replies, Game, [ReplyKey, ReplyForm, TargetKey, TargetForm, Kind, Id, Condition]) :-
    Game:source(_, rule(Id, Body, _), source(_, Names, File:_)),
    name_variables(Body, Names),
    reply(Body, Reply, Target, Kind, If),
    locution_fields(Reply, ReplyKey, ReplyForm),
    locution_fields(Target, TargetKey, TargetForm),
    ( If == [] -> Condition = "" ; condition_words(If, Game-File, Condition) ).
row(meanings, Game, [Key, Form, Kind, Words]) :-
    Game:source(means(_), Fact, source(_, Names, File:_)),
    name_variables(Fact, Names),
    Fact = meaning(Locution, Meaning, If),
    locution_fields(Locution, Key, Form),
    functor(Meaning, Kind, _),
    meaning_words(Meaning, If, Game-File, Words).
row(uses, Game, [Store, Words]) :-
    Game:store(Store, _, store(Key, _, _)),
    (   Game:commitments(Key),
        Words = "It holds commitments."
    ;   item(Game, declaration(_, challenges_kept(Store, Item))),
        term_words(Item, Text),
        format(string(Words), "It keeps challenges as ~w.", [Text])
    ).
row(options, Game, [Name, Words]) :-
    Game:option(Name, Text),
    atom_string(Text, Words).
row(parameters, Game, [Name, Words, Required, Default, Choices, Takes]) :-
    Game:parameter(Name, Given, Text),
    atom_string(Text, Words),
    ( Given == required -> Required = 1 ; Required = 0 ),
    ( Given = default(Value) -> term_words(Value, Default) ; Default = "" ),
    findall(Choice, ( Game:choices(Name, Values), member(Each, Values), term_words(Each, Choice) ), Choices),
    once(takes(Game, Name, Takes)).
row(readings, Game, [Form, Words]) :-
    item(Game, declaration(_, reads(Term, Sentence))),
    term_words(Term, Form),
    shown_text(Sentence, Words).
row(helpers, Game, [Key, Words, Clauses]) :-
    Game:helper_name(Name, Arity),
    format(string(Key), "~w/~d", [Name, Arity]),
    (   Game:source(helper_words(Name/Arity), declaration(_, helper(_, Text)), _)
    ->  atom_string(Text, Words)
    ;   Words = ""
    ),
    findall(Clause, clause_words(Game, Name/Arity, Clause), Clauses).
row(notes, Game, [Id, Words]) :-
    item(Game, declaration(_, note(Id, Text))),
    atom_string(Text, Words).
row(notes, Game, [logic, "The logic is intuitionistic: ~~P is never taken for P."]) :-
    Game:intuitionistic.
row(parts, Game, [Name, Texts, Outline]) :-
    Game:part(Name, Inner, Settings),
    findall([Parameter, Text],
            ( member(Setting, Settings), term_words(Setting, Text), ( Setting = set(Parameter, _) -> true ; Parameter = "" ) ),
            Texts),
    outline(Inner, Outline).

% What a parameter takes is told by its default, or by that of a part from which it is inherited.
takes(Game, Name, Takes) :-
    (   member_game(Game, Member),
        Member:parameter(Name, default(Value), _),
        (   integer(Value)
        ->  Takes = integer
        ;   number(Value)
        ->  Takes = number
        ;   is_list(Value)
        ->  Takes = list
        ;   Takes = formula
        )
    ;   Takes = content
    ).

deals_secret(initially(_, Actions), Game, File) :-
    default_store(Game, File, Default),
    member(Action, Actions),
    long_form(Action, Default, add(_, Store, _)),
    \+ Game:store(Store, _, store(_, _, public)).

item(Game, Meaning) :-
    Game:source(_, Meaning, source(_, Names, _)),
    name_variables(Meaning, Names).

sorted(Content, Variable, Sort) :-
    ( nonvar(Content), Content = Variable:Sort -> true ; Variable = Content, Sort = formula ).

% Key is Name/Arity, `*` for any locution, or empty for none. A variable's name never starts in lower case.
locution_fields(Locution, Key, Form) :-
    (   Locution == []
    ->  Key = "", Form = ""
    ;   var(Locution)
    ->  Key = "*", Form = "anything"
    ;   term_words(Locution, Form),
        functor(Locution, Name, Arity),
        (   sub_atom(Name, 0, 1, _, First),
            char_type(First, prolog_var_start)
        ->  Key = "*"
        ;   format(string(Key), "~w/~d", [Name, Arity])
        )
    ).

reply(link(Kind, Reply, Target, If), Reply, Target, Kind, If).
reply(duty(due, Target, When, _, _, Replies), Reply, Target, Kind, If) :-
    reply(demand(Target, When, Replies), Reply, Target, Kind, If).
reply(demand(Target, When, Replies), Reply, Target, answer, If) :-
    nonvar(Target),
    member(Written, Replies),
    reply_form(Written, Reply, Own),
    ( When == [] -> If = Own ; If = [When, Own] ).

clause_words(Game, Indicator, Text) :-
    Game:source(helper(Indicator), Clause, source(_, Names, File:_)),
    name_variables(Clause, Names),
    Clause = clause(Head, Body),
    term_words(Head, Call),
    (   Body == []
    ->  Text = Call
    ;   condition_words(Body, Game-File, Conditions),
        atomics_to_string([Call, " if ", Conditions], Text)
    ).
