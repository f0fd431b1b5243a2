# What the robot says around its questions on a subject. Model-written.

# After a short answer. None of these cheers or commiserates.
acknowledgements: [Estou a ver., Compreendo., "Ah, pois.", Estou a perceber., Pois., Entendo.]
sympathy: [Lamento muito., Sinto muito., Isso custa., Não deve ser fácil., Lamento.]
# After the answer "não sei" or "não me lembro".
reassurances: [Não faz mal., Não tem importância., Deixe lá.]

# Whole turns that show that the subject is spent, or that leave the choice of one to the robot.
spent: [sei lá, não sei, já não sei, não me lembro, já não me lembro, não me recordo, já disse tudo, já disse, nada, mais nada,
  nada de especial, é tudo, é só isso, era só isso, não há mais nada, não há nada para contar, não tenho nada para contar, tanto faz]
your_choice: [pergunte, pergunte você, pergunta tu, pergunte lá, diga você, diz tu, escolha você, escolhe tu, o que quiser,
  o que quiseres, qualquer coisa, de qualquer coisa]

# Questions that open a subject, when talk runs dry. Each names the subject that it leads to.
openers:
  Como era a terra onde cresceu?: home_town
  Qual foi o seu primeiro trabalho?: first_job
  A que brincava em criança?: playing
  Qual é o prato de que mais gosta?: cooking
  Como era a festa da sua terra?: village_feast
  Que música gosta de ouvir?: music
  Como era a casa onde cresceu?: childhood_home
  Como se passava o Natal em sua casa?: christmas
  Qual foi o passeio mais bonito que já deu?: travel
  Como eram os bailes no seu tempo?: village_dances

# Turns with one of these are about these days, whatever their tense.
lately: [hoje, amanhã, ontem, anteontem, esta semana, semana passada, esta manhã, esta noite, há bocado, há bocadinho, no domingo, no sábado,
  outro dia, há dias]
