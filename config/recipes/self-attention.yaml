# The recipe seq2seq, with one layer of multi-head self-attention.
data: [dailydialog]
architecture: self-attention
base: google-bert/bert-base-uncased
max_tokens: 160
epochs: 12
batch_size: 256
accumulation: 1
learning_rate: 2e-3
validate_every: 300
patience: 0
