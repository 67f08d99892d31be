%% Shortens a node's start, most of which is the loading of modules.
-module(polykata_boot).

-export([write_script/1, load/1, compiler_modules/0]).

%% Erlang's own boot script, less the large modules that starting does not need.
write_script(File) ->
    {ok, Usual} = file:read_file(filename:join([code:root_dir(), "bin", "no_dot_erlang.boot"])),
    {script, Name, Steps} = binary_to_term(Usual),
    ok = file:write_file(File, term_to_binary({script, Name, lists:map(fun shortened/1, Steps)})).

shortened({primLoad, Modules}) -> {primLoad, Modules -- [erl_eval, erl_lint, erl_parse]};
shortened(Step) -> Step.

%% Loads in one step what every solution would load piecemeal. Each group shares a folder, and a
%% module that this release lacks is passed over. Unlike `code:ensure_modules_loaded`, this keeps
%% to one order: that decides the order of atoms, and so of the keys in a solution's maps.
load(Groups) ->
    Prepared = [
        Code
     || [First | _] = Group <- Groups,
        Folder <- [filename:dirname(code:which(First))],
        Module <- Group,
        not erlang:module_loaded(Module),
        {ok, Beam} <- [prim_file:read_file(lists:concat([Folder, "/", Module, ".beam"]))],
        Code <- [erlang:prepare_loading(Module, Beam)],
        is_reference(Code),
        not erlang:has_prepared_code_on_load(Code)
    ],
    ok = erlang:finish_loading(Prepared).

%% What Erlang's compiler needs, without its dearest optimisations.
compiler_modules() ->
    [
        [compile, v3_core, cerl, cerl_trees, core_lib, erl_bifs, sys_core_bsm, beam_core_to_ssa,
            beam_ssa, beam_ssa_pre_codegen, beam_ssa_codegen, beam_validator, beam_types,
            beam_call_types, beam_a, beam_jump, beam_utils, beam_clean, beam_z, beam_asm,
            beam_dict, beam_opcodes, sys_core_fold, sys_core_alias, cerl_clauses, beam_ssa_share,
            beam_ssa_recv, beam_ssa_bsm, beam_ssa_throw, beam_block, beam_trim, beam_flatten],
        [filelib, json, re, string, unicode_util, maps, sets, ordsets, orddict, erl_anno, erl_bits,
            erl_internal, eval_bits, io_lib, erl_scan, erl_parse, erl_eval, sofs]
    ].
