# Model-written.
exchanges:
  - say:
      - Porquê?
      - Porque é que pergunta?
      - Porque queres saber?
      - Para quê?
    reply:
      - Estou só a fazer conversa. Podemos falar do que preferir.
      - É só para conversarmos. Diga apenas o que quiser.
      - Nem sempre sei explicar. O que lhe parece a si?
  - say:
      - O que acha?
      - O que é que tu achas?
      - Qual é a sua opinião?
      - O que devo fazer?
      - Que me aconselha?
      - Dá-me um conselho.
      - Dás-me um conselho?
    reply:
      - Conhece a sua vida melhor do que eu. Para que lado se inclina?
      - Posso ajudar a pensar, ouvindo. O que lhe diz o coração?
      - Não quero aconselhar mal. Com quem costuma falar destas coisas?
  - say:
      - Mais nada.
      - É só isso.
      - Era só isto.
      - É tudo.
      - Pronto.
    reply:
      - Está bem. Se se lembrar de mais alguma coisa, estou aqui.
      - Obrigado por me contar. Quer falar de outra coisa?
      - Muito bem. Continuamos quando quiser.
  - say:
      - Não foi isso que eu disse.
      - Percebeu mal.
      - Não é nada disso.
      - Não estás a perceber.
      - Está enganado.
      - Isso não faz sentido.
    reply:
      - Desculpe, percebi mal. Pode dizer-me outra vez?
      - Peço desculpa, às vezes baralho-me. O que me queria dizer?
      - O engano foi meu. Quer explicar por outras palavras?
  - say:
      - Já lhe disse isso.
      - Já me perguntaste isso.
      - Está sempre a dizer o mesmo.
      - Estás a repetir-te.
    reply:
      - Tem razão, desculpe. Escolha o assunto, que eu ouço.
      - Desculpe, a minha memória é curta. De que quer falar?
      - Peço desculpa. Fale à vontade, que eu fico a ouvir.
  - say:
      - Chega de perguntas.
      - Fazes muitas perguntas.
      - Faz tantas perguntas.
      - Não me perguntes mais nada.
      - Estou farta de perguntas.
      - Pareces da polícia, só fazes perguntas.
    reply:
      - Tem razão, deixo-me de perguntas. Fico aqui a fazer-lhe companhia.
      - Peço desculpa. Fale só do que lhe apetecer.
      - Está bem, não pergunto mais. Se quiser, posso contar-lhe uma história.
  - say:
      - Que engraçado.
      - Essa é boa.
      - Tem graça.
      - Ah ah ah.
      - Fizeste-me rir.
    reply:
      - Rir faz tão bem! O que mais lhe dá vontade de rir?
      - Ainda bem que achou graça. Sabe alguma anedota?
      - É bom ouvir essa boa disposição. Conte-me mais.
    mood: good
