from hypothesis import strategies as st


def tanks_needed(builtin):
    """Full tanks, and a little either side of them."""
    yield from [(0.001,), (32.0,), (320.0,)]
    yield builtin
    yield st.builds(
        lambda tanks, extra: (32 * tanks + extra,),
        st.integers(1, 9),
        st.sampled_from([-0.125, 0.0, 0.125]),
    )


def _clear_of_a_tie(flight):
    kilometres, minutes = flight
    tenths = kilometres * 600 / minutes
    return abs(tenths % 1 - 0.5) > 0.01


def logbook_speed():
    """At most 30 km/h, and never where the order of the sums could change the rounding."""
    yield from [(0.0, 1), (0.3, 1), (0.0, 600), (120.0, 600)]
    yield (
        st.integers(1, 600)
        .flatmap(
            lambda minutes: st.tuples(
                st.integers(1, min(1200, 5 * minutes)).map(lambda tenths: tenths / 10),
                st.just(minutes),
            )
        )
        .filter(_clear_of_a_tie)
    )
