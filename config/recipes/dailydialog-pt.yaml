# System 2: DialoGPT-small on DailyDialog, translated by the robot's own translator.
# A base model made for Portuguese needs fewer tokens and less training: give it with --base.
data: [dailydialog]
translate: true
epochs: 5
