import re
from urllib.request import urlopen

from courses import ROOT


def test_the_bundled_course_has_every_python_exercise_and_no_word_of_a_terminal(bundled_site):
    assert {*bundled_site.slugs} == {x.name for x in (ROOT / "exercises" / "python").iterdir()}
    assert bundled_site.slugs[0] == "helter-skelter"
    for slug in bundled_site.slugs:
        exercise = bundled_site.exercise(slug)
        tasks = [task["instructions"] for task in exercise["tasks"]]
        text = "".join([exercise["lesson"], *tasks, exercise["judging"]])
        assert all(tasks) and "How it is judged" in exercise["judging"]
        assert not re.findall(r"<h1|HELP\.md|HINTS\.md|polykata check|this folder|pytest", text)


def test_a_site_is_served_under_a_path_with_all_that_it_names(site_of, trio):
    site = site_of(trio.root)
    with urlopen(site.url) as response:
        page = response.read().decode()
    named = {*re.findall(r'"(?:\./)?((?:app-|vendor-|exercises/)[^"]*[^"/])"', page)}
    assert len(named) > 20 and "{{" not in page
    for name in named:
        with urlopen(site.url + name) as response:
            assert response.read() == (site.folder / name).read_bytes()
