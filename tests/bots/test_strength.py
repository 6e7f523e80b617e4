"""The benchmark of strength can be stopped and taken up again."""

import pytest

from benchmarks.bots.strength import comparisons


@pytest.mark.slow
def test_a_sample_that_is_completed_later_equals_one_played_at_once(tmp_path_factory):
    whole = next(each for each in comparisons() if each.name == "penki-2.normal.easy")
    results = []
    for stops in ((12,), (5, 12, 12)):
        folder = tmp_path_factory.mktemp("results")
        for seeds in stops:
            whole._replace(seeds=seeds).complete(folder, jobs=1)
        results.append([sample[:3] for sample in whole.recorded(folder)])
    assert len(results[0]) == 12
    assert results[0] == results[1]
