# What the robot says around a question that it asks for the second time. Model-written.

before: Desculpe, não percebi.
yes_no: Sim ou não?
number: Diga-me só o número, por favor.
time: Diga-me só a hora, por favor.
list: Pode escolher {others} ou {last}.
