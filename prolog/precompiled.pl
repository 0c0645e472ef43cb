:- module(disputatio_precompiled,
          [ use_cache/3
          ]).

/** <module> Loading this package's files from compiled copies, which is several times as fast as reading them

A copy is made when a file is first loaded. Its seal stands for its bytes, SWI-Prolog's build and the state of all
the sources, so a copy that is stale or damaged is not loaded, but made again. Only built-in predicates are used
here, since a library would have to be read first.
*/

:- dynamic cache/3.

%!  use_cache(+Root, +Folder, +Sources:text) is det.
%
%   Keep copies of the files under Root in Folder. Sources differs whenever any of those files has changed.

use_cache(Root, Folder, Sources) :-
    findall(Value, ( build_flag(Flag), current_prolog_flag(Flag, Value) ), Build),
    variant_sha1(Sources-Build, Key),
    atom_concat(Root, /, Prefix),
    assertz(cache(Prefix, Folder, Key)).

build_flag(version).
build_flag(compiled_at).
build_flag(home).

% Every game needs these, and SWI-Prolog ships them as source.
cached_library(assoc).
cached_library(error).
cached_library(occurs).
cached_library(pairs).

:- multifile user:prolog_load_file/2.

% Where this fails, SWI-Prolog finds the file loaded and imports from it, or else reads the source.
user:prolog_load_file(Module:Spec, Options) :-
    cache(Prefix, Folder, Key),
    source(Spec, File),
    \+ ( output_option(_, Output), memberchk(Output, Options) ),
    (   atom_concat(Prefix, Relative, File)
    ->  true
    ;   file_base_name(File, Relative),
        file_name_extension(Name, pl, Relative),
        source(library(Name), File)
    ),
    % The mutex keeps another thread from taking a file that is half loaded for one that is loaded.
    sig_atomic(with_mutex(disputatio_precompiled, ignore(load(File, Relative, Folder, Key)))),
    % Plain imports are made here, which spares SWI-Prolog a second search for the file.
    Options = [if(not_loaded), must_be_module(true), imports(Imports)],
    is_list(Imports),
    \+ memberchk(_ as _, Imports),
    source_file_property(File, module(From)),
    import_all(Imports, From, Module).

import_all([], _, _).
import_all([Indicator|Indicators], From, Module) :-
    Module:import(From:Indicator),
    import_all(Indicators, From, Module).

% This runs for every import, and absolute_file_name/3 would be a third of the whole.
source(Spec, File) :-
    (   Spec = library(Name)
    ->  cached_library(Name),
        absolute_file_name(Spec, File, [file_type(prolog), access(read), file_errors(fail)])
    ;   atom(Spec),
        (   is_absolute_file_name(Spec)
        ->  Path = Spec
        ;   prolog_load_context(directory, Directory),
            atomic_list_concat([Directory, /, Spec], Path)
        ),
        file_name_extension(Path, pl, Given),
        absolute_file_name(Given, File)
    ).

load(File, Relative, Folder, Key) :-
    \+ source_file(File),
    exists_file(File),
    Options = [imports([]), encoding(utf8), optimise(true)],
    atomic_list_concat(Steps, /, Relative),
    atomic_list_concat(Steps, -, Name),
    atomic_list_concat([Folder, /, Name, '.qlf'], Copy),
    (   python(is_sealed(Copy, Key)),
        quietly(open(Copy, read, In, [type(binary)]))
    ->  call_cleanup(load_files(File, [stream(In), format(qlf)|Options]), close(In))
    ;   % Processes may do this at the same time, so each writes a file of its own and then renames it.
        current_prolog_flag(pid, Process),
        atomic_list_concat([Copy, Process], '.', Draft),
        python(has_room(Draft)),
        complaints(Before),
        output_option(Draft, Output),
        load_files(File, [Output|Options]),
        ( complaints(Before), python(seal(Draft, Copy, Key)) -> true ; quietly(delete_file(Draft)) )
    ).

% This is how qcompile/2 names its output, which it would put beside the source.
output_option(File, '$qlf'(File)).

complaints(Errors-Warnings) :-
    statistics(errors, Errors),
    statistics(warnings, Warnings).

% A cache that cannot be read or written is no fault, since the source is there.
quietly(Goal) :-
    catch(Goal, error(_, _), fail).

python(Call) :-
    quietly(janus:py_call('disputatio.solvers.cache':Call, @(true))).
