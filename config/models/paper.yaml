# The paper's models, with Vosk in place of its cloud recogniser. Alerts and the reply filter stay on.
stt_model: https://alphacephei.com/vosk/models/vosk-model-small-pt-0.3.zip
pt_en_model: Helsinki-NLP/opus-mt-ROMANCE-en
dialog_model: microsoft/DialoGPT-small
reply_rules: strict
system2_model: none
en_pt_model: Helsinki-NLP/opus-mt-en-ROMANCE
voice: pt_PT-tugão-medium
translation_beams: 5
variety: false
bank: false
