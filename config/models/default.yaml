# Every other set is laid over this one. In "A | B", B is used where A cannot be had.
stt_model: auto  # Whisper large-v3-turbo where the computer can afford it, and Whisper small elsewhere.
pt_en_model: Helsinki-NLP/opus-mt-roa-en
dialog_model: microsoft/DialoGPT-small
reply_rules: strict
en_pt_model: Helsinki-NLP/opus-mt-tc-big-en-pt
voice: pt_PT-tugão-medium | espeak-ng

# Both come from their makers' own wheels, which are unpacked and not installed.
vad_model: pypi:silero-vad==6.2.0/silero_vad/data/silero_vad.onnx
turn_model: pypi:pipecat-ai==1.19.0/pipecat/audio/turn/smart_turn/data/smart-turn-v3.2-cpu.onnx
