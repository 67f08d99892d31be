from hypothesis import strategies as st


def _names(cave):
    return [cave["name"], *(name for chamber in cave["below"] for name in _names(chamber))]


def _with_a_name_from(cave):
    return st.tuples(st.just(cave), st.sampled_from(_names(cave)[::-1]))


def _thinned(cave):
    bats = cave["bats"] if cave["bats"] % 3 == 1 else 0
    return {**cave, "bats": bats, "below": [_thinned(chamber) for chamber in cave["below"]]}


def route_to(builtin):
    yield builtin
    yield builtin.flatmap(lambda arguments: _with_a_name_from(arguments[0]))


def bat_map(builtin):
    yield builtin
    # Whole branches without a bat are too rare by chance.
    yield builtin.map(lambda arguments: (_thinned(arguments[0]),))
