import pytest

from polykata.reports.gradebook import class_reports


@pytest.fixture
def opened(browser, tmp_path):
    """Any error, breach of the page's policy or request for another file fails the test."""
    page, path = browser.new_page(), tmp_path / "report.html"
    problems, requests = [], []
    page.on("pageerror", problems.append)
    page.on("console", lambda message: problems.append(message.text))
    page.on("request", lambda request: requests.append(request.url.partition("#")[0]))

    def open_report(grades, notices=(), changes=None, width=1280):
        path.write_bytes(dict(class_reports(grades, notices, changes))["report.html"].encode())
        page.set_viewport_size({"width": width, "height": 720})
        page.goto(path.as_uri())
        return page

    yield open_report
    page.close()
    assert (problems, {*requests}) == ([], {path.as_uri()})
