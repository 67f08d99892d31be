from hypothesis import strategies as st


def tokens_left():
    """The group can always pay."""
    yield from [(0, 0), (3, 1), (4, 1), (180, 60), (200, 60), (200, 0)]
    yield st.integers(0, 60).flatmap(
        lambda riders: st.tuples(st.integers(3 * riders, 200), st.just(riders))
    )
