import shutil

import numpy as np
import pytest
from web.served import PATIENCE, serving, write_pairs

from grandpal_dialog import CONFIG

FLAGS = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
    *("--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream"),
]
COUNT_TONES = """
    const start = OscillatorNode.prototype.start;
    window.tones = 0;
    OscillatorNode.prototype.start = function (when) { window.tones += 1; start.call(this, when); };
"""


@pytest.fixture(scope="session")
def console(tmp_path_factory):
    """Two cheap systems, with a voice and a recogniser."""
    folder = tmp_path_factory.mktemp("console")
    (folder / "utterances.txt").write_text("Bom dia.\nQue horas são?\n")
    material = ["--pairs", write_pairs(folder), "--utterances", folder / "utterances.txt"]
    systems = ["--models", "test", "--system", "system2", "system2:test"]
    with serving(folder, "--no-robot", *systems, *material) as server:
        assert ">missing<" not in server.loaded()
        yield server


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    """Its microphone plays the sample recording, after two seconds in which the page starts to record."""
    path = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    if not path:
        pytest.skip("needs chromium on PATH: `sudo apt install chromium`")
    playwright = pytest.importorskip("playwright.sync_api")
    from grandpal_dialog.audio.files import read_audio, write_wav

    folder = tmp_path_factory.mktemp("microphone")
    write_wav(folder, np.pad(read_audio(CONFIG / "sample.ogg"), (32000, 0)), 16000)
    microphone = f"--use-file-for-fake-audio-capture={next(folder.glob('*.wav'))}%noloop"
    playwright.expect.set_options(timeout=1000 * PATIENCE)
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=path, args=[*FLAGS, microphone])


@pytest.fixture
def visit(browser):
    """Opens a page as a new visitor. A script error, or a request to another host, fails the test."""
    contexts, faults = [], []

    def open_page(server, path, **options):
        contexts.append(context := browser.new_context(base_url=server.url, **options))
        context.add_init_script(COUNT_TONES)
        context.set_default_timeout(1000 * PATIENCE)
        page = context.new_page()
        page.on("dialog", lambda question: question.accept())
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.on("request", lambda request: request.url.startswith(server.url) or faults.append(request.url))
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults
