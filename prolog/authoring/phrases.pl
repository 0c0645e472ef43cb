:- module(disputatio_phrases,
          [ rule_words/4,
            condition_words/3,
            meaning_words/4,
            term_words/2,
            shown_text/2,
            gapped_text/2,
            numbered_text/3,
            name_variables/2
          ]).
:- use_module(library(apply), [maplist/2, maplist/3]).
:- use_module(library(lists), [list_to_set/2, member/2, nth0/3]).
:- use_module(library(occurs), [sub_term/2]).
:- use_module('../kernel/meanings', [meaning_form/2]).
:- use_module('../kernel/parts', [inner_game/3]).
:- use_module('../language/forms', [reply_form/3]).
:- use_module('../language/scope', [default_store/3]).
:- use_module('../language/vocabulary', [action/3, condition/6, long_form/3]).
:- use_module('../syntax/printer', [content_text/2]).

/** <module> What a rule's conditions and actions come to, in words

Every term here has been through name_variables/2. Game is Module-File: a compiled game, and the file that
the term comes from.
*/

%!  name_variables(?Term, +VariableNames) is det.
%
%   Bind each named variable to its name, and leave out the rule of an argument that was given none.

name_variables(Term, Names) :-
    maplist(name_variable, Names),
    without_rules(Term).

name_variable(Name=Variable) :-
    ignore(Variable = Name).

without_rules(Term) :-
    (   compound(Term)
    ->  ignore(Term = since(_, _, [])),
        compound_name_arguments(Term, _, Arguments),
        maplist(without_rules, Arguments)
    ;   true
    ).

%!  term_words(+Term, -Text:string) is det.

term_words(Term, Text) :-
    (   sub_term(Part, Term),
        beyond_content(Part)
    ->  copy_term(Term, Copy),
        term_variables(Copy, Anonymous),
        maplist(=('_'), Anonymous),
        format(string(Text), "~W", [Copy, [spacing(next_argument), module(disputatio_fact_operators)]])
    ;   content_text(Term, Text)
    ).

beyond_content(Term) :-
    compound(Term),
    (   Term = [_|_]
    ->  \+ is_list(Term)
    ;   functor(Term, Name, _),
        memberchk(Name, [+, -, *, /, //, mod, :])
    ).

%!  shown_text(+Sentence, -Text:string) is det.
%
%   A rule's sentence, with each placeholder standing for itself.

shown_text(Sentence, Text) :-
    filled(Sentence, placeholder_words, Text).

placeholder_words(Name, Words) :-
    ( memberchk(Name, ["speaker", "hearer"]) -> string_concat("the ", Name, Words) ; Words = Name ).

%!  gapped_text(+Sentence, -Text:string) is det.
%
%   A rule's sentence, with a gap for each variable. Among facts, a variable's name would pass for a player or a statement.
%   Where there are several variables, raised numbers in the gaps tell them apart.

gapped_text(Sentence, Text) :-
    split_string(Sentence, "{", "", [_|Pieces]),
    findall(Name, ( member(Piece, Pieces), split_string(Piece, "}", "", [Name, _|_]), placeholder_words(Name, Name) ), Found),
    list_to_set(Found, Names),
    filled(Sentence, placeholder_gap(Names), Text).

placeholder_gap(Names, Name, Words) :-
    (   Names = [_, _|_],
        nth0(Place, Names, Name),
        sub_string("\u00b9\u00b2\u00b3\u2074\u2075\u2076", Place, 1, _, Raised)
    ->  atomics_to_string(["(\u2026", Raised, ")"], Words)
    ;   memberchk(Name, Names)
    ->  Words = "(\u2026)"
    ;   placeholder_words(Name, Words)
    ).

%!  numbered_text(+Sentence, +Variables:list, -Text:string) is det.
%
%   A locution's words, with {0} for its first content, {1} for its second, and so on.

numbered_text(Sentence, Variables, Text) :-
    filled(Sentence, placeholder_number(Variables), Text).

placeholder_number(Variables, Name, Words) :-
    (   nth0(Index, Variables, Variable),
        nonvar(Variable),
        atom_string(Variable, Name)
    ->  format(string(Words), "{~d}", [Index])
    ;   placeholder_words(Name, Words)
    ).

filled(Template, Lookup, Text) :-
    split_string(Template, "{", "", [Start|Pieces]),
    maplist(filled_piece(Lookup), Pieces, Filled),
    atomics_to_string([Start|Filled], Text).

filled_piece(Lookup, Piece, Text) :-
    (   once(sub_string(Piece, Length, 1, After, "}"))
    ->  sub_string(Piece, 0, Length, _, Name),
        sub_string(Piece, _, After, 0, Rest),
        call(Lookup, Name, Words),
        string_concat(Words, Rest, Text)
    ;   string_concat("{", Piece, Text)
    ).

%!  rule_words(+Body, +Game, -Locution, -Text:string) is det.
%
%   Body is as forms.pl gives it. Locution is about(L) for a rule on what is said, and otherwise `none`.

rule_words(Body, Game, Locution, Text) :-
    once(phrase(rule(Body, Game, Locution), Pieces)),
    atomics_to_string(Pieces, Text).

%!  condition_words(+Conditions, +Game, -Text:string) is det.

condition_words(Conditions, Game, Text) :-
    once(phrase(conditions(Conditions, Game), Pieces)),
    atomics_to_string(Pieces, Text).

%!  meaning_words(+Meaning, +If, +Game, -Text:string) is det.

meaning_words(Meaning, If, Game, Text) :-
    meaning_form(Meaning, Words),
    filled(Words, content_words(Meaning), Act),
    once(phrase(( [Act], after(" if ", If, Game) ), Pieces)),
    atomics_to_string(Pieces, Text).

content_words(Meaning, Digits, Text) :-
    number_string(Index, Digits),
    arg(Index, Meaning, Content),
    term_words(Content, Text).

rule(forbid(L, If), Game, about(L)) --> ["illegal"], after(" if ", If, Game).
rule(require(L, If, Then), Game, about(L)) --> before("where ", If, Game), ["legal only if "], conditions(Then, Game).
rule(demand(L, If, Replies), Game, About) -->
    (   { var(L) }
    ->  { About = none }, ( { If == [move(1)] } -> ["the first"] ; before("if ", If, Game), ["the"] )
    ;   { About = about(L) }, before("if ", If, Game), ["the next"]
    ),
    ( { Replies == [] } -> [" move cannot be made"] ; [" move must contain "], joined(Replies, reply(Game), ", or ") ).
rule(duty(Kind, L, If, Who, When, Replies), Game, about(L)) -->
    before("if ", If, Game), player(Who), ( { Kind == due } -> [" must say "] ; [" may not say "] ),
    joined(Replies, reply(Game), ", or "), timing(When, Kind).
rule(sanction(Rules, If, Actions), Game, none) -->
    ["when a move that breaks "], joined(Rules, term, " or "), [" is played, "], change(If, Actions, Game).
rule(effect(L, If, Actions), Game, about(L)) --> change(If, Actions, Game).
rule(initially(If, Actions), Game, none) --> ["at the start, "], change(If, Actions, Game).
rule(after(If, Actions), Game, none) --> ["after each move, "], change(If, Actions, Game).
rule(ensure(If, Then), Game, none) -->
    before("where ", If, Game), ["a move is legal only if afterwards "], conditions(Then, Game).
rule(turn(Who, If), Game, none) --> player(Who), [" may speak"], after(" if ", If, Game).
rule(hide(What, L, Audience, If), Game, none) -->
    ["only the speaker"], audience(Audience), [" may see "], ( { What == contents } -> ["the contents of "] ; [] ),
    locution(L), after(" for as long as ", If, Game).
rule(compound(Locutions), _, none) --> joined(Locutions, term, " + "), [" may be one move"].
rule(order(Slots), _, none) --> ["a move has "], joined(Slots, slot, ", then ").
rule(basic(Checks), _, none) --> ["every game's own checks on "], joined(Checks, term, ", ").
rule(entry(If), Game, none) --> ["the game can start"], after(" only if ", If, Game).
rule(ends(If), Game, none) --> ["the game ends"], after(" when ", If, Game).
rule(wins(Who, If), Game, none) --> player(Who), [" wins"], after(" if ", If, Game).
rule(wins_together(Who, If), Game, none) --> player(Who), [" wins, with any others for whom this holds"], after(", if ", If, Game).
rule(payoff(Who, Sum, If), Game, none) -->
    ( { var(Who) } -> ["each player"] ; player(Who) ), [" gets "], term(Sum), after(" if ", If, Game).
rule(deadline(Seat, L, Sum, If), Game, about(L)) -->
    player(Seat), [" says it after "], term(Sum), [" seconds"], after(", counted while ", If, Game).
rule(outcome(Value, If), Game, none) --> ["the outcome is "], term(Value), after(" if ", If, Game).
rule(link(Kind, L, Target, If), Game, about(L)) --> link(Kind, Target), after(" if ", If, Game).
rule(relevance(Strength), _, none) --> ["each reply must be relevant in the ", Strength, " sense"].
rule(inference(Premises, Conclusion), _, none) --> term(Conclusion), [" follows at once from "], joined(Premises, term, ", ").
rule(never(If), Game, none) -->
    (   { If = [not(Always)] }
    ->  ["it should always be that "], conditions(Always, Game)
    ;   ["it should never be that "], conditions(If, Game)
    ).
rule(goal(possibly, _, If), Game, none) --> ["it should be possible that "], conditions(If, Game).
rule(goal(eventually, _, If), Game, none) --> ["it should always come about that "], conditions(If, Game).
rule(goal(can_force, Who, If), Game, none) -->
    ( { var(Who) } -> ["each player "], term(Who) ; player(Who) ), [" should be able to force that "], conditions(If, Game).
rule(transition(Kind, From, To, If), Game, none) --> transition(Kind, From, To), after(" if ", If, Game).
rule(dismiss(Part, If), Game, none) --> term(Part), [" is ended"], after(" when ", If, Game).
rule(parallel(Members), _, none) --> joined(Members, term, ", "), [" are played side by side"].
rule(overlay(Part), _, none) --> term(Part), [" is played alongside, and its end ends the game"].

audience([]) --> [].
audience([Who|Others]) --> [" and "], player(Who), audience(Others).

timing(next, _) --> [", in their next move"].
timing(within(Count), _) --> [", in their next "], term(Count), [" moves"].
timing(at(Count), _) --> [", exactly "], term(Count), [" of their moves later"].
timing(by(Move), Kind) --> ( { Kind == due } -> [", by move "] ; [", up to move "] ), term(Move).
timing(ever, Kind) --> ( { Kind == due } -> [", at some time"] ; [", from then on"] ).

link(root, _) --> ["starts a tree"].
link(aside, _) --> ["replies to nothing"].
link(attack, Target) --> ["attacks "], locution(Target).
link(surrender, Target) --> ["surrenders to "], locution(Target).
link(partial_surrender, Target) --> ["partly surrenders to "], locution(Target).

transition(shift, From, To) --> ["play may shift from "], term(From), [" to "], term(To).
transition(embed, From, To) --> term(From), [" may wait while "], term(To), [" is played"].
transition(alongside, From, To) --> term(To), [" may start beside "], term(From).
transition(sequence, From, To) --> term(To), [" starts when "], term(From), [" ends"].

slot(Slot) --> ( { is_list(Slot) } -> joined(Slot, term, " or ") ; term(Slot) ).

reply(Game, Reply) -->
    { reply_form(Reply, Locution, If) },
    locution(Locution),
    after(" if ", If, Game).

change(If, Actions, Game) -->
    before("if ", If, Game),
    ( { Actions == [] } -> ["nothing changes"] ; joined(Actions, worded(action, Game), "; ") ).

before(Word, If, Game) --> ( { If == [] } -> [] ; [Word], conditions(If, Game), [", "] ).
after(Word, If, Game) --> ( { If == [] } -> [] ; [Word], conditions(If, Game) ).

joined([], _, _) --> [].
joined([Item|Items], Each, Separator) -->
    call(Each, Item),
    ( { Items == [] } -> [] ; [Separator], joined(Items, Each, Separator) ).

conditions(Conditions, Game) -->
    { phrase(conjuncts(Conditions), List) },
    ( { List == [] } -> ["true"] ; { List = [Only] } -> single(Game, Only) ; joined(List, operand(Game), " and ") ).

conjuncts(Conditions) -->
    (   { Conditions = [First|Rest] ; Conditions = (First, Rest) }
    ->  conjuncts(First),
        conjuncts(Rest)
    ;   ( { Conditions == [] ; Conditions == true } -> [] ; [Conditions] )
    ).

% Brackets go round whatever would run on into its neighbours.
operand(Game, Conditions) -->
    (   { phrase(conjuncts(Conditions), [Only]), \+ runs_on(Only) }
    ->  single(Game, Only)
    ;   ["("], conditions(Conditions, Game), [")"]
    ).

runs_on(Condition) :-
    functor(Condition, Name, Arity),
    memberchk(Name/Arity, [any/1, (;)/2, forall/2, all/3, count/3, in/2]).

single(Game, Condition) -->
    (   { Condition = (If -> Then ; Else) }
    ->  ["if "], conditions(If, Game), [" then "], conditions(Then, Game), [", and otherwise "], conditions(Else, Game)
    ;   { Condition = any(Branches) ; Condition = (Left ; Right), Branches = [Left, Right] }
    ->  ( { Branches == [] } -> ["false"] ; joined(Branches, operand(Game), " or ") )
    ;   { Condition = not(Inner) ; Condition = (\+ Inner) }
    ->  ["not ("], conditions(Inner, Game), [")"]
    ;   { Condition = forall(If, Then) }
    ->  ["whenever "], conditions(If, Game), [", "], conditions(Then, Game)
    ;   { Condition = all(Item, Inner, List) }
    ->  term(List), [" is every "], term(Item), [" such that "], conditions(Inner, Game)
    ;   { Condition = count(Item, Inner, Count) }
    ->  term(Count), [" is the number of "], term(Item), [" such that "], conditions(Inner, Game)
    ;   { Condition = in(Part, Inner), Game = Module-File, inner_game(Module, Part, InnerModule) }
    ->  ["in ", Part, ", "], conditions(Inner, InnerModule-File)
    ;   { Condition == stuck }
    ->  ["nobody has a legal move"]
    ;   worded(condition, Game, Condition)
    ).

% A helper has no words in the vocabulary, and stands as it is called.
worded(Kind, Game, Written) -->
    { Game = Module-File,
      default_store(Module, File, Store),
      long_form(Written, Store, Long),
      functor(Long, Name, Arity),
      functor(Spec, Name, Arity)
    },
    (   { Kind == action -> action(Spec, _, Words) ; \+ Module:helper_name(Name, Arity), condition(Spec, _, _, _, _, Words) }
    ->  { filled(Words, argument_words(Spec, Long), Literal), smoothed(Literal, Text) },
        [Text]
    ;   term(Written)
    ).

argument_words(Spec, Long, Digits, Text) :-
    number_string(Index, Digits),
    arg(Index, Spec, Kind),
    arg(Index, Long, Argument),
    functor(Kind, Name, _),
    (   memberchk(Name, [owner, who, known, whom])
    ->  phrase(player(Argument), Pieces)
    ;   Name == locution
    ->  phrase(locution(Argument), Pieces)
    ;   phrase(term(Argument), Pieces)
    ),
    atomics_to_string(Pieces, Text).

smoothed(Text, Smooth) :-
    (   member(Rough-Better, ["shared's"-"the shared", ", in move _"-"", "move first"-"the first move"]),
        atomic_list_concat([Start, Next|Others], Rough, Text)
    ->  atomic_list_concat([Start, Next|Others], Better, Changed),
        smoothed(Changed, Smooth)
    ;   Smooth = Text
    ).

player(Who) -->
    (   { var(Who) }
    ->  ["someone"]
    ;   { memberchk(Who, [speaker, hearer]) }
    ->  ["the ", Who]
    ;   term(Who)
    ).

locution(Locution) --> ( { var(Locution) } -> ["anything"] ; term(Locution) ).

term(Term) --> { term_words(Term, Text) }, [Text].
