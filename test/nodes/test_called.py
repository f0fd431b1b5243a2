"""`attention:=name` on the running nodes."""

from live import running, until

INTENTS = (
    'call_family:\n  examples: ["Telefone à minha filha", "Ligue para a minha família"]\n  reply: Já ligo.\n'
)


def test_it_converses_only_when_it_is_spoken_to(tmp_path):
    (intents_file := tmp_path / "intents.yaml").write_text(INTENTS, "utf-8")
    with running("system2", attention="name", robot_name="Tobias", intents_file=intents_file) as robot:
        intents = robot.watch("intent")

        def reply(text):
            return robot.chat(text)["text"]

        for overheard in ("Telefone à minha filha.", "Mais alto.", "O Tobias é simpático."):
            assert reply(overheard) == ""
        assert reply("Tobias!") == "Sim? Estou a ouvir."
        assert reply("Ligue para a minha família.") == "Já ligo."
        assert [intent["text"] for intent in until(lambda: intents)] == ["Ligue para a minha família."]
        until(lambda: robot.seen["user_utterance"] == ["Tobias!", "Ligue para a minha família."])
        records = robot.seen["dialog/heard"]
        assert not any(record["reply"]["adjustments"] or "filha" in record["text"] for record in records)

        robot.reset()
        assert reply("Que dia é hoje?") == ""
        robot.publish("dialog/attention", True)
        assert until(lambda: reply("Que dia é hoje?")).startswith("Hoje é")
        robot.publish("dialog/attention", False)
        assert robot.set("stt", "attention_timeout", 1.0).successful
        until(lambda: robot.reset() or reply("Que dia é hoje?") == "")

        questions = robot.watch("dialog/question")
        robot.next_event(lambda: robot.publish("ask", {"id": 1, "text": "Quer chá?", "choices": "yes_no"}))
        until(lambda: questions and questions[-1]["id"])
        robot.publish("user_text", "Quero, sim.")
        assert until(lambda: robot.seen["answer"])[0]["choice"] == "yes"

        robot.reset()
        assert "112" in reply("Socorro!")
        assert [alert["kind"] for alert in until(lambda: robot.seen["dialog/alert"])] == ["help"]
