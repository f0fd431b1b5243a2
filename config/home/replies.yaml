# Model-written. How the robot words what a grid says.
unknown: Isso não sei dizer. O melhor é perguntar a quem cá trabalha.
which_day: De que dia quer saber?
not_that_day: "Para {day}, não tenho isso apontado."
# "Hoje, ao almoço, há canja." and "Há loto na segunda-feira, às 15h."
on_day: "{day} há {things}."
on_past_day: "{day} houve {things}."
on_days: "Há {thing} {days}."
on_past_days: "Houve {thing} {days}."
every_day: todos os dias
near_days: {-1: ontem, 0: hoje, 1: amanhã}
weekdays: [na segunda-feira, na terça-feira, na quarta-feira, na quinta-feira, na sexta-feira, no sábado, no domingo]
parts:
  pequeno-almoço: ao pequeno-almoço
  almoço: ao almoço
  lanche: ao lanche
  jantar: ao jantar
  ceia: à ceia
  manha: de manhã
  tarde: à tarde
  noite: à noite
