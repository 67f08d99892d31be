import pickle
from functools import cached_property

import pytest

from polykata.model import types as t
from polykata.model.errors import Place
from polykata.model.frozen import field, frozen, replace


def test_values_are_equal_by_class_and_content():
    assert {Place("a", 1), Place("a", line=1, column=0)} == {Place("a", 1)}
    assert Place("a", 1) != Place("a", 2)
    assert t.ListType(t.IntType()) != t.SetType(t.IntType())


def test_a_value_cannot_change_but_can_be_copied():
    place = Place("a", 1)
    with pytest.raises(AttributeError):
        place.line = 2
    assert replace(place, line=2) == Place("a", 2)
    assert pickle.loads(pickle.dumps(place)) == place


def test_wrong_arguments_are_refused():
    with pytest.raises(TypeError):
        Place()
    with pytest.raises(TypeError):
        replace(Place("a"), row=1)


@pytest.mark.parametrize(
    ("arguments", "named"), [((), {}), ((1, 2, 3), {}), ((1,), {"a": 2}), ((1,), {"d": 2})]
)
@pytest.mark.parametrize("earlier", [0, 200])
def test_the_first_instance_is_made_as_the_later_ones(earlier, arguments, named):
    @frozen
    class Three:
        a: int
        b: int = 2
        c: int = field(default=3, kw_only=True)

    for made in [Three(c=5, a=4) for _ in range(earlier + 1)]:
        assert list(vars(made).items()) == [("a", 4), ("b", 2), ("c", 5)]
    with pytest.raises(TypeError):
        Three(*arguments, **named)


def test_a_copy_forgets_what_was_worked_out_from_the_original():
    @frozen
    class Square:
        side: int

        @cached_property
        def area(self):
            return self.side**2

    assert (small := Square(2)).area == 4
    assert replace(small, side=3).area == 9
