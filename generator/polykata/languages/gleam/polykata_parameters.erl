%% Compares a function's parameters with the stub's, by the `-spec` that Gleam's compiler writes.
%%
%% Erlang would run the function on values of any type, where `gleam test` refuses to compile.
%% Both sides become `{Name, Parts}`, as Gleam writes types, or `any` for a type variable.
-module(polykata_parameters).

-export([mismatches/3]).

-define(WRITTEN, #{
    integer => <<"Int">>, float => <<"Float">>, boolean => <<"Bool">>, binary => <<"String">>,
    bitstring => <<"BitArray">>, list => <<"List">>, tuple => <<"#">>
}).
-define(DECLARED, #{
    <<"int">> => <<"Int">>, <<"int64">> => <<"Int">>, <<"bigint">> => <<"Int">>,
    <<"float">> => <<"Float">>, <<"bool">> => <<"Bool">>, <<"string">> => <<"String">>,
    <<"char">> => <<"String">>, <<"list">> => <<"List">>, <<"tuple">> => <<"#">>,
    <<"set">> => <<"Set">>, <<"map">> => <<"Dict">>, <<"optional">> => <<"Option">>
}).

%% The position of each parameter that differs, with the type that it should have and the one that
%% it has. `Names` are those of the task's records and enums.
mismatches(Spec, Parameters, Names) when length(Spec) =:= length(Parameters) ->
    Pairs = lists:zip(lists:map(fun declared/1, Parameters), lists:map(fun written/1, Spec)),
    [
        {Position, shown(Declared), shown(Written)}
     || {Position, {Declared, Written}} <- lists:enumerate(Pairs),
        not fits(Declared, Written, Names)
    ];
mismatches(_, _, _) ->
    [].

fits(_, any, _) ->
    true;
fits({Name, Declared}, {Name, Written}, Names) when length(Declared) =:= length(Written) ->
    lists:all(fun({D, W}) -> fits(D, W, Names) end, lists:zip(Declared, Written));
fits({Declared, _}, {Written, _}, Names) ->
    % A solution may hold the right constructors in a type of another name.
    Built = [<<"Result">>, <<"Nil">>, <<"fn">> | maps:values(?WRITTEN)],
    Known = Built ++ maps:values(?DECLARED) ++ Names,
    not lists:member(Declared, Built) andalso
        (Written =:= Declared orelse not lists:member(Written, Known)).

declared([<<"named">>, Name]) -> {Name, []};
declared([Word | Parts]) -> {map_get(Word, ?DECLARED), lists:map(fun declared/1, Parts)};
declared(Word) -> declared([Word]).

written({type, _, union, [{_, _, _, [_, Ok]}, {_, _, _, [_, Error]}]}) ->
    {<<"Result">>, [written(Ok), written(Error)]};
written({type, _, 'fun', [_, _]}) ->
    {<<"fn">>, [any]};
written({type, _, Name, Parts}) when is_map_key(Name, ?WRITTEN) ->
    {map_get(Name, ?WRITTEN), lists:map(fun written/1, Parts)};
written({remote_type, At, [_, {atom, _, Name}, Parts]}) ->
    written({user_type, At, Name, Parts});
written({user_type, _, Name, Parts}) ->
    Words = binary:split(atom_to_binary(Name), <<"_">>, [global, trim_all]),
    {<<<<(capitalised(Word))/binary>> || Word <- Words>>, lists:map(fun written/1, Parts)};
written({atom, _, nil}) ->
    {<<"Nil">>, []};
written(_) ->
    any.

%% `string:titlecase` would load Unicode's tables for every solution.
capitalised(<<First, Rest/binary>>) when First >= $a -> <<(First - $a + $A), Rest/binary>>;
capitalised(Word) -> Word.

shown(any) -> "_";
shown({Name, []}) when Name =/= <<"#">> -> Name;
shown({Name, Parts}) -> [Name, "(", lists:join(", ", lists:map(fun shown/1, Parts)), ")"].
