import socket
from datetime import UTC, datetime, timedelta
from functools import partial

from typer.testing import CliRunner

from golf_learn.cli import app
from golf_learn.demo import made_up_class
from golf_learn.people.set_work import assignments
from golf_learn.progress.check_ups import results
from golf_learn.progress.group import group_report
from golf_learn.progress.stuck import stuck_now
from golf_learn.records import children, history
from golf_learn.web import server
from tests.serving import free_port

FEW = [one for one in made_up_class.CAST if one.name == made_up_class.STUCK or not one.lessons]


def test_the_demo_plays_a_history_in_a_folder_that_it_removes(tmp_path, monkeypatch):
    monkeypatch.setenv("GOLF_LEARN_DATABASE", f"postgresql://127.0.0.1:{free_port()}/real")
    monkeypatch.setattr(made_up_class, "make_class", partial(made_up_class.make_class, cast=FEW))
    served = []

    def look_round(site, port, *, open_browser, path):
        served.append((site, port, open_browser))
        now = datetime.now(UTC)
        with site.database.read() as db:
            stuck, away = children.everyone(db)
            report = group_report(db, [stuck, away], now)
            answers = history.answered(db, stuck.id)
            before, after, _ = results(db, "add-with-a-trade", [stuck, away])
            work, kinds = assignments(db, [stuck.id, away.id]), {one.kind for one in answers}
            assert [one.child_id for one in stuck_now(db, [stuck.id, away.id], now)] == [stuck.id]
        assert "carry_dropped" in [shared.id for shared in report.mistakes]
        assert [one.days_played >= 6 for one in report.children] == [True, False]
        assert {"game", "practice", "lesson", "check-up"} <= {answer.source for answer in answers}
        assert (list(after.changes_since(before)), "story" in kinds) == ([stuck.id], True)
        assert {(one.child_id, one.is_waiting) for one in work} == {
            (stuck.id, False),
            (away.id, True),
        }
        assert answers[0].at < now - timedelta(weeks=3)
        assert answers[-1].at < now

    monkeypatch.setattr(server, "run", look_round)
    port = free_port()
    arguments = ["demo", "--no-browser", "--port", str(port)]
    result = CliRunner().invoke(app, arguments, catch_exceptions=False)
    ((site, *how),) = served
    assert (result.exit_code, site.demo, how) == (0, True, [port, False])
    assert "made up" in result.output
    assert not site.folder.exists()
    assert list(tmp_path.iterdir()) == []


def test_a_busy_port_is_refused_before_anything_is_built():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = CliRunner().invoke(app, ["demo", "--port", str(port)])
    assert result.exit_code == 1
    assert result.output.startswith(f"Port {port} is in use")
