"""`grandpal transcribe`: one line for each file, empty where there is no speech or the file is unreadable."""

import argparse
import sys
from pathlib import Path

from grandpal_dialog import UserError
from grandpal_dialog.cli.options import add_model_options, settings_from


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="+", type=Path, metavar="FILE", help="an audio file, or a folder of them"
    )
    add_model_options(parser)


def run(args: argparse.Namespace) -> int:
    from grandpal_dialog.asr.recognition import load_recogniser
    from grandpal_dialog.audio.files import audio_paths, read_audio

    paths = [path for name in args.files for path in audio_paths(name)]
    recognise = load_recogniser(settings_from(args))
    status = 0
    for path in paths:
        try:
            print(recognise(read_audio(path)), flush=True)
        except UserError as error:
            print(error, file=sys.stderr)
            print(flush=True)
            status = 1
    return status
