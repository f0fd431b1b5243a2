"""`grandpal web`: the chat, rating, live, Wizard-of-Oz, corpus and carers' pages."""

import argparse
import logging
import os
import signal
import socket
import ssl
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from grandpal_dialog import UserError
from grandpal_dialog.cli.options import add_model_options, given_settings
from grandpal_dialog.nodes.environment import prepare_environment
from grandpal_dialog.settings import Settings, resolve

if TYPE_CHECKING:
    from grandpal_dialog.web.robots import Fleet
    from grandpal_dialog.web.watch import Link

GESTURES = "wave,nod,shake_head,smile,look_at_person,shrug"
log = logging.getLogger(__name__)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--port", type=int, default=8000, help="default: 8000; 0 takes any free one")
    add("--host", default="127.0.0.1", help="on any other address the operator's pages need a token")
    add("--allow-host", action="append", default=[], metavar="NAME", help="another name for this computer")
    add("--certificate", type=Path, metavar="PEM", help="serve HTTPS, which a tablet's microphone needs")
    add("--key", type=Path, metavar="PEM", help="the certificate's private key, if in a file of its own")
    add("--database", type=Path, metavar="FILE", help="default: web.sqlite in the user's data folder")
    add(
        "--system",
        dest="systems",
        nargs="+",
        action="extend",
        metavar="SYSTEM[:SET]",
        help="system1 or system2, each optionally with its own model set; or none. Default: both",
    )
    add(
        "--pairs",
        type=Path,
        nargs="+",
        action="extend",
        default=[],
        metavar="FILE",
        help="translations to rate",
    )
    add("--utterances", type=Path, metavar="FILE", help="the fixed utterances, one a line")
    add(
        "--home-files",
        type=Path,
        nargs="+",
        action="extend",
        default=[],
        metavar="FILE",
        help="the robots' bank_files that carers may edit, besides casa.txt beside the database",
    )
    add("--no-speech", action="store_true", help="typed chat only: load no voice and no recogniser")
    add("--namespace", default="", help="the ROS namespace of the robot to watch")
    add("--no-robot", action="store_true", help="do not join the ROS graph")
    add("--gestures", default=GESTURES, metavar="NAMES", help=f"default: {GESTURES}")
    add_model_options(parser)


def run(args: argparse.Namespace) -> None:
    given = given_settings(args) | {"person": ""}  # Visitors must never be taken for one person.
    if args.database:
        given["database"] = str(args.database)
    settings = resolve(given)
    systems = _systems(args.systems or ["system1", "system2"], given)
    # First: ROS from wheels may start Python again when it is imported.
    link, fleet, unlinked = _link(args, settings.network)

    import uvicorn

    from grandpal_dialog.people.database import Database, database_path
    from grandpal_dialog.web.access import CARERS, Access, lasting_token
    from grandpal_dialog.web.app import create_app
    from grandpal_dialog.web.home_files import editable_files
    from grandpal_dialog.web.material import UTTERANCES, read_pairs, read_utterances
    from grandpal_dialog.web.models import Speech, Systems
    from grandpal_dialog.web.site import Site

    pairs = read_pairs(args.pairs)
    utterances = read_utterances(args.utterances or UTTERANCES)
    _check_certificate(args)
    listener = _listen(args.host, args.port)
    path = database_path(settings.database)
    database = Database(path)
    chosen_token = os.environ.get("GRANDPAL_WEB_TOKEN", "").strip()
    access = Access.at(args.host, args.allow_host, chosen_token)
    code_file = path.with_name("carers.token")
    if access.token:
        access = replace(access, carers_token=lasting_token(code_file))
    home_files = editable_files(path, args.home_files)
    gestures = [name.strip() for name in args.gestures.split(",") if name.strip()]
    speech = Speech(settings if systems and not args.no_speech else None)
    site = Site(
        database,
        Systems(systems),
        speech,
        access,
        pairs=pairs,
        utterances=utterances,
        gestures=gestures,
        home_files=home_files,
        link=link,
        fleet=fleet,
        unlinked=unlinked,
    )

    host = f"[{args.host}]" if ":" in args.host else args.host
    address = f"{'https' if args.certificate else 'http'}://{host}:{listener.getsockname()[1]}"
    print(f"Participants: {address}/\nOperator:     {address}/operator", flush=True)
    if access.token and not chosen_token:
        print(f"Token:        {access.token}", flush=True)
    print(f"Carers:       {address}{CARERS}", flush=True)
    if access.token:
        print(f"Carers' code: in {code_file}", flush=True)
    config = uvicorn.Config(
        create_app(site),
        log_level="warning",  # An access log would hold participants' personal links.
        timeout_graceful_shutdown=2,
        ssl_certfile=args.certificate,
        ssl_keyfile=args.key,
    )
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        uvicorn.Server(config).run([listener])
    except KeyboardInterrupt:
        site.writer.close()
        database.close()
        os._exit(0)  # A model that is loading cannot be interrupted, and Python would wait for it.


def _systems(names: list[str], given: dict[str, str]) -> dict[str, Settings]:
    systems = {}
    for name in names:
        if name == "none":
            continue
        system, _, models = name.partition(":")
        chosen = {"system": system}
        if models:
            chosen["models"] = models
        systems[name] = resolve(given | chosen)
    return systems


def _link(args: argparse.Namespace, network: str) -> "tuple[Link | None, Fleet | None, str]":
    """The links to the watched robot and to all the robots, or why there are none."""
    if args.no_robot:
        return None, None, "The console was started with --no-robot."
    try:
        from grandpal_dialog.nodes.console import Console
        from grandpal_dialog.nodes.fleet import Fleet

        prepare_environment(network)
        console = Console(args.namespace)
        return console, Fleet(console.node), ""
    except ImportError:
        problem = "ROS 2 is not installed or not sourced, so there is no live view and no Wizard of Oz."
    except Exception as error:  # rclpy's errors share no base class.
        problem = f"Cannot join the ROS graph ({' '.join(str(error).split())}). Check --namespace."
    log.warning("%s", problem)
    return None, None, problem


def _check_certificate(args: argparse.Namespace) -> None:
    if args.certificate or args.key:
        try:
            ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(args.certificate or "", args.key)
        except OSError as error:
            raise UserError(f"Give --certificate and --key as matching PEM files ({error}).") from None


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except (OSError, OverflowError) as error:
        raise UserError(
            f"Cannot listen on {host}, port {port} ({error}). Give another --port or --host."
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
