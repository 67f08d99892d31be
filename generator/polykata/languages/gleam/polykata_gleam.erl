%% Gleam's part of the driver. polykata_language.erl describes the callbacks.
-module(polykata_gleam).
-behaviour(polykata_language).

-export([modules/0, load/2, bind/4, snippet/3, build/2, view/3, inspect/1, describe/3]).

-define(OUT, "build/out/").

modules() ->
    Reading = [epp, erl_scan, erl_parse, erl_lint, erl_eval, erl_expand_records, otp_internal],
    Optimising = [beam_ssa_bool, beam_ssa_opt, beam_ssa_type, beam_ssa_dead, beam_ssa_alias,
        beam_ssa_ss, beam_ssa_bc_size, beam_ssa_destructive_update, beam_digraph],
    Own = [polykata_constants, polykata_parameters],
    Reading ++ Optimising ++ [io_lib | Own] ++ polykata_bundle:compiler_modules().

load(Name, _) ->
    Files = filelib:wildcard(?OUT "_gleam_artefacts/*.{abstr,erl}"),
    Read = maps:from_list(lists:map(fun read/1, Files)),
    Modules = polykata_constants:added(binary_to_atom(Name), Read),
    Compiled = [compiled(Forms) || {_, Forms} <- lists:sort(maps:to_list(Modules))],
    persistent_term:put(?MODULE, #{Module => Heads || {Module, Heads, _} <- Compiled}),
    persistent_term:put({?MODULE, types}, polykata_parameters:constructors(Read)),
    case [Module || {Module, _, Beam} <- Compiled, not loads(Module, Beam)] of
        [] -> {ok, binary_to_atom(Name)};
        [Taken | _] -> {error, #{message => [
            "Erlang, which runs Gleam, has a module `", atom_to_list(Taken),
            "` of its own; give yours another name"
        ]}}
    end.

loads(Module, Beam) ->
    not erlang:module_loaded(Module) andalso code:load_binary(Module, "", Beam) =:= {module, Module}.

%% A newer Gleam may write the forms themselves, and no text.
read(File) ->
    {ok, Forms} =
        case lists:suffix(".erl", File) of
            true -> epp:parse_file(File, []);
            false -> {ok, binary_to_term(element(2, file:read_file(File)))}
        end,
    {hd([Module || {attribute, _, module, Module} <- Forms]), Forms}.

compiled(Written) ->
    {Forms, {_, Places}} = lists:mapfoldl(fun placed/2, {#{}, #{}}, Written),
    Heads = #{
        Name => {maps:get(Name, Places, #{}), Spec}
     || {attribute, _, spec, {{Name, _}, [{type, _, 'fun', [{_, _, _, Spec}, _]}]}} <- Forms
    },
    case compile:forms(Forms, [return_errors, no_spawn_compiler_process, no_docs]) of
        {ok, Module, Beam} -> {Module, Heads, Beam};
        {error, [{_, [{_, Stage, Why} | _]} | _], _} -> error({uncompiled, Stage:format_error(Why)})
    end.

%% Gleam tells where a function begins. The lines after that are Erlang's, and would mislead.
placed({attribute, _, file, {File, Line}} = Form, {_, Places}) ->
    {Form, {#{file => unicode:characters_to_binary(File), line => Line}, Places}};
placed({function, _, Name, _, _} = Form, {#{line := Line} = Place, Places}) ->
    Moved = erl_parse:map_anno(fun(Anno) -> erl_anno:set_line(Line, Anno) end, Form),
    {Moved, {Place, Places#{Name => Place}}};
placed(Form, State) ->
    {Form, State}.

bind(Module, Function, Parameters, Types) ->
    Exported = lists:keymember(Function, 1, Module:module_info(exports)),
    Name = atom_to_list(Function),
    {Place, Spec} = maps:get(Function, map_get(Module, persistent_term:get(?MODULE)), {#{}, []}),
    Tags = maps:from_list(lists:map(fun tags/1, Types)),
    Constructors = persistent_term:get({?MODULE, types}),
    Mismatches = polykata_parameters:mismatches(Spec, Parameters, {Module, Tags, Constructors}),
    case {Exported orelse why_hidden(Name, Module), changed(Types, Module), Mismatches} of
        {[_ | _] = Why, _, _} ->
            {error, #{message => ["`", Name, "` ", Why]}};
        {_, [Why | _], _} ->
            {error, #{message => Why}};
        {_, _, [{Position, Declared, Written} | _]} ->
            {error, Place#{message => [
                "parameter ", integer_to_list(Position), " of `", Name, "` should be `", Declared,
                "`, but is `", Written, "`; keep the stub's parameters, in its order"
            ]}};
        _ ->
            {ok, Place}
    end.

snippet(Module, Operation, Types) ->
    Unbound = fun(Why) -> fun(_) -> throw({polykata_unbound, #{message => Why}}) end end,
    case {polykata_snippets:found(Operation, persistent_term:get(?MODULE)), changed(Types, Module)} of
        {{error, Why}, _} -> Unbound(Why);
        {_, [Why | _]} -> Unbound(Why);
        {{ok, Function}, []} -> Function
    end.

%% A sentence for each way in which the solution's types could not hold the task's values.
changed(Types, Module) ->
    Held = lists:append(maps:values(persistent_term:get({?MODULE, types}))),
    Records = [
        ["`", Type, "` must have the fields that the stub gave it"]
     || {record, Type, Fields} <- Types, length(order(Type, Fields, Module)) =/= length(Fields)
    ],
    % Labels are optional, so a variant's fields go by position.
    Variants = [
        ["`", Type, "` must have the constructor `", Member,
            [["(", lists:join(", ", Fields), ")"] || Fields =/= []], "`"]
     || {union, Type, Members} <- Types,
        {Member, Fields} <- Members,
        not lists:member({tag(Member), length(Fields)}, Held) orelse
            (length(Fields) > 1 andalso order(Member, Fields, Module) =/= Fields)
    ],
    Records ++ Variants.

%% The compiler drops constants, and a private function that nothing calls.
why_hidden(Name, Module) ->
    {ok, Source} = file:read_file(["src/", Module, ".gleam"]),
    TextOrComment = "(?:\"(?:[^\"\\\\]++|\\\\.)*+\"|//[^\\n]*)(*SKIP)(*FAIL)",
    Definition = [TextOrComment, "|^\\s*(fn|const|pub\\s+const)\\s+", Name, "\\s*[(:=]"],
    case re:run(Source, Definition, [multiline, {capture, [1], list}]) of
        {match, ["pub" ++ _]} -> "is a constant, not a function; write it with `pub fn`";
        {match, [Word]} -> ["is private; begin it with `pub ", Word, "`"];
        nomatch -> []
    end.

tags({record, Type, _}) -> {Type, [tag(Type)]};
tags({enum, Type, Members}) -> {Type, lists:map(fun tag/1, Members)};
tags({union, Type, Members}) -> {Type, [tag(Member) || {Member, _} <- Members]}.

%% A record's fields as the solution lists them, which is their order in its tuple.
order(Type, Fields, Module) ->
    case get({?MODULE, Type}) of
        undefined ->
            Own = labels(lists:concat([?OUT "include/", Module, "_", binary_to_list(Type), ".hrl"])),
            Renamed = length(Own) =:= length(Fields) andalso Own -- Fields =/= [],
            put({?MODULE, Type}, if Own =:= []; Renamed -> Fields; true -> Own end),
            order(Type, Fields, Module);
        Order ->
            Order
    end.

labels(Header) ->
    case epp:parse_file(Header, []) of
        {ok, Forms} ->
            [atom_to_binary(Label) || {attribute, _, record, {_, Fields}} <- Forms,
                {typed_record_field, {_, _, {atom, _, Label}}, _} <- Fields];
        _ ->
            []
    end.

build({set, Items}, _) ->
    {set, maps:from_keys(Items, [])};
build({enum, _, Member}, _) ->
    tag(Member);
build({record, Type, Terms}, Module) ->
    Order = order(Type, [Field || {Field, _} <- Terms], Module),
    list_to_tuple([tag(Type) | [proplists:get_value(Field, Terms) || Field <- Order]]);
build({variant, _, Member, []}, _) ->
    tag(Member);
build({variant, _, Member, Terms}, _) ->
    list_to_tuple([tag(Member) | [Term || {_, Term} <- Terms]]);
build(Option, _) ->
    Option.

tag(Constructor) ->
    <<$_, Name/binary>> = <<<<(lower(Char))/binary>> || <<Char>> <= Constructor>>,
    binary_to_atom(Name).

lower(Char) when Char >= $A, Char =< $Z -> <<$_, (Char - $A + $a)>>;
lower(Char) -> <<Char>>.

%% No constructor of an exercise has the name of one of these, so no tuple begins like them.
view(none, _, _) -> none;
view({some, _} = Term, optional, _) -> Term;
view({some, _}, _, _) -> {foreign, "an Option"};
view({Tag, _} = Term, result, _) when Tag =:= ok; Tag =:= error -> Term;
view({Tag, _}, _, _) when Tag =:= ok; Tag =:= error -> {foreign, "a Result"};
view({set, Items}, _, _) when is_map(Items) -> {set, maps:keys(Items)};
view(nil, _, _) -> {foreign, "Nil"};
view(Term, {enum, Type, Members}, _) when is_atom(Term), not is_boolean(Term) ->
    case [Member || Member <- Members, tag(Member) =:= Term] of
        [Member] -> {enum, Type, Member};
        [] -> {foreign, "another constructor"}
    end;
view(Term, {record, Type, Fields}, Module) when is_atom(element(1, Term)) ->
    [Tag | Items] = tuple_to_list(Term),
    case Tag =:= tag(Type) andalso length(Items) =:= length(Fields) of
        true -> {record, Type, lists:zip(order(Type, Fields, Module), Items)};
        false -> {foreign, "another constructor"}
    end;
view(Term, {union, Type, Members}, _) when is_atom(Term), not is_boolean(Term) ->
    variant([Term], Type, Members);
view(Term, {union, Type, Members}, _) when is_atom(element(1, Term)), tuple_size(Term) > 1 ->
    variant(tuple_to_list(Term), Type, Members);
view(Term, _, _) when is_atom(Term), not is_boolean(Term) -> {foreign, "a custom type"};
view(_, _, _) -> other.

variant([Tag | Items], Type, Members) ->
    case [M || {Member, Fields} = M <- Members, tag(Member) =:= Tag, length(Fields) =:= length(Items)] of
        [{Member, Fields}] -> {variant, Type, Member, lists:zip(Fields, Items)};
        [] -> {foreign, "another constructor"}
    end.

inspect(Term) -> polykata_inspect:inspect(Term).

describe(Class, Reason, Stack) ->
    Own = persistent_term:get(?MODULE, #{}),
    Places = [
        #{file => unicode:characters_to_binary(File), line => Line}
     || {Module, _, _, [{file, File}, {line, Line} | _]} <- Stack,
        is_map_key(Module, Own),
        not polykata_snippets:is_ours(Module)
    ],
    Place =
        case Reason of
            #{gleam_error := _, file := <<"src/gleam/", _/binary>>} -> hd(Places ++ [#{}]);
            #{gleam_error := _, module := <<"polykata_calls_", _/binary>>} -> #{};
            #{gleam_error := _, file := Path, line := At} -> #{file => Path, line => At};
            _ -> hd(Places ++ [#{}])
        end,
    Unwritten = is_map(Reason) andalso maps:get(gleam_error, Reason, nil) =:= todo,
    Place#{message => message(Class, Reason, Stack), unwritten => Unwritten}.

message(_, #{gleam_error := let_assert, message := Message, value := Value}, _) ->
    ["let assert: ", sentence(Message), " The value was ", inspect(Value)];
message(_, #{gleam_error := assert, left := #{value := Left}, right := #{value := Right}} = Why, _) ->
    #{message := Message, operator := Operator} = Why,
    Comparison = [inspect(Left), " ", atom_to_list(Operator), " ", inspect(Right)],
    ["assert: ", sentence(Message), " ", Comparison];
message(_, #{gleam_error := Kind, message := Message}, _) ->
    [atom_to_list(Kind), ": ", Message];
message(error, {uncompiled, Why}, _) ->
    ["Erlang, which runs Gleam, cannot compile this: ", Why];
message(error, undef, [{Module, Function, Given, _} | _]) when is_list(Given) ->
    % The failed call has loaded the module, if there is one.
    Advice =
        case erlang:module_loaded(Module) of
            true -> "check the name in `@external`, and the number of parameters";
            false -> "`@external` can name only Erlang's own"
        end,
    Text = "there is no Erlang function ~tw:~tw/~b; ~s",
    io_lib:format(Text, [Module, Function, length(Given), Advice]);
message(error, badarith, _) ->
    "arithmetic failed: a Float grew too large, or a value is not of the type that the stub has";
message(error, system_limit, _) ->
    "a value grew too large for Erlang, which runs Gleam";
message(error, Reason, _) ->
    Advice = "check that the function's types are the stub's, and any `@external`",
    io_lib:format("Erlang error ~0tP; ~s", [Reason, 12, Advice]);
message(Class, Reason, _) ->
    io_lib:format("Erlang ~s ~0tP", [Class, Reason, 12]).

%% A message given with `as` seldom ends in a full stop, as the compiler's own do.
sentence(Message) ->
    case Message =:= <<>> orelse lists:member(binary:last(Message), ".!?:") of
        true -> Message;
        false -> [Message, "."]
    end.
