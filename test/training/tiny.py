"""A toy language and models small enough to learn it in a second."""

import json
import random
import re

import torch
from tokenizers import ByteLevelBPETokenizer
from transformers import (
    AutoModelForCausalLM,
    BertConfig,
    BertModel,
    BertTokenizer,
    GPT2Config,
    PreTrainedTokenizerFast,
)

from grandpal_dialog.cli import main
from grandpal_dialog.research.training.corpus import Dialogue, write_corpus

END = "<|endoftext|>"
ANSWERS = {
    "How are you?": "Very well, thank you.",
    "Can fish walk?": "No, only swim.",
    "What do cats drink?": "Milk and water.",
    "Why do bees fly?": "To find flowers.",
}
CHAT = (
    "{% for m in messages %}{{ m.role }}: {{ m.content }}{{ eos_token }}{% endfor %}"
    "{% if add_generation_prompt %}assistant: {% endif %}"
)


def dialogues(count=60):
    generator = random.Random(0)
    orders = generator.sample([[a, b, c] for a in ANSWERS for b in ANSWERS for c in ANSWERS], count)
    splits = ["validation", "test", *["train"] * 8]
    return [
        Dialogue(tuple(turn for q in order[: 3 - n % 7 // 6] for turn in (q, ANSWERS[q])), splits[n % 10])
        for n, order in enumerate(orders)
    ]


def corpus(folder):
    write_corpus(folder / "corpus.jsonl", dialogues())
    return folder / "corpus.jsonl"


def model(folder, kind=AutoModelForCausalLM, config=GPT2Config, template=None, **settings):
    trained = ByteLevelBPETokenizer()
    trained.train_from_iterator([*ANSWERS, *ANSWERS.values()], 400, 1, False, [END])
    tokenizer = PreTrainedTokenizerFast(tokenizer_object=trained._tokenizer, eos_token=END)
    tokenizer.chat_template = template
    tokenizer.save_pretrained(folder)
    shape = {"hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2}
    ids = {"vocab_size": len(tokenizer), "bos_token_id": 0, "eos_token_id": 0, "max_position_embeddings": 256}
    torch.manual_seed(0)
    kind.from_config(config(**shape, **ids, **settings)).save_pretrained(folder)
    return folder


def bert(folder):
    words = sorted(set(re.findall(r"\w+|\S", " ".join([*ANSWERS, *ANSWERS.values(), "!"]).lower())))
    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *words]
    BertTokenizer({token: number for number, token in enumerate(tokens)}).save_pretrained(folder)
    shape = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2}
    torch.manual_seed(0)
    BertModel(BertConfig(vocab_size=len(tokens), initializer_range=0.1, **shape)).save_pretrained(folder)
    return folder


def grandpal(capsys, *arguments):
    """The JSON that a command prints."""
    capsys.readouterr()
    assert main([*map(str, arguments), "--json"]) == 0, capsys.readouterr().err
    return json.loads(capsys.readouterr().out)


def refusal(capsys, *arguments):
    assert main(list(map(str, arguments))) == 1
    return capsys.readouterr().err
