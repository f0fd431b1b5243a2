import subprocess
import sys

import pytest
import rclpy

from grandpal_dialog import CONFIG, UserError
from grandpal_dialog.graph import plan


def settings(system="system1", **arguments):
    return {node.name: node.settings for node in plan(system, {k: str(v) for k, v in arguments.items()})}


def test_nodes_chooses_what_starts():
    assert list(settings("system2")) == ["stt", "dialog", "tts"]
    assert list(settings(nodes="Speaker, tts,tts")) == ["speaker", "tts"]


@pytest.mark.parametrize("text", ["2", "no", "123E5", "USB Audio: - (hw:1,0)", "[a]", 'sa"y \\ #', "ã😀", ""])
def test_text_reaches_a_real_node_as_text(text):
    (stt,) = plan("system1", {"nodes": "stt", "input_device": text, "patience": "2", "barge_in": "no"})
    context = rclpy.Context()
    rclpy.init(args=["--ros-args", *stt.ros_arguments], context=context)
    node = rclpy.create_node("stt", context=context, automatically_declare_parameters_from_overrides=True)
    values = [node.get_parameter(name).value for name in ("input_device", "patience", "barge_in")]
    node.destroy_node()
    context.shutdown()
    assert repr(values) == repr([text, 2.0, False])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"nodes": "pt_en"}, "system2 has no node called pt_en"),
        ({"namespace": "robô 1"}, "not a ROS namespace"),
        ({"remap": "say"}, "FROM:=TO"),
        ({"audio_in": "mic"}, "microphone, topic, none"),
        ({"modles": "test"}, "Did you mean models"),
        ({"phrases_file": "nowhere.yaml"}, "no phrases_file nowhere.yaml"),
        ({"params_file": "nowhere.yaml"}, "no params_file nowhere.yaml"),
    ],
)
def test_a_wrong_argument_is_explained(arguments, message):
    with pytest.raises(UserError, match=message):
        plan("system2", arguments)


def test_the_example_file_changes_nothing():
    assert settings(params_file=CONFIG / "params.yaml") == settings()


def test_arguments_win_over_a_node_s_section_and_that_over_wildcards(tmp_path):
    (file := tmp_path / "params.yaml").write_text("""
        tts: {ros__parameters: {volume: 2, speaking_rate: 0.5}}
        /**: {ros__parameters: {volume: 0.1, patience: 3, use_sim_time: false}}
        /other/stt: {ros__parameters: {patience: 4}}
        /**/dialog: {ros__parameters: {top_k: 7}}
        ana: {en_pt: {ros__parameters: {person_name: Ana}}}
        music_player: {ros__parameters: {volume: 9}}
        camera: {ros__parameters: {fps: 30, device: /dev/video0}}
    """)
    nodes = settings(params_file=file, namespace="ana", speaking_rate=1.5)
    assert (nodes["tts"].volume, nodes["tts"].speaking_rate, nodes["stt"].patience) == (2, 1.5, 3)
    assert (nodes["dialog"].top_k, nodes["en_pt"].person_name) == (7, "Ana")


def test_a_whole_robot_s_file_may_set_other_nodes_parameters_for_all(tmp_path):
    (file := tmp_path / "params.yaml").write_text("/**: {ros__parameters: {base_frame: base, volume: 2}}")
    assert settings(params_file=file)["tts"].volume == 2


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "nothing is set"),
        ("volume: 2", "indented under"),
        ("stt: {ros__parameters: {}}\ntts: {ros_parameters: {volume: 2}}", "ros__parameters"),
        ("tts: {ros__parameters: {volum: 2}}", "Did you mean volume"),
        ("/**: {ros__parameters: {volum: 2}}", "Did you mean volume"),
        ("tts: {ros__parameters: {volume: loud}}", "volume must be a number"),
        ("tts: {ros__parameters: {patience: 2}}", "patience belongs under stt"),
        ("stt: {ros__parameters: {}}\nttss: {ros__parameters: {volume: 2}}", "Did you mean tts"),
        ("ana: {TTS_node: {ros__parameters: {volume: 2}}}", "Did you mean tts"),
        ("dialogue: {ros__parameters: {top_k: 2}}", "Did you mean dialog"),
        ("tts: {ros__parameters: {volume: 2}}\ntts: {ros__parameters: {}}", "tts is written twice.*line 2"),
        ("tts: {ros__parameters: {volume: 2, volume: 1}}", "volume is written twice"),
        ("a: {tts: {ros__parameters: {}}}\n/a/tts: {ros__parameters: {}}", "/a/tts is written twice"),
        ("tts:\n\tros__parameters:", "line 2"),
    ],
)
def test_a_wrong_params_file_is_named(tmp_path, content, message):
    (file := tmp_path / "params.yaml").write_text(content)
    with pytest.raises(UserError, match=f"params.yaml.*{message}"):
        settings(params_file=file)


def test_a_home_that_ros_cannot_write_to_stops_the_launch(monkeypatch):
    monkeypatch.setenv("HOME", "/dev/null")
    for name in ("ROS_HOME", "ROS_LOG_DIR"):
        monkeypatch.delenv(name, raising=False)
    with pytest.raises(UserError, match="Set HOME"):
        plan("system2", {})


def test_planning_needs_only_pyyaml():
    """`ros2 launch` runs in the system's Python, not in the one that has our libraries."""
    block = "import sys; sys.modules.update(dict.fromkeys(['numpy', 'charset_normalizer', 'filelock']))"
    code = f"{block}; from grandpal_dialog.graph import plan; plan('system1', {{'models': 'paper'}})"
    subprocess.run([sys.executable, "-c", code], check=True)
