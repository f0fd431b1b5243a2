# The person asked for something that is in the intents file.
string name
Slot[] slots
# What the person said.
string text
# Empty if the person is not known.
string person
