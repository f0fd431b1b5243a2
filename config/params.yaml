# An example for `params_file:=`. Copy it and keep only what you change: docs/interface.md lists every
# setting. Launch arguments win over this file, a node's section over `/**`, and both over the model set.

/**:
  ros__parameters:
    models: default            # default, paper, test, or the path of a model set
    device: auto               # auto, cpu or cuda
    audio_in: microphone       # Both stt and tts read it, so it belongs here.
    person_name: ""            # Such as Dona Amélia
    person_gender: ""          # female or male

stt:
  ros__parameters:
    input_device: ""           # Part of the microphone's name, such as ReSpeaker
    patience: 1.0              # 1.5 for someone who pauses a lot
    barge_in: true

dialog:
  ros__parameters:
    max_sentences: 2
    temperature: 0.7

tts:
  ros__parameters:
    output_device: ""
    volume: 1.0                # Up to 2
    speaking_rate: 1.0         # 0.85 for someone hard of hearing
