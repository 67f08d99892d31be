import pickle

import pytest

from polykata.model import types as t
from polykata.model.errors import Place
from polykata.model.frozen import replace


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
