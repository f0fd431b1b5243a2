# What the robot says about reminders. {when} is such as "hoje às cinco da tarde", and {about} such as
# "de telefonar à Teresa" or "da consulta". Model-written.

# One reminder, as it is read back and listed.
own: "{when}, lembro-lhe {about}"
own_wake: "{when}, digo-lhe que são horas de acordar"
own_bare: "{when}, digo-lhe as horas"
staff: "{when}: {subject}"

# The same, when it is due. {then} names the time that was asked for, if the robot is late.
due_own: "{time}. Pediu-me que{then} lhe lembrasse {about}."
due_own_wake: "{time}. Pediu-me que{then} lhe dissesse que são horas de acordar."
due_own_bare: "{time}. Pediu-me que{then} lhe dissesse as horas."
due_staff: "{time}. Deixaram-me este lembrete para lhe dar{then}: {subject}."

noted: "Fica anotado: {reminder}."
changed: "Já corrigi. Fica anotado: {reminder}."
unsaved: >-
  Como não sei quem é, o lembrete perde-se se me desligarem ou se eu for falar com outra pessoa.
ask_time: A que horas quer o lembrete?
ask_subject: De que quer que lhe lembre?
passed: Essa hora já passou. Para quando quer o lembrete?
unclear_day: Não percebi bem o dia. Para que dia e a que horas quer o lembrete?
too_far: Só consigo marcar lembretes até daqui a dois anos. Para quando o quer?
too_long: Isso é muito comprido para um lembrete. Pode dizer-mo em poucas palavras?
too_many: Já tem tantos lembretes que não consigo guardar mais nenhum. Peça-me primeiro para apagar algum.
unsupported: >-
  Esse não ficou anotado. Cada lembrete só pode ter uma hora: uma vez, todos os dias, ou em certos dias da semana.
  Peça-me um de cada vez, por favor.
dropped: Está bem, não fica nada anotado.
withdrawn: Então apaguei esse lembrete. Se quiser, diga-me como deve ficar.

none: Não tem nenhum lembrete marcado.
none_that_day: Para {day} não tem nenhum lembrete.
one: Tem um lembrete.
several: Tem {count} lembretes.
more: Há mais {count} depois destes.

cancelled: "Está apagado. Já não lhe lembro {about} {when}."
cancelled_bare: "Está apagado o lembrete que tinha para {when}."
cancelled_several: Apaguei {count} lembretes.
skipped: Está bem, {day} não lhe lembro. Nos outros dias continua marcado.
not_found: Não encontrei esse lembrete.
which: Qual deles quer apagar?
which_to_change: Diga-me de que é o lembrete que quer mudar, e a nova hora.
confirm: Quer que o apague?
kept: Está bem, fica tudo como estava.
staff_only: Um lembrete marcado por quem cuida de si não posso apagar nem mudar. Fale com essa pessoa, por favor.
