# A GRU encoder and decoder with attention, from BERT's word vectors.
data: [dailydialog]
architecture: seq2seq
base: google-bert/bert-base-uncased
max_tokens: 160
epochs: 12
batch_size: 256
accumulation: 1
learning_rate: 2e-3
validate_every: 300
patience: 0
