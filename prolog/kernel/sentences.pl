:- module(disputatio_sentences,
          [ recognised/4,
            recognised_contents/5,
            recognised_words/5,
            sees_variants/3,
            text_gist/2
          ]).
:- use_module(library(apply), [foldl/4, foldl/5, include/3, maplist/3, partition/4]).
:- use_module(library(assoc), [empty_assoc/1, get_assoc/3, put_assoc/4]).
:- use_module(library(lists), [member/2, nth1/3]).
:- use_module('../language/compiler', [game_store/3]).
:- use_module('../problems', [problem/1]).
:- use_module('../syntax/printer', [contents_texts/2]).
:- use_module('../syntax/tokens', [bare_name/1]).
:- use_module('../syntax/words', [content_words/4, without_stop/2]).
:- use_module(audience, [may_be_hidden/2, seen_record/4]).
:- use_module(context, [locutions/2]).
:- use_module(meanings, [member_game/2, played_context/3]).
:- use_module(memo, [memoized/3]).
:- use_module(players, [known_speaker/3]).
:- use_module(results, [final_context/3]).
:- use_module(runs, [announced/2]).
:- use_module(secrets, [has_secrets/1]).
:- use_module(state, [amend/3, logged/3, move_count/2, open_journal/3]).
:- autoload('../aspic/arguments', [theory_formula/2]).
:- autoload('../aspic/tables', [derived_table/4, theory/2]).

/** <module> Recognising a sentence that the dialogue already has

A sentence is a name that needs quotes. The gist of some content is a hash of its words, without their letter case,
spacing and closing full stop. A sentence in a new move stands for the content with the same gist, if its speaker
has seen one. Contents are filed by their gists only when a sentence is to be looked up, and as changes of the move
that brought them, so other dialogues pay nothing and undo forgets them.

  | gist(filed(N))              | the contents of move N, and of all before it, are filed                |
  | gist(of(Gist, Content, To)) | To is `all` if everyone has seen Content, and otherwise `some`         |
  | gist(seen(Content, Where))  | for `some`: it is in store(Owner), or in a move(N) that may be hidden  |
*/

%!  recognised(+State, +Game, +Typed, -Move) is det.
%
%   Move is the move Typed, with what each of its sentences stands for. Throws if that is in doubt.

recognised(State, Game, move(Speaker, Typed, Target), move(Speaker, Written, Target)) :-
    findall(Content, matched_content(Game, Typed, Content), Contents),
    (   meanings(State, Game, Speaker, Contents, Meant)
    ->  maplist(respelt_locution(Game, Meant), Typed, Written)
    ;   Written = Typed
    ).

%!  recognised_contents(+State, +Game, +Speaker, +Typed:list, -Contents:list) is det.
%
%   As recognised/4, for the contents from which Speaker's moves will be made.

recognised_contents(State, Game, Speaker, Typed, Contents) :-
    ( meanings(State, Game, Speaker, Typed, Meant) -> respelt(Meant, Typed, Contents) ; Contents = Typed ).

% Meant maps each sentence in Contents that stands for something else to that. Fails if none does.
meanings(State, Game, Speaker, Contents, Meant) :-
    findall(Name, name_in(Contents, Name), Names),
    partition(bare_name, Names, Bare, Sentences),
    Sentences = [_|_],
    witness(State, Game, Speaker, Witness),
    empty_assoc(None),
    foldl(first_spelling, Bare, None, Own),
    foldl(meaning(Witness), Sentences, Own-None, _-Meant),
    Meant \== None.

%!  recognised_words(+State, +Game, +Speaker, +Words:atom, -Content) is det.
%
%   Words are taken as a sentence, even if they are a single word.

recognised_words(State, Game, Speaker, Words, Content) :-
    witness(State, Game, Speaker, Witness),
    text_gist(Words, Gist),
    ( known(Witness, Gist, Words, Known) -> Content = Known ; Content = Words ).

%!  sees_variants(+State, +Game, +Viewer) is semidet.
%
%   Viewer, who may be the `referee(_)`, has seen a sentence and something else with its gist.

sees_variants(State, Game, Viewer) :-
    witness(State, Game, Viewer, Witness),
    trie_gen(State, gist(of(Gist, Sentence, To)), _),
    is_sentence(Sentence),
    once(( filed(Witness, Gist, Other, OtherTo), Other \== Sentence, has_seen(Witness, Other, OtherTo) )),
    has_seen(Witness, Sentence, To),
    !.

is_sentence(Name) :-
    atom(Name),
    \+ bare_name(Name).

name_in(Content, Name) :-
    (   atom(Content)
    ->  Name = Content
    ;   compound(Content),
        arg(_, Content, Part),
        name_in(Part, Name)
    ).

matched_content(Game, Written, Content) :-
    member(Name-Contents, Written),
    nth1(Place, Contents, Content),
    \+ is_kept(Game, Name-Contents, Place).

% Free speech is kept as it is typed, and a player's name has its own matching.
is_kept(Game, Name-Contents, Place) :-
    member_game(Game, Member),
    Member:locution(Name, Contents, _, Sorts),
    nth1(Place, Sorts, Sort-_),
    memberchk(Sort, [text, text(_), player]).

% Own holds the move's first spelling of each gist, and Meant is as for meanings/5.
meaning(Witness, Sentence, Own-Meant, MoreOwn-MoreMeant) :-
    text_gist(Sentence, Gist),
    (   (   has_rival(Witness, Gist, Sentence),
            known(Witness, Gist, Sentence, Content)
        ;   get_assoc(Gist, Own, Content)
        )
    ->  MoreOwn = Own
    ;   Content = Sentence,
        put_assoc(Gist, Own, Sentence, MoreOwn)
    ),
    ( Content == Sentence -> MoreMeant = Meant ; put_assoc(Sentence, Meant, Content, MoreMeant) ).

% Without one, there is no need to ask who has seen the sentence, which may stand in every secret ballot.
has_rival(Witness, Gist, Sentence) :-
    \+ \+ ( filed(Witness, Gist, Other, _), Other \== Sentence ).

first_spelling(Name, Own, More) :-
    text_gist(Name, Gist),
    ( get_assoc(Gist, Own, _) -> More = Own ; put_assoc(Gist, Own, Name, More) ).

respelt_locution(Game, Meant, Name-Typed, Name-Contents) :-
    foldl(respelt_content(Game, Meant, Name-Typed), Typed, Contents, 1, _).

respelt_content(Game, Meant, Locution, Typed, Content, Place, Next) :-
    ( is_kept(Game, Locution, Place) -> Content = Typed ; respelt(Meant, Typed, Content) ),
    Next is Place + 1.

respelt(Meant, Typed, Content) :-
    (   compound(Typed)
    ->  compound_name_arguments(Typed, Name, Parts),
        maplist(respelt(Meant), Parts, Respelt),
        compound_name_arguments(Content, Name, Respelt)
    ;   atom(Typed),
        get_assoc(Typed, Meant, Known)
    ->  Content = Known
    ;   Content = Typed
    ).

% An exact spelling wins, and then exactly the words that are shown.
known(Witness, Gist, Typed, Content) :-
    findall(Each-To, filed(Witness, Gist, Each, To), Filed),
    findall(Each, ( member(Each-To, Filed), has_seen(Witness, Each, To) ), Seen),
    sort(Seen, Known),
    (   memberchk(Typed, Known)
    ->  Content = Typed
    ;   ( Known = [Content] ; include(is_shown_as(Witness, Typed), Known, [Content]) )
    ->  true
    ;   Known \== [],
        contents_texts([Typed|Known], [Text|Texts]),
        problem(ambiguous_sentence(Text, Texts))
    ).

is_shown_as(witness(_, Reader, _), Typed, Content) :-
    shown(Reader, Content, Text),
    atom_string(Typed, Text).

filed(witness(State, _-Theory, _), Gist, Content, To) :-
    (   trie_gen(State, gist(of(Gist, Content, To)), _)
    ;   Theory \== none,
        theory(Theory, Tables),
        derived_table(Tables, gists, file_theory(Theory), Table),
        trie_gen(Table, Gist-Content, To)
    ).

has_seen(witness(State, Game-_, Given), Content, To) :-
    (   ( To == all ; Given = referee(_) )
    ->  true
    ;   final_context(State, Game, Reading),
        ( Given \== [], known_speaker(Reading, Given, Player) -> Viewer = Player ; Viewer = Given ),
        once(is_secretly_shown(State, Game, Reading, Viewer, Content))
    ).

is_secretly_shown(State, Game, Reading, Viewer, Content) :-
    (   trie_lookup(State, gist(seen(Content, store(Viewer))), _)
    ;   findall(Number, trie_gen(State, gist(seen(Content, move(Number))), _), Numbers),
        member(Number, Numbers),
        seen_record(Reading, Viewer, Number, record(_, Written, _, _, _, _, _, _)),
        matched_content(Game, Written, Said),
        part(Said, Content)
    ).

% A witness is someone who looks sentences up, in a state whose contents are all filed.
witness(State, Game, Viewer, witness(State, Game-Theory, Viewer)) :-
    move_count(State, Count),
    ( trie_lookup(State, theory, Handle) -> Theory = Handle ; Theory = none ),
    first_unfiled(State, Count, First),
    open_journal(State, judging, Journal),
    forall(between(First, Count, Number), file_move(State, at(Journal), Game-Theory, Number)).

first_unfiled(State, Number, First) :-
    (   ( Number < 0 ; trie_lookup(State, gist(filed(Number)), _) )
    ->  First is Number + 1
    ;   Before is Number - 1,
        first_unfiled(State, Before, First)
    ).

file_move(State, Reading, Reader, Number) :-
    Reader = Game-_,
    findall(Whole-Where, brought(Number, State, Reading, Game, Whole, Where), Brought),
    sort(Brought, Wholes),
    findall(Content-Where, ( member(Whole-Where, Wholes), part(Whole, Content) ), Found),
    sort(Found, Distinct),
    findall(gist(Key)-true,
            (   member(Content-Where, Distinct),
                content_gist(Reader, Content, Gist),
                (   Where == everywhere
                ->  Key = of(Gist, Content, all)
                ;   ( Key = of(Gist, Content, some) ; Key = seen(Content, Where) )
                )
            ;   Key = filed(Number)
            ),
            Entries),
    amend(State, Number, Entries).

brought(0, State, _, Game, Content, everywhere) :-
    (   trie_gen(State, parameter(0, Name), Content),
        announced(Game, Name)
    ;   Game:serial(Serial),
        memoized(sentences(Serial), Contents, game_contents(Game, Contents)),
        member(Content, Contents)
    ).
brought(Number, State, Reading, Game, Content, Where) :-
    Number > 0,
    trie_lookup(State, move(Number), record(_, Written, _, _, _, _, _, _)),
    played_context(Reading, Number, Context),
    locutions(Context, Locutions),
    ( member(Locution, Locutions), may_be_hidden(Context, Locution) -> Where = move(Number) ; Where = everywhere ),
    matched_content(Game, Written, Content).
brought(Number, State, _, Game, Item, Where) :-
    logged(State, Number, new(item(Store, Owner, Item))),
    once(game_store(Game, _, store(Store, _, Visibility))),
    ( Visibility == (public) -> Where = everywhere ; Visibility == private, Owner \== [], Where = store(Owner) ).

% The choices that its locutions offer and, unless they may deal secrets, the sentences in its rules.
game_contents(Game, Contents) :-
    findall(Content,
            (   member_game(Game, Member),
                Member:declared(_, _, Sorts),
                member(one_of(Choices)-_, Sorts),
                member(Content, Choices)
            ;   \+ has_secrets(Game),
                member_game(Game, Member),
                ( Member:source(_, rule(_, Body, _), _) ; Member:source(_, clause(Head, If), _), Body = Head-If ),
                name_in(Body, Content),
                is_sentence(Content)
            ),
            Found),
    sort(Found, Contents).

file_theory(Theory, Table) :-
    forall(( theory_formula(Theory, Formula), part(Formula, Content), content_gist(none-Theory, Content, Gist) ),
           ignore(trie_insert(Table, Gist-Content, all))).

% Nobody retypes a formula of a hundred parts, and wording each part of a longer one would take the square of that.
part(Whole, Part) :-
    (   compound(Whole)
    ->  (   Whole \= [_|_],
            '$term_size'(Whole, 300, _),
            Part = Whole
        ;   arg(_, Whole, Argument),
            part(Argument, Part)
        )
    ;   atom(Whole),
        Part = Whole
    ).

% A name that the game reads in other words has two gists.
content_gist(Reader, Content, Gist) :-
    (   atom(Content),
        text_gist(Content, Gist)
    ;   shown(Reader, Content, Text),
        \+ ( atom(Content), atom_string(Content, Text) ),
        text_gist(Text, Gist)
    ).

shown(Reader, Content, Text) :-
    content_words(Content, alone, Reader, Pieces),
    findall(Words, ( member(Piece, Pieces), ( Piece = [Words|_] -> true ; Words = Piece ) ), Texts),
    atomics_to_string(Texts, Text).

%!  text_gist(+Text, -Gist:atom) is det.

text_gist(Text, Gist) :-
    folded(Text, Folded),
    normalize_space(string(Spaced), Folded),
    ( without_stop(Spaced, Shorter) -> normalize_space(string(Plain), Shorter) ; Plain = Spaced ),
    variant_sha1(Plain, Gist).

% Beyond ASCII, Prolog's letter case and spaces depend on the locale.
folded(Name, Folded) :-
    atom_string(Name, Text),
    string_bytes(Text, Bytes, utf8),
    (   string_length(Text, Length),
        length(Bytes, Length),
        string_lower("I", "i")
    ->  string_lower(Text, Folded)
    ;   janus:py_call('disputatio.dialogue.names':folded_sentence(Text), Folded)
    ).

disputatio_problems:wording(ambiguous_sentence(Typed, Known),
    "~w could mean ~w, which the dialogue keeps apart. Write the one that you mean exactly.", [Typed, Listed]) :-
    atomic_list_concat(Known, ' or ', Listed).
