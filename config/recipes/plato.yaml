# PLATO, from a pretrained BERT. Its ablation is --architecture plato-no-latent.
data: [dailydialog]
architecture: plato
base: google-bert/bert-base-uncased
max_tokens: 160
epochs: 6
batch_size: 32
accumulation: 1
learning_rate: 5e-5
validate_every: 1200
validation_dialogues: 200
patience: 0
