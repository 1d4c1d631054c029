from dataclasses import field, replace

import pytest

from kiosk.exhibit.frozen import frozen, frozen_kw_only


@frozen
class Bone:
    name: str
    note: str = field(default="", compare=False)
    secret: str = field(default="", repr=False)


@frozen
class Tooth(Bone):
    pass


def test_values_are_equal_and_hash_alike_by_their_class_and_compared_fields():
    bones = {Bone("rib"), Bone("rib", note="cracked"), Bone("jaw"), Tooth("rib"), Bone("rib", secret="1")}
    assert len(bones) == 4
    assert replace(Bone("rib"), name="jaw") == Bone("jaw") != Tooth("jaw")


def test_a_value_prints_as_a_dataclass_does():
    assert repr(Tooth("fang", secret="1234")) == "Tooth(name='fang', note='')"


def test_fields_can_be_keyword_only():
    @frozen_kw_only
    class Site:
        country: str = "Mongolia"
        name: str

    assert Site(name="Tugrik").country == "Mongolia"
    with pytest.raises(TypeError):
        Site("Mongolia", "Tugrik")
