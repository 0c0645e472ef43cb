:- module(disputatio_facts,
          [ read_facts/3,
            read_entries/2,
            check_readable/2
          ]).
:- use_module('../limits', [limit/2]).
:- use_module('../logic/numbers', [calculated/2]).
:- use_module('../problems', [problem/1, problem/3]).
:- use_module(parser, [check_nesting/1]).
:- use_module(tokens, [composed/2, name_term/2]).

/** <module> Reading a file of facts as data

Nothing is run or expanded. Formulas come out as the parser gives them: quoted text is a name, and
`C since Ps by R` is since(C, Ps, R), with a fresh variable for R where there is no `by`.
*/

:- op(200, fy, disputatio_fact_operators:(~)).
:- op(610, xfy, disputatio_fact_operators:(&)).
:- op(1001, xfy, disputatio_fact_operators:('|')).
:- op(1060, xfx, disputatio_fact_operators:since).
:- op(1070, xfx, disputatio_fact_operators:by).
:- op(1080, xfx, disputatio_fact_operators:if).
% Prolog's declaration words, such as `table` and `public`, are ordinary names here.
:- forall(current_op(1150, fx, Name), op(0, fx, disputatio_fact_operators:Name)).
:- set_module(disputatio_fact_operators:base(system)).
:- set_prolog_flag(disputatio_fact_operators:double_quotes, atom).
:- set_prolog_flag(disputatio_fact_operators:back_quotes, string).

%!  read_facts(+Text, +Source, -Facts:list) is det.
%
%   Facts holds fact(Term, Line, VariableNames) for each clause. Throws at the first that is unreadable.

read_facts(Text, Source, Facts) :-
    read_entries(Text, Facts),
    (   memberchk(unreadable(Kind, Line, Cause), Facts)
    ->  problem(Kind, Source:Line, Cause)
    ;   true
    ).

%!  check_readable(+Text, -Nothing) is det.

check_readable(Text, []) :-
    read_facts(Text, '', _).

%!  read_entries(+Text, -Entries:list) is det.
%
%   As read_facts/3, but goes on after an error, with unreadable(Kind, Line, Cause) in the clause's place.

read_entries(Text, Entries) :-
    janus:py_call('disputatio.solvers.respelling':respaced(Text), Spaced, [py_string_as(string)]),
    (   setup_call_cleanup(open_string(Spaced, Raw), overfull(Raw, Cause, Line), close(Raw))
    ->  Entries = [unreadable(limit, Line, Cause)]
    ;   with_capital_functors(setup_call_cleanup(open_string(Spaced, Stream), entries(Stream, Entries), close(Stream)))
    ).

% A word before a bracket is a name, as in Bird(tweety), since it could not be a variable.
with_capital_functors(Goal) :-
    current_prolog_flag(allow_variable_name_as_functor, Before),
    setup_call_cleanup(set_prolog_flag(allow_variable_name_as_functor, true), once(Goal),
                       set_prolog_flag(allow_variable_name_as_functor, Before)).

% read_term/3 recurses in C at each bracket, and would crash the process on a deep enough fact. Its
% time also grows with the square of a number's length.
overfull(Stream, Cause, Line) :-
    limit(fact_brackets, Most),
    limit(fact_characters, Longest),
    repeat,
    (   at_end_of_stream(Stream)
    ->  !,
        fail
    ;   catch('$raw_read'(Stream, Clause), error(syntax_error(_), _), fail),
        atom_length(Clause, Length),
        Length > Most,
        (   Length > Longest
        ->  Cause = too_long(Longest)
        ;   split_string(Clause, "([{", "", Pieces),
            length(Pieces, Count),
            Count > Most,
            Cause = too_many_brackets(Most)
        )
    ->  !,
        line_count(Stream, Line)
    ).

entries(Stream, Entries) :-
    catch(entry(Stream, Entry), error(Error, Context), unreadable(Error, Context, Stream, Entry)),
    (   Entry == end
    ->  Entries = []
    ;   Entries = [Entry|More],
        entries(Stream, More)
    ).

entry(Stream, Entry) :-
    character_count(Stream, Start),
    read_options(Quotations, Position, Names, Options),
    read_term(Stream, Term, Options),
    character_count(Stream, End),
    (   Term == end_of_file,
        at_end_of_stream(Stream)
    ->  Entry = end
    ;   stream_position_data(line_count, Position, Line),
        Length is End - Start,
        catch(( plain_fact(Term, Quotations, Length, Fact), Entry = fact(Fact, Line, Names) ),
              disputatio(Kind, _, Cause),
              Entry = unreadable(Kind, Line, Cause))
    ).

% Asking for the quasi quotations is what keeps them from being run.
read_options(Quotations, Position, Names,
             [ module(disputatio_fact_operators), quasi_quotations(Quotations), term_position(Position),
               variable_names(Names)
             ]).

unreadable(Error, Context, Stream, unreadable(Kind, Line, Cause)) :-
    (   Context = stream(_, Line, _, _),
        Line > 0
    ->  true
    ;   line_count(Stream, Line)
    ),
    (   Error = syntax_error(What)
    ->  Kind = input, Cause = fact_syntax(What)
    ;   ( Error = resource_error(_) ; Error = python_error(_, _) )
    ->  throw(error(Error, Context))
    ;   Kind = input, Cause = fact_syntax(illegal_term)
    ).

plain_fact(Term, Quotations, Length, Fact) :-
    ( Quotations == [] -> true ; problem(not_plain_data("A quasi quotation")) ),
    ( compound(Term), compound_name_arity(Term, '.', 2) -> problem(fact_syntax(run_together)) ; true ),
    ( Length < 200 -> true ; check_nesting(Term) ),
    plain(Term, Fact).

plain(Term, Plain) :-
    (   atom(Term)
    ->  composed(Term, Text),
        name_term(Text, Plain)
    ;   ( var(Term) ; Term == [] ; integer(Term) )
    ->  Plain = Term
    ;   Term = [Head|Tail]
    ->  Plain = [PlainHead|PlainTail],
        plain(Head, PlainHead),
        plain(Tail, PlainTail)
    ;   compound(Term),
        compound_name_arguments(Term, Name, Arguments),
        atom(Name),
        Arguments \== []
    ->  plain(Arguments, PlainArguments),
        composed(Name, Functor),
        plain_compound(Functor, PlainArguments, Plain)
    ;   float(Term)
    ->  calculated(Plain, Term)
    ;   problem(not_plain_data("A dict, fraction, empty bracket or back-quoted text"))
    ).

plain_compound(Name, Arguments, Plain) :-
    (   Name == since
    ->  (   Arguments = [Conclusion, Premises]
        ->  Plain = since(Conclusion, Premises, _)
        ;   problem(reserved_name(since))
        )
    ;   Name == by,
        Arguments = [Argument, Rule],
        nonvar(Argument),
        Argument = since(_, _, Rule)
    ->  Plain = Argument
    ;   compound_name_arguments(Plain, Name, Arguments)
    ).

disputatio_problems:wording(fact_syntax(What), "Syntax error: ~w.", [Text]) :-
    (   syntax_advice(What, Text)
    ->  true
    ;   functor(What, Name, _),
        atomic_list_concat(Words, '_', Name),
        atomic_list_concat(Words, ' ', Text)
    ).
disputatio_problems:wording(too_many_brackets(Most),
    "The fact is nested too deeply or too long: the limit is ~D brackets.", [Most]).
disputatio_problems:wording(not_plain_data(What), "~w is not allowed in a file of facts.", [What]).

syntax_advice(operator_expected, "a comma, a full stop or quotation marks are missing").
syntax_advice(run_together, "a full stop needs a space or a new line after it").
syntax_advice(end_of_file, "the last fact has no full stop").
syntax_advice(end_of_file_in_quoted(_), "a quotation mark is never closed").
syntax_advice(cannot_start_term, "the brackets do not match, or something is missing").
syntax_advice(list_rest, "a disjunction in a list needs round brackets, as in [(a | b), c]").
syntax_advice(end_of_clause, "the fact ends too early").
