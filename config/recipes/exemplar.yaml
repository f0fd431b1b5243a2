# A hierarchical encoder-decoder that also reads a retrieved reply. Its ablation is --architecture hred.
data: [dailydialog]
architecture: exemplar
base: google-bert/bert-base-uncased
max_tokens: 160
epochs: 12
batch_size: 256
accumulation: 1
learning_rate: 2e-3
validate_every: 300
patience: 0
