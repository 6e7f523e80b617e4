"""The kernels' cache, after a power cut."""

import pytest

from kozyr.bots.search import compiled


def double(number):
    return 2 * number


def compiles_in_a_new_process():
    compiled._delete_truncated.cache_clear()
    kernel = compiled.kernel(double)
    assert kernel(2) == 4
    return not kernel.stats.cache_hits


@pytest.mark.parametrize("share_kept", [0, 0.5])
@pytest.mark.parametrize("files", ["*.nbi", "*.nbc"])
def test_a_file_that_is_cut_short_is_written_again(files, share_kept, tmp_path, monkeypatch):
    monkeypatch.setattr(compiled, "_cache_folder", lambda _: str(tmp_path))
    assert compiles_in_a_new_process()
    (file,) = tmp_path.rglob(files)
    file.write_bytes(file.read_bytes()[: int(share_kept * file.stat().st_size)])
    assert compiles_in_a_new_process()
    assert not compiles_in_a_new_process()
