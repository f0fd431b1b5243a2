# What the robot says around the items. The wording changes with each item. Model-written.
menu:
  - Vamos a isso. Quer uma adivinha, um provérbio, umas perguntas ou uma história?
bored:
  - Então faço-lhe companhia. Quer uma adivinha, um provérbio ou uma história?
  - Há horas que custam a passar. Quer uma adivinha, um provérbio ou uma história?

start_riddle: [Aqui vai uma adivinha., Veja lá se sabe esta., Ora oiça esta.]
start_proverb: [Eu começo o provérbio., Veja se conhece este ditado., Aqui vai um provérbio.]
start_quiz: [Aqui vai uma pergunta., Veja se sabe esta., Vamos a esta.]
start_story: [Então oiça., Aqui vai uma história.]
start_reminiscence: [Gostava de saber uma coisa., Conte-me cá., Vamos recordar.]
ask_riddle: ["O que é?"]
ask_proverb: ["Como acaba?"]
ask_quiz: ["Qual é a resposta?"]

right: [Muito bem!, Acertou!, É isso mesmo!]
wrong: ['Boa tentativa, mas não é isso.', 'Não é essa, mas foi bem pensado.']
wrong_again: [Esta não era fácil., Valeu a tentativa.]
hint: [Dou-lhe uma pista., Aqui vai uma pista.]
first_letter: ['Começa pela letra {}.']
never_mind: [Não faz mal., Não tem importância.]
give_up: [Eu digo., Então eu digo.]
solution: ['A resposta é: {}.']
wait: ['Com calma, eu espero.', Leve o tempo que quiser.]

go_on: ["Quer que continue?", "Conto o resto?"]
another_riddle: ["Quer outra?", "Vamos a mais uma?"]
another_proverb: ["Quer outro?", "Vamos a mais um?"]
another_quiz: ["Quer outra pergunta?", "Vamos a mais uma?"]
another_story: ["E acabou a história. Quer ouvir outra?"]
another_reminiscence: ["Quer outra pergunta?"]
enough: ['Está bem, ficamos por aqui.', 'Com certeza, fica para outra altura.']
nothing: ["Disso não tenho agora nada para lhe dizer. De que gostava de falar?"]
