"""The names that Elixir has a use for already."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


KEYWORDS = _words("after and catch do else end false fn in nil not or rescue true when")

# Special forms, and the macros that a module is written with.
FORMS = _words(
    "alias case cond def defmodule defp defstruct for if import module_info quote raise receive"
    " require super try unless unquote unquote_splicing use with"
)

# What every module imports from Kernel.
IMPORTS = _words(
    "abs/1 apply/2 apply/3 binary_part/3 binary_slice/2 binary_slice/3 binding/0 binding/1"
    " bit_size/1 byte_size/1 ceil/1 dbg/0 dbg/1 dbg/2 defdelegate/2 defexception/1 defguard/1"
    " defguardp/1 defimpl/2 defimpl/3 defmacro/1 defmacro/2 defmacrop/1 defmacrop/2"
    " defoverridable/1 defprotocol/2 destructure/2 div/2 elem/2 exit/1 floor/1 get_and_update_in/2"
    " get_and_update_in/3 get_in/1 get_in/2 hd/1 inspect/1 inspect/2 is_atom/1 is_binary/1"
    " is_bitstring/1 is_boolean/1 is_exception/1 is_exception/2 is_float/1 is_function/1"
    " is_function/2 is_integer/1 is_list/1 is_map/1 is_map_key/2 is_nil/1 is_non_struct_map/1"
    " is_number/1 is_pid/1 is_port/1 is_reference/1 is_struct/1 is_struct/2 is_tuple/1 length/1"
    " make_ref/0 map_size/1 max/2 min/2 node/0 node/1 pop_in/1 pop_in/2 put_elem/3 put_in/2"
    " put_in/3 rem/2 reraise/2 reraise/3 round/1 self/0 send/2 spawn/1 spawn/3 spawn_link/1"
    " spawn_link/3 spawn_monitor/1 spawn_monitor/3 struct/1 struct/2 tap/2 then/2 throw/1 tl/1"
    " to_char_list/1 to_charlist/1 to_string/1 to_timeout/1 trunc/1 tuple_size/1 update_in/2"
    " update_in/3"
)

# A nested module of such a name would hide one that nearly every solution needs.
EVERYDAY_MODULES = _words("Elixir Enum Float IO Integer Kernel Keyword List Map MapSet String")

# A solution of such a name would replace a part of Elixir.
MODULES = EVERYDAY_MODULES | _words(
    "Access Agent Any Application ArgumentError ArithmeticError Atom Base Behaviour BitString"
    " Bitwise Calendar Code Collectable CompileError Config Date DateTime Dict Duration"
    " DynamicSupervisor Enumerable ErlangError ExUnit Exception File Function GenEvent GenServer"
    " HashDict HashSet Inspect KeyError Logger Macro MatchError Mix Module NaiveDateTime Node"
    " OptionParser PartitionSupervisor Path Port Process Protocol Range Record Reference Regex"
    " Registry RuntimeError Set Stream Supervisor SyntaxError System Task Time Tuple Version"
)

# A Mix project of such a name would be taken for an application of Elixir's or Erlang's.
APPLICATIONS = _words(
    "asn1 common_test compiler crypto debugger dialyzer diameter edoc eex eldap erts et eunit ftp"
    " hex iex inets megaco mnesia observer odbc os_mon parsetools public_key reltool runtime_tools"
    " sasl snmp ssh ssl stdlib syntax_tools tftp tools wx xmerl"
)
