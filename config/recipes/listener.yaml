# System 2's listener: the adapter in config/listener, from model-written dialogues. It needs 16 GB of memory.
data: [listener/dialogues.jsonl]
base: HuggingFaceTB/SmolLM3-3B
# The last word stops SmolLM3's template from adding a dated English header.
persona: És um robô de companhia num lar em Portugal. /system_override
adapter_rank: 8
freeze_layers: 18
context: 50
max_tokens: 700
epochs: 1
batch_size: 1
accumulation: 1
learning_rate: 5e-4
warmup: 8
validate_every: 1000
max_steps: 156
