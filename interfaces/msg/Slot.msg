# One detail of an intent, such as `who` and `filha`.
string name
string value
