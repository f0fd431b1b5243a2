# The paper's choice for System 1: DialoGPT-small on both corpora.
data: [dailydialog, topical-chat]
validate_every: 400
