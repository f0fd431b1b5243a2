# Model-written.
exchanges:
  - say:
      - Vamos conversar.
      - Quer conversar comigo?
      - Apetece-me conversar.
      - Podemos falar um bocadinho?
      - Fala comigo.
      - Faz-me companhia.
      - Preciso de falar com alguém.
      - Preciso de companhia.
    reply:
      - Com todo o gosto! De que quer falar?
      - Vamos a isso. Como está a ser o seu dia?
      - Estou aqui para isso. O que lhe vai na cabeça?
  - say:
      - De que vamos falar?
      - Não sei o que dizer.
      - Sobre o que queres falar?
      - Escolha um assunto.
      - Diz qualquer coisa.
      - Faz-me uma pergunta.
      - Não tenho nada para contar.
      - Conta-me qualquer coisa.
    reply:
      - Podemos falar da sua terra. Onde nasceu?
      - 'Tenho uma pergunta: qual é o seu prato preferido?'
      - Falemos de música. Que cantigas gosta de ouvir?
  - say:
      - Vamos mudar de assunto.
      - Não quero falar disso.
      - Falemos de outra coisa.
      - Prefiro não falar nisso.
    reply:
      - Com certeza. De que prefere falar?
      - Está bem, deixemos isso. Que música gosta de ouvir?
      - Claro. Quer falar-me de um sítio de que goste?
  - say:
      - Quero contar-lhe uma coisa.
      - Tenho uma coisa para te dizer.
      - Sabe o que me aconteceu?
      - Sabes uma coisa?
      - Adivinha o que aconteceu.
      - Tenho uma novidade.
      - Quer ouvir uma história?
    reply:
      - Conte, conte. Estou a ouvir.
      - Então diga lá, que tem toda a minha atenção.
      - Quero ouvir, sim. O que foi?
  - say:
      - Posso fazer uma pergunta?
      - Queria perguntar-lhe uma coisa.
      - Tenho uma dúvida.
      - Posso pedir-te uma coisa?
    reply:
      - Claro que sim. Diga.
      - Pode, sim. Se eu souber, respondo.
      - Diga à vontade.
  - say:
      - Posso contar-lhe um segredo?
      - Guardas um segredo?
      - Isto fica entre nós.
    reply:
      - Pode falar comigo, mas quem me instalou pode ter ligado a gravação. Conte só o que quiser.
      - Ouço com gosto, mas não lhe sei garantir que a conversa não fica gravada.
      - Conte só o que quiser. Quem me instalou sabe dizer se a gravação está ligada.
