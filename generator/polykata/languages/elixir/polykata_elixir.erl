%% Elixir's side of the driver: polykata_language.erl describes each function.
-module(polykata_elixir).
-behaviour(polykata_language).

-export([modules/0, start/0, load/2, bind/4, snippet/3, build/2, view/3, inspect/1, describe/3]).
-export([origin/1]).

-define(UNOPTIMISED, [
    no_copt, no_bool_opt, no_share_opt, no_recv_opt, no_bsm_opt, no_ssa_opt, no_throw_opt, no_postopt
]).

%% Functions that the compiler writes, so a student must not be told to define them.
-define(MADE_BY, #{
    behaviour_info => "is not a behaviour; declare its functions with `@callback`",
    '__protocol__' => "is not a protocol; define it with `defprotocol`",
    impl_for => "is not a protocol; define it with `defprotocol`",
    '__struct__' => "is not a struct; give it a `defstruct`"
}).

start() ->
    % Read from their own files, these would need Erlang's parser.
    {ok, Applications} = file:read_file(code:where_is_file("polykata_applications")),
    lists:foreach(fun application:load/1, binary_to_term(Applications)),
    application:set_env(elixir, ansi_enabled, false),
    {ok, _} = application:ensure_all_started(elixir),
    % Where Elixir keeps ERL_COMPILER_OPTIONS once it has parsed them.
    persistent_term:put(elixir_erl_compiler, ?UNOPTIMISED),
    Options = [{ignore_module_conflict, true}, {infer_signatures, false}],
    'Elixir.Code':compiler_options(Options).

modules() ->
    [elixir, elixir_aliases, elixir_clauses, elixir_code_server, elixir_compiler, elixir_config,
        elixir_def, elixir_dispatch, elixir_env, elixir_erl, elixir_erl_clauses,
        elixir_erl_compiler, elixir_erl_pass, elixir_erl_var, elixir_expand, elixir_fn,
        elixir_import, elixir_interpolation, elixir_lexical, elixir_module, elixir_overridable,
        elixir_parser, elixir_quote, elixir_rewrite, elixir_sup, elixir_tokenizer, elixir_utils,
        'Elixir.Code', 'Elixir.Enum', 'Elixir.File', 'Elixir.IO', 'Elixir.Kernel',
        'Elixir.Kernel.ErrorHandler', 'Elixir.Kernel.LexicalTracker',
        'Elixir.Kernel.ParallelCompiler', 'Elixir.Kernel.Typespec', 'Elixir.Keyword', 'Elixir.List',
        'Elixir.Macro', 'Elixir.Macro.Env', 'Elixir.Map', 'Elixir.Module',
        'Elixir.Module.ParallelChecker', 'Elixir.Module.Types', 'Elixir.Module.Types.Descr',
        'Elixir.Module.Types.Expr', 'Elixir.Module.Types.Helpers', 'Elixir.Path', 'Elixir.String',
        'Elixir.String.Tokenizer', 'Elixir.System', 'Elixir.Module.Types.Pattern',
        'Elixir.Module.Types.Of', 'Elixir.Module.Types.Apply', core_lint, erl_eval, erl_parse, erl_scan
        | polykata_bundle:compiler_modules()].

load(Name, #{<<"file">> := File} = Request) ->
    Module = module(Name),
    Files = [unicode:characters_to_binary(X) || X <- filelib:wildcard("**/*.ex")],
    IsStepwise = is_map_key(<<"skip">>, Request),
    [polykata_top_level:stand_in(Files, S, H) || #{<<"skip">> := S, <<"hurry">> := H} <- [Request]],
    case compile(Files) of
        {ok, Compiled} ->
            persistent_term:put(?MODULE, Compiled),
            case [In || {M, In, _} <- Compiled, M =:= Module] of
                [_] -> {ok, Module};
                [] -> {error, misnamed(Name, File, [M || {M, In, _} <- Compiled, In =:= File])};
                Several -> {error, twice(Name, lists:usort(Several))}
            end;
        {error, Errors} ->
            Error = compile_error(lists:sort([{place(E), explanation(E)} || E <- Errors])),
            [polykata_driver:tell(at, At) || IsStepwise, At <- polykata_top_level:blamed(Error)],
            {error, Error#{running => polykata_top_level:has_trials(Files)}}
    end.

%% The compiler prints its warnings and errors besides returning them, so it gets a deaf ear.
compile(Files) ->
    Table = ets:new(modules, [public, duplicate_bag]),
    Keep = fun(File, Module, Code) -> ets:insert(Table, {Module, relative(File), Code}) end,
    Terminal = standard_error(spawn(fun deaf/0)),
    % Verifying gives only warnings.
    Options = [{return_diagnostics, true}, {each_module, Keep}, {verification, false}],
    try 'Elixir.Kernel.ParallelCompiler':compile(Files, Options) of
        {ok, _, _} -> {ok, lists:sort(ets:tab2list(Table))};
        {error, Errors, _} -> {error, Errors}
    after
        standard_error(Terminal)
    end.

standard_error(New) ->
    Old = whereis(standard_error),
    unregister(standard_error),
    register(standard_error, New),
    Old.

deaf() ->
    receive {io_request, From, Tag, _} -> From ! {io_reply, Tag, ok} end,
    deaf().

compile_error(Errors) ->
    % Beside the errors themselves, the compiler reports that there were some.
    Telling = [E || {_, Text} = E <- Errors, string:find(Text, "have been logged") =:= nomatch],
    [{Place, First} | Others] = Telling ++ [E || E <- Errors, Telling =:= []],
    More = [["\n", where(At), Text] || {At, Text} <- lists:sublist(Others, 4)],
    Place#{message => [First | More]}.

where(#{file := File, line := Line}) -> [File, ":", integer_to_list(Line), ": "];
where(_) -> "".

place(#{file := nil}) -> #{};
place(#{file := File, position := {Line, Column}}) -> (place(File, Line))#{column => Column};
place(#{file := File, position := Line}) when is_integer(Line), Line > 0 -> place(File, Line);
place(#{file := File} = Error) -> place(File, line_in(File, maps:get(stacktrace, Error, []))).

place(File, Line) -> #{file => relative(File), line => Line}.

%% The compiler gives no line for what a library raised while the module's own code ran.
line_in(File, Stack) ->
    Lines = [
        Line
     || {_, _, _, Details} <- Stack,
        {file, In} <- Details,
        relative(In) =:= relative(File),
        {line, Line} <- Details
    ],
    hd(Lines ++ [0]).

%% Without the frames of the compiler itself, which begin with their application and its version.
explanation(#{message := <<"undefined function return/", _/binary>>}) ->
    <<"Elixir has no `return`; delete it, since a function gives its last expression">>;
explanation(#{message := Message}) ->
    Noise = "\\A\\*\\* |\\n +\\(\\w+ \\d[\\w.-]*\\) .*",
    string:trim(re:replace(polykata_terminal:text(Message), Noise, "", [global, {return, binary}])).

misnamed(Name, File, []) ->
    #{file => File, message => ["there is no module; write `defmodule ", Name, " do ... end`"]};
misnamed(Name, File, [Other | _]) ->
    Instead = ["but there is `", inspect(Other), "`; rename it"],
    #{file => File, message => ["there is no module `", Name, "`, ", Instead]}.

twice(Name, Files) ->
    #{message => ["`", Name, "` is defined twice, in ", lists:join(" and ", Files), "; keep one"]}.

bind(Module, Function, Parameters, Types) ->
    {File, Found} = defined(Module, Function, length(Parameters)),
    Missing = [Type || {record, _, _} = Type <- Types, not is_declared(Type, Module)],
    case {Found, Missing} of
        {[{false, Kind, _} | _], _} when Kind =/= def -> {error, not_public(Function, Kind)};
        {_, [Record | _]} -> {error, no_struct(Record, Module)};
        {[{_, _, Meta} | _], []} -> {ok, #{file => File, line => proplists:get_value(line, Meta, 0)}};
        {[], []} -> {ok, #{}}
    end.

snippet(Main, #{<<"code">> := Code} = Operation, _) ->
    re:run(Code, "\\b(fetch_docs|Typespec)\\b") =/= nomatch andalso write_modules(),
    Missing = fun
        (imported, Function, Arity) -> missing(Main, Function, Arity, "");
        (Module, Function, Arity) when Module =:= Main -> missing(Main, Function, Arity, "");
        (Module, Function, Arity) -> missing(Module, Function, Arity, [inspect(Module), "."])
    end,
    polykata_snippets:function(Code, maps:get(<<"names">>, Operation, []), Missing).

%% Docs and typespecs are read from a module's file, which Mix would have written.
write_modules() ->
    Folder = filename:absname("_build/polykata"),
    ok = filelib:ensure_path(Folder),
    [
        ok = file:write_file(filename:join(Folder, atom_to_list(Module) ++ ".beam"), Code)
     || {Module, _, Code} <- persistent_term:get(?MODULE)
    ],
    code:add_patha(Folder).

%% Why a snippet cannot call this function.
missing(Module, Function, Arity, Prefix) ->
    Named = fun(Name) -> polykata_terminal:text([Prefix, atom_to_binary(Name)]) end,
    Exports = [E || erlang:module_loaded(Module), E <- Module:module_info(exports)],
    case {defined(Module, Function, Arity), [A || {F, A} <- Exports, F =:= Function]} of
        _ when Exports =:= [] ->
            #{message => ["there is no module `", inspect(Module), "`; define it with exactly that name"]};
        {_, []} when is_map_key(Function, ?MADE_BY) ->
            #{message => ["`", inspect(Module), "` ", map_get(Function, ?MADE_BY)]};
        {{_, [{false, Kind, _} | _]}, _} when Kind =/= def ->
            not_public(Function, Kind);
        {_, [Takes | _]} when Takes =/= Arity ->
            % Another case may pass them all, so the parameters to spare may only lack defaults.
            Text = "`~ts` is called with ~b argument~s, but takes ~b",
            Said = io_lib:format(Text, [Named(Function), Arity, [$s || Arity =/= 1], Takes]),
            #{message => [Said, ["; remove what it does not need, or give that a default" || Takes > Arity]]};
        _ ->
            Written = [F || {F, _} <- Exports, F =/= module_info, hd(atom_to_list(F)) =/= $_],
            #{name => Named(Function), others => lists:map(Named, Written)}
    end.

%% The module's file, and its definitions of that name. One with that arity comes first.
defined(Module, Function, Arity) ->
    case lists:keyfind(Module, 1, persistent_term:get(?MODULE)) of
        {_, File, Code} ->
            Found = [{A =/= Arity, Kind, Meta} || {{F, A}, Kind, Meta, _} <- definitions(Code), F =:= Function],
            {File, lists:sort(Found)};
        false ->
            {<<>>, []}
    end.

not_public(Function, Kind) ->
    #{message => io_lib:format("`~ts` is defined with `~s`; use `def`", [Function, Kind])}.

no_struct({record, Type, Fields}, Module) ->
    Struct = ["`", inspect(nested(Module, Type)), "` with ", lists:join(", ", Fields)],
    #{message => ["there is no struct ", Struct, "; define it as README.md shows"]}.

definitions(Code) ->
    case beam_lib:chunks(Code, [debug_info]) of
        {ok, {_, [{_, {_, _, {elixir_v1, #{definitions := Definitions}, _}}}]}} -> Definitions;
        _ -> []
    end.

is_declared({record, Type, Fields}, Module) ->
    Struct = nested(Module, Type),
    erlang:function_exported(Struct, '__struct__', 0) andalso has(Fields, Struct:'__struct__'()).

has(Fields, Struct) -> lists:all(fun(F) -> is_map_key(binary_to_atom(F), Struct) end, Fields).

build({set, Items}, _) -> 'Elixir.MapSet':new(Items);
build(none, _) -> nil;
build({some, Term}, _) -> Term;
build({enum, _, Member}, _) -> binary_to_atom(Member);
build({variant, _, Member, []}, _) -> binary_to_atom(Member);
build({variant, _, Member, Fields}, _) ->
    list_to_tuple([binary_to_atom(Member) | [Term || {_, Term} <- Fields]]);
build({record, Type, Fields}, Module) ->
    % A snippet's types are not checked when it is bound.
    Record = {record, Type, [Field || {Field, _} <- Fields]},
    is_declared(Record, Module) orelse throw({polykata_unbound, no_struct(Record, Module)}),
    Given = maps:from_list([{binary_to_atom(Field), Term} || {Field, Term} <- Fields]),
    maps:merge((nested(Module, Type)):'__struct__'(), Given).

view({Tag, _} = Result, result, _) when Tag =:= ok; Tag =:= error ->
    Result;
view(_, result, _) ->
    {foreign, "not wrapped in `{:ok, ...}`"};
view(nil, _, _) ->
    none;
view(Term, optional, _) ->
    {some, Term};
view(#{'__struct__' := 'Elixir.MapSet'} = Set, _, _) ->
    {set, 'Elixir.MapSet':to_list(Set)};
view(#{'__struct__' := Struct} = Term, {record, Type, Fields}, Module) ->
    case Struct =:= nested(Module, Type) andalso has(Fields, Term) of
        true -> {record, Type, [{Field, map_get(binary_to_atom(Field), Term)} || Field <- Fields]};
        false -> view(Term, any, Module)
    end;
view(#{'__struct__' := Struct}, _, _) ->
    {foreign, ["a `", inspect(Struct), "` struct"]};
view(Atom, {enum, Type, Members}, _) when is_atom(Atom) ->
    case lists:member(atom_to_binary(Atom), Members) of
        true -> {enum, Type, atom_to_binary(Atom)};
        false -> other
    end;
view(Atom, {union, Type, Variants}, _) when is_atom(Atom) ->
    variant(Atom, [], Type, Variants);
view(Tuple, {union, Type, Variants}, _) when tuple_size(Tuple) > 1, is_atom(element(1, Tuple)) ->
    [Tag | Items] = tuple_to_list(Tuple),
    variant(Tag, Items, Type, Variants);
view(_, _, _) ->
    other.

variant(Tag, Items, Type, Variants) ->
    case lists:keyfind(atom_to_binary(Tag), 1, Variants) of
        {Member, Fields} when length(Fields) =:= length(Items) ->
            {variant, Type, Member, lists:zip(Fields, Items)};
        _ ->
            other
    end.

inspect(Term) -> 'Elixir.Kernel':inspect(Term).

describe(error, #{'__exception__' := true, message := <<"not implemented">>}, Stack) ->
    (origin(Stack))#{message => "RuntimeError: not implemented", unwritten => true};
describe(error, {polykata_lacks, Name}, Stack) ->
    (origin(Stack))#{message => ["`", Name, "` has no value"], lacks => Name};
describe(exit, {Reason, [{_, _, _, Details} | _] = Stack}, _) when is_list(Details) ->
    #{message := Message} = Raised = describe(error, Reason, Stack),
    % No `rescue` would catch it, so it has no class.
    Raised#{message := [Message, " (in a linked process)"], classes => []};
describe(Class, Reason, Stack) ->
    Banner = polykata_terminal:text('Elixir.Exception':format_banner(Class, Reason, Stack)),
    % A summary shows only the first line, and Elixir sets even a short value apart from its sentence.
    Joined = re:replace(Banner, "\\A(.*:)\\n\\n +(.{1,60})\\s*\\z", "\\1 \\2", [{return, binary}]),
    Message = re:replace(Joined, "\\A\\*\\* \\((.*?)\\) ", "\\1: ", [{return, binary}]),
    (origin(Stack))#{
        message => [string:trim(Message), remedy(Message, Stack), polykata_snippets:hint(Stack)],
        classes => [class(Reason, Stack) || Class =:= error],
        lacks_input => met_eof(Message, Stack)
    }.

remedy(_, [{erlang, element, [At, Tuple], _} | _]) when is_integer(At), tuple_size(Tuple) > 0 ->
    Last = integer_to_list(tuple_size(Tuple) - 1),
    ["; `elem` counts from 0, so the last item of this tuple is at ", Last];
remedy(<<"ArgumentError: raise/1 and reraise/2 expect", _/binary>>, _) ->
    "; to give an answer, delete `raise`, which is only for errors";
remedy(_, _) ->
    "".

class(Reason, Stack) ->
    #{'__struct__' := Module} = 'Elixir.Exception':normalize(error, Reason, Stack),
    lists:last(binary:split(inspect(Module), <<".">>, [global])).

%% Past the end of the input `IO.gets` gives `:eof`, and what expected a string then fails.
met_eof(_, [{_, _, [eof | _], _} | _]) -> true;
met_eof(Message, _) -> re:run(Message, ":eof\\b") =/= nomatch.

origin(Stack) ->
    Places = [
        #{file => File, line => Line}
     || {Module, _, _, Details} <- Stack,
        {Own, File, _} <- persistent_term:get(?MODULE, []),
        Own =:= Module,
        {line, Line} <- Details
    ],
    hd(Places ++ [#{}]).

module(Name) -> binary_to_atom(<<"Elixir.", Name/binary>>).

nested(Module, Type) -> binary_to_atom(<<(atom_to_binary(Module))/binary, ".", Type/binary>>).

relative(File) -> 'Elixir.Path':relative_to_cwd(File).
