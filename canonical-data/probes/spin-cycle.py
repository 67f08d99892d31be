from hypothesis import strategies as st

ITEMS = st.sampled_from(["sock", "shirt", "towel", "jeans"])
ADDS = st.tuples(st.just("add"), ITEMS, st.integers(1, 1000))
PAYMENTS = st.tuples(st.just("pay"), st.sampled_from([199, 200, 349, 350, 500]))
STATE = ["running", "credit", "items", "weight", "price"]


# Steps in a random order seldom get as far as a wash.
@st.composite
def _washes(draw, rounds, ending):
    steps = []
    for _ in range(rounds):
        steps += draw(st.lists(ADDS, min_size=1, max_size=3))
        steps += [draw(PAYMENTS), "start", draw(ADDS | PAYMENTS | st.just("start"))]
        steps += ending + STATE
    return draw(st.integers(1000, 4000)), steps


def Washer_start(builtin):
    yield builtin
    yield _washes(1, [])


def Washer_finish(builtin):
    yield builtin
    yield _washes(2, ["finish"])
