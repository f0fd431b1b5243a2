# The person may need help. Publish `id` on dialog/acknowledge once someone has taken it on.
string HELP="help"
string FALL="fall"
string MEDICAL="medical"
string SELF_HARM="self_harm"

string EMERGENCY="emergency"
string SOON="soon"

string id
builtin_interfaces/Time time
# Empty if the person is not known.
string person
# HELP, FALL, MEDICAL or SELF_HARM.
string kind
# EMERGENCY or SOON.
string urgency
# Such as fire, nurse or toilet. It may be empty.
string detail
# What the person said.
string text
# In a list of open alerts: the person took it back.
bool withdrawn
