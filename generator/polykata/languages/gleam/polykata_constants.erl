%% Makes a function of each constant that holds one, as in `pub const size = list.length`.
%%
%% Gleam's compiler copies a constant to where it is used, and leaves nothing of it in its module.
%% So package.py writes a module that uses them, with a function that returns each, on its line.
-module(polykata_constants).

-export([added/2]).

-define(USER, polykata_constant_user).

%% `Modules` maps each module of the solution to its forms.
added(Main, #{?USER := Using} = Modules) ->
    Functions = functions(Using, lists:concat(["src/", Main, ".gleam"])),
    Exports = {attribute, 0, export, [Function || {attribute, _, spec, {Function, _}} <- Functions]},
    [File, Heading | Forms] = lists:droplast(map_get(Main, Modules)),
    Modules#{Main := [File, Heading, Exports | Forms ++ Functions]};
added(_, Modules) ->
    Modules.

functions([{attribute, At, file, {_, Line}} | Forms], File) ->
    [{attribute, At, file, {File, Line}} | functions(Forms, File)];
functions([{attribute, At, spec, {{Name, 0}, [{_, _, _, [_, Held]}]}} | Forms], File) ->
    function(Name, Held, At) ++ functions(Forms, File);
functions([_ | Forms], File) ->
    functions(Forms, File);
functions([], _) ->
    [].

function(Name, {type, _, 'fun', [{_, _, _, Types}, _]} = Spec, At) ->
    Arity = length(Types),
    Given = [{var, At, list_to_atom("P" ++ integer_to_list(N))} || N <- lists:seq(1, Arity)],
    Held = {call, At, {remote, At, {atom, At, ?USER}, {atom, At, Name}}, []},
    Clause = {clause, At, Given, [], [{call, At, Held, Given}]},
    [{attribute, At, spec, {{Name, Arity}, [Spec]}}, {function, At, Name, Arity, [Clause]}];
function(_, _, _) ->
    [].
