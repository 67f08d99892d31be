%% The driver of every language on the BEAM. docs/architecture.md has the protocol.
%%
%% Three processes: one reads requests, one runs the solution, and the server writes every reply and
%% stands in for the terminal. The server is linked to nothing, so it outlives the solution's process.
-module(polykata_driver).

-export([main/1, tell/2]).

-record(state, {language, replies, reader, worker, module, folder, task, terminal}).

%% `call` takes a step's arguments as the wire has them, and gives its reply.
-record(operation, {name, call, writes}).

main([Language]) ->
    % Its own handler would end the node tidily, as if the solution had.
    os:set_signal(sigterm, default),
    polykata_boot:load(code:where_is_file("polykata_modules")),
    {module, _} = code:ensure_loaded(Language),
    erlang:function_exported(Language, start, 0) andalso Language:start(),
    spawn(fun() ->
        % Unlike a port, a raw file has written a reply by the time the next call can crash.
        {ok, Replies} = prim_file:file_desc_to_ref(4, [write, binary]),
        Reader = spawn(fun() -> read(open_port({fd, 3, 3}, [in, binary, eof, {line, 65536}])) end),
        polykata_terminal:take_over(),
        {ok, Folder} = prim_file:get_cwd(),
        State = #state{language = Language, replies = Replies, reader = Reader, folder = Folder},
        serve(send(ready, null, State))
    end).

%% Sends `at` or `passed`, from any process that loads the solution.
tell(Word, Body) ->
    user ! {io_request, self(), Tag = make_ref(), {tell, Word, Body}},
    receive {io_reply, Tag, _} -> ok end.

read(Port) ->
    [Word, Body] = binary:split(line(Port, []), <<" ">>),
    receive {next, State} -> State ! {request, Word, Body} end,
    read(Port).

line(Port, Start) ->
    receive
        {Port, {data, {noeol, Part}}} -> line(Port, [Start, Part]);
        {Port, {data, {eol, Part}}} -> iolist_to_binary([Start, Part]);
        {Port, eof} -> <<"end null">>
    end.

serve(State) ->
    State#state.reader ! {next, self()},
    receive {request, Word, Body} -> serve(answer(Word, json:decode(Body), State)) end.

answer(<<"load">>, #{<<"module">> := Name, <<"output">> := Output} = Request, State) ->
    #state{language = Language} = State,
    Terminal = polykata_terminal:new(Output),
    case run(fun() -> Language:load(Name, Request) end, null, State#state{terminal = Terminal}) of
        {{ok, Module}, Next} -> send(loaded, null, Next#state{module = Module});
        {{_, Raised}, Next} -> send(raised, raised(Raised, Next), Next), halt()
    end;
answer(<<"task">>, #{<<"operations">> := Operations, <<"types">> := Types}, State) ->
    #state{language = Language, module = Module} = State,
    case run(fun() -> bind_all(Operations, Types, Language, Module) end, null, State) of
        {{bound, Place, Task}, Next} ->
            send(bound, Place, Next#state{task = Task});
        {{_, Why}, Next} ->
            Name = map_get(<<"name">>, hd(Operations)),
            send(unbound, unbound(Why, Name), Next#state{task = undefined})
    end;
answer(<<"step">>, _, #state{task = undefined} = State) ->
    send(skipped, null, State);
answer(<<"step">>, [At, Arguments], State) ->
    answer(<<"step">>, [At, Arguments, null], State);
answer(<<"step">>, [At, Arguments, Around], #state{task = Task, folder = Folder} = State) ->
    #operation{name = Name, call = Call, writes = Writes} = element(At + 1, Task),
    Before = Writes andalso polykata_folder:contents(Folder),
    {Result, Next} = run(fun() -> step(Call, Arguments, Around =/= null) end, Around, State),
    [send(wrote, File, Next) || Writes, File <- polykata_folder:changes(Folder, Before)],
    case Result of
        {raised, Raised} -> send(raised, raised(Raised, Next), Next);
        {unbound, Why} -> send(unbound, unbound(Why, Name), Next);
        dropped -> send(value, null, send(dropped, null, Next));
        {Word, Body} -> send(Word, Body, Next)
    end;
answer(<<"end">>, _, _) ->
    halt().

step(Call, Arguments, IsInteractive) ->
    rand:seed(exsss, 0),
    try Call(Arguments) of
        dropped when not IsInteractive -> {value, null};
        Reply -> Reply
    catch
        throw:{polykata_unbound, Why} -> {unbound, Why}
    end.

bind_all(Operations, Types, Language, Module) ->
    % What an earlier task left running must not bring this one down.
    {links, Links} = process_info(self(), links),
    lists:foreach(fun unlink/1, Links),
    Values = polykata_values:new(Language, Module, Types),
    Found = [{Operation, bind(Operation, Values, Language, Module)} || Operation <- Operations],
    case {[Why || {_, {error, Why}} <- Found], Found} of
        {[Why | _], _} ->
            {unbound, Why};
        {[], [{_, {ok, Place, _}} | _]} ->
            {bound, Place, list_to_tuple([operation(O, F, Values) || {O, {ok, _, F}} <- Found])}
    end.

operation(#{<<"parameters">> := Parameters, <<"returns">> := Returns} = Request, Function, Values) ->
    Call = fun(Given) ->
        Types = lists:sublist(Parameters, length(Given)),
        Result = Function(polykata_values:arguments(Given, Types, Values)),
        case Request of
            #{<<"gives">> := true} -> polykata_values:reply(Result, Returns, Values);
            _ when Result =:= ok; Result =:= nil -> {value, null};
            _ -> dropped
        end
    end,
    Writes = is_map_key(<<"writes">>, Request),
    #operation{name = map_get(<<"name">>, Request), call = Call, writes = Writes}.

%% Where it is written, and a function of the list of its arguments.
bind(#{<<"kind">> := <<"snippet">>} = Operation, Values, Language, Module) ->
    {ok, #{}, Language:snippet(Module, Operation, polykata_values:declared(Values))};
bind(#{<<"name">> := Name, <<"parameters">> := Parameters}, Values, Language, Module) ->
    {Function, Arity} = {binary_to_atom(Name), length(Parameters)},
    Exports = [Export || {F, _} = Export <- Module:module_info(exports), F =/= module_info],
    Arities = lists:sort([A || {F, A} <- Exports, F =:= Function]),
    Call = fun(Arguments) ->
        lists:member(length(Arguments), Arities) orelse throw({polykata_unbound, #{takes => Arity}}),
        apply(Module, Function, Arguments)
    end,
    Spelt = [polykata_values:spelt(Type, Values) || Type <- Parameters],
    Found = Language:bind(Module, Function, Spelt, polykata_values:declared(Values)),
    case {Found, lists:member(Arity, Arities), Arities} of
        {{error, Why}, _, _} -> {error, Why};
        {{ok, Place}, true, _} -> {ok, Place, Call};
        {{ok, Place}, false, [Takes | _]} -> {error, Place#{takes => Takes}};
        {{ok, _}, false, []} -> {error, #{others => [atom_to_binary(F) || {F, _} <- Exports]}}
    end.

unbound(#{message := Message} = Why, Name) ->
    Detail = polykata_terminal:steady(Message),
    unbound((maps:with([name, file, line], Why))#{detail => Detail}, Name);
unbound(Why, Name) ->
    maps:merge(#{name => Name}, Why).

raised(#{message := Message} = Raised, #state{terminal = Terminal}) ->
    Lacks = maps:get(lacks_input, Raised, false) andalso polykata_terminal:misses(Terminal) > 0,
    % The end of the input raises nothing here, so what failed after it is no exception to catch.
    Told = maps:without([classes || Lacks], Raised),
    Told#{message := polykata_terminal:steady(Message), lacks_input => Lacks}.

%% Runs a job in the solution's process, and in a new one if that has died.
run(Job, Around, #state{worker = undefined, language = Language} = State) ->
    Self = self(),
    run(Job, Around, State#state{worker = spawn_monitor(fun() -> work(Self, Language) end)});
run(Job, Around, #state{worker = {Worker, Monitor}, terminal = Terminal} = State) ->
    case is_process_alive(Worker) of
        true ->
            Worker ! {?MODULE, Job},
            await(State#state{terminal = polykata_terminal:for_step(Around, Terminal)});
        false ->
            demonitor(Monitor, [flush]),
            run(Job, Around, State#state{worker = undefined})
    end.

await(#state{worker = {Worker, Monitor}, language = Language} = State) ->
    receive
        {done, Worker, Result} ->
            {Result, State};
        {'DOWN', Monitor, process, _, Reason} ->
            {{raised, Language:describe(exit, Reason, [])}, State#state{worker = undefined}};
        {io_request, From, Tag, {to, _, {tell, Word, Body}}} ->
            send(Word, Body, State),
            From ! {io_reply, Tag, ok},
            await(State);
        {io_request, From, Tag, Request} ->
            {Reply, Shown, Terminal} = polykata_terminal:answer(Request, State#state.terminal),
            [send(Word, Text, State) || {Word, Text} <- Shown],
            lists:keymember(starved, 1, Shown) andalso halt(),
            % A read raises nothing here, so this is how the statement comes to be passed over.
            {Reply, State#state.module} =:= {{error, no_input}, undefined} andalso
                begin send(starved, null, State), halt() end,
            From ! {io_reply, Tag, Reply},
            await(State#state{terminal = Terminal})
    end.

work(State, Language) ->
    group_leader(State, self()),
    Job = receive {?MODULE, Next} -> Next end,
    Result =
        try
            Job()
        catch
            Class:Reason:Stack -> {raised, Language:describe(Class, Reason, Stack)}
        end,
    % Stopping the node takes a while, and would otherwise cost a later task.
    element(1, init:get_status()) =:= stopping andalso halt(),
    State ! {done, self(), Result},
    work(State, Language).

send(Word, Body, State) ->
    Line = [atom_to_binary(Word), " ", polykata_values:json(Body), "\n"],
    ok = file:write(State#state.replies, Line),
    State.
