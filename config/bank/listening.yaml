# What the robot says around its questions on a subject. Model-written.

# After a short answer. None of these cheers or commiserates.
acknowledgements: [Estou a ver., Compreendo., "Ah, pois.", Estou a perceber., Pois., Entendo.]
sympathy: [Lamento muito., Sinto muito., Isso custa., Não deve ser fácil., Lamento.]
# After the answer "não sei" or "não me lembro".
reassurances: [Está bem., Não faz mal., Deixe lá.]
changes_of_subject: [Queria perguntar-lhe outra coisa., Agora uma curiosidade minha., Mudando um pouco de assunto.]
# Each asks for more about a noun phrase of the person's, and must make sense whatever that is.
invitations:
  - Quer contar-me mais sobre {}?
  - Gostava de saber mais sobre {}.
  - O que mais me conta sobre {}?
  - Fale-me um pouco mais sobre {}.
  - Que mais me pode dizer sobre {}?
  - Conte-me mais sobre {}.
# While someone tells of one sorrow after another. Each must suit a loss, a regret and a fond memory alike.
comfort:
  - Isso marca uma pessoa. Estou aqui a ouvir.
  - Obrigado por me contar. Fale à vontade.
  - São coisas que não se esquecem. Leve o tempo que precisar.
  - Percebo que lhe toque tanto. Estou aqui consigo.
  - Faz bem em falar disso. Não há pressa nenhuma.
  - É muita coisa para trazer no peito. Pode contar-me o que quiser.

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
